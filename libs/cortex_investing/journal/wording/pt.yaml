kind: {buy: compra, sell: venda, short: venda a descoberto, cover: recompra, opening: posição inicial,
  transfer_in: transferência recebida, holding: posição declarada, dividend: dividendo, stock_dividend: bonificação,
  deposit: depósito, withdrawal: saque, fee: tarifa, interest: juros}
entry:
  add: "Registrar no diário de “{name}”:"
  no_order: É só um registro. Nenhuma ordem é enviada.
  added: Está no diário de “{name}”.
  nothing_added: "Nada foi registrado no seu diário, e nenhuma ordem foi enviada. "
  no_fee: Nenhuma taxa foi informada, então nenhuma é registrada. Para incluir uma, mande antes de confirmar, como “taxa 1,50”.
  no_tax: Nenhum imposto foi informado, então nenhum é registrado.
  replaces: "Esta substitui a proposta {id}, que não pode mais ser confirmada."
  new_portfolio: Isto cria a carteira “{name}”.
  too_late: O registro já foi confirmado. Corrija-o na página Carteira.
ask_entry:
  symbol: Qual foi a ação?
  shares: Quantas ações de {stock}?
  unit: Foram {amount} lotes de {stock}, ou {amount} ações?
  price: A que preço por ação de {stock}?
  own_currency: "{stock} é registrada em {currency}. Qual foi o preço, ou o dividendo, em {currency}?"
  each_or_total: "{amount} foi o preço de cada ação de {stock}, ou o total?"
  done: "Essa operação já foi feita? Se sim, diga “executada”. Para enviar uma ordem, repita sem o dia."
  side: "{stock} foi compra ou venda?"
  amount: Qual foi o valor total?
  currency: Em que moeda?
  day: Em que dia foi?
  portfolio: "Em qual carteira: {names}?"
  numbers: Não sei o que é cada número, ou eles não fecham. Diga uma operação por vez, como “comprei 5 NVDA a 120 ontem, taxa 1”.
answers: {done: "executada", side: "compra, venda", unit: "lotes, ações", each_or_total: "cada, no total", day: "hoje, ontem", currency: "dólares, reais"}
offer:
  overview: Como está a minha carteira este ano?
label:
  average_cost: preço médio {value}
  unrealised: não realizado {value}
  points: "{value} pontos do retorno da carteira"
  at: a {value}
  in_all: "{value} no total"
  amount: "{value}"
  before_tax: "{value} antes do imposto"
  fee: taxa {value}
  tax: imposto {value}
form:
  figure: "{name}: {value}."
  of: "{name}, {stock}"
  unknown: não dá para saber
  with_rate: "{value} ({rate})"
  dated: " ({day})"
  more: O resto está na página Carteira.
  no_industry: Setor desconhecido
name:
  value: Valor
  cost: Custo, com as taxas de compra
  unrealised: Resultado não realizado
  realised: Resultado realizado, após taxas e impostos
  dividends: Dividendos, antes do imposto
  withheld: Imposto retido
  interest: Juros
  fees: Taxas, com o imposto sobre vendas
  put_in: Aportes, menos as retiradas
  gain: Resultado, com dividendos e após custos
  twr: Retorno ponderado pelo tempo
  twr_yearly: Retorno ponderado pelo tempo, ao ano
  mwr: Retorno ponderado pelo capital, ao ano
  mwr_period: Retorno ponderado pelo capital no período
  price_effect: Resultado de preços e dividendos
  currency_effect: Resultado do câmbio
  cash: Caixa
  dividends_due: Dividendos a receber ou estimados, que ainda não estão no caixa
read:
  as: "Lido como: {terms}."
  account: sua conta na corretora
  portfolio: carteira “{names}”
  portfolios: carteiras {names} juntas
  only: só {stocks}
  US: só ações dos EUA
  TW: só ações de Taiwan
  "on": no último fechamento até {day}
  day: "{day}, desde o fechamento anterior"
  period: de {first} a {last}
  currency: em {currency}
  average: pelo preço médio
  fifo: por PEPS
  newest_first: as mais recentes primeiro
  oldest_first: as mais antigas primeiro
say:
  ahead: "Você está à frente de {stock}: {own} contra {other}, ponderado pelo tempo."
  behind: "Você está atrás de {stock}: {own} contra {other}, ponderado pelo tempo."
  level: "Você empata com {stock}: {own} contra {other}, ponderado pelo tempo."
  same_money: O mesmo dinheiro, aplicado em {stock} nos mesmos dias e com os dividendos reinvestidos, valeria {value}, um resultado de {gain}.
  no_comparison: Não dá para comparar com {stock}.
  no_cash: O diário não tem caixa. Ele só conta o caixa depois de ter um depósito.
  count: "Ativos na carteira: {count}."
  shares: Você tem {shares} ações de {stock}.
  cost: "{stock} custou {average_cost} por ação com as taxas, ou {cost} pelas suas {shares} ações."
  no_cost: Não dá para saber o custo das suas {shares} ações de {stock}.
  not_held: Você não tem {stock}.
  expected: "Dividendos ainda por vir, como estimativa e antes do imposto: {value}."
  next_expected: "O próximo dividendo, como estimativa e antes do imposto: {value}."
  none_expected: Nenhum dividendo é esperado nesse período.
  top_payer: "{stock} foi quem mais pagou em {currency}: {value} antes do imposto."
  best_by_gain: "{stock} foi quem mais contribuiu: {figures}."
  worst_by_gain: "{stock} teve o pior resultado em dinheiro: {figures}."
  best_by_twr: "{stock} teve o maior retorno: {figures}."
  worst_by_twr: "{stock} teve o menor retorno: {figures}."
  none_lost: Nenhuma posição perdeu dinheiro.
  gaining: "Posições acima do custo: {count}."
  losing: "Posições abaixo do custo: {count}."
  gaining_in_period: "Posições que ganharam no período: {count}."
  losing_in_period: "Posições que perderam no período: {count}."
  largest: "{stock} é a sua maior posição: {weight} das suas ações, ou {value}."
  smallest: "{stock} é a sua menor posição: {weight} das suas ações, ou {value}."
  weight: "{stock} é {weight} das suas ações."
  no_ranking: Não dá para saber, porque nem toda posição tem um valor na mesma moeda.
  nothing_held: A carteira não tem ações.
  industries: "Suas ações por setor:"
  currencies: "Suas ações por moeda:"
  no_targets: Não há pesos-alvo definidos. Defina-os para uma carteira na página Carteira, e diga o nome dela se tiver várias.
  rebalancing: "Estas operações restaurariam os pesos-alvo, antes de taxas e impostos. Nenhuma ordem foi enviada."
  balanced: Nenhuma ação inteira precisa ser negociada para manter os pesos-alvo.
  to_buy: "- Comprar {shares} ações de {stock}, cerca de {amount}, para ir de {weight} a {target}"
  to_sell: "- Vender {shares} ações de {stock}, cerca de {amount}, para ir de {weight} a {target}"
  none_bought: O diário não tem essa compra.
  none_sold: O diário não tem essa venda.
  none_trades: O diário não tem essa operação.
  portfolios: "Suas carteiras: {names}."
  no_such_portfolio: "Você não tem uma carteira chamada “{name}”. "
  future: Esse período ainda não chegou.
  nothing_then: Seu diário não tem nada disso nesse período.
  no_query: Não consigo fazer essa pergunta sobre as suas posições. Diga os nomes das ações.
  valued: "Estas são as ações ({source}), sem o caixa. "
  not_all_valued: "Posições vendidas, e as que passam das duzentas maiores, ficam de fora. "
  position: "Sua posição ({source}): {figures}."
suppose:
  sell: Vender {shares} ações de {stock} a {price} realizaria {gain}, e renderia {net} após {costs} de taxas e impostos.
  buy: Comprar {shares} ações de {stock} a {price} custaria {net}, com {costs} de taxas.
  in_all: No total, você realizaria {gain}.
  then: "Você ficaria com {figures}."
  at_close: no fechamento de {day}
  costs: É uma estimativa, com a taxa e o imposto usuais do mercado sobre operações e sem imposto de renda. Nada foi registrado, e nenhuma ordem foi enviada.
  too_many: Você tem {shares} ações de {stock}, então não dá para simular essa venda.
  no_price: Não há preço de {stock} guardado. Diga um, como “e se eu vender 10 AAPL a 210?”.
  symbol: Qual ação? Tente “e se eu vender metade da minha NVDA?”.
  shares: Quantas ações? Tente “e se eu comprar mais 10 NVDA?”.
  unit: São lotes ou ações? Tente “e se eu vender 2 lotes de 2330?”.
  own_currency: Diga o preço na moeda da própria ação.
note:
  under_a_year: O período tem menos de um ano, então o retorno não é anualizado.
  own_currencies: Estes valores estão nas próprias moedas, sem conversão.
  expected: A conta repete os dividendos dos últimos doze meses sobre as ações de hoje, e não vai além de doze meses.
  estimated: "{value} dos dividendos é estimativa, a partir dos dividendos guardados e pela data ex. Seu diário ainda não os lista."
  some_estimated: Parte dos dividendos é estimativa, que o seu diário ainda não lista.
  subtotal: "- {name}, das ações em {currency}: {value}"
  left_out: Estes subtotais deixam de fora {stocks}.
  other_session: "Não há fechamento de {asked} guardado, então isto é de {day}. "
  no_close: "Estas não têm fechamento nesse dia, então seus preços contam como inalterados: {stocks}."
notice:
  no_prices: Não há preços de {subject} guardados, então o valor não é conhecido. `cortex sync` com o código os busca.
  stale: O último preço de {subject} é antigo{date}.
  before_prices: "{subject} já estava na carteira antes do início dos preços guardados{date}."
  price_mismatch: Uma operação em {subject}{date} está longe do preço guardado daquele dia. Confira o preço, e se falta um desdobramento.
  break: Os preços de {subject} têm um salto sem explicação{date}.
  oversold: Foi vendido mais de {subject} do que o diário tem{date}. Pode faltar uma compra anterior.
  no_cost: O diário não diz quanto {subject} custou{date}.
  rewritten: Uma operação de {subject}{date} tem preço de depois de um desdobramento, por isso sua quantidade conta como já desdobrada.
  restated: Uma lista de posições mudou a quantidade de {subject}{date} sem operação que explique.
  no_rate: Falta uma taxa de câmbio de {subject}{date}, e nenhuma é presumida. `cortex sync TWD=X BRL=X` busca as taxas.
  overdrawn: Gastou-se mais {subject} do que o diário tinha{date}. Pode faltar um depósito.
  adjusted_prices: Os preços guardados de {subject} são ajustados, então os valores passados podem não ser os da época.
  no_dividends: Não há dividendos de {subject} guardados, então só contam os do seu diário.
  no_benchmark: Os preços guardados de {subject} não cobrem o período.
  more: Há outros avisos na página Carteira.
