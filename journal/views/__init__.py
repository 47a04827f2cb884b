"""The Journal's screens, and the search."""
