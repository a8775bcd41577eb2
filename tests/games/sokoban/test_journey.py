"""From the launcher through level after level, by button presses alone, at each size."""

from tests.support.sokoban import move


def test_sokoban_is_solved_level_after_level(player):
    player.do("up a a")
    solved = set()
    for _ in range(3 if player.geometry.colour else 11):
        solved.add(player.scene.level.fingerprint)
        assert move(player, player.scene.level.solution).headline == "Perfect!"
        player.do("wait:700 a")
    assert player.scene.play.progress.solved() == solved
    assert player.scene.level.fingerprint not in solved
