group:
  ask: Perguntar
  research: Pesquisa
  mine: Meus investimentos
  system: Gerenciar
common:
  bars: Barras
  add: Adicionar
  any: Qualquer
  as_of: Data-base
  as_of_date: Em {date}
  between: De {start} a {end}
  change: Variação do dia
  choose: Escolha
  choose_files: Escolher
  drop_files: ou solte arquivos aqui, até 32 MB cada
  close: Fechamento
  copied: Já copiei
  date: Data
  delete: Excluir
  detail: Detalhe
  download: Baixar CSV
  first_rows: Estas são as primeiras {count}. O CSV tem as demais.
  from: Desde
  high: Máxima
  id: Id
  language: Idioma
  low: Mínima
  market: Mercado
  no_match: Nenhuma ação corresponde a “{text}”.
  none: Nenhum
  open: Abertura
  optional: Opcional
  refresh: Atualizar
  remove: Remover
  rule: Regra
  save: Salvar
  saved: Salvo.
  search: Buscar por nome ou código
  search_example: 2330, 台積電, NVDA
  shares: Quantidade
  status: Situação
  stock: Ação
  stocks: Ações
  stocks_example: 'Códigos ou nomes: 2330, NVDA'
  time: Hora
  volume: Volume
  one_stock: Indique uma única ação.
  did_you_mean: “{text}” não é o nome nem o código exato de uma ação. Escolha a que você quer e tente de novo.
  as_code: Como código, que não consta da lista
  choose_found: “{text}” não é o nome nem o código exato de uma única ação. Escolha uma na lista acima.
  newer: ← Mais recentes
  older: Mais antigas →
  no_older: Não há nada mais antigo.
  held: Posições
  my_holdings: Minhas posições
  holdings_of: Posições de {name}
refusal:
  incomplete: Falta alguma coisa.
  invalid: Não é possível usar isso como está.
  unauthorized: A chave não é válida ou foi revogada.
  forbidden: Sua chave não permite isso.
  not_found: Não foi encontrado.
  conflict: Não é possível fazer isso agora.
  too_large: Isso é grande demais.
  rate_limited: Sua chave fez pedidos demais. Aguarde um minuto.
  unavailable: O Cortex está indisponível. Tente de novo em instantes.
  fault: Esta página falhou. Recarregue-a; a causa está no log do aplicativo.
  link: Esse link já foi usado ou expirou.
sign_in:
  title: Entrar no Cortex
  lead: Sua chave define de quem são as conversas, posições e ordens que você vê.
  key: Chave de API
  submit: Entrar
  help: 'Quem administra esta instância pode emitir uma na página Chaves, ou com: cortex keys issue NAME'
  as: Conectado como {owner}
  leave: Sair
  no_pages: Esta chave não tem permissão de leitura, então não há o que mostrar.
  link: 'Use uma chave abaixo ou, se você administra esta instância, obtenha um link de um clique no terminal:'
welcome:
  title: Boas-vindas. Ainda não há cotações aqui.
  steps: |-
    1. Envie um arquivo de cotações (CSV, Excel ou Parquet) ou baixe as cotações.
    2. Faça uma pergunta na conversa. Cada número da resposta é conferido com essas cotações.
    3. Filtre, faça backtests e experimente uma ordem simulada.
  ask_admin: Peça a quem administra esta instância que envie ou baixe cotações.
  go: Adicionar cotações →
chat:
  ask_this: Perguntar
  title: Conversa
  lead: Cada número é conferido antes de você ver.
  prompt: Pergunte sobre uma ação ou proponha uma ordem
  earlier: Conversas anteriores
  new: Nova
  as_of_help: As respostas não usam nada posterior a este dia. Deixe vazio para as cotações mais recentes.
  try: Experimente perguntar
  pending: A resposta está a caminho.
  promise: Aponte para um número sublinhado na resposta para ver o fato por trás dele. Uma ordem só é enviada quando você confirma.
  as_of: Até AAAA-MM-DD
example:
  analyze: Como está {stock}?
  overbought: '{stock} está sobrecomprada?'
  screen: Quais ações estão acima da média de 60 dias?
  backtest: Backtest de comprar {stock} com RSI abaixo de 30 e vender acima de 70
step:
  strategy: Estratégia
  data: Dados
  draft: Rascunho
  checks: Conferência
  again: Corrigindo o rascunho
answer:
  declined: Sem resposta
  closes_by_day: Fechamentos diários, ajustados por desdobramentos.
  closes_by_week: Fechamentos semanais, ajustados por desdobramentos.
  closes_by_month: Fechamentos mensais, ajustados por desdobramentos.
  checked: '✓ Afirmações conferidas: {count}'
  rules: Analista por regras
  chart: Mostrar o gráfico
  curves: Variação do preço desde {date}, sem dividendos.
  open: Abrir o gráfico completo →
  facts: Os fatos usados ({count})
  corrected: O que a conferência corrigiu
  draft: Rascunho {number}, de {model}
  removed: Removido da resposta
  degraded: 'O modelo preferido não escreveu esta resposta: {reason}'
  source: 'Fonte: {title}'
  agent: 'Agente: {name}'
  by_rules: Escrito por regras
  sources: Fontes ({count})
  unchecked: São palavras de terceiros, citadas e não verificadas.
  quoted: Título
  origin: Origem
  tools: Ferramentas usadas ({count})
  tool: Ferramenta
  arguments: Argumentos
  tool_ran: Executada
claims:
  verdict: Veredito
  text: Afirmação
  expected: Os dados dizem
  fact: Fato
  value: Valor
  unit: Unidade
  subject: Sobre
verdict:
  supported: ✓ Confirmada
  contradicted: ✗ Contradita
  unverifiable: '? Não verificável'
unit:
  percent: '%'
  points: pontos
  shares: ações
  days: dias
  times: vezes
  ratio: (razão)
  count: (contagem)
stock:
  title: Análise de ações
  lead: Candles e volume, com qualquer um dos 28 indicadores.
  period: Período
  overlays: Sobreposições
  panes: Painéis
  close_on: Fechamento, {date}
  over_period: No período
  lots: Volume, em lotes
  source: 'Fonte: {source}. {basis}. Barras guardadas: {bars}.'
  issues: 'Estas cotações podem ter falhas: {issues}'
  not_stored: Não há cotações guardadas de {stock}.
  too_early: As cotações começam em {date}. Escolha um dia posterior.
  no_bars: Não houve negócios neste período.
  watch: Acompanhar
  watched: '{stock} está na sua lista.'
  evidence: O que se seguiu a cada sinal nesta ação
  signal: Sinal
  times: Vezes
  median: Retorno mediano
  rose: Parcela que subiu
  any_day: Após um dia qualquer
  horizon: Nos {days} pregões seguintes, desde {date}.
period:
  3m: 3M
  6m: 6M
  1y: 1A
  3y: 3A
  10y: 10A
indicator:
  MA: Médias móveis
  Bollinger: Bollinger
  Volume MA: Médias de volume
  Ichimoku: Ichimoku
  Keltner: Keltner
  Donchian: Donchian
  Williams %R: Williams %R
  WVIXF: Vix Fix
vsa:
  upthrust: Falso rompimento de topo
  spring: Falso rompimento de fundo
  buying_climax: Clímax de compra
  stopping_volume: Volume de parada
  no_demand: Sem demanda
  no_supply: Sem oferta
basis:
  unstated: Ajuste não informado
  raw: Preços como negociados
  split_adjusted: Ajustados por desdobramentos
  dividend_adjusted: Ajustados também por dividendos
issue:
  missing_days: dias ausentes
  empty_bars: barras vazias
  phantom_bar: barra em dia sem pregão
  impossible_bar: barra impossível
  unit_error: unidade errada
  split_misapplied: desdobramento mal aplicado
  split_mismatch: desdobramento incompatível
  unexplained_jump: salto sem explicação
  ignored_split: parece faltar um desdobramento na importação
  dividends_twice: os dividendos podem estar contados duas vezes
market:
  unset: Sem preferência
  TW: Taiwan
  US: Estados Unidos
  TWSE: Taiwan, TWSE
  TPEx: Taiwan, TPEx
check:
  title: Conferir um texto
  lead: Cole um post, um relatório ou a resposta de outro chatbot e veja o que se sustenta.
  day: O dia de que fala
  text: Texto
  example: O RSI está em 72 e o preço está acima da média de 60 dias.
  submit: Conferir
  supported: Todas as afirmações sobre {stock} conferem com os dados, em {date}.
  contradicted: Os dados de {stock} contradizem parte disto, em {date}.
  unverifiable: Parte disto não pode ser conferida com as cotações de {stock}, em {date}.
  no_claims: Nada aqui é uma afirmação sobre as cotações de {stock}, em {date}.
screener:
  measure: Medida
  written: Em uma regra
  title: Filtro de ações
  lead: Comece por uma regra comum ou escreva a sua.
  submit: Filtrar
  kind: Tipo
  industry: Setor de Taiwan
  sort: Maiores primeiro
  matched: Atendem
  universe: Ações testadas
  stale: Excluídas por atraso
  unknown: Dados insuficientes
  none: Nenhuma ação atende a esta regra nesse dia.
  nothing_stored: Nenhuma ação desse grupo tem cotações guardadas.
  alert: Salvar como alerta
  moves: Variação do dia das primeiras
  help_title: Como escrever uma regra
  help: |-
    Compare colunas com < e >, e una condições com and, or, not.
    crosses_above(kd_k, kd_d) e crosses_below(close, ma_60) valem no dia do cruzamento.
    close[1] é o dia anterior. highest(close, 20), lowest(low, 20) e return_20 olham 20 barras para trás.
    Médias, IFR, ATR, retornos, máximas e mínimas aceitam qualquer janela, como em ma_200 ou rsi_9.
    Um número do balanço leva o seu período: eps_quarter, eps_ttm, eps_year e, em Taiwan, revenue_month.
    earlier(eps_quarter, 4) volta quatro relatórios, e running(revenue_growth_month > 20, 3) vale por três relatórios seguidos.
  nothing_held: Essas posições não incluem nenhuma ação assim com preços guardados.
preset:
  uptrend: Tendência de alta
  oversold: Sobrevendidas
  golden_cross: Cruz dourada
  kd_cross: KD virando para cima
  breakout: Rompimento com volume
kind:
  stock: Ações
  etf: ETFs
bars:
  day: Diárias
  week: Semanais
  month: Mensais
  quarter: Trimestrais
  year: Anuais
measure:
  total_return: Retorno
  annual_return: Ao ano
  volatility: Volatilidade
  max_drawdown: Maior queda
  sharpe: Sharpe
compare:
  title: Comparar
  lead: Retorno, risco e correlação em um mesmo período.
  submit: Comparar
  empty: Informe duas ações ou mais. O período é o último ano, salvo se escolher outro.
  in: Em {currency}
  over_index: Pontos sobre o índice
  trend: Tendência
  method: O gráfico mostra só os preços. Os retornos da tabela somam os dividendos conhecidos.
  correlation: Correlação dos retornos
  weekly: Entre mercados, usa retornos semanais, pois fecham em horários diferentes.
backtest:
  title: Backtest
  lead: Teste uma regra em cotações passadas, com custos, ao lado de comprar e manter.
  submit: Rodar o backtest
  entry: Comprar quando
  exit: Vender quando
  opposite: Quando valer o oposto
  more: Stops e custos
  stop_loss: Stop de perda, %
  trailing_stop: Stop móvel, %
  take_profit: Alvo de ganho, %
  hold_days: Pregões na posição
  capital: Capital por ação
  slippage: Slippage, %
  fee_rate: Fração da taxa padrão
  running: Testando
  trades: Operações
  win_rate: Taxa de acerto
  drawdown: Queda desde o pico
  by_stock: Por ação
  best: Estas são as {count} melhores.
  latest_trades: Últimas operações
  entered: Compra
  entry_price: Preço de compra
  exited: Venda
  exit_price: Preço de venda
  why: Motivo
  stops_help: Um stop se soma à regra de venda, e vende o que ocorrer primeiro. Para vender só por stops, escreva none na regra de venda. Os pregões a manter substituem a regra oposta.
  terms: 'Compra: {entry}. Venda: {exit}.'
portfolio:
  title: Carteira
  lead: O que você tem, quanto rendeu e o diário por trás disso.
  holdings: Posições
  account: Na corretora ({broker})
  typed: Digitadas, sem salvar
  file: De um arquivo, sem salvar
  empty_typed: Adicione uma posição acima.
  empty_file: Envie o arquivo da corretora para uma olhada rápida. Para guardá-lo, importe-o em Carteiras salvas.
  upload: Um arquivo CSV ou Excel
  typed_help: 'Uma ação sem quantidade é removida. Estas posições não são salvas: recarregar as apaga.'
  clear: Limpar tudo
  cost: Preço pago
  value: Valor
  value_on: Valor, {date}
  profit: Lucro líquido
  weight: Peso
  break_even: Ponto de equilíbrio
  alarms: Atenção
  method: O lucro supõe venda no fechamento, após taxas e impostos, sem dividendos.
  no_rate: Sem taxa de câmbio não há total. Baixe TWD=X na página Dados.
  missing: Estes números deixam de fora {stocks}, por falta de preços.
  saved: Carteiras salvas
  all: Todos os meus diários
  new: Nova carteira…
  name: Nome da carteira
  first_name: Minha carteira
  bad_name: Dê à carteira um nome de até 80 letras, algarismos e espaços. No meio dele também cabem . ( ) & + -.
  name_taken: O nome “{name}” já está em uso. Escolha outro.
  own_currency: A do 1º lançamento
  cost_method: Custo
  benchmark: Referência
  begin: Esta carteira está vazia.
  begin_steps: |-
    Importe o extrato ou a lista de posições da corretora, em CSV ou Excel, ou lance suas operações uma a uma.
    O Cortex acrescenta desdobramentos e dividendos com os dados que tem, e mostra aqui seus ganhos e retornos.
  begin_import: Importar um arquivo
  begin_journal: Lançar uma operação
  gain: Ganho no período
  twr: Retorno ponderado pelo tempo
  mwr: Ponderado pelo capital, ao ano
  mwr_period: Retorno ponderado pelo capital
  unrealised: Ganho não realizado
  realised: Ganho realizado
  dividends: Dividendos, com estimativas
  interest: Juros
  fees: Taxas e imposto sobre vendas
  opening_value: Valor inicial
  put_in: Aportes menos retiradas
  put_in_so_far: Capital aportado
  price_effect: De preços e proventos
  currency_effect: Do câmbio
  course: Valor e capital aportado, {currency}
  if_in: O mesmo dinheiro em {stock}
  average_cost: Custo médio
  cash: 'Caixa: {amounts}'
  due: 'Dividendos estimados que ainda não estão no caixa: {amounts}'
  nothing_held: Não há posições.
  subtotals: Por moeda
  no_total: Pelos motivos acima, o total não pode ser calculado em {currency}. Estas são as ações de cada moeda, sem o caixa.
  left_out: Ficam de fora {stocks}, cujo valor ou ganho não se conhece.
  how: De {start} a {end}. O valor é o do fechamento, antes dos custos de venda, e o custo inclui as taxas de compra. O retorno ponderado pelo tempo mede os ativos; o ponderado pelo capital conta também quando você aportou.
  by_holding: Por ativo
  points: Pontos do retorno
  points_help: Os pontos são a parte de cada ação no retorno ponderado pelo tempo.
  effects_help: O ganho de preços e proventos é o da moeda da própria ação, ao câmbio do último dia. O resto vem do câmbio.
  own_return: Retorno próprio
  no_shorts: Estes números deixam de fora as posições vendidas em {stocks}.
  risk_help: Se estes pesos tivessem sido mantidos desde {date}, sem o caixa. O beta é em relação ao mercado de cada ação.
  keep: Salvar como carteira
  held_since: Em carteira em
  keep_help: Elas viram posições iniciais desse dia, nas quantidades desse dia. Os retornos contam a partir daí.
  kept: “{name}” agora está entre as suas carteiras salvas.
  more_notices: Mais sobre estes números ({count})
  no_risk: Só dá para medir o risco quando todas as ações tiverem peso e seus preços cobrirem dias suficientes em comum.
alerts:
  title: Listas e alertas
  lead: O dia das suas ações e as regras que as vigiam por você.
  watchlists: Listas
  alerts: Alertas
  inbox: Avisos
  list: Lista
  main: Minha lista
  signals: Novos sinais
  save: Salvar o alerta
  saved: O alerta foi salvo.
  how: Um alerta é testado a cada novo pregão e dispara uma vez por dia para cada ação. Indique ações, uma lista, suas posições ou nada disso, para todas.
  fired: Alerta
  digest: Resumo
  empty_watchlists: Você ainda não acompanha nada. Cada lista recebe um resumo diário.
  empty_alerts: Você não tem alertas.
  empty_inbox: Os alertas disparados e os resumos diários chegam aqui.
  active: Ativo
  dead: Não pode disparar
orders:
  title: Ordens
  lead: Nada é enviado sem sua confirmação, e nada é enviado duas vezes.
  broker: Corretora
  cash: Caixa, {currency}
  positions: Posições
  open: Em aberto e recentes
  new: Nova ordem
  side: Lado
  buy: Comprar
  sell: Vender
  lot_help: Ações, não lotes
  limit: Preço limite
  at_market: A mercado
  review: Revisar a ordem
  incomplete: Informe uma ação e a quantidade.
  confirm: Confirmar a ordem
  cancel: Cancelar a ordem
  expires: Pode ser confirmada até {time}.
  not_taken_up: A ordem foi registrada e aguarda o serviço de liquidação.
  no_scope: Sua chave não permite negociar.
  doubt: A corretora pode ter esta ordem, então não a envie de novo. O Cortex continua procurando {id}.
  doubts: Em dúvida, de todos os usuários
  broker_id: O id na corretora, se ela tiver a ordem
  reason: O que você verificou
  placed: A corretora a tem
  not_placed: A corretora não a tem
  decision_incomplete: Diga o que verificou. Informe o id se a corretora tiver a ordem; caso contrário, deixe vazio.
  receipts: Comprovantes
  empty: Você ainda não tem ordens.
  filled: Executadas
  average: Preço médio
  charges: Taxa e imposto
  trail: Trilha de auditoria
  by: Por
  switch: Parada de emergência
  switch_help: Recusa as ordens ainda não enviadas de todos os usuários. As que a corretora já tem continuam.
  halt: Suspender negociações
  resume: Liberar negociações
  halted: As negociações estão suspensas ({reason}). Nenhuma ordem nova pode ser enviada.
  resume_help: Todos os usuários poderão voltar a enviar ordens.
  resume_confirm: Permitir agora
data:
  title: Dados
  lead: Toda resposta se apoia nestas cotações.
  upload: Enviar arquivos de cotações
  files: Cotações em CSV, Excel ou Parquet, ou dados de empresas como a SEC ou as bolsas de Taiwan os deram
  options: Se o arquivo não informar
  symbol: Código
  detected: Conforme o arquivo
  date_order: Datas
  decimal: Separador decimal
  basis: Preços
  replace: Descartar as cotações guardadas desta ação e ficar só com as do arquivo
  import: Importar
  importing: Importando
  no_file: Escolha um arquivo primeiro.
  imported: '{stock}: {outcome}. Barras: {count}, de {start} a {end}.'
  more_series: 'Outras ações: {count}.'
  skipped: 'Linhas ignoradas: {count}.'
  now_ask: Fazer uma pergunta →
  download: Baixar cotações
  sync: Baixar o que falta
  sync_help: Deixe vazio para os mercados inteiros. A primeira vez demora, e continua se você sair desta página.
  offline: Esta instância está offline (CORTEX_OFFLINE) e não contata fontes públicas.
  downloading: Baixando
  updated: 'Séries atualizadas: {count}.'
  freshness: Atualização
  empty: Ainda não há cotações. Envie um arquivo ou baixe algumas.
  fresh: Em dia
  behind: 'Atrasadas: {count}'
  behind_list: 'Sem o último pregão: {stocks}'
  series: Ações
  last_date: Última cotação
  last_trading_day: Último pregão
  last_sync: Último download do mercado todo
  troubled: Cotações suspeitas
  confirm_symbol: O arquivo traz as cotações do código que digitei, diga o nome o que disser
  split_ratio: Um desdobramento de 1 para 4 aparece como
  conflict_help: Nada de um arquivo recusado foi guardado. Se ele estiver certo, marque acima a opção que se aplica e importe de novo.
  imported_actions: '{stock}: {outcome}. Desdobramentos e dividendos: {count}, de {start} a {end}.'
  sync_failed: 'O download falhou, no todo ou em parte. Séries atualizadas: {count}.'
  imported_reply: 'Registros: {count}. Empresas: {companies}. Novos ou revisados: {added}.'
  feed_failed: '{feed}: não foi possível baixar os dados de empresas. {reason}'
  last_failed: '{market}: o último download falhou. {reason}'
  import_again: Onde faltar um desdobramento ou houver dividendos em dobro, importe de novo o arquivo da ação.
outcome:
  created: adicionada
  extended: ampliada
  unchanged: sem mudança
  replaced: substituída
date_order:
  day-first: Dia primeiro
  month-first: Mês primeiro
  year-first: Ano primeiro
decimal:
  point: 'Ponto: 1,234.5'
  comma: 'Vírgula: 1.234,5'
health:
  title: Modelos e saúde
  lead: Quem escreve as respostas, quanto custa e como tem se saído.
  ready: Todos os serviços estão prontos.
  waiting: 'Nenhuma pergunta pode ser respondida. O Cortex aguarda: {names}'
  models: Modelos
  role: Configuração
  writers: Redatores, em ordem
  fast: Modelo rápido
  deep: Modelo profundo
  budget: Orçamento diário
  budget_value: '{cost} ou {tokens} tokens'
  network: Rede
  offline: Offline
  online: Online
  configure: Os modelos são definidos no .env e lidos quando o Cortex inicia.
  no_model: Para um modelo escrever, defina GEMINI_API_KEY ou CORTEX_MODEL no .env e reinicie o Cortex.
  usage: Seu uso
  cost: Custo estimado
  requests: Pedidos
  model_calls: Chamadas ao modelo
  input_tokens: Tokens de entrada
  output_tokens: Tokens de saída
  unpriced: 'Pedidos não contados por preço de modelo desconhecido: {count}.'
  quality: Respostas a todos os usuários
  days: '{days} dias'
  success_rate: Respondidos
  pass_rate: Taxa de aprovação
  first_draft_pass_rate: Aprovados de primeira
  mean_seconds: Tempo médio, segundos
  failure_modes: Tipos de falha
  no_failures: Nenhum rascunho falhou na conferência neste período.
  mode: Erro
  model: Modelo
  intent: Tipo de pergunta
  not_written: Por que o primeiro modelo não escreveu
mode:
  wrong_figure: Número errado
  figure_without_fact: Número sem fato
  false_statement: Afirmação falsa
  statement_without_fact: Afirmação sem fato
  language_as_asked: Idioma errado
  no_links_or_markup: Links ou marcação
  leads_with: Não respondeu primeiro
settings:
  title: Configurações
  lead: São só suas e valem em todos os canais.
  preferences: Preferências
  language: Idioma das respostas
  market: Para empresa listada nos dois
  risk: Risco que você aceita
  time_zone: Fuso horário
  browser_zone: O deste navegador; nos outros canais, o do servidor
  notes: Notas
  notes_help: Cite uma ação em uma nota, e as respostas sobre ela vão citá-la.
  note_example: Estou com NVDA para o longo prazo
  history: Histórico
  erase: Apagar meu histórico
  erase_help: Suas perguntas e respostas são apagadas para sempre, e as operações pendentes são canceladas. Ordens, notas e registros são mantidos.
  erase_confirm: Apagar para sempre
  erased: Seu histórico foi apagado.
language:
  unset: O da pergunta
  zh-TW: 繁體中文
  en: English
  pt: Português
risk:
  unset: Sem preferência
  low: Baixo
  medium: Médio
  high: Alto
wordings:
  title: Formulações lembradas
  help: Uma pergunta como estas, sobre qualquer ação ou período, é lida como você aceitou, sem modelo. Apagar o histórico também as esquece.
  accept: Foi o que eu quis dizer; lembrar
  accept_without: Estas palavras não mudam nada; lembrar
  accepted: Lembrado. Você pode esquecer em Configurações.
  forget: Esquecer
  left_out: fica de fora
webhooks:
  title: Webhooks
  help: Eventos assinados, para um endereço que o operador permita em CORTEX_WEBHOOK_ORIGINS.
  add: Adicionar um webhook
  destination: Destino
  events: Eventos
  incoming: Aceitar também mensagens assinadas
  inactive: Parado
  attempts: Tentativas
  secret: Copie agora o segredo de assinatura. Ele só é mostrado desta vez.
  incomplete: Informe um destino e escolha os eventos, ou aceite mensagens assinadas.
delivery:
  pending: Aguardando
  delivered: Entregue
  failed: Falhou
keys:
  title: Chaves
  lead: Cada usuário vê apenas as próprias conversas, posições e ordens.
  owner: Usuário
  name: Finalidade
  instances: A chave da própria instância
  scopes: Permissões
  scopes_help: O nome do usuário tem letras minúsculas e dígitos. Administrar permite carregar cotações, suspender negociações e emitir qualquer chave.
  per_minute: Pedidos por minuto
  unlimited: Sem limite
  created: Emissão
  issue: Emitir uma chave
  submit: Emitir
  issued: Copie agora a chave de {owner}. Ela só é mostrada desta vez.
  change: Limitar ou revogar uma chave
  save_limit: Salvar o limite
  revoke: Revogar
  revoke_help: Uma chave revogada para de funcionar para sempre. Os dados do usuário são mantidos.
scope:
  read: Ler
  ask: Perguntar
  trade: Negociar
  admin: Administrar
event:
  response_ready: Respostas
  action_settled: Ordens
  action_reported: Outras operações
  alert_fired: Alertas
  digest_ready: Resumos
actions:
  open: Outras operações, abertas e recentes
  ended: Operações anteriores
  preview: O que foi proposto
  erased: Os detalhes foram apagados com o seu histórico.
  not_yet: Nada foi feito ainda.
  confirm: Confirmar
  cancel: Cancelar
  no_scope: Sua chave não pode confirmar nem cancelar operações. Isso exige o escopo de negociação.
  download: Baixar o arquivo
  doubt: Isto pode ter acontecido, e o Cortex não vai repetir. Verifique e diga o que encontrou.
  resolve: Dizer o que aconteceu
  resolve_help: Sua resposta é apenas registrada. Nada é feito de novo.
  happened: Aconteceu
  did_not: Não aconteceu
action_status:
  proposed: Aguardando você
  confirmed: Em execução
  done: Feita
  refused: Não foi feita
  cancelled: Cancelada
  expired: Expirada
  in_doubt: Em dúvida
agents:
  title: Agentes
  hint: O Cortex escolhe o agente de cada mensagem. Para escolher você mesmo, comece com o comando dele.
  agent: Agente
  command: Comando
  domain: Domínio
  description: O que faz
  tools: Ferramentas que você pode usar
records:
  title: 'Seus registros: {domain}'
  empty: Nada seu está guardado aqui.
  latest: Estes são os {count} mais recentes. O CSV tem todos.
  erase: Apagar estes registros
  erase_help: Tudo o que {domain} guarda para você é apagado para sempre, com as perguntas que respondeu.
  erase_confirm: Apagá-los para sempre
  erased: Estes registros foram apagados.
agent:
  analyst: Lê o gráfico e os números da empresa e faz comparações, filtros, backtests, alertas e ordens.
  communications: Envia relatórios por e-mail e põe datas ex-dividendo no seu calendário, depois que você confirma.
  research: Responde a perguntas abertas que pedem várias consultas, como notícias da sua carteira, a web ou seus arquivos.
typed:
  number: '{field}: “{text}” não é um número. Escreva como {example}.'
  whole: '{field}: “{text}” tem casas decimais. Informe um número inteiro.'
  day: '{field}: “{text}” não é um dia entre 1950 e hoje. Escreva como 2024-06-28.'
  day_form: AAAA-MM-DD
split_ratio:
  new-per-old: 4, ações novas por antiga
  old-per-new: 0,25, ações antigas por nova
posted:
  title: Desdobramentos e proventos
  cash: Dinheiro
  split: Desdobramento
  stock_dividend: Bonificação
  capital_reduction: Redução de capital
  cash_dividend: Dividendo
  sale_reversed: Venda estornada
portfolio_tab:
  overview: Resumo
  gains: Ganhos
  income: Proventos
  allocation: Alocação
  risk: Risco
  journal: Diário
  import: Importar
  export: Exportar ou apagar
span:
  all: Desde o início
  ytd: Este ano
  1m: Um mês
  3m: Três meses
  1y: Um ano
  3y: Três anos
  from: Desde um dia…
cost_method:
  average: Preço médio
  fifo: PEPS (FIFO)
notice:
  no_prices: Não há preços guardados de {subject}. Adicione-os na página Dados.
  stale: O último fechamento guardado de {subject} é o de {date}.
  before_prices: '{subject} estava em carteira em {date}, dia sem preço guardado. Valem ali os preços das operações, e pode faltar um desdobramento ou dividendo dessa época.'
  price_mismatch: '{subject} foi negociada a {price} em {date}, mas o fechamento guardado é {close}. Corrija o lançamento ou inclua o desdobramento que falta.'
  break: O preço de {subject} salta em {date}, e nenhum evento conhecido explica isso. Lance o desdobramento ou o dividendo no diário ou baixe os preços na página Dados.
  oversold: Em {date}, saíram {shares} ações de {subject} a mais do que havia. Lance a compra ou uma posição inicial, ou registre a venda como a descoberto.
  no_cost: Não se sabe quanto foi pago por {subject}. Corrija o lançamento no diário.
  rewritten: A operação de {subject} em {date} tem preço de depois de um desdobramento, por isso conta como {shares} ações daquele dia. Se foi mesmo com esse desconto, lance-a como transferência.
  restated: O diário tinha {had} ações de {subject} em {date}, e o número da corretora dá {shares}. A diferença conta como transferência.
  no_rate: Não há câmbio de {subject} guardado para {date}, por isso os totais vêm por moeda. Baixe {subject}=X na página Dados.
  overdrawn: O caixa em {subject} é {cash}. Ele sai do valor como dívida, e os retornos o contam como aporte. Se falta um depósito, lance-o.
  adjusted_prices: Os preços guardados de {subject} já embutem os dividendos, por isso os valores antigos ficam baixos e nenhum dividendo é estimado.
  no_dividends: Os preços guardados de {subject} não trazem dividendos nem desdobramentos, por isso só contam os do diário.
  no_benchmark: Os preços ou o câmbio guardados de {subject} não cobrem o período, por isso não há comparação.
income:
  in: Dividendos em {currency}
  received: Recebidos
  estimated: Estimados
  expected: Esperados em um ano
  withheld: Imposto retido
  month: Mês
  by_month: Por mês
  empty: Não se conhece dividendo neste período, e nenhum é esperado.
  help: De {start} a {end}, antes do imposto. Os recebidos estão no diário. Os estimados vêm dos dados guardados, pela data ex. Os esperados repetem os dos últimos doze meses sobre as ações de hoje, e não são promessa.
  confirmed: Confirmado
  estimate: Estimativa
  derived_help: O Cortex aplicou estes eventos a partir dos dados guardados. Cada um é estimativa até você importar um extrato que o liste ou lançá-lo no diário. De todo modo, conta uma só vez.
allocation:
  by_stock: Por ação
  by_industry: Por setor
  by_currency: Por moeda
  no_industry: Desconhecido
  unknown: Só dá para calcular quando todas as ações tiverem preço e câmbio.
  targets: Pesos-alvo
  no_targets: Com pesos-alvo, aparecem aqui as operações que os restabeleceriam.
  target: Alvo
  trade: Ações para voltar a ele
  buy: Comprar {shares}
  sell: Vender {shares}
  trades_help: Em ações inteiras, ao último fechamento, antes de taxas e impostos. Nenhuma ordem é enviada.
  set: Definir os alvos
  another: Outra ação
  its_target: O alvo dela
  set_help: Em porcentagem do valor das ações, somando 100. Campo vazio vale 0. Esvazie todos para remover os alvos.
  not_100: Os alvos somam {total}, e não 100.
journal:
  no_scope: Sua chave não pode alterar um diário. Isso exige a permissão Perguntar.
  is_account: Isto espelha sua conta na corretora e não pode ser editado. Para guardar outras operações, escolha acima outra carteira, ou uma nova.
  choose_one: Para alterar algo, escolha acima uma única carteira.
  add: Adicionar lançamento
  added: 'Adicionado: {entry}'
  corrected: 'Corrigido para: {entry}'
  deleted: 'Excluído: {entry}'
  entries: Lançamentos
  only: Só esta ação
  empty: Não há lançamentos assim.
  change: Corrigir ou excluir um lançamento
  correct: Salvar a correção
  delete: Excluir este lançamento
  more: Mais
  needs: 'Preencha: {fields}.'
  needs_ratio: Informe a proporção ou as ações acrescentadas.
  which_unit: '{stock} também é negociada em lotes. Escolha se a quantidade é de ações ou de lotes.'
  no_lots: '{stock} não é contada em lotes. Informe as ações.'
  price: Preço
  amount: Valor
  ratio: Proporção
  currency: Moeda
  settled: Liquidado em
  of_shares: '{figure} ações'
  at_price: a {figure}
  in_all: total de {figure}
  by_ratio: uma ação vira {figure}
entry_kind:
  buy: Compra
  sell: Venda
  short: Venda a descoberto
  cover: Recompra
  opening: Posição inicial
  holding: Posição total no dia
  transfer_in: Transferência de entrada
  transfer_out: Transferência de saída
  split: Desdobramento
  stock_dividend: Bonificação
  capital_reduction: Redução de capital
  dividend: Dividendo
  tax: Imposto
  fee: Taxa
  interest: Juros
  deposit: Depósito
  withdrawal: Retirada
  exchange: Câmbio
entry_field:
  date: Data
  symbol: Ação
  shares: Quantidade
  shares_added: Ações acrescentadas (não lotes)
  unit: Contada em
  price: Preço por ação
  cost: Custo por ação
  amount: Valor, antes de taxa e imposto
  fee: Taxa
  tax: Imposto
  ratio: Ações em que uma se torna
  currency: Moeda
  settled_amount: Valor na outra moeda
  settled_in: A outra moeda
  reference: Número na corretora
  note: Nota
size_unit:
  shares: Ações
  lots: Lotes de 1.000 (Taiwan)
entry_help:
  buy: Na moeda da ação, com a taxa que a corretora cobrou. Isto só registra a operação, e não envia ordem.
  sell: Na moeda da ação, com a taxa e o imposto que a corretora cobrou. Isto só registra a operação, e não envia ordem.
  short: Venda de ações alugadas, na moeda da ação.
  cover: Recompra de ações vendidas a descoberto, na moeda da ação.
  opening: Ações que você já tinha. Somam-se às que o diário tem.
  holding: Tudo o que você tinha da ação no fim desse dia. Substitui a contagem do diário.
  transfer_in: Ações vindas de outra conta, sem dinheiro envolvido.
  transfer_out: Ações que foram para outra conta. Não há ganho realizado.
  split: Informe a proporção, como 4 para quatro por uma, ou as ações acrescentadas. Um desdobramento que o Cortex conhece conta uma só vez.
  stock_dividend: 'Informe as ações recebidas, ou a proporção: 1,05 para 50 novas a cada 1.000.'
  capital_reduction: Informe uma proporção menor que 1, como 0,4 se 1.000 ações viraram 400, ou as ações perdidas com sinal de menos. O valor é o total devolvido.
  dividend: O pagamento inteiro antes do imposto, na moeda da ação, no dia em que foi pago. Substitui a estimativa do Cortex.
  tax: Pago à parte. Indique a ação, ou então a moeda. Restituição é negativa.
  fee: Paga à parte. Indique a ação, ou então a moeda. Estorno é negativo.
  interest: Juros recebidos. Juros pagos são negativos.
  deposit: Com um depósito, o diário passa a contar o caixa. Por isso, lance todos ou nenhum.
  withdrawal: Dinheiro retirado da conta.
  exchange: O valor é o que você entregou, e o outro valor, o que recebeu.
reading:
  file: O extrato ou a lista de posições da corretora, em CSV ou Excel
  drop: ou solte um arquivo aqui, até 8 MB
  help: Você vê o que foi lido antes de qualquer coisa ser salva. O arquivo é salvo inteiro ou não é salvo, e o que o diário já tem não entra de novo.
  title: O que foi lido
  row: Linha
  new: Novo
  known: Já existe
  first: Estes são os primeiros {count}.
  left_out: Linhas que não viram lançamento
  samples: 'No arquivo: {samples}'
  answer: Sua resposta
  other: Ou outro código
  date: O dia, se for uma lista de posições
  answer_first: Responda antes às perguntas acima. O que você disser sobre o formato fica guardado para o próximo arquivo igual.
  would_add: 'Nada foi salvo ainda. Novos lançamentos para “{name}”: {added}. Já existentes: {known}.'
  save: Salvar estes lançamentos
  saved: 'Foi importado. Novos lançamentos: {added}. Já existentes: {known}.'
  past: Importações anteriores
  past_one: '{file} · {time} · lançamentos: {count}'
  undo: Desfazer
  undo_help: Os lançamentos deste arquivo são excluídos, menos os que outro arquivo também tem.
  undo_confirm: Desfazer esta importação
dated_by:
  file: Esta é uma lista de posições em {date}, conforme o arquivo.
  option: Esta é uma lista de posições em {date}, conforme você informou.
  prices: Esta lista de posições não tem data. Seus preços são os fechamentos de {date}, então vale esse dia, a menos que você informe outro acima.
  today: Esta lista de posições não tem data, então vale hoje, {date}. Se for mais antiga, informe o dia acima.
left_out:
  total: Um total
  cash: Caixa
  watched: Só acompanhada
  repeated: Outra tabela tem as mesmas ações
  not_executed: Não executada
  answer: Ignorada, como você pediu
doubt:
  column: O que a coluna “{subject}” contém?
  action: Que tipo de lançamento é “{subject}”?
  symbol: Qual ação é “{subject}”?
  dates: Em que ordem estão escritas as datas de “{subject}”?
  numbers: Os números de “{subject}” não batem com o resto. O que fazer?
  unit: “{subject}” conta ações ou lotes?
  currency: Em que moeda está “{subject}”?
  snapshot: Este arquivo e a carteira divergem na quantidade de {subject}. Se ele é de outra conta, importe-o em outra carteira.
  column_ignore: A coluna “{subject}” não pode ser usada. Seguir sem ela?
  column_purchases_positions: Nenhuma coluna diz compra ou venda. Cada linha é uma compra em “{subject}”, ou a posição desse dia?
  action_skip: O arquivo tem opções, títulos ou afins, que o diário não comporta. Ignorar todas essas linhas?
  action_buy_sell_skip: Os sinais desta linha contradizem o texto. É compra ou venda?
  action_bought_taken_back_skip: Esta linha é um dividendo que saiu da conta. Ele comprou ações ou foi estornado?
  numbers_point_comma: Qual é o separador decimal dos números de “{subject}”?
  numbers_skip: Falta a esta linha algo de que um lançamento precisa. Ignorá-la?
  numbers_keep: As linhas não somam o “{subject}” do próprio arquivo; pode faltar uma, ou haver erro de digitação. Importar assim mesmo?
  numbers_add_skip: Outra tabela do arquivo tem outra quantidade de {subject}. Somar estas àquelas?
  numbers_history_positions_both: O histórico do arquivo não leva à sua própria lista de posições. Qual importar?
  numbers_each_all: Este dividendo de {subject} é por ação ou é o total?
  numbers_taken_left: As ações desta redução de capital são as retiradas ou as que sobraram?
  numbers_added_total_ratio: O número deste desdobramento são as ações acrescentadas, o novo total ou a proporção?
  numbers_added_ratio: O número deste desdobramento são as ações acrescentadas ou a proporção?
  action_keep_skip: Uma linha com a situação “{subject}” conta, como operação executada por inteiro ou ações ainda em carteira?
  column_derived_unknown: O arquivo não traz o custo. Ele é o valor menos “{subject}”? Algumas corretoras descontam desse número os custos de venda.
  column_skip: Algumas linhas citam ativos, sob cabeçalhos que o Cortex não conhece. Ignorá-las?
keeping:
  summary: Resumo do ano
  year: Ano
  account: A própria conta
  empty_year: Nada foi vendido, pago ou recebido nesse ano.
  no_advice: 'Segue a moeda e o método de custo escolhidos acima. Não é orientação tributária: confira com os informes da corretora.'
  journal: O diário inteiro
  journal_help: Em CSV, que pode ser importado de novo.
  export: Baixar o diário
  erase: Apagar
  erase_one: Apagar esta carteira
  erase_all: Apagar todos os meus diários
  erase_help: Isto apaga {names} para sempre, com todos os lançamentos, importações e alvos. Baixe antes o diário, se puder precisar dele.
year:
  proceeds: Vendas líquidas
  cost: Custo delas
  realised: Ganho realizado
  dividends: Dividendos
  estimated_dividends: Dividendos estimados
  withheld: Imposto retido
  interest: Juros
  fees: Outras taxas
choice:
  skip: Deixar de fora
  keep: Importar como está
  reinvest: Dividendo reinvestido
  bought: Comprou ações
  each: Por ação
  all: O total
  taken_back: Foi estornado
  price: O preço está certo
  amount: O valor está certo
  history: O histórico
  positions: As posições
  both: Os dois, com as posições valendo no fim
  taken: As retiradas
  left: As que sobraram
  added: As ações acrescentadas
  total: O novo total
  ratio: A proporção
  replace: 'A mesma conta: substituir as posições pelas da lista'
  derived: Sim, calcular o custo assim
  unknown: Não, deixar o custo desconhecido
meaning:
  traded: Dia da operação
  date: Data
  booked: Dia do lançamento
  acquired: A data da compra
  year: O ano
  month: O mês
  unit: Ações ou lotes
  dividend_price: O dividendo por ação
  as_of: Dia da lista
  symbol: Código da ação
  name: Nome da ação
  isin: ISIN
  action: Tipo de lançamento
  description: Descrição
  note: Nota
  direction: Sentido
  effect: Abre ou fecha
  status: Situação
  level: Nível de detalhe
  asset: Tipo de ativo
  market: Mercado
  account: Conta
  reference: Número na corretora
  currency: Moeda
  settled_in: Moeda da liquidação
  rate: Câmbio
  filled: Quantidade executada
  ordered: Quantidade pedida
  shares: Quantidade de ações
  lots: Lotes de 1.000
  quantity: Quantidade
  held: Quantidade em carteira
  bonus: Ações de bonificação
  weight: Peso
  ratio: Proporção do desdobramento
  multiplier: Multiplicador
  fill_price: Preço executado
  price: Preço por ação
  unit_cost: Custo por ação
  close: Preço de mercado
  cost: Custo
  total_cost: Custo total
  value: Valor de mercado
  worth: Valor
  amount: Valor total
  gross: Valor antes de taxas e impostos
  net: Valor líquido
  paid: Valor pago
  received: Valor recebido
  income: Dividendo
  balance: Saldo
  all_fees: Todas as taxas
  fee: Taxa
  tax: Imposto
  interest: Juros
  loan: Empréstimo de margem
  profit: Ganho ou perda
  ignore: 'Nada necessário: deixar de fora'
  purchases: Cada linha é uma compra
  positions: Cada linha é uma posição
