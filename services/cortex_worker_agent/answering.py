"""Answering one task: gather the facts, have the answer written, check it, record it."""

import asyncio
import datetime as dt
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate

from prometheus_client import Counter
from pydantic_core import to_json

from cortex_agents import vrr
from cortex_agents.agents import Agent
from cortex_agents.calling import Caller
from cortex_agents.domain import (
    EXPLAIN,
    FOR_TOOLS,
    MANDATORY,
    RULES,
    Case,
    Domain,
    Reply,
    Tables,
    with_mandatory_criteria,
)
from cortex_agents.evidence import EvidenceCase
from cortex_agents.knowledge import Library, Passage
from cortex_agents.prompts import compose
from cortex_agents.roster import Roster
from cortex_agents.tools.describing import findings_of, outcome_of
from cortex_agents.tools.loop import Gathering
from cortex_contracts.actions import ActionReceipt
from cortex_contracts.answers import NO_USAGE, Answer, Citation, Fact, Source, Strategy, ToolUse, Usage, Verification
from cortex_contracts.errors import Refusal, SetupError
from cortex_contracts.events import Progress, Stage, StrategyReady
from cortex_contracts.orders import OrderReceipt
from cortex_contracts.selects import Request, Result
from cortex_platform.long_texts import aside_if_long
from cortex_platform.service import Runtime
from cortex_worker_agent.executions import record_and_respond
from cortex_worker_agent.fallback_notices import notice_of
from cortex_worker_agent.model_calls import ModelCalls
from cortex_worker_agent.notes import notes_as_of, on_the_subject
from cortex_worker_agent.remarks import with_remarks

NOTES_CONSIDERED, NOTES_QUOTED = 8, 2
MOST_TABLE_BYTES = 250_000
"""Of an answer's table, which shares one message of the bus with the text and its facts."""
ANSWERS = Counter("cortex_answers", "Answers written.", ["author", "passed"])
FAILED_CHECKS = Counter("cortex_failed_checks", "Findings against models' drafts.", ["criterion"])


@dataclass(frozen=True)
class _Passages:
    """The articles and the user's notes that bear on the question."""

    articles: Sequence[Passage]
    notes: Sequence[Passage]
    quoted: str

    def citations(self) -> list[Citation]:
        return [
            Citation(id=passage.id, source=source, title=passage.title)
            for source, passages in (("knowledge", self.articles), ("note", self.notes))
            for passage in passages
        ]


@dataclass(frozen=True)
class _Gathered:
    case: Case | Reply
    usage: Usage = NO_USAGE
    tools: Sequence[ToolUse] = ()
    action: ActionReceipt | None = None


@dataclass(frozen=True)
class _Result:
    """What a reply or a case comes to."""

    written: vrr.Written
    strategy: Strategy
    paragraphs: Sequence[str]
    as_of: dt.date | None
    facts: Sequence[Fact]
    problem: str | None = None
    order: OrderReceipt | None = None
    sources: Sequence[Source] = ()
    details: Mapping[str, str] = field(default_factory=dict)
    prompt_versions: Mapping[str, str] = field(default_factory=dict)
    table: Result | None = None
    suggestions: Sequence[str] = ()
    action: ActionReceipt | None = None
    request: Request | None = None


@dataclass(frozen=True)
class Worker:
    runtime: Runtime
    roster: Roster
    libraries: Mapping[str, Library]
    """By domain, as are the tables."""
    tables: Mapping[str, Tables]
    caller: Caller

    async def answer(self, task: StrategyReady) -> None:
        started = time.perf_counter()
        domain, agent = self.roster.domains.get(task.domain), self.roster.agents.get(task.agent)
        if not (domain and agent):
            raise Refusal("conflict", f"The worker has no agent {task.agent}. Give it the router's agents and domains.")
        strategy = task.strategy if task.uses_tools else with_mandatory_criteria(task.strategy, domain)
        passages = await self._look_up(task, domain)
        gathered = await self._gather(task, domain, agent, passages)
        await self._report(task, "data", 0)
        result = None
        if agent.in_steps and await self._is_worth_steps(task, domain, gathered.case):
            gathered, result = await self._in_steps(task, agent.in_steps, gathered.case, strategy, passages)
        result = result or await self._as_usual(task, domain, agent, gathered.case, strategy, passages)
        answer = with_remarks(_answer(task, passages, gathered, result), task.reading, self.roster.domains)
        seconds = time.perf_counter() - started
        await record_and_respond(self.runtime.outbox, task, answer, result.prompt_versions, seconds)
        _count(result.written)

    async def _look_up(self, task: StrategyReady, domain: Domain) -> _Passages:
        library, reading, articles = self.libraries[task.domain], task.reading, []
        if reading.intent == EXPLAIN and not task.uses_tools:
            articles = await asyncio.to_thread(library.explain, task.text, reading.language)
        notes = await notes_as_of(self.runtime.database, task.owner, reading.as_of) if domain.uses_notes else []
        if notes:
            names = domain.names_in(reading)
            notes = await asyncio.to_thread(library.recall, task.text, names, task.owner, notes, NOTES_CONSIDERED)
            notes = (await on_the_subject(notes, task, domain, self.runtime.bus.ask))[:NOTES_QUOTED]
        return _Passages(articles, notes, domain.quote(articles, notes, reading.language))

    async def _gather(self, task: StrategyReady, domain: Domain, agent: Agent, passages: _Passages) -> _Gathered:
        ask = self.runtime.bus.ask
        if task.uses_tools:
            calls, gathering = self._calls(task), Gathering(task, domain, agent, self.roster.toolbox, ask)
            await gathering.run(partial(calls.choose, agent.persona.text) if calls.entries else None)
            return _Gathered(outcome_of(gathering), gathering.usage, gathering.uses, gathering.proposal)
        if task.reading.intent == EXPLAIN and passages.quoted:  # the quotations are the whole answer
            return _Gathered(Reply(""))
        return _Gathered(await aside_if_long(task.text, domain.work_on(task, ask, self.tables.get(task.domain))))

    async def _as_usual(
        self,
        task: StrategyReady,
        domain: Domain,
        agent: Agent,
        case: Case | Reply,
        strategy: Strategy,
        passages: _Passages,
    ) -> _Result:
        if isinstance(case, Reply):
            return _from_reply(case, strategy, passages)
        mandatory = MANDATORY if task.uses_tools else domain.mandatory_criteria
        written, prompt_versions = await self._write(task, agent, case, strategy, mandatory, passages.notes)
        return _from_case(case, written, strategy, passages, prompt_versions)

    async def _is_worth_steps(self, task: StrategyReady, domain: Domain, usual: Case | Reply) -> bool:
        """What the domain declines or asks back about stays so, and costs no call."""
        if not self._calls(task).entries or (isinstance(usual, Reply) and usual.problem):
            return False
        return await asyncio.to_thread(domain.needs_steps, task.text, task.reading)

    async def _in_steps(
        self, task: StrategyReady, agent: Agent, usual: Case | Reply, strategy: Strategy, passages: _Passages
    ) -> tuple[_Gathered, _Result | None]:
        """A model gathers with tools and writes from them. There is no result if it cannot call any, or needs none."""
        gathering = Gathering(task, self.roster.domains[task.domain], agent, self.roster.toolbox, self.runtime.bus.ask)
        await gathering.run(partial(self._calls(task).choose, agent.persona.text))
        gathered = _Gathered(usual, gathering.usage, gathering.uses)
        if not (gathering.uses or gathering.failure):
            return gathered, None
        if case := findings_of(gathering):
            tried, prompt_versions = await self._write(task, agent, case, FOR_TOOLS, MANDATORY, passages.notes)
            if tried.author != RULES:
                return gathered, _from_case(case, tried, FOR_TOOLS, passages, prompt_versions)
        else:
            why = gathering.failure or "the tools that the model called gave no figures"
            tried = vrr.Written("", RULES, Verification(passed=False, degraded=why))
        return gathered, await self._in_place_of(tried, task, usual, strategy, passages)

    async def _in_place_of(
        self, tried: vrr.Written, task: StrategyReady, usual: Case | Reply, strategy: Strategy, passages: _Passages
    ) -> _Result:
        """The rule-based answer, with the record of a model's attempt. Nothing that the model chose is in it."""
        why, rounds = tried.verification.degraded, tried.verification.rounds
        if isinstance(usual, Reply):
            verification = Verification(passed=True, claims=usual.claims, rounds=rounds, degraded=why)
            written = vrr.Written(usual.text, RULES, verification, tried.usage)
            return replace(_from_reply(usual, strategy, passages), written=written)
        report = partial(self._report, task)
        written = await vrr.write_by_rules(usual, strategy, report, [why] if why else [], rounds, tried.usage)
        return _from_case(usual, written, strategy, passages, {})

    def _calls(self, task: StrategyReady) -> ModelCalls:
        return ModelCalls(self.runtime.database, self.caller, task)

    async def _write(
        self,
        task: StrategyReady,
        agent: Agent,
        case: Case,
        strategy: Strategy,
        mandatory: Sequence[str],
        notes: Sequence[Passage],
    ) -> tuple[vrr.Written, Mapping[str, str]]:
        report, calls = partial(self._report, task), self._calls(task)
        if not calls.entries:
            why = self.caller.catalog.why_none(task.choice)
            return await vrr.write_by_rules(case, strategy, report, [why] if why else []), {}

        about_user = {"risk_tolerance": task.preferences.risk, "notes": [note.text for note in notes]}
        home = self.runtime.settings.home
        try:
            prompts = compose(
                agent.persona,
                home / "prompts" / f"{task.owner}.md",
                question=task.text,
                language=task.reading.language,
                brief=case.brief(),
                strategy=strategy,
                context={name: value for name, value in about_user.items() if value},
            )
        except SetupError as fault:  # no model writes without the owner's standing instructions
            reason = str(fault).removeprefix(f"{home}/").removesuffix(".")
            return await vrr.write_by_rules(case, strategy, report, [reason]), {}
        complete, notice = partial(calls.complete, prompts.instructions), partial(notice_of, calls.database, task)
        writer = vrr.Writer(list(calls.entries), prompts, complete, notice)
        return await vrr.write_by_model(case, strategy, mandatory, writer, report), prompts.versions

    async def _report(self, task: StrategyReady, stage: Stage, number: int) -> None:
        await self.runtime.bus.report(Progress(request_id=task.request_id, stage=stage, round=number))


def _from_case(
    case: Case, written: vrr.Written, strategy: Strategy, passages: _Passages, prompt_versions: Mapping[str, str]
) -> _Result:
    return _Result(
        written=written,
        strategy=strategy,
        paragraphs=(written.text, passages.quoted, case.closing(written.author, written.verification)),
        as_of=case.as_of,
        facts=case.facts(written.verification.claims),
        sources=case.sources if isinstance(case, EvidenceCase) else (),
        details=case.details,
        prompt_versions=prompt_versions,
    )


def _from_reply(reply: Reply, strategy: Strategy, passages: _Passages) -> _Result:
    return _Result(
        written=vrr.Written(reply.text, RULES, Verification(passed=True, claims=reply.claims)),
        strategy=strategy,
        paragraphs=(reply.text, passages.quoted),
        as_of=reply.as_of,
        facts=reply.facts,
        problem=reply.problem,
        order=reply.order,
        details=reply.details,
        table=_first_rows(reply.result) if reply.result else None,
        suggestions=reply.suggestions,
        action=reply.action,
        request=reply.request,
    )


def _first_rows(table: Result) -> Result:
    """As many as an answer can carry. `total` still counts them all."""
    sizes = accumulate(len(to_json(row)) for row in table.rows)
    rows = table.rows[: sum(size <= MOST_TABLE_BYTES for size in sizes)]
    return table.model_copy(update={"rows": rows, "total": max(table.total, len(table.rows))})


def _answer(task: StrategyReady, passages: _Passages, gathered: _Gathered, result: _Result) -> Answer:
    reading, written = task.reading, result.written
    return Answer(
        request_id=task.request_id,
        status="answered",
        text="\n\n".join(filter(None, result.paragraphs)),
        language=reading.language,
        intent=reading.intent,
        symbols=reading.symbols,
        topics=reading.topics,
        details={**reading.details, **result.details},
        as_of=result.as_of,
        author=written.author,
        problem=result.problem,
        request=result.request or reading.request,
        translation=reading.translation,
        wording=reading.wording,
        result=result.table,
        unread=reading.unread,
        suggestions=result.suggestions,
        facts=result.facts,
        citations=passages.citations(),
        strategy=result.strategy,
        verification=written.verification,
        order=result.order,
        usage=task.usage + gathered.usage + written.usage,
        domain=task.domain,
        agent=task.agent,
        tools=gathered.tools,
        sources=result.sources,
        action=result.action or gathered.action,
    )


def _count(written: vrr.Written) -> None:
    ANSWERS.labels(written.author, str(written.verification.passed).lower()).inc()
    for attempt in written.verification.rounds:
        for finding in attempt.findings:
            FAILED_CHECKS.labels(finding.criterion.partition(":")[0]).inc()
