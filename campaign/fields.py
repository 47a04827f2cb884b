"""A model field that holds one of the rules' frozen values as JSON."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django.db import models

from rulebook.reading import adapter

T = TypeVar("T")


class RulesField(models.JSONField, Generic[T]):
    """Migrations see plain JSON, so they never depend on today's dataclasses."""

    def __init__(self, shape: type[T] = Any, **options: Any) -> None:  # type: ignore[assignment]
        self.shape: Any = shape
        super().__init__(**options)

    if TYPE_CHECKING:

        def __get__(self, instance: Any, owner: Any) -> T: ...  # type: ignore[override]
        def __set__(self, instance: Any, value: T) -> None: ...  # type: ignore[override]

    def deconstruct(self) -> Any:
        name, path, args, options = super().deconstruct()
        options.pop("default", None)
        return name, path, args, options

    def from_db_value(self, value: str | None, expression: object, connection: object) -> Any:
        return None if value is None else _read(self.shape, value)

    def to_python(self, value: Any) -> Any:
        return adapter(self.shape).validate_python(value)

    def get_prep_value(self, value: Any) -> Any:
        return adapter(self.shape).dump_python(value, mode="json", exclude_defaults=True)


@lru_cache(maxsize=8192)
def _read(shape: Any, stored: str) -> Any:
    """The values are never changed in place, so every request can share them."""
    return adapter(shape).validate_json(stored)
