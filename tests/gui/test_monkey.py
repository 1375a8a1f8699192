"""MONKEY_SEED and MONKEY_ACTIONS in the environment give another run, or a longer one."""
import os
import re
import shutil
import subprocess

import gui
from driver import GUTTER_NODE, QUARK_TABLE, excuse_leaks

SEED = os.environ.get("MONKEY_SEED", "1")
ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "600"))
LESSON = gui.ROOT / "tests/gui/period.lesson"


class Monkey(gui.GuiTest):
    def test_random_actions_do_no_harm(self):
        files = self.folder / "files"
        shutil.copytree(gui.ROOT / "tests/samples/format-1", files)
        shutil.copy(gui.ROOT / "tests/samples/hard.board", files)
        shutil.copy(LESSON, files)
        done = subprocess.run(
            [os.environ["TESSERA_MONKEY"], SEED, str(ACTIONS), files], text=True, errors="replace",
            capture_output=True, timeout=700 + ACTIONS // 4,
            env={**os.environ, "G_DEBUG": "fatal-warnings", "XDG_STATE_HOME": str(self.folder)})
        print(re.sub("(?m)^(?=.)", "# ", done.stdout))
        self.assertEqual(excuse_leaks(done.returncode, done.stderr, {QUARK_TABLE, GUTTER_NODE}), 0,
                         done.stderr[-30000:])
        for reached in ("histories", "in a lesson", "with ink", "on the controls of a tree",
                        "at a desk"):
            self.assertGreater(int(re.search(rf"(\d+) {reached}", done.stdout)[1]), 0, reached)
