# The terms that find each article, in every language. Case, accents, width, plural -s and Simplified forms need no entry.
# "a & b" needs both parts, anywhere in the question. "$name" stands for each term of that group.
groups:
  taiwan: [台股, 台灣, 證交所, Taiwan, Taiwanese, Taipei, TWSE, TPEx, Taipé, taiwanesa, taiwanês]
  us: [美股, 美國, US, U.S., USA, United States, American, New York, NYSE, Nasdaq, Wall Street, EUA, Estados Unidos,
    americana, americano, Nova York]
  kd: [KD, KDJ, KD指標, 隨機指標, K值, stochastic, estocástico]
  golden: [黃金交叉, 金叉, 向上交叉, golden cross, golden crossover, bullish cross, bullish crossover, cruz de ouro,
    cruz dourada, cruzamento dourado, cruzamento de ouro, cruzamento de alta]
  death: [死亡交叉, 死叉, 向下交叉, death cross, dead cross, bearish cross, bearish crossover, cruz da morte,
    cruzamento da morte, cruzamento de baixa]
  hours: [交易時間, 交易時段, 開盤時間, 收盤時間, 幾點 & 開盤, 幾點 & 收盤, 盤前, 盤後, trading hours, market hours,
    opening hours, what time & open, what time & close, when & market open, when & market close, pre-market,
    premarket, after hours, horário, que horas & abre, que horas & fecha, pré-mercado, after-market]
  lots: [零股, 交易單位, 一張, 整股, odd lot, board lot, round lot, lot size, one lot, shares & in a lot, lote, fracionário]
  limits: [漲跌幅限制, 漲跌停, 漲停, 跌停, price limit, daily limit, limit up, limit down, limite diário, limite de preço,
    limite de alta, limite de baixa, limite de oscilação]
  ticks: [升降單位, 跳動單位, 最小跳動, 報價單位, tick, tick size, price increment, variação mínima]
  costs: [手續費, 交易稅, 交易成本, 稅, fee, commission, tax, taxes, trading cost, corretagem, imposto, custos de negociação,
    taxas & ações]
  settlement: [交割, 扣款, 入帳, settlement, settle, liquidação, liquidada]

articles:
  # Indicators
  ma: [MA, SMA, 均線, 移動平均, 移動平均線, moving average, média móvel, médias móveis, MMS]
  ema: [EMA, 指數移動平均, 指數移動平均線, 指數均線, exponential moving average, exponential average, MME,
    média móvel exponencial, média exponencial]
  rsi: [RSI, 相對強弱, relative strength index, IFR, força relativa]
  macd: [MACD, DIF, 柱狀體, 平滑異同, 指數平滑異同移動平均線, moving average convergence divergence, signal line, linha de sinal]
  kd: [$kd, D值, RSV]
  bollinger: [布林, 布林帶, 保力加, Bollinger, BBands]
  atr: [ATR, 真實波幅, 真實區間, true range, amplitude verdadeira, amplitude média]
  adx: [ADX, DMI, +DI, 趨向指標, 動向指標, directional index, directional movement, índice direcional, movimento direcional]
  obv: [OBV, 能量潮, on-balance volume, saldo de volume]
  williams-r: ["%R", Williams, WILLR, 威廉指標, 威廉]
  volume-ma: [均量, 均量線, 成交量, 成交量均線, 量縮, 放量, 爆量, volume MA, volume moving average, average volume, trading volume,
    média de volume, volume médio]
  vwap: [VWAP, 成交量加權, 加權平均價, volume-weighted, ponderado por volume, ponderado pelo volume]
  ichimoku: [一目均衡, 雲帶, 轉換線, 基準線, Ichimoku, tenkan, kijun, senkou, chikou, kumo]
  cci: [CCI, 順勢指標, 商品通道, commodity channel, canal de commodities]
  mfi: [MFI, 資金流量, 資金流向指標, money flow, fluxo de dinheiro, fluxo monetário]
  choppiness: [CHOP, Choppiness, 盤整指數, 盤整指標, 盤整, sideways market, mercado lateral, lateralização]
  wavetrend: [WaveTrend, wave trend, 波浪趨勢]
  aroon: [Aroon, 阿隆, 阿倫指標]
  keltner: [Keltner, 肯特納, 肯特那, 凱特納]
  supertrend: [Supertrend, super trend, 超級趨勢]
  donchian: [Donchian, 唐奇安, 唐其安]
  tii: [TII, 趨勢強度, trend intensity, intensidade de tendência, intensidade da tendência]
  vix-fix: [WVIXF, WVF, Vix Fix, VixFix, Williams Vix Fix, 威廉恐慌指標, 恐慌指標]
  elder-ray: [Elder-Ray, ElderRay, bull power, bear power, 艾達透視, 多方力道, 空方力道]
  weis-wave: [Weis Wave, 維斯波, 韋斯波, onda de Weis]
  qqe: [QQE, quantitative qualitative estimation]
  szo: [SZO, sentiment zone, 情緒區間, zona de sentimento]
  vsa: [VSA, volume spread, 量價分析, 價量分析, 破底翻, 止跌量, upthrust, buying climax, stopping volume, no demand, no supply,
    clímax de compra]

  # Terms
  golden-cross: [$golden, $golden & 均線, $golden & moving average, $golden & média móvel]
  death-cross: [$death, $death & 均線, $death & moving average, $death & média móvel]
  kd-golden-cross: [$kd & $golden]
  kd-death-cross: [$kd & $death]
  macd-cross: [MACD & $golden, MACD & $death, MACD & 交叉, MACD & cross, MACD & crossover, MACD & cruzamento]
  saturation: [鈍化, 高檔鈍化, 低檔鈍化, $kd & 鈍化, RSI & 鈍化, saturation, saturated, embedded & $kd, saturação, saturado]
  divergence: [背離, MACD & 背離, RSI & 背離, $kd & 背離, divergence, divergência]
  overbought: [超買, 過熱, overbought, sobrecompra, sobrecomprado, sobrecomprada]
  oversold: [超賣, 超跌, oversold, sobrevenda, sobrevendido, sobrevendida]
  support-resistance: [支撐, 壓力, 阻力, support, resistance, suporte, resistência]
  breakout: [突破, 假突破, breakout, breakdown, rompimento]
  monthly-line: [月線, 週線, 20日均線, 20日線, MA20, 20MA, monthly line, weekly line, 20-day moving average, linha mensal]
  quarterly-line: [季線, 生命線, 60日均線, 60日線, MA60, 60MA, quarterly line, 60-day moving average, linha trimestral]
  yearly-line: [年線, 半年線, 240日均線, 240日線, MA240, 240MA, yearly line, annual line, half-year line,
    200-day moving average, 240-day moving average, linha anual]
  alignment: [多頭排列, 空頭排列, 均線糾結, bullish alignment, bearish alignment, alinhamento & médias]
  bias: [乖離, BIAS, afastamento]
  candlestick: [K線, K棒, 紅K, 黑K, 影線, 蠟燭圖, candle, candlestick]
  gap: [跳空, 缺口, gap]
  stop-loss: [停損, 止損, stoploss, stop order, trailing stop, stop móvel, ordem stop, o stop, um stop]
  take-profit: [停利, 止盈, 風險報酬比, 風報比, profit target, risk reward, reward to risk, realizar lucro, stop gain, risco-retorno]
  split: [分割, 拆股, 反分割, split, desdobramento, grupamento]
  capital-reduction: [減資, capital decrease]
  ex-dividend: [除息, 除權, 除權息, 股利, 股息, 配息, 配股, dividend, ex-dividend, ex-date, ex-rights, dividendo, ex-dividendo,
    data ex]
  dividend-fill: [填息, 除息 & 填息, 除權 & 填權, 填權, 貼息, 貼權, dividend gap, fill & dividend, recuperar & dividendo]
  adjusted-prices: [還原, 還原權值, 還原K線, 復權, adjusted close, adj close, unadjusted, cotação ajustada, fechamento ajustado]
  dividend-yield: [殖利率, 股息率, 股息殖利率, yield, rendimento de dividendos]
  pe-ratio: [本益比, 市盈率, P/E, PE ratio, price to earnings, P/L, preço lucro, preço sobre lucro]
  pb-ratio: [淨值比, 市淨率, 每股淨值, P/B, PB ratio, price to book, book value, P/VP, P/VPA, valor patrimonial]
  institutions: [法人, 外資, 投信, 自營商, 買超, 賣超, 買賣超, institutional investor, foreign investor, investment trust,
    investidores institucionais, investidores estrangeiros]
  etf: [ETF, 指數股票型基金, 折溢價, exchange-traded fund, fundo de índice]
  leveraged-etf: [槓桿 & ETF, 反向 & ETF, 正2, 正二, 反1, 波動耗損, leveraged & ETF, inverse & ETF, volatility decay,
    volatility drag, TQQQ, SQQQ, alavancado & ETF, inverso & ETF]
  adr: [ADR, 存託憑證, depositary receipt, depository receipt]
  short-selling: [放空, 做空, 賣空, 融券, 借券, 軋空, short sale, short sell, sell short, shorting, short squeeze, short a stock,
    a descoberto, operar vendido, aluguel de ações]
  margin: [融資, 斷頭, 追繳, 維持率, on margin, margin call, margin trading, margin account, chamada de margem, conta margem]
  orders: [限價, 市價單, 滑價, limit order, market order, slippage, ordem limitada, ordem a mercado]
  drawdown: [回撤, 最大跌幅, MDD, drawdown]
  volatility: [波動率, 波動度, volatility, volatilidade]

  # Companies
  revenue-growth: [營收, 年增率, 營收年增率, 營收成長, revenue, revenue growth, sales growth, YoY, year on year, year over
    year, receita, faturamento]
  monthly-revenue: [月營收, 月增率, 累計營收, monthly sales, monthly revenue, receita mensal, faturamento mensal]
  eps: [EPS, 每股盈餘, 每股獲利, earnings per share, lucro por ação, LPA]
  profit-margins: [毛利, 毛利率, 營益率, 營業利益率, 淨利率, 三率, gross margin, operating margin, net margin, profit margin,
    margem bruta, margem operacional, margem líquida, margem de lucro]
  roe: [ROE, 股東權益報酬率, 權益報酬率, return on equity, retorno sobre o patrimônio, retorno sobre patrimônio]
  free-cash-flow: [FCF, 現金流, 自由現金流, 資本支出, cash flow, free cash flow, capex, fluxo de caixa, fluxo de caixa
    livre]
  debt-ratios: [負債比, 負債比率, 負債權益比, 有息負債, 流動比率, debt ratio, debt to equity, current ratio, endividamento, dívida &
    patrimônio, liquidez corrente]
  ps-ratio: [股價營收比, 市銷率, P/S, PSR, price to sales, P/Receita, preço sobre receita, preço sobre vendas]
  payout-ratio: [盈餘分配率, 配息率, 股利發放率, payout, payout ratio, dividend payout, dividend payout ratio]
  valuation-bands: [河流圖, 本益比 & 河流圖, 淨值比 & 河流圖, 本益比 & 位階, valuation band, river chart, P/E & band, P/E &
    percentile, P/L & percentil, P/L & banda]
  margin-balances: [融資餘額, 融券餘額, 借券賣出餘額, 券資比, margin balance, short balance, short to margin, saldo de margem,
    saldo vendido]
  foreign-holding: [外資持股, 外資持股比率, 外資持股比例, foreign holding, foreign ownership, participação estrangeira,
    participação de estrangeiros]
  large-holders: [大戶, 千張大戶, 股權分散, 集保, 股東人數, TDCC, large holder, big holder, grandes acionistas]
  attention-disposition: [注意股, 處置股, 處置期間, 分盤交易, attention stock, attention notice, disposition stock,
    disposition period, aviso de atenção, período de restrição]

  # Rules. With no market named, both markets' articles are found.
  tw-hours: [$hours, $taiwan & $hours, 盤後定價, 集合競價, closing auction]
  us-hours: [$hours, $us & $hours]
  tw-lots: [$lots, $taiwan & $lots, 盤中零股, 盤後零股, 零股 & $hours]
  us-lots: [$lots, $us & $lots, 碎股, fractional share, fração de ação, frações de ações]
  tw-limits: [$limits, $taiwan & $limits]
  us-limits: [$limits, $us & $limits, 熔斷, circuit breaker, trading halt, LULD]
  tw-ticks: [$ticks, $taiwan & $ticks]
  us-ticks: [$ticks, $us & $ticks]
  tw-costs: [$costs, $taiwan & $costs, 證交稅, 證券交易稅, ETF & 證交稅, transaction tax]
  us-costs: [$costs, $us & $costs, $us & 股利 & 稅, $us & 股息 & 稅, $us & dividend & tax, $us & dividendo & imposto, 預扣稅,
    withholding, SEC fee]
  tw-settlement: [$settlement, $taiwan & $settlement, T+2, D+2, 違約交割]
  us-settlement: [$settlement, $us & $settlement, T+1, D+1]
  day-trading: [當沖, 當日沖銷, day trade, day trading, daytrade]
