"""One draft on its way in: what the GM chose for it, and how it fared."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum

from django.forms import BaseForm

from campaign.limits import NAME_LENGTH
from campaign.prep import numbered
from campaign.refusals import first_error
from encounters.editing.grid import Line
from exchange.drafts import Draft
from rulebook.errors import RuleError
from rulebook.text import fold


class OnClash(StrEnum):
    KEEP_BOTH = "keep both"
    REPLACE = "replace"
    SKIP = "skip"


@dataclass(slots=True)
class Arrival:
    draft: Draft
    on_clash: OnClash = OnClash.KEEP_BOTH
    left_out: bool = False
    clashes: bool = False
    name: str = ""
    """What it is called once it is in. Empty if it stays out."""
    replaces: str = ""
    """The name of what it sends to the bin."""
    fault: str = ""
    remarks: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    """A table's rows, with how each was read."""
    unmatched: list[str] = field(default_factory=list)

    @property
    def wanted_name(self) -> str:
        return " ".join(self.draft.name.split())

    @contextmanager
    def checked(self) -> Iterator[None]:
        """A fault is noted on it, and the others are still tried."""
        try:
            yield
        except RuleError as error:
            self.fault = str(error)

    def settle_name(self, taken: Mapping[str, object]) -> str:
        """`taken` is by folded name. Returns the key of the one to replace, if any."""
        name = self.wanted_name
        if not 0 < len(name) <= NAME_LENGTH:
            raise RuleError(f"Give it a name, of up to {NAME_LENGTH} characters.")
        self.clashes = key_of(name) in taken
        if not self.clashes:
            self.name = name
        elif self.on_clash is OnClash.REPLACE:
            self.name = self.replaces = name
            return key_of(name)
        elif self.on_clash is OnClash.KEEP_BOTH:
            self.name = next(one for one in numbered(name) if key_of(one) not in taken)
        return ""


def key_of(name: str) -> str:
    return fold(name) or name


def check(form: BaseForm) -> None:
    if not form.is_valid():
        raise RuleError(first_error(form))
