"""Form fields that take things as people type them."""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from rulebook.errors import RuleError
from rulebook.figures import LARGEST_FIGURE
from rulebook.groups import Method
from rulebook.species import LARGEST_GROUP
from rulebook.text import plain_signs


class WholeNumberField(forms.IntegerField):
    """Any dash is a minus, and `1,000` is a thousand."""

    widget = forms.TextInput(attrs={"inputmode": "numeric"})

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str):
            value = re.sub(r"(?<=[+-])\s+|,(?=[0-9]{3}\b)", "", plain_signs(value))
        return super().to_python(value)


class NumberField(forms.DecimalField):
    """`1,500`, `17.5` and `17,5` are all read as meant."""

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, decimal_places=2, **options)

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            value = re.sub(r",(?=[0-9]{3}\b)", "", plain_signs(value)).replace(",", ".")
        return super().to_python(value)


class FigureField(WholeNumberField):
    def __init__(self, *, required: bool = False, **options: Any) -> None:
        super().__init__(min_value=0, max_value=LARGEST_FIGURE, required=required, **options)


class CountField(WholeNumberField):
    """How many share one row."""

    def __init__(self, **options: Any) -> None:
        super().__init__(label="Number", min_value=1, max_value=LARGEST_GROUP, **options)


class IdField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=2**62, **options)


class IdsField(forms.Field):
    """The values of the boxes that were ticked."""

    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> list[int]:
        return [IdField().clean(one) for one in value or ()]


class EnumField(forms.TypedChoiceField):
    """One of a rules' enum. Left empty, it is `empty_value`."""

    def __init__(self, enum: type[StrEnum], *, empty_value: Any = None, **options: Any) -> None:
        choices = [(one.value, one.value) for one in enum]
        super().__init__(choices=choices, coerce=enum, empty_value=empty_value, **options)


class MethodField(EnumField):
    """How a group's figures are rolled."""

    def __init__(self) -> None:
        super().__init__(Method, required=False, empty_value=Method.EACH)


class ParsedField(forms.CharField):
    """Text that one of the rules' parsers reads. Left empty, it is None."""

    def __init__(
        self, parse: Callable[[str], object], *, max_length: int = 500, **options: Any
    ) -> None:
        self.parse = parse
        super().__init__(max_length=max_length, **options)

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self.parse(text) if text else None
        except RuleError as error:
            raise ValidationError(str(error)) from error


class NoteField(forms.CharField):
    """A browser sends a line break as two characters, which would count twice against a limit."""

    def __init__(self, *, max_length: int, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)
        self.error_messages["max_length"] = f"It is over {max_length:,} characters. Cut it down."

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class UniquelyNamed(forms.BaseForm):
    """Refuses a name that one of `others` has, which also stops a double click adding two."""

    def __init__(self, *args: Any, others: QuerySet[Any], **options: Any) -> None:
        self.others = others
        super().__init__(*args, **options)

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if self.others.filter(name__iexact=name).exists():
            raise ValidationError(f"There is already one called {name}. Choose another name.")
        return name
