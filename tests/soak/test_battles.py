from tests.soak.battles import soak


def test_a_short_soak_of_random_play():
    totals = soak(battles=20, first_seed=1)
    assert (totals["battles"], totals["generated boards"]) == (20, 4)
    assert min(totals["rooms found"], totals["chests opened"], totals["events"]) > 0
