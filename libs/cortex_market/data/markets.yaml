# Markets. docs/prices.md describes the fields, and how to add or change a market without touching this file.
TW:
  source: exchanges
  suffixes: [.TW, .TWO]
  indices: [^TWII, ^TWOII]
  whole_listing: true
  currency: TWD
  other_currencies: {00625K.TW: CNY, 00643K.TW: CNY, 00636K.TW: USD, 00657K.TW: USD, 00668K.TW: USD, 00687C.TWO: USD}
  timezone: Asia/Taipei
  opens: "09:00"
  closes: "13:30"
  syncs: "17:30"           # the exchanges publish the day's institutional flows in the late afternoon
  calendar: XTAI
  also_closed: [2022-02-04, 2023-01-18, 2024-10-31, 2026-07-10, 2027-02-02, 2027-02-03, 2027-04-06, 2027-12-24]
  also_open: [2016-01-30, 2016-06-04, 2016-09-10, 2017-02-18, 2017-06-03, 2017-09-30, 2018-03-31, 2018-12-22]
  lot: 1000
  averages: [20, 60]
  rules:
    - since: 1989-10-11
      daily_limit: 0.07
      fee: 0.001425
      least_fee: 20          # the least fees are a typical broker's, and the rounding to whole dollars is unconfirmed
      least_odd_lot_fee: 1
      charged_in: 1
      sale_tax: {stock: 0.003, tdr: 0.001, etf: 0.001}
      ticks:
        stock: {0: 0.01, 10: 0.05, 50: 0.1, 100: 0.5, 500: 1, 1000: 5}
        etf: {0: 0.01, 50: 0.05}
    - {since: 2015-06-01, daily_limit: 0.10}
    # Article 2-1 of the Securities Transaction Tax Act exempts bond funds that track an index, until the end of 2026.
    # A bill to extend that, and to take in actively managed ones, is not known to have passed.
    - {since: 2017-01-01, sale_tax: {stock: 0.003, tdr: 0.001, etf: 0.001, bond_etf: 0}}
    - {since: 2027-01-01, sale_tax: {stock: 0.003, tdr: 0.001, etf: 0.001}}
    # Article 2-2 halves the tax on day trades in stocks. The amendment passed on 2024-12-31 extends that through 2027.
    - {since: 2017-04-28, day_trade_tax: {stock: 0.0015, preferred: 0.0015}}
    - {since: 2028-01-01, day_trade_tax: {}}
US:
  suffixes: [""]
  tickers: [AAPL, MSFT, GOOGL, AMZN, NVDA, META, TSLA, QQQ, TQQQ, SQQQ, SPY]
  indices: [^GSPC, ^IXIC, ^NDX, ^DJI, ^SOX]
  currency: USD
  timezone: America/New_York
  opens: "09:30"
  closes: "16:00"
  syncs: "17:00"
  calendar: XNYS
  rules:
    - ticks: {stock: {0: 0.0001, 1: 0.01}}
FX:
  indices: [TWD=X, BRL=X]
  currency: TWD
  other_currencies: {BRL=X: BRL}
  timezone: Europe/London
  closes: "23:00"
  syncs: "23:45"
