"""The fields of one journal entry, as its kind needs them."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import streamlit as st

from cortex_client.corrections import corrected
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import SHARE_CHANGES, TRADES, Activity, Kind
from cortex_market.markets import market_of
from cortex_text.formats import in_marks_of
from cortex_ui import inputs, layout, stock_fields, typed
from cortex_ui.portfolio.choosing import CURRENCIES
from cortex_ui.visit import Visit
from cortex_ui.words import Words, today

FIELDS_IN_A_ROW = 4
UNITS = ("shares", "lots")
_TRADE = "symbol shares unit price fee? tax?"
_HELD = "symbol shares unit price?"
_PAYMENT = "symbol? amount currency?"
FIELDS: dict[Kind, str] = {
    "buy": _TRADE,
    "sell": _TRADE,
    "dividend": "symbol amount tax? fee?",
    "deposit": "amount currency",
    "withdrawal": "amount currency",
    "opening": _HELD,
    "holding": _HELD,
    "transfer_in": _HELD,
    "transfer_out": "symbol shares unit",
    "short": _TRADE,
    "cover": _TRADE,
    "split": "symbol ratio? shares?",
    "stock_dividend": "symbol ratio? shares?",
    "capital_reduction": "symbol ratio? shares? amount?",
    "fee": _PAYMENT,
    "tax": _PAYMENT,
    "interest": _PAYMENT,
    "exchange": "amount currency settled_amount settled_in",
}
"""Besides the date. A question mark stands after those that may be left empty."""
_FIGURES = ("shares", "price", "amount", "fee", "tax", "ratio", "settled_amount")


@dataclass
class EntryFields:
    visit: Visit
    key: str
    kind: Kind
    old: Activity | None = None
    """The entry that is being corrected."""
    _drawn: dict[str, Any] = field(default_factory=dict)

    def draw(self) -> None:
        """Within a form."""
        say, main = self.visit.say, ["date", *self._own()]
        # What a file gave beyond the kind's usual fields is shown too, so that nothing is kept or lost unseen.
        main += [name for name in _FIGURES[:-1] if name not in main and self._was(name)]
        settled = (
            ("settled_amount", "settled_in") if self.kind in (*TRADES, "dividend") or self._was("settled_in") else ()
        )
        self._rows(main)
        layout.caption(say(f"entry_help.{self.kind}"))
        more = [name for name in (*settled, "reference", "note") if name not in main]
        with st.expander(say("journal.more"), any(map(self._was, more)), type="compact"):
            self._rows(more)

    def activity(self) -> Activity:
        """Call it outside the form, because it may draw buttons."""
        say, given = self.visit.say, {name: self._value(name) for name in self._drawn}
        if lacking := [name for name in self._needed(given) if given[name] is None]:
            raise Refusal("incomplete", say("journal.needs", fields=", ".join(map(self._label, lacking))))
        if "unit" in given:
            given["shares"] *= _shares_in(say, given.pop("unit"), given["symbol"])
        if self.kind in SHARE_CHANGES and not (given["ratio"] or given["shares"]):
            raise Refusal("incomplete", say("journal.needs_ratio"))
        if self.old:
            emptied = {"symbol": None, "fee": Decimal(0), "tax": Decimal(0), "note": ""}
            given = emptied | {name: emptied.get(name) if value is None else value for name, value in given.items()}
            return Activity(**corrected(self.old, given | {"kind": self.kind}))
        return Activity(kind=self.kind, **{name: value for name, value in given.items() if value is not None})

    def _own(self) -> dict[str, bool]:
        """Whether each may be left empty."""
        return {name.removesuffix("?"): name.endswith("?") for name in FIELDS[self.kind].split()}

    def _needed(self, given: dict[str, Any]) -> list[str]:
        needed = {"date", *(name for name, is_optional in self._own().items() if not is_optional)} - {"unit"}
        if not given.get("symbol"):
            needed.add("currency")
        if given.get("amount") is not None:
            needed.discard("price")
        elif given.get("shares") and given.get("price") is not None:
            needed.discard("amount")
        if given.get("settled_amount") is not None or given.get("settled_in"):
            needed |= {"settled_amount", "settled_in"}
        return [name for name in given if name in needed]

    def _was(self, name: str) -> Any:
        return getattr(self.old, name, None)

    def _label(self, name: str) -> str:
        say = self.visit.say
        if name == "shares" and self.kind in SHARE_CHANGES:
            return say("entry_field.shares_added")
        if name == "price" and self.kind not in TRADES:
            return say("entry_field.cost")
        return say(f"entry_field.{name}")

    def _rows(self, names: list[str]) -> None:
        for column, name in zip(layout.places(FIELDS_IN_A_ROW, len(names)), names, strict=True):
            with column:
                self._drawn[name] = self._field(name)

    def _field(self, name: str) -> Any:
        say, key, label, was = self.visit.say, f"{self.key}-{name}", self._label(name), self._was(name)
        hint = say("common.optional") * self._own().get(name, True)
        if name == "date":
            return inputs.day(say, label, key, value=str(was or today()), persist_state=None)
        if name == "symbol":
            st.session_state.setdefault(key, was or "")
            return stock_fields.one(self.visit, key)
        if name == "unit":
            more = {"index": 0 if self.old else None, "placeholder": say("common.choose"), "persist_state": None}
            return inputs.one_of(say, label, "size_unit", UNITS, key, **more)
        if name in ("currency", "settled_in"):
            codes = list(dict.fromkeys(filter(None, (was, *CURRENCIES))))
            st.session_state.setdefault(key, was)  # with an index, it could not be cleared
            return st.selectbox(label, codes, None, key=key, placeholder=say("common.choose"), filter_mode=None)
        if name in _FIGURES:
            is_blank = was is None or (not was and name in ("fee", "tax"))
            written = "" if is_blank else in_marks_of(f"{was:f}", say.language)
            return typed.field(say, label, written, key=f"{key}-{say.language}", placeholder=hint)
        return st.text_input(label, was or "", key=key, placeholder=hint).strip()

    def _value(self, name: str) -> Any:
        drawn = self._drawn[name]
        if name == "symbol":
            text = drawn.text.strip()
            return None if not text else text if text == self._was(name) else drawn.symbol()
        if name == "date":
            return drawn.day()
        return drawn.number() if name in _FIGURES else drawn or None


def _shares_in(say: Words, unit: str | None, symbol: str) -> int:
    """Where people count in lots, "2" is not taken for either."""
    market = market_of(symbol)
    lot = market.lot if market else 1
    if lot > 1 and not unit:
        raise Refusal("incomplete", say("journal.which_unit", stock=say.stock(symbol)))
    if lot == 1 and unit == "lots":
        raise Refusal("invalid", say("journal.no_lots", stock=say.stock(symbol)))
    return lot if unit == "lots" else 1
