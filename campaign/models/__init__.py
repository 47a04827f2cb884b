"""What a campaign stores."""

from campaign.models.area import Area
from campaign.models.binned import Binned
from campaign.models.campaign import Campaign
from campaign.models.individual import Individual
from campaign.models.log import Entry, Session
from campaign.models.picture import Picture
from campaign.models.published import (
    CreatureMet,
    Handout,
    PartyLink,
    SharedEntry,
    SharedSession,
    Sighting,
)

__all__ = [
    "Area",
    "Binned",
    "Campaign",
    "CreatureMet",
    "Entry",
    "Handout",
    "Individual",
    "PartyLink",
    "Picture",
    "Session",
    "SharedEntry",
    "SharedSession",
    "Sighting",
]
