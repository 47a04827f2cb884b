import django.db.models.deletion
from django.db import migrations, models

import campaign.fields
import rulebook.travel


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
                ("aloud", models.TextField(blank=True)),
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
                        on_delete=django.db.models.deletion.DO_NOTHING,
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
        migrations.CreateModel(
            name="Placed",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(editable=False, null=True)),
                ("name", models.CharField(max_length=200)),
                ("aloud", models.TextField(blank=True)),
                ("notes", models.TextField(blank=True)),
                ("reaction", models.CharField(blank=True, max_length=40)),
                ("finds", campaign.fields.RulesField()),
                (
                    "starts",
                    models.CharField(
                        choices=[
                            ("click", "When I start it"),
                            ("entering", "On entering its area"),
                            ("time", "At a set time"),
                        ],
                        default="click",
                        max_length=20,
                    ),
                ),
                (
                    "due",
                    models.BigIntegerField(help_text="The set time, until it has come.", null=True),
                ),
                ("met", models.BooleanField(default=False)),
                (
                    "area",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="placed",
                        to="campaign.area",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placed",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="encounter",
            name="placed",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="encounters",
                to="encounters.placed",
            ),
        ),
        migrations.CreateModel(
            name="RollTable",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "terrain",
                    models.CharField(
                        blank=True, help_text="It replaces that terrain's.", max_length=20
                    ),
                ),
                ("table", campaign.fields.RulesField()),
                (
                    "spent",
                    campaign.fields.RulesField(help_text="Its once-only rows that have come up."),
                ),
                (
                    "area",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="table",
                        to="campaign.area",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Route",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stages", campaign.fields.RulesField()),
                ("pace", models.CharField(default=rulebook.travel.Pace["MEDIUM"], max_length=20)),
                ("mounted", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="routes",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Station",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "species_token",
                    models.CharField(
                        blank=True, help_text="Its species', when it was rolled.", max_length=32
                    ),
                ),
                (
                    "individual",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="stations",
                        to="campaign.individual",
                    ),
                ),
                (
                    "placed",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stations",
                        to="encounters.placed",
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
        migrations.AddConstraint(
            model_name="rolltable",
            constraint=models.UniqueConstraint(
                condition=models.Q(("terrain", ""), _negated=True),
                fields=("campaign", "terrain"),
                name="one_table_a_terrain",
            ),
        ),
        migrations.AddConstraint(
            model_name="station",
            constraint=models.UniqueConstraint(
                fields=("placed", "individual"), name="once_in_a_place"
            ),
        ),
    ]
