revenue-growth:
  title: Crescimento da receita
  text:
    - A receita é o que a empresa vende em um período, antes de qualquer custo, e seu crescimento costuma ser
      medido contra o mesmo período do ano anterior.
    - Essa comparação elimina a sazonalidade, o que a comparação com o período imediatamente anterior não faz.
    - Uma base fraca ou uma aquisição podem inflá-lo, e mais receita não significa mais lucro.
monthly-revenue:
  title: Receita mensal em Taiwan
  text:
    - As empresas listadas em Taiwan divulgam a receita de cada mês, em regra até o dia 10 do mês seguinte, bem
      antes do balanço do trimestre.
    - O número não é auditado, pode ser revisado e nada diz sobre o lucro.
    - O Ano-Novo Lunar cai ora em janeiro, ora em fevereiro, então convém comparar os dois meses juntos.
eps:
  title: Lucro por ação (LPA)
  text:
    - O LPA é o lucro líquido dos acionistas ordinários dividido pelo número médio de ações no período.
    - O LPA diluído conta também as ações que opções e conversíveis acrescentariam, e o Cortex usa o diluído nos
      EUA e o básico em Taiwan.
    - Ganhos não recorrentes e recompras também o elevam, e um desdobramento o altera sem mudar o negócio.
profit-margins:
  title: Margens bruta, operacional e líquida
  text:
    - "Uma margem é um lucro como parcela da receita: a bruta após o custo do que foi vendido, a operacional
      após as despesas da operação, e a líquida após todo o resto, inclusive impostos."
    - Elas mostram poder de preço e controle de custos, e convém compará-las dentro de um mesmo setor.
    - Bancos não têm margem bruta, e itens não recorrentes podem distorcer a margem líquida.
roe:
  title: Retorno sobre o patrimônio (ROE)
  text:
    - O ROE é o lucro líquido de um ano dividido pelo patrimônio líquido, para o qual o Cortex usa a média entre
      o início e o fim do ano.
    - Ele mostra quanto a empresa ganha sobre o dinheiro dos sócios.
    - Dívidas e recompras o elevam ao manter o patrimônio pequeno, e com patrimônio zero ou negativo ele não faz
      sentido.
free-cash-flow:
  title: Fluxo de caixa livre
  text:
    - O fluxo de caixa livre é o caixa gerado pela operação menos o investimento em capital.
    - É o que sobra para dividendos, recompras e pagamento de dívidas.
    - Ele oscila com grandes investimentos, então um ano negativo nem sempre é ruim, e diz pouco sobre um banco.
debt-ratios:
  title: Índices de endividamento
  text:
    - O índice de endividamento é todo o passivo sobre o ativo, enquanto a razão entre dívida e patrimônio conta
      só empréstimos e títulos.
    - A liquidez corrente, ativo circulante sobre passivo circulante, mostra se as contas do próximo ano estão
      cobertas.
    - Mais dívida amplia lucros e perdas, mas o normal depende do setor, e os índices dos bancos são sempre
      altos.
ps-ratio:
  title: Preço sobre receita (P/Receita)
  text:
    - O P/Receita é o valor de mercado da empresa dividido pela receita de um ano.
    - Ele pode ser usado quando um prejuízo impede o cálculo do P/L.
    - Ele ignora margens e dívidas, então só compara negócios parecidos.
payout-ratio:
  title: Índice de payout
  text:
    - O payout é a parcela do lucro líquido paga em dividendos.
    - Acima de 100%, a empresa paga mais do que ganha, o que não se sustenta.
    - O Cortex divide o que foi pago em um ano pelo lucro desse mesmo ano, enquanto sites de Taiwan costumam
      usar o lucro do ano a que o dividendo se refere.
valuation-bands:
  title: Bandas de valuation
  text:
    - O gráfico de bandas, chamado de gráfico de rio em Taiwan, traça o preço sobre faixas de múltiplos fixos do
      lucro ou do patrimônio, para mostrar se a ação está cara ou barata diante do próprio passado.
    - "O Cortex dá isso como um percentil de três anos: em 90, o índice não foi maior em nove de cada dez dias."
    - Uma posição baixa pode indicar apenas que o crescimento diminuiu, ou que o lucro vai cair.
margin-balances:
  title: Saldos de margem e vendido
  text:
    - Em Taiwan, o saldo de margem são as ações compradas com dinheiro emprestado ainda não quitado, e o saldo
      vendido, as vendidas a descoberto e ainda não devolvidas.
    - As bolsas divulgam ambos todo dia, e eles refletem sobretudo pessoas físicas, pois os institucionais
      vendem por meio do aluguel de ações, contado à parte.
    - Um saldo de margem alto pode trazer vendas forçadas na queda, e um saldo vendido alto, recompras forçadas
      na alta, mas nenhum indica a direção.
foreign-holding:
  title: Participação estrangeira
  text:
    - A participação estrangeira é a parcela das ações emitidas de uma empresa de Taiwan que pertence a
      estrangeiros, divulgada todo dia pelas bolsas.
    - Ela é um nível, enquanto o saldo de compras é a variação de um dia.
    - Inclui controladoras, recibos de depósito e fundos de índice, então nem sempre expressa uma opinião.
large-holders:
  title: Grandes acionistas
  text:
    - A depositária de Taiwan, a TDCC, divulga toda semana como as ações se distribuem por tamanho de posição, e
      grandes acionistas são os que têm mais de 1.000 lotes.
    - Uma alta da parcela deles, com queda do número de acionistas, é lida como concentração em mãos mais
      fortes.
    - Eles incluem fundadores, o Estado e custodiantes, e 1.000 lotes valem somas muito diferentes de uma ação
      para outra.
attention-disposition:
  title: Ações sob atenção e sob restrição
  text:
    - As bolsas de Taiwan põem uma ação na lista de atenção quando seu preço, volume ou giro é anormal, o que é
      só um aviso.
    - Avisos repetidos levam à restrição, um período em que as ordens só são casadas a intervalos de minutos, e
      o dinheiro ou as ações podem ser exigidos de antemão.
    - A liquidez então diminui, e fica mais difícil entrar ou sair, mas nenhum dos avisos julga o negócio.
