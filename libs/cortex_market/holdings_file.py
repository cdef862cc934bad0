"""Holdings from a CSV or Excel file: a row for each, with a symbol, a size and perhaps a cost."""

import re
import unicodedata
from dataclasses import replace
from decimal import Decimal

from cortex_contracts.portfolios import Holding
from cortex_market.listing import listing, to_symbol
from cortex_market.markets import market_of
from cortex_market.price_files.refusals import invalid, too_large
from cortex_market.price_files.sheets import Row, read_sheets
from cortex_text.numbers import digits_value

MOST_BYTES = 2**20
_LARGEST = 10**9
_HEADERS = {
    "symbol": "symbol ticker code 代號 代碼 股票代號 股票代碼 證券代號 股票 ativo código codigo papel",
    "shares": "shares quantity qty 股數 庫存股數 持有股數 quantidade qtd",
    "lots": "lots 張數 庫存張數 lotes",
    "weight": "weight 比重 權重 peso",
    "cost": "cost avgcost averagecost costpershare purchaseprice "
    "成本 成本價 均價 成本均價 買進均價 平均成本 preçomédio precomedio custo",
}
_COLUMNS = {header: name for name, headers in _HEADERS.items() for header in headers.split()}
_SIZES = ("shares", "lots", "weight")
_UNITS = {"股": "shares", "張": "lots", "%": "weight", "元": "money"}
_TOTALS = ("total", "合計", "總計")


def read_holdings_file(content: bytes) -> list[Holding]:
    if len(content) > MOST_BYTES:
        raise too_large("1 MiB")
    for sheet in read_sheets(content):
        for delimiter in ",;\t|":
            rows = list(replace(sheet, delimiter=delimiter).rows())
            for at, (_, cells) in enumerate(rows[:20]):
                names = [_COLUMNS.get(re.sub(r"[\W_]", "", _plain(cell).lower())) for cell in cells]
                if "symbol" in names and any(size in names for size in _SIZES):
                    return _holdings(names, rows[at + 1 :], delimiter)
    raise invalid(
        "The file has no header with a symbol and a size. Name its columns symbol, shares and, if known, cost."
    )


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().removeprefix("=").strip("\"'")


def _holdings(names: list[str | None], rows: list[Row], delimiter: str) -> list[Holding]:
    size = next(size for size in _SIZES if size in names)
    wanted = [name for name in ("symbol", size, "cost") if name in names]
    if repeated := next((name for name in wanted if names.count(name) > 1), None):
        raise invalid(f"Two columns give the {repeated}. Remove one.")
    table: dict[int, list[str]] = {}
    whole = dict(rows)
    for line, cells in rows:
        if any(cell.strip() for cell in cells[len(names) :]):
            raise invalid(f"Line {line} has more cells than the header. Put quotes around numbers with commas.")
        if not any(_plain(cell).lower() in _TOTALS for cell in cells):
            table[line] = [_plain((cells + [""] * len(names))[names.index(name)]) for name in wanted]
    if not table:
        raise invalid("The file has a header and no holdings.")
    mark = _decimal_mark([cell for row in table.values() for cell in row[1:]], delimiter)
    return [_holding(line, row, size, mark, whole[line]) for line, row in table.items()]


def _number(cell: str, mark: str) -> Decimal | None:
    """A space may group the thousands, and a spreadsheet may write 1.5E+03."""
    digits, _, power = re.sub(r"^(NT|US|R)?\$ ?| ?[%元股張]$", "", cell).partition("E")
    value = digits_value(digits.replace(" ", "," if mark == "." else "."), mark)
    if value is None or value >= _LARGEST or not re.fullmatch(r"(\+?0?[0-8])?", power):
        return None
    return value.scaleb(int(power or 0))


def _decimal_mark(cells: list[str], delimiter: str) -> str:
    """Where both marks fit and give different numbers, the delimiter tells: Excel pairs ; with the decimal comma."""
    read = {mark: [_number(cell, mark) for cell in cells] for mark in ".,"}
    misfits = {mark: numbers.count(None) for mark, numbers in read.items()}
    if misfits["."] != misfits[","] or read["."] == read[","]:
        return min(misfits, key=misfits.__getitem__)
    if delimiter not in ",;":
        raise invalid("A number such as 1.000 or 1,000 could be read two ways. Leave out the marks of thousands.")
    return "," if delimiter == ";" else "."


def _symbol(line: int, written: str, cells: list[str]) -> str | None:
    """Excel makes 50 of 0050, and of the ETF 006208 the code of a company."""
    if not written[:1].isdecimal():
        return to_symbol(written)
    code = written.split()[0]  # "2330 台積電"
    listed = [listing()[each] for zeros in ("", "00") if (each := to_symbol(zeros + code)) and each in listing()]
    if len(listed) > 1 and "." not in code:
        named = [each for each in listed if any(each.name in _plain(cell) for cell in cells)]
        if len(named) != 1:
            choices = " or ".join(f"{each.symbol} ({each.name})" for each in listed)
            raise invalid(f"Line {line}: a spreadsheet drops leading zeros, so {code} may be {choices}. Write which.")
        listed = named
    return listed[0].symbol if listed else to_symbol(code)


def _holding(line: int, written: list[str], size: str, mark: str, cells: list[str]) -> Holding:
    symbol = _symbol(line, written[0], cells)
    market = market_of(symbol) if symbol else None
    if not symbol or not market:
        raise invalid(f"Line {line}: {written[0][:40]!r} is not a symbol. Write it like 2330 or NVDA.")
    amount, cost = _number(written[1], mark), _number(written[-1], mark) if written[2:] else None
    if _UNITS.get(written[1][-1:], size) != size:
        raise invalid(f"Line {line}: {written[1][:40]!r} is not in {size}, as its column says. Use one unit.")
    if not amount or (size == "weight" and amount > 100):
        raise invalid(f"Line {line}: {written[1][:40]!r} is not a positive size.")
    if any(written[2:]) and not cost:
        raise invalid(f"Line {line}: {written[2][:40]!r} is not a positive price.")
    if size == "weight":
        return Holding(symbol=symbol, weight=amount)
    return Holding(symbol=symbol, shares=amount * (market.lot if size == "lots" else 1), cost=cost)
