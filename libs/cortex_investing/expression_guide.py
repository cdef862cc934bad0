"""The language of expressions, as models are told it. The measures come from the catalogue."""

from functools import cache
from string import Template

from cortex_agents.prompts import task_prompt
from cortex_market.measures import offered_measures

MEASURES = ", ".join(offered_measures())


@cache
def expression_guide() -> str:
    return Template(task_prompt("expressions")).substitute(
        measures=MEASURES, dates=", ".join(offered_measures(dates=True))
    )
