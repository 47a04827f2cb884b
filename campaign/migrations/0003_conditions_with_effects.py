"""A condition was a bare name, and becomes an object that can hold effects and a duration."""

from typing import Any

from django.db import migrations

OUT_OF_IT: dict[str, object] = {"out": True, "helpless": True}
EFFECTS: dict[str, dict[str, object]] = {
    "Dead": OUT_OF_IT,
    "Unconscious": OUT_OF_IT,
    "Stunned": {"passing": True, "idle": True, "helpless": True},
    "Prone": {"passing": True, "remedy": "Stand up"},
}


def give_effects(apps: Any, schema_editor: Any) -> None:
    individuals = apps.get_model("campaign", "Individual").objects
    for one in [one for one in individuals.only("wounds") if "conditions" in one.wounds]:
        names = one.wounds["conditions"]
        conditions = [{"name": name, **EFFECTS.get(name, {})} for name in names]
        one.wounds = one.wounds | {"conditions": conditions}
        one.save(update_fields=["wounds"])


class Migration(migrations.Migration):
    dependencies = [("campaign", "0002_fights")]
    operations = [migrations.RunPython(give_effects, migrations.RunPython.noop)]
