# Words that mean more in a question for a figure than in a rule. They come before those of en.yaml and its kin.
#   correction    takes back what was just said. One that does not stands for its detail
#   excluding     leaves some bars out, so its clause is never talk
#   strongly      a move of some size that is not given, which cannot be counted
#   in_sessions   trading days, where an answer would count calendar ones
#   as_one_span   the "period" of "its best 3 month period", which is not its best three months
en:
  correction filler: "no [no] {sorry|wait|i mean|make it|make that}, [sorry] i mean"
  correction unknown: "no, or rather"
  not excluding: >-
    exclud{e|es|ing}, except, ignor{e|ing}, other than, {leave|take|taking|strip|stripping|throw|toss} out, skip, omit[ting], forget [about],
    {apart|aside} from, besides, barring, {not|without} counting, disregard[ing], {don't|dont|do not} {count|include}
  me: i [always|keep] {forget|forgetting}, i skip, ignoring my
  qualifier: "{good|big|wild|huge|ugly|nasty|brutal|crazy|insane|massive|great|monster|red letter} {days|sessions|weeks|months}"
  strongly + fall: "{big|huge|massive} {down|red|drops|falls|losses|declines}, plunges, crashes, plunge[d], crash[ed], plummet[ed], tank[ed], crater[ed]"
  strongly + rise: "{big|huge|massive} {up|green|gains|jumps}, soar[ed], surge[s|d], spike[s|d], skyrocket[ed]"
  worth: "{portfolio|position} [be] worth, portfolio value"
  as_one_span: period, window, span
  in_sessions + unit day: trading {days|sessions}, sessions
pt:
  correction filler: não {pera|peraí|espera|desculpa}, pera, quer dizer, digo
  not excluding: exceto, exclu{indo|a|i|ir}, tirando, sem {contar|considerar|incluir}, desconsider{a|e|ando}, ignor{a|e|ando}, esquece, salvo, com exceção
  strongly + fall: tombos, despencou, desabou, derreteu, grandes quedas
  strongly + rise: disparou, disparadas, grandes altas
  worth: "{valor|saldo} da carteira"
  in_sessions + unit day: pregões, sessões, dias úteis
zh-TW:
  correction filler: 我是說
  correction unknown: "[呃|啊|喔]不對, 不不"
  not excluding: 不[要|用]{算|計|計入}, 不{含|包含|包括}, 排除, 除了, 扣{掉|除}, 剔除, 去掉, 拿掉, 略過, 跳過, 撇{開|除}, 以外, 除外, 別算
  strongly + fall: "{大|暴|狂|慘|急|崩|小}跌, 重挫"
  strongly + rise: "{大|暴|狂|猛|急|飆|小}漲"
  in_sessions + unit day: 交易日
