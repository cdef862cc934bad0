"""The saved replies of Taiwan's sources of company data, each read once."""

from functools import cache

from cortex_market.company.taiwan import read_reply
from tests.support.samples import sample


def content_of(name):
    return sample(f"company/tw/{name}").read_bytes()


@cache
def reply_of(name):
    return read_reply(content_of(name), None, None, name)


def reports_of(name, symbol, kind=None):
    """Of one kind, or else all but the estimates of the next earnings."""
    reports = [each for each in reply_of(name).reports if each.symbol == symbol]
    return [each for each in reports if (each.kind == kind if kind else each.kind != "earnings_date")]


def figures_of(name, symbol):
    [report] = reports_of(name, symbol)
    return report.figures
