# Words around a company's figures, whose own names are in the catalogue. They come before those of en.yaml and its kin.
#   results         its report as a whole, or its profit
#   market_value    what it is worth. A weak word is as often said of a position
#   reporting       to publish, or to pay a dividend. It asks for nothing itself
#   on_the_year     against the same period a year before; `<` for a fall
#   on_the_last     against the period before, with that period's length
#   declaring       to decide on a dividend, which is paid later
#   per_share       for one share
#   ended           the "ended" of "the quarter ended in June"
en:
  results: "earnings, [quarterly|financial] results, financials, balance sheet, income statement, 10 {k|q}, {annual|quarterly} report, filing"
  results weak: "profit[s], earn[ed], how much money"
  reporting: "report[s|ed|ing], announce[s|d], publish[es|ed], release[s|d], {come|comes} out, {pay|pays|paying|paid} [out],
    {bring|brought|take|took|pull|pulled} in, make, made, lose, {spend|spent} [on], distribut{e|ed}, {have|has} on hand, post[ed], go[es], went,
    {hand|hands|handed} out, put into, sitting on"
  field buybacks: "repurchase[d], {buy|bought} back"
  field debt_ratio: "liabilities as a {percentage|share} of [total] assets"
  on_the_year: "yoy, y / y, year {over|on} year, {from|vs|versus|against|compared to|compared with} {a year earlier|the year before|the prior year|the same quarter last year|the same month last year}"
  on_the_year weak: "growth [rate], {grow|growing} [fast|faster]"
  rise + versus: "{up|higher} on"
  fall + versus: "{down|lower} on"
  per_share: "{per|a|each|for each} {share|unit}"
  on_the_last month: "month {over|on} month, m / m, {from|vs|versus|against|over|compared to|compared with} the {previous|prior} month"
  on_the_last quarter: "qoq, q / q, quarter {over|on} quarter, {from|vs|versus|against|over|compared to|compared with} the {previous|prior} quarter"
  on_the_last: sequential[ly]
  declaring: "[board] declar{e|es|ed}"
  field pe: "[how many] times [its] earnings [am i paying|are investors paying]"
  field margin_balance: "[held|bought] on margin"
  trailing_year: "ttm, ltm, trailing {twelve|12} month[s], trailing"
  ended + unit quarter: "quarter [that] {ended|ending}"
  last: "[the] end of [the|its] {latest|most recent}"
  ended + unit year: "year [that] {ended|ending}"
  field pe + lower: cheaper, less expensive
  field pe + higher: more expensive, pricier, dearer
  field pe + and + field pb + and + field dividend_yield: valuation
  when past: "when {did|was|were}"
  field operating_cash_flow: "from operations"
  filler: >-
    alone, {held|owned} by, diluted, gaap, consolidated, not cumulative, {attributable to|for} [its] {shareholders|the parent}, how {big|large|fast|quickly}, in {billions|millions}, tracking, share of, percent of,
    on [the] {twse|tpex}, published, official, as a {share|percentage} of {revenue|sales}, cash [did|does], business
zh-TW:
  results: 財報, 盈餘, 季報, 年報
  results weak: "獲利, {賺|虧}[了]{多少|幾}{錢|億}"
  market_value weak: 市值
  reporting: "公{布|佈|告}, 發{布|佈}, 出爐, 發放, 繳出, 配, 發, 花[了], 砸[了], 進帳"
  results weak + per_share: "一股{賺|虧}[了]"
  field operating_income: "本業{賺|獲利|虧}[了]"
  field revenue: "做了多少生意"
  field pb: 股淨比
  field short_balance: "[融券]空單"
  field cash_dividend: "配[了]多少現金"
  rise: 增加
  fall: 減少
  on_the_year: "yoy, [那]年{增|成長|增長}[率|幅], 年增減[率], {比|較|跟|和}去年同{期|月|季}[比|相比]"
  on_the_year weak: 成長率
  per_share: "每{股|單位}, 一股"
  on_the_year <: "年減[率], 衰退"
  on_the_last month: "mom, [那]月{增|成長}[率], {比|較}{上|前}[一][個]月"
  on_the_last month <: 月減[率]
  on_the_last quarter: "qoq, 季{增|成長}[率], {比|較}{上|前}[一]季"
  on_the_last quarter <: 季減[率]
  trailing_year: ttm
  field pe + lower: "[比較|更|較]便宜"
  field pe + higher: "{比較|更|較}貴"
  field pe + and + field pb + and + field dividend_yield: 估值
  filler: "不[要|是|用]累計[的], 歸屬[於]母公司[業主], 母公司, 帳上, 比{例|率|重}, 合併, 稅後, 證交所[公布], 櫃買[中心], 集保, 佔, 有多{高|大}, 剩[下], 規模, 水位, 表現[如何], {幾|多少}億[元], 是{正的還是負的|正還是負}, {多|增加|成長}還[是]{少|減少|衰退}, 股權"
pt:
  results: "balanço[s], resultados"
  results weak: "lucro[s], lucrou, prejuízo"
  reporting: "divulg{a|ou|ar|ado|ada|ação}, report{a|ou|ar}, anunci{a|ou|ar}, public{a|ou|ar}, sai[r|u], pag{a|ou|ar|o|os},
    gast{a|ou}, investiu, gerou"
  qualifier dividends: "distribui{u|ção}"
  per_share: "por {ação|cota|papel}"
  filler: "diluído, consolidad{o|a}, só do, sozinho, soma[m], totaliza[m], [que] {fatia|parcela}, na bolsa de taiwan, segundo a bolsa, em {bilhões|milhões}"
  on_the_year: "yoy, a / a, ano {a|contra|sobre} ano, crescimento anual, {na comparação|em base} anual, {sobre o|ante o|em relação ao} ano {anterior|passado},
    {sobre o|ante o|contra o|em relação ao} mesmo {mês|trimestre|período} do ano {anterior|passado}"
  on_the_year weak: "crescimento, cresc{endo|e|eu|eram}"
  on_the_last month: "m / m, {sobre o|ante o|em relação ao} mês anterior"
  on_the_last quarter: "t / t, {sobre o|ante o|em relação ao} trimestre anterior"
  trailing_year: ttm, ltm
  ended + unit quarter: "trimestre {encerrado|terminado|findo}"
  ended + unit year: "{ano|exercício} {encerrado|terminado|findo}"
  field pe: "[negociando|negociada] [a] quantas vezes o lucro"
  field foreign_holding: "{pertence|pertencem} a[os] estrangeiros"
  field pe + lower: "mais barat{a|o}"
  field pe + higher: "mais car{a|o}"
  field pe + and + field pb + and + field dividend_yield: valuation, múltiplos
  when past: "quando {foi|saiu|divulgou}"
