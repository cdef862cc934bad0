from decimal import Decimal

from tests.journal.building import entry, held
from tests.support.alpaca import KEY, SECRET, FakeAlpaca
from tests.support.instance import running_instance
from tests.support.trading import import_closes, place


def test_the_alpaca_account_is_a_portfolio_with_what_was_bought_elsewhere_too(fresh_servers, portal):
    with FakeAlpaca().served() as alpaca:
        outside = {"ALPACA_API_KEY": KEY, "ALPACA_SECRET_KEY": SECRET, "ALPACA_BASE_URL": alpaca.url}
        with fresh_servers(broker="alpaca", **outside) as settings, running_instance(portal, settings) as cortex:
            client = cortex.client
            for symbol in ("TQQQ", "AMD"):
                import_closes(client, symbol, 50)
            place(client, "buy 10 TQQQ")
            alpaca.positions["AMD"] = Decimal("2.5")

            result = client.statement("alpaca")

            assert (held(result), result.value) == ({"TQQQ": (10, 502.5), "AMD": (2.5, None)}, 625)
            client.add_activities("main", [entry(1, "buy", "AMD", 1, 50)])
            assert [(each.name, each.is_account) for each in client.portfolios()] == [("main", False), ("alpaca", True)]
            assert client.statement().portfolios == ("main",)
