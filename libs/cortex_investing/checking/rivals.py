"""Words that set stocks against each other: "outperformed", "has the higher RSI", "fell the most"."""

from collections.abc import Iterator, Sequence

from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES
from cortex_investing.checking.assertions import Assertion, Reading
from cortex_investing.checking.moves import SIGNS
from cortex_investing.checking.names import is_a_line
from cortex_investing.checking.references import EXTREMES
from cortex_investing.checking.relations import SIDES
from cortex_investing.checking.scenes import Scene
from cortex_market.measures import catalogue

_RANKS = SIGNS | {"most": 1, "least": -1}


def read_rankings(scene: Scene) -> Iterator[Assertion]:
    """One that names no rival is against each of the text's other stocks."""
    named = [each for each in scene.clause.all("subject") if each.detail != scene.symbol]
    for word in scene.head:
        if word in scene.used:
            continue
        if word.kind == "beat" and not (scene.topic and is_a_line(scene.topic)):
            rivals = [each.detail for each in named if each.start > word.start] or [each.detail for each in named]
            yield from _against(scene, word, rivals, None, SIGNS[word.detail])
        elif word.kind in ("higher", "lower", "above", "below") and named and _names_no_measure(scene):  # 比超微強
            scene.used.update((word, *scene.clause.all("than")))
            yield from _against(scene, word, [named[0].detail], None, SIGNS[word.kind])
        elif word.kind == "likewise":
            yield Assertion(word.start, word.end)
        elif ranked := _ranking(scene, word):
            scene.used.update((word, *scene.clause.all(*MOVES)))
            rivals = [each.detail for each in named] or [each for each in scene.cast if each != scene.symbol]
            yield from _against(scene, word, rivals, *ranked)


def _names_no_measure(scene: Scene) -> bool:
    has_a_price = any(each.figure and each.figure.unit != "percent" for each in scene.clause.mentions)
    return not (has_a_price or scene.topic or scene.clause.has("field", "span", "it", "family", "signal", *EXTREMES))


def _is_a_measure(word: Mention) -> bool:
    return word.kind in ("field", "span") or (word.kind == "beyond" and word.detail in catalogue())


def _ranking(scene: Scene, word: Mention) -> tuple[str | None, int] | None:
    """The measure, or None for the move, and the side that the clause's stock is on."""
    is_of_days = scene.clause.has("since", "ever", "bar", "length") and word.kind in ("most", "least")
    if len(scene.cast) < 2 or len(scene.clause.subjects) != 1 or not scene.find("subject") or is_of_days:
        return None
    after, before = (scene.next_to(word, step, ("of", "is")) for step in (1, -1))
    field = next((each for each in (after, before) if _is_a_measure(each) or each.kind == "change"), None)
    is_an_adjective = word.kind in MOVES and word.detail == "adverb" and field is after and before.kind == "subject"
    if any(each.mentions for each in scene.references) or not (
        is_an_adjective or word.kind in ("most", "least", "higher", "lower")
    ):
        return None
    if field and field.kind != "change":
        return (field.detail.split()[0], _RANKS[word.kind]) if field.detail != "close" else None
    move = next((each for each in (after, before) if each.kind in MOVES), None)
    if move or field or word.detail == "merit":
        return None, _RANKS[word.kind] * (SIGNS[move.kind] if move and word.detail != "merit" else 1)
    return None


def _against(scene: Scene, word: Mention, rivals: Sequence[str], field: str | None, side: int) -> Iterator[Assertion]:
    """ "The weakest" does not say over what time, so only a tool's own ranking can judge it."""
    is_clear = field is not None or scene.is_dated or word.kind in ("beat", "higher", "lower", "above", "below")
    if not (rivals and is_clear) or any(each.detail != field for each in scene.clause.all("beyond")):
        yield Assertion(word.start, word.end)
        return
    for rival in rivals:
        readings = []
        for when in scene.days if field else scene.whens:
            shown = field or ("change_pct" if when.is_a_day else "return")
            own, other = (when.probe(symbol, shown) for symbol in (scene.symbol, rival))
            readings.append(Reading(own, SIDES[side], when.weight, other, when=when, is_negated=scene.is_negated(word)))
        is_plain = bool(field or scene.clause.all("subject")[1:] or word.kind not in ("higher", "lower"))
        yield Assertion(word.start, word.end, readings, None, scene.is_sure and is_plain)
