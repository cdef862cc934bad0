unit:
  just session: "[個]{交易日|交易天|營業日|工作天|開盤日}, 根[日]k[棒|線]"
  just day: 天, 日, [個]日曆{天|日}
  just week: 週, [個]{星期|禮拜}, 個週
  just month: 個月
  just quarter: "[個]季[度]"
  just year: 年, 個年{頭|度}
length:
  and_a_half: 半<unit>, <count><unit>半, <count>個半<after_half:unit>
after_half:
  just month: 月
lately:
  just: "[最]近, 過去[這|的], 最近[這|的], 這[最近], 最新"
recent:
  few_sessions: <lately:><count>天[以來|來|內|之內]
  trailing_of 1 session: <lately:><count>日[以來|來|內|之內], {最新|最後|最近}[的][一個|一]交易日
  trailing_of 1 month: <lately:><count>月[以來|來|內], [最近|過去]這一個月[以來|來|內]
  trailing_of 1 year: "[最近|過去]這一年[以來|來|內]"
  trailing_of 1 week: "{最近|過去}這一{週|[個]禮拜|[個]星期}[以來|來|內], 這一{週|[個]禮拜|[個]星期}{以來|來}"
  trailing: <lately:><length>[以來|來|內|之內|以內|間], <length>{以來|來}<!after_lai>
  whole_units: <lately:><count>個完整[的]{<unit>|<whole_unit:unit>}
  session_before: 上[一]個交易日, 上一交易日
whole_unit:
  just year: 年度, 日曆年
  just month: 月[份]
after_lai:
  just: 說, 看, 算, 講, 回, 計, 比
year:
  numbered_year: "[西元|公元]<yyyy:number>年[度], 西元<yyyy:number>"
  republic_year 100: <count>年[度]
  republic_year 1: "[中華]民國<count>[年|年度]"
  short_year: <=leading_zero><yy:number>年
  doubtful: <short_year:time><!after_length>
  relative 0 year: 今年[度], 本年[度], 這個年度
  relative -1 year: 去年[度], 上[一|個|一個]年度, 上一年
  relative -2 year: 前年
  relative -3 year: 大前年
  relative 1 year: 明年[度]
  relative 2 year: 後年
  vague: "{<yyyy:>|<yy:>}[年]{財年|會計年度|財政年度}"
# 24年 is 2024, but 20年 is twenty years.
short_year:
  recent_year 4: <yy:number>年
leading_zero:
  just: 00, 01, 02, 03, 04, 05, 06, 07, 08, 09
after_length:
  just: 前, 後, 來, 以來, 內, 間, 半, 期
year_of_part:
  recent_year 30: <yy:number>年
  years_ago: <count>年前
week_word:
  just: 週, [個]{禮拜|星期}
counted_unit:
  just week: "[一]<week_word:>"
  just month: "[個|一個]月[份]"
  just quarter: "[一|個|一個]季[度]"
counted_from_today:
  relative 0: "{這|本}<counted_unit:unit><!line>[<so_far:>]"
  relative 0 year: 今年[度]<so_far:>, [從|自][今]年初<so_far:>, [從|自]今年年初<so_far:>, 開年<so_far:>
  relative 0 month: "[從]月初<so_far:>"
  relative -1: 上<counted_unit:unit><!line>
  relative -2: 上上<counted_unit:unit>
  relative 1: 下<counted_unit:unit><!line>
  relative 2: 下下<counted_unit:unit>
so_far:
  just: 以來, 來<!after_lai>, 至今, 迄今, {到|至|截至}{現在|目前|今天}[為止]
# 站上月線 has no 上月 in it.
line:
  just: 線<!shape>, 均線
shape:
  just: 型, 圖
whole:
  certain: <year:time>{全年[度]|[一]整年[度]|這一年|那[一]年|當年|間}, 整個<year:time>
  same: "{<month>|<dated>}[這個月|那個月|[一]整個月|整月|當月|單月|這一季|那一季|單季], 整個{<month>|<dated>}, 民國<digits_date>"
  week_of: "{<date:time>|<dated:time>|<digits_date:time>}{那|這|當|的那|所在的[那]}[一]<week_word:>"
month:
  same: <chinese_month>
chinese_month:
  numbered month: <count:number>月[份]<!line>
  numbered month 1: 元月[份]
date:
  day_of: <chinese_month:month><day_of_month:day>
  same: <digits_day>{日|號}<!average>
day_of_month:
  same: <small>{日|號}<!average>, <small><=after_day>, <=glued><small><!han><!counted>
after_day:
  just: <to:>, 那天, 當天, 這天, 收盤, 開盤, 的
quarter:
  numbered quarter: <nth:number>[個]季[度], <small:number>季度
  numbered quarter 1: 首季
half:
  numbered half 1: 上半年[度]<!line>
  numbered half 2: 下半年[度]<!line>
# 2015年到2024年的12月 is every December of those years.
year_to:
  just: 年<to:>, <yyyy:><to:>
dated:
  dated: <~year_to><year>的<part>, <year_of_part:year>[的]<part>
  day_of: <counted_from_today:month>[的]<day_of_month:day>
weekday_number:
  just 1: 一
  just 2: 二
  just 3: 三
  just 4: 四
  just 5: 五
  just 6: 六
  just 7: 日, 天
# The 一 of 上週一共, and the 三 of 上週三大法人, name no day.
which_day:
  same: <weekday_number><!after_numeral>
after_numeral:
  just: 共, 直, 整, 次, 天, 個, 張, 檔, 百, 千, 萬, 成<!deal>, 均<!price>, 大法人, 大指數, 日均, 日線, 線, k, 報酬率最, 數, 路, 度
deal:
  just: 交
price:
  just: 價
weekday:
  same: "{週|禮拜|星期}<which_day>"
day:
  now: 今天, 今日, 本日, 今晚, 現在, 目前, 當前, 此刻, 眼下, 如今, 現階段
  relative -1 day: 昨天, 昨日
  relative -2 day: 前天
  relative -3 day: 大前天
  relative 1 day: 明天, 明日
  relative 2 day: 後天
  night: 昨晚, 昨夜, 昨天{晚上|夜裡|半夜}, {今天|今日|今}凌晨
  ago: "[整整|剛好]<length>{前|以前|之前}<!ranking>[的今天|的這個時候]"
  same_day_in: "{<year:time>|<counted_from_today:time>}[的]{今天|今日|這[個]時候|此時|同一天|同日}"
  weekday_in: <counted_from_today:time>[的]<weekday>
  weekday_of_week 0: "{這|本}<week_word:><which_day:weekday>"
  weekday_of_week -1: 上<week_word:><which_day:weekday>
  weekday_of_week -2: 上上<week_word:><which_day:weekday>
  weekday_of_week 1: 下<week_word:><which_day:weekday>
  latest_day: <small:day>號
ranking:
  just: <count:>{名|大|檔}
point:
  same: "{<date>|<dated>|<digits_date>|<day>}{那[一]天|當天|這[一]天|當日}"
  with_weekday: <whole:time>(<weekday_number:weekday>)
this_unit:
  implied year: 年
  implied month: 月
  implied quarter: 季
place:
  just -1: 最後一
piece:
  edge start: >-
    <whole:time>[的][年|月|季]初<!after_chu>, <this_unit:time>初<!after_chu>, <whole:time>{年頭|一開始|開年},
    <whole:time>[的]{第一|第1|首|頭一}{[個]交易日|天|個開盤日}
  edge end: >-
    <whole:time>[的][年|月|季]{底|末}<!after_di>, <this_unit:time>{底|末}<!after_di>, <whole:time>{年尾|封關[日]},
    <whole:time>[的]最後{[一|1][個]交易日|一天|一個開盤日}
  nth_unit: <whole:time>[的]<place><part_unit:unit>
  nth_weekday: <whole:time>[的]<place>個<weekday>
  opening: >-
    <whole:time>[的]{前|頭}<length><!average>, <year:time>前<some_months:length>, 前<first_quarters:length>,
    前<!one><some_months:length>
  closing: <whole:time>[的]最後<length>
  days_in 1 10: <whole:time>上旬
  days_in 11 20: <whole:time>中旬
  days_in 21 31: <whole:time>下旬
  days_in 1 15: <whole:time>上半[個]月
  days_in 16 31: <whole:time>下半[個]月
  vague: <whole:>[年|月]中<=after_zhong>
some_months:
  length_of 1 month: <count>月
one:
  just: 一月, 1月
first_quarters:
  length_of 3 quarter: 三季, 3季
part_unit:
  just week: <week_word:>
  just month: 個月
  just quarter: "[個]季"
after_chu:
  just: 次, 步
after_di:
  just: 部, 下, 薪
after_zhong:
  just: <to:>, 以來, 以後, 之後, 開始, 買
to:
  just: 到, 至, 一直到, 直到, 〜, 起{到|至}, 開始到
range:
  joined: >-
    {從|自|自從|由}<point:first><to:><point:last>[<range_end:>],
    <point:first>{和|與|跟}<point:last>之間
  loosely_joined: <point:first><to:><point:last><range_end:>
  numbered_range month: "[從]<small:number><to:><month:last>"
  numbered_range quarter: "[從]<nth:number><to:><quarter:last>"
  dated: <year>[的]<numbered_range:part>
  to_day: "[從]<whole:first><to:><small:day>{日|號}"
  to_short_year: "[從]<year:first><to:><yy:number>年"
  republic_years: "[從][民國]<count><to:><year:last>"
numbered_range:
  numbered_range month: <small:number><to:><month:last>
  numbered_range quarter: <nth:number><to:><quarter:last>
range_end:
  just: "{這|共|的這}<count:>{年|個月}[間|來|之間|期間], 之間, 為止"
clock:
  clock: >-
    [<time_of_day:>]<small:hour>點{半|整|鐘|<small:>分}, <time_of_day:><small:hour>{點|時}[<small:>],
    <time_of_day:><digits_clock:>, 中午
time_of_day:
  just: 早上, 上午, 中午, 下午, 晚上, 凌晨, 早盤, 盤中
counted:
  just: 次, 檔, 天, 個
quantity:
  just: 張, 股<!share>, 點
demonstrative:
  just: 這
share:
  just: 價, 票, 利, 息, 市, 災
average:
  just: "[日]{均線|線<!shape>}, 日{ma|ema|sma}, [黃金|死亡]交叉"
ordinary:
  just: >-
    一下, {之|以|提|盤|先}前, {之|以|最|然|往|盤|隨}後, {接|靠|逼|附|將|貼}近, 站上, {說|證|聰}明, {成|股|日|基|資}本, 外資, 超過,
    過去年{化|均|報酬}, 每[個|一個]{年|月|季}[的][年|月|季]{初|底|末}, 每[個]月[的]<small:>{號|日}, 半年線,
    {最後|最近}<=ranking>
no_length:
  just: <chinese_month:><day_of_month:>, {上|下}半年, 半年線, {週|禮拜|星期}<which_day:>
