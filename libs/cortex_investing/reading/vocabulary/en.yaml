# What the words of a question for a figure stand for. A key is a kind of mention and perhaps its detail; `+` joins two
# that one phrase stands for. The longest phrase wins. The names of indicators come from the catalogue of measures.
# A word that is nowhere here is unread, unless it stands in talk. One under `qualifier` is unread even there.
#
# A word belongs under `filler` only if leaving it out can never change which figure is meant.

# What is measured
field close: >-
  close[s|d], closing [price|prices|level|value|basis], close[d] price[s], {finish|end|settle|wrap}[ed|d|s] [up] [the day] at,
  end of day, eod, settle[d], closing bell, finish[ed|es], last print, the last price, end[ed|s] [at]
on_closes: "{on|by|using|use|with} [a|the|daily] {closes|closing basis|closing prices|close basis}, {closing|close} basis, close to close, by close, not [the] intraday [high|low|highs|lows|prices]"
field open: open[s|ed], opening [price|prices|print|bell], open price
field volume: >-
  [trading|traded|share] volume[s], vol, shares [were|got|are] {traded|changed hands|change hands}, {changed|change|changing} hands,
  {heavily|actively} traded, trading activity, volume traded, share count
field turnover: turnover, dollar volume, {value|dollars} traded, traded value, notional
field range: "[trading|price|intraday] range[s], high {minus|less|to} [the] low [range|spread], high low {range|spread|swing}, [intraday] swing[s]"
field gap_pct: "[opening|overnight] gap[s], overnight {return|move|change}"
price: "[stock|share] price[s|d], quote[d], trad{e|es|ed|ing} at, level[s], go[ing] for, where {was|were}"
high: high[s], peak[s|ed], top[ped] out, [the] top tick, high {point|price|water mark}, topped
low: low[s], bottom[s|ed] [out], trough, low {point|price}, nadir
high + most_of_all: highest {price|trade|print}, max[imum] price, {peak|top} price, how high
low + most_of_all: lowest {price|trade|print}, min[imum] price, cheapest [price], how low
record high: all time high[s], ath[s], record high[s], lifetime high, all time {peak|record}
record low: all time low[s], atl, record low[s]
record high + field close: record clos{e|ing high|ing price}, all time {closing high|closing highs|high close|closing record}, closing {record|ath}
record high + intraday: all time intraday {high|peak}, intraday {record|ath}, record intraday high
field close + high: closing {high|highs|peak}
field close + low: closing {low|lows|bottom}
new: new, fresh
intraday: intraday, during the {day|session}, at any point, intra day, not [the|at the] clos{e|es|ing price}
field open + high + low + field close: ohlc
rise: >-
  up, {rise|rises|rose|risen|rising}, gain[s|ed|ing], climb[s|ed|ing], jump[s|ed|ing], rall{y|ies|ied|ying}, surge[s|d], soar[ed], pop[s|ped],
  spike[s|d], advance[s|d], increase[s|d], appreciat{e|ed|ion}, {grow|grew|grown}, green, in the {green|black}, positive, winning,
  {close|closed|closing|finish|finished|end|ended} {higher|up|green}, rip[ped], bounce[d], rebound[ed], ran, run up, profitable, made money, tack[ed] on, {go|went|gone} higher, gain[ed|s] ground, {shot|shoot|shoots} up, skyrocket[ed], rocket[ed], {leap|leaps|leapt|leaped}, vault[ed], moon[ed], {edge|edged|inch|inched|tick|ticked|move|moved|creep|crept|push|pushed} {up|higher}, strengthen[ed], improve[d], explode[d], balloon[ed], rips, soars, soaring, surging, spiking, advancing, upticks, uptick, winners in a row, {closes|finishes|ends|settle|settled|settles} {higher|up|green}, {goes|going} higher, {ran|runs} up, {fly|flew}, pump[s|ed|ing], moon[s|ing], melt[ed] up, squeez{ed|es}
fall: >-
  down, {fall|falls|fell|fallen|falling}, drop[s|ped|ping], {lose|loses|lost|losing|loss|losses}, declin{e|es|ed|ing}, {sink|sank|sunk}, slid[e],
  plunge[s|d], plummet[ed], crash[es|ed], tank[s|ed], tumble[s|d], dump[ed], dip[s|ped], slump[ed], sell off[s], selloff[s], sold off, shed, red, in the red,
  negative, decrease[d], {close|closed|closing|finish|finished|end|ended} {lower|down|red}, crater[ed], {give|gave|given} {back|up}, pull[ed] back, bled, bleed, slump, {go|went|gone} lower, get hit, {got|gotten|been} {hit|hammered|crushed|smoked|wrecked}, {lose|loses|lost|losing} ground, slip[s|ped|ping], slid{es|ing}, {sinks|sinking}, {dive|dives|dived|dove}, nosedive[d|s], collapse[d|s], retreat[ed|s], {edge|edged|inch|inched|tick|ticked|move|moved|drift|drifted} {down|lower}, weaken[ed], depreciat{e|ed}, {shrink|shrank|shrunk}, sag[ged], skid[ded], implode[d], puke[d], tanking, plunging, tumbling, crashing, dipping, sheds, bleeding, {take|took} a {hit|beating|dive|bath}, {get|got|gotten|was} {hammered|crushed|smoked|wrecked|clobbered|slammed|pummeled|destroyed|killed|whacked|beaten up}, wipe[d] out, {closes|finishes|ends|settle|settled|settles} {lower|down|red}, {goes|going} lower, hurt, downturn, wipeout, rout, drill[s|ed|ing], dumps, [get|got] rekt, [get|got] nuked, tanked hard, in the hole, bleeds
move return: "[price|cumulative|percent|percentage] return[s|ed], perform[s|ed|ance|ing], perf, roi, deliver[ed]"
move: >-
  [price|net] change[s|d], {gain|gains} {or|/} loss[es], up or down,
  {rise|rose|gain|gained} or {fall|fell|lose|lost|drop}, chg, [in] either {way|direction}, either up or down, [in] both directions, {add|added} or {lost|lose|shed}, {made|make} or {lost|lose}, higher or lower [than {it started|where it started|it began}]
move swing: move[s|d|ment]
did: do, done, doing, fare[d], {hold|held} up, go, went, gone, how {was|were|is}, treat[ed], tracking
with_dividends: total return[s], {with|including|incl|plus} dividends [reinvested|included], dividends {reinvested|included}
drawdown max: "{max|maximum} {drawdown|drawdowns|draw down|dd}, mdd, maxdd"
drawdown: >-
  drawdown[s], draw down, dd,
  {peak|top} to {trough|bottom|valley}, from [the|a|its] {peak|top} to [the|its] {trough|bottom}, underwater, under water
recover: >-
  recover[s|ed|y|ing], {regain|reclaim|retake}[ed], retook, {get|got|gotten|climb|climbed|come|came|make it|made it} back, break even, {erase|recoup}[d|ed], {get|got} back to {green|even}
volatility: "[realized|realised|historical|historic] volatility, volatile, {realized|realised|annualized|annualised|historical} vol, choppy, choppier, jumpy, bumpy"
most + volatility: wilder, wildest, bumpier, choppiest
correlation: correlat{ed|ion|e|es} [coefficient], corr, pearson
beta: beta
cagr: cagr, compound[ed] [annual] [growth] [rate], annual growth rate
annualised: annuali{z|s}e[d], per annum, {sqrt|root} 252
family ma: "[simple] moving average[s], {sma|ma|dma}[s], moving avg, d ma, mov avg"
family ema: exponential [moving] average[s], ema[s], exponential ma
family rsi: "[wilder] rsi, relative strength index"
family atr: atr, average true range
family bias: bias
line: line[s]
flow foreign_net: foreign{ers| investors}
flow trust_net: investment trusts
flow dealer_net: dealers
flow institutions_net: institutions
net >: net {buying|bought|buyers}
net <: net {selling|sold|sellers}

# What is done with it
most: >-
  most, biggest, largest, greatest, widest, steepest, sharpest, deepest, hardest, heaviest, more, bigger,
  larger, greater, deeper, harder, steeper, wider, heavier, record, descending, {high|highest|most} to {low|lowest|least}, {hugest|fattest|most extreme|most dramatic|most violent|most severe|severest}, at best
most level: highest, max, maximum, highest {point|level|value|reading}
least level: lowest, min, minimum, lowest {point|level|value|reading}
least: least, smallest, fewest, narrowest, shallowest, mildest, lightest, less, fewer, smaller, shallower, milder, thinnest, ascending, {low|lowest} to {high|highest}
most + field volume: busiest, most active
least + field volume: quietest
least + volatility: calmer, calmest, steadier, steadiest, {more|most} stable
higher: higher, a higher close
lower: lower, a lower close
best winner: winner, winning {one|stock}, better one
best: best, better, strongest, stronger, ahead, {win|wins|won}, lead[s|er|ing], led, on top, best to worst, best first, top perform{er|ers|ing}, best perform{er|ing}, strongest perform{er|ing}, kindest, {hottest|finest|most profitable|most lucrative}, better off [in|with], top to bottom, standout, top dog, tops, {make|made|makes} [the] {more|most} money
worst: worst, worse, weakest, weaker, behind, laggard, lagg{ed|ing}, loser, worst to best, worst first, ugliest, roughest, nastiest, most {brutal|painful}, worst perform{er|ing}, {toughest|harshest|bloodiest|cruelest|scariest|poorest|lousiest|grimmest|darkest}, most {miserable|awful|terrible|disastrous}, worse off [in|with]
best + many: "[top|biggest] {gainers|gainer|winners}"
worst + many: "[top|biggest] {losers|decliners}, {top|biggest} loser"
top: top
rank: rank[ed|ing], sort[ed], order[ed], in order, leaderboard, put {them|these|those} in order, tier list
beat: beat[s|en|ing], outperform[s|ed|ing], outpace[d], outrun, outran, outdo, outdid, outgain[ed], leading, ahead of
trail: underperform[s|ed|ing], trail[ed], lag
mean: average[s|d], avg, mean, on average, averaging, averages out, arithmetic {mean|average}
mean + field volume + per day: adv
median: median, middle {value|price|one}, midpoint value
total: total[ed|led], in total, sum[med], combined, altogether, all together, cumulative, add[ed] up, aggregate
stdev: standard deviation, std [dev], stdev
how_many: how many, number of, count, no of, tally, count up
share: >-
  {share|percent|percentage|fraction|proportion|pct|portion|%} of [the] [time], how {often|frequently}, frequency, odds, probability, chance[s], likel{y|ihood}, as a {share|percentage|percent|fraction} of [all] [the] [trading] days
share + win: "{win|hit|success} rate, batting average"
occasion: time[s], occasion[s], occurrence[s], instance[s], case[s]
run: in a row, consecutive[ly], straight, streak[s], back to back, run[s], stretch, running, successive, unbroken, uninterrupted, without a break, string, {string|strung|strings|piece|pieced|chain|chained} together, rattle[d] off, reel[ed] off, sequence[s], succession, spell, {week after week|day after day|month after month}
most + run: longest
first: first, earliest, [the] first time, 1st
last: last, [the] last time, most recent[ly], latest, final, the last one
lately: recent[ly], lately
distance: >-
  how {far|close|stretched|extended}, distance, away, off [of], difference, {gap|difference|spread} {between|from|to}, deviat{e|es|ion}, stretched, extended, discount, premium, short of, shy of, deep in the hole
near: closest, nearest, closer, nearer, near, close to
needs: need[s] to, {have|has|had} to, must, needed to, {would|does} it take
split year: "{by|for each|per} [calendar] year, year by year, year on year"
split month: "{by|for each} month, month by month"
split quarter: "{by|for each} quarter, quarter by quarter"
split weekday: weekday[s], day[s] of [the] week
split month_of_year: month[s] of the year, calendar month, seasonality
split industry: industr{y|ies}, sector[s]

# Conditions
above over: over, past
above more: more than
above: above, {greater|higher|bigger|larger} than, exceed[s|ed|ing], >, north of, in excess of, beyond, surpass[ed], topping, better than
below: below, under, {less|lower|smaller|fewer} than, <, beneath, south of, underneath, worse than
at_least: ">=, ≥, at least, at or above, no less than"
at_most: "<=, ≤, at most, at or below, no more than"
or_more: or {more|higher|greater|better|worse|bigger}, +, plus, or above
or_less: or {less|lower}
between: between
cross_above: "{cross|crosses|crossed|crossing|break|breaks|broke|broken|breaking} [back] {above|over|through|past}, crack[ed], clear[ed], {cross|crosses|crossed|crossing} [back] {up|upward|upwards} {through|over|above|past}, {punch|punched|push|pushed|poke|poked} {above|through|past}, {break|broke} out above"
cross_below: "{cross|crosses|crossed|crossing|break|breaks|broke|broken|breaking} [back] {below|under}, {cross|crosses|crossed|crossing|break|broke} [back] {down|downward|downwards} {through|under|below}, {fall|fell|drop|dropped} through"
cross: cross[es|ed|ing|over|overs], break, broke
touch: hit[s|ting], touch[es|ed|ing], reach[es|ed|ing]
golden: golden cross[es|over], bullish cross[over|es]
death: death cross[es], bearish cross[over|es]
state rsi_14 > 70: overbought
state rsi_14 < 30: oversold
state change_pct > 9.4: limit up
state change_pct < -9.4: limit down
state change_pct == 0: unchanged, flat
state close > open: "{green|bullish|white} candle[s]"
state close < open: "{red|bearish|black} candle[s]"
gap >: gap[s|ped|ping] {up|higher}, open[ed|s] {higher|up|green}, upside [opening] gap, gap ups
gap <: gap[s|ped|ping] {down|lower}, open[ed|s] {lower|down|red}, downside [opening] gap, gap downs
previous: prior, previous, prev, preceding, old, earlier, former
previous + unit day: "[the] {day|session} before"
not: not, never, without, didn't, didnt, excluding, except, ex, ignoring, other than, hasn't, hasnt, haven't, havent, hadn't, doesn't, doesnt, wasn't, isn't

# Time
unit day: "[trading|market] day[s], [trading] session[s], date[s], calendar days"
unit week: week[s], wk[s]
unit month: month[s], mo
unit quarter: quarter[s]
unit year: "[calendar] year[s], yr[s]"
per day: daily, {per|a|each} [trading] {day|session}, {single|one|1} {day|session}, in {a|one} [single] {day|session}, day {over|to|on} day, 1d
per week: weekly, per week, single week, in {a|one} [single] week
per month: monthly, per month, single month, in {a|one} [single] month, [the] {start|beginning|first|first day|first trading day|first close|first session} of {each|every} month
per quarter: quarterly, per quarter
per year: yearly, annual[ly]
each: every, each
weekday 1: monday[s]
weekday 2: tuesday[s]
weekday 3: wednesday[s]
weekday 4: thursday[s]
weekday 5: friday[s]
season 1: januar{ys|ies}
season 2: februar{ys|ies}
season 3: marches
season 4: aprils
season 5: mays
season 6: junes
season 7: jul{ys|ies}
season 8: augusts
season 9: septembers
season 10: octobers
season 11: novembers
season 12: decembers
usually: usual[ly], typical[ly], historically, normal[ly], tend[s] to, seasonal[ly], generally, in general
ever: >-
  ever, all time, of all time, [in] [its] [entire|whole|full] history, on record, since [its|the] {ipo|inception|listing}, since it {listed|went public},
  lifetime, {all|full|entire} [the|your|available] {data|history}, as far back as
era covid: "[the] {covid|covid 19|pandemic|corona|coronavirus} [crash|selloff|sell off|panic]"
since: since, starting [in|from|on], beginning {in|from|on}, start{ed|ing}, began, going back to, start {date|dates|and}
onwards: onward[s], and after, to date
until: until, till, til, through, thru, up {to|until|through}, as {of|at}, ending [on|in]
before: before, prior to
after: after, afterward[s], later, post
next: next, following, subsequent, forward, follow[ed|s], followed by
that day: "{that|the same|that same|this same} {day|date|session}, same day, then"
that period: >-
  {that|the same|that same|same} {period|stretch|span|time|time frame|timeframe|window|range|dates}, this {period|stretch|span}
that week: "{that|the same|that same|same} week"
that month: "{that|the same|that same|same} month"
that quarter: "{that|the same|that same|same} quarter"
that year: "{that|the same|that same|same} year"

# Investing
buy: >-
  {buy|buys|bought|buying}, invest[ed|ing|ment], purchase[d|s], {threw|throw|thrown} [in], picked up, grabbed, {got|gotten|get} in,
  went all in, stuck, parked, {dropped|dumped} into, yolo[ed|d|'d], lump sum, contribut{e|ed|ing|ions}, {top|bottom} tick{ed|ing}, {pick|picking} up, scoop[ed] up, snag[ged], {load|loaded} up [on], {toss|tossed|chuck|chucked|sunk|plow|plowed|plough|ploughed|pour|poured|plunk|plunked|stash|stashed|socked|sock|shoved} [down|away] {in|into}, stick[ing] [in|into], park[ing], acquire[d], allocate[d], deposit[ed|ing], {go|gone|going} all in, all in on, aped [into], {jumped|piled|bought} {in|into}, {done|did} that with, chase[d], place[d], commit[ted], enter[s|ed] [at], acquires, purchasing, invests
buy + regularly: dca[ed|'d|ing], dollar cost averag{e|ed|ing}
hold: hold[ing], held, kept, keep, never {sold|skipped|touched it}, sat on [it], left it [alone], forgot about it, never looked [at it|back], {sit|sat|sitting} {tight|on it}, {hang|hung|held|hold} on [to it|to them], diamond hand[s|ed], {let|letting} it {ride|sit}, untouched, {never|without|didn't|haven't|not} {selling|sold|touch it|touching it|touched it|miss a month|missed a month|missing a month|stopped|stopping|skipping}, without fail, {rode|ride} it out, own[ed]
sell: sell, sold, selling, cashed out, sells, exit[s|ed], liquidate[d|s], dispose[d] of
outcome: >-
  profit[s], p / l, p & l, pnl, {make|made|earn|earned}, cost[s] [basis], balance, stake, position, {end|ended} up with, turn[ed] into,
  accumulate[d], {i|you} own, pay, paid, unrealized, unrealised, on paper, money, average {cost|price paid}, break even price, left, {i|you} have, be at, {run|set} me [back], nest egg, {grown|grow|grew} {to|into}, become, turn into, [the] damage
number 1 + in_shares: one share, a single share, a share of
number 1 + in_lots: "{one|a} [board|round] lot"
in_shares: share[s], unit[s], sh
in_lots: "[board|round] lot[s]"
times: x

# Whose
group mag7: "{mag|magnificent} {7|seven}, mag7"
group watchlist: "[my] watch list, [my] watchlist"
market TW: taiwan[ese], taipei, tw
market US: u . s [.], american, us {stocks|stock|names|market|tickers|listed|shares}
market TWSE: twse
market TPEx: tpex, otc
fund: etf[s], fund[s]
industry 半導體: semiconductor[s], semis, chip[s|makers]
industry 金融: financials, bank[s], financial {stocks|sector}
industry 航運: shipping
industry 生技: biotech
industry 鋼鐵: steel
industry 建材營造: construction
industry 食品: food
industry 觀光: tourism
industry 汽車: auto[s]
industry 紡織: textile[s]
industry 塑膠: plastics
industry 化學: chemicals
industry 水泥: cement
many: stocks, names, tickers, companies, equities, ones, symbols
all_of_them: them, these, those, the two, each one, of the two

# Words that only hint
which: which [one|stock|company|name], who, whose, whos, what {stock|company}
when: when, whenever, {every|each} time, start and end, wen
when + unit day: "{what|which} [trading] {day|date|session}"
how_much: how {much|big|large|deep|bad|badly}, by how much, size of, magnitude, how {ugly|rough|good|well|wide|steep}, width, how {nasty|brutal|painful|severe|hard|huge|scary|terrible|awful|strong|heavy}, depth [of], extent of, amplitude of, by what margin
how_long: how long
in_percent: "%, percent[age], pct, in {percent|percentage|%} [terms], percent[age] {terms|wise}, percentage point[s], percent[age] wise, % wise"
in_money: in {points|price terms|money|cash}, points, per share, dollar {terms|amount}, $, bucks, cash, rather than percent
currency USD: dollar[s], usd, us $, us dollars
currency TWD: twd, ntd, nt [$], [new] taiwan dollars, nt dollars
currency other: euro[s], eur, yen, jpy, pound[s], gbp, sterling, reais, brl, yuan, rmb, cny, cad, aud, chf, francs, pesos, rupees, hkd, bitcoin, btc, gold terms
traded: trade[s|d], trading
versus: vs, versus, against, compar{e|ed|ing|ison} [to|with], relative to, side by side, than
and: and, &, but, while, as well as, along with, also, yet, n
or: or
slash: /
from start: from
to: to
again: "{what|how} about, same [thing|question] [for], instead, now do, what if it, make {it|that}, now for, switch to, try, {bump|change|switch|raise|lower|move|set|swap|up|drop|push|tighten|loosen} {it|that|this|the threshold|the cutoff|the bar} [up|down] {to|for}, {redo|rerun|repeat|run} {it|that} [again] [for|with], do the same [for], [i] meant, my {mistake|bad}, wrong {ticker|stock|one}, scratch that, what if i'd {picked|chosen|gone with}, what if i {had picked|had chosen|picked|chose|went with|had gone with}, what if {just|only}, [ok|okay|k] now do, k now, ok now, {stretch|extend|shorten|widen|narrow} {it|that|this} [out] to, repeat [the calculation|the analysis|the exercise] [for|with], {extend|shorten|change|set} the {horizon|window|period|sample|threshold} to, {recompute|recalculate} [for|with], likewise [for], now the, [no] [no] i said"
pronoun: it, its, itself, they, their
me: i, i'm, im, i've, ive, i'd, id, i'll, we, mine, myself, trying to, kicking myself, thinking {about|of}, my {dad|mom|mum|father|mother|wife|husband|brother|sister|friend|uncle|aunt|grandma|grandpa|son|daughter|boss|coworker|buddy|neighbor}, someone, somebody, they say, everyone says, people say, lost track, {haven't|havent|hadn't|didn't|never|just|finally} {open|opened|check|checked|look at|looked at} my, opened my, settle {a|an|it|this|the|something}, we'd, we've, we're, my {late|little|old} {brother|sister|father|mother}, people tell me, i'm told
if: if, suppose, supposing, assum{e|ing}, imagine, had i, say, let say, hypothetically, what if, conditional on, given that, provided that, in the event that, given
# A view with a rule is that condition where days are counted or watched for.
view close > ma_{short} > ma_{long}: uptrend[s], trending up
view close < ma_{short} < ma_{long}: downtrend[s], trending down
view volume > 2 * vol_ma_20[1]: volume {spike|surge}[s], {heavy|unusual|big|strong|huge} volume
view volume > volume[1]: "{rising|increasing} volume"
view volume < 0.7 * vol_ma_20: light volume
chart: chart[s], plot, graph
view: >-
  should, deserve[s], overvalued, outlook, trend[s|ing], support, resistance, analy{ze|se|sis}, technical[s|ly], opinion, thoughts, look[s|ing] like, bullish,
  bearish, setup, momentum, signal[s], good {buy|time|entry|idea}, worth {it|buying|holding}, think, recommend, safe, risky, healthy, strong, weak,
  why, advice, stop [loss], entry, pattern[s], breakout, divergence, take on, too late, better buy, look[s|ing], overbought or oversold, upside, downside, a {buy|sell|hold}, size up, when {does|will} {it|this|that}, talk me {out of|into}, rundown, do you trust, falling knife, the catch, pros and cons, smarter,
  swing trad{e|er|ing}, [the] long {run|haul}, can i trust, any good, risk [/|vs|and|to] reward, justified, bottomed ?, attractive, appealing, compelling, better value, at {these|current} {levels|prices}, your [overall|honest|general] {view|take|read|assessment}
task: back test[ing|ed], backtest[s|ing|ed], strateg{y|ies}, screen[er], scan, alert[s], notify, portfolio, explain, definition, meaning
qualifier: >-
  adjust[ed|ing], leaving out, inflation, real terms, net of, convert[ed], in terms of, weighted, log {return|returns|scale|terms|change}, logarithmic, excess,
  adr[s], bottom line, rolling, nominal, unadjusted, pre split, earnings day[s], split {evenly|equally|between}, evenly, equally, half and half, 50 / 50
# In talk, these bear only on a question about a return, and the weak ones only if the talk names some days.
qualifier of_returns: tax[es], fee[s], commission[s]
qualifier dividend: dividend[s], distribution[s]
qualifier weak: second, third, 2nd, 3rd, only, leverage[d], minus, divided, ratio, holiday[s], ago

# What Cortex has no data for
lacks intraday: >-
  hourly, minute[s], min {chart|bar|bars|candle|candles}, hour[s], noon, midday, lunch[time], tick[s] [data], {opening|closing} {auction|cross}, vwap, what time,
  real time, time of day, {this|the} {morning|afternoon} session, power hour, # min, #m {chart|candle|candles|bars}, {1|4}h
now + price: "{live|real time} [stock|share] {quote|price}"
lacks extended_hours: pre market, premarket, after {hours|market}, afterhours, post market, extended {hours|trading|session}, overnight {session|trading}, after the bell, before the {bell|open}
lacks derivatives: option[s], {call|put} {options|volume|premium}, puts, calls, put / call, put call, futures, open interest, implied {vol|volatility|move}, iv, max pain, strike, gamma, warrants
lacks forecast: will, predict[ion|ed], forecast, {going to|gonna} {be|close|hit|go|open|reach|do}, expected to, from now
lacks valuation: peg, enterprise value, fair value, forward {p / e|pe}, ev / ebitda, intrinsic value
lacks company_data: >-
  earnings, margin[s], cash flow, guidance, insider[s], float, employees, deliveries, ownership, expense ratio, aum, nav, inflows, outflows, weight[ing], ceo, fund flows, flowed into,
  institutional {ownership|holders|investors own|holdings}, owned by, who owns, market share, subscribers, customers, users, stores, ebitda, headcount, units sold,
  {biggest|largest|top} {shareholder|shareholders|holder|holders|holdings}, assets under management, net cash, segment[s], adjusted {eps|earnings}, non gaap, earnings {surprise|call|estimate|estimates}
lacks analysts: analyst[s], price target[s], target price, consensus, rating[s], sentiment, {up|down}grade[s|d], esg, credit rating, msci
lacks order_book: bid[s], bid ask, ask price, order {book|flow|imbalance}, dark pool[s], block trade[s], level 2, number of trades, retail, market maker[s]
lacks short_interest: short {interest|volume|float|ratio|sellers}, borrow [fee|rate|cost], days to cover, shorted, sold short
lacks other_market: frankfurt, london, xetra, tokyo, hong kong, b3, bdr[s]
out: "out"
my: "my, our"
both: "both, together"
now: "current, present, from here, at the moment, rn, atm, as of [the|its] {latest|last|most recent} close"
asking: "tell, show, give, gimme, want[s|ed], wanna, need[s], wonder[ing], curious, know, remind, confirm, ask[s|ed|ing], provide, state, idea, need to know"
absolute: "absolute [value], {ignoring|regardless of} [the] {direction|sign}"
state high < high[1] and low > low[1]: "inside day[s]"
number 2 + times: "twice, double"
number 3 + times: "triple"
worth: "worth, value[d|s], come[s] to, add[s] up to"
buy weak: "put[ting] [in|into]"
asking + me: "instead of, rather than, for my, because, cause, so i can, so that"
named_day: "election day, {christmas|new year} eve, liberation day, [the] {tariff|tariffs|deepseek|fed|fomc|cpi|election|crash|tariff pause|inauguration|thanksgiving} day, the day of the {tariff|tariffs|deepseek|election} [crash|news|pause|selloff|announcement], {deepseek|black|tariff} {monday|tuesday|wednesday|thursday|friday}"
took: "take, took, needed"
ongoing: "been"
which_bars + unit day: "which {days|sessions|dates}"
which_bars + unit month: "which months"
which_bars + unit year: "which years"
which_bars + unit week: "which weeks"
most + distance: "furthest, farthest, further, farther"
again + too: "too, as well, add"
morning today: "this morning"
morning: "[in the] morning"
episode: "[the] {tariff|tariffs|deepseek|trade war|carry trade|yen carry|banking|dot com|dotcom|rate hike} {crash|selloff|sell off|panic|mess|scare|chaos|shock|tantrum|turmoil|drama|meltdown|crisis|rout|bust|unwind|news}, {bear|bull} market, [the] ai {boom|craze|rally|hype|mania}, [the] [great] financial crisis, gfc, {dot com|dotcom} [era|bubble], post election"
end_of_that year: "[the] end of {that|the same|that same} year, {that|the same} year end"
end_of_that month: "[the] end of {that|the same|that same} month"
nth 2 + most: "{second|2nd} {biggest|largest|steepest|deepest|most|heaviest}"
nth 3 + most: "{third|3rd} {biggest|largest|steepest|deepest|most|heaviest}"
nth 2 + worst: "{second|2nd} worst"
nth 3 + worst: "{third|3rd} worst"
nth 2 + best: "{second|2nd} best"
nth 3 + best: "{third|3rd} best"
nth 2 + most level: "{second|2nd} highest"
nth 2 + least level: "{second|2nd} lowest"
share weak: "what {percent|percentage|%|share|fraction} {were|are|ended|finished|closed|led}"
record high + field close + several: "record clos{es|ing highs}"
lacks forecast + price: "where will, {gonna|going to} {open|close} at"
odd_lot: "odd lot[s]"
kind_of_stock: "big tech, tech {giant|giants}, mega cap[s], megacap[s], member[s], seven, constituent[s], component[s]"
way >: "upward[s], from below, to the upside"
way <: "downward[s], from above, to the downside"
number 2 + most: "the two {biggest|largest}"
number 2 + best: "the two best"
number 2 + worst: "the two worst"
high + unit day: "hod"
low + unit day: "lod"
field bb_upper: "upper {bolli|boll|bb} [band]"
field bb_lower: "lower {bolli|boll|bb} [band]"
last since + when: "since when"
previous + unit year: "[the] {prior|previous|preceding} year"
most + fall: "suffer[ed] [the] most"
in_money + rise: "point {gain|gains|jump|rise}"
in_money + fall: "point {drop|drops|loss|fall|decline}"

filler: >-
  the, a, an, of, in, on, at, for, by, with, as, into, during, within, across, among, amongst, throughout, around, about, per, is, are, was, were, be, being, am,
  has, have, had, having, does, did, would, could, can, might, what, whats, wat, wht, how, hows, where, wheres, there, here, that, this, you, your, u, ur, me, us,
  please, pls, plz, kindly, thanks, thank, thx, ty, cheers, hi, hey, hello, yo, ok, okay, so, well, um, hmm, oh, lol, btw, sorry, good {morning|afternoon|evening},
  get, got, gets, getting, find, check, pull [up], look up, looking at, look at, list, calculate, compute, work out, figure out, see,
  like, love, curiosity, out of, let, lets, help, question, quick[ly], just, exact[ly], actual[ly], really, roughly,
  approximately, approx, precise[ly], even, still, already, again, overall, so far, thus far, all, any, some, whole, entire, full, single, one, own, stock, ticker, company,
  inc, corp, number[s], figure[s], reading[s], amount, data, stat[s], info, result[s], rate, term[s], basis, period, span, window, time frame, point, mark, bar[s],
  candle[s|stick], inclusive, including, included, counting, going by, based on, using, use, measured, according to, happen[ed|s], occur[red|s], taken, come, came,
  set, sets, post[ed] a, print[ed], log[ged] a, notch[ed], record[ed] a, recorded, manage[d], put up, stand[s|ing], stood, sit[s|ting], sat, stay[ed|s], spend, spent,
  remain[ed], land[ed], end[ed|ing] up, saw, seen, suffer[ed], experience[d], goes, going, back, simple, regular [session|hours], official, standard, calendar,
  split adjusted, adjusted for splits, price only, just [the] price, {excluding|without|ignoring|ignore|no|ex|not counting} {dividends|fees|costs|commissions},
  fractional shares [allowed|ok], stored, available, you have [data] [on|for], you track, database, respectively, mind, possible,  stack[s|ed] up,
  came out, come out, turn[ed] out, last[ed] for, lasted, long, name, answer, such, way, anyway, dude, man, bro, mate, guys, folks, sir, appreciate it, do {you|u|i}, spreadsheet, notes, records, report, whether, if any, i mean, meaning, i . e ., that is, namely, class {a|c}, telecom, financial, holding[s] co, electronics, precision, marine, trust, invesco, spdr,
  platforms, motors, technolog{y|ies}, listing, listed, dividends aside, price alone, on price, {no|without} rebalancing, they've, it's, that's, you've, i'd like, break down, breakdown,
  you cover, cover[ed], perform{er|ers}, timing, perfect, exactly, anyone, {standard|default|usual} settings, 12 / 26 [/ 9], 12 26 9, 20 2, 2 standard deviations, whole shares,
  roc, at all, in all, each one's, apiece, kind of, sort of, basically, honestly, literally, please and thanks, do {we|they}, {make|made} a, get to, good, real quick, asap, then what, anyways, not annuali{s|z}ed, settings, tightly, settle a bet, simulate, finally, eventually, officially, specifically, particularly, essentially, simply, merely, truly, genuinely, seriously, anyhow, anymore, though, however, maybe, perhaps, probably, possibly,
  {a|one} {bunch|couple|lot|ton|number} of, several, various, {tax|taxes} {records|return|filing|purposes|prep}, homework, project, presentation, article, blog, model, journal, thesis, class, fun, reference, context,
  sanity check, double check, verify, recall, remember, forgot, forget, noticed, notice, heard, read, said, says, guess, suppose so, wait, hang on, alright, right, yeah, yep, sure, cool, great, nice, awesome, fine,
  quick one, one more, another, other, thing, stuff, bit, little, much, very, pretty, quite, super, huge, massive, big, crazy, insane, wild, famous, infamous, brutal, painful, epic, monster, nasty, ugly, mess,
  ride, saga, action, territory, zone, threshold, milestone, barrier, handle, tape, board, exchange, market, nasdaq listed, common stock, equity, security, symbol, guy, sucker, puppy, baby,
  arithmetic, plain, raw number, flat out, in fact, in the end, at the end of it, all told, all in, net, on balance, by the way, for {me|us}, for the record, fyi, tbh, imo, idk, haha, ugh, wow, damn, omg, heck, hell, on earth,
  achiev{e|ed}, attain[ed], register[ed], book[ed], score[d], rack[ed] up, pull[ed] off, wind up, wound up, turn[ed] in, go[t] through, went through, endure[d], undergo, underwent,
  produce[d], generate[d], yield[ed] a, show[ed|n|ing], clock[ed] in, come in, came in, weigh in, work[s|ed] out, amount[ed] to, equal[s], represent[s|ed], translate[s] to, land[ed] on, took place, obviously, not exponential, counting only, only the, before {fees|taxes|costs}, {no|without|ignore|ignoring} [any] {commission|tax|taxes}, {doing|for|filing} [my] taxes, almost, nearly, in ages, in a while, logged, fully, how'd, w, incl, af, fr, ppl, yall, wilder {smoothing|method}, ( wilder ), {restricted|limited} to, before costs, {gross of|before} {fees|costs}, in respect of, with {respect|regard} to, observation[s], observed, respective, corresponding, sample [period], pearson, inside, both the, uh, uhh, umm, er, erm, bye, what it called, you know
