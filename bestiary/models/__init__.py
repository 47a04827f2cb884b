"""A campaign's own species, and its cards."""

from bestiary.models.cards import Card, Deck, InDeck
from bestiary.models.homebrew import Homebrew

__all__ = ["Card", "Deck", "Homebrew", "InDeck"]
