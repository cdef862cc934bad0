named: "{amount} ({measure}, {day})"
since: "{day}, contando desde {first}"
against: "{one} contra {other}"
computed: "{size}: {both}"
times: "{n}×"
condition: "{holds} que {clause} ({day})"
"true": É verdade
"false": Não é verdade
stop: dois ATRs abaixo do fechamento
remarked: "{expected}. {remark}"
remark:
  dividends: O texto traz o preço negociado na época. O armazenado está ajustado por dividendos posteriores.
  split: O texto traz o preço negociado na época. O armazenado está ajustado por um desdobramento posterior.
  first_close: O texto conta a partir do primeiro fechamento do período, e não do anterior a ele.
  day_before: O texto conta até o pregão anterior.
  sessions: O texto conta o período em pregões.
  trailing: O texto conta para trás a partir do dia, e não o período do calendário.
  dates: O texto conta o primeiro dia de outro modo.
  base: O texto usa o outro preço como base.
  doubled: O texto dobra o histograma, como nos gráficos da China.
  sample: O texto calcula as bandas com o desvio padrão amostral.
  published_later: O texto parece ter saído depois do pregão que relata.
  hour: O texto pode trazer o preço de algum momento do pregão. Só há barras diárias.
  sources: Fontes e métodos chegam a diferir tanto assim.
  short_history: Os preços armazenados não vão longe o bastante para ter certeza.
  unclear: O texto pode se referir a outro dia ou medida, que bateria.
