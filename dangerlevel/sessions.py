"""Django's sign-in sessions, read by a compiled query."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.db.models.functions import Now

from campaign.compiled import compiled


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        found = _stored(self.session_key)
        return self.decode(found[0]) if found else super().load()


@compiled
def _stored(key: str) -> QuerySet[Session, str]:
    unexpired = Session.objects.filter(session_key=key, expire_date__gt=Now())
    return unexpired.values_list("session_data", flat=True)
