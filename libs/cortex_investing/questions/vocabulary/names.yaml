# What people call a security besides its listed name. Phrases are patterns of a PhraseBook.
# A security that has an alias counts as well known, and comes first among suggestions.
aliases:
  QQQ: the {qs|qqqs|cubes}
  0050.TW: 台灣50, 台灣五十, yuanta taiwan 50
  0056.TW: 元大高息
  006208.TW: 富邦台灣50
  00878.TW: 國泰永續[高息]
  00919.TW: 群益{精選高息|高息}
  00929.TW: 復華科技優息
  00631L.TW: "{50|台灣50|0050}正{2|二}"
  00632R.TW: "{50|台灣50|0050}反{1|一}"
  1101.TW: taiwan cement, tcc group, 台灣水泥
  1102.TW: asia cement, 亞洲水泥
  1216.TW: uni president, 統一企業
  1301.TW: formosa plastics, 台灣塑膠
  1303.TW: nan ya plastics, nanya plastics, 南亞塑膠
  1326.TW: formosa chemicals
  1402.TW: far eastern new century, 遠東新世紀
  1476.TW: eclat [textile]
  1477.TW: makalot
  1503.TW: shihlin electric, 士林電機
  1504.TW: teco electric, 東元電機
  1513.TW: chung hsin electric, 中興電工
  1519.TW: fortune electric, 華城電機
  1590.TW: airtac
  1605.TW: walsin lihwa, 華新麗華
  2002.TW: china steel, 中國鋼鐵
  2049.TW: hiwin
  2059.TW: king slide
  2105.TW: cheng shin, maxxis
  2201.TW: yulon
  2207.TW: hotai [motor], 和泰汽車
  2301.TW: lite on, liteon, 光寶
  2303.TW: umc, united microelectronics, 聯華電子, 二哥
  2308.TW: delta electronics, 台達[電子]
  2313.TW: compeq
  2317.TW: foxconn, hon hai [precision], honhai, 富士康, 海公公, 鴻海精密
  2324.TW: compal
  2327.TW: yageo
  2330.TW: tsmc, taiwan semi[conductor], 台積, 台灣積體電路, 護國神山, 台gg, 積電
  2337.TW: macronix
  2344.TW: winbond, 華邦
  2345.TW: accton
  2347.TW: synnex
  2352.TW: qisda
  2353.TW: acer, 宏基
  2354.TW: foxconn technology
  2356.TW: inventec
  2357.TW: asus[tek]
  2360.TW: chroma ate
  2368.TW: gold circuit
  2376.TW: gigabyte
  2377.TW: micro star
  2379.TW: realtek, 螃蟹卡
  2382.TW: quanta [computer], 廣達電腦, 肉鬆
  2383.TW: elite material
  2385.TW: chicony
  2395.TW: advantech
  2408.TW: nanya [tech|technology], 南亞科技, 牙科股
  2409.TW: auo, au optronics, 友達光電
  2412.TW: chunghwa [telecom], 中華電信
  2449.TW: king yuan, kyec, 京元[電]
  2454.TW: mediatek, mtk, 發哥, 聯發科技
  2474.TW: catcher technology
  2492.TW: walsin technology
  2498.TW: htc, 紅茶店
  2603.TW: evergreen [marine], 長榮{海|海運|航運}
  2609.TW: yang ming, yangming, 陽明海運
  2610.TW: china airlines, 中華航空
  2615.TW: wan hai, 萬海航運
  2618.TW: eva air[ways], 長榮航空
  2633.TW: taiwan high speed rail
  2646.TW: starlux, 星宇
  2801.TW: chang hwa bank, 彰化銀行
  2834.TW: taiwan business bank
  2880.TW: hua nan [financial], 華南金控
  2881.TW: fubon [financial], 富邦金控
  2882.TW: cathay financial, 國泰金控, 大樹金
  2883.TW: kgi financial, 凱基金控, 開發金
  2884.TW: e sun [financial], e.sun [financial], esun, 玉山{金控|銀行}
  2885.TW: yuanta [financial], 元大金控
  2886.TW: mega financial, 兆豐[金控|銀行]
  2887.TW: taishin, 台新金[控], 新光金
  2890.TW: sinopac, 永豐金控
  2891.TW: ctbc, 中信金控, 中國信託
  2892.TW: first financial holding, 第一金控
  2912.TW: president chain store, 統一超商, 小七
  3008.TW: largan [precision], 大立光電
  3017.TW: asia vital components
  3034.TW: novatek
  3035.TW: faraday technology
  3036.TW: wt microelectronics
  3037.TW: unimicron
  3044.TW: tripod technology
  3045.TW: taiwan mobile, 台灣大哥大, 台哥大
  3105.TWO: win semi[conductors]
  3189.TW: kinsus
  3231.TW: wistron
  3293.TWO: international games system
  3324.TWO: auras technology
  3406.TW: genius electronic optical
  3443.TW: global unichip, guc, 創意電子
  3481.TW: innolux, 群創光電
  3529.TWO: ememory
  3533.TW: lotes co
  3653.TW: jentech
  3661.TW: alchip, 世芯
  3665.TW: bizlink, 貿聯
  3702.TW: wpg holdings
  3711.TW: ase {technology|holding|group}, 日月光
  4904.TW: far eastone, fareastone, 遠傳電信
  4938.TW: pegatron
  4958.TW: zhen ding, 臻鼎
  4966.TWO: parade technologies, 譜瑞
  5269.TW: asmedia
  5274.TWO: aspeed
  5347.TWO: vanguard international [semiconductor], 世界先進
  5483.TWO: sino american silicon
  5871.TW: chailease, 中租
  5876.TW: shanghai commercial bank
  5880.TW: taiwan cooperative, 合庫[金控], 合作金庫
  5903.TWO: taiwan familymart, 全家{便利商店|超商}
  6239.TW: powertech
  6415.TW: silergy, 矽力[杰]
  6446.TW: pharmaessentia
  6488.TWO: globalwafers, global wafers, 環球晶圓
  6505.TW: formosa petrochemical, 台塑石化
  6669.TW: wiwynn
  6770.TW: powerchip, psmc
  8046.TW: nan ya pcb, 南亞電路板
  8069.TWO: e ink, eink
  8299.TWO: phison
  8454.TW: momo.com
  9904.TW: pou chen
  9910.TW: feng tay
  9914.TW: merida
  9921.TW: giant {manufacturing|bicycles}, 捷安特
  AAPL: apple, 蘋果
  ADBE: adobe, 奧多比
  AMAT: applied materials, 應用材料
  AMD: 超微, 超威, 蘇媽
  AMZN: amazon, 亞馬遜
  ARM: 安謀
  ASML: 艾司摩爾, 阿斯麥
  AVGO: broadcom, 博通
  BA: boeing, 波音
  BABA: alibaba, 阿里[巴巴]
  BAC: bofa, 美國銀行
  BIDU: 百度
  BRK-B: berkshire, brk, brkb, 波克夏, 伯克希爾
  COST: costco, 好市多
  CSCO: cisco, 思科
  DELL: 戴爾
  DIS: disney, 迪士尼
  F: ford, 福特
  GOOGL: google, alphabet, 谷歌
  GS: goldman, 高盛
  INTC: intel, 英特爾
  ITUB: itaú
  JNJ: j&j, johnson and johnson, 嬌生
  JPM: jpmorgan, jp morgan, 摩根大通, 小摩
  KO: 可口可樂
  LLY: lilly, 禮來
  LMT: lockheed, 洛克希德[馬丁]
  LOW: lowes
  MA: 萬事達[卡]
  MCD: mcdonalds, 麥當勞
  MELI: mercado {libre|livre}
  META: facebook, fb, 臉書
  MRVL: marvell, 邁威爾
  MSFT: microsoft, 微軟
  MSTR: microstrategy
  MU: micron, 美光
  NFLX: netflix, 網飛, 奈飛
  NIO: 蔚來
  NKE: 耐吉, 耐克
  NU: nubank
  NVDA: nvidia, 輝達, 英偉達
  NVO: 諾和諾德
  ORCL: oracle, 甲骨文
  PANW: palo alto
  PDD: pinduoduo, 拼多多
  PEP: pepsi, 百事
  PFE: 輝瑞
  PLTR: palantir, 帕蘭泰爾
  QCOM: qualcomm, 高通
  SBUX: starbucks, 星巴克
  SMCI: supermicro, super micro, 美超微
  TGT: target {stock|corp|shares}
  TSLA: tesla, 特斯拉
  TSM: "{台積電|台積|tsmc|tsmc's|台積電的} [us] adr, adr {da|de|of} tsmc, 美股台積電"
  TXN: 德州儀器, 德儀
  VALE: "{a|da|na} vale"
  WMT: walmart, 沃爾瑪
  XOM: exxon[mobil]
  ^TWII: taiex, twii, [台灣|台股]大盤, 台股{指數|加權}, 加權[指數], taiwan [stock] {market|index}, bolsa de taiwan
  ^TWOII: 櫃買, otc指數
  ^GSPC: sp500, s&p, spx, s and p [500], 標普[500], 標準普爾[500]
  ^IXIC: nasdaq, {那|納}斯達克, {那|納}指
  ^NDX: ndx, {那|納}斯達克100
  ^DJI: dow [jones], djia, 道瓊[斯], 道指
  ^SOX: 費半, 費城半導體
  TWD=X: >-
    usd[/]twd, usd {to|vs} twd, usd[/]ntd, twd/usd, {美元|美金}[兌|對|換|/][新]台幣[匯率], [新]台幣{兌|對}{美元|美金}[匯率],
    {美元|美金|台幣|新台幣}匯率, [new] taiwan dollar exchange rate, dólar taiwanês
# Aliases that are everyday words too.
everyday_aliases:
  2308.TW: delta
  2317.TW: 公公
  2330.TW: gg, 神山
  2377.TW: msi
  2633.TW: 高鐵
  2882.TW: cathay
  2884.TW: 玉山
  3711.TW: ase
  KO: coke, coca
  TGT: target
  V: visa
  ^TWII: 台股
  TWD=X: 匯率, [新]台幣, taiwan dollar, twd
# Words that could mean several things, and so get a question back.
unclear:
  ^GSPC ^IXIC ^TWII: "{the|stock|the stock|the overall} market, the {markets|index}, o mercado, a bolsa, 股市"
  ^GSPC ^IXIC ^DJI: "[the] us [stock] market, wall street, {mercado|bolsa} american{o|a}, 美股[大盤]"
  1301.TW 1303.TW 1326.TW 6505.TW: formosa, 台塑四寶
  2603.TW 2609.TW 2615.TW: 航運三雄, 貨櫃三雄, 航海王
  2409.TW 3481.TW: 面板雙虎
# Listed names that are everyday words too. They count only where a name is expected.
everyday: >-
  大量, 數字, 世界, 統一, 創意, 精確, 全新, 幸福, 中華, 大同, 聯合, 三星, 新興, 安心, 時報, 精華, 全家, 冠軍, 大樹, 地球, 花王, 材料,
  無敵, 國產, 進階, 至上, 正道, 互動, 商店街, 有益, 上品, 安可, 光明, 卓越, 巨大, 綠意, 大眾, 全國, 東方, 先進, 大將, 大田, 介面, 類比科,
  聯發, 精準, 傳奇, 一零四, 星通, 大中, 新產, 八方, 動力, 來億, 合一, 順天, 長虹, 天才, 立即, 新建, 中天, 力士, 台南, 南港, 大甲, 全台,
  遠見, 典範, 熱映, 海灣, 東洋, 大洋, 得力, 年興, 春雨, 泰山, 大成, 和大, 和成, 大山, 藍天, 精英, 太子, 京城, 王座, 欣欣, 農林, 滿心,
  統領, 全域, 太極, 辣椒, 世紀, 青雲, 建國, 鳳凰, 橘子, 是方, 宏觀, 必應, 樂意, 星雲, 大地, 綠電, 霹靂, 櫻花, 秋雨, 信義, 再生, 美食,
  大略, 大江, 光環, 先益, 上奇, 加高, 高技, 能率, 中台, 惠普, 信實, 全訊, 新天地, 大台北, 創業家, 新零售, 太空梭, 大車隊, 第一店, 新復興
# Listed tickers that are everyday words too. They count in capitals, after a dollar sign, or where a name is expected.
everyday_tickers: >-
  cost coin shop arm vale dis pep ma ba mu nu ko gs hp v f now snow hood cat ge gm ms de pg hd c t net dia uso ups low
  app all team snap spot voo abt
# Letters that are not tickers.
not_tickers: >-
  qq I A AI OK US USA USD TWD NTD NT TW TWO ETF ETFS IPO CEO EPS PE ROE ATH YTD TA SMA EMA DMA KD KDJ BB DI WR TWSE OTC
  NYSE ADR EUA FED CPI GDP PLS PLZ ASAP IMO LOL FOMO DCA YES NO HI KY Q R P S K D GTC BTW FYI OMG WTF PDF API EV PC TV
  UK EU IRA ROI BRL EUR JPY CDI FII RSV SEC TEMA VWMA PB VP VPA MDD BIAS FINRA ROC PPO SAR NAV
# The letters of a Brazilian share or depositary receipt, and the same company's US ticker where that differs.
brazilian: {PETR: PBR, NVDC: NVDA, AMZO: AMZN, GOGL: GOOGL, M1TA: META, ROXO: NU, TSMC: TSM, ITLC: INTC, A1MD: AMD}
# Suffixes of other exchanges. Such a symbol is read whole, so that the answer can say that its market is not set up.
other_suffixes: .T .HK .SA .L .DE .PA .AS .TO .AX .KS .KQ .SS .SZ .NS .SI .SW .MI .MC .US
# Terms that all three languages borrow, and that so give no language away.
any_language: vs versus ok etf etfs ma sma ema bb backtest kdj dmi adr ath ytd pe eps dca stoch pnl ipo
