ask:
  refused: "Não consigo responder. "
  rule: Qual condição elas devem cumprir? Tente “IFR abaixo de 30 e acima da média de 200”, ou uma regra como `rsi_14 < 30`.
  strategy: Qual regra devo testar? Tente “backtest de cruzamento de médias 20 e 60 no SPY”.
  subject: Em qual ação devo testar? Diga uma, ou um grupo como “ações americanas”.
  holdings: Quanto você tem de cada uma? Tente “40 AAPL a 180 e 8 QQQ”, ou “60% SPY e 40% QQQ”.
  no_holdings: Seu diário e sua conta na corretora não têm posições. Conte uma operação, como “comprei 5 NVDA a 120 ontem”, importe um arquivo da corretora na página Carteira, ou diga o que você tem, como “40 AAPL a 180 e 8 QQQ”.
  unit: São lotes ou ações? Tente “2 lotes de 2330” ou “40 ações de AAPL”.
  sizing: Qual é o capital, e quanto dele você aceita perder? Dê o stop, se houver, em porcentagem. Tente “tamanho da posição em NVDA com US$ 50.000 e risco de 1%”.
  alert: Nenhum alerta foi salvo. Dê uma só condição, como “me avise quando NVDA perder a média de 200”, ou use `cortex alerts add`.
  short: Só consigo testar comprar e depois vender, e não vendas a descoberto.
  other_stock: Uma regra só pode olhar a ação que negocia, e não outra.
  no_alert: "Nenhum alerta foi salvo. "
  waiting_order: Nenhuma ordem foi enviada. Não consigo enviar um stop, nem ordem que espere por um preço. Posso avisar quando o preço chegar lá, e então você dá a ordem.
  position: Nem o seu diário nem a sua conta na corretora têm esse papel. Quanto você tem, e a que custo? Tente “tenho 40 AAPL a 180”.
  size: Quantas ações você comprou a esse preço? Tente “tenho 40 AAPL a 180”.
  total: Esse é o custo de cada ação, ou de todas? Tente “20 AAPL a 180” ou “20 AAPL, custo total 3600”.
  split: O número de ações mudou desde então, por desdobramento ou bonificação. Diga as ações e o custo de cada uma como estão hoje, sem a data.
  too_long: Isso é longo demais para ler como um só pedido. Use menos de 2.000 caracteres.
offer:
  falls_to: "me avise quando {stock} cair para {level}"
  rises_to: "me avise quando {stock} subir para {level}"
  below: "me avise quando {stock} fechar abaixo de {level}"
  above: "me avise quando {stock} fechar acima de {level}"
  rule: "me avise quando {stock} `{rule}`"
label:
  line: "- {stock}: {figures}"
  missing: Fora por falta de preços, {value}.
  total_return: retorno {value}
  annual_return: "{value} ao ano"
  max_drawdown: queda máxima {value}
  volatility: volatilidade {value}
  sharpe: Sharpe {value}
  trades: "Operações: {value}"
  win_rate: "{value} das encerradas com lucro"
  in_sample: "{value} na escolha"
  out_of_sample: "{value} depois"
  close: fechamento {value}
  rsi: IFR {value}
  shares: "{value} ações"
  cost: custo {value}
  value: valor {value}
  weight: peso {value}
  profit: resultado {value} ({change})
  gain: não realizado {value}
  break_even: empate em {value}
  beta: beta {value}
  times: dada {value}×
  more_breaks: Também há quebras em {value}; `cortex doctor SYMBOL` as mostra.
screen:
  some: "{matched} de {universe} ações cumprem a regra em {date}."
  none: Nenhuma das {universe} ações cumpre a regra em {date}.
  empty: Nenhuma ação assim tem preços guardados. Baixe os mercados com `cortex sync` ou importe arquivos.
  rule: "Regra: `{rule}`, em {scope}."
  no_data: Nenhuma das {universe} ações tem os dados de que a regra precisa em {date}.
  everything: todas as ações guardadas
  more: Estas são as primeiras por {sort}; `cortex screen --limit` mostra mais.
  stale: "Fora por dados defasados: {count}."
  illiquid: "Fora por pouca liquidez: {count}."
  unknown: "Sem histórico ou dados suficientes: {count}."
  held: suas posições
  held_in: posições de {name}
backtest:
  beat: Em {stock}, a regra rendeu {own} de {start} a {end} e superou comprar e manter ({held}).
  lagged: Em {stock}, a regra rendeu {own} de {start} a {end} e não superou comprar e manter ({held}).
  idle: Em {stock}, a regra não fez nenhuma operação de {start} a {end}. Comprar e manter rendeu {held}.
  rules: "Compra: `{entry}`. Venda: {exit}."
  stop_loss: com perda de {value}%
  trailing_stop: "{value}% abaixo da máxima desde a compra"
  take_profit: com ganho de {value}%
  hold_days: após {value} pregões
  strategy: A regra
  buy_and_hold: Comprar e manter
  monthly: Aportes mensais
  better: superou manter em {better} de {stocks} ações
  trade: "- {stock}{entered} a {bought} → {exited} a {sold}: {change} ({why})"
  sweep: "Os valores foram escolhidos de {start} a {end}. O resultado acima é do período seguinte, que não entrou na escolha:"
  method: As ordens saem na abertura seguinte, e os stops durante o pregão. Contam os dividendos conhecidos, e o caixa não rende.
  matched: Em {stock}, a regra rendeu {own} de {start} a {end} e empatou com comprar e manter ({held}).
  or: ", ou "
  never: nunca
  costs: "Custos: {charges}, e {slippage}% de slippage em cada ponta."
  charges: em {market}, corretagem de {fee}% em cada ponta e imposto de {tax}% na venda
  missing: "Fora por falta de preços, ou de dados suficientes para a regra: {value}."
  after_break: Uma ação com quebra nos preços só é testada a partir da última. Para testar um trecho anterior, encerre o período antes da quebra.
exit:
  rule: pela regra
  stop: stop
  target: alvo atingido
  time: fim do prazo
  open: em aberto
caution:
  few_trades: São poucas operações para distinguir método de sorte.
  survivorship: Só entram as ações guardadas hoje. Faltam as que quebraram e saíram da bolsa, o que embeleza o resultado.
  currencies: Cada ação é contada na própria moeda.
  no_dividends: Um arquivo importado não traz dividendos; eles faltam, a menos que os preços já sejam ajustados.
  suspect_prices: Os preços têm saltos ou falhas sem explicação; veja `cortex doctor`.
  late_start: O teste começa depois do início do período, porque os preços de que precisa não vão tão longe.
  warm_up: A regra e comprar e manter começam no primeiro dia em que a regra está definida.
compare:
  by_total_return: De {start} a {end}, {first} foi a melhor ({most}) e {last}, a pior ({least}).
  by_common_return: De {start} a {end}, em {currency}, {first} foi a melhor ({most}) e {last}, a pior ({least}).
  by_max_drawdown: De {start} a {end}, {first} teve a maior queda ({most}) e {last}, a menor ({least}).
  by_volatility: De {start} a {end}, {first} foi a mais volátil ({most} ao ano) e {last}, a menos ({least}).
  converted: "{value} em {currency}"
  over_index: "{value} pontos ante {index}"
  correlation_of_days: "Correlação dos retornos diários, {pair}: {value}."
  correlation_of_weeks: "Correlação dos retornos semanais, {pair}: {value}."
  shortened: O período foi reduzido aos dias em que todas têm preços.
  no_rate: Não há câmbio guardado para o período, então cada retorno está na própria moeda.
  no_index: O índice não está guardado para o período, então falta a força relativa.
  no_dividends: Não há dividendos registrados no período para {stocks}.
  after_break: Não posso cobrir o período todo, então o que segue começa após uma quebra nos preços.
trend:
  up: acima das duas médias
  down: abaixo das duas médias
  mixed: entre as médias
portfolio:
  worth: A carteira vale {value} no fechamento de {date}.
  gain: São {value} ({change}) sobre o custo, sem contar dividendos.
  profit: Vendida agora, daria {value} após corretagem e imposto sobre a venda.
  concentrated: "Ela está concentrada: só {stock} pesa {weight}, e o todo equivale a {count} posições iguais."
  spread: Nenhuma empresa domina. A maior posição, {stock}, pesa {weight}, e o todo equivale a {count} posições iguais.
  past: "Com estes pesos desde {start}: {figures}."
  industry: O maior setor de Taiwan, {name}, pesa {weight}.
  rate: O câmbio USD/TWD usado é {value}.
  no_rate: Não há câmbio guardado, então faltam o total e os pesos. `cortex sync TWD=X` o baixa.
  no_cost: Diga quanto pagou, e calculo o resultado e o preço de empate.
  no_beta: Falta o beta onde não há o índice ou histórico suficiente.
  alarms: ". Atenção: {alarms}"
alarm:
  concentrated: mais de um quarto do total
  deep_loss: perda de mais de um quinto
  downtrend: abaixo das duas médias
  overbought: sobrecomprada
  near_low: perto da mínima do ano
  volatile: oscilação diária alta
  stale: o último preço é de {date}
size:
  lead: Até {shares} ações de {stock}, por {cost}. Com stop em {stop}, a perda seria de {at_risk}, dentro de {risk}% de {account}.
  none: Nem uma ação de {stock} cabe em {risk}% de {account}.
  basis: O stop fica {atrs} ATRs ({atr} cada) abaixo do fechamento de {date}, {close}. Os custos estão incluídos; um gap pode custar mais.
  basis_percent: O stop fica {atrs}% abaixo do fechamento de {date}, {close}; um ATR é {atr}. Os custos estão incluídos; um gap pode custar mais.
  capped: O limite aqui é o capital, e não o risco.
evidence:
  record: "Histórico, {signal}: {count} vezes desde {since}. Nos {horizon} pregões seguintes, {own}; após um dia qualquer, {usual}."
  too_few: "Histórico, {signal}: {count} vezes desde {since}, poucas para concluir."
  figures: a mediana foi {median} e {rises} subiram
signal:
  overbought: IFR entrando em sobrecompra
  oversold: IFR entrando em sobrevenda
  golden_cross: cruz dourada das médias
  death_cross: cruz da morte das médias
  above_long: rompimento da média longa
  below_long: perda da média longa
  above_short: rompimento da média curta
  below_short: perda da média curta
  macd_up: MACD cruzando para cima
  macd_down: MACD cruzando para baixo
  kd_up: KD cruzando para cima
  kd_down: KD cruzando para baixo
  new_high: maior fechamento em um ano
  new_low: menor fechamento em um ano
  heavy_volume: o dobro do volume usual
scorecard:
  lead: "O que veio depois das leituras que lhe dei, em {horizon} pregões:"
  empty: Nenhuma das minhas leituras tem resultado conhecido ainda.
  waiting: "Leituras ainda sem {horizon} pregões depois: {count}."
  too_few: poucas para concluir
  favourable: Favorável
  stretched: Forte, mas esticada
  unfavourable: Desfavorável
  undecided: Indefinida
  all: Todas
alert:
  saved: O alerta foi salvo.
  line: "- {id}: `{rule}`, em {scope}"
  how: Um alerta é testado em cada novo pregão, e dispara uma vez para cada ação e dia. O app web, o Telegram e `cortex events` o mostram, e `cortex alerts delete ID` o encerra.
  none: Você não tem alertas. Tente “me avise quando NVDA ficar sobrevendida”.
  watching: "Lista {name}: {stocks}."
  watching_none: A lista {name} está vazia.
  digest: "Lista {name}, das maiores variações às menores:"
  behind: "Sem preço atual: {stocks}."
  saved_dead: O alerta foi salvo, mas por ora não pode disparar.
  no_prices: "Inativo: nenhuma das suas ações tem preços."
  no_watchlist: "Inativo: a lista dele não existe mais. Ponha uma ação numa lista com esse nome, ou apague o alerta."
  no_market: "Inativo: o Cortex não conhece o mercado ou o setor dele. Apague-o e salve outro."
  missing: "Sem preços para {stocks}: confira o código, ou carregue-os com `cortex sync` ou `cortex import`."
  did_you_mean: Você quis dizer {stocks}?
  unknown: "Sem histórico ou dados suficientes para a regra no último pregão: {stocks}."
  no_holdings: 'Inativo: a carteira dele não tem posições, ou não existe mais. Ele volta quando houver posições.'
bars:
  week: "{scope}, em barras semanais"
  month: "{scope}, em barras mensais"
  quarter: "{scope}, em barras trimestrais"
  year: "{scope}, em barras anuais"
