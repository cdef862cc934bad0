"""An expression in words: a value as a noun, and a condition as something that a stock did.

Every step of the tree has a general phrase. The wording may add an idiom for a common case, such as "worst day".
"""

from dataclasses import dataclass, replace

from cortex_contracts.selects import Unit
from cortex_investing.writing.amounts import currency_of, write_setting
from cortex_investing.writing.pen import Pen
from cortex_market.listing import to_symbol
from cortex_market.rules.tree import COMPARISONS, CROSSES, OF_CONDITIONS, Node
from cortex_text.formats import month_name, weekday_name

ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "/": "over"}
_RELATIONS = {">": "above", ">=": "at_least", "<": "below", "<=": "at_most", "==": "at", "!=": "not_at"}
_MIRRORED = {">": "<", ">=": "<=", "<": ">", "<=": ">=", "==": "==", "!=": "!="}
_NEGATED = {">": "<=", ">=": "<", "<": ">=", "<=": ">", "==": "!=", "!=": "=="}
_MOVES = ("change_pct", "change", "return", "return_N", "forward")


def key_of(node: Node) -> str:
    """By which the wording knows a measure or a function."""
    return node.name if node.measure and not node.detail else node.op


@dataclass(frozen=True)
class Describer:
    pen: Pen
    currency: str | None = None
    """That of the prices in a condition."""

    def noun(self, node: Node) -> str:
        """Without an article."""
        pen, n = self.pen, node.window or 0
        if node.is_condition:
            return pen.say("noun.whether", clause=self.clause(node))
        if node.op == "number":
            return self._operand(node, "number")
        if node.op == "measure":
            return self._measure(node)
        if node.op == "summary":
            return self._detail(node) if node.detail else self._summary(node)
        if node.op == "forward":
            return pen.say("noun.forward", ahead=self.ahead(n))
        if node.op in (*ARITHMETIC, "pct_from"):
            return self._arithmetic(node)
        inner = node.args[0]
        if node.op == "of":
            return pen.say("noun.of", x=self._abroad(node).noun(inner), stock=self.other(node))
        if node.op == "count":
            return pen.say("noun.window.count", kind=self.kind(inner), span=pen.counted(n))
        if node.op == "earlier":
            return pen.say("noun.earlier", n=n, **self._forms(inner))
        if node.op == "abs":
            return pen.say("noun.abs", **self._forms(inner))
        key = "previous" if node.op == "ago" and n == 1 and inner.op == "measure" else node.op
        values = {"n": n, "span": pen.counted(n), **self._forms(inner)}
        return pen.idiom(f"noun.window.{key}_{key_of(inner)}", **values) or pen.say(f"noun.window.{key}", **values)

    def the(self, node: Node) -> str:
        return self.noun(node) if node.is_condition or node.op == "number" else self.pen.the(self.noun(node))

    def its(self, node: Node, unit: Unit = "number") -> str:
        """`unit` is that of what a bare number is compared with."""
        if node.op == "number":
            return self._operand(node, unit)
        is_own = node.op in ("measure", "summary", "ago") and all(part.op != "of" for part in node.walk())
        return (is_own and self.pen.idiom("form.its", noun=self.noun(node))) or self.the(node)

    def other(self, node: Node) -> str:
        return self.pen.stock(to_symbol(node.symbol) or node.symbol)

    def ahead(self, bars: int) -> str:
        return self.pen.say("time.next" if bars == 1 else "time.ahead", n=bars)

    def predicate(self, condition: Node) -> str:
        """What follows the stock's name: "closed above its 200-day average"."""
        return self._condition(_simplified(condition), "did")

    def clause(self, condition: Node) -> str:
        """With a subject of its own: "its RSI was below 30"."""
        return self._condition(_simplified(condition), "clause")

    def kind(self, condition: Node | None, form: str = "many") -> str:
        """The bars on which it holds: `many` is "up days", `one` is "an up day", and `on` is "on up days"."""
        if condition is None:
            return self.pen.say(f"kind.any.{form}")
        name, values = self.idiom_of(condition)
        if name and (known := self.pen.idiom(f"kind.{name}.{form}", **values)):
            return known
        return self.pen.say(f"kind.other.{form}", clause=self.clause(condition))

    def idiom_of(self, condition: Node) -> tuple[str, dict[str, str]]:
        """The name of a condition that investors have a word for, with what that word needs."""
        node, language = _simplified(condition), self.pen.language
        if node.op not in (*COMPARISONS, *CROSSES):
            return "", {}
        left, right = node.args
        if node.op in CROSSES:
            pair = {("ma_50", "ma_200"): "cross", ("kd_k", "kd_d"): "kd", ("macd_dif", "macd_signal"): "macd"}
            name = pair.get((left.label, right.label), "")
            return f"{'golden' if node.op == 'crosses_above' else 'death'}_{name}" if name else "", {}
        if right.op == "number":
            if key_of(left) in ("change_pct", "change") and left.op == "measure" and not right.value:
                return {">": "up", "<": "down"}.get(node.op, ""), {}
            if (key_of(left), node.op) == ("weekday", "==") and right.value in range(1, 8):
                name = weekday_name(int(right.value), language)
                return "weekday", {"name": name, "names": self.pen.tidy(self.pen.say("form.weekdays", name=name))}
            if (key_of(left), node.op) == ("month", "==") and right.value in range(1, 13):
                name = "month" if self.pen.bars == "month" else "in_month"
                return name, {"name": month_name(int(right.value), language)}
        reached = {"close": (">=", "record_close"), "high": (">=", "record_high"), "low": ("<=", "record_low")}
        op, record = reached.get(left.label, ("", ""))
        if op and (node.op, right.label) in ((op, record), ("==", record), (op[0], f"{record}[1]")):
            return record, {}
        return "", {}

    def _measure(self, node: Node) -> str:
        pen, measure = self.pen, node.measure
        assert measure is not None
        name = measure.name(pen.language, node.window, pen.bars)
        says_its_bars = name != measure.name(pen.language, node.window) or bool(measure.span_of)
        if known := pen.idiom(f"noun.measure.{measure.id}"):
            return known
        return name if pen.bars == "day" or says_its_bars else pen.say("noun.of_bars", x=name)

    def _summary(self, node: Node) -> str:
        pen = self.pen
        if node.measure:
            name = node.measure.name(pen.language)
            return pen.say(f"noun.{node.name}", x=name, stock=self.other(node)) if node.symbol else name
        inner = node.args[0]
        if node.name in OF_CONDITIONS:
            known = pen.idiom(f"noun.{node.name}_{self.idiom_of(inner)[0]}")
            return known or pen.say(f"noun.{node.name}", kind=self.kind(inner), clause=self.clause(inner))
        values = {"ahead": self.ahead(inner.window or 1), **self._forms(inner)}
        return pen.idiom(f"noun.{node.name}_{key_of(inner)}", **values) or pen.say(f"noun.{node.name}", **values)

    def _detail(self, node: Node) -> str:
        return self.pen.say(f"noun.detail.{node.detail}", **self._forms(replace(node, detail="")))

    def _arithmetic(self, node: Node) -> str:
        left, right = node.args
        if node.op == "-" and left.op == "number" and not left.value:
            return self.pen.say("noun.opposite", **self._forms(right))
        if node.op == "*" and "number" in (left.op, right.op):
            factor, value = (left, right) if left.op == "number" else (right, left)
            return self.pen.say("noun.multiple", n=self._operand(factor, "number"), **self._forms(value))
        key = "days_between" if left.unit == "date" else ARITHMETIC.get(node.op, node.op)
        is_alike = node.op != "/"
        a = self._operand(left, right.unit if is_alike else "number")
        return self.pen.say(f"noun.{key}", a=a, b=self._operand(right, left.unit if is_alike else "number"))

    def _operand(self, node: Node, unit: Unit) -> str:
        if node.op == "number":
            return node.name.replace("_", " ") or write_setting(self.pen, node.value, unit, self.currency)
        return self.pen.say("form.group", words=self.the(node)) if node.op in ARITHMETIC else self.the(node)

    def _forms(self, node: Node) -> dict[str, str]:
        return {"x": self.noun(node), "the_x": self.the(node)}

    def _abroad(self, node: Node) -> "Describer":
        return replace(self, currency=currency_of(to_symbol(node.symbol) or node.symbol))

    def _condition(self, node: Node, form: str) -> str:
        """`form` is `did` or `clause`."""
        pen = self.pen
        if node.op in ("and", "or"):
            parts = [self._condition(part, form) for part in node.args]
            grouped = zip(node.args, parts, strict=True)
            parts = [pen.say("form.group", words=text) if part.op in ("and", "or") else text for part, text in grouped]
            return pen.join(parts, node.op) if node.op == "or" else pen.say("form.and_also").join(parts)
        if node.op == "of":
            did = self._abroad(node).predicate(node.args[0])
            return pen.say(f"{form}.other_stock", stock=self.other(node), did=did)
        if node.op == "ago":
            key = "time.just_before" if node.window == 1 else "time.before"
            return pen.say(key, what=self._condition(node.args[0], form), span=pen.counted(node.value))
        if node.op == "running":
            return pen.say("time.running", what=self._condition(node.args[0], form), n=node.window)
        if node.op == "summary":
            return pen.say(f"time.at_{node.name}", what=self._condition(_simplified(node.args[0]), form))
        if node.op == "not":
            return self._with_subject(pen.say("did.without", kind=self.kind(node.args[0], "one")), form)
        if verb := self._idiomatic(node):
            return self._with_subject(verb, form)
        left, right = node.args
        sides = {"a": self.its(left, right.unit), "b": self.its(right, left.unit)}
        if node.op in CROSSES:
            return pen.say(f"{form}.{node.op}", **sides)
        relation = pen.say(f"relation.{'date_' * (left.unit == 'date')}{_RELATIONS[node.op]}", b=sides["b"])
        return pen.say(f"{form}.compared", a=sides["a"], relation=relation)

    def _with_subject(self, did: str, form: str) -> str:
        return did if form == "did" else self.pen.say("clause.it", did=did)

    def _idiomatic(self, node: Node) -> str | None:
        """A comparison or a cross that has a verb of its own."""
        pen, (left, right), (name, values) = self.pen, node.args, self.idiom_of(node)
        if name and (known := pen.idiom(f"did.{name}", **values)):
            return known
        if node.op in CROSSES:
            return pen.idiom(f"did.{left.label}_{node.op}", b=self.its(right, left.unit))
        if right.op == "number" and (moved := self._moved(left, node.op, right.value)):
            return moved
        is_unbroken = left.op == "count" and right.op == "number" and right.value == left.value
        if is_unbroken and node.op in (">=", "=="):
            return pen.say("did.running", did=self.predicate(left.args[0]), n=left.window)
        if right.op == "of" and right.args[0] == left and left.label == "change_pct":
            return pen.idiom(f"did.against_{_RELATIONS[node.op]}", stock=self.other(right))
        relation = pen.say(f"relation.{_RELATIONS[node.op]}", b=self.its(right, left.unit))
        return pen.idiom(f"did.at_{left.label}", relation=relation)

    def _moved(self, node: Node, op: str, limit: float) -> str | None:
        """A rise or a fall, of any size or past a limit."""
        pen, moved = self.pen, node.args[0] if node.op == "abs" else node
        size, relation = write_setting(pen, abs(limit), node.unit, self.currency), _RELATIONS[op]
        if key_of(moved) not in (*_MOVES, "gap_pct") or moved.op == "change":
            return None
        if node.op == "abs":
            key = f"either_{relation}" if limit > 0 else ""
        else:
            key = f"{'up' if limit > 0 else 'down' if limit else 'zero'}_{relation}"
        did = pen.idiom(f"did.{'gap' if key_of(moved) == 'gap_pct' else 'move'}.{key}", size=size)
        if did and moved.op == "forward":
            return pen.say("did.next" if moved.value == 1 else "did.ahead", did=did, n=moved.window)
        if did and moved.window:
            return pen.say("did.when", did=did, when=pen.say("time.over", span=pen.counted(moved.value)))
        return did


def _simplified(node: Node, is_negated: bool = False) -> Node:
    """The same condition with `not` pushed down to the crosses, numbers on the right, and `[n]` and `of` outside."""
    if node.op == "not":
        return _simplified(node.args[0], not is_negated)
    if node.op in ("and", "or", "ago", "of", "summary"):
        op = {"and": "or", "or": "and"}.get(node.op, node.op) if is_negated else node.op
        return replace(node, op=op, args=tuple(_simplified(part, is_negated) for part in node.args))
    if node.op in (*CROSSES, "running"):
        return Node("not", (node,)) if is_negated else node
    op, (left, right) = _NEGATED[node.op] if is_negated else node.op, node.args
    if left.op == "number" and right.op != "number":
        op, left, right = _MIRRORED[op], right, left
    if left.op in ("ago", "of") and (right.op == "number" or replace(right, args=left.args) == left):
        inner = Node(op, (left.args[0], right if right.op == "number" else right.args[0]))
        return replace(left, args=(_simplified(inner),), label="")
    return Node(op, (left, right))
