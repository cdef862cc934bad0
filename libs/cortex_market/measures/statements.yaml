# What companies report for a period. Each is written with its span, as `revenue_quarter`, and `{s}` in a formula is that
# span. Without one, a rule takes the first of `spans`, and a query the one that fits its period.

revenue:
  unit: money
  kind: flow
  source: company
  spans: [ttm, month, quarter, ytd, year]
  names: {en: revenue, zh-TW: 營收, pt: receita}
  called:
    en: "[total|net] {revenue|revenues|sales}, top line"
    zh-TW: "[合併]{營收|營業收入|營業額}, 業績"
    pt: "receita[s] [líquida|total], faturamento, fatur{ou|a}, vendas"
revenue_to_date:
  unit: money
  source: company
  report: month
  is_total: true
  to_date_of: revenue
  names: {en: revenue since the start of the year, zh-TW: 當年累計營收, pt: receita acumulada no ano}
  called: {en: "{cumulative|accumulated} revenue", zh-TW: "累{計|積}營收", pt: receita acumulada}
gross_profit:
  unit: money
  kind: flow
  source: company
  spans: &statements [ttm, quarter, ytd, year]
  names: {en: gross profit, zh-TW: 毛利, pt: lucro bruto}
  called: {en: "gross {profit|profits|income}", zh-TW: "[營業]毛利", pt: lucro bruto}
operating_income:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: operating income, zh-TW: 營業利益, pt: lucro operacional}
  called: {en: "operating {income|profit|earnings}", zh-TW: "營業{利益|利潤|淨利}", pt: "{lucro|resultado} operacional"}
net_income:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: net income, zh-TW: 稅後淨利, pt: lucro líquido}
  called:
    en: "net {income|profit|profits|earnings|loss}"
    zh-TW: "[稅後|本期]{淨利|純益|淨損}, 稅後{盈餘|獲利}"
    pt: "{lucro|resultado|prejuízo} líquido"
  note: {en: attributable to its shareholders, zh-TW: 歸屬於母公司業主, pt: atribuível aos acionistas}
eps:
  unit: money
  kind: flow
  source: company
  spans: *statements
  is_total: false
  per_share_of: net_income
  names: {en: EPS, zh-TW: 每股盈餘, pt: lucro por ação}
  called:
    any: eps
    en: "diluted eps, [diluted] {earnings|profit|income|loss} {per|a} share"
    zh-TW: "[稀釋]每股[稅後]{盈餘|純益|獲利|淨利|虧損}, 每股{賺|虧}[了]"
    pt: "{lucro|prejuízo} [líquido] [diluído] por ação, lpa"
  note:
    en: EPS is diluted in the US and basic in Taiwan
    zh-TW: 美股為稀釋每股盈餘，台股為基本每股盈餘
    pt: o lucro por ação é diluído nos EUA e básico em Taiwan
operating_cash_flow:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: operating cash flow, zh-TW: 營業現金流, pt: fluxo de caixa operacional}
  called:
    en: "operating cash flow[s], cash [flow] [generated] from {operations|operating activities}, operating cash"
    zh-TW: "{營業|營運}[活動][的|之][淨]現金流[量|入]"
    pt: "[fluxo de|geração de] caixa {operacional|das operações}"
capex:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: capital spending, zh-TW: 資本支出, pt: investimento em capital}
  called: {any: capex, en: "capital {spending|expenditure|expenditures}", zh-TW: 資本支出, pt: "despesas de capital"}
free_cash_flow:
  unit: money
  kind: flow
  formula: operating_cash_flow_{s} - capex_{s}
  spans: *statements
  names: {en: free cash flow, zh-TW: 自由現金流, pt: fluxo de caixa livre}
  called: {any: fcf, en: "free cash flow[s]", zh-TW: "自由現金流[量]", pt: "[fluxo de] caixa livre"}
  note: {en: operating cash flow less capital spending, zh-TW: 營業現金流減資本支出, pt: caixa operacional menos investimento em capital}
research:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: R&D expense, zh-TW: 研發費用, pt: despesa com pesquisa e desenvolvimento}
  called:
    en: "{r & d|research and development|research & development} [expense|expenses|spend|spending|costs]"
    zh-TW: "{研發|研究發展}[費用|支出]"
    pt: "[despesa com|despesas com|gasto com] {pesquisa e desenvolvimento|p & d}"
buybacks:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: cash spent on buybacks, zh-TW: 買回庫藏股金額, pt: gasto com recompras}
  called:
    en: "[share|stock] {buyback|buybacks|repurchases}, {buying back|repurchasing} [its] [own] {stock|shares}"
    zh-TW: "[買回]庫藏股[金額], [股票]回購[金額]"
    pt: "recompra[s] [de ações]"
dividends_paid:
  unit: money
  kind: flow
  source: company
  spans: *statements
  dividend: {which: fiscal, tells: total}
  names: {en: cash paid in dividends, zh-TW: 支付股利總額, pt: total pago em dividendos}
  called: {en: "cash paid in dividends", zh-TW: 股利總額, pt: total pago em dividendos}

# Balances, on the period's last day
assets:
  unit: money
  source: company
  spans: &balances [quarter, year, ytd, ttm]
  names: {en: total assets, zh-TW: 總資產, pt: ativo total}
  called: {en: "[total] assets", zh-TW: "總資產, 資產總{額|計}", pt: "ativo total, ativos totais, total de ativos"}
liabilities:
  unit: money
  source: company
  spans: *balances
  names: {en: total liabilities, zh-TW: 總負債, pt: passivo total}
  called: {en: "[total] liabilities", zh-TW: "[總]負債, 負債總{額|計}", pt: "passivo[s] [total|totais], total de passivos"}
equity:
  unit: money
  source: company
  spans: *balances
  names: {en: shareholders' equity, zh-TW: 股東權益, pt: patrimônio líquido}
  called: {en: "{shareholders|stockholders|shareholder|total} ['] equity, book value", zh-TW: "股東權益, 權益總{額|計}", pt: patrimônio líquido}
cash:
  unit: money
  source: company
  spans: *balances
  names: {en: cash and equivalents, zh-TW: 現金及約當現金, pt: caixa e equivalentes}
  called: {en: "cash and [cash] equivalents, cash {balance|on hand|position|pile}", zh-TW: "現金{及|與}約當現金, [帳上|手上]現金{部位|餘額}, 帳上[的]現金", pt: caixa e equivalentes}
debt:
  unit: money
  source: company
  spans: *balances
  names: {en: debt, zh-TW: 有息負債, pt: dívida}
  called: {en: "[total] debt", zh-TW: "有息負債, 借款", pt: "dívida [bruta|total]"}
  note:
    en: borrowings and bonds, without leases
    zh-TW: 借款與公司債，不含租賃
    pt: empréstimos e títulos, sem arrendamentos
inventory:
  unit: money
  source: company
  spans: *balances
  names: {en: inventory, zh-TW: 存貨, pt: estoque}
  called: {en: "inventor{y|ies}", zh-TW: 存貨, pt: "estoque[s]"}
current_assets:
  unit: money
  source: company
  spans: *balances
  names: {en: current assets, zh-TW: 流動資產, pt: ativo circulante}
  called: {en: current assets, zh-TW: 流動資產, pt: ativo circulante}
current_liabilities:
  unit: money
  source: company
  spans: *balances
  names: {en: current liabilities, zh-TW: 流動負債, pt: passivo circulante}
  called: {en: current liabilities, zh-TW: 流動負債, pt: passivo circulante}
shares_outstanding:
  unit: shares
  source: company
  spans: *balances
  is_total: false
  decimals: 0
  names: {en: number of shares outstanding, zh-TW: 流通在外股數, pt: número de ações em circulação}
  called: {en: "shares outstanding, outstanding shares", zh-TW: "{流通在外|在外流通|發行}股數", pt: ações em circulação}
book_value_per_share:
  unit: money
  source: company
  spans: *balances
  is_total: false
  per_share_of: equity
  names: {en: book value per share, zh-TW: 每股淨值, pt: valor patrimonial por ação}
  called: {en: "book value per share, bvps", zh-TW: "每股[參考]淨值", pt: "valor patrimonial por ação, vpa"}

# What growth is measured from, as the same report gives it where it does
revenue_year_ago:
  unit: money
  source: company
  spans: [ttm, month, quarter, ytd, year]
  names: {en: revenue of a year before, zh-TW: 去年同期營收, pt: receita de um ano antes}
revenue_to_date_year_ago:
  unit: money
  source: company
  report: month
  is_total: true
  names: {en: revenue of the same months a year before, zh-TW: 去年同期累計營收, pt: receita dos mesmos meses um ano antes}
revenue_before:
  unit: money
  source: company
  spans: [quarter, month]
  names: {en: revenue of the period before, zh-TW: 前期營收, pt: receita do período anterior}
net_income_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: net income of a year before, zh-TW: 去年同期稅後淨利, pt: lucro líquido de um ano antes}
eps_year_ago:
  unit: money
  source: company
  spans: *statements
  is_total: false
  names: {en: EPS of a year before, zh-TW: 去年同期每股盈餘, pt: lucro por ação de um ano antes}
gross_profit_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: gross profit of a year before, zh-TW: 去年同期毛利, pt: lucro bruto de um ano antes}
operating_income_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: operating income of a year before, zh-TW: 去年同期營業利益, pt: lucro operacional de um ano antes}
operating_cash_flow_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: operating cash flow of a year before, zh-TW: 去年同期營業現金流, pt: fluxo de caixa operacional de um ano antes}
capex_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: capital spending of a year before, zh-TW: 去年同期資本支出, pt: investimento em capital de um ano antes}
free_cash_flow_year_ago:
  unit: money
  formula: operating_cash_flow_year_ago_{s} - capex_year_ago_{s}
  spans: *statements
  names: {en: free cash flow of a year before, zh-TW: 去年同期自由現金流, pt: fluxo de caixa livre de um ano antes}
research_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: R&D expense of a year before, zh-TW: 去年同期研發費用, pt: despesa com pesquisa e desenvolvimento de um ano antes}
buybacks_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: cash spent on buybacks of a year before, zh-TW: 去年同期買回庫藏股金額, pt: gasto com recompras de um ano antes}
dividends_paid_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: cash paid in dividends of a year before, zh-TW: 去年同期支付股利總額, pt: total pago em dividendos de um ano antes}
equity_year_ago:
  unit: money
  source: company
  spans: [ttm, year]
  names: {en: equity of a year before, zh-TW: 一年前的股東權益, pt: patrimônio de um ano antes}

# Rates
revenue_growth:
  unit: percent
  signed: true
  formula: growth(revenue_{s}, revenue_year_ago_{s})
  spans: [quarter, month, ytd, year, ttm]
  growth_of: revenue
  undefined_when: revenue_year_ago_{s} <= 0
  because: &no_base
    en: the figure that it would grow from was zero or below
    zh-TW: 比較的基期為零或負數
    pt: a base de comparação era zero ou negativa
  names: {en: revenue growth on the year, zh-TW: 營收年增率, pt: crescimento anual da receita}
  called:
    en: "{revenue|sales|top line} growth [rate]"
    zh-TW: "營收{年增|成長|年成長}率"
    pt: "crescimento {da|de|do} {receita|faturamento|vendas}"
revenue_to_date_growth:
  unit: percent
  signed: true
  formula: growth(revenue_to_date, revenue_to_date_year_ago)
  growth_of: revenue_to_date
  to_date_of: revenue_growth
  undefined_when: revenue_to_date_year_ago <= 0
  because: *no_base
  names: {en: growth of the year's revenue so far, zh-TW: 累計營收年增率, pt: crescimento da receita acumulada}
  called: {zh-TW: "累{計|積}[營收]年增率"}
revenue_step:
  unit: percent
  signed: true
  formula: growth(revenue_{s}, revenue_before_{s})
  spans: [quarter, month]
  undefined_when: revenue_before_{s} <= 0
  because: *no_base
  step_of: revenue
  names: {en: revenue growth on the period before, zh-TW: 營收較前期增減率, pt: crescimento da receita sobre o período anterior}
  called: {en: sequential revenue growth, pt: crescimento sequencial da receita}
net_income_growth:
  unit: percent
  signed: true
  formula: growth(net_income_{s}, net_income_year_ago_{s})
  spans: &rates [quarter, ytd, year, ttm]
  growth_of: net_income
  undefined_when: net_income_year_ago_{s} <= 0
  because: *no_base
  names: {en: net income growth on the year, zh-TW: 稅後淨利年增率, pt: crescimento anual do lucro líquido}
  called: {en: "{profit|earnings} growth", zh-TW: "獲利{年增|成長}[率]", pt: "crescimento do lucro [líquido]"}
eps_growth:
  unit: percent
  signed: true
  formula: growth(eps_{s}, eps_year_ago_{s})
  spans: *rates
  growth_of: eps
  undefined_when: eps_year_ago_{s} <= 0
  because: *no_base
  names: {en: EPS growth on the year, zh-TW: 每股盈餘年增率, pt: crescimento anual do lucro por ação}
  called: {en: eps growth, pt: "crescimento do {lpa|eps|lucro por ação}"}
gross_profit_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(gross_profit_{s}, gross_profit_year_ago_{s})
  growth_of: gross_profit
  undefined_when: gross_profit_year_ago_{s} <= 0
  because: *no_base
  names: {en: gross profit growth on the year, zh-TW: 毛利年增率, pt: crescimento anual do lucro bruto}
  called: {en: "gross profit growth", zh-TW: "毛利{年增|成長}率", pt: "crescimento do lucro bruto"}
operating_income_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(operating_income_{s}, operating_income_year_ago_{s})
  growth_of: operating_income
  undefined_when: operating_income_year_ago_{s} <= 0
  because: *no_base
  names: {en: operating income growth on the year, zh-TW: 營業利益年增率, pt: crescimento anual do lucro operacional}
  called: {en: "operating {income|profit} growth", zh-TW: "營業利益{年增|成長}率", pt: "crescimento do {lucro|resultado} operacional"}
operating_cash_flow_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(operating_cash_flow_{s}, operating_cash_flow_year_ago_{s})
  growth_of: operating_cash_flow
  undefined_when: operating_cash_flow_year_ago_{s} <= 0
  because: *no_base
  names: {en: operating cash flow growth on the year, zh-TW: 營業現金流年增率, pt: crescimento anual do fluxo de caixa operacional}
  called: {en: "operating cash flow growth", zh-TW: "營業現金流[量]{年增|成長}率", pt: "crescimento do [fluxo de] caixa operacional"}
capex_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(capex_{s}, capex_year_ago_{s})
  growth_of: capex
  undefined_when: capex_year_ago_{s} <= 0
  because: *no_base
  names: {en: capital spending growth on the year, zh-TW: 資本支出年增率, pt: crescimento anual do investimento em capital}
  called: {en: "{capex|capital spending} growth", zh-TW: "資本支出{年增|成長}率", pt: "crescimento do capex"}
free_cash_flow_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(free_cash_flow_{s}, free_cash_flow_year_ago_{s})
  growth_of: free_cash_flow
  undefined_when: free_cash_flow_year_ago_{s} <= 0
  because: *no_base
  names: {en: free cash flow growth on the year, zh-TW: 自由現金流年增率, pt: crescimento anual do fluxo de caixa livre}
  called: {en: "{free cash flow|fcf} growth", zh-TW: "自由現金流[量]{年增|成長}率", pt: "crescimento do [fluxo de] caixa livre"}
research_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(research_{s}, research_year_ago_{s})
  growth_of: research
  undefined_when: research_year_ago_{s} <= 0
  because: *no_base
  names: {en: R&D expense growth on the year, zh-TW: 研發費用年增率, pt: crescimento anual da despesa com pesquisa e desenvolvimento}
  called: {en: "r & d growth", zh-TW: "研發費用{年增|成長}率", pt: "crescimento {de|do} p & d"}
buybacks_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(buybacks_{s}, buybacks_year_ago_{s})
  growth_of: buybacks
  undefined_when: buybacks_year_ago_{s} <= 0
  because: *no_base
  names: {en: growth on the year in cash spent on buybacks, zh-TW: 買回庫藏股金額年增率, pt: crescimento anual do gasto com recompras}
  called: {en: "buyback growth", zh-TW: "庫藏股[金額]{年增|成長}率", pt: "crescimento das recompras"}
dividends_paid_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(dividends_paid_{s}, dividends_paid_year_ago_{s})
  growth_of: dividends_paid
  undefined_when: dividends_paid_year_ago_{s} <= 0
  because: *no_base
  names: {en: growth on the year in cash paid in dividends, zh-TW: 支付股利總額年增率, pt: crescimento anual do total pago em dividendos}
  called: {en: "cash paid in dividends growth", zh-TW: "股利總額{年增|成長}率", pt: "crescimento do total pago em dividendos"}
gross_margin:
  unit: percent
  formula: either(100 * over(gross_profit_{s}, revenue_{s}), stated_gross_margin_{s})
  spans: *rates
  names: {en: gross margin, zh-TW: 毛利率, pt: margem bruta}
  called: {en: "gross [profit] margin[s]", zh-TW: 毛利率, pt: margem bruta}
operating_margin:
  unit: percent
  formula: either(100 * over(operating_income_{s}, revenue_{s}), stated_operating_margin_{s})
  spans: *rates
  names: {en: operating margin, zh-TW: 營業利益率, pt: margem operacional}
  called: {en: "operating [profit] margin[s]", zh-TW: "{營業利益|營益}率", pt: margem operacional}
net_margin:
  unit: percent
  formula: either(100 * over(net_income_{s}, revenue_{s}), stated_net_margin_{s})
  spans: *rates
  names: {en: net margin, zh-TW: 淨利率, pt: margem líquida}
  called: {en: "{net|profit|net profit} margin[s]", zh-TW: "[稅後]{淨利|純益}率", pt: "margem {líquida|de lucro}"}
  note:
    en: a net margin from MOPS's table of margins, taken where no statement gives one, includes minorities' profit
    zh-TW: 沒有財報可算時，淨利率採公開資訊觀測站營益分析表的數字，其中含非控制權益
    pt: a margem líquida da tabela do MOPS, usada quando as demonstrações não a dão, inclui o lucro dos minoritários
roe:
  unit: percent
  formula: 200 * over(net_income_{s}, equity_{s} + equity_year_ago_{s})
  spans: [ttm, year]
  undefined_when: equity_{s} + equity_year_ago_{s} <= 0
  because: &no_equity {en: its equity is zero or below, zh-TW: 股東權益為零或負數, pt: seu patrimônio é zero ou negativo}
  names: {en: return on equity, zh-TW: 股東權益報酬率, pt: retorno sobre o patrimônio}
  called: {any: roe, en: return on equity, zh-TW: 股東權益報酬率, pt: "retorno sobre [o] patrimônio [líquido]"}
  note: {en: on the mean of the opening and closing equity, zh-TW: 以期初與期末權益的平均計算, pt: sobre a média do patrimônio inicial e final}
debt_ratio:
  unit: percent
  formula: 100 * over(liabilities_{s}, assets_{s})
  spans: *balances
  names: {en: ratio of liabilities to assets, zh-TW: 負債比率, pt: razão entre passivo e ativo}
  called: {en: "debt ratio, liabilities to assets", zh-TW: "負債比[率]", pt: "[índice de] endividamento"}
debt_to_equity:
  unit: number
  formula: over(debt_{s}, equity_{s})
  spans: *balances
  undefined_when: equity_{s} <= 0
  because: *no_equity
  names: {en: ratio of debt to equity, zh-TW: 有息負債對權益比, pt: razão entre dívida e patrimônio}
  called: {en: "debt {to|/} equity [ratio], d / e", zh-TW: 負債權益比, pt: "dívida {sobre|/} [o] patrimônio"}
current_ratio:
  unit: number
  formula: over(current_assets_{s}, current_liabilities_{s})
  spans: *balances
  names: {en: current ratio, zh-TW: 流動比率, pt: liquidez corrente}
  called: {en: current ratio, zh-TW: "流動比[率]", pt: liquidez corrente}
payout:
  unit: percent
  formula: 100 * over(dividends_paid_{s}, net_income_{s})
  spans: [ttm, year]
  undefined_when: net_income_{s} <= 0
  because: {en: it made a loss, zh-TW: 公司處於虧損, pt: a empresa teve prejuízo}
  names: {en: payout ratio, zh-TW: 盈餘分配率, pt: payout}
  called: {any: payout, en: "[dividend] payout ratio", zh-TW: "{盈餘分配|配息|股利發放|配發}率"}
  note: {en: dividends paid over net income, zh-TW: 已付股利除以稅後淨利, pt: dividendos pagos sobre o lucro líquido}
