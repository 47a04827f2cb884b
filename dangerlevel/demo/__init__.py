"""The demo campaign."""
