# No sentence of an answer with figures may hold a digit of its own. Questions back may.
kind: {buy: bought, sell: sold, short: sold short, cover: covered, opening: held already, transfer_in: transferred in,
  holding: listed as held, dividend: dividend, stock_dividend: stock dividend, deposit: deposit, withdrawal: withdrawal,
  fee: fee, interest: interest}
entry:
  add: "Add to the journal of “{name}”:"
  no_order: This only records it. No order is placed.
  added: It is in the journal of “{name}”.
  nothing_added: "Nothing was added to your journal, and no order was placed. "
  no_fee: No fee was given, so none is recorded. To have one, send it before you confirm, as in “fee 1.50”.
  no_tax: No tax was given, so none is recorded.
  replaces: "This replaces the proposal {id}, which can no longer be confirmed."
  new_portfolio: This starts the portfolio “{name}”.
  too_late: The entry has been confirmed already. Correct it on the Portfolio page.
ask_entry:
  symbol: Which stock was it?
  shares: How many shares of {stock} was it?
  unit: Was that {amount} lots of {stock}, or {amount} shares?
  price: At what price for each share of {stock}?
  own_currency: "{stock} is recorded in {currency}. What was the price, or the dividend, in {currency}?"
  each_or_total: Was {amount} the price of each share of {stock}, or of all of them?
  done: "Was this trade made already? If so, say “filled”. To order it, send it again without the day."
  side: "Was {stock} bought or sold?"
  amount: How much was it in all?
  currency: In which currency was it?
  day: On which day was it?
  portfolio: "Which portfolio is it for: {names}?"
  numbers: I cannot tell what each number is, or they do not add up. Give one trade at a time, as in “bought 10 AAPL at 210 yesterday, fee 1”.
answers: {done: "filled", side: "bought, sold", unit: "lots, shares", each_or_total: "each, in total", day: "today, yesterday", currency: "USD, TWD, BRL"}
offer:
  overview: How is my portfolio doing this year?
label:
  average_cost: average cost {value}
  unrealised: unrealised {value}
  points: "{value} points of the portfolio's return"
  at: at {value}
  in_all: "{value} in all"
  amount: "{value}"
  before_tax: "{value} before tax"
  fee: fee {value}
  tax: tax {value}
form:
  figure: "{name}: {value}."
  of: "{name}, {stock}"
  unknown: cannot be known
  with_rate: "{value} ({rate})"
  dated: " ({day})"
  more: The Portfolio page has the rest.
  no_industry: Industry not known
name:
  value: Value
  cost: Cost, with the fees of buying
  unrealised: Unrealised gain
  realised: Realised gain, after fees and tax
  dividends: Dividends, before tax
  withheld: Tax withheld
  interest: Interest
  fees: Fees, with the tax on sales
  put_in: Put in, less what was taken out
  gain: Gain, with dividends and after costs
  twr: Time-weighted return
  twr_yearly: Time-weighted return, for a year
  mwr: Money-weighted return, for a year
  mwr_period: Money-weighted return over the period
  price_effect: Gain from prices and dividends
  currency_effect: Gain from exchange rates
  cash: Cash
  dividends_due: Dividends that are due or estimated, and not in the cash yet
read:
  as: "Read as: {terms}."
  account: your account at the broker
  portfolio: the portfolio “{names}”
  portfolios: the portfolios {names} together
  only: only {stocks}
  US: only US stocks
  TW: only Taiwanese stocks
  "on": at the last close by {day}
  day: "{day}, from the close before"
  period: "{first} to {last}"
  currency: in {currency}
  average: at average cost
  fifo: first in, first out
  newest_first: the newest first
  oldest_first: the oldest first
say:
  ahead: "You are ahead of {stock}: {own} against {other}, time-weighted."
  behind: "You are behind {stock}: {own} against {other}, time-weighted."
  level: "You are level with {stock}: {own} against {other}, time-weighted."
  same_money: The same money, put into {stock} on the same days with its dividends reinvested, would be worth {value}, a gain of {gain}.
  no_comparison: The comparison with {stock} cannot be made.
  no_cash: The journal holds no cash. It counts cash only once it has a deposit.
  count: "Stocks held: {count}."
  shares: You hold {shares} shares of {stock}.
  cost: "{stock} cost you {average_cost} a share with fees, or {cost} for your {shares} shares."
  no_cost: The cost of your {shares} shares of {stock} cannot be known.
  not_held: You hold no {stock}.
  expected: "Dividends still to come, as an estimate and before tax: {value}."
  next_expected: "The next dividend, as an estimate and before tax: {value}."
  none_expected: No dividend is expected in that time.
  top_payer: "{stock} paid the most in {currency}: {value} before tax."
  best_by_gain: "{stock} added the most: {figures}."
  worst_by_gain: "{stock} did the worst in money: {figures}."
  best_by_twr: "{stock} had the highest return: {figures}."
  worst_by_twr: "{stock} had the lowest return: {figures}."
  none_lost: No holding lost money.
  gaining: "Holdings above their cost: {count}."
  losing: "Holdings below their cost: {count}."
  gaining_in_period: "Holdings that gained in the period: {count}."
  losing_in_period: "Holdings that lost in the period: {count}."
  largest: "{stock} is your largest holding: {weight} of your stocks, or {value}."
  smallest: "{stock} is your smallest holding: {weight} of your stocks, or {value}."
  weight: "{stock} is {weight} of your stocks."
  no_ranking: That cannot be known, because not every holding has a figure in one currency.
  nothing_held: The portfolio holds no stocks.
  industries: "Your stocks by industry:"
  currencies: "Your stocks by currency:"
  no_targets: No target weights are set. Set them for a portfolio on the Portfolio page, and name it if you have several.
  rebalancing: "These trades would restore your target weights, before fees and tax. No order was placed."
  balanced: No whole share needs trading to keep your target weights.
  to_buy: "- Buy {shares} shares of {stock}, about {amount}, to go from {weight} to {target}"
  to_sell: "- Sell {shares} shares of {stock}, about {amount}, to go from {weight} to {target}"
  none_bought: The journal has no such purchase.
  none_sold: The journal has no such sale.
  none_trades: The journal has no such trade.
  portfolios: "Your portfolios: {names}."
  no_such_portfolio: "You have no portfolio called “{name}”. "
  future: That time has not come yet.
  nothing_then: Your journal has nothing of that in that time.
  no_query: I cannot put that question to your holdings. Name the stocks instead.
  valued: "These are the stocks of {source}, without the cash. "
  not_all_valued: "Short positions, and any beyond the two hundred largest, are left out. "
  position: "Your position, in {source}: {figures}."
suppose:
  sell: Selling {shares} shares of {stock} at {price} would realise {gain}, and bring in {net} after {costs} of fees and tax.
  buy: Buying {shares} shares of {stock} at {price} would cost {net}, with {costs} of fees.
  in_all: In all, you would realise {gain}.
  then: "You would then hold {figures}."
  at_close: at the close of {day}
  costs: This is an estimate, with the market's usual fee and tax on trades and no income tax. Nothing was recorded, and no order was placed.
  too_many: You hold {shares} shares of {stock}, so that sale cannot be worked out.
  no_price: No price of {stock} is stored. Give one, as in “what if I sell 10 AAPL at 210?”.
  symbol: Which stock do you mean? Try “what if I sell half my NVDA?”.
  shares: How many shares? Try “what if I buy 10 more NVDA?”.
  unit: Is that in lots or in shares? Try “what if I sell 2 lots of 2330?”.
  own_currency: Give the price in the stock's own currency.
note:
  under_a_year: The period is under a year, so its return is not turned into a yearly one.
  own_currencies: These are in their own currencies, and not converted.
  expected: It repeats the last twelve months' dividends on today's shares, and looks no further than twelve months ahead.
  estimated: "{value} of the dividends is an estimate, from the stored dividends by their ex-dividend days. Your journal does not list it yet."
  some_estimated: Some of the dividends are estimates, which your journal does not list yet.
  subtotal: "- {name}, of the stocks in {currency}: {value}"
  left_out: These subtotals leave out {stocks}.
  other_session: "No close of {asked} is stored, so this is for {day}. "
  no_close: "These have no close of that day, so their prices count as unchanged: {stocks}."
notice:
  no_prices: No prices of {subject} are stored, so its value is not known. `cortex sync` with its symbol fetches them.
  stale: The last price of {subject} is old{date}.
  before_prices: "{subject} was held before its stored prices begin{date}."
  price_mismatch: A trade in {subject}{date} is far from that day's stored price. Check its price, and whether a split is missing.
  break: The prices of {subject} have a jump that nothing explains{date}.
  oversold: More of {subject} was sold than the journal holds{date}. An earlier purchase may be missing.
  no_cost: The journal does not say what {subject} cost{date}.
  rewritten: A trade in {subject}{date} has a price from after a later split, so its shares are taken as already split.
  restated: A list of positions changed the shares of {subject}{date} with no trade to explain it.
  no_rate: An exchange rate for {subject} is missing{date}, and none is assumed. `cortex sync TWD=X BRL=X` fetches the rates.
  overdrawn: More {subject} was spent than the journal had{date}. A deposit may be missing.
  adjusted_prices: The stored prices of {subject} are adjusted, so its past values may not be those of their day.
  no_dividends: No dividends of {subject} are stored, so only those in your journal count.
  no_benchmark: The stored prices of {subject} do not cover the period.
  more: The Portfolio page has further notices.
