# The words of prose about stocks, beside those of any prose (cortex_agents/checking/vocabulary, which explains the
# format) and the names of the catalogue's measures. Each language has a file like this one.
#
#   field F, family F   a measure, and one that takes a window       span A B     two measures: a range, the bands, KD
#   high, low, record   with `new`, one that the day made            most, least  `merit` is "best" and "worst"
#   touch, intraday     of some price within the day; `hour` too     traded       of shares changing hands
#   cross W [soft]      a `soft` one also fits merely being there    golden W     a cross of two lines
#   line, signal, zero  "this line", "its signal", "the zero line"   near, between, beat W, change, bar, ever, just, then
#   zone S [named]      `named` is one only beside an oscillator     sign W [turned], size W [either], widen W, half W
#   state R[; R]        a rule, and one that is too near to call     gap R        a state that is of the open
#   band F              one of Bollinger's, by a word alone
#   so most, so least   "this high", which a denial makes a record   outside      of a band or a zone
#   streak, ended       a run of days                                level        a support, a target: proposed, not stated
#   it stock            the stock, by another word                   other        another thing that has a price
#   beyond              a company's figures that are not prices      news         its other affairs
#                       The catalogue adds its own, with their ids. `on_the_year` and `on_the_last` say what growth is from
#   drives              a verb of which the subject is a cause
#   side W              says a side only as the last word, after "at" or a line
#   talk trend          with a `size`, is judged by the ADX where that is named
#   talk above, level above   "hot", "resistance": they have a side  only         no longer average is lost
#   talk                an analyst's words that assert no fact       disclaimer   saying what is not known
family ma: ma, sma[s], dma
family ema: ema[s]
family rsi: rsi
span kd_k kd_d: "kd[j], k / d, {kd|kdj} ( 9 ), kd ( 9,3,3 ), kd ( 9 ,3 ,3 )"
field kd_k: "k, % k, k9"
field kd_d: "d, % d, d9"
field macd_dif: "macd ( 12 ,26 ,9 ), macd ( 12,26,9 ), macd ( 12 / 26 / 9 )"
field macd_signal: dea, macd9, macds
field macd_hist: osc, hist, macdh
field bb_upper: boll ub
field bb_lower: boll lb
field ma_N: "close # sma"
field ema_N: "close # ema"
field vwap_20: vwap
other: >-
  vix, bitcoin, btc, nikkei [225], hang seng, kospi, dax, ftse [100], stoxx [600], russell [2000], ibovespa, msci, scfi, bdi, adr[s], bdr[s], brent, wti, xlk, smh, phlx, topix, csi 300, {nasdaq|納指|納斯達克|那斯達克} 100, vwma
beyond: eps, p / e, pe, p / b, p / s, p / l, peg, roe, roa, ebitda, fcf, capex
field minus_di: "di"
field plus_di: "+ di, di +"
filler: >-
  ( 20 ,2 ), ( 20,2 ), ( 14 ), ( 9,3,3 ), ( 9 ,3 ,3 ), ( 12,26,9 ), ( 12 ,26 ,9 ), twse, tpex, {nyse|nasdaq|nysearca|nasdaqgs|tpe} :
