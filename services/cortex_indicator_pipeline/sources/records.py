"""From the rows of either exchange to securities, quotes and flows."""

from collections.abc import Iterable
from typing import Any

from cortex_indicator_pipeline.sources.exchange import BadReply, Flow, Quote
from cortex_market.exchanges.replies import Row, unexpected
from cortex_market.listing import Security, kind_of_code

_INDUSTRIES = {
    "01": "水泥工業",
    "02": "食品工業",
    "03": "塑膠工業",
    "04": "紡織纖維",
    "05": "電機機械",
    "06": "電器電纜",
    "08": "玻璃陶瓷",
    "09": "造紙工業",
    "10": "鋼鐵工業",
    "11": "橡膠工業",
    "12": "汽車工業",
    "14": "建材營造業",
    "15": "航運業",
    "16": "觀光餐旅",
    "17": "金融保險業",
    "18": "貿易百貨業",
    "20": "其他業",
    "21": "化學工業",
    "22": "生技醫療業",
    "23": "油電燃氣業",
    "24": "半導體業",
    "25": "電腦及週邊設備業",
    "26": "光電業",
    "27": "通信網路業",
    "28": "電子零組件業",
    "29": "電子通路業",
    "30": "資訊服務業",
    "31": "其他電子業",
    "32": "文化創意業",
    "33": "農業科技業",
    "35": "綠能環保",
    "36": "數位雲端",
    "37": "運動休閒",
    "38": "居家生活",
}


def securities(reply: Any, market: str, suffix: str, keys: tuple[str, str, str]) -> list[Security]:
    """`keys` name the code, the short name and the industry's code."""
    what = f"{market} companies"
    if not isinstance(reply, list) or not reply:
        raise unexpected(what, reply)
    found = []
    for company in reply:
        if not isinstance(company, dict) or not all(isinstance(company.get(key), str) for key in keys):
            raise BadReply(f"{what}: the reply is of an unknown layout, without {', '.join(keys)} for each company.")
        code, name, industry = (company[key].strip() for key in keys)
        if kind := kind_of_code(code):
            found.append(Security(code + suffix, code, name, market, _INDUSTRIES.get(industry, ""), kind))
    return found


def traded(rows: Iterable[Row], name: str, prices: tuple[str, str, str, str], shares: str) -> list[Quote]:
    """`prices` name the open, high, low and close. Odd lots alone give a volume but no prices, and so no quote."""
    quotes = []
    for row in rows:
        if all(row.is_blank(column) or not row.number(column) for column in prices):
            continue
        open_, high, low, close = map(row.price, prices)
        if volume := int(row.number(shares)):
            quotes.append(Quote(row.code, row.text(name), open_, high, low, close, volume))
    return quotes


def flow(row: Row, columns: Iterable[str | int]) -> Flow:
    """`columns` name the nets of foreigners other than dealers, foreign dealers, trusts, dealers and all."""
    foreign, foreign_dealers, trust, dealers, total = (int(row.number(column)) for column in columns)
    # Foreign dealers count as foreigners only where the total does not already have them among the dealers.
    if total - trust - dealers not in (foreign, foreign + foreign_dealers):
        raise row.bad("does not add up to its total")
    return Flow(row.code, total - trust - dealers, trust, dealers)
