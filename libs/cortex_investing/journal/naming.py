"""Which of the user's portfolios some words mean."""

from collections.abc import Sequence

from cortex_text.folding import fold


def portfolio_called(words: str, names: Sequence[str]) -> str | None:
    """The one of that name or, failing that, the only one whose name starts so: 退休 for 退休帳戶."""
    for fits in (
        str.__eq__,
        lambda name, said: fold(name) == fold(said),
        lambda name, said: fold(name).startswith(fold(said)),
    ):
        if len(found := [name for name in names if fits(name, words)]) == 1:
            return found[0]
    return None
