# See common.yaml.
rise: >-
  rose, rise[s|n], rising, climb[s|ed|ing], advanc{ed|es|ing}, add{ed|s|ing}, jump{ed|s|ing}, surg{ed|es|ing}, soar[ed|s|ing], {tack|pil}{ed|s|ing} on,
  pick{ed|s|ing} up, improv{ed|es|ing}, spik{ed|es|ing}, swell{ed|ing}, swollen, gain{ed|ing}, rall{ied|ies|ying},
  popp{ed|ing}, pops, rebound{ed|s}, bounc{ed|es|ing} [back], leap{t|ed|s|ing}, appreciat{ed|ing}, [sky]rocket{ed|s|ing}, skyrocket{ed|s|ing}, vault{ed|ing},
  ripp{ed|ing}, spurted, mooned, took off, ran up, run up, eked out, put[ting] on, snapped back, clawed back, gained ground, firm{ed|ing}, strengthen{ed|ing|s},
  ballooned, accelerated, ramp{ed|ing} up, heat{ed|ing} up, on the {rise|upswing}, ascending, {upward|up} sloping, ahead by, explod{ed|ing}, zoomed, roared, lifted, boosted, outright gain,
  {slop|curv|edg|inch|mov|nudg|charg|rac|grind|tilt|bend|hook|drift|tick|trend|point|curl|head|push|turn|power|march|perk|creep|roar|zoom|ripp|rocket|bid}{ed|ing|s|es} {up|upward|upwards|higher|ahead},
  {went|gone|goes|going|shot|crept|sent} {up|higher},
  roll uphill, {has|have} run, re rated, popped up, squeezed higher,
  head{s|ed|ing} north, through the roof
rise adverb: up, higher, upward[s], to the upside, in the {green|black|plus column}, to the good, richer, firmer, winning, green, ahead
rise noun: >-
  gain[s], advance, increase[s], rally, pop, jump, surge, spike, bounce, rebound, uptick, leap, runup, upswing, climb, appreciation, recovery, winner[s], win[s], upside move,
  spurt, lift, boost, runup, run up, upturn, move {up|higher}, recover, improve, strengthen, grow, {turn|curl|slope} {up|higher}, ascent
fall: >-
  fell, fall{s|en|ing}, drop{s|ped|ping}, declin{ed|ing}, slip[ped|ping|s], slid[es|ing], shed[s|ding], dip{ped|s|ping}, eas{ed|es|ing}, cool{ed|s|ing} [off|down],
  sank, sunk, sink[s|ing], retreat{ed|s|ing}, weaken{ed|ing|s}, dried up, roll{ed|s|ing} over, tumbl{ed|es|ing}, plung{ed|es|ing}, slump{ed|s|ing}, tank{ed|s|ing}, crash{ed|es|ing},
  crater{ed|s|ing}, plummet{ed|s|ing}, {sold|sells|selling} off, coughed up, {gave|given|giving|gives|give} {back|up|ground}, pull{ed|s} back, dived, dove, diving, collaps{ed|ing}, nosedived,
  skidded, swooned, sagg{ed|ing}, stumbled, bled, bleeding, buckled, caved, lost ground, shaved [off], retraced, corrected, backed off, took a {hit|beating|dive|tumble}, depreciated,
  smoked, hammered, crushed, clobbered, pummel{ed|led}, slammed, whacked, battered, pounded, knock{ed|ing} [it] down, marked down, soften{ed|ing}, taper{ed|ing} [off], dwindl{ed|ing}, reced{ed|ing},
  deteriorat{ed|ing}, descending, {downward|down} sloping, thinned [out], subsided, on the {decline|wane|slide},
  {slop|curv|edg|inch|mov|nudg|grind|tilt|bend|hook|drift|tick|trend|point|curl|head|push|turn|dragg}{ed|ing|s|es} {down|downward|downwards|lower|downhill},
  {went|gone|goes|going|crept|ground|sent} {down|lower},
  roll downhill,
  wiped, erased, lopped, slashed, shrinking by, cut, knocked, came off, slashing, puked, dumped, {rolling|rolled} downhill, de rated, nuked, {got|was} {killed|wrecked|destroyed}, vanished, evaporated,
  head{s|ed|ing} south, obliterated, annihilated, torched, trounced, walloped, thrashed, on the chin
fall takes: lost, lose[s], surrender{ed|ing}
fall adverb: "down, lower, downward[s], to the downside, in the {red|minus column}, losing, red, cheaper, softer, lighter, underwater, poorer"
fall noun: >-
  loss[es], drop, decline[s], decrease, slide, selloff, sell off, fall, dip, plunge, tumble, slump, skid, downtick, haircut, rout, drubbing, setback, retreat, pullback, correction, crash,
  collapse, dive, wipeout, loser[s], swoon,
  downturn, move {down|lower}, nosedive, meltdown, plummet, weaken, deteriorate, fade, ease, cool, roll over, {turn|curl|slope} {down|lower}, descent
above amount: >-
  more than, at least, upwards of, in excess of, {a bit|a little|just|slightly|a touch|a shade} more than, better than
above: >-
  higher than {it|they} {stood|was|were}, {above|higher than} where [{it|they} {stood|was|were|sat|traded}],
  above, {higher|greater|heavier|bigger|larger|stronger|busier} than, exceed[s|ed|ing], ahead of, north of, on top of, atop, tops, [a] premium to, well past, lead{s|ing}, clear of, to the upside of,
  dominates
above over: over
below amount: at most, fewer than, less than, no more than, up to
below: >-
  lower than {it|they} {stood|was|were}, {below|lower than} where [{it|they} {stood|was|were|sat|traded}],
  below, under, beneath, underneath, {lower|lighter|smaller|weaker|thinner|quieter} than, south of, shy of, [fell|falls] short of, [a] discount to, capped by, on the wrong side of,
  {failed|fails|failing|stalled|stalls|rejected} {at|by}, further behind
about: about, around, roughly, approximately, approx[.], circa, some, near, close to
nearly: nearly, almost
or_so above: or {more|higher}, plus, "+"
or_so about: or so, ish
unit times: times, fold
unit points: point[s], pts
unit shares: share[s], units, {a|per} share
unit lots: "[board] lot[s]"
amount 2 times: twice, double
amount 3 times: triple, thrice
amount 4 times: quadruple
amount 50 percent: half [of], halved
amount 33.3 percent: a third, one third
amount 66.7 percent: two thirds
amount 25 percent: a quarter, one quarter
amount 75 percent: three quarters
amount 20 percent: a fifth
amount 10 percent: a tenth
rise + amount 100 percent: doubl{ed|ing}
rise + amount 200 percent: tripl{ed|ing}
rise + above amount + amount 100 percent: more than doubl{ed|ing}
rise + above amount + amount 200 percent: more than tripl{ed|ing}
rise + nearly + amount 100 percent: "{nearly|almost} doubl{ed|ing}"
from off: off [of]
from: "from, away from, measured from, counted from, from where {it|they} {stood|was|were|sat|traded}"
than: "than, versus, against, compared {to|with}, relative to, as {heavy|high|much|big|large|busy} as, than where, compares {with|to}, than where {it|they} {stood|was|were|sat|traded}"
to: to
at: at
of: of
for: for
by: by
within bound: within
within: in, during, across, through, throughout, spanning
since: since, dating back to, going back to
lately: last, past, trailing, recent[ly], lately, of late, latest, most recent
part early: early [in]
part mid: mid, the middle of
part late: late [in]
this week: "{for|on|of|during} the [whole|full] week, the week, weekly, week to date, on a weekly basis, week"
this month: "{for|on|of|during} the month, the month, monthly, month to date"
this quarter: "{for|on|of} the quarter, quarter to date"
this year: >-
  {for|on|of} the year, the year, year to date, since {new year|the turn of the year|the year began|the year started|january 1|the start of the year|the beginning of the year},
  where {it|they} {began|started} the year
same_day: "{on|for|in|of} the {day|session}, the {day|session}, that {day|session}, the same {day|session}"
days_ago 0: "{latest|last|most recent} [trading] {session|day}, this {morning|afternoon|session}"
previous day: >-
  {previous|prior|preceding} [trading] {day|session}, {a|the|one} {day|session} {earlier|before|prior}, the eve, day over day, overnight
previous week: "{previous|prior|preceding} week, {a|the} week {earlier|before|prior}"
previous month: "{previous|prior|preceding} month, {a|the} month {earlier|before|prior}"
previous year: "{previous|prior|preceding} year, {a|the} year {earlier|before|prior}, year {over|on} year, yoy"
previous: previous[ly], prior, preceding, old, former, earlier
earlier: had, having, once, formerly, back then, at the time, used to, then, follow{ed|s}, comes after, came after
already: already, now, still, currently, remain[s|ed|ing], stay[s|ed|ing], continu{es|ed|ing}, keep[s], kept
is: >-
  is, are, was, were, be, been, being, has, have, stand[s|ing], stood, sit[s|ting], sat, read[s], reading, lie[s], lying, print[s|ed], {come|comes|came|coming} {in|to},
  total[s|ed|led|ing], hover[s|ing|ed], run[s|ning], register[s|ed|ing], post[s|ed|ing], log[s|ged|ging], recorded, show[s|ed|ing], amount[s|ed] to, clock[s|ed] in, rest[s|ing],
  work[s|ed] out, equal[s], value, level, mark[s|ed|ing], represent[s|ed|ing], was seen, last seen, parked, pinned, perched, enter[s|ed|ing], flash[es|ed|ing], saw, sports, boasts,
  measure[s|d] out, suffer[ed|s|ing], witnessed, experienced, brought, delivered, booked, racked up, chalked up, found at, costs, boasted, tally
and: and, or, as well as
and + not: nor
but: but, however, whereas, though, although, even {though|so}, despite, yet, meanwhile, by {contrast|comparison}, elsewhere
joint which: which, who, whose
joint: >-
  while, whilst, with, so, that, before, where, meaning, leaving, putting, making, sending, taking, bringing, lifting, dragging, extending, capping, snapping,
  completing, erasing, wiping, giving, and then, including
cause: >-
  after, following, because, as, due to, owing to, thanks to, on the back of, amid, driven by, {fueled|fuelled|helped|hurt|spurred|sparked|triggered|prompted|boosted|lifted|supported|weighed down|pressured|caused} by,
  in {response|reaction} to, on {news|reports|word|fears|hopes|concerns|worries|optimism|speculation|expectations|rumors|rumours}, reflecting, ahead of a, in the wake of, as a result of, attribut{ed|able} to
unlike: unlike, like, alongside, along with
not: >-
  not, no, neither, {is|has|was|have|are|were|did|does|do|had|could}n't, without, far from, out of, yet to, fail{s|ed|ing} to, no longer, nowhere, hardly, unable to, cannot, can't,
  {exited|left} the, anything but, {stopped|stops} short of, refus{ed|es|ing} to, by no means, not quite,
  not yet, {is|has|was|have|are|were|did|does}n't yet,
  stopped
if: >-
  if, unless, until, provided, assuming, suppose, in case, as long as, so long as, whether, in the event, imagine, hypothetically, should {it|the|buyers|sellers|price|that|this|rsi|macd|bulls|bears|volume|shares},
  once {it|the|price|that|this}, whenever, were it, watch for, wait[ing] for, look[ing] {for|to see}, to watch whether,
  set {an|a} [price] alert, alert me, notify me, screen for, the screen, filter for
modal: >-
  would, could, might, may, can, must, shall, {i|we|it|you|that}'{d|ll}, need[s] [to], consider, likely, likelier, unlikely, recommend[ed|s], aim[s|ing], risking,
  next, forecast[s|ing], project{s|ed|ing}, predict[s|ed|ing], poised, hope[s], open[s] {the door|the way|room}, comes into {play|view}, time to, room to, potential[ly], possible, possibly, plausible, eventual,
  {buy|sell|add|trim|accumulate|enter|exit} [only] {at|on|near|below|above|around|under|into}, a {break|close|move|push|drop|dip|pullback|rebound|bounce|retest} [back] {toward|towards}, any,
  sees, foresee[s], {analysts|bulls|bears|some} see,
  {would|should}n't, it takes, keep an eye on, monitor, use
me: >-
  my, our, your, {i|we|you} {own|hold|have}, {i|you}'ve [got], cost basis
me own: "{i|we|you} {bought|sold|paid|got in|want|added|entered|had|said|mentioned}"
usually: >-
  usually, typically, normally, generally, often, traditionally, commonly, conventionally, considered, regarded, defined, tend[s] to, measures, by {convention|definition}, rule of thumb, in general,
  {read|seen|viewed|interpreted} as, occurs, happens, refers to, {is|are} {when|drawn}, calculated, consist[s] of, compares, standard deviation[s], ranges from, can go,
  for {example|instance}, stands for, in theory, textbook, {a|1|one} [board] lot {is|equals|=}, traders {call|treat|use|consider|watch}, regard[s], technicians {treat|call|use|consider|see}
means: "mean[s], indicat{es|e|ing}, signals, signal{ing|ling}, suggest[s|ing], impl{ies|y|ying}, confirm[s|ing], counts as, warns, says, hints, tells"
scenario: scenario[s], paths [from here], {trade|trading|action|game} plan, what to watch, {entry|exit} {plan|rules|strategy}
it pronoun: it, its, they, their, both, them
vague: "{several|a few|a couple of|some|many} {days|weeks|months|years|sessions} {ago|back|earlier}, {days|weeks|months|years} {ago|back}, the other day, {the|a} {next|following} week, christmas, easter, thanksgiving, {spring|summer|autumn|winter}, the holiday[s], midweek, at some point, in the fall"
if first: "watch, wait"
modal sure: "will, won't, expect[s|ed|ing], plan[s|ning] to, set to, about to, going to"
next_day: "the {next|following} {day|session|morning}, the day after, a day later"
same_span: >-
  {that|this|the same|said} {span|time|period|stretch|run|streak|window|interval|timeframe|time frame}, the {period|stretch}, {during|over} the {run|streak|skid|slide|rally}, along the way, combined, in the process, {a|the} {run|stretch|span} in which
joint when: "when, {in|during|over} which"
about above: "{a bit|just|slightly} over"
nearly below: "just {under|shy of|short of}"
above amount + amount 10 percent: "[by] double digits"
likewise: "so {did|does|is|was|has}, {as|neither|nor} did, ditto"
ago: "ago"
if first + modal: "should"
joint + next_day: "followed by"
usually called: "{is|are} {called|termed|deemed|known as}, we mean, call it, {chartists|analysts|people|investors} call, {is|are} what {traders|technicians|chartists|they} call, is {the|a} {name|term} {for|given to}, is shorthand for"
not ever: "never, never before"
already to: "{continu{e|es|ed|ing}|begun|began|begin[s]|beginning|start[s|ed|ing]} to"
rise size: "increas{ed|es|ing}, gr{ew|own|owing|ows}"
fall size: "decreas{ed|es|ing}, shrunk, fad{ed|es|ing}"
is holds: "{hold|holds|holding|held} [on to|onto], defend{s|ed|ing}, retain{s|ed|ing}, cling{s|ing} to"
rise takes: "recover{ed|s}"
second: "a second"
minus: "minus"
rise noun + of: "rise of"
scenario case: "{bull|bear|base} case"
modal case: "risk[s]"
joint which + it pronoun: "{both|all|each} of which"
joint + previous day: "{a|one} day after"
but + if: "even if"
it pronoun + is: "they're"
filler: >-
  the, a, an, all, this, these, those, on, into, also, another, a further, further, only, again, back, even, just, firmly, comfortably, solidly, clearly, safely, far, well, slightly, barely, narrowly,
  marginally, modestly, sharply, steadily, deep[ly], technically, squarely, decisively, way, very, quite, a {bit|touch|little|hair|shade}, territory, zone, area, region, condition[s], indicator, right,
  {no|little|without a} {doubt|question} [that], no {secret|surprise|wonder|denying} [that], not only, exactly, respectively, there, daily, single day, one day, as of, so far, overall, in all, in total,
  itself, each, actually, really, simply, merely, mere, whopping, solid, healthy, modest, slight, small, big, sharp, steep, tiny, nice[ly], hard, strongly, heavily, notably, significantly, substantially, considerably,
  fractionally, somewhat, officially, finally, promptly, here, too, together, alike, either, full, alone, apiece, in value, of its value, as a whole, as expected, managed to, went on to, good for, worth,
  corporation, inc, corp, ltd, incorporated, limited, holdings, group, plc, cumulative[ly], net, percentage, some more, one, did, does, do, got, get, gets, current, present, hefty, brutal, massive, huge, stunning, remarkable,
  long term, short term, medium term, near term, longer term, in {short|sum}, sum up, follow through, set up, a lot, over time, in the {short|long} run, up and down, ups and downs, so much, as well, such as,
  {for|of|on} any [single] {day|session}, {falling|fell} short by, {bullish|bearish} half, total, single session, one session,
  we're, most of the, rather than,
  if you ask me,
  long,
  that said, having said that, most of, . com, adjusted for [the|a] [later] {split|splits|dividends}, {split|dividend} adjusted, d / d, at any {point|time},
  own,
  once or twice
