"""The AI plays a campaign through, as the benchmark has it do."""

from tests.benchmarks.campaigns import arguments, measure, play_through
from tests.campaign.story.tales import FOE, begun, tale, unit, write_map, zone

GIANT = unit("Giant", 13, 5, side="enemy", health=999, move=0)


def forked(folder):
    """The second map is always lost, and leads to the cells. Winning it would lead to the peak."""
    tale(folder, zone(), GIANT, deadline=1, next="../peak.tmx", next_if_lost="../cells.tmx")
    write_map(folder, "cells.tmx", zone(), FOE, rules="dungeon", next="peak.tmx")
    write_map(folder, "peak.tmx", zone(), FOE)
    return folder


def test_a_run_follows_a_loss_underground_and_out_again(tmp_path):
    campaign, history = play_through(begun(forked(tmp_path)), most_tries=2)
    assert [(tries[0].map, tries[0].won) for tries in history] == [
        ("one.tmx", True),
        ("Deep/two.tmx", False),
        ("cells.tmx", True),
        ("peak.tmx", True),
    ]
    assert campaign.over
    assert all(member.battles == 4 and member.promotions for member in campaign.members)


def test_one_map_is_played_again_and_again_with_a_party_that_is_kept(tmp_path, capsys):
    pack, keep = forked(tmp_path / "pack"), tmp_path / "keep"
    asked = arguments().parse_args(f"{pack} --map deep/two --runs 1 --battles 2 --keep {keep}".split())
    measure(asked)
    first = capsys.readouterr().out.splitlines()[:-1]
    assert "won   0 of   2" in first[-1]
    assert "2 lost by deadline" in first[-1]
    write_map(pack, "one.tmx", unit("Stranger", 0, 0), FOE, next="deep/two.tmx")
    measure(asked)
    assert capsys.readouterr().out.splitlines()[:-1] == first
