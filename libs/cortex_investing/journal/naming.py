"""Which of the user's portfolios some words mean."""

from collections.abc import Sequence

from cortex_investing.journal.words import Words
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


def portfolio_chosen(words: Words, names: Sequence[str]) -> str | None:
    """The portfolio whose name is all that the message says, but for words such as "in my"."""
    folded = fold(words.text)
    for name in sorted(names, key=len, reverse=True):
        if (start := folded.find(fold(name))) >= 0:
            others = (each for each in words.mentions if not (start <= each.start and each.end <= start + len(name)))
            if all(
                each.kind in ("in", "my", "portfolio", "many", "record", "stop", "comma", "added") for each in others
            ):
                return name
    return None
