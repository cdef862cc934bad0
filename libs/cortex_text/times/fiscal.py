"""Fiscal years. Their days differ from company to company, so only their numbers can be read."""

import re

_FISCAL = re.compile(
    r"(?<![a-z])fy ?['-]?(?=\d\d)|\b(?:fiscal|financial)(?= year| quarter| q\d| '?(?:19|20)?\d\d(?!\d))|(?<=ano )fiscal"
    r"|\bexercicio(?: fiscal)?(?= (?:de )?\d{4})|(?<=trimestre )fiscal"
    r"|(?P<year>\d{4})? ?(?:[財财]|[會会][計计])(?=年|季)"
)
_TWO_DIGITS = re.compile(r"\d\d(?!\d)")


def without_fiscal(folded: str) -> tuple[str, list[tuple[int, int]]]:
    """The text with "Q2 FY24" turned into "Q2 2024", of the same length, and where it said fiscal."""

    def as_calendar(word: re.Match[str]) -> str:
        century = "20" if word[0].startswith("fy") and _TWO_DIGITS.match(folded, word.end()) else ""
        return (word["year"] or century).rjust(len(word[0]))

    return _FISCAL.sub(as_calendar, folded), [word.span() for word in _FISCAL.finditer(folded)]
