# Each key is the kind and the detail of a mention, or of several joined by "+". The first meaning of a phrase stands.
# Who is meant.
me: i, i've, ive, i'm, im, i'll, we, we've, myself
my: my, our, mine
portfolio: >-
  portfolio, portfolios, account, accounts, journal, investments, book, port, folio, brokerage account,
  trading account, nest egg, {the|my} books, ledger, tracker, trade log, records, the brokerage
held: holding[s], position[s], stake[s]
which + many: which one[s]
many: >-
  stock[s], ones, name[s], ticker[s], company, companies, investment, asset[s], pick[s], different stocks, securities,
  equities, tickers
have: >-
  have, hold, own, has, had, owned, held, left, sitting on, {i've|ive} got, holding onto, hanging on to, carrying,
  remaining, remain[s], still got, tied up, sitting [in], owning
# What was done. A `traded` is in the past tense, and a `trade` may be an order.
traded buy: >-
  bought, purchased, picked up, grabbed, acquired, snagged, scooped up, bot, bought the dip, averaged down [on|in],
  loaded up on, got into, opened a position in, started a position in, nabbed, scooped, snapped up, took a position in,
  opened [a] [new] position [in], initiated [a position in], bought {in|into|back}, rebought, nibbled [on],
  averaged up [on|in], doubled down on, went long, dca'd [into], topped up on, loaded up, bagged, copped, added to,
  got filled on a buy [of|for]
traded sell: >-
  sold, sold off, dumped, unloaded, offloaded, trimmed, let go of, took profit[s] [on|in], got out of, got rid of,
  cashed out [of], offed, reduced, sold some of, ditched, shed, shaved [off], pared [back], lightened up [on],
  scaled out of, bailed [on|out of], took [some] {gains|money} [off the table] on, cut my losses on,
  got stopped out [of|on], stopped out of, parted with, disposed of, sld, flipped, took a loss on
traded sell + all: >-
  sold out of, closed out, closed my, exited, liquidated, closed [out] [the|a] position [in], got completely out of,
  sold the {lot|rest} [of]
traded short: shorted, sold short, short sold
traded cover: covered
me + traded buy: >-
  {did|have} i [first|last] {buy|purchase|bought}, did i {get into|pick up|start buying}, did i ever buy,
  have i ever bought
me + traded sell: "{did|have} i {sell|sold}, i've ever sold, did i ever sell"
when + me + first + traded buy: when did i first {buy|purchase}
when + me + last + traded buy: when did i last {buy|purchase}
when + me + last + traded sell: when did i last sell
trade buy: buy, purchase, add, buying
trade sell: >-
  sell, sale, dump, unload, trim, selling, cash out [of], offload, ditch, get rid of, let go of, take profit[s] on,
  sell off
added: added, invested, contributed, contributions
me + added: "{i|i've|i just} put [in], did i {put|put in|invest}, have i put [in]"
put: put in, put, dropped, threw, stuck, parked
moved deposit: >-
  deposit[s|ed], transferred in, wired in, topped up, funded, wired, transferred, moved, made a deposit, sent,
  dropped in, chipped in, ach'd, top up, funded {my|the} account with, added {cash|funds}, cash deposit
moved withdrawal: >-
  withdrew, withdrawal, withdrawn, took out, pulled out, transferred out, made a withdrawal, withdraw, withdrawals,
  pulled, moved out, wired out, drew out, took {cash|money} out
received: >-
  received, got, collected, {was|got|been} paid, came in, credited, hit my account, landed, arrived, paid out to me,
  posted, showed up, came through, hit [the account], was credited, got credited, pocketed, banked, netted
me + received: paid me, paid us
receive: >-
  receive, get, getting, collect, walk away with, pocket, net, take home, end up with, proceeds, bring in, brings in,
  throw[s] off, generate[s|d], raise, clear, come away with, get back, be left with, bring me
paid: >-
  paid, pay, paying, spent, spend, charged, cost me, shelled out, forked out, paid out of pocket, billed, got charged,
  was charged, run me
record: >-
  record, log, note [down], register, jot down, write down, add [it|this|that] to {my|the} journal, for the record,
  forgot to {tell you|mention|log|record|add}, heads up, add :, add {it|this|that}, put {it|this|that} in,
  new {entry|trade}, add {it|this|that} to {my|the} portfolio, enter {it|this|that}, book {it|this|that},
  save {it|this|that}, track {it|this|that}, jot [this|that|it] down, write {it|this|that} down,
  put {it|this|that} down, mark {it|this|that} down, make a note, note to self, journal entry,
  update my {journal|records|portfolio}, for {my|the} {journal|records|log|books}, never {logged|recorded|entered},
  {haven't|didn't} {logged|log|recorded|record} [it|this|that] [yet], missed {one|a trade}, backfill,
  forgot to {enter|note|put in}, forgot [this] one, new {position|buy|sale|purchase}, trade update
just: just, just now, this {morning|afternoon|evening}, a {minute|moment|few minutes} ago, an hour ago, earlier today
done: filled, executed, went through, got filled, was filled, got executed
command: i {want|need|wanna}, i'd like, i would like, can i, could i, want, need, wanna, let's, lets, should be
manner: >-
  at market, at the {open|close}, after hours, pre market, via dca, in {taipei|new york}, on the {twse|nasdaq|nyse},
  but {can't|don't|cannot} remember, a few, a bunch of, a couple of, lol, btw, back, auto invest, drip, on a dip,
  for the long {term|run}, premarket, in the {morning|afternoon|evening}, at lunch,
  {before|near|around} the {close|bell|open}, right at the {open|close}, {after|before|ahead of} earnings, on the dip,
  during the {dip|selloff|crash}, on a whim, on impulse, finally, odd lot, fractional, recurring {buy|investment},
  [but] {i forget|i forgot|not sure|don't recall|can't recall|no idea} [the|at what|how many]
# What a journal's words cannot record.
beyond: call[s], puts, option[s], contract[s], futures, on margin, crypto
correction: >-
  actually, sorry, oops, no, i meant, make {it|that}, correction, no wait, wait, my {bad|mistake}, typo, scratch that,
  change {it|that} to, should have been, nope
agree: yes, yep, confirm[ed], go ahead, do it
# Sizes and prices.
in_shares: share[s], sh, shs, unit[s]
number 1 + in_shares: a [single] share of
in_lots: lot[s]
number 1 + in_lots: a lot of
half: half
portion 3: a third, one third
portion 4: a quarter of, one quarter of
all: all, everything, entire, whole, it all, across everything
more: more, another, additional, extra
at: at, @, x
price: price[s], priced
for: for
each: each, apiece, {a|per} share, /share, ea, a {piece|pop|unit}, per unit, /sh, p/s
total: >-
  total, in total, altogether, overall, all together, combined, {|for} a total of, gross, in all, all in, all told,
  grand total, sum, net net, cumulative, in aggregate, all up, added up, add[s] up to, together
fee: >-
  fee[s], commission[s], brokerage, charges, trading costs, broker charged, [the] broker's fee, comm, comms,
  transaction {costs|fees|fee}, {trading|brokerage|broker|custody|wire|account|platform|maintenance} fee[s]
no_fee: >-
  no {fee|fees|commission}, commission free, zero {fees|commission}, without {fees|commission},
  no {charge|charges|costs|comm}, free of charge, fee free
tax: tax[es]
withheld: >-
  withheld, withholding [tax], tax[es] withheld, withhold, tax withholding, taken out [for tax|in tax],
  {was|were} taken, held back, deducted, {foreign|us|dividend} withholding [tax], irs {took|kept|take},
  lost to withholding
currency USD: usd, [us] dollars, us$, bucks, greenbacks, american dollars
currency TWD: twd, ntd, nt$, {nt|taiwan|taiwanese|new taiwan} dollars, nt, taiwan currency, {nt|taiwan} dollar terms
currency BRL: brl, reais, r$, brazilian {real|reais}
currency EUR: eur, euros
market US: us, u.s., american, stateside, us listed, united states, the states, america
market TW: taiwan, taiwanese, tw, taiwan listed, twse
# What is asked.
asking: what, whats, how, where, whether
which: "which"
when: when, {what|which} {day|date}, since when, how long
how_much: how much, how big
how_many: how many, number of
value: >-
  worth, value, valued, market value, net worth, balance, how big, size, valuation, total value, equity, stand[s] at,
  adds up to, add up, convert
money_word: money
cash: >-
  cash, cash balance, uninvested [cash], dry powder, {spare|idle|free|available} cash,
  cash {on hand|position|available}
cost: >-
  cost, basis, break even [price|point], breakeven [price|point], entry [point], book {cost|value}, acquisition cost,
  {cost|basis} per share, average {cost|price} per share, buy in [price], break even on, get back to even, in at,
  back to even, be even, {entry|buy|buying} price
doing: >-
  doing, going, done, perform[ed|ing], performance, look[s|ing], stand, summary, overview, status, fared, performer[s],
  holding up, faring, year so far, shaping up, coming along, getting on, faring, fare, tracking, snapshot, rundown,
  recap, scorecard so far, report card, treating me, treated me, worked out, working out, panned out, panning out,
  been doing, score, summari{s|z}e, look[s] like
doing perhaps: do, did
gain: >-
  p/l, profit {and|or} loss, {gain|gains} {and|or} {loss|losses}, up or down, {made|make|making} or {lost|lose|losing},
  result[s], change[d], help or hurt, helped or hurt, net result, bottom line, positive or negative, pl, gain or loss,
  profit or a loss, a profit or a loss, {green|red} or {red|green},
  in the {red|green|black} or [in] [the] {red|green|black}, ahead or behind, winning or losing,
  {make|made|making} money or {lose|lost|losing} [money], {gained|gain} or {lost|lose}, net position, swing, damage,
  take a {loss|profit|hit}, be {up|down}
gain up: >-
  gain[s|ed], profit[s|able], made, make, making, earn[ed], up, in the {green|black}, winning, helped,
  contribut{or|ors|ion}, grown, net gain[s], earn[ing], gaining, in profit, in the money, above water, green,
  upside so far, grew, grow, appreciated, carrying me, added the most
gain down: >-
  loss[es], lost, lose, losing, down, in the red, underwater, bleeding, under water, red, at a loss, in the hole,
  shrunk, shrank, bled, below {cost|my cost|what i paid}
gain harm: >-
  hurt[s|ing], drag[s|ged|ging], weigh{s|ed|ing} on, killing me, killed me, holding me back, held me back,
  pulling me down, pulled me down, detract{or|ors|ed}, cost me the most
move: rise, rose, risen, fall, fell, fallen, drop[ped], move[d]
return: >-
  return[s|ed], rate of return, roi, percent return, performance in percent, percentage {gain|return|loss},
  total return so far, return on investment
weighted time: time weighted, twr, twrr, time weighted rate of return
weighted money: >-
  money weighted, dollar weighted, mwr, irr, xirr, internal rate of return, mwrr, personal rate of return,
  cash flow weighted
weighted yearly: >-
  annuali{s|z}ed, annual, cagr, per {year|annum}, a year on average, yearly, on an annual basis, compound annual
in_percent: >-
  in percent, percent[age], %, in percentage terms, percentage wise, pct, in %, as a {percent|percentage},
  percent wise, % wise, in % terms, what {fraction|portion|part}
with_dividends: "{including|with|counting|incl} dividends, total return"
realised: >-
  reali{s|z}e[d], locked in, booked, from {sales|selling}, capital gains, lock in, cashed in, taken, took,
  crystalli{s|z}ed, closed {trades|positions}, from {my|the} sales, off the table, capital gain
unrealised: >-
  unreali{s|z}ed, on paper, paper {gain|gains|loss|losses|profit|profits}, open p&l,
  open {gain|gains|profit|profits|loss|losses}, floating, paper p&l, not yet reali{s|z}ed, sitting on paper
method fifo: fifo, first in first out
method average: average cost method, {using|by|on|with|under|at} average cost, average method
most: most, the most
best: best, top, strongest
worst: worst, weakest
largest: largest, biggest, heaviest
smallest: smallest, tiniest
dividend: >-
  dividend[s], div[s], dividend income, income, payout[s], distribution[s], cash dividend[s], divvy, divvies, divi[s],
  passive income, dividend {payment|payments|check|checks|cash|money}, quarterly dividend
interest: interest
me + expected: "{can|should} i expect, am i {going to|due}, coming my way, headed my way"
expected: >-
  expect[ed|ing], upcoming, coming, projected, forecast, going to, will, future,
  [the] {next|coming} {12|twelve} months, {over|in} the {next|coming} year, due to {get|receive},
  on track {for|to get|to receive}, estimate[d], anticipated, lined up, still to come, on the way, forward, scheduled,
  coming up
effects: >-
  {currency|fx|exchange rate|forex} {effect|effects|impact|gain|gains|loss|losses|moves}, exchange rate[s], fx,
  {from|due to} [the] currency, price {vs|versus|or|and|against} [the] currency [effect], price effect,
  currency {swings|changes|movements|movement}, {stronger|weaker|strong|weak} {dollar|twd|taiwan dollar|real}, forex,
  {was|is} [just] currency, fx {drag|hit|rate}, [the] [taiwan|us] dollar {jump|rise|fall|drop|surge|slide|move}
industry: sector[s], industry, industries, sector {exposure|mix|weights|split}
by_currency: "{by|per|each|across} currency, currencies, currency {exposure|allocation|split|mix|breakdown}"
weight: >-
  weight[s|ing], allocation, allocated, breakdown, break down, split, mix, exposure, composition, proportion, makes up,
  make up, slice, chunk, spread [out], distributed, divided, weighted in, exposed, account[s] for,
  represent[s], take[s] up, pie [chart], makeup
rebalance: >-
  rebalanc{e|ing}, [back] {to|on} [my] target[s] [weights|allocation], target {weights|allocation}, off target,
  drift[ed] from [my] target[s]
risk: risk[y], beta, volatility, volatile, [max|maximum] drawdown, diversified, diversification, concentrated, concentration
trades: >-
  trade[s], transaction[s], {trade|transaction} history, activity, trading {history|activity}, buys and {sells|sales}
trades buy: purchases, buys
trades sell: sales
by_stock: >-
  {by|per|each|every} {stock|holding|position|company}, stock by stock, per ticker, broken down, each one, for each,
  one by one, individually, line by line, position by position, itemi{s|z}ed
by_month: "{by|per|each|every} month, monthly, month by month"
versus: >-
  against, vs, vs., versus, compare[d|s] {to|with}, compare[d], relative to, beat[s|ing|en], outperform[s|ed|ing],
  underperform[s|ed|ing], {better|worse} than, ahead of, behind, lag[s|ging], trail[s|ing], keeping up with,
  benchmark[ed], better off [just|simply], {instead of|than} [just|simply], just {buying|holding},
  [the] same money in[to], outdo, outdone, outpac{e|ed|ing}, stack[s|ed] up {against|to|with},
  measure[s] up {against|to}, keep[ing] pace with, kept {up|pace} with, losing to, lost to, next to,
  ahead or behind [of], more than, less than, ahead of or behind
since: since
until: until, till, through, up to, as of
ever: >-
  ever, all time, since {inception|the beginning|the start|i started|i began|i bought|i bought it|i started investing},
  lifetime, {from|since} day one, from the {start|beginning}, since i opened,
  since i {first started|first bought|opened the account|opened my account|got in|started tracking}, since purchase,
  since the very {start|beginning}, over the whole period, all along, whole history
first: first
last: last, latest, recent[ly], most recent[ly]
again: what about, how about, instead, same [thing] [for]
if: if, suppose, supposing, say, assuming, imagine, let's say, lets say, hypothetically, what happens if
would: would, i'd, happen[s], were to, leave me with
should: should, need to, have to, must
# These ask for a view or for another service, which is not read word by word.
open: >-
  think, thoughts, opinion, advice, advise, recommend, suggest, improve, fix, wrong, worried, worry, analy{s|z}e,
  analysis, review, good, bad, safe, too, news, headlines, email, e mail, mail, calendar, alert, backtest, explain, mean[s],
  overbought, oversold, hold or, cut, wish, almost, ex dividend, ex div, report,
  a record, record {high|highs|low|close}, going {up|down}, go {up|down}, watchlist[s], watch list[s]
and: and, plus, &, also, then
or: or
in: in, on, under, of, inside, within, across, over, during
net: "after {tax|taxes|fees|costs}, after {tax|taxes} and fees, after fees and {tax|taxes}, net of {fees|costs}"
cents: "cent[s]"
next: "next"
me + versus: "me {vs|vs.|versus|against}"
in_order: "rank[ed], sort[ed], order by, [from] best to worst"
order: "[limit|market] order"
with_fees: "{fees|costs|commissions} included, {including|with|incl} {fees|costs|commissions}"
currency JPY: "yen, jpy"
currency GBP: "pounds, gbp"
currency HKD: "hkd, hong kong dollars"
currency CNY: "yuan, rmb, cny"
me + have: am i in, have i got
open why: why, how come
pronoun: it, its, they, them, those, these, they're
others: >-
  buffett, berkshire, insiders, institutions, {foreign|institutional|retail} investors, hedge funds, [the] ceo, he,
  she, analysts
my + cost: my {average|avg} {on|in|for}
office: >-
  broker[s], broker's, lent [out], lending, password, login, beneficiary, tax {form|forms|return|bracket|bill}, 1099,
  w 8ben, margin {call|loan|balance|limit}, buying power, proxy, vote[d], settlement, wash sale[s], statement[s],
  advisor, adviser, {open|pending|unfilled|working} [limit|stop] order[s]
trade sell + all: liquidate, close out, exit, get out of
me + gain up: made me, earned me, making me, gained me, make me
me + gain down: lost me, losing me, lose me
unknown regret: should have, should've, shoulda
except: >-
  without, excluding, exclude, ignoring, ignore, except, apart, aside, besides, minus, not, if not, leaving, leave,
  before, after, adjusted, net of, assume, only count
aim: equal weight[s|ed], equally weighted, cap {every|each}, 50/50, 60/40, overweight by, even split, get[s] me to
my + portfolio + weight: break my {portfolio|holdings|account|stocks} down
and + me: so i
me + effects + gain: the [taiwan|us] dollar {help or hurt|helped or hurt|help|hurt} me
in + my + portfolio: "{to|into} my broker"
weight + my: share of my
how_many + in_shares: share count
realised + unrealised: sold and unsold
# Not "P/L", which in Portuguese is the P/E ratio.
own + gain: p&l, pnl, p & l, p and l, gain/loss, profit/loss
own + cost: cost basis, average {purchase|buy|entry} price, avg {entry|buy price}, {average|avg} cost, purchase price
cost mean: "{average|avg} price, on average"
own + value: position {size|value}
own + how_many + in_shares: shares {held|owned}
gain up + side: winner[s], money maker[s]
gain down + side: loser[s], dud[s]
then: "[the] rest of, for the rest of"
in to: into, to
in from: from
manner past: earlier, a while {back|ago}, the other day, sometime, some time, ages ago, a while ago
how_much far: how far
which + my + many: which of my investments
dividend + many: dividend payer[s]
unknown never: never, hadn't, had not, didn't, did not, wouldn't have
some: some
me + best + doing: "{have|did|am} i {done|do|doing} better {on|with|in}"
me + worst + doing: "{have|did|am} i {done|do|doing} worse {on|with|in}"
me + weight: am i [too] {heavy|overweight|overexposed}, am i too {concentrated|exposed}
me + receive holder: pay me, pays me, pays out to me
me + would + receive: gets me what
my + would + cost: my new {average|avg} [cost|price]
would + cost: new {average|avg} {cost|price}
me + gain: have i recouped, did i recoup
me + office: who {recommended|suggested|told me to buy|tipped}
which who: who, whom
would + gain: would that be a {loss|gain|profit}
record + trade buy: add {a|my|this|the} {buy|purchase} [from|of]
record + trade sell: add {a|my|this|the} {sell|sale} [from|of]
my + effects: fx {gain/loss|p&l}
filler: >-
  the, a, an, is, are, was, were, am, be, been, does, it's, there, that, this, with, using, use, by, as, so far,
  to date, still, already, currently, exactly, roughly, about, please, pls, thanks, thank you, hi, hey, hello, ok,
  okay, so, well, fyi, btw, finally, oh, me, you, {can|could|would} you, {show|tell|give} me, show, list, see, check,
  {i want|i'd like|i would like|i need} to {know|see}, let me {know|see}, {can|could} i see, current, amount, terms,
  converted, method, right, any, at the moment, came, comes, come, due, really, actually, each of, stuff, kindly,
  quick, quickly, hmm, um, yet, such, on the same days, between, specifically, only, just wondering, curious, i wonder,
  remind me, pull up, bring up, display, calculate, compute, work out, figure out, look up, find out, gimme,
  quick {question|one}, ballpark, approx[imately], basically, literally, honestly, anyway, yo, man, dude, thx, cheers,
  at this point, as it stands, as things stand, at present, these days, number, numbers, figure, figures, expressed,
  measured, priced in, things, exact, actual, personally, personal, for me, already, though, doing my taxes,
  for my taxes, even, anymore, thinking {of|about}
today: today, today's, tonight
