# The keys are those of en.yaml. Write "de {the_x}" and "em {stock}": `tidy` makes the contractions.
grammar:
  # A noun is feminine if its first word after any adjective ends like one.
  feminine: '(?:(?:maior|menor|melhor|pior) )?(?!(?:dia|beta|histograma|pregão|maior|menor|melhor|pior)\b)(?:[a-zà-ú]+(?:a|ção|dade|ude|gem)|base)\b'
  tidy:
    '^[ ,]+': ""
    ' {2,}': " "
    ' ([,.:;)])': '\1'
    ',+([,.:;)])': '\1'
    '\bde ([oa]s?) ': 'd\1 '
    '\bem ([oa]s?) ': 'n\1 '
    '(?<![\w\ue001])a (os?) ': 'a\1 '
    '(?<![\w\ue001])a a(s?) ': 'à\1 '
    '\b(segunda|terça|quarta|quinta|sexta)-feiras': '\1s-feiras'
bars:
  day: {bar: dia, bars: dias, session: pregão, sessions: pregões, barly: diária, barly_m: diário, o: o, os: os, um: um}
  week: {bar: semana, bars: semanas, session: semana, sessions: semanas, barly: semanal, barly_m: semanal, o: a, os: as, um: uma}
  month: {bar: mês, bars: meses, session: mês, sessions: meses, barly: mensal, barly_m: mensal, o: o, os: os, um: um}
  quarter: {bar: trimestre, bars: trimestres, session: trimestre, sessions: trimestres, barly: trimestral, barly_m: trimestral, o: o, os: os, um: um}
  year: {bar: ano, bars: anos, session: ano, sessions: anos, barly: anual, barly_m: anual, o: o, os: os, um: um}
form:
  space: " "
  comma: ", "
  pause: ", "
  semicolon: "; "
  and: " e "
  and_item: " e "
  and_also: " e "
  or: " ou "
  the: o {noun}
  the_feminine: a {noun}
  company: a {name}
  fund: o {name}
  aside: "{main} ({aside})"
  shares_and_lots: "{shares} ({lots})"
  group: "({words})"
  quoted: “{words}”
  year: "{year}"
  weekdays: "{name}s"
  points: "{n} pontos percentuais"
  never: nunca
  unknown: sem dados
  "yes": sim
  "no": não
counted:
  bars: {one: "{n} {session}", many: "{n} {sessions}"}
  days: {one: "{n} dia corrido", many: "{n} dias corridos"}
  shares: {one: "{n} ação", many: "{n} ações"}
  lots: {one: "{n} lote", many: "{n} lotes"}
  cases: {one: "{n} caso", many: "{n} casos"}
  purchases: {one: "{n} compra", many: "{n} compras"}
noun:
  earlier: "{x} de {n} relatórios antes"
  measure: {change_pct: "variação {barly}", change: "variação {barly} em valor", weekday: dia da semana, month: mês}
  of_bars: "{x} {barly}"
  whether: se {clause}
  forward: retorno {ahead}
  of: "{x} de {stock}"
  abs: valor absoluto de {the_x}
  opposite: oposto de {the_x}
  multiple: equivalente a {n} vezes {the_x}
  plus: soma de {a} com {b}
  minus: diferença entre {a} e {b}
  times: produto de {a} e {b}
  over: proporção entre {a} e {b}
  pct_from: distância de {a} em relação a {b}
  days_between: tempo entre {b} e {a}
  window:
    previous: "{x} anterior"
    ago: "{x} de {span} antes"
    sma: média de {span} de {the_x}
    ema: média exponencial de {span} de {the_x}
    sum: soma de {span} de {the_x}
    highest: maior {x} em {span}
    lowest: menor {x} em {span}
    highest_high: máxima de {span}
    lowest_low: mínima de {span}
    change: variação de {the_x} em {span}
    count: número, em {span}, de {kind}
  first: "{x} inicial"
  first_open: abertura
  last: "{x} final"
  last_close: fechamento
  highest: maior {x}
  highest_high: máxima
  highest_change_pct: melhor {bar}
  lowest: menor {x}
  lowest_low: mínima
  lowest_change_pct: pior {bar}
  mean: média de {the_x}
  mean_close: fechamento médio
  mean_volume: volume médio {barly_m}
  mean_change_pct: variação {barly} média
  mean_forward: retorno médio {ahead}
  median: mediana de {the_x}
  sum: soma de {the_x}
  sum_volume: volume total
  stdev: desvio padrão de {the_x}
  count: número de {kind}
  share: proporção de {kind}
  first_day: primeir{o} {bar} em que {clause}
  last_day: últim{o} {bar} em que {clause}
  last_day_golden_cross: último cruzamento dourado
  last_day_death_cross: último cruzamento da morte
  longest_run: maior sequência de {kind}
  longest_run_up: maior sequência de altas
  longest_run_down: maior sequência de quedas
  current_run: sequência atual de {kind}
  current_run_up: sequência atual de altas
  current_run_down: sequência atual de quedas
  correlation: "{x} com {stock}"
  beta: "{x} em relação a {stock}"
  detail:
    day: data de {the_x}
    count: número de {sessions} por trás de {the_x}
    of: número de {sessions} examinad{os} para {the_x}
    share: "{x}, em proporção do total"
    close: fechamento em {the_x}
    first_day: início de {the_x}
    last_day: fim de {the_x}
    from_day: data inicial de {the_x}
    to_day: data final de {the_x}
    from_close: fechamento inicial
    to_close: fechamento final
    change: variação em valor
    with_dividends: retorno com dividendos
    peak: topo antes de {the_x}
    peak_close: fechamento no topo antes de {the_x}
    trough: fundo de {the_x}
    trough_close: fechamento no fundo de {the_x}
    recovered: recuperação de {the_x}
    surpassed: superação do topo de {the_x}
most:
  own: "{x}"
  highest: maior {x}
  lowest: menor {x}
  highest_figure: maior valor para {the_x}
  lowest_figure: menor valor para {the_x}
  highest_day: data mais recente para {the_x}
  lowest_day: data mais antiga para {the_x}
  highest_return: melhor retorno
  lowest_return: pior retorno
  highest_drawdown: drawdown mais raso
  lowest_drawdown: drawdown mais profundo
relation:
  above: acima de {b}
  at_least: em nível igual ou superior a {b}
  below: abaixo de {b}
  at_most: em nível igual ou inferior a {b}
  at: em nível igual a {b}
  not_at: em nível diferente de {b}
  date_above: depois de {b}
  date_at_least: não antes de {b}
  date_below: antes de {b}
  date_at_most: não depois de {b}
  date_at: no mesmo dia que {b}
  date_not_at: em dia diferente de {b}
did:
  compared: teve {a} {relation}
  crosses_above: viu {a} cruzar para cima de {b}
  crosses_below: viu {a} cruzar para baixo de {b}
  close_crosses_above: cruzou para cima de {b}
  close_crosses_below: cruzou para baixo de {b}
  at_close: fechou {relation}
  at_open: abriu {relation}
  at_volume: teve volume {relation}
  other_stock: negociou enquanto {stock} {did}
  without: ficou sem {kind}
  running: "{did} por {n} {sessions} seguid{os}"
  when: "{did} {when}"
  next: "{did} n{o} {session} seguinte"
  ahead: "{did} n{os} {n} {sessions} seguintes"
  against_above: superou {stock}
  against_below: ficou atrás de {stock}
  golden_cross: teve um cruzamento dourado
  death_cross: teve um cruzamento da morte
  golden_kd: teve um cruzamento de alta do estocástico
  death_kd: teve um cruzamento de baixa do estocástico
  golden_macd: teve um cruzamento de alta do MACD
  death_macd: teve um cruzamento de baixa do MACD
  record_close: fechou em recorde
  record_high: renovou a máxima histórica
  record_low: renovou a mínima histórica
  weekday: negociou em {name}
  month: negociou em {name}
  in_month: negociou em {name}
  move:
    zero_above: subiu
    zero_below: caiu
    zero_at_least: subiu ou ficou estável
    zero_at_most: caiu ou ficou estável
    zero_at: ficou estável
    up_above: subiu mais de {size}
    up_at_least: subiu {size} ou mais
    down_below: caiu mais de {size}
    down_at_most: caiu {size} ou mais
    either_above: oscilou mais de {size}
    either_at_least: oscilou {size} ou mais
    either_below: oscilou menos de {size}
  gap:
    zero_above: abriu em alta
    zero_below: abriu em queda
    up_above: abriu em alta de mais de {size}
    up_at_least: abriu em alta de {size} ou mais
    down_below: abriu em queda de mais de {size}
    down_at_most: abriu em queda de {size} ou mais
clause:
  it: o ativo {did}
  compared: "{a} ficou {relation}"
  crosses_above: "{a} cruzou para cima de {b}"
  crosses_below: "{a} cruzou para baixo de {b}"
  other_stock: "{stock} {did}"
kind:
  any: {many: "{sessions}", one: "{um} {session} qualquer"}
  other: {many: "{bars} em que {clause}", one: "{um} {bar} em que {clause}", "on": "n{os} {bars} em que {clause}"}
  up: {many: "{bars} de alta", one: "{um} {bar} de alta", "on": "n{os} {bars} de alta"}
  down: {many: "{bars} de queda", one: "{um} {bar} de queda", "on": "n{os} {bars} de queda"}
  weekday: {many: "{names}", one: "uma {name}", "on": "nas {names}"}
  month: {many: "meses de {name}", one: "o fim de {name}", "on": "nos meses de {name}"}
  in_month: {many: "{sessions} de {name}", one: "{um} {session} de {name}", "on": "nos meses de {name}"}
  golden_cross: {many: cruzamentos dourados, one: um cruzamento dourado, "on": nos cruzamentos dourados}
  death_cross: {many: cruzamentos da morte, one: um cruzamento da morte, "on": nos cruzamentos da morte}
  record_close: {many: fechamentos recordes, one: um fechamento recorde, "on": nos fechamentos recordes}
time:
  running: "{what} em cada um dos últimos {n} relatórios"
  next: n{o} {session} seguinte
  ahead: n{os} {n} {sessions} seguintes
  one_after: n{o} {session} seguinte a
  after: n{os} {n} {sessions} após
  over: em {span}
  just_before: "{what} n{o} {session} anterior"
  before: "{what} {span} antes"
  at_first: "{what} no início"
  at_last: "{what} no fim"
period:
  "on": em {day}
  at_bar: em {name}
  at_event: no dia de {event}
  on_event: em {event}
  latest_bar: n{o} últim{o} {session}
  within: em {name}
  so_far: em {name} até agora
  part_of_year: o {name}
  week: a semana de {first} a {last}
  span: de {first} a {last}
  since: desde {first}
  since_start: desde o início de {name}
  until: até {last}
  ever: em todo o histórico armazenado
  ever_of_several: em todo o histórico armazenado
  event: "{what} {when}"
  only_named: "{on} {period}"
  only: "{period}, {on},"
  session:
    latest: no último pregão
    until: no último pregão até {end}
    from: no primeiro pregão a partir de {end}
    after: no pregão seguinte a {end}
  sessions:
    latest: nos últimos {n} pregões
    until: nos {n} pregões até {end}
    from: nos {n} pregões a partir de {end}
    after: nos {n} pregões após {end}
  past:
    day: no último dia
    days: nos últimos {n} dias
    week: nos últimos sete dias
    weeks: nas últimas {n} semanas
    month: no último mês
    months: nos últimos {n} meses
    year: nos últimos 12 meses
    years: nos últimos {n} anos
brief:
  count: "{n} de {of}"
  dated: "{value} em {day}"
one:
  bare: "{stock}: {value}."
  stated: "{the_x} de {stock} {when} foi de {value}."
  listed: Para {stock} {when}, {items}.
  parts: "{items}."
  item: {figure: "{the_x} foi de {value}", day: "{the_x} foi {value}", whether: "quanto a saber {the_x}, {value}"}
  "yes": "Sim: {stock} {did} {when}."
  "no": "Não: {stock} {did} {when}."
  not_all: "Não: {stock} não atendeu a todas essas condições {when}."
  never: "{stock} nunca {did} {when}."
  measure:
    close: "{stock} fechou a {value} {when}."
    open: "{stock} abriu a {value} {when}."
    volume: "{stock} negociou {value} {when}."
  record: "Até {day}, {the_x} de {stock} era de {value}, valor alcançado {at}."
  moved:
    up: "{stock} subiu {size} {when}."
    down: "{stock} caiu {size} {when}."
    flat: "{stock} ficou estável ({size}) {when}."
  return:
    up: "{stock} subiu {percent} {when}, de {first} para {last} (alta de {amount})."
    down: "{stock} caiu {percent} {when}, de {first} para {last} (queda de {amount})."
    flat: "{stock} ficou estável ({percent}) {when}, a {last}."
  distance:
    up: "{when}, {stock} fechou {size} acima de {what}: {close} contra {base}."
    down: "{when}, {stock} fechou {size} abaixo de {what}: {close} contra {base}."
    flat: "{when}, {stock} fechou exatamente em {what}, a {close}: uma distância de {size}."
  extreme: "{the_x} de {stock} {when} foi de {value}, {at}."
  extreme_move:
    up: "{the_x} de {stock} {when} foi {name}, com alta de {size}."
    down: "{the_x} de {stock} {when} foi {name}, com queda de {size}."
    flat: "{the_x} de {stock} {when} foi {name}, sem variação ({size})."
  afterwards:
    mean: "{when}, {stock} rendeu em média {value} {after} {trigger} ({cases})."
    median: "{when}, {stock} teve retorno mediano de {value} {after} {trigger} ({cases})."
  count: "{when}, {stock} {did} em {n} de {of} {kind} ({share})."
  count_none: "{when}, {stock} nunca {did}: {n} de {of} {kind}."
  first_day: "{when}, {stock} {did} pela primeira vez {at}, com fechamento de {close}."
  last_day: "{when}, {stock} {did} pela última vez {at}, com fechamento de {close}."
  streak: "{the_x} de {stock} {when} foi de {length}, {span}."
  longest_run: "{when}, a maior sequência em que {stock} {did} foi de {length}, {span}."
  current_run: "{stock} {did} por {length} em sequência, {span}."
  new_run: "{stock} {did} {span}, em uma sequência de apenas {length}."
  no_run: "{stock} não está em uma sequência dessas ({length}): {did} {at}."
  drawdown: "{the_x} de {stock} {when} foi uma queda de {size}, de {high} {peak} para {low} {trough}."
  recovered: O topo foi recuperado {at}.
  level: O fechamento igualou o topo {at}.
  surpassed: O topo foi superado {at}.
  under: O topo ainda não foi recuperado.
  no_drawdown: "{stock} nunca fechou abaixo de um topo anterior {when}, então o drawdown foi de {value}."
  correlation: A correlação entre {stock} e {other} {when} foi de {value}.
  beta: O beta de {stock} em relação a {other} {when} foi de {value}.
several:
  first: "{who} teve {the_most} {when}: {value}."
  first_tied: "{who} empataram com {the_most} {when}: {value}."
  first_key: "Para {stock} {when}, {the_key} com {the_most} foi {who}: {value}."
  first_key_tied: "Para {stock} {when}, {who} empataram com {the_most}: {value}."
  second: Em seguida vem {items}.
  rest: Em seguida vêm {items}.
  placed: "{who} com {value}"
  gap: A diferença é de {gap}.
  also: "{items}."
  keyed: "{stock}, {key}"
  item: "{who} com {value}"
  item_in_words: "{who}, {value}"
  listed: "{the_x} {when}: {items}."
  of_one: "{the_x} de {stock} {when}: {items}."
  match: "{n} ativo atende à condição: {did} {when}."
  matches: "{n} ativos atendem à condição: cada um {did} {when}."
  none: Nenhum desses ativos {did} {when}.
  bars: "{when}, {stock} {did} em {times}."
  more: O restante está na tabela.
  cut: Estas são as primeiras {n} de {total} linhas; `cortex query` traz todas.
key:
  bar: "{bar}"
  year: ano
  quarter: trimestre
  month: mês
  month_of_year: mês
  weekday: dia da semana
  industry: setor
heading:
  period: Período
  stock: Ativo
  figure: Medida
  value: Valor
  day: Data
  of: Total
  first_day: De
  last_day: Até
  peak: Topo
  trough: Fundo
  with_dividends: Com dividendos
  invested: Aplicado
  profit: Resultado
  profit_pct: Retorno
  value_with_dividends: Valor com dividendos
method:
  line: "Como entendi: {parts}."
  only: só {on}
  on_bar: em {name}
  latest_bars: n{o} últim{o} {session} de cada ativo, até {name}
  closes: do fechamento de {first} ao de {last}
  all_bars: em todo o histórico armazenado, de {first} a {last}
  all_bars_of_each: em todo o histórico de cada ativo, o mais antigo desde {first}, até {last}
  by:
    bar: "{bar} a {bar}"
    year: ano a ano
    quarter: trimestre a trimestre
    month: mês a mês
    month_of_year: por mês do ano
    weekday: por dia da semana
    industry: pela mediana das ações de cada setor
  among:
    any: entre todas as ações e fundos armazenados {named}
    stock: entre todas as ações armazenadas {named}
    etf: entre todos os fundos armazenados {named}
    named: de {named}
  where: só os casos em que {clause}
  ascending: do menor para o maior
  descending: do maior para o menor
  limited: "{n} de {total} resultados"
  left_out: "{n} de fora por falta do dado"
  defined:
    change: variações de fechamento a fechamento
    drawdown: a maior queda de um fechamento a outro posterior, dentro do período
    volatility: desvio padrão da variação {barly}, anualizado
    correlation: com base na variação {barly}
    beta: com base na variação {barly}
    golden_cross: cruzamento dourado é a média de 50 {bars} passar para cima da de 200
    death_cross: cruzamento da morte é a média de 50 {bars} passar para baixo da de 200
  last_counted: um valor de {um} {bar} é o d{o} últim{o} {bar} considerad{o}
  overlapping: cada caso com desfecho conhecido conta, mesmo que se sobreponha a outro
  record: o recorde é o de todo o histórico armazenado
  record_from: o recorde é o de todo o histórico armazenado, desde {first}
  price_only: só o preço, sem somar dividendos
  dividends_in_prices: os preços armazenados são ajustados por dividendos, que portanto estão incluídos
  dividends_in_some_prices: parte dos preços armazenados é ajustada por dividendos, e o resto é só preço
  dividends_counted: os dividendos registrados contam onde indicado
  with_dividends: só o preço, e {value} com dividendos
  dividends_in_table: só o preço, com os dividendos à parte na tabela
  unfinished: "{o} últim{o} {bar} ainda não terminou, e vai até {day}"
  older: o último fechamento até {asked} é o de {day}
invest:
  every: {week: a cada semana, month: a cada mês, quarter: a cada trimestre, year: a cada ano}
  profit: um lucro de {amount} ({percent})
  loss: um prejuízo de {amount} ({percent})
  even: nem lucro nem prejuízo ({percent})
  once_amount: "Uma aplicação de {size} em {stock} {when} valia {value} em {valued_on}: {outcome}. Ela comprou {shares} a {average_price}."
  once_shares: "A compra de {size} de {stock} {when}, a {average_price}, custou {invested} e valia {value} em {valued_on}: {outcome}."
  cost_amount: "Com {size} dava para comprar {shares} de {stock} {when}, ao fechamento de {average_price}."
  cost_shares: "Comprar {size} de {stock} custava {invested} {when}, ao fechamento de {average_price}."
  regular_amount: >-
    Aplicar {size} em {stock} {every}, {when}, resultou em {value} em {valued_on}: {outcome} sobre {invested} aplicados.
    São {shares} em {purchases}, a um preço médio de {average_price}.
  regular_shares: >-
    Comprar {size} de {stock} {every}, {when}, resultou em {value} em {valued_on}: {outcome} sobre {invested} aplicados.
    São {shares} em {purchases}, a um preço médio de {average_price}.
  after_splits: Após desdobramentos, hoje são {shares}.
  best: "{stock} rendeu mais: a aplicação de {invested} {when} valia {value} em {valued_on}, {outcome}."
  placed: "{stock} com {value} ({percent})"
  method:
    once: uma compra no fechamento de {day}
    regular: uma compra {every}, no primeiro fechamento, {when}
    valued: avaliação pelo fechamento de {day}
    terms_amount: com frações de ação, sem taxas nem impostos
    terms_shares: sem taxas nem impostos
    dividends: só o preço, e {value} com os {paid} recebidos em dividendos
reported:
  one: "{the_x} de {stock} {when} foi de {value}."
  day: "{the_x} de {stock} é {value}."
  item: "{who}, {value}"
  dated: "{value} {when}"
  within: em {name}
  for: referente a {name}
  "on": {payout: "com data ex em {day}", declared: "em {day}", dividends: "em {day}"}
  ttm: quatro trimestres até {day}
  fiscal_quarter: "{part}T fiscal de {year} (até {day})"
  fiscal_year: "{year} fiscal (até {day})"
  ending: no período até {day}
  count: de {n} registros
  estimated: "{day}, que é uma estimativa"
  source: "fonte: {source}"
  public: público desde {day}
  public_by: tido como público desde {day}, o que é uma estimativa
  newest: nada mais novo está armazenado, e `cortex sync` o busca
remedy:
  not_reported: "`cortex sync {symbol}` baixa o que foi publicado, e `cortex import` lê respostas salvas."
  adjusted_prices: Importe os preços sem ajustes com `--basis raw`, ou baixe-os com `cortex sync`.
  no_prices: Baixe-os com `cortex sync`, ou carregue um arquivo com `cortex import ARQUIVO`.
  unlisted: Confira o código, que não consta da lista. Se estiver certo, carregue um arquivo com `cortex import ARQUIVO`.
  did_you_mean: Você quis dizer {stock}?
  before_history: Peça um período posterior, ou importe preços mais antigos.
  after_history: Atualize-os com `cortex sync` ou `cortex import ARQUIVO`.
  break: "`cortex doctor {symbol}` mostra como corrigir."
  too_short: Peça um período maior ou posterior, ou importe preços mais antigos.
  not_stored: "`cortex sync` baixa o que a bolsa publica."
absent:
  not_reported: Para {stock}, {the_x} desse período ainda não era público, ou não está armazenado. O relatório mais novo que tenho vai até {day}.
  undefined: Para {stock}, não há como calcular {the_x}, porque {because}.
  adjusted_prices: Os preços armazenados de {stock} podem estar ajustados por dividendos ou desdobramentos posteriores, então não dão {the_x} daquele dia.
  no_prices: Não tenho preços de {stock}.
  future: Essa data ainda não chegou, então não há preços para ela, e eu não faço previsões.
  no_session: Não houve pregão de {stock} {asked}. O anterior foi em {day}.
  before_history: Os preços armazenados de {stock} começam em {day}, depois do período pedido.
  after_history: Os preços armazenados de {stock} terminam em {day}, antes do período pedido.
  starts_late: Os preços armazenados de {stock} só começam em {day}, então isto cobre apenas parte do período.
  ends_early: Os preços armazenados de {stock} terminam em {day}, então isto cobre apenas parte do período.
  break: Os preços de {stock} têm um salto sem explicação em {day}, o que me impede de calcular {the_x}.
  too_short: Há poucos pregões de {stock} para calcular {the_x}.
  not_stored: Não tenho os dados de {stock} para calcular {the_x}.
  no_event: Nos preços armazenados de {stock} não aparece o evento em que a pergunta se baseia.
  other_currency: A cotação de {stock} é em {own}, e eu não converto de {given}. Informe o valor em {own}.
  of_figure:
    starts_late: Para {stock}, só há dados para {the_x} a partir de {day}, então isto cobre apenas parte do período.
    ends_early: Para {stock}, só há dados para {the_x} até {day}, então isto cobre apenas parte do período.
  undated:
    not_reported: "Não sei {the_x} de {stock} nessa época: nenhum relatório que tenho traz esse número."
    no_session: Não houve pregão de {stock} nesse período.
    before_history: Os preços armazenados de {stock} começam depois do período pedido.
    after_history: Os preços armazenados de {stock} terminam antes do período pedido.
    starts_late: Os preços armazenados de {stock} cobrem apenas parte do período.
    ends_early: Os preços armazenados de {stock} cobrem apenas parte do período.
    break: Os preços de {stock} têm um salto sem explicação, o que me impede de calcular {the_x}.
  unexplained: Os preços armazenados não dão tudo o que você pediu.
  no_stocks: Nenhum ativo assim tem preços armazenados para isso. Baixe os mercados com `cortex sync`, ou importe arquivos.
  others: Faltam outros dados também.
  more: mais {n}
  figure: o valor pedido
  then: nessa data
  ask_again: "{x} de {stock} em {day}"
  follow_up: E em {day}?
decline:
  unread: Não entendi {words}, e prefiro não responder a outra pergunta.
  unclear: Não consegui saber qual número você quer, e prefiro não adivinhar.
  rephrase: Tente com outras palavras, dizendo o ativo, a medida e o período, como em “maior fechamento da NVDA em 2024”.
  rephrase_or_pick: Tente com outras palavras, ou escolha a pergunta mais próxima que sei responder.
  pick: Esta é a pergunta mais próxima que sei responder.
  refused: Não posso responder a isso. {reason}
  unjudged: Não avaliei se isso é bom ou ruim. Peça uma análise da ação para ter uma opinião.
unavailable:
  long_message: A mensagem é longa demais para eu ter certeza de qual número você quer. Pergunte em até 600 caracteres.
  intraday: Tenho uma barra por dia (abertura, máxima, mínima, fechamento e volume), então não sei o que houve em um horário ou em parte do pregão.
  extended_hours: Não tenho preços de pré-mercado nem de after-market, só os do pregão regular.
  derivatives: Não tenho dados de opções, futuros ou warrants, só de ações, fundos e índices.
  other_currency: Não tenho a taxa de câmbio dessa moeda. Informo cada ativo na sua própria, e não converto para outra.
  forecast: Não faço previsão de preços. Posso dizer o que aconteceu até agora.
  valuation: Tenho P/L, P/VP, P/Receita, dividend yield e valor de mercado, mas não essa medida, e não estimo preço justo.
  company_data: Não tenho esse dado. De uma empresa, conheço demonstrações, receita, dividendos, múltiplos e, em Taiwan, quem a detém.
  analysts: Não tenho recomendações, estimativas nem preços-alvo de analistas.
  order_book: Não tenho cotações de compra e venda, livro de ofertas nem o detalhe dos negócios, só os preços e o volume total de cada dia.
  short_interest: Não tenho posições vendidas nem taxas de aluguel. De Taiwan, tenho o saldo a margem e o saldo vendido.
  other_market: Não tenho preços desse mercado. Cubro ações e fundos de Taiwan e dos EUA.
