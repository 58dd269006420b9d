"""Runs a student's function on the scenes that Sweepstar sends, and reports what it did.

It speaks the JSON lines of docs/marking.md. A desktop runs it as a child process, and a browser
in a worker. It judges nothing: Sweepstar does that.
"""

from __future__ import annotations

import contextlib
import heapq
import inspect
import io
import json
import math
import operator
import os
import sys
import time
import traceback
import types
from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import Any, Callable, NamedTuple

Message = dict[str, Any]
Send = Callable[[Message], None]

FILE = "<your code>"
MODULE = "your_code"
MOST_BYTES = 1 << 30
MOST_PRINTED = 2_000_000
MOST_PRINTED_KEPT = 20_000
MOST_CALLS_KEPT = 200_000
MOST_ITEMS_RETURNED = 2_000_000
MOST_ITEMS_SHOWN = 12
MOST_VARIABLES_SHOWN = 30
LINES_BETWEEN_CLOCKS = 64


class Stopped(BaseException):
    """A limit was passed. `except Exception` in the student's code does not catch it."""


class Unreadable(Exception):
    """The function returned something of the wrong shape."""


def phrase(name: str, *values: str) -> str:
    """Stands for words in the student's language, which `src/labs/code/marks.rs` fills in."""
    return "\x04" + "\x05".join([name, *values]) + "\x06"


# What the student's function is given.


class Box:
    def __init__(self, index: int, sides: list[float], watch: Watch) -> None:
        left, top, width, height = (int(n) if n == int(n) else n for n in sides)
        self.index = index
        self.x = self.left = left
        self.y = self.top = top
        self.w = self.width = width
        self.h = self.height = height
        self.right, self.bottom = left + width, top + height
        self.centerx, self.centery = left + width // 2, top + height // 2
        self.center = (self.centerx, self.centery)
        self.rect = self
        self._watch = watch

    def colliderect(self, other: Box) -> bool:
        self._watch.note_call((self.index, other.index))
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def __repr__(self) -> str:
        return f"Box({self.index}: {self.left}, {self.top}, {self.width}, {self.height})"


class Node(int):
    """An integer that can be told from a count, so that the stage can light it."""

    __slots__ = ()


class Point(NamedTuple):
    x: float
    y: float


class Graph:
    def __init__(self, scene: Message, watch: Watch) -> None:
        self._links: list[list[tuple[int, float]]] = scene["neighbours"]
        # A grid's cells share a few lists, which then hold differences in place of nodes.
        self._shapes: list[int] | None = scene.get("shapes")
        self._estimates: list[float] = scene.get("estimates", [])
        self._positions = [Point(*at) for at in scene.get("positions", [])]
        self._watch = watch
        self.nodes = tuple(map(Node, range(len(self._shapes or self._links))))

    def __len__(self) -> int:
        return len(self.nodes)

    def _checked(self, node: object) -> int:
        if not isinstance(node, int) or not 0 <= node < len(self.nodes):
            raise ValueError(phrase("not-a-node", describe(node)))
        return node

    def _edges(self, node: int) -> list[tuple[Node, float]]:
        if self._shapes is None:
            return [(self.nodes[to], cost) for to, cost in self._links[node]]
        return [(self.nodes[node + by], cost) for by, cost in self._links[self._shapes[node]]]

    def neighbours(self, node: int) -> list[tuple[Node, float]]:
        self._watch.note_call((self._checked(node),))
        return self._edges(node)

    neighbors = neighbours


class Map(Graph):
    def estimate(self, node: int) -> float:
        return self._estimates[self._checked(node)]


class Level(Graph):
    def __init__(self, scene: Message, watch: Watch) -> None:
        super().__init__(scene, watch)
        self._cost_per_pixel: float = scene["cost_per_pixel"]

    def position(self, node: int) -> Point:
        return self._positions[self._checked(node)]

    def path(self, start: int, goal: int) -> list[Node] | None:
        """A* with Sweepstar's ties. A worker cannot wait for the page, so it cannot ask for ours."""

        def entry(node: int, g: float) -> tuple[float, float, int]:
            h = math.dist(self.position(node), self.position(goal)) * self._cost_per_pixel
            return (round(g + h, 6), h, node)

        frontier, closed = [entry(start, 0)], set[int]()
        best: dict[int, tuple[float, int | None]] = {start: (0, None)}
        while frontier and goal not in closed:
            node = heapq.heappop(frontier)[2]
            if node in closed:
                continue
            closed.add(node)
            self._watch.note_call((node,))
            for near, cost in self._edges(node):
                g = best[node][0] + cost
                if near not in closed and (near not in best or g < best[near][0]):
                    best[near] = (g, node)
                    heapq.heappush(frontier, entry(near, g))
        if goal not in closed:
            return None
        path = [self.nodes[goal]]
        while (parent := best[path[-1]][1]) is not None:
            path.append(self.nodes[parent])
        return path[::-1]

    def cost(self, path: Iterable[int] | None) -> float:
        if path is None:
            return math.inf
        nodes, total = list(map(self._checked, path)), 0.0
        for a, b in zip(nodes, nodes[1:]):
            costs = [cost for to, cost in self._edges(a) if to == b]
            if not costs and a != b:
                raise ValueError(phrase("no-edge", describe(a), describe(b)))
            total += sum(costs)
        return total


class Monster:
    def __init__(self, seen: Message, nodes: tuple[Node, ...]) -> None:
        self.position = Point(*seen["position"])
        self.heading = Point(*seen["heading"])
        self.nearest = nodes[seen["nearest"]]
        self.edge = seen["edge"] and tuple(nodes[end] for end in seen["edge"])
        self.walking_to = None if seen["walking_to"] is None else nodes[seen["walking_to"]]


# Watching it run.


def describe(value: object, depth: int = 0) -> str:
    """Like `repr`, but short, and it runs none of the student's code.

    A box or a node is its number between two control characters, for Sweepstar to name.
    """

    def listed(parts: Iterable[str], count: int, brackets: str) -> str:
        shown = list(islice(parts, MOST_ITEMS_SHOWN >> depth if depth < 3 else 0))
        more = ["… " + phrase("more", str(count)) if shown else "…"] if count > len(shown) else []
        return brackets[0] + ", ".join(shown + more) + brackets[1]

    def inner(item: object) -> str:
        return describe(item, depth + 1)

    if isinstance(value, (Box, Node)):
        return f"\x02{value.index if isinstance(value, Box) else int(value)}\x03"
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, int):
        return int.__repr__(value) if value.bit_length() < 200 else phrase("huge")
    if isinstance(value, float):
        return float.__repr__(round(value, 2)).removesuffix(".0")
    if isinstance(value, str):
        return repr(value[:40]) + "…" * (len(value) > 40)
    if isinstance(value, dict):
        pairs = (f"{inner(key)}: {inner(item)}" for key, item in dict.items(value))
        return listed(pairs, dict.__len__(value), "{}")
    kinds: list[tuple[Any, str]]
    kinds = [(list, "[]"), (deque, "[]"), (tuple, "()"), (set, "{}"), (frozenset, "{}")]
    for kind, brackets in kinds:
        if isinstance(value, kind):
            return listed(map(inner, kind.__iter__(value)), kind.__len__(value), brackets)
    name = type(value).__name__
    if isinstance(value, Monster) or type(value).__module__ == MODULE:
        fields = getattr(value, "__dict__", {})
        return name + listed((f"{k}={inner(v)}" for k, v in fields.items()), len(fields), "()")
    return repr(value) if isinstance(value, range) else f"<{name}>"


def is_data(name: str, value: object) -> bool:
    is_given = isinstance(value, (Graph, types.ModuleType))
    return not (is_given or callable(value) or name.startswith(("__", ".")))


class Watch(io.TextIOBase):
    """Counts one run's lines, calls and output, and stops it at a limit."""

    def __init__(self, send: Send) -> None:
        self.send = send
        self.begin({})

    def begin(self, request: Message) -> None:
        self.most_lines: int = request.get("most_lines", 0)
        self.most_steps: int = request.get("most_steps", 0)
        self.deadline: float = time.monotonic() + request.get("most_seconds", 0)
        self.most_calls = 0 if request.get("counts_only") else MOST_CALLS_KEPT
        self.lines = self.count = self.characters = 0
        self.calls: list[tuple[int, ...]] = []
        self.printed = ""
        self.steps: list[Message] = []
        self.values: dict[tuple[str, str], int] = {}
        self.is_cut_short = False

    def note_call(self, things: tuple[int, ...]) -> None:
        self.count += 1
        if self.count <= self.most_calls:
            self.calls.append(things)

    def write(self, text: str) -> int:
        self.printed += text[: MOST_PRINTED_KEPT - len(self.printed)]
        self.characters += len(text)
        if self.characters > MOST_PRINTED:
            raise Stopped("output")
        return len(text)

    def enter(self, frame: types.FrameType, event: str, _value: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        # A lambda or a comprehension is part of the line that holds it.
        is_function = code.co_flags & inspect.CO_NEWLOCALS and not code.co_name.startswith("<")
        if not is_function or not self.has_room():
            return self.count_line
        is_generator = bool(code.co_flags & inspect.CO_GENERATOR)
        if not is_generator:
            self.record(frame, frame.f_lineno, event)
        return self.recorder(is_generator)

    def count_line(self, frame: types.FrameType, event: str, _value: object) -> Any:
        if event == "line":
            self.lines += 1
            if self.lines > self.most_lines:
                raise Stopped("lines")
            if self.lines % LINES_BETWEEN_CLOCKS == 0 and time.monotonic() > self.deadline:
                raise Stopped("time")
            # If this line never ends, Sweepstar still knows which it was. 0 ends these reports.
            if self.lines <= self.most_steps:
                self.send({"at": frame.f_lineno if self.lines < self.most_steps else 0})
        return self.count_line

    def recorder(self, is_generator: bool) -> Any:
        """Python says when a line begins. A step shows it once it has run."""
        under_way, is_raising = 0, False

        def hear(frame: types.FrameType, event: str, value: object) -> Any:
            nonlocal under_way, is_raising
            if event == "exception":
                is_raising = True
            elif under_way and self.has_room():
                returns = event == "return" and not is_raising and not is_generator
                self.record(frame, under_way, "return" if returns else "line", value)
            if event == "line":
                under_way, is_raising = frame.f_lineno, False
                self.count_line(frame, event, value)
            return hear if self.has_room() else self.count_line

        return hear

    def has_room(self) -> bool:
        self.is_cut_short = 0 < self.most_steps <= len(self.steps)
        return len(self.steps) < self.most_steps

    def record(self, frame: types.FrameType, line: int, kind: str, value: object = None) -> None:
        variables = {**frame.f_locals}
        variables.update((k, v) for k, v in frame.f_globals.items() if k not in variables)
        shown = islice((pair for pair in variables.items() if is_data(*pair)), MOST_VARIABLES_SHOWN)
        texts = [(name, describe(held)) for name, held in shown]
        self.steps.append(
            {
                "kind": kind,
                "line": line,
                "function": frame.f_code.co_name,
                "variables": [self.values.setdefault(text, len(self.values)) for text in texts],
                "returned": describe(value) if kind == "return" else "",
                "count": self.count,
                "printed": len(self.printed),
            }
        )

    def run(self, work: Callable[[], object]) -> Message:
        with contextlib.redirect_stdout(self), contextlib.redirect_stderr(self):
            try:
                sys.settrace(self.enter)
                try:
                    outcome: Message = {"answer": work()}
                finally:
                    sys.settrace(None)
            except BaseException as error:
                outcome = {"error": report(error)}
        return {
            **outcome,
            "calls": self.calls,
            "count": self.count,
            "lines": self.lines,
            "printed": self.printed,
            "steps": self.steps,
            "values": list(self.values),
            "is_cut_short": self.is_cut_short,
        }


def report(error: BaseException) -> Message:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    # Those frames may hold all the memory that there is.
    traceback.clear_frames(error.__traceback__)
    kind, text = "exception", f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SyntaxError) and error.filename == FILE:
        kind, text, lines = "syntax", error.msg, [error.lineno or 1]
    elif isinstance(error, Stopped):
        kind = str(error)
    elif isinstance(error, Unreadable):
        kind, text = "answer", str(error)
    elif isinstance(error, MemoryError):
        kind = "memory"
    elif isinstance(error, RecursionError):
        kind = "recursion"
    return {"kind": kind, "text": text[:300], "line": lines[-1] if lines else None}


# Calling it.


def items_of(answer: Any) -> list[Any]:
    if not isinstance(answer, Iterable):
        raise Unreadable(describe(answer))
    return list(islice(answer, MOST_ITEMS_RETURNED))


def numbers(items: list[Any], whole: object) -> list[int]:
    try:
        return [item.index if isinstance(item, Box) else operator.index(item) for item in items]
    except TypeError:
        raise Unreadable(describe(whole)) from None


def as_pairs(answer: object) -> list[list[int]]:
    pairs = items_of(answer)
    if not all(isinstance(pair, Iterable) for pair in pairs):
        raise Unreadable(describe(pairs))
    return [numbers(items_of(pair), pairs) for pair in pairs]


def as_path(answer: object) -> list[int] | None:
    return None if answer is None else numbers(items_of(answer), answer)


class Runner:
    def __init__(self, send_line: Callable[[str], None]) -> None:
        def send(message: Message) -> None:
            # Half of a surrogate pair would not be read as JSON.
            text = json.dumps(message, ensure_ascii=False, separators=(",", ":"))
            send_line(text.encode(errors="replace").decode())

        self.watch = Watch(send)
        self.boxes: list[Box] = []

    def hear(self, line: str) -> None:
        request: Message = json.loads(line)
        self.watch.begin(request)
        is_greeting = "exercise" in request
        reply = self.watch.run(lambda: self.greet(request) if is_greeting else self.solve(request))
        self.watch.send({"ready": True} if is_greeting and "answer" in reply else reply)

    def greet(self, request: Message) -> None:
        self.name: str = request["function"]
        self.code = compile(request["code"], FILE, "exec", dont_inherit=True)
        self.load()

    def load(self) -> None:
        """Each scene gets a fresh module, so that no global variable outlasts it."""
        module = sys.modules[MODULE] = types.ModuleType(MODULE)
        vars(module)["collide"] = self.collide
        exec(self.code, vars(module))
        if not callable(function := vars(module).get(self.name)):
            raise Stopped("missing")
        self.function: Callable[..., object] = function
        self.watch.steps.clear()

    def collide(self, a: Box | int, b: Box | int) -> bool:
        first = self.boxes[a] if isinstance(a, int) else a
        second = self.boxes[b] if isinstance(b, int) else b
        if not isinstance(first, Box) or not isinstance(second, Box):
            raise TypeError(phrase("not-boxes", describe(a), describe(b)))
        return first.colliderect(second)

    def solve(self, scene: Message) -> object:
        if "boxes" in scene:
            self.load()
            self.boxes = [Box(i, sides, self.watch) for i, sides in enumerate(scene["boxes"])]
            return as_pairs(self.function(list(self.boxes)))
        if "monster" not in scene:
            self.load()
            graph = Map(scene, self.watch)
            start, goal = graph.nodes[scene["start"]], graph.nodes[scene["goal"]]
            return as_path(self.function(graph, start, goal))
        if "positions" in scene:
            self.load()
            self.level = Level(scene, self.watch)
        monster = Monster(scene["monster"], self.level.nodes)
        return as_path(self.function(monster, self.level, self.level.nodes[scene["goal"]]))


def serve() -> None:
    """Takes standard input and output for itself, so that the student's code cannot garble them."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    # The first line end closes anything that was written past `print`.
    runner = Runner(lambda line: print("\n" + line, file=replies, flush=True))
    for line in requests:
        runner.hear(line)


if __name__ == "__main__":
    serve()
