"""Hill-climbs a room's walls and goals until some start needs enough changes of box."""

from collections import deque
from random import Random
from typing import NamedTuple

from handheld.games.sokoban.generator.bits import Frame, each
from handheld.games.sokoban.generator.pulls import PullSearch
from handheld.games.sokoban.generator.rooms import Plan

# What the climb weighs, against 10 for a change of box.
CORNER_COST = 3
WALL_COST = 2  # For each square of the plan that is built over, so that the outline lasts.
WORST_STEP = 12  # The most that one step may lose.
FIXED_EFFORT = 1000  # What one step costs beside its search, counted in states.


class Draft(NamedTuple):
    floor: int
    goals: int
    changes: int = 0
    pushes: int = 0
    boxes: int = 0
    reach: int = 0


class Climb:
    def __init__(self, random: Random, plan: Plan, search: PullSearch, boxes: int) -> None:
        self.frame = Frame(plan.width, plan.height)
        self.orbits = [self.frame.bits(orbit) for orbit in plan.orbits]
        self._outline = sum(self.orbits)
        self._random = random
        self._search = search
        self._boxes = boxes
        # Goals lie together, as a depot to pack, or else keep the room's symmetry.
        can_be_alike = boxes % max(map(len, plan.orbits)) in (0, *map(len, plan.orbits))
        self._is_depot = random.random() < 0.4 or not can_be_alike
        self._goal_groups = each(self._outline) if self._is_depot else self.orbits

    def run(self, changes: int, effort: int) -> Draft | None:
        """The best-looking draft with that many changes, found by searching that many states."""
        current, best = self._first_draft(), None
        seen: dict[tuple[int, int], Draft] = {}
        while current and effort > 0:
            floor, goals = layout = self._varied(current)
            if not self._is_sound(floor, goals):
                effort -= FIXED_EFFORT // 4
                continue
            if layout not in seen:
                seen[layout] = self.searched(floor, goals, changes)
                effort -= self._search.states
            effort -= FIXED_EFFORT
            draft = seen[layout]
            if self._worth(draft) >= self._worth(current) - WORST_STEP * self._random.random() ** 3:
                current = draft
            if draft.changes >= changes and not (best and self._worth(best) >= self._worth(draft)):
                best = draft
        return best

    def searched(self, floor: int, goals: int, changes: int) -> Draft:
        start = self._search.hardest_start(
            self.frame.width, floor, goals, changes, self._boxes // 4
        )
        return Draft(floor, goals, *start)

    def solution(self, draft: Draft, porter: int) -> tuple[str, int]:
        """The fewest moves among those with the fewest pushes, and the squares that they use."""
        self.searched(draft.floor, draft.goals, draft.changes)
        frontier = deque([(draft.boxes, porter, draft.pushes, "", draft.boxes | porter)])
        seen = set()
        while True:
            boxes, porter, pushes, lurd, used = frontier.popleft()
            if not pushes:
                return lurd, used | boxes
            for way, ahead in enumerate(self.frame.around(porter)):
                after, letter = boxes, "lurd"[way]
                if ahead & boxes:
                    after, letter = boxes ^ ahead | self.frame.around(ahead)[way], letter.upper()
                    if self._search.pushes_from(after, ahead) != pushes - 1:
                        continue
                if ahead & draft.floor and (after, ahead) not in seen:
                    seen.add((after, ahead))
                    left = pushes - (after != boxes)
                    frontier.append((after, ahead, left, lurd + letter, used | ahead))

    def trimmed(self, floor: int, used: int) -> int:
        """Without the floor that is not used, wherever the room looks no worse for it."""
        spare = [orbit for orbit in self.orbits if orbit & floor and not orbit & used]
        for first in spare:
            for second in spare:
                smaller = self._without_dead_ends(floor & ~(first | second), used)
                calmer = self.frame.corners(smaller) <= self.frame.corners(floor)
                if calmer and self.frame.is_connected(smaller):
                    floor = smaller
        return floor

    def _first_draft(self) -> Draft | None:
        for _ in range(20):
            goals = self._topped_up(0, self._outline)
            floor = self._without_dead_ends(self._outline, goals)
            if self._is_sound(floor, goals):
                return Draft(floor, goals)
        return None

    def _varied(self, draft: Draft) -> tuple[int, int]:
        floor, goals = draft.floor, draft.goals
        for _ in range(self._random.choice((1, 1, 2, 3))):
            if self._random.random() < 0.6:
                floor ^= self._random.choice(self.orbits)
            elif goals:
                moved = self._random.choice([it for it in self._goal_groups if it & goals])
                goals = self._topped_up(goals & ~moved if self._random.random() < 0.8 else 0, floor)
        return self._without_dead_ends(floor, goals), goals

    def _topped_up(self, goals: int, floor: int) -> int:
        while missing := self._boxes - goals.bit_count():
            left, up, right, down = self.frame.around(goals)
            open_to = (
                floor & ~goals & (left | up | right | down if goals and self._is_depot else -1)
            )
            groups = [it for it in self._goal_groups if it & open_to and it.bit_count() <= missing]
            if not groups:
                break
            goals |= self._random.choice(groups)
        return goals

    def _without_dead_ends(self, floor: int, needed: int) -> int:
        """The porter has no use for a dead end, unless it has a goal."""
        while ends := self.frame.dead_ends(floor):
            useless = sum(orbit for orbit in self.orbits if orbit & ends and not orbit & needed)
            if not useless:
                break
            floor &= ~useless
        return floor

    def _is_sound(self, floor: int, goals: int) -> bool:
        return (
            (goals & floor).bit_count() == self._boxes
            and self.frame.is_connected(floor)
            and (not self._is_depot or self.frame.is_connected(goals))
        )

    def _worth(self, draft: Draft) -> float:
        ugliness = CORNER_COST * self.frame.corners(draft.floor)
        return 10 * draft.changes - ugliness - WALL_COST * (self._outline ^ draft.floor).bit_count()
