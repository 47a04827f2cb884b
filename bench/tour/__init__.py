"""Everything that a GM and a party can ask for. A test fails if an address is left out."""

from bench.tour import accounts, bestiary, cards, fight, journal, keeping, play, prep, stable

EVERY_ROUND = (
    bestiary.browse,
    prep.areas,
    prep.party,
    play.an_evening,
    play.rarer_moves,
    fight.of_forty,
    fight.rarer_moves,
    stable.mounts,
    stable.in_the_saddle,
    cards.cards,
    cards.decks,
    prep.tables,
    prep.placed,
    play.journeys,
    keeping.a_table,
    journal.session,
    journal.search,
    journal.party_link,
    accounts.pages,
)
APART = (bestiary.brew,)
"""After the rest, since each edit makes the next request rebuild the catalogue."""
SLOW = (fight.forecast, prep.the_map, keeping.whole_campaign, accounts.passwords)
