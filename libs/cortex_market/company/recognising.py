"""Telling whether a file that is imported is a saved reply of one of the sources, and reading it as backfill."""

import re
from pathlib import PurePath

from cortex_contracts.prices import ImportOptions
from cortex_market.company import taiwan, us_replies
from cortex_market.company.replies import Reply
from cortex_market.price_files.naming import check_no_other, not_a_symbol, symbols_in, written_symbol
from cortex_market.price_files.refusals import invalid


def is_markup(content: bytes) -> bool:
    """JSON or HTML, which a source may well write on one endless line."""
    return bool(re.match(rb"(\xef\xbb\xbf)?\s*[{\[<]", content[:4096]))


def read_saved(content: bytes, filename: str, options: ImportOptions) -> Reply | None:
    """None for any other file. The few replies that name no company take it from the options, or the file's name."""
    named = symbols_in(PurePath(filename).stem, ())
    chosen = written_symbol(options.symbol) if options.symbol else None
    symbol = chosen or (next(iter(named)) if len(named) == 1 else None)
    reply = us_replies.read_reply(content, symbol, None) or taiwan.read_reply(content, symbol, None, filename)
    if reply and options.symbol:
        if chosen is None:
            raise invalid(not_a_symbol(options.symbol))
        held = {each.symbol for each in reply.reports} | {each for each, _ in reply.actions}
        if len(held) == 1 and not options.confirm_symbol:
            check_no_other(chosen, held, "The reply is about")
            check_no_other(chosen, named, "The file's name gives")
    return reply
