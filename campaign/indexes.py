"""An index that only SQLite builds."""

from typing import Any

from django.db import models

NOTHING = "SELECT 1"


class SQLiteIndex(models.Index):
    """For one that holds long text, which PostgreSQL would refuse."""

    def create_sql(self, model: Any, schema_editor: Any, *args: Any, **options: Any) -> Any:
        wanted = schema_editor.connection.vendor == "sqlite"
        return super().create_sql(model, schema_editor, *args, **options) if wanted else NOTHING

    def remove_sql(self, model: Any, schema_editor: Any, **options: Any) -> Any:
        wanted = schema_editor.connection.vendor == "sqlite"
        return super().remove_sql(model, schema_editor, **options) if wanted else NOTHING
