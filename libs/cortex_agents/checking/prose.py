"""Prose as sentences and clauses, each with whom it is about and whether it asserts anything."""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from cortex_agents.checking.conditions import with_conditions
from cortex_agents.checking.joining import at, with_figures, with_times
from cortex_agents.checking.layout import Block, blocks_of
from cortex_agents.checking.mentions import NOTHING, Line, Mention, Names, find_mentions
from cortex_agents.checking.tenses import Tense, tense_of
from cortex_contracts.base import Language
from cortex_text.folding import fold

BREAKS = ("pause", "but", "joint", "cause", "stop")
"""Kinds that start a new clause. So does an `and`, unless it is within a list."""
MOVES = ("rise", "fall")
WORDS = ("unknown", "name")
_LISTED = ("subject", "field", "length", "time", "label")
_HAPPENING = (*MOVES, "above", "below", "cross", "touch", "golden")
_MATTERS = ("beyond", "news", "other", "and")
_BESIDE_A_NAME = ("figure", "aside", "aside_end", "of")
_OF_A_TIME = {
    "time",
    "length",
    "since",
    "from",
    "than",
    "at",
    "within",
    "of",
    "same_day",
    "to",
    "bar",
    "ordinal",
    "pause",
}
_LONGEST_SENTENCE, _LONGEST_CLAUSE = 120, 30
"""In mentions. What is longer is cut there, so that the work on a text grows with its length and no faster."""

Join = Callable[[list[Mention], str], list[Mention]]
"""Given the folded text too, a source of facts may put mentions together, as "50-day" and "average" make one name."""


@dataclass(eq=False)
class Clause:
    opener: Mention | None
    """The comma or the word that parts it from the clause before."""
    mentions: list[Mention] = field(default_factory=list)
    subjects: tuple[str, ...] = ()
    """Those that it is about: several in "A and B both rose"."""
    other_subjects: tuple[str, ...] = ()
    """Those that it may be about instead, where it names none."""
    elsewhere: str = ""
    """`other` if it is about some other thing, such as oil, and `beyond` if about the subject's other affairs."""
    is_doubted: bool = False
    """Unknown words stand where its subject would."""
    is_supposed: bool = False
    """It is conditional, a forecast or the writer's own affair."""
    is_conditional: bool = False
    """It is a condition or follows from one, or is a definition or a question."""
    may_be_supposed: bool = False
    """It is taken as stated, but may be part of a scenario."""

    def all(self, *kinds: str) -> list[Mention]:
        return [each for each in self.mentions if each.kind in kinds]

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.mentions)

    def before(self, mention: Mention) -> list[Mention]:
        """The nearest first."""
        return self.mentions[: self.mentions.index(mention)][::-1]

    def after(self, mention: Mention) -> list[Mention]:
        return self.mentions[self.mentions.index(mention) + 1 :]


@dataclass(eq=False)
class Sentence:
    start: int
    end: int
    block: Block
    clauses: list[Clause]
    labels: list[list[Mention]]
    """The words of the headings and labels that it stands under, the nearest first."""

    @property
    def mentions(self) -> list[Mention]:
        return [mention for clause in self.clauses for mention in clause.mentions]


def read_sentences(
    text: str, language: Language, today: dt.date, names: Names, join: Join | None = None
) -> list[Sentence]:
    sentences: list[Sentence] = []
    folded, labels = fold(text), dict[Block, list[Mention]]()
    for block in blocks_of(text):
        mentions = find_mentions(Line(text[block.start : block.end], language), today, names, block.start)
        mentions = with_conditions(mentions)
        mentions = with_figures(with_times(join(mentions, folded) if join else mentions, folded, today), folded)
        labels[block] = _label_of(mentions, block)
        above, start = [labels[title] for title in block.titles], block.start
        for place, own in enumerate(_sentences_in(mentions)):
            end = own[-1].end if own[-1].kind == "stop" else block.end
            lead = [labels[block]] if place and _has_a_lead(mentions) else []
            if not block.is_label:
                sentences.append(Sentence(start, end, block, _clauses_of(own), [*lead, *above]))
            start = end
    for sentence in sentences:
        _mark_suppositions(sentence, today, tense_of(_without_a_lead(sentence.mentions), folded, today))
    return sentences


def _has_a_lead(mentions: Sequence[Mention]) -> bool:
    return any(each.kind == "colon" for each in mentions[:8])


def _without_a_lead(mentions: list[Mention]) -> list[Mention]:
    return mentions[[each.kind for each in mentions].index("colon") :] if _has_a_lead(mentions) else mentions


def _label_of(mentions: list[Mention], block: Block) -> list[Mention]:
    """An item's label is what stands before its colon, if it has one."""
    if block.kind != "heading" and _has_a_lead(mentions):
        return mentions[: [each.kind for each in mentions].index("colon")]
    return mentions[-_LONGEST_CLAUSE:]


def _sentences_in(mentions: list[Mention]) -> Iterator[list[Mention]]:
    own: list[Mention] = []
    for mention in mentions:
        own.append(mention)
        if len(own) == _LONGEST_SENTENCE:
            own.append(Mention("stop", mention.end, mention.end))
        if own[-1].kind == "stop":
            yield own
            own = []
    if own:
        yield own


def _clauses_of(mentions: list[Mention]) -> list[Clause]:
    clauses = [Clause(None)]
    for place, mention in enumerate(mentions):
        own, following = clauses[-1].mentions, mentions[place + 1 : place + 12]
        if mention.kind == "stop":
            own += [Mention("question", mention.start, mention.end)] if mention.detail == "?" else []
        elif mention.kind not in (*BREAKS, "and"):
            is_new = len(own) == _LONGEST_CLAUSE or (
                (mention.is_("if", "") or mention.kind == "usually") and _has_a_figure(own)
            )
            is_new = is_new or (mention.kind in ("modal", "usually") and _is_a_whole_statement(clauses[-1]))
            clauses += [Clause(None)] if is_new else []
            clauses[-1].mentions.append(mention)
            if mention.kind == "colon" and _parts_a_fact_from_a_view(own[:-1], following):
                clauses.append(Clause(own.pop()))
        elif not own:
            clauses[-1].opener = mention
        elif _is_in_a_list(own, mention, following):
            own.append(mention)
        elif mention.kind != "pause" or not (_only_sets_the_time(own) or _only_adds_to(own, following)):
            clauses.append(Clause(mention))
    return [clause for clause in clauses if clause.mentions]


def _is_a_whole_statement(clause: Clause) -> bool:
    """What comes after "it is overbought" cannot make a supposition of it."""
    kinds = [each.kind for each in clause.mentions]
    is_stated = kinds[:1] in (["it"], ["subject"]) and kinds[1:2] in (["is"], ["already"])
    is_whole = kinds[-1:] != ["it"] and ("zone" in kinds or ("field" in kinds and bool({*kinds} & {*_HAPPENING})))
    return is_stated and is_whole and not (clause.has("if") or (clause.opener and clause.opener.kind == "joint"))


def _parts_a_fact_from_a_view(before: Sequence[Mention], following: Sequence[Mention]) -> bool:
    """A modal does not reach over the colon of "RSI is 75: a pause would be natural", unless it is in a label."""
    after = list(takewhile(lambda each: each.kind not in BREAKS, following))
    is_a_view, is_followed_by_one = (any(each.kind in ("modal", "me") for each in side) for side in (before, after))
    if is_a_view:
        return len(before) > 4 and any(each.kind in ("subject", "it", "field") for each in after[:2])
    return is_followed_by_one and any(each.figure for each in before)


def _has_a_figure(mentions: Sequence[Mention]) -> bool:
    return any(each.figure and each.figure.unit for each in mentions)


def _only_adds_to(before: Sequence[Mention], following: Sequence[Mention]) -> bool:
    """ "Its 50-day average, at $96", "its low, $91," and "it closed at $96, in May." are one clause each."""
    if [each.kind for each in before] == ["at", "figure"]:  # "At 84.8, the RSI is high"
        return True
    added = list(takewhile(lambda each: each.kind not in BREAKS, following))
    if at(added, 0).figure and at(added, 1).kind in ("", "colon"):
        return not any(each.figure for each in before)
    if _only_sets_the_time(added) and at(following, len(added)).kind in ("stop", ""):
        return not any(each.time for each in before)
    word, figure = at(following, 0), at(following, 1).figure
    return word.kind in ("at", "of", "within", "to") and figure is not None and at(following, 2).kind not in WORDS


def _only_sets_the_time(mentions: Sequence[Mention]) -> bool:
    """ "On Monday, it fell" is one clause."""
    kinds = {each.kind for each in mentions}
    return bool(kinds & {"time", "length"}) and kinds <= _OF_A_TIME


def _is_in_a_list(before: Sequence[Mention], joint: Mention, after: Sequence[Mention]) -> bool:
    """Whether an "and" or a comma joins two things of a kind, of which one thing is said."""
    last, following = at(before, len(before) - 1), at(after, 0)
    if joint.kind not in ("and", "pause"):
        return False
    if joint.kind == "and" and all(each.kind in _MATTERS for each in (*before, following)):  # "earnings or news"
        return True
    if last.figure and following.figure:
        is_alike = following.figure.unit in (last.figure.unit, "") or not last.figure.unit
        has_a_third = at(after, 1).kind in ("and", "pause") and at(after, 2).figure is not None
        return (
            (joint.kind == "and" or has_a_third)
            and is_alike
            and at(after, 1).kind not in (*WORDS, "is", *MOVES, "above", "below")
        )
    if _lists_extremes(before, after):
        return True
    named = [each for each in before if each.kind not in _BESIDE_A_NAME]
    ahead = [each for each in after if each.kind not in _BESIDE_A_NAME]
    kind = at(named, len(named) - 1).kind
    if kind not in _LISTED or kind != at(ahead, 0).kind or (kind != "field" and kind != following.kind):
        return False
    if joint.kind == "pause" and ((at(after, 1).figure and not last.figure) or last.is_("field", "close")):
        return False
    rest = next((each for each in ahead if each.kind not in (kind, "and", "pause")), NOTHING)
    verbs = ("above", "below", "cross", "beat", *(("is", *MOVES) if last.kind == kind else ()))
    if any(each.kind in verbs for each in before) or rest.detail == "after":
        is_a_verb = rest.kind in ("is", "already", "above", "below", "cross", "zone", "colon", "sign", "not", *MOVES)
        is_a_verb = is_a_verb or rest.kind in ("widen", "flat")
        return not is_a_verb or rest.detail == "after"  # "it is above its average and RSI is 60" has two clauses
    return last.kind == kind and (joint.kind == "and" or at(after, 1).kind in ("and", "pause"))


def _lists_extremes(before: Sequence[Mention], after: Sequence[Mention]) -> bool:
    """ "It is below its 20-day high and the 52-week high"."""
    added = {each.kind for each in takewhile(lambda each: each.kind not in (*BREAKS, "and"), after)}
    named = [each.kind for each in before if each.kind not in (*_BESIDE_A_NAME, "length")]
    is_compared = named[-1:] in (["high"], ["low"]) and bool({"above", "below"} & set(named[-3:]))
    return is_compared and named[-1] in added and added <= {named[-1], "it", "length", *_BESIDE_A_NAME}


def _mark_suppositions(sentence: Sentence, today: dt.date, tense: Tense) -> None:
    """A modal supposes its own clause. A condition or a definition goes on, up to a "but" or a day."""
    is_a_scenario = any(
        each.kind == "scenario" and not (tense and each.detail == "case")
        for label in sentence.labels[:1]
        for each in label
    )
    lead = sentence.mentions[: -len(_without_a_lead(sentence.mentions))]
    is_a_scenario = is_a_scenario or (not tense and any(each.is_("scenario", "case") for each in lead))
    is_a_case = any(each.detail == "case" for words in (sentence.mentions, *sentence.labels[:1]) for each in words)
    goes_on = _opens_with_a_condition(sentence.clauses)
    for place, clause in enumerate(sentence.clauses):
        is_reported = any(
            each.time and each.time.grain == "day" and each.time.first <= today for each in clause.mentions
        )
        is_another_case = clause.mentions[0].kind in ("above", "below") and not clause.has(
            "is"
        )  # "; under 30, oversold"
        if is_reported or (clause.opener and clause.opener.kind == "but" and not is_another_case):
            goes_on = False
        is_a_condition = _is_a_condition(clause, is_reported)
        is_whole = not clause.has("if") or clause.has(*_HAPPENING) or not all(each.detail for each in clause.all("if"))
        goes_on = goes_on or (is_a_condition and is_whole) or _is_a_definition(clause)
        is_ahead = any(each.time and each.time.first > today for each in _main_part(clause))
        is_asked = _is_asked(clause, sentence.clauses)
        clause.is_conditional = bool(goes_on or is_a_condition or is_a_scenario or is_asked)
        clause.is_supposed = clause.is_conditional or is_ahead or clause.has("me")
        clause.is_supposed |= any(
            each.kind == "modal" and not (tense and each.detail == "case") for each in _main_part(clause)
        )
        clause.may_be_supposed = is_a_case and tense == "present"
        before = sentence.clauses[place - 1]
        if place and clause.opener and clause.opener.kind == "and" and clause.mentions[0].figure:  # 可以掛82元、78元
            clause.is_supposed |= before.is_supposed
        last = next((each for each in reversed(before.mentions) if each.kind != "is"), NOTHING)
        if place and last.kind == "modal" and clause.opener and clause.opener.kind == "joint":
            clause.is_supposed = True  # "consider taking a third off", "the risk is that it falls"
        if place and _is_the_means(before, clause):
            clause.is_supposed = True
        if place and _is_being_named(before, clause):
            before.is_supposed = before.is_conditional = True
        is_listed = before.opener is not None and (
            before.opener.kind == "and" or (before.opener.kind == "joint" and place > 1)
        )
        if (
            place
            and clause.mentions[0].kind == "modal"
            and not (clause.opener and clause.opener.kind == "but")
            and not (is_listed or before.has("is", "already", "time", *MOVES))
        ):
            before.is_supposed = True  # it is the modal's subject
            if place > 1 and _is_apposed(sentence.clauses[place - 2], before, clause):
                sentence.clauses[place - 2].is_supposed = True


def _is_apposed(first: Clause, name: Clause, rest: Clause) -> bool:
    """The middle of "A slip under $96, the day's low, would hurt" only parts a subject from its verb."""
    is_between_commas = all(each.opener and each.opener.kind == "pause" for each in (name, rest))
    is_a_statement = first.has("subject", "is", "already", "time") or first.mentions[0].kind in ("it", "field")
    return is_between_commas and not is_a_statement


def _is_the_means(view: Clause, clause: Clause) -> bool:
    """The end of "it would gain credibility with a close above its average" has not happened."""
    opener = clause.opener
    is_attached = opener is not None and opener.is_("joint", "") and opener.start - view.mentions[-1].end <= 1
    return is_attached and view.has("modal") and not clause.has("is", "already", "time")


def _is_being_named(clause: Clause, following: Clause) -> bool:
    """The first clause of K值穿過D值，稱作黃金交叉."""
    is_general = not (clause.has("subject", "time", "already", "is", "just") or _has_a_figure(clause.mentions))
    return is_general and any(each.is_("usually", "called") for each in following.mentions)


def _is_asked(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """A question is its last clause, and one that leads up to it without a figure or is its other choice."""
    last = clauses[-1]
    if not last.has("question") or clause is last:
        return last.has("question")
    is_a_choice = last.opener is not None and last.opener.kind == "and"
    return not clauses[2:] and (is_a_choice or not (_has_a_figure(clause.mentions) or clause.has("streak")))


def _main_part(clause: Clause) -> list[Mention]:
    """Without what only describes its subject, as in 下週將開法說會的聯電."""
    mentions = clause.mentions
    for place in range(1, len(mentions) - 1):
        word = mentions[place - 1]
        if mentions[place].kind == "subject" and word.kind == "of" and word.end - word.start == 1:
            return mentions[place:]
    return mentions


def _is_a_condition(clause: Clause, is_reported: bool) -> bool:
    """An `if first`, such as "watch", is one only where it opens a clause that names no day."""
    if any(each.detail != "first" for each in clause.all("if")):
        return True
    if clause.mentions[-1].is_("previous", "") and clause.has(
        "cross", "above", "below", "golden", "flat"
    ):  # 在站回月線之前
        return not is_reported
    if clause.has("usually"):
        return not (is_reported and clause.has("subject"))
    known = [each for each in clause.mentions[:3] if each.kind not in ("modal", "me", "it", "talk", "then", "is")]
    return at(known, 0).is_("if", "first") and not is_reported


def _opens_with_a_condition(clauses: Sequence[Clause]) -> bool:
    """ "Below its average, the case would weaken", "Were it to fall, ..."."""
    is_verbless = bool(clauses[1:]) and clauses[0].mentions[0].kind in ("above", "below", "is")
    return is_verbless and clauses[1].has("modal") and not clauses[0].has("subject", "time")


def _is_a_definition(clause: Clause) -> bool:
    """ "RSI above 70 suggests a pullback" says nothing of where it is."""
    kinds = [each.kind for each in clause.mentions if each.kind not in WORDS]
    for place, kind in enumerate(kinds):
        is_a_threshold = kind in ("above", "below") and kinds[place + 1 : place + 2] == ["figure"]
        if is_a_threshold and not ({"is", "time", "already"} & set(kinds[:place]) or "subject" in kinds):
            return kinds[place + 2 : place + 3] in (["means"], ["is"]) and "already" not in kinds
        if (
            kind == "is"
            and clause.mentions[0].kind == "field"
            and at(clause.mentions, 1).figure
            and kinds[place + 1 :] == ["zone"]
        ):
            return place == 2 and bool(
                clause.mentions[1].figure and clause.mentions[1].figure.is_a_bound
            )  # RSI超過70為超買
        if kind == "means" and kinds[0] in ("cross", "above", "below", *MOVES) and place < 5:  # 跌破月線代表轉弱
            return bool({"cross", "above", "below"} & set(kinds[:place])) and not {"is", "time", "already"} & set(
                kinds[:place]
            )
    return False
