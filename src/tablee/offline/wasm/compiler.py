"""From one of Numba's compiled functions to WebAssembly, with the LLVM that Numba brings.

It needs no linker: a lone object file is a valid module, and position-independent code finds its
constants wherever the browser puts them.
"""

from __future__ import annotations

import io
import re
from typing import Any, NamedTuple

import llvmlite.binding as llvm

from tablee.offline.wasm.arguments import SLOT_BYTES

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
"""Safari 16.4 has them all."""

_HEADER_BYTES = 8
_CUSTOM_SECTION, _DATA_SECTION, _DATA_COUNT_SECTION = 0, 11, 12

_LOW, _HIGH = (", ".join(f"i32 {first + lane}" for lane in range(16)) for first in (0, 16))
_REWRITES = {
    # LLVM 22 aborts on a mask of 32 lanes read as one integer.
    r"%(\S+) = bitcast <32 x i1> (\S+) to i32": rf"""
        %low.\1 = shufflevector <32 x i1> \2, <32 x i1> poison, <16 x i32> <{_LOW}>
        %high.\1 = shufflevector <32 x i1> \2, <32 x i1> poison, <16 x i32> <{_HIGH}>
        %low16.\1 = bitcast <16 x i1> %low.\1 to i16
        %high16.\1 = bitcast <16 x i1> %high.\1 to i16
        %low32.\1 = zext i16 %low16.\1 to i32
        %high32.\1 = zext i16 %high16.\1 to i32
        %raised.\1 = shl i32 %high32.\1, 16
        %\1 = or i32 %raised.\1, %low32.\1""",
    # It would count bits one lane at a time, since WebAssembly counts them only in bytes.
    r"%(\S+) = .*@llvm.ctpop.v32i16\(<32 x i16> (\S+)\).*": r"""
        %bytes.\1 = bitcast <32 x i16> \2 to <64 x i8>
        %counts.\1 = call <64 x i8> @llvm.ctpop.v64i8(<64 x i8> %bytes.\1)
        %pairs.\1 = bitcast <64 x i8> %counts.\1 to <32 x i16>
        %sums.\1 = mul <32 x i16> %pairs.\1, splat (i16 257)
        %\1 = lshr <32 x i16> %sums.\1, splat (i16 8)""",
}
"""Of LLVM's instructions, once optimised: its optimiser would undo them."""


class Compiled(NamedTuple):
    code: bytes
    """It exports `run(arguments, result)`, which gives 0 unless the kernel raised an error."""
    constants: bytes
    """What it expects at `__memory_base`."""


def compile_kernel(overload: Any) -> Compiled:
    """`overload` is one of a dispatcher's `overloads`."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    native = overload.library._get_module_for_linking()
    entry = _entry(native.get_function(overload.fndesc.llvm_func_name))
    module = llvm.parse_assembly(f"{native}\n{entry}")
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != "run":
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    for function in module.functions:
        if function.is_declaration and not function.name.startswith("llvm."):
            raise NotImplementedError(f"{overload.fndesc.qualname} calls {function.name}")
    text = str(module)
    for instruction, replacement in _REWRITES.items():
        text = re.sub(instruction, replacement, text)
    return _take_constants_out(machine.emit_object(llvm.parse_assembly(text)))


def _entry(kernel: Any) -> str:
    """Numba's functions take a place for their result and one for an error, then the numbers."""
    kinds = [str(argument.type) for argument in kernel.arguments][2:]
    loads = "".join(
        f"%at{index} = getelementptr i8, ptr %slots, i32 {SLOT_BYTES * index}\n"
        f"%slot{index} = load {kind}, ptr %at{index}\n"
        for index, kind in enumerate(kinds)
    )
    numbers = "".join(f", {kind} %slot{index}" for index, kind in enumerate(kinds))
    return f"""define i32 @run(ptr %slots, ptr %result) "wasm-export-name"="run" {{
    %error = alloca ptr
    {loads}%status = call i32 @"{kernel.name}"(ptr %result, ptr %error{numbers})
    ret i32 %status
    }}"""


def _take_constants_out(module: bytes) -> Compiled:
    """Left in, they would be written from address 0, over Python's own."""
    stream, code, constants = io.BytesIO(module), bytearray(module[:_HEADER_BYTES]), bytearray()
    start = stream.seek(_HEADER_BYTES)
    while section := stream.read(1):
        content = io.BytesIO(stream.read(_number(stream)))
        if section[0] == _DATA_SECTION:
            for _ in range(_number(content)):
                content.read(2)  # The memory's number, and `i32.const`.
                offset = _number(content)
                content.read(1)  # `end`
                constants = constants.ljust(offset, b"\0") + content.read(_number(content))
        elif section[0] not in (_CUSTOM_SECTION, _DATA_COUNT_SECTION):
            code += module[start : stream.tell()]
        start = stream.tell()
    return Compiled(bytes(code), bytes(constants))


def _number(stream: io.BytesIO) -> int:
    """In LEB128: seven bits a byte, the lowest first."""
    byte = stream.read(1)[0]
    return byte if byte < 0x80 else byte - 0x80 + (_number(stream) << 7)
