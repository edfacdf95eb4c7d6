"""Create or complete .venv/ with pinned versions: bootstrap.py base|plot|dev STAMP.

A marker stands while pip runs. An interrupted pip may leave a package that only looks installed,
so a marker found standing means starting afresh.
"""

import fcntl
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
EXTRAS = ("base", "plot", "dev")
"""Each includes those before it."""


def is_ready(extra: str, stamp: str) -> bool:
    marker = VENV / f"ready-{extra}"
    return (VENV / "bin/python").exists() and marker.exists() and marker.read_text() == stamp


def install(extra: str, stamp: str) -> None:
    print("Setting up .venv/, which takes a minute the first time...")
    unfinished = VENV / "unfinished"
    if unfinished.exists() or not is_ready("base", stamp):
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    unfinished.touch()
    project = "." if extra == "base" else f".[{extra}]"
    pip = [VENV / "bin/python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", "scripts/pins.txt", "-e", project], check=True, cwd=ROOT)
    # pip compiles what it copies, but not a checkout. Python may be told not to either.
    subprocess.run([VENV / "bin/python", "-m", "compileall", "-q", ROOT / "solver"], check=False)
    for included in EXTRAS[: EXTRAS.index(extra) + 1]:
        (VENV / f"ready-{included}").write_text(stamp)
    unfinished.unlink()


def main(extra: str, stamp: str) -> None:
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # two first uses at once take turns
        try:
            if not is_ready(extra, stamp):
                install(extra, stamp)
        except (OSError, subprocess.CalledProcessError, KeyboardInterrupt) as error:
            sys.exit(f"The set-up did not finish; run the same command to try again. {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
