"""The sheets of other games, each in its own units."""
