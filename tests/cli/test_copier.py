"""Sheets as a black-and-white copier sees them: at 100 dots an inch, with pale grey gone."""
import itertools
import os
import re

import cli
from PIL import Image, ImageDraw, ImageFilter

EXAMPLES = cli.ROOT / "data/examples"
WORD = re.compile(r'<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<')


def runs(image, points):
    """The length of each stretch of black along the points."""
    runs = itertools.groupby(map(image.getpixel, points))
    return [len(list(run)) for black, run in runs if black]


def down(image, x):
    return runs(image, ((round(x), y) for y in range(image.height)))


def across(image, y):
    return runs(image, ((x, round(y)) for x in range(image.width)))


def bands(image):
    """The parts of a page that have blank paper above and below, each cropped to its ink."""
    rows = itertools.groupby(range(image.height),
                             lambda y: bool(image.crop((0, y, image.width, y + 1)).getbbox()))
    spans = [list(span) for inked, span in rows if inked]
    strips = [image.crop((0, span[0], image.width, span[-1] + 1)) for span in spans]
    return [strip.crop(strip.getbbox()) for strip in strips]


def tallest(image):
    return max(bands(image), key=lambda band: band.height)


def joined(band):
    """The ink that hangs together with the top of a graph, leaving out the numbers at its left."""
    band = band.filter(ImageFilter.MaxFilter(3)).crop((30, 0, band.width, band.height))
    ImageDraw.floodfill(band, divmod(band.tobytes().index(255), band.width)[::-1], 1)
    return band.point(lambda level: 255 * (level == 1))


class Copier(cli.CliTest):
    def copy(self, *arguments, page=1):
        """Ink is 255, and paper is 0."""
        self.cli(*arguments, "-o", "o.pdf")
        self.tool("pdftoppm", "-r", "100", "-gray", "-f", str(page), "-singlefile", "o.pdf", "o")
        with Image.open(self.folder / "o.pgm") as image:
            return image.point(lambda level: 255 * (level <= 0.6 * 255))

    def test_passages_keep_their_walls(self):
        board = tallest(self.copy("print", self.write("a.board", "4 1\nS hz lr G\n")))
        self.assertGreater(board.height, 100)
        for tiles_from_right in (2.5, 1.2):  # the straight, and the elbow
            lines = down(board, board.width - tiles_from_right * board.height)
            self.assertEqual(len(lines), 4, "the top, two walls and the bottom")
            self.assertGreater(min(lines[1:3]), 4)

    def test_a_worksheet_has_large_boards(self):
        self.assertGreater(tallest(self.copy("worksheet", "track")).height, 240)

    def test_a_grid_and_its_pixels_survive(self):
        name = self.write("a.line", "1 1 8 5")
        grid = tallest(self.copy("print", name))
        self.assertEqual(len(down(grid, grid.width - 8)), 8)
        grid = tallest(self.copy("print", name, "--solution", page=2))
        self.assertGreater(grid.histogram()[255], 8 * (grid.height / 7) ** 2)

    def test_the_rules_of_a_table_survive(self):
        page = self.copy("print", self.write("a.line", "1 1 8 5"), "--solution", page=2)
        self.assertEqual(len(down(page, page.width - 75)), 9)

    def test_the_edges_of_a_tree_survive(self):
        page = self.copy("print", EXAMPLES / "taquin/small-search.taquin", "--algorithm",
                         "breadth-first", "--solution", page=2)
        tree = next(band for band in bands(page) if band.height > 200)
        row = tree.height / 7.4  # the last has only dots
        self.assertEqual([len(across(tree, (depth + 0.87) * row)) for depth in range(5)],
                         [2, 4, 8, 16, 20])

    def test_a_graph_survives_beyond_where_its_search_went(self):
        graph = tallest(self.copy("print", EXAMPLES / "taquin/five.taquin", "--algorithm",
                                  "a-star-manhattan", "--view", "graph", "--solution", page=2))
        row = graph.height / 22
        self.assertGreater(joined(graph).getbbox()[3], 13 * row, "from the start to the goal")
        for distance in range(14, 20):
            self.assertGreater(len(across(graph, (distance + 0.5) * row)), 4, distance)

    def test_tiles_to_cut_out_are_at_the_foot_of_the_page(self):
        for arguments in (("print", EXAMPLES / "sphinx/hexagon.sphinx", "--sheet", "kit"),
                          ("print", self.write("a.board", "3 1\nS vt G\n"), "--sheet", "kit"),
                          ("worksheet", "sphinx", "--count", "1", "--part", "exercises")):
            page = self.copy(*arguments)
            self.assertGreater(page.getbbox()[3], 0.9 * page.height)
            self.assertGreater(bands(page)[-1].height, 40)

    def test_a_kit_has_the_loose_tiles_at_the_scale_of_the_board(self):
        name = self.write("a.board", "4 2\nS hz - G\n- B ul -\n# stock: cr 2\n")
        page = self.copy("print", name, "--sheet", "kit")
        board, tiles = tallest(page), bands(page)[-1]
        self.assertAlmostEqual(tiles.width / tiles.height, 4, delta=0.1)
        self.assertAlmostEqual(board.height / tiles.height, 2, delta=0.1)
        self.assertEqual(len(down(board, board.width - 1.6 * tiles.height)), 3, "an empty column")

    def test_no_words_overlap(self):
        sheets = [(lesson, "--solution") for lesson in sorted(EXAMPLES.glob("lesson/*.lesson"))]
        sheets.append((EXAMPLES / "line/first.line", "--lesson", "derivation", "--solution"))
        sheets.append((EXAMPLES / "taquin/shorter-way.taquin", "--algorithm", "a-star-manhattan",
                       "--beside", "iterative-deepening", "--solution"))
        for language, sheet in itertools.product(("en", "de", "fr"), sheets):
            self.cli("print", *sheet, "-o", "o.pdf", env={**os.environ, "LANGUAGE": language})
            pages = self.tool("pdftotext", "-bbox", "o.pdf", "-")
            self.assertNotRegex(pages, r">\w+(Solution|Lösung)<")
            for page in pages.split("<page"):
                words = [(*map(float, box), word) for *box, word in WORD.findall(page)]
                for a, b in itertools.combinations(words, 2):
                    across = min(a[2], b[2]) - max(a[0], b[0])
                    upright = min(a[3], b[3]) - max(a[1], b[1])
                    self.assertFalse(across > 0.5 and upright > 3, (language, sheet, a, b))
