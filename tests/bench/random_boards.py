"""Seeded ball-track boards of three kinds."""
import random
from pathlib import Path

PLAIN = "hz vt ul ur lr ll".split()


def write(path, columns, cells):
    lines = (" ".join(cells[at:at + columns]) for at in range(0, len(cells), columns))
    path.write_text(f"{columns} {len(cells) // columns}\n" + "\n".join(lines) + "\n")
    return path


def small(path, draw):
    """4 by 3 to 5 by 5, with anything anywhere."""
    columns, rows = draw.choice([(4, 3), (4, 4), (4, 4), (5, 4), (5, 5)])
    cells = ["S", "G"] + ["-"] * draw.choice([1, 1, 2, 2, 3]) + ["B"] * draw.choice([0, 0, 1, 2, 3])
    cells += draw.choices(PLAIN + ["cr", "rn"], [5] * 6 + [1, 1], k=columns * rows - len(cells))
    draw.shuffle(cells)
    return write(path, columns, cells)


def across(path, draw, columns, rows, holes, blocks):
    """Start is at the left edge, and Goal at the right."""
    cells = ["-"] * holes + ["B"] * blocks
    cells += draw.choices(PLAIN, k=columns * rows - 2 - len(cells))
    draw.shuffle(cells)
    ends = {draw.randrange(rows) * columns: "S", draw.randrange(rows) * columns + columns - 1: "G"}
    for at in sorted(ends):
        cells.insert(at, ends[at])
    return write(path, columns, cells)


def one_hole(path, draw):
    return across(path, draw, 5, 4, 1, draw.choice([2, 3, 4]))


def large(path, draw):
    side = draw.choice([6, 7, 8])
    return across(path, draw, side, side, draw.choice([2, 3, 5, 8]), 2)


def make(kind, count, seed, folder):
    draw = random.Random(seed)
    return [kind(Path(folder, f"{kind.__name__}-{n}"), draw) for n in range(count)]
