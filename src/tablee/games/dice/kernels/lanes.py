"""Eight doubles as one value, so that each instruction works on eight turns at once.

Only kernels can call these. `load` and `store` see a contiguous array as rows of eight, and check
no bounds. LLVM splits the vectors on processors with narrower ones; the results are the same.
"""

from __future__ import annotations

from typing import Any

import numba.extending
from llvmlite import ir

LANES = 8

_extending: Any = numba.extending
_types: Any = numba.types
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)


class _LanesType(_types.Type):  # type: ignore[misc]
    pass


@_extending.register_model(_LanesType)
class _LanesModel(_extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_LANES = _LanesType("Lanes")


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    return builder.gep(builder.bitcast(array.data, _VECTOR.as_pointer()), [args[1]])


def _load(_: Any, array: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=8)

    return _LANES(array, _types.int64), build


def _store(_: Any, array: Any, row: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, signature, args), align=8)
        return context.get_dummy_value()

    return _types.none(array, _types.int64, _LANES), build


def _spread(_: Any, number: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        lanes = _VECTOR(ir.Undefined)
        for lane in range(LANES):
            lanes = builder.insert_element(lanes, args[0], ir.IntType(32)(lane))
        return lanes

    return _LANES(_types.float64), build


def _add(_: Any, left: Any, right: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda _, builder, __, args: builder.fadd(*args)


def _times(_: Any, left: Any, right: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda _, builder, __, args: builder.fmul(*args)


def _larger(_: Any, left: Any, right: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *args), *args)

    return _LANES(_LANES, _LANES), build


def _if_below(_: Any, left: Any, right: Any, then: Any, otherwise: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered("<", *args[:2]), *args[2:])

    return _LANES(_LANES, _LANES, _LANES, _LANES), build


load = _extending.intrinsic(_load)
store = _extending.intrinsic(_store)
spread = _extending.intrinsic(_spread)
"""The same number in every lane."""
add = _extending.intrinsic(_add)
times = _extending.intrinsic(_times)
larger = _extending.intrinsic(_larger)
if_below = _extending.intrinsic(_if_below)
"""Lane by lane, `then if left < right else otherwise`."""
