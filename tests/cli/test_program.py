import csv
import io
import os
import shutil

import cli

EXAMPLES = cli.ROOT / "data/examples/program"
VERDICTS = {
    "line.bas": "right diagonal",
    "line.asm": "right straight",
    "line.py": "right diagonal",
    "line.c": "right diagonal",
    "start.py": "wrong 0 0 1 0 pixel 2",
    "start.c": "wrong 0 0 1 0 pixel 2",
    "start.bas": "wrong 0 0 1 0 pixel 2",
    "start.asm": "wrong 0 0 1 0 pixel 2",
    "bug-last-pixel.bas": "wrong 0 0 1 0 pixel 2",
    "bug-rounding.bas": "wrong 0 0 3 1 pixel 3",
    "bug-slope.bas": "wrong 0 0 0 0 pixel 1",
    "bug-borrow.asm": "wrong 0 0 1 0 pixel 2",
    "bug-carry.asm": "wrong 254 47 255 48 pixel 2",
}
ZEROS = " 0" * 8


class Program(cli.CliTest):
    def read_csv(self, name):
        return list(csv.reader(io.StringIO((self.folder / name).read_text())))

    def test_every_example_gets_its_verdict(self):
        self.assertEqual({path.name for path in EXAMPLES.glob("[!o]*")}, set(VERDICTS))
        for name, verdict in VERDICTS.items():
            self.assertEqual(self.lines("line", "check", EXAMPLES / name,
                                        status=int(verdict.startswith("wrong"))), [verdict])

    def test_both_solutions_print_what_line_draw_does(self):
        for name, stdin, rule in (("line.bas", "60 40 220 150", "diagonal"),
                                  ("line.asm", f"3 C 2 8 D C 9 6{ZEROS}\n", "straight")):
            self.assertEqual(self.lines("line", "run", EXAMPLES / name, stdin=stdin.encode()),
                             self.lines("line", "draw", 60, 40, 220, 150, "--ties", rule))

    def test_registers_are_dumped_only_when_asked_and_not_after_text(self):
        name = self.write("a.asm", "fim r2 $41\r\njms $3e0".encode("utf-16"))
        for options, stdin, output in (((), "", "A"), (("--registers",), "text", "A"),
                                       (("--registers",), "", f"A0 0 4 1 0 0 0 0{ZEROS}\n")):
            self.assertEqual(self.cli("line", "run", name, *options, stdin=stdin.encode()).stdout,
                             output.encode())

    def test_faults_and_limits(self):
        self.assertRegex(self.refusal("line", "run", self.write("a.bas", "PRINT 1\nA=\nB=(")),
                         r"^a.bas:2: .*\na.bas:3: ")
        done = self.cli("line", "run", self.write("a.bas", "PRINT 1\nPRINT 1/0"), status=2)
        self.assertEqual((done.stdout, done.stderr), (b"1\n", b"a.bas:2: division by zero\n"))
        done = self.cli("line", "run", self.write("a.asm", "L: jms $3e0\njun L"), "--max-steps", 7,
                        status=3)
        self.assertEqual(done.stdout, b"")
        self.assertIn(b"a.asm:2: it is still running at the limit of 7 steps", done.stderr)
        self.assertIn("256 KiB", self.refusal("line", "run", self.write("a.bas", "\n" * 300_000)))

    def test_a_hex_string(self):
        for text, status, verdict in (("0000 0100 0201", 0, "right straight"),
                                      ("(0, 0)\n(1, 1)\n(2, 1)\n", 0, "right diagonal"),
                                      ("(0,0),(1,1),(2,1).", 0, "right diagonal"),
                                      ("0,0 1,0 2,-1", 1, "wrong 0 0 2 1 pixel 3"),
                                      ("0 0\n1 2\n2 1\n", 1, "wrong 0 0 2 1 pixel 2"),
                                      ("000001020201", 1, "wrong 0 0 2 1 pixel 2")):
            self.assertEqual(self.lines("line", "check", "--hex", "0 0 2 1", "-",
                                        stdin=text.encode(), status=status), [verdict])

    def test_a_folder_of_submissions(self):
        (self.folder / "class/Zoé").mkdir(parents=True)
        shutil.copy(EXAMPLES / "bug-carry.asm", self.folder / "class/Zoé/mine.txt")
        shutil.copy(EXAMPLES / "line.asm", self.folder / "class/=1+1.asm")
        self.write("class/loop.bas", "L: GOTO L")
        self.write('class/@a,"b".bas', "=SUM(A1)")
        self.write("class/photo.jpg", b"\xff\xd8\0")
        os.mkfifo(self.folder / "class/pipe.bas")
        os.symlink("..", self.folder / "class/up")
        self.write("class/marks.csv", "file,language,result,from last week")

        self.cli("line", "check", "class", "-o", "class/marks.csv", status=1)
        rows = self.read_csv("class/marks.csv")
        self.assertEqual([row[:6] for row in rows], [
            ["file", "language", "result", "ties", "line", "pixel"],
            ["'=1+1.asm", "4004", "right", "straight", "", ""],
            ["'@a,\"b\".bas", "BASIC", "error", "", "", ""],
            ["Zoé/mine.txt", "4004", "wrong", "", "254 47 255 48", "2"],
            ["loop.bas", "BASIC", "wrong", "", "0 0 0 0", "1"],
            ["photo.jpg", "", "skipped", "", "", ""]])
        self.assertIn("endless loop", rows[4][6])

    def test_an_earlier_table_is_no_submission(self):
        (self.folder / "class/ann").mkdir(parents=True)
        shutil.copy(EXAMPLES / "line.asm", self.folder / "class/ann")
        for _ in range(2):
            self.cli("line", "check", "class", "-o", "class/marks.csv")

    def test_marking_never_writes_over_a_program(self):
        name = self.write("a.bas", "PRINT 1")
        self.assertIn(".csv", self.refusal("line", "check", "-o", name, self.write("b.bas", "END")))
        self.assertEqual((self.folder / name).read_text(), "PRINT 1")

        (self.folder / "class").mkdir()
        work = {"ann.bas": "GOTO NOWHERE", "bob.csv": (EXAMPLES / "line.bas").read_text()}
        for name, text in work.items():
            self.write("class/" + name, text)
        os.symlink("class/ann.bas", self.folder / "marks.csv")
        for arguments in (("class", "-o", "marks.csv"), ("class", "-o", "class/bob.csv"),
                          ("a.bas", "marks.csv", "-o", "./marks.csv")):
            self.assertIn("also the input", self.refusal("line", "check", *arguments))
        self.assertEqual({name: (self.folder / "class" / name).read_text() for name in work}, work)

    def test_linked_folders_are_marked_and_loops_end(self):
        for folder in ("class/ann", "home/bob"):
            (self.folder / folder).mkdir(parents=True)
            self.write(folder + "/a.bas", "END")
        self.write("home/private.bas", "END")
        for link, target in (("class/bob", "../home/bob"), ("class/cy", "../home/bob"),
                             ("class/gone", "nowhere"), ("class/self", "self"),
                             ("class/ann/here", "."), ("home/bob/up", ".."),
                             ("home/bob/class", "../../class")):
            os.symlink(target, self.folder / link)
        self.assertEqual([line.split(",")[0] for line in
                          self.lines("line", "check", "class", status=1)[1:]],
                         ["ann/a.bas", "bob/a.bas", "cy/a.bas", "gone", "self"])

    def test_pupils_who_all_link_to_each_other_are_all_marked(self):
        pupils = "abcdefghijklmn"  # there are 14! ways round them
        for pupil in pupils:
            (self.folder / "class" / pupil).mkdir(parents=True)
            self.write(f"class/{pupil}/own.bas", "END")
            for other in pupils:
                os.symlink("../" + other, self.folder / "class" / pupil / other)
        names = {line.split(",")[0] for line in self.lines("line", "check", "class", status=1)}
        self.assertLessEqual({pupil + "/own.bas" for pupil in pupils}, names)

    def test_a_single_point_is_tried_away_from_the_origin(self):
        source = (EXAMPLES / "line.bas").read_text().replace(
            "Y1\n", 'Y1\nIF X0 = X1 THEN PRINT "0000" : END\n', 1)
        self.assertRegex(self.lines("line", "check", self.write("a.bas", source), status=1)[0],
                         r"^wrong (\d+) (\d+) \1 \2 pixel 1")

    def test_traces_print_and_export(self):
        self.write("a.line", "0 0 7 4")
        for lesson, column, cell in (("bresenham", "Decision value D", "-5"),
                                     ("wu", "Fraction f", "0.571"),
                                     ("circle", "Decision value D", "-4"),
                                     ("derivation", "Fractional error", "e = −0.429"),
                                     ("octants", "(u, v)", "(1,\xa01)"),
                                     ("reverse", "Backward", "(1,\xa01)")):
            self.cli("print", "a.line", "--lesson", lesson, "-o", "a.csv")
            rows = self.read_csv("a.csv")
            self.assertEqual(rows[2][rows[0].index(column)], cell)
            self.cli("print", "a.line", "--lesson", lesson, "--solution", "-o", "a.pdf")
            self.assertIn(column, self.tool("pdftotext", "-layout", "a.pdf", "-"))

        self.write("a.bas", 'INPUT N\nFOR I = 1 TO N : PRINT "=<b>"; : NEXT I')
        self.cli("print", "a.bas", "--input", "400", "-o", "a.csv")
        rows = self.read_csv("a.csv")
        self.assertEqual(len(rows), 804)
        self.assertEqual(rows[4:6], [["3", "2", 'PRINT "=<b>";', "", "'=<b>"],
                                     ["4", "2", "NEXT I", "I = 2", ""]])
        self.cli("print", "a.bas", "-o", "a.pdf")
        self.assertIn('PRINT "=<b>"', self.tool("pdftotext", "a.pdf", "-"))
