form:
  space: ""
  and: ，且
  but: ，但
  list: 、
  named: "{name}（{symbol}）"
  level: "{label}（{value}）"
label_TW:
  ma_5: 週線
  ma_20: 月線
  ma_60: 季線
  ma_120: 半年線
  ma_240: 年線
label:
  foreign_net: 外資
  trust_net: 投信
  dealer_net: 自營商
  institutions_net: 三大法人
  foreign_net_Nd: 近 {n} 日外資
  open: 開盤價
  high: 最高價
  low: 最低價
  close: 收盤價
  change_pct: 漲跌幅
  ma_N: "{n} 日均線"
  high_Nd: "{n} 日高點"
  low_Nd: "{n} 日低點"
  high_52w: 52 週高點
  low_52w: 52 週低點
  return_Nd: 近 {n} 日漲跌幅
  macd_signal: MACD 訊號線
  macd_hist: MACD 柱狀體
  bb_upper: 布林上軌
  bb_middle: 布林中軌
  bb_lower: 布林下軌
  volume: 成交量
  vol_ma_N: "{n} 日均量"
  volume_ratio: 成交量（均量的倍數）
  atr_pct: ATR（占股價比例）
  stop: 停損價
title:
  business: 基本面與估值：
  fund: 配息：
  flows: 法人籌碼：
  trend: 趨勢：
  momentum: 動能：
  activity: 量能與波動：
  disagreement: 訊號分歧：
  levels: 關鍵價位：
verdict:
  overall: "{stock}{view}。"
  lead: "{stock}：{answer}"
  also: 整體而言，{view}。
  close: "{date} 收盤 {close}。"
  close_and_change: "{date} 收盤 {close}（{change_pct}）。"
  above: 收盤價在{level}之上，高於{label} {gap}。
  below: 收盤價在{level}之下，低於{label} {gap}。
  value: "{label}為 {value}。"
  no_value: 現有的歷史資料算不出你問的數值。
  broken: 資料有斷點，算不出你問的數值，詳見文末。
  beyond_prices: 我無法從股價與財報回答消息面（新聞請用 /research 查詢），以下是技術面。
  forecast: 沒有人能預知後續漲跌，這裡只說明線型現況。
  reasons: 理由如下。
  short_risk: 放空的損失可能大於本金。
view:
  up: 處於多頭格局
  recovering: 正由弱轉強
  pullback: 在多頭格局中拉回
  rebound: 在空頭格局中反彈
  weakening: 正由強轉弱
  down: 處於空頭格局
  rising: 短線偏多
  falling: 短線偏空
  unknown: 從現有資料看不出趨勢
momentum:
  positive: 動能偏強
  negative: 動能偏弱
  mixed: 動能訊號分歧
overbought:
  yes: 已經超買，RSI 為 {rsi_14}，高於 70。
  kd_only: 只有短線指標偏熱。K 值 {kd_k} 已達超買，但 RSI 為 {rsi_14}，尚未超買。
  no: 沒有超買，RSI 為 {rsi_14}，未達 70 的門檻。
oversold:
  yes: 已經超賣，RSI 為 {rsi_14}，低於 30。
  kd_only: 只有短線指標偏冷。K 值 {kd_k} 已達超賣，但 RSI 為 {rsi_14}，尚未超賣。
  no: 沒有超賣，RSI 為 {rsi_14}，未觸及 30 的門檻。
buy:
  favourable: 技術面對買方有利，前提是守住下列關鍵價位。
  stretched: 趨勢對買方有利，但漲勢已急，現在進場屬於追高。
  unfavourable: 技術面還沒有買進的理由。
  undecided: 技術面沒有明確的買進訊號，可等下列關鍵價位表態。
sell:
  favourable: 技術面沒有賣出的理由，前提是守住下列關鍵價位。
  stretched: 趨勢未變，但漲勢已急，出現拉回並不意外。
  unfavourable: 技術面目前對持有者不利。
  undecided: 技術面沒有明確的賣出訊號，可等下列關鍵價位表態。
short:
  favourable: 技術面不利放空，除非失守下列關鍵價位。
  stretched: 漲勢雖急，趨勢卻未變，現在放空屬於逆勢操作。
  unfavourable: 技術面對空方有利，前提是反彈過不了下列關鍵價位。
  undecided: 技術面沒有明確的放空訊號，可等下列關鍵價位表態。
either:
  favourable: 技術面偏向續抱或買進，前提是守住下列關鍵價位。
  stretched: 趨勢支持續抱，但漲勢已急，現在進場屬於追高。
  unfavourable: 技術面沒有買進的理由，對持有者也不利。
  undecided: 技術面沒有明確的買賣訊號，可等下列關鍵價位表態。
cross:
  price: 股價
  none: 最後一根 K 棒沒有出現新的交叉。
  above: "{short}高於{long}。"
  below: "{short}低於{long}。"
  crossed_above: "{short}剛突破{long}。"
  crossed_below: "{short}剛跌破{long}。"
  last: 兩者上次易位是在 {date}。
preface:
  period: 你問的是一段期間，以下是期末當時的線型。
  no_bar: 我沒有那一天的行情，以下改用在那之前的最後一筆。
  stops_short: 現有資料沒有涵蓋到你問的日期，以下改用在那之前的最後一筆。
  latest_quote: "{stock}最新成交價 {price}，當地時間 {time}（{source}，延遲 {delay}），今日收盤價尚未確定。"
  seconds: "{count} 秒"
  minutes: "{count} 分鐘"
  read_as: 我把「{words}」當作{stock}。
place:
  above: 高於{level}
  below: 低於{level}
  level: 貼齊{level}
trend:
  averages: 股價{places}。
  return: 近 20 日漲跌幅 {return_20d}。
  return_and_high: 近 20 日漲跌幅 {return_20d}，距 52 週高點 {gap_high_52w}。
  weak: ADX 僅 {adx_14}，趨勢力道不強。
rsi:
  overbought: RSI {rsi_14}，已達超買。
  oversold: RSI {rsi_14}，已達超賣。
  upper: RSI {rsi_14}，中性偏強。
  lower: RSI {rsi_14}，中性偏弱。
macd:
  above: MACD 快線（{macd_dif}）高於訊號線（{macd_signal}）{gap}。
  below: MACD 快線（{macd_dif}）低於訊號線（{macd_signal}）{gap}。
  crossed_above: MACD 快線（{macd_dif}）剛突破訊號線（{macd_signal}），柱狀體轉正。
  crossed_below: MACD 快線（{macd_dif}）剛跌破訊號線（{macd_signal}），柱狀體轉負。
  widening: ，差距擴大中
  narrowing: ，但差距正在縮小
kd:
  above: KD 的 K 值（{kd_k}）高於 D 值（{kd_d}）{zone}。
  below: KD 的 K 值（{kd_k}）低於 D 值（{kd_d}）{zone}。
  crossed_above: KD 黃金交叉，K 值（{kd_k}）剛突破 D 值（{kd_d}）{zone}。
  crossed_below: KD 死亡交叉，K 值（{kd_k}）剛跌破 D 值（{kd_d}）{zone}。
  overbought: ，位於超買區
  oversold: ，位於超賣區
volume:
  heavy: 成交 {volume}，是 20 日均量的 {volume_ratio}，明顯放量。
  light: 成交 {volume}，是 20 日均量的 {volume_ratio}，量縮。
  usual: 成交 {volume}，是 20 日均量的 {volume_ratio}，量能持平。
volatility:
  usual: 單日常態波幅（ATR）{atr_14}，相當於 {atr_pct}。
  wild: 波動偏大，單日常態波幅（ATR）{atr_14}，相當於 {atr_pct}。
bollinger:
  above: 收盤價高於布林上軌（{bb_upper}）。
  below: 收盤價低於布林下軌（{bb_lower}）。
  inside: 收盤價落在布林通道（{bb_lower}至 {bb_upper}）之內。
disagreement:
  none: 各項訊號大致同向，沒有明顯矛盾。
  trend_up_macd_down: 中期趨勢仍偏多，但 MACD 顯示推升力道正在減弱。
  trend_down_macd_up: 中期趨勢仍偏空，但 MACD 顯示賣壓正在緩和。
  macd_up_kd_down: MACD 偏多，反應較快的 KD 卻已轉弱。
  macd_down_kd_up: MACD 偏空，反應較快的 KD 卻已轉強。
  strong_but_stretched: 趨勢雖強，RSI 卻顯示漲勢已經過急。
  weak_but_stretched: 趨勢雖弱，RSI 卻顯示跌勢已經過急。
  rise_without_volume: 價漲量縮，上漲缺乏量能確認。
  heavy_selling: 帶量下跌，與偏多的趨勢相悖。
levels:
  above: 若收盤站上{level}，看法轉強{further}。
  below: 若收盤跌破{level}，看法轉弱{further}。
  further: ，下一關是{level}
  support: 最近的支撐是{level}{further}。
  resistance: 最近的壓力是{level}{further}。
  stop: 若持有，以 ATR 加倍估算，停損價為 {stop}。
flows:
  bought: "{who}買超 {amount}"
  sold: "{who}賣超 {amount}"
  week: 近 5 日{flow}。
  day: "{flows}。"
  joint: ，
limit:
  ex_dividend: 最後一個交易日除息 {dividend}，漲跌幅包含這個缺口。
  adjusted: "{date} 之前的股價已依股數變動還原。"
  missing_days: "{date} 起缺少交易日資料，跨過缺口的漲跌不是單日漲跌。"
  empty_bars: "{date} 有開市，來源卻沒有成交紀錄。"
  impossible_bar: "{date} 的價格超出當日高低點，區間類指標不可靠。"
  split_mismatch: "{date} 股數變動前後的股價與比例不符，跨過該日的指標不可靠。"
  title: 資料限制：
  stale: 最後一筆資料已是 {days} 天前，情況可能已經改變，請同步或匯入較新的股價。
  refresh_failed: 無法下載較新的股價。
  short: 歷史資料太短，算不出{fields}。
  no_volume: 最後一筆資料沒有成交量。
  unexplained_jump: "{date} 股價變動 {move}，可能是尚未還原的除權息、分割或減資；若是，均線與指標會失真。"
break:
  hole: "{symbol} 從 {date} 到 {resumes_on} 之前沒有價格，任何數字都不跨過這段缺口。請匯入缺少的日期，或執行 `cortex sync {symbol}`。"
  jump: "{symbol} 在 {date} 變動 {move}，應是沒有紀錄的除權息、分割或減資，任何數字都不跨過該日。請匯入載明該日 Symbol、Date、Split、Dividend 的檔案，或執行 `cortex sync`。"
business:
  period:
    month: "{month}"
    quarter: 截至 {date} 的單季
    ytd: 截至 {date} 的年度累計
    year: 截至 {date} 的全年
    ttm: 截至 {date} 的近四季
  revenue: "{period}營收為 {revenue}。"
  revenue_and_growth: "{period}營收為 {revenue}，年增率 {growth}。"
  margin: "{period}淨利率為 {margin}。"
  eps: "{period}每股盈餘為 {eps}。"
  margin_and_eps: "{period}淨利率為 {margin}，每股盈餘為 {eps}。"
  pe: "{date} 的本益比為 {pe} 倍。"
  place:
    low: 近三年本益比位階為 {percentile}，相對自身歷史偏低。
    usual: 近三年本益比位階為 {percentile}，在自身歷史的常見區間。
    high: 近三年本益比位階為 {percentile}，相對自身歷史偏高。
  no_pe: 近一年處於虧損，所以沒有本益比。
  yield: "{date} 的殖利率為 {rate}。"
  no_fair_value: 我不估算合理價。
  next_earnings: 將於 {date} 公布財報。
  next_earnings_estimated: 預估在 {date} 前後公布財報，日期尚未確定。
  next_revenue: 下次月營收最晚應於 {date} 公告。
  next_ex_date: 下次除權息日是 {date}。
  next_ex_date_with_cash: 下次除權息日是 {date}，每股配發 {cash}。
  missing:
    reports: 沒有近期的營收或財報資料，可用 `cortex sync {code}` 下載已公布的資料。
    valuation: 沒有近期的本益比或殖利率資料，所以我對估值沒有看法，可用 `cortex sync {code}` 下載已公布的資料。
    fund: 基金或指數沒有自己的營收與獲利，所以我對它的基本面與估值沒有看法。
    unread: 目前讀不到公司資料，以下只看技術面。
  no_chart: 沒有當時的股價資料，所以不含技術面。以上不構成投資建議。
closing:
  risk: 風險：技術指標只反映過去的價量，隨時可能反轉；以上不構成投資建議。
  source: "{stock}，{date} 收盤，幣別 {currency}。來源：{source}{basis}。"
  raw: ，原始成交價
  split_adjusted: ，已還原分割
  dividend_adjusted: ，已還原權息
  unstated: ，依檔案原值
  by_rules: 由規則分析師撰寫，{count} 項陳述已與資料核對。
  by_model: 由 {model} 撰寫，{count} 項陳述已與資料核對。
  removed: 未通過核對的句子已刪除。
  degraded: 有模型未被採用（{reason}）。
reply:
  other-bars: 分析只看日 K 線，所以我對這個週期沒有看法。週 K 或月 K 的數值可以直接問，例如「台積電週KD」。
  other-measure: 分析不涵蓋你問的型態或指標，所以我對它沒有看法。分析涵蓋的是趨勢、動能、成交量、波動、關鍵價位、基本面與估值。
  no-such-day: 這個日期不存在，所以沒有股價。請改用實際的日期再問一次，例如 2024-05-10。
  did_you_mean: 你是不是要問{candidates}？
  near_symbol: 找不到「{words}」。你是不是要問{candidates}？請用代號再問一次。
  no_symbol: 請問是哪一檔股票？請輸入代號、上市櫃簡稱或大寫的美股代號，例如 2330、台積電或 NVDA。
  ambiguous_symbol: 「{words}」可能是{candidates}。請問是哪一檔？請用代號再問一次。
  not_listed: "{symbol} 不在內建的股票清單中，請確認代號。"
  no_data: 沒有 {stock} 的股價資料，因此無法提供任何數字或看法。
  offline: Cortex 目前離線，無法下載。請用 `cortex import 檔案` 匯入，或取消 CORTEX_OFFLINE。
  unknown_to_source: Yahoo Finance 查無此代號。若代號無誤，請用 `cortex import 檔案` 匯入。
  source_unavailable: 連不上 Yahoo Finance，或請求次數受到限制。請稍後再試，或用 `cortex import 檔案` 匯入。
  unknown_market: 這個代號的字尾不屬於 Cortex 已設定的市場。
  before_first_bar: 現有資料從 {date} 開始，晚於你問的日期。請改問較晚的日期，或匯入更早的股價。
  several: 它們沒有共同的期間可以比較，以下逐檔說明。
  too_many: 這次只列出前幾檔，其餘請分開詢問。
  explain: 知識庫裡沒有這個主題。我可以用實際的股票示範，例如「台積電的 KD」。
  other: 我能回答台股與美股的技術面與基本面問題，每個數字都會與資料核對。試試「分析台積電的技術面」、「長榮跟陽明哪個強」、「找KD黃金交叉的股票」或「回測0050均線交叉」。
