# The measures that a company's words stand for, where no phrase names one. Words are given as in company.yaml: by their
# kind, or by kind and detail. `plain` is no detail. A measure needs a word from each of its lists.

# Named by words apart, as in "how much of it do foreigners own?"
in_parts:
  foreign_holding: [[part foreigners], [part owning, idle hold, idle outcome, share, in_percent]]
  debt_ratio: [[field assets], [field liabilities, field debt], [part funded, share, in_percent]]
  shares_outstanding: [[in_shares], [part outstanding]]
  disposition_starts: [[field disposition_ends], [onwards, since]]
  operating_cash_flow: [[part in_cash], [field operating_cash_flow, part operations]]

# Meant where nothing else names a figure, as in "how much did it make for each share?". The first that fits is taken
implied:
  revenue: [[selling]]
  cash: [[part in_cash]]
  eps: [[reporting plain, idle rise, idle fall], [per_share]]

# "Earnings" and the other words of the kind `results`
results:
  figures: [net_income, eps, revenue]
  profit: net_income
  next_day: next_earnings
  is_new: is_new_report
