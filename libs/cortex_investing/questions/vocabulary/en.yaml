# How questions are put in English. The other languages' files have the same sections, and phrases are patterns of a
# PhraseBook. The catalogue of measures supplies the names of indicators. A phrase may stand in several lists.
#
# words:   everyday words. They give the language away, and are never taken for a misspelt name.
# cues:    what a phrase suggests; `tokens.py` and `intents.py` say what each kind is for.
# topics:  what the question is about: a fact's field, or something that the analyst has an answer to.
# terms:   more topics, beside the catalogue's: levels, and words that name no one measure. Unlike the lists above, they
#          count only in their own language, and the English ones in all.
words: >-
  beginning date month's mtd week's wtd year's yesterday yesterday's ytd
  the is are was were be been being am what what's whats how hows how's i i'm im i've ive i'd me my mine we our you your
  u ur yours of on in for and or to at by from with w without about above below under over into out up down off than
  then so but not no nor can could does did do done doing don't dont doesn't isn't isnt didn't has have had will would
  please pls plz show tell give get got gets getting go goes going gone gonna wanna let let's lets make made take see
  know think want need like likes which who whom where where's wheres when there there's here now rn today tonight
  currently current latest lately recently recent still yet already again just only also too very really quite pretty
  much many more most less least some any all every each both other another same such good bad great nice fine best worst
  big small long near far close way thing things something anything nothing everything time times day days week weeks
  month months year years ago since until before after during last next past first new old right wrong well ok okay yes
  yeah yep sure hmm lol bro man guys hello hi hey thanks thank thx bye morning night sorry help work works use using
  used keep put set run say said ask try look wait seem seems feel quick quickly short bit lot real true free cool one
  two three four five six seven eight nine ten hundred thousand number numbers level levels point points value line lines
  side sense idea view case part kind sort type daily end start top bottom high higher highs low lower lows strong weak
  hot cheap safe risky risk money cash apply ample inter micro macro amazing simple while these those them they their he
  she his her as if an a us around through between maybe actually instead anyway kinda though because cause back away
  move open break play plan hope love hate live life home team game fast slow soon ever never always even else must may
  might shall hit per net plus data info check read call mean looks chance reason story state place order test tests
  left stay turn turned rest beat miss sign signs zone area range goal main mega beta theta
cues:
  market: >-
    analy{ze|se|sis|zing}, technical[s|ly], ta, chart[s], trend[s|ing], {up|down}trend, stock, share[s], ticker, etf,
    momentum, bull[ish], bear[ish], breakout, break[ing|s] {out|down}, broke {out|down}, pullback, dip, rally[ing],
    setup, outlook, trad{e|ing}, invest[ing|ment], price action, drawdown, candle[s|stick|sticks], divergence, reversal,
    bounce, rebound, consolidat{ing|ion}, indicator[s], bottom{ed|ing}, on the daily, position, tank{ed|ing},
    crash[ed|ing], moon[ing], signal[s], [key] levels, risky, expensive, dumping, pumping
  looking: >-
    look[s|ing], doing, thoughts, opinion, {take|read|view|update} on, check, review, holding up, going on, happening,
    status, performing, look at, rundown, overview, verdict, assessment
  term: >-
    {limit|market|stop|stop limit} order[s], short selling, margin, leverage[d], option[s], sharpe [ratio], beta, bid,
    spread, slippage, [stock] split, ex dividend, dollar cost averaging, dca, diversification, ema, sma, ma, wma,
    fibonacci, head and shoulders, double {top|bottom}, doji, gap, oscillator[s], index fund[s], {bull|bear} market,
    odd lot[s], round lot[s], board lot[s], day trading, liquidity, adr, ipo, hedg{e|ing}, position sizing, squeeze, price limit[s], settlement,
    etfs, t+{1|2}, rsv, vwma, tema, mdd, nav, parabolic sar, trailing stop, short squeeze, bond[s], pattern[s], overfitting, adjusted {close|price|prices}, cagr, kdj, dmi,
    roe, return on equity, [free] cash flow, fcf, debt {to equity|ratio}, p/b, p/s, price to {book|sales|earnings}, book value,
    payout ratio, earnings per share, short balance, foreign {holding|ownership}, large holders, {attention|disposition} stock[s]
  compare: >-
    compar{e|ed|ing|ison}, vs, versus, against, relative to, side by side, {out|under}perform[s|ed|ing], beat[s|ing],
    {better|worse|stronger|weaker|more|less|safer|cheaper|riskier} than, better buy than, stack[s] up, head to head,
    next to, alongside, rank,
    which {one|of them|of the two|of these|is better|is stronger}, {the|these} two, both, better,
    worse, stronger, weaker
  screen: >-
    screen[er|ing], scan[ner], filter, {top|biggest} [#] {gainers|losers|movers}, gainers, losers, most active,
    {what|anything} {to|should i|can i} buy, stock {picks|ideas|tips}, {add|another} [a] {condition|filter}, narrow
  search: >-
    find, list, search, which, any, anything, show [me], give me, recommend, suggest, looking for, top, best, only, who,
    what, everything, ideas, look for,
    biggest, highest, most, strongest, weakest, what are some, who's, whos, gimme
  opening: what, show [me], give me, gimme, any, best, only, top, most
  many: stocks, names, tickers, etfs, companies, equities, ones, setups, symbols, anything, everything, caps, semis, others, plays, ideas
  portfolio: >-
    portfolio, holdings, my {positions|stocks|account|allocation|investments|exposure|book|balance|gains|losses}, p&l,
    pnl, {my|total|unrealized} p/l, rebalanc{e|ing}, am i [too|well] {diversified|concentrated|exposed|overexposed|heavy},
    {what|which stocks} do i {own|hold},
    how much {have i made|have i lost|am i up|am i down}, open positions, buying power, how much cash,
    my {cash|401k|ira}, asset allocation
  members: constituents, components
  now: "[right] now, rn, today, currently, at the moment, lately"
  bound: above, below, under, over, <, >
  adding: add, also, plus, include, throw in
  denying: not
  record: >-
    historically, worked, profitable, hold up over,
    track record, hit rate, in the past, held up, had i, have {beaten|done|made|worked}
  holding: >-
    i {hold|own|have|got|bought}, got, {i've|ive} {got|bought}, {i'm|im|i am} {holding|long}, holding, own, bought, my,
    sitting on
  backtest: >-
    back test[ing|ed], backtest[s|ing|ed], {on|over|through} [the] {history|past data|historical data}, simulat{e|ion},
    what if {i|i'd|id|i had|you|you had} {bought|invested|put|held|sold}, if {i had|i'd|id} {bought|invested|put|held},
    would [i|it|that] have {made|done|worked|performed|returned|earned|beaten}, win rate
  method: >-
    strateg{y|ies}, every, each time, mean reversion, whenever, system, rule[s], buy and hold, crossover, buying {when|at|on|the dips|dips}
  trial: test[ed|ing], historical[ly], history, perform[ed|ance], work[ed], profitable, returns, results, run, how would
  explain: >-
    explain, explanation, meaning, mean[s], define, definition, {difference|diff} between, differ[s], teach me, eli5,
    how {to|do i|do you|should i|do traders} {use|read|interpret|calculate|set|compute}, calculated, computed, formula,
    stand[s] for, {what is|what's|whats} {a|an|the point of},
    learn, lagging, beginner[s], how many shares {in|is|are}, tell[s] {you|us}, measure[s], used for, good for, understand, reliable,
    {best|good|default} {settings|period|parameters}, considered, interpret, why {do|does} {people|traders}
  defining: "{what is|what's|whats|what are|wtf is|what does|wat is}, how {does|do}, tell me about, work[s], when is, {what is|what's|whats} it"
  particular: "{what is|what's|whats|what are} {the|its|their|it}, how does it look"
  trade: buy, sell, purchase, short, dump, unload, grab, pick up, get me, add, trim, cover, offload, liquidate
  order: >-
    {place|submit|put in|send|enter|cancel} [a|an|my|the|that] [limit|market|buy|sell|stop|last|open] [buy|sell] order[s],
    {limit|market} {buy|sell|order}, at [the] market [price], liquidate, close [out] my, {sell|dump} {all|everything|half}
  request: "{can|could} {you|u} [please] {buy|sell}, please {buy|sell}"
  advice: >-
    should[n't], {good|bad|right|best} {time|idea|entry|price|moment|move}, worth {it|buying|selling|holding}, can i, is it,
    would {you|u}, when to, time to, wise, smart, too late, do {you|u} think, thinking {about|of}, considering, make[s] sense,
    thoughts, or wait, or not, safe to
  asking: "?, why, how, what, when, whether, maybe, might, did, is, are"
  refusing: don't, dont, do not, not, never, won't
  supposing: if, what if, suppose
  retest: test[s|ed|ing]
  pronoun: it, it's, its, this [one|stock], that [one|stock], them, they, their
  again: >-
    {what|how} about, and, same [thing|for|question], instead, again, now do, also, too, as well, try, {start|starting} from,
    what if, make {it|that}, change
  why: >-
    why, how come, how so, {are you|you} sure, explain {that|why|more}, elaborate, tell me more, more detail[s], go on,
    simpler, plain english, bottom line, tldr
  long_bars: weekly, monthly
  joiner: and, or, vs, versus, against, than, with, to, ",", /, &, +
  alternative: or
  grading: "[too|very|still|that] {high|low}"
  lead: look at, is, about, of, for, on, and, analy{ze|se}, check, how's, hows, buy, sell, does, did
  marker: stock, share[s], price, chart, ticker
  elsewhere: >-
    weather, rain, recipe[s], pie, juice, cider, joke[s], poem, song[s], movie[s], translate, restaurant, flight[s], hotel,
    football, soccer, homework, python, javascript, email, rainforest, river, password, iphone, laptop, delivery, package,
    refund, cook, bake, eat, dinner, lunch, essay, who are you, install, driver[s], customer service, job[s], subscription,
    ticket[s], boil, times #, divided by, game, birthday
  ordinary: so meta, meta {question|analysis|data}, any intel, intel on, big apple, support team, help me
topics:
  overbought: overbought, over bought, overheated, [over]extended, stretched, too {high|hot}, frothy, toppy
  oversold: oversold, over sold, beaten down, washed out, too low
  buy: >-
    buy[ing], entry, enter, {get|getting|jump} in[to], go long, add[ing] [more], load up, accumulate, chase, grab[bing],
    pick[ing] up, average down, worth {buying|owning}, {just|to|rather|should i} own, good entry, invest in, what to buy
  sell: >-
    sell[ing], tak{e|ing} [some] profit[s], get out, exit, dump, unload, offload, trim, bail, cut [my] loss[es], cash out,
    get rid of, worth {selling|holding}, {keep|still|i} hold[ing] {it|on}, keep holding, hold or, or hold, bag hold{er|ing},
    bagholding, underwater, stuck [in|with], {sell|dump} {all|everything|half}, a hold
  short: short[ing], go short, {sell|selling} short, bet against, buy puts
  cross: "{golden|death|bullish|bearish} cross[over], cross[ed|over|ing]"
  averages: "[moving] average[s], mas, smas, emas"
  high_52w: 52 {wk|w|week} high[s], new high[s], {off|from} [its|the] high[s]
  low_52w: 52 {wk|w|week} low[s], new low[s]
  atr_14: volatil{e|ity}
  kd_k: stoch
  bb_lower: bb, bbands
  support: floor, supports
  resistance: ceiling
  stop: stop[s], stoploss
  price: >-
    price, quote, clos{ed|ing price}, {the|last} close, trading at, how much is, perform[ed|ance|ing],
    return[s|ed], gain[ed], lost, drop[ped], fall[en], fell, rise[n], rose, move[d], change[d],
    {up|down} {today|by|or down|so far}, {go|went|gone} {up|down}, open{ed|ing price}, the open,
    {the|day's|intraday|session} high, highest [price], peak, {the|day's|intraday|session} low, lowest [price],
    weekly {return|change|gain|performance}, monthly {return|change|gain|performance}
  extreme: >-
    all time high[s], ath, record high[s], highest ever, all time low[s], atl, record low[s], lowest ever
  other-bars: >-
    {1|2|4} {h|hr|hour}, {1|5|15|30|60} {min|minute}, 1w, hourly,
    {weekly|monthly|intraday|week|month} {chart|charts|candles|bars|timeframe|time frame|trend|setup},
    on {the|a} {weekly|monthly}, # week [moving] {average|ma|sma}, pre market, premarket, after hours
  other-measure: >-
    divergence, [max] drawdown, head and shoulders, double {top|bottom}, cup and handle, pattern[s], fibonacci,
    fib[s], elliott, sharpe [ratio], implied volatility, correlat{ed|ion}, seasonality, wedge, {bull|bear} flag,
    triangle
  fundamentals: earnings, dividend[s], yield, fundamental[s], fundamentally, financials, revenue, eps, balance sheet
  valuation: valuation, p/e, pe [ratio], undervalued, overvalued, overpriced, expensive, cheap ?, market cap, fair value, fairly valued
  beyond_prices: news, guidance, analyst rating[s], short interest, insider[s], ceo, option[s]
  forecast: >-
    will, predict[ion], forecast, tomorrow, next {week|month|year}, [price] target, target price, {going to|gonna}
    {go up|go down|rise|fall|drop|crash|moon|recover}, headed
terms:
  ma_N: "# day, # {day|session|period|d} [simple] [moving] {average|averages|line|lines|mas|smas|mean}"
  averages: "{major|key|main} [moving] averages"
  extreme: "# {day|session} {highs|lows}"
  high_52w: "{one year|yearly|12 month} {high|highs|peak}, 52 {week|wk|w} peak, 52 week intraday high"
  low_52w: "{one year|yearly|12 month} {low|lows|trough}, 52 {week|wk|w} trough, 52 week {intraday low|range}"
  rsi_14: "[14 day] relative strength [index], rsi (14 {day|days})"
  kd_k: k, %k, k9, k/d, kdj, k line
  kd_d: d, %d, d9, d line
  minus_di: di
  mfi_14: money flow
  vwap_20: vwap
  bb_lower: bollinger [band|bands], bands
  kc_middle: keltner
  dc_middle: donchian
  ichi_kijun: ichimoku, base line
  elder_bull: elder ray
  vsa_rel_volume: vsa
  volume: "[trading|share|daily] volume[s], turnover, vol, trading activity"
  vol_ma_20: "{average|avg|usual|normal} [daily] {volume|turnover}"
  vol_ma_N: "# {day|session} {average|avg} [daily] {volume|turnover}"
  foreign_net: foreign {buying|selling|flows|funds}
  institutions_net: institutional {flows|buying|selling}
  support: support [level]
  resistance: resistance [level]
  stop: stop [loss]
numerals: "{a|one}, two, three, four, five, six, seven, eight, nine, ten"
before_prices: "$, @, at, above, below, under, over, reach[es], hit[s], limit, cost, basis, paid, near, around, <, >, ="
after_amounts: share[s], lot[s], dollar[s], bucks, usd, twd, ntd, %, points, k
sizes: share[s], lot[s], unit[s], sh
