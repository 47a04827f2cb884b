import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import campaign.fields
import campaign.models.area
import campaign.models.published


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "first_session",
                    models.PositiveIntegerField(default=1, verbose_name="first session's number"),
                ),
                ("rules", campaign.fields.RulesField()),
                ("clock", models.BigIntegerField(default=21600)),
                ("days_into_year", models.PositiveSmallIntegerField(default=0)),
                ("journey", campaign.fields.RulesField()),
                ("timers", campaign.fields.RulesField()),
                ("purse", models.BigIntegerField(default=0, help_text="In farthings.")),
                ("played_at", models.DateTimeField(null=True)),
                ("revision", models.BigIntegerField(default=0)),
                ("step", models.BigIntegerField(default=0)),
                (
                    "last_step",
                    models.BigIntegerField(default=0, help_text="Steps past `step` can be redone."),
                ),
                (
                    "homebrew_stamp",
                    models.UUIDField(help_text="Changes whenever its species do.", null=True),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Area",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(editable=False, null=True)),
                ("name", models.CharField(max_length=100)),
                (
                    "terrain",
                    models.CharField(
                        blank=True, choices=campaign.models.area.grounds, max_length=20
                    ),
                ),
                (
                    "danger_level",
                    models.CharField(
                        blank=True,
                        choices=campaign.models.area.danger_levels,
                        max_length=20,
                        verbose_name="Danger Level",
                    ),
                ),
                (
                    "night_level",
                    models.CharField(
                        blank=True,
                        choices=campaign.models.area.danger_levels,
                        max_length=20,
                        verbose_name="by night",
                    ),
                ),
                (
                    "climate",
                    models.CharField(
                        blank=True, choices=campaign.models.area.climates, max_length=20
                    ),
                ),
                (
                    "minutes",
                    models.PositiveIntegerField(
                        blank=True, null=True, verbose_name="minutes between checks"
                    ),
                ),
                (
                    "party_name",
                    models.CharField(
                        blank=True, max_length=100, verbose_name="the party knows it as"
                    ),
                ),
                ("notes", models.TextField(blank=True, max_length=100000)),
                (
                    "pin_x",
                    models.FloatField(
                        help_text="From 0 at the map's left to 1 at its right.", null=True
                    ),
                ),
                ("pin_y", models.FloatField(null=True)),
                ("has_table", models.BooleanField(default=False)),
                ("inherited", campaign.fields.RulesField()),
                (
                    "parent",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="children",
                        to="campaign.area",
                        verbose_name="within",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PartyLink",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="party_link",
                        serialize=False,
                        to="campaign.campaign",
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=campaign.models.published.new_token, max_length=32, unique=True
                    ),
                ),
                ("is_on", models.BooleanField(default=True)),
                (
                    "revision",
                    models.BigIntegerField(
                        default=0, help_text="Rises only when the party's view changes."
                    ),
                ),
                ("title", models.CharField(max_length=100)),
                ("first_session", models.PositiveIntegerField(default=1)),
            ],
        ),
        migrations.AddField(
            model_name="campaign",
            name="area",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="campaign.area",
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="campaigns",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="area",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="areas",
                to="campaign.campaign",
            ),
        ),
        migrations.CreateModel(
            name="Picture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("webp", models.BinaryField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pictures",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="campaign",
            name="map",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="campaign.picture",
            ),
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "ordinal",
                    models.PositiveIntegerField(
                        help_text="From 0. The campaign says what 0 is called."
                    ),
                ),
                ("date", models.DateField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sessions",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("clock", models.BigIntegerField()),
                ("text", models.TextField()),
                ("rolls", campaign.fields.RulesField()),
                (
                    "quiet",
                    models.BooleanField(
                        default=False, help_text="Further quiet checks fold into it."
                    ),
                ),
                ("party_text", models.TextField()),
                ("party_place", models.CharField(blank=True, max_length=100)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="entries",
                        to="campaign.session",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.AddField(
            model_name="campaign",
            name="session",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="campaign.session",
            ),
        ),
        migrations.CreateModel(
            name="SharedEntry",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        primary_key=True,
                        related_name="shared",
                        serialize=False,
                        to="campaign.entry",
                    ),
                ),
                ("session_ordinal", models.PositiveIntegerField()),
                ("session_date", models.DateField()),
                ("when", models.CharField(max_length=40)),
                ("place", models.CharField(blank=True, max_length=100)),
                ("text", models.TextField()),
                (
                    "link",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="campaign.partylink",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "shared entries",
            },
        ),
        migrations.CreateModel(
            name="Individual",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(editable=False, null=True)),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("character", "Character"),
                            ("creature", "Creature"),
                            ("placed", "Placed"),
                            ("card", "Card"),
                            ("companion", "Companion"),
                        ],
                        max_length=20,
                    ),
                ),
                ("name", models.CharField(max_length=110)),
                ("player", models.CharField(blank=True, max_length=100)),
                ("species", models.CharField(blank=True, help_text="A slug.", max_length=100)),
                (
                    "count",
                    models.PositiveIntegerField(default=1, help_text="A horde shares one row."),
                ),
                ("sheet", campaign.fields.RulesField()),
                ("wounds", campaign.fields.RulesField()),
                ("nerve", campaign.fields.RulesField()),
                ("present", models.BooleanField(default=True)),
                (
                    "watch",
                    models.PositiveSmallIntegerField(
                        default=1, help_text="None sleeps through.", null=True
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="individuals",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["campaign", "role"], name="individuals_by_role")],
            },
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(
                fields=("campaign", "ordinal"), name="one_session_a_number"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "id"], name="log_of_a_campaign"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["session", "id"], name="log_of_a_session"),
        ),
        migrations.AddIndex(
            model_name="sharedentry",
            index=models.Index(fields=["link", "entry"], name="log_of_a_party"),
        ),
    ]
