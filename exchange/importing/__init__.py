"""Turns drafts into a campaign's own rows."""
