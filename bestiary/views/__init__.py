"""The screens for species, homebrew and cards."""
