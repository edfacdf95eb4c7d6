"""The tables come out the same whatever the processor."""

import os
import subprocess
import sys
from hashlib import sha256

import numpy as np
import pytest

from solver import Rules
from solver.tables import coarse_file
from solver.win.coarse import GRID_SIZES
from solver.win.grid import CROWDING
from solver.win.sweep import solve_each
from tests.helpers import ROOT

OLD_PROCESSOR = {
    "OPENBLAS_CORETYPE": "Nehalem",
    "NPY_DISABLE_CPU_FEATURES": " ".join(
        np.show_config("dicts")["SIMD Extensions"].get("found", ())
    ),
}


def digests():
    """Sum up a table in which players must mix, and what a coarse solve reads of the one below."""
    *_, table = solve_each(Rules(start=10), 3)
    coarse = coarse_file.read(ROOT / "tables" / coarse_file.file_name(Rules(), 4))
    scores = np.moveaxis(np.array([3, 9, 14, 22, 35])[np.indices((5,) * 4)], 0, -1)
    return [sha256(each.tobytes()).hexdigest() for each in (table.chances, coarse.rows(scores))]


@pytest.mark.slow
@pytest.mark.parametrize("more", [{}, {"NUMBA_CPU_NAME": "generic"}], ids=str)
def test_an_old_processor_rounds_alike(more):
    script = f"from {__name__} import digests; print(*digests())"
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | OLD_PROCESSOR | more, cwd=ROOT, text=True
    )
    assert printed.split() == digests()


@pytest.mark.parametrize("players", [players for _, players in coarse_file.SHIPPED])
def test_no_grid_hangs_on_how_a_power_is_rounded(players):
    unrounded = np.linspace(1, Rules().start ** CROWDING, GRID_SIZES[players]) ** (1 / CROWDING)
    assert np.abs(unrounded % 1 - 0.5).min() > 1e-6
