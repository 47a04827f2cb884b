"""A whole campaign as one zip. docs/keeping.md describes the format."""
