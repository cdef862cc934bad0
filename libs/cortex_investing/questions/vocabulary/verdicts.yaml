# Signs that a question wants a verdict, which count only where it names no time. `verdicts.py` reads them.

# What no one measure tells. These count only in a clause that names none.
quality:
  en: >-
    risks, {biggest|main|key|real|top|greatest|major|hidden|the} risk, {strength|weakness}{|s|es}, threat[s], moat, edge, catalyst[s],
    {headwind|tailwind}[s], {worst|best|base} case, picture, vibe[s], mood, sentiment, story, narrative, secret, appeal, potential, future,
    {argument|reason}[s] {for|against|to}, pitch, gist, takeaway[s], bottom line, lowdown, scoop, {pro|con}s, tradeoff[s], {advantage|drawback}[s],
    problem[s], danger[s], worry, concern[s], hype, confidence, conviction, quality, prognosis, play, strategy, game plan,
    stead{y|ier|iest}, stable, calm{|er|est}, smooth{|er|est}, wild{|er|est}, solid, reliable, dependable, resilient, defensive, durable, sturd{y|ier}, safe{|r|st}, peaked,
    for {dividends|income|growth|retirement|safety|stability}, keep paying, dividend {stock|play|payer|pick}, difference[s] between, well {run|managed|positioned|placed}, situation, condition, bargain, trap, out of {10|ten}, scale of
  zh-TW: >-
    風險, 隱憂, 利{多|空}, {優|劣}勢, {優|缺|弱|賣|亮|看}點, 護城河, 競爭力, 威脅, 影響, 題材, 故事, 潛力, 未來, 成長性, 信心, 想法, 感想, 結論, 策略, 問題, 挑戰,
    差在哪, 差別, 比較{穩|穩定|穩健|安全|安心|保險|可靠|抗跌}, 最{穩|穩定|穩健|安全|安心}, 吸引, 划算, 值得, 滿分, 很{便宜|貴}, 陷阱, 泡沫
  pt: >-
    risco[s], ameaça[s], {vantage|desvantage}{m|ns}, ponto[s] {forte|fortes|fraco|fracos}, diferencial, potencial, futuro, problema[s], perigo[s], nota,
    segredo, situação, veredito, lance, diferença entre, pagadora, pegadinha, argumento[s], motivo[s], confiança, estratégia, estável, sólid{a|o}, segur{a|o}, confiável, resiliente, defensiv{a|o},
    aguenta, {pra|para} {dividendos|renda|aposentadoria|crescimento}
# It asks what may come, of which the past's figure is no answer.
possible:
  en: "how {high|low|far|long|much higher|much lower|much further|much more|much longer} {can|could|might}, from here, going forward, long {term|run|haul}, left to {run|go|give}"
  zh-TW: "{會|要}{回檔|反彈|回調|修正|拉回}, {能|可以}{漲|跌|撐|走|抱}多{久|遠}, 是{高|低}{點|檔}還是, 還{能|會|可以}, 了吧, 空間, 長{期|線}"
  pt: "até onde {pode|vai|dá}, pode {ir|chegar}, daqui {pra|para} frente, longo prazo"
# Several measures at once. With a word that judges them, it wants a view of them.
broad:
  en: valuation, financials, fundamentals
  zh-TW: 估值, 基本面, 財務
  pt: valuation, múltiplos, fundamentos
# It asks whether a measure is much or little. In English and Portuguese, the cue `grading` after the measure says so.
degree:
  en: "high or low, low or high, too {high|low|rich|steep|thin}"
  zh-TW: "高不高, 低不低, 夠不夠, 貴不貴, 合不合理, {算|偏|太|很|過}{高|低}, {高|低}嗎, 高還是低"
  pt: "{alt|baix}{o|a} demais, {alto ou baixo|alta ou baixa}"
# A length of time lies in the past, and is not how long a stock will be held.
past:
  en: "was, were, did, has, have, had, been, past, last, over, historically, won, winner"
  zh-TW: "過去, 近, 來, 這, 前, 表現, 績效"
  pt: "foi, foram, teve, ganhou, últim{os|as}, em"
# It is of the day's session, where "now" may be of these times at large.
today:
  en: "today, today's, tonight, this {morning|afternoon|session}"
  zh-TW: "今{天|日|晚|早}, 盤中"
  pt: "hoje, hj"
# It weighs one stock against another.
swapping:
  en: "swap[ping], switch[ing]"
  zh-TW: "換{成|到|去}, 轉{去|到}"
  pt: "troc{ar|o|a}, no lugar d{e|a|o}"
# It says what the stock is wanted for.
purpose:
  en: "for [a|an|my], as {a|an}"
  zh-TW: "當[作], 放進, 加入, 納入"
  pt: "pra, para, como"
# Against a verdict: a sum that a company earns, narrowed to a part of it.
part_of_a_result:
  en: "{profit|profits|earnings|income|loss|losses} {on|per|from|in|by}"
  zh-TW: "的{獲利|利潤|淨利}"
  pt: "lucro {com|por|em|da|do}"
