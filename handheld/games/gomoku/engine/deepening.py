"""Searches deeper and deeper, and decides when to stop."""

import math
import time
from functools import cache

from handheld.games.gomoku.engine import DECIDED, WIN, Analysis
from handheld.games.gomoku.engine.alphabeta import Search
from handheld.games.gomoku.engine.grid import point_at
from handheld.games.gomoku.engine.patterns import Threat
from handheld.games.gomoku.engine.weights import Weights, load_weights
from handheld.games.gomoku.rules import CENTRE
from handheld.search import Limit, StopFlag

MOST_PLIES = 60
MOST_NODES = 2**62
WINDOW = 50  # How far from the last score the next is expected to be.
CONFIRMATIONS = 4  # The search is selective, so a win is checked by this many wider ones.
# No new depth is begun after this share of the time, which is less once the choice is steady.
TIME_SHARE, STEADY_TIME_SHARE, STEADY_DEPTHS = 0.6, 0.3, 4

_shipped_weights = cache(load_weights)


def new_search(limit: Limit, weights: Weights | None = None) -> Search:
    """Its table takes at most a quarter of the memory, and no more than the nodes could fill."""
    entries = min(limit.megabytes * 2**20 // 4 // 8, 4 * (limit.nodes or MOST_NODES))
    return Search(weights or _shipped_weights(), max(entries // 2, 1).bit_length())


def deepen(search: Search, seed: int, noise: int, limit: Limit, stop: StopFlag) -> Analysis:
    """Find side 0's best move on the search's board, which must have an empty point."""
    board, began = search.board, time.monotonic()
    if board.height == 0:
        return Analysis(CENTRE, 0, 0, 0)
    if board.has(0, Threat.FIVE):
        return Analysis(point_at(board.find_five(0)), WIN - 1, 1, 0)
    seconds = math.inf if limit.seconds is None else limit.seconds
    nodes = MOST_NODES if limit.nodes is None else min(limit.nodes, MOST_NODES)
    search.begin(seed, noise, nodes, began + seconds, stop)

    score, depth, steady, decided = search.network.evaluate(0), 0, 0, 0
    while depth < min(limit.depth or MOST_PLIES, MOST_PLIES) and decided <= CONFIRMATIONS:
        before = search.best_move
        deeper = _search_around(search, depth + 1, score)
        if search.stopped:
            break
        score, depth = deeper, depth + 1
        steady = steady + 1 if search.best_move == before else 0
        decided = decided + 1 if abs(score) > DECIDED else 0
        share = STEADY_TIME_SHARE if steady >= STEADY_DEPTHS else TIME_SHARE
        # Where there is a limit on nodes, time is only a cap, so that all machines play alike.
        if limit.nodes is None and (search.is_forced or time.monotonic() - began > share * seconds):
            break
    if abs(score) > DECIDED:  # Count the plies from here, not from the empty board.
        score += board.height if score > 0 else -board.height
    return Analysis(point_at(search.best_move), score, depth, search.nodes)


def _search_around(search: Search, depth: int, guess: int) -> int:
    """Search in a window round the guess, widened until the score falls inside."""
    width = WINDOW if depth > 3 and abs(guess) < DECIDED else 2 * WIN
    alpha, beta = max(guess - width, -WIN), min(guess + width, WIN)
    while True:
        score = search.search_root(depth, alpha, beta)
        if search.stopped or alpha < score < beta:
            return score
        width *= 3
        if score <= alpha:
            alpha = max(score - width, -WIN)
        else:
            beta = min(score + width, WIN)
