"""The Import and Export screens."""
