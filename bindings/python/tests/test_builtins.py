"""Types, attributes, locations and affine maps, against MLIR's."""

import array
from collections.abc import Iterator
from typing import Any

import ml_dtypes
import numpy as np
from reference import agrees, kind


@agrees
def test_types_are_downcast(ir: Any, m: Any) -> Iterator[object]:
    floats = "bf16 f16 f32 f64 tf32 f4E2M1FN f6E2M3FN f6E3M2FN f8E3M4 f8E4M3 f8E4M3B11FNUZ f8E4M3FN f8E4M3FNUZ f8E5M2"
    for text in [*floats.split(), "f8E5M2FNUZ", "f8E8M0FNU"]:
        ty = ir.Type.parse(text)
        yield repr(ty), ty.width, ty.type_name, type(ty).get() == ty, ty.typeid == type(ty).static_typeid
    others = "i1;si8;ui64;index;none;complex<f32>;tuple<>;(i1) -> f32;vector<[2]xi8>;tensor<?xi8>;tensor<*xi8>"
    for text in [*others.split(";"), "memref<2xi8>", "memref<*xi8>", "!demo.thing<1>"]:
        ty = ir.Type.parse(text)
        yield repr(ty), ty.type_name, repr(ir.Type(ty)), repr(ir.Type(ty).maybe_downcast())
        yield isinstance(ty, ir.ShapedType), ty.typeid == type(ty).static_typeid, hash(ty) == hash(ir.Type(ty))
        yield lambda ty=ty: repr(ir.ShapedType(ty))
        yield lambda ty=ty: ir.FloatType(ty)
    yield ir.F32Type.get() == ir.F32Type.get(ir.Context()), ir.F32Type.get() == "f32", ir.F32Type.get() != ty
    yield ir.F32Type.get().context is ir.Context.current, ir.F32Type.static_typeid == ir.F64Type.static_typeid
    yield lambda: ir.FloatType.static_typeid
    yield lambda: ir.Type.parse("tensor<")


@agrees
def test_scalar_and_aggregate_types(ir: Any, m: Any) -> Iterator[object]:
    integer, f32 = ir.IntegerType, ir.F32Type.get()
    for ty in integer.get_signless(1), integer.get_signed(7), integer.get_unsigned(128), integer.get(8, integer.SIGNED):
        yield ty, ty.width, ty.is_signless, ty.is_signed, ty.is_unsigned, repr(ty.signedness)
    function, pair = ir.FunctionType.get([ty, f32], []), ir.TupleType.get_tuple([ty, ir.NoneType.get()])
    yield function, repr(function.inputs), function.results, pair, pair.num_types, repr(pair.get_type(1))
    opaque = ir.OpaqueType.get("demo", "thing<1>")
    yield opaque, opaque.dialect_namespace, opaque.data, repr(ir.ComplexType.get(f32).element_type)
    yield lambda: ir.ComplexType.get(ir.IndexType.get())


@agrees
def test_shaped_types(ir: Any, m: Any) -> Iterator[object]:
    f32, dynamic = ir.F32Type.get(), ir.ShapedType.get_dynamic_size()
    tensor = ir.RankedTensorType.get((2, np.int64(3), dynamic), f32, ir.StringAttr.get("sparse"))
    yield tensor, tensor.shape, tensor.rank, tensor.has_static_shape, repr(tensor.encoding), tensor.get_dim_size(1)
    yield tensor.is_dynamic_dim(2), tensor.is_static_dim(2), ir.ShapedType.is_dynamic_size(dynamic)
    yield ir.RankedTensorType.get([], f32).encoding, ir.ShapedType.get_dynamic_stride_or_offset()
    unranked = ir.UnrankedTensorType.get(f32)
    yield unranked, unranked.has_rank, unranked.has_static_shape, lambda: unranked.rank, lambda: unranked.shape
    yield lambda: ir.RankedTensorType.get([1], ir.NoneType.get()), lambda: ir.RankedTensorType.get([-2], f32)
    for keywords in {}, {"scalable": [False, True]}, {"scalable_dims": [0]}:
        vector = ir.VectorType.get([2, 4], f32, **keywords)
        yield vector, vector.scalable, vector.scalable_dims
    yield lambda: ir.VectorType.get([1], f32, scalable=[]), lambda: ir.VectorType.get([1], f32, scalable_dims=[3])
    for text in "2x3xf32", "f32", "?x?xf32, strided<[?, 1], offset: ?>, 1", "4xf32, affine_map<(i) -> (i * 2 + 3)>":
        memref = ir.Type.parse(f"memref<{text}>")
        yield repr(memref.layout), memref.affine_map, memref.get_strides_and_offset(), memref.memory_space
        yield ir.MemRefType.get(memref.shape, f32, memref.layout, memref.memory_space) == memref
    yield ir.Type.parse("memref<4xf32, affine_map<(i) -> (i mod 2)>>").get_strides_and_offset
    yield ir.UnrankedMemRefType.get(f32, None), ir.UnrankedMemRefType.get(f32, ir.Attribute.parse("2")).memory_space


@agrees
def test_attributes_are_downcast(ir: Any, m: Any) -> Iterator[object]:
    texts = """
        unit; 1; true; 2.5 : f16; "text"; i32; [1]; {a}; @a; @a::@b; affine_map<(i) -> (i)>; strided<[1]>;
        affine_set<(i) : (i >= 0)>; array<i1: true>; array<i8: 1>; array<i16: 1>; array<i32: 1>; array<i64>;
        array<f32: 1.0>; array<f64: 1.0>; dense<1> : tensor<2xindex>; dense<1.0> : vector<2xf32>; #demo.thing<1>;
        sparse<> : tensor<1xi32>
    """
    for text in texts.split(";"):
        attribute = ir.Attribute.parse(text.strip())
        yield repr(attribute), repr(attribute.type), repr(ir.Attribute(attribute).maybe_downcast())
        for cls in ir.IntegerAttr, ir.BoolAttr, ir.SymbolRefAttr, ir.FlatSymbolRefAttr, ir.DenseElementsAttr:
            yield lambda cls=cls, attribute=attribute: repr(cls(attribute))
    yield repr(attribute.get_named("x")), lambda: ir.Attribute.parse("[")


@agrees
def test_scalar_attributes(ir: Any, m: Any) -> Iterator[object]:
    cases = [("i8", -1), ("i8", 255), ("i8", 256), ("ui8", 255), ("si64", -(2**63)), ("ui64", 2**63 - 1), ("i1", 1)]
    for ty, value in [*cases, ("index", np.int8(3))]:
        attribute = ir.IntegerAttr.get(ir.Type.parse(ty), value)
        yield repr(attribute), attribute.value, int(attribute)
    for ty, value in ("i128", -(2**100)), ("ui256", 2**255 + 1):
        attribute = ir.IntegerAttr.get(ir.Type.parse(ty), value)
        yield attribute, attribute.value % 2**128
    for ty in "f16", "bf16", "f32", "f64", "f8E4M3FN":
        attribute = ir.FloatAttr.get(ir.Type.parse(ty), 0.1)
        yield attribute, attribute.value, float(attribute)
    yield ir.FloatAttr.get_f32(float("inf")), ir.FloatAttr.get_f64(2), lambda: ir.FloatAttr.get(ir.IndexType.get(), 1.0)
    yield ir.BoolAttr.get(True), bool(ir.BoolAttr.get(False)), ir.BoolAttr.get(True).value, ir.UnitAttr.get()
    text, raw = ir.StringAttr.get('é"\n'), ir.StringAttr.get(b"\xff\0")
    yield text, text.value, raw, raw.value_bytes, ir.StringAttr.get_typed(ir.IndexType.get(), "a")
    yield ir.FlatSymbolRefAttr.get("a b"), ir.FlatSymbolRefAttr.get("a").value, ir.SymbolRefAttr.get(["a", "b"]).value
    yield lambda: ir.SymbolRefAttr.get([]), repr(ir.TypeAttr.get(ir.IndexType.get()).value)
    layout = ir.StridedLayoutAttr.get(4, [8, 1])
    yield layout, layout.offset, layout.strides, ir.StridedLayoutAttr.get_fully_dynamic(2)
    opaque = ir.OpaqueAttr.get("demo", b"thing<1>", ir.IndexType.get())
    yield opaque, opaque.dialect_namespace, opaque.data


@agrees
def test_aggregate_attributes(ir: Any, m: Any) -> Iterator[object]:
    one, unit = ir.Attribute.parse("1"), ir.UnitAttr.get()
    items = ir.ArrayAttr.get([one, unit])
    yield items + [one], len(items), repr(items[1]), repr(list(items)), lambda: items[2], bool(ir.ArrayAttr.get([]))
    entries = ir.DictAttr.get({"b": one, "a": unit})
    yield entries, len(entries), "a" in entries, "c" in entries, repr(entries["b"]), repr(entries[0]), ir.DictAttr.get()
    yield [entry.name for entry in entries], lambda: entries["c"], lambda: entries[2]
    for name, values in (
        ("Bool", [True, False]),
        ("I8", [-128]),
        ("I16", []),
        ("I32", [7, 8]),
        ("I64", [2**62]),
        ("F32", [-0.1]),
    ):
        dense = getattr(ir, f"Dense{name}ArrayAttr").get(values)
        yield repr(dense), len(dense), list(dense), dense + values, lambda dense=dense: dense[0]
    yield list(ir.DenseF64ArrayAttr.get([-0.1])), lambda: ir.DenseI8ArrayAttr.get([128])
    for name, value in ("I32Attr", 1), ("F32Attr", 1.0), ("SymbolRefAttr", ["a", "b"]), ("I64ArrayAttr", [1]):
        yield ir.AttrBuilder.contains(name), ir.AttrBuilder.get(name)(value, context=None)
    yield ir.AttrBuilder.contains("Missing"), lambda: ir.AttrBuilder.get("Missing")


@agrees
def test_dense_elements(ir: Any, m: Any) -> Iterator[object]:
    get, parse = ir.DenseElementsAttr.get, ir.Type.parse
    for dtype in "? i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8".split():  # noqa: SIM905
        for values in np.arange(6).reshape(3, 2), np.ones((2, 2)), np.array(1), np.zeros((0, 2)):
            for signless in True, False:
                dense = get(values.astype(dtype), signless)
                read = np.array(dense)
                yield dense, len(dense), dense.is_splat, repr(dense.type), read, read.shape, read.dtype
    four = np.arange(4)
    yield get(four, type=parse("index")), get(four, type=parse("vector<2x2xi64>")), get(four, shape=[2, 2])
    yield get(four[:1], shape=[3]), get(array.array("f", [1, 2])), lambda: get(four, shape=[3])
    yield lambda: get(four.astype(">i4")), lambda: get(four, type=parse("tensor<4xi64>"), shape=[4])
    yield get(four.astype(ml_dtypes.bfloat16).view("u2"), type=parse("bf16"))
    yield get(four.astype("c8"), type=parse("complex<f32>"))
    one, half = ir.Attribute.parse("-1 : i8"), ir.Attribute.parse("0.5 : f16")
    yield get([one, one]), get([half], parse("vector<1xf16>")), get([ir.BoolAttr.get(True), ir.BoolAttr.get(False)])
    yield lambda: get([]), lambda: get([one, half]), lambda: get([one], parse("i8"))
    splat = ir.DenseElementsAttr.get_splat(parse("tensor<2x2xf16>"), half)
    yield splat, repr(splat.get_splat_value()), get(four).get_splat_value
    yield lambda: ir.DenseElementsAttr.get_splat(parse("tensor<?xf16>"), half)
    yield lambda: ir.DenseElementsAttr.get_splat(parse("tensor<2xf32>"), half)
    for text in "[-1, 2]> : tensor<2xi8>", "[255, 2]> : tensor<2xui8>", "[true, false]> : tensor<2xi1>":
        dense = ir.Attribute.parse(f"dense<{text}")
        yield kind(dense), list(dense), lambda dense=dense: dense[2], lambda dense=dense: dense[-1]
    yield list(ir.Attribute.parse("dense<0.5> : tensor<2xf64>"))
    yield lambda: np.array(ir.Attribute.parse("dense<1.0> : tensor<2xbf16>"))
    blobs = [ir.DenseResourceElementsAttr.get_from_buffer(four + n, "w", parse("tensor<4xi64>")) for n in range(2)]
    yield ir.Operation.create("demo.weights", attributes={"all": ir.ArrayAttr.get(blobs)})


@agrees
def test_affine_expressions(ir: Any, m: Any) -> Iterator[object]:
    expr = ir.AffineExpr
    d0, d1, s0 = expr.get_dim(0), expr.get_dim(1), expr.get_symbol(0)
    built = [d0 + d1, 1 + d0, d0 - d1, 1 - d0, d0 - 3, 2 * d0, d0 * s0, d0 % 4, 3 % s0, expr.get_floor_div(d0, 2)]
    for it in [*built, expr.get_ceil_div(d0 + 1, s0), ir.AffineMulExpr.get(d1, expr.get_constant(3))]:
        yield repr(it), kind(it), it.lhs, kind(it.rhs), kind(expr.maybe_downcast(it))
        yield it.shift_dims(2, 1), it.shift_dims(2, 3, 1), it.shift_symbols(1, 2)
    yield d0 + 0 == d0, len({d0, expr.get_dim(0), s0}), d1.position, expr.get_constant(-4).value
    yield lambda: ir.AffineAddExpr(d0), expr.simplify_affine_expr(d0 + d1 - d0 + d1, 2, 0)
    yield (d0 * 2 + d1).compose(ir.AffineMap.get(2, 1, [d1, d0 + s0]))


@agrees
def test_affine_maps_and_sets(ir: Any, m: Any) -> Iterator[object]:
    expr, maps = ir.AffineExpr, ir.AffineMap
    d0, d1, s0, s2 = expr.get_dim(0), expr.get_dim(1), expr.get_symbol(0), expr.get_symbol(2)
    three = maps.get(2, 3, [d0 + s2, d1, d0 * 2 + d1])
    built = [maps.get_empty(), maps.get_constant(3), maps.get_identity(2), maps.get_minor_identity(3, 2), three]
    for it in [*built, maps.get_permutation([1, 2, 0]), maps.get(2, 0, [d0, d0])]:
        yield repr(it), it.n_dims, it.n_symbols, it.n_inputs, it.is_permutation, it.is_projected_permutation
        yield list(it.results), ir.AffineMapAttr.get(it), ir.AffineMapAttr.get(it).value == it
    yield three.get_submap([2, 0]), three.get_major_submap(1), three.get_minor_submap(2), three.replace(d0, s0, 2, 3)
    yield lambda: three.get_submap([3]), lambda: three.get_major_submap(3), lambda: maps.get_permutation([0, 0])
    yield maps.compress_unused_symbols([three, maps.get(2, 3, [d0])], ir.Context.current)
    points = ir.IntegerSet.get(2, 1, [d0 - d1, s0 - 4], [True, False])
    yield repr(points), points.n_equalities, points.n_inequalities, points.n_inputs, points.is_canonical_empty
    yield [(it.expr, it.is_eq) for it in points.constraints], points.get_replaced([d1, d0], [d0], 2, 0)
    yield ir.IntegerSet.get_empty(1, 1), ir.IntegerSet.get_empty(1, 1).is_canonical_empty, ir.IntegerSetAttr.get(points)
    yield lambda: ir.IntegerSet.get(1, 0, [], []), lambda: points.get_replaced([], [], 0, 0)


@agrees
def test_locations(ir: Any, m: Any) -> Iterator[object]:
    loc = ir.Location
    point, span, name = loc.file("a.py", 1, 2), loc.file("a.py", 1, 2, 3, 4), loc.name("x")
    call, fused = loc.callsite(name, [point, span, name]), loc.fused([point, name], ir.UnitAttr.get())
    for it in loc.unknown(), point, span, name, loc.name("x", point), call, fused, loc.fused([]), loc.fused([name]):
        yield repr(it), repr(it.attr), loc.from_attr(it.attr) == it, ir.Operation.create("a.b", loc=it).location == it
    yield span.filename, span.start_line, span.start_col, span.end_line, span.end_col, point.end_col
    yield name.name_str, name.child_loc, repr(call.callee), call.caller, fused.locations, fused.metadata
    yield lambda: loc.callsite(name, []), lambda: ir.NameLoc(point), lambda: ir.FusedLoc.get([name])
    with point:
        yield loc.current, ir.Operation.create("a.b").location
        with ir.Context() as inner:
            yield loc.current, ir.Context.current is inner, lambda: ir.Operation.create("a.b")
    yield loc.current, lambda: ir.InsertionPoint.current
