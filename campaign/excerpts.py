"""A passage of a note as plain words, with no Markdown marks or links."""

import re

from campaign.links import unlinked

EITHER_SIDE = 60


def excerpt(text: str, word: str = "") -> str:
    """Around `word`, or else from the start."""
    text = " ".join(re.sub(r"[*#>`]", "", unlinked(text)).split())
    middle = max(text.lower().find(word.lower()), EITHER_SIDE)
    start, end = middle - EITHER_SIDE, middle + EITHER_SIDE
    return f"{'…' * bool(start)}{text[start:end].strip()}{'…' * (end < len(text))}"
