"""Nobody can read or change what is another's. Every route is tried, so a new one must be given a request here."""

import itertools
import uuid

import pytest

from cortex_client import Client
from cortex_contracts.answers import Preferences
from cortex_contracts.channels import NewWebhook
from cortex_contracts.screens import NewAlert, WatchlistChange
from tests.support.instance import eventually, running_instance
from tests.support.loopback import loopback
from tests.support.prices import made_up_csv
from tests.support.receiver import Receiver
from tests.support.trading import import_closes, place, terms

ORDER = {"symbol": "AMD", "side": "buy", "qty": 1}
BACKTEST = {"entry": "close > ma_20", "symbols": ["NVDA"]}
PURCHASE = {"date": "2024-01-02", "kind": "buy", "symbol": "NVDA", "shares": 1, "price": 100}
TRADES = "date,action,symbol,shares,price\n2024-01-03,buy,{},5,50\n"
MAIL = {"smtp_url": "smtp://127.0.0.1:1", "email_from": "victim@example.com", "tool_owners": "victim"}
BODIES = {
    "POST /v1/messages": {"text": "and its RSI? what do I hold?", "conversation_id": "secret-talk"},
    "POST /v1/checks": {"text": "RSI is 50", "symbol": "NVDA"},
    "POST /v1/orders": ORDER,
    "POST /v1/proposals": ORDER,
    "POST /v1/screens": {"rule": "close < 0"},
    "POST /v1/backtests": BACKTEST,
    "POST /v1/backtests/events": BACKTEST,
    "POST /v1/comparisons": {"symbols": ["NVDA", "2330"]},
    "POST /v1/queries": {"symbols": ["NVDA"], "show": ["close"]},
    "POST /v1/portfolios": {},
    "POST /v1/portfolios/{name}/statements": {},
    "POST /v1/portfolios/{name}/activities": {"activities": [PURCHASE]},
    "PUT /v1/portfolios/{name}/activities/{entry_id}": PURCHASE,
    "PUT /v1/portfolios/{name}/targets": {"weights": {"NVDA": 100}},
    "POST /v1/position-sizes": {"symbol": "NVDA", "account": 1000},
    "PATCH /v1/watchlists/{name}": {"remove": ["2330"]},
    "POST /v1/alerts": {"rule": "close < 0"},
    "PUT /v1/preferences": {"risk": "low"},
    "POST /v1/notes": {"text": "mine"},
    "POST /v1/actions/{request_id}/confirm": {"payload_hash": "x"},
    "POST /v1/actions/{request_id}/resolve": {"happened": True},
    "POST /v1/stock-names": {"text": "NVIDIA"},
    "POST /v1/webhooks": {"incoming": True},
}
FOR_ADMINS = {
    "GET /v1/stats", "GET /v1/doubts", "PUT /v1/trading", "POST /v1/orders/{request_id}/resolve", "POST /v1/imports",
    "POST /v1/syncs", "GET /v1/syncs/{run_id}", "GET /v1/keys", "POST /v1/keys", "PATCH /v1/keys/{key_id}",
    "DELETE /v1/keys/{key_id}", "GET /v1/dead-letters", "POST /v1/dead-letters/{letter_id}/replay",
    "DELETE /v1/dead-letters/{letter_id}",
}  # fmt: skip
LIST_EVERY_STOCK = ("GET /v1/stocks", "GET /v1/data-health")
PRIVATE_IDS = ("{request_id}", "{conversation_id}", "{alert_id}", "{note_id}", "{webhook_id}", "{delivery_id}",
               "{wording_id}")  # fmt: skip


@pytest.fixture(scope="module")
def shared(fresh_servers, portal):
    with (
        loopback(Receiver()) as url,
        fresh_servers(webhook_origins=url, **MAIL) as settings,
        running_instance(portal, settings) as cortex,
    ):
        for symbol in ("NVDA", "2330"):
            cortex.client.import_prices(made_up_csv(), f"{symbol}.csv")
        for symbol in ("TQQQ", "AMD"):
            import_closes(cortex.client, symbol, 50)
        yield cortex, url


def belongings_of(user):
    return [
        user.history(), user.conversations(), user.orders(), user.account(), user.notes(), user.alerts(),
        user.watchlists(), user.webhooks(), user.deliveries(), user.preferences(), user.inbox(), user.scorecard(),
        user.actions(), user.wordings(), user.unread_words(), user.portfolios(), user.entries("main"),
        user.journal_imports("main"), user.statement("main").targets,
    ]  # fmt: skip


def furnish(cortex, user, url):
    """Gives the user one of everything, and returns its ids."""
    ids = {
        "webhook_id": user.add_webhook(NewWebhook(url=f"{url}/secret", events=["alert.fired"])).webhook_id,
        "note_id": user.add_note("a secret about NVDA").note_id,
        "alert_id": user.add_alert(NewAlert(rule="close > 51.2345", symbols=["TQQQ", "MSFT"])).alert_id,
        "message": user.ask("NVDA, my secret", conversation_id="secret-talk").request_id,
        "wording_id": user.accept_wording(user.ask("NVDA's return in 2023 homeslice").request_id).wording_id,
        "action": user.ask("email me a report on NVDA").action.request_id,
        "filled": place(user, "buy 7 TQQQ").request_id,
        "proposal": user.propose_order(terms("buy 8 TQQQ"), key="reused").request_id,
        "import_id": user.import_journal("main", TRADES.format("TQQQ").encode()).import_id,
        "entry_id": user.entries("main").entries[0].entry_id,
    }
    user.change_watchlist(WatchlistChange(add=["TQQQ", "2330"]))
    user.set_preferences(Preferences(risk="high"))
    cortex.client.import_prices(made_up_csv(days=1), "MSFT.csv")  # a new bar, on which the alert fires
    [delivery] = eventually(lambda: [each for each in user.deliveries() if each.state == "delivered"])
    return ids | {"delivery_id": delivery.delivery_id}


def first_events(cortex, headers):
    """A stranger's stream from its very start, up to the answer to a last question."""
    last = cortex.http.post("/v1/messages", json={"text": "hello"}, headers=headers).json()["request_id"]
    with cortex.http.stream("GET", "/v1/events", headers=headers | {"Last-Event-ID": "0"}) as stream:
        return "\n".join(itertools.takewhile(lambda line: last not in line, stream.iter_lines()))


def test_no_route_shows_or_changes_what_is_anothers(shared):
    cortex, url = shared
    issued, stranger = (
        cortex.client.issue_key("victim", ["read", "ask", "trade"]),
        cortex.new_user(["read", "ask", "trade"]),
    )
    paths = cortex.http.get("/openapi.json").json()["paths"]
    routes = [f"{method.upper()} {path}" for path in paths if path.startswith("/v1") for method in paths[path]]
    with Client(cortex.url, issued.key) as victim:
        ids = furnish(cortex, victim, url)
        before, secrets = (
            belongings_of(victim),
            [*ids.values(), "victim", "a secret", "my secret", "homeslice", "TQQQ", '"risk":"high"'],
        )

        for route in sorted(set(routes) - {"GET /v1/events"}, key=lambda route: (not route.startswith("GET"), route)):
            method, path = route.split()
            names = {
                "conversation_id": "secret-talk",
                "name": "main",
                "symbol": "NVDA",
                "run_id": "x",
                "letter_id": "x",
                "domain": "investing",
                "year": 2024,
            }
            if "/portfolios/" in path:  # the stranger has a portfolio of the same name
                cortex.http.post("/v1/portfolios/main/activities", json={"activities": [PURCHASE]}, headers=stranger)
            request_id = ids[{"messages": "message", "actions": "action"}.get(path.split("/")[2], "proposal")]
            reply = cortex.http.request(
                method,
                path.format(**ids, **names, key_id=issued.key_id, request_id=request_id),
                json=BODIES.get(route),
                content=TRADES.format("NVDA") if route == "POST /v1/portfolios/{name}/imports" else None,
                params={"wait": 30} if route in ("POST /v1/messages", "POST /v1/orders") else {},
                headers=stranger | {"Idempotency-Key": "reused" if "proposals" in path else uuid.uuid4().hex},
            )

            if route == "POST /v1/sign-ins":  # it takes a link, and no key
                assert reply.status_code == 401
            elif route in FOR_ADMINS:
                assert reply.status_code == 403, route
            elif any(name in path for name in PRIVATE_IDS) or (method == "PUT" and "{entry_id}" in path):
                assert reply.status_code == 404, route
            else:
                assert reply.is_success or "watchlists" in path, f"{route}: {reply.text}"
            assert route in LIST_EVERY_STOCK or not [each for each in secrets if each in reply.text], route

        events = first_events(cortex, stranger)
        assert "response.ready" in events
        assert not [each for each in secrets if each in events]
        assert belongings_of(victim) == before
