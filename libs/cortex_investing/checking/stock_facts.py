"""Judging what a text says of stocks by their stored prices."""

import datetime as dt
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial

from cortex_agents.checking import Checker
from cortex_agents.checking.joining import at
from cortex_agents.checking.languages import language_of_prose
from cortex_agents.checking.prose import Sentence, read_sentences
from cortex_agents.checking.subjects import find_subjects
from cortex_contracts.answers import Claim
from cortex_contracts.base import Language
from cortex_contracts.errors import Refusal
from cortex_contracts.prices import NoHistory
from cortex_contracts.queries import Ask, GetHistory
from cortex_investing.checking.assertions import Assertion
from cortex_investing.checking.explaining import Explainer
from cortex_investing.checking.looking_up import MOST_STOCKS, Figures
from cortex_investing.checking.names import names_in
from cortex_investing.checking.reading import read_scene
from cortex_investing.checking.scenes import scenes_of
from cortex_investing.checking.unfounded import unfounded_words
from cortex_investing.checking.unjudged import unjudged, unread
from cortex_investing.checking.weighing import Outcome, weigh
from cortex_investing.checking.windows import with_windows
from cortex_market.listing import name_of
from cortex_market.markets import is_index, market_of

_CAUSES = {
    "offline": "Cortex is offline and cannot download them. Load a file with `cortex import FILE`.",
    "unknown_to_source": "The source has none for this symbol. If it is right, use `cortex import FILE`.",
    "source_unavailable": "The source could not be reached. Try later, or use `cortex import FILE`.",
    "unknown_market": "Its suffix belongs to no market that Cortex is configured for.",
    "before_first_bar": "The stored prices start on {first_date}, after the date asked for.",
}
_SAME_WEEK = dt.timedelta(days=4)


class StockFacts:
    def __init__(
        self, ask: Ask, symbols: Sequence[str], today: dt.date, known: str = "", *, reports_until: dt.date | None = None
    ) -> None:
        """`symbols` are the stocks that the text is about. Our own answer may also use the words of `known`.

        With `reports_until`, what a company reports is judged as of that later day, since it needs no prices.
        """
        self._of_reports = StockFacts(ask, symbols, reports_until) if reports_until and reports_until > today else None
        self._symbols, self._today, self._known = symbols, today, known
        self._figures = Figures(ask, today, stocks=list(symbols[:1]))

    async def claims(self, text: str, language: Language, is_ours: bool) -> list[Claim]:
        main = self._symbols[0] if len(self._symbols) == 1 else None
        sentences = read_sentences(text, language, self._today, partial(names_in, main=main), with_windows)
        find_subjects(sentences, main, is_passing=is_index)
        named = (each.detail for sentence in sentences for each in sentence.mentions if each.kind == "subject")
        cast = [each for each in dict.fromkeys((*self._symbols, *named)) if not is_index(each)][:MOST_STOCKS]
        assertions = [each for scene in scenes_of(sentences, self._today, cast) for each in read_scene(scene, is_ours)]
        judged = list(zip(assertions, await weigh(assertions, self._figures), strict=True))
        explainer = Explainer(text, language, self._figures)
        claims = [explainer.claim(*each) for each in _worth_marking(judged, is_ours)]
        reported = {(each.start, each.end) for each in assertions if each.reported and not each.reported.takes_a_price}
        if reported and self._of_reports:
            later = await self._of_reports.claims(text, language, is_ours)
            claims = [each for each in claims if (each.start, each.end) not in reported]
            claims += [each for each in later if (each.start, each.end) in reported]
        claims += _mismatched_codes(sentences, text)
        if is_ours:
            stocks = [*self._symbols, *(claim.fact.subject for claim in claims if claim.fact)]
            spans = [*unfounded_words(sentences, text, self._known, stocks, claims), *unjudged(sentences, claims)]
        else:
            spans = list(unread(_without_claims(sentences, claims), []))
        return claims + [Claim(start=a, end=b, text=text[a:b], verdict="unverifiable") for a, b in spans]


def _without_claims(sentences: Sequence[Sentence], claims: Sequence[Claim]) -> list[Sentence]:
    starts = sorted(claim.start for claim in claims)
    prose = (each for each in sentences if each.block.kind in ("text", "item"))
    return [each for each in prose if bisect_left(starts, each.start) == bisect_left(starts, each.end)]


def _worth_marking(judged: Sequence[tuple[Assertion, Outcome]], is_ours: bool) -> Iterator[tuple[Assertion, Outcome]]:
    """Loose words that cannot be judged are marked in our own answer if no reading of them fits.

    In another's text they are marked in a sentence that has no firmer claim.
    """
    firm = {each.sentence for each, outcome in judged if outcome.verdict != "unverifiable" or not each.is_slight}
    failed = {(each.start, each.end) for each, outcome in judged if outcome.verdict == "contradicted"}
    for each, outcome in judged:
        if outcome.verdict != "contradicted" and (each.start, each.end) in failed:  # true of one stock, and not of both
            continue
        if each.is_only_if_false and not outcome.fits_nothing:
            continue
        is_loose = (
            each.is_slight
            and outcome.verdict == "unverifiable"
            and (not outcome.fits_nothing if is_ours else each.sentence in firm)
        )
        if not is_loose and (outcome.verdict == "supported" or not each.is_only_if_true):
            yield each, outcome


def _mismatched_codes(sentences: Sequence[Sentence], text: str) -> Iterator[Claim]:
    """One company's name with another's code: 長榮航（2603）."""
    mentions = [each for sentence in sentences for each in sentence.mentions]
    for place, name in enumerate(mentions):
        before, opens, code, closes = (at(mentions, place + step) for step in (-1, 1, 2, 3))
        if before.is_("subject", code.detail):  # the rest of a long name, as in 緯創資通
            continue
        if (name.kind, opens.kind, code.kind, closes.kind) != ("subject", "aside", "subject", "aside_end"):
            continue
        written = text[code.start : code.end]
        is_a_code = written == written.upper() and written.isascii()
        if (
            is_a_code
            and market_of(name.detail) == market_of(code.detail)
            and name_of(name.detail) != name_of(code.detail)
        ):
            words, expected = text[name.start : closes.end], f"{name_of(code.detail) or code.detail} ({code.detail})"
            yield Claim(start=name.start, end=closes.end, text=words, verdict="contradicted", expected=expected)


async def check_text(text: str, symbol: str, as_of: dt.date | None, ask: Ask) -> tuple[dt.date, list[Claim]]:
    """Anyone's text. Gives the date of the last bar used, and the claims in order."""
    query = GetHistory(symbol=symbol, as_of=as_of, bars=1, indicator_bars=0)
    history = (await ask(query)).result if market_of(symbol) else NoHistory(cause="unknown_market")
    asked_on = as_of or dt.datetime.now(dt.UTC).date()
    if isinstance(history, NoHistory):
        facts = [StockFacts(ask, [symbol], asked_on)] if market_of(symbol) else []
        claims = await Checker(facts, language_of_prose(text)).claims(text) if facts else []
        if any(claim.fact and claim.fact.subject == symbol for claim in claims):  # from its reports
            return asked_on, claims
        cause = _CAUSES[history.cause].format(first_date=history.first_date)
        raise Refusal("not_found", f"There are no prices for {symbol}. {cause}")
    last_day = history.dates[-1]
    today = as_of if as_of and as_of - last_day <= _SAME_WEEK else last_day
    facts = [StockFacts(ask, [history.stock.symbol], today, reports_until=asked_on)]
    return last_day, await Checker(facts, language_of_prose(text)).claims(text)
