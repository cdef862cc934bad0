"""Invented trades in the manner of many brokers' files, and of sheets that people keep."""
# ruff: noqa: E501

import datetime as dt
import json

import pytest

from cortex_market.broker_files import read_broker_file
from cortex_market.journal.books import positions_of
from tests.support.samples import sample

TODAY = dt.date(2025, 12, 31)
APPLE, TSMC, PETROBRAS = {"AAPL": (6, 1200.6)}, {"2330.TW": (1000, 800500)}, {"PETR4.SA": (60, 2280)}
LAYOUTS = {
    "codes and brackets": (
        """Activity Date,Process Date,Settle Date,Instrument,Description,Trans Code,Quantity,Price,Amount
7/15/2024,7/15/2024,7/16/2024,NVDA,NVIDIA,Sell,5,$128.00,$639.98
6/10/2024,6/10/2024,6/10/2024,NVDA,"NVIDIA
CUSIP: 67066G104",SPL,18,,
5/16/2024,5/16/2024,5/16/2024,NVDA,Cash Div: R/D 2024-05-13 P/D 2024-05-16 - 2 shares at 0.04,CDIV,,,$0.08
3/14/2024,3/14/2024,3/18/2024,NVDA,NVIDIA,Buy,2,$880.00,"($1,760.00)"
3/13/2024,3/13/2024,3/13/2024,,ACH Deposit,ACH,,,"$2,000.00"
"",,,,,,,,,The data provided is for information only.""",
        {"NVDA": (15, 1320)},
    ),
    "positions above the history": (
        """Account Number,Investment Name,Symbol,Shares,Share Price,Total Value,
1,APPLE INC,AAPL,6,220,1320,
1,FEDERAL MONEY MARKET,VMFXX,50,1,50,

Account Number,Trade Date,Settlement Date,Transaction Type,Transaction Description,Investment Name,Symbol,Shares,Share Price,Principal Amount,Commissions and Fees,Net Amount
1,2024-03-14,2024-03-18,Buy,Buy,APPLE INC,AAPL,10,200,-2000,1,-2001
1,2024-03-14,2024-03-14,Sweep out,Sweep Out Of Settlement Fund,FEDERAL MONEY MARKET,VMFXX,0,0,2001,0,2001
1,2024-03-28,2024-03-28,Dividend,Dividend Received,FEDERAL MONEY MARKET,VMFXX,0,1,2,0,2
1,2024-03-28,2024-03-28,Reinvestment,Dividend Reinvestment,FEDERAL MONEY MARKET,VMFXX,0,1,-2,0,-2
1,2024-04-15,2024-04-17,Sell,Sell,APPLE INC,AAPL,-4,210,840,0,840""",
        APPLE,
    ),
    "two-digit years": (
        """For Account:,####1234

TransactionDate,TransactionType,SecurityType,Symbol,Quantity,Amount,Price,Commission,Description
04/15/24,Sold,EQ,AAPL,-4,839.98,210,0,APPLE INC
03/14/24,Bought,EQ,AAPL,10,-2001,200,1,APPLE INC""",
        APPLE,
    ),
    "orders": (
        """Name,Symbol,Side,Status,Filled,Total Qty,Price,Avg Price,Time-in-Force,Placed Time,Filled Time
Apple Inc,AAPL,Sell,Filled,4,4,@209.00,210,DAY,04/15/2024 09:31:00 EDT,04/15/2024 09:31:02 EDT
Apple Inc,AAPL,Buy,Cancelled,0,50,@150.00,,DAY,03/20/2024 09:31:00 EDT,
Apple Inc,AAPL,Buy,Partially Filled,10,20,@201.00,200.1,DAY,03/14/2024 09:31:00 EDT,03/14/2024 09:31:02 EDT""",
        APPLE,
    ),
    "an order in two fills": (
        """方向,代码,名称,订单价格,订单数量,交易状态,下单时间,成交数量,成交价格,成交金额,成交时间,市场,币种,佣金,平台使用费,合计费用
卖出,AAPL,苹果,210,4,全部成交,2024/04/15 09:30:00 (美东),4,210,840,2024/04/15 09:31:00 (美东),美股,USD,0.5,0.5,1
买入,AAPL,苹果,201,10,全部成交,2024/03/14 09:30:00 (美东),7,200,"1,400",2024/03/14 09:31:00 (美东),美股,USD,0.5,0.5,1
,,,,,,,3,200,600,2024/03/14 09:32:00 (美东),,,,,
买入,00700,腾讯控股,300,100,已撤单,2024/03/13 09:30:00 (香港),,,,,港股,HKD,,,""",
        APPLE,
    ),
    "a description for an action": (
        """DATE,TRANSACTION ID,DESCRIPTION,QUANTITY,SYMBOL,PRICE,COMMISSION,AMOUNT,REG FEE,SHORT-TERM RDM FEE
03/13/2024,11,CLIENT REQUESTED ELECTRONIC FUNDING RECEIPT (FUNDS NOW),,,,,3000.00,,
03/14/2024,12,Bought 10 AAPL @ 200,10,AAPL,200,1.00,-2001.00,,
04/15/2024,13,Sold 4 AAPL @ 210,4,AAPL,210,0.00,839.98,0.02,
05/16/2024,14,QUALIFIED DIVIDEND (AAPL),,AAPL,,,1.50,,
05/16/2024,15,W-8 WITHHOLDING (AAPL),,AAPL,,,-0.45,,
***END OF FILE***""",
        APPLE,
    ),
    "a cash ledger and its trades": (
        """Account Statement for 123 since 3/1/24 through 4/30/24

Cash Balance
DATE,TIME,TYPE,REF #,DESCRIPTION,Misc Fees,Commissions & Fees,AMOUNT,BALANCE
3/13/24,01:00:00,BAL,,Cash balance at the start of business day,,,,"3,000.00"
3/14/24,09:31:00,TRD,="51",BOT +10 AAPL @200.00,,-1.00,"-2,000.00",999.00
4/15/24,09:31:00,TRD,="52",SOLD -4 AAPL @210.00,-0.02,,840.00,"1,838.98"

Account Trade History
,Exec Time,Spread,Side,Qty,Pos Effect,Symbol,Exp,Strike,Type,Price,Net Price,Order Type
,4/15/24 09:31:00,STOCK,SELL,-4,TO CLOSE,AAPL,,,STOCK,210.00,210.00,LMT
,3/14/24 09:31:00,STOCK,BUY,+10,TO OPEN,AAPL,,,STOCK,200.00,200.00,LMT""",
        APPLE,
    ),
    "three columns of actions": (
        """Date,Type,Sub Type,Action,Symbol,Instrument Type,Description,Value,Quantity,Average Price,Commissions,Fees,Multiplier,Order #,Total,Currency
2024-04-15T15:00:00+0100,Trade,Sell to Close,SELL_TO_CLOSE,AAPL,Equity,Sold 4 AAPL @ 210.00,840.00,4,210.00,0.00,-0.02,,2,839.98,USD
2024-03-14T15:00:00+0100,Trade,Buy to Open,BUY_TO_OPEN,AAPL,Equity,Bought 10 AAPL @ 200.00,"-2,000.00",10,-200.00,0.00,-1.00,,1,"-2,001.00",USD
2024-03-13T15:00:00+0100,Money Movement,Deposit,,,,Wire Funds Received,"3,000.00",0,,--,0.00,,,"3,000.00",USD""",
        APPLE,
    ),
    "a fee only in the total": (
        """Date,Ticker,Type,Quantity,Price per share,Total Amount,Currency,FX Rate
2024-03-13T10:00:00.5Z,,CASH TOP-UP,,,USD 3000,USD,1.09
2024-03-14T15:00:00.5Z,AAPL,BUY - MARKET,10,USD 200,USD 2001,USD,1.09
2024-04-15T15:00:00.5Z,AAPL,SELL - LIMIT,4,USD 210,USD 839.98,USD,1.06
2024-05-01T15:00:00.5Z,,CUSTODY FEE,,,USD -0.20,USD,1.06""",
        APPLE,
    ),
    "names, and currencies beside the figures": (
        """Date,Time,Product,ISIN,Reference exchange,Venue,Quantity,Price,,Local value,,Value,,Exchange rate,Transaction and/or third,,Total,,Order ID
15-04-2024,15:31,APPLE INC. - COMMON ST,US0378331005,NDQ,XNAS,-4,210,USD,840,USD,672,EUR,1.25,-0.80,EUR,671.20,EUR,b
14-03-2024,15:31,APPLE INC. - COMMON ST,US0378331005,NDQ,XNAS,10,200,USD,-2000,USD,-1600,EUR,1.25,-0.80,EUR,-1600.80,EUR,a""",
        APPLE,
    ),
    "fields of a query": (
        """ClientAccountID,CurrencyPrimary,AssetClass,Symbol,TradeDate,Quantity,TradePrice,TradeMoney,Proceeds,IBCommission,IBCommissionCurrency,NetCash,Open/CloseIndicator,CostBasis,FifoPnlRealized,Buy/Sell
U1,USD,STK,AAPL,20240314,10,200,2000,-2000,-1,USD,-2001,O,2001,0,BUY
U1,USD,STK,AAPL,20240415,-4,210,-840,840,-1,USD,839,C,-800.4,38.6,SELL""",
        APPLE,
    ),
    "positions of an API": (
        """symbol,asset_class,qty,avg_entry_price,side,market_value,cost_basis,unrealized_pl,unrealized_plpc,current_price,lastday_price
AAPL,us_equity,6,200.1,long,1320,1200.6,119.4,0.0995,220,219
TSLA,us_equity,-2,300,short,-500,-600,100,0.1667,250,251""",
        APPLE | {"TSLA": (-2, -600)},
    ),
    "no price": (
        """Date;Type;Value;Transaction Currency;Fees;Taxes;Shares;ISIN;Ticker Symbol;Security Name
2024-03-14T00:00;Buy;-2.001,00;USD;1,00;0,00;10;US0378331005;AAPL;Apple
2024-04-15T00:00;Sell;839,01;USD;0,99;0,00;4;US0378331005;AAPL;Apple""",
        APPLE,
    ),
    "a ticker in the details": (
        """Date,Type,Details,Amount,Units,Realized Equity Change,Balance,Position ID,Asset type
13/03/2024 10:00:00,Deposit,3000 USD CreditCard,3000,-,3000,3000,-,
14/03/2024 15:00:00,Open Position,AAPL/USD,1200.60,6,0,1799.40,77,Stocks
16/05/2024 15:00:00,Dividend,AAPL/USD,1.05,-,1.05,1800.45,77,Stocks""",
        APPLE,
    ),
    "a statement with margin columns": (
        """,成交日期,市場別,股票代號,股票名稱,交易種類,買賣別,交易類別,成交數量,成交價,價金,手續費,交易稅,應收付帳款,融資金額/融券保證金,自備款擔保品,融資券利息,損益,報酬率,幣別,,
,2024/03/14,台股,2330,台積電,普通,買,融資,"2,000",800,"1,600,000",1000,0,"-641,000","960,000","640,000",0,0,,台幣,台積電 融資 買,X1
,2024/03/14 小計,,,,,,,"2,000",,"1,600,000",1000,0,"-641,000",,,,,,,,
,2024/04/15,台股,2330,台積電,普通,賣,融資,"1,000",820,"820,000",500,2460,"334,540","480,000",0,2500,0,,台幣,台積電 融資 賣,X2""",
        TSMC,
    ),
    "receivable and payable": (
        """成交日,交易類別,股票名稱,成交股數,成交單價,成交金額,手續費,交易稅,應收金額,應付金額
1130314,現股買進,台積電(2330),2000,800,1600000,1000,0,0,1601000
1130415,現股賣出,台積電(2330),1000,820,820000,500,2460,817040,0""",
        TSMC,
    ),
    "lots that only the amount shows": (
        """日期,股票,買/賣,數量,價格,手續費,金額
2024年3月14日,2330 台積電,買,2,800,1000,1601000
2024年4月15日,2330 台積電,賣,1,820,500,817040""",
        TSMC,
    ),
    "buy and sell side by side": (
        """日期,代號,買進股數,買進價格,賣出股數,賣出價格,手續費,庫存股數,平均成本
2024/3/14,2330,2000,800,,,1000,2000,800.5
2024/4/15,2330,,,1000,820,500,1000,800.5""",
        TSMC,
    ),
    "a header in two rows": (
        """股票,買進,,,,賣出,,,,損益
,日期,張數,價格,手續費,日期,張數,價格,手續費,
台積電,2024/3/14,1,800,500,2024/4/15,1,820,500,19000
台積電,2024/3/14,1,800,500,,,,,""",
        TSMC,
    ),
    "a passbook without prices": (
        """日期,證券代號,證券名稱,摘要,提出數,存入數,餘額
113/03/18,2330,台積電,買進,,"2,000","2,000"
113/04/17,2330,台積電,賣出,"1,000",,"1,000\"""",
        {"2330.TW": (1000, None)},
    ),
    "a cost that the profit shows to be a total": (
        """股票名稱,庫存,成本,市價,未實現損益,報酬率
台積電,1000,800500,900,95518,11.9%""",
        TSMC,
    ),
    "an exchange's trades": (
        """Data do Negócio;Tipo de Movimentação;Mercado;Prazo/Vencimento;Instituição;Código de Negociação;Quantidade;Preço;Valor
15/04/2024;Venda;Mercado Fracionário;-;CORRETORA;PETR4F;40;R$ 39,00;R$ 1.560,00
14/03/2024;Compra;Mercado à Vista;-;CORRETORA;PETR4;100;R$ 38,00;R$ 3.800,00""",
        PETROBRAS,
    ),
    "an exchange's movements": (
        """Entrada/Saída;Data;Movimentação;Produto;Instituição;Quantidade;Preço unitário;Valor da Operação
Credito;20/05/2024;Juros Sobre Capital Próprio;PETR4 - PETROLEO BRASILEIRO S.A.;CORRETORA;60;0,50;25,50
Debito;17/04/2024;Transferência - Liquidação;PETR4 - PETROLEO BRASILEIRO S.A.;CORRETORA;40;39,00;1.560,00
Credito;18/03/2024;Transferência - Liquidação;PETR4 - PETROLEO BRASILEIRO S.A.;CORRETORA;100;38,00;3.800,00""",
        PETROBRAS,
    ),
    "a total that is the cost": (
        """Ativo;Qtde;Preço médio;Total;Cotação
PETR4;60;38,00;2.280,00;41,10""",
        PETROBRAS,
    ),
    "lots with their dates": (
        """Ticker,Date Acquired,Shares,Cost Basis,Price,Market Value
AAPL,03/14/2024,2,400.20,220,440
AAPL,03/15/2024,4,800.40,220,880
MSFT,03/15/2024,30,12000,450,13500""",
        APPLE | {"MSFT": (30, 12000)},
    ),
    "tables side by side": (
        """台股,,,,美股,,
代號,股數,均價,,代號,股數,均價
2330,1000,800.5,,AAPL,6,200.1""",
        TSMC | APPLE,
    ),
    "headers that only the figures explain": (
        """Day,Deed,Paper,How many,Tag,Total
2024-03-14,buy,AAPL,10,200,2001
2024-04-15,sell,AAPL,4,210,840""",
        APPLE,
    ),
    "a value and a profit, and a deposit at par": (
        """Symbol,Description,Quantity,Price,Value,Unrealized Gain
AAPL,APPLE INC,6,220,1320,119.40
QBANK,BANK DEPOSIT SWEEP,500,1,500,0""",
        APPLE,
    ),
    "a stock that only the title names": (
        """台積電 2330
日期,摘要,股數,單價,手續費,累計股數
2024/3/14,買,2000,800,1000,2000
2024/4/15,賣,1000,820,500,1000""",
        TSMC,
    ),
    "an exchange of currencies among the trades": (
        """Symbol,DateTime,Quantity,TradePrice,Commission,Buy/Sell
EUR.USD,20240313;091500,-2000,1.09,-2,SELL
AAPL,20240314;101500,10,200,-1,BUY
AAPL,20240415;101500,-4,210,-1,SELL""",
        APPLE,
    ),
    "stocks as headings": (
        """Date,Action,Shares,Price,Fee
AAPL
2024-03-14,Buy,10,200,1
2024-04-15,Sell,4,210,0
KO
2024-03-14,Buy,5,60,0""",
        APPLE | {"KO": (5, 300)},
    ),
    "units in a column, and in the cells": (
        """交易日,股名,進/出,單位,數量,成交價,手續費
2024/3/14,台積電,進,張,2,800,1000
2024/4/15,台積電,出,股,500,820,20
2024/4/16,台積電,出,,0張500股,820,20""",
        TSMC,
    ),
    "a summary below the table": (
        """Stock,Shares,Avg Cost,Current Price
NASDAQ:AAPL,6,$200.10,$220

Total invested,"$1,200.60"
Updated,March""",
        APPLE,
    ),
    "headers in the plural and with qualifiers": (
        """Day,Way,Asset ticker,Asset quantity,Asset prices,Dealing fees,Client ID
2024-03-14,Buy,AAPL,10,200,1,7
2024-04-15,Sell,AAPL,4,210,0,7""",
        APPLE,
    ),
    "a price and an amount that prove each other": (
        """Date,Side,Symbol,Shares,Foo,Bar
2024-03-14,Buy,AAPL,10,200,2001
2024-04-15,Sell,AAPL,4,210,840""",
        APPLE,
    ),
    "signed shares beside unknown words": (
        """Date,Symbol,Desk,Shares,Tag,Total
2024-03-14,AAPL,North,10,200,-2001
2024-04-15,AAPL,South,-4,210,840""",
        APPLE,
    ),
    "two prices, of which one gives the amount": (
        """Date,Side,Symbol,Shares,Price,Unit price,Amount
2024-03-14,Buy,AAPL,10,160,200,2001
2024-04-15,Sell,AAPL,4,170,210,840""",
        APPLE,
    ),
    "an unknown action that the signs prove": (
        """Date,Action,Symbol,Shares,Price,Amount
2024-03-14,Buy,AAPL,10,200,-2001
2024-04-15,Verkauf,AAPL,-4,210,840""",
        APPLE,
    ),
    "an order's closing time": (
        """Symbol,Side,Qty,Fill Price,Commission,Closing Time
AAPL.O,Buy,10,200,1,2024-03-14
AAPL.O,Sell,4,210,0,2024-04-15""",
        APPLE,
    ),
    "a sale beside a plain purchase": (
        """Date,Ticker,Shares,Price,Date sold,Sell price
2024-03-14,AAPL,4,200.1,2024-04-15,210
2024-03-14,AAPL,6,200.1,,""",
        APPLE,
    ),
    "open and closed positions": (
        """Symbol,Open Date,Type,Shares,Open Price,Last
AAPL,2024-03-14,Buy,6,200.1,220

Symbol,Open Date,Type,Shares,Open Price,Close Date,Close Price
KO,2024-03-14,Buy,5,60,2024-04-15,62""",
        APPLE,
    ),
    "a grouped sheet with a summary": (
        """Stock,Date,Action,Shares,Price,Fee
AAPL,2024-03-14,Buy,5,200,0.5
,,Buy,5,200,0.5
,2024-04-15,Sell,2,210,0
,,Sell,2,210,0
,,Shares held,6,,""",
        APPLE,
    ),
    "ditto marks": (
        """日期,股票,買賣,股數,價格,手續費
2024/3/14,台積電,買,2000,800,1000
2024/4/15,〃,賣,1000,820,500""",
        TSMC,
    ),
    "a total without a label": (
        """Symbol,Shares,Total cost
AAPL,2,400.2
AAPL,4,800.4
,6,1200.6""",
        APPLE,
    ),
    "headings with figures": (
        """Ticker,Shares,Avg cost
Equities,1 asset,
AAPL,6,200.1""",
        APPLE,
    ),
    "headers down the side": (
        """Ticker,AAPL,KO
Shares,6,5
Avg cost,200.1,60""",
        APPLE | {"KO": (5, 300)},
    ),
    "columns for each stock": (
        """,AAPL,,KO,
Purchase date,Shares,Total paid,Shares,Total paid
2024-03-14,2,400.2,5,300
2024-04-15,4,800.4,,
Total,6,1200.6,5,300""",
        APPLE | {"KO": (5, 300)},
    ),
    "a date in three columns": (
        """年,月,日,股票,增減股數,成交價,手續費
2024,3,14,台積電,+2000,800,1000
,4,15,台積電,-1000,820,500""",
        TSMC,
    ),
    "years as headings": (
        """日期,股票,買賣,股數,價格,手續費
2023年
3/14,台積電,買,2000,800,1000
2024年
1/15,台積電,賣,1000,820,500""",
        TSMC,
    ),
    "sides as headings": (
        """Trade Date,Symbol,Shares,Price,Fee
Purchases
2024-03-14,AAPL,10,200,1
Sales
2024-04-15,AAPL,4,210,1""",
        APPLE,
    ),
    "a watchlist under the positions": (
        """Ticker,Shares,Avg cost
AAPL,6,200.1
Watchlist
NVDA,5,100""",
        APPLE,
    ),
    "purchases with fees": (
        """Date,Symbol,Shares,Price,Fee
2024-03-14,AAPL,2,200,0.2
2024-04-15,AAPL,4,200,0.4""",
        APPLE,
    ),
    "a diary": (
        """Date,Notes
14th March 2024,Bought 10 AAPL at $200.10
15th April 2024,Sold 4 AAPL at $210""",
        APPLE,
    ),
    "a passbook with names in its remarks": (
        """日期,摘要,股數,單價,支出,存入,餘額
2024/3/13,轉入,,,,2000000,2000000
2024/3/14,買台積電,2000,800,1601000,,399000
2024/4/15,賣出台積電,1000,820,,817040,1216040
2024/7/11,台積電股利,,,,3500,1219540""",
        TSMC,
    ),
    "ordered beside traded shares": (
        """日期,股票,買賣,原委託,成交股數,成交價,狀態
2024/3/14,2330,買,3000,1000,800.5,部分成交
2024/4/15,2330,買,1000,--,--,委託成功""",
        TSMC,
    ),
    "lots under one name": (
        """股票,買進日,股數,總成本,現價
台積電,2024/3/14,500,400250,900
,2024/3/15,300,240150,900
,2024/3/18,200,160100,900""",
        TSMC,
    ),
    "lots under their sum": (
        """Symbol,Purchase date,Shares,Total cost
AAPL,,6,1200.6
AAPL,2024-03-14,2,400.2
AAPL,2024-04-15,4,800.4""",
        APPLE,
    ),
    "dates for the names of lots": (
        """Symbol,Quantity,Price paid
AAPL,6,200.1
03/14/2024,3,200
03/15/2024,3,200.2""",
        APPLE,
    ),
    "a group of stocks and options": (
        """Symbol,Product type,Quantity,Total cost
AAPL,Stocks / Options,6,1200.6""",
        APPLE,
    ),
    "a fee in the gross amount, and an exchange in two rows": (
        """Date,Ticker,Type,Quantity,CCY,Price,Gross,Fee,Net
2024-03-13,EUR,Conversion,,EUR,,-2000,,-2000
2024-03-13,USD,Conversion,,USD,,2180,,2180
2024-03-14,AAPL,Buy,10,USD,200,2001,1,2000
2024-04-15,AAPL,Sell,4,USD,210,840,1,839""",
        APPLE,
    ),
    "money paid and received": (
        """Date,Share,No. bought,No. sold,Paid incl. fees,Received
2024-03-14,AAPL,10,,2001,
2024-04-15,AAPL,,4,,840""",
        APPLE,
    ),
    "a ratio for the shares": (
        """Date,Action,Symbol,Shares,Price
2024-03-14,Buy,AAPL,3,400.2
2024-06-10,StkSplit,AAPL,2:1,""",
        APPLE,
    ),
}


def held(file):
    assert not file.doubts
    positions = positions_of([activity for _, activity in file.lines])
    return {symbol: (float(shares), cost and float(cost)) for symbol, (shares, cost) in positions.items()}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_is_read_by_meaning(name):
    text, expected = LAYOUTS[name]

    assert held(read_broker_file(text.encode(), TODAY)) == {s: pytest.approx(each) for s, each in expected.items()}


def test_the_sample_accounts_give_their_positions():
    cases = [json.loads(line) for line in sample("accounts/expected.jsonl").read_text().splitlines()]
    assert cases
    for case in cases:
        found = held(read_broker_file(sample(f"accounts/{case['file']}").read_bytes(), TODAY))

        assert found == {
            each["symbol"]: (each["shares"], pytest.approx(each["cost"], abs=2 if ".TW" in each["symbol"] else 0.1))
            for each in case["positions"]
        }, case["file"]
