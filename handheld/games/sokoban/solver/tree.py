# cython: annotation_typing=False, infer_types=True
"""The positions that all the searches have reached, with their untried moves. Node 0 is none.

Nodes are found by their boxes through a hash table, and wait their turn in pairing heaps.
"""

import cython

from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.memory import Memory

NODE_BYTES = cython.declare(cython.int, 64)
MOVE_BYTES = cython.declare(cython.int, 12)
BUCKET_BYTES = 8  # A node's share of the table, at most.
SPARE_MOVES = 50_000  # The most that one node can add after the tree is full.


class Tree:
    def __init__(self, total: int, most_bytes: int) -> None:
        self._memory = Memory()
        self._total = total
        self._bytes = most_bytes
        self._node_bytes = NODE_BYTES + BUCKET_BYTES + 2 * total
        # Nodes or moves could take it all. Only the pages that are written cost memory.
        most_nodes = most_bytes // self._node_bytes + 2
        most_moves = most_bytes // MOVE_BYTES + SPARE_MOVES
        self.nodes = cython.cast("Node*", self._memory.records(most_nodes, NODE_BYTES))
        self.moves = cython.cast("Move*", self._memory.records(most_moves, MOVE_BYTES))
        self._boxes = self._memory.shorts(most_nodes * total)
        self._mask = 1023
        self._buckets = self._memory.ints(2 * most_nodes + self._mask)
        self.count = 1
        self.move_count = 0

    def is_full(self) -> bool:
        return self.count * self._node_bytes + self.move_count * MOVE_BYTES >= self._bytes

    def add(self, board: Board, owner: int, parent: int) -> int:
        node = self.count
        self.count += 1
        self.nodes[node].key = board.key
        self.nodes[node].porter = board.porter
        self.nodes[node].count = board.count
        self.nodes[node].owner = owner
        self.nodes[node].parent = parent
        for box in range(self._total):
            self._boxes[node * self._total + box] = board.boxes[box]
        if node > self._mask:
            self._mask = 2 * self._mask + 1
            for bucket in range(self._mask + 1):
                self._buckets[bucket] = 0
            for earlier in range(1, node):
                self._link(earlier)
        self._link(node)
        return node

    def _link(self, node: int) -> None:
        bucket = self.nodes[node].key & self._mask
        self.nodes[node].same_bucket = self._buckets[bucket]
        self._buckets[bucket] = node

    def find(self, key: int, after: int) -> int:
        """The next node with those boxes, or with `after` 0 the first."""
        node = self.nodes[after].same_bucket if after else self._buckets[key & self._mask]
        while node and self.nodes[node].key != key:
            node = self.nodes[node].same_bucket
        return node

    def source_of(self, node: int) -> int:
        """The square that a box left to make this node."""
        return self._boxes[self.nodes[node].parent * self._total + self.nodes[node].box]

    def load(self, node: int, board: Board) -> None:
        board.clear()
        for box in range(self._total):
            board.boxes[box] = self._boxes[node * self._total + box]
        board.count = self.nodes[node].count
        for box in range(board.count):
            board.blocked[board.boxes[box]] = -1
        board.key = self.nodes[node].key
        board.porter = self.nodes[node].porter

    def insert(self, heap: int, node: int) -> int:
        """The heap with the node in it. Of equal priorities, the oldest node is first."""
        self.nodes[node].heap_child = 0
        self.nodes[node].priority = self.nodes[node].priority * (1 << 24) + node
        return self._merge(heap, node)

    def _merge(self, heap: int, other: int) -> int:
        if heap == 0 or other == 0:
            return heap | other
        if self.nodes[other].priority < self.nodes[heap].priority:
            heap, other = other, heap
        self.nodes[other].heap_sibling = self.nodes[heap].heap_child
        self.nodes[heap].heap_child = other
        return heap

    def without_top(self, heap: int) -> int:
        nodes = self.nodes
        child, pairs = nodes[heap].heap_child, 0
        while child:
            other = nodes[child].heap_sibling
            following = nodes[other].heap_sibling if other else 0
            pair = self._merge(child, other)
            nodes[pair].heap_sibling = pairs
            pairs, child = pair, following
        heap = 0
        while pairs:
            following = nodes[pairs].heap_sibling
            heap = self._merge(heap, pairs)
            pairs = following
        return heap

    def history(self, node: int) -> tuple[list[int], list[tuple[int, int]]]:
        """The node's boxes, and how to undo each move to it: (from, to), from 0 if taken away."""
        nodes, steps = self.nodes, []
        boxes = [self._boxes[node * self._total + box] for box in range(nodes[node].count)]
        while nodes[node].parent:
            parent = nodes[node].parent
            source = nodes[node].stance >> 2 if nodes[node].count == nodes[parent].count else 0
            steps.append((source, self.source_of(node)))
            node = parent
        return boxes, steps
