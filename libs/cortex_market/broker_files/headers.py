"""What a header says by its words alone."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from cortex_market.broker_files.vocabulary import (
    any_of,
    currency_named,
    currency_sign,
    key_of,
    listed,
    pattern,
    singular,
    spaced,
    words,
)
from cortex_text.folding import loosen

DATES = ("traded", "acquired", "date", "booked")
"""The best first."""
SIZES = ("filled", "shares", "lots", "quantity", "held")
PRICES = ("fill_price", "price", "unit_cost")
TOTALS = ("net", "amount", "worth", "gross")
COSTS = ("cost", "total_cost")
CHARGES = ("fee", "all_fees", "tax")
MARKET = ("close", "value", "profit")
MONEY = (
    *PRICES,
    *TOTALS,
    *COSTS,
    *CHARGES,
    *MARKET,
    "paid",
    "received",
    "income",
    "dividend_price",
    "balance",
    "interest",
    "loan",
)
NUMBERS = (*SIZES, *MONEY, "ordered", "bonus", "weight", "ratio", "multiplier", "rate")
_SIDED = (*DATES, *SIZES, *PRICES, *TOTALS, *COSTS, *CHARGES, "paid", "received", "value")
_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_CURRENCY_OF = re.compile(r"(?:currency|moeda|币别) ?\((.+)\)|(.+?) ?(?:currency|ccy)|currency (.+)")


@dataclass(frozen=True)
class Column:
    header: str
    meaning: str | None = None
    at: int = 0
    rank: int = 10_000
    """The place of its word among those with its meaning."""
    language: str | None = None
    is_loose: bool = False
    """Known only once some of its words are left out, so it gives way to a header that is known in full."""
    side: str | None = None
    """`buy` or `sell`, where a row has columns for each."""
    unit: str | None = None
    currency: str | None = None
    currency_at: int | None = None
    """The column that has this one's currency, row by row."""
    currency_of: str | None = None
    """The key of the column whose currency this one has."""

    @property
    def key(self) -> str:
        """For an answer."""
        return "column:" + (re.sub(r"[\W_]+", "-", self.header.lower()).strip("-")[:40] or str(self.at + 1))


@cache
def _known() -> dict[str, Column]:
    known: dict[str, Column] = {}
    for meaning, languages in words("columns")["headers"].items():
        for language, entry in languages.items():
            for word in listed(entry):
                known.setdefault(key_of(word), Column("", meaning, rank=len(known), language=language))
    return known


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    columns = words("columns")
    stems = {"ignore": columns["unused"], "scaled": columns["scaled"], **columns["stems"]}
    return {meaning: pattern(written) for meaning, written in stems.items()}


@cache
def _sides() -> dict[str, re.Pattern[str]]:
    return {side: any_of(listed(entry)) for side, entry in words("columns")["sides"].items()}


def side_named(cell: str) -> str | None:
    text = re.sub("(纪录|记录|明细|资料)$", "", spaced(cell))
    return next((side for side, found in _sides().items() if found.fullmatch(text)), None)


def names_a_sale(header: str) -> bool:
    return bool(_sides()["sell"].search(spaced(header)))


@lru_cache(maxsize=2**12)
def column_of(header: str) -> Column:
    if len(header) > 80:
        return Column(header)
    text = loosen(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header)).replace("_", " ")
    if found := _known().get(key_of(text)):
        column = found
    elif side := words("columns")["bare_sides"].get(key_of(text)):
        return Column(header, side=side)
    elif currency_sign().search(text) and key_of(currency_sign().sub("", text)) == "rate":
        return Column(header, "rate")
    elif (of := _CURRENCY_OF.fullmatch(text)) and (key := key_of(of[1] or of[2] or of[3])) != "conversionfee":
        return Column(header, "ignore", currency_of=key)
    else:
        column = _by_words(re.sub(r"\b(in|em) *\W*$", "", currency_sign().sub(" ", text)))
        column = replace(column, currency=currency_named(text) if column.meaning in (*MONEY, None) else None)
    if column.meaning in (None, "balance") and re.search(r"\((股|张|股数|shares|units)\)", text):
        column = replace(column, meaning="held" if column.meaning else "quantity")
    if column.meaning in SIZES:
        key = key_of(text)
        is_lots = column.meaning == "lots" or re.search("张|[千仟]股|lots", key)
        is_shares = column.meaning == "shares" or re.search("股数|股$|shares|acoes", key)
        column = replace(column, unit="lots" if is_lots else "shares" if is_shares else None)
        column = replace(column, unit=None) if re.search("张[/或]股|股[/或]张", text) else column
    return replace(column, header=header)


def _by_words(text: str) -> Column:
    key, outside = key_of(text), key_of(_ASIDE.sub("", text))
    if key in _known():
        return _known()[key]
    if _patterns()["scaled"].search(key):
        return Column("")
    if _patterns()["ignore"].search(outside) or "%" in _ASIDE.findall(text) or "(%)" in text:
        return Column("", "ignore")
    if pattern(words("columns")["identifiers"]).search(spaced(text)) and not _unqualified(text):
        return Column("", "ignore")
    # `Paid incl. fees` is what was paid, and no fee.
    cut = pattern(words("columns")["afterthoughts"]).split(spaced(text))[0].strip()
    if cut not in ("", spaced(text)) and (column := _by_words(cut)).meaning in (*TOTALS, *COSTS, "paid", "received"):
        return replace(column, meaning="net") if column.meaning == "amount" else column
    if sided := _with_side(spaced(text)) or _with_side(spaced(_ASIDE.sub("", text))):
        return sided
    if outside in _known():
        return _known()[outside]
    if composed := _composed(_ASIDE.sub("", text)):
        return composed
    # A header may be in two languages, or have its long form in brackets.
    parts = (*_ASIDE.findall(text), re.sub(r"[ -~]", "", text), re.sub(r"[^ -~]", "", text))
    meant = [_known()[key_of(part)] for part in parts if len(key_of(part)) > 1 and key_of(part) in _known()]
    stem = next((meaning for meaning, stem in _patterns().items() if stem.search(outside)), None)
    if stem or meant:
        return Column("", stem) if stem else meant[0]
    return _unqualified(_ASIDE.sub("", text)) or Column("")


def hints_at(header: str, meaning: str) -> bool:
    key = key_of(header)
    return bool(pattern(words("columns")["hints"][meaning]).search(key)) and not _patterns()["scaled"].search(key)


def _essence(text: str) -> frozenset[str]:
    """Its words in any order, spelt out, in the singular, and without those that add nothing."""
    spelt_out, fillers = words("columns")["short_for"], listed(words("columns")["fillers"])
    return frozenset(singular(spelt_out.get(word, word)) for word in spaced(text).split() if word not in fillers)


@cache
def _by_essence() -> dict[frozenset[str], Column]:
    entries = (entry for languages in words("columns")["headers"].values() for entry in languages.values())
    found: dict[frozenset[str], Column] = {}
    for word in (word for entry in entries for word in listed(entry)):
        if len(_essence(word)) > 1 or " " not in word:
            found.setdefault(_essence(word), _known()[key_of(word)])
    return found


def _composed(text: str) -> Column | None:
    """`price_avg` is an average price, and two words for one thing, as in `Código Ativo`, are that thing."""
    if (essence := _essence(text)) and essence in _by_essence():
        return _by_essence()[essence]
    key = key_of(text)
    for first, second in ((_known().get(key[:at]), _known().get(key[at:])) for at in range(1, len(key))):
        if first and second and first.meaning == second.meaning:
            return first
    return None


def _unqualified(text: str) -> Column | None:
    """`Asset price` is a price, and 本次成交股數 the shares. As few words are left out as will do."""
    plain = spaced(text)
    while qualifier := _qualifiers().search(plain):
        plain = plain[: qualifier.start()] + plain[qualifier.end() :]
        if column := _known().get(key_of(plain)) or _composed(plain):
            return replace(column, rank=Column.rank, language=None, is_loose=True)
    return None


@cache
def _qualifiers() -> re.Pattern[str]:
    return any_of(listed(words("columns")["qualifiers"]))


def _with_side(text: str) -> Column | None:
    sides = [side for side, found in _sides().items() if found.search(text)]
    if len(sides) != 1:
        return None
    rest = key_of(without := _sides()[sides[0]].sub("", text))
    if not rest:
        return Column("", side=sides[0])
    column = (
        _known().get(words("columns")["beside_a_side"].get(rest, rest)) or _composed(without) or _unqualified(without)
    )
    if column is None and (charge := next((name for name in ("fee", "tax") if _patterns()[name].search(rest)), None)):
        column = Column("", charge)
    return replace(column, side=sides[0]) if column and column.meaning in _SIDED else None
