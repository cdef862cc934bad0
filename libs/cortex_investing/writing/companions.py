"""The figures that a sentence needs besides those asked for, such as the record that a close is measured from."""

from dataclasses import replace

from cortex_contracts.selects import MOST_SHOWN, Result, Select
from cortex_investing.writing.describing import ARITHMETIC
from cortex_market.measures import catalogue
from cortex_market.rules.syntax import parse_expression
from cortex_market.rules.tree import COMPARISONS, CROSSES, Node

_RECORDS = {"record_close": "highest(close)", "record_high": "highest(high)", "record_low": "lowest(low)"}


def is_about_one_stock(select: Select) -> bool:
    return len(select.symbols) == 1 and not (select.by or select.stocks_where)


def with_companions(select: Select) -> Select:
    shown = [parse_expression(text) for text in select.show]
    wanted = []
    if is_about_one_stock(select) and len(shown) == 1:
        wanted += [*operands(shown[0]), *_told_with(shown[0])]
        if not (select.period.first or select.period.sessions or select.days_where):
            wanted += filter(None, map(record_behind, (*shown, *wanted)))
    if select.by != "industry":
        wanted += [replace(node, detail="") for node in (*shown, *wanted) if node.detail]
    texts = {node: written(node) for node in wanted}
    if select.rank and select.rank.by:
        texts = {parse_expression(select.rank.by): select.rank.by} | texts
    added = [text for node, text in texts.items() if node not in shown]
    return select.model_copy(update={"show": (*select.show, *added)[:MOST_SHOWN]})


def without_companions(select: Select, result: Result) -> Result:
    """What the request itself would have given."""
    added = with_companions(select).show[len(select.show) :]

    def is_kept(name: str | None) -> bool:
        return name is None or name in select.show or not (name in added or name.rpartition(".")[0] in added)

    columns = tuple(column for column in result.columns if is_kept(column.name))
    rows = tuple({name: cell for name, cell in row.items() if is_kept(name)} for row in result.rows)
    deciding = (select.stocks_where, select.rank and select.rank.by)
    absences = tuple(each for each in result.absences if is_kept(each.column) or each.column in deciding)
    return result.model_copy(update={"columns": columns, "rows": rows, "absences": absences})


def operands(node: Node) -> list[Node]:
    """The figures from which one comes, where a reader would want to see them."""
    if node.label in ("change", "change_pct"):
        return [parse_expression(name) for name in ("change_pct", "change", "close")]
    if node.op == "measure" and node.name == "bias_N":
        return [parse_expression("close"), parse_expression(f"ma_{node.window}")]
    if node.op in ("and", "or", "not"):
        return list(dict.fromkeys(each for part in node.args for each in operands(part)))
    if node.op in (*ARITHMETIC, *COMPARISONS, *CROSSES, "pct_from"):
        return [part for part in node.args if part.needs or part.is_summary]
    return []


def _told_with(node: Node) -> list[Node]:
    """A company's figure comes with its growth and the reverse, and a date with whether it is an estimate."""
    if node.op != "measure" or not (measure := node.measure):
        return []
    span = f"_{measure.report}" if measure.span_of else ""
    growth = [f"{each.id}{span}" for each in catalogue().values() if each.growth_of == (measure.span_of or measure.id)]
    grown = measure.growth_of or measure.step_of
    others = (grown and f"{grown}{span}", measure.estimated_by, measure.told_with)
    return [parse_expression(name) for name in (*growth, *others) if name]


def record_behind(node: Node) -> Node | None:
    """The extreme of all stored bars that tells the day on which a record was set."""
    return parse_expression(_RECORDS[node.label]) if node.label in _RECORDS else None


def written(node: Node) -> str:
    """A text that parses to this tree."""
    parts = [written(part) for part in node.args]
    if node.op == "number":
        return f'"{node.name}"' if node.name else f"{node.value:.12f}".rstrip("0").rstrip(".")
    if node.op == "measure":
        return node.label
    if node.op in (*ARITHMETIC, *COMPARISONS, "and", "or"):
        return f" {node.op} ".join(f"({part})" for part in parts)
    arguments = [f'"{node.symbol}"'] * bool(node.symbol) + parts * (node.op != "forward")
    arguments += [str(node.window)] * bool(node.window)
    name = node.name if node.op == "summary" else node.op
    return name + f"({', '.join(arguments)})" * bool(arguments) + f".{node.detail}" * bool(node.detail)
