"""Refusing a JSON reply that is not laid out as its source's are."""

from collections.abc import Iterator
from contextlib import contextmanager

from cortex_contracts.errors import Refusal


@contextmanager
def expecting(what: str) -> Iterator[None]:
    """Around the code that takes a reply apart."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise Refusal(
            "invalid", f"{what} cannot be read. The reply is damaged or its layout has changed: {cause[:200]}."
        ) from error
