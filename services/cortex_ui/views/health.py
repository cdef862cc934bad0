"""Which models write, what they cost, and how their answers fare."""

import streamlit as st

from cortex_ui import agents, layout
from cortex_ui.visit import Visit, explained
from cortex_ui.words import NO_VALUE

DAYS = (7, 30, 365)


def show(visit: Visit) -> None:
    say = visit.say
    layout.title(say("health.title"), say("health.lead"))
    if waiting := visit.client.waiting_for():
        layout.notice("bad", say("health.waiting", names=", ".join(waiting)))
    else:
        layout.notice("good", say("health.ready"))
    for part in (_models, agents.show_table, _cost, *[_quality] * visit.may("admin")):
        with explained(say):
            part(visit)


def _models(visit: Visit) -> None:
    say, models = visit.say, visit.client.models()
    layout.section(say("health.models"))
    writers = [name for name in models.writers if name != "none"]
    budget = say(
        "health.budget_value",
        cost=say.money(models.daily_budget_usd, "USD"),
        tokens=say.number(models.daily_budget_tokens, 0),
    )
    settings = {
        "writers": " → ".join([*writers, say("answer.rules")]),
        "fast": models.fast,
        "deep": " → ".join(models.deep) or None,
        "budget": budget,
        "network": say("health.offline" if models.offline else "health.online"),
    }
    layout.table(
        [{say("health.role"): say(f"health.{name}"), say("claims.value"): value} for name, value in settings.items()]
    )
    layout.caption(say("health.configure" if writers else "health.no_model"))


def _cost(visit: Visit) -> None:
    say, used = visit.say, visit.client.usage()
    layout.section(say("health.usage"))
    counts = ("requests", "model_calls", "input_tokens", "output_tokens")
    layout.figures(
        {say("health.cost"): say.money(used.cost_usd, "USD")}
        | {say(f"health.{name}"): say.number(getattr(used, name), 0) for name in counts}
    )
    layout.caption(say("health.unpriced", count=used.unpriced_requests) * bool(used.unpriced_requests))


def _quality(visit: Visit) -> None:
    say = visit.say
    layout.section(say("health.quality"))
    days = st.segmented_control(
        say("stock.period"),
        DAYS,
        default=30,
        required=True,
        format_func=lambda days: say("health.days", days=days),
        label_visibility="collapsed",
    )
    stats = visit.client.stats(days)
    rates = {name: getattr(stats, name) for name in ("success_rate", "pass_rate", "first_draft_pass_rate")}
    layout.figures(
        {
            say("health.requests"): say.number(stats.requests, 0),
            **{
                say(f"health.{name}"): NO_VALUE if rate is None else say.percent(100 * rate)
                for name, rate in rates.items()
            },
            say("health.mean_seconds"): say.number(stats.mean_seconds),
        }
    )
    layout.section(say("health.failure_modes"))
    modes = [
        {
            say("health.mode"): say.or_itself("mode", mode.mode),
            say("health.model"): mode.model,
            say("health.intent"): mode.intent,
            say("health.requests"): say.number(mode.requests, 0),
        }
        for mode in stats.failure_modes
    ]
    if modes:
        layout.table(modes, numbers=slice(3, 4))
    else:
        layout.empty(say("health.no_failures"))
    if stats.model_failures:
        rows = [
            {say("health.not_written"): reason, say("health.requests"): count}
            for reason, count in stats.model_failures.items()
        ]
        layout.table(rows, numbers=slice(1, None))
