import django.db.models.deletion
from django.db import migrations, models

import campaign.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Encounter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("open", "Open"), ("set aside", "Set Aside"), ("ended", "Ended")],
                        default="open",
                        max_length=20,
                    ),
                ),
                ("title", models.TextField()),
                ("clock", models.BigIntegerField()),
                ("rolls", campaign.fields.RulesField(help_text="What brought it about.")),
                ("finds", campaign.fields.RulesField()),
                ("watch", campaign.fields.RulesField(null=True)),
                ("reaction", models.CharField(blank=True, max_length=40)),
                ("reaction_roll", campaign.fields.RulesField(null=True)),
                ("fright_rolls", campaign.fields.RulesField(help_text="By character.")),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("ended", "End"),
                            ("parleyed", "Parleyed"),
                            ("avoided", "Avoided"),
                            ("fled", "Fled"),
                            ("fought", "Fought"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "area",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="encounters",
                        to="campaign.area",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="encounters",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        help_text="Sharing it reveals them.",
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.entry",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "individual",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="appearances",
                        to="campaign.individual",
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="encounters.encounter",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="encounter",
            index=models.Index(fields=["campaign", "state", "id"], name="encounters_by_state"),
        ),
        migrations.AddConstraint(
            model_name="encounter",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "open")),
                fields=("campaign",),
                name="one_open_encounter",
            ),
        ),
    ]
