"""`make bench`: times every page and action over HTTP, against the one-line view."""
