"""A fight: the order of turns, strikes, what they do, and how it is likely to go.

One press of Strike goes through `routines` (who is struck, and with what), `strike_chance`,
`strike_check` (the roll), `hits` (its damage) and `damage` (what the target loses).
"""

# Importing it is what ties each power to its trigger.
from rulebook.fight import powers  # noqa: F401
