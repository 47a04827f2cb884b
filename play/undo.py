"""Undo and redo replay a step's recorded values, so no action needs code of its own for them."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from django.apps import apps
from django.db.models import Model, QuerySet, RestrictedError

from campaign.compiled import compiled
from campaign.models import Campaign
from play.action import StaleScreen
from play.live import announce
from play.models import Step
from play.recorder import Change, Values, field_of
from play.scene import Scene, read_scene
from rulebook.errors import RuleError

UNDO_DEPTH = 1_000


def remember(campaign: Campaign, label: str, changes: Sequence[Change]) -> Step:
    """Adds a step. What had been undone can no longer be redone."""
    if campaign.last_step > campaign.step:
        campaign.steps.filter(number__gt=campaign.step).delete()
    campaign.step = campaign.last_step = campaign.step + 1
    if campaign.step > UNDO_DEPTH:
        campaign.steps.filter(number__lte=campaign.step - UNDO_DEPTH).delete()
    return Step.objects.create(
        campaign=campaign, number=campaign.step, label=label, changes=changes
    )


def steps_around(campaign: Campaign) -> tuple[Any, Any]:
    """The id and label of the step to undo, and of the one to redo. Either may be None."""
    near = {one.number: one for one in _labels(campaign.pk, campaign.step, campaign.step + 1)}
    return near.get(campaign.step), near.get(campaign.step + 1)


def latest_step(campaign: Campaign) -> Any:
    return steps_around(campaign)[0]


@compiled
def _labels(campaign_id: int, first: int, last: int) -> QuerySet[Step, Any]:
    steps = Step.objects.filter(campaign=campaign_id, number__gte=first, number__lte=last)
    return steps.values_list("id", "number", "label", named=True)


def undo(campaign: Campaign, *, seen: str = "") -> tuple[Scene, str]:
    """The scene, and the step's label. `seen` is the id of the step that the button named."""
    step = _step(campaign, campaign.step, "undo", seen)
    changes = [Change(*change).reversed() for change in reversed(step.changes)]
    return _replay(campaign, changes, f"undo {step}", arrive_at=step.number - 1), step.label


def redo(campaign: Campaign, *, seen: str = "") -> tuple[Scene, str]:
    step = _step(campaign, campaign.step + 1, "redo", seen)
    changes = [Change(*change) for change in step.changes]
    return _replay(campaign, changes, f"redo {step}", arrive_at=step.number), step.label


def _step(campaign: Campaign, number: int, verb: str, seen: str) -> Step:
    step = campaign.steps.filter(number=number).first()
    if seen and (step is None or str(step.pk) != seen):
        raise StaleScreen
    if step is None:
        raise RuleError(f"There is nothing to {verb}.")
    return step


def _replay(campaign: Campaign, changes: list[Change], what: str, *, arrive_at: int) -> Scene:
    runs = groupby(
        changes, lambda change: (change.model, change.before is None, change.after is None)
    )
    for (label, creating, deleting), run in runs:
        model, batch = apps.get_model(label), list(run)
        if creating:
            model.objects.bulk_create(model(**_as_python(model, change.after)) for change in batch)
            continue
        rows = model.objects.in_bulk([change.pk for change in batch])
        for change in batch:
            row = rows.get(change.pk)
            if row is None or not _holds(row, change.before):
                changed = row or "part of it"
                raise RuleError(f"Cannot {what}: {changed} has been changed since. Edit by hand.")
            if not deleting:
                _write(row, change.after)
        if deleting:
            _delete(model, list(rows), what)
    Campaign.objects.filter(pk=campaign.pk).update(step=arrive_at)
    scene = read_scene(campaign.pk)
    announce(scene, changes)
    return scene


def _holds(row: Model, values: Values | None) -> bool:
    return all(getattr(row, name) == value for name, value in _as_python(type(row), values).items())


def _write(row: Model, values: Values | None) -> None:
    for name, value in _as_python(type(row), values).items():
        setattr(row, name, value)
    row.save(update_fields=values)


def _delete(model: type[Model], pks: list[int], what: str) -> None:
    try:
        model._default_manager.filter(pk__in=pks).delete()
    except RestrictedError as error:
        user = next(iter(error.restricted_objects))
        raise RuleError(f"Cannot {what}: {user} now depends on it.") from error


def _as_python(model: type[Model], values: Values | None) -> dict[str, Any]:
    return {name: field_of(model, name).to_python(value) for name, value in (values or {}).items()}
