"""What a text says of the data in words that no claim has judged, and which would otherwise pass unseen."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS, Clause, Sentence
from cortex_contracts.answers import Claim
from cortex_investing.checking.names import is_a_line, names_lines

Span = tuple[int, int]

_LINKS = (*MOVES, "unknown", "not", "cross", "outside", "touch", "ended")
_WITH_A_LINK = (*_LINKS, "is", "already", "at", "to", "of", "within", "just", "time")
_IN_A_TALE = (*WORDS, "is", "it", "already", "earlier", "just", "to", "for", "bar", "cross", "touch", "field")
_OF_A_VIEW = ("talk", "means", "level", "disclaimer", "lean")


class _Judged:
    """The stretches of a text that claims cover."""

    def __init__(self, claims: Sequence[Claim]) -> None:
        spans = sorted((claim.start, claim.end) for claim in claims)
        self._starts, self._reach = [start for start, _ in spans], list(accumulate((end for _, end in spans), max))
        self._ends = sorted(end for _, end in spans)

    def covers(self, word: Mention) -> bool:
        before = bisect_left(self._starts, word.end)
        return before > 0 and self._reach[before - 1] > word.start

    def ends_between(self, first: Mention, last: Mention) -> bool:
        return bisect_right(self._ends, first.start) < bisect_right(self._ends, last.end)


def unread(sentences: Sequence[Sentence], claims: Sequence[Claim]) -> Iterator[Span]:
    """Statements on a line, a measure or a span of time, whose verb is not known."""
    judged = _Judged(claims)
    for clause in _stated(sentences):
        yield from list(_relations(clause, judged)) or _statement(clause, judged)


def unjudged(sentences: Sequence[Sentence], claims: Sequence[Claim]) -> Iterator[Span]:
    """Those, and the comparisons and runs that our own answer may not make unchecked."""
    yield from unread(sentences, claims)
    judged = _Judged(claims)
    for clause in _stated(sentences):
        yield from _comparison(clause, judged)
        yield from _runs(clause, judged)
    for clause in _stated([each for each in sentences if each.block.kind != "heading"]):
        yield from _unknown_move(clause, judged)
        yield from _said_after_a_value(clause, judged)


def _stated(sentences: Sequence[Sentence]) -> Iterator[Clause]:
    return (clause for sentence in sentences for clause in sentence.clauses if not clause.is_supposed)


def _relations(clause: Clause, judged: _Judged) -> Iterator[Span]:
    """ "It has vaulted its 50-day average of $96" says more than the average's value."""
    for line in (each for each in clause.mentions if _is_a_level(each, clause)):
        if not judged.covers(line) and (word := _link_to(clause, line)) and not judged.covers(word):
            yield min(word.start, line.start), max(word.end, line.end)


def _is_a_level(word: Mention, clause: Clause) -> bool:
    is_drawn = word.kind in ("field", "span") and all(map(is_a_line, word.detail.split()))
    is_drawn = is_drawn or word.is_("family", "averages")
    if word.kind in ("signal", "zero"):
        return clause.has("field", "span")
    return is_drawn or (word.kind == "record" and clause.has("field", "it", "subject"))


def _link_to(clause: Clause, line: Mention) -> Mention | None:
    """A word between a line and what is set against it, or one after it that says what became of it."""
    before = list(takewhile(lambda each: each.kind in _WITH_A_LINK or each.is_("it", "pronoun"), clause.before(line)))
    actor = at(clause.before(line), len(before))
    is_carried = not (actor.kind or clause.opener) and not clause.has("is", *_OF_A_VIEW) and not clause.after(line)[3:]
    is_acting = (
        actor.kind in ("subject", "field") or "it" in (actor.kind, at(before[1:], len(before) - 2).kind) or is_carried
    )
    after = takewhile(lambda each: each.kind in (*_WITH_A_LINK, "figure", "aside", "aside_end"), clause.after(line))
    links = [each for each in before if each.kind in _LINKS and (is_acting or each.kind not in (*WORDS, *MOVES))]
    return next(iter(links), None) or next((each for each in after if each.kind in ("cross", "outside")), None)


def _statement(clause: Clause, judged: _Judged) -> Iterator[Span]:
    """ "Volume was uninspiring", "the tamest in 60 sessions"."""
    first, last = clause.mentions[0], clause.mentions[-1]
    measure = next((each for each in clause.all("field") if each.detail != "close"), None)
    said = clause.after(measure) if measure else []
    if any(each.count > 1 for each in clause.all("length")) or (clause.has("since") and clause.has("time")):
        said = clause.mentions
    is_unread = any(each.kind == "unknown" for each in said) and not clause.has(*_OF_A_VIEW)
    if is_unread and not clause.elsewhere and not judged.ends_between(first, last):
        yield first.start, last.end


def _unknown_move(clause: Clause, judged: _Judged) -> Iterator[Span]:
    """ "The stock got obliterated today" says what the price did, whatever it means."""
    said = [each for each in clause.mentions if each.kind not in ("time", "same_day", "at", "of", "within")]
    actor, rest = at(said, 0), said[1:]
    is_the_stock = actor.kind == "subject" or actor.is_("it", "stock") or actor.is_("field", "close")
    times = [each.time for each in clause.mentions if each.time]
    is_dated = clause.has("same_day") or any(time.is_relative and not time.is_now for time in times)
    is_told = (is_the_stock and _is_past(at(rest, 0))) or (is_dated and (is_the_stock or actor.is_("it", "pronoun")))
    is_unread = any(each.kind == "unknown" for each in rest) and all(each.kind in _IN_A_TALE for each in rest)
    if is_told and is_unread and not judged.ends_between(actor, clause.mentions[-1]):
        yield actor.start, clause.mentions[-1].end


def _said_after_a_value(clause: Clause, judged: _Judged) -> Iterator[Span]:
    """ "The 50-day average at $96 caps the price" is not borne out by the average's value."""
    said = [each for each in clause.mentions if each.kind not in ("at", "of", "within", "aside", "aside_end", "time")]
    measure, value, rest = at(said, 0), at(said, 1), said[2:]
    is_told = _is_past(at(rest, 0)) or any(each.is_("it", "stock") for each in rest)
    is_unread = any(each.kind == "unknown" for each in rest) and all(each.kind in _IN_A_TALE for each in rest)
    if names_lines(measure) and is_told and value.figure and is_unread and not any(map(judged.covers, rest)):
        yield rest[0].start, rest[-1].end


def _is_past(word: Mention) -> bool:
    """By its ending, in English or Portuguese. A verb in the present is likelier an opinion: "it deserves a rest"."""
    return word.kind == "unknown" and word.detail.endswith(("ed", "ou", "eu", "iu", "aram"))


def _comparison(clause: Clause, judged: _Judged) -> Iterator[Span]:
    """Of moves, volumes, measures or stocks, that no claim covers or follows in its clause."""
    word = next((each for each in clause.mentions if _compares(each, clause)), None)
    if word and clause.has("subject", "field", *MOVES) and (word.kind == "field" or not clause.has("level")):
        first = clause.mentions[0] if word.kind == "than" or clause.has("figure") else word
        if not judged.ends_between(first, clause.mentions[-1]):
            yield word.start, word.end


def _compares(word: Mention, clause: Clause) -> bool:
    """Institutions' net buying is a comparison too, of what they bought with what they sold."""
    if word.kind == "than":
        return any(each.kind in ("previous", "time", "subject", "family") for each in clause.after(word)[:3])
    return word.kind in ("most", "least", "beat") or word.is_("above", "amount") or word.detail.endswith("_net")


def _runs(clause: Clause, judged: _Judged) -> Iterator[Span]:
    """ "Its first fall this week" and "for two weeks running" say more than a claim on today's figure has checked."""
    periods = (each for each in clause.mentions if each.time and each.time.grain != "day")
    is_over_time = clause.has("length", "since") or any(periods)
    for word in clause.mentions:
        is_a_first = word.kind == "ordinal" and word.count == 1 and is_over_time and clause.has("field", *MOVES)
        is_a_run = word.kind == "streak" and word.detail != "each" and (is_over_time or clause.has("ordinal"))
        if (is_a_run or is_a_first) and not judged.covers(word):
            yield word.start, word.end
