# Lists are separated by commas. A model is told the first name of each field.
en:
  labels:
    close: close, closed, closing price, price
    change_pct: one-day change, day's change
    period_return: return, returned, change, up, down, rose, fell, gained, lost, dropped, declined, weakened, slipped, falling,
      rising, gaining, losing, dropping, gain, loss, decline, climbed, advanced
    rsi_14: RSI, RSI 14, RSI(14)
    shares: shares
    gain: gain, gained, loss, lost
    twr: time-weighted return, return, returned
    mwr_period: money-weighted return
    benchmark_twr: benchmark's return, return, returned
    points: points of the portfolio's return, contributed
    value: value, worth
    weight: weight, makes up
    profit: net profit, net loss
    profit_pct: profit rate
    matched: matches, match, matched
    universe: stocks tried
    trade_count: trades
    win_rate: win rate
    strategy_total_return: strategy's return, strategy returned
    buy_and_hold_total_return: buy-and-hold return, buy and hold returned, buying and holding returned
    strategy_max_drawdown: strategy's deepest fall
    strategy_annual_return: strategy's yearly return
    buy_and_hold_annual_return: buy-and-hold yearly return
    buy_and_hold_max_drawdown: buy-and-hold deepest fall
    monthly_total_return: return of monthly buying
  tested:
    entry: "{label} since {start} in the test of buying on {entry}"
    both: "{label} since {start} in the test of buying on {entry} and selling on {exit}"
  investing:
    once: buying {size} on {first}
    regular: buying {size} {every} from {first} to {last}
    figures:
      invested: sum invested by {plan}
      value: value from {plan}
      value_with_dividends: value with dividends from {plan}
      profit: net result of {plan}
      profit_pct: return of {plan}
  sessions: "{n} sessions, {n} trading days"
  spans: {1: day, 5: "week, five sessions, five trading days", 20: month, 60: quarter, 250: past year}
  portfolio: your portfolio, the portfolio, portfolio
  weakest: weakest, worst, fell the most, fell most, weakened the most, weakened most, lost the most, dropped the most
  strongest: strongest, best, rose the most, gained the most
  ranked: From {start} to {end}, {worst} was the weakest ({low}) and {best} the strongest ({high}).
  moved: From {start} to {end}, {worst} moved {low}.
  no_headlines: Yahoo Finance has no headlines on {stock} for that time.
  subject: "Cortex report: {about}"
  holdings: your holdings
  ex_dividend: "{stock} goes ex-dividend"
  no_date: Yahoo Finance has no coming ex-dividend date for {stocks}.
  no_stocks: You hold and watch no stocks. Name the stocks that you mean.
zh-TW:
  labels:
    close: 收盤, 收盤價, 股價, 收在
    gain: 損益, 賺, 賠, 虧損
    twr: 時間加權報酬率, 報酬率, 報酬
    mwr_period: 金額加權報酬率
    benchmark_twr: 比較基準報酬率, 報酬率, 報酬
    points: 報酬貢獻, 貢獻
    change_pct: 單日漲跌幅, 當日漲跌幅
    period_return: 報酬率, 漲跌幅, 報酬, 上漲, 下跌, 漲了, 跌了, 小漲, 小跌, 漲幅, 跌幅
    rsi_14: RSI, RSI 14, RSI(14)
    shares: 股數, 持有, 持股
    value: 市值
    weight: 權重, 比重
    profit: 淨損益
    profit_pct: 損益率
    matched: 符合
    universe: 篩選範圍
    trade_count: 交易次數
    win_rate: 勝率
    strategy_total_return: 策略報酬率, 策略報酬
    buy_and_hold_total_return: 買進持有報酬率, 買進持有
    strategy_max_drawdown: 策略最大回檔
    strategy_annual_return: 策略年化報酬率
    buy_and_hold_annual_return: 買進持有年化報酬率
    buy_and_hold_max_drawdown: 買進持有最大回檔
    monthly_total_return: 每月買進報酬率
  tested:
    entry: 自 {start} 起於 {entry} 時買進之回測的{label}
    both: 自 {start} 起於 {entry} 時買進且於 {exit} 時賣出之回測的{label}
  investing:
    once: 於 {first} 單筆買進 {size}
    regular: 從 {first} 到 {last} {every}買進 {size}
    figures:
      invested: "{plan} 的投入金額"
      value: "{plan} 的市值"
      value_with_dividends: "{plan} 的含息價值"
      profit: "{plan} 的損益"
      profit_pct: "{plan} 的報酬率"
  sessions: "{n} 個交易日, {n}個交易日, {n} 日, {n}日"
  spans: {1: "單日, 當日", 5: "本週, 這週, 一週, 五個交易日", 20: "一個月, 近月", 60: 一季, 250: 一年}
  portfolio: 你的持股, 投資組合
  weakest: 最弱, 最差, 跌最多, 跌幅最大, 轉弱最多
  strongest: 最強, 最好, 最佳, 漲最多, 漲幅最大
  ranked: "{start} 到 {end}，最弱的是{worst}（{low}），最強的是{best}（{high}）。"
  moved: "{start} 到 {end}，{worst}漲跌幅 {low}。"
  no_headlines: Yahoo Finance 沒有{stock}那段時間的新聞標題。
  subject: Cortex 報告：{about}
  holdings: 你的持股
  ex_dividend: "{stock}除息"
  no_date: Yahoo Finance 沒有{stocks}即將到來的除息日。
  no_stocks: 你沒有持股或自選股，請指定股票。
pt:
  labels:
    close: fechamento, fechou, preço
    gain: resultado, ganho, perda, ganhou, perdeu
    twr: retorno ponderado pelo tempo, retorno, rendeu
    mwr_period: retorno ponderado pelo capital
    benchmark_twr: retorno da referência, retorno, rendeu
    points: pontos do retorno da carteira, contribuiu
    change_pct: variação do dia
    period_return: retorno, variação, subiu, caiu, ganhou, perdeu, alta, queda, recuou
    rsi_14: IFR, RSI, RSI 14, RSI(14)
    shares: ações
    value: valor, vale
    weight: peso, representa
    profit: resultado líquido
    profit_pct: resultado percentual
    matched: resultados
    universe: ações testadas
    trade_count: operações
    win_rate: taxa de acerto
    strategy_total_return: retorno da estratégia
    buy_and_hold_total_return: retorno de comprar e manter
    strategy_max_drawdown: maior queda da estratégia
    strategy_annual_return: retorno anual da estratégia
    buy_and_hold_annual_return: retorno anual de comprar e manter
    buy_and_hold_max_drawdown: maior queda de comprar e manter
    monthly_total_return: retorno das compras mensais
  tested:
    entry: "{label} desde {start} no teste de comprar com {entry}"
    both: "{label} desde {start} no teste de comprar com {entry} e vender com {exit}"
  investing:
    once: comprar {size} em {first}
    regular: comprar {size} {every} de {first} a {last}
    figures:
      invested: total investido ao {plan}
      value: valor final de {plan}
      value_with_dividends: valor com dividendos de {plan}
      profit: resultado de {plan}
      profit_pct: retorno de {plan}
  sessions: "{n} pregões"
  spans: {1: dia, 5: "semana, nesta semana, cinco pregões", 20: mês, 60: trimestre, 250: um ano}
  portfolio: sua carteira, carteira
  weakest: mais fraca, mais fraco, pior, mais caiu, caiu mais
  strongest: mais forte, melhor, mais subiu, subiu mais
  ranked: De {start} a {end}, {worst} foi a mais fraca ({low}) e {best} a mais forte ({high}).
  moved: De {start} a {end}, {worst} variou {low}.
  no_headlines: O Yahoo Finance não tem manchetes sobre {stock} nesse período.
  subject: "Relatório do Cortex: {about}"
  holdings: sua carteira
  ex_dividend: "{stock} fica ex-dividendo"
  no_date: O Yahoo Finance não tem data ex-dividendo futura para {stocks}.
  no_stocks: Você não tem nem acompanha ações. Diga quais ações quer.
