"""Downloading daily bars, headlines and dividend dates through yfinance."""

import datetime as dt
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlsplit

import requests
import yfinance
from requests.adapters import HTTPAdapter
from yfinance.data import YfData
from yfinance.exceptions import YFRateLimitError, YFTickerMissingError

from cortex_contracts.news import Headline
from cortex_indicator_pipeline.sources.pacing import Unavailable
from cortex_market.actions import Action
from cortex_market.prices import NO_PRICES, Prices


class _Redirect(HTTPAdapter):
    """Sends what yfinance meant for any of Yahoo's hosts to one address."""

    def __init__(self, base_url: str) -> None:
        super().__init__()
        self._base_url = base_url.rstrip("/")

    def send(self, request: requests.PreparedRequest, *args: Any, **kwargs: Any) -> requests.Response:
        request.url = self._base_url + urlsplit(request.url or "")._replace(scheme="", netloc="").geturl()
        kwargs["proxies"] = {}
        return super().send(request, *args, **kwargs)


class Yahoo:
    def __init__(self, cache: Path, base_url: str | None) -> None:
        yfinance.set_tz_cache_location(str(cache))
        yfinance.config.debug.hide_exceptions = False  # or a refused request would look like an unknown symbol
        self._session = None
        if base_url:
            self._session = requests.Session()
            self._session.mount("https://", _Redirect(base_url))
            self._session.mount("http://", _Redirect(base_url))

    def download(self, symbol: str, start: dt.date, last_finished_day: dt.date) -> tuple[Prices, list[Action]]:
        """Blocks. The prices are adjusted for splits but not for dividends. There are none if Yahoo has none."""
        frame = None
        with _unless_unknown():
            frame = self._ticker(symbol).history(start=start.isoformat(), auto_adjust=False, actions=True, timeout=10)
        if frame is None:
            return NO_PRICES, []

        bars, actions = [], []
        # The index is midnight on the exchange's clock: its own date is the right one, and UTC's is a day early.
        rows = frame[["Dividends", "Stock Splits", "Open", "High", "Low", "Close", "Volume"]].to_numpy(float).tolist()
        for date, (cash, ratio, *bar) in zip(frame.index.date, rows, strict=True):
            if date <= last_finished_day and all(price > 0 for price in bar[:4]):
                bars.append((date, *(float(f"{price:.7g}") for price in bar[:4]), bar[4]))  # Yahoo's are float32
            actions += [Action(date, "cash_dividend", cash=cash)] * (cash > 0)
            actions += [Action(date, "split", ratio)] * (ratio > 0)
        return Prices.from_rows(bars), actions

    def headlines(self, symbol: str, day_of: Callable[[dt.datetime], dt.date]) -> list[Headline]:
        """Blocks. One without a title or a date is left out."""
        articles, found = [], []
        with _unless_unknown():
            articles = self._ticker(symbol).get_news(count=20)
        for content in (article["content"] for article in articles):
            with suppress(TypeError, ValueError):
                found.append(
                    Headline(
                        title=content["title"][:500],
                        publisher=((content["provider"] or {}).get("displayName") or "Yahoo Finance")[:100],
                        date=day_of(dt.datetime.fromisoformat(content["pubDate"])),
                        url=(content["canonicalUrl"] or {}).get("url", "")[:1000] or None,
                    )
                )
        return found

    def ex_dividend_date(self, symbol: str) -> dt.date | None:
        """Blocks."""
        with _unless_unknown():
            return cast(dt.date | None, self._ticker(symbol).calendar.get("Ex-Dividend Date"))
        return None

    def content(self, url: str, query: Mapping[str, str]) -> bytes | None:
        """Blocks. A reply as it came, fetched with yfinance's cookie and crumb. None if Yahoo has no such page."""
        with _unless_unknown():
            reply = YfData(session=self._session).get(url, params=dict(query), timeout=10)
            reply.raise_for_status()
            return cast(bytes, reply.content)
        return None

    def _ticker(self, symbol: str) -> Any:
        # yfinance 1.9 keeps replies for the life of the process, failures too: one 404 would hide a symbol for good.
        YfData.cache_get.cache_clear()
        return yfinance.Ticker(symbol, session=self._session)


@contextmanager
def _unless_unknown() -> Iterator[None]:
    """Leave the block quietly if Yahoo has nothing on the symbol."""
    try:
        yield
    except YFTickerMissingError:
        return
    except YFRateLimitError as error:
        raise Unavailable("Yahoo Finance limited our requests") from error
    except Exception as error:  # yfinance lets the errors of several libraries through
        # It answers 400 when a symbol has no data from the first day asked for, as after a delisting.
        if getattr(getattr(error, "response", None), "status_code", None) not in (400, 404):
            raise Unavailable(f"Yahoo Finance could not be read ({type(error).__name__})") from error
