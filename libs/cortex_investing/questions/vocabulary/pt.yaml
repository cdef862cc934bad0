words: >-
  máximo mínimo anteontem comeco desta fim final inicio nesta ontem passada
  o os a as um uma uns umas da das do dos de na nas no nos em e eh esta ta tao estao estava tava estou to como qual quais
  que q oq quem quando onde quanto quanta quantos quantas para pra pro pras com sem nao sim vale pena hoje hj agora ainda
  ja ola oi bom boa bons boas dia dias tarde noite obrigado obrigada valeu vlw por pelo pela favor pfv mais menos muito
  muita mto pouco acima abaixo ou sobre voce vc eu me mim meu meus minha minhas seu sua mas se so tudo todo toda todos
  todas bem mal certo ai la aqui isso isto esse essa este aquele ser foi sao era tem ter tinha ha vai vou vamos ir faz
  fazer fez pode quero queria gostaria preciso sabe saber ver ve olha diz fala falar manda mostra ajuda tchau entao
  tambem tb depois antes ate desde entre ano anos mes meses semana semanas ultimo ultima ultimos ultimas hora vez vezes
  cara caro barata barato melhor pior forte fraca fraco alto alta baixo baixa novo nova coisa algo nada anda ficou fica
  deu dar seria tipo ne blz beleza kkk ao aos num numa nesse nessa neste desse dessa deste perto longe atual dois duas tres
  cinco dez cem mil valor nivel ponto testa teste cima anda andam consegue poderia legal otimo entendi acho gente
  pegar pensando longo curto prazo
cues:
  market: >-
    analis{e|a|ar|es}, técnic{a|o|amente}, gráfico[s], tendência, ação, papel, ativo, bolsa, pregão, momento, rompimento,
    romp{eu|er|endo}, correção, repique, topo, fundo, investi{r|mento}, indicador[es], candle[s], divergência, reversão,
    em {alta|queda|baixa}, [tá|está] {barata|barato}, {tá|está} {cara|caro}, sinal, derret{eu|endo}, dispar{ou|ando}, bdr,
    subi{ndo|r}, cai{ndo|r}
  looking: como {está|tá|vai|anda|estão|estava|foi}, {o que|oq} [você|vc] acha, olhada, opinião, uma boa, enxerga, que tal, {me fala|fala} {da|do|sobre}
  term: >-
    ordem {limitada|a mercado|stop}, venda a descoberto, alavancagem, opções, desdobramento, grupamento, liquidez,
    day trade, swing trade, preço médio, diversificação, stop gain, mme, mms, lote padrão, fracionário, volatilidade,
    margem {bruta|líquida|operacional}, fluxo de caixa [livre], retorno sobre [o] patrimônio, endividamento, p/vp, lpa, payout,
    valor patrimonial, saldo {vendido|de margem}, participação estrangeira, grandes acionistas, aviso de atenção
  compare: >-
    compar{e|a|ar|ado|ada|ação|ando}, contra, {melhor|pior|mais|menos|mais forte|mais fraca} [do] que, em relação {a|ao},
    frente {a|ao}, qual {das duas|dos dois|delas|deles}, {as duas|os dois}, superou, ganha {da|do}
  screen: >-
    filtr{e|a|ar|o}, rastre{ie|ia|ar|ador}, varredura, maiores {altas|quedas|baixas}, {o que|oq} comprar,
    {outra|mais uma} condição
  search: >-
    quais, que, list{e|a|ar}, encontr{e|a|ar}, ach{e|a|ar}, procur{e|a|ar|o}, bus{que|ca|car}, mostr{e|a|ar}, algum[a|as],
    indi{ca|que}, recomend{a|e}, melhores, me {dá|passa}, quero, só, alguma ação, algum {papel|ativo},
    {o que|oq} {tá|está}
  opening: que, mostr{e|a|ar}, me {dá|passa}, quero, só, algum[a|as]
  many: ações, papéis, ativos, empresas, alguma ação, algum {papel|ativo}
  portfolio: >-
    carteira, portfólio, minhas {posições|ações}, meus {investimentos|ativos|papéis}, meu {patrimônio|saldo}, rebalance{ar|ia},
    minha {alocação|exposição}, quanto [eu] {estou|tô} {ganhando|perdendo}
  now: agora, hoje, hj
  bound: acima, abaixo, maior que, menor que
  adding: adicion{a|e}, inclu{i|a}, também
  denying: não [é] [a|o]
  record: historicamente, no passado, funcionou, deu certo
  holding: tenho, possuo, comprei, {estou|tô} com, minhas, meus, carrego
  backtest: >-
    teste histórico, simul{e|a|ar|ação}, backtestar, se eu tivesse, teria {dado|rendido|ganho|ganhado|funcionado|lucrado},
    taxa de acerto
  method: estratégia[s], {toda vez|sempre} que, regra, cruzamento[s], setup, {comprar|comprando} [ela|ele] quando
  trial: test{a|e|ar}, histórico, historicamente, passado, funcion{ou|aria}, rod{a|e|ar}, resultado, renderia
  explain: >-
    expli{que|ca|car|cação}, significa[do], quer dizer, como [se|eu] {funciona|funcionam|usar|usa|uso|ler|lê|interpretar|interpreta|calcular|calcula},
    diferença, {pra|para} que serve[m], serve[m] {pra|para} {que|quê}, ensin{a|e}, defin{a|ição}, calculad{o|a}, fórmula, entender, conceito, como {sei|saber}
  defining: "{o que|oq|o q|que} {é|eh|são|seria|indica|mede}"
  particular: qual [é] {o|a}
  trade: compr{e|a|ar}, vend{a|e|er}, zer{a|e|ar}
  order: >-
    {mand|envi|coloc|lanç|execut|cancel|bot}{a|e|ar} [uma|a|minha] ordem, coloque [uma] ordem, ordem de {compra|venda},
    a mercado, zer{a|e}, vend{a|e} {tudo|todas|metade}
  request: pode {comprar|vender}, por favor {compre|venda}
  advice: >-
    devo, deveria, vale [a] pena, vale {comprar|vender|entrar}, compensa, hora de, será, posso, {boa|má} {ideia|hora|entrada},
    bom momento, pensando em, faz sentido, [você|vc] acha, dá {pra|para}, ou {espero|esperar}, recomenda
  asking: quando, como, qual, quanto, talvez
  refusing: não, nunca
  supposing: se, e se, caso
  pronoun: el{a|e|as|es}, del{a|e|as|es}, nel{a|e}, ess{a|e} {ação|papel}
  again: e {a|o|da|do|se|em|com|para|pra|na|no|quanto a}, mesm{a coisa|o}, de novo, agora com, também, tro{ca|que}
  why: por {que|quê}, porque, pq, como assim, tem certeza, mais detalhes, resumindo
  joiner: e [a|o], ou [a|o], com [a|o], contra [a|o], x
  alternative: ou [a|o]
  grading: "[muito|bem|tá|está|é] {alto|alta|baixo|baixa}"
  lead: da, do, a, o, na, sobre, analis{e|a}
  marker: ação, ações
  elsewhere: >-
    previsão do tempo, clima, chover, piada, bolo, futebol, filme, música, poema, tradu{z|za|zir}, restaurante, receita de,
    quem é você, entrega, senha, jogo, floresta
  ordinary: "{minha|sua|uma|nossa|essa|como|bater a|bati a} meta, meta de, {quanto|não|ainda|que} vale, vale mais, voo de galinha, {alçar|levantar|alçou|levantou} voo"
topics:
  overbought: sobrecompra[do|da|dos|das], esticad{o|a|os|as}, subiu demais
  oversold: sobrevenda, sobrevendid{o|a|os|as}, caiu demais, descontad{o|a}
  buy: compr{a|ar|o|aria|ando|asse}, entr{ar|o|ada}, aportar, vale {comprar|entrar}, boa entrada, pode comprar
  sell: >-
    vend{a|er|o|eria|endo}, realiz{ar|o} [o] [lucro], sair, saio, segur{ar|o}, mant{er|enho}, me livrar, {vale|pode} vender,
    no prejuízo, pres{o|a}
  short: "{vender|venda} a descoberto, {operar|ficar|entrar} vendido, shortear, apostar contra"
  cross: cruz{amento|ou|aram|ando}, cruz {dourada|de ouro|da morte}, cruzamento {dourado|de médias|das médias}
  averages: média[s] [móvel|móveis]
  atr_14: volatilidade, volátil
  support: suporte[s]
  resistance: resistência[s]
  rsi_14: ifr
  kd_k: estocástico
  price: >-
    preço, cotação, fech{ou|amento}, quanto {está|tá|custa|vale}, sub{iu|iram}, ca{iu|íram}, rend{eu|imento},
    rentabilidade, desempenho, vari{ou|ação}, [des]valoriz{ou|ação}, retorno, abertura, abriu, máxima, mínima
  extreme: >-
    máxima histórica, topo histórico, recorde, mínima histórica
  other-bars: >-
    {no|gráfico|candle|candles} {semanal|mensal|intradiário}, {5|15|30|60} minutos
  other-measure: >-
    divergência, ombro cabeça ombro, {topo|fundo} duplo, correlação, fibonacci
  fundamentals: lucro[s], dividendo[s], provento[s], fundamento[s], balanço, receita
  valuation: >-
    p/l, valor de mercado, valuation, {preço|valor} justo, {sobre|super|sub}{valorizad|avaliad}{a|o},
    {tá|está} {cara|caro|barata|barato}
  beyond_prices: notícia[s], opções
  forecast: >-
    vai {subir|cair|bater|chegar|voltar}, previsão, amanhã, [preço] alvo, meta de preço, {semana|mês|ano} que vem,
    próxim{a semana|o mês|o ano}
terms:
  ma_N: >-
    média[s] [móvel|móveis] [simples|aritmética] {de|dos últimos} # [dias|pregões|períodos|sessões],
    {a|da|na} de # [dias|pregões|períodos]
  extreme: "{máxima|mínima} {de|em|dos últimos} # {dias|pregões}"
  high_52w: máxima das últimas 52 semanas
  low_52w: mínima das últimas 52 semanas
  kd_k: linha {k|%k}
  kd_d: linha {d|%d}
  bb_lower: bandas [de bollinger]
  volume: giro, girou, movimentou
  vol_ma_20: volume médio, média de volume
  vol_ma_N: "{volume médio|média de volume} {de|dos últimos} # {dias|pregões}"
  foreign_net: fluxo estrangeiro
numerals: um[a], {dois|duas}, três, quatro, cinco, seis, sete, oito, nove, dez
before_prices: até, por, {acima|abaixo|perto|preço|médio} de, bater, limite
after_amounts: ações, lote[s], dólares, cota[s], reais, papéis, pontos
sizes: ações, ação, lote[s], cota[s], papéis, unidades
