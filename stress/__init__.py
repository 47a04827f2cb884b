"""`make stress`: kills and crowds a real server on loopback, then audits its database."""
