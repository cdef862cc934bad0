"""The catalogue as the table that ends docs/queries.md."""

from cortex_market.measures import Measure, catalogue

_HEAD = "| Measure | Is | Unit | From |\n|---|---|---|---|\n"


def with_table(page: str) -> str:
    return page.partition(_HEAD)[0] + _HEAD + "".join(map(_line, catalogue().values()))


def _line(measure: Measure) -> str:
    name = measure.names["en"].format(n="N", bar="bar")
    origin = f"`{measure.formula.format(n='N', s='SPAN')}`" if measure.formula else measure.source or "the period"
    return f"| `{measure.id}` | {name} | {measure.unit}{', a flow' * (measure.kind == 'flow')} | {origin} |\n"
