# The keys are those of en.yaml. Write no space beside a placeholder: `tidy` puts one between Chinese and Latin.
grammar:
  tidy:
    '^[，的]+': ""
    的(?=表現最): ""
    '，+([，。：；）])': '\1'
    '(?<=[一-鿿])(?=[\U000f0000-\U0010ffff]?[A-Za-z0-9+^-])': " "
    '([A-Za-z0-9%)]\ue000?)(?=[\U000f0000-\U0010ffff]?[一-鿿])': '\1 '
    '(?<=[一-鿿]\ue000)(?=[\U000f0000-\U0010ffff]?[A-Za-z0-9+-])': " "
    '(?<=[A-Za-z])(?=[\U000f0000-\U0010ffff]?[0-9+])': " "
bars:
  day: {bar: 日, bars: 交易日, sessions: 個交易日, session: 個交易日, single: 單日, barly: 日, one: 天}
  week: {bar: 週, bars: 交易週, sessions: 週, session: 週, single: 單週, barly: 週, one: 週}
  month: {bar: 個月, bars: 月份, sessions: 個月, session: 個月, single: 單月, barly: 月, one: 個月}
  quarter: {bar: 季, bars: 季度, sessions: 季, session: 季, single: 單季, barly: 季, one: 季}
  year: {bar: 年, bars: 年度, sessions: 年, session: 年, single: 單年, barly: 年, one: 年}
form:
  space: ""
  comma: 、
  pause: ，
  semicolon: ；
  and: 與
  and_item: ，
  and_also: 且
  or: 或
  the: "{noun}"
  company: "{name}"
  fund: "{name}"
  aside: "{main}（{aside}）"
  group: 「{words}」
  quoted: 「{words}」
  year: "{year}年"
  weekdays: "{name}"
  points: "{n} 個百分點"
  shares_and_lots: "{lots}（{shares}）"
  counter: "{one}"
  counter_of_cases: 次
  never: 未曾發生
  unknown: 無資料
  "yes": 是
  "no": 否
counted:
  bars: {one: "{n}{session}", many: "{n}{sessions}"}
  days: {one: "{n}天", many: "{n}天"}
  shares: {one: "{n} 股", many: "{n} 股"}
  lots: {one: "{n} 張", many: "{n} 張"}
  cases: {one: "共{n}次", many: "共{n}次"}
  purchases: {one: "{n}次", many: "{n}次"}
noun:
  earlier: "前{n}期的{x}"
  measure: {change_pct: "{single}漲跌幅", change: "{single}漲跌", weekday: 星期, month: 月份}
  of_bars: "{barly}{x}"
  whether: 是否{clause}
  forward: "{ahead}的漲跌幅"
  of: "{stock}的{x}"
  abs: "{x}的絕對值"
  opposite: "{x}的相反數"
  multiple: "{x}的{n}倍"
  plus: "{a}與{b}的和"
  minus: "{a}與{b}的差"
  times: "{a}與{b}的乘積"
  over: "{a}對{b}的比值"
  pct_from: "{a}相對於{b}的幅度"
  days_between: 從{b}到{a}的時間
  window:
    previous: 前一{bar}{x}
    ago: "{span}前的{x}"
    sma: "{x}的{n}{bar}平均"
    ema: "{x}的{n}{bar}指數平均"
    sum: "{x}的{n}{bar}合計"
    highest: "{span}內的最高{x}"
    lowest: "{span}內的最低{x}"
    highest_high: "{n}{bar}高點"
    lowest_low: "{n}{bar}低點"
    change: "{x}的{n}{bar}變動率"
    count: "{span}內{kind}數"
  first: 期初{x}
  first_open: 開盤價
  last: 期末{x}
  last_close: 收盤價
  highest: "{x}最高值"
  highest_close: 最高收盤價
  highest_high: 最高價
  highest_volume: 最大{single}成交量
  highest_change_pct: 表現最好的一{one}
  lowest: "{x}最低值"
  lowest_close: 最低收盤價
  lowest_low: 最低價
  lowest_volume: 最小{single}成交量
  lowest_change_pct: 表現最差的一{one}
  mean: 平均{x}
  mean_volume: "{barly}均成交量"
  mean_forward: "{ahead}的平均漲跌幅"
  median: "{x}中位數"
  sum: "{x}合計"
  sum_volume: 總成交量
  stdev: "{x}的標準差"
  count: "{clause}的次數"
  share: "{clause}的比例"
  first_day: 第一次{clause}的日期
  last_day: 最近一次{clause}的日期
  longest_run: "{clause}的最長連續紀錄"
  longest_run_up: 最長連漲紀錄
  longest_run_down: 最長連跌紀錄
  current_run: 目前連續{clause}的長度
  current_run_up: 目前連漲長度
  current_run_down: 目前連跌長度
  correlation: 與{stock}的{x}
  beta: 相對於{stock}的{x}
  detail:
    day: "{x}的日期"
    count: "{x}的樣本數"
    of: "{x}的樣本總數"
    share: "{x}所占比例"
    close: "{x}當時的收盤價"
    first_day: "{x}的起點"
    last_day: "{x}的終點"
    from_day: "{x}的起算日"
    to_day: "{x}的結算日"
    from_close: 起算收盤價
    to_close: 期末收盤價
    change: 漲跌金額
    with_dividends: 含息報酬率
    peak: "{x}的起跌高點"
    peak_close: "{x}起跌高點的收盤價"
    trough: "{x}的谷底"
    trough_close: "{x}谷底的收盤價"
    recovered: "{x}後收復高點的日期"
    surpassed: "{x}後超越高點的日期"
most:
  highest: "{x}最高"
  lowest: "{x}最低"
  highest_figure: "{the_x}數值最高"
  lowest_figure: "{the_x}數值最低"
  highest_day: "{the_x}最晚"
  lowest_day: "{the_x}最早"
  own: "{x}居首"
  highest_count: "{x}最多"
  lowest_count: "{x}最少"
  highest_of_change_pct: "{single}表現最好"
  lowest_of_change_pct: "{single}表現最差"
  highest_return: 表現最好
  lowest_return: 表現最差
  highest_drawdown: 最大回撤最淺
  lowest_drawdown: 最大回撤最深
relation:
  above: 高於{b}
  at_least: 不低於{b}
  below: 低於{b}
  at_most: 不高於{b}
  at: 等於{b}
  not_at: 不等於{b}
  date_above: 晚於{b}
  date_at_least: 不早於{b}
  date_below: 早於{b}
  date_at_most: 不晚於{b}
  date_at: 與{b}同一天
  date_not_at: 與{b}不同天
did:
  compared: "{a}{relation}"
  crosses_above: "{a}向上穿越{b}"
  crosses_below: "{a}向下跌破{b}"
  close_crosses_above: 收盤站上{b}
  close_crosses_below: 收盤跌破{b}
  at_close: 收盤{relation}
  at_open: 開盤{relation}
  other_stock: 遇到{stock}{did}
  without: 不屬於{kind}
  running: 連續{n}{sessions}{did}
  when: "{when}{did}"
  next: 在下一{session}{did}
  ahead: 在{n}{sessions}後{did}
  against_above: 漲跌幅勝過{stock}
  against_below: 漲跌幅落後{stock}
  golden_cross: 出現黃金交叉
  death_cross: 出現死亡交叉
  golden_kd: 出現KD黃金交叉
  death_kd: 出現KD死亡交叉
  golden_macd: 出現MACD黃金交叉
  death_macd: 出現MACD死亡交叉
  record_close: 收盤創歷史新高
  record_high: 創歷史新高
  record_low: 創歷史新低
  weekday: 適逢{name}
  month: 適逢{name}
  in_month: 適逢{name}
  move:
    zero_above: 上漲
    zero_below: 下跌
    zero_at_least: 上漲或持平
    zero_at_most: 下跌或持平
    zero_at: 持平
    up_above: 上漲超過{size}
    up_at_least: 上漲{size}以上
    down_below: 下跌超過{size}
    down_at_most: 下跌{size}以上
    either_above: 漲跌超過{size}
    either_at_least: 漲跌{size}以上
    either_below: 漲跌不到{size}
  gap:
    zero_above: 開高
    zero_below: 開低
    up_above: 開高超過{size}
    up_at_least: 開高{size}以上
    down_below: 開低超過{size}
    down_at_most: 開低{size}以上
clause:
  it: "{did}"
  compared: "{a}{relation}"
  crosses_above: "{a}向上穿越{b}"
  crosses_below: "{a}向下跌破{b}"
  other_stock: "{stock}{did}"
kind:
  any: {many: "{bars}", one: "任一{session}"}
  other: {many: "{clause}的{bars}", one: "{clause}", "on": "{clause}的{bars}"}
  weekday: {many: "{name}", one: "{name}", "on": "每個{name}"}
  month: {many: "{name}", one: "{name}底", "on": "每年{name}"}
  in_month: {many: "{name}的{bars}", one: "{name}的{bars}", "on": "每年{name}"}
  golden_cross: {many: 黃金交叉, one: 黃金交叉, "on": 黃金交叉當時}
  death_cross: {many: 死亡交叉, one: 死亡交叉, "on": 死亡交叉當時}
time:
  running: "連續{n}期{what}"
  next: 下一{session}
  ahead: 之後{n}{sessions}
  one_after: 的下一{session}
  after: 之後{n}{sessions}
  over: "{span}內"
  just_before: 前一{session}{what}
  before: "{span}前{what}"
  at_first: 期初{what}
  at_last: 期末{what}
period:
  "on": "{day}"
  at_bar: "{name}"
  at_event: 在{event}當天
  on_event: 在{event}
  latest_bar: 最近一{session}
  within: "{name}"
  so_far: "{name}至今"
  part_of_year: "{name}"
  week: "{first}至{last}這一週"
  span: "{first}至{last}"
  since: 自{first}以來
  since_start: "{name}初以來"
  until: 截至{last}
  ever: 有資料以來
  ever_of_several: 有資料以來
  event: "{when}的{what}"
  only_named: "{period}{on}"
  only: "{period}{on}"
  session:
    latest: 最近一個交易日
    until: 截至{end}的最後一個交易日
    from: "{end}起的第一個交易日"
    after: "{end}的下一個交易日"
  sessions:
    latest: 近{n}個交易日
    until: 截至{end}的{n}個交易日
    from: "{end}起的{n}個交易日"
    after: "{end}之後的{n}個交易日"
  past:
    day: 近一天
    days: 近{n}天
    week: 近一週
    weeks: 近{n}週
    month: 近一個月
    months: 近{n}個月
    year: 近一年
    years: 近{n}年
brief:
  count: "{n}／{of}次"
  dated: "{day}的{value}"
one:
  bare: "{stock}：{value}。"
  stated: "{stock}{when}的{the_x}為{value}。"
  listed: "{stock}{when}，{items}。"
  parts: 其中{items}。
  item: {figure: "{the_x}為{value}", day: "{the_x}是{value}", whether: "{the_x}：{value}"}
  "yes": 是，{stock}{when}{did}。
  "no": 不是，{stock}{when}{did}。
  not_all: 不是，{stock}{when}並未同時符合這些條件。
  never: "{stock}{when}從未{did}。"
  measure:
    close: "{stock}{when}收在{value}。"
    open: "{stock}{when}開在{value}。"
    volume: "{stock}{when}成交{value}。"
  record: "{stock}截至{day}的{the_x}為{value}，出現在{at}。"
  moved:
    up: "{stock}{when}上漲{size}。"
    down: "{stock}{when}下跌{size}。"
    flat: "{stock}{when}持平（{size}）。"
  return:
    up: "{stock}{when}上漲{percent}，從{first}漲到{last}，漲了{amount}。"
    down: "{stock}{when}下跌{percent}，從{first}跌到{last}，跌了{amount}。"
    flat: "{stock}{when}持平（{percent}），收在{last}。"
  distance:
    up: "{stock}{when}收在{close}，比{what}{base}高{size}。"
    down: "{stock}{when}收在{close}，比{what}{base}低{size}。"
    flat: "{stock}{when}收在{close}，正好等於{what}，相差{size}。"
  extreme: "{stock}{when}的{the_x}為{value}，出現在{at}。"
  extreme_move:
    up: "{stock}{when}的{the_x}是{name}，上漲{size}。"
    down: "{stock}{when}的{the_x}是{name}，下跌{size}。"
    flat: "{stock}{when}的{the_x}是{name}，持平（{size}）。"
  afterwards:
    mean: "{stock}{when}，{trigger}{after}的平均漲跌幅為{value}（{cases}）。"
    median: "{stock}{when}，{trigger}{after}的漲跌幅中位數為{value}（{cases}）。"
  count: "{stock}{when}的{of}個{kind}當中，有{n}{counter}{did}，占{share}。"
  count_none: "{stock}{when}從未{did}：{of}個{kind}當中有{n}{counter}。"
  first_day: "{stock}{when}第一次{did}是在{at}，當時收{close}。"
  last_day: "{stock}{when}最近一次{did}是在{at}，當時收{close}。"
  streak: "{stock}{when}的{the_x}是{length}，期間為{span}。"
  longest_run: "{stock}{when}最長連續{length}{did}，期間為{span}。"
  current_run: "{stock}已連續{length}{did}，期間為{span}。"
  new_run: "{stock}{span}{did}，目前只連續{length}。"
  no_run: "{stock}目前沒有這樣的連續紀錄（{length}）：{at}{did}。"
  drawdown: "{stock}{when}的{the_x}為{size}，從{peak}的{high}跌到{trough}的{low}。"
  recovered: 股價在{at}收復該高點。
  level: 收盤在{at}追平該高點。
  surpassed: 收盤在{at}首次超越該高點。
  under: 至今尚未收復該高點。
  no_drawdown: "{stock}{when}收盤從未低於先前的高點，最大回撤為{value}。"
  correlation: "{stock}與{other}{when}的相關係數為{value}。"
  beta: "{stock}{when}相對於{other}的Beta值為{value}。"
several:
  first: "{who}{when}的{the_most}，為{value}。"
  first_tied: "{who}{when}並列{the_most}，都是{value}。"
  first_key: "{stock}{when}{the_most}的{the_key}是{who}，為{value}。"
  first_key_tied: "{stock}{when}以{who}並列{the_most}，都是{value}。"
  second: 其次是{items}。
  rest: 其後依序是{items}。
  placed: "{who}的{value}"
  gap: 兩者相差{gap}。
  also: 它的{items}。
  keyed: "{stock}{key}"
  item: "{who}為{value}"
  item_in_words: "{who}{value}"
  listed: "{when}的{the_x}：{items}。"
  of_one: "{stock}{when}的{the_x}：{items}。"
  match: "{when}有{n}檔{did}。"
  matches: "{when}有{n}檔{did}。"
  none: "{when}沒有任何一檔{did}。"
  bars: "{stock}{when}有{times}{did}。"
  more: 其餘見下表。
  cut: 以上是{total}列中的前{n}列，完整結果可用 `cortex query` 取得。
key:
  bar: "{bars}"
  year: 年度
  quarter: 季度
  month: 月份
  month_of_year: 月份
  weekday: 星期
  industry: 產業
heading:
  period: 期間
  stock: 股票
  figure: 項目
  value: 數值
  day: 日期
  of: 總數
  first_day: 起
  last_day: 迄
  peak: 高點
  trough: 谷底
  with_dividends: 含息
  invested: 投入
  profit: 損益
  profit_pct: 報酬率
  value_with_dividends: 含息價值
method:
  line: 解讀方式：{parts}。
  only: 只計{on}
  on_bar: 取{name}
  latest_bars: 各取最後一{session}，最新為{name}
  closes: 從{first}收盤到{last}收盤
  all_bars: 涵蓋全部已存資料（{first}至{last}）
  all_bars_of_each: 涵蓋各檔全部已存資料（最早自{first}，至{last}）
  by:
    bar: 逐{barly}比較
    year: 逐年計算
    quarter: 逐季計算
    month: 逐月計算
    month_of_year: 依月份分組
    weekday: 依星期分組
    industry: 取各產業個股的中位數
  among:
    any: 範圍是{named}所有已存的股票與ETF
    stock: 範圍是{named}所有已存的股票
    etf: 範圍是{named}所有已存的ETF
    named: 「{named}」
  where: 只列{clause}者
  ascending: 由低到高排序
  descending: 由高到低排序
  limited: 取{total}筆中的前{n}筆
  left_out: 另有{n}檔缺少這項數字而未列入
  defined:
    change: 漲跌以收盤對前一次收盤計算
    drawdown: 取期間內收盤價從高點到其後低點的最大跌幅
    volatility: 以{barly}報酬的標準差年化
    correlation: 以{barly}報酬計算
    beta: 以{barly}報酬計算
    golden_cross: 黃金交叉指50{barly}均線向上穿越200{barly}均線
    death_cross: 死亡交叉指50{barly}均線向下跌破200{barly}均線
  last_counted: 每{barly}數字取計入的最後一{session}
  overlapping: 符合條件且已有結果的每一次都計入，期間可能重疊
  record: 歷史紀錄以全部已存資料為準
  record_from: 歷史紀錄以{first}起的全部已存資料為準
  price_only: 只計價差，未另加股息
  dividends_in_prices: 已存價格為還原權息價，因此已含股息
  dividends_in_some_prices: 部分股票的已存價格已還原權息，其餘只計價差
  dividends_counted: 含息數字計入已有紀錄的股息
  with_dividends: 只計價差，含息則為{value}
  dividends_in_table: 只計價差，含息數字另見下表
  unfinished: 最後一{session}尚未結束，算到{day}
  older: 截至{asked}的最後一筆收盤是{day}
invest:
  every: {week: 每週, month: 每月, quarter: 每季, year: 每年}
  profit: 獲利{amount}（{percent}）
  loss: 虧損{amount}（{percent}）
  even: 不賺不賠（{percent}）
  once_amount: "{when}投入{size}買進{stock}，到{valued_on}價值{value}，{outcome}。當時以每股{average_price}買到{shares}。"
  once_shares: "{when}以每股{average_price}買進{size}{stock}，成本{invested}，到{valued_on}價值{value}，{outcome}。"
  cost_amount: 以{when}的收盤價{average_price}計算，{size}可買{stock}{shares}。
  cost_shares: 以{when}的收盤價{average_price}計算，買{size}{stock}需要{invested}。
  regular_amount: "{when}{every}投入{size}買進{stock}，到{valued_on}價值{value}，{outcome}。共買進{purchases}、投入{invested}，累積{shares}，平均成本每股{average_price}。"
  regular_shares: "{when}{every}買進{size}{stock}，到{valued_on}價值{value}，{outcome}。共買進{purchases}、投入{invested}，累積{shares}，平均成本每股{average_price}。"
  after_splits: 經分割或配股後，現在是{shares}。
  best: "{stock}表現最好：{when}投入{invested}，到{valued_on}價值{value}，{outcome}。"
  placed: "{stock}的{value}（{percent}）"
  method:
    once: 以{day}收盤價一次買進
    regular: "{when}，{every}以第一個交易日的收盤價買進"
    valued: 以{day}收盤價計值
    terms_amount: 可買不足一股，不計手續費與稅
    terms_shares: 不計手續費與稅
    dividends: 只計價差，加上領到的股息{paid}則為{value}
reported:
  one: "{stock}{when}的{the_x}為{value}。"
  day: "{stock}的{the_x}是{value}。"
  item: "{who}{value}"
  dated: "{value}（{when}）"
  within: "{name}"
  for: "{name}所屬"
  "on": {payout: "{day}除息", declared: "{day}決議", dividends: "截至{day}"}
  ttm: 截至{day}的四季
  fiscal_quarter: "{year}會計年度第{part}季（至{day}）"
  fiscal_year: "{year}會計年度（至{day}）"
  ending: 截至{day}的一期
  count: 共{n}筆紀錄
  estimated: "{day}（預估）"
  source: 資料來自{source}
  public: "{day}起已公開"
  public_by: 推估{day}起已公開
  newest: 沒有更新的資料，可用 `cortex sync` 下載
remedy:
  not_reported: 可用 `cortex sync {symbol}` 下載已公布的資料，或用 `cortex import` 匯入存下的檔案。
  adjusted_prices: 請用 `--basis raw` 匯入未還原的股價，或用 `cortex sync` 下載。
  no_prices: 請用 `cortex sync` 下載，或用 `cortex import 檔案` 匯入。
  unlisted: 股票清單中沒有這個代號，請再確認；若代號無誤，請用 `cortex import 檔案` 匯入。
  did_you_mean: 你是不是要問{stock}？
  before_history: 請改問較晚的時間，或匯入更早的股價。
  after_history: 請用 `cortex sync` 或 `cortex import 檔案` 更新。
  break: 可用 `cortex doctor {symbol}` 查看修正方式。
  too_short: 請改問較長或較晚的期間，或匯入更早的股價。
  not_stored: 交易所有公布的資料可用 `cortex sync` 下載。
absent:
  not_reported: "{stock}那段期間的{the_x}當時尚未公布，或尚未存入。我有的最新一期到{day}。"
  undefined: "{stock}沒有{the_x}可算，因為{because}。"
  adjusted_prices: "{stock}已存的股價可能經過之後的除息或分割還原，算不出當天的{the_x}。"
  no_prices: 沒有{stock}的股價資料。
  future: 那個時間還沒到，沒有股價可查，我也不做預測。
  no_session: "{stock}{asked}沒有交易，前一個交易日是{day}。"
  before_history: "{stock}的資料從{day}開始，晚於你問的時間。"
  after_history: "{stock}的資料只到{day}，早於你問的時間。"
  starts_late: "{stock}的資料從{day}才開始，以下只涵蓋部分期間。"
  ends_early: "{stock}的資料只到{day}，以下只涵蓋部分期間。"
  break: "{stock}的股價在{day}有原因不明的斷層，無法跨過它計算{the_x}。"
  too_short: "{stock}的資料筆數不足，算不出{the_x}。"
  not_stored: 沒有{stock}計算{the_x}所需的資料。
  no_event: 在{stock}已存的股價中，找不到問題所依據的那個事件。
  other_currency: "{stock}以{own}計價，我不換算{given}。請改用{own}的金額。"
  of_figure:
    starts_late: "{stock}的{the_x}從{day}起才算得出來，以下只涵蓋部分期間。"
    ends_early: "{stock}的{the_x}只能算到{day}，以下只涵蓋部分期間。"
  undated:
    not_reported: "我不知道{stock}那時的{the_x}：已存的公告裡沒有這個數字。"
    no_session: "{stock}那段時間沒有交易。"
    before_history: "{stock}的資料晚於你問的時間才開始。"
    after_history: "{stock}的資料在你問的時間之前就結束了。"
    starts_late: "{stock}的資料只涵蓋部分期間。"
    ends_early: "{stock}的資料只涵蓋部分期間。"
    break: "{stock}的股價有原因不明的斷層，無法跨過它計算{the_x}。"
  unexplained: 已存的股價不足以算出你問的全部數字。
  no_stocks: 沒有符合的股票存有這段股價。請用 `cortex sync` 下載，或匯入檔案。
  others: 還有其他數字也不完整。
  more: 另外{n}檔
  figure: 你問的數字
  then: 當時
  ask_again: "{day}{stock}的{x}"
  follow_up: 那{day}呢？
decline:
  unread: 我看不懂{words}，不想答非所問。
  unclear: 我不確定你要的是哪個數字，不想亂猜。
  rephrase: 請換個說法，寫明股票、數字與期間，例如「台積電2024年最高收盤價」。
  rephrase_or_pick: 請換個說法，或選一個我能回答的相近問題。
  pick: 以下是我能回答的相近問題。
  refused: 這個問題我無法回答。{reason}
  unjudged: 這個數字是好是壞，我沒有下判斷；想聽看法，可以請我分析這檔股票。
unavailable:
  long_message: 這則訊息太長，我無法確定你要的是哪個數字。請用600字以內提問。
  intraday: 我只有每天一筆的開、高、低、收與成交量，無法得知盤中某個時間或某個時段的情況。
  extended_hours: 我沒有盤前、盤後或夜盤的價格，只有一般交易時段的資料。
  derivatives: 我沒有選擇權、期貨或權證的資料，只有股票、ETF與指數的資料。
  other_currency: 我沒有這個幣別的匯率，只以各股票本身的幣別報價，不做換算。
  forecast: 我不預測股價，但可以告訴你到目前為止的表現。
  valuation: 我有本益比、股價淨值比、股價營收比、殖利率與市值，但沒有這個指標，也不估算合理價。
  company_data: 我沒有這項資料。公司資料我有財報、營收、股利、估值，以及台股的持股結構。
  analysts: 我沒有分析師的評等、預估或目標價。
  order_book: 我沒有報價、委託簿或成交明細，只有每天的價格與總成交量。
  short_interest: 我沒有這項放空或借券資料。台股我有融資餘額、融券餘額與借券賣出餘額。
  other_market: 我沒有那個市場的價格，目前涵蓋台股與美股的股票及ETF。
