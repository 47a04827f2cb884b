"""Dice that fall as a test says."""

from rulebook.dice import Roller


def scripted(*faces):
    """A roller that shows these faces, and fails the test if it is asked for another."""
    waiting = list(faces)

    def draw(sides):
        assert waiting, f"The rule asked for a D{sides} after the script ran out"
        assert 1 <= waiting[0] <= sides, f"A D{sides} cannot show {waiting[0]}"
        return waiting.pop(0)

    return Roller(draw)


def always(face):
    """Every die shows `face`, or its highest side if it has fewer."""
    return Roller(lambda sides: min(face, sides))
