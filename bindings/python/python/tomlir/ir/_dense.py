"""Attributes that hold many numbers. They take any buffer, so NumPy is imported only by NumPy's own call."""

from __future__ import annotations

import math
import struct
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from tomlir import _native
from tomlir.ir._attributes import BoolAttr, FloatAttr, IntegerAttr
from tomlir.ir._context import Context, MLIRError, resolve
from tomlir.ir._handles import Attribute, Parameter, Type
from tomlir.ir._types import ComplexType, IndexType, IntegerType, RankedTensorType, ShapedType

T = TypeVar("T")


class DenseArrayAttr(Attribute, Generic[T], kind="attribute/builtin.dense_array"):
    """A flat list of numbers. MLIR has only its subclasses."""

    __slots__ = ()

    @classmethod
    def get(cls, values: Iterable[T], context: Context | None = None) -> Self:
        element_type = Type.parse(cls._KINDS[0].rpartition("/")[2], context)
        return cls._make("builtin.dense_array", None, {"element_type": element_type, "words": cls._words(values)})

    @classmethod
    def _words(cls, values: Iterable[Any]) -> list[int]:
        raise TypeError("only a dense array of one type of elements can be made")

    def _element(self, index: int) -> T:
        element: T = _native.element(self, index)
        return element

    def __len__(self) -> int:
        return _native.element_count(self)

    def __getitem__(self, index: int) -> T:
        if not -len(self) <= index < len(self):
            raise IndexError("DenseArray index out of range")
        return self._element(index % len(self))

    def __iter__(self) -> Iterator[T]:
        return map(self._element, range(len(self)))

    def __add__(self, others: Iterable[T]) -> Self:
        return self.get([*self, *others], self.context)


class DenseBoolArrayAttr(DenseArrayAttr[bool], kind="attribute/builtin.dense_array/i1"):
    __slots__ = ()

    @classmethod
    def _words(cls, values: Iterable[Any]) -> list[int]:
        return [int(bool(value)) for value in values]

    def _element(self, index: int) -> bool:
        return bool(_native.element(self, index))


class _PackedArray(DenseArrayAttr[T]):
    __slots__ = ()
    _FORMATS: ClassVar[str]
    """The `struct` formats of an element, and of the word that stores it."""

    @classmethod
    def _words(cls, values: Iterable[Any]) -> list[int]:
        items = list(values)
        try:
            packed = struct.pack(f"{len(items)}{cls._FORMATS[0]}", *items)
        except struct.error as error:
            raise TypeError(f"{cls.__name__} cannot hold these values: {error}") from None
        return list(struct.unpack(f"{len(items)}{cls._FORMATS[1]}", packed))


class DenseI8ArrayAttr(_PackedArray[int], kind="attribute/builtin.dense_array/i8"):
    __slots__ = ()
    _FORMATS = "bb"


class DenseI16ArrayAttr(_PackedArray[int], kind="attribute/builtin.dense_array/i16"):
    __slots__ = ()
    _FORMATS = "hh"


class DenseI32ArrayAttr(_PackedArray[int], kind="attribute/builtin.dense_array/i32"):
    __slots__ = ()
    _FORMATS = "ii"


class DenseI64ArrayAttr(_PackedArray[int], kind="attribute/builtin.dense_array/i64"):
    __slots__ = ()
    _FORMATS = "qq"


class DenseF32ArrayAttr(_PackedArray[float], kind="attribute/builtin.dense_array/f32"):
    __slots__ = ()
    _FORMATS = "fI"


class DenseF64ArrayAttr(_PackedArray[float], kind="attribute/builtin.dense_array/f64"):
    __slots__ = ()
    _FORMATS = "dq"


_FLOAT_FORMATS = {"e": "f16", "f": "f32", "d": "f64", "Zf": "complex<f32>", "Zd": "complex<f64>"}
_NUMPY_TYPES = {"i1": "?", "index": "<i8", "f16": "<f2", "f32": "<f4", "f64": "<f8"}
_NUMPY_TYPES |= {"complex<f32>": "<c8", "complex<f64>": "<c16"}
_NUMPY_TYPES |= {
    f"{sign}i{8 * size}": f"<{code}{size}"
    for sign, code in (("", "i"), ("s", "i"), ("u", "u"))
    for size in (1, 2, 4, 8)
}


def _element_type(view: memoryview, signless: bool, context: Context) -> Type:
    code = view.format.lstrip("@=<")
    if code in _FLOAT_FORMATS:
        return Type.parse(_FLOAT_FORMATS[code], context)
    if code == "?":
        return IntegerType.get_signless(1, context)
    if code.lower() not in ("b", "h", "i", "l", "q", "n"):
        raise ValueError(f"unimplemented array format conversion from format: {view.format}")
    signedness = IntegerType.SIGNED if code.islower() else IntegerType.UNSIGNED
    return IntegerType.get(8 * view.itemsize, IntegerType.SIGNLESS if signless else signedness, context)


def _view(array: Any) -> memoryview:
    """The buffer of `array`. NumPy has none for the types of `ml_dtypes`, which are then seen as their bits."""
    try:
        view = memoryview(array)
    except ValueError:
        view = memoryview(array.view(f"u{array.itemsize}"))
    if view.itemsize > 1 and (view.format[0] in ">!" or sys.byteorder == "big" and view.format[0] != "<"):
        raise ValueError(f"unimplemented array format conversion from format: {view.format}")
    return view


def _static_shape(type: Type, parameter: str) -> ShapedType:
    if not (ShapedType._admits(type) and ShapedType._of(type).has_static_shape):
        raise ValueError(f"Expected a static ShapedType for the {parameter} parameter: {type!r}")
    return ShapedType._of(type)


def _bytes_in(element_type: Type) -> int:
    if isinstance(element_type, ComplexType):
        return 2 * _bytes_in(element_type.element_type)
    return math.ceil((_native.bit_width(element_type) or 64) / 8)


def holds(dtype: Any, element_type: Type) -> bool:
    """Whether the bytes of NumPy's `dtype` mean the same as `element_type`. The sign of an integer does not count."""
    if dtype.itemsize != _bytes_in(element_type):
        return False
    if isinstance(element_type, IntegerType | IndexType):
        return bool(dtype.name.startswith(("bool", "int", "uint")))
    if isinstance(element_type, ComplexType):
        return bool(_NUMPY_TYPES.get(str(element_type)) == dtype.str)
    # NumPy and `ml_dtypes` spell MLIR's names out: `float32`, `bfloat16`, `float8_e4m3fn`.
    spelled = dtype.name.replace("float", "f").replace("_", "")
    # Its `float128` is C's `long double`, which is seldom IEEE's type of that width.
    return bool(spelled != "f128" and spelled == str(element_type).lower())


def _encode(element: Attribute) -> bytes:
    if not isinstance(element := element.maybe_downcast(), IntegerAttr | BoolAttr | FloatAttr):
        raise ValueError(f"Illegal element type for DenseElementsAttr: {element!r}")
    bits: int = _native.parameter(element, "bits" if isinstance(element, FloatAttr) else "value")
    return (bits % (1 << (_native.bit_width(element.type) or 64))).to_bytes(_bytes_in(element.type), "little")


class DenseElementsAttr(Attribute, kind="attribute/builtin.dense_elements"):
    """A number for each element of a tensor or a vector. `numpy.array` reads it."""

    __slots__ = ()
    _data = Parameter[bytes]("data")
    type = Parameter[ShapedType]("ty")

    @classmethod
    def get(
        cls,
        array: Any = None,
        signless: bool | Type | None = True,
        type: Type | None = None,
        shape: Sequence[int] | None = None,
        context: Context | None = None,
        *,
        attrs: Sequence[Attribute] | None = None,
    ) -> Self:
        """Makes one of a buffer such as a NumPy array, which it copies, or of a list of attributes.

        A buffer's bytes are taken as they are. `type` is that of an element or of the whole, and by default follows
        from the buffer, as `shape` does. One element stands for all. For a list, the second argument is the type.
        """
        if attrs is not None or isinstance(array, list | tuple):
            return cls._of_attributes(
                array if attrs is None else attrs, signless if isinstance(signless, Type) else type
            )
        if type is None:
            view = _view(memoryview(array))
            type = _element_type(view, bool(signless), resolve(context))
        else:
            view = _view(array)
        if not ShapedType._admits(type):
            type = RankedTensorType.get((view.shape or ()) if shape is None else shape, type)
        elif shape is not None:
            raise ValueError("Shape may only be specified explicitly when the type is not a shaped type.")
        return cls._of_bytes(type, view.tobytes())

    @classmethod
    def _of_bytes(cls, type: Type, data: bytes) -> Self:
        try:
            return cls._make("builtin.dense_elements", None, {"ty": type, "data": data})
        except MLIRError as error:
            raise ValueError(f"DenseElementsAttr could not be constructed from the given buffer. {error}") from None

    @classmethod
    def _of_attributes(cls, attrs: Sequence[Attribute], type: Type | None) -> Self:
        if not attrs:
            raise ValueError("Attributes list must be non-empty.")
        if not all(isinstance(attr, Attribute) for attr in attrs):
            raise TypeError("expected a buffer, or a list of attributes")
        shaped = RankedTensorType.get([len(attrs)], attrs[0].type) if type is None else _static_shape(type, "type")
        for attr in attrs:
            if attr.type != shaped.element_type:
                raise ValueError(
                    "All attributes must be of the same type and match the type parameter: "
                    f"expected={shaped!r}, but got={attr.type!r}"
                )
        return cls._of_bytes(shaped, b"".join(map(_encode, attrs)))

    @classmethod
    def get_splat(cls, shaped_type: Type, element_attr: Attribute) -> Self:
        if _static_shape(shaped_type, "shaped_type").element_type != element_attr.type:
            raise ValueError(
                "Shaped element type and attribute type must be equal: "
                f"shaped={shaped_type!r}, element={element_attr!r}"
            )
        return cls._of_bytes(shaped_type, _encode(element_attr))

    def __len__(self) -> int:
        return math.prod(self.type.shape)

    @property
    def is_splat(self) -> bool:
        return _native.is_splat(self)

    def get_splat_value(self) -> Attribute:
        if not self.is_splat or (value := _native.element(self, 0)) is None:
            raise ValueError("get_splat_value called on a non-splat attribute")
        return Attribute._of(value)

    def _element(self, index: int) -> Any:
        if index < 0 or (element := _native.element(self, index)) is None:
            raise IndexError("attempt to access out of bounds element")
        return element.value

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        if (code := _NUMPY_TYPES.get(str(self.type.element_type))) is None:
            raise TypeError(f"NumPy has no type for {self.type.element_type}")
        stored = numpy.frombuffer(self._data, code)
        shape = self.type.shape
        array = numpy.broadcast_to(stored.reshape(()), shape) if len(stored) == 1 else stored.reshape(shape)
        return numpy.array(array, dtype, order="C") if copy else numpy.asarray(array, dtype)

    def __buffer__(self, flags: int, /) -> memoryview:
        """What `memoryview` calls, from Python 3.12 on."""
        return memoryview(self.__array__())


class DenseIntElementsAttr(DenseElementsAttr, kind="attribute/builtin.dense_elements/integer"):
    __slots__ = ()

    def __getitem__(self, index: int) -> int:
        return int(self._element(index))

    def __iter__(self) -> Iterator[int]:
        return map(self.__getitem__, range(len(self)))


class DenseFPElementsAttr(DenseElementsAttr, kind="attribute/builtin.dense_elements/float"):
    __slots__ = ()

    def __getitem__(self, index: int) -> float:
        return float(self._element(index))

    def __iter__(self) -> Iterator[float]:
        return map(self.__getitem__, range(len(self)))


class DenseResourceElementsAttr(Attribute, kind="attribute/builtin.dense_resource_elements"):
    """Elements that are kept beside the IR, under a name."""

    __slots__ = ()
    attr_name = "builtin.dense_resource_elements"

    @classmethod
    def get_from_buffer(
        cls,
        array: Any,
        name: str,
        type: Type,
        alignment: int | None = None,
        is_mutable: bool = False,
        context: Context | None = None,
    ) -> Self:
        """Copies the buffer. If `name` is taken, a number is added to it."""
        if not ShapedType._admits(type):
            raise ValueError("Constructing a DenseResourceElementsAttr requires a ShapedType.")
        view = _view(array)
        key = _native.store_blob(type.context, name, view.tobytes(), alignment or view.itemsize)
        return cls._make("builtin.dense_resource_elements", context, {"ty": type, "key": key})
