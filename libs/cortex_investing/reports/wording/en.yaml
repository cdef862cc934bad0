# Outside `ask`, no sentence may hold a digit: every number must come from a fact or a quotation.
ask:
  refused: "I cannot answer that. "
  rule: Which condition should they meet? Try “RSI under 30 and above the 200-day average”, or a rule such as `rsi_14 < 30`.
  strategy: Which rule should I test? Try “backtest buying NVDA when RSI is under 30 and selling over 70”.
  subject: On which stock should I test it? Name one, or a group such as “US stocks” or “mag7”.
  holdings: How much do you hold of each? Try “40 AAPL at 180 and 2 lots of 2330”, or “60% SPY, 40% QQQ”.
  no_holdings: Your journal and your account at the broker hold nothing. Tell me of a trade, as in “bought 10 AAPL at 210 yesterday”, import a broker's file on the Portfolio page, or say what you hold, as in “40 AAPL at 180 and 2 lots of 2330”.
  unit: Is that in lots or in shares? Try “2 lots of 2330” or “40 shares of AAPL”.
  sizing: How large is the account, and how much of it may you lose? Give any stop in percent. Try “position size for NVDA with $50,000 at 1% risk”.
  alert: No alert was saved. Give one condition in plain words, as in “alert me when NVDA crosses above 250”, or use `cortex alerts add`.
  short: I can only test buying and then selling, and not short sales.
  other_stock: A rule can only look at the stock that it trades, and not at another.
  no_alert: "No alert was saved. "
  waiting_order: No order was placed. I cannot place a stop, or any order that waits for a price. I can alert you when the price gets there, and you can then give the order.
  position: Neither your journal nor your account at the broker holds that. How much do you hold, and at what cost? Try “I hold 40 AAPL at 180”.
  size: How many shares did you buy at that price? Try “I hold 40 AAPL at 180”.
  total: Is that the cost of each share, or of all of them? Try “20 AAPL at 180” or “20 AAPL, total cost 3600”.
  split: The number of shares has changed since then, through a split or a stock dividend. Give the shares and the cost of each as they stand today, without the date.
  too_long: That is too long for me to read as one request. Keep it under 2,000 characters.
offer:
  falls_to: "alert me when {stock} falls to {level}"
  rises_to: "alert me when {stock} rises to {level}"
  below: "alert me when {stock} closes below {level}"
  above: "alert me when {stock} closes above {level}"
  rule: "alert me when {stock} `{rule}`"
label:
  line: "- {stock}: {figures}"
  missing: Left out for lack of prices, {value}.
  total_return: return {value}
  annual_return: "{value} a year"
  max_drawdown: deepest fall {value}
  volatility: volatility {value}
  sharpe: Sharpe {value}
  trades: "Trades: {value}"
  win_rate: "{value} of the closed ones won"
  in_sample: "{value} when chosen"
  out_of_sample: "{value} afterwards"
  close: close {value}
  rsi: RSI {value}
  shares: "{value} shares"
  cost: cost {value}
  value: worth {value}
  weight: weight {value}
  profit: net {value} ({change})
  gain: unrealised {value}
  break_even: break-even {value}
  beta: beta {value}
  times: given {value}×
  more_breaks: There are also breaks in {value}; `cortex doctor SYMBOL` shows them.
screen:
  some: "{matched} of {universe} stocks match, as of {date}."
  none: None of {universe} stocks matches, as of {date}.
  empty: No such stock has stored prices. Download the markets with `cortex sync`, or import files.
  rule: "Rule: `{rule}`, on {scope}."
  no_data: None of {universe} stocks has the data that the rule needs, as of {date}.
  everything: all stored stocks
  more: These are the first by {sort}; `cortex screen --limit` gives more.
  stale: "Left out as stale: {count}."
  illiquid: "Left out as too thinly traded: {count}."
  unknown: "Without enough history or data to tell: {count}."
  held: your holdings
  held_in: the holdings of {name}
backtest:
  beat: On {stock} the rule returned {own} from {start} to {end}, and beat buying and holding ({held}).
  lagged: On {stock} the rule returned {own} from {start} to {end}, and did not beat buying and holding ({held}).
  idle: On {stock} the rule made no trade from {start} to {end}. Buying and holding returned {held}.
  rules: "Buy: `{entry}`. Sell: {exit}."
  stop_loss: at a loss of {value}%
  trailing_stop: "{value}% under the highest price since"
  take_profit: at a gain of {value}%
  hold_days: after {value} sessions
  strategy: The rule
  buy_and_hold: Buy and hold
  monthly: Monthly buying
  better: it beat holding on {better} of {stocks} stocks
  trade: "- {stock}{entered} at {bought} → {exited} at {sold}: {change} ({why})"
  sweep: "The values were chosen on {start} to {end}. The result above is of the later part, which played no role in that:"
  method: Orders fill at the next open, and stops within the day. Known dividends are counted, and cash earns nothing.
  matched: On {stock} the rule returned {own} from {start} to {end}, and matched buying and holding ({held}).
  or: ", or "
  never: never
  costs: "Costs: {charges}, and {slippage}% slippage each way."
  charges: in {market} a fee of {fee}% each way and a tax of {tax}% on sales
  missing: "Left out for lack of prices, or of enough for the rule: {value}."
  after_break: A stock with a break in its prices is tested only from the last one on. To test an earlier stretch, end the period before the break.
exit:
  rule: by the rule
  stop: stopped
  target: target reached
  time: time was up
  open: still held
caution:
  few_trades: There are too few trades to tell skill from luck.
  survivorship: Only stocks that are stored today were tested. Those that failed and were delisted are missing, which flatters the result.
  currencies: Each stock is counted in its own currency.
  no_dividends: An imported file names no dividends, so they are missing unless its prices already allow for them.
  suspect_prices: The prices have jumps or faults that nothing explains; see `cortex doctor`.
  late_start: The test begins later than the period, because the prices that it needs do not reach back so far.
  warm_up: The rule and holding both start on the first day on which the rule is defined.
compare:
  by_total_return: From {start} to {end}, {first} did best ({most}) and {last} worst ({least}).
  by_common_return: From {start} to {end}, in {currency}, {first} did best ({most}) and {last} worst ({least}).
  by_max_drawdown: From {start} to {end}, {first} had the deepest fall ({most}) and {last} the shallowest ({least}).
  by_volatility: From {start} to {end}, {first} was the most volatile ({most} a year) and {last} the least ({least}).
  converted: "{value} in {currency}"
  over_index: "{value} points against {index}"
  correlation_of_days: "Correlation of daily returns, {pair}: {value}."
  correlation_of_weeks: "Correlation of weekly returns, {pair}: {value}."
  shortened: The period is cut to the days for which all have prices.
  no_rate: No exchange rate is stored for the period, so each return is in its own currency.
  no_index: The index is not stored for the period, so strength against it is missing.
  no_dividends: No dividend is on record in the period for {stocks}.
  after_break: I cannot give the whole period, so what follows starts after a break in the prices.
trend:
  up: above both averages
  down: below both averages
  mixed: between its averages
portfolio:
  worth: The holdings are worth {value} at the close of {date}.
  gain: That is {value} ({change}) on their cost, not counting dividends.
  profit: Sold now, they would net {value} after fees and tax.
  concentrated: "They are concentrated: {stock} alone is {weight}, and the whole is like {count} equal holdings."
  spread: No single company dominates. The largest holding, {stock}, is {weight}, and the whole is like {count} equal holdings.
  past: "Had you kept these weights since {start}: {figures}."
  industry: The largest Taiwanese industry, {name}, is {weight}.
  rate: USD/TWD is taken as {value}.
  no_rate: No exchange rate is stored, so there is no total and there are no weights. `cortex sync TWD=X` fetches it.
  no_cost: Give what you paid, and I can work out the profit and the break-even price.
  no_beta: Beta is missing where the index, or enough history, is not stored.
  alarms: ". Watch: {alarms}"
alarm:
  concentrated: over a quarter of the whole
  deep_loss: down by more than a fifth
  downtrend: below both averages
  overbought: overbought
  near_low: near its low of the year
  volatile: wide daily swings
  stale: its last price is of {date}
size:
  lead: Up to {shares} shares of {stock}, for {cost}. With a stop at {stop} you would lose {at_risk}, within {risk}% of {account}.
  none: Not even one share of {stock} fits {risk}% of {account}.
  basis: The stop lies {atrs} ATRs ({atr} each) under the close of {date}, {close}. Fees and tax are counted; a gap can cost more.
  basis_percent: The stop lies {atrs}% under the close of {date}, {close}; one ATR is {atr}. Fees and tax are counted; a gap can cost more.
  capped: The account sets this size, and not the risk.
evidence:
  record: "Track record, {signal}: {count} times since {since}. Over the next {horizon} sessions, {own}; after any day, {usual}."
  too_few: "Track record, {signal}: {count} times since {since}, too few to tell."
  figures: the median was {median} and {rises} rose
signal:
  overbought: RSI turning overbought
  oversold: RSI turning oversold
  golden_cross: golden cross of the averages
  death_cross: death cross of the averages
  above_long: rising above the long average
  below_long: falling below the long average
  above_short: rising above the short average
  below_short: falling below the short average
  macd_up: MACD crossing up
  macd_down: MACD crossing down
  kd_up: KD crossing up
  kd_down: KD crossing down
  new_high: a year's highest close
  new_low: a year's lowest close
  heavy_volume: twice the usual volume
scorecard:
  lead: "What followed the views that I gave you, over {horizon} sessions:"
  empty: None of my views has a known outcome yet.
  waiting: "Views without {horizon} unbroken later sessions yet: {count}."
  too_few: too few to tell
  favourable: Favourable
  stretched: Strong but stretched
  unfavourable: Unfavourable
  undecided: Undecided
  all: All
alert:
  saved: The alert is saved.
  line: "- {id}: `{rule}`, on {scope}"
  how: An alert is tried on every new bar, and fires once for each stock and day. The web app, Telegram and `cortex events` show it, and `cortex alerts delete ID` ends it.
  none: You have no alerts. Try “alert me when NVDA is oversold”.
  watching: "Watchlist {name}: {stocks}."
  watching_none: The watchlist {name} is empty.
  digest: "Watchlist {name}, the largest moves first:"
  behind: "Without a current price: {stocks}."
  saved_dead: The alert is saved, but it cannot fire as things stand.
  no_prices: "Dead: none of its stocks has prices."
  no_watchlist: "Dead: its watchlist is gone. Add a stock to a list of that name, or delete the alert."
  no_market: "Dead: Cortex does not know its market or industry. Delete it, and save another."
  missing: "No prices for {stocks}: check the symbol, or load them with `cortex sync` or `cortex import`."
  did_you_mean: Did you mean {stocks}?
  unknown: "Without enough history or data for the rule on the latest bar: {stocks}."
  no_holdings: 'Dead: its portfolio holds nothing, or is gone. It fires again once there are holdings.'
bars:
  week: "{scope}, by weekly bars"
  month: "{scope}, by monthly bars"
  quarter: "{scope}, by quarterly bars"
  year: "{scope}, by yearly bars"
