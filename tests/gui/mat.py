"""Finds places in the Sphinx tab's picture, and moves tiles there as a player does."""
import cmath
import math
import os
import re

from desktop import output

CANVAS = "Sphinx Figure"
SILHOUETTE = (0xC3, 0xC8, 0xD4)
TILE_G = (0xA9, 0xD9, 0x77)
S = math.sqrt(3)

# As they lie in the tray. Points are complex numbers.
TILES = {
    "A": (0, 1, 0.5 + S / 2 * 1j),
    "B": (0, S, S / 2 + 0.5j),
    "C": (0, S, 1j),
    "D": (0, S, 1j),
    "E": (0, S, 1j, -S / 2 + 0.5j),
    "F": (0, 2, 1.5 + S / 2 * 1j, 0.5 + S / 2 * 1j),
    "G": (0, S, S + 1j, 1j),
}


def _number(word):
    return sum(int(sign + (top or "1")) * (S if root else 1) / int(bottom or 1)
               for sign, top, root, bottom in re.findall(r"(-?)(\d*)(S?)(?:/(\d+))?", word)
               if top or root)


def points_of(words):
    return [complex(_number(x), _number(y)) for x, y in zip(words[::2], words[1::2])]


def list_tiles(path):
    """The tiles of one solution, as a file gives them."""
    return output(os.environ["TESSERA_CLI"], "sphinx", "solve", str(path)).splitlines()


def solve(path):
    """Where each tile is in that solution."""
    return {line[0]: points_of(line.split()[1:]) for line in list_tiles(path)}


def centre_of(points):
    return sum(points) / len(points)


def _is_among(point, points):
    return any(abs(point - other) < 1e-6 for other in points)


def _keys_to_hold(letter, place):
    """Space flips a tile, left for right, and R turns it clockwise."""
    for flips, turns in ((flips, turns) for flips in (0, 1) for turns in range(12)):
        held = [(-complex(p).conjugate() if flips else p) * cmath.rect(1, -turns * math.pi / 6)
                for p in TILES[letter]]
        if all(_is_among(p - centre_of(held) + centre_of(place), place) for p in held):
            return ["space"] * flips + ["r"] * turns
    raise AssertionError(f"tile {letter} cannot lie at {place}")


class Mat:
    def __init__(self, app, corners, canvas=CANVAS):
        """Measures the figure that has these corners, while it has no tiles on it."""
        self.app = app
        self.corners = list(corners)
        self.box = app.box(app.find(canvas, ["image"]))
        left, top, right, bottom = app.find_picture(canvas, SILHOUETTE)
        xs, ys = [p.real for p in corners], [p.imag for p in corners]
        self.scale = (right - left + 12) / (max(xs) - min(xs))  # with its dark, sharp ends
        self.origin = complex((left + right) / 2 - self.scale * (max(xs) + min(xs)) / 2,
                              bottom + 1 + self.scale * min(ys))

    def locate(self, point):
        at = self.origin + self.scale * complex(point).conjugate()
        return round(at.real), round(at.imag)

    def slot(self, letter):
        left, top, right, _ = self.box
        return round(left + (right - left) * (ord(letter) - ord("A") + 0.5) / 7), top + 45

    def lay(self, letter, place):
        self.app.keys(letter.lower(), *_keys_to_hold(letter, place))
        self.app.drag(self.slot(letter), self.locate(0), self.locate(centre_of(place)))
        self.corners += place

    def lay_all(self, places):
        """Each goes against a corner that is there already."""
        places = dict(places)
        while places:
            letter = next(letter for letter, place in places.items()
                          if any(_is_among(point, self.corners) for point in place))
            self.lay(letter, places.pop(letter))
