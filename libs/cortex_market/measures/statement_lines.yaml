# The further lines of the statements, and what is worked out from them. They are written as in `statements.yaml`.

cost_of_revenue:
  unit: money
  kind: flow
  source: company
  spans: &statements [ttm, quarter, ytd, year]
  names: {en: cost of revenue, zh-TW: 營業成本, pt: custo da receita}
  called:
    en: "cost of {revenue|revenues|sales|goods sold|goods and services sold}, cogs"
    zh-TW: "{營業|銷貨}成本"
    pt: "custo[s] {da receita|das vendas|dos produtos vendidos|das mercadorias vendidas}, cpv, cmv"
operating_expenses:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: operating expenses, zh-TW: 營業費用, pt: despesa operacional}
  called:
    en: "[total] operating {expense|expenses}"
    zh-TW: "{營業|營運}費用"
    pt: "despesa operacional, despesas operacionais"
  note:
    en: "operating expenses leave out the cost of revenue, and a bank's leave out interest"
    zh-TW: 營業費用不含營業成本，銀行則不含利息
    pt: "a despesa operacional exclui o custo da receita e, nos bancos, os juros"
selling_and_admin:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: SG&A expense, zh-TW: 銷管費用, pt: "despesa com vendas, gerais e administrativas"}
  called:
    en: "{sg & a|selling general and administrative|selling general & administrative} [expense|expenses|costs]"
    zh-TW: "{銷管|管銷}費用, {推銷|銷售}{及|與}管理費用, sg & a"
    pt: "despesas {com|de} vendas gerais e administrativas, [despesas] {sg & a|vg & a}"
non_operating_income:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: net non-operating income, zh-TW: 營業外收支, pt: resultado não operacional}
  called:
    en: "{non operating|nonoperating} {income|income and expenses|gains}"
    zh-TW: "{營業外|業外}{收支|損益|收入及支出|收益}"
    pt: resultado não operacional
interest_expense:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: interest expense, zh-TW: 利息費用, pt: despesa com juros}
  called:
    en: "interest {expense|expenses}, finance costs"
    zh-TW: "利息{費用|支出}, 財務成本"
    pt: "despesa[s] {com|de} juros"
  note:
    en: "in an IFRS filing with the SEC, interest expense is the finance costs"
    zh-TW: 以 IFRS 向 SEC 申報者，利息費用為其財務成本
    pt: "em IFRS na SEC, a despesa com juros são os custos financeiros"
pretax_income:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: pretax income, zh-TW: 稅前淨利, pt: lucro antes dos impostos}
  called:
    en: "{pretax|pre tax} {income|profit|earnings|loss}, {income|profit|earnings} before [income] {tax|taxes}"
    zh-TW: "稅前{淨利|純益|盈餘|獲利|利益|損益|淨損}"
    pt: "{lucro|resultado} antes {dos impostos|de impostos|do imposto de renda|do ir}, lair"
income_tax:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: income tax expense, zh-TW: 所得稅費用, pt: despesa com imposto de renda}
  called:
    en: "[income] tax {expense|expenses|provision}, provision for income taxes"
    zh-TW: 所得稅費用
    pt: "{despesa|despesas|provisão} {com|de|para} {imposto de renda|impostos}"
total_net_income:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: net income including minorities, zh-TW: 含非控制權益的稅後淨利, pt: lucro líquido incluindo minoritários}
  called:
    en: "net {income|profit} {including|with|before} {minorities|minority interest|minority interests|noncontrolling interests|non controlling interests}, consolidated net {income|profit}"
    zh-TW: "{含|包含}{非控制權益|少數股權}[的][稅後|本期]淨利, 合併總損益"
    pt: "lucro líquido {incluindo|com} [os] {minoritários|não controladores}, lucro líquido consolidado"
basic_eps:
  unit: money
  kind: flow
  source: company
  spans: *statements
  is_total: false
  names: {en: basic EPS, zh-TW: 基本每股盈餘, pt: lucro básico por ação}
  called:
    en: "basic eps, basic {earnings|profit|income|loss} per share"
    zh-TW: "基本每股[稅後]{盈餘|純益|獲利|淨利|虧損}, 基本 eps"
    pt: "{lucro|prejuízo} [líquido] básico por ação, {lucro por ação|lpa|eps} básico"
declared_per_share:
  unit: money
  kind: flow
  source: company
  spans: *statements
  is_total: false
  decimals: 3
  dividend: {which: fiscal, tells: amount}
  names: {en: dividends declared per share, zh-TW: 每股宣告股利, pt: dividendo declarado por ação}
  called:
    en: "[cash] {dividend|dividends} declared per [common] share"
    zh-TW: "每股宣告[的]股利"
    pt: "{dividendo declarado|dividendos declarados} por ação"
  note:
    en: "those declared within the period, as its statements give them"
    zh-TW: 為財報所列該期間內宣告的股利
    pt: "os declarados no período, conforme as demonstrações"
depreciation:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: depreciation and amortisation, zh-TW: 折舊及攤銷, pt: depreciação e amortização}
  called:
    en: "depreciation {and|&} {amortization|amortisation} [expense], d & a"
    zh-TW: "折舊[及|與|和]攤{銷|提}[費用]"
    pt: depreciação e amortização
share_compensation:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: share-based compensation, zh-TW: 股份基礎給付酬勞, pt: remuneração baseada em ações}
  called:
    en: "{stock|share|equity} based {compensation|comp} [expense], stock compensation [expense]"
    zh-TW: "股份基礎給付[酬勞][成本|費用], 股{權|票}{激勵|薪酬}[費用]"
    pt: "remuneração {baseada em|em} ações"
  note:
    en: as the cash flow statement adds it back
    zh-TW: 依現金流量表所列
    pt: conforme a demonstração dos fluxos de caixa
investing_cash_flow:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: investing cash flow, zh-TW: 投資現金流, pt: fluxo de caixa de investimento}
  called:
    en: "investing cash flow[s], cash [flow] {from|used in} investing [activities]"
    zh-TW: "投資[活動][的|之][淨]現金流[量]"
    pt: "[fluxo de] caixa {de|das atividades de} investimento[s]"
financing_cash_flow:
  unit: money
  kind: flow
  source: company
  spans: *statements
  names: {en: financing cash flow, zh-TW: 籌資現金流, pt: fluxo de caixa de financiamento}
  called:
    en: "financing cash flow[s], cash [flow] {from|used in} financing [activities]"
    zh-TW: "{籌資|融資|理財}[活動][的|之][淨]現金流[量]"
    pt: "[fluxo de] caixa {de|das atividades de} financiamento[s]"
diluted_shares:
  unit: shares
  source: company
  spans: &rates [quarter, ytd, year, ttm]
  is_total: false
  decimals: 0
  names: {en: diluted weighted average of shares, zh-TW: 稀釋加權平均股數, pt: média ponderada diluída de ações}
  called:
    en: "[weighted] [average] diluted {shares|share count} [outstanding], diluted weighted [average] shares [outstanding]"
    zh-TW: "稀釋[後][的][加權平均][流通在外]股數"
    pt: "ações diluídas, média ponderada {diluída de ações|de ações diluídas}"

# Balances, on the period's last day
receivables:
  unit: money
  source: company
  spans: &balances [quarter, year, ytd, ttm]
  names: {en: accounts receivable, zh-TW: 應收帳款, pt: contas a receber}
  called: {en: "{accounts|trade} {receivable|receivables}, receivables", zh-TW: "應收{帳|賬}款[淨額]", pt: contas a receber}
  note:
    en: "net of allowances, and in Taiwan without those from related parties"
    zh-TW: 為扣除備抵後的淨額，台股不含關係人
    pt: "líquidas de provisões e, em Taiwan, sem partes relacionadas"
long_term_debt:
  unit: money
  source: company
  spans: *balances
  names: {en: long-term debt, zh-TW: 長期有息負債, pt: dívida de longo prazo}
  called: {en: "{long term|non current|noncurrent} debt", zh-TW: "長期{有息負債|債務}", pt: "dívida[s] de longo prazo"}
  note:
    en: "borrowings and bonds due after a year, without their current part and without leases"
    zh-TW: 一年後到期的借款與公司債，不含一年內到期部分及租賃
    pt: "empréstimos e títulos que vencem após um ano, sem a parcela circulante e sem arrendamentos"
net_debt:
  unit: money
  formula: debt_{s} - cash_{s}
  spans: *balances
  names: {en: net debt, zh-TW: 淨負債, pt: dívida líquida}
  called: {en: net debt, zh-TW: "淨{負債|債務}", pt: dívida líquida}
  note:
    en: "debt less cash and equivalents, with no securities taken off"
    zh-TW: 有息負債減現金及約當現金，未扣除有價證券
    pt: "dívida menos caixa e equivalentes, sem descontar aplicações"
working_capital:
  unit: money
  formula: current_assets_{s} - current_liabilities_{s}
  spans: *balances
  names: {en: working capital, zh-TW: 營運資金, pt: capital de giro}
  called:
    en: "[net] working capital"
    zh-TW: "[淨]營運{資金|資本}"
    pt: "capital de giro [líquido], capital circulante líquido"
  note:
    en: current assets less current liabilities
    zh-TW: 流動資產減流動負債
    pt: ativo circulante menos passivo circulante

# Rates
pretax_margin:
  unit: percent
  formula: either(100 * over(pretax_income_{s}, revenue_{s}), stated_pretax_margin_{s})
  spans: *rates
  names: {en: pretax margin, zh-TW: 稅前淨利率, pt: margem antes dos impostos}
  called:
    en: "{pretax|pre tax} [profit] margin[s]"
    zh-TW: "稅前{淨利|純益|利益|利潤}率"
    pt: "margem antes {dos|de} impostos"
tax_rate:
  unit: percent
  formula: 100 * over(income_tax_{s}, pretax_income_{s})
  spans: *rates
  undefined_when: pretax_income_{s} <= 0
  because: {en: it made a loss before tax, zh-TW: 公司稅前為虧損, pt: a empresa teve prejuízo antes dos impostos}
  names: {en: effective tax rate, zh-TW: 有效稅率, pt: alíquota efetiva de imposto}
  called:
    en: "effective [income] tax rate"
    zh-TW: "{有效|實質}[所得]稅率"
    pt: "{alíquota|taxa} efetiva de {imposto|impostos|imposto de renda}, alíquota efetiva"
research_ratio:
  unit: percent
  formula: 100 * over(research_{s}, revenue_{s})
  spans: *rates
  names: {en: R&D as a share of revenue, zh-TW: 研發費用率, pt: P&D sobre a receita}
  called:
    en: "r & d {intensity|ratio}, r & d [expense|spending] {as a share of|as a percentage of|as a percent of|to} {revenue|sales}"
    zh-TW: "研發{費用率|強度}, 研發[費用|支出]{佔|占}營收[的][比|比重|比例|比率]"
    pt: "intensidade de p & d, p & d {sobre a|como percentual da|em relação à} receita"
free_cash_flow_margin:
  unit: percent
  formula: 100 * over(free_cash_flow_{s}, revenue_{s})
  spans: *rates
  names: {en: free cash flow margin, zh-TW: 自由現金流利潤率, pt: margem de fluxo de caixa livre}
  called:
    en: "{free cash flow|fcf} margin[s]"
    zh-TW: "自由現金流[量][利潤]率"
    pt: "margem {de|do} {fluxo de caixa livre|caixa livre|fcf}"
roa:
  unit: percent
  formula: 200 * over(net_income_{s}, assets_{s} + assets_year_ago_{s})
  spans: [ttm, year]
  names: {en: return on assets, zh-TW: 資產報酬率, pt: retorno sobre os ativos}
  called:
    en: "roa, return on [total] assets"
    zh-TW: "roa, [總]資產報酬率"
    pt: "roa, retorno sobre [o|os] {ativo|ativos}"
  note:
    en: net income over the mean of the opening and closing assets
    zh-TW: 稅後淨利除以期初與期末資產的平均
    pt: lucro líquido sobre a média do ativo inicial e final

# From MOPS's table of margins, for where the statements give none
stated_gross_margin:
  unit: percent
  source: company
  spans: *rates
  names: {en: gross margin that MOPS stated, zh-TW: 公開資訊觀測站公布的毛利率, pt: margem bruta publicada pelo MOPS}
stated_operating_margin:
  unit: percent
  source: company
  spans: *rates
  names:
    en: operating margin that MOPS stated
    zh-TW: 公開資訊觀測站公布的營業利益率
    pt: margem operacional publicada pelo MOPS
stated_pretax_margin:
  unit: percent
  source: company
  spans: *rates
  names:
    en: pretax margin that MOPS stated
    zh-TW: 公開資訊觀測站公布的稅前純益率
    pt: margem antes dos impostos publicada pelo MOPS
stated_net_margin:
  unit: percent
  source: company
  spans: *rates
  names:
    en: net margin with minorities that MOPS stated
    zh-TW: 公開資訊觀測站公布的稅後純益率
    pt: margem líquida com minoritários publicada pelo MOPS

# Growth, and what it is measured from
assets_year_ago:
  unit: money
  source: company
  spans: [ttm, year]
  names: {en: assets of a year before, zh-TW: 一年前的總資產, pt: ativo de um ano antes}
cost_of_revenue_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: cost of revenue of a year before, zh-TW: 去年同期營業成本, pt: custo da receita de um ano antes}
cost_of_revenue_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(cost_of_revenue_{s}, cost_of_revenue_year_ago_{s})
  growth_of: cost_of_revenue
  undefined_when: cost_of_revenue_year_ago_{s} <= 0
  because: &no_base
    en: the figure that it would grow from was zero or below
    zh-TW: 比較的基期為零或負數
    pt: a base de comparação era zero ou negativa
  names: {en: growth on the year in cost of revenue, zh-TW: 營業成本年增率, pt: crescimento anual de custo da receita}
operating_expenses_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: operating expenses of a year before, zh-TW: 去年同期營業費用, pt: despesa operacional de um ano antes}
operating_expenses_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(operating_expenses_{s}, operating_expenses_year_ago_{s})
  growth_of: operating_expenses
  undefined_when: operating_expenses_year_ago_{s} <= 0
  because: *no_base
  names: {en: growth on the year in operating expenses, zh-TW: 營業費用年增率, pt: crescimento anual de despesa operacional}
selling_and_admin_year_ago:
  unit: money
  source: company
  spans: *statements
  names:
    en: SG&A expense of a year before
    zh-TW: 去年同期銷管費用
    pt: "despesa com vendas, gerais e administrativas de um ano antes"
selling_and_admin_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(selling_and_admin_{s}, selling_and_admin_year_ago_{s})
  growth_of: selling_and_admin
  undefined_when: selling_and_admin_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in SG&A expense
    zh-TW: 銷管費用年增率
    pt: "crescimento anual de despesa com vendas, gerais e administrativas"
non_operating_income_year_ago:
  unit: money
  source: company
  spans: *statements
  names:
    en: net non-operating income of a year before
    zh-TW: 去年同期營業外收支
    pt: resultado não operacional de um ano antes
non_operating_income_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(non_operating_income_{s}, non_operating_income_year_ago_{s})
  growth_of: non_operating_income
  undefined_when: non_operating_income_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in net non-operating income
    zh-TW: 營業外收支年增率
    pt: crescimento anual de resultado não operacional
interest_expense_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: interest expense of a year before, zh-TW: 去年同期利息費用, pt: despesa com juros de um ano antes}
interest_expense_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(interest_expense_{s}, interest_expense_year_ago_{s})
  growth_of: interest_expense
  undefined_when: interest_expense_year_ago_{s} <= 0
  because: *no_base
  names: {en: growth on the year in interest expense, zh-TW: 利息費用年增率, pt: crescimento anual de despesa com juros}
pretax_income_year_ago:
  unit: money
  source: company
  spans: *statements
  names: {en: pretax income of a year before, zh-TW: 去年同期稅前淨利, pt: lucro antes dos impostos de um ano antes}
pretax_income_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(pretax_income_{s}, pretax_income_year_ago_{s})
  growth_of: pretax_income
  undefined_when: pretax_income_year_ago_{s} <= 0
  because: *no_base
  names: {en: growth on the year in pretax income, zh-TW: 稅前淨利年增率, pt: crescimento anual de lucro antes dos impostos}
income_tax_year_ago:
  unit: money
  source: company
  spans: *statements
  names:
    en: income tax expense of a year before
    zh-TW: 去年同期所得稅費用
    pt: despesa com imposto de renda de um ano antes
income_tax_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(income_tax_{s}, income_tax_year_ago_{s})
  growth_of: income_tax
  undefined_when: income_tax_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in income tax expense
    zh-TW: 所得稅費用年增率
    pt: crescimento anual de despesa com imposto de renda
total_net_income_year_ago:
  unit: money
  source: company
  spans: *statements
  names:
    en: net income including minorities of a year before
    zh-TW: 去年同期含非控制權益的稅後淨利
    pt: lucro líquido incluindo minoritários de um ano antes
total_net_income_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(total_net_income_{s}, total_net_income_year_ago_{s})
  growth_of: total_net_income
  undefined_when: total_net_income_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in net income including minorities
    zh-TW: 含非控制權益的稅後淨利年增率
    pt: crescimento anual de lucro líquido incluindo minoritários
basic_eps_year_ago:
  unit: money
  source: company
  spans: *statements
  is_total: false
  names: {en: basic EPS of a year before, zh-TW: 去年同期基本每股盈餘, pt: lucro básico por ação de um ano antes}
basic_eps_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(basic_eps_{s}, basic_eps_year_ago_{s})
  growth_of: basic_eps
  undefined_when: basic_eps_year_ago_{s} <= 0
  because: *no_base
  names: {en: growth on the year in basic EPS, zh-TW: 基本每股盈餘年增率, pt: crescimento anual de lucro básico por ação}
declared_per_share_year_ago:
  unit: money
  source: company
  spans: *statements
  is_total: false
  decimals: 3
  names:
    en: dividends declared per share of a year before
    zh-TW: 去年同期每股宣告股利
    pt: dividendo declarado por ação de um ano antes
declared_per_share_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(declared_per_share_{s}, declared_per_share_year_ago_{s})
  growth_of: declared_per_share
  undefined_when: declared_per_share_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in dividends declared per share
    zh-TW: 每股宣告股利年增率
    pt: crescimento anual de dividendo declarado por ação
depreciation_year_ago:
  unit: money
  source: company
  spans: *statements
  names:
    en: depreciation and amortisation of a year before
    zh-TW: 去年同期折舊及攤銷
    pt: depreciação e amortização de um ano antes
depreciation_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(depreciation_{s}, depreciation_year_ago_{s})
  growth_of: depreciation
  undefined_when: depreciation_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in depreciation and amortisation
    zh-TW: 折舊及攤銷年增率
    pt: crescimento anual de depreciação e amortização
share_compensation_year_ago:
  unit: money
  source: company
  spans: *statements
  names:
    en: share-based compensation of a year before
    zh-TW: 去年同期股份基礎給付酬勞
    pt: remuneração baseada em ações de um ano antes
share_compensation_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(share_compensation_{s}, share_compensation_year_ago_{s})
  growth_of: share_compensation
  undefined_when: share_compensation_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in share-based compensation
    zh-TW: 股份基礎給付酬勞年增率
    pt: crescimento anual de remuneração baseada em ações
investing_cash_flow_year_ago:
  unit: money
  source: company
  spans: *statements
  names:
    en: investing cash flow of a year before
    zh-TW: 去年同期投資現金流
    pt: fluxo de caixa de investimento de um ano antes
investing_cash_flow_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(investing_cash_flow_{s}, investing_cash_flow_year_ago_{s})
  growth_of: investing_cash_flow
  undefined_when: investing_cash_flow_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in investing cash flow
    zh-TW: 投資現金流年增率
    pt: crescimento anual de fluxo de caixa de investimento
financing_cash_flow_year_ago:
  unit: money
  source: company
  spans: *statements
  names:
    en: financing cash flow of a year before
    zh-TW: 去年同期籌資現金流
    pt: fluxo de caixa de financiamento de um ano antes
financing_cash_flow_growth:
  unit: percent
  signed: true
  spans: *rates
  formula: growth(financing_cash_flow_{s}, financing_cash_flow_year_ago_{s})
  growth_of: financing_cash_flow
  undefined_when: financing_cash_flow_year_ago_{s} <= 0
  because: *no_base
  names:
    en: growth on the year in financing cash flow
    zh-TW: 籌資現金流年增率
    pt: crescimento anual de fluxo de caixa de financiamento
