group:
  ask: 提問
  research: 研究
  mine: 我的投資
  system: 管理
common:
  bars: K 線週期
  add: 新增
  any: 不限
  as_of: 基準日
  as_of_date: 截至 {date}
  between: '{start} 至 {end}'
  change: 漲跌幅
  choose: 請選擇
  choose_files: 選擇檔案
  drop_files: 或拖曳到這裡，每個最大 32 MB
  close: 收盤
  copied: 我已複製
  date: 日期
  delete: 刪除
  detail: 內容
  download: 下載 CSV
  first_rows: 這裡只列前 {count} 筆，其餘請下載 CSV。
  from: 起始日
  high: 最高
  id: 編號
  language: 語言
  low: 最低
  market: 市場
  no_match: 找不到符合「{text}」的股票。
  none: 無
  open: 開盤
  optional: 可不填
  refresh: 重新整理
  remove: 移除
  rule: 條件
  save: 儲存
  saved: 已儲存。
  search: 以名稱或代號搜尋
  search_example: 2330、台積電、NVDA
  shares: 股數
  status: 狀態
  stock: 股票
  stocks: 股票
  stocks_example: 代號或名稱：2330、NVDA
  time: 時間
  volume: 成交量
  one_stock: 請指定一檔股票。
  did_you_mean: 「{text}」不是股票的完整名稱或代號。請選擇你要的那一檔，再試一次。
  as_code: 當作代號（清單裡沒有這一檔）
  choose_found: 「{text}」不是單一股票的完整名稱或代號，請從上方的清單選一檔。
  newer: ← 較新
  older: 較舊 →
  no_older: 沒有更早的紀錄了。
  held: 持股
  my_holdings: 我的持股
  holdings_of: 「{name}」的持股
refusal:
  incomplete: 資料不完整。
  invalid: 輸入的內容無法使用。
  unauthorized: 金鑰無效，或已被撤銷。
  forbidden: 你的金鑰沒有這項權限。
  not_found: 找不到資料。
  conflict: 目前無法這麼做。
  too_large: 內容太大。
  rate_limited: 這把金鑰的請求太頻繁，請稍候一分鐘。
  unavailable: 暫時連不上 Cortex，請稍後再試。
  fault: 這個頁面發生錯誤。請重新載入；原因記在網頁程式的日誌裡。
  link: 這個連結已經用過或過期了。
sign_in:
  title: 登入 Cortex
  lead: 金鑰決定你看到的是誰的對話、持股與委託。
  key: API 金鑰
  submit: 登入
  help: 管理者可以在「金鑰」頁面發給你一把，或執行：cortex keys issue NAME
  as: 已登入：{owner}
  leave: 登出
  no_pages: 這把金鑰沒有讀取權限，沒有可顯示的頁面。
  link: 請在下方輸入金鑰；如果你是管理者，也可以在終端機取得一鍵登入的連結：
welcome:
  title: 歡迎使用。目前還沒有任何股價資料。
  steps: |-
    1. 上傳股價檔（CSV、Excel 或 Parquet），或直接下載股價。
    2. 到對話頁提問，回答裡的每個數字都會與股價核對。
    3. 接著可以選股、回測，或用模擬帳戶下單。
  ask_admin: 請管理者上傳或下載股價。
  go: 加入股價資料 →
chat:
  ask_this: 改問這題
  title: 對話
  lead: 每個數字都先核對過，才給你看。
  prompt: 詢問個股，或提出一筆委託
  earlier: 先前的對話
  new: 新對話
  as_of_help: 回答不會用到這天之後的資料。留空則使用最新股價。
  try: 試著問問看
  pending: 回答準備中。
  promise: 把游標移到回答中加底線的數字上，就能看到它依據的事實。委託一定要你確認才會送出。
  as_of: 截至 YYYY-MM-DD
example:
  analyze: 分析 {stock} 的技術面
  overbought: '{stock} 超買了嗎？'
  screen: 哪些股票站上季線？
  backtest: 回測 {stock}：RSI 低於 30 買進，高於 70 賣出
step:
  strategy: 擬定策略
  data: 取得資料
  draft: 撰寫草稿
  checks: 核對數字
  again: 修正草稿中
answer:
  declined: 未能回答
  closes_by_day: 每日收盤價，已調整分割。
  closes_by_week: 每週收盤價，已調整分割。
  closes_by_month: 每月收盤價，已調整分割。
  checked: ✓ 已核對 {count} 項
  rules: 規則分析師
  chart: 顯示圖表
  curves: '{date} 以來的股價漲跌，未計股利。'
  open: 開啟完整圖表 →
  facts: 依據的事實（{count}）
  corrected: 核對時修正了什麼
  draft: 第 {number} 版草稿（{model}）
  removed: 已從回答中刪除
  degraded: 這則回答不是由首選模型撰寫：{reason}
  source: 來源：{title}
  agent: 助理：{name}
  by_rules: 由規則撰寫
  sources: 引用來源（{count}）
  unchecked: 這些是他人的文字，僅引用，未經核對。
  quoted: 標題
  origin: 出處
  tools: 使用的工具（{count}）
  tool: 工具
  arguments: 參數
  tool_ran: 已執行
claims:
  verdict: 判定
  text: 說法
  expected: 資料顯示
  fact: 事實
  value: 值
  unit: 單位
  subject: 對象
verdict:
  supported: ✓ 相符
  contradicted: ✗ 不符
  unverifiable: '? 無法查證'
unit:
  percent: '%'
  points: 點
  shares: 股
  days: 天
  times: 倍
  ratio: （比值）
  count: （數量）
stock:
  title: 個股分析
  lead: K 線與成交量，可搭配 28 種技術指標。
  period: 期間
  overlays: 主圖指標
  panes: 副圖指標
  close_on: 收盤 {date}
  over_period: 期間漲跌
  lots: 成交量（張）
  source: 來源：{source}。{basis}。共 {bars} 根 K 棒。
  issues: 這段股價可能有問題：{issues}
  not_stored: 還沒有{stock}的股價。
  too_early: 股價資料從 {date} 開始，請選擇較晚的日期。
  no_bars: 這段期間沒有成交。
  watch: 加入自選
  watched: '{stock}已加入自選股。'
  evidence: 這檔股票出現各種訊號之後的表現
  signal: 訊號
  times: 次數
  median: 報酬中位數
  rose: 上漲比例
  any_day: 任一天之後
  horizon: 自 {date} 起，統計其後 {days} 個交易日。
period:
  3m: 三個月
  6m: 半年
  1y: 一年
  3y: 三年
  10y: 十年
indicator:
  MA: 均線
  Bollinger: 布林通道
  Volume MA: 均量
  Ichimoku: 一目均衡表
  Keltner: 肯特納通道
  Donchian: 唐奇安通道
  Williams %R: 威廉指標
  WVIXF: Vix Fix
vsa:
  upthrust: 上衝回落
  spring: 破底翻
  buying_climax: 買盤高潮
  stopping_volume: 止跌量
  no_demand: 無量上漲
  no_supply: 無量下跌
basis:
  unstated: 未註明是否還原
  raw: 原始成交價
  split_adjusted: 已還原分割
  dividend_adjusted: 已還原權息
issue:
  missing_days: 缺少交易日
  empty_bars: 空白資料
  phantom_bar: 休市日有資料
  impossible_bar: 不合理的價格
  unit_error: 單位錯誤
  split_misapplied: 分割還原錯誤
  split_mismatch: 分割比例不符
  unexplained_jump: 原因不明的跳動
  ignored_split: 匯入時似乎漏了分割
  dividends_twice: 股利可能被重複計算
market:
  unset: 不指定
  TW: 台股
  US: 美股
  TWSE: 上市
  TPEx: 上櫃
check:
  title: 查核文字
  lead: 貼上貼文、報告或其他聊天機器人的回答，看看哪些說法站得住。
  day: 文中所指的日期
  text: 文字
  example: RSI 來到 72，股價站上季線。
  submit: 查核
  supported: 截至 {date}，關於{stock}的說法都與資料相符。
  contradicted: 截至 {date}，部分說法與{stock}的資料不符。
  unverifiable: 截至 {date}，部分說法無法用{stock}的股價查證。
  no_claims: 文中沒有關於{stock}股價的說法（截至 {date}）。
screener:
  measure: 指標
  written: 規則中的寫法
  title: 選股
  lead: 從常用條件開始，或自己寫一個。
  submit: 開始選股
  kind: 類型
  industry: 產業
  sort: 由高到低排序
  matched: 符合
  universe: 篩選檔數
  stale: 資料過舊而排除
  unknown: 資料不足
  none: 當天沒有股票符合這個條件。
  nothing_stored: 這個範圍內沒有任何股票有股價資料。
  alert: 存成警示
  moves: 前幾檔的當日漲跌
  help_title: 條件怎麼寫
  help: |-
    用 < 和 > 比較欄位，並以 and、or、not 連接。
    crosses_above(kd_k, kd_d) 與 crosses_below(close, ma_60) 只在交叉當天成立。
    close[1] 是前一天；highest(close, 20)、lowest(low, 20) 與 return_20 回看 20 根 K 棒。
    均線、RSI、ATR、漲跌幅與高低點可用任何天數，例如 ma_200、rsi_9。
    財報數字可加上期間：eps_quarter（單季）、eps_ttm（近四季）、eps_year（全年），台股另有 revenue_month（單月）。
    earlier(eps_quarter, 4) 是四期之前；running(revenue_growth_month > 20, 3) 表示連續三期成立。
  nothing_held: 這些持股裡沒有符合範圍且有股價的股票。
preset:
  uptrend: 多頭趨勢
  oversold: 超賣
  golden_cross: 均線黃金交叉
  kd_cross: KD 低檔交叉
  breakout: 帶量突破
kind:
  stock: 個股
  etf: ETF
bars:
  day: 日
  week: 週
  month: 月
  quarter: 季
  year: 年
measure:
  total_return: 報酬率
  annual_return: 年化報酬
  volatility: 波動率
  max_drawdown: 最大回撤
  sharpe: 夏普值
compare:
  title: 比較
  lead: 同一段期間的報酬、風險與相關性。
  submit: 開始比較
  empty: 請輸入兩檔以上的股票。未指定期間時，比較最近一年。
  in: 以 {currency} 計
  over_index: 領先大盤（百分點）
  trend: 趨勢
  method: 圖中只有股價；表中的報酬率另計入已知的股利。
  correlation: 報酬相關係數
  weekly: 不同市場的收盤時間不同，因此以週報酬計算。
backtest:
  title: 回測
  lead: 用歷史股價驗證交易條件，扣除成本，並與買進持有比較。
  submit: 開始回測
  entry: 買進條件
  exit: 賣出條件
  opposite: 條件相反時
  more: 停損停利與成本
  stop_loss: 停損（%）
  trailing_stop: 移動停損（%）
  take_profit: 停利（%）
  hold_days: 持有交易日數
  capital: 每檔本金
  slippage: 滑價（%）
  fee_rate: 手續費折數（六折填 0.6）
  running: 回測中
  trades: 交易次數
  win_rate: 勝率
  drawdown: 自高點的回撤
  by_stock: 各股結果
  best: 這裡只列最好的 {count} 檔。
  latest_trades: 最近的交易
  entered: 買進日
  entry_price: 買價
  exited: 賣出日
  exit_price: 賣價
  why: 原因
  stops_help: 停損與停利會加在賣出條件之上，先發生的先賣。只想靠停損停利賣出，請在賣出條件填 none。設了持有天數，就不再以相反條件賣出。
  terms: 買進：{entry}。賣出：{exit}。
portfolio:
  title: 投資組合
  lead: 你持有什麼、賺了多少，以及背後的交易紀錄。
  holdings: 持股來源
  account: 券商帳戶（{broker}）
  typed: 自行輸入（不儲存）
  file: 從檔案（不儲存）
  empty_typed: 請在上方新增持股。
  empty_file: 上傳券商的檔案，快速看一眼。想保留的話，請到「已儲存的組合」匯入。
  upload: CSV 或 Excel 檔
  typed_help: 不填股數就會移除該檔。這些持股不會儲存，重新載入後即清除。
  clear: 全部清除
  cost: 成本價
  value: 市值
  value_on: 市值 {date}
  profit: 淨損益
  weight: 比重
  break_even: 損益兩平價
  alarms: 留意
  method: 損益以收盤價賣出估算，已扣手續費與稅，未計股利。
  no_rate: 沒有匯率就無法加總。請到「資料」頁下載 TWD=X。
  missing: 以下數字不含 {stocks}，因為沒有股價資料。
  saved: 已儲存的組合
  all: 所有交易紀錄合計
  new: 新增組合…
  name: 組合名稱
  first_name: 我的投資組合
  bad_name: 請為組合命名，最多 80 個文字、數字或空格；中間也可以用 . ( ) & + -。
  name_taken: 「{name}」這個名稱已被使用，請換一個。
  own_currency: 同第一筆紀錄
  cost_method: 成本計算
  benchmark: 比較基準
  begin: 這個組合還是空的。
  begin_steps: |-
    匯入券商的對帳單或庫存明細（CSV 或 Excel），或逐筆記下交易。
    Cortex 會用自己的資料補上分割與股利，並在這裡顯示損益與報酬率。
  begin_import: 匯入檔案
  begin_journal: 記一筆交易
  gain: 期間損益
  twr: 時間加權報酬率
  mwr: 資金加權報酬率（年化）
  mwr_period: 資金加權報酬率（期間）
  unrealised: 未實現損益
  realised: 已實現損益
  dividends: 股利（含估計）
  interest: 利息
  fees: 手續費與交易稅
  opening_value: 期初市值
  put_in: 淨投入
  put_in_so_far: 投入資金
  price_effect: 來自股價與配息
  currency_effect: 來自匯率
  course: 市值與投入資金（{currency}）
  if_in: 同樣的錢買 {stock}
  average_cost: 平均成本
  cash: 現金：{amounts}
  due: 尚未入帳的估計股利：{amounts}
  nothing_held: 沒有持股。
  subtotals: 各幣別小計
  no_total: 基於上述原因，無法算出以 {currency} 計的完整總數。這裡是各幣別股票的小計，不含現金。
  left_out: 小計不含 {stocks}，因為無法得知其市值或損益。
  how: '{start} 至 {end}。市值以收盤價計，未扣賣出成本；成本含買進手續費。時間加權報酬率衡量持股本身；資金加權報酬率還計入你投入資金的時點。'
  by_holding: 各持股的貢獻
  points: 貢獻（百分點）
  points_help: 百分點是各股在時間加權報酬率中所佔的部分。
  effects_help: 來自股價與配息的部分，是原幣損益按期末匯率換算；其餘來自匯率變動。
  own_return: 該股報酬率
  no_shorts: 以下數字不含 {stocks} 的空頭部位。
  risk_help: 假設自 {date} 起維持目前的比重，不含現金。Beta 以各股所在市場的指數為準。
  keep: 存成投資組合
  held_since: 持有日
  keep_help: 這些持股會記成當天的期初部位（以當天的股數計），報酬率從那天起算。
  kept: 「{name}」已存入「已儲存的組合」。
  more_notices: 關於這些數字的其他說明（{count}）
  no_risk: 每檔股票都有比重，且股價涵蓋足夠多的相同日期之後，才能衡量風險。
alerts:
  title: 自選股與警示
  lead: 自選股的今日表現，以及替你盯盤的條件。
  watchlists: 自選股
  alerts: 警示
  inbox: 通知
  list: 清單
  main: 我的自選股
  signals: 新訊號
  save: 儲存警示
  saved: 警示已儲存。
  how: 每一根新的 K 棒都會檢查警示，每檔股票每天最多觸發一次。可以指定股票、自選清單或持股；都不指定就是全部。
  fired: 警示
  digest: 每日摘要
  empty_watchlists: 還沒有自選股。每份清單每天都會有一則摘要。
  empty_alerts: 還沒有警示。
  empty_inbox: 觸發的警示與每日摘要會出現在這裡。
  active: 啟用中
  dead: 無法觸發
orders:
  title: 委託
  lead: 你確認之後才會送出，而且絕不重複送出。
  broker: 券商
  cash: 現金（{currency}）
  positions: 持股檔數
  open: 進行中與剛處理的委託
  new: 新委託
  side: 買賣
  buy: 買進
  sell: 賣出
  lot_help: 1 張 = 1000 股
  limit: 限價
  at_market: 市價
  review: 檢視委託
  incomplete: 請輸入一檔股票與股數。
  confirm: 確認下單
  cancel: 取消委託
  expires: 請在 {time} 前確認。
  not_taken_up: 委託已記錄，正在等候交割服務處理。
  no_scope: 你的金鑰沒有交易權限。
  doubt: 券商可能已收到這筆委託，請勿重複下單。Cortex 會持續查詢 {id}。
  doubts: 狀態不明的委託（所有使用者）
  broker_id: 券商的委託編號（若有收到）
  reason: 你查證了什麼
  placed: 券商有收到
  not_placed: 券商沒有收到
  decision_incomplete: 請說明查證的內容。券商有收到才填委託編號，否則留空。
  receipts: 委託紀錄
  empty: 還沒有任何委託。
  filled: 成交股數
  average: 成交均價
  charges: 手續費與稅
  trail: 稽核紀錄
  by: 執行者
  switch: 緊急停止
  switch_help: 拒絕所有使用者尚未送出的委託；券商已收到的不受影響。
  halt: 停止交易
  resume: 恢復交易
  halted: 交易已停止（{reason}），目前無法下新的委託。
  resume_help: 所有使用者都將可以再次下單。
  resume_confirm: 立即恢復
data:
  title: 資料
  lead: 所有回答都以這些股價為依據。
  upload: 上傳股價檔
  files: CSV、Excel 或 Parquet 股價檔，或 SEC、證交所、櫃買中心的公司資料原檔
  options: 檔案沒有註明時
  symbol: 代號
  detected: 依檔案判斷
  date_order: 日期格式
  decimal: 小數點
  basis: 價格
  replace: 捨棄這檔股票已儲存的股價，只保留檔案裡的
  import: 匯入
  importing: 匯入中
  no_file: 請先選擇檔案。
  imported: '{stock}：{outcome}。共 {count} 根 K 棒，{start} 至 {end}。'
  more_series: 另有 {count} 檔。
  skipped: 略過 {count} 列。
  now_ask: 開始提問 →
  download: 下載股價
  sync: 下載缺少的資料
  sync_help: 留空則下載整個市場。第一次需要較久，離開此頁也會繼續。
  offline: 目前為離線模式（CORTEX_OFFLINE），不會連線到公開資料來源。
  downloading: 下載中
  updated: 已更新 {count} 檔。
  freshness: 資料新舊
  empty: 還沒有任何股價。請上傳檔案或下載。
  fresh: 已是最新
  behind: '{count} 檔落後'
  behind_list: 缺少最近交易日：{stocks}
  series: 檔數
  last_date: 最新資料
  last_trading_day: 最近交易日
  last_sync: 上次下載全市場
  troubled: 可疑的股價
  confirm_symbol: 不論檔名為何，這個檔案就是我輸入的代號的股價
  split_ratio: 一股拆四股的寫法
  conflict_help: 被拒絕的檔案完全沒有存入。如果檔案沒錯，請勾選上方適用的選項後再匯入一次。
  imported_actions: '{stock}：{outcome}。分割與股利共 {count} 筆，{start} 至 {end}。'
  sync_failed: 下載全部或部分失敗。已更新：{count} 檔。
  imported_reply: '共 {count} 筆，{companies} 家公司；新增或修正 {added} 筆。'
  feed_failed: '{feed}：公司資料下載失敗。{reason}'
  last_failed: '{market}：最近一次下載失敗。{reason}'
  import_again: 漏了分割或股利重複計算的股票，請重新匯入它的檔案。
outcome:
  created: 已新增
  extended: 已延長
  unchanged: 沒有變動
  replaced: 已取代
date_order:
  day-first: 日在前
  month-first: 月在前
  year-first: 年在前
decimal:
  point: 句點：1,234.5
  comma: 逗號：1.234,5
health:
  title: 模型與狀態
  lead: 由誰撰寫回答、花費多少、品質如何。
  ready: 所有服務運作正常。
  waiting: 目前無法回答問題，Cortex 正在等待：{names}
  models: 模型
  role: 項目
  writers: 撰寫順序
  fast: 快速模型
  deep: 深度模型
  budget: 每日預算
  budget_value: '{cost}或 {tokens} 個 token'
  network: 網路
  offline: 離線
  online: 連線
  configure: 模型在 .env 設定，於 Cortex 啟動時讀取。
  no_model: 想讓模型撰寫，請在 .env 設定 GEMINI_API_KEY 或 CORTEX_MODEL，再重新啟動 Cortex。
  usage: 你的用量
  cost: 估計費用
  requests: 提問數
  model_calls: 模型呼叫
  input_tokens: 輸入 token
  output_tokens: 輸出 token
  unpriced: 有 {count} 則因模型價格不明而未計入。
  quality: 所有使用者的回答
  days: '{days} 天'
  success_rate: 回答率
  pass_rate: 通過率
  first_draft_pass_rate: 初稿通過率
  mean_seconds: 平均秒數
  failure_modes: 常見錯誤
  no_failures: 這段期間沒有草稿未通過核對。
  mode: 錯誤
  model: 模型
  intent: 問題類型
  not_written: 首選模型未撰寫的原因
mode:
  wrong_figure: 數字錯誤
  figure_without_fact: 數字沒有依據
  false_statement: 敘述錯誤
  statement_without_fact: 敘述沒有依據
  language_as_asked: 語言錯誤
  no_links_or_markup: 含連結或標記
  leads_with: 沒有先回答問題
settings:
  title: 設定
  lead: 這些設定只屬於你，並適用於所有管道。
  preferences: 偏好
  language: 回答的語言
  market: 兩地上市時優先
  risk: 可承受的風險
  time_zone: 時區
  browser_zone: 依這個瀏覽器；其他管道依伺服器
  notes: 筆記
  notes_help: 在筆記裡提到某檔股票，回答該股票時就會引用。
  note_example: 台積電打算長期持有
  history: 提問紀錄
  erase: 清除我的紀錄
  erase_help: 你的提問與回答將永久刪除，尚未執行的動作會取消；委託、筆記與各領域的紀錄會保留。
  erase_confirm: 永久清除
  erased: 紀錄已清除。
language:
  unset: 與提問相同
  zh-TW: 繁體中文
  en: English
  pt: Português
risk:
  unset: 不指定
  low: 低
  medium: 中
  high: 高
wordings:
  title: 記住的問法
  help: 同樣問法的問題，不論哪檔股票或哪段期間，都依你接受的方式解讀，不使用模型。清除紀錄時也會一併移除。
  accept: 這就是我的意思，請記住
  accept_without: 這些字不影響意思，請記住
  accepted: 已記住，可到「設定」移除。
  forget: 移除
  left_out: 略過
webhooks:
  title: Webhook
  help: 把附簽章的事件送到管理者在 CORTEX_WEBHOOK_ORIGINS 允許的網址。
  add: 新增 Webhook
  destination: 目的地
  events: 事件
  incoming: 也接受附簽章的提問
  inactive: 已停用
  attempts: 嘗試次數
  secret: 請立即複製簽章密鑰，它只會顯示這一次。
  incomplete: 請填寫目的地並選擇事件，或勾選接收已簽章的訊息。
delivery:
  pending: 等候中
  delivered: 已送達
  failed: 失敗
keys:
  title: 金鑰
  lead: 每位使用者只看得到自己的對話、持股與委託。
  owner: 使用者
  name: 用途
  instances: 本系統的主金鑰
  scopes: 權限
  scopes_help: 使用者名稱限小寫英文字母與數字。「管理」可以匯入股價、停止交易，並發出任何金鑰。
  per_minute: 每分鐘請求數
  unlimited: 不限
  created: 發出時間
  issue: 發出金鑰
  submit: 發出
  issued: 請立即複製 {owner} 的金鑰，它只會顯示這一次。
  change: 限制或撤銷金鑰
  save_limit: 儲存限制
  revoke: 撤銷
  revoke_help: 撤銷後金鑰永久失效；該使用者的資料會保留。
scope:
  read: 讀取
  ask: 提問
  trade: 交易
  admin: 管理
event:
  response_ready: 回答
  action_settled: 委託
  action_reported: 其他動作
  alert_fired: 警示
  digest_ready: 每日摘要
actions:
  open: 進行中與剛處理的其他動作
  ended: 先前的動作
  preview: 提議的內容
  erased: 內容已隨歷史紀錄刪除。
  not_yet: 尚未執行。
  confirm: 確認執行
  cancel: 取消
  no_scope: 你的金鑰不能確認或取消動作，需要交易權限。
  download: 下載檔案
  doubt: 這個動作可能已經執行，Cortex 不會重做。請查證後回報結果。
  resolve: 回報結果
  resolve_help: 只會記錄你的回報，不會再次執行。
  happened: 已經執行
  did_not: 沒有執行
action_status:
  proposed: 等待確認
  confirmed: 執行中
  done: 已完成
  refused: 未執行
  cancelled: 已取消
  expired: 已逾時
  in_doubt: 結果不明
agents:
  title: 助理
  hint: Cortex 會為每則訊息挑選助理；想自己指定，請以它的指令開頭。
  agent: 助理
  command: 指令
  domain: 領域
  description: 用途
  tools: 你可用的工具
records:
  title: 你的紀錄：{domain}
  empty: 這裡沒有保存你的任何紀錄。
  latest: 這是最近的 {count} 筆，CSV 包含全部。
  erase: 刪除這些紀錄
  erase_help: '{domain} 為你保存的所有紀錄，連同它回答過的提問，都將永久刪除。'
  erase_confirm: 永久刪除這些紀錄
  erased: 這些紀錄已刪除。
agent:
  analyst: 解讀個股線圖與公司數據，並處理比較、選股、回測、警示與委託。
  communications: 經你確認後，寄出報告，或把除息日加入行事曆。
  research: 回答需要多次查詢的問題，例如持股的新聞、網路資料或你的檔案。
typed:
  number: '{field}：「{text}」不是數字，請寫成 {example} 這樣的格式。'
  whole: '{field}：「{text}」有小數，請輸入整數。'
  day: '{field}：「{text}」不是 1950 年到今天之間的日期，請寫成 2024-06-28 這樣的格式。'
  day_form: YYYY-MM-DD
split_ratio:
  new-per-old: 4（每一舊股換得的新股）
  old-per-new: 0.25（每一新股對應的舊股）
posted:
  title: 分割與股利
  cash: 現金
  split: 分割
  stock_dividend: 股票股利
  capital_reduction: 減資
  cash_dividend: 現金股利
  sale_reversed: 賣出沖回
portfolio_tab:
  overview: 總覽
  gains: 損益來源
  income: 股利
  allocation: 配置
  risk: 風險
  journal: 交易紀錄
  import: 匯入
  export: 匯出與清除
span:
  all: 從頭至今
  ytd: 今年以來
  1m: 近一個月
  3m: 近三個月
  1y: 近一年
  3y: 近三年
  from: 自訂起始日…
cost_method:
  average: 平均成本
  fifo: 先進先出
notice:
  no_prices: 沒有 {subject} 的股價。請到「資料」頁加入。
  stale: '{subject} 最新的收盤價停在 {date}。'
  before_prices: '{date} 持有 {subject}，但當時沒有股價資料，因此以成交價代替；那段期間的分割或股利可能有遺漏。'
  price_mismatch: '{subject} 在 {date} 的成交價是 {price}，但收盤價是 {close}。請更正這筆紀錄，或補上遺漏的分割。'
  break: '{subject} 的股價在 {date} 跳動，卻沒有已知的分割、減資或股利可以解釋。請在交易紀錄補上，或到「資料」頁下載它的股價。'
  oversold: '{date} 賣出或轉出的 {subject} 比持有的多 {shares} 股。請補上買進或期初部位，或把這筆改記為放空。'
  no_cost: 不知道 {subject} 的成本。請在交易紀錄裡補上。
  rewritten: '{subject} 在 {date} 的交易價格是分割後的，所以視為當天的 {shares} 股。如果真的是以這個折價取得，請改記為轉入。'
  restated: 交易紀錄在 {date} 有 {had} 股 {subject}，券商的數字則是 {shares} 股。差額視為轉入或轉出。
  no_rate: 沒有 {date} 的 {subject} 匯率，因此只能按幣別小計。請到「資料」頁下載 {subject}=X。
  overdrawn: '{subject} 現金餘額是 {cash}，已當作負債從市值扣除，計算報酬率時則視為投入的資金。如果漏記了入金，請補上。'
  adjusted_prices: '{subject} 的股價已還原股利，因此較早的市值偏低，也不會另外推算股利。'
  no_dividends: '{subject} 的股價沒有附股利與分割資料，因此只計入交易紀錄裡有的。'
  no_benchmark: '{subject} 的股價或匯率沒有涵蓋整段期間，因此不做比較。'
income:
  in: '{currency} 股利'
  received: 已入帳
  estimated: 估計
  expected: 未來一年預期
  withheld: 扣繳稅額
  month: 月份
  by_month: 各月明細
  empty: 這段期間沒有已知的股利，也沒有預期的股利。
  help: '{start} 至 {end}，均為稅前。「已入帳」是交易紀錄裡有的；「估計」依已儲存的資料推算，列在除息日；「預期」是假設過去十二個月的股利按目前股數再發一次，並非保證。'
  confirmed: 已確認
  estimate: 估計
  derived_help: 這些是 Cortex 依已儲存的資料套用的。在你匯入列有該筆的對帳單或自行記下之前，都只是估計；無論如何只會計算一次。
allocation:
  by_stock: 依個股
  by_industry: 依產業
  by_currency: 依幣別
  no_industry: 未分類
  unknown: 每檔股票都有股價與匯率之後才能計算。
  targets: 目標比重
  no_targets: 設定目標比重後，這裡會列出回到目標所需的交易。
  target: 目標
  trade: 回到目標需要
  buy: 買進 {shares} 股
  sell: 賣出 {shares} 股
  trades_help: 以最新收盤價、整數股計算，未含手續費與稅。不會送出任何委託。
  set: 設定目標比重
  another: 其他股票
  its_target: 它的目標
  set_help: 以股票總市值的百分比計，合計須為 100。空白代表 0；全部清空就會移除目標。
  not_100: 目標合計是 {total}，不是 100。
journal:
  no_scope: 你的金鑰不能修改交易紀錄，這需要「提問」權限。
  is_account: 這是券商帳戶的紀錄，不能編輯。要記下其他交易，請在上方選擇別的組合或新增一個。
  choose_one: 要修改的話，請在上方選擇單一組合。
  add: 新增紀錄
  added: 已新增：{entry}
  corrected: 已更正為：{entry}
  deleted: 已刪除：{entry}
  entries: 紀錄
  only: 只看這檔股票
  empty: 沒有這樣的紀錄。
  change: 更正或刪除紀錄
  correct: 儲存更正
  delete: 刪除這筆紀錄
  more: 其他欄位
  needs: 請填寫：{fields}。
  needs_ratio: 請填寫比例或增加的股數。
  which_unit: '{stock} 也以「張」交易。請選擇數量的單位是股還是張。'
  no_lots: '{stock} 不以「張」計算，請填股數。'
  price: 價格
  amount: 金額
  ratio: 比例
  currency: 幣別
  settled: 交割金額
  of_shares: '{figure} 股'
  at_price: 每股 {figure}
  in_all: 共 {figure}
  by_ratio: 1 股變 {figure} 股
entry_kind:
  buy: 買進
  sell: 賣出
  short: 放空
  cover: 回補
  opening: 期初部位
  holding: 當日庫存
  transfer_in: 轉入
  transfer_out: 轉出
  split: 分割
  stock_dividend: 股票股利
  capital_reduction: 減資
  dividend: 現金股利
  tax: 稅款
  fee: 費用
  interest: 利息
  deposit: 入金
  withdrawal: 出金
  exchange: 換匯
entry_field:
  date: 日期
  symbol: 股票
  shares: 數量
  shares_added: 增加的股數（不是張數）
  unit: 單位
  price: 每股價格
  cost: 每股成本
  amount: 金額（未計費用與稅）
  fee: 手續費
  tax: 稅
  ratio: 1 股變成幾股
  currency: 幣別
  settled_amount: 另一幣別的金額
  settled_in: 另一幣別
  reference: 委託書號
  note: 備註
size_unit:
  shares: 股
  lots: 張（1,000 股）
entry_help:
  buy: 以該股的幣別填寫，手續費照券商實收。這只是記帳，不會下單。
  sell: 以該股的幣別填寫，手續費與交易稅照券商實收。這只是記帳，不會下單。
  short: 融券或借券賣出，以該股的幣別填寫。
  cover: 買回先前放空的股票，以該股的幣別填寫。
  opening: 原本就持有的股票，會加到紀錄中已有的股數上。
  holding: 當天收盤後持有該股的總數，會取代紀錄累計出來的股數。
  transfer_in: 從其他帳戶轉入的股票，不涉及現金。
  transfer_out: 轉到其他帳戶的股票，不產生已實現損益。
  split: 填比例（一拆四就是 4）或增加的股數。Cortex 已知的分割只會計算一次。
  stock_dividend: 填配到的股數，或比例：每千股配 50 股就是 1.05。
  capital_reduction: 填小於 1 的比例（1,000 股變 400 股就是 0.4），或以負數填減少的股數。金額是退還的股款總額。
  dividend: 填發放日與稅前的股利總額，以該股的幣別計；補充保費請填在「稅」。它會取代 Cortex 的估計。
  tax: 單獨繳納的稅。請填股票，否則請選幣別。退稅填負數。
  fee: 單獨支付的費用。請填股票，否則請選幣別。退費填負數。
  interest: 收到的利息；付出的利息填負數。
  deposit: 只要有一筆入金，這份紀錄就會開始計算現金，所以請全部記下，或都不記。
  withdrawal: 從帳戶提出的現金。
  exchange: 「金額」是換出的錢，「另一幣別的金額」是換到的錢。
reading:
  file: 券商的對帳單或庫存明細（CSV 或 Excel）
  drop: 或拖曳到這裡，最大 8 MB
  help: 儲存之前會先讓你看讀到的內容。檔案只會整份匯入，已經有的紀錄不會重複加入。
  title: 讀到的內容
  row: 列
  new: 新增
  known: 已有
  first: 這裡只列前 {count} 筆。
  left_out: 不會成為紀錄的列
  samples: 檔案裡的例子：{samples}
  answer: 你的回答
  other: 或輸入其他代號
  date: 庫存日期（如果是庫存明細）
  answer_first: 請先回答上面的問題。關於檔案格式的回答，下次遇到同樣格式時會沿用。
  would_add: 尚未儲存。將新增到「{name}」：{added} 筆；已經有的：{known} 筆。
  save: 儲存這些紀錄
  saved: 已匯入。新增 {added} 筆；已經有的 {known} 筆。
  past: 先前的匯入
  past_one: '{file} · {time} · {count} 筆'
  undo: 復原
  undo_help: 會刪除這個檔案帶進來的紀錄；其他檔案也有的會保留。
  undo_confirm: 復原這次匯入
dated_by:
  file: 這是 {date} 的庫存明細，日期取自檔案。
  option: 這是 {date} 的庫存明細，日期由你指定。
  prices: 這份庫存明細沒有日期。它的價格是 {date} 的收盤價，因此採用那一天；你也可以在上方另外指定。
  today: 這份庫存明細沒有日期，因此採用今天（{date}）。如果是更早的，請在上方填入日期。
left_out:
  total: 合計列
  cash: 現金
  watched: 只是觀察
  repeated: 另一個表格已有相同持股
  not_executed: 未成交
  answer: 依你的回答略過
doubt:
  column: 「{subject}」這一欄是什麼？
  action: 「{subject}」是哪一種紀錄？
  symbol: 「{subject}」是哪一檔股票？
  dates: 「{subject}」的日期是什麼順序？
  numbers: 「{subject}」的數字與其他數字對不上。要怎麼處理？
  unit: 「{subject}」的單位是股還是張？
  currency: 「{subject}」是哪一種幣別？
  snapshot: 這個檔案與組合裡 {subject} 的股數不同。如果它是另一個帳戶的，請匯入另一個組合。
  column_ignore: 「{subject}」這一欄無法使用。要略過它繼續嗎？
  column_purchases_positions: 沒有欄位註明買或賣。每一列是「{subject}」當天的買進，還是當天的庫存？
  action_skip: 檔案裡有選擇權、債券之類無法記錄的商品。要略過所有這類的列嗎？
  action_buy_sell_skip: 這一列的正負號與文字矛盾。它是買進還是賣出？
  action_bought_taken_back_skip: 這一列是從帳戶扣出的股利。它是再投資買進，還是被沖回？
  numbers_point_comma: 「{subject}」的數字用哪一種小數點？
  numbers_skip: 這一列缺少必要的資料。要略過它嗎？
  numbers_keep: 各列加總與檔案自己的「{subject}」不符，可能有缺漏或打錯。要照原樣匯入嗎？
  numbers_add_skip: 檔案的另一個表格也有 {subject}，股數不同。要加在一起嗎？
  numbers_history_positions_both: 檔案裡的交易紀錄與它的庫存明細對不上。要匯入哪一個？
  numbers_each_all: '{subject} 的這筆股利是每股金額，還是總額？'
  numbers_taken_left: 這筆減資的股數是減少的，還是剩下的？
  numbers_added_total_ratio: 這筆分割的數字是增加的股數、分割後的總股數，還是比例？
  numbers_added_ratio: 這筆分割的數字是增加的股數，還是比例？
  action_keep_skip: 狀態為「{subject}」的列算數嗎（已全部成交，或仍然持有）？
  column_derived_unknown: 檔案沒有成本。可以用市值減「{subject}」推算嗎？有些券商的損益已先扣掉賣出成本。
  column_skip: 有些列提到證券，但 Cortex 不認得它們的欄位名稱。要略過嗎？
keeping:
  summary: 年度彙總
  year: 年度
  account: 帳戶本身
  empty_year: 那一年沒有賣出，也沒有收支。
  no_advice: 依上方選擇的幣別與成本計算方式。這不是稅務建議，請與券商的對帳單核對。
  journal: 完整的交易紀錄
  journal_help: CSV 格式，可以再匯入。
  export: 下載交易紀錄
  erase: 清除
  erase_one: 清除這個組合
  erase_all: 清除所有交易紀錄
  erase_help: 這會永久清除 {names}，包含所有紀錄、匯入與目標比重。如果之後可能用到，請先下載。
year:
  proceeds: 賣出淨額
  cost: 賣出部分的成本
  realised: 已實現損益
  dividends: 股利
  estimated_dividends: 估計股利
  withheld: 扣繳稅額
  interest: 利息
  fees: 其他費用
choice:
  skip: 略過，不匯入
  keep: 照原樣匯入
  reinvest: 股利再投資
  bought: 再投資買進
  each: 每股金額
  all: 總額
  taken_back: 被沖回
  price: 以價格為準
  amount: 以金額為準
  history: 交易紀錄
  positions: 庫存明細
  both: 兩者都要，期末持股以庫存為準
  taken: 減少的股數
  left: 剩下的股數
  added: 增加的股數
  total: 分割後的總股數
  ratio: 比例
  replace: 同一個帳戶：以這份明細取代現有持股
  derived: 可以，就這樣推算成本
  unknown: 不要，成本留作未知
meaning:
  traded: 成交日
  date: 日期
  booked: 入帳日
  acquired: 買進日期
  year: 年
  month: 月
  unit: 單位（股或張）
  dividend_price: 每股股利
  as_of: 庫存日期
  symbol: 股票代號
  name: 股票名稱
  isin: ISIN
  action: 交易類別
  description: 摘要
  note: 備註
  direction: 方向
  effect: 新倉或平倉
  status: 狀態
  level: 明細層級
  asset: 商品類別
  market: 市場
  account: 帳戶
  reference: 委託書號
  currency: 幣別
  settled_in: 交割幣別
  rate: 匯率
  filled: 成交數量
  ordered: 委託數量
  shares: 股數
  lots: 張數
  quantity: 數量
  held: 庫存數量
  bonus: 配股數
  weight: 比重
  ratio: 分割比例
  multiplier: 乘數
  fill_price: 成交價
  price: 每股價格
  unit_cost: 每股成本
  close: 市價
  cost: 成本
  total_cost: 總成本
  value: 市值
  worth: 價值
  amount: 金額
  gross: 未計費用與稅的金額
  net: 淨收付金額
  paid: 應付金額
  received: 應收金額
  income: 股利
  balance: 現金餘額
  all_fees: 費用合計
  fee: 手續費
  tax: 稅
  interest: 利息
  loan: 融資金額
  profit: 損益
  ignore: 用不到，略過這一欄
  purchases: 每一列是一筆買進
  positions: 每一列是當天的庫存
