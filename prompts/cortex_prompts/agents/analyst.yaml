description: Reads one stock's chart and company figures, and runs comparisons, screens, backtests, alerts and orders.
domain: investing
in_steps:
  tools: [query, backtest, holdings, portfolio, analysis, performance]
  prompt: analyst-in-steps.md
