close:
  en:
  - TSMC (2330.TW) closed at NT$1,085 on May 20, 2025.
  - 'Read as: the close, on May 20, 2025.'
  zh-TW:
  - 台積電（2330.TW）2025 年 5 月 20 日收在 1,085 元。
  - 解讀方式：收盤價，取 2025 年 5 月 20 日。
  pt:
  - A TSMC (2330.TW) fechou a NT$ 1.085 em 20 de maio de 2025.
  - 'Como entendi: o fechamento, em 20 de maio de 2025.'
older close:
  en:
  - Apple (AAPL) closed at $0.1234 on May 16, 2025.
  - 'Read as: the close, on May 16, 2025; the last close up to May 20, 2025 is that of May 16, 2025.'
  zh-TW:
  - Apple（AAPL）2025 年 5 月 16 日收在 0.1234 美元。
  - 解讀方式：收盤價，取 2025 年 5 月 16 日；截至 2025 年 5 月 20 日的最後一筆收盤是 2025 年 5 月 16 日。
  pt:
  - A Apple (AAPL) fechou a US$ 0,1234 em 16 de maio de 2025.
  - 'Como entendi: o fechamento, em 16 de maio de 2025; o último fechamento até 20 de maio de 2025 é o de 16 de maio de 2025.'
index:
  en:
  - TAIEX (^TWII) closed at 21,526.03 on December 31, 2024.
  - 'Read as: the close, on December 31, 2024.'
  zh-TW:
  - 加權指數（^TWII）2024 年 12 月 31 日收在 21,526.03。
  - 解讀方式：收盤價，取 2024 年 12 月 31 日。
  pt:
  - O TAIEX (^TWII) fechou a 21.526,03 em 31 de dezembro de 2024.
  - 'Como entendi: o fechamento, em 31 de dezembro de 2024.'
volume:
  en:
  - TSMC (2330.TW) traded 39,743,164 shares (39,743 lots) in December 2024.
  - 'Read as: the monthly volume, in December 2024.'
  zh-TW:
  - 台積電（2330.TW）2024 年 12 月成交 39,743 張（39,743,164 股）。
  - 解讀方式：月成交量，取 2024 年 12 月。
  pt:
  - A TSMC (2330.TW) negociou 39.743.164 ações (39.743 lotes) em dezembro de 2024.
  - 'Como entendi: o volume mensal, em dezembro de 2024.'
unfinished week:
  en:
  - The weekly RSI(14) for Apple (AAPL) in the week of May 19, 2025 to May 20, 2025 was 74.8.
  - 'Read as: the weekly RSI(14), in the week of May 19, 2025 to May 20, 2025; the last week is not finished, and runs to May 20, 2025.'
  zh-TW:
  - Apple（AAPL）2025 年 5 月 19 日至 2025 年 5 月 20 日這一週的週 RSI(14) 為 74.8。
  - 解讀方式：週 RSI(14)，取 2025 年 5 月 19 日至 2025 年 5 月 20 日這一週；最後一週尚未結束，算到 2025 年 5 月 20 日。
  pt:
  - O IFR(14) semanal da Apple (AAPL) na semana de 19 de maio de 2025 a 20 de maio de 2025 foi de 74,8.
  - 'Como entendi: o IFR(14) semanal, na semana de 19 de maio de 2025 a 20 de maio de 2025; a última semana ainda não terminou, e vai até 20 de maio de 2025.'
move of a day:
  en:
  - Apple (AAPL) fell 2.00% on December 31, 2024, from $200.00 to $196.00 (down $4.00).
  - 'Read as: the daily change, on December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年 12 月 31 日下跌 2.00%，從 200.00 美元跌到 196.00 美元，跌了 4.00 美元。
  - 解讀方式：單日漲跌幅，取 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - A Apple (AAPL) caiu 2,00% em 31 de dezembro de 2024, de US$ 200,00 para US$ 196,00 (queda de US$ 4,00).
  - 'Como entendi: a variação diária, em 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
return:
  en:
  - Apple (AAPL) rose 25.00% in 2024, from $200.00 to $250.00 (up $50.00).
  - 'Read as: the return, from the close of December 29, 2023 to that of December 31, 2024; price only, and +26.50% with dividends.'
  zh-TW:
  - Apple（AAPL）2024 年上漲 25.00%，從 200.00 美元漲到 250.00 美元，漲了 50.00 美元。
  - 解讀方式：漲跌幅，從 2023 年 12 月 29 日收盤到 2024 年 12 月 31 日收盤；只計價差，含息則為 +26.50%。
  pt:
  - A Apple (AAPL) subiu 25,00% em 2024, de US$ 200,00 para US$ 250,00 (alta de US$ 50,00).
  - 'Como entendi: o retorno, do fechamento de 29 de dezembro de 2023 ao de 31 de dezembro de 2024; só o preço, e +26,50% com dividendos.'
fall:
  en:
  - Apple (AAPL) fell 3.20% in 2024, from $200.00 to $193.60 (down $6.40).
  - 'Read as: the return, from the close of December 29, 2023 to that of December 31, 2024; the stored prices are adjusted for dividends, so these are included.'
  zh-TW:
  - Apple（AAPL）2024 年下跌 3.20%，從 200.00 美元跌到 193.60 美元，跌了 6.40 美元。
  - 解讀方式：漲跌幅，從 2023 年 12 月 29 日收盤到 2024 年 12 月 31 日收盤；已存價格為還原權息價，因此已含股息。
  pt:
  - A Apple (AAPL) caiu 3,20% em 2024, de US$ 200,00 para US$ 193,60 (queda de US$ 6,40).
  - 'Como entendi: o retorno, do fechamento de 29 de dezembro de 2023 ao de 31 de dezembro de 2024; os preços armazenados são ajustados por dividendos, que portanto estão incluídos.'
after an event:
  en:
  - Apple (AAPL) rose 5.00% in the 30 sessions after its worst day in 2024, from $200.00 on November 15, 2024 to $210.00 on December 31, 2024 (up $10.00).
  - 'Read as: the return, from the close of November 15, 2024 to that of December 31, 2024; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年表現最差的一天之後的 30 個交易日上漲 5.00%，從 2024 年 11 月 15 日的 200.00 美元漲到 2024 年 12 月 31 日的 210.00 美元，漲了 10.00 美元。
  - 解讀方式：漲跌幅，從 2024 年 11 月 15 日收盤到 2024 年 12 月 31 日收盤；只計價差，未另加股息。
  pt:
  - A Apple (AAPL) subiu 5,00% nos 30 pregões após o pior dia em 2024, de US$ 200,00 em 15 de novembro de 2024 para US$ 210,00 em 31 de dezembro de 2024 (alta de US$ 10,00).
  - 'Como entendi: o retorno, do fechamento de 15 de novembro de 2024 ao de 31 de dezembro de 2024; só o preço, sem somar dividendos.'
on an event:
  en:
  - Apple (AAPL) traded 189,076,900 shares on its worst day in 2024 (August 5, 2024).
  - 'Read as: the volume, on August 5, 2024.'
  zh-TW:
  - Apple（AAPL）在 2024 年表現最差的一天（2024 年 8 月 5 日）成交 189,076,900 股。
  - 解讀方式：成交量，取 2024 年 8 月 5 日。
  pt:
  - A Apple (AAPL) negociou 189.076.900 ações no pior dia em 2024 (5 de agosto de 2024).
  - 'Como entendi: o volume, em 5 de agosto de 2024.'
highest:
  en:
  - The highest price for Apple (AAPL) in 2024 was $260.10, on December 26, 2024.
  - 'Read as: the highest price, from January 2, 2024 to December 31, 2024.'
  zh-TW:
  - Apple（AAPL）2024 年的最高價為 260.10 美元，出現在 2024 年 12 月 26 日。
  - 解讀方式：最高價，2024 年 1 月 2 日至 2024 年 12 月 31 日。
  pt:
  - A máxima da Apple (AAPL) em 2024 foi de US$ 260,10, em 26 de dezembro de 2024.
  - 'Como entendi: a máxima, de 2 de janeiro de 2024 a 31 de dezembro de 2024.'
worst day:
  en:
  - The worst day for Apple (AAPL) in 2024 was August 5, 2024, when it fell 4.82%.
  - 'Read as: the worst day, from January 2, 2024 to December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年表現最差的一天是 2024 年 8 月 5 日，下跌 4.82%。
  - 解讀方式：表現最差的一天，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - O pior dia da Apple (AAPL) em 2024 foi 5 de agosto de 2024, com queda de 4,82%.
  - 'Como entendi: o pior dia, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
best month:
  en:
  - The best month for Apple (AAPL) in 2024 was May 2024, when it rose 13.02%.
  - 'Read as: the best month, from January 2, 2024 to December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年表現最好的一個月是 2024 年 5 月，上漲 13.02%。
  - 解讀方式：表現最好的一個月，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - O melhor mês da Apple (AAPL) em 2024 foi maio de 2024, com alta de 13,02%.
  - 'Como entendi: o melhor mês, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
a best week that fell:
  en:
  - The best week for Apple (AAPL) in 2024 was the week of June 10, 2024 to June 14, 2024, when it fell 0.50%.
  - 'Read as: the best week, from January 2, 2024 to December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年表現最好的一週是 2024 年 6 月 10 日至 2024 年 6 月 14 日這一週，下跌 0.50%。
  - 解讀方式：表現最好的一週，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - A melhor semana da Apple (AAPL) em 2024 foi a semana de 10 de junho de 2024 a 14 de junho de 2024, com queda de 0,50%.
  - 'Como entendi: a melhor semana, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
average:
  en:
  - The average close for Apple (AAPL) over the past 3 months was $207.21.
  - 'Read as: the average close, from February 21, 2025 to May 20, 2025; 62 sessions.'
  zh-TW:
  - Apple（AAPL）近 3 個月的平均收盤價為 207.21 美元。
  - 解讀方式：平均收盤價，2025 年 2 月 21 日至 2025 年 5 月 20 日；62 個交易日。
  pt:
  - O fechamento médio da Apple (AAPL) nos últimos 3 meses foi de US$ 207,21.
  - 'Como entendi: o fechamento médio, de 21 de fevereiro de 2025 a 20 de maio de 2025; 62 pregões.'
season:
  en:
  - The average daily change for Apple (AAPL) on Mondays in 2024 was +0.043% (48 sessions).
  - 'Read as: the average daily change, only on Mondays, from January 2, 2024 to December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年每個星期一的平均單日漲跌幅為 +0.043%（48 個交易日）。
  - 解讀方式：平均單日漲跌幅，只計每個星期一，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - A variação diária média da Apple (AAPL) nas segundas-feiras em 2024 foi de +0,043% (48 pregões).
  - 'Como entendi: a variação diária média, só nas segundas-feiras, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
up days:
  en:
  - In 2024, Apple (AAPL) rose on 129 of the 242 sessions (53.31%).
  - 'Read as: the number of up days, from January 2, 2024 to December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年的 242 個交易日當中，有 129 天上漲，占 53.31%。
  - 解讀方式：上漲的次數，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - Em 2024, a Apple (AAPL) subiu em 129 de 242 pregões (53,31%).
  - 'Como entendi: o número de dias de alta, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
share of Fridays:
  en:
  - In 2024, Apple (AAPL) rose on 32 of the 51 Fridays (62.74%).
  - 'Read as: the share of up days, only on Fridays, from January 2, 2024 to December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年的 51 個星期五當中，有 32 次上漲，占 62.74%。
  - 解讀方式：上漲的比例，只計每個星期五，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - Em 2024, a Apple (AAPL) subiu em 32 de 51 sextas-feiras (62,74%).
  - 'Como entendi: a proporção de dias de alta, só nas sextas-feiras, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
two conditions:
  en:
  - In 2024, Apple (AAPL) had its RSI(14) below 30 and closed below its 200-day average on 3 of the 250 sessions (1.20%).
  - 'Read as: the number of days when its RSI(14) was below 30 and it closed below its 200-day average, from January 2, 2024 to December 31, 2024.'
  zh-TW:
  - Apple（AAPL）2024 年的 250 個交易日當中，有 3 天 RSI(14) 低於 30 且收盤低於 200 日均線，占 1.20%。
  - 解讀方式：RSI(14) 低於 30 且收盤低於 200 日均線的次數，2024 年 1 月 2 日至 2024 年 12 月 31 日。
  pt:
  - Em 2024, a Apple (AAPL) teve o IFR(14) abaixo de 30 e fechou abaixo da média de 200 dias em 3 de 250 pregões (1,20%).
  - 'Como entendi: o número de dias em que o IFR(14) ficou abaixo de 30 e o ativo fechou abaixo da média de 200 dias, de 2 de janeiro de 2024 a 31 de dezembro de 2024.'
no such day:
  en:
  - 'In 2024, Apple (AAPL) never fell 10% or more: 0 of the 252 sessions.'
  - 'Read as: the number of days when it fell 10% or more, from January 2, 2024 to December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年從未下跌 10% 以上：252 個交易日當中有 0 天。
  - 解讀方式：下跌 10% 以上的次數，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - 'Em 2024, a Apple (AAPL) nunca caiu 10% ou mais: 0 de 252 pregões.'
  - 'Como entendi: o número de dias em que o ativo caiu 10% ou mais, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
golden cross:
  en:
  - Apple (AAPL) last had a golden cross on June 13, 2024, with a close of $214.24.
  - 'Read as: the last golden cross, over all stored bars, from January 5, 2015 to May 20, 2025; a golden cross is the 50-day average crossing above the 200-day.'
  zh-TW:
  - Apple（AAPL）最近一次出現黃金交叉是在 2024 年 6 月 13 日，當時收 214.24 美元。
  - 解讀方式：最近一次出現黃金交叉的日期，涵蓋全部已存資料（2015 年 1 月 5 日至 2025 年 5 月 20 日）；黃金交叉指 50 日均線向上穿越 200 日均線。
  pt:
  - A Apple (AAPL) teve um cruzamento dourado pela última vez em 13 de junho de 2024, com fechamento de US$ 214,24.
  - 'Como entendi: o último cruzamento dourado, em todo o histórico armazenado, de 5 de janeiro de 2015 a 20 de maio de 2025; cruzamento dourado é a média de 50 dias passar para cima da de 200.'
never:
  en:
  - Apple (AAPL) never closed above $500 in 2024.
  - 'Read as: the first day when it closed above $500, from January 2, 2024 to December 31, 2024.'
  zh-TW:
  - Apple（AAPL）2024 年從未收盤高於 500 美元。
  - 解讀方式：第一次收盤高於 500 美元的日期，2024 年 1 月 2 日至 2024 年 12 月 31 日。
  pt:
  - A Apple (AAPL) nunca fechou acima de US$ 500 em 2024.
  - 'Como entendi: o primeiro dia em que o ativo fechou acima de US$ 500, de 2 de janeiro de 2024 a 31 de dezembro de 2024.'
afterwards:
  en:
  - In its stored history, Apple (AAPL) returned +2.89% on average in the 60 sessions after a golden cross (14 cases).
  - 'Read as: the average return over the next 60 sessions, only at golden crosses, over all stored bars, from January 5, 2015 to May 20, 2025; a golden cross is the 50-day average crossing above the 200-day; every such day counts, overlapping or not, once its outcome is known; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）有資料以來，黃金交叉之後 60 個交易日的平均漲跌幅為 +2.89%（共 14 次）。
  - 解讀方式：之後 60 個交易日的平均漲跌幅，只計黃金交叉當時，涵蓋全部已存資料（2015 年 1 月 5 日至 2025 年 5 月 20 日）；黃金交叉指 50 日均線向上穿越 200 日均線；符合條件且已有結果的每一次都計入，期間可能重疊；只計價差，未另加股息。
  pt:
  - Em todo o histórico armazenado, a Apple (AAPL) rendeu em média +2,89% nos 60 pregões após um cruzamento dourado (14 casos).
  - 'Como entendi: o retorno médio nos 60 pregões seguintes, só nos cruzamentos dourados, em todo o histórico armazenado, de 5 de janeiro de 2015 a 20 de maio de 2025; cruzamento dourado é a média de 50 dias passar para cima da de 200; cada caso com desfecho conhecido conta, mesmo que se sobreponha a outro; só o preço, sem somar dividendos.'
nothing to average:
  en:
  - Apple (AAPL) never rose more than 50% in 2024.
  - 'Read as: the average return over the next 5 sessions, only on days when it rose more than 50%, from January 2, 2024 to December 31, 2024; moves are from close to close; every such day counts, overlapping or not, once its outcome is known; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年從未上漲超過 50%。
  - 解讀方式：之後 5 個交易日的平均漲跌幅，只計上漲超過 50% 的交易日，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；符合條件且已有結果的每一次都計入，期間可能重疊；只計價差，未另加股息。
  pt:
  - A Apple (AAPL) nunca subiu mais de 50% em 2024.
  - 'Como entendi: o retorno médio nos 5 pregões seguintes, só nos dias em que o ativo subiu mais de 50%, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; cada caso com desfecho conhecido conta, mesmo que se sobreponha a outro; só o preço, sem somar dividendos.'
streak:
  en:
  - The longest losing streak for Apple (AAPL) in 2024 was 7 sessions, from March 1, 2024 to March 11, 2024.
  - 'Read as: the longest losing streak, from January 2, 2024 to December 31, 2024; moves are from close to close; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年的最長連跌紀錄是 7 個交易日，期間為 2024 年 3 月 1 日至 2024 年 3 月 11 日。
  - 解讀方式：最長連跌紀錄，2024 年 1 月 2 日至 2024 年 12 月 31 日；漲跌以收盤對前一次收盤計算；只計價差，未另加股息。
  pt:
  - A maior sequência de quedas da Apple (AAPL) em 2024 foi de 7 pregões, de 1 de março de 2024 a 11 de março de 2024.
  - 'Como entendi: a maior sequência de quedas, de 2 de janeiro de 2024 a 31 de dezembro de 2024; variações de fechamento a fechamento; só o preço, sem somar dividendos.'
current run:
  en:
  - Apple (AAPL) closed above its 20-day average for 8 sessions in a row, from December 19, 2024 to December 31, 2024.
  - 'Read as: the current run of days when it closed above its 20-day average, from January 2, 2024 to December 31, 2024.'
  zh-TW:
  - Apple（AAPL）已連續 8 個交易日收盤高於 20 日均線，期間為 2024 年 12 月 19 日至 2024 年 12 月 31 日。
  - 解讀方式：目前連續收盤高於 20 日均線的長度，2024 年 1 月 2 日至 2024 年 12 月 31 日。
  pt:
  - A Apple (AAPL) fechou acima da média de 20 dias por 8 pregões em sequência, de 19 de dezembro de 2024 a 31 de dezembro de 2024.
  - 'Como entendi: a sequência atual de dias em que o ativo fechou acima da média de 20 dias, de 2 de janeiro de 2024 a 31 de dezembro de 2024.'
drawdown:
  en:
  - The maximum drawdown for Apple (AAPL) in 2024 was a fall of 15.00%, from $200.00 on January 23, 2024 to $170.00 on April 19, 2024. It regained that peak on June 5, 2024.
  - 'Read as: the maximum drawdown, from January 2, 2024 to December 31, 2024; the deepest fall from one close to a later one within the period; price only, with no dividends added.'
  zh-TW:
  - Apple（AAPL）2024 年的最大回撤為 15.00%，從 2024 年 1 月 23 日的 200.00 美元跌到 2024 年 4 月 19 日的 170.00 美元。股價在 2024 年 6 月 5 日收復該高點。
  - 解讀方式：最大回撤，2024 年 1 月 2 日至 2024 年 12 月 31 日；取期間內收盤價從高點到其後低點的最大跌幅；只計價差，未另加股息。
  pt:
  - O drawdown máximo da Apple (AAPL) em 2024 foi uma queda de 15,00%, de US$ 200,00 em 23 de janeiro de 2024 para US$ 170,00 em 19 de abril de 2024. O topo foi recuperado em 5 de junho de 2024.
  - 'Como entendi: o drawdown máximo, de 2 de janeiro de 2024 a 31 de dezembro de 2024; a maior queda de um fechamento a outro posterior, dentro do período; só o preço, sem somar dividendos.'
below the record:
  en:
  - 'On May 20, 2025, Apple (AAPL) closed 20.00% below its record close: $200.00 against $250.00 (December 26, 2024).'
  - 'Read as: the distance of the close from the record close, on May 20, 2025; a record is that of all stored bars, from January 5, 2015.'
  zh-TW:
  - Apple（AAPL）2025 年 5 月 20 日收在 200.00 美元，比歷史最高收盤價 250.00 美元（2024 年 12 月 26 日）低 20.00%。
  - 解讀方式：收盤價相對於歷史最高收盤價的幅度，取 2025 年 5 月 20 日；歷史紀錄以 2015 年 1 月 5 日起的全部已存資料為準。
  pt:
  - 'Em 20 de maio de 2025, a Apple (AAPL) fechou 20,00% abaixo do recorde de fechamento: US$ 200,00 contra US$ 250,00 (26 de dezembro de 2024).'
  - 'Como entendi: a distância do fechamento em relação ao recorde de fechamento, em 20 de maio de 2025; o recorde é o de todo o histórico armazenado, desde 5 de janeiro de 2015.'
arithmetic:
  en:
  - For Apple (AAPL) in 2024, the difference between the highest price and the lowest price was $96.00. The highest price was $260.00 and the lowest price was $164.00.
  - 'Read as: the difference between the highest price and the lowest price, from January 2, 2024 to December 31, 2024.'
  zh-TW:
  - Apple（AAPL）2024 年，最高價與最低價的差為 96.00 美元。其中最高價為 260.00 美元，最低價為 164.00 美元。
  - 解讀方式：最高價與最低價的差，2024 年 1 月 2 日至 2024 年 12 月 31 日。
  pt:
  - Para a Apple (AAPL) em 2024, a diferença entre a máxima e a mínima foi de US$ 96,00. A máxima foi de US$ 260,00 e a mínima foi de US$ 164,00.
  - 'Como entendi: a diferença entre a máxima e a mínima, de 2 de janeiro de 2024 a 31 de dezembro de 2024.'
yes or no:
  en:
  - 'No: Apple (AAPL) closed at or below its 200-day average on December 31, 2024. The close was $190.00 and the 200-day average was $200.00.'
  - 'Read as: whether it closed above its 200-day average, on December 31, 2024.'
  zh-TW:
  - 不是，Apple（AAPL）2024 年 12 月 31 日收盤不高於 200 日均線。其中收盤價為 190.00 美元，200 日均線為 200.00 美元。
  - 解讀方式：是否收盤高於 200 日均線，取 2024 年 12 月 31 日。
  pt:
  - 'Não: a Apple (AAPL) fechou em nível igual ou inferior à média de 200 dias em 31 de dezembro de 2024. O fechamento foi de US$ 190,00 e a média de 200 dias foi de US$ 200,00.'
  - 'Como entendi: se o ativo fechou acima da média de 200 dias, em 31 de dezembro de 2024.'
correlation:
  en:
  - The correlation between Apple (AAPL) and Microsoft (MSFT) in 2024 was 0.47.
  - 'Read as: the correlation with Microsoft (MSFT), from January 2, 2024 to December 31, 2024; computed on daily returns; 252 sessions.'
  zh-TW:
  - Apple（AAPL）與 Microsoft（MSFT）2024 年的相關係數為 0.47。
  - 解讀方式：與 Microsoft（MSFT）的相關係數，2024 年 1 月 2 日至 2024 年 12 月 31 日；以日報酬計算；252 個交易日。
  pt:
  - A correlação entre a Apple (AAPL) e a Microsoft (MSFT) em 2024 foi de 0,47.
  - 'Como entendi: a correlação com a Microsoft (MSFT), de 2 de janeiro de 2024 a 31 de dezembro de 2024; com base na variação diária; 252 pregões.'
two figures:
  en:
  - For Apple (AAPL) in 2024, the opening price was $187.15 (January 2, 2024) and the annualised volatility was 22.67%.
  - 'Read as: the opening price and the annualised volatility, from January 2, 2024 to December 31, 2024; the standard deviation of daily returns, scaled to a year.'
  zh-TW:
  - Apple（AAPL）2024 年，開盤價為 187.15 美元（2024 年 1 月 2 日），年化波動率為 22.67%。
  - 解讀方式：開盤價與年化波動率，2024 年 1 月 2 日至 2024 年 12 月 31 日；以日報酬的標準差年化。
  pt:
  - Para a Apple (AAPL) em 2024, a abertura foi de US$ 187,15 (2 de janeiro de 2024) e a volatilidade anualizada foi de 22,67%.
  - 'Como entendi: a abertura e a volatilidade anualizada, de 2 de janeiro de 2024 a 31 de dezembro de 2024; desvio padrão da variação diária, anualizado.'
ranking:
  en:
  - 'NVIDIA (NVDA) had the best return in 2024: +171.25%. Next came SPDR S&P 500 ETF (SPY) at +24.89% and Hon Hai (2317.TW) at -3.00%.'
  - 'Read as: the return, from January 2, 2024 to December 31, 2024; highest first; price only, with no dividends added.'
  zh-TW:
  - NVIDIA（NVDA）2024 年表現最好，為 +171.25%。其後依序是 SPDR S&P 500 ETF（SPY）的 +24.89% 與鴻海（2317.TW）的 -3.00%。
  - 解讀方式：漲跌幅，2024 年 1 月 2 日至 2024 年 12 月 31 日；由高到低排序；只計價差，未另加股息。
  pt:
  - 'A NVIDIA (NVDA) teve o melhor retorno em 2024: +171,25%. Em seguida vêm o SPDR S&P 500 ETF (SPY) com +24,89% e a Hon Hai (2317.TW) com -3,00%.'
  - 'Como entendi: o retorno, de 2 de janeiro de 2024 a 31 de dezembro de 2024; do maior para o menor; só o preço, sem somar dividendos.'
deepest of two:
  en:
  - 'Microsoft (MSFT) had the deepest drawdown in 2024: -35.50%. Next came Apple (AAPL) at -30.25%. The gap is 5.25 percentage points.'
  - 'Read as: the maximum drawdown, from January 2, 2024 to December 31, 2024; lowest first; the deepest fall from one close to a later one within the period; price only, with no dividends added.'
  zh-TW:
  - Microsoft（MSFT）2024 年的最大回撤最深，為 -35.50%。其次是 Apple（AAPL）的 -30.25%。兩者相差 5.25 個百分點。
  - 解讀方式：最大回撤，2024 年 1 月 2 日至 2024 年 12 月 31 日；由低到高排序；取期間內收盤價從高點到其後低點的最大跌幅；只計價差，未另加股息。
  pt:
  - 'A Microsoft (MSFT) teve o drawdown mais profundo em 2024: -35,50%. Em seguida vem a Apple (AAPL) com -30,25%. A diferença é de 5,25 pontos percentuais.'
  - 'Como entendi: o drawdown máximo, de 2 de janeiro de 2024 a 31 de dezembro de 2024; do menor para o maior; a maior queda de um fechamento a outro posterior, dentro do período; só o preço, sem somar dividendos.'
tie:
  en:
  - 'Apple (AAPL) and Microsoft (MSFT) tied for the highest annualised volatility in 2024: 20.00%. Next came SPDR S&P 500 ETF (SPY) at 12.50%.'
  - 'Read as: the annualised volatility, from January 2, 2024 to December 31, 2024; highest first; the standard deviation of daily returns, scaled to a year.'
  zh-TW:
  - Apple（AAPL）與 Microsoft（MSFT）2024 年並列年化波動率最高，都是 20.00%。其次是 SPDR S&P 500 ETF（SPY）的 12.50%。
  - 解讀方式：年化波動率，2024 年 1 月 2 日至 2024 年 12 月 31 日；由高到低排序；以日報酬的標準差年化。
  pt:
  - 'A Apple (AAPL) e a Microsoft (MSFT) empataram com a maior volatilidade anualizada em 2024: 20,00%. Em seguida vem o SPDR S&P 500 ETF (SPY) com 12,50%.'
  - 'Como entendi: a volatilidade anualizada, de 2 de janeiro de 2024 a 31 de dezembro de 2024; do maior para o menor; desvio padrão da variação diária, anualizado.'
side by side:
  en:
  - 'The return in 2024: Apple (AAPL) at -1.00%; Microsoft (MSFT) at +12.00%.'
  - 'Read as: the return, from January 2, 2024 to December 31, 2024; price only, with no dividends added.'
  zh-TW:
  - 2024 年的漲跌幅：Apple（AAPL）為 -1.00%；Microsoft（MSFT）為 +12.00%。
  - 解讀方式：漲跌幅，2024 年 1 月 2 日至 2024 年 12 月 31 日；只計價差，未另加股息。
  pt:
  - 'O retorno em 2024: a Apple (AAPL) com -1,00%; a Microsoft (MSFT) com +12,00%.'
  - 'Como entendi: o retorno, de 2 de janeiro de 2024 a 31 de dezembro de 2024; só o preço, sem somar dividendos.'
matches:
  en:
  - '1 stock meets the condition: it rose more than 100% in 2024. NVIDIA (NVDA) had the best return in 2024: +171.25%.'
  - 'Read as: the return, from January 2, 2024 to December 31, 2024; among all stored stocks and funds in US; a stock is shown only if it rose more than 100%; highest first; price only, with no dividends added.'
  zh-TW:
  - 2024 年有 1 檔上漲超過 100%。NVIDIA（NVDA）2024 年表現最好，為 +171.25%。
  - 解讀方式：漲跌幅，2024 年 1 月 2 日至 2024 年 12 月 31 日；範圍是「US」所有已存的股票與 ETF；只列上漲超過 100% 者；由高到低排序；只計價差，未另加股息。
  pt:
  - '1 ativo atende à condição: subiu mais de 100% em 2024. A NVIDIA (NVDA) teve o melhor retorno em 2024: +171,25%.'
  - 'Como entendi: o retorno, de 2 de janeiro de 2024 a 31 de dezembro de 2024; entre todas as ações e fundos armazenados de US; só os casos em que o ativo subiu mais de 100%; do maior para o menor; só o preço, sem somar dividendos.'
best year:
  en:
  - 'For SPDR S&P 500 ETF (SPY) from 2023 to 2024, the year with the best return was 2023: +26.18%. Next came 2024 at +24.89%. The gap is 1.29 percentage points.'
  - 'Read as: the return, year by year, from January 3, 2023 to December 31, 2024; highest first; price only, with no dividends added.'
  zh-TW:
  - SPDR S&P 500 ETF（SPY）2023 年至 2024 年表現最好的年度是 2023 年，為 +26.18%。其次是 2024 年的 +24.89%。兩者相差 1.29 個百分點。
  - 解讀方式：漲跌幅，逐年計算，2023 年 1 月 3 日至 2024 年 12 月 31 日；由高到低排序；只計價差，未另加股息。
  pt:
  - 'Para o SPDR S&P 500 ETF (SPY) de 2023 a 2024, o ano com o melhor retorno foi 2023: +26,18%. Em seguida vem 2024 com +24,89%. A diferença é de 1,29 pontos percentuais.'
  - 'Como entendi: o retorno, ano a ano, de 3 de janeiro de 2023 a 31 de dezembro de 2024; do maior para o menor; só o preço, sem somar dividendos.'
lump sum:
  en:
  - '$5,000 put into NVIDIA (NVDA) on January 3, 2023 was worth $47,000.00 on May 20, 2025: a profit of $42,000.00 (+840.00%). It bought 350 shares at $14.29.'
  - 'Read as: one purchase at the close of January 3, 2023; valued at the close of May 20, 2025 ($134.29); fractions of a share allowed, and no fees or taxes; price only, with no dividends added.'
  zh-TW:
  - 2023 年 1 月 3 日投入 5,000 美元買進 NVIDIA（NVDA），到 2025 年 5 月 20 日價值 47,000.00 美元，獲利 42,000.00 美元（+840.00%）。當時以每股 14.29 美元買到 350 股。
  - 解讀方式：以 2023 年 1 月 3 日收盤價一次買進；以 2025 年 5 月 20 日收盤價計值（134.29 美元）；可買不足一股，不計手續費與稅；只計價差，未另加股息。
  pt:
  - 'Uma aplicação de US$ 5.000 na NVIDIA (NVDA) em 3 de janeiro de 2023 valia US$ 47.000,00 em 20 de maio de 2025: um lucro de US$ 42.000,00 (+840,00%). Ela comprou 350 ações a US$ 14,29.'
  - 'Como entendi: uma compra no fechamento de 3 de janeiro de 2023; avaliação pelo fechamento de 20 de maio de 2025 (US$ 134,29); com frações de ação, sem taxas nem impostos; só o preço, sem somar dividendos.'
loss after a split:
  en:
  - '10 shares of Tesla (TSLA) bought on November 1, 2021 at $1,200.00 cost $12,000.00. The holding was worth $10,200.00 on May 20, 2025: a loss of $1,800.00 (-15.00%). After splits, that is 30 shares now.'
  - 'Read as: one purchase at the close of November 1, 2021; valued at the close of May 20, 2025 ($340.00); no fees or taxes; price only, with no dividends added.'
  zh-TW:
  - 2021 年 11 月 1 日以每股 1,200.00 美元買進 10 股 Tesla（TSLA），成本 12,000.00 美元，到 2025 年 5 月 20 日價值 10,200.00 美元，虧損 1,800.00 美元（-15.00%）。經分割或配股後，現在是 30 股。
  - 解讀方式：以 2021 年 11 月 1 日收盤價一次買進；以 2025 年 5 月 20 日收盤價計值（340.00 美元）；不計手續費與稅；只計價差，未另加股息。
  pt:
  - 'A compra de 10 ações da Tesla (TSLA) em 1 de novembro de 2021, a US$ 1.200,00, custou US$ 12.000,00 e valia US$ 10.200,00 em 20 de maio de 2025: um prejuízo de US$ 1.800,00 (-15,00%). Após desdobramentos, hoje são 30 ações.'
  - 'Como entendi: uma compra no fechamento de 1 de novembro de 2021; avaliação pelo fechamento de 20 de maio de 2025 (US$ 340,00); sem taxas nem impostos; só o preço, sem somar dividendos.'
monthly:
  en:
  - 'NT$10,000 put into 元大台灣50 (0050.TW) every month from January 2, 2024 to December 2, 2024 was worth NT$126,000 on May 20, 2025: a profit of NT$6,000 (+5.00%) on the NT$120,000 put in. That is 700 shares from 12 purchases, at an average price of NT$171.43.'
  - 'Read as: a purchase at the first close of every month, from January 2, 2024 to December 2, 2024; valued at the close of May 20, 2025 (NT$180); fractions of a share allowed, and no fees or taxes; price only, and NT$128,100 with the NT$2,100 of dividends received.'
  zh-TW:
  - 2024 年 1 月 2 日至 2024 年 12 月 2 日每月投入 10,000 元買進元大台灣50（0050.TW），到 2025 年 5 月 20 日價值 126,000 元，獲利 6,000 元（+5.00%）。共買進 12 次、投入 120,000 元，累積 700 股，平均成本每股 171.43 元。
  - 解讀方式：2024 年 1 月 2 日至 2024 年 12 月 2 日，每月以第一個交易日的收盤價買進；以 2025 年 5 月 20 日收盤價計值（180 元）；可買不足一股，不計手續費與稅；只計價差，加上領到的股息 2,100 元則為 128,100 元。
  pt:
  - 'Aplicar NT$ 10.000 no 元大台灣50 (0050.TW) a cada mês, de 2 de janeiro de 2024 a 2 de dezembro de 2024, resultou em NT$ 126.000 em 20 de maio de 2025: um lucro de NT$ 6.000 (+5,00%) sobre NT$ 120.000 aplicados. São 700 ações em 12 compras, a um preço médio de NT$ 171,43.'
  - 'Como entendi: uma compra a cada mês, no primeiro fechamento, de 2 de janeiro de 2024 a 2 de dezembro de 2024; avaliação pelo fechamento de 20 de maio de 2025 (NT$ 180); com frações de ação, sem taxas nem impostos; só o preço, e NT$ 128.100 com os NT$ 2.100 recebidos em dividendos.'
cost:
  en:
  - 1,000 shares of TSMC (2330.TW) cost NT$978,000 on May 20, 2025, at the close of NT$978.
  - 'Read as: one purchase at the close of May 20, 2025; no fees or taxes.'
  zh-TW:
  - 以 2025 年 5 月 20 日的收盤價 978 元計算，買 1 張台積電（2330.TW）需要 978,000 元。
  - 解讀方式：以 2025 年 5 月 20 日收盤價一次買進；不計手續費與稅。
  pt:
  - Comprar 1.000 ações da TSMC (2330.TW) custava NT$ 978.000 em 20 de maio de 2025, ao fechamento de NT$ 978.
  - 'Como entendi: uma compra no fechamento de 20 de maio de 2025; sem taxas nem impostos.'
starts late:
  en:
  - The stored prices of Apple (AAPL) only start on March 21, 2024, so this covers just part of the period. The highest close for Apple (AAPL) in 2024 was $259.02, on December 26, 2024.
  - 'Read as: the highest close, from March 21, 2024 to December 31, 2024.'
  zh-TW:
  - Apple（AAPL）的資料從 2024 年 3 月 21 日才開始，以下只涵蓋部分期間。Apple（AAPL）2024 年的最高收盤價為 259.02 美元，出現在 2024 年 12 月 26 日。
  - 解讀方式：最高收盤價，2024 年 3 月 21 日至 2024 年 12 月 31 日。
  pt:
  - Os preços armazenados da Apple (AAPL) só começam em 21 de março de 2024, então isto cobre apenas parte do período. O maior fechamento da Apple (AAPL) em 2024 foi de US$ 259,02, em 26 de dezembro de 2024.
  - 'Como entendi: o maior fechamento, de 21 de março de 2024 a 31 de dezembro de 2024.'
no session:
  en:
  - Apple (AAPL) had no session on July 4, 2024. The last one before was on July 3, 2024.
  zh-TW:
  - Apple（AAPL）2024 年 7 月 4 日沒有交易，前一個交易日是 2024 年 7 月 3 日。
  pt:
  - Não houve pregão da Apple (AAPL) em 4 de julho de 2024. O anterior foi em 3 de julho de 2024.
before history:
  en:
  - The stored prices of Apple (AAPL) start on January 2, 2025, after the time you asked about. Ask about a later time, or import older prices.
  zh-TW:
  - Apple（AAPL）的資料從 2025 年 1 月 2 日開始，晚於你問的時間。請改問較晚的時間，或匯入更早的股價。
  pt:
  - Os preços armazenados da Apple (AAPL) começam em 2 de janeiro de 2025, depois do período pedido. Peça um período posterior, ou importe preços mais antigos.
no prices:
  en:
  - I have no prices for Apple (AAPL). Download them with `cortex sync`, or load a file with `cortex import FILE`.
  zh-TW:
  - 沒有 Apple（AAPL）的股價資料。請用 `cortex sync` 下載，或用 `cortex import 檔案` 匯入。
  pt:
  - Não tenho preços da Apple (AAPL). Baixe-os com `cortex sync`, ou carregue um arquivo com `cortex import ARQUIVO`.
