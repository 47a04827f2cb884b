"""Settings, URLs, accounts and the command line."""
