# The words of any prose that states figures. Each language has a file like this one, and a source of facts adds its own.
# A key is a kind of mention and perhaps its detail; `+` joins two that one phrase stands for. Phrases are separated by
# commas: {a|b} is a choice, [a] may be left out, and # is a whole number. The longest phrase wins.
#
#   rise, fall      a `noun` or an `adverb` may follow its figure; a `takes` verb may take a line, as in "lost its average"
#                   a `size` verb may be of a negative amount's size: "the deficit grew"
#   above, below    `amount` only bounds a figure; `after` follows its object, as `holds` may      higher, lower   end a comparison
#   about, nearly   stand before a figure, and `or_so` after it                     unit, amount    "shares", "twice"
#   from, than, to, at, is, of, for, by, within, since, lately                      part            "early", "mid"
#   this, days_ago, same_day   times of prose                                       previous        the one before
#   earlier         some time before, not named                                     already         a state that holds
#   same_span, next_day   "over that time", "the day after"                          likewise, ago   "so did", "ago"
#   vague           a time that fixes no day: "a few weeks ago"
#   pause, joint, but, cause   start a clause, and so may `and`                     not, unlike
#   if, usually     suppose all that follows; `modal` and `me` only their clause    scenario        a heading over such lines
#                   `if first` must open its clause, and a `modal sure` foretells
#                   a `modal deed` may be advised or reported, and `me own` is of the writer's trades
#                   after a `modal case` in a label, and under a `scenario case`, what is or was so is stated all the same
#   event           is supposed where it opens a sentence: "a close below"          hinge           "then", after an event
#   second          the ordinal, where it counts something                          minus           a fall, before a figure
#   means           after a threshold, makes a definition                           it              the subject, unnamed
#   filler          is dropped; it is also how a longer word is kept from being read by its parts
rise adverb: "▲, △, ↑, 🔺, ⬆"
fall adverb: "▼, ▽, ↓, 🔻, ⬇"
above: ">, ≥, >="
below: "<, ≤, <="
to arrow: "→, =>"
is: "=, @"
about: "≈, ~"
and: "&, 、"
than: vs[.]
unit times: x, ×
filler: "inc., corp., co., ltd., s.a., u.s., n/a, covid 19"
