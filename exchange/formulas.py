"""Keeps a spreadsheet from running a cell, with an apostrophe that importing takes off again."""

import re

_LIVE = r"(?='*\s*[=+\-@＝＋－＠]|'*[\t\r])"


def disarmed(cell: str) -> str:
    return f"'{cell}" if re.match(_LIVE, cell) else cell


def as_written(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and re.match(_LIVE, cell[1:]) else cell
