# See en.yaml.
me: eu, estou, to, tô, fui, me, fiquei, fico, ficaria
my: meu[s], minha[s], nosso[s], nossa[s]
portfolio: >-
  carteira[s], portfólio[s], conta, investimentos, diário, corretora, conta da corretora, custódia, aplicações,
  planilha
held: posições, posição
portfolio + value: patrimônio
many: ativo[s], papel, empresa[s], investimento
me + have: tenho, possuo, tinha, temos, carrego, tô com, estou com, mantenho, seguro hoje, tinha em mãos, ainda tenho
have: tem, sobra[m], sobrou, resta[m], restou, restaram, sobraram, sobrando, parad{o|a|os|as}
me + traded buy: >-
  comprei, adquiri, peguei, compramos, entrei [com|em], fiz uma compra, aumentei, reforcei, montei posição em,
  recomprei, arrematei, abri [uma] posição [em|de|na|no], montei [uma] posição [em|de|na|no],
  aumentei [a|minha] posição [em|na|no], adicionei, catei, encarteirei, fiz preço médio [em|na|no], acabei comprando,
  tinha comprado, andei comprando
me + traded sell: >-
  vendi, vendemos, me desfiz, fiz uma venda, saí {de|da|do}, realizei lucro {em|na|no}, reduzi, me livrei, desovei,
  soltei, larguei, passei pra frente, diminuí, reduzi [a|minha] posição [em|na|no], acabei vendendo, tinha vendido,
  fui stopado [em|na|no], stopei, despachei, torrei
me + traded sell + all: zerei, liquidei, encerrei, fechei [a|minha] posição [em|na|no]
me + traded short: vendi a descoberto, shorteei
me + just + traded buy: acabei de comprar
me + just + traded sell: acabei de vender
me + just + moved deposit: acabei de {depositar|aportar}
me + just + received: acabei de receber
trade buy: compra, comprar, compre, comprasse, compro, comprando
trade sell: venda, vender, vende, vendesse, vendo, me desfazer, me desfizer, me desfizesse, desfazer, vendendo
trade sell + all: zerar, zerasse, liquidar
me + added: investi, coloquei, apliquei, aportei, botei
added: investido, aplicado, aportado, aportes
me + moved deposit: >-
  depositei, transferi, fiz um {depósito|aporte}, mandei, enviei, remeti, fiz um pix,
  fiz uma {transferência|remessa|ted}, pus, injetei, passei
moved deposit: depósito, aporte
me + moved withdrawal: saquei, retirei, resgatei, fiz {um saque|uma retirada|um resgate}, tirei, puxei
moved withdrawal: saque, retirada, resgate
me + received: recebi, me {pagou|pagaram}, recebemos, ganhei de, embolsei, me creditaram, me rendeu de
received: >-
  recebido[s], caiu na conta, caíram, entrou, entraram, pingou, creditad{o|os|a}, creditaram, pingaram, chegou,
  chegaram, recebida[s], caindo
receive: >-
  receber, recebo, entrava, entraria, embolso, embolsaria, sobrava, saio com, fico com, cai, cair, pingar, entra,
  entrar, me paga[m], levo, levaria, tiro, tiraria, levantar
me + paid: paguei, gastei, me custou, me custaram, me cobraram
paid: pagando, pago[s], paga[s], pagou
record: >-
  anot{a|e|ar}, registr{a|e|ar}, lanç{a|ar} no diário, esqueci de {anotar|registrar|falar|avisar}, lança [aí],
  [mas] esqueci de lançar, anota aí, adiciona [aí] no diário, bota [aí] no diário, põe [aí] no diário,
  coloca [aí] no diário, marca aí, salva [aí], inclui [aí], lançar, lance, pra {registrar|constar},
  só pra {avisar|constar}, faltou {lançar|anotar|registrar}, [ainda] não {lancei|anotei|registrei}, cadastr{a|e|ar}
just: agora há pouco, agorinha, há pouco, mais cedo
done: executad{a|o}, foi executad{a|o}, executou, executaram
command: quero, queria, preciso
manner: >-
  a mercado, na abertura, no fechamento, umas, uns, algumas, alguns, um pouco, no after, no pré mercado,
  no fracionário, na queda, na baixa, [mas] não lembro [o|a], à noite, no pregão, na hora do almoço, um punhado
beyond: opções, opção, contratos, cripto
correction: >-
  na verdade, aliás, corrigindo, ops, errei, desculpa, quis dizer, foi mal, digo, melhor dizendo, corrige, era pra ser
agree: sim, confirm{a|o|ar|ado}, pode
in_shares: ação, ações, cota[s], papéis, unidades
in_lots: lote[s]
half: metade
portion 3: um terço
portion 4: um quarto
all: tudo, tod{a|as|o|os}, inteira
more: mais, outr{as|os}
at: a, ao preço de
price: preço, cotação
for: por
each: cada [uma|um], por {ação|cota|papel}, a {ação|cota|unidade}, por unidade, o papel, unitário
total: >-
  total, no total, ao todo, totalizando, no geral, acumulad{o|a}, bruto[s], somando [tudo], soma, somad{o|os|a|as},
  junt{os|as}, juntando [tudo], no fim das contas, no acumulado, geral, consolidad{o|a}, no agregado
fee: >-
  taxa[s], corretagem, corretagens, tarifa[s], custos, comissão, comissões, taxa de {corretagem|custódia}, emolumentos,
  custo de corretagem, custos operacionais, encargos
no_fee: sem {taxa|taxas|corretagem}, corretagem zero
tax: imposto[s], ir
withheld: >-
  retid{o|os|a|as} [na fonte], retenção, {imposto|impostos|ir} retido[s] [na fonte], na fonte, retiveram,
  descontad{o|os|a}, descontaram, ficou retido, mordida do leão
currency USD: dólar, dólares, doletas, dólares americanos
currency TWD: dólar[es] {taiwanês|taiwaneses|de taiwan}
currency BRL: reais, real
currency EUR: euro[s]
market US: americanas, americanos, americana, eua, estados unidos, gringas, do exterior, no exterior, lá fora
market TW: taiwanesas, taiwan, taiwaneses, taiwanesa
asking: o que, que, como, onde, será que
which: qual, quais
when: quando, [em] que {dia|data}, desde quando, há quanto tempo
how_much: quanto, qto, qnt, qual o tamanho, quão
how_many: quantas, quantos, qtas, qtos
value: >-
  a valor de mercado, vale[m], valendo, valor [de mercado], valia, saldo, avaliad{o|a}, valeria, valiam, montante,
  tamanho
money_word: dinheiro, grana
cash: caixa, saldo {em caixa|disponível|em dinheiro}, dinheiro {em caixa|parado|disponível}, em dinheiro
cost: custo [médio], preço de compra, ponto de equilíbrio, preço de equilíbrio, preço de entrada, empatar, zero a zero
doing: >-
  indo, vai, vão, anda, desempenho, performance, resumo, situação, saindo, saí, saiu, andam, andando, foi o desempenho,
  se saiu, se saindo, performou, performando, panorama, balanço, visão geral, evolução, evoluiu, raio x
gain: >-
  resultado, lucro ou prejuízo, ganhando ou perdendo, ganhos e perdas, variação, variou, no lucro ou no prejuízo,
  ajudou ou atrapalhou, lucro ou perda, ganho ou {perda|prejuízo}, positivo ou negativo,
  no {azul|verde} ou no vermelho, no positivo ou no negativo, lucrando ou perdendo, resultados, saldo de ganhos
me + gain: ganhei ou perdi, recuperei
me + gain up: >-
  ganhei, lucrei, ganharia, lucraria, faturei, fiz de lucro, tive de lucro, ganho eu, me deu de lucro, me rendeu,
  rendi, me fez ganhar
gain up: >-
  lucro[s], ganho[s], ganhando, lucrando, no azul, ajudou, contribuiu, rendeu, renderam, rendendo, ganhou, cresceu,
  no verde, no positivo, positiv{o|a|os|as}, rende[m], valorização, lucrativ{o|a|os|as}, rentável, contribuíram,
  ganhar, lucrar
me + gain down: perdi, perderia, me fez perder, perco
gain down: >-
  prejuízo[s], perda[s], perdendo, no vermelho, perdeu, no negativo, negativ{o|a|os|as}, preju, desvalorização,
  encolheu, perder, abaixo do {preço médio|pm|custo}
gain harm: >-
  prejudic{ou|ando}, atrapalh{ou|ando}, pes{ou|ando}, machucou, pux{ou|ando|a} [minha carteira] {pra|para} baixo,
  derrub{ou|ando}, afund{ou|ando}, comeu, tirou, afetou, impactou
move: subiu, subiram, caiu, valorizou, valorizaram, desvalorizou
return: rentabilidade, retorno, rendimento, taxa de retorno, rentabilidades, retornos, ganho percentual
weighted time: ponderad{o|a} {pelo|no|por} tempo
weighted money: ponderad{o|a} {pelo|por} {dinheiro|capital|valor}, tir, taxa interna de retorno
weighted yearly: anualizad{o|a}, ao ano, anual, por ano
in_percent: >-
  percentual, porcentagem, por cento, quantos por cento, em termos percentuais, percentualmente, em porcentagem
with_dividends: "{com|incluindo|contando} [os] {dividendos|proventos}"
realised: >-
  realizad{o|os|a}, com [as] vendas, ganho[s] de capital, já realizad{o|os}, embolsad{o|os}, apurad{o|os}, nas vendas,
  no bolso
me + realised: realizei
unrealised: >-
  não realizad{o|os|a}, em aberto, no papel, latente, não realizadas, a realizar, potencial, sem vender, virtual
method fifo: peps
method average: "{pelo|por|usando|usando o|a} {preço|custo} médio, método do {preço|custo} médio"
best: melhor[es]
worst: pior[es]
largest: maior[es]
smallest: menor[es]
dividend: dividendo[s], provento[s], renda passiva, jcp, divs, pagamento[s] [de dividendos]
interest: juros
me + expected: >-
  vou, devo receber, posso esperar, receberei, vou {receber|ganhar}, devo ganhar, tenho a receber, espero receber
expected: >-
  previsto[s], esperado[s], previsão, a receber, [nos] próximos [12|doze] meses, futuros, próximos,
  vai {cair|pingar|entrar}, estimativa, estimad{o|os}, projeção, projetad{o|os}, deve[m] {cair|entrar|pingar},
  pela frente
effects: >-
  câmbio, efeito {do câmbio|cambial}, variação {cambial|do dólar}, impacto {do câmbio|cambial},
  preço {e|ou|vs|x} [do] câmbio, {queda|alta} do dólar, cambial,
  {valorização|desvalorização|oscilação} do {dólar|real}, {ganho|perda|resultado} cambial, por causa do {dólar|câmbio},
  efeito do dólar
industry: setor[es], setorial, indústria[s], segmento[s]
by_currency: moeda[s], exposição cambial
weight: >-
  peso[s], alocação, alocad{o|a}, distribuição, distribuíd{o|a}, dividid{o|a}, composição, exposição, representa[m],
  fatia, participação, proporção, divisão, pesa[m], ocupa[m], expost{o|a}, parcela, corresponde[m], repartid{o|a}
rebalance: rebalance{ar|amento|io}, reequilibrar, voltar {aos|para os} pesos [alvo], pesos alvo
risk: risco, volatilidade, diversificad{o|a}, diversificação, concentrad{o|a}, concentração
trades: operações, operação, transações, negociações, movimentações, histórico, trades, negócios
trades buy: compras
trades sell: vendas
by_stock: >-
  {por|cada} {ativo|posição|empresa}, cada ação, ação por ação, ativo por ativo, papel por papel, uma a uma, de cada,
  por papel
by_month: "{por|cada|a cada} mês, mês a mês, mensal, mensais"
versus: >-
  contra, comparad{o|a} {a|ao|à|com}, em {relação|comparação} {a|ao|à|com}, frente {a|ao|à}, {melhor|pior} [do] que,
  compar{a|e|ar}, só {comprado|comprando}, mais {que|do que}, ganhando d{o|a}, perdendo {pro|pra|para o|para a},
  acima d{o|a}, abaixo d{o|a}, à frente d{o|a}, atrás d{o|a}, comparando com, comparação com, perante, diante d{o|a},
  batem, supera, em vez d{e|isso}, bat{eu|endo|e}, super{ou|ando}, ganh{ou|ando} {do|da} índice
since: desde
until: até
ever: >-
  desde {o início|o começo|sempre|que comecei|que comprei},
  desde {a compra|o primeiro aporte|a primeira compra|que abri a conta|que comecei a investir|o primeiro dia},
  de todos os tempos, na vida
first: primeira [vez]
last: última[s] [vez], último[s], recentes
again: que tal, e quanto a
if: >-
  se, caso, supondo [que], suponha [que], digamos que, imagina que, imagine que, na hipótese de, simulando, simula,
  simule, só simulando
would: >-
  acontece, aconteceria, seria, daria, sobraria, receberia, teria, fica, ficava, sobra pra mim, renderia, dava, iria
should: devo, deveria, tenho que, fazer
open: >-
  acha, opinião, conselho, recomend{a|e}, suger{e|ir}, sugestão, melhorar, errado, anális{e|es}, analisa, avali{a|e},
  vale a pena, seguro, demais, notícia[s], calendário, agenda, alerta, avis{a|e}, expli{ca|que}, significa, quase, relatório, data {com|ex},
  lista de {observação|acompanhamento}
and: e, também, depois
or: ou
in: em, na[s], no[s], de, dentro
received + dividend: "{caiu|caíram} [o|os|um] {dividendo|dividendos|provento|proventos}"
net: "líquido, depois {de|dos|das} {impostos|taxas}"
how_much + value: "quanto dá"
cents: "centavo[s]"
next: "próximo"
in_order: "ranking, orden{a|e|ar}, do melhor ao pior"
order: "ordem"
with_fees: "com {taxas|custos|corretagem}"
currency JPY: "ienes"
currency GBP: "libras"
open why: por que, porque, pq, por quê
pronoun: ela[s], ele[s], dela[s], dele[s], nela[s], nele[s], disso, nisso, dessa[s], desse[s], essas, esses
others: estrangeiros, gringos, gestor[es], analistas
office: >-
  senha, informe [de rendimentos], declar{ei|ar|ação}, darf, beneficiário, assessor[a], gerente, alugad{a|as|o|os},
  aluguel, margem disponível, extrato, nota de corretagem, alugad{a|as|o|os} pela corretora, imposto de renda,
  {ordem|ordens} {pendente|pendentes|aberta|abertas|em aberto}
traded buy: comprad{a|as|o|os}
traded sell: vendid{a|as|o|os}
no: não
except: sem, tirando, fora, exceto, excluindo, descontando, ignorando, menos, antes, considerando
aim: pesos iguais, meio a meio, ficar em, ficar com peso, {pra|para} ficar, mesmo peso
number 1 + in_lots: um lote
number 1 + in_shares: uma {ação|cota} d{a|e|o}
me + versus: >-
  teria sido melhor, teria {ganhado|rendido} mais, bati, bato, superei, supero, ganhei d{o|a}, perdi {pro|pra|para o}
put: pôr, colocar, colocado, botar, aplicar
me + cost: "{pra|para} [eu] empatar"
in to: para, pra, pro
in from: da[s], do[s]
manner past: outro dia, esses dias, dias atrás, faz um tempo, um tempo atrás
cost mean: preço médio
own + cost: pm, custo de aquisição, preço médio de compra
own + held + in: posição {em|na|no}
unknown never: não tivesse, nunca
me + weight: "{tô|to|estou} [muito] {concentrad|expost}{o|a}"
me + office: quem me {indicou|recomendou|sugeriu}
which who: quem
me + would: sairia, realizaria, estaria, terminaria, acabaria
my + cost + in: pm {de|da|do}
which + many: tem alguma ação
filler: >-
  o, os, as, ao, um, uma, é, são, foi, foram, era, está, estão, tá, ta, estava, com, esse, essa, este, esta, isso, já,
  ainda, aí, lá, mesmo, pelo, pela, por favor, pf, pfv, obrigad{o|a}, oi, olá, então, você, [me] {mostr|list}{a|e|ar},
  me {diz|diga|fala|dá|passa}, {quero|queria|gostaria de} {saber|ver}, atual[mente], até {agora|hoje|aqui}, de manhã,
  à tarde, cedo, usando, método, convertido, finalmente, deu, deram, dando, teve, tive, veio, vem, ver, feito, feita,
  só, somente, apenas, pensando, afinal, exatamente, mais ou menos, aproximadamente, por enquanto, no momento,
  neste momento, nesse momento, até o momento, pra mim, para mim, por gentileza, valeu, blz, beleza, cara, né, hein,
  ei, opa, bom dia, boa {tarde|noite}, calcul{a|e|ar}, me {conta|lembra|informa|passe}, consegue, sabe, convertendo,
  convertida, medido, em termos, de fato, realmente, efetivamente, estou tendo, tendo, sendo, sido, estavam, tão, aos,
  às, ficou, anda dando, aqui, exato, tem que {chegar|subir|ir}, precisa {chegar|subir|ir},
  {tô|estou} fazendo o {ir|imposto de renda}, pensando em
today: hoje, hj
