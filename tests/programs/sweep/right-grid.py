from collections import defaultdict

CELL = 32


def find_pairs(boxes):
    cells = defaultdict(list)
    seen = set()
    for box in boxes:
        for x in range(box.left // CELL, box.right // CELL + 1):
            for y in range(box.top // CELL, box.bottom // CELL + 1):
                for other in cells[x, y]:
                    if (other, box) not in seen and box.rect.colliderect(other.rect):
                        seen.add((other, box))
                        yield box, other
                cells[x, y].append(box)
