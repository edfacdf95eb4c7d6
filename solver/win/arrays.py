"""Names for the arrays that the whole-game solver passes around."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Indices = NDArray[np.uint32]
"""Unsigned, which spares compiled code the test for an index that counts from the end."""
Cells = NDArray[np.uint16]
Bools = NDArray[np.bool_]

LookUp = Callable[[Ints], Floats]
"""From living players' points, on the last axis, to their chances as the first starts a turn."""
