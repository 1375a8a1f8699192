"""Search trees and state graphs under a real pointer, in all three activities."""
import gui
from controls import BADGE, KEY_HEIGHT, choose, click_in_number, find_present_node, pick

TREE = "Search Tree"
GRAPH = "State Graph"
NODE = "The Node and the Goal"
GOAL = (0x14, 0x88, 0x4A)


class Trees(gui.GuiTest):
    def ask_about_a_node(self, app):
        """A node stays where it was made, so its place can be learnt while it is lit."""
        root = find_present_node(app, TREE)
        app.keys("End")
        app.expect_told(NODE, "Node 14 ", "h = 0")
        app.click_at(root)
        app.expect_told(NODE, "Node 1 ", "Tile 3 adds 1. Tile 5 adds 2. Tile 2 adds 1. h = 4.")
        app.keys("Down", "Right")
        app.expect_told(NODE, "Node 3 ")
        app.expect("Step 16 of 16")
        app.keys("Prior", "End")
        app.expect_told(NODE, "Node 14 ")

    def predict(self, app):
        app.keys("Home", *["Next"] * 6)
        app.expect("Step 6 of")
        app.click("Predict")
        app.expect("Node 6 is new. What is its h")
        left, _, right, bottom = app.find_picture(TREE, BADGE)
        app.click_at(((left + right) // 2, bottom - 8))
        app.expect("You counted the hole", "0 of 1 right")
        app.keys("Next")
        app.expect("Which of the waiting nodes")
        app.wait(lambda: app.find_picture(TREE, BADGE)[0] < left, "letters on the tree")
        _, top, right, _ = app.find_picture(TREE, BADGE)
        app.click_at((right - 10, top - 20))  # the board above the last letter
        app.expect("Right. Node 7 goes next", "1 of 2 right")
        app.click("Predict")

    def zoom_and_pan(self, app):
        def find_goal():
            return app.find_picture(TREE, GOAL, KEY_HEIGHT)

        whole = find_goal()
        app.click("Follow")
        app.wait(lambda: (box := find_goal())[3] - box[1] > whole[3] - whole[1], "a larger goal")
        left, top, _, _ = find_goal()
        x, y = app.centre(TREE, ["image"])
        app.drag((x, y), (x - 15, y + 10), (x - 40, y + 20))
        app.wait(lambda: abs(complex(*find_goal()[:2]) - complex(left - 40, top + 20)) < 2,
                 lambda: f"the goal to follow the pointer from {left, top}, not to {find_goal()}")
        app.expect_told(NODE, "Node 14 ")  # a drag chooses none
        app.click("Whole")
        app.wait(lambda: find_goal() == whole, "the whole tree")

    def test_a_taquin_is_searched(self):
        app = self.launch()
        app.click("Search")
        app.wait_for_window("Six Moves to Search For")
        app.expect("A* (Manhattan): 6 moves")
        self.ask_about_a_node(app)
        self.zoom_and_pan(app)
        self.predict(app)

        pick(app, "Side by Side", "Breadth-first")
        app.expect("Breadth-first: 6 moves")
        app.keys("End")
        app.expect_told(TREE, "Breadth-first has 143 nodes. A* (Manhattan) has 15 nodes.")
        pick(app, "Side by Side", "Greedy", "Greedy (Misplaced tiles)")
        app.expect("Greedy (Misplaced tiles): 6 moves")
        app.click("Graph")
        app.expect("too large to draw whole")
        app.expect_told(GRAPH, "Greedy (Misplaced tiles) has")
        app.click("Tree")
        app.expect_gone("too large to draw whole")

        choose(app, "Algorithm", "Home", "Down")
        app.expect("Depth-first (limit 8): ")
        click_in_number(app, "Limit")
        app.keys("ctrl+a", "5", "Return")
        app.expect("Depth-first (limit 5): no goal found")
        _, top, right, bottom = app.box(app.find("Limit", ["spin button"]))
        app.click_at((right - 12, (top + bottom) // 2))
        app.expect("Depth-first (limit 6): 6 moves")
        pick(app, "Side by Side", "No Other Search")
        app.expect_gone("Greedy (Misplaced tiles)")

    def swap_board_and_tree(self, app, board):
        def expect_order(*names):
            app.wait(lambda: tuple(w.name for w in app.widgets() if w.role == "image"
                                   and w.name in names) == names, f"{names} in that order")

        expect_order(board, TREE)
        app.click("Tree")
        expect_order(TREE, board)
        root = find_present_node(app, TREE)
        app.keys("End")
        app.expect_gone("Step 0 of")
        app.click_at(root)
        app.expect("Step 0 of")
        app.click("Board")
        expect_order(board, TREE)

    def test_a_solvers_tree_changes_places_with_its_board(self):
        app = self.launch(self.write("a.board", "4 3\nB hz - B\nS vt hz G\nB - B B\n"),
                          title="a.board")
        app.click("Solve")
        app.click("Search")
        app.expect("Step 0 of 8")
        self.swap_board_and_tree(app, "Ball Track Board")
        app.click("Breadth-first")
        app.expect("Breadth-first: 2 moves")
        app.click("Graph")
        app.expect("The whole graph has")
        app.click("Deepening")
        app.expect("Iterative deepening: 2 moves")
        app.expect_told(GRAPH, "Iterative deepening has 1 node")

        app.keys("alt+4")
        app.click("Solve")
        app.expect("Step 0 of 44186")
        self.swap_board_and_tree(app, "Sphinx Figure")
