"""From the launcher to the end of the game, by button presses alone, at each size."""


def test_snake_eats_then_crashes(player):
    snake = player.do("down a a a wait:120").scene.snake
    while snake.eaten < 3:
        (x, y), (food_x, food_y) = snake.body[0], snake.food
        steps = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1)}
        cells = {word: (x + dx, y + dy) for word, (dx, dy) in steps.items()}
        safe = [word for word in cells if cells[word] not in snake.body]
        word = min(safe, key=lambda w: abs(cells[w][0] - food_x) + abs(cells[w][1] - food_y))
        assert not player.do(f"{word} wait:110").headline
    player.do("wait:10000")
    assert player.headline == "Game over"
    assert player.scene.score == 3 * snake.eaten
    assert player.do("b b").screen == "Launcher"
