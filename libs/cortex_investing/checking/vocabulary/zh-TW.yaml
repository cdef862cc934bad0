# See common.yaml. English phrases are understood here too.
it stock: 股價, 現價, 報價, 價格, 市價, 成交價, 最新價, 該股, 個股, 這檔, 此股, 價位, 股票, 當前價格, 現股
it company: 公司, 大廠, 龍頭, 巨頭, 股王
field close: >-
  收{在|於|報|到|至}, 收, 作收, 做收, 終場[收|報|以], 收市[價], 收盤[價|報|在|於], 尾盤收[在|於], 最{終|後}收[在|於], 定格[在|於], 坐收, 報收[於], 收場, 封關, 收價
previous day + field close: 前收[盤][價], 昨收, 平盤, 前收盤
field open: 開盤[價], 開{在|出|於|報}, 開, 早盤開{在|於|出}, 一開盤, 開市[價]
field volume: 成交[量|張數|股數|總量], 量能, 交易量, 總量, 量, 換手, 交投
field volume + family average: "[日|月]均量, 平均[成交]量, 日均成交量"
field turnover: 成交{金額|值|額}
field macd_dif: 快線, 差離值, macd{快線|線}, dif{線|值}
field macd_signal: "[macd]{訊號線|信號線|慢線}"
field macd_hist: "[macd]柱狀{體|圖}, [macd]柱[體], 柱狀, [macd]{柱線|動能柱}, macd柱子"
field macd_hist + sign above: "紅柱, [macd]正柱[體]"
field macd_hist + sign below: "綠柱, [macd]負柱[體]"
span kd_k kd_d: 隨機指標, 日kd, 9日kd, kd{值|指標}
span bb_lower bb_upper: 布林[通道|帶|線]
field bb_upper: "[布林|布林格][通道|帶|線]上{軌|緣}"
field bb_lower: "[布林|布林格][通道|帶|線]下{軌|緣}"
field bb_middle: "[布林|布林格][通道|帶|線]中{軌}"
field ma_20: 月均線
field ma_60: 季均線
span low high: "{盤中|當日|今日|日內|全日}[波動|震盪]區間, 高低區間, 區間[為|在], 高低點"
field range: "{上下|高低}震盪, 高低{差|價差}"
family ma: "[簡單][移動]平均線, [簡單]移動平均, 移動均線, 線"
family ema: 指數[移動][平]均[線]
family averages: "[所有|各|主要|短中長期|短期|各條|各期]均線, {所有|全部}[的]{主要|重要}均線"
family average: 平均[值|水準], 均值, 平常, 平時, 均價
line: "{該|此|這條}[均]線"
zero: 零軸, 0軸, 中線, 中軸, 多空分界[線]
it pronoun + above after: 其上
it pronoun + below after: 其下
zero + below after: 水[面]下, 水面之下
zero + above after: 水[面]上, 水面之上
change: 漲跌[幅|幅度], 報酬[率], 表現, 收益率, 回報[率], 績效, 變{動|化}
distance: 乖離[率]
distance + rise adverb: 正乖離[率]
distance + fall adverb: 負乖離[率]
candle rise: 紅, 陽
candle fall: 黑, 陰
high: 最高[價|點|位], 高點, 高位, 高峰, 峰值, 高價, 頂點
low: 最低[價|點|位], 低點, 低位, 谷底, 低價, 低谷
previous + high: 前高
previous + low: 前低
intraday + high: 高見, 上探, 最高{衝|攻|拉|漲|摸|來|升}{到|至|上}, 最高{觸及|達|見}
intraday + low: 低見, 下探, 最低{殺|跌|探|下探|來|回|摜|壓}{到|至}, 最低{觸及|下探|見}, 最深
new + high: 新高[價|點|紀錄], 再創高, 創高
new + low: 新低[價|點|紀錄], 破底, 創低
new + record high: "{歷史|史上|掛牌|上市}[以來]{新高|新天價}[價|紀錄], 新天價, 歷史新猷, {刷新|改寫|創下|再創}歷史{紀錄|記錄}, 再創新猷"
new + field close + record high: 歷史收盤新高, 收盤[價]歷史新高, 歷史收盤[最高]紀錄
record high: 歷史{高點|最高|高位|高價|天價}[價|點], 史上最高[價], 天價
new + record low: 歷史新低
record low: 歷史{低點|最低}[價]
field volume + new + high: 最大量, 新高量, 新量, 新大量
field volume + new + low: 最低量, 新低量, 最小量
most: "最大, 最多, 最重, 最貴, 最猛"
most merit: 最{佳|好|強}
least: 最小, 最少, 最便宜
least merit: 最{慘|差|糟|弱}
ever: "史上, 有史以來, {上市|掛牌}以來, 歷來, {現有|儲存的}資料{中|裡|內}"
bar: 一天, 一日, 交易日
new: 創[下|出], 刷新, 改寫, 寫下, 再創, 續創, 再寫, 締造, 再破, 續寫, 再刷
just: 剛, 剛剛, 甫, 首度, 首次
then: 此後, 其後, 自此, 後來, 接著
touch: "觸及, 觸, 探, 摸到, 見到, 衝{上|到|抵|至}, 攻{到|至|抵}, 殺{到|至}, 摜{至|到}, 回測, 曾來到, 打到, 殺出, 測試到, 碰{到|觸}, 觸碰, 衝達"
intraday: 盤中, 日內
intraday + touch: 一度
hour + intraday: 早盤, 午盤, 午後, 尾盤, 盤初, 盤間, 上午, 下午, 截稿, 發稿
other + hour: 盤前, 盤後交易, 夜盤
between: 介於, 之間
near: 逼近, 靠近, 貼近, 貼齊, 測試, 貼著
cross above: "[向上|往上]突破, 站回, 收復, 上穿, {向上|往上|由下往上|由下而上}{穿越|穿過|交叉}, 重返, 重回, 重新站{上|回}, 奪回, 搶回, 翻上"
cross above soft: "站上, 漲破, 衝破, 攻上, 越過, 升破, 躍上, 攻克, 衝過, 攻破, 超越, 登上, 漲過, 衝出, 拿下"
cross below: "摜破, 下穿, {向下|往下|由上往下|由上而下}{穿越|穿過|交叉|跌破}, 跌穿, 殺破, 貫破, 擊穿, 打穿, 灌破, 翻落"
cross below soft: 跌破, 失守, 跌落, 跌出, 掉出, 失陷, 棄守, 下破, 告破, 丟了, {全|都|皆}破
golden above: 黃金交叉, 金叉, 交叉向上, 翻多交叉
golden below: 死亡交叉, 死叉, 交叉向下, 翻空交叉
beat above: 跑贏, 勝過, 強{過|於}, 好於, 贏過, 打敗, 完勝
beat below: 跑輸, 輸給, 弱於, 差於, 遜色於
zone high: "[高檔]超買"
zone high named: 過熱, 高檔[鈍化]
zone low: "[低檔]超賣"
zone low named: 低檔[鈍化]
zone middle named: 中性, [多空]{平衡|均衡}
sign above: "{為|是}正[值|數], 正值, 正數"
sign below: "{為|是}負[值|數], 負值, 負數"
sign above turned: "[由負]{轉正|翻正}, [由綠|由黑]翻紅"
sign below turned: "[由正]{轉負|翻負}, [由紅]翻{綠|黑}"
field volume + size above either: 放量, 帶量, 出量, 量增
field volume + size below either: 量縮, 縮量
field volume + size above: 爆[大]量, 爆出大量, 大量, 巨量, {成交|交投}{熱絡|活躍}
field volume + size below: 窒息量, 量能{清淡|低迷|不足}, {成交|交投}{清淡|冷清}
widen above: "擴大, 擴張, 張口, 變長, 變寬, 更長, 拉長, 略長, 越{拉|來}越長, 開口{擴大|放大}"
widen below: "縮小, 收斂, 收窄, 縮短, 收縮, 縮口, 更短, 變短, 略短, 越{縮|來}越短, 開口{縮小|收斂}"
streak: 連續, 連, 接連, 一連, 連著, 連拉
rise: 買超
fall: 賣超
ended: "終止, 中止, 結束, 終結, 告終, 止步, 中斷, 畫下句點, 劃下句點"
gap gap_pct > 0 + field open: 跳空{開高|向上|高開}, 向上跳空, 開高, 高開
gap gap_pct < 0 + field open: 跳空{開低|向下|低開}, 向下跳空, 開低, 低開
state gap_pct > 0 and close > open; change > 0: 開高走高
state gap_pct > 0 and close < open; close < open: 開高走低, 高開低走
state gap_pct < 0 and close > open; close > open: 開低走高, 低開高走
state gap_pct < 0 and close < open; change < 0: 開低走低
state change_pct > {limit}: "[亮燈|攻上|鎖住|鎖]漲停[板|價]"
state change_pct < -{limit}: "[打入|亮燈|鎖住|鎖]跌停[板|價]"
state change == 0: 收平, 平盤作收, 收在平盤, 收平盤
state close > {long}; close > {short} or {short} > {long}: 多頭{格局|趨勢}, 上{升|漲}趨勢
state close < {long}; close < {short} or {short} < {long}: 空頭{格局|趨勢}, 下{降|跌}趨勢
state ma_5 > ma_20 > ma_60; ma_5 > ma_20 or ma_20 > ma_60: 多頭排列
state ma_5 < ma_20 < ma_60; ma_5 < ma_20 or ma_20 < ma_60: 空頭排列
level: 停損[價|點], 止損, 目標[價], 合理價, 停利[價|點], 止盈, 進場{價|點}, {上|下}檔參考, 防守[價|點|位], 頸線, 買點, 賣點, 防線, 缺口{上|下}緣
other: >-
  指數, 台股, 美股, 陸股, 港股, 日股, 亞股, 歐股, 股市, 類股, 族群, 板塊, 期貨, 台指期, 選擇權, 權證, 油價, 金價, 原油, 黃金, 銅價, 運價, 匯率, 美元指數, 殖利率曲線, 公債, 比特幣, 存託憑證, 同業, 權值股, 科技股, 電子股, 金融股, 航運股, 晶片股, 中概股, 概念股, {歐洲|美西|美東|地中海}線,
  三雄, 雙雄, 四寶, 子公司, 轉投資
field volume + than + field vol_ma_20: "量比20日均量, 量比月均量, 量比均量"
field volume + than + field vol_ma_5: 量比5日均量
beyond on_the_year: "{比|較}去年同期"
beyond on_the_year + rise: "年{增|成長}[率]"
beyond on_the_year + fall: 年減[率]
beyond on_the_last + rise: "{月|季}增[率]"
beyond on_the_last + fall: "{月|季}減[率]"
beyond: >-
  [總]市值, 本益比, 淨值[比], 營收, 殖利率, 毛利[率], 獲利, 淨利[率], 純益, 盈餘, 股{利|息}, 配息, 每股{盈餘|賺|純益|稅後純益}, 融資, 融券, 借券, 資本{支出|開支}, 業績, 銷{量|售|售額}, 交付[量], 出貨[量], 訂單, 產能, 稼動率, 市占[率], 股東[人數], 持股[比例|比率], 身價, 資產, 規模,
  營益率, 估值, 基本面, 貢獻, {占|佔}{比|大盤}, 週轉率, 當沖[比], 現金流, 負債, 財測, 指引, 通膨, 利率, 評等, 收入, 利潤, 用戶, 每張,
  價差, 收盤價價差
news: >-
  執行長, 董事[長|會], 總經理, 財務長, 創辦人, 管理層, 高層, 辭{職|任}, 請辭, 裁員, 罷工, 員工, 宣{布|佈}, 公{布|佈|告}, 發{布|佈|表}, 推出, 上市新, 傳{出|聞|言}, 消息, 新聞, 報導, 媒體, 法說[會], 財報, 股東會, 收購, 併購, 合併, 合作, 簽{約|署}, 合約, 增資, 減資, 庫藏股, 回購, 分割,
  訴訟, 判決, 法院, 調查, 罰{款|鍰}, 反壟斷, 監管, 禁令, 制裁, 關稅, 出口[管制], 政府, 政策, 白宮, 總統, 選舉, 聯準會, 央行, 降息, 升息, 經濟, 景氣, 衰退, 地緣, 戰爭, 中國, 美國, 歐洲, 分析師, 券商, 調{升|降}, {上|下}修, 基金, 大股東, 主力, 內部人, 成分股, 供應{商|鏈}, 客戶, 需求, 缺貨, 庫存,
  產品, 新{品|機|車|廠}, 晶片, 伺服器, 人工智慧, 雲端, 電動車, 車輛, 工廠, 廠房, 停{工|產|電}, 擴{產|廠}, 召回, 火災, 地震, 颱風, 疫情, 漲價, 降價, 題材, 利{多|空}, 業務, 旺季, 淡季, 大單, 轉單, 砍單, 製程, 量產, 除{息|權},
  說法, 談話, 發言, 受訪, 談判, 補貼, 競爭{對手|者}, 醜聞, 延{後|期|遲}出貨, 取消, 政府基金, 國安基金, 官股,
  鉅額交易, 空單, 軋空, 斷頭, 追繳, 暫停交易, 熔斷, 程式交易, 法人, 大戶, 散戶, 壽險, 機構, 主權基金, 處置股, 注意股, 換股, 被動{買盤|賣壓|資金}, 結算, 作帳, 解禁, 資金輪動, 社群, 表決, 專利, 授權, 認證, 審計, 弊案, 破產, 違約, 重組, 合資,
  訂閱, 模型, 服務, 門市, 消費者, 良率, 報價{上漲|下跌|調漲}, 駭客, 事故, 爆炸, 水災, 缺{電|水|料}, 非農, 國會, 法案, 金管會, 商務部
disclaimer: >-
  無法{說明|解釋},
  不{構成|是}投資建議, 僅供參考, 只有價量, 我{無法|只|沒有}, 未{納入|考慮|涵蓋}, 不{含|涵蓋|包含}, 僅{依|根據|就},
  資料不足, 沒有資料, 無法計算,
  儲存的{資料|價格},
  現有資料
talk: >-
  動能, 買盤, 賣壓, 拋壓, 多空, 偏大, 強弱, 力道, 氣勢, 技術[面|性], 線型, 型態, 結構, 格局, 整理, 盤整, 震盪, 橫盤, 糾結, 背離, 訊號, 信號, 波動[度|率], 短線, 中線, 長線, {短|中|長}期, 追{價|高|漲}, 殺低, 獲利了結, 獲利回吐, 套牢, 解套, 籌碼,
  止{跌|穩}, 打底, 築底, 反轉, 轉折, 觀望, 保守, 謹慎, 風險, 部位, 持有, 操作, 策略, 投資人, 結論, 總結, 整體, 綜合, 重點, 方向, 節奏, 空間, 乖離偏大, 缺口, k{線|棒}, 日k, 影線, 量價, 價量, 上檔, 下檔, 上風, 優勢, 主導, 承接, 恐慌, 情緒, 熱, 鈍化, 健康, 穩健, 疲弱, 弱勢, 回穩, 放緩, 減弱, 增強, 延續, 行情, 後市, 判斷, 跡象, 疑慮, 投資組合, 定期定額, 報酬比,
  買氣,
  推升力道,
  中{反彈|拉回|回檔},
  轉{強|弱}, 短線{走高|走低|上漲|下跌|走強|走弱}, {高|低}檔{整理|震盪|盤整|區間|換手}, 強勁, 再往{上|下}, {兩|三|幾}點{需要|要|值得}, {好|壞}消息, {占|佔}股價, 空手者, 持有者, 持倉者, 起伏, 數據, 解讀, 過急, 其次, 確認,
  關鍵,
  最大的{風險|問題|變數|隱憂},
  {向上|向下|上漲|下跌|上行|下行}空間, 爆量出貨
field cloud_top: "雲{層|帶|區}"
cross: "破"
field volume + most: "天量"
if + cross above: "{只有|唯有}{收復|站上|站回|突破|站穩}"
hour: "截至目前"
state change_pct > 0 and volume > volume[1]; change_pct > 0 and volume > vol_ma_20: "價量齊揚, 量價齊揚, {量價|價量}俱揚"
field close + state close >= high: "收在[當日|今日|全日|全場]最高[點|價], 收最高"
field close + state close <= low: "收在[當日|今日|全日|全場]最低[點|價], 收最低"
field close + high: "收盤高位"
half above: "上半{部|段}"
half below: "下半{部|段}"
it stock + rise: "價漲, 跌幅{全數|全部|悉數}收復"
it stock + fall: "價跌, 漲幅{全數|全部|悉數}{吐光|回吐|吐回|抹去}"
band bb_upper: "上緣"
band bb_lower: "下緣"
band bb_middle: "中緣, 中間軌"
so most: "{這麼|如此}{高|貴}"
so least: "{這麼|如此}{低|便宜}"
outside: "之外, 以外, 外側, 穿出"
most rare: "之最, 僅見"
flat: "走平, 持平"
near after: "相當, 重疊, 重合"
talk slope: "斜率"
lean above: "翻多, 轉多"
lean below: "翻空, 轉空"
candle rise + state close > open; change > 0: "[長|中|小]紅{k|棒|k棒|k線}, 長紅"
candle fall + state close < open; change < 0: "[長|中|小]黑{k|棒|k棒|k線}, 長黑"
talk trend + size above: "趨勢[力道|強度][很|相當|非常|十分]{強|強勁|明確|強烈}, 強{勁|烈}[的]趨勢, 趨勢{力道|強度}[很|相當|非常|極|偏]{高|大}, 趨勢[力道|強度]{極|偏}強"
talk trend + size below: "趨勢[力道|強度]{偏弱|很弱|疲弱|薄弱|不明|不明確|不明顯|不強}, 趨勢{力道|強度}[很|相當|非常|極|偏]{低|小}, 趨勢[力道|強度][極]弱, 趨勢{力道|強度}[並]不{高|大|足}"
field close + candle rise + state close > open; change > 0: "收{紅k|紅k棒|紅k線|紅棒|陽線}"
field close + candle fall + state close < open; change < 0: "收{黑k|黑k棒|黑k線|黑棒|陰線}"
near + zone high: "超買[區][的]{邊緣|門口}"
near + zone low: "超賣[區][的]{邊緣|門口}"
between + span bb_lower bb_upper: "布林{通道|帶}{內|之內|以內|裡}"
line threshold: "門檻"
talk trend: "趨勢[力道|強度|強弱]"
level below: "支撐[位|區|價]"
level above: "壓力[位|區|價], 阻力[位], 反壓"
talk long_trend: "{長期|長線|中長期|中長線|大}趨勢"
talk above: "多{方|頭}, 偏{多|強|熱|高}, 買進訊號, 強勢區"
talk below: "空{方|頭}, 偏{空|弱|冷|低}, 賣出訊號, 弱勢區"
only + cross below soft: "{僅|只}{失守|跌破}"
is + above overhead: "{懸|橫}在{頭頂|頭上|上方}"
is + below overhead: "[都]在腳下"
side above: "上"
side below: "下"
near + record high: "歷史高檔"
drives: "引發, 帶來, 造成, 觸發, 引爆, 點燃, 刺激, 衝擊, 打擊"
other latter: "後者"
gap gap_pct > 0 + rise: "跳空{上漲|大漲}"
gap gap_pct < 0 + fall: "跳空{下跌|大跌|重挫}"
filler: >-
  收{購|益|入|到消息|藏}, 能量, 質量, 重量, 流量, 產量, 變量, 量{產|子|化}, 線圖, 產線, 路線, 短線上, 開{盤前|發|拓}, 跳空, 連{接|動|結|假|一向}, 破{壞|產|千}, 突破口, 探{討|索}, 接觸, 創{新|辦|業|造}, 新創, 平均成本, 最後一, 最多的是, 成交量能否, 高位震盪, 價值, 物價,
  {兩|三}條線, 日k線,
  [跟]隨[著]大盤
