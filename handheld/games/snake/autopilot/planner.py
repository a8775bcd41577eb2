"""Finds a short route to the food, at whose end the snake is tidy (see streets.py).

On the way the snake may be untidy, as long as its tail has cleared that up by the time it eats.
The search advances all routes a step at a time, and keeps the best that reaches each cell.

Cython compiles this file, and it gives the same answers interpreted.
"""
# mypy: allow-untyped-decorators, no-warn-return-any

from array import array
from collections.abc import Reversible

import cython

from handheld.games.snake.autopilot import streets
from handheld.games.snake.rules import Cell

NOWHERE = cython.declare(cython.int, streets.NOWHERE)
FAR = cython.declare(cython.int, 1_000_000)
# A route that doubles back beside the body leaves the field open for the next food.
SPRAWL_COST = cython.declare(cython.int, 3)  # In steps, for each door or wall that is new.
RETRACING_COST = cython.declare(cython.int, 1)  # Likewise, for each that the body is using.
PATIENCE = cython.declare(cython.int, 16)  # How much longer than the shortest a route may be.
BEAM = cython.declare(cython.int, 100)  # How much dearer than the cheapest of its length.
MOST_ROUTES = 30_000  # Bounds the time of a search, on fields of up to 900 cells.


def _zeros(count: int) -> "array[int]":
    return array("i", [0]) * count


@cython.final
@cython.cclass
class Planner:
    """Steps count from 1. A route is numbered, and is an earlier route plus one cell."""

    width = cython.declare(cython.int)
    cell_count = cython.declare(cython.int)
    block = cython.declare(cython.int[::1])
    corner = cython.declare(cython.int[::1])
    leads_to = cython.declare(cython.int[::1])
    comes_from = cython.declare(cython.int[::1])
    twin = cython.declare(cython.int[::1])

    # The snake and its food.
    head = cython.declare(cython.int)
    food = cython.declare(cython.int)
    longest = cython.declare(cython.int)  # No route with more steps is worth having.
    free_at = cython.declare(cython.int[::1])  # By cell: the first step that may enter it.
    last_in = cython.declare(cython.int[::1])  # By place: its cell that is nearest the head.
    distance = cython.declare(cython.int[::1])  # By cell: steps to the food, at the least.
    queue = cython.declare(cython.int[::1])

    # By route.
    end = cython.declare(cython.int[::1])
    parent = cython.declare(cython.int[::1])
    tidy_at = cython.declare(cython.int[::1])  # The first step on which it may eat.
    sprawl = cython.declare(cython.int[::1])
    cost = cython.declare(cython.int[::1])

    route_count = cython.declare(cython.int)
    latest = cython.declare(cython.int[::1])  # By cell: the last route to end there.
    # By cell: a bit for each cell and place on its latest route. No cell ends routes on two steps
    # running, so a trail is not overwritten until its route has been extended.
    trails = cython.declare(cython.ulonglong[::1])
    trail_words = cython.declare(cython.int)

    def __init__(self, plan: streets.Streets) -> None:
        self.width = plan.width
        cells: int = len(plan.block)
        self.cell_count = cells
        self.block, self.corner = plan.block, plan.corner
        self.leads_to, self.comes_from, self.twin = plan.leads_to, plan.comes_from, plan.twin
        self.free_at, self.last_in = _zeros(cells), _zeros(plan.place_count)
        self.distance, self.queue, self.latest = _zeros(cells), _zeros(cells), _zeros(cells)
        routes = max(MOST_ROUTES, MOST_ROUTES * cells**2 // 900**2)
        self.end, self.parent, self.tidy_at = _zeros(routes), _zeros(routes), _zeros(routes)
        self.sprawl, self.cost = _zeros(routes), _zeros(routes)
        self.trail_words = (cells + plan.place_count) // 64 + 1
        self.trails = array("Q", [0]) * (cells * self.trail_words)

    def short_route(self, body: Reversible[Cell], food: Cell) -> list[Cell]:
        """The cells to enter, ending with the food, or none if the search reaches its limit."""
        self._survey(body, food)
        route: cython.int = self._search()
        cells = []
        while route:
            cells.append(self._cell(self.end[route]))
            route = self.parent[route]
        return cells[::-1]

    def sure_route(self, body: Reversible[Cell], food: Cell) -> list[Cell]:
        """The route that a tidy snake always has: stay tidy, as if the tail stood still."""
        self._survey(body, food)
        here: cython.int = self.head
        cells = []
        while here != self.food:
            here = self._tidy_exit(here)
            if here == NOWHERE or self.free_at[here]:
                raise ValueError("the snake is not tidy")
            self._visit(here)
            cells.append(self._cell(here))
        return cells

    @cython.cfunc
    def _survey(self, body: Reversible[Cell], food: Cell) -> cython.void:
        """Note where the body is, and when each part of it will have gone."""
        index: cython.int
        x: cython.int
        y: cython.int
        for index in range(self.cell_count):
            self.free_at[index] = self.latest[index] = 0
        for index in range(len(self.last_in)):
            self.last_in[index] = NOWHERE
        length: cython.int = 0
        for x, y in reversed(body):
            length += 1
            self.head = y * self.width + x
            self.free_at[self.head] = length + 1  # The tail is in the way during the first step.
            self._visit(self.head)
        self.food = food[1] * self.width + food[0]
        self.longest = self.cell_count - length
        self._measure_distances()

    @cython.cfunc
    @cython.exceptval(check=False)
    def _measure_distances(self) -> cython.void:
        """Search back from the food, but not through cells that will be freed too late."""
        cell: cython.int
        door: cython.int
        for cell in range(self.cell_count):
            self.distance[cell] = FAR
        self.distance[self.food] = 0
        self.queue[0] = self.food
        done: cython.int = 0
        queued: cython.int = 1
        while done < queued:
            cell = self.queue[done]
            done += 1
            for door in range(2):
                before: cython.int = self.comes_from[cell * 2 + door]
                if before != NOWHERE and self.distance[before] == FAR:
                    self.distance[before] = self.distance[cell] + 1
                    if self.free_at[before] + self.distance[before] <= self.longest:
                        self.queue[queued] = before
                        queued += 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def _search(self) -> cython.int:
        """The cheapest route to the food that is found. Route 0 is the head alone."""
        route: cython.int
        best: cython.int = 0
        first: cython.int = 0  # Of the routes that are `step` long.
        step: cython.int = 0
        self.end[0], self.tidy_at[0], self.sprawl[0], self.cost[0] = self.head, 0, 0, FAR
        self.route_count = 1
        self._lay_trail(0)
        while first < self.route_count <= len(self.end) - self.cell_count:
            step += 1
            following: cython.int = self.route_count
            cheapest: cython.int = FAR
            for route in range(first, following):
                cheapest = min(cheapest, self.cost[route])
            for route in range(first, following):
                if self.end[route] != self.food and self.cost[route] <= cheapest + BEAM:
                    self._extend(route, 0, step, following)
                    self._extend(route, 1, step, following)
            first = following
            for route in range(first, self.route_count):
                self._lay_trail(route)
                if self.end[route] == self.food and self.cost[route] < self.cost[best]:
                    best, self.longest = route, min(self.longest, step + PATIENCE)
        return best

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _extend(
        self, route: cython.int, door: cython.int, step: cython.int, first: cython.int
    ) -> cython.void:
        """Take one exit from a route's end, unless a route from `first` on gets there cheaper."""
        here: cython.int = self.end[route]
        cell: cython.int = self.leads_to[here * 2 + door]
        if cell == NOWHERE or self.free_at[cell] > step or self._has_passed(here, cell):
            return
        tidy_at: cython.int = self.tidy_at[route]
        sprawl: cython.int = self.sprawl[route]
        twin: cython.int = self.twin[here]
        if twin != NOWHERE and not self._has_passed(here, twin):
            place: cython.int = self._place_entered(cell, door)
            if self._has_passed(here, self.cell_count + place):
                return
            last: cython.int = self.last_in[place]
            if last != twin and last != NOWHERE:  # A loop, until the tail has left that place.
                tidy_at = max(tidy_at, self.free_at[last])
            is_retracing: cython.bint = last == twin and self.free_at[last] > step
            sprawl += RETRACING_COST if is_retracing else SPRAWL_COST
        eats_at: cython.int = max(tidy_at, step + self.distance[cell])
        if eats_at > (step if cell == self.food else self.longest):
            return

        new: cython.int = self.latest[cell]
        if new < first:
            new = self.latest[cell] = self.route_count
            self.route_count += 1
        elif self.cost[new] <= eats_at + sprawl:
            return
        self.end[new], self.parent[new], self.tidy_at[new] = cell, route, tidy_at
        self.sprawl[new], self.cost[new] = sprawl, eats_at + sprawl

    @cython.cfunc
    @cython.exceptval(check=False)
    def _tidy_exit(self, here: cython.int) -> cython.int:
        """Of the next cells that close no loop, the nearer to the food."""
        door: cython.int
        twin: cython.int = self.twin[here]
        best: cython.int = NOWHERE
        for door in range(2):
            cell: cython.int = self.leads_to[here * 2 + door]
            if cell == NOWHERE:
                continue
            last: cython.int = self.last_in[self._place_entered(cell, door)]
            is_tidy: cython.bint = twin == NOWHERE or last in (twin, NOWHERE)
            if is_tidy and (best == NOWHERE or self.distance[cell] < self.distance[best]):
                best = cell
        return best

    @cython.cfunc
    def _cell(self, number: cython.int) -> Cell:
        return number % self.width, number // self.width

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _visit(self, cell: cython.int) -> cython.void:
        self.last_in[self.block[cell]] = self.last_in[self.corner[cell]] = cell

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _place_entered(self, cell: cython.int, door: cython.int) -> cython.int:
        return self.block[cell] if door else self.corner[cell]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _has_passed(self, end: cython.int, bit: cython.int) -> cython.bint:
        return self.trails[end * self.trail_words + (bit >> 6)] >> (bit & 63) & 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _lay_trail(self, route: cython.int) -> cython.void:
        """Give the route its parent's trail, plus its own end."""
        word: cython.Py_ssize_t
        cell: cython.int = self.end[route]
        own: cython.Py_ssize_t = cell * self.trail_words
        parents: cython.Py_ssize_t = self.end[self.parent[route]] * self.trail_words
        for word in range(self.trail_words):
            self.trails[own + word] = self.trails[parents + word] if route else 0
        self._mark(cell, cell)
        self._mark(cell, self.cell_count + self.block[cell])
        self._mark(cell, self.cell_count + self.corner[cell])

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _mark(self, end: cython.int, bit: cython.int) -> cython.void:
        one: cython.ulonglong = 1
        self.trails[end * self.trail_words + (bit >> 6)] |= one << (bit & 63)
