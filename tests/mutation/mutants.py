"""Makes every program that differs from a given one by one small change."""

import ast
import copy

OPERATORS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
CONFUSED = [
    ("left", "right", "top"),
    ("top", "bottom"),
    ("nearest", "walking_to"),
    ("start", "goal"),
    ("node", "near"),
    ("a", "b"),
    ("i", "j"),
    ("box", "other"),
    ("min", "max"),
]
# Each stands for a slip or a shortcut, with the expression that it changes in braces.
IN_PLACE_OF_INFINITY = ["100", "1000", "99999"]
AROUND_A_SUM = ["int({})", "round({}, 1)", "{} + 0.01"]
AROUND_AN_ESTIMATE = ["1.02 * {}", "1.5 * {}", "0.5 * {}", "{} ** 2"]
AROUND_A_LOOPS_ITEMS = ["list({})[:8]", "list({})[:100]", "list({})[1:]", "list({})[::-1]"]


def wrapped(node, forms):
    return [ast.parse(form.format(f"({ast.unparse(node)})"), mode="eval").body for form in forms]


def with_field(node, field, value):
    changed = copy.copy(node)
    setattr(changed, field, value)
    return changed


def replacements(node):
    if isinstance(node, ast.Compare):
        for other in OPERATORS.get(type(node.ops[0]), []):
            yield with_field(node, "ops", [other(), *node.ops[1:]])
    if isinstance(node, (ast.BinOp, ast.BoolOp)):
        yield from (with_field(node, "op", other()) for other in OPERATORS.get(type(node.op), []))
        yield from node.values if isinstance(node, ast.BoolOp) else [node.left, node.right]
    if isinstance(node, ast.BinOp) and "cost" in ast.unparse(node):
        yield from wrapped(node, AROUND_A_SUM)
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
        field = "id" if isinstance(node, ast.Name) else "attr"
        own = getattr(node, field)
        others = {other for group in CONFUSED if own in group for other in group} - {own}
        yield from (with_field(node, field, other) for other in sorted(others))
    if isinstance(node, ast.Call) and ast.unparse(node) == "float('inf')":
        yield from wrapped(node, IN_PLACE_OF_INFINITY)
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "graph.estimate":
        yield from wrapped(node, AROUND_AN_ESTIMATE)
    if isinstance(node, ast.For):
        yield from (with_field(node, "iter", items) for items in wrapped(node.iter, AROUND_A_LOOPS_ITEMS))
    if isinstance(node, (ast.Break, ast.Continue)):
        yield ast.Continue() if isinstance(node, ast.Break) else ast.Break()
    if isinstance(node, (ast.Expr, ast.Assign, ast.AugAssign, ast.Break, ast.Continue, ast.If)):
        yield ast.Pass()


class Swap(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def mutants(source):
    found = set()
    for place, node in enumerate(ast.walk(ast.parse(source))):
        for new in replacements(node):
            tree = ast.parse(source)
            found.add(ast.unparse(Swap(list(ast.walk(tree))[place], new).visit(tree)) + "\n")
    return sorted(found)
