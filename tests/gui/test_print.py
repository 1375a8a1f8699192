import gui
from desktop import output


class Print(gui.GuiTest):
    def print_to_pdf(self, app, name):
        """Prints through GTK's dialog, whose only printer here writes to the working folder."""
        app.keys("ctrl+p")
        app.wait_for_window("Print")
        app.used_stock_dialog = True
        app.click("Print to File", ["label"])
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
