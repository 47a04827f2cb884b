"""Writes rows for an action, and keeps each changed field's value before and after."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F, Field, Model, QuerySet
from pydantic_core import to_jsonable_python

M = TypeVar("M", bound=Model)
Values = dict[str, Any]
OUT_OF_THE_WAY = 2**30


class Change(NamedTuple):
    """A row that does not exist has None for its values."""

    model: str
    pk: int
    before: Values | None
    after: Values | None

    def reversed(self) -> "Change":
        return self._replace(before=self.after, after=self.before)


@cache
def field_of(model: type[Model], name: str) -> "Field[Any, Any]":
    return cast("Field[Any, Any]", model._meta.get_field(name))


def values_of(row: Model, names: Iterable[str] | None = None) -> Values:
    """As JSON holds them. With no names, the whole row."""
    if names is None:
        names = [field.attname for field in row._meta.concrete_fields]
    return {
        name: to_jsonable_python(field_of(type(row), name).get_prep_value(getattr(row, name)))
        for name in names
    }


class Recorder:
    def __init__(self) -> None:
        self.changes: list[Change] = []

    def create(self, row: M) -> M:
        row.save(force_insert=True)
        self._note(row, None, values_of(row))
        return row

    def create_all(self, rows: Sequence[M]) -> Sequence[M]:
        if rows:
            type(rows[0])._default_manager.bulk_create(rows)
        for row in rows:
            self._note(row, None, values_of(row))
        return rows

    def change(self, row: Model, **values: Any) -> None:
        before = values_of(row, values)
        for name, value in values.items():
            setattr(row, name, value)
        if changed := self.note_changes(row, before):
            row.save(update_fields=changed)

    def change_all(self, rows: Sequence[Model], **values: Any) -> None:
        """In one query."""
        for row in rows:
            before = values_of(row, values)
            vars(row).update(values)
            self.note_changes(row, before)
        if rows:
            _query_for(rows).update(**values)

    def shift(self, rows: QuerySet[Any], name: str, *, after: int, by: int) -> None:
        """Adds to each number that is past `after`, even in a column that must be unique."""
        later = rows.filter(**{f"{name}__gt": after})
        # In the order that leaves each number free for the next, which is how they are replayed.
        numbers = later.order_by(name if by < 0 else f"-{name}").values_list("pk", name)
        label = rows.model._meta.label
        self.changes += [Change(label, pk, {name: was}, {name: was + by}) for pk, was in numbers]
        if numbers:
            later.update(**{name: F(name) + OUT_OF_THE_WAY})
            later.update(**{name: F(name) - OUT_OF_THE_WAY + by})

    def note_changes(self, row: Model, before: Values) -> list[str]:
        """Records the fields that no longer hold their `before`, for the caller to save."""
        after = {
            name: value for name, value in values_of(row, before).items() if value != before[name]
        }
        if after:
            self._note(row, {name: before[name] for name in after}, after)
        return list(after)

    def delete_all(self, rows: Sequence[Model]) -> None:
        """Whatever refers to them must have been deleted first: nothing may cascade unrecorded."""
        for row in rows:
            self._note(row, values_of(row), None)
        if rows:
            # Django would look in every table that could refer to them. The database does too.
            _query_for(rows)._raw_delete(DEFAULT_DB_ALIAS)

    def _note(self, row: Model, before: Values | None, after: Values | None) -> None:
        self.changes.append(Change(row._meta.label, row.pk, before, after))


def _query_for(rows: Sequence[Model]) -> QuerySet[Model]:
    return type(rows[0])._default_manager.filter(pk__in=[row.pk for row in rows])
