ask:
  refused: 無法回答：
  rule: 要用什麼條件篩選？例如「KD黃金交叉而且站上月線的半導體股」，或直接寫規則 `rsi_14 < 30`。
  strategy: 要回測什麼規則？例如「回測台積電 站上月線買、跌破月線賣」。
  subject: 要回測哪一檔？請給股票，或「台股」、「半導體」這類範圍。
  holdings: 每一檔各持有多少？例如「台積電 2 張成本 900、蘋果 20 股」，或「0050 六成、00878 四成」。
  no_holdings: 你的交易日誌和券商帳戶都沒有持股。你可以告訴我一筆交易，例如「昨天買了 2 張鴻海 178」，在「投資組合」頁面匯入券商檔案，或直接說出持股，例如「台積電 2 張成本 900、蘋果 20 股」。
  unit: 單位是張還是股？例如「台積電 2 張」或「蘋果 20 股」。
  sizing: 資金有多少，最多願意虧幾 %？停損請用 % 表示。例如「資金 100 萬、風險 1%，台積電可以買幾股」。
  alert: 沒有儲存警示。請只給一個明確的條件，例如「台積電跌破月線通知我」，或使用 `cortex alerts add`。
  short: 只能回測先買後賣，無法回測放空。
  other_stock: 規則只能看它所交易的那一檔，無法參考另一檔。
  no_alert: 沒有儲存警示。
  waiting_order: 沒有下單。我無法掛停損單，或任何到價才觸發的委託；可以在到價時通知你，再由你下單。
  position: 你的交易日誌和券商帳戶裡都沒有這檔。請告訴我持有多少、成本多少，例如「鴻海 2 張成本 150」。
  size: 那個價位買了多少？例如「鴻海 2 張均價 150」。
  total: 這是每股的成本，還是總成本？例如「鴻海 2 張均價 150」或「鴻海 2 張總成本 30 萬」。
  split: 那之後曾經分割或配股，股數已經不同。請告訴我現在的股數與每股成本，不用寫日期。
  too_long: 這段話太長，無法當成一個要求來讀。請縮短到 2,000 字以內。
offer:
  falls_to: "{stock} 跌到 {level} 通知我"
  rises_to: "{stock} 漲到 {level} 通知我"
  below: "{stock} 收盤低於 {level} 通知我"
  above: "{stock} 收盤高於 {level} 通知我"
  rule: "{stock} `{rule}` 通知我"
label:
  line: "- {stock}：{figures}"
  missing: 沒有價格而未納入：{value}。
  total_return: 報酬 {value}
  annual_return: 年化 {value}
  max_drawdown: 最大回檔 {value}
  volatility: 年化波動 {value}
  sharpe: 夏普值 {value}
  trades: 交易 {value} 次
  win_rate: 已平倉勝率 {value}
  in_sample: 樣本內 {value}
  out_of_sample: 樣本外 {value}
  close: 收盤 {value}
  rsi: RSI {value}
  shares: "{value} 股"
  cost: 成本 {value}
  value: 市值 {value}
  weight: 比重 {value}
  profit: 淨損益 {value}（{change}）
  gain: 未實現損益 {value}
  break_even: 損益兩平價 {value}
  beta: Beta {value}
  times: "{value} 次"
  more_breaks: "{value} 的價格也有斷點，可用 `cortex doctor SYMBOL` 查看。"
screen:
  some: 截至 {date}，{universe} 檔中有 {matched} 檔符合。
  none: 截至 {date}，{universe} 檔中沒有符合的股票。
  empty: 這個範圍還沒有任何價格。請用 `cortex sync` 下載，或匯入檔案。
  rule: 規則：`{rule}`；範圍：{scope}。
  no_data: 截至 {date}，{universe} 檔都缺少這個規則需要的資料。
  everything: 所有已儲存的股票
  more: 以上依 {sort} 排序只列出前幾檔，更多請用 `cortex screen --limit`。
  stale: 因資料過期而排除：{count} 檔。
  illiquid: 因成交值太低而排除：{count} 檔。
  unknown: 歷史或資料不足、無法判斷：{count} 檔。
  held: 你的持股
  held_in: '{name} 的持股'
backtest:
  beat: "{stock}從 {start} 到 {end}，這個規則的報酬是 {own}，勝過買進持有（{held}）。"
  lagged: "{stock}從 {start} 到 {end}，這個規則的報酬是 {own}，沒有勝過買進持有（{held}）。"
  idle: "{stock}從 {start} 到 {end}，這個規則沒有任何交易；買進持有的報酬是 {held}。"
  rules: 買進：`{entry}`。賣出：{exit}。
  stop_loss: 停損 {value}%
  trailing_stop: 自高點回落 {value}%
  take_profit: 停利 {value}%
  hold_days: 持有 {value} 個交易日
  strategy: 這個規則
  buy_and_hold: 買進持有
  monthly: 每月定期定額
  better: "{stocks} 檔中有 {better} 檔勝過買進持有"
  trade: "- {stock}{entered} {bought} → {exited} {sold}：{change}（{why}）"
  sweep: 參數是用 {start} 到 {end} 選出的；上面的結果來自之後沒用來挑選的期間：
  method: 以隔日開盤價成交，停損停利於盤中成交；計入已知股利，現金不計息。
  matched: "{stock}從 {start} 到 {end}，這個規則的報酬是 {own}，與買進持有（{held}）持平。"
  or: ，或
  never: 不賣出
  costs: 成本：{charges}，另計買賣各 {slippage}% 滑價。
  charges: "{market} 買賣手續費各 {fee}%、賣出交易稅 {tax}%"
  missing: 因沒有價格、或資料不足以計算規則而排除：{value}。
  after_break: 價格有斷點的股票，只從最後一個斷點之後開始回測。要測更早的區間，請把期間結束在斷點之前。
exit:
  rule: 依規則賣出
  stop: 停損
  target: 停利
  time: 到期
  open: 仍持有
caution:
  few_trades: 交易次數太少，分不出是實力還是運氣。
  survivorship: 只測了目前有資料的股票，已下市的不在其中，結果會偏樂觀。
  currencies: 各檔以自己的幣別計算。
  no_dividends: 匯入的檔案沒有股利資料；除非價格已還原，否則股利未計入。
  suspect_prices: 價格中有無法解釋的跳動或錯誤，詳見 `cortex doctor`。
  late_start: 所需的價格沒有那麼早，回測比要求的期間晚開始。
  warm_up: 規則與買進持有都從規則算得出來的第一天開始。
compare:
  by_total_return: 從 {start} 到 {end}，{first}表現最好（{most}），{last}最差（{least}）。
  by_common_return: 從 {start} 到 {end}，以 {currency} 計，{first}表現最好（{most}），{last}最差（{least}）。
  by_max_drawdown: 從 {start} 到 {end}，{first}的最大回檔最深（{most}），{last}最淺（{least}）。
  by_volatility: 從 {start} 到 {end}，{first}的年化波動最大（{most}），{last}最小（{least}）。
  converted: 以 {currency} 計 {value}
  over_index: 相對 {index} {value} 個百分點
  correlation_of_days: "{pair} 日報酬的相關係數：{value}。"
  correlation_of_weeks: "{pair} 週報酬的相關係數：{value}。"
  shortened: 期間已縮短為各檔都有價格的日子。
  no_rate: 沒有這段期間的匯率，報酬各以自己的幣別計算。
  no_index: 沒有這段期間的大盤指數，無法比較相對強弱。
  no_dividends: "{stocks} 在這段期間沒有股利紀錄。"
  after_break: 無法涵蓋整段期間，以下從價格的斷點之後算起。
trend:
  up: 位於長短均線之上
  down: 位於長短均線之下
  mixed: 位於長短均線之間
portfolio:
  worth: 以 {date} 收盤計，持股市值 {value}。
  gain: 帳面損益是 {value}（{change}），未計股利。
  profit: 現在賣出，扣除手續費與證交稅後的損益是 {value}。
  concentrated: 配置偏集中：光是{stock}就佔 {weight}，整體相當於平均持有 {count} 檔。
  spread: 沒有單一公司佔比過高：最大的{stock}佔 {weight}，整體相當於平均持有 {count} 檔。
  past: 若自 {start} 起維持這個比重：{figures}。
  industry: 佔比最高的台股產業是{name}，{weight}。
  rate: 美元兌台幣以 {value} 計。
  no_rate: 沒有匯率，無法算出總值與比重；可用 `cortex sync TWD=X` 下載。
  no_cost: 告訴我成本，就能算出損益與損益兩平價。
  no_beta: 缺少大盤指數或歷史不足的持股沒有 Beta。
  alarms: 。注意：{alarms}
alarm:
  concentrated: 比重超過四分之一
  deep_loss: 虧損超過兩成
  downtrend: 跌到長短均線之下
  overbought: 超買
  near_low: 接近一年低點
  volatile: 每日波動大
  stale: 最新價格是 {date} 的
size:
  lead: "{stock}最多買 {shares} 股，約需 {cost}。停損設在 {stop}，觸及時損失 {at_risk}，不超過 {account}的 {risk}%。"
  none: 以 {account}的 {risk}% 為上限，連一股{stock}都買不了。
  basis: 停損是 {date} 收盤 {close}往下 {atrs} 倍 ATR（{atr}）。已計手續費與稅；跳空時損失會更大。
  basis_percent: 停損是 {date} 收盤 {close}往下 {atrs}%；ATR 為 {atr}。已計手續費與稅；跳空時損失會更大。
  capped: 這個數量受限於資金，而不是風險。
evidence:
  record: 訊號紀錄（{signal}）：{since} 以來出現 {count} 次，之後 {horizon} 個交易日{own}；任一天之後則是{usual}。
  too_few: 訊號紀錄（{signal}）：{since} 以來出現 {count} 次，次數太少，無法判斷。
  figures: 報酬中位數 {median}、上漲比例 {rises}
signal:
  overbought: RSI 進入超買
  oversold: RSI 進入超賣
  golden_cross: 均線黃金交叉
  death_cross: 均線死亡交叉
  above_long: 站上長期均線
  below_long: 跌破長期均線
  above_short: 站上短期均線
  below_short: 跌破短期均線
  macd_up: MACD 黃金交叉
  macd_down: MACD 死亡交叉
  kd_up: KD 黃金交叉
  kd_down: KD 死亡交叉
  new_high: 收盤創一年新高
  new_low: 收盤創一年新低
  heavy_volume: 成交量達均量兩倍
scorecard:
  lead: 我給過你的看法，之後 {horizon} 個交易日的結果：
  empty: 我給過的看法都還沒有結果。
  waiting: 還不滿 {horizon} 個交易日的看法：{count} 次。
  too_few: 次數太少，無法判斷
  favourable: 偏多
  stretched: 強勢但過熱
  unfavourable: 偏空
  undecided: 方向不明
  all: 全部
alert:
  saved: 警示已儲存。
  line: "- {id}：`{rule}`；範圍：{scope}"
  how: 每一根新的 K 棒都會檢查，每檔每個交易日最多通知一次。可在網頁、Telegram 或 `cortex events` 接收，用 `cortex alerts delete ID` 刪除。
  none: 你還沒有警示。可以說「台積電跌破月線通知我」。
  watching: 自選清單 {name}：{stocks}。
  watching_none: 自選清單 {name} 是空的。
  digest: 自選清單 {name}，依漲跌幅度排序：
  behind: 沒有最新價格：{stocks}。
  saved_dead: 警示已儲存，但目前無法觸發。
  no_prices: 已失效：範圍內的股票都沒有價格。
  no_watchlist: 已失效：自選清單已不存在。請把股票加入同名清單，或刪除這個警示。
  no_market: 已失效：Cortex 不認得它的市場或產業。請刪除後重新設定。
  missing: "{stocks} 沒有價格：請確認代號，或用 `cortex sync`、`cortex import` 載入。"
  did_you_mean: 你是指 {stocks} 嗎？
  unknown: 最新一根 K 棒的歷史或資料不足、無法判斷：{stocks}。
  no_holdings: 已失效：投資組合沒有持股，或已不存在。有持股之後就會恢復。
bars:
  week: "{scope}（週 K）"
  month: "{scope}（月 K）"
  quarter: "{scope}（季 K）"
  year: "{scope}（年 K）"
