"""Two Numba types: `Lanes`, 32 integers of 16 bits, and `Rows`, a pointer to several of those.

Operators work lane by lane, and a plain integer counts as itself in every lane. Arithmetic wraps,
`>>` brings in zeros, and a comparison is signed and gives a mask: all bits set, or none.
LLVM turns each operation into whatever vector instructions the processor has.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.datamodel import models

from tablee.compute.jit import kernel_with

LANES = 32

Lanes: TypeAlias = Any
Rows: TypeAlias = Any

# Without reference counts a kernel can't allocate arrays, and compiles much sooner.
entry = kernel_with(_nrt=False)
"""For a kernel that Python calls."""
routine = kernel_with(_nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""For one that only kernels call."""
inline = kernel_with(_nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)

_numba: Any = extending
_utils: Any = cgutils
_Type: Any = types.Type
_Model: Any = models.PrimitiveModel


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), LANES)


class _LanesType(_Type):  # type: ignore[misc]
    pass


class _RowsType(_Type):  # type: ignore[misc]
    pass


_LANES, _ROWS, _INT = _LanesType("Lanes"), _RowsType("Rows"), types.int64
_numba.register_model(_LanesType)(lambda manager, kind: _Model(manager, kind, _vector(16)))
_numba.register_model(_RowsType)(
    lambda manager, kind: _Model(manager, kind, _vector(16).as_pointer())
)


def _spread(builder: Any, value: Any) -> Any:
    if isinstance(value.type, ir.VectorType):
        return value
    first = builder.insert_element(
        _vector(16)(None), builder.trunc(value, ir.IntType(16)), ir.IntType(32)(0)
    )
    return builder.shuffle_vector(first, first, _vector(32)(None))


def _plain(kinds: tuple[Any, ...]) -> list[Any]:
    return [_INT if isinstance(kind, types.Integer) else kind for kind in kinds]


def _define(name: Any, result: Callable[..., Any], emit: Callable[..., Any]) -> None:
    """Teach Numba a function: `result` gives its type or None, and `emit` writes its code."""
    arity = emit.__code__.co_argcount - 1

    def signature(*kinds: Any) -> Any:
        kind = result(*_plain(kinds))
        return kind and kind(*_plain(kinds))

    def lower(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return emit(builder, *values) or context.get_dummy_value()

    typers = {
        1: lambda a: signature(a),
        2: lambda a, b: signature(a, b),
        3: lambda a, b, c: signature(a, b, c),
    }
    _numba.type_callable(name)(lambda _: typers[arity])
    for leading in ((_LanesType,), (_RowsType,), (types.Integer, _LanesType)):
        if len(leading) <= arity:
            _numba.lower_builtin(name, *leading, *[types.Any] * (arity - len(leading)))(lower)


def _if_lanes(*kinds: Any) -> Any:
    return _LANES if _LANES in kinds and {*kinds} <= {_LANES, _INT} else None


def _arithmetic(instruction: str) -> Callable[..., Any]:
    return lambda code, a, b: getattr(code, instruction)(_spread(code, a), _spread(code, b))


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda code, a, b: code.sext(
        code.icmp_signed(sign, _spread(code, a), _spread(code, b)), _vector(16)
    )


for _name, _instruction in {
    **{"add": "add", "sub": "sub", "mul": "mul", "and_": "and_", "or_": "or_", "xor": "xor"},
    **{"lshift": "shl", "rshift": "lshr"},
}.items():
    _define(getattr(operator, _name), _if_lanes, _arithmetic(_instruction))
    _define(getattr(operator, f"i{_name.rstrip('_')}"), _if_lanes, _arithmetic(_instruction))
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _define(getattr(operator, _name), _if_lanes, _comparison(_sign))
_define(operator.invert, _if_lanes, lambda code, a: code.not_(a))
_define(operator.neg, _if_lanes, lambda code, a: code.neg(a))


def _if_rows(result: Any) -> Callable[..., Any]:
    return lambda rows, index, *_: result if (rows, index) == (_ROWS, _INT) else None


def _store(code: Any, rows: Any, index: Any, value: Any) -> None:
    code.store(_spread(code, value), code.gep(rows, [index]), align=2)


_define(operator.getitem, _if_rows(_LANES), lambda code, r, i: code.load(code.gep(r, [i]), align=2))
_define(operator.setitem, _if_rows(types.none), _store)


def _intrinsic(result: Any) -> Callable[[Callable[..., Any]], Any]:
    """Make a kernel's function of one that writes its code."""

    def wrap(emit: Callable[..., Any]) -> Any:
        def typed(*kinds: Any) -> Any:
            return result(*_plain(kinds)), lambda _, code, __, values: emit(code, *values)

        by_arity = {
            1: lambda _, a: typed(a),
            2: lambda _, a, b: typed(a, b),
            3: lambda _, a, b, c: typed(a, b, c),
        }
        return _numba.intrinsic(by_arity[emit.__code__.co_argcount - 1])

    return wrap


def _call(code: Any, name: str, result: Any, value: Any) -> Any:
    kind = ir.FunctionType(result, [value.type])
    return code.call(_utils.get_or_insert_function(code.module, kind, name), [value])


@_intrinsic(_LANES)
def everywhere(code: Any, value: Any) -> Any:
    return _spread(code, value)


@_intrinsic(_LANES)
def where(code: Any, condition: Any, chosen: Any, otherwise: Any) -> Any:
    """`chosen` in the lanes where `condition` is not 0."""
    holds = code.icmp_signed("!=", condition, _vector(16)(None))
    return code.select(holds, _spread(code, chosen), _spread(code, otherwise))


@_intrinsic(_LANES)
def high_product(code: Any, a: Any, b: Any) -> Any:
    """`a * b // 65536`, both read as unsigned."""
    a, b = (code.zext(_spread(code, factor), _vector(32)) for factor in (a, b))
    return code.trunc(code.lshr(code.mul(a, b), _vector(32)([16] * LANES)), _vector(16))


@_intrinsic(_LANES)
def count_bits(code: Any, value: Any) -> Any:
    return _call(code, f"llvm.ctpop.v{LANES}i16", _vector(16), value)


@_intrinsic(_INT)
def total(code: Any, value: Any) -> Any:
    wide = code.sext(value, _vector(32))
    added = _call(code, f"llvm.vector.reduce.add.v{LANES}i32", ir.IntType(32), wide)
    return code.sext(added, ir.IntType(64))


@_intrinsic(types.boolean)
def anywhere(code: Any, value: Any) -> Any:
    lanes = code.bitcast(code.icmp_signed("!=", value, _vector(16)(None)), ir.IntType(LANES))
    return code.icmp_signed("!=", lanes, lanes.type(0))


@_intrinsic(_INT)
def in_lane(code: Any, value: Any, lane: Any) -> Any:
    return code.sext(code.extract_element(value, lane), ir.IntType(64))


@_intrinsic(_INT)
def set_lane(code: Any, rows: Any, index: Any, value: Any) -> Any:
    """Write one integer, counting lanes on from one row to the next."""
    integers = code.bitcast(rows, ir.IntType(16).as_pointer())
    code.store(code.trunc(value, ir.IntType(16)), code.gep(integers, [index]))
    return value


@_intrinsic(_LANES)
def first_lanes(code: Any, count: Any) -> Any:
    """The mask of that many lanes, at most 32,767."""
    return _comparison("<")(code, _vector(16)(list(range(LANES))), count)


@_intrinsic(_ROWS)
def rows_from(code: Any, rows: Any, index: Any) -> Any:
    return code.gep(rows, [index])


@_numba.intrinsic  # type: ignore[untyped-decorator]
def rows_of(_: Any, array: Any) -> Any:
    """A contiguous int16 array whose last dimension is `LANES`."""

    def emit(context: Any, code: Any, _: Any, values: Any) -> Any:
        data = context.make_array(array)(context, code, values[0]).data
        return code.bitcast(data, _vector(16).as_pointer())

    return _ROWS(array), emit


@_numba.intrinsic(prefer_literal=True)  # type: ignore[untyped-decorator]
def new_rows(_: Any, count: Any) -> Any:
    """A constant number of rows, not cleared, that last until the calling kernel returns."""

    def emit(_context: Any, code: Any, *_: Any) -> Any:
        with code.goto_entry_block():
            return code.alloca(_vector(16), count.literal_value)

    return _ROWS(count), emit


@inline
def larger(a: Lanes, b: Lanes) -> Lanes:
    return where(a > b, a, b)
