"""Reads game content into the rules' dataclasses. Pydantic stays here, at the edge."""

import tomllib
from collections.abc import Hashable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Self, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")

DATA = files("rulebook") / "data"


class Written:
    """A value that files and forms hold as a short text, such as `12-18` or `D10+4`."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        raise NotImplementedError

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        parse = lru_cache(maxsize=1024)(cls.parse)  # so that thousands of species share theirs
        return core_schema.no_info_plain_validator_function(
            lambda value: value if isinstance(value, cls) else parse(str(value)),
            serialization=core_schema.to_string_ser_schema(when_used="always"),
        )


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    """Validates and dumps `shape`. A misspelt key is an error, never a dropped figure."""
    # A bare dataclass refuses an outside config, and a union with None passes it down.
    return TypeAdapter(shape | None, config=ConfigDict(extra="forbid"))


def read_data(name: str, shape: type[T]) -> T:
    content: T = adapter(cast(Hashable, shape)).validate_python(
        tomllib.loads((DATA / name).read_text("utf-8"))
    )
    return content
