"""The textbook searches: as a list of nodes, as a trace, on paper and as a table."""
import csv
import re
from collections import namedtuple

import cli
import openpyxl

LAST = "goal: hole-last\n"
SIX = LAST + "1 3 5\n4 2 6\n7 8 0\n"
NINE = LAST + "1 2 3\n5 8 0\n4 6 7\n"  # on which a weight of 2 misleads
FIVE_PUZZLE = LAST + "4 1 2\n5 0 3\n"
BOARD = "4 3\nB hz - B\nS vt hz G\nB - B B\n"
A_STAR = ("--algorithm", "a-star-manhattan")
WEIGHTED = ("--algorithm", "weighted-a-star-manhattan")
DEPTH_FIRST = ("--algorithm", "depth-first")
HEADINGS = ["Order", "Node", "g", "h", "f", "Waiting list"]
WORKED = [  # A* on SIX
    [1, 1, 0, 4, 4, "2 (6), 3 (6)"],
    [2, 2, 1, 5, 6, "3 (6), 4 (8), 5 (8)"],
    [3, 3, 1, 5, 6, "7 (6), 4 (8), 5 (8), 6 (8)"],
    [4, 7, 2, 4, 6, "8 (6), 4 (8), 5 (8), 6 (8)"],
    [5, 8, 3, 3, 6, "9 (6), 10 (8), 4 (8), 5 (8), 6 (8)"],
    [6, 9, 4, 2, 6, "11 (6), 12 (8), 13 (8), 10 (8), 4 (8), 5 (8), 6 (8)"],
    [7, 11, 5, 1, 6, "14 (6), 15 (8), 12 (8), 13 (8), 10 (8), 4 (8), 5 (8), 6 (8)"],
    [8, 14, 6, 0, 6, "15 (8), 12 (8), 13 (8), 10 (8), 4 (8), 5 (8), 6 (8)"],
]

Node = namedtuple("Node", "number parent g h tiles")


def apart(a, b):
    """The rows and columns between two slots of a 3 by 3 board."""
    return abs(a // 3 - b // 3) + abs(a % 3 - b % 3)


def manhattan(tiles):
    return sum(apart(slot, tile - 1) for slot, tile in enumerate(tiles) if tile)


def spell(row):
    """With single spaces, all of them plain."""
    return " ".join(" ".join(map(str, row)).split())


class Nodes(cli.CliTest):
    def search(self, text, *arguments, **options):
        """Returns the nodes, and what is said of them."""
        done = self.cli("taquin", "search", "-", *arguments, stdin=text.encode(), **options)
        rows = [list(map(int, line.split())) for line in done.stdout.splitlines()
                if line[:1].isdigit()]
        return [Node(*row[:4], row[4:]) for row in rows], spell([done.stderr.decode()])

    def test_it_is_a_star_with_manhattan_unless_told(self):
        done = self.cli("taquin", "search", self.write("a.taquin", SIX))
        self.assertEqual(done.stdout.decode().splitlines(), [
            "1 0 0 4 1 3 5 4 2 6 7 8 0", "2 1 1 5 1 3 5 4 2 6 7 0 8", "3 1 1 5 1 3 5 4 2 0 7 8 6",
            "7 3 2 4 1 3 0 4 2 5 7 8 6", "8 7 3 3 1 0 3 4 2 5 7 8 6", "9 8 4 2 1 2 3 4 0 5 7 8 6",
            "11 9 5 1 1 2 3 4 5 0 7 8 6", "14 11 6 0 1 2 3 4 5 6 7 8 0"])
        self.assertIn(b"A* (Manhattan). This is the goal, 6 moves from the start.", done.stderr)

    def test_each_node_is_one_move_from_its_parent(self):
        for algorithm in ("breadth-first", "depth-first", "iterative-deepening", "greedy-manhattan",
                          "a-star-manhattan", "weighted-a-star-manhattan", "ida-star-manhattan"):
            with self.subTest(algorithm):
                nodes, _ = self.search(SIX, "--algorithm", algorithm)
                self.assertEqual(nodes[-1].tiles, [1, 2, 3, 4, 5, 6, 7, 8, 0])
                taken = {}
                for node in nodes:
                    self.assertEqual(node.h, manhattan(node.tiles) * ("manhattan" in algorithm))
                    taken[node.number] = node
                    if node.parent == 0:
                        self.assertEqual((node.g, node.tiles), (0, nodes[0].tiles))
                        continue
                    parent = taken[node.parent]
                    moved = [slot for slot in range(9) if node.tiles[slot] != parent.tiles[slot]]
                    self.assertCountEqual(moved, [node.tiles.index(0), parent.tiles.index(0)])
                    self.assertEqual((apart(*moved), node.g), (1, parent.g + 1))

    def test_depth_first_search_keeps_to_its_limit(self):
        for arguments, limit in (((), 8), (("--limit", 3), 3)):
            nodes, words = self.search(NINE, *DEPTH_FIRST, *arguments, status=1)
            self.assertEqual(max(node.g for node in nodes), limit)
            self.assertIn(f"no solution within the limit of {limit}.", words)
        self.assertEqual(self.search(NINE, *DEPTH_FIRST, "--limit", 9)[0][-1].g, 9)

    def test_a_weight_can_miss_the_shortest_solution(self):
        nodes, words = self.search(NINE, *WEIGHTED)
        self.assertEqual(nodes[-1].g, 11)
        self.assertRegex(words, "w = 2.* there may be a shorter way")
        for weight in ("1.2", "1,2"):
            nodes, words = self.search(NINE, *WEIGHTED, "--weight", weight)
            self.assertEqual(nodes[-1].g, 9)
            self.assertIn("w = 1.2", words)
        self.assertEqual(self.search(NINE, *WEIGHTED, "--weight", 1)[0], self.search(NINE)[0])

    def test_an_impossible_position_is_not_searched(self):
        nodes, words = self.search(LAST + "2 1\n3 0\n", status=1)
        self.assertEqual(nodes, [])
        self.assertIn("That sum is odd", words)

    def test_it_stops_at_its_limit_of_nodes(self):
        done = self.cli("taquin", "search", cli.ROOT / "data/examples/taquin/classic.taquin",
                        "--algorithm", "breadth-first", status=3)
        self.assertTrue(done.stdout.startswith(b"1 0 0 0 "))
        self.assertIn(b"limit of 500000 nodes", done.stderr)

    def test_the_goal_is_never_guessed(self):
        self.assertIn("--goal", self.search("1 0\n2 3\n", status=2)[1])
        nodes, _ = self.search("1 0\n2 3\n", "--goal", "hole-first")
        self.assertEqual([node.tiles for node in nodes], [[1, 0, 2, 3], [0, 1, 2, 3]])

    def test_bad_options_are_named(self):
        name = self.write("a.taquin", SIX)
        for command in (("taquin", "search"), ("trace",), ("print", "-o", "o.pdf")):
            for arguments, words in (
                    (("--algorithm", "best"), "--algorithm must be .*iterative-deepening"),
                    ((*A_STAR, "--limit", 3), "--limit .*“a-star-manhattan” does not take it"),
                    ((*DEPTH_FIRST, "--weight", 2), "--weight .*“depth-first” does not take it"),
                    *(((*DEPTH_FIRST, "--limit", n), "--limit .*1 to 99") for n in (0, 100, "x")),
                    *(((*WEIGHTED, "--weight", w), "--weight .*1 to 10, with one decimal")
                      for w in (0.9, 10.1, 1.25, "nan"))):
                with self.subTest(command=command, arguments=arguments):
                    self.assertRegex(self.refusal(*command, name, *arguments), words)
        self.assertIn("must be breadth-first,",
                      self.refusal("taquin", "search", name, "--algorithm", "rows"))
        self.assertFalse((self.folder / "o.pdf").exists())


class Traces(cli.CliTest):
    def trace(self, name, text, *arguments):
        return list(csv.DictReader(self.lines("trace", self.write(name, text), *arguments)))

    def test_a_node_takes_two_steps(self):
        steps = self.trace("a.taquin", SIX, *A_STAR)
        self.assertEqual(list(steps[0]), ["Step", "Node", "Moves made, g", "Estimate, h",
                                          "f = g + h", "Nodes made", "Waiting", "Explanation"])
        for first in (1, 2):
            self.assertEqual([list(map(int, list(step.values())[1:5])) for step in steps[first::2]],
                             [row[1:5] for row in WORKED])
        self.assertEqual(spell([steps[4]["Waiting"]]), WORKED[1][-1])

    def test_it_takes_a_limit_and_a_weight(self):
        steps = self.trace("a.taquin", SIX, *DEPTH_FIRST, "--limit", 2)
        self.assertEqual({(step["Limit"], step["Moves made, g"]) for step in steps},
                         {("2", "0"), ("2", "1"), ("2", "2")})
        steps = self.trace("a.taquin", SIX, *WEIGHTED, "--weight", 1.5, "--steps", 3)
        self.assertEqual([step["f = g + w·h"] for step in steps], ["8.5"])

    def test_a_board_has_the_blind_searches(self):
        for algorithm in ("breadth-first", "iterative-deepening"):
            steps = self.trace("a.board", BOARD, "--algorithm", algorithm)
            self.assertIn("the goal, 2 moves from the start", steps[-1]["Explanation"])


class Sheets(cli.CliTest):
    def pages(self, name, text, *arguments):
        """The lines of each page, without its footer."""
        self.cli("print", self.write(name, text), *arguments, "-o", "o.pdf")
        pages = self.tool("pdftotext", "-layout", "o.pdf", "-").split("\f")[:-1]
        return [[spell([line]) for line in page.splitlines()
                 if line.strip() and "· page" not in line] for page in pages]

    def words(self, name, text, *arguments):
        self.cli("print", self.write(name, text), *arguments, "-o", "o.pdf")
        return spell([self.tool("pdftotext", "-raw", "o.pdf", "-")])

    def read_table(self, page):
        return page[page.index(spell(HEADINGS)) + 1:]

    def test_the_blank_trace_has_only_its_first_row(self):
        [page] = self.pages("a.taquin", SIX, *A_STAR)
        self.assertEqual(self.read_table(page), [spell(WORKED[0]), *"2345678"])
        self.assertIn("Fill in a row for each node", spell(page))
        self.assertNotRegex(spell(page), r"\d\+\d|=\d|6 moves|expanded")

    def test_the_filled_trace_follows_the_blank_one(self):
        [blank] = self.pages("a.taquin", SIX, *A_STAR)
        first, key = self.pages("a.taquin", SIX, *A_STAR, "--solution")
        self.assertEqual(first, blank)
        self.assertEqual(key[0], "A* (Manhattan): 6 moves")
        self.assertEqual(self.read_table(key), list(map(spell, WORKED)))
        self.assertEqual(len(re.findall(r"\d\+\d", spell(key))), 15, "g + h beside each node")

    def test_a_long_search_is_cut_short_on_paper_but_not_in_a_table(self):
        arguments = ("--algorithm", "breadth-first", "--solution")
        n_rows = len(self.lines("taquin", "search", self.write("a.taquin", NINE), *arguments[:2]))
        self.assertRegex(self.words("a.taquin", NINE, *arguments),
                         rf"Breadth-first: \d+ nodes.*stops at \w+ 100 of {n_rows}\.")
        self.cli("print", "a.taquin", *arguments, "-o", "o.csv")
        self.assertEqual(len((self.folder / "o.csv").read_text().splitlines()), 1 + n_rows)

    def test_a_rival_has_the_limit_and_the_search_its_weight(self):
        words = self.words("a.taquin", NINE, *WEIGHTED, "--weight", 1.2, "--beside", "depth-first",
                           "--limit", 4, "--solution")
        for part in ("Depth-first (limit 4): no goal found", "w = 1.2): 9 moves",
                     "Worked trace of Weighted A*"):
            self.assertIn(part, words)

    def test_the_graph_is_whole_or_says_how_far_it_goes(self):
        graph = (*A_STAR, "--view", "graph", "--solution")
        self.assertIn("The whole graph has 360 states", self.words("a.taquin", FIVE_PUZZLE, *graph))
        self.assertIn("States up to distance 10: 706.", self.words("a.taquin", SIX, *graph))
        self.assertNotIn("graph", self.words("a.taquin", SIX, *A_STAR, "--view", "tree",
                                             "--solution"))

    def test_the_solvers_print_their_trees_with_the_solution(self):
        for name, text, algorithm, title in (
                ("a.board", BOARD, "search", "Search Tree: 8 nodes"),
                ("a.board", BOARD, "breadth-first", "Worked trace of Breadth-first"),
                ("a.sphinx", "path: 4 60 4 60 4 60\n", "lowest-corner", "Search Tree: 9211 nodes")):
            self.assertIn(title, self.words(name, text, "--algorithm", algorithm, "--solution"))
            self.assertNotIn(title, self.words(name, text, "--algorithm", algorithm))

    def test_a_handout_shows_a_tree_as_it_ends_unless_that_is_asked(self):
        scene = ("scene: A\nalgorithm: a-star-manhattan\nuntil: end\n{}\ndocument: taquin\n" +
                 re.sub("(?m)^(?=.)", "| ", SIX))
        whole = self.words("a.lesson", scene.format(""))
        self.assertIn("14 6+0", whole)
        self.assertNotIn("This is the goal", whole)
        both = self.words("a.lesson", scene.format("beside: breadth-first"))
        self.assertRegex(both, r"Breadth-first:? 143 nodes A\* \(Manhattan\):? 15 nodes")
        asked = self.words("a.lesson", scene.format("options: predict"))
        self.assertIn("Node 2 is new. What is its h", asked)
        self.assertNotRegex(asked, r"1\+5|This is the goal")

    def test_the_table_has_each_nodes_parent_and_position(self):
        name = self.write("a.taquin", SIX)
        self.cli("print", name, *A_STAR, "-o", "o.xlsx")
        [sheet] = openpyxl.load_workbook(self.folder / "o.xlsx")
        headings, *rows = sheet.values
        self.assertEqual(list(headings),
                         [*HEADINGS[:5], "Parent", "Position", "Nodes made", HEADINGS[5]])
        self.assertEqual([[*row[:5], spell(row[-1:])] for row in rows], WORKED)
        self.assertEqual([row[5:8] for row in (rows[0], rows[-1])],
                         [(0, "1 3 5 / 4 2 6 / 7 8 0", 3), (11, "1 2 3 / 4 5 6 / 7 8 0", 15)])
        self.cli("print", name, *A_STAR, "-o", "o.csv")
        self.assertEqual(list(csv.reader((self.folder / "o.csv").read_text().splitlines())),
                         [list(map(str, row)) for row in sheet.values])

    def test_what_cannot_be_drawn_is_refused(self):
        taquin, board = self.write("a.taquin", SIX), self.write("a.board", BOARD)
        lesson = self.write("a.lesson", "scene:\ndocument: line\n| 0 0 7 4\n")
        for arguments, words in (
                ((taquin, "--beside", "breadth-first"), "--beside .*“game” does not take it"),
                ((taquin, *A_STAR, "--beside", "rows"), "--beside .*needs a textbook search"),
                ((taquin, *A_STAR, "--view", "map"), "--view .*“tree” or “graph”"),
                ((board, "--algorithm", "search", "--view", "graph"), "“search” has no graph"),
                ((board, *A_STAR), "--algorithm must be ball,"),
                ((lesson, *A_STAR), "each scene or task has its own")):
            self.assertRegex(self.refusal("print", *arguments, "-o", "o.pdf"), words)
