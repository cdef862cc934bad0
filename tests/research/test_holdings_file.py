import io

import pytest
import xlsxwriter

from cortex_contracts.errors import Refusal
from cortex_market.holdings_file import read_holdings_file


def workbook(rows):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        b"symbol,shares,cost\n0050,2E+03,150.5\nNVDA,12,\n",
        "Código;Quantidade;Preço médio\r\n0050;2.000;150,50\r\nnvda;12\r\nTotal;2.012;\r\n".encode("cp1252"),
        '我的庫存\n\n股票代號,名稱,股數,成本均價\n="0050",元大台灣50,"2,000",150.5元\nNVDA,輝達,１２,\n'.encode(
            "utf-8-sig"
        ),
        "Ticker\tQty\tAvg. Cost\n0050.TW\t2000\tNT$150.5\nNVDA\t12\t\n".encode("utf-16"),
        workbook([["symbol", "shares", "cost"], [50, 2000, 150.5], ["NVDA", 12]]),
    ],
)
def test_holdings_as_people_save_them(content):
    assert [(h.symbol, h.shares, h.cost) for h in read_holdings_file(content)] == [
        ("0050.TW", 2000, 150.5),
        ("NVDA", 12, None),
    ]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"a,b\n1,2", "no header"),
        (b"symbol,shares\n", "no holdings"),
        (b"symbol,shares\nNVDA,1,000", "Row 2 has more"),
        (b"symbol,shares\nNVDA,-3", "positive size"),
        (b"symbol,shares,cost\nNVDA,3,dear", "not a number"),
        (b"symbol\tshares\nNVDA\t1.000", "two ways"),
        (b"symbol,shares\n???,3", "not a symbol"),
        (b"x" * 2**21, "1 MiB"),
        ("代號,股數\n2330,3張".encode(), "not in shares"),
        (b"symbol,shares\n6208,1000", "6208.TWO .* or 006208.TW"),
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_read_names_the_cause(content, complaint):
    with pytest.raises(Refusal, match=complaint):
        read_holdings_file(content)


def test_a_name_tells_a_fund_that_lost_its_zeros_from_a_company():
    rows = "代號,名稱,股數\n6208,富邦台50,1000\n6208,日揚,1000\n6208.TWO,,1000"

    assert [h.symbol for h in read_holdings_file(rows.encode())] == ["006208.TW", "6208.TWO"]


def test_weights_and_lots():
    assert [(h.symbol, h.weight) for h in read_holdings_file(b"symbol,weight\nSPY,60%\n2330,40")] == [
        ("SPY", 60),
        ("2330.TW", 40),
    ]
    assert [(h.shares, h.cost) for h in read_holdings_file("代號,張數,成本\n2330,2,900".encode())] == [(2000, 900)]


def test_a_cost_is_a_total_where_the_profit_shows_it():
    (held,) = read_holdings_file(b"symbol,shares,cost,market value,gain\nNVDA,10,1000,1300,300")

    assert held.cost == 100


def test_a_history_gives_what_is_left():
    (held,) = read_holdings_file(
        b"date,action,symbol,shares,price\n2024-03-14,buy,NVDA,10,90\n2024-04-15,sell,NVDA,4,99"
    )

    assert (held.shares, held.cost) == (6, 90)


def test_a_doubt_names_the_column():
    with pytest.raises(Refusal, match="column 'Price'"):
        read_holdings_file(b"Symbol,Shares,Price\nNVDA,10,90")
