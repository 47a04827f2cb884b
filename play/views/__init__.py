"""The play screen, and the URLs that its buttons post to."""
