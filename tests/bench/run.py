"""The benchmark. It times whichever mudmarch is on PATH: scripts/bench builds one."""

import contextlib
import sys
import tempfile

import browser
import commands
import growth
import peers

PARTS = {"peers": peers, "growth": growth, "commands": commands, "browser": browser}

if __name__ == "__main__":
    wanted = sys.argv[1:] or list(PARTS)
    if not set(wanted) <= set(PARTS):
        sys.exit(f"usage: scripts/bench [{' | '.join(PARTS)}]...")
    for name in wanted:
        with tempfile.TemporaryDirectory(dir=".") as folder, contextlib.chdir(folder):
            PARTS[name].measure()
