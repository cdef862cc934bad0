# Who holds a Taiwanese stock, and what the exchanges say of it.

margin_balance:
  unit: shares
  source: company
  report: margin
  decimals: 0
  names: {en: margin balance, zh-TW: 融資餘額, pt: saldo de compras a margem}
  called: {en: "margin {balance|debt|loans}", zh-TW: "融資[餘額]", pt: "saldo {de|em} margem"}
short_balance:
  unit: shares
  source: company
  report: margin
  decimals: 0
  names: {en: short balance, zh-TW: 融券餘額, pt: saldo vendido}
  called: {en: short balance, zh-TW: "融券[餘額]", pt: saldo vendido}
short_to_margin:
  unit: percent
  formula: 100 * over(short_balance, margin_balance)
  names: {en: ratio of short to margin balance, zh-TW: 券資比, pt: razão entre saldo vendido e a margem}
  called: {en: "short to margin [ratio]", zh-TW: 券資比}
lent_short_balance:
  unit: shares
  source: company
  report: lending
  decimals: 0
  names: {en: balance of borrowed shares sold, zh-TW: 借券賣出餘額, pt: saldo de ações alugadas e vendidas}
  called: {en: "{sbl|securities lending} [short] balance", zh-TW: "借券[賣出]餘額, 借券賣出", pt: ações alugadas}
foreign_holding:
  unit: percent
  source: company
  report: foreign_holding
  names: {en: share held by foreign investors, zh-TW: 外資持股比率, pt: participação de estrangeiros}
  called:
    en: "foreign {holding|holdings|ownership|stake} [ratio|percentage], {held|owned} by foreign{ers| investors}, in foreign hands,
      foreign{ers| investors} {own|hold}, foreign owned"
    zh-TW: "外資持{股|有}[比率|比例|比重|比|率]"
    pt: "participação {estrangeira|de estrangeiros|dos estrangeiros}"
issued_shares:
  unit: shares
  source: company
  report: foreign_holding
  decimals: 0
  names: {en: number of shares issued, zh-TW: 已發行股數, pt: número de ações emitidas}
large_holders:
  unit: percent
  source: company
  report: large_holders
  names: {en: "share held by holders of over 1,000 lots", zh-TW: 千張大戶持股比率, pt: participação de quem tem mais de mil lotes}
  called:
    en: "{large|big} {holders|shareholders} [share|ratio|holding|holdings], whales,
      {holders|shareholders|investors} {of|with|holding} {over|more than} {1,000|1000} lots"
    zh-TW: "[千張][以上][的]大戶[持股|持有][比率|比例|比重], [持有|持股]{1000|千|一千}張以上[的]{大股東|大戶|股東}"
    pt: "[participação {de|dos}] grandes {acionistas|investidores}"
shareholders:
  unit: count
  source: company
  report: large_holders
  names: {en: number of shareholders, zh-TW: 股東人數, pt: número de acionistas}
  called: {en: "number of shareholders, shareholder count, how many shareholders", zh-TW: "[總]股東{人數|數|總數}, 集保{戶數|人數}[有幾人], 受益人[人]數, {多少|幾}[位|個|名|萬]股東", pt: "número de acionistas, quantos acionistas"}
attention_day:
  unit: date
  source: company
  report: attention
  names: {en: day of its attention notice, zh-TW: 注意股公告日, pt: data do aviso de atenção}
  called: {en: attention notice, zh-TW: "[被][列為]注意股[票]", pt: aviso de atenção}
disposition_starts:
  unit: date
  source: company
  report: disposition
  told_with: disposition_ends
  names: {en: first day of its disposition, zh-TW: 處置開始日, pt: primeiro dia da restrição}
  called: {en: "disposition start [date]", zh-TW: "處置{開始|起始}日", pt: início da restrição}
disposition_ends:
  unit: date
  told_with: disposition_starts
  source: company
  report: disposition
  names: {en: last day of its disposition, zh-TW: 處置結束日, pt: último dia da restrição}
  called: {en: "disposition [period]", zh-TW: "[被][列為]處置[股|期間][票]", pt: período de restrição}
delisted_on:
  unit: date
  source: company
  report: delisting
  names: {en: day of its delisting, zh-TW: 下市櫃日, pt: data de saída da bolsa}
  called: {en: "delist{ed|ing} [date]", zh-TW: "下{市|櫃}[日|日期]", pt: "deslista{da|gem}"}

# Days to come
next_ex_date:
  unit: date
  source: company
  report: ex_date
  told_with: next_dividend
  dividend: {which: next, tells: ex_date}
  names: {en: next ex-dividend date, zh-TW: 下次除權息日, pt: próxima data ex}
  called:
    en: "[next|upcoming] ex {dividend|div} [date|day], [next] ex date"
    zh-TW: "[下次|下一次]除{息|權|權息}[日|日期|交易日]"
    pt: "[próxima] data ex [dividendo|dividendos], {fica|ficar|ficará} ex [dividendo|dividendos]"
next_dividend:
  unit: money
  source: company
  report: ex_date
  is_total: false
  decimals: 3
  told_with: next_ex_date
  dividend: {which: next, tells: amount}
  names: {en: next cash dividend, zh-TW: 下次現金股利, pt: próximo dividendo}
  called: {en: "{next|upcoming} [cash] dividend", zh-TW: "{下次|下一次}{配息|股利|股息}", pt: próximo dividendo}
next_payment:
  unit: date
  source: company
  report: payment_date
  dividend: {which: next, tells: payment}
  names: {en: next dividend payment date, zh-TW: 下次股利發放日, pt: próxima data de pagamento de dividendos}
  called:
    en: "[next|upcoming] [dividend] {payment|pay|payable} {date|day}"
    zh-TW: "[下次|下一次][現金][股利|股息|配息]{發放|入帳}{日|日期}"
    pt: "[próxima] data {de|do} pagamento [de dividendos|do dividendo|dos dividendos]"
payment_ex_date:
  unit: date
  source: company
  report: payment_date
  names: {en: ex-date of the dividend that is paid next, zh-TW: 下次發放股利的除息日, pt: data ex do próximo dividendo a pagar}
next_earnings:
  unit: date
  source: company
  report: earnings_date
  estimated_by: earnings_is_estimated
  names: {en: next earnings date, zh-TW: 下次財報公布日, pt: próxima data de resultados}
  called:
    en: "[next|upcoming] earnings {date|release|report}, {next|upcoming} {earnings|results}"
    zh-TW: "[下次|下一次]財報{公布|發布|公告}[日|日期|時間], [下次]{公布|發布|公告}財報"
    pt: "[próxima] {data|divulgação} {de|do|dos} {resultados|resultado|balanço}, próximo {balanço|resultado}"
earnings_is_estimated:
  unit: number
  source: company
  report: earnings_date
  names: {en: mark of an estimated date, zh-TW: 預估日期註記, pt: marca de data estimada}
next_revenue:
  unit: date
  source: company
  report: month
  release_of: revenue
  names: {en: deadline for its next monthly revenue, zh-TW: 下次月營收的公告期限, pt: prazo da próxima receita mensal}
  called:
    en: "next [monthly] revenue [date|report|release], revenue {date|deadline}"
    zh-TW: "[下次][月]營收{公布|公告|發布}{日|日期|時間}, [下次]{公布|公告|發布}[月]營收"
    pt: próxima receita mensal
is_new_report:
  unit: number
  source: company
  spans: [quarter, month, year]
  names: {en: mark of a new report, zh-TW: 新公布註記, pt: marca de novo relatório}
