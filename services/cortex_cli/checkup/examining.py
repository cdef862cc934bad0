"""Running every check. One that fails or is stuck never keeps the others from reporting."""

import asyncio
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field

from cortex_cli.checkup import keys, providers, servers
from cortex_cli.checkup.findings import Area, Finding
from cortex_cli.instance import connected
from cortex_client import Client
from cortex_contracts.errors import CortexError, Refusal, SetupError
from cortex_contracts.syncs import NO_SEC_CONTACT, CompanyHealth, MarketHealth
from cortex_platform.local.disk import DISK_IS_FULL, DISK_SPACE, is_full
from cortex_platform.local.home import Home
from cortex_platform.settings import Settings, load_settings

CHECK_SECONDS = 30


@dataclass
class Report:
    findings: list[Finding] = field(default_factory=list)
    waiting_for: Sequence[str] = ("gateway",)
    markets: Sequence[MarketHealth] = ()
    company: CompanyHealth | None = None
    doubts: list[str] | None = None
    """The ids of the orders in doubt, where they can be known."""
    about_doubts: str | None = None

    @property
    def has_failed(self) -> bool:
        return any(finding.status == "failed" for finding in self.findings)


def examine(*, call_models: bool) -> Report:
    try:
        settings = load_settings()
    except SetupError as error:
        return Report([Finding("settings", "failed", str(error))])
    report = Report()

    def check(area: Area, what: str, work: Callable[[], list[Finding]], seconds: float = CHECK_SECONDS) -> None:
        found = _in_time(area, what, work, seconds)
        report.findings += found

    check("servers", "Postgres, NATS or the disk", lambda: asyncio.run(servers.check_servers(settings)))
    if report.has_failed and not settings.url and is_full(Home(settings.home)):
        report.waiting_for = (DISK_SPACE,)
    check("keys", "The disk", lambda: keys.check_secrets(settings))
    if not report.has_failed:
        is_running = settings.url or Home(settings.home).is_locked("instance")
        check("servers", "Cortex", lambda: _visit(report, settings), CHECK_SECONDS * (1 if is_running else 5))
    if call_models or not settings.url:  # an instance elsewhere has its own settings
        seconds = CHECK_SECONDS + (settings.model_timeout if call_models else 0)
        check("models", "A model", lambda: asyncio.run(providers.check_models(settings, spend=call_models)), seconds)
    check("keys", "Telegram", lambda: asyncio.run(providers.check_telegram(settings)))
    check("keys", "The mail server", lambda: providers.check_mail(settings))
    report.findings = list({finding.detail: finding for finding in report.findings}.values())
    return report


def _in_time(area: Area, what: str, work: Callable[[], list[Finding]], seconds: float) -> list[Finding]:
    """A check that is stuck is left behind, in a thread that does not keep the command from ending."""
    outcome: Future[list[Finding]] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except (CortexError, OSError) as error:
            outcome.set_result([Finding(area, "failed", str(error))])
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return outcome.result(seconds)
    except TimeoutError:
        return [Finding(area, "failed", f"{what} did not answer in {seconds:.0f} s. Check it, or start it again.")]


def _visit(report: Report, settings: Settings) -> list[Finding]:
    """The report is filled in step by step, so it keeps what was learnt before a step got stuck."""
    with connected(settings) as client:
        _ask_instance(report, client, settings)
    return []


def _ask_instance(report: Report, client: Client, settings: Settings) -> None:
    report.waiting_for = client.waiting_for()
    if DISK_SPACE in report.waiting_for:
        report.findings.append(Finding("servers", "failed", DISK_IS_FULL))
        return
    report.findings.append(keys.check_key(client))
    if report.has_failed:
        return
    if settings.url:
        writers = ", ".join(client.models().writers) or "the rule-based analyst"
        report.findings.append(Finding("models", "ok", f"The instance writes with {writers}."))
    if not report.waiting_for:
        health = client.data_health()
        report.markets, report.company = health.markets, health.company
        report.findings += [_stale(market) for market in report.markets if market.behind]
        report.findings += _of_company_data(health.company)
    try:
        _ask_settlement(report, client)
    except Refusal as refusal:
        report.findings.append(Finding("orders", "failed", refusal.detail))
        if refusal.code == "unavailable":  # the gateway's own list has only what a question needs
            report.waiting_for = (*report.waiting_for, "settlement")


def _ask_settlement(report: Report, client: Client) -> None:
    with _if_the_key_may():
        report.doubts = [receipt.request_id for receipt in client.doubts()]
    if report.doubts:
        report.about_doubts = f"{len(report.doubts)} order(s) in doubt: see `cortex orders doubts`."
    with _if_the_key_may():
        report.findings += keys.check_halt(client)
    report.findings += keys.check_account(client)


@contextmanager
def _if_the_key_may() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "forbidden":
            raise


def _stale(market: MarketHealth) -> Finding:
    remedy = f"Run `cortex sync --market {market.market}`, or import newer files."
    return Finding("data", "warning", f"{len(market.behind):,} series of {market.market} are behind. {remedy}")


def _of_company_data(health: CompanyHealth) -> list[Finding]:
    remedy = "What was stored is kept. `cortex sync --only company` asks again."
    details = [
        f"{each.feed} failed for {each.failing:,} request(s). {each.problem.rstrip('.')}. {remedy}"
        for each in health.feeds
        if each.problem
    ]
    details += [f"{NO_SEC_CONTACT}."] * health.lacks_sec_contact
    return [Finding("data", "warning", detail) for detail in details]
