"""An autopilot that always fills a Classic field. docs/snake.md says why it can't fail."""

from collections.abc import Iterator

from handheld.games.snake.autopilot.planner import Planner
from handheld.games.snake.autopilot.streets import Streets
from handheld.games.snake.rules import Cell, Snake, Step


def fly(snake: Snake) -> Iterator[Step]:
    """Steer a snake from a single cell to the end of its game, a step at a time."""
    return _fly(snake, Planner(Streets(*snake.field.size)))


def _fly(snake: Snake, planner: Planner) -> Iterator[Step]:
    while snake.food and not snake.ending:
        for x, y in _cells_to(snake.food, snake, planner):
            head_x, head_y = snake.body[0]
            snake.turn((x - head_x, y - head_y))
            yield snake.step()


def _cells_to(food: Cell, snake: Snake, planner: Planner) -> Iterator[Cell]:
    """Keep to the sure route until a short one is found, which is nearly always at once."""
    short_route = planner.short_route(snake.body, food)
    if not short_route:
        steps_between_searches = sum(snake.field.size) // 8 + 1
        for steps, cell in enumerate(planner.sure_route(snake.body, food), 1):
            yield cell
            is_due = steps % steps_between_searches == 0 and cell != food
            if is_due and (short_route := planner.short_route(snake.body, food)):
                break
    yield from short_route
