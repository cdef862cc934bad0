# What the market pays for a company. `traded_close` is the close as it traded, which prices that are adjusted for later
# dividends do not tell. Where Taiwan's exchanges have published a ratio for the day, it is theirs.

pe:
  unit: number
  formula: either(published_pe, unless(over(traded_close, either(eps_ttm, eps_year)), either(published_loss, 0)))
  undefined_when: either(eps_ttm, eps_year) <= 0 or published_loss == 1
  because: {en: it made a loss, zh-TW: 公司處於虧損, pt: a empresa teve prejuízo}
  names: {en: P/E, zh-TW: 本益比, pt: P/L}
  called:
    any: "p / e, pe"
    en: "[trailing] {p / e|pe|price to earnings|price / earnings|price earnings} [ratio|multiple], earnings multiple"
    zh-TW: 本益比, 市盈率
    pt: "[índice|múltiplo] {p / l|pl}, preço {sobre|/} [o] lucro"
  note:
    en: the close over four quarters' EPS, or the exchange's own figure
    zh-TW: 收盤價除以近四季每股盈餘，或採交易所公布值
    pt: o fechamento sobre o lucro por ação de quatro trimestres, ou o número da própria bolsa
pb:
  unit: number
  formula: either(published_pb, over(traded_close, either(book_value_per_share_quarter, book_value_per_share_ytd)))
  undefined_when: either(book_value_per_share_quarter, book_value_per_share_ytd) <= 0
  because: {en: its equity is zero or below, zh-TW: 股東權益為零或負數, pt: seu patrimônio é zero ou negativo}
  names: {en: P/B, zh-TW: 股價淨值比, pt: P/VP}
  called:
    any: "p / b, pb, pbr"
    en: "{p / b|pb|price to book|price / book} [ratio|multiple|value]"
    zh-TW: "[股價]淨值比, 本淨比, 市淨率"
    pt: "p / {vp|vpa}, pvp, preço sobre [o] valor patrimonial"
market_value:
  unit: money
  formula: traded_close * either(shares_outstanding_quarter, either(shares_outstanding_ytd, issued_shares))
  is_total: true
  names: {en: market value, zh-TW: 市值, pt: valor de mercado}
  called: {en: "market {cap|capitalization|capitalisation|value}, mcap", zh-TW: "[總]市值", pt: "valor de mercado, capitalização [de mercado]"}
ps:
  unit: number
  formula: over(market_value, revenue_ttm)
  names: {en: P/S, zh-TW: 股價營收比, pt: P/Receita}
  called:
    any: "p / s, psr"
    en: "{p / s|price to sales|price / sales} [ratio|multiple]"
    zh-TW: 股價營收比, 市銷率
    pt: "preço sobre [a] {receita|vendas}"
dividend_yield:
  unit: percent
  formula: either(published_yield, 100 * over(dividends, traded_close))
  names: {en: dividend yield, zh-TW: 殖利率, pt: dividend yield}
  called:
    any: "[dividend] yield"
    en: "div yield, yields, yielding"
    zh-TW: "[現金|股息|股利]殖利率, 股息率"
    pt: "dy, {rendimento|retorno} {de|em} dividendos"
  note:
    en: the past year's cash dividends over the close, or the exchange's own figure
    zh-TW: 近一年現金股利除以收盤價，或採交易所公布值
    pt: os dividendos de um ano sobre o fechamento, ou o número da própria bolsa
pe_percentile:
  unit: percent
  formula: percentile(pe, 750)
  names: {en: P/E's percentile of three years, zh-TW: 本益比近三年位階, pt: percentil de três anos do P/L}
  called: {en: "{p / e|pe} {percentile|band}", zh-TW: "本益比{位階|河流圖|百分位}, 河流圖", pt: "percentil do {p / l|pl}"}
pb_percentile:
  unit: percent
  formula: percentile(pb, 750)
  names: {en: P/B's percentile of three years, zh-TW: 股價淨值比近三年位階, pt: percentil de três anos do P/VP}
  called: {en: "{p / b|pb} {percentile|band}", zh-TW: "[股價]淨值比{位階|河流圖|百分位}", pt: "percentil do {p / vp|pvp}"}
yield_percentile:
  unit: percent
  formula: percentile(dividend_yield, 750)
  names: {en: yield's percentile of three years, zh-TW: 殖利率近三年位階, pt: percentil de três anos do dividend yield}
  called: {en: "[dividend] yield percentile", zh-TW: "殖利率{位階|河流圖|百分位}", pt: "percentil do [dividend] yield"}
traded_close:
  unit: money
  source: company
  is_total: false
  names: {en: close as it traded, zh-TW: 未還原收盤價, pt: fechamento sem ajustes}
published_pe:
  unit: number
  source: company
  report: valuation
  names: {en: P/E that the exchange published, zh-TW: 交易所公布的本益比, pt: P/L publicado pela bolsa}
published_loss:
  unit: number
  source: company
  report: valuation
  names: {en: exchange's mark of a loss, zh-TW: 交易所的虧損註記, pt: marca de prejuízo da bolsa}
published_pb:
  unit: number
  source: company
  report: valuation
  names: {en: P/B that the exchange published, zh-TW: 交易所公布的股價淨值比, pt: P/VP publicado pela bolsa}
published_yield:
  unit: percent
  source: company
  report: valuation
  names: {en: yield that the exchange published, zh-TW: 交易所公布的殖利率, pt: dividend yield publicado pela bolsa}

# Dividends, for one share
dividends:
  unit: money
  source: company
  report: dividends
  is_total: false
  decimals: 3
  dividend: {which: past_year, tells: amount}
  trailing_of: cash_dividend
  names: {en: cash dividend of the past year, zh-TW: 近一年現金股利, pt: dividendo dos últimos 12 meses}
  called: {en: "{annual|yearly|trailing|ttm} dividend[s] [per share]", pt: dividendo anual}
cash_dividend:
  unit: money
  kind: flow
  source: company
  report: payout
  is_total: false
  decimals: 3
  dividend: {which: last, tells: amount}
  names: {en: cash dividend, zh-TW: 現金股利, pt: dividendo}
  called:
    en: "[cash] dividend[s] per share, cash dividend[s], dps"
    zh-TW: "[每股]現金{股利|股息}, 每股{股利|股息|配息}"
    pt: "dividendo[s] por {ação|cota}"
  note: {en: "for one share, by ex-date", zh-TW: 每股金額，依除息日, pt: "por ação, pela data ex"}
last_ex_date:
  unit: date
  source: company
  report: payout
  told_with: cash_dividend
  dividend: {which: last, tells: ex_date}
  names: {en: ex-date of its dividend, zh-TW: 除息日, pt: data ex do dividendo}
  called: {en: "last ex {dividend|div} {date|day}"}
paid_on:
  unit: date
  source: company
  report: payout
  told_with: cash_dividend
  dividend: {which: last, tells: payment}
  names: {en: payment date of its dividend, zh-TW: 股利發放日, pt: data de pagamento do dividendo}
  called:
    en: "{last|latest|previous} [dividend] {payment|pay} {date|day}"
    zh-TW: "{上次|上一次|最近一次}[現金][股利|股息|配息]{發放|入帳}{日|日期}"
    pt: "última data {de|do} pagamento [de dividendos|do dividendo|dos dividendos]"
dividend_years:
  unit: count
  source: company
  report: dividends
  dividend: {which: all, tells: run}
  names: {en: number of years in a row with a dividend, zh-TW: 連續配息年數, pt: número de anos seguidos com dividendos}
  called:
    en: "{years of|consecutive years of|straight years of} [unbroken|consecutive] dividends, dividend streak"
    zh-TW: "連續{配息|配發股利|發股利|發放股利}[年數|幾年|多少年], 連續{幾|多少}年{配息|發股利|配發股利}"
    pt: "anos {seguidos|consecutivos} {de|com|pagando} dividendos"
  note: {en: as far back as is stored, zh-TW: 以已存的紀錄為限, pt: até onde há registro}
fill_days:
  unit: count
  source: company
  report: dividends
  undefined_when: is_unfilled == 1
  because: {en: it has not closed back at its price before the last ex-date, zh-TW: 最近一次除息尚未填息, pt: ainda não voltou ao preço anterior à última data ex}
  dividend: {which: last, tells: gap}
  names: {en: number of sessions that its last dividend gap took to fill, zh-TW: 最近一次填息天數, pt: número de pregões para fechar o último gap de dividendo}
  called: {en: "days to fill [the|its] [dividend] gap", zh-TW: "填息[天數|日數], {幾|多少}天填息, 填息[花|用][了]{幾|多少}天", pt: dias para fechar o gap}
is_unfilled:
  unit: number
  source: company
  report: dividends
  names: {en: mark of an open dividend gap, zh-TW: 尚未填息註記, pt: marca de gap de dividendo aberto}
declared_cash:
  unit: money
  source: company
  report: declared
  is_total: false
  decimals: 3
  dividend: {which: declared, tells: amount}
  names: {en: cash dividend declared, zh-TW: 已宣告的現金股利, pt: dividendo declarado}
  called: {en: "{declared|announced} [cash] dividend", zh-TW: "{宣告|宣布|決議|擬配}[的][現金]{股利|股息}", pt: "dividendo {declarado|anunciado}"}
cash_declared_for:
  unit: money
  source: company
  report: declared_for
  is_total: false
  decimals: 3
  fiscal_of: declared_cash
  names: {en: cash dividend declared for a period, zh-TW: 所屬期間的現金股利, pt: dividendo declarado para um período}
stock_declared_for:
  unit: money
  source: company
  report: declared_for
  is_total: false
  decimals: 3
  fiscal_of: declared_stock
  names: {en: stock dividend declared for a period, zh-TW: 所屬期間的股票股利, pt: bonificação declarada para um período}
declared_stock:
  unit: money
  source: company
  report: declared
  is_total: false
  decimals: 3
  names: {en: stock dividend declared at par, zh-TW: 已宣告的股票股利, pt: bonificação declarada ao par}
  called: {en: stock dividend, zh-TW: "股票股利, 配股", pt: bonificação}
