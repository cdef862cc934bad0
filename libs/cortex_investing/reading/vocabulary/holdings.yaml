# The small words that tell a holding's size from its cost. Anywhere else they say nothing.
en:
  cost each: at, @, avg [cost|price], average [cost|price], cost per share, entry [price]
  cost: cost [basis], basis, paid, paying, for
  cost total: total [cost], for a total of, in total, altogether, spent
  apiece: each, apiece, {a|per} share
  inside: in, into, worth of
  present: worth, valued at
  half: half
  sold: sold, short[ed]
  filler: "401 k, 403 b, {i'm|im|i am|aged|age|turning} #, # years old"
zh-TW:
  cost each: 均價, 平均成本, 成本{價|均價}, 套[牢]在, 買在, 買進價, 每股[成本], 價格
  cost: 成本
  cost total: 總{成本|價|額|投入}, [總共|一共|共]花[了|費], 總共投入, 成本{共|總共|合計}
  present: 市值, 現值, 現價
  half: 一半, 半
  sold: 賣{了|掉了}, 已賣[出], 放空
  filler: "#歲"
pt:
  cost each: a, preço médio, pm, custo médio, ao preço
  cost: por, paguei, custo, pagando
  cost total: "[custo] total, no total [de], gastei"
  apiece: cada [uma], por {ação|cota}
  inside: em, na, no
  present: valendo
  half: metade
  sold: vendi, vendido
  filler: "tenho # anos"
