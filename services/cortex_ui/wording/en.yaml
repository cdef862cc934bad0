group:
  ask: Ask
  research: Research
  mine: My money
  system: Manage
common:
  bars: Bars
  add: Add
  any: Any
  as_of: As of
  as_of_date: As of {date}
  between: From {start} to {end}
  change: Day's change
  choose: Choose one
  choose_files: Choose
  drop_files: or drop files here, up to 32 MB each
  close: Close
  copied: I have copied it
  date: Date
  delete: Delete
  detail: Detail
  download: Download CSV
  first_rows: These are the first {count}. The CSV has the rest.
  from: From
  high: High
  id: Id
  language: Language
  low: Low
  market: Market
  no_match: No stock matches “{text}”.
  none: None
  open: Open
  optional: Optional
  refresh: Refresh
  remove: Remove
  rule: Rule
  save: Save
  saved: Saved.
  search: Search by name or code
  search_example: 2330, 台積電, NVDA
  shares: Shares
  status: Status
  stock: Stock
  stocks: Stocks
  stocks_example: 'Codes or names: 2330, NVDA'
  time: Time
  volume: Volume
  one_stock: Name one stock.
  did_you_mean: “{text}” is not a stock's exact name or code. Choose the one that you mean, and then try again.
  as_code: As a code, which the listing does not have
  choose_found: “{text}” is not one stock's exact name or code. Choose one from the list above.
  newer: ← Newer
  older: Older →
  no_older: There is nothing older.
  held: Holdings
  my_holdings: My holdings
  holdings_of: Holdings of {name}
refusal:
  incomplete: Something is missing.
  invalid: That cannot be used as it is.
  unauthorized: That key is not valid, or has been revoked.
  forbidden: Your key does not allow this.
  not_found: It was not found.
  conflict: That cannot be done now.
  too_large: That is too large.
  rate_limited: Your key has made too many requests. Wait a minute.
  unavailable: Cortex cannot be reached just now. Try again shortly.
  fault: This page failed. Reload it; the web app's log has the cause.
  link: That link has been used, or has expired.
sign_in:
  title: Sign in to Cortex
  lead: Your key decides whose conversations, holdings and orders you see.
  key: API key
  submit: Sign in
  help: 'Whoever runs this instance can issue you one on the Keys page, or with: cortex keys issue NAME'
  as: Signed in as {owner}
  leave: Sign out
  no_pages: This key may not read, so there is nothing to show.
  link: 'Use a key below or, if you run this instance, get a one-click link in a terminal:'
welcome:
  title: Welcome. There are no prices here yet.
  steps: |-
    1. Upload a price file (CSV, Excel or Parquet), or download prices.
    2. Ask a question in the chat. Every figure in the answer is checked against those prices.
    3. Screen, backtest, and try an order on paper.
  ask_admin: Ask whoever runs this instance to upload or download prices.
  go: Add prices →
chat:
  ask_this: Ask this
  title: Chat
  lead: Every figure is checked before you see it.
  prompt: Ask about a stock, or propose an order
  earlier: Earlier conversations
  new: New
  as_of_help: Answers use nothing later than this day. Leave it empty for the latest prices.
  try: Try asking
  pending: The answer is on its way.
  promise: Point at an underlined figure in an answer to see the fact behind it. An order is placed only when you confirm it.
  as_of: As of YYYY-MM-DD
example:
  analyze: How does {stock} look?
  overbought: Is {stock} overbought?
  screen: Which stocks are above the 60-day average?
  backtest: Backtest buying {stock} when RSI is under 30 and selling over 70
step:
  strategy: Strategy
  data: Data
  draft: Draft
  checks: Checks
  again: Correcting the draft
answer:
  declined: Not answered
  closes_by_day: Daily closes, adjusted for splits.
  closes_by_week: Weekly closes, adjusted for splits.
  closes_by_month: Monthly closes, adjusted for splits.
  checked: '✓ Claims checked: {count}'
  rules: Rule-based analyst
  chart: Show the chart
  curves: Change in price since {date}, without dividends.
  open: Open the full chart →
  facts: The facts behind it ({count})
  corrected: What the checks corrected
  draft: Draft {number}, by {model}
  removed: Removed from the answer
  degraded: 'The first choice of model did not write this: {reason}'
  source: 'Source: {title}'
  agent: 'Agent: {name}'
  by_rules: Written by rules
  sources: Sources ({count})
  unchecked: These are other people's words. They are quoted, and not checked.
  quoted: Title
  origin: From
  tools: Tools used ({count})
  tool: Tool
  arguments: Given
  tool_ran: Ran
claims:
  verdict: Verdict
  text: Claim
  expected: The data says
  fact: Fact
  value: Value
  unit: Unit
  subject: About
verdict:
  supported: ✓ Supported
  contradicted: ✗ Contradicted
  unverifiable: '? Unverifiable'
unit:
  percent: '%'
  points: points
  shares: shares
  days: days
  times: times
  ratio: (ratio)
  count: (count)
stock:
  title: Stock analysis
  lead: Candles and volume, with any of 28 indicators.
  period: Period
  overlays: Overlays
  panes: Panes
  close_on: Close, {date}
  over_period: Over the period
  lots: Volume, in lots
  source: 'Source: {source}. {basis}. Bars stored: {bars}.'
  issues: 'These prices may be faulty: {issues}'
  not_stored: No prices are stored for {stock}.
  too_early: The stored prices begin on {date}. Choose a later day.
  no_bars: There was no trade in this period.
  watch: Watch
  watched: '{stock} is on your watchlist.'
  evidence: What followed each signal on this stock
  signal: Signal
  times: Times
  median: Median return
  rose: Share that rose
  any_day: After any day
  horizon: Over the next {days} sessions, since {date}.
period:
  3m: 3M
  6m: 6M
  1y: 1Y
  3y: 3Y
  10y: 10Y
indicator:
  MA: Moving averages
  Bollinger: Bollinger
  Volume MA: Volume averages
  Ichimoku: Ichimoku
  Keltner: Keltner
  Donchian: Donchian
  Williams %R: Williams %R
  WVIXF: Vix Fix
vsa:
  upthrust: Upthrust
  spring: Spring
  buying_climax: Buying climax
  stopping_volume: Stopping volume
  no_demand: No demand
  no_supply: No supply
basis:
  unstated: Adjustment not stated
  raw: Prices as traded
  split_adjusted: Adjusted for splits
  dividend_adjusted: Adjusted for dividends too
issue:
  missing_days: missing days
  empty_bars: empty bars
  phantom_bar: a bar on a closed day
  impossible_bar: an impossible bar
  unit_error: wrong unit
  split_misapplied: split misapplied
  split_mismatch: split does not fit
  unexplained_jump: unexplained jump
  ignored_split: a split seems to be missing from the import
  dividends_twice: dividends may be counted twice
market:
  unset: No preference
  TW: Taiwan
  US: United States
  TWSE: Taiwan, TWSE
  TPEx: Taiwan, TPEx
check:
  title: Check a text
  lead: Paste a post, a report or another chatbot's answer, and see which claims hold.
  day: The day it speaks of
  text: Text
  example: RSI is 72 and the price is above the 60-day average.
  submit: Check
  supported: Every claim about {stock} agrees with the data, as of {date}.
  contradicted: The data on {stock} contradicts some of this, as of {date}.
  unverifiable: Some of this cannot be checked with the prices of {stock}, as of {date}.
  no_claims: Nothing here is a claim about the prices of {stock}, as of {date}.
screener:
  measure: Measure
  written: In a rule
  title: Screener
  lead: Start from a common rule, or write your own.
  submit: Screen
  kind: Kind
  industry: Taiwanese industry
  sort: Highest first
  matched: Matches
  universe: Stocks tried
  stale: Left out as stale
  unknown: Too little data
  none: No stock meets this rule on that day.
  nothing_stored: No such stock has stored prices.
  alert: Save as an alert
  moves: The day's change of the first matches
  help_title: How to write a rule
  help: |-
    Compare columns with < and >, and join conditions with and, or, not.
    crosses_above(kd_k, kd_d) and crosses_below(close, ma_60) hold on the day of the cross.
    close[1] is the day before. highest(close, 20), lowest(low, 20) and return_20 look back 20 bars.
    Averages, RSI, ATR, returns, highs and lows take any window, as in ma_200 or rsi_9.
    A figure from a company's statements takes a span: eps_quarter, eps_ttm, eps_year, and in Taiwan revenue_month.
    earlier(eps_quarter, 4) is four reports back, and running(revenue_growth_month > 20, 3) holds for three reports in a row.
  nothing_held: Those holdings include no such stock with stored prices.
preset:
  uptrend: Uptrend
  oversold: Oversold
  golden_cross: Golden cross
  kd_cross: KD turning up
  breakout: Breakout on volume
kind:
  stock: Stocks
  etf: ETFs
bars:
  day: Daily
  week: Weekly
  month: Monthly
  quarter: Quarterly
  year: Yearly
measure:
  total_return: Return
  annual_return: A year
  volatility: Volatility
  max_drawdown: Deepest fall
  sharpe: Sharpe
compare:
  title: Compare
  lead: Return, risk and correlation over one period.
  submit: Compare
  empty: Name two stocks or more. The period is the last year, unless you choose another.
  in: In {currency}
  over_index: Points over its index
  trend: Trend
  method: The plot shows prices alone. The table's returns add the dividends that are known.
  correlation: Correlation of returns
  weekly: Across markets it is of weekly returns, because they close at different hours.
backtest:
  title: Backtest
  lead: Trade a rule on past prices, after costs, beside buying and holding.
  submit: Run the backtest
  entry: Buy when
  exit: Sell when
  opposite: When the opposite holds
  more: Stops and costs
  stop_loss: Stop loss, %
  trailing_stop: Trailing stop, %
  take_profit: Take profit, %
  hold_days: Sessions to hold
  capital: Capital for each stock
  slippage: Slippage, %
  fee_rate: Part of the standard fee
  running: Testing
  trades: Trades
  win_rate: Win rate
  drawdown: Fall from the peak
  by_stock: By stock
  best: These are the best {count}.
  latest_trades: Latest trades
  entered: Bought
  entry_price: Price paid
  exited: Sold
  exit_price: Price received
  why: Why
  stops_help: A stop adds to the rule for selling, and whichever comes first sells. To sell on stops alone, write none under “Sell when”. Sessions to hold take the place of the opposite rule.
  terms: 'Buy: {entry}. Sell: {exit}.'
portfolio:
  title: Portfolio
  lead: What you own, what it has earned, and the journal behind it.
  holdings: Holdings
  account: At the broker ({broker})
  typed: Typed in, not saved
  file: From a file, not saved
  empty_typed: Add a holding above.
  empty_file: Upload your broker's file for a quick look. To keep it, import it under Saved portfolios.
  upload: A CSV or Excel file
  typed_help: 'A stock without shares is removed. These holdings are not saved: a reload clears them.'
  clear: Clear all
  cost: Price paid
  value: Value
  value_on: Value, {date}
  profit: Net profit
  weight: Weight
  break_even: Break-even
  alarms: Watch
  method: Profit is as if sold at the close, after fees and tax, without dividends.
  no_rate: There is no total without an exchange rate. Download TWD=X on the Data page.
  missing: These figures leave out {stocks}, for lack of prices.
  saved: Saved portfolios
  all: All my journals
  new: New portfolio…
  name: Its name
  first_name: My portfolio
  bad_name: Give the portfolio a name of up to 80 letters, digits and spaces. Within it, . ( ) & + - may stand too.
  name_taken: The name “{name}” is taken. Choose another.
  own_currency: As first entered
  cost_method: Cost
  benchmark: Benchmark
  begin: This portfolio is empty.
  begin_steps: |-
    Import your broker's history or list of positions, as CSV or Excel, or add your trades one by one.
    Cortex adds splits and dividends from its own data, and shows your gains and returns here.
  begin_import: Import a file
  begin_journal: Add a trade
  gain: Gain in the period
  twr: Time-weighted return
  mwr: Money-weighted, a year
  mwr_period: Money-weighted return
  unrealised: Unrealised gain
  realised: Realised gain
  dividends: Dividends, with estimates
  interest: Interest
  fees: Fees and tax on sales
  opening_value: Opening value
  put_in: Put in, less taken out
  put_in_so_far: Money put in
  price_effect: From prices and income
  currency_effect: From exchange rates
  course: Value and money put in, {currency}
  if_in: The same money in {stock}
  average_cost: Average cost
  cash: 'Cash: {amounts}'
  due: 'Estimated dividends that the cash does not have yet: {amounts}'
  nothing_held: Nothing is held.
  subtotals: By currency
  no_total: The whole cannot be worked out in {currency}, for the reasons above. These are each currency's stocks, without the cash.
  left_out: They leave out {stocks}, whose value or gain is not known.
  how: From {start} to {end}. Value is at the close, before any costs of selling, and cost includes the fees of buying. The time-weighted return measures the holdings; the money-weighted one also counts when you put money in.
  by_holding: By holding
  points: Points of the return
  points_help: The points are each stock's part of the time-weighted return.
  effects_help: The gain from prices and income is that in the stock's own currency, at the last day's rate. The rest comes from exchange rates.
  own_return: Its own return
  no_shorts: These figures leave out the short positions in {stocks}.
  risk_help: Had these weights been kept since {date}, without the cash. Beta is against each stock's own market.
  keep: Save as a portfolio
  held_since: Held on
  keep_help: They become opening positions of that day, in that day's shares. Returns are measured from then.
  kept: “{name}” is now among your saved portfolios.
  more_notices: More to know about these figures ({count})
  no_risk: Risk cannot be measured until every stock has a weight, and their stored prices cover enough of the same days.
alerts:
  title: Watchlists and alerts
  lead: Your stocks' day, and the rules that watch them for you.
  watchlists: Watchlists
  alerts: Alerts
  inbox: Inbox
  list: Watchlist
  main: My watchlist
  signals: New signals
  save: Save the alert
  saved: The alert is saved.
  how: An alert is tried on every new bar, and fires once a day for each stock. Name stocks, a watchlist, your holdings, or none of them for all.
  fired: Alert
  digest: Digest
  empty_watchlists: You watch nothing yet. Each watchlist gets a daily digest.
  empty_alerts: You have no alerts.
  empty_inbox: Alerts that fire, and daily digests, arrive here.
  active: Active
  dead: Cannot fire
orders:
  title: Orders
  lead: Nothing is sent until you confirm it, and nothing is sent twice.
  broker: Broker
  cash: Cash, {currency}
  positions: Positions
  open: Open and recent
  new: New order
  side: Side
  buy: Buy
  sell: Sell
  lot_help: Shares, not lots
  limit: Limit price
  at_market: At the market
  review: Review the order
  incomplete: Name one stock, and the number of shares.
  confirm: Confirm the order
  cancel: Cancel the order
  expires: It can be confirmed until {time}.
  not_taken_up: The order is recorded, and waits for the settlement service.
  no_scope: Your key may not trade.
  doubt: The broker may have this order, so do not place it again. Cortex keeps looking for {id}.
  doubts: In doubt, of all users
  broker_id: The broker's id, if it has the order
  reason: What you checked
  placed: The broker has it
  not_placed: The broker does not have it
  decision_incomplete: Say what you checked. Give the broker's id if it has the order, and otherwise none.
  receipts: Receipts
  empty: You have no orders yet.
  filled: Filled
  average: Average price
  charges: Fee and tax
  trail: Audit trail
  by: By
  switch: Kill switch
  switch_help: Refuses every user's orders that have not been sent. Those that a broker already has go on.
  halt: Halt trading
  resume: Allow trading
  halted: Trading is halted ({reason}). No new order can be placed.
  resume_help: Every user will be able to place orders again.
  resume_confirm: Allow it now
data:
  title: Data
  lead: Every answer rests on these prices.
  upload: Upload price files
  files: Prices as CSV, Excel or Parquet, or company data as the SEC or Taiwan’s exchanges gave it
  options: If the file does not say
  symbol: Symbol
  detected: From the file
  date_order: Dates
  decimal: Decimal mark
  basis: Prices
  replace: Discard this stock's stored prices, and keep only the file's
  import: Import
  importing: Importing
  no_file: Choose a file first.
  imported: '{stock}: {outcome}. Bars: {count}, from {start} to {end}.'
  more_series: 'Further stocks: {count}.'
  skipped: 'Rows skipped: {count}.'
  now_ask: Ask a question →
  download: Download prices
  sync: Download what is missing
  sync_help: Leave it empty for the whole markets. The first time takes long, and goes on if you leave this page.
  offline: This instance is offline (CORTEX_OFFLINE), so it contacts no public source.
  downloading: Downloading
  updated: 'Series updated: {count}.'
  freshness: Freshness
  empty: No prices are stored yet. Upload a file, or download some.
  fresh: Up to date
  behind: 'Behind: {count}'
  behind_list: 'Without the last trading day: {stocks}'
  series: Stocks
  last_date: Latest price
  last_trading_day: Last trading day
  last_sync: Last whole-market download
  troubled: Suspect prices
  confirm_symbol: The file holds the prices of the symbol that I typed, whatever its name says
  split_ratio: A four-for-one split is written
  conflict_help: Nothing of a refused file was stored. If the file is right, tick the box above that applies, and import it again.
  imported_actions: '{stock}: {outcome}. Splits and dividends: {count}, from {start} to {end}.'
  sync_failed: 'The download failed, in whole or in part. Series updated: {count}.'
  imported_reply: 'Records: {count}. Companies: {companies}. New or revised: {added}.'
  feed_failed: '{feed}: company data could not be downloaded. {reason}'
  last_failed: '{market}: the latest download failed. {reason}'
  import_again: Where a split is missing or dividends count twice, import that stock's file again.
outcome:
  created: added
  extended: extended
  unchanged: unchanged
  replaced: replaced
date_order:
  day-first: Day first
  month-first: Month first
  year-first: Year first
decimal:
  point: 'Point: 1,234.5'
  comma: 'Comma: 1.234,5'
health:
  title: Models and health
  lead: Who writes the answers, what it costs, and how well it goes.
  ready: All services are ready.
  waiting: 'No question can be answered. Cortex is waiting for: {names}'
  models: Models
  role: Setting
  writers: Writers, in order
  fast: Fast model
  deep: Deep model
  budget: Daily budget
  budget_value: '{cost} or {tokens} tokens'
  network: Network
  offline: Offline
  online: Online
  configure: Models are set in .env, and read when Cortex starts.
  no_model: To have a model write, set GEMINI_API_KEY or CORTEX_MODEL in .env and start Cortex again.
  usage: Your usage
  cost: Estimated cost
  requests: Requests
  model_calls: Model calls
  input_tokens: Tokens in
  output_tokens: Tokens out
  unpriced: 'Requests left out because their model''s price is unknown: {count}.'
  quality: Answers to all users
  days: '{days} days'
  success_rate: Answered
  pass_rate: Pass rate
  first_draft_pass_rate: First drafts passed
  mean_seconds: Mean time, seconds
  failure_modes: Failure modes
  no_failures: No draft has failed a check in this period.
  mode: Mistake
  model: Model
  intent: Kind of question
  not_written: Why the first model did not write
mode:
  wrong_figure: A wrong figure
  figure_without_fact: A figure without a fact
  false_statement: A false statement
  statement_without_fact: A statement without a fact
  language_as_asked: The wrong language
  no_links_or_markup: Links or markup
  leads_with: Did not answer first
settings:
  title: Settings
  lead: These are yours alone, and hold on every channel.
  preferences: Preferences
  language: Language of answers
  market: For a company listed in both
  risk: Risk that you accept
  time_zone: Time zone
  browser_zone: That of this browser; on other channels, the server's
  notes: Notes
  notes_help: Name a stock in a note, and answers about that stock will quote it.
  note_example: I am holding NVDA for the long term
  history: History
  erase: Erase my history
  erase_help: Your questions and their answers are erased for good, and actions that still wait are cancelled. Orders, notes and records are kept.
  erase_confirm: Erase for good
  erased: Your history is erased.
language:
  unset: That of the question
  zh-TW: 繁體中文
  en: English
  pt: Português
risk:
  unset: No preference
  low: Low
  medium: Medium
  high: High
wordings:
  title: Remembered wordings
  help: A question like one of these, about any stock or period, is read as you accepted, with no model. Erasing your history forgets them too.
  accept: That is what I meant; remember it
  accept_without: These words change nothing; remember that
  accepted: Remembered. You can forget it in Settings.
  forget: Forget
  left_out: left out
webhooks:
  title: Webhooks
  help: Signed events, to an address that the operator allows in CORTEX_WEBHOOK_ORIGINS.
  add: Add a webhook
  destination: Destination
  events: Events
  incoming: Accept signed messages too
  inactive: Stopped
  attempts: Attempts
  secret: Copy the signing secret now. It is shown this once.
  incomplete: Give a destination and choose its events, or accept signed messages.
delivery:
  pending: Waiting
  delivered: Delivered
  failed: Failed
keys:
  title: Keys
  lead: Each user sees only their own conversations, holdings and orders.
  owner: User
  name: What it is for
  instances: The instance's own key
  scopes: Scopes
  scopes_help: A user's name is in lower-case letters and digits. Admin can load prices, halt trading and issue any key.
  per_minute: Requests a minute
  unlimited: No limit
  created: Issued
  issue: Issue a key
  submit: Issue
  issued: Copy the key of {owner} now. It is shown this once.
  change: Limit or revoke a key
  save_limit: Save the limit
  revoke: Revoke
  revoke_help: A revoked key stops working for good. Its user's data is kept.
scope:
  read: Read
  ask: Ask
  trade: Trade
  admin: Admin
event:
  response_ready: Answers
  action_settled: Orders
  action_reported: Other actions
  alert_fired: Alerts
  digest_ready: Digests
actions:
  open: Other actions, open and recent
  ended: Earlier actions
  preview: What was proposed
  erased: Its details were erased with your history.
  not_yet: Nothing has been done yet.
  confirm: Confirm
  cancel: Cancel
  no_scope: Your key may not confirm or cancel actions. That takes the Trade scope.
  download: Download the file
  doubt: This may have happened, and Cortex will not repeat it. Check, and then say what you found.
  resolve: Say what happened
  resolve_help: Your answer is only recorded. Nothing is done again.
  happened: It happened
  did_not: It did not happen
action_status:
  proposed: Waiting for you
  confirmed: Being carried out
  done: Done
  refused: Not done
  cancelled: Cancelled
  expired: Expired
  in_doubt: In doubt
agents:
  title: Agents
  hint: Cortex picks the agent for each message. To choose one yourself, begin with its command.
  agent: Agent
  command: Command
  domain: Domain
  description: What it does
  tools: Tools that you can use
records:
  title: 'Your records: {domain}'
  empty: Nothing is kept for you here.
  latest: These are the latest {count}. The CSV has them all.
  erase: Erase these records
  erase_help: All that {domain} keeps for you is erased for good, with the questions that it answered.
  erase_confirm: Erase them for good
  erased: These records are erased.
agent:
  analyst: Reads one stock's chart and company figures, and runs comparisons, screens, backtests, alerts and orders.
  communications: E-mails reports and puts ex-dividend dates on your calendar, once you have confirmed.
  research: Answers open questions that need several look-ups, such as news on your holdings, the web or your files.
typed:
  number: '{field}: “{text}” is not a number. Write it like {example}.'
  whole: '{field}: “{text}” has decimals. Give a whole number.'
  day: '{field}: “{text}” is not a day between 1950 and today. Write it like 2024-06-28.'
  day_form: YYYY-MM-DD
split_ratio:
  new-per-old: 4, new shares for each old one
  old-per-new: 0.25, old shares for each new one
posted:
  title: Splits and dividends
  cash: Cash
  split: Split
  stock_dividend: Stock dividend
  capital_reduction: Capital reduction
  cash_dividend: Cash dividend
  sale_reversed: Sale reversed
portfolio_tab:
  overview: Overview
  gains: Gains
  income: Dividends
  allocation: Allocation
  risk: Risk
  journal: Journal
  import: Import
  export: Export or erase
span:
  all: From the start
  ytd: This year
  1m: A month
  3m: Three months
  1y: A year
  3y: Three years
  from: From a day…
cost_method:
  average: Average
  fifo: First in, first out
notice:
  no_prices: No prices are stored for {subject}. Add them on the Data page.
  stale: The last stored close of {subject} is that of {date}.
  before_prices: '{subject} was held on {date}, for which no price is stored. Its trades'' prices stand in there, and a split or a dividend of that time may be missing.'
  price_mismatch: '{subject} was traded at {price} on {date}, but its stored close is {close}. Correct the entry, or add the split that is missing.'
  break: The price of {subject} jumps on {date}, and no known action explains it. Add the split or the dividend to the journal, or download its prices on the Data page.
  oversold: On {date}, {shares} more shares of {subject} left the portfolio than it held. Add the purchase or an opening position, or record the sale as a short.
  no_cost: What was paid for {subject} is not known. Correct the entry in the journal.
  rewritten: The trade in {subject} on {date} has a price from after a later split, so it is taken as {shares} shares of that day. If it was at such a discount, enter it as a transfer.
  restated: The journal had {had} shares of {subject} on {date}, and the broker's figure makes that {shares}. The difference counts as a transfer.
  no_rate: No exchange rate for {subject} is stored for {date}, so the totals are given by currency. Download {subject}=X on the Data page.
  overdrawn: The cash in {subject} is {cash}. It is taken off the value as a debt, and returns count it as money put in. If a deposit is missing, add it.
  adjusted_prices: The stored prices of {subject} have the dividends in them, so earlier values are too low and no dividend is derived.
  no_dividends: The stored prices of {subject} list no dividends or splits, so only the journal's are counted.
  no_benchmark: The stored prices or exchange rates of {subject} do not cover the period, so it is not compared.
income:
  in: Dividends in {currency}
  received: Received
  estimated: Estimated
  expected: Expected in the next year
  withheld: Tax withheld
  month: Month
  by_month: By month
  empty: No dividend is known for this period, and none is expected.
  help: From {start} to {end}, before tax. Received dividends are in the journal. Estimated ones come from the stored data, by their ex-dividend day. Expected ones repeat the last twelve months' on today's shares, and are no promise.
  confirmed: Confirmed
  estimate: Estimate
  derived_help: Cortex applied these from its stored data. Each is an estimate until you import a statement that lists it, or add it to the journal. It counts once either way.
allocation:
  by_stock: By stock
  by_industry: By industry
  by_currency: By currency
  no_industry: Not known
  unknown: This cannot be worked out until every stock has a price and an exchange rate.
  targets: Target weights
  no_targets: With target weights, this shows the trades that would restore them.
  target: Target
  trade: Shares to restore it
  buy: Buy {shares}
  sell: Sell {shares}
  trades_help: In whole shares at the last close, before fees and tax. No order is placed.
  set: Set the targets
  another: Another stock
  its_target: Its target
  set_help: In percent of the stocks' value, adding up to 100. An empty field is 0. Empty them all to remove the targets.
  not_100: The targets add up to {total}, and not to 100.
journal:
  no_scope: Your key may not change a journal. That takes the Ask scope.
  is_account: This mirrors your account at the broker, and cannot be edited. To keep other trades, choose another portfolio above, or a new one.
  choose_one: To change anything, choose one portfolio above.
  add: Add an entry
  added: 'Added: {entry}'
  corrected: 'Corrected to: {entry}'
  deleted: 'Deleted: {entry}'
  entries: Entries
  only: Only this stock
  empty: There are no such entries.
  change: Correct or delete an entry
  correct: Save the correction
  delete: Delete this entry
  more: More
  needs: 'Fill in: {fields}.'
  needs_ratio: Give the ratio, or the shares that were added.
  which_unit: '{stock} is also traded in lots. Choose whether the quantity counts shares or lots.'
  no_lots: '{stock} is not counted in lots. Give its shares.'
  price: Price
  amount: Amount
  ratio: Ratio
  currency: Currency
  settled: Settled as
  of_shares: '{figure} shares'
  at_price: at {figure}
  in_all: '{figure} in all'
  by_ratio: one share becomes {figure}
entry_kind:
  buy: Buy
  sell: Sell
  short: Short sale
  cover: Cover a short
  opening: Opening position
  holding: All that is held
  transfer_in: Transfer in
  transfer_out: Transfer out
  split: Split
  stock_dividend: Stock dividend
  capital_reduction: Capital reduction
  dividend: Cash dividend
  tax: Tax
  fee: Fee
  interest: Interest
  deposit: Deposit
  withdrawal: Withdrawal
  exchange: Currency exchange
entry_field:
  date: Date
  symbol: Stock
  shares: Quantity
  shares_added: Shares added (not lots)
  unit: Counted in
  price: Price of one share
  cost: Cost of one share
  amount: Amount, before fee and tax
  fee: Fee
  tax: Tax
  ratio: Shares that one becomes
  currency: Currency
  settled_amount: Amount in the other currency
  settled_in: The other currency
  reference: The broker's number
  note: Note
size_unit:
  shares: Shares
  lots: Lots of 1,000 (Taiwan)
entry_help:
  buy: In the stock's currency, with the fee as your broker charged it. This only records a trade, and places no order.
  sell: In the stock's currency, with the fee and the tax as your broker charged them. This only records a trade, and places no order.
  short: A sale of borrowed shares, in the stock's currency.
  cover: Buying back shares that were sold short, in the stock's currency.
  opening: Shares that you held already. They add to what the journal has.
  holding: All that you held of the stock at the end of that day. It takes the place of the journal's own count.
  transfer_in: Shares that came from another account, without any cash.
  transfer_out: Shares that went to another account. No gain is realised.
  split: Give the ratio, such as 4 for four-for-one, or the shares added. A split that Cortex knows of counts once.
  stock_dividend: 'Give the shares received, or the ratio: 1.05 for 50 new shares on 1,000.'
  capital_reduction: Give a ratio below 1, such as 0.4 if 1,000 shares became 400, or the shares lost with a minus sign. The amount is the cash returned in all.
  dividend: The whole payment before tax, in the stock's currency, on the day it was paid. It takes the place of Cortex's estimate.
  tax: Paid by itself. Name its stock, or else its currency. A refund is negative.
  fee: Paid by itself. Name its stock, or else its currency. A refund is negative.
  interest: Interest received. Interest that you paid is negative.
  deposit: Once a journal has a deposit, it keeps count of its cash. So enter all of them, or none.
  withdrawal: Cash taken out of the account.
  exchange: The amount is what you gave, and the other amount what you got.
reading:
  file: Your broker's history or list of positions, as CSV or Excel
  drop: or drop a file here, up to 8 MB
  help: You see what was read before anything is saved. A file is saved whole or not at all, and what the journal has already is not added again.
  title: What was read
  row: Row
  new: New
  known: Already there
  first: These are the first {count}.
  left_out: Rows that make no entry
  samples: 'In the file: {samples}'
  answer: Your answer
  other: Or another code
  date: Its day, if it is a list of positions
  answer_first: Answer the questions above first. What you say about the file's layout is remembered for the next one like it.
  would_add: 'Nothing is saved yet. New entries for “{name}”: {added}. Already there: {known}.'
  save: Save these entries
  saved: 'It is imported. New entries: {added}. Already there: {known}.'
  past: Earlier imports
  past_one: '{file} · {time} · entries: {count}'
  undo: Undo
  undo_help: This file's entries are deleted, except those that another file has too.
  undo_confirm: Undo this import
dated_by:
  file: This is a list of positions on {date}, as the file says.
  option: This is a list of positions on {date}, as you say.
  prices: This list of positions has no date. Its prices are the closes of {date}, so that day is taken, unless you give another above.
  today: This list of positions has no date, so today, {date}, is taken. If it is older, give its day above.
left_out:
  total: A total
  cash: Cash
  watched: Only watched
  repeated: Another table has the same shares
  not_executed: Not executed
  answer: Skipped, as you said
doubt:
  column: What does the column “{subject}” hold?
  action: What kind of entry is “{subject}”?
  symbol: Which stock is “{subject}”?
  dates: In what order are the dates under “{subject}” written?
  numbers: The figures of “{subject}” do not fit the rest. What is to be done?
  unit: Does “{subject}” count shares or lots?
  currency: In which currency is “{subject}”?
  snapshot: This file and the portfolio disagree on the shares of {subject}. If it is of another account, import it into another portfolio.
  column_ignore: The column “{subject}” cannot be used. Go on without it?
  column_purchases_positions: No column says buy or sell. Is each row a purchase on its “{subject}”, or what was held that day?
  action_skip: The file has options, bonds or their like, which a journal cannot hold. Skip all such rows?
  action_buy_sell_skip: This row's signs contradict its words. Is it a purchase or a sale?
  action_bought_taken_back_skip: This row is a dividend that left the account. Did it buy shares, or was it taken back?
  numbers_point_comma: Which decimal mark do the numbers under “{subject}” have?
  numbers_skip: This row lacks something that an entry needs. Skip it?
  numbers_keep: The rows do not add up to the file's own “{subject}”, so one may be missing or mistyped. Import them as they are?
  numbers_add_skip: Another table of the file has other shares of {subject}. Add these to them?
  numbers_history_positions_both: The file's history does not lead to its own list of positions. Which is to be imported?
  numbers_each_all: Is this dividend of {subject} for each share held, or for them all?
  numbers_taken_left: Are the shares of this capital reduction those taken away, or those left?
  numbers_added_total_ratio: Is this split's figure the shares added, the new total, or the ratio?
  numbers_added_ratio: Is this split's figure the shares added, or the ratio?
  action_keep_skip: Does a row with the status “{subject}” count, as a trade executed in full or as shares still held?
  column_derived_unknown: The file has no cost. Is it the value less “{subject}”? Some brokers take the costs of selling off that figure.
  column_skip: Some rows name securities, under no header that Cortex knows. Skip them?
keeping:
  summary: A year's summary
  year: Year
  account: The account itself
  empty_year: Nothing was sold, paid or earned in that year.
  no_advice: 'It follows the currency and the cost method chosen above. It is no tax advice: check it against your broker''s statements.'
  journal: The whole journal
  journal_help: As CSV, which can be imported again.
  export: Download the journal
  erase: Erase
  erase_one: Erase this portfolio
  erase_all: Erase all my journals
  erase_help: This erases {names} for good, with all entries, imports and targets. Download the journal first if you may want it.
year:
  proceeds: Proceeds
  cost: Their cost
  realised: Realised gain
  dividends: Dividends
  estimated_dividends: Estimated dividends
  withheld: Tax withheld
  interest: Interest
  fees: Other fees
choice:
  skip: Leave it out
  keep: Import as it is
  reinvest: A dividend reinvested
  bought: It bought shares
  each: For each share
  all: For them all
  taken_back: It was taken back
  price: The price is right
  amount: The amount is right
  history: The history
  positions: The positions
  both: Both, with the positions as what is held at the end
  taken: Those taken away
  left: Those left
  added: The shares added
  total: The new total
  ratio: The ratio
  replace: 'The same account: replace what is held with the list'
  derived: Yes, work the cost out so
  unknown: No, leave the cost unknown
meaning:
  traded: Day of the trade
  date: Date
  booked: Day booked
  acquired: The date of purchase
  year: The year
  month: The month
  unit: Shares or lots
  dividend_price: The dividend for one share
  as_of: Day of the list
  symbol: Stock's code
  name: Stock's name
  isin: ISIN
  action: Kind of entry
  description: Description
  note: Note
  direction: Direction
  effect: Opens or closes
  status: Status
  level: Level of detail
  asset: Kind of asset
  market: Market
  account: Account
  reference: The broker's number
  currency: Currency
  settled_in: Currency settled in
  rate: Exchange rate
  filled: Quantity filled
  ordered: Quantity ordered
  shares: Shares
  lots: Lots of 1,000
  quantity: Quantity
  held: Quantity held
  bonus: Shares received as a dividend
  weight: Weight
  ratio: Ratio of a split
  multiplier: Multiplier
  fill_price: Price traded
  price: Price of one share
  unit_cost: Cost of one share
  close: Market price
  cost: Cost
  total_cost: Cost of all the shares
  value: Market value
  worth: Value
  amount: Amount
  gross: Amount before fees and tax
  net: Amount after fees and tax
  paid: Amount paid
  received: Amount received
  income: Dividend
  balance: Cash balance
  all_fees: All fees
  fee: Fee
  tax: Tax
  interest: Interest
  loan: Margin loan
  profit: Gain or loss
  ignore: 'Nothing that is needed: leave it out'
  purchases: Each row is a purchase
  positions: Each row is what was held
