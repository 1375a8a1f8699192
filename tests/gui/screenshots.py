#!/usr/bin/python3
"""Photographs every tab at work. Usage: TESSERA=PROGRAM screenshots.py WIDTH HEIGHT FOLDER"""
import sys
import time
from pathlib import Path

import desktop
from driver import Tessera

SCENES = {
    "taquin": ("alt+1", "6", "8", "6"),
    "track": ("alt+2", "Next", "Next", "Next"),
    "line": ("alt+3", *["Next"] * 11),
    "sphinx": ("alt+4", "f", "Up", "h", "h"),
}


def main(width, height, folder):
    home = desktop.start(width, height)
    for style in ("light", "dark"):
        app = Tessera(folder=home, ADW_DEBUG_COLOR_SCHEME=f"prefer-{style}")
        app.maximise(width, height)
        desktop.xdotool("mousemove", width // 2, 2)
        for tab, keys in SCENES.items():
            app.keys(*keys)
            time.sleep(1)
            app.screenshot().save(folder / f"{tab}-{width}-{style}.png", optimize=True)
        app.finish()


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
