"""Runs a student's function on the scenes that Sweepstar sends, and reports what it did.

It speaks the JSON lines of docs/checking-code.md. A desktop runs it as a child process, and a
browser in a worker. It judges nothing: Sweepstar does that.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import heapq
import inspect
import io
import json
import math
import operator
import os
import random
import sys
import time
import traceback
import types
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Callable, NamedTuple

Message = dict[str, Any]
Send = Callable[[Message], None]

FILE = "<your code>"
MODULE = "your_code"
MOST_BYTES = 1 << 30
MOST_BYTES_IN_A_FILE = 64 << 20
MOST_PRINTED = 2_000_000
MOST_PRINTED_KEPT = 20_000
MOST_ITEMS_RETURNED = 2_000_000
MOST_ITEMS_SHOWN = 12
MOST_VARIABLES_SHOWN = 30
LINES_BETWEEN_CLOCKS = 64
SECONDS_BETWEEN_REPORTS = 0.05
RECURSION_LIMIT = sys.getrecursionlimit()


class Stopped(BaseException):
    """A limit was passed. `except Exception` in the student's code does not catch it."""


class Unreadable(Exception):
    """The function returned something of the wrong shape."""


def phrase(name: str, *values: str) -> str:
    """Stands for words in the student's language, which `src/labs/code/marks.rs` fills in."""
    return "\x04" + "\x05".join([name, *values]) + "\x06"


def as_integer(value: Any) -> int | None:
    """NumPy's integers are not `int`s, but convert to them."""
    try:
        return operator.index(value)
    except TypeError:
        return None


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

    def __hash__(self) -> int:
        return self.index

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
        number = as_integer(node)
        if number is None or not 0 <= number < len(self.nodes):
            raise ValueError(phrase("not-a-node", describe(node)))
        return number

    def _edges(self, node: int) -> list[tuple[Node, float]]:
        if self._shapes is None:
            return [(self.nodes[to], cost) for to, cost in self._links[node]]
        return [(self.nodes[node + by], cost) for by, cost in self._links[self._shapes[node]]]

    def neighbours(self, node: int) -> list[tuple[Node, float]]:
        node = self._checked(node)
        self._watch.note_call((node,))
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

        start, goal = self._checked(start), self._checked(goal)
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
    """One lasts for a whole chase, so the student's code can keep its own attributes on it."""

    def _update(self, seen: Message, nodes: tuple[Node, ...]) -> None:
        self.position = Point(*seen["position"])
        self.heading = Point(*seen["heading"])
        self.nearest = nodes[seen["nearest"]]
        self.edge = seen["edge"] and tuple(nodes[end] for end in seen["edge"])
        self.walking_to = None if seen["walking_to"] is None else nodes[seen["walking_to"]]


# Making it repeatable. Python hashes an object by its address, so a set's order would change from run to run.

# By address. Each object is kept, so that no other can get its address.
serial_numbers: dict[int, tuple[int, object]] = {}


def serial_number(thing: object) -> int:
    return serial_numbers.setdefault(id(thing), (len(serial_numbers) + 1, thing))[0]


def hash_by_serial_number(kind: Any) -> Any:
    """Decorates each of the student's classes. A hash that it defines or inherits is kept."""
    if isinstance(kind, type):
        hashes = [vars(base)["__hash__"] for base in kind.__mro__ if "__hash__" in vars(base)]
        by_identity = (object.__hash__, serial_number)
        if hashes[0] in by_identity:
            chosen = next((each for each in hashes if each not in by_identity), serial_number)
            type.__setattr__(kind, "__hash__", chosen)
    return kind


# Adding probes to it. `sys.settrace` reports other lines in each version of Python, and probes do not.

# No source can spell these names, so the student's own never clash with them.
COUNT_LINE, BEGIN_CALL, CALL, NEW_CLASS = ".count", ".begin", ".call", ".class"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)


class Scope(NamedTuple):
    is_function: bool = False
    loop_line: int = 0


def placed(node: Any, line: int) -> Any:
    """Gives the new parts of `node` their line, which a traceback then reports."""
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    for child in ast.iter_child_nodes(node):
        if not hasattr(child, "lineno"):
            placed(child, line)
    return node


def probe(name: str, line: int, *values: ast.expr) -> ast.expr:
    """Calls one of the names above, or a method of the current `Call`."""
    load = ast.Load()
    is_global = name.startswith(".")
    function = ast.Name(name, load) if is_global else ast.Attribute(ast.Name(CALL, load), name, load)
    call: ast.expr = placed(ast.Call(function, list(values), []), line)
    return call


def line_probe(line: int, scope: Scope) -> ast.stmt:
    call = probe("begin_line" if scope.is_function else COUNT_LINE, line, ast.Constant(line))
    statement: ast.stmt = placed(ast.Expr(call), line)
    return statement


def turn_probe(node: ast.expr) -> ast.expr:
    """Its column keeps its turns apart from those of other loops on the same line."""
    return probe(COUNT_LINE, node.lineno, ast.Constant(node.lineno), ast.Constant(node.col_offset + 1))


def is_declaration(statement: ast.stmt) -> bool:
    """It does nothing when it is reached, and may have to stay first."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant) and isinstance(statement.value.value, str)
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, (ast.Global, ast.Nonlocal))


def with_line_probes(block: list[ast.stmt], scope: Scope, line: int) -> Iterator[ast.stmt]:
    """A line gets one probe, however many statements it has. `line` has had its probe."""
    for statement in block:
        if statement.lineno != line and not is_declaration(statement):
            line = statement.lineno
            yield line_probe(line, scope)
        if isinstance(statement, ast.Continue) and scope.loop_line:
            yield line_probe(scope.loop_line, scope)
        yield statement


def names_in_order(function: ast.AST) -> str:
    """As they first appear in the source, with spaces between them."""
    named = [node for node in ast.walk(function) if isinstance(node, (ast.Name, ast.arg))]
    named.sort(key=lambda node: (node.lineno, node.col_offset))
    return " ".join(dict.fromkeys(node.id if isinstance(node, ast.Name) else node.arg for node in named))


def add_probes(node: ast.AST, scope: Scope) -> list[tuple[ast.AST, Scope]]:
    """Changes this one node, and returns the children that it had, each with its scope."""
    line = getattr(node, "lineno", 0)
    names = names_in_order(node) if isinstance(node, FUNCTIONS) else ""
    body_scope = scope
    if isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Lambda)):
        body_scope = Scope(is_function=isinstance(node, FUNCTIONS))
    elif isinstance(node, LOOPS):
        body_scope = scope._replace(loop_line=line)

    children: list[tuple[ast.AST, Scope]] = []
    for field, value in ast.iter_fields(node):
        items, inner = value if isinstance(value, list) else [value], body_scope if field == "body" else scope
        children += [(item, inner) for item in items if isinstance(item, ast.AST)]
        if items and isinstance(items[0], ast.stmt):
            has_had_probe = not isinstance(node, (*FUNCTIONS, ast.ExceptHandler))
            setattr(node, field, list(with_line_probes(items, inner, line if has_had_probe else 0)))

    if isinstance(node, FUNCTIONS):
        begin = probe(BEGIN_CALL, line, ast.Constant(line), ast.Constant(names))
        call = placed(ast.With([ast.withitem(begin, ast.Name(CALL, ast.Store()))], node.body), line)
        node.body = [node.body[0], call] if ast.get_docstring(node) else [call]
    elif isinstance(node, LOOPS):
        node.body.append(line_probe(line, scope))
    elif isinstance(node, ast.ClassDef):
        node.decorator_list.insert(0, placed(ast.Name(NEW_CLASS, ast.Load()), line))
    elif isinstance(node, ast.Return) and node.value and scope.is_function:
        node.value = probe("returns", line, node.value)
    elif isinstance(node, ast.Yield) and scope.is_function:
        node.value = probe("yields", line, node.value or ast.Constant(None))
    # A lambda or a comprehension is part of the step that holds it, but each turn counts as a line.
    elif isinstance(node, ast.Lambda):
        node.body = placed(ast.BoolOp(ast.And(), [turn_probe(node), node.body]), line)
    elif isinstance(node, ast.comprehension):
        node.ifs.insert(0, turn_probe(node.target))
    return children


def compile_with_probes(source: str) -> types.CodeType:
    tree = ast.parse(source, FILE)
    waiting: list[tuple[ast.AST, Scope]] = [(tree, Scope())]
    while waiting:
        waiting += add_probes(*waiting.pop())
    # It inherits this file's `annotations`, so no version evaluates a type hint. From 3.14, none would.
    return compile(tree, FILE, "exec", dont_inherit=False)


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


class Output(io.RawIOBase):
    """The bytes under the student's `sys.stdout`, which is a real text file that can be set up again."""

    def __init__(self, watch: Watch) -> None:
        self.watch = watch

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.watch.note_printed(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        """A wrapper that is thrown away must not close it for the next."""

    def as_text(self) -> io.TextIOWrapper[Any]:
        return io.TextIOWrapper(self, "utf-8", errors="replace", newline="\n", write_through=True)


class Watch:
    """Counts one run's lines, calls and output, and stops it at a limit."""

    def __init__(self, send: Send) -> None:
        self.send = send
        self.begin({})

    def begin(self, request: Message) -> None:
        self.most_lines: int = request.get("most_lines", 0)
        self.most_steps: int = request.get("most_steps", 0)
        self.deadline: float = time.monotonic() + request.get("most_seconds", 0)
        self.reported_lines: set[int] = set()
        self.next_report = 0.0
        self.most_calls: int = request.get("most_calls", 0)
        self.lines = self.count = self.characters = 0
        self.runs: defaultdict[int, int] = defaultdict(int)
        self.calls: list[tuple[int, ...]] = []
        self.tests_indices = self.returns_boxes = False
        self.printed = ""
        self.steps: list[Message] = []
        self.values: dict[tuple[str, str], int] = {}
        self.is_cut_short = False

    def note_call(self, things: tuple[int, ...]) -> None:
        self.count += 1
        if self.count <= self.most_calls:
            self.calls.append(things)

    def note_printed(self, text: str) -> None:
        self.printed += text[: MOST_PRINTED_KEPT - len(self.printed)]
        self.characters += len(text)
        if self.characters > MOST_PRINTED:
            raise Stopped("output")

    def count_line(self, line: int, column: int = 0) -> bool:
        self.lines += 1
        self.runs[column << 20 | line if column else line] += 1
        if self.lines > self.most_lines:
            raise Stopped("lines")
        if self.lines % LINES_BETWEEN_CLOCKS == 0:
            self.read_the_clock()
        # If this call never ends, Sweepstar still knows where it was. To report every line would be too slow.
        if self.lines < self.most_steps:
            self.send({"at": line})
        elif line not in self.reported_lines:
            self.reported_lines.add(line)
            self.send({"near": line})
        return True

    def read_the_clock(self) -> None:
        now = time.monotonic()
        if now > self.deadline:
            raise Stopped("time")
        if now > self.next_report:
            self.reported_lines.clear()
            self.next_report = now + SECONDS_BETWEEN_REPORTS

    def has_room(self) -> bool:
        self.is_cut_short = 0 < self.most_steps <= len(self.steps)
        return len(self.steps) < self.most_steps

    def record(self, frame: types.FrameType, names: str, line: int, kind: str, value: object) -> None:
        # Each version of Python has its own order of local variables.
        own = dict(frame.f_locals)
        variables = {name: own[name] for name in [*names.split(), *sorted(own)] if name in own}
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
        output = Output(self)
        # `exit()` closes the input, so each run gets its own.
        sys.stdin = io.TextIOWrapper(io.BytesIO())
        with contextlib.redirect_stdout(output.as_text()), contextlib.redirect_stderr(output.as_text()):
            try:
                outcome: Message = {"answer": work()}
            except BaseException as error:
                outcome = {"error": report(error)}
            with contextlib.suppress(Exception, Stopped):  # The code may have replaced or closed it.
                sys.stdout.flush()
        return {
            **outcome,
            "calls": self.calls,
            "count": self.count,
            "lines": self.lines,
            "most_runs": max(self.runs.values(), default=0),
            "tests_indices": self.tests_indices,
            "returns_boxes": self.returns_boxes,
            "printed": self.printed,
            "steps": self.steps,
            "values": list(self.values),
            "is_cut_short": self.is_cut_short,
        }


class Call:
    """One call of a student's function. A probe says when a line begins. A step shows it once it has run."""

    def __init__(self, watch: Watch, first_line: int, names: str) -> None:
        self.watch, self.names, self.line = watch, names, first_line
        self.result: object = None

    def __enter__(self) -> Call:  # noqa: PYI034 (`Self` needs Python 3.11)
        self.is_generator = bool(sys._getframe(1).f_code.co_flags & inspect.CO_GENERATOR)
        if self.is_generator:
            self.line = 0
        self.end_line("call")
        return self

    def begin_line(self, line: int) -> None:
        self.end_line("line")
        self.line = line
        self.watch.count_line(line)

    def yields(self, value: object) -> object:
        self.end_line("line")
        return value

    def returns(self, value: object) -> object:
        self.result = value
        return value

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        # An unfinished generator is closed whenever Python collects it, which is no step of the code.
        if raised is not GeneratorExit:
            self.end_line("line" if raised or self.is_generator else "return")

    def end_line(self, kind: str) -> None:
        if self.line and self.watch.most_steps and self.watch.has_room():
            self.watch.record(sys._getframe(2), self.names, self.line, kind, self.result)
        self.line = 0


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
    elif isinstance(error, ModuleNotFoundError):
        text = phrase("no-module", text)
    elif isinstance(error, MemoryError):
        kind = "memory"
    elif isinstance(error, RecursionError):
        # The last line is wherever the room happened to run out.
        kind, lines = "recursion", [line for line, _ in Counter(lines).most_common(1)]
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
        has_floats = any(isinstance(item, float) for item in items)
        raise Unreadable(phrase("floats", describe(whole)) if has_floats else describe(whole)) from None


def as_pairs(answer: object) -> list[list[Any]]:
    pairs = items_of(answer)
    if not all(isinstance(pair, Iterable) for pair in pairs):
        raise Unreadable(describe(pairs))
    return [items_of(pair) for pair in pairs]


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
        self.code = compile_with_probes(request["code"])
        self.load()

    def load(self) -> None:
        """Makes a fresh module with the same random numbers, so that no earlier call affects it."""
        serial_numbers.clear()
        random.seed(0)
        sys.setrecursionlimit(RECURSION_LIMIT)
        module = sys.modules[MODULE] = types.ModuleType(MODULE)
        vars(module).update(
            {
                "__file__": MODULE + ".py",
                "Box": Box,
                "Graph": Graph,
                "Monster": Monster,
                "Node": Node,
                "collide": self.collide,
                "id": serial_number,
                COUNT_LINE: self.watch.count_line,
                BEGIN_CALL: functools.partial(Call, self.watch),
                NEW_CLASS: hash_by_serial_number,
            }
        )
        try:
            exec(self.code, vars(module))
        except (EOFError, SystemExit):
            # A script may end with `input()` or `sys.exit()`.
            if self.name not in vars(module):
                raise
        if not callable(function := vars(module).get(self.name)):
            raise Stopped("missing")
        self.function: Callable[..., object] = function
        self.watch.steps.clear()
        self.watch.runs.clear()

    def box(self, given: object) -> object:
        if (index := as_integer(given)) is None:
            return given
        self.watch.tests_indices = True
        return self.boxes[index]

    def collide(self, a: object, b: object) -> bool:
        first = a if isinstance(a, Box) else self.box(a)
        second = b if isinstance(b, Box) else self.box(b)
        if not isinstance(first, Box) or not isinstance(second, Box):
            raise TypeError(phrase("not-boxes", describe(a), describe(b)))
        return first.colliderect(second)

    def solve(self, scene: Message) -> object:
        if not scene.get("keeps_module"):
            self.load()
        if "boxes" in scene:
            self.boxes = [Box(i, sides, self.watch) for i, sides in enumerate(scene["boxes"])]
            pairs = as_pairs(self.function(list(self.boxes)))
            self.watch.returns_boxes = any(isinstance(item, Box) for pair in pairs for item in pair)
            return [numbers(pair, pairs) for pair in pairs]
        if "monster" not in scene:
            graph = Map(scene, self.watch)
            start, goal = graph.nodes[scene["start"]], graph.nodes[scene["goal"]]
            return as_path(self.function(graph, start, goal))
        if "positions" in scene:
            self.level, self.monster = Level(scene, self.watch), Monster()
        self.monster._update(scene["monster"], self.level.nodes)
        return as_path(self.function(self.monster, self.level, self.level.nodes[scene["goal"]]))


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
            resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_BYTES_IN_A_FILE, MOST_BYTES_IN_A_FILE))
    if scratch := os.environ.get("SWEEPSTAR_SCRATCH"):
        os.chdir(scratch)
    # The first line end closes anything that was written past `print`.
    runner = Runner(lambda line: print("\n" + line, file=replies, flush=True))
    for line in requests:
        runner.hear(line)


if __name__ == "__main__":
    serve()
