# See common.yaml. The catalogue's English names are understood here too.
it stock: preço[s], cotaç{ão|ões}, ação, papel, ativo, cotad{a|o|as|os}, negoci{a|ad{o|a|os|as}|ando|ou} a, o etf, o fundo negociado, cota, etf, cota do {etf|fundo}
unit shares + it stock: ações, papéis, cotas
it company: empresa, companhia, montadora, fabricante, gigante, varejista, big tech, dona, controladora
it holders: acionistas
field close: >-
  [preço de] fechamento[s], fech{ou|a|ar|ando|aram|am|ado}, encerr{ou|a|aram|ando|ar|amento|ado}, termin{ou|a|aram|ando|ar|am}, finalizou, {fim|final} do {dia|pregão},
  fecho [da sessão]
field open: "[preço de] abertura, abr{iu|iram|ir|e|indo}, {começou|iniciou} {o dia|o pregão|a sessão}, {largou|deu a largada}"
field volume: volume [negociado|de negócios|de negociação], giro, quantidade negociada, liquidez
field volume + traded: >-
  {foram|sendo} negociad{as|os}, gir{ou|aram}, moviment{ou|aram}, rodaram, {trocaram|mudaram} de mãos, negociad{as|os}, {trocaram|mudaram} de dono, negociou se, transacionad{as|os}
field volume + family average: volume médio, média de volume, giro médio, dia médio
field macd_dif: linha {principal|rápida} [do macd]
field macd_signal: linha {de|do} sinal [do macd], linha lenta, sinal do macd
field macd_hist: histograma [do macd], barras [negativas|positivas] do macd, histograma macd
field kd_k: "{estocástico|linha} {k|% k}"
field kd_d: "{estocástico|linha} {d|% d}"
span kd_k kd_d: estocástico [lento]
span bb_lower bb_upper: bandas [de bollinger], bollinger
field bb_upper: banda {superior|de cima} [de bollinger], {teto|topo|limite superior} d{a banda|as bandas} [de bollinger], {teto|limite superior|borda superior} {de|das bandas de} bollinger
field bb_lower: banda {inferior|de baixo} [de bollinger], {piso|fundo|limite inferior} d{a banda|as bandas} [de bollinger], {piso|limite inferior|borda inferior} {de|das bandas de} bollinger
span low high: "{oscil{ou|ar|ando}|vari{ou|ar|ando}|negociou} entre, {faixa|intervalo} [do dia|do pregão|da sessão|de negociação], {variado|oscilado|variou|oscilou} de"
family ma: "média[s] {móvel|móveis} [simples|aritmética], média simples, mm, mms, mma, linhas, média aritmética"
family ema: média[s] [móvel|móveis] exponencia{l|is}, mme, exponencia{l|is}
family rsi: ifr, índice de força relativa, força relativa
family average: média[s], normal, habitual, usual
family averages: principais médias [móveis], todas as médias
line: linha, {essa|esta} {média|linha|marca|referência}, média {curta|longa}
signal: sinal
zero: "[linha] [do] zero, linha central"
change: variaç{ão|ões}, variou, retorno, desempenho, rentabilidade, rendimento, oscilação, saldo
distance: distância, afastamento
high: máxima[s], máximo, topo, pico, {melhor|mais alto} momento, ponto mais alto
low or_fund: fundo
low: mínima[s], mínimo, piso, pior momento, fundo do poço, ponto mais baixo
record high: "{máxima|topo|pico|recorde|máximo} históric{o|a}, recorde[s], all time high"
record high + field close: recorde [histórico] de fechamento, fechamento recorde
record low: mínima histórica
most: "maior[es], mais {alto|alta|elevado|intensa|forte}, mais {aguda|agudo|acentuada|acentuado|expressiva}, mais elevada"
most merit: melhor
least: "menor, mais {baixo|baixa|fraco}"
least merit: "pior"
ever: "{da|de sua|na|de toda a} história, de todos os tempos, já registrad{o|a}, desde {a abertura de capital|o ipo|a estreia}, que [a companhia|a empresa|a ação] já teve"
bar: dia, pregão, sessão, jornada[s]
new: "nov{a|o|as|os}, renov{ou|a|aram|ando|ar}, renovarem"
just: acab{a|ou|am|aram} de, recém
then: depois, desde então, de lá {para|pra} cá, em seguida
touch: >-
  ating{iu|e|iram|indo|ir}, toc{ou|a|aram|ar|ando}, bat{eu|e|eram|er|endo}, alcanç{ou|a|ar|aram|ando}, cravou, fez, encostou {em|nos}, alcançad{o|a}, atingid{o|a}, tocad{o|a}
intraday + touch: "cheg{ou|aram|ando} a, estic{ou|ar} até"
intraday: intradi{ária|ário|a}, durante o {dia|pregão}, ao longo do {dia|pregão}, intradia, intraday
hour + intraday: pela manhã, de manhã, à tarde, no início {do pregão|da sessão|dos negócios}
other + hour: pré mercado, pós mercado, after [market|hours]
between: entre, dentro [d{e|as|a}]
near: >-
  perto [de|da|do], próxim{o|a} {de|da|do|a|à|ao|dos}, [se] aproxima[ndo] [se], colad{o|a}, test{a|ou|ando}, encost{ad{o|a}}, em linha com, encosta[ndo], beira[ndo], à beira d{a|e|o}, no {limite|limiar} d{a|o}, rente {a|à|ao},
  não [está] [muito] longe d{e|a|o}
cross above: >-
  recuper{ou|ar|ado|ando} {a|as}, retom{ou|ar|ado|ando}, reconquist{ou|ar|ado}, {cruz{ou|a|ando|aram}|romp{eu|e|endo}} {para cima|acima} [de|da|do], cruz{ou|a} de baixo para cima,
  {romp{eu|e}|passou} de baixo para cima, atravessou para cima
cross above soft: "superou, ultrapass{ou|a|ar|ando|ado}, passou d{e|os}, romp{eu|e}, venceu, superado, superad{a|as|os}, {foi|foram} {recuperad|reconquistad|retomad}{a|as}"
cross below: >-
  fur{ou|ar|ado|ando}, {cruz{ou|a|ando|aram}|romp{eu|e|endo}} {para baixo|abaixo} [de|da|do], cruz{ou|a} de cima para baixo, {romp{eu|e}|passou} de cima para baixo, atravessou para baixo
golden above: cruz {dourada|de ouro}, cruzamento {dourado|de alta|altista}, golden cross
golden below: cruz da morte, cruzamento {da morte|de baixa|baixista}, death cross
beat above: "[desempenho] melhor [do] que, ganhou d{a|o}, desempenho superior {ao|a|à}"
beat below: "[desempenho] pior [do] que, perdeu para, ficou atrás, desempenho inferior {ao|a|à}"
zone high: "sobrecompra[do|da|dos|das], sobre compra, compra exagerada"
zone low: "sobrevenda, sobrevendid{o|a|os|as}, sobre venda, venda exagerada"
zone middle named: neutr{o|a|alidade}, equilíbrio, equilibrad{o|a}
sign above: positiv{o|a}
sign below: negativ{o|a}
sign above turned: "{virou|passou|voltou} [para|ao] [o] [terreno|campo] positivo, passou de negativo {a|para} positivo"
sign below turned: "{virou|passou|voltou} [para|ao] [o] [terreno|campo] negativo, passou de positivo {a|para} negativo"
size above: forte, alto, elevado, intenso
size below: frac{o|a}, baixo, reduzido, magro
widen above: alarg{a|ando|aram|ou}, expand{e|indo|iu}, ampli{ou|ando}
widen below: estreit{a|ando|aram|ou}, contra{i|indo|iu}, encolhendo, encurt{ou|aram|ando}
streak: seguid{o|a|os|as}, consecutiv{o|a|os|as}, sequência, sucessiv{os|as}, série, sem parar, a fio, sem interrupção, em sequência, uma atrás da outra, sem intervalo, contínu{os|as}, ininterrupt{os|as}
rise + streak: "{sobe|avança|subindo} há"
fall + streak: "{cai|recua|caindo} há"
ended: "interromp{eu|e|endo}, quebr{ou|ando}, pôs fim, encerr{ou|ando} uma, desfez, desfazendo"
gap gap_pct > 0 + field open: gap de alta
gap gap_pct < 0 + field open: gap de {baixa|queda}
state change_pct > {limit}: limite de alta
state change_pct < -{limit}: limite de {baixa|queda}
state abs(change_pct) < 0.3; abs(change_pct) < 0.8: "{fechou|ficou|terminou} estável, inalterad{o|a}"
state close > {long}; close > {short} or {short} > {long}: tendência {de alta|altista}
state close < {long}; close < {short} or {short} < {long}: tendência {de baixa|de queda|baixista}
level: stop [loss], [preço] alvo[s], preço justo, objetivo, entrada, apoio, {zona|faixa|ponto|região} de {compra|venda|entrada|saída}, target, ponto [natural] de recompra
other: >-
  índice[s], bolsa[s], mercado[s], setor[es], futuros, petróleo, ouro, cobre, dólar comercial, o dólar, câmbio, juros, treasuries, título[s] do tesouro, concorrentes, rivais, pares, wall street, b3, opções,
  subsidiária, recibos
beyond on_the_year: "{na comparação|em base} anual, ano {a|contra} ano, em relação ao ano anterior, a / a"
beyond on_the_last: "em relação ao {trimestre|mês} anterior, t / t, m / m"
beyond: >-
  valor de mercado, capitalização, receita[s], faturamento, lucro[s] [líquido|por ação], prejuízo [líquido], dividendo[s], balanço, margem, margens, resultado[s] {trimestral|trimestrais|do trimestre}, resultados, vendas, entregas, usuários, assinantes, dívida, fluxo de caixa, recompra[s],
  investimento[s] {de|em}, investir, despesas, gastos, custos, custado, guidance, projeç{ão|ões}, valuation, múltiplo[s], fundamentos, participação {de|no|na} {mercado|capital|empresa}, fortuna, patrimônio, produção, pedidos, inflação, lpa, valiosa, crescimento, recomendação, taxa de administração
news: >-
  ceo, presidente, diretor[es|ia], executivo[s], fundador, conselho, renunci{ou|a}, renúncia, demiss{ão|ões}, demitiu, greve, funcionários, anunci{ou|a|ado|ada}, anúncio, divulg{ou|ação|ado}, lanç{ou|amento}, informou, afirmou, disse, rumor[es], boato[s], notícia[s], reportagem, relatório de,
  aquisição, adquiriu, fusão, acordo, contrato, parceria, oferta, desdobramento, processo, justiça, tribunal, juiz, multa, investigação, antitruste, regulador[es], regulatóri{o|a}, aprovação, proibição, sanç{ão|ões}, tarifa[s], exportaç{ão|ões}, restriç{ão|ões}, governo, casa branca, eleição, eleições, fed,
  banco[s] [central], economia, recessão, macro, geopolític{o|a}, guerra, china, europa, analista[s], corretora[s] de, rebaix{ou|amento}, fundos, gestora[s], fornecedor[es], cliente[s], demanda por, escassez, produto[s], iphone[s], chip[s], ia, inteligência artificial, nuvem, data center[s], servidores,
  veículo[s], carro[s], publicidade, fábrica[s], recall, apagão, incêndio, terremoto, pandemia, conferência, evento, negócio[s] de, divisão, unidade,
  {capital|fluxo|dinheiro} estrangeiro,
  discurso, declaraç{ão|ões}, entrevista, reunião, negociações com, subsídio[s], imposto[s], concorrência, escândalo, atraso[s], cancel{ou|amento}, encomenda[s],
  [grande] bloco, block trade, leilão, short squeeze, cobertura de {vendidos|posições vendidas}, vendidos a descoberto, chamada[s] de margem, circuit breaker, {negociações|negociação} {foram suspensas|foi suspensa}, robôs, algoritmo[s], institucion{al|ais},
  gestor[es], bilionário, vencimento de opções, rebalanceamento, rotação, redes sociais, votação, apresentação, comentário[s], patente[s], licença, auditoria, fraude, falência, recuperação judicial, reestruturação,
  assinatura[s], aplicativo[s], serviço[s], modelo[s], aparelho[s], loja[s], consumidor[es], estoque[s], ataque, acidente, enchente, furacão, senado, congresso, lei, ministério, comissão
disclaimer: >-
  não {é|constitui} recomendação, não {sei|consigo|leio|tenho}, só tenho, {apenas|somente|só} {em|nos|com} {preços|dados de preço}, não {considera|inclui|cobre},
  não dá um valor, sem dados, indisponível, dados insuficientes,
  dados armazenados
talk: >-
  situação, estado, status,
  tendências, momento, momentum, impulso, comprador[es|a], vendedor[es|a], compra[s], venda, pressão, força, fraqueza, fôlego, esticad{o|a}, esticamento, consolida[ção|ndo], lateral[ização|izando], de lado, rompimento, reversão, reteste, volatilidade, volátil, oscilações, gráfico, técnic{o|a|os|as}, quadro,
  cenário, estrutura, padrão, candle[s], oscilador[es], indicadores, sinais, divergência, convicção, confirmação, exaustão, pânico, realização [de lucros], viés, favorável, desfavorável, cautela, paciência, posição, posições, investidor[es], operação, risco e retorno, ruído, movimento[s], direção,
  resposta, sim, resumo, conclusão, síntese, análise, controle, vantagem, humor, sentimento, níveis, gap, exposição, saudável, frágil, misto, intact{o|a}, pausa, respiro, alívio, estabilização, base, carteira, aportes, atenção, alerta, referência, proximidade,
  virada, indício[s], teste, confirmação de {fundo|topo},
  construtiv{o|a}, pausas, leitura geral,
  {sobe|cai} no curto prazo, mercado {lateral|de lado|sem tendência|sem direção}, {acima|abaixo} {disso|daí}, extremos, {boa|má} notícia, olhando de {longe|perto},
  ímpeto, alinhad{as|os},
  ruim, bom, boa
field cloud_top: "nuvem de ichimoku"
intraday + high: "melhor instante"
new + record high: "patamar inédito"
above: "leva vantagem sobre, mais {intens|acentuad|expressiv}{o|a} [do] que"
field volume + higher: "mais volume, mais {ações|papéis}"
field volume + lower: "menos volume, menos {ações|papéis}"
half above: "metade superior"
half below: "metade inferior"
rise: "compra líquida, compraram"
fall: "venda líquida, venderam"
cross: "cortar, cortou, cruzou"
so most: "tão {alt|car|elevad}{o|a}"
so least: "tão {baix|barat}{o|a}"
so most merit: "tão {bom|boa|positiv{o|a}}"
so least merit: "tão {ruim|dur{o|a}|negativ{o|a}}"
so most + fall noun: "{caía|recuava} tanto, {queda|baixa} {desse tamanho|tão {forte|grande|intensa}}"
so most + rise noun: "{subia|avançava} tanto, alta {desse tamanho|tão {forte|grande|intensa}}"
so most + field close: "{valeu|custou|valia} tanto"
outside: "fora [de|da|do|das], além d{a|o|as}, rompimento d{a|as}"
it stock + rise: "zer{ou|ar|ando} as perdas, apag{ou|ar|ando} as perdas"
it stock + fall: "{zer|apag}{ou|ar|ando} os ganhos, devolv{eu|er|endo} [todos] os ganhos"
flat: "estáve{l|is}, plan{a|as}, achatad{a|as}, no zero a zero"
talk slope: "inclinação"
lean above: "comprado, {virou|virar} para [a] compra"
lean below: "vendido, {virou|virar} para [a] venda"
talk trend: "tendência"
not + zone high: "aquém da [zona de|região de] sobrecompra, antes da sobrecompra"
not + zone low: "aquém da [zona de|região de] sobrevenda, antes da sobrevenda"
cross below soft: "{foi|foram} perdid{a|as}"
line threshold: "limite, limiar"
level below: "suporte[s], [logo] abaixo {está|fica|vem}"
level above: "resistência[s], [logo] acima {está|fica|vem}"
talk long_trend: "tendência {longa|de longo prazo|principal|primária|de fundo}"
talk above: "altista, [dá] sinal de compra"
talk below: "baixista, [dá] sinal de venda, deprimido"
only + below: "{apenas|só|somente} abaixo d{a|as}, abaixo {apenas|só|somente} d{a|as}"
only + fall takes: "perdeu {apenas|só|somente}, {apenas|só} perdeu"
below: "menos {intens|acentuad|expressiv}{o|a} [do] que"
drives: "pux{ou|aram}, provoc{ou|aram}, caus{ou|aram}, impulsion{ou|aram}, desencade{ou|aram}, derrub{ou|aram}, motiv{ou|aram}, anim{ou|aram}, assust{ou|aram}, coincid{iu|e} com, pes{ou|aram} sobre"
other latter: "{esta|essa} última"
state ma_20 > {long} and {short} > {long}; ma_5 > ma_20: "alinhadas para cima"
state ma_20 < {long} and {short} < {long}; ma_5 < ma_20: "alinhadas para baixo"
event + field close + above: "[só|apenas|somente] um fechamento acima d{e|a|o|as|os}"
event + field close + below: "[só|apenas|somente] um fechamento abaixo d{e|a|o|as|os}"
event + level: "um stop"
event + fall takes: "perder"
event + cross above soft: "romper, superar"
event + talk: "uma volta, um retorno"
field ma_N: "média dos últimos # fechamentos"
filler: >-
  {topos|fundos} {ascendentes|descendentes}, pano de fundo, no fundo, ponto alto, maior parte, de maior peso, margem de segurança, abre espaço para, perdeu {tração|fôlego|ímpeto}, de pé,
  sem {contar|considerar} [os] {dividendos|proventos}
