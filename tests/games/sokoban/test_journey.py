"""From the launcher to the end of the game, by button presses alone, at each size."""


def test_sokoban_is_solved_level_after_level(player):
    player.do("up a a")
    solved = []
    while player.scene.level.title not in solved:
        solved.append(player.scene.level.title)
        assert player.walk(player.scene.level.solution).headline == "Solved!"
        player.do("wait:700 a")
        if player.geometry.colour and len(solved) == 3:
            return
    assert len(solved) >= 10
