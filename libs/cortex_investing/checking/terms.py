"""Finding the words that say what a figure is, such as "its 52-week closing high"."""

from collections.abc import Sequence
from itertools import takewhile

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS
from cortex_investing.checking.names import is_a_line
from cortex_investing.checking.references import EXTREMES, TIMES
from cortex_investing.checking.scenes import Scene

_NAMING = ("field", "family", "signal", "span", "line", "level", "beyond", "most", "least", *EXTREMES)
"""Kinds that say what a figure is."""
_SUMMING = (*EXTREMES, "most", "least", "family")
_DESCRIBING = (*TIMES, "lately", "earlier", "intraday", "of", "new", "since", "within", "aside", "same_day", "ever")


def naming_words(scene: Scene, mention: Mention) -> list[Mention]:
    """The nearest term before a figure, or the one that clings to its end, with the words that describe that term."""
    if compared := _side_of_a_pair(scene, mention):
        return [compared]
    reference = scene.reference_with(mention)
    among = reference.mentions if reference else scene.head
    place = among.index(mention)
    before = next((each for each in reversed(among[:place]) if each.kind in (*_NAMING, "touch")), None)
    if (before is None or before.kind in ("level", "span") or _is_taken(among, before, place)) and (
        apposed := _apposed(scene, mention)
    ):
        return apposed
    if (span := scene.next_to(mention, 1, ("figure", "to"))).kind == "span" and before and before.kind in EXTREMES:
        return [span]  # "the top of its $91-$96 range"
    if before and before.is_("span", "low high") and (end := _end_of_a_range(scene, before)):
        return end
    highest = next((each for each in among[:place] if each.kind in ("most", "least")), None)
    if highest and scene.next_to(mention, -1).kind == "is":  # "the highest that it has traded this month is $96"
        return [each for each in among[among.index(highest) : place] if each.kind in (*_DESCRIBING, *_NAMING)]
    after = scene.next_to(mention, 1, ("of", "intraday", "aside_end", "for"))
    is_when = after.kind in ("at", "within") and scene.next_to(after, 1, ()).is_(
        "field", "open", "close"
    )  # "at the open"
    after = scene.next_to(after, 1, ()) if after.kind == "gap" or is_when else after
    is_clinging = (
        after.kind in _NAMING
        and after.kind not in ("line", "level")
        and not scene.next_to(after, 1, ("is", "at", "of", "colon", "aside")).figure
    )
    if is_clinging and after in among and (before is None or _is_taken(among, before, place) or before.kind == "touch"):
        before = after
    if before and before.kind == "touch" and (gauge := scene.next_to(before, -1, ("is", "already"))).kind == "field":
        before = gauge if gauge in among and gauge.detail not in ("close", "open") else before  # "the RSI hit 75"
    if before is None and reference:
        return [each for each in scene.head if each.kind == "span"][:1]
    if before is None or before.kind == "touch":
        return _label_of(scene) if before is None else []
    if before.kind == "level" and (line := _line_of_a_level(among, before, place)):
        return [line]
    if listed := _listed_with(among, before, mention):
        return [listed]
    return _described(among, before, mention)


def _side_of_a_pair(scene: Scene, mention: Mention) -> Mention | None:
    """In "K is above D (75 vs 71)" the figures are in the order of what was compared."""
    is_first = scene.next_to(mention, 1, ()).kind == "than"
    first, link, second = (
        at(scene.clause.mentions, scene.clause.mentions.index(mention) + step + 2 * is_first) for step in (-2, -1, 0)
    )
    if link.kind != "than" or not all(each.figure and each.figure.unit in ("", "money") for each in (first, second)):
        return None
    said = [each for each in scene.clause.before(first) if each.kind not in ("aside", "colon", "at", "it")]
    said = said or [each for before in scene.earlier[:1] for each in before.clause.mentions[::-1] if each.kind != "it"]
    if at(said, 0).kind not in ("field", "signal") or at(said, 1).kind not in ("above", "below", "cross"):
        return None
    if not is_first:
        return said[0]
    price = Mention("field", first.start, first.start, "close") if is_a_line(said[0].detail) else None
    return next((each for each in said[2:] if each.kind == "field"), price)


def _end_of_a_range(scene: Scene, span: Mention) -> list[Mention]:
    """ "The low of its 52-week range" is its 52-week low."""
    length = scene.next_to(span, -1, ())
    end = scene.next_to(length, -1, ("it", "of", "within"))
    return [length, end] if length.kind == "length" and end.kind in ("high", "low") else []


def _is_taken(among: Sequence[Mention], term: Mention, place: int) -> bool:
    return any(each.figure for each in among[among.index(term) : place])


def _apposed(scene: Scene, mention: Mention) -> list[Mention]:
    """The name of "$96 (the 50-day average)" and "$91, the day's low". In "it rose to $121, a new high" it is news."""
    following, clauses = scene.clause.after(mention), scene.sentence.clauses
    if at(following, 0).kind == "aside":
        words = list(takewhile(lambda each: each.kind != "aside_end", following[1:]))
    elif following or scene.clause is clauses[-1] or scene.find(*MOVES, "touch"):
        return []
    else:
        clause = clauses[clauses.index(scene.clause) + 1]
        words = clause.mentions if clause.opener and clause.opener.kind == "pause" else []
    is_a_name = all(each.kind in ("field", "it", "bar", *EXTREMES, *_DESCRIBING) for each in words)
    terms = [each for each in words if each.kind in ("field", *EXTREMES)]
    if not (is_a_name and terms) or (mention.figure and mention.figure.unit == "percent"):
        return []
    return words if any(each.kind in (*EXTREMES, *TIMES) for each in words) else terms[:1]


def _line_of_a_level(among: Sequence[Mention], level: Mention, place: int) -> Mention | None:
    """ "The upper band's resistance is at $229"."""
    line = next((each for each in reversed(among[: among.index(level)]) if each.kind != "of"), None)
    is_its_line = line is not None and line.kind == "field" and is_a_line(line.detail)
    return line if is_its_line and not _is_taken(among, level, place) else None


def _label_of(scene: Scene) -> list[Mention]:
    """A figure that stands alone in a cell or an item is named by its row, its column or its heading."""
    if scene.earlier or any(each.kind == "subject" or each.is_("it", "stock") for each in scene.head):
        return []
    for label in scene.sentence.labels[:3]:
        if term := next((each for each in reversed(label) if each.kind in _NAMING), None):
            is_close = scene.sentence.block.kind in ("cell", "item")
            return _described(label, term) if is_close else []
    return []


def _listed_with(among: Sequence[Mention], last: Mention, mention: Mention) -> Mention | None:
    """In "the 20- and 50-day averages are 96 and 91", the first figure is the first average's."""
    terms, place = [last], among.index(last)
    while True:
        place -= 1
        while at(among, place).kind in ("and", "pause", "of"):
            place -= 1
        is_a_pair = {at(among, place).kind, last.kind} == {"high", "low"} and not terms[1:]
        if not (is_a_pair or (at(among, place).kind == last.kind == "field")):
            break
        terms.insert(0, among[place])
    figures = [each for each in among[among.index(last) :] if each.figure and each.figure.unit != "percent"]
    return terms[figures.index(mention)] if terms[1:] and len(figures) == len(terms) and mention in figures else None


def _described(among: Sequence[Mention], term: Mention, figure: Mention | None = None) -> list[Mention]:
    """In "its 52-week closing high of $50 in May", all but the figure."""
    start = end = among.index(term)
    joined = (*_DESCRIBING, *_SUMMING, "field")
    while (
        start
        and (among[start - 1].kind in joined or among[start - 1] is figure)
        and not _is_a_verb(among[start - 1], term)
    ):
        start -= 1
    if not any(each.kind in _SUMMING for each in among[start : end + 3]):
        return [term]
    while end + 1 < len(among) and among[end + 1].kind in (*joined, "figure", "aside_end", *WORDS):
        end += 1
        if among[end].kind in ("since", *_NAMING) and any(each.figure for each in among[among.index(term) : end]):
            end -= 1
            break
    words = [each for each in among[start : end + 1] if not each.figure]
    return words if any(each.kind in _SUMMING for each in words) else [term]


def _is_a_verb(word: Mention, term: Mention) -> bool:
    """The "closed" of "closed the day's low" does not make it a closing low."""
    return word.is_("field", "close", "open") and term.start - word.end > 3
