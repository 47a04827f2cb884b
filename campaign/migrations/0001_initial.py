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
                        choices=campaign.models.area.grounds, default="woods", max_length=20
                    ),
                ),
                (
                    "danger_level",
                    models.CharField(
                        choices=campaign.models.area.danger_levels,
                        default="moderate",
                        max_length=20,
                        verbose_name="Danger Level",
                    ),
                ),
                (
                    "climate",
                    models.CharField(
                        choices=campaign.models.area.climates, default="temperate", max_length=20
                    ),
                ),
                (
                    "party_name",
                    models.CharField(
                        blank=True,
                        help_text="Travel here is shared with the party, under this name, only if it is filled in.",
                        max_length=100,
                        verbose_name="the party knows it as",
                    ),
                ),
                (
                    "notes",
                    models.TextField(
                        blank=True, help_text="GM only. Markdown works.", max_length=100000
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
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
                ("clock", models.BigIntegerField(default=21600)),
                ("days_into_year", models.PositiveSmallIntegerField(default=0)),
                ("journey", campaign.fields.RulesField()),
                ("purse", models.BigIntegerField(default=0, help_text="In farthings.")),
                ("played_at", models.DateTimeField(null=True)),
                ("revision", models.BigIntegerField(default=0)),
                ("step", models.BigIntegerField(default=0)),
                (
                    "homebrew_stamp",
                    models.UUIDField(help_text="Changes whenever its species do.", null=True),
                ),
                (
                    "area",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.area",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="campaigns",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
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
