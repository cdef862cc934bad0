"""What a question for a figure asks: a request, or the words that were not understood, or the data that is lacking."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cortex_contracts.base import Language
from cortex_contracts.selects import Request
from cortex_investing.reading import obstacles
from cortex_investing.reading.clauses import ASKING, NO_TERM, kinds_of
from cortex_investing.reading.company_questions import shown_before
from cortex_investing.reading.demands import demand_for_a_figure, is_of_a_market
from cortex_investing.reading.everyday import without_everyday_words
from cortex_investing.reading.mentions import BREAKS, Mention, find_mentions
from cortex_investing.reading.periods import Calendar
from cortex_investing.reading.pool import UnreadError
from cortex_investing.reading.references import as_corrected
from cortex_investing.reading.requests import read_request
from cortex_investing.reading.stories import ways_to_hear
from cortex_text.folding import fold

_A_NAME = re.compile(r"(?:[A-Z][\w'’&-]* ){1,3}\($")
LONGEST_QUESTION = 600
_GUESSES = ("perhaps", "misspelt")


@dataclass(frozen=True)
class Understood:
    """One of `request`, `unread` and `lacking` is set."""

    request: Request | None = None
    unread: tuple[str, ...] = ()
    lacking: str | None = None
    nearest: str | None = None
    """The question without the words that stand in the way, if that can be answered."""
    stocks: tuple[Mention, ...] = ()
    talk: tuple[int, ...] = ()
    """Where the words start that were taken for talk around the question."""
    heard: tuple[Mention, ...] = ()
    """The mentions of the question itself."""
    is_certain: bool = True
    """Whether it can be nothing but a question for a figure."""
    is_of_a_market: bool = True
    """Whether it has a stock or a term of the market. "How many days until Christmas?" has none."""
    is_loose: bool = False
    """Everyday words were passed over, which is right only if it truly asks for a figure."""
    strictly: "Understood | None" = None
    """What a loose one comes to if they are not."""

    @property
    def is_a_return(self) -> bool:
        return getattr(self.request, "show", ()) == ("return",)

    @property
    def looks_ahead(self) -> bool:
        """Whether it asks what followed some days."""
        return any("forward(" in figure for figure in getattr(self.request, "show", ()))


def understand(
    text: str,
    stocks: Sequence[Mention],
    language: Language,
    calendar: Calendar,
    is_demanded: bool = False,
    watchlist: Sequence[str] = (),
) -> Understood | None:
    """None if it asks for no figure: it wants a view, or something else altogether.

    Each of `stocks` is of the kind `stock` if it is sure, and otherwise `perhaps` or `misspelt`.
    `is_demanded` says that it is put as a question for a figure, whatever its other words are.
    """
    if len(text) > LONGEST_QUESTION:
        return None
    is_following = bool(calendar.previous and shown_before(calendar.previous.request))
    mentions = find_mentions(fold(text), language, calendar.today, stocks, ("figures",), follows_a_company=is_following)
    mentions = [_with_its_stocks(each, watchlist) for each in mentions]
    named = _named(mentions)
    mentions = as_corrected(_without_own_names([_settled(each, named) for each in mentions], text))
    request, heard, blocking = _read_any_way(mentions, calendar)
    found = Understood(request) if request else _not_read(text, heard, blocking, calendar, is_demanded)
    found = found and _as_heard(found, heard, mentions, named)
    if request or not (past := _read_past_everyday_words(mentions, fold(text), language, calendar)):
        return found
    return replace(_as_heard(Understood(past[0]), past[1], mentions, named), is_loose=True, strictly=found)


def _as_heard(found: Understood, heard: list[Mention], mentions: list[Mention], named: list[Mention]) -> Understood:
    places = {each.start for each in heard if each.kind == "stock"}
    spans = [range(each.start, each.end) for each in heard]
    talk = tuple(each.start for each in mentions if not any(each.start in span for span in spans))
    return replace(found, talk=talk, heard=tuple(heard), stocks=tuple(each for each in named if each.start in places))


def _with_its_stocks(mention: Mention, watchlist: Sequence[str]) -> Mention:
    is_the_list = watchlist and (mention.kind, mention.detail) == ("group", "watchlist")
    return replace(mention, kind="watched", detail=" ".join(watchlist)) if is_the_list else mention


def _named(mentions: Sequence[Mention]) -> list[Mention]:
    """A guess at a name counts where no stock is sure, or in a list with those that are."""
    sure = [each for each in mentions if each.kind == "stock" and not _is_a_year(each, mentions)]
    is_list = any(each.kind in ("and", "or", "versus", "than", "which", "rank", "beat") for each in mentions)
    return [each for each in mentions if each in sure or (each.kind in _GUESSES and (is_list or not sure))]


def _is_a_year(stock: Mention, mentions: Sequence[Mention]) -> bool:
    """Some Taiwanese codes look like years. One is a stock only where nothing else can be."""
    others = ("stock", *_GUESSES, "group", "market", "many")
    return stock.time is not None and any(each.kind in others for each in mentions if each is not stock)


def _settled(mention: Mention, named: Sequence[Mention]) -> Mention:
    if mention in named:
        return replace(mention, kind="stock", time=None)
    if mention.kind == "stock" and mention.time:
        return replace(mention, kind="time", detail="")
    if mention.kind in ("number", "time") and any(stock.detail.startswith(f"{mention.written}.") for stock in named):
        return replace(mention, kind="during", time=None)  # the code after a name
    if mention.kind in _GUESSES and any(stock.detail == mention.detail for stock in named):
        return replace(mention, kind="during")  # the name before a code
    return replace(mention, kind="unknown") if mention.kind in _GUESSES else mention


def _without_own_names(mentions: list[Mention], text: str) -> list[Mention]:
    """In "Vivotek (3454)", the words in capitals before a code are that company's name, which the listing lacks."""
    codes = [each for each in mentions if each.kind == "stock" and text[each.start : each.end].isdecimal()]
    names = (_A_NAME.search(text, 0, code.start) for code in codes)
    spans = [range(*name.span()) for name in names if name]
    return [each for each in mentions if not (each.kind == "unknown" and any(each.start in span for span in spans))]


def _read_any_way(
    mentions: Sequence[Mention], calendar: Calendar
) -> tuple[Request | None, list[Mention], list[Mention]]:
    """The request, or else the mentions that were heard and those of them that stand in the way."""
    failures = []
    for heard in (*ways_to_hear(mentions), *_as_another_stock(mentions, calendar)):
        try:
            return read_request(heard, calendar), heard, []
        except UnreadError as error:
            failures.append((heard, list(error.mentions)))
    return None, *failures[0]


def _as_another_stock(mentions: Sequence[Mention], calendar: Calendar) -> list[list[Mention]]:
    """After a figure, "my wife holds Tesla, do hers too" only changes the stock."""
    kinds = kinds_of(mentions)
    is_following = calendar.previous is not None and calendar.previous.request is not None
    is_only_talk = kinds <= NO_TERM - {"view"} - ASKING | {"buy", "hold", "not"}
    is_of_one = sum(each.kind == "stock" for each in mentions) == 1 and bool(kinds & {"me", "my", "not"})
    if not (is_following and is_only_talk and is_of_one and "again" in kinds):
        return []
    return [[each for each in mentions if each.kind in ("again", "stock")]]


def _read_past_everyday_words(
    mentions: Sequence[Mention], folded: str, language: Language, calendar: Calendar
) -> tuple[Request, list[Mention]] | None:
    """The request, and the mentions that it was read from. Stories go first, or their terms would join the question."""
    for way in reversed(list(ways_to_hear(mentions))):
        heard: list[Mention] | None = way
        while heard:
            try:
                return read_request(heard, calendar), heard
            except UnreadError as error:
                heard = without_everyday_words(heard, error.mentions, folded, language)
    return None


def _not_read(
    text: str, heard: list[Mention], blocking: list[Mention], calendar: Calendar, is_demanded: bool
) -> Understood | None:
    """An open question is read loosely elsewhere, so only one that asks for a figure is declined."""
    lacks = next((each.detail for each in blocking if each.kind == "lacks"), None)
    demand = demand_for_a_figure(heard, lacks, calendar, is_demanded)
    if demand is None:
        return None
    rest = [each for each in heard if not any(other.start <= each.start < other.end for other in blocking)]
    is_answerable = bool(blocking) and lacks != "forecast" and _read_any_way(rest, calendar)[0] is not None
    found = Understood(
        nearest=obstacles.without(text, blocking, rest) if is_answerable else None, is_certain=demand == "certain"
    )
    found = replace(found, is_of_a_market=is_of_a_market(heard, calendar))
    if lacks:
        return replace(found, lacking=lacks)
    if calendar.previous and calendar.previous.unread and kinds_of(heard) <= {"and", "again", "stock", *BREAKS}:
        return replace(found, unread=calendar.previous.unread)  # the same question, of another stock
    years = [each for each in heard if (each.kind, each.detail) == ("number", "year")]
    return replace(found, unread=obstacles.words(text, years or blocking or heard))
