"""A backup is a zip of one SQLite file, whichever database it came from or goes back to."""
