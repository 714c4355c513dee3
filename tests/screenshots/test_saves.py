from tests.screenshots import saves


def test_the_list_of_saves(tmp_path, match_reference):
    match_reference("saves_list", saves.saves(tmp_path).surface)


def test_the_replay_viewer(match_reference):
    match_reference("saves_replay", saves.replay().surface)
