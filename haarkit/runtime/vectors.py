"""Short vectors for numba kernels, as LLVM's own, which it lowers to AVX-512, AVX2 or NEON.

Operators work lane by lane, wrap around, and take a scalar on the right as that value in every lane.
A `width` is a constant, or another vector whose width is meant.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import intrinsic as _intrinsic
from numba.extending import lower_builtin, models, register_model

LANES = 32  # windows, or samples, that are judged together
_FEATURES = numba.config.CPU_FEATURES if numba.config.CPU_FEATURES is not None else codegen.get_host_cpu_features()
REGISTER_LANES = 16 if "+avx512f" in _FEATURES else 8  # 32-bit lanes that one instruction can permute

_I32, _I64 = ir.IntType(32), ir.IntType(64)


class Vector(types.Type):
    def __init__(self, element: Any, width: int) -> None:
        self.element, self.width = element, width
        super().__init__(f"{element}x{width}")

    @property
    def is_float(self) -> bool:
        return isinstance(self.element, types.Float)

    @property
    def is_signed(self) -> bool:
        return getattr(self.element, "signed", False)


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(manager.lookup(vector.element).get_value_type(), vector.width))


def intrinsic(typer: Callable[..., Any]) -> Any:
    return _intrinsic(prefer_literal=True)(typer)


def _width(width: Any) -> int:
    return width.width if isinstance(width, Vector) else width.literal_value


def _shuffle(builder: Any, first: Any, second: Any, picks: Iterable[int]) -> Any:
    lanes = list(picks)
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_I32, len(lanes)), lanes))


def _spread(context: Any, builder: Any, value: Any, given: Any, wanted: Vector) -> Any:
    if isinstance(given, Vector):
        return value
    empty = context.get_value_type(wanted)(ir.Undefined)
    first = builder.insert_element(empty, context.cast(builder, value, given, wanted.element), _I32(0))
    return _shuffle(builder, first, empty, [0] * wanted.width)


def _define(function: Any, emit: Callable[[Any, Vector, Any, Any], Any], compares: bool = False) -> None:
    @infer_global(function)
    class _Template(AbstractTemplate):
        def generic(self, args: Any, _: Any) -> Any:
            if (
                len(args) == 2
                and isinstance(args[0], Vector)
                and (args[1] == args[0] or args[1] in types.number_domain)
            ):
                return signature(Vector(types.boolean, args[0].width) if compares else args[0], *args)
            return None

    def lower(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        return emit(builder, sig.args[0], args[0], _spread(context, builder, args[1], sig.args[1], sig.args[0]))

    lower_builtin(function, Vector, Vector)(lower)
    lower_builtin(function, Vector, types.Number)(lower)


def _arithmetic(name: str) -> Callable[..., Any]:
    return lambda builder, vector, a, b: getattr(builder, "f" * vector.is_float + name)(a, b)


def _comparison(sign: str) -> Callable[..., Any]:
    def emit(builder: Any, vector: Vector, a: Any, b: Any) -> Any:
        if vector.is_float:
            return builder.fcmp_ordered(sign, a, b)
        return (builder.icmp_signed if vector.is_signed else builder.icmp_unsigned)(sign, a, b)

    return emit


for _name, _instruction in {"add": "add", "sub": "sub", "mul": "mul", "truediv": "div", "lshift": "shl"}.items():
    _define(getattr(operator, _name), _arithmetic(_instruction))
for _function, _instruction in {operator.and_: "and_", operator.or_: "or_", operator.xor: "xor"}.items():
    _define(_function, _arithmetic(_instruction))
_define(operator.rshift, lambda builder, vector, a, b: (builder.ashr if vector.is_signed else builder.lshr)(a, b))
for _name, _sign in {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}.items():
    _define(getattr(operator, _name), _comparison(_sign), compares=True)


def _address(context: Any, builder: Any, sig: Any, args: Any, vector: Vector) -> Any:
    array = context.make_array(sig.args[0])(context, builder, args[0])
    index = context.cast(builder, args[1], sig.args[1], types.intp)
    if numba.config.BOUNDSCHECK:
        for end in (index, builder.add(index, index.type(vector.width - 1))):
            cgutils.do_boundscheck(context, builder, end, array.nitems)
    return builder.bitcast(builder.gep(array.data, [index]), context.get_value_type(vector).as_pointer())


@intrinsic
def load(_: Any, array: Any, index: Any, width: Any) -> Any:
    """`width` values from this flat index of a contiguous array."""
    vector = Vector(array.dtype, _width(width))

    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, sig, args, vector), align=1)

    return vector(array, index, width), emit


@intrinsic
def store(_: Any, array: Any, index: Any, values: Any) -> Any:
    """Write at this flat index of a contiguous array, converting to its type."""
    vector = Vector(array.dtype, values.width)

    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        address = _address(context, builder, sig, args, vector)
        builder.store(_convert(context, builder, args[2], values, vector), address, align=1)

    return types.void(array, index, values), emit


@intrinsic
def splat(_: Any, value: Any, width: Any) -> Any:
    """One value in every lane."""
    vector = Vector(types.unliteral(value), _width(width))
    return vector(value, width), lambda context, builder, sig, args: _spread(context, builder, args[0], value, vector)


def _convert(context: Any, builder: Any, value: Any, given: Vector, wanted: Vector) -> Any:
    old, new = getattr(given.element, "bitwidth", 1), wanted.element.bitwidth
    if given.is_float and wanted.is_float:
        name = "fpext" if new > old else "fptrunc"
    elif given.is_float:
        name = "fptosi"
    elif wanted.is_float:
        name = "sitofp" if given.is_signed else "uitofp"
    else:
        name = "trunc" if new <= old else "sext" if given.is_signed else "zext"
    return getattr(builder, name)(value, context.get_value_type(wanted))


@intrinsic
def convert(_: Any, values: Any, dtype: Any) -> Any:
    """The same numbers as another type, as C's cast gives them."""
    vector = Vector(dtype.dtype, values.width)
    return vector(values, dtype), lambda context, builder, sig, args: _convert(
        context, builder, args[0], values, vector
    )


@intrinsic
def reinterpret(_: Any, values: Any, dtype: Any) -> Any:
    """The same bits, cut into lanes of another type."""
    vector = Vector(dtype.dtype, values.width * values.element.bitwidth // dtype.dtype.bitwidth)
    return vector(values, dtype), lambda context, builder, sig, args: builder.bitcast(
        args[0], context.get_value_type(vector)
    )


@intrinsic
def where(_: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        return builder.select(args[0], args[1], _spread(context, builder, args[2], otherwise, chosen))

    return chosen(mask, chosen, otherwise), emit


@intrinsic
def bits(_: Any, mask: Any) -> Any:
    """A comparison's result as an integer, lane 0 in the lowest bit."""

    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        return builder.zext(builder.bitcast(args[0], ir.IntType(mask.width)), _I64)

    return types.int64(mask), emit


@intrinsic
def count_bits(_: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, sig, args: builder.ctpop(args[0])


@intrinsic
def lowest_bit(_: Any, word: Any) -> Any:
    """The number of the lowest bit that is set."""
    return types.int64(types.int64), lambda context, builder, sig, args: builder.cttz(args[0], cgutils.true_bit)


@intrinsic
def sqrt(_: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        name, kind = f"llvm.sqrt.v{values.width}f{values.element.bitwidth}", args[0].type
        return builder.call(cgutils.get_or_insert_function(builder.module, ir.FunctionType(kind, [kind]), name), args)

    return values(values), emit


@intrinsic
def total(_: Any, values: Any) -> Any:
    """The sum of integer lanes."""

    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        name, kind = f"llvm.vector.reduce.add.v{values.width}i{values.element.bitwidth}", args[0].type
        return builder.call(
            cgutils.get_or_insert_function(builder.module, ir.FunctionType(kind.element, [kind]), name), args
        )

    return values.element(values), emit


@intrinsic
def lane(_: Any, values: Any, index: Any) -> Any:
    return values.element(values, types.intp), lambda context, builder, sig, args: builder.extract_element(*args)


@intrinsic
def take(_: Any, values: Any, start: Any, step: Any, width: Any) -> Any:
    """`width` lanes from `start`, `step` apart. All three are constants."""
    picks = [start.literal_value + step.literal_value * i for i in range(_width(width))]
    vector = Vector(values.element, len(picks))
    return vector(values, start, step, width), lambda context, builder, sig, args: _shuffle(
        builder, args[0], args[0], picks
    )


@intrinsic
def interleave(_: Any, evens: Any, odds: Any) -> Any:
    picks = [i + side for i in range(evens.width) for side in (0, evens.width)]
    vector = Vector(evens.element, len(picks))
    return vector(evens, odds), lambda context, builder, sig, args: _shuffle(builder, args[0], args[1], picks)


@intrinsic
def running_sum(_: Any, values: Any) -> Any:
    """Each integer lane plus all those before it."""

    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        total, width = args[0], values.width
        for power in range(width.bit_length() - 1):
            shifted = _shuffle(builder, total.type(None), total, range(width - 2**power, 2 * width - 2**power))
            total = builder.add(total, shifted)
        return total

    return values(values), emit


@intrinsic
def permute(_: Any, table: Any, indices: Any) -> Any:
    """table[index] for each lane. Indices must be below the table's width, which must divide their count."""

    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        # LLVM turns this pattern into one shuffle instruction, but only at the table's own width.
        parts = []
        for start in range(0, indices.width, table.width):
            some, part = (
                _shuffle(builder, args[1], args[1], range(start, start + table.width)),
                args[0].type(ir.Undefined),
            )
            for i in map(_I32, range(table.width)):
                part = builder.insert_element(
                    part, builder.extract_element(args[0], builder.extract_element(some, i)), i
                )
            parts.append(part)
        while len(parts) > 1:
            pairs = zip(parts[::2], parts[1::2], strict=True)
            parts = [_shuffle(builder, a, b, range(2 * a.type.count)) for a, b in pairs]
        return parts[0]

    return Vector(table.element, indices.width)(table, indices), emit


@intrinsic
def transpose(_: Any, source: Any, starts: Any, first: Any, offset: Any, target: Any, at: Any, stride: Any) -> Any:
    """target[at + j * stride + i] = source[starts[first + i] + offset + j], for i and j below REGISTER_LANES."""
    size = REGISTER_LANES
    given, wanted = Vector(source.dtype, size), Vector(target.dtype, size)
    zips = [[half + i + side for i in range(size // 2) for side in (0, size)] for half in (0, size // 2)]

    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        def address(argument: int, index: Any, vector: Vector) -> Any:
            access = types.void(sig.args[argument], types.intp)
            return _address(context, builder, access, (args[argument], index), vector)

        places = builder.load(address(1, args[2], Vector(starts.dtype, size)), align=1)
        indices = (builder.add(builder.extract_element(places, _I32(i)), args[3]) for i in range(size))
        rows = [builder.load(address(0, index, given), align=1) for index in indices]
        for _ in range(size.bit_length() - 1):  # so many perfect shuffles are a transposition
            pairs = zip(rows[: size // 2], rows[size // 2 :], strict=True)
            rows = [_shuffle(builder, a, b, picks) for a, b in pairs for picks in zips]
        for j, row in enumerate(rows):
            index = builder.add(args[5], builder.mul(args[6], _I64(j)))
            builder.store(_convert(context, builder, row, given, wanted), address(4, index, wanted), align=1)

    return types.void(source, starts, types.intp, types.intp, target, types.intp, types.intp), emit
