# See en.yaml.
me: eu, estou, to, tô, fui, me, fiquei, fico, ficaria
my: meu[s], minha[s], nosso[s], nossa[s]
portfolio: carteira[s], portfólio[s], conta, investimentos, diário, corretora
held: posição, posições
portfolio + value: patrimônio
many: ativo[s], papel, empresa[s], investimento
me + have: tenho, possuo, tinha, temos, carrego
have: tem, sobra[m], sobrou, resta[m]
me + traded buy: comprei, adquiri, peguei, compramos, entrei [com|em], fiz uma compra, aumentei, reforcei, montei posição em
me + traded sell: vendi, vendemos, me desfiz, fiz uma venda, saí {de|da|do}, realizei lucro {em|na|no}, reduzi
me + traded sell + all: zerei, liquidei, encerrei
me + traded short: vendi a descoberto, shorteei
me + just + traded buy: acabei de comprar
me + just + traded sell: acabei de vender
me + just + moved deposit: acabei de {depositar|aportar}
me + just + received: acabei de receber
trade buy: compra, comprar, compre, comprasse, compro
trade sell: venda, vender, vende, vendesse, vendo
trade sell + all: zerar, zerasse, liquidar
me + added: investi, coloquei, apliquei, aportei, botei
added: investido, aplicado, aportado, aportes
me + moved deposit: depositei, transferi, fiz um {depósito|aporte}, mandei, enviei, remeti
moved deposit: depósito, aporte
me + moved withdrawal: saquei, retirei, resgatei, fiz {um saque|uma retirada|um resgate}
moved withdrawal: saque, retirada, resgate
me + received: recebi, me {pagou|pagaram}, recebemos
received: recebido[s], caiu na conta, caíram, entrou, entraram, pingou
receive: receber, recebo, entrava, entraria, embolso, embolsaria, sobrava, saio com, fico com
me + paid: paguei, gastei, me custou, me custaram, me cobraram
paid: pagando, pago[s], paga[s], pagou
record: anot{a|e|ar}, registr{a|e|ar}, lanç{a|ar} no diário, esqueci de {anotar|registrar|falar|avisar},
  lança [aí], [mas] esqueci de lançar
just: agora há pouco, agorinha, há pouco, mais cedo
done: executad{a|o}
command: quero, queria, preciso
manner: a mercado, na abertura, no fechamento, umas, uns, algumas, alguns, um pouco
beyond: opções, opção, contratos, cripto
correction: na verdade, aliás, corrigindo, ops, errei, desculpa, quis dizer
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
each: cada [uma|um], por {ação|cota|papel}
total: total, no total, ao todo, totalizando, no geral, acumulad{o|a}, bruto[s]
fee: taxa[s], corretagem, corretagens, tarifa[s], custos, comissão, comissões, taxa de {corretagem|custódia}
no_fee: sem {taxa|taxas|corretagem}, corretagem zero
tax: imposto[s], ir
withheld: retid{o|os|a|as} [na fonte], retenção, {imposto|impostos|ir} retido[s] [na fonte], na fonte, retiveram
currency USD: dólar, dólares
currency TWD: dólar[es] {taiwanês|taiwaneses|de taiwan}
currency BRL: reais, real
currency EUR: euro[s]
market US: americanas, americanos, americana, eua, estados unidos
market TW: taiwanesas, taiwan
asking: o que, que, como, onde, será que
which: qual, quais, quem
when: quando, [em] que {dia|data}, desde quando, há quanto tempo
how_much: quanto, qto, qnt
how_many: quantas, quantos, qtas, qtos
value: a valor de mercado, vale[m], valendo, valor [de mercado], valia, saldo
money_word: dinheiro, grana
cash: caixa, saldo {em caixa|disponível|em dinheiro}, dinheiro {em caixa|parado|disponível}, em dinheiro
cost: custo [médio], preço médio, pm, preço de compra, ponto de equilíbrio, preço de equilíbrio
doing: indo, vai, vão, anda, desempenho, performance, resumo, situação, saindo, saí, saiu
gain: resultado, lucro ou prejuízo, ganhando ou perdendo, ganhos e perdas, variação, variou, no lucro ou no prejuízo,
  ajudou ou atrapalhou
me + gain: ganhei ou perdi
me + gain up: ganhei, lucrei, ganharia, lucraria
gain up: lucro[s], ganho[s], ganhando, lucrando, no azul, ajudou, contribuiu, rendeu, renderam, rendendo, ganhou, cresceu
me + gain down: perdi, perderia
gain down: prejuízo[s], perda[s], perdendo, no vermelho, perdeu
gain harm: prejudic{ou|ando}, atrapalh{ou|ando}, pes{ou|ando}, machucou
move: subiu, subiram, caiu, valorizou
return: rentabilidade, retorno, rendimento, taxa de retorno
weighted time: ponderad{o|a} {pelo|no|por} tempo
weighted money: ponderad{o|a} {pelo|por} {dinheiro|capital|valor}, tir, taxa interna de retorno
weighted yearly: anualizad{o|a}, ao ano
in_percent: percentual, porcentagem, por cento, quantos por cento
with_dividends: "{com|incluindo|contando} [os] {dividendos|proventos}"
realised: realizad{o|os|a}, com [as] vendas, ganho[s] de capital
me + realised: realizei
unrealised: não realizad{o|os|a}, em aberto, no papel, latente
method fifo: peps
method average: "{pelo|por|usando|usando o|a} {preço|custo} médio, método do {preço|custo} médio"
best: melhor[es]
worst: pior[es]
largest: maior[es]
smallest: menor[es]
dividend: dividendo[s], provento[s]
interest: juros
me + expected: vou, devo receber, posso esperar, receberei
expected: previsto[s], esperado[s], previsão, a receber, [nos] próximos [12|doze] meses, futuros, próximos
effects: câmbio, efeito {do câmbio|cambial}, variação {cambial|do dólar}, impacto {do câmbio|cambial}, preço {e|ou|vs|x} [do] câmbio,
  {queda|alta} do dólar
industry: setor[es], setorial, indústria[s]
by_currency: moeda[s], exposição cambial
weight: peso[s], alocação, alocad{o|a}, distribuição, distribuíd{o|a}, dividid{o|a}, composição, exposição, representa[m], fatia
rebalance: rebalance{ar|amento|io}, reequilibrar, voltar {aos|para os} pesos [alvo], pesos alvo
risk: risco, volatilidade, diversificad{o|a}, diversificação, concentrad{o|a}, concentração
trades: operações, operação, transações, negociações, movimentações
trades buy: compras
trades sell: vendas
by_stock: "{por|cada} {ativo|posição|empresa}, cada ação"
by_month: "{por|cada|a cada} mês, mês a mês, mensal, mensais"
versus: >-
  contra, comparad{o|a} {a|ao|à|com}, em {relação|comparação} {a|ao|à|com}, frente {a|ao|à}, {melhor|pior} [do] que, bat{i|eu|endo|e},
  super{ei|ou|ando}, ganh{ei|ou|ando} {do|da} índice, compar{a|e|ar},
  só {comprado|comprando}, mais {que|do que}
since: desde
until: até
ever: desde {o início|o começo|sempre|que comecei|que comprei}
first: primeira [vez]
last: última[s] [vez], último[s], recentes
again: que tal, e quanto a
if: se, caso, supondo [que]
would: acontece, aconteceria, seria, daria, sobraria, receberia, teria, fica
should: devo, deveria, tenho que, fazer
open: >-
  por que, porque, pq, acha, opinião, conselho, recomend{a|e}, suger{e|ir}, sugestão, melhorar, errado, anális{e|es}, analisa, avali{a|e},
  vale a pena, seguro, demais, notícia[s], calendário, agenda, alerta, avis{a|e}, expli{ca|que}, significa, quase, relatório, data {com|ex},
  lista de {observação|acompanhamento}
and: e, também, depois
or: ou
in: em, na[s], no[s], de, da[s], do[s], para, pra, pro, dentro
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
filler: >-
  o, os, as, ao, um, uma, é, são, foi, foram, era, está, estão, tá, ta, estava, com, esse, essa, este, esta, isso, já, ainda, aí, lá, mesmo, pelo, pela,
  por favor, pf, pfv, obrigad{o|a}, oi, olá, então, você, [me] {mostr|list}{a|e|ar}, me {diz|diga|fala|dá|passa}, {quero|queria|gostaria de} {saber|ver},
  atual[mente], até {agora|hoje|aqui}, de manhã, à tarde, cedo, usando, método, convertido, finalmente, deu, deram, dando, teve, tive, veio, vem, ver,
  feito, feita, só, somente, apenas, pensando
today: hoje, hj
