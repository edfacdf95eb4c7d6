"""Names for the arrays that the whole-game solver passes around, and two ways to read them."""

from collections.abc import Callable
from functools import reduce

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Indices = NDArray[np.uint32]
"""Unsigned indices spare compiled code the test for an index that counts from the end."""
Cells = NDArray[np.uint16]
Bools = NDArray[np.bool_]

LookUp = Callable[[Ints], Floats]
"""A function from scores, with the seats on the last axis, to the chances at each."""


def at(table: Floats, places: Ints) -> Floats:
    """Read a table that has an axis for each seat. The last axis of ``places`` indexes those."""
    rows: Floats = table[tuple(np.moveaxis(places, -1, 0))]
    return rows


def sum_in_order(terms: Floats) -> Floats:
    """Add along the first axis, from first to last, so that every processor rounds alike.

    ``@`` and ``sum`` promise no order. In a table, a last bit can decide between two equal replies.
    """
    total: Floats = reduce(np.add, terms)
    return total
