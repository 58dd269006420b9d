# {code-comment-sweep}

def find_pairs(boxes):
    pairs = []
    return pairs
