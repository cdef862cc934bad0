"""From a journal and stored prices to positions, gains and returns.

`replay` follows one stock's shares through the journal and the corporate actions, and `books` gives their cost.
`daily` values them on each day, and `statement` adds all of that up. What cannot be known is NaN throughout, so that
it reaches every figure that rests on it and no other.
"""
