"""Whom each clause is about. A clause that names nobody goes on about whoever was spoken of last."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS, Clause, Sentence

_BEFORE_AN_OBJECT = ("than", "beat", "above", "below", "unlike", "to", "from")
_SAYING = (
    *MOVES, "figure", "high", "low", "record", "streak", "cross", "above", "below", "zone", "state", "most", "least",
    "beat",
)  # fmt: skip
_OWN_WORDS = ("it", "field", "label", "state", "zone", "cross")
"""Kinds that are said of a subject itself, and not of its revenue."""


@dataclass(frozen=True)
class _Topic:
    subjects: tuple[str, ...]
    elsewhere: str = ""
    """`other` while the talk is of some other thing, and `beyond` while it is of the subject's other affairs."""


def find_subjects(
    sentences: Sequence[Sentence], main: str | None, is_passing: Callable[[str], bool] | None = None
) -> None:
    """`main` is whom the text is about, if known. A passing subject, such as an index, holds only its sentence."""
    usual: tuple[str, ...] = (main,) if main else ()
    leading, block, was_elsewhere = usual, None, False
    for sentence in sentences:
        is_new = sentence.block is not block
        topic = _under_labels(sentence, usual or leading) if is_new else _Topic(leading)
        block, was_elsewhere = sentence.block, was_elsewhere and not is_new
        first: tuple[str, ...] = ()
        is_labelled = sentence.block.kind in ("cell", "item") and topic.subjects != (usual or leading)
        for place, clause in enumerate(sentence.clauses):
            own = _topic_of(clause, topic, first or (leading if topic.elsewhere else topic.subjects))
            own = _antecedent(clause, sentence.clauses[place - 1]) or own if place else own
            clause.subjects, clause.elsewhere = own.subjects, own.elsewhere
            is_named = bool(_named(clause) or _is_of_something_else(clause))
            if not (is_named or is_labelled):
                clause.other_subjects = tuple(dict.fromkeys((*first, *leading, *usual)))
            was_elsewhere = was_elsewhere and not (is_named or _speaks_of_its_own(clause))
            clause.is_doubted = was_elsewhere or _has_an_unknown_subject(clause)
            if clause.has(*_SAYING) or (is_named and not _is_background(clause) and (not place or not own.elsewhere)):
                is_relative = (
                    is_named and clause.opener is not None and clause.opener.is_("joint", "when") and place > 0
                )
                topic = topic if is_relative else own
                is_aside = own.elsewhere == "other" or (
                    is_passing and own.subjects != usual and all(map(is_passing, own.subjects))
                )
                first = first or (() if is_aside else own.subjects)
        leading, was_elsewhere = first or leading, bool(topic.elsewhere) or topic.subjects != (first or leading)


def _antecedent(clause: Clause, before: Clause) -> _Topic | None:
    """ "It trailed the index, which rose"."""
    last = before.mentions[-1]
    if not (clause.opener and clause.opener.is_("joint", "which")) or _named(clause):
        return None
    if last.kind == "subject":
        listed = takewhile(lambda each: each.kind in ("subject", "and", "pause"), reversed(before.mentions))
        return _Topic(tuple(each.detail for each in listed if each.kind == "subject")[::-1])
    return _Topic(before.subjects, last.kind) if last.kind in ("other", "beyond") else None


def _under_labels(sentence: Sentence, usual: tuple[str, ...]) -> _Topic:
    """A cell takes all that its row and column say. A heading over a whole story only names its subject."""
    is_close = sentence.block.kind in ("cell", "item")
    near = [each for label in sentence.labels[: 2 if sentence.block.kind == "cell" else 1] for each in label]
    named = next(([each] for label in sentence.labels for each in label if each.kind == "subject"), [])
    elsewhere = next((each.kind for each in near if is_close and each.kind in ("other", "beyond")), "")
    is_sole = all(len({each.detail for each in label if each.kind == "subject"}) < 2 for label in sentence.labels)
    return _Topic(tuple(each.detail for each in named if is_sole) or usual, elsewhere)


def _topic_of(clause: Clause, carried: _Topic, last_own: tuple[str, ...]) -> _Topic:
    named, elsewhere = _named(clause), _is_of_something_else(clause)
    if named or elsewhere:
        return _Topic(tuple(each.detail for each in named) or carried.subjects, elsewhere)
    is_back = any(each.is_("it", "stock") for each in clause.mentions)
    if is_back or (carried.elsewhere == "beyond" and _speaks_of_its_own(clause)):
        return _Topic(last_own if carried.elsewhere == "other" else carried.subjects)
    return carried


def _speaks_of_its_own(clause: Clause) -> bool:
    return any(each.kind in _OWN_WORDS and each.detail != "pronoun" for each in clause.mentions)


def _head(clause: Clause) -> list[Mention]:
    """What comes before the clause says anything."""
    kinds = [each.kind for each in clause.mentions]
    end = next((place for place, kind in enumerate(kinds) if kind in _SAYING), len(kinds))
    is_in_its_name = kinds[end : end + 1] == ["figure"] and kinds[end + 1 : end + 2] in (["unknown"], ["beyond"])
    if is_in_its_name and "subject" in kinds[end:] and "subject" not in kinds[:end]:  # 擁有120萬名股東的中鋼
        end = kinds.index("subject") + 1
    colon = kinds.index("colon") if "colon" in kinds[:end] else 0
    is_a_lead = bool({"is", "not"} & set(kinds[:colon])) and not {"subject", "beyond"} & set(kinds[:colon])
    return clause.mentions[colon:end] if is_a_lead else clause.mentions[:end]  # "The verdict was harsh: down 9%"


def _named(clause: Clause) -> list[Mention]:
    """The last subject before the verb, with any that are listed before it. Failing that, one after it."""
    mentions = clause.mentions
    places = [
        place for place, each in enumerate(mentions) if each.kind == "subject" and not _is_an_object(mentions, place)
    ]
    early = [place for place in places if mentions[place] in _head(clause)]
    if not early:
        late = [
            place for place in places if at(mentions, place - 1).kind in ("of", "for") or mentions[0].detail == "noun"
        ]
        return [mentions[place] for place in late[:1]] if not clause.has("it") else []
    listed = [early[-1]]
    while at(mentions, listed[0] - 1).kind in ("and", "pause") and listed[0] - 2 in early:
        listed.insert(0, listed[0] - 2)
    return [mentions[place] for place in listed]


def _is_an_object(mentions: Sequence[Mention], place: int) -> bool:
    """As in "than AMD", and 台股在台積電領軍下."""
    word = at(mentions, place - 1)
    return word.kind in _BEFORE_AN_OBJECT or word.is_("at", "place")


def _is_of_something_else(clause: Clause) -> str:
    """`other` or `beyond` if the last thing named before the verb is one, or if the first figure is of one."""
    head = _head(clause)
    for place in reversed(range(len(head))):
        mention = head[place]
        if mention.kind in ("other", "beyond"):
            is_its_subject = any(each.kind in ("subject", "it") for each in head[:place])
            if not (is_its_subject and at(head, place - 1).kind in ("at", "for", "within")):  # "Nvidia in Taipei fell"
                return mention.kind
        elif mention.kind == "news" and _is_a_product(clause, clause.mentions.index(mention)):
            return "beyond"
        elif mention.kind == "name" and _is_a_stranger(clause, clause.mentions.index(mention)):
            return "other"
        elif (mention.kind == "subject" and not at(head, place - 1).is_("at", "place")) or mention.is_("it", "stock"):
            return "other" if _is_a_strangers(head, place) else ""
    return ""


def _is_a_product(clause: Clause, place: int) -> bool:
    """ "Google Cloud grew"."""
    owner, word, verb = (at(clause.mentions, place + step) for step in (-1, 0, 1))
    return owner.kind == "subject" and word.start - owner.end == 1 and verb.kind in MOVES


def _is_a_stranger(clause: Clause, place: int) -> bool:
    """An unknown name straight before the verb. A subject's full name has unknown words too."""
    mentions = clause.mentions
    start = place
    while at(mentions, start - 1).kind == "name":
        start -= 1
    following = at(mentions, place + 1)
    is_acting = following.kind in MOVES or following.is_("field", "close") or following.kind in ("is", "label")
    if len(mentions) > 1 and all(each.kind == "name" for each in mentions):  # "Zorblax Labs, a supplier, fell"
        return True
    is_its_brand = at(mentions, start - 1).kind == "of" and at(mentions, start - 2).is_("it", "company")  # "owner of"
    is_in_a_name = is_its_brand or at(mentions, start - 1).kind == "subject"
    return is_acting and following.start - mentions[place].end < 2 and not is_in_a_name


def _is_a_strangers(head: Sequence[Mention], place: int) -> bool:
    """ "Zorblax shares", "shares of Zorblax"."""
    if head[place].kind == "subject" or any(each.kind == "subject" for each in head):
        return False
    before = at(head, place - 1)
    return before.kind == "other" or (before.kind == "name" and head[place].start - before.end < 4)


def _is_background(clause: Clause) -> bool:
    """A bare name after "while" is none: its verb comes after an aside."""
    opener, is_bare = clause.opener, clause.mentions[-1].kind in ("subject", "aside_end", "name")
    return opener is not None and (
        opener.kind == "cause" or opener.detail == "which" or (opener.kind == "joint" and not is_bare)
    )


def _has_an_unknown_subject(clause: Clause) -> bool:
    head = _head(clause)
    if any(each.kind in ("subject", *_OWN_WORDS) for each in head):
        return False
    unknown = [each for each in head if each.kind in WORDS]
    return sum(1 if each.detail.isascii() else 0.5 for each in unknown) >= 1
