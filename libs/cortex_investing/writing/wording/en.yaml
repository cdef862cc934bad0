# Any phrase may use the words under `bars` for the length of bar that was asked about.
# {x} is a noun without its article, {the_x} the same with it, and {did} what follows a stock's name.
grammar:
  tidy: {'^[ ,]+': "", ' {2,}': " ", ' ([,.:;)])': '\1', ',+([,.:;)])': '\1'}
bars:
  day: {bar: day, bars: days, session: session, sessions: sessions, barly: daily, at_one: "on"}
  week: {bar: week, bars: weeks, session: week, sessions: weeks, barly: weekly, at_one: in}
  month: {bar: month, bars: months, session: month, sessions: months, barly: monthly, at_one: in}
  quarter: {bar: quarter, bars: quarters, session: quarter, sessions: quarters, barly: quarterly, at_one: in}
  year: {bar: year, bars: years, session: year, sessions: years, barly: yearly, at_one: in}
form:
  space: " "
  comma: ", "
  pause: ", "
  semicolon: "; "
  and: " and "
  and_item: " and "
  and_also: " and "
  or: " or "
  the: the {noun}
  its: its {noun}
  company: "{name}"
  fund: "{name}"
  aside: "{main} ({aside})"
  shares_and_lots: "{shares} ({lots})"
  group: "({words})"
  quoted: “{words}”
  year: "{year}"
  weekdays: "{name}s"
  points: "{n} percentage points"
  never: never
  unknown: not known
  "yes": "yes"
  "no": "no"
counted:
  bars: {one: "{n} {session}", many: "{n} {sessions}"}
  days: {one: "{n} calendar day", many: "{n} calendar days"}
  shares: {one: "{n} share", many: "{n} shares"}
  lots: {one: "{n} lot", many: "{n} lots"}
  cases: {one: "{n} case", many: "{n} cases"}
  purchases: {one: "{n} purchase", many: "{n} purchases"}
noun:
  earlier: "{x} of {n} reports before"
  measure: {change_pct: "{barly} change", change: "{barly} price change", weekday: day of the week, month: month}
  of_bars: "{barly} {x}"
  whether: whether {clause}
  forward: return {ahead}
  of: "{x} of {stock}"
  abs: size of {the_x}
  opposite: opposite of {the_x}
  multiple: equivalent of {n} times {the_x}
  plus: sum of {a} and {b}
  minus: difference between {a} and {b}
  times: product of {a} and {b}
  over: ratio of {a} to {b}
  pct_from: distance of {a} from {b}
  days_between: time from {b} to {a}
  window:
    previous: previous {x}
    ago: "{x} {span} earlier"
    sma: "{n}-{bar} average of {the_x}"
    ema: "{n}-{bar} exponential average of {the_x}"
    sum: "{n}-{bar} total of {the_x}"
    highest: highest {x} in {span}
    lowest: lowest {x} in {span}
    highest_high: "{n}-{bar} high"
    lowest_low: "{n}-{bar} low"
    change: "{n}-{bar} change in {the_x}"
    count: number, in {span}, of {kind}
  first: first {x}
  first_open: opening price
  last: last {x}
  last_close: closing price
  highest: highest {x}
  highest_high: highest price
  highest_change_pct: best {bar}
  lowest: lowest {x}
  lowest_low: lowest price
  lowest_change_pct: worst {bar}
  mean: average {x}
  mean_volume: average {barly} volume
  median: median {x}
  sum: total {x}
  sum_volume: total volume
  stdev: standard deviation of {the_x}
  count: number of {kind}
  share: share of {kind}
  first_day: first {bar} when {clause}
  last_day: last {bar} when {clause}
  last_day_golden_cross: last golden cross
  last_day_death_cross: last death cross
  longest_run: longest run of {kind}
  longest_run_up: longest winning streak
  longest_run_down: longest losing streak
  current_run: current run of {kind}
  current_run_up: current winning streak
  current_run_down: current losing streak
  correlation: "{x} with {stock}"
  beta: "{x} against {stock}"
  detail:
    day: date of {the_x}
    count: number of {sessions} behind {the_x}
    of: number of {sessions} examined for {the_x}
    share: "{x}, as a share of all"
    close: close {at_one} {the_x}
    first_day: start of {the_x}
    last_day: end of {the_x}
    from_day: starting day of {the_x}
    to_day: last day of {the_x}
    from_close: starting close
    to_close: final close
    change: change in price
    with_dividends: return with dividends
    peak: peak before {the_x}
    peak_close: close at the peak before {the_x}
    trough: bottom of {the_x}
    trough_close: close at the bottom of {the_x}
    recovered: recovery from {the_x}
    surpassed: first close above the peak of {the_x}
most:
  own: "{x}"
  highest: highest {x}
  lowest: lowest {x}
  highest_figure: highest figure for {the_x}
  lowest_figure: lowest figure for {the_x}
  highest_day: latest date for {the_x}
  lowest_day: earliest date for {the_x}
  highest_return: best return
  lowest_return: worst return
  highest_drawdown: shallowest drawdown
  lowest_drawdown: deepest drawdown
relation:
  above: above {b}
  at_least: at or above {b}
  below: below {b}
  at_most: at or below {b}
  at: at {b}
  not_at: other than at {b}
  date_above: after {b}
  date_at_least: no earlier than {b}
  date_below: before {b}
  date_at_most: no later than {b}
  date_at: on the same day as {b}
  date_not_at: on another day than {b}
did:
  compared: had {a} {relation}
  crosses_above: saw {a} cross above {b}
  crosses_below: saw {a} cross below {b}
  close_crosses_above: crossed above {b}
  close_crosses_below: crossed below {b}
  at_close: closed {relation}
  at_open: opened {relation}
  at_volume: had volume {relation}
  other_stock: traded while {stock} {did}
  without: went without {kind}
  running: "{did} {n} {sessions} running"
  when: "{did} {when}"
  next: "{did} the next {session}"
  ahead: "{did} over the next {n} {sessions}"
  against_above: beat {stock}
  against_below: lagged {stock}
  golden_cross: had a golden cross
  death_cross: had a death cross
  golden_kd: had a bullish stochastic cross
  death_kd: had a bearish stochastic cross
  golden_macd: had a bullish MACD cross
  death_macd: had a bearish MACD cross
  record_close: closed at a record high
  record_high: set an all-time high
  record_low: set an all-time low
  weekday: traded on a {name}
  month: traded in {name}
  in_month: traded in {name}
  move:
    zero_above: rose
    zero_below: fell
    zero_at_least: rose or held steady
    zero_at_most: fell or held steady
    zero_at: was unchanged
    up_above: rose more than {size}
    up_at_least: rose {size} or more
    down_below: fell more than {size}
    down_at_most: fell {size} or more
    either_above: moved more than {size} either way
    either_at_least: moved {size} or more either way
    either_below: moved less than {size} either way
  gap:
    zero_above: opened higher
    zero_below: opened lower
    up_above: gapped up more than {size}
    up_at_least: gapped up {size} or more
    down_below: gapped down more than {size}
    down_at_most: gapped down {size} or more
clause:
  it: it {did}
  compared: "{a} was {relation}"
  crosses_above: "{a} crossed above {b}"
  crosses_below: "{a} crossed below {b}"
  other_stock: "{stock} {did}"
kind:
  any: {many: "{sessions}", one: "any {session}"}
  other: {many: "{bars} when {clause}", one: "a {bar} when {clause}", "on": "{at_one} {bars} when {clause}"}
  up: {many: "up {bars}", one: "an up {bar}", "on": "{at_one} up {bars}"}
  down: {many: "down {bars}", one: "a down {bar}", "on": "{at_one} down {bars}"}
  weekday: {many: "{names}", one: "a {name}", "on": "on {names}"}
  month: {many: "{name}s", one: "the end of {name}", "on": "in {name}"}
  in_month: {many: "{sessions} in {name}", one: "a {session} in {name}", "on": "in {name}"}
  golden_cross: {many: golden crosses, one: a golden cross, "on": at golden crosses}
  death_cross: {many: death crosses, one: a death cross, "on": at death crosses}
  record_close: {many: record closes, one: a record close, "on": at record closes}
time:
  running: "{what} in each of the last {n} reports"
  next: in the next {session}
  ahead: over the next {n} {sessions}
  one_after: in the {session} after
  after: in the {n} {sessions} after
  over: over {span}
  just_before: "{what} the {session} before"
  before: "{what} {span} earlier"
  at_first: "{what} at the start"
  at_last: "{what} at the end"
period:
  "on": on {day}
  at_bar: "{at_one} {name}"
  at_event: on the day of {event}
  on_event: on {event}
  latest_bar: "{at_one} the latest {session}"
  within: in {name}
  so_far: so far in {name}
  part_of_year: "{name}"
  week: the week of {first} to {last}
  span: from {first} to {last}
  since: since {first}
  since_start: since the start of {name}
  until: up to {last}
  ever: in its stored history
  ever_of_several: over all stored history
  event: "{what} {when}"
  only_named: "{on} {period}"
  only: "{period}, {on},"
  session:
    latest: in the latest session
    until: in the last session up to {end}
    from: in the first session from {end}
    after: in the session after {end}
  sessions:
    latest: over the last {n} sessions
    until: in the {n} sessions to {end}
    from: in the {n} sessions from {end}
    after: in the {n} sessions after {end}
  past:
    day: over the past day
    days: over the past {n} days
    week: over the past week
    weeks: over the past {n} weeks
    month: over the past month
    months: over the past {n} months
    year: over the past year
    years: over the past {n} years
brief:
  count: "{n} of {of}"
  dated: "{value} on {day}"
one:
  bare: "{stock}: {value}."
  stated: "{the_x} for {stock} {when} was {value}."
  listed: For {stock} {when}, {items}.
  parts: "{items}."
  item: {figure: "{the_x} was {value}", day: "{the_x} was {value}", whether: "the answer to {the_x} is {value}"}
  "yes": "Yes: {stock} {did} {when}."
  "no": "No: {stock} {did} {when}."
  not_all: "No: {stock} did not meet all of those conditions {when}."
  never: "{stock} never {did} {when}."
  measure:
    close: "{stock} closed at {value} {when}."
    open: "{stock} opened at {value} {when}."
    volume: "{stock} traded {value} {when}."
  record: "{the_x} for {stock} as of {day} was {value}, set {at}."
  moved:
    up: "{stock} rose {size} {when}."
    down: "{stock} fell {size} {when}."
    flat: "{stock} was unchanged ({size}) {when}."
  return:
    up: "{stock} rose {percent} {when}, from {first} to {last} (up {amount})."
    down: "{stock} fell {percent} {when}, from {first} to {last} (down {amount})."
    flat: "{stock} was unchanged ({percent}) {when}, at {last}."
  distance:
    up: "{when}, {stock} closed {size} above {what}: {close} against {base}."
    down: "{when}, {stock} closed {size} below {what}: {close} against {base}."
    flat: "{when}, {stock} closed right at {what}, {close}: a distance of {size}."
  extreme: "{the_x} for {stock} {when} was {value}, {at}."
  extreme_move:
    up: "{the_x} for {stock} {when} was {name}, when it rose {size}."
    down: "{the_x} for {stock} {when} was {name}, when it fell {size}."
    flat: "{the_x} for {stock} {when} was {name}, when it was unchanged ({size})."
  afterwards:
    mean: "{when}, {stock} returned {value} on average {after} {trigger} ({cases})."
    median: "{when}, {stock} had a median return of {value} {after} {trigger} ({cases})."
  count: "{when}, {stock} {did} {at_one} {n} of the {of} {kind} ({share})."
  count_none: "{when}, {stock} never {did}: {n} of the {of} {kind}."
  first_day: "{when}, {stock} first {did} {at}, with a close of {close}."
  last_day: "{when}, {stock} last {did} {at}, with a close of {close}."
  streak: "{the_x} for {stock} {when} was {length}, {span}."
  longest_run: "{when}, the longest stretch in which {stock} {did} was {length}, {span}."
  current_run: "{stock} {did} for {length} in a row, {span}."
  new_run: "{stock} {did} {span}, which is a run of just {length}."
  no_run: "{stock} is on no such run ({length}): it {did} {at}."
  drawdown: "{the_x} for {stock} {when} was a fall of {size}, from {high} {peak} to {low} {trough}."
  recovered: It regained that peak {at}.
  level: It closed level with that peak {at}.
  surpassed: It first closed above it {at}.
  under: It has not regained that peak.
  no_drawdown: "{stock} never closed below an earlier peak {when}, so its drawdown was {value}."
  correlation: The correlation between {stock} and {other} {when} was {value}.
  beta: The beta of {stock} against {other} {when} was {value}.
several:
  first: "{who} had {the_most} {when}: {value}."
  first_tied: "{who} tied for {the_most} {when}: {value}."
  first_key: "For {stock} {when}, {the_key} with {the_most} was {who}: {value}."
  first_key_tied: "For {stock} {when}, {who} tied for {the_most}: {value}."
  second: Next came {items}.
  rest: Next came {items}.
  placed: "{who} at {value}"
  gap: The gap is {gap}.
  also: "{items}."
  keyed: "{stock}, {key}"
  item: "{who} at {value}"
  item_in_words: "{who}, {value}"
  listed: "{the_x} {when}: {items}."
  of_one: "{the_x} for {stock} {when}: {items}."
  match: "{n} stock meets the condition: it {did} {when}."
  matches: "{n} stocks meet the condition: each {did} {when}."
  none: None of these stocks {did} {when}.
  bars: "{when}, {stock} {did} {at_one} {times}."
  more: The table has the rest.
  cut: These are the first {n} of {total} rows; `cortex query` gives them all.
key:
  bar: "{bar}"
  year: year
  quarter: quarter
  month: month
  month_of_year: month
  weekday: weekday
  industry: industry
heading:
  period: Period
  stock: Stock
  figure: Figure
  value: Value
  day: Date
  of: Out of
  first_day: From
  last_day: To
  peak: Peak
  trough: Bottom
  with_dividends: With dividends
  invested: Put in
  profit: Profit
  profit_pct: Return
  value_with_dividends: Value with dividends
method:
  line: "Read as: {parts}."
  only: only {on}
  on_bar: "{at_one} {name}"
  latest_bars: "{at_one} each one's last {session}, the latest being {name}"
  closes: from the close of {first} to that of {last}
  all_bars: over all stored bars, from {first} to {last}
  all_bars_of_each: over all of each one's stored bars, the earliest from {first}, to {last}
  by:
    bar: "{bar} by {bar}"
    year: year by year
    quarter: quarter by quarter
    month: month by month
    month_of_year: by month of the year
    weekday: by day of the week
    industry: as the median of each industry's stocks
  among:
    any: among all stored stocks and funds {named}
    stock: among all stored stocks {named}
    etf: among all stored funds {named}
    named: in {named}
  where: a stock is shown only if {clause}
  ascending: lowest first
  descending: highest first
  limited: showing {n} of {total}
  left_out: "{n} left out for lack of the figure"
  defined:
    change: moves are from close to close
    drawdown: the deepest fall from one close to a later one within the period
    volatility: the standard deviation of {barly} returns, scaled to a year
    correlation: computed on {barly} returns
    beta: computed on {barly} returns
    golden_cross: a golden cross is the 50-{bar} average crossing above the 200-{bar}
    death_cross: a death cross is the 50-{bar} average crossing below the 200-{bar}
  last_counted: a figure of one {bar} is that of the last {bar} counted
  overlapping: every such {bar} counts, overlapping or not, once its outcome is known
  record: a record is that of all stored bars
  record_from: a record is that of all stored bars, from {first}
  price_only: price only, with no dividends added
  dividends_in_prices: the stored prices are adjusted for dividends, so these are included
  dividends_in_some_prices: some of the stored prices are adjusted for dividends, and the rest are price only
  dividends_counted: the dividends on record are counted where it says so
  with_dividends: price only, and {value} with dividends
  dividends_in_table: price only, with dividends shown apart in the table
  unfinished: the last {bar} is not finished, and runs to {day}
  older: the last close up to {asked} is that of {day}
invest:
  every: {week: every week, month: every month, quarter: every quarter, year: every year}
  profit: a profit of {amount} ({percent})
  loss: a loss of {amount} ({percent})
  even: neither a profit nor a loss ({percent})
  once_amount: "{size} put into {stock} {when} was worth {value} on {valued_on}: {outcome}. It bought {shares} at {average_price}."
  once_shares: "{size} of {stock} bought {when} at {average_price} cost {invested}. The holding was worth {value} on {valued_on}: {outcome}."
  cost_amount: "{size} bought {shares} of {stock} {when}, at the close of {average_price}."
  cost_shares: "{size} of {stock} cost {invested} {when}, at the close of {average_price}."
  regular_amount: >-
    {size} put into {stock} {every} {when} was worth {value} on {valued_on}: {outcome} on the {invested} put in.
    That is {shares} from {purchases}, at an average price of {average_price}.
  regular_shares: >-
    Buying {size} of {stock} {every} {when} came to {value} on {valued_on}: {outcome} on the {invested} put in.
    That is {shares} from {purchases}, at an average price of {average_price}.
  after_splits: After splits, that is {shares} now.
  best: "{stock} did best: the {invested} put in {when} was worth {value} on {valued_on}, {outcome}."
  placed: "{stock} at {value} ({percent})"
  method:
    once: one purchase at the close of {day}
    regular: a purchase at the first close of {every}, {when}
    valued: valued at the close of {day}
    terms_amount: fractions of a share allowed, and no fees or taxes
    terms_shares: no fees or taxes
    dividends: price only, and {value} with the {paid} of dividends received
reported:
  one: "{the_x} of {stock} {when} was {value}."
  day: "{the_x} for {stock} is {value}."
  item: "{who}, {value}"
  dated: "{value} {when}"
  within: in {name}
  for: for {name}
  "on": {payout: "that went ex on {day}", declared: "on {day}", dividends: "as of {day}"}
  ttm: the four quarters to {day}
  fiscal_quarter: fiscal Q{part} {year} (to {day})
  fiscal_year: fiscal {year} (to {day})
  ending: for the period to {day}
  count: of {n} on record
  estimated: "{day}, which is an estimate"
  source: from {source}
  public: public from {day}
  public_by: taken to be public from {day}, which is an estimate
  newest: nothing newer is stored, and `cortex sync` asks for it
remedy:
  not_reported: "`cortex sync {symbol}` downloads what has been published, and `cortex import` reads saved replies."
  adjusted_prices: Import prices as they traded with `--basis raw`, or let `cortex sync` download them.
  no_prices: Download them with `cortex sync`, or load a file with `cortex import FILE`.
  unlisted: Check the symbol, which is not in the listing. If it is right, load a file with `cortex import FILE`.
  did_you_mean: Did you mean {stock}?
  before_history: Ask about a later time, or import older prices.
  after_history: Update them with `cortex sync` or `cortex import FILE`.
  break: "`cortex doctor {symbol}` shows how to mend it."
  too_short: Ask about a longer or later period, or import older prices.
  not_stored: "`cortex sync` downloads what the exchange publishes."
absent:
  not_reported: For {stock}, {the_x} for that time was not public by then, or is not stored. The newest report that I have runs to {day}.
  undefined: For {stock}, there is no such figure as {the_x}, because {because}.
  adjusted_prices: The stored prices of {stock} may be adjusted for later dividends or splits, so they cannot give {the_x} of that day.
  no_prices: I have no prices for {stock}.
  future: That time has not come yet, so there are no prices for it, and I make no forecasts.
  no_session: "{stock} had no session {asked}. The last one before was on {day}."
  before_history: The stored prices of {stock} start on {day}, after the time you asked about.
  after_history: The stored prices of {stock} end on {day}, before the time you asked about.
  starts_late: The stored prices of {stock} only start on {day}, so this covers just part of the period.
  ends_early: The stored prices of {stock} end on {day}, so this covers just part of the period.
  break: The prices of {stock} have an unexplained break on {day}, so I cannot give {the_x} across it.
  too_short: There are too few bars of {stock} for {the_x}.
  not_stored: For {stock}, I do not have the data behind {the_x}.
  no_event: For {stock}, the event that the question counts from is not in the stored prices.
  other_currency: "{stock} is priced in {own}, and I do not convert from {given}. Give the amount in {own}."
  of_figure:
    starts_late: For {stock}, {the_x} is known only from {day}, so this covers just part of the period.
    ends_early: For {stock}, {the_x} is known only up to {day}, so this covers just part of the period.
  undated:
    not_reported: "For {stock}, {the_x} is not known for that time: no report that I have gives it."
    no_session: "{stock} had no session at that time."
    before_history: The stored prices of {stock} start after the time you asked about.
    after_history: The stored prices of {stock} end before the time you asked about.
    starts_late: The stored prices of {stock} cover just part of the period.
    ends_early: The stored prices of {stock} cover just part of the period.
    break: The prices of {stock} have an unexplained break, so I cannot give {the_x} across it.
  unexplained: The stored prices do not give everything that you asked for.
  no_stocks: No such stock has stored prices for that. Download the markets with `cortex sync`, or import files.
  others: Other figures are missing too.
  more: "{n} more"
  figure: what you asked for
  then: then
  ask_again: "{stock} {x} on {day}"
  follow_up: And on {day}?
decline:
  unread: I did not understand {words}, and would rather not answer a different question.
  unclear: I could not tell which figure you want, and would rather not guess.
  rephrase: Try other words, naming the stock, the figure and the period, as in “NVDA's highest close in 2024”.
  rephrase_or_pick: Try other words, or pick the nearest question that I can answer.
  pick: Here is the nearest that I can answer.
  refused: I cannot answer that. {reason}
  unjudged: I have not judged whether that is good or bad. Ask for an analysis of the stock to get a view.
unavailable:
  long_message: That message is too long for me to be sure which figure you want. Ask for it in at most 600 characters.
  intraday: I have one bar a day (open, high, low, close and volume), so I cannot tell what happened at a time of day or in part of a session.
  extended_hours: I have no pre-market or after-hours prices, only those of the regular session.
  derivatives: I have no data on options, futures or warrants, only on stocks, funds and indices.
  other_currency: I have no exchange rate for that currency. I give each stock in its own, and do not convert to another.
  forecast: I do not forecast prices. I can tell you what has happened so far.
  valuation: I have P/E, P/B, P/S, yield and market value, but not that measure, and I estimate no fair value.
  company_data: I do not have that. Of a company I know its statements, revenue, dividends, valuation and, in Taiwan, who holds it.
  analysts: I have no analysts' ratings, estimates or price targets.
  order_book: I have no quotes, order book or breakdown of trades, only each day's prices and total volume.
  short_interest: I have no short interest or borrowing costs. For Taiwan I have the margin balance and the short balance.
  other_market: I have no prices for that market. I cover Taiwanese and US stocks and funds.
