# Each key is the kind and the detail of a mention, or of several joined by "+". The first meaning of a phrase stands.
# Who is meant.
me: i, i've, ive, i'm, im, i'll, we, we've, myself
my: my, our, mine
portfolio: portfolio, portfolios, account, accounts, journal, investments, book, port, folio
held: holding[s], position[s], stake[s]
which + many: which one[s]
many: stock[s], ones, name[s], ticker[s], company, companies, investment, asset[s], pick[s], different stocks
have: have, hold, own, has, had, owned, held, left, sitting on, {i've|ive} got
# What was done. A `traded` is in the past tense, and a `trade` may be an order.
traded buy: bought, purchased, picked up, grabbed, acquired, snagged, scooped up, bot,
  bought the dip, averaged down [on|in], loaded up on, got into, opened a position in, started a position in, nabbed
traded sell: sold, sold off, dumped, unloaded, offloaded, trimmed, let go of,
  took profit[s] [on|in], got out of, got rid of, cashed out [of], offed, reduced
traded sell + all: sold out of, closed out, closed my, exited, liquidated
traded short: shorted, sold short, short sold
traded cover: covered
me + traded buy: "{did|have} i [first|last] {buy|purchase|bought}"
me + traded sell: "{did|have} i {sell|sold}, i've ever sold"
when + me + first + traded buy: when did i first {buy|purchase}
when + me + last + traded buy: when did i last {buy|purchase}
when + me + last + traded sell: when did i last sell
trade buy: buy, purchase, add, buying
trade sell: sell, sale, dump, unload, trim, selling, cash out [of]
added: added, invested, contributed, contributions
me + added: "{i|i've|i just} put [in], did i {put|put in|invest}, have i put [in]"
put: put in, put
moved deposit: deposit[s|ed], transferred in, wired in, topped up, funded, wired, transferred, moved, made a deposit
moved withdrawal: withdrew, withdrawal, withdrawn, took out, pulled out, transferred out, made a withdrawal
received: received, got, collected, {was|got|been} paid, came in, credited, hit my account, landed, arrived
me + received: paid me, paid us
receive: receive, get, getting, collect, pay me, pays me,
  walk away with, pocket, net, take home, end up with, proceeds, bring in
paid: paid, pay, paying, spent, spend, charged, cost me
record: record, log, note [down], register, jot down, write down, add [it|this|that] to {my|the} journal, for the record,
  forgot to {tell you|mention|log|record|add}, heads up,
  add :, add {it|this|that}, put {it|this|that} in, new {entry|trade},
  add {it|this|that} to {my|the} portfolio
just: just, just now, this {morning|afternoon|evening}, earlier
done: filled, executed
command: i {want|need|wanna}, i'd like, i would like, can i, could i, want, need, wanna, let's, lets, should be
manner: at market, at the {open|close}, after hours, pre market, via dca, 
  in {taipei|taiwan|new york}, on the {twse|nasdaq|nyse}, a while {back|ago}, the other day, but {can't|don't|cannot} remember, a few, a bunch of, a couple of, lol, btw,
  back, sometime, some time, auto invest, drip, on a dip, for the long {term|run}
# What a journal's words cannot record.
beyond: call[s], puts, option[s], contract[s], futures, on margin, crypto
correction: actually, sorry, oops, no, i meant, make {it|that}, correction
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
each: each, apiece, {a|per} share, /share, ea
total: total, in total, altogether, overall, all together, combined, {|for} a total of, gross
fee: fee[s], commission[s], brokerage, charges, trading costs, broker charged, [the] broker's fee
no_fee: no {fee|fees|commission}, commission free, zero {fees|commission}, without {fees|commission}
tax: tax[es]
withheld: withheld, withholding [tax], tax[es] withheld, withhold, tax withholding
currency USD: usd, [us] dollars, us$
currency TWD: twd, ntd, nt$, {nt|taiwan|taiwanese|new taiwan} dollars
currency BRL: brl, reais, r$, brazilian {real|reais}
currency EUR: eur, euros
market US: us, u.s., american
market TW: taiwan, taiwanese, tw
# What is asked.
asking: what, whats, how, where, whether
which: which, who
when: when, {what|which} {day|date}, since when, how long
how_much: how much, how far, how big
how_many: how many, number of
value: worth, value, valued, market value, net worth, balance, how big, size
money_word: money
cash: cash, cash balance, uninvested [cash]
cost: cost, cost basis, basis, {average|avg} {cost|price}, {purchase|entry|buy|buying} price, average {purchase|buy|entry} price,
  on average, break even [price|point], breakeven [price|point]
doing: doing, going, done, perform[ed|ing], performance, look[s|ing], stand, summary, overview, status, fared,
  performer[s], holding up, faring, year so far
doing perhaps: do, did
gain: p&l, pnl, p/l, profit {and|or} loss, {gain|gains} {and|or} {loss|losses}, up or down, {made|make|making} or {lost|lose|losing}, result[s], change[d],
  help or hurt, helped or hurt, net result, bottom line, positive or negative
gain up: gain[s|ed], profit[s|able], made, make, making, earn[ed], up, in the {green|black}, winner[s], winning, helped, contribut{or|ors|ion}, grown,
  net gain[s]
gain down: loss[es], lost, lose, losing, down, in the red, underwater, loser[s],
  bleeding
gain harm: "hurt[s|ing], drag[s|ged|ging], weigh{s|ed|ing} on"
move: rise, rose, risen, fall, fell, fallen, drop[ped], move[d]
return: return[s|ed], rate of return, roi, percent return
weighted time: time weighted, twr
weighted money: money weighted, dollar weighted, mwr, irr, xirr, internal rate of return
weighted yearly: annuali{s|z}ed, annual, cagr
in_percent: in percent, percent[age], %, in percentage terms, percentage wise
with_dividends: "{including|with|counting|incl} dividends, total return"
realised: reali{s|z}e[d], locked in, booked, from {sales|selling}, capital gains, lock in, cashed in, taken, took
unrealised: unreali{s|z}ed, on paper, paper {gain|gains|loss|losses|profit|profits}, open p&l
method fifo: fifo, first in first out
method average: average cost method, {using|by|on|with|under|at} average cost, average method
most: most, the most
best: best, top, strongest
worst: worst, weakest
largest: largest, biggest, heaviest
smallest: smallest, tiniest
dividend: dividend[s], div[s], dividend income, income, payout[s], distribution[s], cash dividend[s]
interest: interest
me + expected: "{can|should} i expect, am i {going to|due}"
expected: >-
  expect[ed|ing], upcoming, coming, projected, forecast, going to, will, future,
  [the] {next|coming} {12|twelve} months, {over|in} the {next|coming} year
effects: >-
  {currency|fx|exchange rate|forex} {effect|effects|impact|gain|gains|loss|losses|moves}, exchange rate[s], fx,
  {from|due to} [the] currency, price {vs|versus|or|and|against} [the] currency [effect], price effect
industry: sector[s], industry, industries
by_currency: "{by|per|each|across} currency, currencies, currency {exposure|allocation|split|mix|breakdown}"
weight: weight[s|ing], allocation, allocated, breakdown, break down, split, mix, exposure, composition, proportion, makes up, make up
rebalance: rebalanc{e|ing}, [back] {to|on} [my] target[s] [weights|allocation], target {weights|allocation}
risk: risk[y], beta, volatility, volatile, [max|maximum] drawdown, diversified, diversification, concentrated, concentration
trades: trade[s], transaction[s], {trade|transaction} history
trades buy: purchases, buys
trades sell: sales
by_stock: "{by|per|each|every} {stock|holding|position|company}, stock by stock, per ticker, broken down"
by_month: "{by|per|each|every} month, monthly, month by month"
versus: >-
  against, vs, vs., versus, compare[d|s] {to|with}, compare[d], relative to, beat[s|ing|en], outperform[s|ed|ing], underperform[s|ed|ing],
  {better|worse} than, ahead of, behind, lag[s|ging], trail[s|ing], keeping up with, benchmark[ed],
  better off [just|simply], {instead of|than} [just|simply], just {buying|holding}, [the] same money in[to]
since: since
until: until, till, through, up to, as of
ever: ever, all time, since {inception|the beginning|the start|i started|i began|i bought|i bought it|i started investing}, lifetime,
  {from|since} day one, from the {start|beginning}, since i opened
first: first
last: last, latest, recent[ly], most recent[ly]
again: what about, how about, instead, same [thing] [for]
if: if, suppose, supposing, say, assuming
would: would, i'd, happen[s], were to, leave me with
should: should, need to, have to, must
# These ask for a view or for another service, which is not read word by word.
open: >-
  why, how come, think, thoughts, opinion, advice, advise, recommend, suggest, improve, fix, wrong, worried, worry, analy{s|z}e,
  analysis, review, good, bad, safe, too, news, headlines, email, e mail, mail, calendar, alert, backtest, explain, mean[s],
  overbought, oversold, hold or, cut, wish, almost, ex dividend, ex div, report,
  a record, record {high|highs|low|close}, going {up|down}, go {up|down}, watchlist[s], watch list[s]
and: and, plus, &, also, then
or: or
in: in, into, to, on, from, under, of, inside, within, across, over, during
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
me + have: "am i in"
filler: >-
  the, a, an, is, are, was, were, am, be, been, does, it's, there, that, this, with, using, use, by, as, so far, to date, still, already,
  currently, exactly, roughly, about, please, pls, thanks, thank you, hi, hey, hello, ok, okay, so, well, fyi, btw, finally, oh, me, you,
  {can|could|would} you, {show|tell|give} me, show, list, see, check, {i want|i'd like|i would like|i need} to {know|see}, let me {know|see},
  {can|could} i see, current, amount, terms, converted, method, right, some, any, at the moment, came, comes, come, due,
  [the] rest of, for the rest of, really, actually, each of,
  stuff, kindly, quick, quickly, hmm, um, yet, such, on the same days, between, specifically, only
today: today, today's, tonight
