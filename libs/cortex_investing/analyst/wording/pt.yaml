form:
  space: " "
  and: " e "
  but: ", mas "
  list: ", "
  named: "{name} ({symbol})"
  level: "{label} ({value})"
label:
  foreign_net: estrangeiros
  trust_net: fundos de investimento
  dealer_net: corretoras
  institutions_net: investidores institucionais
  foreign_net_Nd: nos últimos {n} pregões, estrangeiros
  open: abertura
  high: máxima do dia
  low: mínima do dia
  close: fechamento
  change_pct: variação do dia
  ma_N: média de {n} dias
  ema_N: média exponencial de {n} dias
  high_Nd: máxima de {n} dias
  low_Nd: mínima de {n} dias
  high_52w: máxima de 52 semanas
  low_52w: mínima de 52 semanas
  return_Nd: variação nos últimos {n} pregões
  rsi_14: IFR (RSI)
  macd_signal: linha de sinal do MACD
  macd_hist: histograma do MACD
  bb_upper: banda superior de Bollinger
  bb_middle: banda central de Bollinger
  bb_lower: banda inferior de Bollinger
  volume: volume
  vol_ma_N: volume médio de {n} dias
  volume_ratio: volume, em múltiplos da média
  atr_pct: ATR, em proporção do preço
  stop: stop
title:
  business: "Negócio e valuation: "
  fund: "Proventos: "
  flows: "Institucionais: "
  trend: "Tendência: "
  momentum: "Momento: "
  activity: "Volume e volatilidade: "
  disagreement: "Onde os sinais divergem: "
  levels: "O que mudaria a leitura: "
verdict:
  overall: "{stock} {view}."
  lead: "{stock}: {answer}"
  also: No conjunto, {view}.
  close: Fechou a {close} em {date}.
  close_and_change: Fechou a {close} ({change_pct}) em {date}.
  above: o fechamento está {gap} acima da {level}.
  below: o fechamento está {gap} abaixo da {level}.
  value: "{label} em {value}."
  no_value: o histórico armazenado não dá um valor para o que você perguntou.
  broken: não posso dar esse número, porque o histórico armazenado tem uma descontinuidade, indicada no fim.
  beyond_prices: não consigo dizer isso por preços ou balanços, e aqui não falo de notícias. Para manchetes, use /research. Segue o gráfico.
  forecast: ninguém sabe para onde vai. Segue o que o gráfico mostra até aqui.
  reasons: os motivos são estes.
  short_risk: a venda a descoberto pode perder mais do que o valor aplicado.
view:
  up: está em tendência de alta
  recovering: se recupera de uma fase fraca
  pullback: corrige dentro de uma tendência de alta
  rebound: repica dentro de uma tendência de baixa
  weakening: perdeu a tendência de alta
  down: está em tendência de baixa
  rising: sobe no curto prazo
  falling: cai no curto prazo
  unknown: não mostra tendência no histórico armazenado
momentum:
  positive: o momento é positivo
  negative: o momento é negativo
  mixed: o momento é misto
overbought:
  yes: está em sobrecompra, com o IFR (RSI) em {rsi_14}, acima de 70.
  kd_only: só no indicador mais rápido. O K está em sobrecompra, em {kd_k}, mas o IFR (RSI) marca {rsi_14}, fora da sobrecompra.
  no: não está em sobrecompra. O IFR (RSI) marca {rsi_14}, aquém do limite de 70.
oversold:
  yes: está em sobrevenda, com o IFR (RSI) em {rsi_14}, abaixo de 30.
  kd_only: só no indicador mais rápido. O K está em sobrevenda, em {kd_k}, mas o IFR (RSI) marca {rsi_14}, fora da sobrevenda.
  no: não está em sobrevenda. O IFR (RSI) marca {rsi_14}, sem tocar o limite de 30.
buy:
  favourable: o gráfico favorece a compra, enquanto os níveis indicados aqui forem respeitados.
  stretched: a tendência favorece a compra, mas entrar agora é correr atrás de um movimento esticado.
  unfavourable: o gráfico ainda não dá motivo para comprar.
  undecided: o gráfico não dá sinal claro de compra; os níveis indicados aqui decidem.
sell:
  favourable: o gráfico não dá motivo para vender, enquanto os níveis indicados aqui forem respeitados.
  stretched: a tendência segue intacta, mas o movimento está esticado, e uma correção não surpreenderia.
  unfavourable: por ora, o gráfico joga contra quem está posicionado.
  undecided: o gráfico não dá sinal claro de venda; os níveis indicados aqui decidem.
short:
  favourable: o gráfico joga contra a venda a descoberto, enquanto os níveis indicados aqui forem respeitados.
  stretched: o movimento está esticado, mas a tendência segue intacta, e vender a descoberto é ir contra ela.
  unfavourable: o gráfico favorece a venda a descoberto, enquanto os níveis indicados aqui a contiverem.
  undecided: o gráfico não dá sinal claro de venda a descoberto; os níveis indicados aqui decidem.
either:
  favourable: o gráfico favorece manter ou comprar, enquanto os níveis indicados aqui forem respeitados.
  stretched: a tendência favorece manter, mas entrar agora é correr atrás de um movimento esticado.
  unfavourable: o gráfico não dá motivo para comprar, e joga contra quem está posicionado.
  undecided: o gráfico não dá sinal claro de compra nem de venda; os níveis indicados aqui decidem.
cross:
  price: cotação
  none: o último pregão não trouxe cruzamento novo.
  above: a {short} está acima da {long}.
  below: a {short} está abaixo da {long}.
  crossed_above: a {short} acaba de passar acima da {long}.
  crossed_below: a {short} acaba de passar abaixo da {long}.
  last: a última troca de posição foi em {date}.
preface:
  period: Você perguntou sobre um período, então este é o gráfico como estava no fim dele.
  no_bar: Não tenho pregão nesse dia, então o que segue vem do último antes dele.
  stops_short: Os dados armazenados não chegam à data pedida, então o que segue vem do último pregão antes dela.
  latest_quote: "{stock} está a {price}, às {time} no horário local ({source}, com {delay} de atraso). O fechamento de hoje ainda não é definitivo."
  seconds: "{count} s"
  minutes: "{count} min"
  read_as: Entendi “{words}” como {stock}.
place:
  above: acima da {level}
  below: abaixo da {level}
  level: colado na {level}
trend:
  averages: o preço está {places}.
  return: variou {return_20d} nos últimos 20 pregões.
  return_and_high: variou {return_20d} nos últimos 20 pregões, e está {gap_high_52w} abaixo da máxima de 52 semanas.
  weak: o ADX marca apenas {adx_14}, então a tendência tem pouca força.
rsi:
  overbought: o IFR (RSI) marca {rsi_14}, em sobrecompra.
  oversold: o IFR (RSI) marca {rsi_14}, em sobrevenda.
  upper: o IFR (RSI) marca {rsi_14}, neutro com viés positivo.
  lower: o IFR (RSI) marca {rsi_14}, neutro com viés negativo.
macd:
  above: o MACD ({macd_dif}) está acima da linha de sinal ({macd_signal}){gap}.
  below: o MACD ({macd_dif}) está abaixo da linha de sinal ({macd_signal}){gap}.
  crossed_above: o MACD ({macd_dif}) acaba de passar acima da linha de sinal ({macd_signal}).
  crossed_below: o MACD ({macd_dif}) acaba de passar abaixo da linha de sinal ({macd_signal}).
  widening: ", e a distância aumenta"
  narrowing: ", mas a distância diminui"
kd:
  above: no estocástico, o K ({kd_k}) está acima do D ({kd_d}){zone}.
  below: no estocástico, o K ({kd_k}) está abaixo do D ({kd_d}){zone}.
  crossed_above: no estocástico, o K ({kd_k}) acaba de passar acima do D ({kd_d}){zone}.
  crossed_below: no estocástico, o K ({kd_k}) acaba de passar abaixo do D ({kd_d}){zone}.
  overbought: ", em sobrecompra"
  oversold: ", em sobrevenda"
volume:
  heavy: o volume foi forte, de {volume}, {volume_ratio} a média de 20 dias.
  light: o volume foi fraco, de {volume}, {volume_ratio} a média de 20 dias.
  usual: o volume foi normal, de {volume}, {volume_ratio} a média de 20 dias.
volatility:
  usual: a oscilação diária típica (ATR) é de {atr_14}, ou {atr_pct} do preço.
  wild: "as oscilações são amplas: o ATR é de {atr_14}, ou {atr_pct} do preço."
bollinger:
  above: o fechamento está acima da banda superior de Bollinger ({bb_upper}).
  below: o fechamento está abaixo da banda inferior de Bollinger ({bb_lower}).
  inside: o fechamento está dentro das bandas de Bollinger ({bb_lower} a {bb_upper}).
disagreement:
  none: em nada relevante; os sinais contam a mesma história.
  trend_up_macd_down: a tendência mais longa ainda aponta para cima, mas o MACD mostra perda de impulso.
  trend_down_macd_up: a tendência mais longa ainda aponta para baixo, mas o MACD mostra que a venda arrefece.
  macd_up_kd_down: o MACD é favorável, mas o estocástico, mais rápido, discorda.
  macd_down_kd_up: o MACD é desfavorável, mas o estocástico, mais rápido, discorda.
  strong_but_stretched: a tendência é forte, mas o IFR avisa que o movimento já foi longe.
  weak_but_stretched: a tendência é fraca, mas o IFR avisa que a venda já foi longe.
  rise_without_volume: a última alta veio com pouco volume, e falta confirmação.
  heavy_selling: a última queda veio com volume forte, contra a tendência.
levels:
  above: um fechamento acima da {level} reforçaria o quadro{further}.
  below: um fechamento abaixo da {level} enfraqueceria o quadro{further}.
  further: ", com a {level} em seguida"
  support: o suporte mais próximo é a {level}{further}.
  resistance: a resistência mais próxima é a {level}{further}.
  stop: se você tem a ação, uma folga do dobro do ATR põe o stop em {stop}.
flows:
  bought: "{who} tiveram compra líquida de {amount}"
  sold: "{who} tiveram venda líquida de {amount}"
  week: nos últimos 5 pregões, {flow}.
  day: "{flows}."
  joint: ", "
limit:
  ex_dividend: ficou ex-dividendo de {dividend} no último pregão, o que explica essa parte da variação.
  adjusted: os preços anteriores a {date} estão ajustados por uma mudança no número de ações.
  missing_days: faltam pregões a partir de {date}, e a variação sobre eles não é a de um dia.
  empty_bars: a fonte não mostra negócios em {date}, quando o mercado abriu.
  impossible_bar: os preços de {date} ficam fora da própria máxima e mínima, e as faixas não são confiáveis.
  split_mismatch: os preços em torno do desdobramento de {date} não batem com a proporção, e os indicadores não são confiáveis.
  title: "Limites dos dados: "
  stale: o último pregão armazenado tem {days} dias, e o quadro pode ter mudado; sincronize ou importe preços mais recentes.
  refresh_failed: não foi possível baixar preços mais recentes.
  short: "o histórico é curto demais para: {fields}."
  no_volume: o último pregão não tem volume.
  unexplained_jump: >-
    o preço variou {move} em {date}, o que pode ser um desdobramento ou provento sem ajuste; nesse caso, as médias e
    os indicadores ficam distorcidos.
break:
  hole: "{symbol} não tem preços de {date} até {resumes_on}, e nenhum número atravessa essa lacuna. Para corrigir, importe os dias que faltam ou rode `cortex sync {symbol}`."
  jump: "{symbol} variou {move} em {date}, o que nenhum desdobramento, provento ou redução de capital registrado explica, e nenhum número atravessa esse dia. Para corrigir, importe um arquivo com Symbol, Date, Split e Dividend desse dia, ou rode `cortex sync`."
business:
  period:
    month: em {month}
    quarter: no trimestre até {date}
    ytd: no acumulado do ano até {date}
    year: no ano até {date}
    ttm: nos quatro trimestres até {date}
  revenue: a receita {period} foi de {revenue}.
  revenue_and_growth: a receita {period} foi de {revenue}, {growth} em um ano.
  margin: a margem líquida {period} foi de {margin}.
  eps: o lucro por ação {period} foi de {eps}.
  margin_and_eps: a margem líquida {period} foi de {margin}, e o lucro por ação foi de {eps}.
  pe: o P/L era de {pe} em {date}.
  place:
    low: Isso é baixo para esta ação, com percentil do P/L de {percentile} em três anos.
    usual: Isso é o usual para esta ação, com percentil do P/L de {percentile} em três anos.
    high: Isso é alto para esta ação, com percentil do P/L de {percentile} em três anos.
  no_pe: não há P/L, porque a empresa teve prejuízo no último ano.
  yield: o dividend yield era de {rate} em {date}.
  no_fair_value: Não estimo um preço justo.
  next_earnings: Os resultados saem em {date}.
  next_earnings_estimated: Os resultados são esperados por volta de {date}, o que é uma estimativa.
  next_revenue: A próxima receita mensal deve sair até {date}.
  next_ex_date: A próxima data ex é {date}.
  next_ex_date_with_cash: A próxima data ex é {date}, com {cash} por ação.
  missing:
    reports: não há relatório atual da empresa armazenado; `cortex sync {code}` baixa o que foi publicado.
    valuation: não há P/L nem yield atual conhecido, então não tenho opinião sobre o valuation; `cortex sync {code}` baixa o que foi publicado.
    fund: um fundo ou índice não divulga receita nem lucro próprios, então não tenho opinião sobre seu negócio ou valuation.
    unread: não foi possível ler os dados da empresa agora, então falo só do gráfico.
  no_chart: Não há preços armazenados para esse dia, então não há leitura do gráfico. Isto não é recomendação de investimento.
closing:
  risk: "Risco: indicadores descrevem preços passados e podem virar a qualquer hora. Isto não é recomendação de investimento."
  source: "{stock}, fechamento de {date}, em {currency}. Fonte: {source}{basis}."
  raw: ", preços como negociados"
  split_adjusted: ", ajustado por desdobramentos"
  dividend_adjusted: ", ajustado por desdobramentos e dividendos"
  unstated: ", preços como fornecidos"
  by_rules: Escrito pelo analista de regras; {count} afirmações conferidas com os dados.
  by_model: Escrito por {model}; {count} afirmações conferidas com os dados.
  removed: Frases reprovadas na conferência foram removidas.
  degraded: Um modelo foi deixado de lado ({reason}).
reply:
  other-bars: A análise lê só o gráfico diário, então não tenho opinião sobre esse tempo gráfico. Posso dar um número semanal ou mensal, como em “IFR semanal da NVDA”.
  other-measure: A análise não cobre esse padrão ou medida, então não tenho opinião sobre isso. Ela cobre tendência, momento, volume, volatilidade, níveis, o negócio e o valuation.
  no-such-day: Essa data não existe, então não há preços para ela. Pergunte de novo com uma data real, como 2024-05-10.
  did_you_mean: " Você quis dizer {candidates}?"
  near_symbol: "Não conheço nenhuma ação chamada “{words}”. Você quis dizer {candidates}? Pergunte de novo com o código."
  no_symbol: De qual ação você fala? Informe o código, o nome listado ou o ticker americano em maiúsculas, como 2330 ou NVDA.
  ambiguous_symbol: "“{words}” pode ser {candidates}. Qual delas? Pergunte de novo com o código."
  not_listed: "{symbol} não consta da lista embutida; confira o código. "
  no_data: "Não tenho preços de {stock}, então não posso dar números nem opinião. "
  offline: O Cortex está offline e não pode baixá-los. Carregue um arquivo com `cortex import ARQUIVO`, ou remova CORTEX_OFFLINE.
  unknown_to_source: O Yahoo Finance não tem esse código. Se ele estiver certo, use `cortex import ARQUIVO`.
  source_unavailable: O Yahoo Finance não respondeu, ou limitou os pedidos. Tente mais tarde, ou use `cortex import ARQUIVO`.
  unknown_market: O sufixo não pertence a nenhum mercado configurado no Cortex.
  before_first_bar: Os preços armazenados começam em {date}, depois da data pedida. Peça uma data posterior, ou importe preços mais antigos.
  several: Não consegui compará-las em um período comum, então segue cada uma em separado.
  too_many: Tratei só das primeiras; pergunte pelas outras em separado.
  explain: Minha base de conhecimento não trata disso. Posso mostrar um indicador em uma ação real; tente “qual o IFR da NVDA?”.
  other: >-
    Respondo sobre ações de Taiwan e dos EUA, seus gráficos e suas empresas, e confiro cada número com os dados.
    Tente “a NVDA está sobrecomprada?”, “AAPL ou MSFT?”, “quais ações estão sobrevendidas?” ou “backtest de MACD no SPY”.
