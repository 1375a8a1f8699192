"""Each wall and each limit of the sandbox, as an ordinary user meets them."""
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import cli

NOBODY = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}


def in_c(body):
    return f"#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{\n{body}\n}}\n"


class Sandbox(cli.CliTest):
    def setUp(self):
        """Permissions hide nothing here, so only the sandbox can."""
        super().setUp()
        self.folder.chmod(0o777)
        self.tessera = shutil.copy(os.environ["TESSERA_CLI"], self.folder)
        self.secret = self.folder / self.write("marks.txt", "private")

    def run_as_user(self, *command, **environment):
        return subprocess.run(command, cwd=self.folder, input="", capture_output=True, text=True,
                              timeout=60, env={**os.environ, **environment}, **NOBODY)

    def run_inside(self, source, name="a.py", **environment):
        return self.run_as_user(self.tessera, "line", "run", self.write(name, source),
                                **environment)

    def assert_wall(self, attempt, **environment):
        """The attempt works outside the sandbox, and fails in it."""
        source = (f"import ctypes, os, socket\ntry:\n    {attempt}\n    print('done')\n"
                  "except (OSError, KeyError, AssertionError):\n    print('refused')\n")
        inside = self.run_inside(source, **environment)
        self.assertEqual(inside.stdout, "refused\n", inside.stderr)
        self.assertEqual(self.run_as_user(sys.executable, "a.py", **environment).stdout, "done\n")

    def assert_limit(self, source, message, name="a.py", status=3):
        done = self.run_inside(source, name)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertRegex(done.stderr, message)
        return done.stdout

    def test_the_users_files_are_not_there(self):
        self.assert_wall(f"open('{self.secret}')")
        self.assert_wall("open('/etc/passwd')")

    def test_nor_are_they_for_the_compiler(self):
        self.write("marks.h", "int main(void) { return 0; }\n")
        source = f'#include "{self.folder}/marks.h"\n'
        self.assertIn("No such file", self.run_inside(source, "a.c").stderr)
        self.assertEqual(self.run_as_user("cc", "-fsyntax-only", "a.c").returncode, 0)

    def test_nothing_is_written_but_in_a_scratch_folder_that_is_thrown_away(self):
        self.assert_wall(f"open('{self.folder}/left.txt', 'x')")
        source = ("import os\nprint(os.listdir())\nopen('own.txt', 'w')\n"
                  "print([top for top in ['/', *os.scandir('/')] if os.access(top, os.W_OK)])\n")
        for _ in range(2):
            self.assertEqual(self.run_inside(source).stdout, "[]\n[<DirEntry 'tmp'>]\n")

    def test_there_is_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.assert_wall(f"socket.create_connection({listener.getsockname()})")

    def test_the_environment_and_the_session_are_not_there(self):
        self.assert_wall("os.environ['PASSWORD']", PASSWORD="private")
        with socket.socket(socket.AF_UNIX) as bus:
            bus.bind(f"\0{self.folder}")
            bus.listen()
            self.assert_wall(f"socket.socket(socket.AF_UNIX).connect({bus.getsockname()})")
        with subprocess.Popen(["sleep", "60"], **NOBODY) as neighbour:
            try:
                self.assert_wall(f"os.kill({neighbour.pid}, 0)")
            finally:
                neighbour.kill()

    def test_a_loop_is_stopped(self):
        self.assert_limit("x = 1\nwhile x: pass\n", "^a.py:2: .*limit of 2 s")
        self.assert_limit(in_c("for (;;);"), "^a.c:4: .*limit of 2 s", "a.c")

    def test_a_sleeper_is_stopped(self):
        self.assert_limit("import time\ntime.sleep(1000)\n", "limit of 8 s")

    def test_output_is_limited(self):
        for name, source in (("a.py", "\n\n\nwhile True: print(1, 2)\n"),
                             ("a.c", in_c('for (;;) puts("1 2");'))):
            output = self.assert_limit(source, f"^{name}:4: the limit is 64 KiB of output", name)
            self.assertEqual(len(output), 65536)

    def test_memory_is_limited(self):
        source = "all = []\nwhile len(all) < 1000:\n    all.append(bytes(10**6)); print(end='.')\n"
        self.assertLess(len(self.assert_limit(source, "^a.py:3: MemoryError", status=2)), 269)
        self.assert_limit(in_c("for (int i = 0; i < 1000; i++) *(char *)malloc(1000000) = 1;"),
                          "^a.c:4: .*limit of 256 MiB", "a.c", 2)
        self.assert_wall("os.memfd_create('uncounted')")

    def test_the_disk_is_limited(self):
        source = ("for i in range(1000):\n    with open(str(i), 'wb') as file:\n"
                  "        file.write(bytes(50000))\n    print(end='.')\n")
        self.assertLess(len(self.assert_limit(source, "No space left", status=2)), 170)

    def test_processes_are_limited_and_none_is_left(self):
        marker = f"1000.{os.getpid()}"
        source = ("import subprocess\nfor i in range(20):\n"
                  f"    subprocess.Popen(['sleep', '{marker}'])\n    print(end='.')\n")
        self.assertIn(len(self.assert_limit(source, "BlockingIOError", status=2)), (1, 2))
        deadline = time.monotonic() + 30
        while subprocess.run(["pgrep", "-f", f"^sleep {marker}$"], capture_output=True).stdout:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_a_runaway_on_one_slope_costs_only_that(self):
        source = (cli.ROOT / "data/examples/program/line.py").read_text() + "while dx == 0: pass\n"
        done = self.run_as_user(self.tessera, "line", "check", self.write("a.py", source))
        self.assertRegex(done.stderr, "^99 of 100. .*does not stop.*Lines tried: 295. Right: 294.")

    def test_with_no_sandbox_nothing_runs_and_nobody_is_given_a_mark(self):
        source = f"open('{self.folder}/ran.txt', 'w')\n"
        (self.folder / "bin").mkdir()
        done = self.run_inside(source, PATH=str(self.folder / "bin"))
        self.assertEqual(done.returncode, 2)
        self.assertIn("Install the package “bubblewrap”", done.stderr)

        broken = self.folder / self.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: No' >&2; exit 1\n")
        broken.chmod(0o755)
        self.write("a.assignment", "task:\ngenerate: python\n")
        done = self.run_as_user(self.tessera, "mark", "a.assignment", "a.py",
                                PATH=str(broken.parent))
        self.assertRegex(done.stdout, ",unmarked,,.*It is not marked.*sandbox.*bwrap: No")
        self.assertFalse((self.folder / "ran.txt").exists())

    def test_a_missing_compiler_is_named(self):
        hide = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", self.secret,
                Path("/usr/bin/cc").resolve()]
        done = self.run_as_user(*hide, self.tessera, "line", "check", self.write("a.c", in_c("")))
        self.assertEqual(done.returncode, 2)
        self.assertIn("needs cc, which this computer lacks", done.stderr)
