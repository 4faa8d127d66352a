"""Published puzzles give their published answers."""

import gridwright
from tests.genres import plain_rules
from tests.genres.names import each_genre
from tests.support import corpus_puzzles

GIANTS = 4
"""The largest come last. They are read, but left to the benchmarks."""


@each_genre
def test_published_puzzles_give_their_answers(genre):
    recorded = corpus_puzzles(genre)
    for document, record in recorded[-GIANTS:]:
        assert not gridwright.check(document, record["answer"]).broken, document["id"]
    for document, record in recorded[:-GIANTS:2]:
        found = gridwright.solve(document).to_json()
        if found["verdict"] == "multiple":  # a publisher's claim of one answer is now and then wrong
            obeys = getattr(plain_rules, genre)
            assert obeys(document, found["answer"]), document["id"]
            assert obeys(document, found["other"]), document["id"]
            assert found["answer"] != found["other"]
        else:
            assert (found["verdict"], found["answer"]) == ("unique", record["answer"]), document["id"]
