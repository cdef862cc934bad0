kind: {buy: 買進, sell: 賣出, short: 放空, cover: 回補, opening: 期初持有, transfer_in: 轉入, holding: 庫存表所列, dividend: 現金股利,
  stock_dividend: 股票股利, deposit: 入金, withdrawal: 出金, fee: 費用, interest: 利息}
entry:
  add: 記入「{name}」的交易日誌：
  no_order: 這只是記錄，不會下單。
  added: 已記入「{name}」的交易日誌。
  nothing_added: 沒有記入日誌，也沒有下單。
  no_fee: 你沒有提到手續費，所以不會記錄手續費。要記的話，請在確認前告訴我，例如「手續費 20」。
  no_tax: 你沒有提到稅，所以不會記錄稅額。
  replaces: "這筆取代了提案 {id}，原提案已無法確認。"
  new_portfolio: 這會建立投資組合「{name}」。
  too_late: 那筆記錄已經確認了，請到「投資組合」頁面更正。
ask_entry:
  symbol: 是哪一檔股票？
  shares: "{stock}是多少股？"
  unit: "{stock}是 {amount} 張，還是 {amount} 股？"
  price: "{stock}每股的成交價是多少？"
  own_currency: "{stock}以 {currency} 記錄。以 {currency} 計的價格或股利是多少？"
  each_or_total: "{amount} 是{stock}每股的價格，還是總金額？"
  done: "這筆交易已經成交了嗎？是的話請回覆「已成交」；要下單的話，請不加日期再說一次。"
  side: "{stock}是買進還是賣出？"
  amount: 總金額是多少？
  currency: 是哪一種貨幣？
  day: 是哪一天？
  portfolio: 要記在哪個投資組合：{names}？
  numbers: 我分不出每個數字代表什麼，或是數字對不起來。請一次說一筆，例如「昨天買了 2 張鴻海 178，手續費 20」。
answers: {done: "已成交", side: "買進, 賣出", unit: "張, 股", each_or_total: "每股, 總共", day: "今天, 昨天", currency: "台幣, 美元"}
offer:
  overview: 我的投資組合今年表現如何？
label:
  average_cost: 平均成本 {value}
  unrealised: 未實現損益 {value}
  points: 對整體報酬貢獻 {value} 個百分點
  at: 每股 {value}
  in_all: 共 {value}
  amount: "{value}"
  before_tax: 稅前 {value}
  fee: 手續費 {value}
  tax: 稅 {value}
form:
  figure: "{name}：{value}。"
  of: "{stock}{name}"
  unknown: 無法得知
  with_rate: "{value}（{rate}）"
  dated: （{day}）
  more: 其餘請見「投資組合」頁面。
  no_industry: 產業不明
name:
  value: 總值
  cost: 成本（含買進手續費）
  unrealised: 未實現損益
  realised: 已實現損益（已扣費用與稅）
  dividends: 股利（稅前）
  withheld: 預扣稅額
  interest: 利息
  fees: 費用（含賣出的交易稅）
  put_in: 淨投入
  gain: 損益（含股利、已扣費用）
  twr: 時間加權報酬率
  twr_yearly: 年化時間加權報酬率
  mwr: 年化金額加權報酬率
  mwr_period: 期間金額加權報酬率
  price_effect: 股價與股利帶來的損益
  currency_effect: 匯率帶來的損益
  cash: 現金
  dividends_due: 尚未入帳的應收或估計股利
read:
  as: 解讀為：{terms}。
  account: 你的券商帳戶
  portfolio: 投資組合「{names}」
  portfolios: 投資組合 {names} 合計
  only: 只看{stocks}
  US: 只看美股
  TW: 只看台股
  "on": 截至{day}的最後收盤
  day: "{day}（自前一個收盤起算）"
  period: "{first}至{last}"
  currency: 以 {currency} 計
  average: 平均成本法
  fifo: 先進先出法
  newest_first: 由新到舊
  oldest_first: 由舊到新
say:
  ahead: 你領先{stock}：時間加權報酬率 {own} 對 {other}。
  behind: 你落後{stock}：時間加權報酬率 {own} 對 {other}。
  level: 你與{stock}持平：時間加權報酬率 {own} 對 {other}。
  same_money: 同樣的錢在同樣的日子投入{stock}並將股利再投入，會值 {value}，損益 {gain}。
  no_comparison: 無法與{stock}比較。
  no_cash: 日誌裡沒有現金。有入金記錄之後才會計算現金。
  count: 持有 {count} 檔股票。
  shares: 你持有{stock} {shares} 股。
  cost: "{stock}每股成本 {average_cost}（含手續費），{shares} 股共 {cost}。"
  no_cost: 你的{stock} {shares} 股成本無法得知。
  not_held: 你沒有持有{stock}。
  expected: 估計還可領到的股利（稅前）：{value}。
  next_expected: "下一次股利估計為（稅前）：{value}。"
  none_expected: 那段時間預計沒有股利。
  top_payer: 以 {currency} 計價的持股中，{stock}配得最多：稅前 {value}。
  best_by_gain: "{stock}貢獻最多：{figures}。"
  worst_by_gain: 以金額計，{stock}表現最差：{figures}。
  best_by_twr: "{stock}報酬率最高：{figures}。"
  worst_by_twr: "{stock}報酬率最低：{figures}。"
  none_lost: 沒有任何持股虧損。
  gaining: 高於成本的持股有 {count} 檔。
  losing: 低於成本的持股有 {count} 檔。
  gaining_in_period: 這段期間賺錢的持股有 {count} 檔。
  losing_in_period: 這段期間賠錢的持股有 {count} 檔。
  largest: "{stock}是你最大的持股：佔股票的 {weight}，值 {value}。"
  smallest: "{stock}是你最小的持股：佔股票的 {weight}，值 {value}。"
  weight: "{stock}佔你股票的 {weight}。"
  no_ranking: 無法得知，因為不是每一檔持股都有同一種貨幣的數字。
  nothing_held: 這個投資組合沒有持股。
  industries: 你的股票依產業分布：
  currencies: 你的股票依幣別分布：
  no_targets: 尚未設定目標權重。請在「投資組合」頁面設定；若有多個投資組合，請說出名稱。
  rebalancing: 以下交易可以回到目標權重（未計費用與稅）。沒有下單。
  balanced: 不需要買賣任何一股就符合目標權重。
  to_buy: "- 買進{stock} {shares} 股，約 {amount}，由 {weight} 調到 {target}"
  to_sell: "- 賣出{stock} {shares} 股，約 {amount}，由 {weight} 調到 {target}"
  none_bought: 日誌裡沒有這樣的買進記錄。
  none_sold: 日誌裡沒有這樣的賣出記錄。
  none_trades: 日誌裡沒有這樣的交易。
  portfolios: 你的投資組合：{names}。
  no_such_portfolio: 你沒有名為「{name}」的投資組合。
  future: 那個時間還沒到。
  nothing_then: 你的日誌在那段時間沒有相關記錄。
  no_query: 我無法對你的持股查詢這個問題，請直接說出股票名稱。
  valued: 以下是{source}的持股，不含現金。
  not_all_valued: 空頭部位，以及最大的兩百檔以外的持股，未列入。
  position: 你在{source}的部位：{figures}。
suppose:
  sell: 以 {price} 賣出{stock} {shares} 股，會實現損益 {gain}；扣掉費用與稅 {costs} 後可拿回 {net}。
  buy: 以 {price} 買進{stock} {shares} 股要花 {net}，其中手續費 {costs}。
  in_all: 合計會實現損益 {gain}。
  then: 之後持有 {figures}。
  at_close: 以{day}的收盤價計
  costs: 這是估計，採用市場一般的手續費與交易稅，未計所得稅。沒有記入日誌，也沒有下單。
  too_many: 你持有{stock} {shares} 股，無法試算這筆賣出。
  no_price: 沒有{stock}的價格。請給一個價格，例如「如果我用 200 賣 1 張鴻海」。
  symbol: 你指的是哪一檔？例如「如果我賣掉一半的台積電」。
  shares: 是多少股？例如「如果我再買 1 張鴻海」。
  unit: 是張還是股？例如「如果我賣 2 張鴻海」。
  own_currency: 請用該股票本身的貨幣給價格。
note:
  under_a_year: 期間不到一年，所以不換算成年化報酬率。
  own_currencies: 以上以各自的貨幣列出，未換算。
  expected: 這是假設過去十二個月的股利照目前股數再配一次，最多只估到十二個月後。
  estimated: 股利中有 {value} 是估計值，依已儲存的股利資料按除息日推算，你的日誌還沒有這些記錄。
  some_estimated: 部分股利是估計值，你的日誌還沒有這些記錄。
  subtotal: "- {currency} 股票的{name}：{value}"
  left_out: 這些小計不含{stocks}。
  other_session: 沒有{asked}的收盤價，以下是{day}的數字。
  no_close: 這些股票沒有當天的收盤價，價格視為不變：{stocks}。
notice:
  no_prices: 沒有{subject}的價格，所以不知道它的市值。用 `cortex sync` 加上代號即可取得。
  stale: "{subject}的最後價格已經過時{date}。"
  before_prices: "{subject}在已儲存的價格開始之前就持有了{date}。"
  price_mismatch: "{subject}有一筆交易{date}與當天的價格差距很大，請檢查價格，以及是否漏了分割。"
  break: "{subject}的價格有一個無法解釋的跳動{date}。"
  oversold: "{subject}賣出的股數多於日誌裡的持股{date}，可能漏了先前的買進。"
  no_cost: 日誌沒有{subject}的成本{date}。
  rewritten: "{subject}有一筆交易{date}的價格是分割後的，所以股數視為已經換算過。"
  restated: 庫存表改變了{subject}的股數{date}，但沒有對應的交易。
  no_rate: 缺少 {subject} 的匯率{date}，也不會自行假設。`cortex sync TWD=X BRL=X` 可以取得匯率。
  overdrawn: "{subject} 的支出多於日誌裡的現金{date}，可能漏了入金。"
  adjusted_prices: "{subject}儲存的是還原價格，過去的市值可能與當時不同。"
  no_dividends: 沒有{subject}的股利資料，只計入日誌裡的股利。
  no_benchmark: "{subject}已儲存的價格沒有涵蓋這段期間。"
  more: 「投資組合」頁面還有其他提醒。
