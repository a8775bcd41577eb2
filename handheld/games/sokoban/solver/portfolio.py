"""Runs several searches by turns, until two meet or one has tried everything."""

from time import monotonic
from typing import Literal, NamedTuple

from handheld.games.sokoban.rules import Position
from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.corrals import Corrals
from handheld.games.sokoban.solver.floor import Floor
from handheld.games.sokoban.solver.plan import Plan
from handheld.games.sokoban.solver.search import Search, Style
from handheld.games.sokoban.solver.solution import Writer
from handheld.games.sokoban.solver.tree import Tree
from handheld.search import Limit, StopFlag

TURN = 20_000
MOST_MACRO_WORK = 500_000
FESS = Style(
    macros=1,
    exact=True,
    advisors=63,
    keep=3,
    cells=7,
    patience=10**8,
    packed=100_000,
    regions=3000,
    stranded=1000,
    clutter=300,
    distance=1,
    opt=8,
)
STYLES = [
    Style(patience=2),
    Style(pulls=1, patience=2),
    FESS._replace(plan=1),
    FESS._replace(pulls=1),
    FESS,
]
UNPACK = FESS._replace(pulls=1, unpacks=1, cells=3, left=500, share=2)
LOG: list[object] = []


class Verdict(NamedTuple):
    status: Literal["solved", "unsolvable", "unknown"]
    solution: str | None = None  # In LURD notation.


def solve(position: Position, limit: Limit, stop: StopFlag) -> Verdict:
    deadline = None if limit.seconds is None else monotonic() + limit.seconds
    room = position.room
    if position.is_won:
        return Verdict("solved", "")
    if position.boxes - room.floor != room.goals - room.floor or not position.boxes & room.floor:
        return Verdict("unsolvable")
    floor = Floor(room)
    boxes = floor.numbered(position.boxes)
    goals = floor.numbered(room.goals)
    porter = floor.numbers[position.porter]
    budget = min(limit.megabytes, 1024) << 20
    corrals = [
        Corrals(Aim(floor, targets, pulls, budget // 20), 15)
        for pulls, targets in ((False, goals), (True, boxes))
    ]
    tree = Tree(len(boxes), budget * 3 // 4)
    board = Board(floor, len(boxes))
    board.set_up(goals, next(n for n in range(1, floor.size) if floor.squares[n] not in room.goals))
    ends = board.one_square_a_region()
    searches: dict[Search, Style] = {}
    LOG[:] = []

    def begin(style: Style, plan: Plan | None = None) -> None:
        search = Search(
            len(LOG), style, tree, corrals[style.pulls], plan, goals if style.pulls else boxes
        )
        search.start(*((goals, ends) if style.pulls else (boxes, [porter])))
        searches[search] = style
        LOG.append((search, style))

    for style in STYLES:
        if style.macros and len(boxes) * floor.size > MOST_MACRO_WORK:
            continue
        if not style.plan:
            begin(style)
    if any(style.plan for style in STYLES) and len(boxes) * floor.size <= MOST_MACRO_WORK:
        begin(UNPACK)
    visits = limit.nodes if limit.nodes is not None else 1 << 60
    while (
        visits > 0
        and not stop.is_set()
        and not (deadline and monotonic() > deadline)
        and not tree.is_full()
    ):
        search = min(
            searches,
            key=lambda search: (
                search.work / (searches[search].share or 1e-9)
                + (0 if searches[search].share else 1e18)
            ),
        )
        before = search.visits
        finished = search.run(TURN, min(visits, TURN))
        visits -= search.visits - before
        if search.met:
            LOG.append((search, None))
            writer = Writer(floor, tree, len(boxes))
            return Verdict(
                "solved", writer.lurd(boxes, porter, writer.pushes(search.meeting, search.met))
            )
        if searches[search].unpacks:
            if finished or search.exhausted or search.work > 10_000_000:
                del searches[search]
                if search.best:
                    first, steps = tree.history(search.best)
                    plan = Plan(corrals[0].aim, first, _joined(steps))
                    for style in STYLES:
                        if style.plan:
                            begin(style, plan)
        elif search.exhausted:
            return Verdict("unsolvable")
    return Verdict("unknown")


def _joined(steps: list[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for source, square in steps:
        if joined and joined[-1][1] == source:
            source = joined.pop()[0]
        if source != square:
            joined.append((source, square))
    return joined
