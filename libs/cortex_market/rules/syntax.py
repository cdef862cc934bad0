"""From an expression's text to its tree. An error shows the place, and suggests the name that was meant."""

import difflib
import itertools
import math
import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce

from lark import Lark, Token, Tree, UnexpectedInput

from cortex_contracts.errors import Refusal
from cortex_market.indicators.columns import VSA_SIGNALS
from cortex_market.measures import EARLIER, catalogue, company_column, find_measure, stored_columns
from cortex_market.rules.tree import (
    ALL_BARS,
    CALENDAR_REACH,
    CROSSES,
    DETAILS,
    OF_CONDITIONS,
    WINDOWS,
    Node,
    ago,
    column,
    number,
)

MOST_REPORTS_BACK = 24
LONGEST_RULE, DEEPEST, MOST_STEPS, LONGEST_WINDOW, LONGEST_REACH = 1000, 20, 400, 1000, 3000

_GRAMMAR = r"""
    ?any: all (_OR all)*
    ?all: negation (_AND negation)*
    ?negation: NOT negation | comparison
    ?comparison: sum (COMPARE sum)*
    ?sum: product ((PLUS | MINUS) product)*
    ?product: signed (TIMES signed)*
    ?signed: MINUS signed | detail
    ?detail: earlier DETAIL?
    ?earlier: atom ("[" NUMBER "]")?
    ?atom: NUMBER -> number | TEXT -> text | NAME -> name | NAME "(" any ("," any)* ")" -> call | "(" any ")"
    _OR.2: /or\b/
    _AND.2: /and\b/
    NOT.2: /not\b/
    COMPARE: /[<>=!]=|[<>=]/
    PLUS: "+"
    MINUS: "-"
    TIMES: /[*\/]/
    NUMBER: /([0-9]+(_[0-9]+)*(\.[0-9]+)?|\.[0-9]+)(e[0-9]{1,2})?/
    DETAIL: /\.[a-z_]+/
    TEXT: /"[^"]*"|'[^']*'/
    NAME: /[a-z][a-z0-9_]*/
    %ignore /\s+/
"""
_ARGUMENTS = {
    **dict.fromkeys((*WINDOWS, *CROSSES, "ago", "change", "pct_from", "of", "earlier", "running"), 2),
    **dict.fromkeys(("abs", "forward"), 1),
}
_FOR_FORMULAS = {
    **dict.fromkeys((*CALENDAR_REACH, "weekday_of", "month_of"), 1),
    **dict.fromkeys(("unless", "larger", "strength", "wilder", "over", "either", "growth", "percentile"), 2),
}
"""The functions that only the catalogue may use."""
_OF_TWO_STOCKS = ("correlation", "beta")
_MEANT = {
    "rsi": "rsi_14", "k": "kd_k", "d": "kd_d", "kd": "kd_k", "macd": "macd_dif", "price": "close", "vol": "volume",
    "sma": "ma_20", "max": "highest", "min": "lowest", "avg": "sma", "mean": "sma",
}  # fmt: skip
_MARKS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "“": '"', "”": '"', "×": "*"})


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="any", parser="lalr", propagate_positions=True)


def parse_expression(text: str) -> Node:
    """Anything that a Select may show: a value or a condition, of each bar or of a period."""
    node = _parse(text)
    if _looks_ahead(node):
        raise Refusal("invalid", f"In {text!r}, forward(n) must stand within a summary, as in mean(forward(20)).")
    return node


def parse_rule(text: str, *, may_look_ahead: bool = False) -> Node:
    node = _on_each_bar(text, may_look_ahead)
    if not node.is_condition:
        raise Refusal("invalid", f"The rule {text!r} gives a number. Compare it with something, as in rsi_14 < 30.")
    return node


def parse_value(text: str) -> Node:
    node = _on_each_bar(text, may_look_ahead=False)
    if node.is_condition:
        raise Refusal("invalid", f"{text!r} is true or false, and a number is needed, such as rsi_14.")
    return node


def opposite(text: str) -> str:
    """The rule that ends what this one begins: the reverse of a single cross, and otherwise its negation."""
    tree = _parser().parse(_plain(text))
    reverses = {"crosses_above": "crosses_below", "crosses_below": "crosses_above"}
    name = str(tree.children[0]) if tree.data == "call" else ""
    return _plain(text).replace(name, reverses[name], 1) if name in reverses else f"not ({text})"


def _on_each_bar(text: str, may_look_ahead: bool) -> Node:
    node = _parse(text)
    if node.is_summary:
        raise Refusal(
            "invalid",
            f"{text!r} sums up a period, and a value on each bar is needed. "
            "Give a number of bars, as in highest(close, 20) or return_20.",
        )
    if _looks_ahead(node) and not may_look_ahead:
        raise Refusal("invalid", f"{text!r} looks at later bars, which a rule may not.")
    return node


def _looks_ahead(node: Node) -> bool:
    return node.op == "forward" or (node.op != "summary" and any(map(_looks_ahead, node.args)))


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_MARKS).lower().split())


@lru_cache(maxsize=256)
def _parse(written: str) -> Node:
    if len(written) > LONGEST_RULE:
        raise Refusal("invalid", f"The rule has {len(written):,} characters. Shorten it to {LONGEST_RULE:,}.")
    reader = _Reader(_plain(written))
    try:
        tree = _parser().parse(reader.text)
    except UnexpectedInput as error:
        is_end = getattr(error, "token", None) is not None and error.token.type == "$END"  # type: ignore[attr-defined]
        complaint = "The rule ends too early" if is_end else "This is not expected here"
        raise reader.error(len(reader.text) if is_end else error.pos_in_stream or 0, complaint) from None
    node = reader.read(tree, 0)
    if not node.needs and not node.is_summary:
        raise Refusal("invalid", "The rule names no column. Write one like rsi_14 < 30 and close > ma_240.")
    # A record reads all that is stored, which is no window.
    if any(bars % ALL_BARS > LONGEST_REACH for part in node.walk() for bars in part.needs.values()):
        raise Refusal("invalid", f"The rule looks back more than {LONGEST_REACH:,} bars. Shorten its windows.")
    return node


@lru_cache(maxsize=512)
def parse_formula(text: str) -> Node:
    """An expression of the catalogue's own."""
    return _Reader(text, is_formula=True).read(_parser().parse(text), 0)


def _percent_from(value: Node, base: Node, division: str = "/") -> Node:
    return Node("*", (number(100), Node("-", (Node(division, (value, base)), number(1)))))


def _of_earlier_reports(node: Node, back: int) -> Node:
    if node.op == "column" and back and (held := company_column(node.name)):
        return column(f"{node.name.partition(EARLIER)[0]}{EARLIER}{held.back + back}")
    args = tuple(_of_earlier_reports(arg, back) for arg in node.args)
    return replace(node, args=args, means=node.means and _of_earlier_reports(node.means, back))


@dataclass(frozen=True)
class _Reader:
    text: str
    is_formula: bool = False

    def error(self, place: int | Token | Tree[Token], complaint: str) -> Refusal:
        at = place if isinstance(place, int) else place.meta.start_pos if isinstance(place, Tree) else place.start_pos
        at = at or 0
        shown = self.text[max(at - 40, 0) : at] + "▶" + self.text[at : at + 40]
        return Refusal("invalid", f"{complaint}, at character {at + 1}: {shown}")

    def read(self, tree: Tree[Token], depth: int) -> Node:
        if depth > DEEPEST:
            raise self.error(tree, f"The rule is nested more than {DEEPEST} deep")
        marks = [str(child) for child in tree.children if isinstance(child, Token)]
        parts = [child for child in tree.children if isinstance(child, Tree)]
        node = self._build(tree, marks, parts, depth + 1)
        if node.size > MOST_STEPS:
            raise self.error(tree, "The rule is too complex")
        return node

    def _build(self, tree: Tree[Token], marks: list[str], parts: list[Tree[Token]], depth: int) -> Node:
        match tree.data:
            case "number" if math.isfinite(float(marks[0])):
                return number(float(marks[0]))
            case "text" if marks[0][1:-1] in VSA_SIGNALS:
                return Node("number", name=marks[0][1:-1], value=VSA_SIGNALS.index(marks[0][1:-1]))
            case "number" | "text":
                raise self.error(tree, f"Expected a number, or for vsa_signal one of {', '.join(VSA_SIGNALS)}")
            case "name":
                return self._measure(tree, marks[0])
            case "detail":
                return self._detail(tree, self.read(parts[0], depth), marks[0][1:])
            case "call":
                return self._call(tree, marks[0], parts, depth)
            case "earlier":
                now, bars = self._of_bars(parts[0], depth), self._bars(tree, number(float(marks[0])), least=0)
                return replace(ago(now, bars), label=now.label and f"{now.label}[{bars}]")
            case "any" | "all" | "negation":
                conditions = [self._typed(part, depth, is_condition=True) for part in parts]
                op = {"any": "or", "all": "and", "negation": "not"}[str(tree.data)]
                return Node(op, tuple(conditions))
        values = [self._typed(part, depth, is_condition=False) for part in parts]
        self._check_dates(tree, marks, values)
        if tree.data == "signed":
            return Node("-", (number(0), values[0])) if values[0].op != "number" else number(-values[0].value)
        if tree.data == "comparison":  # 30 < rsi_14 < 70
            pairs = zip(marks, itertools.pairwise(values), strict=True)
            steps = tuple(Node("==" if mark == "=" else mark, pair) for mark, pair in pairs)
            return Node("and", steps) if len(steps) > 1 else steps[0]
        if len(values) > MOST_STEPS // 4:
            raise self.error(tree, "The rule is too complex")
        return reduce(lambda left, step: Node(step[0], (left, step[1])), zip(marks, values[1:], strict=True), values[0])

    def _typed(self, tree: Tree[Token], depth: int, *, is_condition: bool) -> Node:
        node = self.read(tree, depth)
        if node.is_condition != is_condition:
            raise self.error(tree, f"Expected {'a comparison, such as rsi_14 < 30' if is_condition else 'a number'}")
        return node

    def _bars(self, place: Tree[Token], node: Node, least: int = 1) -> int:
        if node.op != "number" or not least <= node.value <= LONGEST_WINDOW or node.value % 1:
            raise self.error(place, f"Expected a whole number of bars from {least} to {LONGEST_WINDOW:,}")
        return int(node.value)

    def _of_bars(self, tree: Tree[Token], depth: int, *, is_condition: bool | None = None) -> Node:
        node = self.read(tree, depth) if is_condition is None else self._typed(tree, depth, is_condition=is_condition)
        if node.is_summary:
            raise self.error(tree, "Expected a value on each bar, and this sums up the period")
        return node

    def _check_dates(self, place: Tree[Token], marks: list[str], values: list[Node]) -> None:
        dates = sum(value.unit == "date" for value in values)
        if dates and (dates != len(values) or not (place.data == "comparison" or (marks, dates) == (["-"], 2))):
            raise self.error(place, "A date can only be compared with another, or have another taken from it")

    def _measure(self, place: Tree[Token], name: str) -> Node:
        if self.is_formula and name in ("after_gap", "date"):
            return column(name)
        if not (found := find_measure(name)):
            average = re.fullmatch(r"s?(e?ma)_?(\d+)", name)
            known = (*stored_columns(), *(measure.written() for measure in catalogue().values()))
            meant = f"{average[1]}_{average[2]}" if average else _nearest(name, known)
            raise self.error(place, f"There is no column {name}" + (f" (did you mean {meant}?)" if meant else ""))
        measure, window = found
        if name in _OF_TWO_STOCKS:
            raise self.error(place, f'Name the other stock, as in {name}("SPY")')
        if measure.kind == "period":
            return Node("summary", name=name)
        bars = 0 if window is None else self._bars(place, number(window))
        formula = f"{name}_{measure.spans[0]}" if measure.spans else (measure.formula or "").format(n=bars)
        means = column(name) if name in stored_columns() else parse_formula(formula)
        return Node("measure", name=measure.id, value=bars, means=means, label=name)

    def _detail(self, place: Tree[Token], node: Node, detail: str) -> Node:
        summary = node if node.is_summary else Node("summary", (node,), name="last")
        known = DETAILS[summary.name] if summary.op == "summary" and not summary.detail else {}
        if detail not in known or not (node.is_summary or node.needs):
            raise self.error(place, f"This has no detail {detail}" + (f" (it has {', '.join(known)})" if known else ""))
        return replace(summary, detail=detail)

    def _symbol(self, place: Tree[Token]) -> str:
        if place.data != "text" or not 2 < len(str(place.children[0])) < 42:
            raise self.error(place, 'Expected a symbol in quotes, such as "SPY"')
        return str(place.children[0])[1:-1].upper()

    def _summary(self, name: str, part: Tree[Token], depth: int) -> Node:
        if name in _OF_TWO_STOCKS:
            return Node("summary", name=name, symbol=self._symbol(part))
        takes_either = name in ("first", "last")
        node = self._of_bars(part, depth, is_condition=None if takes_either else name in OF_CONDITIONS)
        if not node.needs or (node.unit == "text" and not takes_either):
            raise self.error(part, "Expected a column of numbers")
        return Node("summary", (node,), name=name)

    def _call(self, place: Tree[Token], name: str, parts: list[Tree[Token]], depth: int) -> Node:
        summaries = tuple(each for each in DETAILS if each in _OF_TWO_STOCKS or each not in catalogue())
        if name in summaries and len(parts) == 1:
            return self._summary(name, parts[0], depth)
        counts = dict.fromkeys(summaries, 1) | _ARGUMENTS | (_FOR_FORMULAS if self.is_formula else {})
        if name not in counts:
            meant = name + ", without brackets" if find_measure(name) else _nearest(name, tuple(counts))
            raise self.error(place, f"There is no function {name}" + (f" (did you mean {meant}?)" if meant else ""))
        if len(parts) != counts[name]:
            raise self.error(place, f"{name} takes {'one argument' if counts[name] == 1 else 'two arguments'}")
        if name in (*WINDOWS, "wilder", "ago", "change", "percentile"):
            return self._window(name, parts, depth)
        if name == "of":
            return self._other(parts, depth)
        if name in ("earlier", "running"):
            return self._across_reports(name, parts, depth)
        if name == "forward":
            return Node(name, (column("close"),), value=self._bars(parts[0], self.read(parts[0], depth)))
        if name in CROSSES:
            first, second = (self._of_bars(part, depth, is_condition=False) for part in parts)
            now, before = (">", "<=") if name == "crosses_above" else ("<", ">=")
            both = (Node(now, (first, second)), Node(before, (ago(first, 1), ago(second, 1))))
            return Node(name, (first, second), means=Node("and", both))
        values = [self._typed(part, depth, is_condition=False) for part in parts]
        self._check_dates(place, [], values)
        if name == "growth":
            return Node(name, tuple(values), means=_percent_from(values[0], values[1], "over"))
        return Node(name, tuple(values), means=_percent_from(values[0], values[1]) if name == "pct_from" else None)

    def _window(self, name: str, parts: list[Tree[Token]], depth: int) -> Node:
        first = self._of_bars(parts[0], depth, is_condition=None if name == "ago" else name == "count")
        bars = self._bars(parts[1], self._typed(parts[1], depth, is_condition=False), least=name != "ago")
        if not first.needs:
            raise self.error(parts[0], "Expected a column")
        if name == "ago":
            return ago(first, bars)
        means = _percent_from(first, ago(first, bars)) if name == "change" else None
        return Node(name, (first,), value=bars, means=means)

    def _across_reports(self, name: str, parts: list[Tree[Token]], depth: int) -> Node:
        """`earlier(x, n)` is x in the report n before the newest, and `running(c, n)` holds in each of the last n."""
        value = self._of_bars(parts[0], depth, is_condition=name == "running")
        count = self._bars(parts[1], self._typed(parts[1], depth, is_condition=False))
        if not value.needs or not all((held := company_column(each)) and held.kind for each in value.needs):
            raise self.error(parts[0], "Expected figures that a company reports, such as revenue_growth_month")
        if count > MOST_REPORTS_BACK:
            raise self.error(parts[1], f"Expected at most {MOST_REPORTS_BACK} reports")
        if name == "earlier":
            return Node(name, (value,), value=count, means=_of_earlier_reports(value, count))
        each_time = tuple(_of_earlier_reports(value, back) for back in range(count))
        return Node(name, (value,), value=count, means=Node("and", each_time))

    def _other(self, parts: list[Tree[Token]], depth: int) -> Node:
        symbol, value = self._symbol(parts[0]), self._of_bars(parts[1], depth)
        if not value.needs or any(part.op == "of" for part in value.walk()):
            raise self.error(parts[1], "Expected a column of that stock's own")
        return Node("of", (value,), symbol=symbol)


def _nearest(name: str, among: tuple[str, ...]) -> str | None:
    started = (each for each in among if each.startswith(f"{name}_"))
    return _MEANT.get(name) or next(started, None) or next(iter(difflib.get_close_matches(name, among, 1)), None)
