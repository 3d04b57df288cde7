"""Class names are wire tags and field names are stored keys, so a rename can break a promise."""

import pytest

from tests.stored.names import PINNED, current_names, pinned_names

# These once took any text. They now name each value that a release has ever put there.
NARROWED = {
    "millers-hollow/state.questions{}[].ask": {"str"},
    "millers-hollow/page-0.me.questions[].ask": {"str"},
}


@pytest.mark.parametrize("release", sorted(PINNED.iterdir()), ids=lambda file: file.stem)
def test_every_released_name_and_default_is_still_there(release):
    current = current_names()
    lost = {
        path: facts - current.get(path, set()) - NARROWED.get(path, set())
        for path, facts in pinned_names(release).items()
    }
    assert {path: facts for path, facts in lost.items() if facts} == {}
