import os
import sys
import tempfile
from pathlib import Path

from tests.bench import coarse, game, play, turn, web, whole

GROUPS = {
    "turn": turn.rows,
    "coarse": coarse.rows,
    "game": game.rows,
    "whole": whole.rows,
    "play": play.rows,
    "web": web.rows,
    "five": game.five,
    "crowds": coarse.crowds,
}
USUAL = list(GROUPS)[:-2]
"""The last two take about ten minutes each, and run only when named."""


def main(names):
    if unknown := set(names) - set(GROUPS):
        sys.exit(f"Unknown group {unknown.pop()}. Choose from: {', '.join(GROUPS)}.")
    for name in [name for name in os.environ if name.startswith("SIXBYSIX_")]:
        del os.environ[name]
    print("| What | Measured | Target | Met | Detail |\n| --- | ---: | ---: | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SIXBYSIX_CACHE"] = str(Path(folder, "cache"))
        for name in names or USUAL:
            for row in GROUPS[name](Path(folder)):
                target = f"{'≤' if row.at_most else '≥'} {row.target:g} {row.unit}"
                cells = (
                    row.what,
                    f"{row.measured:.3g} {row.unit}",
                    target,
                    "yes" if row.met else "NO",
                    row.detail,
                )
                print(f"| {' | '.join(map(str.strip, cells))} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
