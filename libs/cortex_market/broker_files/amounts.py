"""What a trade or a dividend came to, checked against its shares, its price and its charges."""

import itertools
from dataclasses import dataclass
from decimal import Decimal

from cortex_market.broker_files.cells import exact
from cortex_market.broker_files.headers import COSTS, SIZES, TOTALS
from cortex_market.broker_files.questions import Questions
from cortex_market.broker_files.records import ZERO, Figure, Record
from cortex_market.broker_files.vocabulary import currency_named
from cortex_market.price_files.refusals import invalid

_WITHHOLDING_RATES = tuple(map(Decimal, ("0.1", "0.15", "0.21", "0.25", "0.3")))
_LEAST_FEE = {"TWD": Decimal(25)}


@dataclass
class Money:
    """The fields of an activity."""

    amount: Decimal | None = None
    price: Decimal | None = None
    fee: Decimal = ZERO
    tax: Decimal = ZERO
    settled_amount: Decimal | None = None
    settled_in: str | None = None


def cent_of(currency: str) -> Decimal:
    return Decimal(1) if currency in ("TWD", "JPY") else Decimal("0.02")


def rounding(shares: Decimal, price: Decimal, currency: str) -> Decimal:
    """How far shares times price may be from the amount, because each of the three was rounded."""

    def last_place(number: Decimal, at_least: int) -> Decimal:
        return Decimal(1).scaleb(min(int(number.normalize().as_tuple().exponent), -at_least))

    of_shares = price * last_place(shares, 3) if shares % 1 else 0
    return shares * last_place(price, 2) / 2 + of_shares + cent_of(currency)


def other_currency(record: Record, currency: str) -> str | None:
    """The account's, if the row names one that is not the stock's."""
    named = [figure.currency for figure in record.stated(*TOTALS)]
    named += map(currency_named, record.said("settled_in", "currency"))
    return next((each for each in named if each not in (None, currency)), None)


def trade_money(
    record: Record,
    shares: Decimal,
    price: Decimal | None,
    way: int,
    currency: str,
    questions: Questions,
    are_totals_net: bool = False,
) -> Money:
    """`way` is 1 for a purchase, whose charges add to what is paid, and -1 for a sale."""
    product = None if price is None else shares * price
    own, foreign = _totals(record, product, currency)
    own = own or (
        record.stated(*COSTS, currency=currency)[:1]
        if way > 0 or (price is None and not record.stated("profit"))
        else []
    )
    costs = record.stated(*COSTS, currency=currency) if way > 0 and product else []
    # One that is far from the trade's own is a running total.
    own += [each for each in costs if each not in own and abs(abs(each.value) / (product or 1) - 1) < Decimal("0.02")]
    money, misplaced = _charges(record, product, currency, foreign)
    money.price = price
    totals = [abs(figure.value) for figure in own] + misplaced
    if price is None or product is None:
        money.amount = _gross_without_price(record, own, way * (money.fee + money.tax), are_totals_net, questions)
        is_sound = _explains(record, money, totals, way, currency)
    else:
        is_sound = _reconcile(record, money, own, totals, shares, way, currency)
        is_sound = is_sound and _agrees_abroad(record, product, foreign, money)
    if not is_sound:
        _ask(record, money, shares, way, own or foreign, bool(own), questions)
    if (
        price is not None
        and money.amount is not None
        and abs(money.amount - shares * price) > max(money.amount / 60, Decimal(1))
    ):
        money.price = None
    _settle(record, money, way, currency, foreign)
    return money


def _totals(record: Record, product: Decimal | None, currency: str) -> tuple[list[Figure], list[Figure]]:
    """Those in the stock's currency, and those in another. Only the rate may show that one is in another."""
    own: list[Figure] = []
    foreign: list[Figure] = []
    rate, other = record.number("rate"), currency_named(record.word("currency"))
    for figure in record.stated(*TOTALS):
        size = abs(figure.value)
        is_foreign = figure.currency not in (None, currency) or (not figure.currency and other not in (None, currency))
        if not figure.currency and product and rate and abs(rate - 1) > Decimal("0.02"):
            is_foreign = min(abs(size - product * rate), abs(size - product / rate)) < min(
                abs(size - product), size / 10
            )
        elif not figure.currency and other_currency(record, currency) and record.word("settled_in"):
            is_foreign = not product or not product / 2 < size < product * Decimal("1.1")
        (foreign if is_foreign else own).append(figure)
    return own, foreign


def _own_per_foreign(record: Record, product: Decimal | None, foreign: list[Figure]) -> Decimal | None:
    """A rate is written either way up, and the amounts show which."""
    if not (product and foreign):
        return None
    implied, rate = product / abs(foreign[-1].value), record.number("rate")
    return min((rate, 1 / rate), key=lambda each: abs(each / implied - 1)) if rate else implied


def _charges(
    record: Record, product: Decimal | None, currency: str, foreign: list[Figure]
) -> tuple[Money, list[Decimal]]:
    """A printed statement may have the gross amount under a charge's header. That is given apart."""
    sums, misplaced = {"fee": ZERO, "tax": ZERO}, []
    figures = record.stated("all_fees")[:1] or record.stated("fee", "tax")
    rate = _own_per_foreign(record, product, foreign)
    are_foreign = False
    if product and rate and record.number("rate") and len(foreign) == len(record.stated(*TOTALS)):
        # Charges that name no currency are in the one in which they explain the total.
        gap, charged = abs(abs(foreign[0].value) * rate - product), sum(abs(figure.value) for figure in figures)
        are_foreign = abs(gap - charged * rate) < min(abs(gap - charged), gap / 10)
    for figure in figures:
        size = abs(figure.value)
        if figure.currency not in (None, currency) or (are_foreign and not figure.currency):
            if rate is None:
                raise invalid(
                    f"Row {record.line}: {figure.column.header!r} is in {figure.currency}, and nothing converts it."
                )
            size = exact(size * rate, 4)
        if product and product > 100 and abs(size - product) <= 1:
            misplaced.append(size)
        else:
            sums["tax" if figure.column.meaning == "tax" else "fee"] += size
    if record.stated("all_fees") and currency == "TWD":
        sums["tax"] = sum((abs(figure.value) for figure in record.stated("tax")), ZERO)
    return Money(fee=sums["fee"], tax=sums["tax"]), misplaced


def _gross_without_price(
    record: Record, totals: list[Figure], charges: Decimal, are_totals_net: bool, questions: Questions
) -> Decimal:
    if not totals:
        raise invalid(f"Row {record.line} has no price and no amount in the stock's currency. Give one of them.")
    total = next((each for each in totals if each.column.meaning == "gross"), totals[0])
    if charges and total.column.meaning in ("amount", "worth") and not are_totals_net:
        if len(sizes := {abs(each.value) for each in totals}) > 1:
            return min(sizes) if charges > 0 else max(sizes)
        detail = f"Is {total.column.header!r} before the fees (gross), or what was paid and received (net)?"
        questions.ask(total.column.key, "column", total.column.header, ("gross", "net"), detail, [record.text])
    return abs(total.value) - (ZERO if total.column.meaning == "gross" else charges)


def shows_net_totals(trades: list[tuple[Record, int]]) -> bool:
    """Of trades without prices, each with its way: only without the charges is each total a price in whole cents."""
    is_round_as_written = []
    for record, way in trades:
        shares, total = abs(record.number(*SIZES) or ZERO), abs(record.number(*TOTALS) or ZERO)
        charges = sum((abs(each.value) for each in record.stated("fee", "tax")), ZERO)
        if shares and charges and not shares % 1:
            if (total - way * charges) * 100 % shares:
                return False
            is_round_as_written.append(not total * 100 % shares)
    return not all(is_round_as_written)


def _reconcile(
    record: Record, money: Money, own: list[Figure], totals: list[Decimal], shares: Decimal, way: int, currency: str
) -> bool:
    """Sets the amount. Each total must be shares times price, before or after the charges."""
    price, charges = money.price or ZERO, way * (money.fee + money.tax)
    product, slack = shares * price, rounding(shares, price, currency)
    nets = [abs(figure.value) for figure in own if figure.column.meaning == "net"]
    before = [total for total in totals if total not in nets or totals.count(total) > nets.count(total)]
    closest = min((*before, *(total - charges for total in totals)), key=lambda g: abs(g - product), default=product)
    money.amount = closest if abs(closest - product) <= slack else product
    if not totals and money.fee + money.tax > max(product / 5, Decimal(50)):
        return False
    # A net amount without the charges contradicts them, unless another amount has them.
    is_charged = any(abs(total - money.amount - charges) <= cent_of(currency) for total in totals)
    lacks_charges = abs(charges) > slack and any(abs(net - money.amount) <= cent_of(currency) for net in nets)
    return _explains(record, money, totals, way, currency) and (is_charged or not lacks_charges)


def _explains(record: Record, money: Money, totals: list[Decimal], way: int, currency: str) -> bool:
    """A total may have charges in it that the file has no column for. Those are added."""
    gross, cent = money.amount or ZERO, cent_of(currency)
    margin = [figure.value for figure in record.stated("interest", "loan")[:4]]
    for total in totals:
        gap = way * (total - gross) - money.fee - money.tax
        if abs(total - gross) <= cent or abs(gap) <= cent:
            continue
        signs = itertools.product((-1, 0, 1), repeat=len(margin))
        if any(abs(abs(gap) - abs(sum(map(Decimal.__mul__, margin, each), ZERO))) <= cent for each in signs):
            continue
        if margin and abs(total - money.fee - money.tax - sum(margin)) <= cent:
            continue
        if not (money.fee or money.tax) and 0 < gap <= max(
            gross / 100, min(gross, _LEAST_FEE.get(currency, Decimal(10)))
        ):
            money.fee += gap
        elif currency == "TWD" and way < 0 and not money.tax and 0 < gap <= gross * Decimal("0.003") + 1:
            money.tax += gap
        elif currency != "TWD" and 0 < gap <= gross * Decimal("0.0004"):  # the exchange's and the regulator's
            money.fee += gap
        else:
            return False
    return True


def _agrees_abroad(record: Record, product: Decimal, foreign: list[Figure], money: Money) -> bool:
    rate = _own_per_foreign(record, product, foreign)
    slack = product / 50 + money.fee + money.tax + 1
    return rate is None or all(abs(abs(figure.value) * rate - product) <= slack for figure in foreign)


def _ask(
    record: Record, money: Money, shares: Decimal, way: int, totals: list[Figure], is_own: bool, questions: Questions
) -> None:
    charges = money.fee + money.tax
    header = totals[0].column.header if totals else record.stated("all_fees", "fee", "tax")[0].column.header
    made = f"{shares} shares at {money.price}" if money.price is not None else f"the amount of {money.amount}"
    against = f"do not come to the {abs(totals[0].value)}" if totals else "do not fit the figure"
    detail = f"Row {record.line}: {made} with charges of {charges} {against} under {header!r}. Which is right?"
    choices = ("price", "amount", "skip") if is_own else ("price", "skip")
    if questions.ask(record.key, "numbers", header, choices, detail, [record.text]) == "amount":
        money.amount = abs(totals[0].value) - (ZERO if totals[0].column.meaning == "gross" else way * charges)
        money.price = None
    elif money.price is not None:
        money.amount = shares * money.price


def _settle(record: Record, money: Money, way: int, currency: str, foreign: list[Figure]) -> None:
    other, rate = other_currency(record, currency), record.number("rate")
    if other and foreign:
        money.settled_amount, money.settled_in = abs(foreign[0].value), other
    elif other in ("TWD", "BRL") and currency == "USD" and rate and rate > 2 and money.amount:
        net = abs(money.amount + way * (money.fee + money.tax))
        money.settled_amount, money.settled_in = exact(net * rate, 2), other


def dividend_money(
    record: Record, shares: Decimal | None, price: Decimal | None, currency: str, questions: Questions
) -> Money:
    product = shares * price if shares and price else None
    own, foreign = _totals(record, product, currency)
    own = own or ([] if product else record.stated("income", currency=currency))
    money, _ = _charges(record, product, currency, foreign)
    charges, totals = money.fee + money.tax, sorted({abs(figure.value) for figure in own})
    slack = rounding(shares, price, currency) if shares and price else ZERO
    if not totals and not product:
        detail = f"Row {record.line} is a dividend without an amount in {currency}. Skip it?"
        questions.ask(record.key, "numbers", record.word("action", "description"), ("skip",), detail, [record.text])
    gross = totals[-1] if totals else product or ZERO
    if len(totals) == 1 and product:
        gross = min(gross, gross + charges, key=lambda each: abs(each - product))
    elif len(totals) <= 1 and charges and _is_net(own, gross, charges):
        gross += charges
    if product and totals and product * Decimal("0.6") <= gross < product - slack:
        gross = exact(product, 2)
    money.amount = gross
    gap = gross - charges - totals[0] if totals and totals[0] < gross else ZERO
    if (product and totals and abs(gross - product) > slack) or not -cent_of(currency) <= gap <= gross * Decimal("0.4"):
        detail = f"Row {record.line}: the dividend under {own[0].column.header!r} does not fit the row's other figures."
        questions.ask(record.key, "numbers", own[0].column.header, ("amount", "skip"), detail, [record.text])
    elif gap > 0 and currency == "TWD" and gap <= 30:  # the fee for remitting it
        money.fee += gap
    elif gap > 0:
        money.tax += gap
    if not money.tax and currency != "TWD" and is_withholding(money.fee, gross):
        money.fee, money.tax = ZERO, money.fee
    _settle(record, money, -1, currency, foreign)
    return money


def is_withholding(tax: Decimal, gross: Decimal) -> bool:
    return any(abs(gross * rate - tax) <= Decimal("0.011") for rate in _WITHHOLDING_RATES)


def _is_net(totals: list[Figure], amount: Decimal, charges: Decimal) -> bool:
    """Where the header does not say, the usual rates of withholding may."""
    if totals and totals[0].column.meaning in ("net", "gross"):
        return totals[0].column.meaning == "net"
    return is_withholding(charges, amount + charges) and not is_withholding(charges, amount)
