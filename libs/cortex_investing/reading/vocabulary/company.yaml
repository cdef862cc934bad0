# Words around a company's figures, whose own names are in the catalogue. They come before those of en.yaml and its kin,
# and only in a text that is about a company.
#   results         its report as a whole, or its profit. A weak word is as often said of a position
#   weak_field      a measure whose word is as often said of a position
#   selling         to sell, which beside a company and a period alone is its revenue
#   reporting       to publish, to make or to spend. It asks for nothing itself
#   paying          to pay a dividend out
#   declaring       to decide on a dividend, which is paid later
#   going_ex        the ex-date, as a word that tells which dividend is meant
#   idle            says nothing beside a report's figure. Anywhere else it is of the kind in its detail
#   sign            "positive" and "negative": a level of zero, and no growth
#   on_the_year     against the same period a year before; `<` for a fall
#   on_the_last     against the period before, with that period's length
#   year_before     that period itself
#   per_share       for one share
#   ended           the "ended" of "the quarter ended in June"
#   part            a word that names a measure together with another: see company_figures.yaml
en:
  results: >-
    earnings, [quarterly|financial] results, financials, balance sheet, {income|cash flow} statement, {its|latest|last|form|new|newest|recent} 10 k, 10 q, 20 f, {annual|quarterly} report, filing[s]
  results weak: "profit[s], [end up] earn[s|ed|ing], how much money"
  field market_value: "worth as a {company|business|whole}"
  results weak + per_share: "{make|made|lose|lost} {per|a} [diluted] share"
  selling: "sell, sold, {bring|brings|brought|take|takes|took|pull|pulled|rake|raked|haul|hauled} in"
  price: "{sell|sold} for"
  reporting: >-
    report[s|ed|ing], announce[s|d], publish[es|ed], release[s|d], {come|comes|came} out,
    make, makes, made, post[s|ed], go[es], went, file[d], disclose[d], is out, are out, out yet
  reporting + part spent: "{spend|spends|spent|spending} [on], {shell|shelled|lay|laid} out, {put|plow|plowed|plough|ploughed|pour|poured} [into], cost[s], outlay, {blow|blew|blown|drop|dropped|splurge|splurged|sink|sank|devote|devoted|allocate|allocated|commit|committed|use|used|fork|forked} {on|to|into|for|out|over}, bill, tab, budget, expense[s]"
  paying: "{pay|pays|paying|paid} [out], distribut{e|es|ed}, {hand|hands|handed} out, payment[s], payable, {hit|hits|land in|lands in|reach|arrive in} [my|the] account[s], arrive[s], deposited, credited, get [the|my] {money|cash}, land[s], {hit|hits} [my|the] bank, be paid, get paid, receive[d], collect[ed]"
  declaring: "[board] {declar|approv|propos}{e|es|ed}"
  going_ex: "{go|goes|going|went|gone|trade|trades|traded} ex [dividend|div]"
  qualifier dividend: "dividend[s], distribution[s], div[s], divvy, payouts, payout"
  idle fall: "lose, lost, loses, losing"
  idle outcome: "balance, position, left [over], money, have left"
  idle hold: "hold[s|ing], held, keep[s], kept"
  idle buy: "invest[s|ed|ing], {get|got} in"
  idle move: "perform[ed|ance], deliver[ed]"
  sign >: "positive, in the black"
  sign > + results weak: "profitable, {make|made|making} {money|a profit}, turn[ed] a profit"
  sign < + results weak: "unprofitable, {lose|lost|losing} money"
  sign <: "negative, in the red"
  on_the_year: >-
    yoy, y / y, year {over|on} year, on the year, annual growth [rate],
    {from|vs|vs .|versus|against|over|than|on|compared to|compared with|relative to} {a year earlier|a year ago|a year before|the year before|the [prior|previous] year|[the] prior year|the year ago [quarter|period|month]|[the] same {quarter|month|period|time} {last year|a year ago|a year earlier|a year before|of last year|of the [prior|previous] year|the year before}}
  on_the_year weak: "growth [rate], {grow|growing|grown|grew} {fast|faster}, expand[ed]"
  on_the_year weak + most: "fastest [growing], {grow|growing|grew} [the] fastest, faster"
  year_before: "[the] same {quarter|month|period|time} {last year|a year ago|a year earlier|a year before|of last year|of the [prior|previous] year|the year before}, a year {earlier|before}, [the] year ago {quarter|month|period}"
  previous + unit quarter: "[the] quarter before [that]"
  previous + unit month: "[the] month before [that]"
  previous + unit year: "[the] [fiscal] year before [that]"
  rise + versus: "{up|higher} on"
  fall + versus: "{down|lower} on"
  per_share: "{per|a|each|for each} [diluted|common] {share|unit}, per {local|taiwan|ordinary} share"
  on_the_last month: "month {over|on} month, m / m, {from|vs|versus|against|over|than|compared to|compared with} [the] {previous month|prior month|month before}"
  on_the_last quarter: "qoq, q / q, quarter {over|on} quarter, {from|vs|versus|against|over|than|compared to|compared with} [the] {previous quarter|prior quarter|quarter before}"
  on_the_last: sequential[ly]
  trailing_year: "ttm, ltm, trailing {twelve|12} month[s], trailing [year], on a trailing basis"
  ended + unit quarter: "{quarter|three months|3 months} [that|which] {ended|ending|ends|closed|to}, holiday quarter [that] {ended|ending}"
  ended + unit year: "year [that|which] {ended|ending|ends|closed}"
  ended + unit quarter + last: "[at] quarter end"
  ended + unit year + last: "[at] {its|the} [last|latest] year end"
  ended: "finish[ed|es], ended, ends, closed [out], wrap[ped] up, expire[s], lift[ed], {run|runs|last|lasts} {until|till|through}, end"
  last: "[the] end of [the|its] {latest|most recent}, just {reported|released|announced|posted|filed|published|ended}, most recently {reported|filed|published}, newest, last {reported|filed|published}"
  when past: "when {did|was|were}"
  field net_income: "its bottom line, bottom line {profit|result}, after tax {profit|profits|earnings|income}, {profit|profits|earnings|income} after tax[es]"
  field operating_income: "{profit|income|earnings|earn|earned|make|made} from operations, ebit, operating loss, op {income|profit}"
  field operating_cash_flow: "from {operations|operating activities}, cash [flow] [did|does] [its|the] {operations|business} {generate|produce|bring in|throw off}, ocf"
  field free_cash_flow: "free cash"
  field buybacks: "repurchase[d], {buy|buys|bought} back"
  field capex: "cap ex, capital {investment|investments|outlays}, property [,] [plant] [,] and equipment"
  field roe: "return on [average] [shareholders|stockholders] ['] equity"
  field debt_ratio: "liabilities as a {percentage|share|percent|%} of [total] assets, {debt|liabilities|liability} {to|/} {asset|assets} [ratio], [total] liabilities {over|divided by|/} [total] assets"
  field shares_outstanding: "share count, shares {out there|in issue|in circulation}"
  field pe: "[how many] times [its] earnings [am i paying|are investors paying], multiple of earnings, {what|which} multiple"
  field pb: "[how many] times [its] book [value], multiple of book [value]"
  field margin_balance: "[held|bought] on margin, margin {buying|purchase|purchases|loan|trading|financing|long} [balance]"
  field short_balance: "[margin] short {sale|sales|selling|position} balance, sold short, shorted"
  field attention_day: "attention {list|stock|stocks}, [flagged] for attention"
  field disposition_ends: "[under] disposition [measures|status|list], disposal {period|measures}"
  field delisted_on: "stopped trading, {leave|left} the exchange, delist[s]"
  field pe + lower: cheaper, less expensive
  field pe + least: cheapest
  field pe + higher: more expensive, pricier, dearer
  field pe + and + field pb + and + field dividend_yield: valuation
  part foreigners: "foreign[ers] [investors|institutions], overseas investors"
  part owning: "own[s|ed], ownership, stake, in the hands of"
  part outstanding: "outstanding, out there, exist, in existence"
  part in_cash: "cash"
  part funded: "{funded|financed} [by|with]"
  market US: "in the us"
  market US + field revenue: "us {revenue|revenues|sales}"
  qualifier: "{other|financial} {income|revenue|assets|liabilities}, short term, {adjusted|core|organic|pro forma}"
  in_shares + part outstanding: "shares [are|were] {out there|there|outstanding}"
  when + unit day: "{earliest|expected|estimated|scheduled} date"
  reporting made: "{throw|throws|threw|thrown} off, churn[ed] out, {generate|produce}[s|d], generating, burn[ed|t] [through]"
  field net_margin + and + field gross_margin + and + field operating_margin: "margins"
  field shareholders: "how many {people|investors|holders|accounts} [hold|own], shareholder {headcount|base|numbers}, number of {people|investors|holders} [holding|who hold|owning]"
  onwards: "kick[s] in, start[s], begin[s], take[s] effect"
  field large_holders: "( {1,000|1000} + lots ), ( {over|more than} {1,000|1000} lots )"
  field ps: "multiple of {sales|revenue}, times {sales|revenue}"
  field operating_margin: "op margin[s]"
  part operations: "operations"
  field cash: "cash & [cash] equivalents"
  filler: >-
    alone, diluted, fully diluted, gaap, consolidated, not cumulative, {attributable to|for} [its] [common] {shareholders|stockholders|the parent|owners of the parent},
    how {big|large|fast|quickly|high}, in {billions|millions|thousands}, tracking, on [the] {twse|tpex}, [per|according to] the {exchange|twse|tpex|sec|tdcc}, published, official,
    as a {share|percentage|percent|%} of {revenue|sales}, business, carr{y|ies|ied|ying}, sitting [on], {have|has|had} on hand, on {its|the|their} {books|balance sheet}, stash[ed],
    clear[ed], nett{ed|ing}, pocket[ed], bank[ed], log, record[ed], stated, {come|comes|came} [in] {at|to},
    running at, standalone, just that, by itself, on its own, reported {figure|number}, as reported, originally, yet, enormous, blowout, stellar, impressive, solid, absolute, size,
    ratio, is it out, are they out, they, firm, group wide, company wide, {tw|taiwan} listed, scheduled [for|to], due, set to, slated [for|to], supposed to, expected to,
    placed, put on, named, put under, come off, comes off, still under, as of the latest, known, {is|was} public, to {shareholders|investors|holders}, unitholders, holders get,
    [using|on|with] average equity, only, flag[ged], after the split, post split, excluding [marketable] securities,
    restriction[s], measures, status, notice, list, flagged as, listed as, as published, {taiwan|local|ordinary} {shares|listing|stock}, by [the] {twse|tpex},
    total up to, totall{ed|ing}, worth of, headline, actuals, print, tally, haul, take, pile, load, hoard, war chest, level[s], value, look[s|ed] like, looking like, shape[d] up, turn[ed] out,
    manage[d] to, able to, eke[d] out, squeeze[d] out, wring, chalk[ed] up, ring up, rang up, rung up, crank[ed] out, spit out, kick[ed] off, draw, drew, amass[ed], rack[ed] up, run[s|ning], ran,
    operate[s|d] [at|on], boast[s|ed], sport[s|ed], show[s], list[s], state[s], say[s], owe[s|d], owed, maintain[s|ed], retain[s|ed], achieve[s], hit, reached, just, precisely, single, sole, purely,
    these days, nowadays, as it stands, up to date, updated, fresh, freshly, new, brand new, available, filed, unaudited, audited, final, released, to the sec, with the sec, sec,
    code, per [the] tdcc, coming up, upcoming, parent [company], with ex dates
zh-TW:
  results: 財報, 盈餘, 季報, 年報, 半年報, 損益表, 資產負債表, 現金流量表, 成績單
  results weak: "獲利, {賺|虧|賠}[了]{多少|幾}{錢|億}, {賺|虧}[了]多少, 淨賺, 稅後{賺|虧}[了], 虧損"
  results weak + per_share: "{一|每}股{賺|虧|賠}[了]"
  weak_field market_value: 市值
  weak_field market_value + how_much: "市值[是|有]多少"
  reporting: "公{布|佈|告}, 發{布|佈|表}, 出爐, 繳出, 交出[來], 進帳, 開出[來], 出來, 申報, 揭露, 報出"
  reporting + part spent: "花[了|費], 砸[了], 支出, 燒[了]"
  paying: "發放, 配[的|了], 發[的|了|出], 入帳, 入袋, 到帳, 領[到], 拿到, 撥款, 匯{款|入}, 付[了], 支付, 進{戶頭|帳戶}, 領息, 發{錢|息}, 匯{進來|進|給}, 打{進來|款}"
  declaring: "{決定|決議|宣告|宣布|宣佈|通過|擬|打算}[要], 董事會, 股東會"
  going_ex: "除{息|權息|權}"
  qualifier dividend: "股{息|利}, 配息, 配發, 息, 收益分配, 現金股息, 配的{錢|息}, 領[的]{錢|息}"
  idle rise: "[股價]賺[錢|進|到], 大賺"
  idle fall: "虧[錢], 賠[錢]"
  idle outcome: "帳上, 帳面, 手{上|中|頭|邊}, 餘額"
  idle hold: "持有, 握有, 抱著"
  idle move: "表現, 績效"
  sign >: "[是|為]正[的|數|值], 轉正, 有賺[錢]"
  sign <: "[是|為]負[的|數|值], 轉負"
  rise: 增加, 增長, 提升, 多了, 多出
  fall: 減少, 少了, 衰退
  move: "增減, {多|增加|成長|增}還[是]{少|減少|衰退|減}, 變多還是變少"
  on_the_year: "yoy, [那]年{增|成長|增長}[率|幅], 年增減[率], 同比, {比|較|跟|和|與|相較|比起}{去年|前一年|上年}同{期|月|季}[比|相比|比較], {比|較}{前一年|上一年|前一年度|前年度}, {比|較}去年{成長|增長}"
  on_the_year weak: "成長{率|幅度}, 增{幅|長率}"
  on_the_year weak + most: "成長[得]{最|比較|較|更}快"
  on_the_year <: "年減[率]"
  on_the_last month: "mom, [那]月增[率], 月成長率, 月增減率, {比|較|跟|和}{上|前}[一][個]月[比|相比]"
  on_the_last month <: 月減[率]
  on_the_last quarter: "qoq, 季增[率], 季成長率, {比|較|跟|和}{上|前}[一]季[比|相比]"
  on_the_last quarter <: 季減[率]
  year_before: "{去年|前一年|上年}同{期|月|季}"
  previous + unit quarter: "前一季, 再前一季"
  per_share: "每{股|單位}, 一{股|單位}, 每受益權單位"
  trailing_year: ttm
  last: "剛[剛]{公布|公佈|公告|發布|出爐|交出來|交出|開出來|開出}[的][這|那][一][季|期|個月], 最新[的]{這|那|一}期, 最近一期"
  ended: "結束, 解除, 到期, 截止"
  field revenue: "做了多少生意, 賣了多少錢, 營業收入淨額, 銷售額, 做[了]{多少|幾億}生意"
  field operating_income: "本業{賺|獲利|虧}[了], 營業{損失|虧損}, 營益"
  field pb: "股淨比, 淨值的{幾|多少}倍"
  field book_value_per_share: "一股[的]淨值"
  field shares_outstanding: "流通股數, 總股數"
  field short_balance: "[融券]空單, 券餘"
  field margin_balance: "資餘, [散戶][用]融資買[了|進]"
  field attention_day: "{列|列入|被列}注意[股], 注意{名單|交易}"
  field disposition_ends: "被關[禁閉|緊閉], 關禁閉, 關到, 出關, 坐牢, 分盤[交易], [被]抓去關"
  field delisted_on: "終止上{市|櫃}, 下架"
  field pe + lower: "[比較|更|較]便宜"
  field pe + least: "最便宜"
  field pe + higher: "{比較|更|較}貴"
  field pe + and + field pb + and + field dividend_yield: 估值
  part foreigners: "外資, 外國人, 外國投資人, 老外"
  part owning: "持股[比例|比率|比重|比], 股權"
  part outstanding: "流通在外, 在外流通, 發行[了]"
  part in_cash: "現金"
  how_many or_much: "多少了"
  how_many or_much + in_money: "多少錢"
  qualifier dividend + how_many or_much: "配[了]{多少|幾}[元|塊|錢|現金]"
  idle buy: "存[股], 投入"
  selling: "賣[了]"
  ended + unit quarter: "那[一]季, 的那季, 當季"
  reporting made: "產生, 創造, 帶來"
  field gross_margin + and + field operating_margin + and + field net_margin: "三率"
  field buybacks: "庫藏股{買回|回購}, 買回{自家|自己的}股票"
  field capex: "[買|購置|取得]不動產[、]廠房[及|與|和]設備, 買設備, 蓋廠, 買廠房[及|與|和]設備"
  field shareholders: "{多少|幾}[個|萬]人{持有|存|抱|在存}"
  field debt_ratio: "負債{除以|佔|占}[總]資產"
  field large_holders: "(超過{一千|1000|千}張), [持股|持有]超過{一千|1000|千}張[的]{人|股東}, {一千|1000|千}張以上[的]{人|股東}"
  when + unit day + going_ex: "哪[一]天除"
  when + unit day: "幾年幾月幾{號|日}"
  unknown: "{升|降|休|利|訊|信}息"
  total: "加一加"
  filler: >-
    不[要|是|用]累計[的], 歸屬[於][母公司][業主|股東], 母公司, 比{例|率|重}, 合併, 稅後, 稀釋[後], 證交所[公布], 櫃買[中心], 交易所, 集保, 有多{高|大}, 剩[下], 規模, 水位,
    {幾|多少}{億|兆|萬}[元], 是{正的還是負的|正還是負|賺還是賠|賺還是虧}, {衝|飆|做|拉|升|降|掉}到, 做[了|出], 這{次|回|一次|筆|一筆}, 那筆[錢], 筆, 本次, 此次, 單看, 光是, 金額,
    亮眼, 不錯, 驚人, 好嗎, 好不好, 怎麼樣, 成績, 營運, 揹, 背[了], 欠[了], 堆[了], 囤[了], 官方, 被列[為|入], 列[為|入], 名單, 預{定|計}, 排定, 還沒, 排在, 訂在, 定在, 只有, 就好,
    報, 開, 開在, 守在, 落點, 表現得, 拿出, 端出, 寫下, 衝出, 衝上, 創下, 交了, 掛, 達到, 高達, 達, 累積到, 數字, 帳, 這份, 那份, 份, 期, 如何啊, 正式, 自結, 公開, 已知,
    目前為止, 名列, 遭, 遭到, 受到, 措施, 管制, 限制, 期限, 股票代號, 代號, 台灣掛牌, 掛牌, 本土, 全公司, 集團, 整體, 純益部分, 實際, 有錢, 留[了|下], 放了, 擺了, 塞了, 存了, 壓了, 積了, 到手, 可領, 能領,
    [有]消息[了], 老黃, {兩|三|四|幾}{次|筆}加起來, 毛, 股份, 高股息, 參加, 參與, 當年
pt:
  results: "balanço[s], resultados, demonstraç{ão|ões} [financeiras]"
  results weak: "lucro[s], lucr{ou|a|aram}, prejuízo"
  selling: "vend{eu|e|eram}"
  reporting: "divulg{a|ou|ar|ado|ada|ação}, report{a|ou|ar|ado|ada}, anunci{a|ou|ar}, public{a|ou|ar|ado|ada}, sai[r|u]"
  reporting + part spent: "gast{a|ou|o|os} [com|em], investiu [em], desembolsou, destinou [a|para], torrou"
  paying: "pag{a|ou|ar|o|os|as|amento|ará}, distribui{u|r}, distribui, cai na conta, {vai|vão} {pagar|cair}, pinga, deposit{a|ado}, creditad{o|os}, receb{o|er|eu}, cai o"
  declaring: "[conselho] {declar|aprov}{ou|ado|ada}"
  going_ex: "[já] {fica|ficou|ficar|ficará|foi|vai ficar} ex [dividendo|dividendos]"
  qualifier dividend: "distribuição, dividendo[s], provento[s], rendimentos"
  idle rise: "ganh{ou|a}"
  idle fall: "perdeu"
  idle outcome: "sobr{ou|a|aram}, saldo, dinheiro, grana, posição"
  idle hold: "mant{ém|inha|eve}, carrega[va], guard{a|ado}"
  idle move: "desempenho, entregou"
  sign >: "positiv{o|a}, no azul"
  sign <: "negativ{o|a}, no vermelho"
  rise: "aument{ou|o|aram}"
  fall: "diminu{iu|íram}, redução"
  rise + than: "a mais {que|do que}"
  fall + than: "a menos {que|do que}"
  per_share: "por {ação|cota|papel}"
  on_the_year: >-
    yoy, a / a, ano {a|contra|sobre} ano, crescimento anual, {na comparação|em base|variação} anual, em um ano, em 12 meses,
    {sobre|ante|contra|frente a|em relação a|comparado a|comparada a|na comparação com} [o|um] {ano anterior|ano antes|mesmo {mês|trimestre|período} do ano {anterior|passado}},
    {frente|em relação|comparado|comparada} ao {ano anterior|ano passado|mesmo {mês|trimestre|período} do ano {anterior|passado}}
  on_the_year weak: "crescimento, cresc{endo|e|eu|eram}"
  on_the_last month: "m / m, {sobre o|ante o|contra o|frente ao|em relação ao} mês anterior"
  on_the_last quarter: "t / t, {sobre o|ante o|contra o|frente ao|em relação ao} trimestre anterior"
  year_before: "mesmo {mês|trimestre|período} do ano {anterior|passado}, um ano antes"
  previous + unit quarter: "trimestre anterior"
  previous + unit month: "mês anterior"
  previous + unit year: "{ano|exercício} anterior"
  trailing_year: ttm, ltm
  ended + unit quarter: "trimestre {encerrado|terminado|findo|fechado|que terminou|que fechou|que acabou}, tri {encerrado|terminado|findo|fechado}"
  ended + unit year: "{ano|exercício} {encerrado|terminado|findo|fechado|que terminou|que fechou|que acabou}"
  ended: "fechou, encerrou, termin{ou|a}, acaba"
  last: "recém {divulgado|divulgada|publicado}, último divulgado"
  when past: "quando {foi|saiu|divulgou}"
  field pe: "[negociando|negociada] [a] quantas vezes o lucro"
  field capex: "investimento[s] em {capital|imobilizado|ativo fixo}"
  field operating_cash_flow: "caixa [gerado] {com as|pelas|nas} operações, [gerou de] caixa na operação"
  field dividend_yield: "rende[ndo] {em|de} dividendos"
  field delisted_on: "{saiu|sair} da bolsa, deixou de ser {negociada|listada}"
  field pe + lower: "mais barat{a|o}"
  field pe + higher: "mais car{a|o}"
  field pe + and + field pb + and + field dividend_yield: valuation, múltiplos
  part foreigners: "[investidores] estrangeir{os|o}, gringos"
  part owning: "pertenc{e|em}, det{ém|êm|inham}, possu{i|em}, na[s] mão[s], participação, fatia [dos], parcela [dos]"
  part outstanding: "em circulação, existem, emitidas"
  part in_cash: "[em] caixa"
  reporting made: "ger{a|ou|ado}, queimou"
  field net_margin + and + field gross_margin + and + field operating_margin: "margens"
  qualifier dividend + per_share: "rendimento[s] por {cota|ação}"
  field disposition_ends: "período de disposição, negociação restrita"
  field large_holders: "quem tem mais de {mil|1000} lotes, acionistas acima de {mil|1000} lotes"
  filler: >-
    diluído, consolidad{o|a}, só do, sozinho, soma[m], totaliz{a|am|ou|ava}, [que] {fatia|parcela}, na bolsa de taiwan, segundo a bolsa, em {bilhões|milhões}, atribuível aos acionistas,
    aos {acionistas|cotistas}, previst{o|a}, marcad{o|a}, agendad{o|a}, oficial, negociando, capital, bilhões, isolad{o|a}, após o {split|desdobramento},
    {pela|da|segundo a} bolsa de taiwan, registr{a|ava}, apur{ou|ado}, contabiliz{ou|ado}, embols{ou|ar}, arrecad{ou|a}, acumula, ostenta, exibe, deve, devia, trouxe, fez de,
    cifra, montante, patamar, nível, tamanho, ficou em, veio em, chegou a, bateu, divulgad{os|as}, oficiais, atualizad{o|a}, disponível, em taip{é|ei}
