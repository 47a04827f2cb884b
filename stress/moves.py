"""The actions that are sent, and the traces that each must leave in the database."""

from dataclasses import dataclass, field
from uuid import uuid4


@dataclass(frozen=True)
class Kind:
    action: str
    fields: dict[str, str]
    """`{key}` stands for the move's own key."""
    traces: dict[str, int]
    """Queries for a number, and how much one whole action adds to each."""


PAYMENT = Kind(
    "note",
    {"note": "+1sp {key}"},
    {
        "SELECT purse FROM campaign_campaign": 4,
        "SELECT count(*) FROM campaign_entry WHERE text LIKE 'Gained%'": 1,
    },
)
WAIT = Kind(
    "wait",
    {"duration": "10m", "die": "99 99 99 99"},
    {"SELECT clock FROM campaign_campaign": 600},
)
MEETING = Kind(
    "stage",
    {"who": "3 wolves"},
    {
        "SELECT count(*) FROM encounters_encounter": 1,
        "SELECT count(*) FROM encounters_appearance": 3,
        "SELECT count(*) FROM campaign_individual": 3,
    },
)
KINDS = (PAYMENT, WAIT, MEETING)
UNDO_STEPS = "SELECT step FROM campaign_campaign"
PAYMENTS_LOGGED = "SELECT text FROM campaign_entry WHERE text LIKE 'Gained%'"


@dataclass
class Move:
    kind: Kind
    key: str = field(default_factory=lambda: uuid4().hex)
    acknowledged: bool = False

    @property
    def form(self) -> dict[str, object]:
        typed = {name: text.format(key=self.key) for name, text in self.kind.fields.items()}
        return {"key": self.key, **typed}
