"""Decides whether a program is right, by docs/your-code.md alone.

It shares no code and no scene with Sweepstar. It tries some thousands of scenes, against brute force,
Dijkstra's algorithm and a chase of its own.
"""

import contextlib
import functools
import heapq
import io
import itertools
import math
import random
import resource
import signal
from types import SimpleNamespace


class TooLong(BaseException):
    pass


def stop(*_):
    raise TooLong


def is_right(exercise, code):
    """Running out of time is wrong only on a tiny scene, and otherwise ends the trials."""
    resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
    signal.signal(signal.SIGVTALRM, stop)
    scenes, is_right_on = JUDGES[exercise]
    module, slow = {"collide": overlap, "Graph": Graph}, 0
    for size, scene in scenes():
        signal.setitimer(signal.ITIMER_VIRTUAL, 1)
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                if exercise == "repath" or "__builtins__" not in module:
                    exec(code, module)
                if not is_right_on(module, scene):
                    return False
        except (TooLong, MemoryError, RecursionError):
            slow += 1
            if size <= 7 or slow == 2:
                return size > 7
        except Exception:
            return False
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return True


# find_pairs


class Box:
    def __init__(self, index, left, top, width, height):
        self.index, self.rect = index, self
        self.left = self.x = left
        self.top = self.y = top
        self.width, self.height, self.right, self.bottom = width, height, left + width, top + height

    def colliderect(self, other):
        return overlap(self, other)


def overlap(a, b):
    return min(a.right, b.right) > max(a.left, b.left) and min(a.bottom, b.bottom) > max(a.top, b.top)


@functools.cache
def box_scenes():
    dice, scenes = random.Random(1), []
    for count in [*sorted(dice.randrange(13) for _ in range(2000)), *[40] * 30, 150, 150, 400, 700]:
        longest = dice.choice([2, 5, 40, 150, 400] if count < 100 else [40, 150])
        field, shift = longest * dice.choice([1, 2, 5]), dice.choice([0, 0, -100, 70_000, -120_000])
        boxes = [
            Box(
                index,
                *(shift + dice.randrange(field) for _ in "xy"),
                *(dice.randint(1, longest) for _ in "wh"),
            )
            for index in range(count)
        ]
        if 0 < count < 9 and dice.random() < 0.05:
            sizes = [(6000, 9), (9, 6000)] * count
            boxes = [Box(n, dice.randrange(6000), dice.randrange(6000), *sizes[n]) for n in range(count)]
        hits = [(a.index, b.index) for a, b in itertools.combinations(boxes, 2) if overlap(a, b)]
        scenes.append((count, (boxes, hits)))
    return scenes


def finds_the_pairs(module, scene):
    boxes, hits = scene

    def as_a_box(given):
        return boxes[given] if isinstance(given, int) else given

    module["collide"] = lambda a, b: overlap(as_a_box(a), as_a_box(b))
    pairs = [
        sorted(getattr(item, "index", item) for item in pair) for pair in module["find_pairs"](list(boxes))
    ]
    return sorted(map(tuple, pairs)) == hits


# find_path


class Graph:
    def __init__(self, count, costs, places=()):
        self.links, self.places, self.h = [{} for _ in range(count)], places, [0] * count
        for (a, b), cost in costs.items():
            self.links[a][b] = self.links[b][a] = cost

    def checked(self, node):
        assert 0 <= node < len(self.links)
        return node

    def neighbours(self, node):
        return sorted(self.links[self.checked(node)].items())

    def estimate(self, node):
        return self.h[self.checked(node)]

    def position(self, node):
        return self.places[self.checked(node)]

    def cost(self, path):
        return math.inf if path is None else sum(self.links[a][b] for a, b in zip(path, path[1:]))

    def ways_to(self, goal):
        """For each node that has a way: its cost, and the next node."""
        ways, heap = {}, [(0, self.checked(goal), goal)]
        while heap:
            cost, node, onward = heapq.heappop(heap)
            if node not in ways:
                ways[node] = cost, onward
                for near, step in self.links[node].items():
                    heapq.heappush(heap, (cost + step, near, node))
        return ways

    def path(self, start, goal):
        ways, path = self.ways_to(goal), [self.checked(start)]
        while path[-1] != goal:
            path.append(ways[path[-1]][1])
        return path


@functools.cache
def graph_scenes():
    dice, scenes = random.Random(2), []
    for count in [*sorted(dice.randint(1, 10) for _ in range(4000)), *[30] * 40, *[200] * 6, 900, 900]:
        least, most, unit = dice.choice(
            [(1, 3, 1), (1, 20, 1), (1, 40, 1 / 8), (1, 64, 1 / 256), (500, 505, 1), (1, 900, 1000)]
        )
        pairs = [
            [dice.randrange(count) for _ in "ab"] for _ in range(int(count * dice.choice([0.8, 1.5, 3])))
        ]
        if count > 100 and dice.random() < 0.4:
            pairs += [[0, other] for other in range(count)]
        costs = {
            (min(pair), max(pair)): unit * dice.randint(least, most) for pair in pairs if len(set(pair)) > 1
        }
        graph, start, goal = Graph(count, costs), dice.randrange(count), dice.randrange(count)
        tightness = dice.choice([0, 0.5, 0.9, 1])
        cheaper = {ends: cost * (dice.random() < tightness) for ends, cost in costs.items()}
        for node, (cost, _) in Graph(count, cheaper).ways_to(goal).items():
            graph.h[node] = cost
        scenes.append((count, (graph, start, goal, graph.ways_to(goal).get(start))))
    star = Graph(140, {(0, leaf): 1 for leaf in range(1, 140)})
    return [(0, (star, 0, 139, (1, 139))), *scenes]


def finds_the_path(module, scene):
    graph, start, goal, way = scene
    path = module["find_path"](graph, start, goal)
    if way is None or path is None:
        return way is path
    path = list(path)
    return (path[0], path[-1]) == (start, goal) and graph.cost(path) == way[0]


# repath, on lattices with a wall inside each square


@functools.cache
def level_scenes():
    dice, scenes = random.Random(3), []
    for _ in range(250):
        columns, rows, gap = dice.randint(2, 5), dice.randint(1, 3), dice.choice([70, 110, 150, 190, 320])
        places = [(gap * x, gap * y) for y in range(rows) for x in range(columns)]
        pairs = itertools.combinations(range(len(places)), 2)
        graph = Graph(
            len(places), {(a, b): gap for a, b in pairs if math.dist(places[a], places[b]) == gap}, places
        )
        start, *goals = (dice.randrange(len(places)) for _ in range(dice.choice([2, 2, 3])))
        goals = [*goals, goals[0]][: dice.choice([2, 3])]
        scenes.append((0, (graph, start, goals, dice.uniform(50, 170), dice.choice([0.3, 0.5, 1, 2]))))
    return scenes


def reaches_the_target(module, scene):
    """The target stands on one node, and may go to another and come back, with eight periods at each."""
    graph, start, goals, speed, period = scene
    at, monster, path = graph.places, SimpleNamespace(heading=(0, 0)), []
    here = at[start]
    for repaths in range(600):
        goal = goals[min(repaths // 8, len(goals) - 1)]
        if here == at[goal] and repaths >= 8 * (len(goals) - 1):
            return True
        nearest = min(range(len(at)), key=lambda node: math.dist(here, at[node]))
        edges = [(a, b) for a in range(len(at)) for b in graph.links[a] if here not in at]
        monster.edge = next((ends for ends in edges if lies_between(here, *(at[end] for end in ends))), None)
        monster.position, monster.nearest, monster.walking_to = here, nearest, path[0] if path else None
        answer = [goal] if nearest == goal else module["repath"](monster, graph, goal)
        path = path if answer is None else [graph.checked(node) for node in answer]
        reach = speed * period
        while path and reach > 0:
            last, distance = at[path[0]], math.dist(here, at[path[0]])
            if here[0] != last[0] and here[1] != last[1]:
                return False
            share = min(1, reach / distance) if distance else 1
            here = last if share == 1 else tuple(a + (b - a) * share for a, b in zip(here, last))
            reach, path = reach - distance, path[share == 1 :]
    return False


def lies_between(point, a, b):
    return math.dist(a, point) + math.dist(point, b) < math.dist(a, b) + 1e-6


JUDGES = {
    "sweep": (box_scenes, finds_the_pairs),
    "path": (graph_scenes, finds_the_path),
    "repath": (level_scenes, reaches_the_target),
}
