"""What numba's cache is keyed on."""

import re
import shutil

from solver.win.fast.compiled import SOURCES, digest
from tests.helpers import ROOT


def test_the_key_follows_every_source_file(tmp_path):
    copies = tuple(shutil.copytree(folder, tmp_path / folder.name) for folder in SOURCES)
    keys = {digest()}
    assert digest(copies) in keys
    for name in ("rules/seats.py", "turn/aim.py", "win/transitions.py", "win/fast/kernel.py"):
        with (tmp_path / name).open("a") as file:
            file.write("CHANGED = 1\n")
        keys.add(digest.__wrapped__(copies))
    assert len(keys) == 5


def test_the_compiled_code_imports_no_figure_from_another_folder():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "solver/win").rglob("*.py"))
    imported = set(re.findall(r"from solver\.(\w+)", sources))
    assert imported - {"base", "errors"} == {folder.name for folder in SOURCES}
