"""Parses dice notation: `D10+5`, `2d6`, `d%`, `d66`, `3d6×10`, `[D10+5]×3,000`."""

import re
from collections import deque
from functools import lru_cache
from typing import NoReturn

from rulebook.dice.tree import Bracket, Handful, Number, Operation, Part
from rulebook.errors import RuleError
from rulebook.text import NUMBER, plain_signs

MAX_LENGTH = 200
MAX_DICE = 1_000
MAX_SIDES = 10_000

TOKEN = re.compile(rf"(?:(?:{NUMBER})\s*)?d\s*(?:%|{NUMBER})|{NUMBER}|\S")
SIGNS = {"+": "+", "-": "−", "×": "×", "x": "×", "*": "×"}
CLOSERS = {"(": ")", "[": "]"}


@lru_cache(maxsize=1024)
def parse(text: str) -> Part:
    if len(text) > MAX_LENGTH:
        raise RuleError(f"A dice expression is at most {MAX_LENGTH} characters.")
    return _Parser(text).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = deque(TOKEN.findall(plain_signs(text).lower()))
        self.dice = 0

    def whole(self) -> Part:
        part = self.sum()
        if self.tokens:
            self.refuse(f"“{self.tokens[0]}” needs a +, − or × before it")
        return part

    def sum(self) -> Part:
        part = Number(0) if self.sign_ahead("+−") else self.product()
        while self.sign_ahead("+−"):
            part = Operation(part, SIGNS[self.tokens.popleft()], self.product())
        return part

    def product(self) -> Part:
        part = self.factor()
        while self.sign_ahead("×"):
            part = Operation(part, SIGNS[self.tokens.popleft()], self.factor())
        return part

    def factor(self) -> Part:
        if not self.tokens:
            self.refuse("it ends too soon")
        token = re.sub(r"[\s,]", "", self.tokens.popleft()) or ","
        if token in CLOSERS:
            inner = self.sum()
            if not self.tokens or self.tokens.popleft() != CLOSERS[token]:
                self.refuse(f"“{token}” is never closed")
            return Bracket(inner)
        if token.isascii() and token.isdigit():
            return Number(int(token))
        if "d" in token and token != "d":
            return self.handful(*token.split("d"))
        return self.refuse(f"“{token}” is not a die or a number")

    def handful(self, count: str, sides: str) -> Handful:
        handful = Handful(int(count or 1), 100 if sides in {"%", "00"} else int(sides))
        self.dice += handful.count
        if not handful.count or not handful.sides:
            self.refuse("it needs at least one die, with at least one side")
        if self.dice > MAX_DICE:
            raise RuleError(f"A dice expression rolls at most {MAX_DICE:,} dice.")
        if handful.sides > MAX_SIDES:
            raise RuleError(f"A die has at most {MAX_SIDES:,} sides.")
        return handful

    def sign_ahead(self, signs: str) -> bool:
        return bool(self.tokens) and SIGNS.get(self.tokens[0], "?") in signs

    def refuse(self, cause: str) -> NoReturn:
        raise RuleError(f"Cannot roll “{self.text}”: {cause}. Try dice such as 2D10+3.")
