# See en.yaml. English terms are understood here too, unless they are Portuguese words.
field close: "[preço de|cotação de|valor de] fechamento[s], fech{ou|a|ar|aram|ado|ando|ava}, encerr{ou|a|ar|amento}, termin{ou|aram|a}"
on_closes: "{em|por|pelos|nos|usando|considerando|base|com base no|com base nos} [os] [preços de] {fechamento|fechamentos}, [de] fechamento a fechamento, não [a|o] intra{day|diária|diário}, e de fechamento"
field open: "[preço de|cotação de|valor de] abertura[s], abr{iu|e|ir|indo}"
field volume: volume[s] [negociado|de negociação|de ações|de negócios], {ações|papéis|cotas} [foram] negociad{as|os}, quantidade negociada, trocaram de mãos, trocaram de mão, giro de {ações|papéis|cotas}, giro em {ações|papéis|quantidade}
field turnover: volume financeiro, giro [financeiro], valor negociado
field range: amplitude, máxima menos [a] mínima, {diferença|distância} entre [a] máxima e [a] mínima, oscil{ou|ação} entre [a] {mínima|máxima} e [a] {máxima|mínima}
field gap_pct: gap[s] [de abertura]
price: preço[s], cotaç{ão|ões}, cotad{a|o}, nível, patamar, negociad{a|o} a, valia
high: máxima[s], pico, topo
low: mínima[s], fundo, vale mais baixo, piso
high + most_of_all: "{maior|mais alto} preço, maior cotação, preço {máximo|mais alto}, cotação {máxima|mais alta}, preço mais caro"
low + most_of_all: "{menor|mais baixo} preço, menor cotação, preço {mínimo|mais baixo}, cotação {mínima|mais baixa}, até onde {caiu|afundou}, preço mais barato"
record high: máxima[s] histórica[s], {topo|pico|recorde|máximo} histórico, máxima de todos os tempos, {bateu|bater|renovou} recorde
record low: mínima[s] histórica[s], {fundo|mínimo} histórico
record high + field close: recorde [histórico] de fechamento, fechamento recorde
new: nov{a|o|as|os}, renov{ou|ar|a}
intraday: intradi{ária|ário|a}, durante o {dia|pregão}, não [o|de|no] fechamento
rise: >-
  alta[s], sub{iu|ir|indo|ido|iram|ia|ida|idas}, sobe[m], valoriz{ou|ação|ar|aram|ado|a}, ganh{o|os|ou|ar|aram|ado|ei|aria}, avanç{o|ou|ar}, dispar{ou|ada|ar}, salt{o|ou},
  positiv{o|a|os|as}, no {azul|verde|positivo}, {fechou|fechar|fecha|fechando|fecharam|terminou} {em alta|no azul|no positivo|no verde|subindo}, cresceu, verde[s], pra cima, repic{ou|ar}, ganhando, bomb{ou|ando}, decolou, ganh{ou|ar|a} terreno, cresc{er|e|imento|ido}, escal{ou|ada}, pulou, vo{ou|ar}, explod{iu|ir}, estour{ou|ar}, arranc{ou|ada}, salt{ar|a|os}, dispar{a|aram}, avanç{a|os|aram}, valoriz{ações|ando}, apreci{ou|ação}, engord{ou|ar}, rali, subi{sse|ram}, {encerrou|encerraram|terminaram|termina|terminar|ficou} {em alta|no azul|no positivo|no verde}, repique[s], bomb{ar|a}, meteu de alta, voando
fall: >-
  queda[s], baixa[s], ca{iu|ir|indo|ído|íram|i|em|ía}, desvaloriz{ou|ação|ar|aram|ado}, perd{a|as|eu|er|ido|eram|i|eria}, recu{o|ou|ar}, tombo[s], tombou, despenc{ou|ar}, derreteu, desab{ou|ar},
  negativ{o|a|os|as}, no {vermelho|negativo}, {fechou|fechar|fecha|fechando|fecharam|terminou} {em queda|em baixa|no vermelho|no negativo|caindo}, prejuízo, vermelh{o|os|a|as}, afundou, apanh{ou|ar}, perdendo, sangrou, perd{eu|er|e} {terreno|valor}, perde[m], {derret|encolh|ced}{er|eu|e|eram|ido}, {despenc|desab|afund|tomb|mergulh|escorreg|recu|sangr|desvaloriz}{a|ar|ou|aram|ado|ando}, mergulho, baque, pancada, porrada, paulada, derrocada, derretimento, recuos, caísse, {levou|tomou} [um|uma] {tombo|surra|pancada}, {encerrou|encerraram|terminaram|termina|terminar|ficou} {em queda|em baixa|no vermelho|no negativo}, castig{ou|ar}, machuc{ou|ar}, judiou, preju, derretendo, ferro, tom{ou|ar} ferro
move return: retorno[s], rentabilidade[s], rendimento[s], rend{eu|e|er|eram|ido|endo|eria}, desempenho, perform{ance|ou}, entregou
move: >-
  variaç{ão|ões}, vari{ou|a|ar|aram}, {subiu|sobe} ou {caiu|cai},
  {caiu|cai} ou {subiu|sobe}, alta ou {queda|baixa}, movimento, pra cima ou pra baixo, variava, variado, andado
move swing: oscil{ou|ação}
did: fez, se {saiu|saíram|sai|comportou}, andou, como {foi|foram}, indo, como {está|tá|estão}, fazia
with_dividends: retorno total, {com|incluindo|contando} [os] {dividendos|proventos} [reinvestidos]
drawdown max: "{drawdown|rebaixamento} máximo, máximo drawdown"
drawdown: >-
  drawdown, rebaixamento, {do|de} {topo|pico} {ao|a|até o} {fundo|vale}, {queda|perda} máxima, entre [o] {topo|pico} e [o] {fundo|vale}
recover: recuper{ou|ar|ação|a|ado}, volt{ou|ar|a} [a|ao], retom{ou|ar}, zer{ou|ar}
volatility: volatilidade [histórica|realizada], volát{il|eis}, vol {histórica|realizada|anualizada|anual}
least + volatility: mais estável
correlation: correlaç{ão|ões}, correlacionad{a|o|as|os}
cagr: "[taxa de] crescimento anual compost{o|a}, compost{o|a}"
annualised: anualizad{o|a}, ao ano
family ma: média[s] móve{l|is} [simples|aritmética], {mm|mms|mma}, média[s] simples, média aritmética
family ema: média[s] [móvel|móveis] exponencia{l|is}, mme
family rsi: ifr, índice de força relativa
line: linha
flow foreign_net: estrangeiros

most: maior[es], mais, mais {profundo|profunda|fundo|longe|distante|elevado|intensa}, recorde, do maior {pro|para o|ao} menor, decrescente, mais {violent{o|a}|brutal|acentuad{o|a}|expressiv{o|a}|brusc{o|a}|pesad{o|a}|intenso|sever{o|a}|elevada}
least: menor[es], menos, mais {leve|raso}, do menor {pro|para o|ao} maior, crescente
most level: máximo, mais {alto|alta|altos|altas}, maior {valor|nível}, {valor|ponto|nível} {máximo|mais alto}
least level: mínimo, mais {baixo|baixa|baixos|baixas}, menor {valor|nível}, {valor|ponto|nível} {mínimo|mais baixo}
best winner: ganhador[a], vencedor[a], campe{ã|ão}
best: melhor[es], lider{ou|a}, líder, na frente, venceu, d{o|a} melhor {pro|pra|para o|para a|ao|à} pior, levou a melhor, mais forte, mais {lucrativo|lucrativa|rentável|generoso}, destaque
worst: pior[es], lanterna, pra trás, d{o|a} pior {pro|pra|para o|para a|ao|à} melhor, mais fraco, mais {cruel|feio|feia|sofrido|sofrida|doloroso|dolorosa|desastroso|sangrento|amargo|ruim|fraca}, mico
top: top, primeir{as|os}
rank: ranking, ranque{ie|ia|ar}, orden{e|a|ar}, classifi{que|ca|car}, [em] ordem, pódio
beat: super{ou|a|ar|aram}, ganhou d{a|o|e}, bateu {a|o}, ganha d{a|o}, à frente d{a|o}
trail: perdeu {pra|pro|para}, ficou atrás
mean: médi{a|o|as|os}, {em|na} média
median: median{a|o}, valor do meio
total: tota{l|is}, no total, ao todo, soma[do|ndo|da], somou, acumul{ado|ada|ou|a|ar}, acumulava
stdev: desvio padrão
how_many: quant{os|as}, qt{os|as|s}, qnt{os|as}, {número|quantidade} de, qnts, quantidade, cont{a|e|ar} [pra mim|para mim|aí] {os|as}, contagem d{e|os|as}
share: >-
  {porcentagem|percentual|percentagem|proporção|fração|parcela|fatia|%|por cento} d{os|as}, {proporção|fração} de, [com que] frequência, probabilidade, chance[s], proporção, frequência relativa
share + win: taxa de acerto, {que|qual} {percentual|porcentagem} {estava|estavam|ficou|ficaram} no {lucro|azul}
occasion: vez[es], ocasi{ão|ões}, caso[s]
run: seguid{os|as|o|a}, consecutiv{os|as|o|a}, sequência[s], em sequência, série, sem parar, ininterrupt{os|as}, emend{ou|ar}, engatou, sem interrupção
most + run: mais long{a|o}
first: primeir{o|a}, [pela] primeira vez, [pela] 1a vez, [pela] 1ª vez
last: últim{o|a}, [pela] última vez, mais recente, últim{os|as}
lately: recente[mente], ultimamente
distance: distância, distante, longe, afastad{a|o}, afastamento, esticad{a|o}, diferença, falta[m], desconto
near: mais {perto|próxim{a|o}}, perto
needs: precisa[ria], tem que, teria que
split year: ano a ano, por ano, em cada ano
split month: mês a mês, em cada mês
split quarter: trimestre a trimestre
split weekday: dia[s] da semana
split month_of_year: mês do ano, meses do ano, sazonalidade
split industry: setor[es], indústria[s]

above more: mais {de|que|do que}
above: acima, maior[es] {que|do que}, superior[es], ultrapass{ou|a|ar|ando}, pass{ou|ar} d{e|os|as}, além de
below: abaixo, menos {de|que|do que}, menor[es] {que|do que}, inferior[es], sob
at_least: pelo menos, no mínimo, ao menos
at_most: no máximo
or_more: ou {mais|maior|pior}
or_less: ou {menos|menor}
between: entre
cross_above: cruz{ou|a|ar|ando|amento} [para|pra] {acima|cima}, romp{eu|e|er|endo|imento}, cort{ou|ar|ando} {para|pra} cima, cruz{ou|ar|ando} de baixo {para|pra} cima
cross_below: cruz{ou|a|ar|ando|amento} [para|pra] {abaixo|baixo}, fur{ou|ar}, perd{eu|er} os, cort{ou|ar|ando} {para|pra} baixo, cruz{ou|ar|ando} de cima {para|pra} baixo
cross: cruz{ou|a|ar|ando|amento|amentos}, passando, cortando
touch: bat{eu|er|e}, ating{iu|ir|e}, toc{ou|ar}, alcanç{ou|ar}, cheg{ou|ar} {em|aos|nos}
golden: cruz[amento|amentos|es] {dourad{o|a|os|as}|de ouro}
death: cruz[amento|amentos|es] da morte
state rsi_14 > 70: sobrecompra[da|do]
state rsi_14 < 30: sobrevend{a|ida|ido}
state change_pct == 0: estável, no zero a zero
gap >: gap[s] de alta, abr{iu|e|ir} em [gap de] alta, abriu subindo
gap <: gap[s] de {baixa|queda}, abr{iu|e|ir} em [gap de] {queda|baixa}, abriu caindo
previous: anterior[es], antig{o|a}, prévio
previous + unit day: véspera, {dia|pregão} anterior
not: não, nunca, sem, exceto, excluindo, tirando, fora

unit day: dia[s] [úteis|útil|de pregão|de negociação], preg{ão|ões}, sess{ão|ões}, data[s]
unit week: semana[s]
unit month: mês, meses
unit quarter: trimestre[s]
unit year: ano[s]
per day: diári{o|a|os|as}, diariamente, {por|ao} {dia|pregão}, {num|em um|um|de um} [único|só|mesmo] {dia|pregão} [só]
per week: semana{l|is}, semanalmente, por semana, {numa|em uma} [única|só] semana
per month: mensa{l|is}, mensalmente, {por|ao} mês, {num|em um} [único|só] mês, [todo|no] {começo|início|primeiro pregão|primeiro dia útil} de {cada|todo} mês, todo {começo|início} de mês
per quarter: trimestra{l|is}, por trimestre
per year: anua{l|is}, anualmente
each: cada, tod{o|a|os|as}
weekday 1: segunda[s] feira[s], segundas, na segunda
weekday 2: terça[s] [feira|feiras]
weekday 3: quarta[s] [feira|feiras]
weekday 4: quinta[s] [feira|feiras]
weekday 5: sexta[s] [feira|feiras]
season 1: janeiros
season 2: fevereiros
season 3: marços
season 4: abris
season 5: maios
season 6: junhos
season 7: julhos
season 8: agostos
season 9: setembros
season 10: outubros
season 11: novembros
season 12: dezembros
usually: costuma[m], normalmente, geralmente, historicamente, tipicamente, típic{o|a}, em geral
ever: "{da|na|de toda a|em toda a} [sua] história, de todos os tempos, desde {o ipo|sempre|a estreia|a listagem}, históric{o|a}, já registrad{o|a}, alguma vez, na vida, [toda a] série histórica"
era covid: pandemia, covid, [crash|crise] da {pandemia|covid}
since: desde, a partir d{e|o|a}, começ{ando|ei|ado|asse}, começ{ou|a}, inici{ou|ando}
onwards: "{pra|para} cá, em diante"
until: até
before: antes
after: depois, após, mais tarde, mais adiante, dps
next: seguinte[s], próxim{os|as|o|a}, subsequente[s], posterior[es], à frente
that day: "{nesse|naquele|neste mesmo|desse|daquele|esse|aquele|no mesmo|nesse mesmo} {dia|pregão}, {nessa|naquela|dessa|daquela|essa|na mesma} data, de lá, desde então"
that period: "{nesse|naquele|neste|desse|no mesmo|nesse mesmo|mesmo|do mesmo} {período|intervalo|prazo}"
that week: "{naquela|daquela|na mesma|nessa mesma} semana"
that month: "{naquele|daquele|no mesmo|nesse mesmo} mês"
that quarter: "{naquele|daquele|no mesmo|nesse mesmo} trimestre"
that year: "{naquele|daquele|no mesmo|nesse mesmo} ano, aquele ano, esse mesmo ano"

buy: >-
  compr{ei|ado|ar|asse|ando|ou|a|as|o}, invisto, invest{i|ido|ir|isse|indo|iu|imento|idos}, apli{quei|cado|car|casse|cando|cou|cados}, colo{quei|cado|car|casse|cando|cou},
  bot{ei|ado|ar|asse|ando}, pus, posto, entr{ei|ado|asse}, {met|enfi|jog|aloc|deposit}{ido|ado|asse|esse|ei|ando}, adquir{i|ido|isse|ir}, aplic{ação|a|o}, invest{e|em|idas}, coloc{a|o|ados}, comprad{a|as|os}, botou, pusesse, aport{e|ei|ado|ar|asse|ou}, aporte {único|inicial}, alocação
buy + regularly: aport{es|ando}, aporto
hold: segur{ei|ado|ar|asse|ando|ou}, mant{ive|ido|er|endo|ivesse|eve}, sem vender, nunca vendi, deix{ado|ei|asse}, carreg{ado|ando|uei}, esquec{eu|ido|esse}, deixou, sem {mexer|tocar|resgatar|falhar|pular} [nenhum|um] [mês], {nunca|não} {mexi|mexido|mexesse|vendido|vendesse|vendi|parei|falhei}, parad{o|os} lá, quiet{o|inho|inha}, guard{ado|ei|asse}, esquecid{os|as|a}
sell: vend{i|ido|er|esse|endo|eu}, resgat{e|ado|ei|asse|ou}, venda
outcome: >-
  lucr{o|ei|ado|aria|ando}, patrimônio, saldo, montante, posição, cust{o|a|aria|ou|am}, gast{o|aria|ar|ei}, vir{ou|aria|ado|ariam}, dinheiro, grana,
  lucro ou prejuízo, ganhando ou perdendo, pag{o|aria|uei}, sobr{ou|aria}, juntado, d{ariam|aria} quanto, viraram, teria, preço médio de compra, meu preço médio, {sai|sairia|saem|sairiam} por, desembols{o|ar|aria}, custariam, custaram, viraria, teria {terminado|acabado|ficado}, daria[m], [meu] pm, ficava, teriam [sido] [acumuladas|acumulados|compradas|adquiridas], acumulad{as|os}, resultaria [em], resultou [em]
number 1 + in_lots: um lote
in_shares: aç{ão|ões}, cota[s], pap{el|éis}
in_lots: lote[s]

group mag7: "{sete|7} magníficas, magníficas"
group watchlist: lista de {observação|acompanhamento}
market TW: taiwan, taiwanes{a|as|es}
market US: american{a|o|as|os}, eua
industry 半導體: semicondutores
industry 金融: bancos
industry 航運: transporte marítimo
industry 生技: biotecnologia
industry 鋼鐵: siderurgia
many: empresas, ativos
all_of_them: "{as|das|os|dos} {duas|dois}, delas, deles, dess{as|es}, cada {uma|um}"

which: qual {d{as|os|elas|eles|essas|esses}|ação|empresa|papel}, quem, quais, qual, qm
when: quando, {toda vez|sempre} que, qdo, qnd, qndo, qd
when + unit day: "{que|qual} [o|a|foi o|foi a] {dia|data}, q [o] {dia|data}"
how_much: quanto, qto, qnto, tamanho, quão, até quanto, qnt, qt, profundidade, magnitude
how_long: quanto tempo
in_percent: por cento, porcento, porcentagem, percentua{l|is}, percentualmente, em termos percentuais, pontos percentuais, por quantos pontos
in_money: por ação, em pontos
currency USD: dólar[es], doleta[s], dol
currency TWD: dólar[es] {taiwanês|taiwaneses|de taiwan}
currency other: em real, iene[s], libra[s], r $
traded: negoci{ou|ada|adas|ado|ados|aram|a|ação}, moviment{ou|aram}, girou, gir{aram|a|ar}
versus: contra, compar{a|e|ar|ado|ada|ando|ação}, em relação, frente {a|ao|à}, x, do que, lado a lado
and: e, mas, também
or: ou
from: de, do, da, dos, das
to: a, ao, aos
again: "[a] mesma {coisa|pergunta|conta}, o mesmo, e se, e quanto a, troca {pra|para}, muda {pra|para}, se fosse, {aumenta|sobe|baixa|muda|troca|passa|ajusta|diminui|reduz} [isso|o limite|o corte] {pra|para}, {refaz|repete|refaça|repita} [isso|a conta] [pra|para|com], quis dizer, errei, me enganei, na verdade é, {refaça|refaz|repita|repete|recalcule} [o cálculo|a análise|o exercício] [para|pra|com] [o|a], {altere|amplie|estenda|mude} o {horizonte|período|prazo|limite} {para|pra}, agora {para|pra|com}, [beleza|ok|tá|certo] agora {o|a}"
pronoun: el{a|e}, del{a|e}, nel{a|e}, su{a|as}, seu[s], própri{a|o}
my: meu[s], minha[s]
me: eu, sou, tô, estou, fiquei, tava, sei, perdi, vi, fui, falo, consegui, ouvi, li, queria ter, {meu|minha} {pai|mãe|esposa|marido|irmão|irmã|amigo|amiga|tio|tia|avô|avó|filho|filha|chefe|cunhado|sogro|primo}, alguém, dizem, fiz, vou, grana curta
if: se, supondo, suponha, imagin{a|e}, digamos
view close > ma_{short} > ma_{long}: tendência de alta
view close < ma_{short} < ma_{long}: tendência de baixa
view volume > 2 * vol_ma_20[1]: volume {forte|anormal}
view volume > volume[1]: volume crescente
chart: gráfico[s], plot{a|e|ar}
view volume < 0.7 * vol_ma_20: volume fraco
view: >-
  anális{e|es}, analis{a|e|ar}, tendência, suporte, resistência, vale a pena, compensa, devo, acha, opinião, técnic{a|o}, sinal, por que, recomenda, [é|boa] hora de, melhor negócio, {pra|para} {dividendos|renda}, bom momento,
  arriscad{a|o}, perspectiva, stop, força, cenário, de pé, cara de, faz sentido, atraente, interessante, se justifica, {chegou no|bateu no|achou} fundo ?, melhor {compra|opção|escolha|aposta}, nesse preço, tese, bolha, {vou|fico} de, voo de galinha, vale mais a pena, como {você|vc} vê
task: backtest, estratégia, filtr{a|e|ar}, alerta, avis{a|e}, carteira, expli{ca|que}, significa
qualifier: ajustad{o|a}, inflação, descont{ando|ada|ado}, convert{ido|ida|endo}, câmbio, ponderad{a|o}, ipca, {no|em|pelo|até o} meio d{e|o|a}, igualmente entre, dividid{o|os|a} [igualmente] entre, meio a meio
qualifier of_returns: imposto[s], taxas, corretagem, líquid{o|a}
qualifier dividend: dividendo[s], proventos
qualifier weak: segund{o|a}, terceir{o|a}, feriado[s], cdi, selic

lacks intraday: minuto[s], hora[s], horário, meio dia, leilão, tempo real, à tarde, almoço, gráfico de # {min|minutos}
now + price: "{cotação|preço} {em tempo real|ao vivo}"
lacks extended_hours: pré {mercado|market|abertura}, after, pós {mercado|market}
lacks derivatives: opç{ão|ões}, futuros, {contrato|mercado} futuro, contratos em aberto, volatilidade implícita, futuro do {s & p|nasdaq|dow|índice}
lacks forecast: previsão, prev{er|ê}, projeção, {vai|vão|irá} {fechar|estar|subir|cair|valer|abrir|bater|chegar|render}, fechará, estará
lacks valuation: preço justo, valor da firma
lacks company_data: balanço, margem, fluxo de caixa, funcionários, taxa de administração, recompr{ou|ar}, peso, investidor[es] institucion{al|ais}, participação {de mercado|acionária|institucional}, maior[es] acionista[s], assinantes, clientes, usuários, lojas, ebitda, valor patrimonial, entregas
lacks analysts: preço alvo, analista[s], consenso, recomendação, rebaix{ou|aram}, esg, rating, nota de crédito
lacks order_book: livro de ofertas, book, spread, número de negócios, pessoa física
lacks short_interest: aluguel, vendid{as|os} a descoberto, posiç{ão|ões} vendida[s]
both: "amb{as|os}, junt{as|os}"
now: "atual, hj"
asking: "diz, diga, dizer, mostr{a|e|ar}, inform{a|e|ar|asse}, saber, sabe, quero, queria, gostaria, preciso, solicito, conta {pra mim|aí}, me conta"
share weak: "{porcentagem|percentual} de, {que|qual|qual a|qual o} {porcentagem|percentual|%|fatia} {foi|foram|fechou|fecharam|terminou|terminaram} {de|em|no}"
absolute: "absolut{o|a}, em módulo"
least + field volume: "mais parado"
most + field volume: "mais movimentado"
state close > open: "candle[s] verde[s]"
state close < open: "candle[s] vermelho[s]"
number 2 + times: "o dobro"
previous + unit week: "semana anterior, retrasada"
worth: "val{e|em|eria|eriam|endo|or|ores}, valiam, dá quanto, quanto dá"
asking + me: "em vez de, ao invés de, porque, pq"
named_day: "véspera de natal, dia da eleição, dia d{o|a|as} {tarifaço|tarifas|deepseek|fed|libertação|crash|pânico}"
took: "lev{ou|ar|aram}, demor{ou|ar}"
ongoing + how_many: "{há|faz} quant{os|as}"
ongoing + how_long: "{há|faz} quanto tempo"
which_bars + unit day: "quais [os] {dias|pregões}"
which_bars + unit month: "quais [os|as] meses"
which_bars + unit year: "quais [os|as] anos"
which_bars + unit week: "quais [os|as] semanas"
again + too: "inclu{a|i}, adicion{a|e}"
how_much + price: "quanto {estava|tava|custava}, por quanto"
morning today: "{esta|nesta|essa} manhã"
morning: "{de|pela} manhã, cedo"
episode: "tarifaço, {crise|crash|pânico|tombo|susto|caos} d{o|a|as} {tarifaço|tarifas|deepseek|subprime}, guerra comercial, {bear|bull} market, {boom|febre|onda} da ia"
end_of_that year: "{fim|final} {daquele|do mesmo|desse mesmo|daquele mesmo} ano, {terminou|terminaria|fechou|acabou|encerrou} aquele ano"
end_of_that month: "{fim|final} {daquele|do mesmo|desse mesmo|daquele mesmo} mês"
nth 2 + most: "segund{o|a} maior"
nth 3 + most: "terceir{o|a} maior"
nth 2 + worst: "segund{o|a} pior"
nth 3 + worst: "terceir{o|a} pior"
nth 2 + best: "segund{o|a} melhor"
nth 3 + best: "terceir{o|a} melhor"
record high + field close + several: "recordes [históricos] de fechamento, fechamentos recorde[s]"
kind_of_stock: "big tech[s], grupo, gigantes de tecnologia"
way >: "{para|pra} cima"
way <: "{para|pra} baixo"
most + fall: "cheg{ou|aram} a {cair|derreter|perder|despencar|afundar|recuar|desabar}, {sofreu|amargou} mais, mais sofreu"
most + how_many: "até quant{os|as}"
last since + when: "desde quando"
next + unit day: "no outro dia"

filler: >-
  o, os, as, um, uma, uns, umas, em, no, na, nos, nas, num, numa, por, pelo, pela, pelos, pelas, para, pra, pro, pras, pros, com, sobre, durante, ao longo, dentro, dentre, que, q, como, onde, cadê,
  é, foi, foram, era, eram, são, ser, sido, seria, seriam, está, tá, ta, estava, esteve, estão, estaria, tem, têm, teve, tiveram, tinha, ter, tido, tivesse, tenho, houve, há, ficou, fica, ficaram, ficar, ficaria,
  deu, dá, daria, faz, feito, fazendo, vem, anda, me, mim, você, vc, te, nós, gente, isso, esse, essa, este, esta, nesse, nessa, neste, nesta, desse, dessa, aquele, aquela, aí, lá, aqui, já, ainda, mesmo, mesma, só, apenas, somente, então, afinal,
  por {favor|gentileza}, pf, pfv, obrigad{o|a}, valeu, vlw, oi, olá, opa, fala, e aí, bom dia, boa {tarde|noite}, cara, mano, amigo, pessoal, beleza, né, hein, tipo, kkk, rs,
  pass{a|e|ar|ava}, calcul{a|e|ar}, ver, vê, veja, confer{e|ir}, list{a|e|ar}, traz, manda, pode, poderia, consegue, ajuda, lembra, dúvida, curiosidade, pergunta, rápida, rapidinho,
  exat{o|a|amente}, aproximadamente, mais ou menos, cerca, considerando, considere, olhando, usando, contando, incluindo, inclusive, com base, base, levando em conta, medid{o|a}, termos, período, intervalo, janela, inteir{o|a}, complet{o|a}, únic{o|a},
  aconteceu, ocorreu, rolou, registr{ou|ado|ada}, marc{ou|a|ando}, cheg{ou|ar|a}, conseguiu, passou, terminar, acabou, permaneceu, durou, empresa, ativo, bolsa, número[s], dado[s], resultado, taxa, índice, indicador, leitura, candle, vela, barra,
  simples, períodos, respectivamente, sem {dividendos|contar dividendos|custos|taxas}, só [o] preço, ajustad{o|a} por {splits|desdobramento|desdobramentos}, disponíve{l|is}, planilha, crise, novamente, de novo, tempo, geral, certinho, algum{a|as}, alguns, tudo, pegando, use, ou seja, isto é, por obséquio, dona, bruto, fora [os] dividendos, sem contar [os] {dividendos|proventos}, {só|somente} pela cotação, só a cotação,
  inteiras, acompanha, sem anualizar, corridos, 2 desvios, mesmo assim, afinal de contas, sério, olha, ah, bom, dá pra, será, tudo bem, blz, tmj, abraço, grato, por acaso, certo, de fato, finalmente, enfim, realmente, efetivamente, oficialmente, especificamente, basicamente, simplesmente, praticamente, justamente, precisamente, talvez, acho, aliás, inclusive, porém, contudo, assim, bem, muito, tão, bastante, meio, pouco,
  imposto de renda, declaração, trabalho, faculdade, tcc, artigo, relatório, estudo, anotações, controle, conferir, checar, confirm{a|e|ar}, verific{a|e|ar}, consult{a|e|ar}, levant{a|e|ar}, busc{a|e|ar}, pux{a|e|ar}, lembr{o|ar}, esqueci,
  rápido aqui, outr{a|o}, coisa, negócio, parada, história toda, famos{a|o}, absurd{a|o}, feio, feia, brutal, enorme, grande, barreira, casa d{os|as}, faixa d{os|as}, zona, região, mercado, pregão regular, nasdaq, ticker, código, companhia,
  no fim das contas, no final das contas, ao certo, de verdade, na real, na prática, por sinal, a propósito, por curiosidade, só de curiosidade, pra mim, pra gente, faz favor, fazendo favor, agradeço, brigad{o|a}, tks, haha, nossa, poxa, putz, caramba, galera, gente boa, chefe, parceiro, véi,
  apresent{ou|a|ar}, obt{eve|er}, ger{ou|ar}, cravou, anotou, emplacou, engatando, enfileirou, viveu, enfrentou, tomou, represent{a|ou}, equival{e|eu}, correspond{e|eu}, vem sendo, ia, iria, vinha, foi parar, saiu, sai, veio, sendo, estando, tendo, seja, fosse, dava, deram, claro, {pra|para} [a] minha planilha, {ignora|ignorando|sem} [a] {corretagem|imposto|impostos}, religiosamente, não exponencial, faz tempo, há tempos, considera, foram seguid{as|os} {de|por}, {olhando|contando} {pra|para} trás, a partir de hoje, msm, meteu, até onde, marcava, respectiv{o|a|os|as}, correspondente[s], triênio, biênio, quinquênio, decênio, amostra, observad{o|a|os|as}, verificad{o|a}, apurad{o|a}, referente[s] [a|ao], relativ{o|a} {a|ao}, admitindo frações, com frações, wilder, aritmétic{o|a}, vem cá, ahn, hum, sofreu, amarg{ou|ar}
