"""A campaign's species: the built-in ones and its own."""
