# See common.yaml.
rise: >-
  sub{iu|indo|iram|ido|ir|ia|iam}, sobe[m], avanç{ou|a|aram|ando|ado|ar|am|ava}, salt{ou|aram|a|ado|ar|ando}, ascendente[s], crescente[s],
  {aponta|apontam|apontando|inclinad{o|a|as}|virad{o|a|as}|voltad{o|a|as}|virou|embicou} para cima, inclinação positiva, melhorou, ganh{ou|a|aram|ado|ando|ar|ava}, valoriz{ou|aram|a|ado|ando|ar|ava}, dispar{ou|aram|a|ado|ando|ar|am},
  decolou, deslanchou, pulou, voou, bombou, explodiu, arrancou, reagiu, repicou, escalou, se recuperou, recuperou se, ganhou {terreno|força}, acelerou, em ascensão, engordou,
  rend{e|eu|endo},
  vai rendendo, embolsou, valorizou se,
  somava, subirem, avançarem, saltarem, melhor{a|ar|ando}, ladeira acima
rise adverb: para cima, pra cima, no {azul|verde|positivo}, mais car{o|a}, a mais
rise noun: >-
  alta[s], avanço[s], ganho[s], valorizaç{ão|ões}, aumento, subida, salto, disparada, arrancada, repique, rali, elevação, acréscimo, escalada, recuperação, crescimento,
  apreciação
fall: >-
  ca{iu|i|indo|íram|em|ído|ir|ía|íam}, recu{ou|a|aram|ando|ado|ar|am|ava}, ced{eu|e|eram|ido|er|endo|ia}, descendente[s], decrescente[s], desc{eu|e|endo|ido},
  {aponta|apontam|apontando|inclinad{o|a|as}|virad{o|a|as}|voltad{o|a|as}|virou|embicou} para baixo, inclinação negativa, esfriou, desvaloriz{ou|aram|a|ado|ando|ar}, despenc{ou|aram|a|ado|ando|ar|am}, desab{ou|aram|a|am|ado|ando|ar},
  derret{eu|e|ido|endo|eram|er}, tomb{ou|a|ado|aram|ar}, afund{ou|a|ado|ando|aram|ar}, escorregou, deslizou, mergulhou, desandou, apanhou, sangrou, devolv{eu|endo}, corrigiu, perdeu {terreno|força}, retrocedeu, arrefeceu, minguou, murchou, enfraqueceu,
  evapor{ou|aram}, caírem, recuarem, pior{ou|a|ar|ando}, deu uma esfriada, ladeira abaixo, declin{ou|a|ar|ando}
fall takes: perd{eu|e|eram|endo|ido|ia}
fall adverb: para baixo, pra baixo, no {vermelho|negativo}, mais barat{o|a}, a menos
fall noun: >-
  queda[s], baixa[s], recuo[s], perda[s], desvalorizaç{ão|ões}, tombo[s], redução, retração, mergulho, derrocada, declínio, decréscimo, baque, escorregão, correç{ão|ões}, derretimento,
  prejuízo de, realização de
above amount: mais de, pelo menos, ao menos, [um] pouco mais de, mais [do] que {o|a}
above: >-
  acima [de|da|do|das|dos], superior[es] [a|à|ao|aos|às], super{a|am|ando}, por cima [de|da|do], {maior|mais alto|mais alta|mais forte} [do] que, excede, mais [do] que,
  passa[m] de
below amount: menos de, no máximo, a menos de
below: >-
  abaixo [de|da|do|das|dos], inferior[es] [a|à|ao|aos|às], por baixo [de|da|do], sob, {menor|mais baixo|mais baixa|mais fraco} [do] que, aquém [de|da|do], menos [do] que, debaixo, embaixo
about: cerca de, aproximadamente, em torno d{e|os}, por volta d{e|os}, uns, umas, ao redor de, algo como, na casa dos
nearly: quase, pouco menos de, praticamente
unit times: vez[es]
unit points: ponto[s]
unit shares: "[de] {ações|papéis|cotas|títulos}, por {ação|papel|cota}"
unit lots: "[de] lote[s]"
amount 2 times: dobro
amount 3 times: triplo
amount 50 percent: metade
amount 33.3 percent: um terço
amount 66.7 percent: dois terços
amount 25 percent: um quarto
amount 20 percent: um quinto
rise + amount 100 percent: dobrou, duplicou
rise + amount 200 percent: triplicou
rise + above amount + amount 100 percent: mais [do] que {dobrou|duplicou}
from: vind{o|a} de, sai{u|ndo} de, partindo de, distante d{e|a|o}, a partir d{e|a|o}, longe d{a|o}
than: >-
  ante, contra, frente {a|ao|à|aos}, em relação {a|ao|à|aos}, do que, sobre, comparad{o|a} {a|ao|com}, na comparação com, em comparação {a|com}, face {a|ao|à}
to: para, pra, até
at: a, ao, aos, à, às, valendo
of: de, do, da, dos, das
by: por
within: em, no, na, nos, nas, num, numa, durante, ao longo d{e|o|a|os|as}, neste, nesta, nesse, nessa, deste, desta
since: desde, há, faz
lately: últim{o|a|os|as}, recente[s|mente], ultimamente
part mid: meados [de]
this week: "[no {saldo|acumulado}] {na|da} semana, a semana, semana[l]"
this month: "[no {saldo|acumulado}] {no|do} mês, o mês, mensal"
this quarter: "{no|do} trimestre"
this year: "[no {saldo|acumulado}] {no|do} ano, o ano, desde o {início|começo} do ano, desde a virada do ano"
same_day: "{no|do|o|naquele|nesse} {dia|pregão}, {na|da|a|naquela} sessão"
days_ago 0: "{neste|deste|no último} pregão, {nesta|desta|na última} sessão"
previous day: "[na|da] véspera, [do|da|no|na|ao|à|o|a] {dia|pregão|sessão} anterior, um dia antes, penúltimo pregão, [do|no|ao] {dia|pregão} precedente"
previous week: "[na|da] semana anterior"
previous month: "[no|do] mês anterior"
previous year: "[no|do] ano anterior"
previous: anterior[es|mente], antig{o|a}, antes
earlier: havia[m], tinha[m], na época, então, vinha[m] de
already: "já, ainda, segue[m], seguiu, continua[m], continuou, permanece[m|u], [se] {mantém|manteve|mantêm} [se], se sustenta, sustenta se, atual[mente], prossegue[m]"
is: >-
  está, estão, tá, foi, foram, estava[m], era, são, marc{a|am|ou|ava|ando}, fic{a|am|ou|aram|ando}, [se] {encontra|encontram|situa} [se], opera[m|ndo], operou, registr{a|ou|aram|ando|ado}, passa {por|em}, tem, têm, teve, tiveram, vem, veio,
  entrou, aponta, mostra, apresent{a|ou}, som{a|ou|aram|ando|am}, totaliz{ou|ando|a}, houve, formou, ocorreu, acumul{a|ou|am|ando}, cheg{a|am} a, anda, val{e|em|ia}, custa[va], anot{a|ou}, exib{e|iu}, amarg{a|ou|ando}, sofreu,
  emend{a|ou|ando}, engat{a|ou|ando}, complet{a|ou|ando}, emplac{a|ou}, valor, nível, patamar, leitura, trata se d{e|o|a}, equivalente {a|ao}, sido, sendo, ter,
  dá, carrega, aparece[m], passa, situad{a|o}, fica em
and: e, ou, bem como, quanto
and + not: nem
but: mas, porém, contudo, embora, apesar d{e|a|o}, no entanto, mesmo assim, ainda assim, já {o|a|os|as}, entretanto, todavia
joint which: que, cuj{o|a}
joint: enquanto, com, o que, portanto, levando, deixando, ao passo que, sendo que, antes de, onde, quem
cause: >-
  após, depois {de|da|do|que}, pois, porque, já que, uma vez que, devido {a|à|ao|aos|às}, por {causa|conta} d{e|a|o|os|as}, em {meio|razão|função|reação|resposta} {a|à|ao|de|da|do|às|aos}, graças {a|à|ao},
  {impulsionad|pressionad|puxad|embalad|inflad|motivad|provocad|causad|sustentad|afetad}{o|a|os|as} {por|pel{o|a|os|as}}, na esteira d{e|a|o}, diante d{e|a|o}, refletindo, repercutindo, reagindo {a|à|ao}
unlike: ao contrário d{e|a|o}, diferente d{e|a|o}, assim como, como
not: >-
  não, sem, longe [de], nenhum[a], deixou de, saiu d{a|o}, deixou {a zona|a região|o território}, tampouco, falhou em, nem chegou,
  não há, não existe, ainda falta [chão] para,
  par{ou|aram} de
if: >-
  a menos que, desde que, contanto que, supondo, na hipótese, em caso de, até que, caso, assim que, imagin{e|a|emos}, suponha[mos], digamos, observ{e|ar}, aguard{e|ar|o}, esper{e|ar|o}, rompendo, perdendo {o|a|os},
  se {o|a|os|as|ele|ela|você|eu|isso|esse|essa|não|houver|romper|perder|fechar|cair|subir|voltar|superar|passar|ficar|segurar|conseguir|mantiver|vier|recuperar|continuar|for|confirmar|bater|atingir|chegar|tocar|furar|ultrapassar|recuar|tiver|estiver|quiser|sustentar|retomar|testar|ceder|ocorrer}, enquanto {se mantiver|estiver|ficar|permanecer|segurar},
  me avise, crie um alerta, filtr{ar|e|o}, enquanto não,
  sem {romper|superar|perder|recuperar|retomar}
modal: >-
  pode[m|rá], deve[m|rá], precisa, sugestão, sugir{o}, sugerimos, recomend{o|a|amos}, próxim{o|a|os|as}, em seguida, plano, considere, comprar, vender, compre, eventual, possível, provável, talvez,
  abre {espaço|caminho}, tende[m] a, projet{a|am|ou}, prev{ê|isão}, estima[m], em direção {a|à|ao|aos}, rumo {a|à|ao|aos}, buscar, qualquer,
  será, teria, faria, daria,
  eventuais, rompid{a|o}, perdid{a|o} {a|o},
  basta, precisam, use, acompanh{e|ar}, monitor{e|ar}
me: >-
  meu[s], minha[s], eu, tenho, você tem
me own: >-
  comprei, paguei, vendi, entrei, pretendo, você {informou|disse|comprou|pagou|mencionou|entrou}, [meu] preço médio, compro, vendo, saio, entro
usually: >-
  costuma[m], geralmente, normalmente, em geral, tradicionalmente, considerad{o|a|os|as}, interpretad{o|a}, mede[m], por {definição|convenção|exemplo}, ocorre, acontece, calculad{o|a}, consiste, equivale, é quando,
  desvio[s] padrão, varia {de|entre}, compost{o|a}, fala se, diz se, conhecid{o|a} como, em tese, na teoria, sinônimo,
  é a diferença entre, a diferença entre as
means: "indica[m|ndo], significa, sinaliza[m|ndo], sugere[m], sugerindo, confirma[ndo], caracteriza, avisa, alerta para, diz"
scenario: cenários, plano {de trade|de ação|operacional}, estratégia[s]
it pronoun: ele, ela, eles, elas, seu[s], sua[s], del{e|a}, amb{as|os}
vague: "outro dia, {alguns|poucos|vários} {dias|meses|anos} {atrás|antes}, {algumas|poucas} semanas {atrás|antes}, carnaval, natal, páscoa, feriado"
modal sure: "vai, vão, irá, irão, planeja"
joint when: "quando, em que"
next_day: "[no|na] {dia|pregão|sessão} seguinte, um dia depois"
same_span: "{nesse|neste|no|no mesmo|desse|do} {período|intervalo}, nessa {sequência|janela}, na sequência de, {intervalo|período} em que, nas quais"
earlier + fall: "caíra, recuara"
earlier + rise: "subira, avançara"
ago: "atrás"
is + above: "{está|mantém|segue|opera|fechou|permanece} sobre, se mantém sobre, {voltou|foi|passou} para cima d{a|as}"
usually called: "chama{mos|m|do|da| se}, é o {nome|termo} {dado|para|usado|que}"
not ever: "nunca, jamais"
already to: "{começ{a|ou|am|aram|ando}|pass{ou|aram}|continu{a|am}} a"
rise size: "aument{ou|a|ando|ado|aram}, cresc{eu|e|endo|ido|eram}"
fall size: "diminu{iu|i|indo|ído|íram}, encolheu"
is holds: "preserv{a|ou|ando}, segur{a|ou|ando}, sustent{a|ou|ando}, mant{ém|eve} {a|as}, defend{e|eu|endo}"
rise takes: "recuperou"
second: "segundo"
second + rise noun: "segunda {alta|valorização}"
second + fall noun: "segunda {queda|baixa|perda}"
second + bar: "segunda sessão"
is + below: "{voltou|foi|passou} para baixo d{a|as}"
modal case: "risco"
joint + previous day: "um dia {depois de|após}"
but + if: "mesmo {que|se}, ainda que"
filler: >-
  o, os, as, um, uma, se, pouco, um pouco, bem, muito, também, apenas, só, tod{as|os}, levemente, ligeiramente, com folga, zona, região, território, área, indicador, sem dúvida, não há dúvida [de] [que], não {só|apenas}, diári{o|a}, respectivamente,
  novamente, de novo, voltou a, pel{o|a|os|as}, mais, tecnicamente, terreno, campo, exatamente, exatos, firme[mente], leve, ligeir{o|a}, modest{o|a}, pequen{o|a}, bel{o|a}, fortemente, bastante, claramente, somente, meros, nada menos que, de valor, do seu valor,
  conseguiu, consegue, lá, aqui, junt{os|as}, tanto, mesmo, própri{o|a|os|as}, cada, esse, essa, este, esta, isso, inc, corp, no total, acumulad{o|a}, outr{os|as}, expressiv{o|a|os|as}, cravad{a|o|os}, {curto|longo|médio} prazo, por ora, por enquanto,
  {no|nesse|neste|em todo|em qualquer} caso [de|da|do], vale {notar|lembrar|dizer|a pena}, ou seja, com isso, com o resultado, em um único {dia|pregão}, num único {dia|pregão}, único, percentual, agora,
  em compensação, além disso, ajustad{o|a|os|as} {por|pelo|pelos|a|para} {desdobramento[s]|dividendos|proventos}
