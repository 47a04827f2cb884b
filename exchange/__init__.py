"""Bringing tables, creatures and notes in from other tools, and taking them out again."""
