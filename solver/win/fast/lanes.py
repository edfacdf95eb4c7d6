"""A vector of floats for numba, one lane for each score.

Left to itself, the compiler cannot prove that two rows of one array are distinct, and either
tests it at every step or gives up on vector instructions. These operations ask for them
outright, and LLVM fits them to the processor at hand. Each lane is computed as plain
floating point would, with no fused or reordered step, so results are the same everywhere.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

LANES = 16

Operation = Callable[..., Any]

_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_BITS = ir.VectorType(ir.IntType(64), LANES)
_CELLS = ir.VectorType(ir.IntType(16), LANES)


class _Lanes(types.Type):  # type: ignore[misc]
    """The numba type of one vector."""


register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))
_lanes = _Lanes("lanes")
_rows, _cell_rows = types.float64[:, ::1], types.uint16[:, ::1]


def _row(context: Any, builder: Any, signature: Any, args: Any, vector: Any) -> Any:
    """Give the address of ``args[0][args[1]]``."""
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [args[1]])


def _spread(builder: Any, scalar: Any) -> Any:
    vector = ir.Constant(ir.VectorType(scalar.type, LANES), None)
    for lane in range(LANES):
        vector = builder.insert_element(vector, scalar, ir.IntType(32)(lane))
    return vector


def _load(_: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row(context, builder, signature, args, _VECTOR), align=8, typ=_VECTOR)

    return _lanes(_rows, types.intp), emit


def _store(_: Any, array: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _row(context, builder, signature, args, _VECTOR), align=8)

    return types.void(_rows, types.intp, _lanes), emit


def _zeros(_: Any) -> Any:
    return _lanes(), lambda *_: ir.Constant(_VECTOR, [0.0] * LANES)


def _larger(_: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *args), *args)

    return _lanes(_lanes, _lanes), emit


def _add_scaled(_: Any, total: Any, factor: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.fadd(args[0], builder.fmul(_spread(builder, args[1]), args[2]))

    return _lanes(_lanes, types.float64, _lanes), emit


def _store_bits(_: Any, array: Any, row: Any, vector: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        bits = builder.and_(builder.bitcast(args[2], _BITS), _spread(builder, args[3]))
        address = _row(context, builder, signature, args, _CELLS)
        builder.store(builder.trunc(bits, _CELLS), address, align=2)

    return types.void(_cell_rows, types.intp, _lanes, types.int64), emit


def _agree(_: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        cells = builder.load(_row(context, builder, signature, args, _CELLS), align=2, typ=_CELLS)
        first = _spread(builder, builder.extract_element(cells, ir.IntType(32)(0)))
        different = builder.bitcast(builder.icmp_unsigned("!=", cells, first), ir.IntType(LANES))
        return builder.icmp_unsigned("==", different, different.type(0))

    return types.boolean(_cell_rows, types.intp), emit


def _stamp(_: Any, vector: Any, mask: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        whole = builder.bitcast(args[0], _BITS)
        cleared = builder.and_(whole, _spread(builder, builder.not_(args[1])))
        return builder.bitcast(builder.or_(cleared, _spread(builder, args[2])), _VECTOR)

    return _lanes(_lanes, types.int64, types.int64), emit


load: Operation = intrinsic(_load)
"""``load(array, row)`` is ``array[row]``, for rows of ``LANES`` floats."""
store: Operation = intrinsic(_store)
"""``store(array, row, vector)`` sets ``array[row]``."""
zeros: Operation = intrinsic(_zeros)
larger: Operation = intrinsic(_larger)
add_scaled: Operation = intrinsic(_add_scaled)
"""``add_scaled(total, factor, vector)`` is ``total + factor * vector``."""
store_bits: Operation = intrinsic(_store_bits)
"""``store_bits(array, row, vector, mask)`` puts each lane's bits of ``mask`` in a row of uint16."""
agree: Operation = intrinsic(_agree)
"""``agree(array, row)`` says whether such a row is the same in every lane."""
stamp: Operation = intrinsic(_stamp)
"""``stamp(vector, mask, bits)`` has ``bits`` in place of those of ``mask``, in every lane."""
