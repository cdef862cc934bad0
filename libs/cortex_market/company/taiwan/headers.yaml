# The words over each column, without spaces and with brackets and slashes in their narrow forms. Case does not
# matter. Where a row has several of one name's columns, the first that is not blank counts.

code: [公司代號, 證券代號, 股票代號, 代號, ETF代號, SecuritiesCompanyCode, Code, stock_id]
name: [公司名稱, 證券名稱, 名稱, CompanyName, Company]
day: [Date, 日期, 資料日期]
issued: [出表日期, Date]
year: [年度, Year]
quarter: [季別, Season]
opening_price: [開盤價, 開盤, OpeningPrice, Open]
closing_price: [收盤價, 收盤, ClosingPrice, Close]

# Monthly revenue
month: [資料年月]
month_revenue: [營業收入-當月營收, 當月營收]
revenue_before: [營業收入-上月營收, 上月營收]
revenue_year_ago: [營業收入-去年當月營收, 去年當月營收]
revenue_to_date: [累計營業收入-當月累計營收, 當月累計營收]
revenue_to_date_year_ago: [累計營業收入-去年累計營收, 去年累計營收]

# Income. Holding companies state 淨收益, brokers 收益 and mixed companies 收入.
revenue: [營業收入, 營業收入合計, 淨收益, 收益, 收益合計, 收入, 收入合計]
net_revenue: [淨收益]
net_interest: [利息淨收益]
net_besides_interest: [利息以外淨損益, 利息以外淨收益]
insurance_result: [保險服務結果]
cost_of_revenue: [營業成本, 營業成本合計]
operating_expenses: [營業費用, 營業費用合計]
selling: [推銷費用]
administration: [管理費用]
research: [研究發展費用]
non_operating_income: [營業外收入及支出, 營業外收入及支出合計, 營業外損益]
pretax_income: [稅前淨利(淨損), 繼續營業單位稅前淨利(淨損), 繼續營業單位稅前損益, 繼續營業單位稅前純益(純損)]
income_tax: [所得稅費用(利益), 所得稅費用(利益)合計]
continuing_income: [繼續營業單位本期淨利(淨損)]
gross_profit: [營業毛利(毛損)淨額, 營業毛利(毛損)]
operating_income: [營業利益(損失), 營業利益]
parents_income: [淨利(淨損)歸屬於母公司業主, 淨利(損)歸屬於母公司業主, 母公司業主(淨利/損), 母公司業主(淨利/淨損), 母公司業主]
total_income: [本期淨利(淨損), 本期稅後淨利(淨損)]
minority_income: [淨利(淨損)歸屬於非控制權益, 淨利(損)歸屬於非控制權益, 非控制權益(淨利/損)]
eps: [基本每股盈餘(元), 基本每股盈餘, 基本每股盈餘合計]
income_with_minorities: [稅後淨利]
revenue_in_millions: [營業收入(百萬元)]
stated_gross_margin: [毛利率(%)(營業毛利)/(營業收入)]
stated_operating_margin: [營業利益率(%)(營業利益)/(營業收入)]
stated_pretax_margin: [稅前純益率(%)(稅前純益)/(營業收入)]
stated_net_margin: [稅後純益率(%)(稅後純益)/(營業收入)]

# Balances
assets: [資產總計, 資產總額, 資產合計]
liabilities: [負債總計, 負債總額, 負債合計]
parents_equity: [歸屬於母公司業主之權益合計, 歸屬於母公司業主權益合計, 歸屬於母公司業主之權益]
total_equity: [權益總計, 權益總額, 權益合計]
minority_equity: [非控制權益]
current_assets: [流動資產合計, 流動資產]
current_liabilities: [流動負債合計, 流動負債]
cash: [現金及約當現金]
inventory: [存貨]
receivables: [應收帳款淨額]
long_term_debt: [應付公司債, 長期借款]
borrowings: [短期借款, 應付短期票券, 一年或一營業週期內到期長期負債, 應付公司債, 長期借款]
borrowings_due: [一年或一營業週期內到期長期負債]
capital: [股本]
treasury_shares: ["母公司暨子公司所持有之母公司庫藏股股數(單位:股)", "母公司暨子公司持有之母公司庫藏股股數(單位:股)"]
book_value_per_share: [每股參考淨值]

# Cash flow
operating_cash_flow: [營業活動之淨現金流入(流出)]
investing_cash_flow: [投資活動之淨現金流入(流出)]
financing_cash_flow: [籌資活動之淨現金流入(流出)]
depreciation: [折舊費用]
amortisation: [攤銷費用]
interest_expense: [利息費用]
share_compensation: [股份基礎給付酬勞成本]
capex: [取得不動產、廠房及設備, 取得不動產及設備]
dividends_paid: [發放現金股利]

# A day's figures
published_pe: [本益比, PEratio, PriceEarningRatio]
published_pb: [股價淨值比, PBratio, PriceBookRatio]
published_yield: [殖利率(%), DividendYield, YieldRatio]
repeated: [今日餘額, 當日餘額] # these stand over more than one balance
margin_repaid: [現金償還, 現償, CashRedemption]
margin_balance: [今日餘額, 資餘額, MarginPurchaseBalance]
short_repaid: [現券償還, 券償, StockRedemption]
short_balance: [今日餘額, 券餘額, ShortSaleBalance]
lent_returned: [當日還券]
lent_short_balance: [當日餘額]
foreign_holding: [全體外資及陸資持股比率, 僑外資及陸資持股比率(E=C/A)]
foreign_shares: [全體外資及陸資持有股數, 僑外資及陸資持有股數(C)]
issued_shares: [發行股數, 發行股數(A)]
level: [持股分級]
holders: [人數]
share_held: [占集保庫存數比例%, 佔集保庫存數比例%]

# Notices
attention: [注意交易資訊, TradingInformation]
disposition: [DispositionPeriod, 處置起迄時間, 處置起訖時間]
disposition_reason: [ReasonsOfDisposition, DispositionReasons, 處置條件]
announced: [Date, 公布日期]
delisted: [DelistingDate, 終止上市日期, 終止上櫃日期]
delisting_reason: [終止上櫃原因]

# Dividends. The columns of `declared_cash` add up, and so do those of `declared_stock`.
dividend_year: [股利年度]
dividend_period: [股利所屬期間, 期別]
dividend_days: [股利所屬期間]
decided: [董事會(擬議)股利分派日, 董事會決議通過股利分派日, 股東會日期]
declared_cash:
  - 股東配發-盈餘分配之現金股利(元/股)
  - 股東配發-法定盈餘公積發放之現金(元/股)
  - 股東配發-資本公積發放之現金(元/股)
  - 股東配發內容-盈餘分配之現金股利(元/股)
  - 股東配發內容-法定盈餘公積、資本公積發放之現金(元/股)
declared_stock:
  - 股東配發-盈餘轉增資配股(元/股)
  - 股東配發-法定盈餘公積轉增資配股(元/股)
  - 股東配發-資本公積轉增資配股(元/股)
  - 股東配發內容-盈餘轉增資配股(元/股)
  - 股東配發內容-法定盈餘公積、資本公積轉增資配股(元/股)
copy_period: [year]
copy_from_earnings: [CashEarningsDistribution]
copy_cash: [CashEarningsDistribution, CashStatutorySurplus]
copy_ex_day: [CashExDividendTradingDate]
copy_payment_day: [CashDividendPaymentDate]
copy_announced: [AnnouncementDate]
coming_kind: [Exdividend, ExRrightsExDividend]
coming_day: [ExRrightsExDividendDate, Date]
coming_cash: [CashDividend]
payout_day: [除息交易日, ex_date]
payout: [收益分配金額(每1受益權益單位), cash_per_unit]
payment_day: [收益分配發放日, pay_date]
payout_record_day: [收益分配基準日]
ex_day: [除權息日期, 資料日期]
ex_reference: [除權息參考價]
ex_terms: [每仟股無償配股]
ex_detail: [(每股配發現金股利)除息]
resumed: [恢復買賣日期]
close_before_split: [停止買賣前收盤價格, 最後交易日之收盤價格]
price_after_split: [恢復買賣參考價, 恢復買賣開始參考價]
reduction_reason: [減資原因]

weekday: [Weekday]
explanation: [Description, 說明]
