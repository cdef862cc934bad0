"""A clause with what it takes from those before it: its stock, its day, and the measure that is being spoken of."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS, Clause, Sentence
from cortex_investing.checking.assertions import When
from cortex_investing.checking.dating import last_day_of, latest, session_after, trailing, whens_of
from cortex_investing.checking.names import is_a_line
from cortex_investing.checking.references import EXTREMES, TIMES, Reference, references_in

_WITHIN_A_NEGATION = (
    *WORDS, "is", "since", "already", "at", "to", "touch", "new", "within", "of", "field", "span", "talk", "intraday",
    "length", "it", "traded", "means",
)  # fmt: skip
_LONGEST_SPAN = 400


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
    last_averages: Sequence[str] = ()
    """What "these averages" means: those of the last sentence that named several."""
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
        """Its sentence speaks of some time within the session, and has not gone on to the close since."""
        mentions, first = self.sentence.mentions, self.clause.mentions[0]
        hours = [each for each in mentions if each.kind == "hour" or (each.time and each.time.grain == "clock")]
        closes = [each for each in mentions if each.is_("field", "close") and each.end <= first.start]
        return bool(hours) and not (closes and closes[-1].start > hours[-1].start)

    @property
    def is_read_in_part(self) -> bool:
        return self.clause.has(*WORDS)

    @property
    def follows_its_subject(self) -> bool:
        """The clause before is of a measure and nothing else: "The 200-day average, at $96, has turned down"."""
        kinds = {each.kind for before in self.earlier[:1] for each in before.clause.mentions}
        is_continued = self.clause.opener is not None and self.clause.opener.kind == "and" and self.topic != "close"
        if kinds <= set(WORDS) and self.earlier[1:]:  # "is, oddly, rising"
            kinds, is_continued = {each.kind for each in self.earlier[1].clause.mentions} - {"subject"}, True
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
        before = self.next_to(mention, -1, _WITHIN_A_NEGATION)
        if mention.kind in ("above", "below", "zone") and before.kind in MOVES and before.detail != "noun":
            before = self.next_to(before, -1, ("is", "already"))  # "it has not fallen below"
        return before.kind == "not" or (mention.kind == "zone" and before.kind == "outside")


def scenes_of(sentences: Sequence[Sentence], today: dt.date, cast: Sequence[str]) -> Iterator[Scene]:
    before: list[Scene] = []
    averages: list[str] = []
    for sentence in sentences:
        own: list[Scene] = []
        last = before[0] if before and before[0].sentence.block is sentence.block else None
        named = [each.detail for each in sentence.mentions if each.kind == "field" and each.detail.startswith("ma_")]
        averages = list(dict.fromkeys(named)) if len(set(named)) > 1 else averages
        for clause in sentence.clauses:
            references = references_in(clause)
            inner = {mention for each in references for mention in each.mentions}
            head = [each for each in clause.mentions if each not in inner]
            scene = Scene(clause, sentence, next(iter(clause.subjects), ""), today, own, references, head, cast=cast)
            scene.last_averages = averages
            for previous in (own or before)[:1]:
                scene.last_span, scene.last_day = previous.last_span, previous.last_day
            _date(scene, before if last or sentence.block.kind == "text" else [])
            scene.last_span = _spans_named(scene) or scene.last_span
            scene.last_day = scene.whens[0] if scene.is_dated and scene.whens[0].is_a_day else scene.last_day
            _find_topic(scene, own[0] if own else last)
            own = [scene, *own]
        yield from reversed(own)
        before = own or before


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
    if own and scene.find("length") and last_day_of(day, scene.today) < scene.today:  # it may run up to today instead
        up_to_today = whens_of(own_times(scene.head), scene.clause.mentions, latest(scene.today), scene.today)
        own += [when._replace(weight="likely") for when in up_to_today[:1] if when not in own]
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
        present._replace(weight="possible") if dated and _only_dates(dated[0]) else present,
        *(dated[-1].whens if dated else []),
        *labelled,
        *(story[-1].whens if story else []),
    ]
    if _looks_back(scene) or any(each.kind == "earlier" or each.is_("previous", "") for each in scene.head):
        whens.append(next(when for when in whens if when.is_a_day)._replace(back=1))
    return list(dict.fromkeys(whens))


def _only_dates(scene: Scene) -> bool:
    """ "On Wednesday, the 26th," is there to date what follows."""
    is_bare = all(
        each.kind in (*TIMES, "within", "at", "of", "bar", "ordinal", "figure") for each in scene.clause.mentions
    )
    return (
        is_bare
        and not any(each.figure and each.figure.unit for each in scene.clause.mentions)
        and scene.whens[0].is_a_day
    )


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
