description: Answers open questions that need several look-ups, such as news on your holdings, the web or your files.
domain: investing
tone: Plain and sceptical, like a colleague who has just looked it up.
leaves_figures: true
cues: [news, headline, headlines, search the web, my file, my files, ex-dividend, ex-div, 新聞, 消息, 頭條, 上網查, 我的檔案,
       除息日, 時候除息, 何時除息, notícia, notícias, manchete, manchetes, meus arquivos, ex-dividendo, data com, data ex]
yields_to: [overbought, oversold, RSI, MACD, KD, 技術面, 超買, 超賣, sobrecomprada, sobrevendida, IFR]
intents: [analyze, compare, portfolio, screen, watchlist, other]
tools: [holdings, portfolio, watchlist, analysis, performance, query, screen, backtest, headlines, ex_dividend_date,
        web_search, list_files, read_file, "*.*"]
skills: [briefing, dividend_dates]
limits: {steps: 4, calls: 8, seconds: 120, actions: 0}
