"""Runs a command on a private 1920 by 1080 desktop with no GPU."""
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "gui"))
import desktop  # noqa: E402

desktop.start(1920, 1080)
sys.exit(subprocess.run(sys.argv[1:]).returncode)
