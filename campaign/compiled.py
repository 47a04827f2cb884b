"""Queries whose SQL is written once, for the few that nearly every request makes.

Django takes five times as long to build and compile a small query as SQLite does to answer it.
"""

from collections.abc import Callable
from copy import copy
from functools import cache, wraps
from inspect import signature
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, Expression, QuerySet
from django.db.models.sql import Query

Row = TypeVar("Row")


def compiled(query: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """Turns a function that returns a queryset into one that returns its rows.

    The function is called once, with stand-ins, so it may only hand its arguments to lookups.
    They must be whole numbers or strings.
    """

    @cache
    def blank_form() -> QuerySet[Any, Row]:
        rows = query(*map(_Argument, range(len(signature(query).parameters))))
        rows.query.__class__ = _CompiledQuery
        rows.query.compile()  # type: ignore[attr-defined]
        return rows

    @wraps(query)
    def run(*arguments: int | str) -> list[Row]:
        if any(isinstance(one, int) and one > BigIntegerField.MAX_BIGINT for one in arguments):
            return []
        rows = blank_form().all()
        rows.query.arguments = arguments  # type: ignore[attr-defined]
        return list(rows)

    return run


def first(rows: list[Row]) -> Row | None:
    return rows[0] if rows else None


class _Argument(Expression):
    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _CompiledQuery(Query):
    arguments: tuple[int | str, ...]

    def compile(self) -> None:
        self.ready = compiler = super().get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = compiler.as_sql()
        self.converters = compiler.get_converters([column for column, *_ in compiler.select])

    def get_compiler(self, *args: Any, **options: Any) -> Any:
        """A copy with this thread's connection, which has nothing left to work out."""
        params = [
            self.arguments[one.place] if isinstance(one, _Argument) else one for one in self.params
        ]
        compiler: Any = copy(self.ready)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (self.sql, params)
        compiler.get_converters = lambda columns: self.converters
        return compiler
