# {code-comment-path}

def find_path(graph, start, goal):
    return None
