"""Create or complete .venv/ with pinned versions: bootstrap.py base|plot|dev STAMP.

A marker stands while pip runs. An interrupted pip may leave a package that only looks installed,
so a marker found standing means starting afresh.
"""

import fcntl
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
EXTRAS = ("base", "plot", "dev")
"""Each includes those before it."""

AGAIN = "Run the same command to try again."
REMEDIES = {
    "No space left|Disk quota": f"The disk is full. Free about 1 GB. {AGAIN}",
    "Permission denied|Read-only file": f"{ROOT} is not writable. Copy it to a folder of your own.",
    "ensurepip|No module named (venv|pip)": (
        "This Python lacks its venv module. Install it: on Debian or Ubuntu, it is python3-venv."
    ),
    "CERTIFICATE_VERIFY": "The index is not trusted. Name your proxy's certificate in PIP_CERT.",
    "Retrying|ConnectionError|ProxyError|timed out|IncompleteRead|Connection broken": (
        f"The package index cannot be reached. Check the connection. {AGAIN}"
    ),
    "No matching distribution|ResolutionImpossible|Requires-Python": (
        f"A package has no wheel for Python {platform.python_version()} on {platform.system()} "
        f"{platform.machine()}. Use Python 3.11 to 3.15, or to 3.13 on an Intel Mac, and name it "
        "in PYTHON."
    ),
}
"""By what the failed step printed. The first match counts: with no network, no package is found."""


def is_ready(extra: str, stamp: str) -> bool:
    marker = VENV / f"ready-{extra}"
    return (VENV / "bin/python").exists() and marker.exists() and marker.read_text() == stamp


def run(*command: str | Path) -> None:
    subprocess.run(
        command,
        check=True,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )


def install(extra: str, stamp: str) -> None:
    print("Setting up .venv/, which takes a minute the first time...", flush=True)
    unfinished = VENV / "unfinished"
    if unfinished.exists() or not is_ready("base", stamp):
        run(sys.executable, "-m", "venv", "--clear", VENV)
    unfinished.touch()
    project = "." if extra == "base" else f".[{extra}]"
    # Only the tools for development may be built from source, on a Python too new for them.
    wheels = "--prefer-binary" if extra == "dev" else "--only-binary=:all:"
    pip = "-m", "pip", "install", "--quiet", "--disable-pip-version-check", wheels
    run(VENV / "bin/python", *pip, "-c", "scripts/pins.txt", "-e", project)
    # pip compiles what it copies, but not a checkout. Python may be told not to either.
    subprocess.run([VENV / "bin/python", "-m", "compileall", "-q", ROOT / "solver"], check=False)
    for included in EXTRAS[: EXTRAS.index(extra) + 1]:
        (VENV / f"ready-{included}").write_text(stamp)
    unfinished.unlink()


def explain(output: str) -> str:
    known = (remedy for sign, remedy in REMEDIES.items() if re.search(sign, output))
    last_words = "".join(f"  {line}\n" for line in output.strip().splitlines()[-6:])
    return f"{last_words}The set-up did not finish. {next(known, 'The lines above say why.')}"


def main(extra: str, stamp: str) -> None:
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # two first uses at once take turns
        try:
            if not is_ready(extra, stamp):
                install(extra, stamp)
        except subprocess.CalledProcessError as error:
            stopped = f"The set-up did not finish: it was stopped. {AGAIN}"
            sys.exit(stopped if error.returncode < 0 else explain(error.output))
        except OSError as error:
            sys.exit(explain(str(error)))
        except KeyboardInterrupt:
            sys.exit(f"The set-up did not finish: it was interrupted. {AGAIN}")


if __name__ == "__main__":
    main(*sys.argv[1:])
