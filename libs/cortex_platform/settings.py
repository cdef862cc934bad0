"""Settings: environment variables and `.env`, validated at start."""

import ipaddress
import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from cortex_contracts.base import INSTANCE_OWNER, Owner
from cortex_contracts.errors import SetupError
from cortex_contracts.model_names import checked_models
from cortex_platform.redaction import keep_out, secrets_in


def _url(*schemes: str) -> AfterValidator:
    def check(value: str | SecretStr) -> str | SecretStr:
        try:
            parts = urlsplit(value.get_secret_value() if isinstance(value, SecretStr) else value)
            if "http" in schemes:
                _ = parts.port  # raises for one that is no number
        except ValueError:  # its text would quote a piece of the password
            raise ValueError("expected a host and a port; in a password, write / ? # @ [ ] with % escapes") from None
        if parts.scheme not in schemes or not (parts.netloc or parts.query):
            raise ValueError(f"expected an address that starts with {schemes[0]}://")
        return value

    return AfterValidator(check)


def _amounts(**defaults: int) -> BeforeValidator:
    def read(written: Any) -> Any:
        if not isinstance(written, str):
            return defaults | written
        if not re.fullmatch(r"(,? *[A-Z]{3}[ =:]*\d{1,12}(\.\d\d?)? *)+", written.upper()):
            raise ValueError("expected such as USD 5000, TWD 150000, without separators of thousands")
        return defaults | dict(re.findall(r"([A-Z]{3})[ =:]*([\d.]+)", written.upper()))

    return BeforeValidator(read)


def _chats(written: Any) -> Any:
    """A group's id is negative. Unless it is given an owner it is its own, so that its members see no one's data."""
    if not isinstance(written, str):
        return written
    entries = [re.fullmatch(r"(-?[0-9]{1,18})(?: *= *(\S+))?", entry.strip()) for entry in written.split(",")]
    if not all(entries):
        raise ValueError("expected chat ids with their owners, such as 123456789=owner, -100200300=club")
    return {
        chat: owner or (f"group{chat}" if chat.startswith("-") else INSTANCE_OWNER)
        for chat, owner in (entry.groups() for entry in entries if entry)
    }


def _listed(written: Any) -> Any:
    return written.replace(",", " ").split() if isinstance(written, str) else written


def _origin_only(url: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
        raise ValueError("expected a scheme, a host and maybe a port, such as https://hooks.example.com, with no path")
    return url


def _contact(written: str) -> str:
    if not (re.fullmatch(r"[ -~]{1,200}", written) and re.search(r"\S@\S+\.\S", written)):
        raise ValueError("expected a name and an email address in ASCII, such as Your Name you@example.com")
    return written.strip()


def _secret_like(pattern: str, expected: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError(f"expected {expected}")
        return secret

    return AfterValidator(check)


Amounts = Annotated[dict[str, Decimal], NoDecode, Field(default_factory=dict)]
HttpUrl = Annotated[str, _url("http", "https")]
Origins = Annotated[tuple[Annotated[HttpUrl, AfterValidator(_origin_only)], ...], NoDecode, BeforeValidator(_listed)]
Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_listed)]
OwnPath = Annotated[Path, AfterValidator(Path.expanduser)]
BotToken = Annotated[SecretStr, _secret_like(r"\d+:[\w-]+", "the token that @BotFather gave, such as 123456:ABC-DEF")]
BotSecret = Annotated[SecretStr, _secret_like(r"[\w-]{16,256}", "16 to 256 letters, digits, - and _")]
LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda level: str(level).upper())]


class Settings(BaseSettings):
    """Each field is documented in `.env.example`."""

    model_config = SettingsConfigDict(
        env_prefix="CORTEX_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        validate_default=True,
    )

    home: Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())] = Path("~/.cortex")
    database_url: Annotated[SecretStr, _url("postgresql", "postgres", "postgresql+asyncpg")] | None = None
    database_disk: OwnPath | None = None
    nats_url: Annotated[SecretStr, _url("nats", "tls")] | None = None
    restricted_nats_url: Annotated[SecretStr, _url("nats", "tls")] | None = None
    url: HttpUrl | None = None
    api_key: SecretStr | None = None
    offline: bool = False
    model: str | None = None
    fast_model: str | None = None
    deep_model: str | None = None
    model_base_url: HttpUrl | None = None
    model_timeout: float = Field(default=90, gt=0)
    daily_budget_usd: Decimal = Field(default=Decimal(2), ge=0)
    daily_budget_tokens: int = Field(default=1_000_000, ge=0)
    markets: OwnPath | None = None
    schedule: bool = True
    yahoo_url: HttpUrl | None = None
    yahoo_pause: float = Field(default=0.5, ge=0, le=60)
    exchanges_url: HttpUrl | None = None
    exchanges_pause: float = Field(default=3, ge=0, le=60)
    company_url: HttpUrl | None = None
    sec_contact: Annotated[str, AfterValidator(_contact)] | None = None
    concurrency: int = Field(default=128, ge=1, le=512)
    owner_concurrency: int = Field(default=100, ge=1)
    owner_backlog: int = Field(default=500, ge=1)
    backlog: int = Field(default=2000, ge=1)
    history_days: int | None = Field(default=None, ge=7, le=36_500)
    nats_replicas: int = Field(default=1, ge=1, le=5)
    broker: Literal["paper", "alpaca"] = "paper"
    live_trading: bool = False
    broker_timeout: float = Field(default=10, gt=0, le=25)
    order_limit: Annotated[Amounts, _amounts(USD=100_000, TWD=10_000_000)]
    daily_limit: Annotated[Amounts, _amounts(USD=250_000, TWD=20_000_000)]
    paper_cash: Annotated[Amounts, _amounts(USD=1_000_000, TWD=30_000_000)]
    order_expiry: float = Field(default=600, gt=0, le=86_400)
    lease: float = Field(default=15, ge=0.5, le=600)
    alpaca_api_key: SecretStr | None = Field(default=None, validation_alias="ALPACA_API_KEY")
    alpaca_secret_key: SecretStr | None = Field(default=None, validation_alias="ALPACA_SECRET_KEY")
    alpaca_base_url: HttpUrl | None = Field(default=None, validation_alias="ALPACA_BASE_URL")
    alpaca_data_url: HttpUrl | None = Field(default=None, validation_alias="ALPACA_DATA_URL")
    domains: Names = ()
    agents: OwnPath | None = None
    mcp_servers: OwnPath | None = None
    tool_owners: Names = (INSTANCE_OWNER,)
    files: OwnPath | None = None
    searxng_url: HttpUrl | None = None
    smtp_url: Annotated[SecretStr, _url("smtps", "smtp")] | None = None
    email_from: str | None = None
    webhook_origins: Origins = ()
    telegram_bot_token: BotToken | None = Field(default=None, validation_alias="TELEGRAM_BOT_TOKEN")
    telegram_chats: Annotated[dict[int, Owner], NoDecode, BeforeValidator(_chats), Field(default_factory=dict)]
    telegram_webhook_secret: BotSecret | None = None
    telegram_webhook_url: HttpUrl | None = None
    telegram_receiving: bool = True
    telegram_url: HttpUrl | None = None
    log_level: LogLevel = "INFO"
    gemini_api_key: SecretStr | None = Field(default=None, validation_alias="GEMINI_API_KEY")
    openai_api_key: SecretStr | None = Field(default=None, validation_alias="OPENAI_API_KEY")
    anthropic_api_key: SecretStr | None = Field(default=None, validation_alias="ANTHROPIC_API_KEY")
    openrouter_api_key: SecretStr | None = Field(default=None, validation_alias="OPENROUTER_API_KEY")
    otlp_endpoint: HttpUrl | None = Field(default=None, validation_alias="OTEL_EXPORTER_OTLP_ENDPOINT")

    @field_validator("model", "fast_model", "deep_model")
    @classmethod
    def _names_a_provider(cls, model: str | None) -> str | None:
        return model and checked_models(model)

    @field_validator(
        "api_key",
        "gemini_api_key",
        "openai_api_key",
        "anthropic_api_key",
        "openrouter_api_key",
        "alpaca_api_key",
        "alpaca_secret_key",
    )
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and not re.fullmatch(r"[!-~]+", key.get_secret_value()):
            raise ValueError("a key is made of ASCII letters, digits and punctuation, without spaces")
        return key

    @field_validator("telegram_webhook_url")
    @classmethod
    def _comes_with_a_secret(cls, url: str | None, others: ValidationInfo) -> str | None:
        if url and not others.data.get("telegram_webhook_secret"):
            raise ValueError("it needs CORTEX_TELEGRAM_WEBHOOK_SECRET")
        return url

    def key_for(self, provider: str) -> str | None:
        key: SecretStr | None = getattr(self, f"{provider.replace('google', 'gemini')}_api_key", None)
        return key.get_secret_value() if key else None

    def may_contact(self, url: str | None) -> bool:
        """Whether an outside service may be called at `url`; None stands for its public address."""
        return not self.offline or (url is not None and not is_remote(url))

    def required(self, name: Literal["database_url", "nats_url"], service: str) -> str:
        value: SecretStr | None = getattr(self, name)
        if value is None:
            raise SetupError(
                f"{service} needs CORTEX_{name.upper()}, which is not set. Set it in the environment or in .env "
                "(`cortex servers` starts private servers and prints their addresses), or use `cortex up`."
            )
        return value.get_secret_value()


def load_settings(**overrides: Any) -> Settings:
    try:
        settings = Settings(**overrides)
    except UnicodeDecodeError:
        raise SetupError("The file .env is not UTF-8 text. Save it again as UTF-8.") from None
    except ValidationError as error:
        # pydantic's own text repeats the value, which may be a password.
        faults = (f"{_variable(str(e['loc'][0]))}: {e['msg'].removeprefix('Value error, ')}" for e in error.errors())
        raise SetupError(f"Invalid setting. {'; '.join(faults)}. Correct it in the environment or in .env.") from None
    keep_out(secrets_in(settings))
    return settings


def _variable(field: str) -> str:
    return field if field.isupper() else f"CORTEX_{field.upper()}"


def is_remote(url: str) -> bool:
    """Only such an address goes through the environment's proxy, which cannot reach our loopback."""
    return not is_loopback(urlsplit(url).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
