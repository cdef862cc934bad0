revenue-growth:
  title: Revenue growth
  text:
    - Revenue is what a company sells in a period, before any costs, and its growth is usually measured against
      the same period a year before.
    - That comparison removes the seasons, which one with the period just before does not.
    - A weak base or an acquisition can flatter it, and more revenue need not mean more profit.
monthly-revenue:
  title: Taiwan's monthly revenue
  text:
    - Companies listed in Taiwan publish each month's revenue, as a rule by the 10th of the next month, long
      before the quarter's statements.
    - The figure is unaudited, may be revised, and says nothing of profit.
    - The Lunar New Year moves between January and February, so those two months are best compared together.
eps:
  title: Earnings per share (EPS)
  text:
    - EPS is the net income that belongs to common shareholders, divided by the average number of shares in the
      period.
    - Diluted EPS also counts the shares that options and convertibles would add, and Cortex gives it for the
      US, and basic EPS for Taiwan.
    - One-off gains and buybacks raise it too, and a split changes it without changing the business.
profit-margins:
  title: Gross, operating and net margins
  text:
    - "A margin is a profit as a share of revenue: gross after the cost of what was sold, operating after
      running costs too, and net after everything else, including tax."
    - They show pricing power and control of costs, and are best compared within one industry.
    - Banks have no gross margin, and one-off items can swing the net margin.
roe:
  title: Return on equity (ROE)
  text:
    - ROE is a year's net income divided by shareholders' equity, for which Cortex takes the mean of the year's
      start and end.
    - It shows how much a company earns on its owners' money.
    - Borrowing and buybacks raise it by keeping equity small, and with equity at or below zero it has no
      meaning.
free-cash-flow:
  title: Free cash flow
  text:
    - Free cash flow is the cash that operations bring in, less capital spending.
    - It is what is left for dividends, buybacks and paying off debt.
    - It swings with large investments, so a negative year need not be a bad one, and it says little about a
      bank.
debt-ratios:
  title: Debt ratios
  text:
    - The debt ratio is all liabilities over assets, while debt to equity counts only borrowings and bonds, over
      shareholders' equity.
    - The current ratio, current assets over current liabilities, shows whether the coming year's bills are
      covered.
    - More debt magnifies both profits and losses, but what is normal depends on the industry, and banks' ratios
      are always high.
ps-ratio:
  title: Price-to-sales ratio (P/S)
  text:
    - The P/S ratio is a company's market value divided by a year's revenue.
    - It can be used where a loss leaves no P/E.
    - It ignores margins and debt, so it only compares similar businesses.
payout-ratio:
  title: Payout ratio
  text:
    - The payout ratio is dividends as a share of net income.
    - Above 100%, a company pays out more than it earns, which cannot last.
    - Cortex divides the cash paid in a year by that same year's profit, while Taiwanese sites often use the
      profit of the year for which it was declared.
valuation-bands:
  title: Valuation bands
  text:
    - A band chart, called a river chart in Taiwan, draws the price over bands at fixed multiples of earnings or
      book value, to show whether a stock is dear or cheap by its own past.
    - "Cortex gives this as a percentile of three years: at 90, the ratio was no higher on nine days in ten."
    - A low place may only mean that growth has slowed, or that profits are about to fall.
margin-balances:
  title: Margin and short balances
  text:
    - In Taiwan, the margin balance is the shares bought with borrowed money and not yet repaid, and the short
      balance those sold short on margin and not yet returned.
    - The exchanges publish both daily, and they mostly reflect private investors, since institutions sell short
      through securities lending, which is counted apart.
    - A high margin balance can bring forced sales in a fall, and a high ratio of short to margin balance a
      squeeze in a rise, but neither tells the direction.
foreign-holding:
  title: Foreign holding
  text:
    - The foreign holding is the share of a Taiwanese company's issued shares that foreign investors own, which
      the exchanges publish daily.
    - It is a level, where their net buying is one day's change.
    - It includes parent companies, depositary receipts and index funds, so it need not express a view.
large-holders:
  title: Large holders
  text:
    - Taiwan's depository, TDCC, publishes each week how a stock's shares are spread among holders by size, and
      large holders are those with over 1,000 lots.
    - A rise in their share while the number of shareholders falls is read as shares passing into stronger
      hands.
    - They include founders, the state and custodians, and 1,000 lots is a very different sum from one stock to
      another.
attention-disposition:
  title: Attention and disposition stocks
  text:
    - Taiwan's exchanges put a stock on the attention list when its price, volume or turnover is abnormal, which
      is only a warning.
    - Repeated notices lead to disposition, a set period in which orders are matched only every few minutes or
      more, and cash or shares may have to be delivered in advance.
    - Trading then thins out, so it is harder to get in or out, but neither notice judges the business.
