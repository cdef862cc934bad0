form:
  space: " "
  and: " and "
  but: " but "
  list: ", "
  named: "{name} ({symbol})"
  level: "{label} ({value})"
label:
  foreign_net: foreign investors
  trust_net: investment trusts
  dealer_net: dealers
  institutions_net: institutional investors
  foreign_net_Nd: over the last {n} sessions, foreign investors
  open: the open
  high: the day's high
  low: the day's low
  close: the close
  change_pct: the day's change
  ma_N: the {n}-day average
  high_Nd: the {n}-day high
  low_Nd: the {n}-day low
  high_52w: the 52-week high
  low_52w: the 52-week low
  return_Nd: the return over the last {n} sessions
  macd_signal: the MACD signal line
  macd_hist: the MACD histogram
  bb_upper: the upper Bollinger band
  bb_middle: the middle Bollinger band
  bb_lower: the lower Bollinger band
  volume: volume
  vol_ma_N: the {n}-day average volume
  volume_ratio: volume, as a multiple of its average
  atr_pct: ATR, as a share of the price
  stop: the stop
title:
  business: "Business and valuation: "
  fund: "Payouts: "
  flows: "Institutions: "
  trend: "Trend: "
  momentum: "Momentum: "
  activity: "Volume and volatility: "
  disagreement: "Where signals disagree: "
  levels: "What would change the view: "
verdict:
  overall: "{stock} {view}."
  lead: "{stock}: {answer}"
  also: Overall, it {view}.
  close: It closed at {close} on {date}.
  close_and_change: It closed at {close} ({change_pct}) on {date}.
  above: the close is {gap} above {level}.
  below: the close is {gap} below {level}.
  value: "{label} is {value}."
  no_value: the stored history gives no value for what you asked.
  broken: I can give no figure for that, because the stored prices have a discontinuity, which is named at the end.
  beyond_prices: I cannot tell that from prices or company reports, and I read no news here; /research finds headlines. Here is the chart.
  forecast: nobody can tell where it will go. Here is what the chart shows so far.
  reasons: these are the reasons.
  short_risk: a short sale can lose more than was put in.
view:
  up: is in an uptrend
  recovering: is recovering from a weak stretch
  pullback: is pulling back within a longer uptrend
  rebound: is rebounding within a longer downtrend
  weakening: has lost its uptrend
  down: is in a downtrend
  rising: is rising in the short run
  falling: is falling in the short run
  unknown: shows no trend in the stored history
momentum:
  positive: momentum is positive
  negative: momentum is negative
  mixed: momentum is mixed
overbought:
  yes: overbought, with RSI at {rsi_14}, above 70.
  kd_only: only on the fastest measure. K is overbought at {kd_k}, but RSI is {rsi_14}, so not overbought.
  no: not overbought. RSI is {rsi_14}, short of the 70 mark.
oversold:
  yes: oversold, with RSI at {rsi_14}, below 30.
  kd_only: only on the fastest measure. K is oversold at {kd_k}, but RSI is {rsi_14}, so not oversold.
  no: not oversold. RSI is {rsi_14}, clear of the 30 mark.
buy:
  favourable: the chart is on a buyer's side, as long as the levels given here hold.
  stretched: the trend is on a buyer's side, but buying now is chasing a stretched move.
  unfavourable: the chart gives no reason to buy yet.
  undecided: the chart gives no clear signal to buy; the levels given here would settle it.
sell:
  favourable: the chart gives no reason to sell, as long as the levels given here hold.
  stretched: the trend is intact, but the move is stretched, so a setback would be no surprise.
  unfavourable: the chart is against a holder for now.
  undecided: the chart gives no clear signal to sell; the levels given here would settle it.
short:
  favourable: the chart is against a short seller, as long as the levels given here hold.
  stretched: the move is stretched, but the trend is intact, so selling short means fighting it.
  unfavourable: the chart is on a short seller's side, as long as the levels given here cap it.
  undecided: the chart gives no clear signal to sell short; the levels given here would settle it.
either:
  favourable: the chart favours holding or buying over selling, as long as the levels given here hold.
  stretched: the trend favours holding, but buying now is chasing a stretched move.
  unfavourable: the chart gives no reason to buy, and is against a holder for now.
  undecided: the chart gives no clear signal to buy or to sell; the levels given here would settle it.
cross:
  price: the price
  none: the last bar brought no new crossover.
  above: "{short} is above {long}."
  below: "{short} is below {long}."
  crossed_above: "{short} has just crossed above {long}."
  crossed_below: "{short} has just crossed below {long}."
  last: they last changed places on {date}.
preface:
  period: You asked about a period, so this is the chart as it stood at its end.
  no_bar: I have no bar for that day, so what follows is from the last one before it.
  stops_short: The stored prices stop short of the date you asked about, so what follows is from the last bar before it.
  latest_quote: "{stock} is at {price}, as of {time} local time ({source}, {delay} behind). Today's close is not final yet."
  seconds: "{count} s"
  minutes: "{count} min"
  read_as: I took “{words}” to mean {stock}.
place:
  above: above {level}
  below: below {level}
  level: even with {level}
trend:
  averages: the price is {places}.
  return: it has moved {return_20d} over the last 20 sessions.
  return_and_high: it has moved {return_20d} over the last 20 sessions, and is {gap_high_52w} below its 52-week high.
  weak: ADX is only {adx_14}, so the trend has little force.
rsi:
  overbought: RSI is {rsi_14}, which is overbought.
  oversold: RSI is {rsi_14}, which is oversold.
  upper: RSI is {rsi_14}, on the firm side of neutral.
  lower: RSI is {rsi_14}, on the soft side of neutral.
macd:
  above: MACD ({macd_dif}) is above its signal line ({macd_signal}){gap}.
  below: MACD ({macd_dif}) is below its signal line ({macd_signal}){gap}.
  crossed_above: MACD ({macd_dif}) has just crossed above its signal line ({macd_signal}).
  crossed_below: MACD ({macd_dif}) has just crossed below its signal line ({macd_signal}).
  widening: ", and the gap is widening"
  narrowing: ", but the gap is narrowing"
kd:
  above: in the stochastic, K ({kd_k}) is above D ({kd_d}){zone}.
  below: in the stochastic, K ({kd_k}) is below D ({kd_d}){zone}.
  crossed_above: in the stochastic, K ({kd_k}) has just crossed above D ({kd_d}){zone}.
  crossed_below: in the stochastic, K ({kd_k}) has just crossed below D ({kd_d}){zone}.
  overbought: ", in overbought territory"
  oversold: ", in oversold territory"
volume:
  heavy: volume was heavy at {volume}, {volume_ratio} its 20-day average.
  light: volume was light at {volume}, {volume_ratio} its 20-day average.
  usual: volume was ordinary at {volume}, {volume_ratio} its 20-day average.
volatility:
  usual: a typical day's swing (ATR) is {atr_14}, or {atr_pct} of the price.
  wild: "swings are wide: ATR is {atr_14}, or {atr_pct} of the price."
bollinger:
  above: the close is above the upper Bollinger band ({bb_upper}).
  below: the close is below the lower Bollinger band ({bb_lower}).
  inside: the close is inside the Bollinger bands ({bb_lower} to {bb_upper}).
disagreement:
  none: nowhere that matters; the signals tell one story.
  trend_up_macd_down: the longer trend still points up, while MACD says that the push behind it is fading.
  trend_down_macd_up: the longer trend still points down, while MACD says that selling is easing.
  macd_up_kd_down: MACD leans bullish, but the faster stochastic does not.
  macd_down_kd_up: MACD leans bearish, but the faster stochastic does not.
  strong_but_stretched: the trend is strong, but RSI warns that it has run a long way.
  weak_but_stretched: the trend is weak, but RSI warns that the selling has run a long way.
  rise_without_volume: the last rise came on light volume, so it lacks confirmation.
  heavy_selling: the last fall came on heavy volume, against the trend.
levels:
  above: a close above {level} would strengthen the picture{further}.
  below: a close below {level} would weaken the picture{further}.
  further: ", with {level} next"
  support: the nearest support is {level}{further}.
  resistance: the nearest resistance is {level}{further}.
  stop: if you hold it, allowing twice the ATR puts a stop at {stop}.
flows:
  bought: "{who} bought a net {amount}"
  sold: "{who} sold a net {amount}"
  week: over the last 5 sessions, {flow}.
  day: "{flows}."
  joint: ", "
limit:
  ex_dividend: it went ex-dividend by {dividend} on the last day, which accounts for that much of its change.
  adjusted: prices before {date} are adjusted for a change in the number of shares.
  missing_days: trading days are missing from {date}, so the move across them is not one day's.
  empty_bars: the source shows no trade on {date}, when the market was open.
  impossible_bar: the bar of {date} lies outside its own high and low, so ranges are unreliable.
  split_mismatch: the prices around the split of {date} do not fit its ratio, so indicators across it are unreliable.
  title: "Limits of the data: "
  stale: the last bar is {days} days old, so the picture may have changed; sync or import newer prices.
  refresh_failed: newer prices could not be downloaded.
  short: the history is too short for {fields}.
  no_volume: the last bar has no volume.
  unexplained_jump: >-
    the price moved {move} on {date}, which may be a split or a dividend that the prices are not adjusted for;
    if so, the averages and indicators are distorted.
break:
  hole: "{symbol} has no prices from {date} until {resumes_on}, so no figure spans that hole. To mend it, import the missing days, or run `cortex sync {symbol}`."
  jump: "{symbol} moved {move} on {date}, which no split, dividend or capital change on record explains, so no figure spans that day. To mend it, import a file with that day's Symbol, Date, Split and Dividend, or run `cortex sync`."
business:
  period:
    month: in {month}
    quarter: in the quarter to {date}
    ytd: in its year up to {date}
    year: in the year to {date}
    ttm: in the four quarters to {date}
  revenue: revenue {period} was {revenue}.
  revenue_and_growth: revenue {period} was {revenue}, {growth} on the year.
  margin: the net margin {period} was {margin}.
  eps: EPS {period} was {eps}.
  margin_and_eps: the net margin {period} was {margin}, and EPS was {eps}.
  pe: the P/E was {pe} on {date}.
  place:
    low: That is low for this stock, with a three-year P/E percentile of {percentile}.
    usual: That is usual for this stock, with a three-year P/E percentile of {percentile}.
    high: That is high for this stock, with a three-year P/E percentile of {percentile}.
  no_pe: it has no P/E, because it made a loss over the past year.
  yield: the dividend yield was {rate} on {date}.
  no_fair_value: I estimate no fair value.
  next_earnings: It reports earnings on {date}.
  next_earnings_estimated: It is expected to report earnings around {date}, which is an estimate.
  next_revenue: Its next monthly revenue is due by {date}.
  next_ex_date: Its next ex-dividend date is {date}.
  next_ex_date_with_cash: Its next ex-dividend date is {date}, for {cash} a share.
  missing:
    reports: no current report on its business is stored; `cortex sync {code}` downloads what has been published.
    valuation: no current P/E or yield is known, so I have no view on its valuation; `cortex sync {code}` downloads what has been published.
    fund: a fund or an index reports no revenue or earnings of its own, so I have no view on its business or valuation.
    unread: its company data could not be read just now, so this is only about the chart.
  no_chart: No prices are stored for that day, so there is no view of the chart. This is not investment advice.
closing:
  risk: "Risk: indicators describe past prices and can turn at any time. This is not investment advice."
  source: "{stock}, close of {date}, in {currency}. Source: {source}{basis}."
  raw: ", prices as traded"
  split_adjusted: ", adjusted for splits"
  dividend_adjusted: ", adjusted for splits and dividends"
  unstated: ", prices as given"
  by_rules: Written by the rule-based analyst; {count} claims checked against the data.
  by_model: Written by {model}; {count} claims checked against the data.
  removed: Sentences that failed the check were removed.
  degraded: A model was passed over ({reason}).
reply:
  other-bars: An analysis reads daily bars only, so I have no view on that timeframe. I can give a figure on weekly or monthly bars, as in “NVDA weekly RSI”.
  other-measure: An analysis does not cover that pattern or measure, so I have no view on it. It covers trend, momentum, volume, volatility, levels, the business and its valuation.
  no-such-day: That date does not exist, so I have no prices for it. Ask again with a real one, such as 2024-05-10.
  did_you_mean: " Did you mean {candidates}?"
  near_symbol: "I know no stock called “{words}”. Did you mean {candidates}? Ask again with its code."
  no_symbol: Which stock do you mean? Give its code, its listed name, or a US ticker in capitals, such as 2330 or NVDA.
  ambiguous_symbol: "“{words}” could be {candidates}. Which do you mean? Ask again with its code."
  not_listed: "{symbol} is not in the bundled listing, so check the symbol. "
  no_data: "I have no prices for {stock}, so I can give no figures and no view. "
  offline: Cortex is offline and cannot download them. Load a file with `cortex import FILE`, or unset CORTEX_OFFLINE.
  unknown_to_source: Yahoo Finance has none for this symbol. If it is right, load a file with `cortex import FILE`.
  source_unavailable: Yahoo Finance could not be reached, or limited our requests. Try later, or use `cortex import FILE`.
  unknown_market: Its suffix belongs to no market that Cortex is configured for.
  before_first_bar: The stored prices start on {date}, after the date you asked about. Ask about a later date, or import older prices.
  several: I could not set them side by side over a common period, so here is each on its own.
  too_many: I have covered the first few; ask about the others separately.
  explain: My knowledge base has nothing on that. I can show an indicator on a real stock; try “what is the RSI of NVDA?”.
  other: >-
    I answer questions about Taiwanese and US stocks, their charts and their companies, and check every figure against the data.
    Try “worst day for TSLA last year”, “is NVDA overbought?”,
    “AAPL vs MSFT”, “mag7 above the 200dma” or “backtest a golden cross on SPY”.
