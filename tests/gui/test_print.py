import re

import gui
import openpyxl
from desktop import output

# GTK's printable area of Letter paper, in points: left, top, right and bottom.
PRINTABLE = (18, 18, 612 - 18, 792 - 0.56 * 72)


class Print(gui.GuiTest):
    def set_scale_and_reverse(self, app, scale):
        def show_tab(index):  # GTK calls them all "Tab"
            tabs = [w for w in app.widgets() if w.role == "tab" and w.name == "Tab"]
            left, top, right, bottom = app.box(tabs[index])
            app.click_at(((left + right) // 2, (top + bottom) // 2))

        show_tab(1)
        x, y = app.centre("Scale:", ["spin button"])
        app.click_at((x - 40, y))  # left of its two buttons
        app.keys("ctrl+a")
        app.type(str(scale))
        app.keys("Tab")
        show_tab(0)
        app.click("Reverse")

    def print_to_pdf(self, app, name, scale=None):
        """Prints through GTK's dialog, whose only printer here writes to the working folder."""
        app.keys("ctrl+p")
        app.wait_for_window("Print")
        app.used_stock_dialog = True
        app.click("Print to File", ["label"])
        if scale is not None:
            self.set_scale_and_reverse(app, scale)
        app.press_until_closed("Print", "alt+p")
        path = self.wait_for_file(app, name)
        text = app.wait(lambda: output("pdftotext", path, "-"), "the whole file")
        self.assertEqual(len(output("pdfimages", "-list", path).splitlines()), 2)
        app.wait_for_window("Tessera")
        return " ".join(text.split())

    def test_print_each_tab(self):
        app = self.launch()
        app.keys("6", "8")
        self.assertIn("2. tile 1", self.print_to_pdf(app, "The Classic Start.pdf"))

        app.keys("alt+2")
        app.wait_for_window("Two Gaps")
        cell = app.find_grid("Ball Track Board", 7, 5)
        app.drag(cell(4, 2), cell(4, 3))
        app.drag(cell(7, 3), cell(6, 3))
        self.assertIn("moves that were played. The ball reaches the Goal",
                      self.print_to_pdf(app, "Two Gaps.pdf"))

        app.keys("alt+3")
        self.assertIn("3724 3824", self.print_to_pdf(app, "A First Line.pdf"))

        app.keys("alt+4")
        app.click("Solve")
        app.keys("Return")
        app.expect("Solution 1 of")
        app.keys("Right", "Right")
        self.assertIn("Solution 3 of 258", self.print_to_pdf(app, "The Triangle.pdf"))

    def test_a_scale_crops_nothing_and_no_option_is_remembered(self):
        app = self.launch(self.write("a.line", "name: Été\n0 0 40 23\n"))
        app.wait_for_window("Été")
        app.activate("paper", "na_letter")
        path = self.folder / "a.pdf"
        title_heights = []
        for scale in (None, 140, None, 50, 1000):
            text = self.print_to_pdf(app, path.name, scale)
            self.assertIn("2817", text)  # the last pixel
            if scale is None:
                self.assertRegex(text, "^Été Tessera.* page 2 of 2$")
            self.assertRegex(output("pdfinfo", path), r"(?m)^Title: +Été$")
            boxes = [list(map(float, box)) for box in re.findall(
                r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)"',
                output("pdftotext", "-bbox", path, "-"))]
            for edge, limit in enumerate(PRINTABLE):
                inward = 1 if edge < 2 else -1
                self.assertGreaterEqual(min(inward * (box[edge] - limit) for box in boxes), 0)
            title_heights.append(max(bottom - top for _, top, _, bottom in boxes))
            path.unlink()
        self.assertEqual([round(100 * height / title_heights[0]) for height in title_heights],
                         [100, 140, 100, 50, 255])

    def test_the_previewer_does_not_inherit_the_choice_of_renderer(self):
        self.write("previewer", "env > partial; mv partial environment\n")
        app = self.launch(**self.configure_gtk("gtk-print-preview-command=sh previewer"))
        app.keys("ctrl+p")
        app.wait_for_window("Print")
        app.used_stock_dialog = True
        app.click("Print to File", ["label"])
        app.click("Preview")
        environment = self.wait_for_file(app, "environment").read_text()
        self.assertIn("GDK_BACKEND=x11", environment)
        self.assertNotRegex(environment, "GSK_RENDERER|GDK_DEBUG|GDK_DISABLE")
        self.assertNotIn("Failed to realize", app.read_log())

    def test_a_table_is_a_spreadsheet_and_gets_its_suffix(self):
        app = self.launch()
        app.activate("export-table", "xlsx")
        app.choose_file("Export", "moves")
        solution = openpyxl.load_workbook(self.wait_for_file(app, "moves.xlsx"))["Solution"]
        self.assertEqual([cell.value for cell in solution["A"]], ["Move", *range(47)])

    def test_a_lesson_offers_no_table(self):
        app = self.launch()
        self.assertTrue(app.is_enabled("export-table"))
        app.activate("show-lesson")
        app.wait(lambda: not app.is_enabled("export-table"), "the table to be withdrawn")

    def test_export_in_each_format(self):
        app = self.launch(self.write("a.line", "0 0 7 4\n"))
        app.wait_for_window("a.line")
        for kind, start in (("pdf", b"%PDF"), ("svg", b"<?xml"), ("png", b"\x89PNG")):
            app.activate("export", kind)
            app.choose_file("Export", "out." + kind)
            self.assertTrue(self.wait_for_file(app, "out." + kind).read_bytes().startswith(start))
        self.assertIn("0603 0704", (self.folder / "out.svg").read_text())

        app.activate("hide-answers")
        app.activate("export", "svg")
        app.choose_file("Export", "puzzle.svg")
        self.assertNotIn("0704", self.wait_for_file(app, "puzzle.svg").read_text())
