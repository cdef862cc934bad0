# What a row did. In a cell the first phrase decides, and the longest of those that start together.
# `trade`, `transfer` and `delivery` leave the way to the row's signs, and `reinvest` to whether it has shares.
phrases:
  buy:
    en: buy, bought, bot, purchase, purchased, buys, buy to open, recurring investment, open position, savings plan, auto invest, autoinvest, bought more
    zh: 買, 證券買, 中籤, 定期定額, 定期定股, 申購, 認購, 加碼, 建倉, 現金增資, 現增, 進場, 增持, 購入, 定額, 存股, 抽中
    pt: compra, compras, comprei, comprar, comprou, comprado, aquisição
  sell:
    en: sell, sold, sale, sells, sell to close, position closed, trim, trimmed
    zh: 賣, 證券賣, 出售, 減碼, 出清, 清倉, 出場, 減持, 停利, 停損, 獲利了結, 贖回
    pt: venda, vendas, vendi, vender, vende, vendeu
  short: {en: "short, sell short, sold short, short sale, short sell, sell to open", zh: "券賣, 賣空, 放空, 沽空", pt: venda a descoberto}
  cover: {en: "cover, buy to cover, bought to cover, buy to close, buy back", zh: "券買, 回補, 買回"}
  reinvest:
    en: reinvest, reinvestment, reinvested, rein, drip, dividend reinvestment, dividend reinvested, dividend reinvest,
      reinv, reinv div, div reinvest, reinvest dividend, reinvest shares
    zh: 再投資, 股利再投資, 股息再投資, 股利再投入, 股息再投入
    pt: reinvestimento
  dividend:
    en: dividend, dividends, div, divi, cash div, capital gain, cap gain, payment in lieu, income distribution, cash distribution
    zh: 股利, 股息, 配息, 除息, 派息, 分紅, 紅利, 收益分配, 領息, 現金息
    pt: dividendo, dividendos, provento, proventos, rendimento, rendimentos, juros sobre capital, juros s capital, jcp, jscp
  stock_dividend:
    en: stock dividend, stock div, bonus, bonus shares, bonus issue
    zh: 配股, 股票股利, 除權, 送股, 紅股, 盈餘轉增資
    pt: bonificação
  split:
    en: split, splits, stock split, forward split, stk split
    zh: 分割, 拆股, 拆分, 分拆, 面額變更
    pt: desdobramento, desdobro
  reverse_split: {en: "reverse split, reverse stock split, consolidation", zh: "反分割, 合股, 併股", pt: "grupamento, agrupamento"}
  capital_reduction: {en: capital reduction, zh: 減資}
  tax:
    en: tax, taxes, withholding, withholding tax, withheld, nra, dividend tax, div tax, dividend withholding, wht
    zh: 稅, 股息稅, 股利稅, 股利扣繳, 股息預扣, 股利預扣, 預扣, 扣繳, 二代健保, 補充保費
    pt: imposto, impostos, retenção, irrf, ir, iof
  fee:
    en: fee, fees, commission, charge, dividend fee, wire fee, transfer fee, withdrawal fee, withdraw fee, deposit fee
    zh: 手續費, 費用, 管理費, 保管費, 匯費, 平台費
    pt: taxa, taxas, tarifa, corretagem, custódia, emolumentos
  interest: {en: "interest, credit interest, bank int, lending income", zh: 利息, pt: juros}
  charged_interest: {en: "margin interest, debit interest, interest charge", zh: 融資利息}
  deposit:
    en: deposit, deposits, top up, contribution, funds received, wire received, wire in, ach in, cash in, add funds, funding receipt, topup, funds added
    zh: 入金, 存入, 匯入, 存款, 轉入
    pt: depósito, aporte
  withdrawal:
    en: withdrawal, withdrawals, withdraw, removal, disbursement, direct debit, wire sent, wire out, ach out, cash out
    zh: 出金, 提出, 提領, 匯出, 提款, 轉出, 取出
    pt: saque, retirada
  transfer_in: {en: "transfer in, transfer inbound, transfer incoming, delivery inbound, add holding, shares in, shrs in", zh: "撥入, 匯撥轉入", pt: transferência de entrada}
  transfer_out:
    {en: "transfer out, transfer outbound, transfer outgoing, delivery outbound, remove holding, shares out, shrs out", zh: 撥出, pt: transferência de saída}
  opening: {en: "opening, opening balance, opening position", zh: 期初, pt: "saldo inicial, posição inicial"}
  transfer:
    en: transfer, transfers, transferred, ach, wire, eft, acat, acats, moneylink, currency conversion, currency exchange, forex credit, forex debit, fx credit, fx debit, deposits withdrawals
    zh: 轉帳, 匯撥, 劃撥
    pt: transferência, remessa, câmbio, ted, pix
  internal: {en: "transfer from revolut trading, transfer from revolut bank"}
  delivery: {pt: transferência liquidação}
  trade: {en: "trade, trades, fill"}
  nothing: {en: "short term, best buy, buy sell, tax exempt, non taxable, no fee", zh: "買賣, 高股息, 含稅, 免稅", pt: compra e venda}
  sweep: {en: "sweep, sweep in, sweep out, cash sweep, beginning balance, ending balance, closing balance", pt: "saldo anterior, saldo final, saldo do dia"}

# These count only as a whole cell.
codes:
  buy: b, c, bto, by, 進
  sell: s, v, sld, stc, sl, 出
  short: ss, sto
  cover: bc, btc
  dividend: cdiv, mdiv, qdiv, cgd
  tax: dtax, divnra, divft, divtx, divtw
  fee: afee, dfee, gold
  interest: int, slip
  charged_interest: mint
  split: spl, ssp
  reverse_split: spr
  deposit: csd, dep, cont, xin
  withdrawal: csw, xout
  transfer: jnlc, rtp, acati, acato
  trade: trd
  sweep: bal

# A row with one of these in its action is asked about, whatever else it says.
unsure: liquidation, cancel, cancelled, canceled, cxl, correction, corrected, reversal, reversed, merger, spin off, spinoff, exercise,
  exercised, assigned, assignment, expired, expiration, tender, rights, return of capital, cash in lieu, name change,
  symbol change, 取消, 更正, 沖正, 刪單, 合併, 換股, 借券, 出借, 除權息, 配股配息, 未成交, 預計, cancelamento, cancelada, estorno, cisão,
  incorporação, subscrição, direito, direitos, empréstimo, aluguel, fração, transferido
for_one_share: per share, a share, each, 每股, 一股, 每張, 配, por ação, por cota, cada
beside_a_deed: of, from, more, some, shares, cash, de, da, do, ações, 進, 入, 出, 了, 掉, 現股, 零股, 現金, 股票, 入帳, 領
of_stocks: stock, stocks, equities, shares, 股票, ações
denials: no, n, false, not yet, 否, 未, 沒, 還沒, não
of_currencies: conversion, convert, exchange, fx, 換匯, 兌換, conversão
counted: asset, assets, holding, holdings, position, positions, items, 檔, 筆, ativo, ativos, papéis
ditto: 〃, 同上, idem, Idem, ditto, Ditto
# These say nothing, and leave it to the description.
neutral: open, close, other, others, misc, financial, cash, margin, journal, stock, stocks, equity, etf, money movement, receive deliver,
  corporate action, corporate actions, doi, efn, 其他, 現股, 普通, 一般, 整股, 零股, outros, crédito, débito
title_words: my, stock, stocks, share, all, minhas, de ações, 股票, 美股, 台股, 扣款, 成交, 表, received, paid, history, records, record, log, list, other, broker, cash, 紀錄, 記錄, 明細, 現金, 我的, recebidos
on_loan: short, short selling, shortselling, 融券, 空, 空頭, vendido
opens: o, open, to open, opening, 開倉
closes: c, close, to close, closing, 平倉
outward: debit, debito, d, dr, out, saída, close, removal, 付, 支出
inward: credit, credito, c, cr, in, entrada, 收, 收入
executed: filled, executed, complete, completed, done, settled, confirmed, success, posted, processed, ok, 完成, 已入帳, 已扣款, 正常, efetivada, 全部成交, 已成交, 完全成交,
  成交, 已成, 已交割, 成功, executada, executado, concluída, concluído, liquidada, liquidado
sold_already: sold, closed positions, exited, encerradas, fechadas, vendidos, vendidas, 已賣, 已出清, 已出場, 已出售, vendido, vendida, vendi
still_held: open, held, hold, holding, active, long, 持有, 持有中, 庫存, 未賣出, 正常, aberta, aberto, em carteira
in_part: partial, partially, pending, not, 部分, 部份, 部成, 待, 未成, parcial, parcialmente, pendente, não
not_executed: cancelled, canceled, rejected, failed, expired, working, new, 委託成功, 委託中, 預約, 已撤單, 已撤, 撤單, 已取消, 取消, 已刪單, 刪單, 失敗, 下單失敗,
  委託失敗, 未成交, 廢單, 已失效, 等待成交, cancelada, cancelado, rejeitada, expirada
# Of rows that tell the same thing at several levels, those of the first level here are read.
levels: order, summary, trade, execution, detail, lot

totals: total, totals, subtotal, sub total, grand total, sum, overall, 合計, 總計, 小計, 總和, 加總, 總額, 總合, 總共, 共計, 筆數, soma, totais
cash: cash, deposit, pending activity, money market, sweep, core position, buying power, 現金, 交割戶, 存款, 餘額, caixa, saldo, dinheiro, disponível
# What a journal cannot hold, by the words of a column of types.
assets:
  options: option, options, opt, call, put, warrant, warrants, 選擇權, 期權, 權證, opção, opções
  bonds: bond, bonds, fixed income, treasury, treasury bills, bill, 債券, renda fixa, tesouro, tesouro direto, cdb
  futures: future, futures, fut, cfd, cfds, 期貨, futuro, termo
  currencies: forex, fx, crypto, cryptocurrency, 加密貨幣, 虛擬貨幣, cripto, criptomoeda
# Tables under these titles repeat or forecast what others have.
side_tables:
  repeated: accruals, performance summary, instrument information, cash report, net asset value, profits and losses, order history,
    account summary, net stock position summary, transaction fees, commission details, securities lent, forex balances
  watched: watchlist, watch list, watching, wish list, wishlist, 觀察清單, 觀察名單, 觀察中, 自選股, 追蹤清單, 想買, lista de observação
as_of: as of, as at, downloaded, generated at, positions on, 資料日期, 庫存日期, 查詢日期, 查詢時間, 基準日, 截至, posição em, data de referência, data base

# Figures inside a sentence. {n} is a number, {$} a currency's sign and {name} a security.
sentences:
  - '^(?P<symbol>[A-Z.]{1,6}) - .{1,80}: (?:bought|sold) (?P<quantity>{n}) shares'
  - '\b(?:compra|venda|buy|sell|bought|sold|bot)(?: de)? (?P<quantity>{n}) (?:(?:shares?|ações|cotas) (?:of |de |da |do )?)?(?P<symbol>{name}) ?(?:@| at | a | por ) ?(?P<price>{$}{n})'
  - '\b(?:compra|venda|buy|sell|bought|sold)(?: de)? (?P<quantity>{n}) (?:shares?|ações|cotas) (?:of |de |da |do )?(?P<symbol>[A-Z][A-Z0-9.]{0,6})\b'
  - '[買賣买卖][進进入出]? ?(?P<quantity>{n} ?[股張张]) ?(?P<symbol>{name}) ?(?:@|單價|单价|價格|价格|每股) ?(?P<price>{$}{n})'
  - '[買賣买卖][進进入出]? ?(?P<symbol>{name}) ?(?<![\d,.])(?P<quantity>{n} ?[股張张])(?:[ ,]*(?:@|單價|单价|價格|价格|每股)? ?(?P<price>{$}{n}))?'
  - '\b(?:compra|venda|buy|sell|bought|sold|bot) (?P<quantity>{n})(?:/{n})? (?:shares? )?(?:@|at) ?(?P<price>{$}{n})'
  - '\b(?:compra|venda|buy|sell|bought|sold) (?P<symbol>[A-Z][A-Z0-9.]{0,6}),? (?P<quantity>{n}) (?:shares? |ações )?(?:@|at|a|x) ?(?P<price>{$}{n})'
  - '\b(?:rein|reinvest\w*) ?(?:@|at) ?(?P<price>{$}{n})'
  - '\btax withheld (?P<tax>{$}{n})'
# A split's two numbers. Only `new` and `old` say which is which.
ratios:
  - '(?P<new>{n})[ -]?for[ -]?(?P<old>{n})'
  - '(?P<old>{n}) ?股? ?(?:拆成?|分割[為为成]|換|换|變|变|合|併|para) ?(?P<new>{n})'
  - '(?<![\d:])(?P<one>\d{1,3}) ?: ?(?P<other>[1-9]\d{0,2})(?![\d:])'

currencies:
  USD: USD, US$, U$, U$S, 美元, 美金, dólar, dólares, US dollar
  TWD: TWD, NTD, NT$, NT, 台幣, 新台幣
  BRL: BRL, R$, reais
  EUR: EUR, €, 歐元
  GBP: GBP, £, 英鎊
  HKD: HKD, HK$, 港幣, 港元
  CNY: CNY, CNH, RMB, 人民幣
  JPY: JPY, 日圓, 日幣, 日元
  CAD: CAD, C$, CA$
  AUD: AUD, A$, AU$
  other: GBX, CHF, SGD, NZD, SEK, NOK, DKK, PLN, CZK, HUF, RON, MXN, INR, KRW, MYR, ZAR, ILS
# Markets whose codes look like those of Taiwan or the US, by their currency.
markets:
  HKD: hk, hkex, sehk, hkg, hong kong, 港股, 香港
  CNY: sh, sz, sse, szse, a股, 滬股, 深股, 滬深, 上海, 深圳
  JPY: jp, tyo, japan, 日股, 日本
  GBP: lse, lon
  AUD: asx
  CAD: tsx
exchanges: us, tw, nasdaq, nyse, nysearca, arca, amex, bats, xnas, xnys, arcx, tpe, twse, tpex, two, bvmf, usd, eq
company_words: inc, incorporated, corp, corporation, co, company, ltd, plc, com, common, stock, st, shares, the, trust, series 1, new
