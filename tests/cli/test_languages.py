"""Programs in Python and C, and the marks of programs in any language."""
import csv
import io
import re
import zipfile

import cli

EXAMPLES = cli.ROOT / "data/examples/program"
READING = "x0, y0, x1, y1 = map(int, input().split())"


def example(name, *changes):
    text = (EXAMPLES / name).read_text()
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text, old
        text = text.replace(old, new)
    return text


class Languages(cli.CliTest):
    def check(self, name, source, *options, status=0):
        done = self.cli("line", "check", self.write(name, source), *options, status=status)
        return done.stdout.decode().strip(), done.stderr.decode()

    def table(self, *arguments, **options):
        text = self.cli(*arguments, **options).stdout.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    def test_input_is_given_as_the_program_asks_for_it(self):
        for reading in ('x0, y0, x1, y1 = (int(input(n + "? ")) for n in "x0 y0 x1 y1".split())',
                        'x0, y0 = map(int, input("From: ").split())\n'
                        'x1, y1 = map(int, input("To: ").split())',
                        'x0, y0, x1, y1 = map(int, input("Enter x0,y0,x1,y1").split(","))',
                        "def ask():\n while True:\n  try: return int(input('? '))\n"
                        "  except Exception: print('Again')\n"
                        "x0, y0, x1, y1 = [ask() for _ in '1234']",
                        "import sys\nx0, y0, x1, y1 = map(int, sys.stdin.read().split())"):
            source = example("line.py", READING, reading) + 'input("Press Enter")\nexit(3)\n'
            self.assertEqual(self.check("a.py", source)[0], "right diagonal")

    def test_c_as_students_write_it(self):
        source = example("line.c", "int main(void)",
                         '#include <math.h>\nvoid write(int x, int y) {printf("%d,%d ", x, y);}\n'
                         "int wait, fork;\nvoid main()", 'printf("%d %d\\n", x, y)',
                         "write(x, round(y))", "return 1", "return", "return 0;",
                         "while (getchar() != '\\n');\nwhile (getchar() != '\\n');")
        saved = source.replace("\n", "\r\n").encode("utf-16")
        self.assertEqual(self.check("A.C", saved)[0], "right diagonal")

    def test_a_program_is_known_by_its_content(self):
        for name in ("line.py", "line.c"):
            self.assertEqual(self.check(name + ".txt", example(name))[0], "right diagonal")

    def test_errors_have_their_lines(self):
        for name, source, message in (
            ("a.py", "x = 1\nif x\n", "a.py:2: SyntaxError"),
            ("a.py", "import math\nimport nothing_such\n", "a.py:2: ModuleNotFoundError"),
            ("a.py", "def f():\n    return 1 // 0\nf()\n", "a.py:2: ZeroDivisionError"),
            ("a.py", "import sys\nsys.exit('no')\n", "a.py:2: SystemExit: no"),
            ("a.c", "int main(void) {\n x = 1;\n y = 1; }", r"a.c:2: .*x.*\na.c:3: "),
            ("a.c", "\n#include <conio.h>\n", "a.c:2: .*conio.h"),
            ("a.c", "void plot(void);\nint main(void) {\n plot(); }", "a.c:3: undefined ref"),
            ("a.c", "int x;\n", "a.c:1: undefined reference to .main"),
            ("a.c", '#include <stdio.h>\nint main(void) { int *x = 0;\nscanf("%d", x);\n}',
             "a.c:3: segmentation fault"),
            ("a.c", "int main(void) { int a[4], i = 4;\na[i] = 1;\n}", "a.c:2: an index is out"),
            ("a.c", "\nint f(int n) { return f(n + 1) + 1; }\nint main(void) { f(0); }",
             "a.c:2: segmentation fault"),
        ):
            with self.subTest(message):
                done = self.cli("line", "run", self.write(name, source), stdin=b"1", status=2)
                self.assertRegex(done.stderr.decode(), "^" + message)

    def test_the_usual_faults_are_named_and_told_apart(self):
        scores = {}
        for fault, *changes in (
            ("last pixel is missing", "x1 + 1", "x1"),
            ("one pixel too many", "x1 + 1", "x1 + 2"),
            ("first D is wrong", "d = 2 * dy - dx", "d = dy - dx"),
            ("one pixel late", "d = 2 * dy - dx", "d = -dx"),
            ("one pixel early", "    print(x, y)\n", "", "    d += 2 * dy",
             "    d += 2 * dy\n    print(x, y)"),
            ("x and y are swapped", "print(x, y)", "print(y, x)"),
            (r"starts at \(0, 0\)", "print(x, y)", "print(x - x0, y - y0)"),
            ("whatever its input", READING, "x0, y0, x1, y1 = 0, 0, 7, 4"),
            ("prints nothing", "print(x, y)", "pass"),
            ("draws a wrong pixel", "d -= 2 * dx", "pass"),
            ("stops with an error.*line 6: ZeroDivision", "y = y0", "y = y0 + 0 // dx"),
        ):
            _, report = self.check("a.py", example("line.py", *changes), status=1)
            self.assertRegex(report, f"{fault}.*Lines tried: 300")
            scores[fault] = int(report.split()[0])
        self.assertGreater(scores["last pixel is missing"], scores["first D is wrong"])
        self.assertGreater(scores["first D is wrong"], scores["one pixel late"])
        self.assertGreater(scores["one pixel late"], scores["x and y are swapped"])
        self.assertGreater(scores["x and y are swapped"], scores["whatever its input"])

    def test_in_every_language_the_starter_scores_nothing_and_a_near_miss_much(self):
        for suffix, *change in (("py", "x1 + 1", "x1"), ("c", "x <= x1", "x < x1"),
                                ("bas", "TO X1", "TO X1 - 1"),
                                ("asm", "xch r13\n\n", "dac\nxch r13\n\n")):
            _, report = self.check("a." + suffix, example("start." + suffix) + "\n", status=1)
            self.assertRegex(report, "^0 of 100. This is the starter, unchanged.")
            _, report = self.check("a." + suffix, example("line." + suffix, *change), status=1)
            self.assertRegex(report, r"^[67]\d of 100")

    def test_all_octants_can_be_asked_for_in_every_language(self):
        for suffix in ("bas", "asm", "py", "c"):
            with self.subTest(suffix):
                verdict, _ = self.check("a." + suffix, example("octants." + suffix),
                                        "--all-octants", "--integers-only")
                self.assertRegex(verdict, "^right")
                _, report = self.check("a." + suffix, example("line." + suffix), "--all-octants",
                                       status=1)
                self.assertIn("right in the first octant, but not", report)

    def test_integers_only_is_enforced_or_said_to_be_unchecked(self):
        dividing = example("line.bas", "  V = X :",
                           "  IF DX > 0 THEN Y = Y0 + (2 * DY * (X - X0) + DX) / (2 * DX)\nV = X :")
        verdict, report = self.check("a.bas", dividing, "--integers-only", status=1)
        self.assertEqual(verdict, "forbidden line 15")
        self.assertRegex(report, "^50 of 100.*Line 15 divides in the loop.")
        self.assertIn("uses a fraction", self.check(
            "a.bas", example("bug-last-pixel.bas", "DX = X1", "A = 0.5 : DX = X1"),
            "--integers-only", status=1)[1])
        self.assertNotIn("divides", self.check(
            "a.bas", example("bug-last-pixel.bas", "DX = X1", "A = X0 / 2 : DX = X1"),
            "--integers-only", status=1)[1])
        self.assertIn("was not checked", self.check("a.c", example("line.c"), "--integers-only")[1])

    def write_class(self):
        files = {"A_1_assignsubmission_file/line.py": example("line.py"),
                 "A_1_assignsubmission_file/report.pdf": "%PDF",
                 "B_2_assignsubmission_file/line.c": example("line.c", "x <= x1", "x < x1"),
                 "C_3_assignsubmission_file/line.py": "print 1\n",
                 "D_4_assignsubmission_file/report.pdf": "%PDF"}
        with zipfile.ZipFile(self.folder / "class.zip", "w") as archive:
            for name, text in files.items():
                archive.writestr(name, text)
            archive.extractall(self.folder / "class")

    def test_a_report_beside_a_program_is_no_failed_pupil(self):
        self.write_class()
        rows = self.table("line", "check", "class", status=1)
        self.assertEqual(list(rows[0]),
                         ["file", "language", "result", "ties", "line", "pixel", "report"])
        self.assertEqual([(row["file"][0], row["language"], row["result"]) for row in rows],
                         [("A", "Python", "right"), ("B", "C", "wrong"), ("C", "Python", "error"),
                          ("D", "", "error")])
        self.assertEqual(self.table("line", "check", "class.zip", status=1), rows)

    def test_programs_go_through_the_mark_book(self):
        self.write_class()
        self.write("class/A_1_assignsubmission_file/a.answers", "pupil: A\ntask: 1\n| 00000101\n")
        self.write("a.assignment", "task:\ndocument: line\n| 0 0 1 1\ntask:\ngenerate: python\n")
        rows = self.table("mark", "a.assignment", "class")
        self.assertEqual([(row["pupil"], row["result"]) for row in rows],
                         [("A", "right"), ("A", "right"), ("B", "missing"), ("B", "partial"),
                          ("C", "missing"), ("C", "wrong"), ("D", "missing"), ("D", "missing")])
        self.assertRegex(rows[3]["feedback"], "^C: The last pixel is missing")
        self.assertRegex(rows[5]["feedback"], "^Line 1: SyntaxError")

    def mark(self, assignment, files):
        for name, text in files.items():
            (self.folder / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            self.write("class/" + name, text)
        return [(row["pupil"], row["score"])
                for row in self.table("mark", self.write("a.assignment", assignment), "class")]

    def test_each_program_of_a_pupil_finds_its_task(self):
        tasks = "task:\ngenerate: c\ntask:\ngenerate: basic\ntask:\ngenerate: c\n"
        files = {"a3.c": "start.c", "b.bas": "line.bas", "c.c": "line.c"}
        self.assertEqual(self.mark(tasks, {"A_1_assignsubmission_file/" + name: example(source)
                                           for name, source in files.items()}),
                         [("A", "100"), ("A", "100"), ("A", "0")])

    def test_in_a_plain_folder_nobody_is_lost_or_merged(self):
        self.assertEqual(self.mark("task:\ngenerate: c\n", {
            "7a/a.answers": "pupil: A\n", "7a/b.c": example("line.c"), "7a/b.pdf": "",
            "C/c.answers": "pupil: C\n", "C/line.c": example("line.c"), "d.docx": "",
            "e.c": "#include <conio.h>\n", "f.py": "import nothing_such\n",
        }), [("7a/b.c", "100"), ("A", "0"), ("C", "100"), ("d.docx", "0"),
             ("e.c", ""), ("f.py", "")])

    def test_basic_may_print_decimal_pairs(self):
        source = example("bug-last-pixel.bas", "V = X : GOSUB HEX", "PRINT X, Y",
                         "V = Y : GOSUB HEX", "")
        self.assertIn("The last pixel is missing", self.check("a.bas", source, status=1)[1])

    def test_a_task_has_its_rules(self):
        starter = re.sub("(?m)^", "| ", example("start.c"))
        self.write("a.assignment", f"task:\ndo: write-octants-integers\ndocument: c\n{starter}\n")
        (self.folder / "class").mkdir()
        for name in ("line.c", "octants.c", "start.c"):
            self.write("class/" + name, example(name))
        rows = self.table("mark", "a.assignment", "class")
        self.assertEqual([row["result"] for row in rows], ["partial", "right", "wrong"])
        self.assertIn("was not checked", rows[1]["feedback"])
