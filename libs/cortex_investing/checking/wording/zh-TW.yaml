named: "{amount}（{measure}，{day}）"
since: "{day}，自{first}起算"
against: "{one}，對比{other}"
computed: "{size}：{both}"
times: "{n} 倍"
condition: "「{clause}」{holds}（{day}）"
"true": 成立
"false": 不成立
stop: 收盤價減兩倍 ATR
remarked: "{expected}。{remark}"
remark:
  dividends: 文中是當時的成交價，儲存的價格已按之後的股利還原。
  split: 文中是當時的成交價，儲存的價格已按之後的股票分割調整。
  first_close: 文中從期間內第一個收盤價起算，而不是前一個收盤價。
  day_before: 文中只算到前一個交易日。
  sessions: 文中以交易日數計算期間。
  trailing: 文中是從當天往回算，而不是日曆上的期間。
  dates: 文中對起始日的算法不同。
  base: 文中以另一個價格為分母。
  doubled: 文中的柱狀體乘以二，是中國看盤軟體的慣例。
  sample: 文中的布林通道是以樣本標準差計算。
  published_later: 這段文字應是在該交易日之後才刊出。
  hour: 文中可能是盤中某個時點的價格，這裡只有日資料。
  sources: 不同資料來源或算法可能有這樣的差距。
  short_history: 儲存的價格不夠久遠，無法確定。
  unclear: 文中也可能是指另一天或另一個數值，那樣就相符。
