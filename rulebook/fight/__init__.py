"""A fight: the order of turns, strikes, what they do, and how it is likely to go."""
