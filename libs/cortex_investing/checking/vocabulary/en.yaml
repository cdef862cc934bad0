# See common.yaml.
it stock: >-
  [share|stock|market|last|latest|spot|trading] price[s], stock, price action, last {trade|sale}, quote[d], ticker, the name, the {etf|fund|trust}, equity, last check, {trades|trading|traded|changing hands|changed hands|priced|fetch{es|ed|ing}} at
unit shares + it stock: shares
it company: >-
  company, the firm, {chip|car|auto|iphone|ev|electric vehicle|device|contract chip}maker, maker, giant, retailer, manufacturer, designer, foundry, parent, conglomerate, operator, shipper, lender, insurer, titan, behemoth, heavyweight, darling,
  owner
it holders: holders, shareholders
field close: >-
  clos{e|es|ed|ing} [out] [price|prices|level|basis|bell], finish[ed|es|ing], end[ed|s], ending, settl{e|ed|es|ing|ement}, wrapp{ed|ing} up, wraps up, went out, last {traded|changed hands}, signed off, eod, final {print|trade|bell}, by the bell
field open: >-
  open[ed|s|ing] [price|print|trade|bell|level], {started|began|kicked off} [the] {day|session|trading|at}, {out of|from} the gate, first trade [of the day], {started|began} trading [at], sta, first {print|price|quote} [of the day]
field volume: >-
  [trading|share|daily] volume[s], turnover, vol, trading activity, participation, {number of|total} shares traded, shares traded :, share count,
  activity, trading has been
field volume + traded: "[shares] [were|was] {exchanged|dealt}, {changed|changing|change|traded} hands, {were|was} traded, turn{ed|ing} over, units traded, cross{ed|ing} the tape, swapped"
field volume + is: trading was
field volume + family average: "{average|avg} [daily] {volume|turnover}, volume average"
size above + field volume: "{heavy|brisk|active|busy|frenzied} {trading|trade}, high volume, above average volume"
size below + field volume: "{light|thin|quiet|slow|sleepy} {trading|trade}, low volume, below average volume"
field macd_hist: "[macd] histogram [bars], macd bars"
field macd_dif: "[macd] {main|fast} line, moving average convergence divergence"
field macd_signal: "[macd] {signal|trigger} line, slow line"
field kd_k: "{stochastic|stochastics|stoch} {k|% k}, k line"
field kd_d: "{stochastic|stochastics|stoch} {d|% d}, d line"
span kd_k kd_d: "[slow] stochastic[s] [oscillator], stoch[s]"
span bb_lower bb_upper: bollinger [band|bands], bands
field bb_upper: "{upper|top} [bollinger] {band|rail|boundary}, upper {bollinger|bb}, {top|upper edge} of {the|its} [bollinger] band[s], top of its bollinger envelope, upper {volatility|trading} band"
field bb_lower: "{lower|bottom} [bollinger] {band|rail|boundary}, lower {bollinger|bb}, {bottom|lower edge} of {the|its} [bollinger] band[s], lower {volatility|trading} band"
field bb_middle: "{middle|mid} [bollinger] band, bollinger {middle|mid} [band], bollinger midline"
span low high: >-
  [day|session|intraday|daily|trading|price] range[d], ranging, {swung|varied|fluctuated|oscillated|traded|trading|swinging} {between|from}, span runs, {changed|changing} hands between
family ma: "[simple] moving {average|avg} [price], simple average, mov avg, mas"
family ema: exponential [moving] average[s]
family rsi: relative strength [index]
family average: "[daily] average, avg, mean, norm, usual, normal, typical"
family averages: "[major|key|main] [moving] averages, lines, {every|each} [major|key] [moving] average"
line: "[trend] line, {that|this} {mark|level|average|one}, mark"
signal: signal
zero: zero [line], midline, mid line, midpoint, centerline, center line
change: >-
  [price|net|percent|%] {change|move|chg}, return[s|ed], performance, moved, changed
distance: "distance, deviation, premium, discount, gap {between|to}"
high: >-
  high[s], peak[s|ed|ing], top, topp{ed|ing} out, high {point|water mark}, best {point|level}, hod, maximum, max
low: low[s], trough[ed], bottom[ed|ing] [out], low point, worst {point|level}, nadir, lod, minimum, min
intraday + high: as {high|much} as, {day|session|intraday|daily} {high|peak|top}, high of the {day|session}
intraday + low: "as low as, {day|session|intraday|daily} {low|bottom}, low of the {day|session}, intraday floor"
record high: "{all time|record|lifetime} {high|highs|peak|level|levels|territory}, record, ath, uncharted territory"
record high + field close: "record {close|finish|closing high|closing price|closing level}, closing record, all time closing {high|record}, all time closing best"
record low: "{all time|record} low[s]"
most: highest, biggest, largest, greatest, heaviest, steepest, sharpest, most
most merit: best, strongest
least: "lowest, lightest, thinnest, smallest, cheapest, fewest, slimmest"
least merit: worst, weakest, poorest, ugliest, roughest
most either + since: "{levels|a level|prices|heights} {last|not} seen {in|since}"
ever: >-
  ever, on record, in [its] history, of all time, since {its ipo|going public|it went public|listing}, in {the company|company|the stock} history, in the stored {data|history|prices}
bar: day, session, showing, {daily|trading} {performance|session|day}
new: new, fresh, brand new
just: just, freshly, newly
then: "{has|have} since, since then, afterward[s], subsequently, later, from there, thereafter"
touch: hit[s|ting], touch[ed|es|ing], reach[ed|es|ing], set[s|ting], notch[ed|es|ing], tagg{ed|ing}, scored, made, makes, carved out, plumbed, took it to, got as far as
intraday: >-
  intraday, at one point, briefly, during the {day|session}, at {its|the session|the day} {best|worst}, earlier in the {day|session}, early in the {day|session}, at the {highs|lows}, at the {worst|best} of it
hour: >-
  {morning|afternoon|midday|early|late|recent|mid morning|late morning} {trading|trade|action|dealings}, in the {morning|afternoon}, midday, {at|as of} {press time|writing|this writing|the time of writing|publication}, at last check,
  on {track|pace|course} {for|to}
other + hour: premarket, pre market, after hours, extended {trading|hours}, overnight trading, after the bell, before the bell
between: between, inside, within the
near: >-
  nearing, nears, approach{es|ing|ed}, test{s|ing|ed}, hugging, in line with, even with, flirting with, on the {edge|verge|cusp|brink} of, at the edge of, {is|was|sits|trades|hovering|hovers} near,
  within {reach|sight|striking distance} of, knocking on the door of,
  level with, pinned to,
  not {far|too far} {from|off},
  within {a dollar|cents|pennies|a whisker|a hair} of
cross above: >-
  reclaim[ed|s|ing], regain[ed|s|ing], retook, retak{en|es}, recaptur{ed|es}, {broke|broken|breaks|breaking} out {above|of|over}, {won|took|taken} back, {crossed|crosses|crossing|cut|broke|broken|breaks|moved} {up through|back above|above|over},
  {up|upward} through, {turned|moved|cut|crossed|broke|broken} {up|upward} through, regain, recapture, retake
cross above soft: >-
  topped, clear{ed|s|ing}, surpass{ed|es|ing}, overt{ook|aken}, eclips{ed|ing}, {pushed|pushes|moved|went|shot|got|vaulted|jumped|climbed|rose|surged|blew|blasted|powered|punched|burst} {past|through},
  overshot, {up|back} past, overtake, surpass
cross below: >-
  {broke|broken|breaks|breaking} down {through|below}, undercut[s|ting], {fell|falling|sliced|slicing|dropped|dropping|slipped|sank|slid|plunged|crashed|crashing|knifed} [back] through, {crossed|crosses|crossing|cut|broke|broken|breaks|moved} {down through|back below|below|under|beneath},
  {down|downward} through, {turned|moved|cut|crossed|broke|broken} {down|downward} through,
  fallen through
cross below soft: "breach[ed|es], {broke|broken} {the|its}, {broke|broken} their, {has|have} [also|now|already] been lost, {gave|given} way"
field macd_dif + golden above: bullish macd cross[over]
field macd_dif + golden below: bearish macd cross[over]
golden above: golden cross[over], bullish cross[over]
golden below: "{death|dead} cross[over], bearish cross[over]"
beat above: outperform{ed|s|ing}, {did|fared|performed|held up|doing} better than, outdid, outran, outgained, outpac{ed|es|ing}, bested, outshone, beat[s|ing]
beat below: underperform{ed|s|ing}, {did|fared|performed|doing} worse than, worse than, trail{s|ing|ed}, lag[s|ging|ged] [behind]
zone high: overbought, over bought
zone high named: overheat{ed|ing}
zone low: oversold, over sold
zone middle named: neutral, mid range, balanced
sign above: positive
sign below: negative
sign above turned: "{turned|flipped|turns|flips|swung|went|moved} [into] {positive|green}, from negative to positive"
sign below turned: "{turned|flipped|turns|flips|swung|went|moved} [into] {negative|red}, from positive to negative"
size above: heavy, strong, elevated, brisk, robust, impressive
size below: light, thin, weak, muted, subdued, quiet, sleepy, anemic, unimpressive, lackluster, lacklustre, tepid, underwhelming
widen above: widen{ing|ed|s}, expand{ing|ed|s}
widen below: narrow{ing|ed|s}, contract{ing|ed}, shrink[s|ing], shrank, tighten{ing|ed}, squeez{ing|ed}
streak: in a row, straight, consecutive[ly], streak, on the {trot|bounce|spin}, successive, uninterrupted, unbroken, string of, in succession, run of, back to back, without {a break|interruption}, in as many {days|sessions|weeks}, continuous
rise noun + streak: "{winning|win|green} {run|stretch|spell|string}, run of gains"
fall noun + streak: "{losing|red} {run|stretch|spell|string|skid}, run of {losses|declines}"
ended: >-
  snap[ped|s|ping], halt{ed|ing}, {ended|ending|ends|broke|breaking} {a|its}, interrupt{ed|ing}, came to an end, the end of {a|its}, {snapped|ended} their, undid, undoing, undone
gap gap_pct > 0 + field open: gap[ped|s|ping] {up|higher}
gap gap_pct < 0 + field open: gap[ped|s|ping] {down|lower}
state change_pct > {limit}: limit up, upper [daily|price] limit
state change_pct < -{limit}: limit down, lower [daily|price] limit
state abs(change_pct) < 0.3; abs(change_pct) < 0.8: unchanged, little changed, {closed|finished|ended} flat
state close > {long}; close > {short} or {short} > {long}: uptrend, up trend, bullish trend, in a bull market
state close < {long}; close < {short} or {short} < {long}: downtrend, down trend, bearish trend, in a bear market
state ma_20 > {long} and {short} > {long}; ma_5 > ma_20: bullish {alignment|order|stack}, stacked bullishly, bullishly {aligned|stacked}
state ma_20 < {long} and {short} < {long}; ma_5 < ma_20: bearish {alignment|order|stack}, stacked bearishly, bearishly {aligned|stacked}
level: >-
  stop [loss], trailing stop, [price] target[s], target price, fair value, entry [point|zone|price], take profit[s], limit order, pivot, objective, invalidation, {buy|accumulation} {zone|range}
other: >-
  index, indexes, indices, benchmark, composite, {the|broader|wider|overall|main} {market|board}, markets, sector[s], industry, futures, yield[s], treasur{y|ies}, bond[s], oil, crude, gold, copper, silver, the dollar, yen, euro, peers, rivals, competitors,
  stocks, equities, chipmakers, megacaps, wall street, sub index, options, basket, financials, semis, semiconductors,
  [american] {depositary|depository} {receipts|shares}, subsidiary, affiliate
talk + at: "close by at, nearby at"
beyond on_the_year: "yoy, y / y, year {over|on} year, from a year {ago|earlier}"
beyond on_the_last: "qoq, sequential[ly], {quarter|month} {over|on} {quarter|month}, from the {previous|prior} {quarter|month}, q / q, m / m"
beyond: >-
  market {cap|capitalization|capitalisation|value|worth|share}, valuation, pe ratio, price to {earnings|sales|book}, revenue[s], earnings, dividend[s] [yield], margin[s], guidance, sales, [net|operating] income, profit[s], short interest, buyback[s],
  repurchase[s], shares outstanding, deliveries, shipments, orders, subscribers, users, cash flow, debt [to equity], spending, expenditure[s], expenses, costs, expense ratio, stake[s], owns, holding[s] in, assets, inflows, outflows, net worth, fortune,
  growth, bookings, backlog, production, output, consensus, estimate[s], rating[s], rank, payout, book value, multiple, fundamentals, quick ratio, current ratio, headcount, inflation, unemployment, gdp, interest rates, premium to its industry,
  {quarterly|net|operating} loss, results, forward earnings, capital {spending|expenditure|expenditures}, billion of value, in value terms, contribut{ed|ing|ion},
  earnings per share
news: >-
  ceo, cfo, chief [executive], chairman, executive[s], management, founder, board of directors, resign{ed|s|ation|ing}, stepp{ed|ing} down, appoint{ed|ment}, fired, layoff[s], job cuts, hir{ed|ing}, strike, union, workers, employees,
  announc{ed|es|ement|ing}, unveil{ed|s|ing}, launch{ed|es|ing}, launch, releas{ed|es}, report{ed|s|edly}, report, disclos{ed|ure}, filing, filed, warn{ed} of, warned, said, told, claim{ed}, rumo{r|rs|ur|urs}, news, headline[s], leak[s|ed], press,
  acqui{red|res|sition|sitions}, merger, takeover, buyout, deal, contract, partnership, agreement, spin off, ipo, offering, stock split, lawsuit, sued, court, judge, ruling, settlement with, fine[d] by, probe, investigation, antitrust, regulator[s|y], approval, approved,
  ban[s|ned], sanction[s], tariff[s], export[s], restriction[s], government, white house, congress, president, election, fed, federal reserve, central bank, rate {cut|cuts|hike|hikes}, economy, economic, recession, macro, geopolitic{al|s}, war, china, beijing, washington, europe,
  analyst[s], broker[s|age], upgrad{e|ed|es}, downgrad{e|ed|es}, bank[s], hedge fund[s], funds, insider[s], activist, foreign {funds|money|capital}, rebalanc{e|ing}, inclusion, short sellers, supplier[s], customer[s], client[s], partner[s], supply [chain], demand for, shortage[s],
  product[s], iphone[s], chip[s], gpu[s], ai, artificial intelligence, cloud, data center[s], server[s], vehicle[s], car[s], robotaxi, advertising, software, factory, factories, plant[s], fab[s], recall[s|ed], outage, breach of, hack[ed], fire, earthquake, typhoon, pandemic,
  conference, keynote, investor day, earnings call, outlook cut, forecast {cut|raise}, freight, rates, pricing, price {cut|cuts|hike|hikes|war}, business, unit, division, segment, quarter results, catalyst[s],
  cheer{ed|ing}, welcom{ed|ing}, pledge[s|d], retail {investors|buyers|sellers|buying|selling|demand}, {holiday|consumer|strong|weak|robust|upbeat} demand, speech, remarks, comments, interview, tweet[s], meeting, summit, negotiations, talks, subsid{y|ies}, tax[es], competition, competitor, scandal, delay[s|ed], cancel{ed|led},
  block {trade|trades|sale}, short {covering|squeeze}, shorts, margin call[s], forced {selling|liquidation}, trading halt, trading was {halted|suspended}, circuit breaker[s], gamma, market makers, {call|put} buying, dark pool[s],
  algo[s], algorithmic, {program|programme} {trading|selling|buying}, institution{s|al}, smart money, whale[s], pension[s], {fund|money|asset} manager[s], billionaire, sovereign, lock up, lockup, window dressing, expir{y|ation}, rotation,
  social media, reddit, vote, demo, commentary, presentation, event, patent[s], licen{ce|se|ces|ses}, trial, subpoena, audit[or], fraud, bankruptcy, default, restructuring, divest{ed|iture}, joint venture, bid for, takeover bid,
  subscription[s], app[s], service[s], model[s], device[s], store[s], consumer[s], capacity, inventory, inventories, cyberattack, accident, explosion, flood, hurricane, jobs {report|data}, payrolls, cpi, lawmakers, senate, legislation, bill, ministry, commission
disclaimer: >-
  not [investment|financial] advice, {i|we} {cannot|can't|do not|don't} {see|know|have|tell|read}, {i|we} have {no|only}, {price|prices|chart|charts|technicals|data} {alone|only}, {says|say|tells|tell} nothing, {does|do} not {cover|include|account|consider|reflect}, only prices, no information,
  gives no value, no data, not available, unavailable, not enough {data|history},
  stored {data|prices}, i have no bar, price data
talk: >-
  trends, trending, momentum, buyer[s], seller[s], bull[s], bear[s], buying, selling, pressure, strength, weakness, stretch[ed], extended, overextended, consolidat{e|es|ion|ing}, sideways, range bound, breakout[s], breakdown, reversal, revers{e|es|ed|ing},
  retest, volatil{e|ity}, swing[s], chart[s], technical[s], picture, setup, structure, pattern, candle[s], oscillator[s], indicators, signals, divergence, conviction, confirmation, exhaustion, capitulation, panic, profit taking, taking profits, accumulation, distribution,
  bias, outlook, view, verdict, takeaway, summary, bottom line, caution, cautious, patience, patient, position[s], sizing, trade[s|r|rs], investor[s], holder, reward, upside, downside, noise, cushion, stance, tape, leg, wave, impulse, follow, demand, supply, interest,
  constructive, defensive, fragile, mixed, intact, healthy, damage, repair, stabili{ze|zes|zed|zing|zation|se|sed|sing}, base, basing, pause, breather, chas{e|ing}, chase, dip buyers, direction, evidence, answer, yes, horizon, timeframe, control, advantage, edge, tone, mood, sentiment,
  overhead, levels, moves, movement, gap, spread, bounce back, exposure, odds, risky, calm, choppy, firm, soft, uneven, story, case, thesis, reason, sign, signs, warning, hint[s], caveat, concern, worry, good, bad, fine, portfolio, strategy, backtest, investing, contribution[s],
  action, step, too early, day traders, reasonable,
  rebounding, recovering, pulling back,
  leveraged,
  {rising|falling} in the short {run|term}, {above|below|beneath|beyond|under|past} {that|those|there}, by a {wide|widening|narrow|narrowing|slim|thin|small|comfortable|large|clear} margin,
  {open|unfilled} gap [up|down], {good|bad} news, agree[s], disagree[s], zoom[ing] out, gloomy, perspective, the firm side,
  a long way {down|up|off},
  overhead supply, in profit, {who|that} owns,
  benefit of the doubt,
  attention, alarm, shape, bases, pauses, {up|down}trends, failed {rally|rallies|breakout|breakouts}, lined up
field cloud_top: ichimoku cloud, kumo
above + field cloud_top: above the cloud
below + field cloud_bottom: below the cloud
streak each: "{each|every one|all} of, every {day|session}"
lean above: "bullish, {flipped|turned} bullish"
lean below: "bearish, {flipped|turned} bearish"
traded: "traded"
field volume + most: "busiest, most active"
field volume + least: "quietest"
field volume + above: "{busier|more active} than"
field volume + below: "{quieter|slower|less active} than"
most merit + since: "not {matched|equalled|equaled|surpassed} since"
field close + state close >= high: "{closed|finished|ended} {at|on} {the|its} {day|session} high"
field close + state close <= low: "{closed|finished|ended} {at|on} {the|its} {day|session} low"
half above: "upper half"
half below: "lower half"
rise: "bought a net, net bought, net {buyers|buying|purchases} of"
fall: "sold a net, net sold, net {sellers|selling|sales} of"
field foreign_net + rise: "foreign {buying|inflows|net buying}"
field foreign_net + fall: "foreign {selling|outflows|net selling}"
band bb_upper: "upper"
band bb_middle: "middle"
streak last: "running"
field volume + higher: "heavier volume, {higher|stronger|greater|more|bigger} {volume|turnover}, more shares"
field volume + lower: "lighter volume, {thinner|lower|weaker|less|smaller} {volume|turnover}, fewer shares"
field close + at: "its {value|level} at"
so most: "{this|so|that} {high|expensive}"
so least: "{this|so|that} {low|cheap}"
so most + field close: "{stronger|better|higher} {close|finish}"
so least + field close: "{weaker|lower} {close|finish}"
so most merit + bar: "{better|stronger} {day|session}, {so|as|this} good a day"
so least merit + bar: "{worse|weaker} {day|session}, {so|as|this} bad a day"
so most merit: "this good"
so least merit: "this bad"
so most + fall noun: "{fallen|dropped} {this|so|as} {much|far|hard}, {bigger|larger|steeper} {drop|fall|decline|loss}"
so most + rise noun: "{risen|gained} {this|so|as} much, {bigger|larger} {gain|rise|jump}"
outside: "outside [of], beyond, pierc{ed|es|ing}, past the, pok{ing|ed|es} out [of]"
bar several: "days, sessions"
intraday + touch: "as far as, {printed|traded} as"
cross: "through {both|its|their}, {took|taken|taking|takes} out"
most merit + bar: "{best|strongest} {single|one} {day|session}"
least merit + bar: "{worst|weakest} {single|one} {day|session}"
it stock + rise: "{erased|erasing|erases|wiped out|wiping out|recouped|recouping} [all] [of] {its|the|their|the stock} {loss|losses}"
it stock + fall: "{erased|erasing|erases|wiped out|wiping out|gave back|given back} [all] [of] {its|the|their|the stock} {gain|gains}"
flat: "flat, flatten{ed|ing} [out], level{ed|led|ing|ling} off"
at + most: "at its best level"
at + least: "at its worst level"
talk slope: "slope"
near + intraday + high: "on {the|its} high[s]"
near + intraday + low: "on {the|its} low[s]"
is + above overhead: "{is|are|sits|lies|looms} [now|still|just] overhead"
joint + it stock: "left the {price|stock|shares|fund}"
unit shares + it stock + traded: "shares traded"
from + previous day + field close: "from {the|its} last close"
span kd_k kd_d + state kd_k > kd_d or kd_k > kd_k[1]: "stochastic[s] {has|have} turned up"
span kd_k kd_d + state kd_k < kd_d or kd_k < kd_k[1]: "stochastic[s] {has|have} turned down"
talk trend: "trend [strength]"
not + zone high: "[just] {shy|short} of [being] overbought, {before|until} overbought"
not + zone low: "[just] {shy|short} of [being] oversold, {before|until} oversold"
line threshold: "threshold, cutoff"
level below: "support[s], floor"
level above: "resistance[s], ceiling, hurdle[s], obstacle[s], barrier[s]"
talk long_trend: "{long term|longer term|bigger|primary|main|larger} trend"
talk above: "hot, buy signal, stretched to the upside"
talk below: "cold, sell signal, depressed, washed out"
only + below: "only {below|under}, {below|under} only"
only + fall takes: "only lost, lost only"
hour + intraday + high: "{day|session|intraday} {high|peak} so far, {high|peak} so far today, high of the {day|session} so far"
hour + intraday + low: "{day|session|intraday} low so far, low so far today, low of the {day|session} so far"
drives: "drove, drives, driving, trigger{ed|ing}, spark{ed|s|ing}, caus{ed|es|ing}, prompt{ed|s|ing}, fuel{ed|led|s}, spurr{ed|ing}, forc{ed|es|ing}, coincid{ed|es|ing} with, weigh{ed|s|ing} on, spook{ed|s}, is behind"
field volume + flat: "{volume|turnover} {is|was|has been} {ordinary|unremarkable|middling|routine}, on [roughly|about] {average|normal|ordinary} volume"
other latter: "the latter"
event + field close + above: "[only] a close [back] {above|over}, close back above"
event + field close + below: "[only] a close [back] {below|under}, close back {below|under}"
event + level: "a stop"
event + change + to: "a return to"
field ma_N: "average of {the|its} last # closes"
filler: >-
  {higher|lower} {highs|lows}, {low|high} {volatility|risk|probability|conviction}, close call, open question, at the end of, end of, by the end, the high {side|end}, the low {side|end}, top line, top of each other, most of, for the most part, margin for error, margin of safety,
  on record as, track record, long run, platforms, motors, technologies, semiconductor manufacturing, precision industry, class a, {in|on} {taipei|new york}, set the, at most times, quick, profit or loss,
  {falling|fell} short, start with price,
  on the market, in terms of market {value|cap|capitalization}, a {great|good|big} deal, {not counting|excluding|before|without} dividends, pretty much,
  industry {co|corp|inc|company}[.], {chart|figure|table|exhibit|page} #,
  {taipei|taiwan|us} listed, taiwanese, wilder
