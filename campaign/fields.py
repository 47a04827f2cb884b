"""A model field that holds one of the rules' frozen values as JSON."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django.db import models

from rulebook.reading import adapter

T = TypeVar("T")


class RulesField(models.Field, Generic[T]):
    """The column is text because PostgreSQL's jsonb reorders keys, whose order the GM sees.

    Migrations see plain JSON, so they never depend on today's dataclasses.
    """

    def __init__(self, shape: type[T] = Any, **options: Any) -> None:  # type: ignore[assignment]
        self.shape: Any = shape
        super().__init__(**options)

    if TYPE_CHECKING:

        def __get__(self, instance: Any, owner: Any) -> T: ...  # type: ignore[override]
        def __set__(self, instance: Any, value: T) -> None: ...  # type: ignore[override]

    def get_internal_type(self) -> str:
        return "TextField"

    def deconstruct(self) -> Any:
        name, path, args, options = super().deconstruct()
        options.pop("default", None)
        return name, path, args, options

    def from_db_value(self, value: str | None, expression: object, connection: object) -> Any:
        return self.to_python(value)

    def to_python(self, value: Any) -> Any:
        return _read(self.shape, value) if isinstance(value, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        if value is None:
            return None
        return adapter(self.shape).dump_json(value, exclude_defaults=True).decode()

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))


@lru_cache(maxsize=1024)
def _read(shape: Any, stored: str) -> Any:
    """The values are never changed in place, so every request can share them."""
    return adapter(shape).validate_json(stored)
