"""Writes tables, species, cards and characters in forms that import again unchanged."""
