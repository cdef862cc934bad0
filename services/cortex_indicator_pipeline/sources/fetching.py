"""HTTP to the exchanges, and to the other sources that publish plain pages."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import httpx2

from cortex_indicator_pipeline.sources.certificates import IssuerNotFound, Trust, lacks_issuer, verification_error
from cortex_indicator_pipeline.sources.exchange import EXCHANGES, Fetch
from cortex_indicator_pipeline.sources.pacing import Pacer, Unavailable
from cortex_market.exchanges.replies import refusal_in
from cortex_platform.service import Runtime
from cortex_platform.settings import is_remote


def exchanges(runtime: Runtime, attempts: int) -> AbstractAsyncContextManager[Mapping[str, Fetch]]:
    pacers = [Pacer(runtime.database, name, runtime.settings.exchanges_pause, attempts) for name in EXCHANGES]
    return sites(runtime.settings.exchanges_url, pacers)


@asynccontextmanager
async def sites(
    base_url: str | None, pacers: Sequence[Pacer], headers: Mapping[str, str] | None = None
) -> AsyncIterator[dict[str, "Site"]]:
    """A way to each pacer's source. With a `base_url`, every request goes there instead of to its own host."""
    trust, is_far = await asyncio.to_thread(Trust), not base_url or is_remote(base_url)
    async with httpx2.AsyncClient(
        base_url=base_url or "", headers=headers, timeout=60, verify=trust.context, trust_env=is_far
    ) as client:
        yield {pacer.source: Site(client, trust, pacer) for pacer in pacers}


@dataclass(frozen=True)
class Site:
    client: httpx2.AsyncClient
    trust: Trust
    pacer: Pacer

    async def __call__(self, url: str, query: Mapping[str, str], *, post: bool = False) -> Any:
        request = self._request(url, query, post)
        return await self.pacer.call(lambda: self._json(request))

    async def content(self, url: str, query: Mapping[str, str], *, post: bool = False) -> bytes | None:
        """The reply as it came, or None if there is no such page."""
        request = self._request(url, query, post)
        reply = await self.pacer.call(lambda: self._reply(request, may_be_missing=True))
        return reply.content if reply.is_success else None

    def _request(self, url: str, query: Mapping[str, str], post: bool) -> httpx2.Request:
        url, build = urlsplit(url).path if self.client.base_url.host else url, self.client.build_request
        return build("POST", url, data=query) if post else build("GET", url, params=query)

    async def _json(self, request: httpx2.Request) -> Any:
        source, reply = self.pacer.source, await self._reply(request)
        try:
            content = reply.json()
        except ValueError:
            raise Unavailable(f"{source} sent no JSON, as when it has blocked this address") from None
        if words := refusal_in(content):
            raise Unavailable(f"{source} answered {words!r}")
        return content

    async def _reply(self, request: httpx2.Request, *, may_be_missing: bool = False) -> httpx2.Response:
        source = self.pacer.source
        try:
            reply = await self._send(request)
        except IssuerNotFound as error:
            fault = f"{source}'s certificate could not be verified: it came without a trusted issuer, and {error}"
            raise Unavailable(f"{fault}. SSL_CERT_FILE can name a file with the missing certificates") from error
        except httpx2.HTTPError as error:
            if refusal := verification_error(error):
                raise Unavailable(f"{source}'s certificate could not be verified: {refusal.verify_message}") from error
            raise Unavailable(f"{source} could not be reached ({str(error) or type(error).__name__})") from error
        if not (reply.is_success or (may_be_missing and reply.status_code == 404)):
            wait = reply.headers.get("Retry-After", "")
            raise Unavailable(f"{source} answered {reply.status_code}", int(wait) if wait.isdecimal() else 0)
        return reply

    async def _send(self, request: httpx2.Request) -> httpx2.Response:
        try:
            return await self.client.send(request)
        except httpx2.ConnectError as error:
            if not lacks_issuer(error):
                raise
        await self.trust.complete_chain(request.url)
        return await self.client.send(request)
