import pytest

from rulebook.builtin import builtin_species
from rulebook.dice import Roller
from rulebook.fight.forecast import fight_out
from rulebook.fight.muster import Muster
from rulebook.fight.state import Side
from rulebook.fight.tally import Tally
from rulebook.games.game import Game
from tests.fights import Ring


def muster(ring, **options):
    fight = ring.fight
    return Muster(combatants=fight.order, state=fight.state, rules=fight.rules, **options)


def fought(mustered, trials):
    return fight_out(mustered, trials=trials, seconds=600, at_most=600, seed=7)


def test_it_agrees_with_a_duel_whose_odds_can_be_worked_out():
    """Each hits at 50%, any hit kills, and Ada goes first: she wins two in three."""
    ring = Ring(gentle_fumbles=True)
    ring.person("Ada", "Sabre", guards={Game.DRAGONQUEST: 10}, own_initiative=90, EN=1, FT=0)
    ring.person("Bran", "Sabre", guards={Game.DRAGONQUEST: 10}, side=Side.FOES, EN=1, FT=0)
    tally = fought(muster(ring), 2_000)
    assert abs(tally.wins / 2_000 - 2 / 3) < tally.margin(tally.wins) < 0.025
    assert tally.deadly == tally.deaths[1] == 2_000 - tally.wins
    assert tally.length_at(0.5) == 1


def test_it_changes_nobody_and_allows_for_wounds_and_fright():
    def wins(*, frightens=False, **written):
        ring = Ring()
        ada, _ = ring.person("Ada", "Broadsword 5", WP=5, **written), ring.creature("ghoul")
        before = ada.wounds, ada.footing.copy()
        tally = fought(muster(ring, frightens=frightens), 200)
        assert (ada.wounds, ada.footing) == before
        return tally.wins

    assert wins() > wins(frightens=True)
    assert wins() > wins(lost={"FT": 21, "EN": 10})


def test_a_fight_that_nobody_can_win_is_undecided():
    ring = Ring()
    ring.person("Ada", NA=99, guards={Game.DRAGONQUEST: 999})
    ring.creature("wolf", NA=99, AG=999)
    assert fought(muster(ring), 2).undecided == 2


def test_it_stops_when_its_time_is_up():
    ring = Ring()
    ring.person("Ada")
    ring.creature("rat", 10_000)
    assert fight_out(muster(ring), trials=9, seconds=0, at_most=0, seed=1).trials == 0


def test_other_numbers_keep_the_mix_of_kinds():
    ring = Ring()
    ring.person("Ada")
    for slug in ("wolf", "wolf", "bear"):
        ring.creature(slug)
    for number, rows in ((6, 6), (300, 3)):
        foes = muster(ring).against(number).foes
        wolves = sum(one.count for one in foes if one.species == "wolf")
        assert (len(foes), wolves) == (rows, number * 2 // 3)


@pytest.mark.parametrize(("count", "points"), [(500, 3.1), (0, 0.4), (100, 2.0)])
def test_the_margin_of_error(count, points):
    assert round(100 * Tally(trials=1_000).margin(count), 1) == points


def test_every_species_can_be_fought_alone_and_as_a_horde():
    for slug in builtin_species():
        ring = Ring()
        ring.fight.roller = Roller.seeded(1)
        ring.person("Ada", "Spear 3", armour="Leather")
        ring.creature(slug)
        ring.creature(slug, 13)
        assert fought(muster(ring, frightens=True), 2).trials == 2
