"""The journal in words: telling of a trade, and asking what one holds and has made."""
