from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from bestiary.catalogue import Catalogue, Listing
from rulebook.builtin import builtin_species

SLUGS = st.sampled_from("abcd")
NAMES = st.sampled_from(["Adder", "Bog hound", "Wolf"])
SPECIES = st.sampled_from(["wolf", "troll", "bee-swarm", "heavy-horse"])


def as_seen(catalogue):
    searches = [catalogue.search(words) for words in ("wolf", "bog h", "sinew")]
    return catalogue.listings, catalogue.names, catalogue.games, searches


@given(st.lists(st.tuples(SLUGS, st.none() | NAMES, SPECIES), max_size=12))
def test_a_catalogue_revised_step_by_step_is_the_one_made_at_once(edits):
    catalogue, kept = Catalogue(), {}
    for number, (slug, name, like) in enumerate(edits):
        before, was = catalogue, [list(part) for part in as_seen(catalogue)]
        if name is None:
            kept.pop(slug, None)
            catalogue = before.revised(gone=[slug])
        else:
            species = replace(builtin_species()[like], name=name)
            kept[slug] = Listing(slug, species, token=f"edit {number}")
            catalogue = before.revised(new=[kept[slug]])
        assert list(as_seen(before)) == was
        assert as_seen(catalogue) == as_seen(Catalogue().revised(new=kept.values()))
        assert catalogue.by_slug == kept
