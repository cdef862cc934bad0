"""A clause with what it takes from those before it: its stock, its day, and the measure that is being spoken of."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import NOTHING, Mention
from cortex_agents.checking.prose import MOVES, WORDS, Clause, Sentence
from cortex_investing.checking.assertions import When
from cortex_investing.checking.dating import last_day_of, latest, session_after, trailing, whens_of
from cortex_investing.checking.names import is_a_line

EXTREMES = ("high", "low", "record")
TIMES = ("time", "length", "previous")
_OPENING_A_REFERENCE = ("from", "than", "above", "below", "cross", "near")
_WITHIN_A_NEGATION = (
    *WORDS, "is", "since", "already", "at", "to", "touch", "new", "within", "of", "field", "span", "talk", "intraday",
    "length", "it", "traded", "means",
)  # fmt: skip
_LONGEST_SPAN = 400
_BASES = (*EXTREMES, *TIMES, "field", "family")
_ENDING_A_REFERENCE = (*MOVES, "higher", "lower", "to", "by", "since", "streak", "most", "zone", *_OPENING_A_REFERENCE)


@dataclass(eq=False)
class Reference:
    """What something is compared with: "from its April low of $94"."""

    word: Mention
    mentions: list[Mention]

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.mentions)


@dataclass(eq=False)
class Scene:
    clause: Clause
    sentence: Sentence
    symbol: str
    today: dt.date
    earlier: list["Scene"]
    """Those of the same sentence, the nearest first."""
    references: list[Reference]
    head: list[Mention]
    """Its mentions that are in no reference."""
    whens: list[When] = field(default_factory=list)
    is_dated: bool = False
    """It names its own time."""
    topic: str | None = None
    """The measure that it speaks of, or goes on about."""
    last_line: str | None = None
    """What "this line" means."""
    last_span: list[When] = field(default_factory=list)
    """What "over that time" means."""
    last_day: When | None = None
    """The last that was named."""
    cast: Sequence[str] = ()
    """The stocks that the whole text is about."""
    used: set[Mention] = field(default_factory=set)

    @property
    def days(self) -> list[When]:
        """A period ends on a day too."""
        return [when for when in self.whens if when.is_a_day] or [latest(last_day_of(self.whens[0], self.today))]

    @property
    def is_vague(self) -> bool:
        """It names a time that fixes no day."""
        is_unclear = any(
            each.time and each.time.grain == "unclear" and each.time.first == each.time.last for each in self.head
        )
        return not self.is_dated and (
            is_unclear or any(each.kind in ("vague", "same_span", "next_day") for each in self.head)
        )

    @property
    def is_sure(self) -> bool:
        return not (self.clause.is_doubted or self.clause.elsewhere)

    @property
    def names_a_time(self) -> bool:
        """Other than "now"."""
        times = self.clause.all(*TIMES, "next_day", "same_span")
        return self.is_dated and not (times and all(each.time and each.time.is_now for each in times))

    @property
    def is_at_an_hour(self) -> bool:
        """Its sentence speaks of some time within the session."""
        return any(each.kind == "hour" or (each.time and each.time.grain == "clock") for each in self.sentence.mentions)

    @property
    def is_read_in_part(self) -> bool:
        return self.clause.has(*WORDS)

    @property
    def follows_its_subject(self) -> bool:
        """The clause before is of a measure and nothing else: "The 200-day average, at $96, has turned down"."""
        kinds = {each.kind for before in self.earlier[:1] for each in before.clause.mentions}
        is_continued = self.clause.opener is not None and self.clause.opener.kind == "and" and self.topic != "close"
        others = kinds - {"field", "line", "at", "within", "of", "figure", *(("is", "flat") if is_continued else ())}
        return bool(kinds & {"field", "line"}) and not others

    def find(self, *kinds: str) -> Mention | None:
        return next((each for each in self.head if each.kind in kinds and each not in self.used), None)

    def reference_with(self, mention: Mention) -> Reference | None:
        return next((each for each in self.references if mention in each.mentions), None)

    def next_to(self, mention: Mention, step: int, past: Sequence[str] = WORDS) -> Mention:
        mentions = self.clause.mentions
        same = mention if mention in mentions else next((m for m in mentions if m.start == mention.start), None)
        place = mentions.index(same) + step if same else -1
        while at(mentions, place).kind in past:
            place += step
        return at(mentions, place)

    def is_negated(self, mention: Mention) -> bool:
        return self.next_to(mention, -1, _WITHIN_A_NEGATION).kind == "not" or (
            mention.kind == "zone" and self.next_to(mention, -1, _WITHIN_A_NEGATION).kind == "outside"
        )


def scenes_of(sentences: Sequence[Sentence], today: dt.date, cast: Sequence[str]) -> Iterator[Scene]:
    before: list[Scene] = []
    for sentence in sentences:
        own: list[Scene] = []
        last = before[0] if before and before[0].sentence.block is sentence.block else None
        for clause in sentence.clauses:
            references = _references_in(clause)
            inner = {mention for each in references for mention in each.mentions}
            head = [each for each in clause.mentions if each not in inner]
            scene = Scene(clause, sentence, next(iter(clause.subjects), ""), today, own, references, head, cast=cast)
            for previous in (own or before)[:1]:
                scene.last_span, scene.last_day = previous.last_span, previous.last_day
            _date(scene, before if last or sentence.block.kind == "text" else [])
            scene.last_span = _spans_named(scene) or scene.last_span
            scene.last_day = scene.whens[0] if scene.is_dated and scene.whens[0].is_a_day else scene.last_day
            _find_topic(scene, own[0] if own else last)
            own = [scene, *own]
        yield from reversed(own)
        before = own or before


def _references_in(clause: Clause) -> list[Reference]:
    found: list[Reference] = []
    mentions, is_open = clause.mentions, False
    for place, mention in enumerate(mentions):
        following = at(mentions, place + 1)
        is_of_a_move = following.kind == "of" and at(mentions, place + 2).kind in MOVES  # 10元的漲幅
        is_a_size = mention.figure is not None and (mention.figure.unit in ("percent", "times") or is_of_a_move)
        is_a_verb = (
            mention.kind == "is"
            and bool(found and found[-1].mentions)
            and not (following.figure or following.kind == "of")
        )
        if mention.kind in _ENDING_A_REFERENCE or is_a_size or is_a_verb or mention.kind == "colon":
            is_open = False
        if (
            mention.is_("since", "after") and found and all(each.time for each in found[-1].mentions)
        ):  # 登上4月以來的高點
            found.pop()
        if base := _base_of_a_multiple(mentions, place):
            found = [each for each in found if not set(each.mentions) & set(base)] + [Reference(mention, base)]
        elif mention.kind == "distance":
            found.append(Reference(mention, [each for each in mentions if _is_a_level(each)]))
        elif mention.kind in _OPENING_A_REFERENCE or (
            mention.is_("since", "") and _is_an_extreme(mentions[place + 1 :])
        ):
            is_last = mention.detail.endswith("after") or (
                mention.kind == "than" and _closes_a_comparison(mentions, place)
            )
            found.append(Reference(mention, _standing_before(mentions[:place], mention) if is_last else []))
            is_placed = (
                following.kind in ("at", "within")
                and at(mentions, place + 2).figure
                and mention.kind in ("above", "below")
            )
            is_open = not (
                is_last
                or is_placed
                or _only_bounds(following)
                or (mention.detail == "amount" and following.kind in (*WORDS, "length"))
            )
        elif is_open:
            found[-1].mentions.append(mention)
    for reference in found:
        if reference.word.kind in ("above", "below", "cross", "near") and not _has_a_time_of_its_own(reference):
            reference.mentions = [each for each in reference.mentions if each.kind not in ("time", "length")]
    return found


def _is_a_level(mention: Mention) -> bool:
    return mention.kind in (*EXTREMES, "length") or (mention.kind == "field" and is_a_line(mention.detail))


def _is_an_extreme(following: Sequence[Mention]) -> bool:
    """ "Since its April low"."""
    return (
        next((each for each in following if each.kind not in ("it", "time", "length", "field")), NOTHING).kind
        in EXTREMES
    )


def _closes_a_comparison(mentions: Sequence[Mention], place: int) -> bool:
    """As 相比 does, after what is compared with."""
    is_bare = not any(each.kind in (*_BASES, "subject", "figure") for each in mentions[place + 1 : place + 3])
    return is_bare and any(each.kind in _BASES for each in mentions[:place])


def _base_of_a_multiple(mentions: Sequence[Mention], place: int) -> list[Mention]:
    """What a figure is a multiple or a share of: "twice its average", 均量的六成."""
    figure, before, after = mentions[place].figure, at(mentions, place - 1), at(mentions, place + 1)
    if figure is None or figure.unit not in ("times", "percent"):
        return []
    if before.kind == "of" and before.end - before.start == 1 and after.kind not in MOVES:
        return list(takewhile(lambda each: each.kind in (*_BASES, "of"), reversed(mentions[: place - 1])))[::-1]
    if (
        figure.unit == "percent"
        and not (figure.is_word and not any(each.kind in MOVES for each in mentions))
        and after.kind != "of"
    ):
        return []
    base = list(
        takewhile(lambda each: each.kind not in _ENDING_A_REFERENCE or each.kind == "than", mentions[place + 1 :])
    )
    is_a_base = any(each.kind in _BASES and each.kind != "time" for each in base) or (
        figure.unit == "times" or figure.is_word
    )
    return (
        [each for each in base if each.kind != "than"]
        if is_a_base and any(each.kind in _BASES for each in base)
        else []
    )


def _only_bounds(following: Mention) -> bool:
    return following.figure is not None and following.figure.is_a_bound


def _has_a_time_of_its_own(reference: Reference) -> bool:
    """The time in "below Thursday's close" is the close's. That in "below its average on Thursday" is the clause's."""
    named = next((each for each in reference.mentions if each.kind in ("field", "family", "line", "figure")), None)
    if (
        named is None
        and [each.kind for each in reference.mentions[:2]] == ["it", "time"]
        and not reference.mentions[2:]
    ):
        return False  # "above it on Monday"
    return reference.has(*EXTREMES) or named is None or named.detail in ("close", "open", "volume", "average")


def _standing_before(mentions: Sequence[Mention], word: Mention) -> list[Mention]:
    """What 之上 or 相比 follows: back to the 在 before it, or else the one thing or list that it follows."""
    if word.kind == "than":
        return list(mentions)
    if mentions and mentions[-1].kind == "zero":
        return [mentions[-1]]
    opening = [
        place
        for place, each in enumerate(mentions)
        if each.kind in ("at", "is", "already", "above", "below", "to", *MOVES)
    ]
    if opening and opening[-1] == len(mentions) - 1 and mentions[-1].kind in ("at", "is"):  # 年線在下方
        return []
    start = opening[-1] + 1 if opening and opening[-1] < len(mentions) - 1 else 0
    while at(mentions, start).kind in ("subject", "it", "time", *WORDS) and start < len(mentions) - 1:
        start += 1
    start += at(mentions, start).is_("field", "close") and start < len(mentions) - 1
    return [each for each in mentions[start:] if each.kind not in ("is", "already")]


def own_times(mentions: Sequence[Mention]) -> list[Mention]:
    """Without those that measure something else, as in "a five-day streak" and "its 52-week high"."""
    kinds = {each.kind for each in mentions}
    is_of_a_record = bool(kinds & {*EXTREMES, "most", "least"})
    found = []
    for place, mention in enumerate(mentions):
        before, after = at(mentions, place - 1), at(mentions, place + 1)
        is_a_start = before.is_("since", "") or after.is_("since", "after")
        is_a_day = mention.is_("previous", "day") or (mention.time is not None and mention.time.grain == "day")
        if mention.kind not in TIMES or mention.is_("previous", "") or (mention.kind == "length" and "streak" in kinds):
            continue
        is_opening = place == 1 and before.kind == "within"
        if (
            not is_of_a_record
            or is_opening
            or (is_a_day and not is_a_start)
            or _is_before_a_move(mentions[place + 1 :])
        ):
            found.append(mention)
    return [each for each in found if not (each.time and each.time.is_now)] or found


def _is_before_a_move(following: Sequence[Mention]) -> bool:
    kinds = [each.kind for each in following if each.kind not in (*WORDS, "since", "it", "already", "of")]
    return "figure" in kinds[:2] and any(kind in MOVES for kind in kinds[:2])


def _date(scene: Scene, sentence_before: list[Scene]) -> None:
    carried = _carried_whens(scene, sentence_before)
    day = next(when for when in carried if when.is_a_day)
    own = whens_of(own_times(scene.head), scene.clause.mentions, day, scene.today)
    if not own and scene.sentence.block.kind == "cell":
        labels = [each for label in scene.sentence.labels[:2] for each in label]
        own = whens_of(own_times(labels), labels, day._replace(back=0), scene.today)
    if not own and scene.find("same_span"):
        own = scene.last_span
    if not own and scene.find("next_day") and scene.last_day:
        own = [session_after(scene.last_day, scene.today)]
    if scene.find("same_day"):
        carried = [when for when in carried if when.is_a_day]
        carried = carried[:1] if any(each.is_dated for each in scene.earlier) else carried
    named_before = [
        when._replace(weight="possible") for each in scene.earlier[:3] if each.is_dated for when in each.whens[:1]
    ]
    scene.whens = [*own, *(when for when in named_before if when.is_a_day == own[0].is_a_day)] if own else carried
    scene.is_dated = bool(own)
    if scene.is_vague:
        scene.whens = [when._replace(weight="possible") for when in scene.whens]


def _carried_whens(scene: Scene, sentence_before: list[Scene]) -> list[When]:
    """The likeliest first. "After Monday's fall" dates nothing but itself."""
    present = latest(scene.today)
    dated = [each for each in scene.earlier if each.is_dated and not _looks_back(each)]
    labels = (own_times(label) for label in scene.sentence.labels)
    labelled = next((whens for times in labels if (whens := whens_of(times, times, present, scene.today))), [])
    story = [each for each in sentence_before if each.is_dated and not _looks_back(each)]
    is_labelled_closely = scene.sentence.block.kind != "text" and all(when.is_a_day for when in labelled)
    whens = [
        *(
            [present]
            if scene.clause.has("already") and scene.clause.opener and scene.clause.opener.kind == "but"
            else []
        ),
        *(when for each in dated[:1] for when in each.whens if when.weight != "possible" or when.convention),
        *(labelled if is_labelled_closely else []),
        present,
        *(dated[-1].whens if dated else []),
        *labelled,
        *(story[-1].whens if story else []),
    ]
    if _looks_back(scene) or any(each.kind == "earlier" or each.is_("previous", "") for each in scene.head):
        whens.append(next(when for when in whens if when.is_a_day)._replace(back=1))
    return list(dict.fromkeys(whens))


def _spans_named(scene: Scene) -> list[When]:
    """A run may have ended the day before."""
    mentions = scene.clause.mentions
    if not scene.whens[0].is_a_day and scene.is_dated:
        return [when for when in scene.whens if when.weight == "plain"]
    counted = next((each for each in mentions if each.kind in ("length", "ordinal", "streak") and each.count), None)
    counts = (
        int(each.figure.size) for each in mentions if each.figure and not each.figure.unit and each.figure.step == 1
    )
    count = counted.count if counted else next(counts, 0) * scene.clause.has("streak")
    is_a_length = counted is not None and counted.kind == "length"
    if not (is_a_length or scene.clause.has("streak")) or not 0 < count < _LONGEST_SPAN:
        return []
    unit = counted.detail if counted and is_a_length else "session"
    if count == 1 and unit in ("day", "session"):
        return []
    end = last_day_of(scene.days[0], scene.today)
    has_ended = scene.clause.has("ended", "earlier")
    return [next(trailing(count, unit, end - dt.timedelta(1) if has_ended else end))]


def _looks_back(scene: Scene) -> bool:
    opener = scene.clause.opener
    return opener is not None and (opener.kind == "cause" or (opener.is_("joint", "when") and bool(scene.earlier)))


def _find_topic(scene: Scene, before: Scene | None) -> None:
    """A clause that names no measure goes on about the last one, until the stock itself is spoken of again."""
    labelled = next((each for label in scene.sentence.labels[:2] for each in label if each.kind == "field"), None)
    lines = [each for each in scene.clause.mentions if each.kind == "field" and is_a_line(each.detail)]
    labelled = labelled if labelled and labelled.detail != "open" else None
    kinds = [each.kind for each in scene.head]
    body = scene.head[kinds.index("colon") :] if "colon" in kinds else []
    said = body if any(each.kind == "field" for each in body) else scene.head
    named = [each.detail.split()[0] for each in said if each.kind in ("field", "span")]
    own = [each for each in named if each not in ("close", "open", "low")] or ["close"] * ("close" in named)
    scene.last_line = (before and before.last_line) or (labelled.detail if labelled else None)
    if named:
        scene.topic = next(iter(own), None)
    elif any(each.figure and each.figure.unit in ("shares", "lots") for each in scene.head):
        scene.topic = "volume"
    elif any(each.kind == "subject" or each.is_("it", "stock") for each in scene.head):
        scene.topic = None
    elif (
        scene.find("line")
        and scene.last_line
        and not (scene.earlier and (scene.earlier[0].topic or "").startswith("macd"))
    ):
        scene.topic = scene.last_line
    elif scene.earlier or (
        before and scene.find("it") and not (before.topic and is_a_line(before.topic) and scene.references)
    ):
        scene.topic = before.topic if before else None
    else:
        scene.topic = labelled.detail if labelled else None
    if lines and not any(each.kind == "line" for each in scene.clause.mentions):
        scene.last_line = lines[-1].detail
