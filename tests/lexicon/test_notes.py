from hypothesis import given
from hypothesis import strategies as st

from letterbag.lexicon.notes import Notes

KEYS = st.text("ab é天𝒜", max_size=4)


@given(st.dictionaries(KEYS, st.sampled_from([0, 1, 300, 3000]), max_size=60), st.lists(KEYS))
def test_notes_agree_with_a_dict(sizes, others):
    notes = {key: f"{key}\t{'a' * size}" for key, size in sizes.items()}
    stored = Notes(Notes.of(notes).stored)
    for key in [*notes, *others, "a\ta", "\n"]:
        assert stored.get(key) == notes.get(key)
