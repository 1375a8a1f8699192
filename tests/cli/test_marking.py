"""Marks classes as they are really handed in."""
import csv
import io
import zipfile

import cli
import openpyxl

ASSIGNMENT = """name: Week 3

task: Slide
document: taquin
| goal: hole-last
| 1 2 3
| 5 0 6
| 4 7 8

task: Draw
document: line
| 0 0 3 1
"""


def answers(pupil, moves="4 4866", pixels="0000010002010301", assignment="Week 3"):
    return f"assignment: {assignment}\npupil: {pupil}\ntask: 1\n| {moves}\ntask: 2\n| {pixels}\n"


class Marking(cli.CliTest):
    def setUp(self):
        super().setUp()
        self.write("a.assignment", ASSIGNMENT)

    def zip(self, files):
        with zipfile.ZipFile(self.folder / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return "class.zip"

    def unpacked(self, files):
        for name, content in files.items():
            (self.folder / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"class/{name}", content)
        return "class"

    def table(self, *arguments, **options):
        text = self.cli("mark", "a.assignment", *arguments, **options).stdout.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    def marks(self, files, *columns):
        """Those of the first task, which must be the same from a ZIP file and from a folder."""
        rows = self.table(self.zip(files))
        self.assertEqual(rows, self.table(self.unpacked(files)))
        return [tuple(row[column] for column in columns) for row in rows if row["task"] == "1"]

    def test_with_no_proof_the_solvers_own_solution_is_the_measure(self):
        position = self.cli("taquin", "shuffle", 5, 5, "--seed", 1).stdout
        board = "".join(f"| {line}\n" for line in position.decode().splitlines())
        self.write("a.assignment", f"name: Week 3\ntask: Slide\ndocument: taquin\n{board}")
        short, long = (self.lines("taquin", "solve", "-", *option, stdin=position)[0]
                       for option in ([], ["--by-rows"]))
        rows = self.table(self.unpacked({
            f"{name}.answers": f"assignment: Week 3\npupil: {name}\ntask: 1\n| {moves}\n"
            for name, moves in (("A", short), ("B", long))}))
        self.assertEqual([(row["result"], row["feedback"]) for row in rows], [
            ("right", ""),
            ("partial",
             f"Solved in {long.split()[0]} moves, where {short.split()[0]} are enough.")])

    def test_each_result(self):
        files = {"d.answers": answers("D", ""), "c.answers": answers("C", "2 44"),
                 "b.answers": answers("b", "6 464866"), "a.answers": answers("A")}
        self.assertEqual(self.marks(files, "pupil", "result", "score", "feedback"), [
            ("A", "right", "100", ""),
            ("b", "partial", "83", "Solved in 6 moves, where the fewest is 4. "
                                   "Move 2 is the first that is on no shortest solution."),
            ("C", "wrong", "0", "Move 2, “4”, is not allowed."),
            ("D", "missing", "0", "There is no answer.")])

    def test_course_sites_give_the_ids(self):
        self.assertEqual(self.marks({
            "Zoë A_B_11_assignsubmission_file/w.answers": answers("Zoë A_B"),
            "Zoë A_B_11_assignsubmission_file/report.pdf": "%PDF",
            "deep/er/B_12_assignsubmission_file_/w.ANSWERS": answers("B"),
            "C_13_assignsubmission_file_w.answers.txt": answers("C"),
            "dd_14_900_w-1.answers": answers("D"),
            "ee_LATE_15_901_w.answers": answers("E"),
            "f 2_3.answers (1)": answers("F"),
            ". G_16_assignsubmission_file_H_17_assignsubmission_file_w.answers": answers("G"),
            "IMG_20250101_123456_1.jpg": "",
            "__MACOSX/._f.answers": "\0\5",
            "notes.txt": "Nothing to mark.",
        }, "pupil", "id", "score"), [(pupil, number, "100") for pupil, number in (
            ("B", "12"), ("C", "13"), ("D", "14"), ("E", "15"), ("F", ""), ("G", "16"),
            ("Zoë A_B", "11"))])

    def test_answers_may_be_saved_in_any_way(self):
        text = answers("Zoë")
        forms = [text.encode("utf-16"), text.replace("\n", "\r\n").encode("utf-8-sig"),
                 text.encode("cp1252"), text.replace("task", "Task").rstrip().encode()]
        files = {f"{n}.answers": form for n, form in enumerate(forms)}
        self.assertEqual(self.marks(files, "pupil", "score"), [("Zoë", "100")] * len(forms))

    def test_what_is_amiss_gets_a_row_and_spoils_nothing(self):
        notes = dict(self.marks({
            "A_1_assignsubmission_file/w.answers": "pupil: A\ntask: one\n",
            "B_2_assignsubmission_file/w.answers": answers("B", assignment="Week 4"),
            "C_3_assignsubmission_file/w.docx": "PK",
            "D_4_assignsubmission_file/w.answers": "| 4\n" * 300_000,
            "E_5_assignsubmission_file/w.answers": answers("F"),
            "g.answers": answers("G"), "g (1).answers": answers("g", "48"),
            "h.answers": answers("H"),
            "i.txt": answers("I") + "Thank you!",
            "jj_6_1_w.answers": answers("J"), "kk_7_2_w.answers": answers("J"),
            "ll_8_1_w.answers": answers("L"), "ll_8_2_w.answers": answers("L M"),
        }, "pupil", "note"))
        for pupil, words in {"A": "w.answers:2: ", "B": "another assignment, “Week 4”",
                             "C": "No work that can be marked", "D": "the limit for one file",
                             "F": "handed in by E", "G": "also handed in g (1).answers",
                             "g": "also handed in g.answers", "i.txt": "i.txt:7: ",
                             "J": "has this name too", "L M": "also handed in ll_8_1"}.items():
            self.assertIn(words, notes[pupil])
        self.assertEqual(notes["H"], "")
        self.assertEqual({row["result"] for row in self.table("class") if row["pupil"] in "ABCD"},
                         {"missing"})

    def test_a_changed_task_is_told_from_a_wrong_answer(self):
        files = {"a.answers": answers("A", "6 464866")
                 .replace("task: 1", "task: 1\npuzzle: 00000000")}
        (score, feedback, note), = self.marks(files, "score", "feedback", "note")
        self.assertEqual((score, feedback[:25], note), ("0", "It answers another puzzle", feedback))

    def test_nothing_is_unpacked(self):
        rows = self.table(self.zip({"../out.answers": answers("A"),
                                    str(self.folder / "abs.answers"): answers("B")}))
        self.assertEqual([row["score"] for row in rows], ["100"] * 4)
        self.assertEqual({path.name for path in self.folder.iterdir()},
                         {"a.assignment", "class.zip"})

    def test_an_archive_that_is_cut_or_too_large_is_refused(self):
        whole = (self.folder / self.zip({"a.answers": answers("A")})).read_bytes()
        self.assertIn("not a folder or a whole ZIP file",
                      self.refusal("mark", "a.assignment", self.write("cut.zip", whole[:-30])))
        for files in ({f"{n}.pdf": "" for n in range(20_001)},
                      {f"{n}.answers": " " * 1_000_000 for n in range(70)}):
            self.assertIn("the limits for a class",
                          self.refusal("mark", "a.assignment", self.zip(files)))
        self.assertIn("there is no .answers file",
                      self.refusal("mark", "a.assignment", self.zip({"a.pdf": ""})))

    def test_names_stay_text_in_a_spreadsheet(self):
        work = self.zip({"A_007_assignsubmission_a.answers": answers("=1+1"),
                         "b.answers": answers("@B, \"x\"", "48")})
        self.assertEqual({row["pupil"] for row in self.table(work)}, {"'=1+1", "'@B, \"x\""})
        self.cli("mark", "a.assignment", work, "-o", "m.xlsx")
        book = openpyxl.load_workbook(self.folder / "m.xlsx")
        self.assertEqual(book.sheetnames, ["marks", "pupils", "mistakes"])
        self.assertEqual([(cell.value, cell.data_type) for cell in book["pupils"][2][:5]],
                         [("=1+1", "s"), ("007", "s"), (100, "n"), (100, "n"), (100, "n")])
        self.assertEqual(list(book["mistakes"].values)[1], (1, 1, "The task is not finished."))

    def test_no_input_is_written_over(self):
        blank = self.write("w.csv", "a,b\n")
        self.refusal("mark", "a.assignment", self.zip({"a.answers": answers("A")}),
                     "--moodle", blank, "-o", blank)
        self.assertEqual((self.folder / blank).read_text(), "a,b\n")

    def test_moodle_gets_its_worksheet_back(self):
        work = self.zip({"A_1_assignsubmission_file/w.answers": answers("A", "1 <"),
                         "A_1_assignsubmission_file/old.answers": answers("A", "", ""),
                         "B_2_assignsubmission_file/w.answers": answers("B"),
                         "A_1_assignsubmission_file/copied.answers": answers("B"),
                         "hw_3_1_final.answers": answers("D"),
                         "C_3_assignsubmission_file/w.pdf": ""})
        blank = self.write("w.csv", (
            '\ufeffID,Name,Status,Bewertung,Bestwertung,Offen,"Geändert (Bewertung)",Feedback\r\n'
            'Teilnehmer/in1,A,"Ja, spät",,"20,00",Ja,-,\r\n'
            'Teilnehmer/in2,B,Ja,"3,00","20,00",Ja,-,"Gut,\nweiter so"\r\n'
            'Teilnehmer/in3,C,Ja,,"20,00",Ja,-,- see me\r\n'))
        rows = self.table(work, "--moodle", blank)
        self.assertEqual([row["Bewertung"] for row in rows], ["10,00", "20,00", ""])
        self.assertIn("Move 1, “&lt;”, is not allowed.", rows[0]["Feedback"])
        self.assertEqual((rows[0]["Status"], rows[0]["Geändert (Bewertung)"], rows[1]["Feedback"]),
                         ("Ja, spät", "-", "Gut,\nweiter so"))
        self.assertEqual(rows[2]["Feedback"], "- see me")
        self.write(blank, "ID,Group,Grade,Max,Open,Modified (work),Text,Modified (grade)\n"
                          "Participant 2,7,,10,Yes,-,3,-\n")
        self.assertEqual(list(self.table(work, "--moodle", blank)[0].values()),
                         ["Participant 2", "7", "10.00", "10", "Yes", "-", "3", "-"])
        self.write(blank, "ID,Status,Group,Name,Grade,Scale,Open,Modified (grade)\n"
                          "Participant 2,Done,7,B,,Pass,Yes,-\n")
        self.assertIn("w.csv:1: no column here has one maximum grade",
                      self.refusal("mark", "a.assignment", work, "--moodle", blank))

    def test_the_frozen_answers_keep_their_marks(self):
        samples = cli.ROOT / "tests/samples/format-1"
        self.write("a.assignment", (samples / "all.assignment").read_bytes())
        rows = self.table(self.unpacked({"a.answers": (samples / "all.answers").read_bytes()}))
        self.assertEqual([int(row["score"]) for row in rows], [100] * 3 + [92] + [100] * 8)
        self.assertEqual((rows[0]["hints"], rows[1]["saw_solution"]), ("2", "yes"))
