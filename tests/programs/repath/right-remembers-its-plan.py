plan = None


def repath(monster, graph, goal):
    global plan
    if plan and plan[-1] == goal and monster.walking_to is not None:
        return None
    plan, stack = [], [[monster.nearest]]
    while not plan or plan[-1] != goal:
        plan = stack.pop()
        stack += [[*plan, near] for near, _ in graph.neighbours(plan[-1]) if near not in plan]
    return plan
