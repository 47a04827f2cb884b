"""The sizes of what a GM can type."""

NAME_LENGTH = 100
NOTE_LENGTH = 100_000
