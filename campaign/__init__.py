"""Campaigns, areas, individuals, sessions, the log and the party's pages."""
