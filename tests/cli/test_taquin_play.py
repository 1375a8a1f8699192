import hashlib
import os
import pty
import subprocess
import termios

import cli
from PIL import Image

PERFECT = (cli.ROOT / "data/examples/taquin/recording.taquin").read_text().split()[-1].encode()
CLASSIC = (cli.ROOT / "data/examples/taquin/classic.taquin").read_text()


class TaquinPlay(cli.CliTest):
    def play(self, keys, *arguments):
        line = self.cli("taquin", "play", *arguments, stdin=keys).stdout
        return line, (self.folder / "KEYS").read_bytes()

    def test_every_key_is_recorded_until_the_game_ends(self):
        self.write("KEYS", "an older and longer game")
        self.assertEqual(self.play(b"\x00\xff26\n 8"),
                         (b"You have quit after 1 moves\r\n", b"\x00\xff26\n "))
        self.assertEqual(self.play(b""), (b"You have quit after 0 moves\r\n", b""))
        self.assertEqual(self.play(PERFECT + b"6 "), (b"Winning field after 46 moves\r\n", PERFECT))

    def test_another_game_goes_on_and_leaves_keys_alone(self):
        self.write("KEYS", "8866 ")
        game = self.write("a.taquin", "goal: hole-first\n1 4 2\n3 0 5\n6 7 8\nmoves: 2\n")
        self.assertEqual(self.play(b"4", game), (b"Winning field after 2 moves\r\n", b"8866 "))

    def test_a_continued_recording_still_replays(self):
        self.assertEqual(self.play(b"8", self.write("game", "66"))[1], b"668")
        self.assertEqual(self.play(b"2", "KEYS")[1], b"6682")

    def test_a_classic_game_from_a_file_is_recorded_from_its_start(self):
        game = self.write("a.taquin", CLASSIC + "\nmoves: 66\n")
        self.assertEqual(self.play(b"8", game)[1], b"668")

    def test_no_input_is_overwritten(self):
        game = self.folder / self.write("a.raw", CLASSIC)
        self.assertIn("also the input", self.refusal("taquin", "play", game, "--frame", "a.raw"))
        with game.open("rb") as keys:
            self.assertIn("also the input",
                          self.refusal("taquin", "play", "--frame", "a.raw", stdin=keys))
        os.symlink(game, self.folder / "KEYS")
        self.assertIn("also the input", self.refusal("taquin", "play", game))
        self.assertEqual(game.read_text(), CLASSIC)

    def test_keys_gets_ordinary_permissions(self):
        (self.folder / self.write("KEYS", "")).chmod(0o400)
        self.cli("taquin", "play", umask=0o022)
        self.assertEqual((self.folder / "KEYS").stat().st_mode & 0o777, 0o644)

    def test_the_screen(self):
        self.play(b"", "--frame", "f.raw")
        self.play(b"", "--frame", "f.png")
        raw = (self.folder / "f.raw").read_bytes()

        def draw(left, top, width, height):
            return ["".join("#" if raw[y * 320 + x] else "." for x in range(left, left + width))
                    for y in range(top, top + height)]

        self.assertEqual(draw(94, 34, 4, 4), ["....", ".###", ".#..", ".#.."])
        self.assertEqual(draw(129 + 12, 37 + 6, 13, 3),  # the top of the 13
                         ["#############", "#####......##", "#.#########.#"])
        # Frozen from a frame that an independent drawing of the rules matches byte for byte.
        self.assertEqual(hashlib.sha256(raw).hexdigest()[:16], "3652e6487d05d5b3")

        picture = Image.open(self.folder / "f.png").convert("RGB")
        self.assertEqual((picture.size, picture.getpixel((130, 38))), ((320, 200), (255, 85, 255)))
        self.assertIn(".raw or .png", self.refusal("taquin", "play", "--frame", "f.gif"))

    def test_a_terminal_needs_no_enter_and_is_left_as_it_was(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        before = termios.tcgetattr(theirs)
        with subprocess.Popen([os.environ["TESSERA_CLI"], "taquin", "play"], cwd=self.folder,
                              stdin=theirs, stderr=theirs, stdout=subprocess.PIPE) as game:
            drawn = b""
            for key, counter in ((b"6", b"Moves: 0"), (b" ", b"Moves: 1")):
                while counter not in drawn:
                    drawn += os.read(ours, 4096)
                os.write(ours, key)
            self.assertEqual(game.stdout.read(), b"You have quit after 1 moves\r\n")
        self.assertIn(b" 13 ", drawn)
        self.assertEqual(termios.tcgetattr(theirs), before)
