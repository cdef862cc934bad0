# What tells a clause that wants a view from one that wants a figure. The longest phrase wins.

# It wants a figure, whatever else it says.
counting:
  en: "how {many|often|frequently}, {what|which} {day|date|week|month|year|percent|percentage|share}, {when|wen} {did|was}, exact date"
  zh-TW: "百分之幾, 幾{天|次|日|個|%|趴|成|張|股|月|號}, 哪[一]{天|日|年|季|週}, 哪[一]個月, 多少{天|次|個}"
  pt: "quant{os|as}, qt{os|as|s}, qnt{os|as|s}, que {fatia|parte|parcela}, {que|q|qual} [o] {dia|mês|ano}, quando foi, com que frequência"
# "These few days" counts nothing, though it has the word for "how many".
lately:
  zh-TW: "{這|近|前|過}幾{天|日|個月}"
  en: these few days
  pt: nesses dias
# It wants a figure, unless it asks for an opinion.
figure:
  en: "how {much|far|big|deep|long|high|low}, {what|where} {was|were|did}, what {price|number|level|value}, what would {it|that|my}, {what is|what's|whats|what are}, calculate, compute"
  zh-TW: "多少, 多{大|深|遠|久}, 幾{塊|元|點}, 計算, 統計, 算一下, 列出"
  pt: "quanto, qto, qnto, qual {foi|era|é o|é a|o|a}, calcul{a|e|ar}"
opinion:
  en: >-
    should[n't], {do|would} {you|u} {think|see|make|rather|prefer|buy|sell|hold|wait|own|trust|like|feel|expect|reckon|say|go}, your {take|read|view|opinion|thoughts|call|pick},
    when {does|will} {it|this|that}, time to {take|trim|sell|buy|add|get|bail|cash}, your gut, news, headlines, thoughts, opinion, advice, recommend[ation], worth {it|buying|holding|selling|a look|owning|keeping}, too {late|early|soon|risky|high|hot|far},
    {good|bad|right|better|decent|reasonable|sensible|smart|safe|solid|fair} {time|idea|entry|buy|price|moment|pick|choice|bet|investment|sign|move|spot|deal},
    your {overall|honest|general|current|quick|personal|own} {take|read|view|opinion|thoughts|call|pick|assessment}, your {assessment|outlook|stance|impression|feeling|sense|rating|analysis},
    {attractive|appealing|compelling|tempting|promising|buyable|investable|overhyped|underrated|overrated|undervalued|overvalued}, any good, good for, risk [/|vs|and|to] reward, justified, bottomed, topped, priced in, can i trust, moat, main risks, to like, dividend play, prospects, red flags, {best|safest|smartest} {buy|bet|pick|choice|value}, better {value|buy|bet|pick|choice|investment|hold},
    at {these|current} {levels|prices}, bullish or bearish, {buy|hold|own} for the long {term|run|haul}, long term {hold|buy|pick|bet|play}, swing trade, for a swing,
    pros and cons, {topping|bottoming} out, {give|gave|given|giving} up on, telling {us|you|me}, hot air, where are we, encouraging, be {straight|honest|frank}, under the hood, stack[s] up, evaluate, assess, {upper|better} hand, {suggest|imply|implies|suggests|saying} {about|for}, the catch, falling knife, be stupid, smarter, wiser, deserve[s], good to be true, going for it, am i better off, belong[s] in, or [a] trap, impressions, verdict, a case for, {bull|bear} case, thesis, downside, upside, room to, {more|any} room, what to do, what do i do, am i {crazy|nuts|wrong|stupid|late}, {hold|buy|sell} or, or {fold|wait|bail},
    a {buy|sell|hold|bargain|trap}, {what is|what's|whats} {the story|the deal|going on|up with|happening|wrong|the verdict|next|the outlook|the trend}, what happened
  zh-TW: >-
    該[不該], 評價, {給|打}幾分, 評分, 有[沒有]看頭, 最{壞|糟}的時候, 展望, 合理嗎, 吸引{力|人}, 體質, 潛力, 值不值, 警訊, 佔上風, {略|更}勝一籌, {暗示|說明|透露}{什麼|啥}, 好不好, 優缺點, 怎麼選, 推不推, 推薦, 有沒有搞頭, 點評, 講評, 落袋, 續抱, 選誰, 挑哪, 是反彈還是, 聽聽, 選擇障礙, 猶豫, 新聞, 應該, 要不要, 適[不適]合, 值[不值]得, 建議, 覺得, 認為, 看法, 意見, 前景如何, 怎麼{看|辦|了|解讀|回事|操作}, 怎辦, 會不會, 還{會|能|可以|有機會|有救|敢|要}, 能不能{買|賣|追|進|抱|存|接},
    {可以|能|敢|要}[先|再|繼續]{買|賣|追|進場|抱|存|接|出|跑|撿|砍|攤|放}, 時機, 來得及, 有[上漲]空間, 洗盤, 太{晚|早|高|貴}, 好{事|兆頭|現象}, 壞事, 在{漲|跌|飆|噴|殺}{什麼|啥}, 有{機會|搞頭|戲|救}, 代表{什麼|啥}, 接下來{會|要|怎麼|比較|呢}
  pt: >-
    até quando, fez {fundo|topo}, ainda {cai|sobe} mais, suger{e|em}, sinaliza[m], {mais|menos} esticad{a|o}, {cedo|tarde} demais, faz sentido, atraente, se justifica, {chegou no|bateu no|achou} fundo, raio x, vale fazer, melhor {compra|opção|escolha|aposta|investimento|negócio}, {pra|para} {dividendos|renda}, mais interessante, risco [x|e|/] retorno, interessante, promissor[a], {sua|tua} {visão|leitura|avaliação|análise}, avali{a|e|ação}, nesse preço, prós e contras, {boa|bom} pra, tese, presta, merece, pechincha, {dá|mete} medo, assusta, bolha, voo de galinha, {vou|fico} de, aguenta, qual é a d{a|o}, notícia[s], devo, deveria, vale [a] pena, vale {comprar|vender|entrar|segurar|manter}, compensa, ach{a|am}, opinião, recomenda, prefere, hora de, bom {momento|sinal|preço|negócio}, preço bom,
    {boa|má} {ideia|hora|entrada|compra|opção}, uma boa, o que {fazer|faço|eu faço}, {compraria|venderia|esperaria|entraria|seguraria}, dá tempo, oportunidade, tarde demais, loucura, cilada, furada,
    {compro|vendo|seguro|saio|entro|espero|mantenho|realizo} {ou|?|agora}, acontecendo, o que {aconteceu|houve|rolou}, e agora ?, {pode|deve} {cair|subir}, tem {espaço|gás|fôlego}
# It wants a view, unless it asks for a figure.
view:
  en: >-
    analy{ze|se|sis}, technical[s|ly], chart[s], trend[s|ing], {up|down}trend, outlook, momentum, bull[ish], bear[ish], setup, price action, over{bought|sold}, rundown, tell me about, overview, walk me through,
    {read|take|view|update} on, look[s|ing] {like|good|bad|ok|weak|strong|healthy}, take a look, holding up, shape, health{y|ier}, risky, safe[r], dangerous, worr{y|ied|ying|isome}, concern{ed|ing},
    due for, pullback, correction, revers{al|e|ing}, roll[ing] over, bottom{ed|ing} out, sign[s] of, confirm{s|ing}, sustainable, running out, ahead of itself, {over|}stretched, overextended, overheated,
    breakout, consolidating, keep {going|rising|falling|running|climbing|dropping}, in trouble, {good|bad} or {good|bad}, what does {that|this|it} mean
  zh-TW: >-
    分析, 評估, 狀況, 超{買|賣}, 技術{面|線型}, 走勢, 趨勢, 線型, 線圖, 行情, 後市, 前景, 解讀, 健檢, 診斷, 風險, 危險, 安全, 穩{不穩|嗎}, 小心, 擔心, 有[沒有]問題, 怪怪, 還{好|行|ok}嗎, 正常嗎, 過熱, 跡象, 訊號,
    {轉|走}{強|弱|多|空}, {多|空}頭, 偏{多|空}, 反轉, 止跌, {打|落|見}底, 底部, 見頂, 盤整, 撐{得住|不住|多久}, 守得住, 解套, {算|很|會}貴, 貴{嗎|不貴}, 撿便宜, 動能, 開口, 哪邊
  pt: >-
    anális{e|es}, sobre{comprad|vendid}{o|a}, fala {da|do|sobre}, analis{a|e|ar}, técnic{a|o}, gráfico, tendência, panorama, leitura, cenário, perspectiva[s], olhada, saudável, arriscad{o|a}, perig{o|oso|osa}, risco, preocup{a|ante|ar},
    sinal, corrig{e|ir}, correção, reversão, continua {em alta|em queda|subindo|caindo|forte}, confirma, sustenta, esticad{o|a}, {subiu|caiu} demais, {tá|está} {car{o|a}|barat{o|a}}
# It wants a figure if it names a measure.
fetching:
  en: "{give|get|show|send} me, gimme, i need the, i want the, please, pls, pull up, look up"
  zh-TW: "給我, 報給, 請{給|提供}, 查一下"
  pt: "me {dá|passa|mostra|manda|informa|fala o|fala a}, por favor"
# It wants a figure if it names a time.
wish:
  en: "{want|wanted|like|need} to know, tell me the"
  zh-TW: 想知道, 告訴我
  pt: "{quero|queria|gostaria de} saber, me diz"
# The forms of a question that wants a judgement.
yes_or_no:
  en: "time to, or not, what {could|would|if|then|now}, {what's|what is} {that|this}"
  zh-TW: "嗎, 是不是, 有沒有, 算不算, 好不好, 行不行, 還是, 了沒, 在幹嘛, 是在"
  pt: "será, é, está, tá, sou, estou, você, vc, melhor, ela, ele, houve, o que pode, continua"
how:
  en: "how's, hows, how {is|are}"
  zh-TW: "如何, 怎[麼]樣"
  pt: "como {está|tá|anda|vai|vem}"
# Those forms ask only for a favour, or about the past.
favour:
  en: "{can|could|would|do} {you|u} {tell|check|find|get|pull|dig|look|know|have|give|show|list|help|mind}, available, possible, {is that|am i} {right|correct}, {true|correct} ?"
  zh-TW: "幫[我|忙], 查, 告訴, 知道, 給我, 資料, 數據, 有嗎, 對嗎, 方便"
  pt: "{pode|consegue|poderia} me, sabe, possível, disponível, certo ?"
ever:
  en: ever
  zh-TW: "曾[經], 過嗎, 歷史上, 史上"
  pt: alguma vez, já
# A clause tells what happened, though its words could be read as a question for that figure.
telling:
  en: "i {bought|sold}, dropped, fell, rose, jumped, popped, tanked, crashed, rallied, lost, gained, closed, hit, {is|it's|are} {at|up|down}, {up|down} again, has, have, had, just, keeps, i've got"
  zh-TW: "了, 又, 要{公布|發布}, {這|那}麼, 很{多|少|高|低}, 十幾{塊|元}, 好幾{天|日|次|個|張|成|月}, {留了|手上有|想買|存了|送了|套了|抱著}幾張, 一直, 大{漲|跌}, 創, 腰斬, 我{想|有}"
  pt: "comprei, vendi, ficou, teve, caiu, subiu, disparou, despencou, fechou, bateu, {tá|está} {na|no|em}, tenho"
# The question is about the present, whatever time it mentions.
still:
  en: still, after, anymore, since
  zh-TW: "還{在|是|能|會|可以|有|要}, 之後, 以後, 過後"
  pt: ainda, continua, depois, após, desde
# The question is about a time that another clause names.
then:
  en: "[back] then, at {the|that} time, that day"
  zh-TW: "當時, 那{時|時候|天}"
  pt: "na época, naquel{a época|e dia}"
# It is about the last two stocks of the conversation.
choosing:
  en: "which {one|stock|is|was|did|has|had|looks|would|of}, {the|these|those} two, both, them, who"
  zh-TW: "哪[一]{個|檔|支|隻|家}, 誰, 兩{檔|支|者|家}, 它們, 二選一"
  pt: "{as|das} duas, {os|dos} dois, qual {delas|deles|é melhor|é a melhor|foi melhor|está|tá|subiu|caiu|rendeu}, amb{as|os}, quem"
