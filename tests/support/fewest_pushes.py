from itertools import product
from operator import lshift, rshift


def fewest_pushes(start):
    """By brute force, forward: a check on par that shares nothing with the generator."""
    stride = start.room.width

    def bits(squares):
        return sum(1 << y * stride + x for x, y in squares)

    def reach(porter, free):
        known = 0
        while porter != known:
            known = porter
            porter |= (porter << 1 | porter >> 1 | porter << stride | porter >> stride) & free
        return known

    floor, goals, boxes = bits(start.room.floor), bits(start.room.goals), bits(start.boxes)
    corners = ~(floor << 1 & floor >> 1) & ~(floor << stride & floor >> stride)
    usable = floor & (goals | ~corners)
    layer = {(boxes, reach(bits([start.porter]), floor & ~boxes))}
    seen, pushes = set(layer), 0
    while layer:
        pushes += 1
        following = set()
        for boxes, porter in layer:
            for shift, step in product((lshift, rshift), (1, stride)):
                movable = shift(porter, step) & boxes
                while box := movable & -movable:
                    movable ^= box
                    if target := shift(box, step) & usable & ~boxes:
                        after = boxes ^ box | target
                        if after == goals:
                            return pushes
                        following.add((after, reach(box, floor & ~after)))
        layer = following - seen
        seen |= layer
    raise ValueError("it can't be won")
