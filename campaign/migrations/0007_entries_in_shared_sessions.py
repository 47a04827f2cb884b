import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0006_shared_sessions")]

    operations = [
        migrations.AlterField(
            model_name="sharedentry",
            name="session",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="entries",
                to="campaign.sharedsession",
            ),
        ),
        migrations.RemoveField(model_name="sharedentry", name="session_date"),
        migrations.RemoveField(model_name="sharedentry", name="session_ordinal"),
    ]
