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
  lead: What your holdings are worth, and how much risk they carry.
  holdings: Holdings
  account: At the broker
  typed: Typed in
  file: From a file
  empty_account: Your account holds nothing yet. Place an order, type in your holdings, or upload them.
  empty_typed: Add a holding above.
  empty_file: Upload your broker's list of holdings, with a stock and its shares on each row.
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
  how: An alert is tried on every new bar, and fires once a day for each stock. Name stocks, a watchlist, or neither for all.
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
  failure_modes: Failure modes and lessons
  no_failures: No draft has failed a check in this period.
  mode: Mistake
  model: Model
  intent: Kind of question
  lesson: What the model is now told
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
