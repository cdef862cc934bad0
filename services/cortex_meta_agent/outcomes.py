"""Recording how each request went and which checks failed, and counting them for the operator."""

import datetime as dt
import json
from collections.abc import Mapping

from prometheus_client import Counter
from sqlalchemy import text

from cortex_agents.domain import Domain
from cortex_contracts.events import HistoryErased, ResponseReady
from cortex_contracts.learning import FailureMode, Stats
from cortex_contracts.queries import GetStats
from cortex_platform.database import Database
from cortex_platform.service import Runtime

FAILURE_MODES = Counter("cortex_failure_modes", "Findings against models' drafts, by kind of mistake.", ["mode"])

_DOMAIN = text("SELECT domain FROM strategies WHERE request_id = :request_id")
_RECORD = text("""
    WITH outcome AS (
        INSERT INTO outcomes
            (request_id, owner, intent, model, answered, passed, first_draft_passed, degraded, seconds, at,
             declined, problem, read_by)
        VALUES (:request_id, :owner, :intent, :model, :answered, :passed, :first_draft_passed, :degraded,
                (SELECT extract(epoch FROM CAST(:at AS timestamptz) - asked_at)
                 FROM strategies WHERE request_id = :request_id), :at,
                :declined, :problem, :read_by)
        ON CONFLICT DO NOTHING RETURNING request_id)
    INSERT INTO failed_checks SELECT request_id, checks.* FROM outcome,
        json_to_recordset(CAST(:checks AS json))
        AS checks (domain text, model text, round smallint, criterion text, mode text)""")
_RATES = text("""
    SELECT count(*) AS requests, avg(CAST(answered AS int)) AS success_rate, avg(CAST(passed AS int)) AS pass_rate,
           avg(CAST(first_draft_passed AS int)) AS first_draft_pass_rate, avg(seconds) AS mean_seconds,
           avg(CAST(declined AS int)) AS decline_rate, count(*) FILTER (WHERE read_by = 'model') AS read_by_model,
           count(*) FILTER (WHERE read_by = 'wording') AS read_as_remembered
    FROM outcomes WHERE at > :since""")
_DECLINES = text("SELECT problem, count(*) FROM outcomes WHERE at > :since AND declined GROUP BY 1 ORDER BY 2 DESC, 1")
_MODES = text("""
    SELECT intent, failed_checks.model, mode, count(DISTINCT request_id) AS requests
    FROM outcomes JOIN failed_checks USING (request_id) WHERE at > :since
    GROUP BY domain, 1, 2, 3 ORDER BY 4 DESC, 1, 2, 3 LIMIT 50""")
# A reason may hold a semicolon of its own. The next one starts with a model's id.
_DEGRADED = text(r"""
    SELECT reason, count(*) FROM outcomes, regexp_split_to_table(degraded, '; (?=\S+[:]\S+: )') AS reason
    WHERE at > :since GROUP BY 1 ORDER BY 2 DESC LIMIT 20""")
_FORGET = text("""
    WITH gone AS (
        DELETE FROM strategies WHERE owner = :owner AND created_at < :before AND domain = coalesce(:domain, domain)
        RETURNING request_id)
    DELETE FROM outcomes WHERE owner = :owner AND at < :before
    AND (CAST(:domain AS text) IS NULL OR request_id IN (SELECT request_id FROM gone))""")


async def record_outcome(database: Database, domains: Mapping[str, Domain], response: ResponseReady) -> None:
    answer, checks = response.answer, list[dict[str, object]]()
    verification = answer.verification
    rounds = verification.rounds if verification else ()
    if any(attempt.findings for attempt in rounds):
        name = (await database.run(_DOMAIN, request_id=response.request_id)).scalar() or ""
        checks = [
            {
                "domain": name,
                "model": attempt.model,
                "round": attempt.number,
                "criterion": finding.criterion,
                "mode": domains[name].failure_mode(finding),
            }
            for attempt in rounds
            for finding in attempt.findings
            if name in domains
        ]
    recorded = await database.run(
        _RECORD,
        request_id=response.request_id,
        owner=response.owner,
        intent=answer.intent,
        model=rounds[0].model if rounds else None,
        answered=answer.status == "answered",
        passed=verification and verification.passed,
        first_draft_passed=not rounds[0].findings if rounds else None,
        degraded=verification and verification.degraded,
        declined=bool(answer.problem) if answer.status == "answered" else None,
        problem=answer.problem,
        read_by="model" if answer.translation else "wording" if answer.wording and answer.request else None,
        at=response.occurred_at,
        checks=json.dumps(checks),
    )
    for check in checks if recorded.rowcount else ():
        FAILURE_MODES.labels(check["mode"]).inc()


async def stats(database: Database, query: GetStats) -> Stats:
    since = dt.datetime.now(dt.UTC) - dt.timedelta(days=query.days)
    modes = [FailureMode(**row, lesson=None) for row in (await database.run(_MODES, since=since)).mappings()]
    reasons = {row["reason"]: row["count"] for row in (await database.run(_DEGRADED, since=since)).mappings()}
    rates = (await database.run(_RATES, since=since)).mappings().one()
    declines: dict[str, int] = dict((await database.run(_DECLINES, since=since)).all())
    return Stats(days=query.days, failure_modes=modes, model_failures=reasons, declines=declines, **rates)


async def forget(runtime: Runtime, erased: HistoryErased) -> None:
    await runtime.database.run(_FORGET, owner=erased.owner, before=erased.occurred_at, domain=erased.domain)
    await runtime.outbox.forget(erased.owner, erased.occurred_at)
