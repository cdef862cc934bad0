# What a header means. Case, accents, spaces, punctuation, a currency and the script of Chinese make no difference.
# Where a table has two columns of text or dates with one meaning, the earlier word here is preferred.
headers:
  traded:
    en: trade date, execution date, exec time, execution time, executed at, filled time, fill time, filled at, fill date,
      transaction date, transaction time, activity date, trade time, trade date time, date of trade, t/d, run date,
      date executed, executed, traded on, deal date, txn date, trans date
    zh: 成交日期, 成交日, 交易日期, 交易日, 買賣日期, 成交時間, 交易時間, 成交日期時間, 異動日期, 發生日期, 買賣日, 成交日時
    pt: data do negócio, data da operação, data operação, data do pregão, data pregão, pregão, data da negociação,
      data de negociação, data negociação, data da transação, data transação, data de execução, data da movimentação,
      data movimentação, data do movimento
  acquired:
    en: held since, owned since, date added, lot date
    zh: 扣款日, 扣款日期, 申購日, 申購日期, 投資日期, 投入日期
    pt: data do aporte, data da aplicação, data de aplicação, data de entrada
  date:
    en: date, date/time, day, time, timestamp, when, time utc, date utc
    zh: 日期, 日, 月日, 時間, 年月日, 日期時間
    pt: data, dia, data/hora, data e hora, hora, horário, quando
  booked:
    en: pay date, payment date, date of payment, paid on, process date, posted date, post date, posting date, booking date,
      entry date, settlement date, settle date, settled date, settlement, s/d, value date, effective date, order date,
      order time, placed time, created at, submitted at, ex date, ex-dividend date
    zh: 發放日, 發放日期, 入帳日, 入帳日期, 入账日期, 登摺日期, 交割日期, 交割日, 交收日期, 委託日期, 委託時間, 下單時間, 除息日, 除權息日
    pt: data de pagamento, data do pagamento, pagamento, liquidação, data de liquidação, data liquidação, data da liquidação,
      data valor
  # A date in several columns.
  year: {en: "year, yr, yyyy", zh: "年, 年度, 年份, 民國年", pt: ano}
  month: {en: "month, mm", zh: "月, 月份", pt: mês}
  as_of:
    en: as of, as of date, report date, cob date, position date, valuation date, snapshot date, statement date
    zh: 資料日期, 庫存日期, 查詢日期, 基準日, 更新日期, 更新時間
    pt: data de referência, data da posição, data base
  symbol:
    en: symbol, ticker, ticker symbol, stock symbol, security symbol, stock code, stock ticker, symbol/cusip,
      instrument code, security code, stock id, stock no, stk no, scrip, trading symbol, identifier, epic, sym, instrument, base currency name, code, stock, security id, asset, underlying symbol
    zh: 股票代號, 股票代碼, 證券代號, 證券代碼, 商品代號, 商品代碼, 標的代號, 標的代碼, 代號, 代碼, 股號, 股票編號, 代號/名稱,
      股票代號/名稱, 名稱/代號, 名稱代碼, 股票, 標的, 個股
    pt: código de negociação, código do ativo, código negociação, código, cód, cód ativo, ativo, papel, ação, símbolo, sigla
  name:
    en: name, security name, stock name, company, company name, investment name, instrument name, security, product,
      investment, title, issuer, holding name, display name, holding, fund, fund name, security description, symbol description, asset name, product name
    zh: 股票名稱, 證券名稱, 商品名稱, 標的名稱, 名稱, 股名, 商品, 證券, 公司, 公司名稱, 股票簡稱, 證券簡稱, 簡稱, 投資標的, 持股名稱, 股票別, 品名, 哪一檔, 哪檔, 買什麼
    pt: nome, produto, empresa, nome do ativo, especificação do título, título
  isin: {en: "isin, isin code", pt: "código isin, código isin / distribuição"}
  action:
    en: action, what, side, way, bought/sold, trade action, trade side, order side, transaction category, move, buy/sell, b/s, buy or sell, transaction type, trans code, transaction code, trans type, txn type,
      activity type, activity, transaction, trade type, operation, event, type, sub type, transaction subcode, direction,
      entry type, record type, category, kind, order type, cond, order cond, long/short, account type, activity sub type
    zh: 買賣別, 買賣, 買/賣, 交易別, 交易種類, 交易類別, 交易類型, 動作, 操作, 方向, 買賣方向, 交易方向, 類別, 類型, 種類, 交易, 項目,
      交易項目, 業務名稱, 買賣標誌, cd, 委託別, 委託種類, 庫存類別, 庫存種類, 交易區分, 異動別, 進出, 事件, 做了什麼, 買或賣, 買進/賣出, 買入/賣出, 買賣類別, 買賣區分, 異動類別, 異動原因, 多空
    pt: tipo de movimentação, movimentação, operação, tipo de operação, tipo de ordem, tipo, c/v, compra/venda, compra ou venda, natureza,
      tipo de transação, transação, evento, tipo de evento, movimento, lado, ordem, categoria
  description:
    en: description, transaction description, details, detail, activity description, narrative, entry, what happened, what i did, description 1, description 2
    zh: 摘要, 說明, 交易說明, 描述, 內容, 交易摘要, 明細, 紀錄, 記錄, 記事, 事項, 交易內容, 交易紀錄
    pt: descrição, histórico, lançamento, detalhes, o que fiz
  note: {en: "note, notes, comment, comments, memo, remarks, remark, why, reason", zh: "備註, 附註, 註記, 筆記, 心得, 理由, 原因", pt: "observação, observações, obs, notas"}
  direction: {en: "debit/credit, credit/debit, d/c, dr/cr, in/out", zh: "收付別, 借貸", pt: "entrada/saída, crédito/débito, débito/crédito"}
  effect: {en: "open/close, open/close indicator, pos effect, position effect, notes/codes", zh: 開平}
  status: {en: "status, order status, state", zh: "狀態, 交易狀態, 委託狀態, 訂單狀態, 成交狀態", pt: "situação, estado"}
  level: {en: "data discriminator, level of detail"}
  asset:
    en: asset category, asset class, asset type, base type, security type, instrument type, product type, investment type, sec type,
      put/call, call or put, call/put
    zh: 商品類別, 商品種類, 證券類別, 資產類別
    pt: classe, tipo de ativo, classe do ativo, tipo de mercado
  market:
    en: market, market code, exchange description, exchange code, exchange, listing exchange, reference exchange, country
    zh: 市場, 市場別, 交易市場, 交易所
    pt: mercado, bolsa de referência, bolsa, país
  account: {en: "account, account number, account name, account id, client account id", zh: "帳號, 帳戶, 账户", pt: conta}
  reference:
    en: trade id, transaction id, execution id, exec id, order id, order, order number, order no, ib order id, reference,
      reference number, ref, confirmation number, id
    zh: 委託書號, 委託單號, 委託序號, 成交序號, 成交編號, 書號, 單號, 訂單編號, 委託編號
    pt: número da ordem, id da ordem, nº da ordem
  currency:
    en: currency, ccy, cur, curr, currency primary, trade currency, trading currency, transaction currency, currency code,
      instrument currency, local currency
    zh: 幣別, 幣種, 貨幣, 交易幣別, 計價幣別
    pt: moeda
  settled_in: {en: "settlement currency, account currency, base currency", zh: "實際交割幣別, 交割幣別, 扣款幣別, 結算幣種", pt: moeda de liquidação}
  rate:
    en: exchange rate, fx rate, fx, exch rate, fx rate to base, conversion rate
    zh: 匯率, 參考匯率, 交割匯率, 成交匯率
    pt: câmbio, taxa de câmbio, ptax, dólar, dólar do dia, cotação do dólar, cotação dólar, dólar ptax

  # Sizes. `filled`, `quantity` and `held` do not say whether they count shares or lots.
  filled:
    en: filled, filled qty, filled quantity, fill qty, executed quantity, exec qty, quantity filled, qty filled
    zh: 成交數量, 成交量, 已成交數量, 成交數
    pt: quantidade executada, qtd executada
  unit: {zh: 單位, pt: unidade}
  ordered: {en: "order qty, order quantity", zh: "委託數量, 委託股數, 訂單數量, 原委託", pt: quantidade solicitada}
  shares:
    en: shares, change in shares, share change, shares change, no. of shares, no. of units, share amount, eligible quantity, number of shares, num shares, share count, share quantity, units, units/contracts,
      shares/units, share qty
    zh: 股數, 成交股數, 交易股數, 增減股數, 買賣股數, 股數增減, 股數變動, 股, 單位數, 零股, 零股股數, 異動股數
    pt: ações, cotas, nº de ações, número de ações, quantidade de ações, quantidade de cotas, qtd de cotas, qtd ações, unidades
  lots: {en: lots, zh: "張數, 張, 成交張數, 增減張數, 庫存張數, 持有張數, 仟股, 千股", pt: lotes}
  quantity:
    en: quantity, qty, total qty, total quantity, size, how many, count, base amount, cost qty
    zh: 數量, 交易數量, 異動數量, 增減, 買賣數量, 數, 數額, 發生數量
    pt: quantidade, qtd, qtde, quant, qde, qt, quantidade total, qtd total, quantas, quantos
  held:
    en: position, shares held, shares owned, quantity held, units held, current quantity, holdings, total shares, open quantity,
      share balance, pos, owned, held, still held, shares left, running shares, cumulative shares, remaining, remaining quantity, remaining shares, today qty
    zh: 庫存股數, 持有股數, 持股數, 持股, 持有, 庫存, 庫存數量, 持有數量, 持倉數量, 持倉, 庫存量, 今日庫存, 即時庫存, 今日餘額, 庫存餘額, 集保庫存,
      集保餘額, 餘額股數, 股數餘額, 股票餘額, 證券數量, 累計股數, 總股數, 現股庫存, 結餘股數, 剩餘股數, 持股數量, 目前股數
    pt: tenho, quantidade atual, quantidade líquida, qtd atual, quantidade em carteira, saldo de ações, qtd acumulada
  bonus: {zh: "配股股數, 配股數, 獲配股數", en: bonus shares, pt: ações bonificadas}
  weight: {en: "weight, weight %", zh: "比重, 權重, 比重%, 權重%", pt: "peso, peso %"}
  ratio: {en: "ratio, split ratio", zh: 分割比例, pt: "proporção, fator"}
  multiplier: {en: "multiplier, mult"}

  # For one share. `price` may be what was paid or what it is worth.
  fill_price:
    en: trade price, t. price, fill price, filled price, execution price, exec price, executed price, filled avg price,
      avg fill price, average fill price, transaction price, deal price
    zh: 成交價, 成交價格, 成交單價, 成交均價, 交易價格, 成交價位
    pt: preço de execução, preço executado, preço negociado, preço/ajuste
  price:
    en: price, quote/price, unit price, share price, price per share, price/share, price per unit, per share, price each, px, quote, at, rate
    zh: 價格, 單價, 股價, 價, 價位, 每股價格, 每股金額
    pt: preço, preço unitário, preço unit, valor unitário, preço por ação, valor por ação, valor por cota, pu
  unit_cost:
    en: average cost, avg cost, average price, avg price, cost per share, cost/share, unit cost, cost price, price paid,
      average cost basis, avg cost basis, cost basis per share, cost basis price, avg entry price, average entry price,
      average cost per share, avg cost/share, average unit cost, cost per unit, average price paid, avg price paid,
      paid per share, diluted cost, basis per share, paid each, cost each, break even price, buy in, buy in price, bep, acb per share
    zh: 成本價, 均價, 成本均價, 平均成本, 每股成本, 單位成本, 平均價格, 成本單價, 庫存均價, 持有均價, 平均成本價, 攤薄成本價, 攤薄成本,
      成本每股, 平均單價, 持倉均價
    pt: preço médio, pm, custo médio, preço de custo, custo unitário, preço pago, custo por ação
  close:
    en: last price, current price, market price, close price, closing price, close, closing, last, mark, mark price, latest price,
      last trade, price now, now, today, mkt price, current, last close, nav
    zh: 現價, 市價, 收盤價, 目前股價, 最新價, 參考價, 參考市價, 目前價格, 即時價, 當前價, 現在股價, 目前市價, 今日收盤價, 參考收盤價, 最新股價
    pt: cotação, cotação atual, preço atual, preço de fechamento, último preço, fechamento, última cotação, preço de mercado, último, hoje, atual

  # In all. `cost` may be for one share too, `amount` and `worth` may be before or after fees.
  cost: {en: "cost, cost basis, basis, paid, amount paid", zh: "成本, 持有成本, 持股成本, 庫存成本, 持倉成本", pt: "custo, valor pago, paguei"}
  total_cost:
    en: total cost, cost basis total, total cost basis, book value, book cost, invested, amount invested, total invested,
      cost basis money, cost value, total paid, cost total, invested amount, adjusted cost basis
    zh: 總成本, 投資成本, 付出成本, 成本金額, 投入成本, 投入金額, 投資金額, 成本總額, 原始成本, 總投入, 本金, 總投資成本, 投入本金
    pt: custo total, valor investido, total investido, valor aplicado, investido, valor de custo, aporte, total pago
  value:
    en: market value, current value, mkt val, mkt value, position value, value now, equity, market val, ending value
    zh: 市值, 現值, 參考市值, 股票市值, 目前市值, 庫存市值, 總市值
    pt: posição, valor atual, valor atualizado, valor de mercado, saldo atual, posição atual, saldo bruto, patrimônio, total atual
  worth: {en: "value, total value, local value"}
  amount:
    en: amount, total, total amount, quote amount, sum, transaction amount, total price, money
    zh: 金額, 總金額, 總額, 交易金額, 合計, 小計, 總價, 總計, 合計金額
    pt: valor, valor total, valor da operação, valor operação, total da operação, montante, valor da transação, financeiro, valor local
  gross:
    en: gross amount, gross, total shares amount, gross distribution amount, principal, principal amount, proceeds, gross proceeds, trade money, trade value, consideration,
      fill amount, filled amount, notional, subtotal, gross value, trade amount, gross dividend
    zh: 成交金額, 價金, 成交價金, 成交額, 成交總額, 股款, 股利總額
    pt: valor bruto, total bruto, valor operação/ajuste, valor negociado
  net:
    en: net amount, net, net cash, net proceeds, net total, net value, cash flow, net cash amount, cash amount,
      settlement amount, total net amount, cash change, net dividend, booked amount, cash impact, cash effect, net distribution amount
    zh: 淨收付金額, 淨收付, 收付, 收付金額, 應收付金額, 應收付, 應收付帳款, 應收付款, 淨額, 淨金額, 交割金額, 客戶淨收付, 客戶淨收付金額, 應收/應付,
      應收/應付金額, 實收付金額, 實際收付, 發生金額, 清算金額, 收支, 現金流, 交割款, 實收付, 淨收付款, 客戶應收付, 實際金額, 實際扣款金額, 扣款金額, 實領金額, 實發金額, 變動金額
    pt: valor líquido, total líquido, líquido, total com taxas, valor com taxas
  paid: {en: "debit, debit amount, withdrawals, money out, paid out, outflow, cash out", zh: "支出, 應付金額, 應付, 支出金額, 實付金額, 客戶應付, 淨付金額, 淨付, 實付, 付出金額, 提款金額, 客戶應付金額", pt: "débito, saída, saídas"}
  received:
    {en: "credit, credit amount, deposits, received, total received, amount received, net received, cash received, money in, paid in, inflow, cash in", zh: "收入, 應收金額, 應收, 收入金額, 實收金額, 客戶應收, 淨收金額, 淨收, 實收, 入帳金額, 收回金額, 拿回, 存款金額, 客戶應收金額", pt: "recebido, valor recebido, total recebido, crédito, entrada, entradas"}
  income:
    en: dividend, dividends, dividend amount, dividends received, cash dividend
    zh: 現金股利, 股利, 股息, 配息, 股利金額, 配息金額, 現金股息, 股利收入
    pt: dividendos, dividendo, proventos
  dividend_price:
    {en: "dividend per share, dividend amount per share, per share amount, dps", zh: "每股股利, 每股配息, 每股現金股利, 每股股息", pt: dividendo por ação}
  balance:
    en: balance, cash balance amount, net cash balance, cash balance, running balance, account balance
    zh: 餘額, 現金餘額, 帳戶餘額, 結餘, 資金餘額
    pt: saldo, saldo da conta, saldo em conta
  all_fees:
    en: total fees, total fee, fees total, total charges
    zh: 合計費用, 費用合計, 總費用, 實收手續費, 折扣後手續費, 折後手續費, 折讓後手續費, 優惠後手續費, 實際手續費, 實付手續費
    pt: total de taxas, custos totais, total de custos
  fee:
    en: comm, levy, gst, vat, finra, sec, taf, nscc, brokerage, charges, costs, transaction costs, transaction and/or third, stamp duty
    zh: 交易成本
    pt: custos, taxa, despesas
  tax: {en: "wht, withheld, withholding", zh: "二代健保, 二代健保補充費, 補充保費, 健保費", pt: "ir, irrf, iss, ir retido"}
  # Margin: these explain a net amount, and are no part of the cost.
  interest: {en: "interest, accrued interest", zh: "利息, 融資利息, 融券利息, 融資券利息", pt: juros}
  loan:
    zh: 融資金額, 融資金額/券擔保品, 資自備款/券保證金, 融資金額/融券保證金, 自備款擔保品, 融券保證金, 擔保品, 保證金, 自備款, 融券擔保品, 擔保價款
    en: margin purchase amount, collateral, short sale margin
  profit: {en: "p/l, p/l open, result, return, total return, upl, up/down", zh: "獲利, 賺賠", pt: "resultado, rentabilidade, rendeu, l/p, l/p líquido, ganho/perda"}
  ignore:
    en: "no, open, high, low, volume, cusip, sedol, wkn, conid, row, index, line, item, bid, ask, beta, eps, p/e,
      pe, p/e ratio, market cap, sector, industry, broker, venue, term, time in force, tif, data source, spread, exp, leverage,
      c. price, position id, portfolio, yd quantity, branch, branch no, net price, root symbol"
    zh: 項次, 序號, 編號, 序, 筆數, 產業, 券商, 分公司, 盤別, 帳面收入, 本益比, 來源別, 委託條件, 下單
    pt: instituição, corretora, setor, segmento, escriturador, motivo, prazo/vencimento, nota, nº nota, número da nota

# Words in a header that make it the purchase's or the sale's, as in 買進股數 or Date sold.
sides:
  buy: purchased, purchase, bought, buying, buy, acquired, acquisition, opened, open, opening, entry, 開倉, 買進, 買入, 購買, 購入, 進場, 建倉, 存入, 取得,
    買, de compra, da compra, comprada, compradas, comprado, comprados, compra, de aquisição, da aquisição, de abertura
  sell: sold, selling, sell, sale, sales, closed, close, closing, exit, disposal, disposed, 平倉, 賣出, 出售, 出場, 提出, 賣, de fechamento, de encerramento, de venda, da venda, vendida, vendidas, vendido, vendidos, venda
bare_sides: {in: buy, out: sell}
beside_a_side: {日: 日期, "on": date, "no": quantity, number: quantity, num: quantity}
# Patterns over a header's spaced words: one that numbers something, and where a remark on its charges starts.
identifiers: \b(id|ref)$|[帳序編單]號$
afterthoughts: \b(?:inc|incl|including|with|after|com)\b|(?<!不)含

short_for:
  {avg: average, ave: average, mkt: market, qty: quantity, amt: amount, sum: total, tot: total, px: price, prc: price, val: value,
   stk: stock, txn: transaction, trans: transaction, tx: transaction, exec: execution, curr: current, cur: current, num: number,
   dt: date, desc: description, sym: symbol, shs: shares, each: unit, qtd: quantidade, qtde: quantidade, quant: quantidade,
   vlr: valor, vl: valor, cod: codigo, med: medio, unitario: unit, op: operacao, now: current, today: current}
# Words that only say whose figure it is. They are left out of a header that is not known with them.
qualifiers: transaction, trade, traded, asset, security, instrument, stock, equity, fund, etf, holding, position, lot, actual, local,
  original, native, executed, execution, our, your, dividend, operação, negociação, negociado, negociada, transação, ativo, papel, nota,
  本次, 本筆, 當次, 當時, 我的, 實際, 客戶, 原幣, 外幣, 參考, 目前, 現有, 美股, 台股, 股票, 證券, 商品, 標的, 個股, 基金, 成交, 交易, 買賣, 持有, 庫存
fillers: of, the, my, i, in, de, do, da, dos, das, em, por, per, no, n, number, numero
# Too weak to decide by themselves: patterns, like those below, for a column that the table would otherwise lack.
hints:
  symbol: code|ticker|symbol|代[號碼]|codigo
  quantity: shares|units|qty|quantit|股數|張數|數量|幾股|quantidade|qtd|cotas
  price: price|價$|價格|多少錢|preco|cotacao
  amount: amount|total|金額|valor
  account: ^brokerage$
  quote: ^cotacao(r|us|usd)?$
  unit_or_total: ^valor(r|us|usd)?$
  closed: proceeds|(?<!un)reali[sz]ed|已實現|賣出(均價|收入|金額|價金)|realizad|valordevenda
  return: return|rentab|resultado|報酬|share

# For other headers: patterns over their letters and digits, with pct for %. The first that fits decides.
unused: >-
  ^(today|day|daily|prior|prev|mtm|mtd|ytd|est|annual)|change|chng|(?<!un)reali[sz]ed|yield|52w|limit|target|stop|strike|expir
  |breakeven|planned|outstanding|available|tradable|day$|bpeffect|bps|inaccountcurrency|pledged|rating|reinvest|holdingperiod|daysheld|washsale|pct|percent|allocation|accrual|feerate|taxrate|discount
  |昨|前日|今日[買賣損盈成委]|[當本]日|漲跌|已實現|率|[佔占]比|比例|折[扣讓數]|可[用賣]|可下單|凍結|目標|預計|設定|理想|合理|停[損利]|[兩損]益?平|試算價|委託價|訂單[價金]
  |[預估][估計](收入|手續費|交易稅|賣出|淨)|累[計積](?!股數)|天數|未成交|取消|unfilled|cancel|^order(price|amount)
  |variacao|disponivel|cnpj|alvo|teto|acumulad|^dy|participacao
stems:
  profit: ^(total|open|net)?[pg]l(amt)?$|gain|profit|pnl|unreali[sz]ed|損益|盈虧|lucro|prejuizo
  fee: fee|commission|手續費|費用?$|佣金|corretage|emolumento|taxa|comissao|custosde|tarifa
  tax: tax(?!lot|able)|withh[eo]ld|稅|imposto
  unit_cost: >-
    (avg|average).*(cost|price|buy|paid|entry|purchase)|(cost|price|buy|preco|custo|valor).*(avg|average|medio)|^(avg|average)$
    |(cost|paid|basis).*(share|each|unit)|均價$|成本價$|每股.*成本|平均.*(成本|價)
  total_cost: >-
    total.*(cost|paid|invest|custo|aplicado)|(cost|custo).*total|invested|investido|^investi(?!ment)|gastei|spent|outlay|總.*成本|成本.*[總金]額|成本合計
    |投入|本金
  close: >-
    (live|current|latest|last|market|mkt).*(price|quote)|price.*(now|today)|(preco|cotacao).*(atual|hoje)
    |(現在|目前|今日|最新|即時|收盤).*價格?$|收盤$|現價$
  value: worth|(market|current|present|mkt).*val|val.*(now|today|atual|mercado|hoje)|市值|現值|價值
  cost: cost|basis|成本|custo
  held: (庫存|餘額|融資|融券|現股)(股數|數量)?$
  symbol: (股票?|商品|etf)代[號碼]$|ticker
  booked: date$|^date|日期$|^datad
# A header with one of these is in thousands, or more, and is not taken at its word.
scaled: 千元|仟元|萬|000|thousand|milhares
