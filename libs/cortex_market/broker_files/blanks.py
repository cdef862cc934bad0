"""A merged cell, or one that is not typed again, is blank below its first row."""

import itertools

from cortex_market.broker_files.headers import MONEY, SIZES
from cortex_market.broker_files.questions import Questions, digest
from cortex_market.broker_files.records import Record
from cortex_market.price_files.refusals import invalid


class Blanks:
    def __init__(self, records: list[Record], questions: Questions) -> None:
        self._questions = questions
        rows = [record for record in records if not record.is_total]
        self._written: dict[str, list[tuple[Record, object]]] = {
            "date": [(record, record.moment) for record in rows],
            "symbol": [(record, record.word("symbol", "name")) for record in rows],
        }
        self._found: dict[str, tuple[dict[int, Record], str | None]] = {}

    def above(self, record: Record, lack: str) -> Record:
        """The row that has the `date` or the `symbol` which this one lacks."""
        if lack not in self._found:
            self._found[lack] = self._rows_above(lack), self._question(lack)
        rows_above, key = self._found[lack]
        if record.line not in rows_above:
            raise invalid(f"Row {record.line} has no {lack}. Add one, or remove the row.")
        if key:
            detail = f"Row {record.line} has no {lack}. Is a blank {lack} that of the row above?"
            self._questions.ask(key, "column", lack, ("above", "skip"), detail, [record.text])
        return rows_above[record.line]

    def _rows_above(self, lack: str) -> dict[int, Record]:
        """A sale that shares a row with its purchase, and has no date of its own, gets none from above."""
        found, latest = {}, None
        whole = {record.line for record, own in self._written[lack] if own}
        for record, own in self._written[lack]:
            if latest and record.line not in whole:
                found[record.line] = latest
            latest = record if own else latest
        return found

    def _question(self, lack: str) -> str | None:
        """None in a grouped sheet: one that often leaves the cell blank, and never writes the same twice running."""
        trades = [each for each in self._written[lack] if each[0].stated(*SIZES) and each[0].stated(*MONEY)]
        blanks = [record.text for record, own in trades if not own]
        heads = {record.line: own for record, own in trades if own}.values()
        if len(blanks) >= max(2, len(trades) / 5) and all(a != b for a, b in itertools.pairwise(heads)):
            return None
        return f"blank-{lack}:" + digest([record.text for record, own in self._written[lack] if not own])
