"""What goes through GTK's own file and print dialogs. They leak, so no sanitizer is used here."""
import re

import gui
import openpyxl
from controls import pick
from desktop import output
from PIL import Image

# GTK's printable area of Letter paper, in points: left, top, right and bottom.
PRINTABLE = (18, 18, 612 - 18, 792 - 0.56 * 72)
TEAL = (0x33, 0x99, 0x7F)


class StockDialogs(gui.GuiTest):
    def export_a_class_set(self, app):
        app.activate("example", "assignment/parity-and-search.assignment")
        app.click("Print…")
        app.wait_for_window("Print the Assignment")
        app.tab_to("Versions")
        app.type("3\n")
        app.expect("7 pages")
        app.find("Page 2 of the preview", ["image"])
        app.click("Letter")
        path = self.folder / self.write("set.pdf", "old")
        with self.hold("set.pdf"):
            app.keys("ctrl+s")
            app.choose_file("Export", "set")
            app.answer("Replace the File?", "Replace")
            app.expect("Exporting…")
        app.expect("Exported “set.pdf”")
        app.expect_gone("Exporting…")
        pages = output("pdftotext", path, "-").split("\f")[:-1]
        self.assertEqual(len(pages), 7)
        self.assertIn("Version C", pages[4])
        self.assertIn("Answer Key", pages[6])
        self.assertIn("612 x 792", output("pdfinfo", path))
        app.press_until_closed("Print the Assignment", "Escape")

    def test_a_run_leaves_as_slides_and_its_picture_as_it_is_zoomed(self):
        app = self.launch(self.write("a.line", "0 0 7 4\n"), title="a.line")
        pick(app, "Main Menu", "Export", "Web Page, Slides or Animation…")
        app.wait_for_window("Web Page")
        app.expect("8 steps")
        app.click("Slides, 16:9 (PDF)", ["radio", "checkbox"])
        app.tab_to("To")
        app.type("2")
        app.click("Export…")
        app.choose_file("Export", "deck")
        self.assertRegex(output("pdfinfo", self.wait_for_file(app, "deck.pdf")), r"Pages: +3\n")
        app.press_until_closed("Web Page", "Escape")

        views = []
        for name in ("whole.svg", "near.svg"):
            app.activate("export-picture", "svg")
            app.choose_file("Export", name)
            views.append(self.wait_for_file(app, name).read_text().count("<text"))
            app.keys(*["ctrl+plus"] * 3)
        self.assertLess(views[1], views[0])

    def put_an_image_on_a_slide(self, app):
        pick(app, "Class", "New Lesson")
        app.click("Add Slide…")
        app.wait_for_window("Add Scene")
        for button, state in (("Choose Image…", "An image of"), ("Remove Image", "No image"),
                              ("Choose Image…", "An image of")):
            app.click(button)
            if button == "Choose Image…":
                app.choose_file("Open Picture", "teal.png")
                app.wait_for_window("Add Scene")
            app.expect(state)
        app.click("Done")
        app.wait_for_window("Tessera")
        app.find_picture("Slide", TEAL)
        app.keys("ctrl+s")
        app.choose_file("Save As", "mine")
        self.assertIn("\n| image: ", self.wait_for_file(app, "mine.lesson").read_text())

    def test_files_are_chosen_to_open_to_save_and_to_export(self):
        app = self.launch()
        app.activate("export-table", "xlsx")
        app.choose_file("Export", "moves")
        solution = openpyxl.load_workbook(self.wait_for_file(app, "moves.xlsx"))["Solution"]
        self.assertEqual([cell.value for cell in solution["A"]], ["Move", *range(47)])

        Image.new("RGB", (300, 300), TEAL).save(self.folder / "teal.png")
        pick(app, "More", "Tiles From a Picture…")
        app.choose_file("Open Picture", "teal.png")
        app.wait_for_window("• The Classic Start")
        app.find_picture("Taquin Board", TEAL)
        app.keys("ctrl+s")
        app.choose_file("Save As", "élève 1.2")
        self.assertIn("\npicture: ", self.wait_for_file(app, "élève 1.2.taquin").read_text())

        app.keys("ctrl+o")
        app.choose_file("Open File", self.write("a.board", "2 1\nS G\n"))
        app.wait_for_window("a.board")
        self.export_a_class_set(app)
        self.put_an_image_on_a_slide(app)

    def open_print_dialog(self, app):
        """Its only printer here writes to the working folder."""
        app.keys("ctrl+p")
        app.wait_for_window("Print")
        app.click("Print to File", ["label"])

    def finish_printing(self, app, name):
        app.press_until_closed("Print", "alt+p")
        path = self.wait_for_file(app, name)
        text = app.wait(lambda: output("pdftotext", path, "-"), "the whole file")
        self.assertEqual(len(output("pdfimages", "-list", path).splitlines()), 2)
        app.wait_for_window("Tessera")
        return text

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

    def test_a_scale_crops_nothing_and_no_option_is_remembered(self):
        app = self.launch(self.write("a.line", "name: Été\n0 0 40 23\n"), title="Été")
        app.activate("paper", "na_letter")
        path = self.folder / "a.pdf"
        title_heights = []
        for scale in (140, None, 50, 1000):
            self.open_print_dialog(app)
            if scale is not None:
                self.set_scale_and_reverse(app, scale)
            text = " ".join(self.finish_printing(app, path.name).split())
            self.assertIn("2817", text)  # the last pixel
            if scale is None:
                self.assertRegex(text, "^Été Tessera.* page 3 of 3$")
            self.assertRegex(output("pdfinfo", path), r"(?m)^Title: +Été$")
            boxes = [list(map(float, box)) for box in re.findall(
                r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)"',
                output("pdftotext", "-bbox", path, "-"))]
            for edge, limit in enumerate(PRINTABLE):
                inward = 1 if edge < 2 else -1
                self.assertGreaterEqual(min(inward * (box[edge] - limit) for box in boxes), 0)
            title_heights.append(max(bottom - top for _, top, _, bottom in boxes))
            path.unlink()
        self.assertEqual([round(100 * height / title_heights[1]) for height in title_heights],
                         [140, 100, 50, 255])

    def test_the_paper_is_remembered_a_range_is_honoured_and_the_previewer_is_left_alone(self):
        self.write("previewer", "env > partial; mv partial environment\n")
        lasting = {**self.configure_gtk("gtk-print-preview-command=sh previewer"),
                   "GSETTINGS_BACKEND": "keyfile"}
        first = self.launch(**lasting)
        first.activate("paper", "na_letter")
        first.activate("orientation", "landscape")
        self.assertEqual(first.finish(), 0)

        app = self.launch(self.write("a.line", "0 0 88 30\n"), title="a.line", **lasting)
        self.open_print_dialog(app)
        app.keys("alt+e")
        app.wait(lambda: any(w.role == "text box" and w.has_focus() for w in app.widgets()),
                 "the field for the range")
        app.type("1-2")
        text = self.finish_printing(app, "a.pdf")
        self.assertEqual([line for line in text.splitlines() if "· page" in line],
                         [f"Line from (0, 0) to (88, 30) · page {n} of 5" for n in (1, 2)])
        self.assertIn("792 x 612", output("pdfinfo", self.folder / "a.pdf"))

        self.open_print_dialog(app)
        app.click("Preview")
        environment = self.wait_for_file(app, "environment").read_text()
        self.assertIn("GDK_BACKEND=x11", environment)
        self.assertNotRegex(environment, "GSK_RENDERER|GDK_DEBUG|GDK_DISABLE")
        self.assertNotIn("Failed to realize", app.read_log())
