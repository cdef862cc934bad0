import asyncio
import csv
import datetime as dt
import io
import random
import re
from decimal import Decimal

import pytest
import xlsxwriter

from cortex_client.spreadsheets import to_csv
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import MOST_FILE_BYTES, Activity
from cortex_market.broker_files import read_broker_file, read_broker_file_aside
from cortex_market.broker_files.tables import MOST_ROWS
from cortex_market.journal.books import positions_of

TODAY = dt.date(2025, 12, 31)
TRADES = "Date,Action,Symbol,Shares,Price,Fee,Amount\n"
BUY = "2024-03-14,Buy,AAPL,10,200,1,-2001\n"


def read(text, **options):
    return read_broker_file(text.encode(), TODAY, **options)


def activities(file):
    assert not file.doubts
    return [activity for _, activity in file.lines]


def brief(text, *fields):
    return [tuple(getattr(each, name) for name in fields) for each in activities(read(text))]


@pytest.mark.parametrize(
    ("text", "key", "choice", "position"),
    [
        ("Symbol,Shares,Cost\nAAPL,10,200", "column:cost", "total_cost", (10, 200)),
        ("Symbol,Shares,Cost\nAAPL,10,200", "column:cost", "unit_cost", (10, 2000)),
        ("Symbol,Shares,Price\nAAPL,10,200", "column:price", "close", (10, None)),
        ("Symbol,Shares,Price,Total\nAAPL,10,200,2000", "column:price", "unit_cost", (10, 2000)),
        ("Symbol,Shares,Damage\nAAPL,10,2000", "column:damage", "total_cost", (10, 2000)),
        ("Symbol,Bits,Avg cost\nAAPL,10,200", "column:bits", "shares", (10, 2000)),
        ("代號,數量,均價\n2330,2,800", "unit", "lots", (2000, 1600000)),
        ("Symbol\tShares\nAAPL\t1.100", "decimal", "comma", (1100, None)),
        ("Name,Shares\nOrchard Computers,3", "symbol:Orchard-Computers", "aapl", (3, None)),
        ("Symbol,Shares,Currency\nSAP,3,EUR", "symbol:SAP", "SAP.DE", (3, None)),
        ("Symbol,Shares\nSAP.DE,3", "currency:SAP.DE", "EUR", (3, None)),
        ("Date,Symbol,Shares,Price\n2024-03-14,AAPL,1,200\n2024-04-15,AAPL,2,100", "rows", "purchases", (3, 400)),
        (TRADES + "03/04/2024,Buy,AAPL,10,200,1,-2001", "dates", "day-first", (10, 2001)),
        (TRADES + BUY + "2024-04-15,Dumped,AAPL,4,210,0,840", "action:dumped", "sell", (6, Decimal("1200.6"))),
        (TRADES + BUY + "2024-04-15,Buy Cancel,AAPL,4,210,0,840", "action:buy-cancel", "skip", (10, 2001)),
        (TRADES + BUY + "2024-04-15,Buy,AAPL 240621C00200000,1,2,0,-200", "options", "skip", (10, 2001)),
        (TRADES + "2024-03-14,Buy,AAPL,10,200,1,-3001", "row:", "amount", (10, 3001)),
        (TRADES + "2024-03-14,Buy,AAPL,10,200,1,-3001", "row:", "price", (10, 2001)),
        (TRADES + BUY + "2024-04-15,Buy,AAPL,-4,210,0,840", "row:", "sell", (6, Decimal("1200.6"))),
        (TRADES + BUY + "2024-04-15,Split,AAPL,40,,,", "row:", "total", (40, 2001)),
        (TRADES + BUY + ",Sell,AAPL,4,210,0,840", "blank-date", "above", (6, Decimal("1200.6"))),
        (TRADES + BUY + "2024-04-15,Sell,,4,210,0,840", "blank-symbol", "above", (6, Decimal("1200.6"))),
        ("代號,股數,市值,損益\n2330,1000,900000,100000", "cost", "derived", (1000, 800000)),
        (
            "Ticker,Purchase date,Shares,Purchase price,Notes\nAAPL,2024-03-14,1,200,sold\nKO,2024-03-14,2,60,",
            "status:sold",
            "skip",
            (2, 120),
        ),
        ("股票,股數,買進成本,賣出收入\n台積電,1000,800500,817040\n\n代號,股數\n2317,5", "closed:", "skip", (5, None)),
        ("Symbol,Shares,Total cost,Last\nAAPL,10,64000,220", "row:", "keep", (10, 64000)),
        ("代號,股數,台幣成本\nAAPL,10,64000", "column:台幣成本", "ignore", (10, None)),
        ("Data;Ativo;Tipo;Qtd;Valor\n14/03/2024;AAPL;Compra;10;200,50", "column:valor", "price", (10, 2005)),
        ("Symbol,Shares\nKO,25\n\n" + TRADES + BUY, "tables", "both", (25, None)),
        (TRADES + BUY + "Total,,,,,,-5000", "total:", "keep", (10, 2001)),
        ("Symbol,Shares,Last,Market value\nAAPL,10,200,200", "row:", "keep", (10, None)),
        ("Symbol,Shares\nAAPL,25\n\n" + TRADES + BUY, "tables", "positions", (25, None)),
        (TRADES + BUY + "2024-04-15,Gebühr,AAPL,1,22.5,0,-22.5", "action:gebuhr:minus", "fee", (10, 2001)),
        ("Name,Shares\nApple,1\nApple,2\nOrchard Computers,3", "symbol:Orchard", "AAPL", (6, None)),
        ("Symbol,Shares,Avg cost,Sold?\nAAPL,10,200,yes\nKO,5,60,no", "status:sold", "skip", (5, 300)),
        ("代號,股數,均價,賣出價\n2330,1000,800,900\n2317,5,100,", "status:", "skip", (5, 500)),
        ("Symbol,Shares,Avg cost\nKO,5,60\nSold\nAAPL,10,200", "closed:", "skip", (5, 300)),
        (TRADES + BUY + "2024-05-16,Dividend,AAPL,0.01,250,,", "row:", "reinvest", (Decimal("10.01"), 2003.5)),
        (TRADES + BUY + "2024-05-16,Dividend,AAPL,,2.5,,", "dividends", "all", (10, 2001)),
    ],
)
def test_what_a_file_leaves_open_is_asked_and_the_answer_is_used(text, key, choice, position):
    asked = read(text)
    (doubt,) = asked.doubts
    answers = {doubt.key: choice}

    assert doubt.key.startswith(key)
    assert not asked.lines
    assert list(positions_of(activities(read(text, answers=answers))).values()) == [position]
    assert read(text, remembered={asked.layout: answers}) == read(text, answers=answers)


def test_an_answer_wins_over_one_remembered_and_must_be_a_choice():
    text = "代號,數量\n2330,2"
    remembered = {read(text).layout: {"unit": "lots"}}

    assert activities(read(text, answers={"unit": "shares", "snapshot": "x"}, remembered=remembered))[0].shares == 2
    assert read(text, remembered={"another": {"unit": "lots"}}).doubts
    with pytest.raises(Refusal, match="no answer to unit"):
        read(text, answers={"unit": "boxes"})


def test_an_answer_about_one_row_is_not_applied_to_the_next_files():
    first = read(TRADES + "2024-03-14,Buy,AAPL,10,200,1,-3001")
    remembered = {first.layout: {first.doubts[0].key: "skip"}}

    assert read(TRADES + "2024-04-15,Buy,AAPL,10,200,1,-4001", remembered=remembered).doubts


@pytest.mark.parametrize(
    ("text", "choice", "old", "new"),
    [
        ("Symbol,Shares\nAAPL,25\n\n" + TRADES + BUY, "history", "25", "40"),
        ("代號,股數,市值,損益\n2330,1000,900000,100000", "derived", "100000", "96000"),
        ("Date,Symbol,Shares\n2024-03-14,AAPL,7", "positions", "7", "7\n2024-04-15,AAPL,2"),
        (TRADES + BUY + ",Sell,AAPL,4,210,0,840", "above", ",Sell,AAPL", ",Sell,KO"),
        (TRADES + BUY + "2024-04-15,,AAPL,4,210,0,", "sell", "04-15", "05-15"),
        (TRADES + BUY + "2024-04-15,Adjusted,,,,,50", "deposit", ",50", ",-50"),
        (TRADES + BUY + "2024-04-15,Capital reduction,AAPL,2,,,", "taken", "AAPL,2,", "AAPL,8,"),
        (TRADES + BUY + "2024-05-16,Dividend,AAPL,0.01,250,,", "dividend", "0.01", "0.02"),
    ],
)
def test_an_answer_about_one_files_content_is_asked_again_of_the_next(text, choice, old, new):
    first = read(text)
    remembered = {first.layout: {first.doubts[0].key: choice}}

    assert not read(text, remembered=remembered).doubts
    assert read(text.replace(old, new), remembered=remembered).doubts


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (TRADES + "03/04/2024,Buy,AAPL,1,200,1,-201\n03/14/2024,Buy,AAPL,1,200,1,-201", {"dates": "day-first"}),
        ("Symbol\tShares\nAAPL\t1.100\nKO\t2.5", {"decimal": "comma"}),
        ("代號,數量,均價,總成本\n2330,2,800,1600", {"unit": "lots"}),
        (TRADES + BUY + "2024-05-16,Dividend,AAPL,,40,,", {"dividends": "each"}),
    ],
)
def test_what_a_file_proves_goes_before_a_remembered_answer(text, answers):
    alone = read(text)

    assert activities(read(text, remembered={alone.layout: answers})) == activities(alone)


def test_a_remembered_column_is_asked_again_if_the_figures_show_another_meaning():
    text = "Symbol,Shares,Cost,Last\nAAPL,10,200,220\nKO,50,60,70"
    remembered = {read(text).layout: {"column:cost": "total_cost"}}

    (doubt,) = read(text, remembered=remembered).doubts
    assert (doubt.key, doubt.choices) == ("column:cost", ("unit_cost", "total_cost"))
    assert activities(read(text, answers={doubt.key: "total_cost"}, remembered=remembered))[0].amount == 200


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("Date,Type,Symbol,Shares,Price,DPS\n2024-03-14,Buy,KO,100,60,\n2024-07-01,Dividend,KO,,,0.485", 48.5),
        ("日期,動作,代號,股數,價格\n2024/3/14,買,2330,1000,800\n2024/7/11,股利,2330,,3.5", 3500),
        ("日期,動作,代號,股數,價格\n2024/3/14,買,2330,1000,800\n2024/7/11,股利,2330,,3490", 3490),
        ("日期,動作,代號,股數,價格,備註\n2024/3/14,買,2330,1000,800,\n2024/7/11,股利,2330,,,入帳3490元", 3490),
        ("Date,Type,Symbol,Qty,Price\n2024-03-14,Buy,KO,100,60\n2024-07-01,Dividend,KO,48.5,0.485", 48.5),
        ("Date,Type,Symbol,Qty,Price\n2024-03-14,Deposit,,900,\n2024-07-01,Dividend,KO,48.5,", 48.5),
    ],
)
def test_a_dividend_without_a_column_of_amounts(text, amount):
    assert brief(text, "kind", "amount")[-1] == ("dividend", amount)


def test_a_remark_on_one_shares_dividend_is_not_its_amount():
    assert read("日期,動作,代號,股數,價格,備註\n2024/3/14,買,2330,1000,800,\n2024/7/11,股利,2330,,,每股3.5元").doubts


def test_a_balance_shows_a_missing_row():
    rows = [f"2024-03-{13 + day},Deposit,100,{100 * day}\n" for day in (1, 2, 3, 5, 6)]

    assert read("Date,Type,Amount (USD),Balance\n" + "".join(rows)).doubts[0].key.startswith("balance:")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TRADES + BUY + "2024-04-15,Sell,AAPL,four,210,0,840", "Row 3: 'four' under 'Shares'"),
        (TRADES + ",Sell,AAPL,4,210,0,840\n" + BUY, "Row 2 has no date"),
        (TRADES + "2024-04-15,Sell,,4,210,0,840\n" + BUY, "Row 2 has no symbol"),
        (TRADES + BUY + "2024-04-15,Sell,AAPL,,210,0,840", "Row 3 has no number of shares"),
        (TRADES + BUY + "2024-04-15,Sell,AAPL", "Row 3 has no number of shares"),
        (TRADES + BUY + "2026-01-02,Sell,AAPL,4,210,0,840", "Row 3 is dated 2026-01-02"),
        (TRADES + BUY + "2024-02-31,Sell,AAPL,4,210,0,840", "Row 3: '2024-02-31' is not a date"),
        ("Action,Symbol,Shares,Price\nBuy,AAPL,10,200\nSell,AAPL,4,210", "no dates"),
        ("Symbol,Shares\nAAPL,10\nAAPL,-4", "no dates"),
        ("Ticker,Date bought,Shares,Price paid,Shares sold\nAAPL,2024-03-14,10,200,4", "Row 2 has no date"),
        ("Name,Shares\nApple,1\nOrchard Computers,ten", "Row 3: 'ten' under 'Shares'"),
        ("Symbol,Weight\nAAPL,60", "weights and no shares"),
        ("Date,Open,High,Low,Close\n2024-03-14,1,2,1,2", "no header"),
    ],
)
def test_a_refusal_gives_the_row_and_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_a_file_past_a_limit_is_refused():
    with pytest.raises(Refusal, match="8 MiB"):
        read_broker_file(b"\n" * (MOST_FILE_BYTES + 1), TODAY)
    with pytest.raises(Refusal, match="60,000 rows"):
        read(TRADES + BUY * (MOST_ROWS + 200))


def test_a_day_is_in_the_order_in_which_it_happened():
    newest_first = TRADES + "2024-04-15,Sell,AAPL,4,210,0,840\n2024-04-15,Buy,AAPL,4,205,0,-820\n" + BUY
    timed = TRADES + BUY + "2024-04-15 1:05 PM,Sell,AAPL,4,210,0,840\n2024-04-15 9:40 AM,Buy,AAPL,4,205,0,-820"

    assert [row for row, _ in read(newest_first).lines] == [4, 3, 2]
    assert [row for row, _ in read(timed).lines] == [2, 4, 3]


def test_a_reinvestment_is_a_dividend_and_a_buy_with_one_row_or_two():
    reinvested = "2024-05-16,Reinvest,AAPL,0.01,250,,-2.5\n"
    expected = [("buy", 2000), ("dividend", 2.5), ("buy", 2.5)]

    assert brief(TRADES + BUY + reinvested, "kind", "amount") == expected
    assert brief(TRADES + BUY + "2024-05-16,Dividend,AAPL,,,,2.5\n" + reinvested, "kind", "amount") == expected


@pytest.mark.parametrize(
    "rows",
    [
        "2024-06-10,Split,AAPL,90,,,",
        "2024-06-10,Split,AAPL,100,,,",
        "2024-06-10,Split 10 for 1,AAPL,,,,",
        "2024-06-10,Split,AAPL,-10,,,\n2024-06-10,Split,AAPL,100,,,",
    ],
)
def test_a_split_is_one_activity_however_it_is_written(rows):
    found = activities(read(TRADES + BUY + rows))

    assert [each.kind for each in found] == ["buy", "split"]
    assert positions_of(found) == {"AAPL": (100, 2001)}


def test_a_companys_name_is_no_action_and_no_total():
    text = (
        "Date,Action,Symbol,Description,Quantity,Price,Amount\n"
        "2024-03-14,YOU SOLD BEST BUY CO (BBY),BBY,BEST BUY CO,-1,80,80\n"
        "2024-03-15,YOU BOUGHT TOTAL DIVIDEND FUND (VTI),VTI,TOTAL DIVIDEND FUND,1,250,-250\n"
    )

    assert brief(text, "kind", "symbol") == [("sell", "BBY"), ("buy", "VTI")]


def test_a_snapshot_has_its_date_its_prices_and_what_was_left_out():
    file = read(
        "Positions as of 2025-05-23\nSymbol,Qty,Price,Value\nAAPL,2,200,400\nAAPL,1,200,200\nCash,,,50\nTotal,,,650"
    )

    assert (file.is_snapshot, file.date, file.closes) == (True, dt.date(2025, 5, 23), {"AAPL": 200})
    assert [(each.kind, each.shares, each.gross) for each in activities(file)] == [("holding", 3, None)]
    assert [(each.row, each.cause) for each in file.left_out] == [(5, "cash"), (6, "total")]
    assert file.columns == {"Symbol": "symbol", "Qty": "quantity", "Price": "close", "Value": "value"}


def test_a_journals_own_export_reads_back_exactly():
    day = {"date": "2024-03-14"}
    journal = [
        Activity(**day, kind="holding", symbol="0050.TW", shares="-1.100", note='  =SUM(A1), "Total" ３ '),
        Activity(**day, kind="buy", symbol="NAT", shares="0.123456789012", price=1, reference="-1", note="'quoted'"),
        Activity(**day, kind="exchange", amount=100, currency="USD", settled_amount=3200, settled_in="TWD"),
        Activity(**day, kind="fee", amount="-1.250", note="date"),
        *(Activity(**day, kind="fee", amount=1, note=note) for note in ("'=x", "''+1", "' @x", " '=x", "'")),
        Activity(**day, kind="split", symbol="X.HK", ratio="0.1", reference="0012"),
    ]

    for entries in (journal, journal[2:4]):
        file = read(to_csv([each.model_dump(mode="json") for each in entries]))
        assert (activities(file), file.is_snapshot) == (entries, False)
    assert not read(",".join(Activity.model_fields)).lines


def saved(rows, chance):
    """As one of the programs and countries would save them."""
    spelling = chance.choice(
        ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%Y%m%d", "%d-%b-%Y", "%b %d, %Y", "%Y/%m/%d 00:00:00"]
    )
    marks = chance.choice([{}, str.maketrans(",.", ".,")])
    number = chance.choice(["{:.2f}", "{:,.2f}", " {:,.2f} "])
    rows = chance.choice([[], [["My trades"], []]]) + rows
    if chance.random() < 0.1:
        content = io.BytesIO()
        with xlsxwriter.Workbook(content, {"default_date_format": "d/m/yy"}) as book:
            sheet = book.add_worksheet()
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
        return content.getvalue()

    def spelt(cell):
        if isinstance(cell, dt.date):
            return cell.strftime(spelling)
        return cell if isinstance(cell, str) else number.format(cell).translate(marks)

    text = io.StringIO()
    csv.writer(text, delimiter=chance.choice(",;\t|")).writerows([map(spelt, row) for row in rows])
    legacy = "cp1252" if "Preço" in text.getvalue() else "gbk" if "价格" in text.getvalue() else "cp950"
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", legacy]))


@pytest.mark.parametrize(
    "words",
    [
        "Date Action Symbol Shares Price Fee Amount Buy Sell",
        "日期 買賣別 代號 股數 價格 手續費 金額 買進 賣出",
        "日期 方向 代码 股数 价格 手续费 金额 买入 卖出",
        "Data Operação Código Ações Preço Corretagem Valor Compra Venda",
    ],
)
def test_the_same_file_saved_another_way_gives_the_same(words):
    *header, buy, sell = words.split()
    rows = [
        header,
        [dt.date(2024, 3, 4), buy, "0050", 2000, 150.5, 428, -301428],
        [dt.date(2024, 3, 14), buy, "AAPL", 10.5, 200, 1, -2101],
        [dt.date(2024, 4, 5), sell, "AAPL", 4, 210.25, 1, 840],
    ]
    chance = random.Random(words)

    files = [read_broker_file(saved(rows, chance), TODAY) for _ in range(20)]

    assert positions_of(activities(files[0])).keys() == {"0050.TW", "AAPL"}
    assert all((activities(file), file.layout) == (activities(files[0]), files[0].layout) for file in files)


def test_a_mistyped_figure_is_never_read_as_if_sound():
    chance = random.Random(1)
    rows = [row.split(",") for row in (BUY.strip(), "2024-04-15,Sell,AAPL,4,210,1,839")]
    for _ in range(40):
        changed = [row[:] for row in rows]
        row, at = chance.choice(changed), chance.choice([3, 4, 6])
        row[at] = re.sub(r"\d+", lambda digits: str(int(digits[0]) * chance.choice([2, 10, 1000])), row[at])

        assert read(TRADES + "\n".join(map(",".join, changed))).doubts


def test_a_large_file_is_read_in_another_process_with_the_same_refusals(monkeypatch):
    monkeypatch.setattr("cortex_market.price_files.isolation.SMALL_BYTES", 10)

    assert asyncio.run(read_broker_file_aside((TRADES + BUY).encode(), TODAY)) == read(TRADES + BUY)
    with pytest.raises(Refusal, match="Row 2 is dated"):
        asyncio.run(read_broker_file_aside((TRADES + BUY).encode(), dt.date(2020, 1, 1)))
