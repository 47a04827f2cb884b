"""Reads files and pasted text into drafts. Nothing here needs Django or a database."""
