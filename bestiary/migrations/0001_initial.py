import django.db.models.deletion
from django.db import migrations, models

import campaign.fields
import campaign.models.published


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "individual",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.RESTRICT,
                        primary_key=True,
                        related_name="card",
                        serialize=False,
                        to="campaign.individual",
                    ),
                ),
                ("gear", models.TextField(blank=True)),
                ("notes", models.TextField(blank=True)),
                (
                    "tags",
                    models.TextField(
                        blank=True, help_text="With a comma and a space between them."
                    ),
                ),
                ("attitude", models.CharField(blank=True, help_text="A reaction.", max_length=40)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cards",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "home",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="residents",
                        to="campaign.area",
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaign.picture",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Deck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                (
                    "replaces",
                    models.BooleanField(default=True, verbose_name="put a drawn card back"),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decks",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Homebrew",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.CharField(max_length=100)),
                (
                    "species",
                    campaign.fields.RulesField(
                        help_text="None leaves the built-in one as it is.", null=True
                    ),
                ),
                ("hidden", models.BooleanField(default=False)),
                (
                    "token",
                    models.CharField(
                        default=campaign.models.published.new_token,
                        help_text="New whenever the row changes.",
                        max_length=32,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="homebrew",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaign.picture",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["campaign", "token"], name="homebrew_as_it_stands")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "slug"), name="one_species_a_slug")
                ],
            },
        ),
        migrations.CreateModel(
            name="InDeck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("drawn", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "card",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="places",
                        to="bestiary.card",
                    ),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="places",
                        to="bestiary.deck",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("deck", "card"), name="once_in_a_deck")
                ],
            },
        ),
    ]
