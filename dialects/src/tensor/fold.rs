//! Folding the ops on tensors.

use tomlir::builtin::{DYNAMIC, DenseElementsAttr, FloatAttr, IntegerAttr};
use tomlir::interfaces::ShapedType;
use tomlir::{Attribute, Builder, Fold, Ir, Op, Rewrite, Type, Value};

use super::canonicalize::{extract_generated, reshapes, simplify_pad, slices};
use super::speculation::claims_nothing_new;
use super::{
    BitcastOp, CastOp, CollapseShapeOp, DimOp, EmptyOp, ExpandShapeOp, ExtractOp, ExtractSliceOp, FromElementsOp,
    GenerateOp, InsertOp, InsertSliceOp, PadOp, ReshapeOp, SplatOp, position, shape,
};
use crate::arith::lanes::source;
use crate::mixed::Mixed;

/// Implements `fold`, and with a second function `canonicalize`.
macro_rules! folders {
    ($($op:ident, $hooks:ident, $constants:ident => $fold:expr $(, $simplify:path)?;)*) => {$(
        impl super::$hooks for super::$op {
            fn fold(self, ir: &mut Ir, constants: super::$constants) -> Option<Fold> {
                let fold: fn(Self, &mut Ir, super::$constants) -> Option<Fold> = $fold;
                fold(self, ir, constants)
            }

            $(fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
                $simplify(self, b)
            })?
        }
    )*};
}

folders! {
    RankOp, RankOpHooks, RankOpConstants => |op, ir, _| Some(index(ir, shape(ir, op.tensor(ir))?.len().try_into().ok()?));
    DimOp, DimOpHooks, DimOpConstants => |op, ir, _| dim(op, ir);
    SplatOp, SplatOpHooks, SplatOpConstants => |op, ir, constants| filled(ir, *op, constants.input);
    FromElementsOp, FromElementsOpHooks, FromElementsOpConstants => |op, ir, constants| listed(op, ir, constants.elements);
    PadOp, PadOpHooks, PadOpConstants => |op, ir, _| pad(op, ir), simplify_pad;
    ConcatOp, ConcatOpHooks, ConcatOpConstants =>
        |op, ir, _| if let [only] = *op.inputs(ir) { same_typed(ir, *op, only) } else { None };
    ExtractOp, ExtractOpHooks, ExtractOpConstants => |op, ir, constants| extract(op, ir, constants.tensor), extract_generated;
    InsertOp, InsertOpHooks, InsertOpConstants =>
        |op, ir, constants| (splat_value(ir, constants.dest)? == constants.scalar?).then(|| op.dest(ir).into());
    GatherOp, GatherOpHooks, GatherOpConstants => |op, ir, constants| filled(ir, *op, splat_value(ir, constants.source));
    CastOp, CastOpHooks, CastOpConstants => |op, ir, _| uncast(ir, *op, source::<CastOp>(ir, op.source(ir)).map(Op::from));
    BitcastOp, BitcastOpHooks, BitcastOpConstants =>
        |op, ir, _| uncast(ir, *op, source::<BitcastOp>(ir, op.source(ir)).map(Op::from));
    ReshapeOp, ReshapeOpHooks, ReshapeOpConstants => |op, ir, constants| reshape(ir, *op, constants.source);
    ExpandShapeOp, ExpandShapeOpHooks, ExpandShapeOpConstants =>
        |op, ir, constants| reshape(ir, *op, constants.src), reshapes::merge_expansion;
    CollapseShapeOp, CollapseShapeOpHooks, CollapseShapeOpConstants =>
        |op, ir, constants| reshape(ir, *op, constants.src), reshapes::merge_collapse;
    ExtractSliceOp, ExtractSliceOpHooks, ExtractSliceOpConstants =>
        |op, ir, constants| filled(ir, *op, splat_value(ir, constants.source)).or_else(|| extract_slice(op, ir)),
        slices::simplify_extraction;
    InsertSliceOp, InsertSliceOpHooks, InsertSliceOpConstants => |op, ir, _| insert_slice(op, ir), slices::simplify_insertion;
}

fn result_type(ir: &Ir, op: Op) -> Type {
    op.results(ir)[0].ty(ir)
}

/// Folds `op` to `value`, if that has the type of its result.
fn same_typed(ir: &Ir, op: Op, value: Value) -> Option<Fold> {
    (value.ty(ir) == result_type(ir, op)).then(|| value.into())
}

fn index(ir: &Ir, number: i64) -> Fold {
    IntegerAttr::new(ir, Type::INDEX, number).into()
}

fn splat_value(ir: &Ir, constant: Option<Attribute>) -> Option<Attribute> {
    constant?.cast::<DenseElementsAttr>(ir)?.splat_value(ir)
}

/// Folds `op` to the constant that is `element` throughout. A dynamic shape has none.
fn filled(ir: &Ir, op: Op, element: Option<Attribute>) -> Option<Fold> {
    DenseElementsAttr::splat(ir, result_type(ir, op), element?).ok().map(Into::into)
}

fn listed(op: FromElementsOp, ir: &Ir, elements: &[Option<Attribute>]) -> Option<Fold> {
    let ty = result_type(ir, *op);
    let integer = |&element: &Option<Attribute>| Some(element?.cast::<IntegerAttr>(ir)?.value(ir));
    let float = |&element: &Option<Attribute>| Some(element?.cast::<FloatAttr>(ir)?.value(ir));
    let constant = match ty.element_type_or_self(ir).float_kind(ir) {
        Some(_) => DenseElementsAttr::from_floats(ir, ty, elements.iter().map(float).collect::<Option<Vec<_>>>()?),
        None => DenseElementsAttr::from_integers(ir, ty, elements.iter().map(integer).collect::<Option<Vec<_>>>()?),
    };
    constant.ok().map(Into::into)
}

fn dim(op: DimOp, ir: &mut Ir) -> Option<Fold> {
    let tensor = op.source(ir);
    if let Some((shape, dimension)) = op.known_dimension(ir) {
        if shape[dimension] != DYNAMIC {
            return Some(index(ir, shape[dimension]));
        }
        if let Some(sizes) = dynamic_sizes(ir, tensor) {
            let earlier = shape[..dimension].iter().filter(|&&size| size == DYNAMIC).count();
            return Some(sizes[earlier].into());
        }
    }
    let uncast = source::<CastOp>(ir, tensor)?.source(ir);
    // Only a gain in what is known ends, since in a graph region casts can form a cycle.
    let knows_more = shape(ir, uncast) != shape(ir, tensor) && claims_nothing_new(ir, uncast, tensor);
    // A tensor of rank 0 has no dimension to ask about.
    if !knows_more || shape(ir, uncast)?.is_empty() {
        return None;
    }
    op.set_source(ir, uncast);
    Some(Fold::IN_PLACE)
}

/// The operands that gave `tensor` its dynamic sizes. A slice leaves out only static dimensions.
fn dynamic_sizes(ir: &Ir, tensor: Value) -> Option<&[Value]> {
    (source::<EmptyOp>(ir, tensor).map(|op| op.dynamic_sizes(ir)))
        .or_else(|| source::<SplatOp>(ir, tensor).map(|op| op.dynamic_sizes(ir)))
        .or_else(|| source::<GenerateOp>(ir, tensor).map(|op| op.dynamic_extents(ir)))
        .or_else(|| source::<ExtractSliceOp>(ir, tensor).map(|op| op.sizes(ir)))
}

fn pad(op: PadOp, ir: &Ir) -> Option<Fold> {
    let is_zero = |numbers: &[i64]| numbers.iter().all(|&number| number == 0);
    let adds_nothing = is_zero(op.static_low(ir)) && is_zero(op.static_high(ir));
    same_typed(ir, *op, op.source(ir)).filter(|_| adds_nothing && !op.nofold(ir))
}

fn extract(op: ExtractOp, ir: &Ir, constant: Option<Attribute>) -> Option<Fold> {
    let (tensor, indices) = (op.tensor(ir), op.indices(ir));
    if let Some(element) = splat_value(ir, constant) {
        return Some(element.into());
    }
    if let Some(splat) = source::<SplatOp>(ir, tensor) {
        return Some(splat.input(ir).into());
    }
    if let Some(insert) = source::<InsertOp>(ir, tensor) {
        return (insert.indices(ir) == indices).then(|| insert.scalar(ir).into());
    }
    let position = position(ir, tensor, indices)?;
    match source::<FromElementsOp>(ir, tensor) {
        Some(list) => Some(list.elements(ir)[position].into()),
        None => constant?.cast::<DenseElementsAttr>(ir)?.get(ir, position).map(Into::into),
    }
}

/// A cast that changes nothing, or that undoes `inner`.
fn uncast(ir: &Ir, op: Op, inner: Option<Op>) -> Option<Fold> {
    same_typed(ir, op, op.operands(ir)[0]).or_else(|| same_typed(ir, op, inner?.operands(ir)[0]))
}

/// Every kind of reshape keeps the elements and their order. So the result is any tensor with those elements and its
/// type, if that type leaves at most one size open and the number of elements settles it.
fn reshape(ir: &Ir, op: Op, constant: Option<Attribute>) -> Option<Fold> {
    let (operand, ty) = (op.operands(ir)[0], result_type(ir, op));
    if let Some(dense) = constant.and_then(|constant| constant.cast::<DenseElementsAttr>(ir)) {
        return dense.reshape(ir, ty).ok().map(Into::into);
    }
    let shape = ty.cast::<ShapedType>(ir)?.shape(ir)?;
    let open = shape.iter().filter(|&&size| size == DYNAMIC).count();
    if open > 1 || (open == 1 && shape.contains(&0)) {
        return None;
    }
    let is_reshape = |op: &Op| op.is::<ReshapeOp>(ir) || op.is::<ExpandShapeOp>(ir) || op.is::<CollapseShapeOp>(ir);
    uncast(ir, op, operand.defining_op(ir).filter(is_reshape))
}

/// The offsets, sizes and strides of a slice, with constants as numbers.
#[derive(PartialEq)]
struct Slice([Vec<Mixed>; 3]);

macro_rules! slice_of {
    ($op:expr, $ir:expr) => {
        Slice::new(
            $ir,
            [
                ($op.static_offsets($ir), $op.offsets($ir)),
                ($op.static_sizes($ir), $op.sizes($ir)),
                ($op.static_strides($ir), $op.strides($ir)),
            ],
        )
    };
}

impl Slice {
    fn new(ir: &Ir, lists: [(&[i64], &[Value]); 3]) -> Self {
        Self(lists.map(|(numbers, operands)| Mixed::join(numbers, operands).iter().map(|it| it.folded(ir)).collect()))
    }

    fn covers(&self, shape: &[i64]) -> bool {
        let [offsets, sizes, strides] = &self.0;
        offsets.iter().all(|&offset| offset == Mixed::Static(0))
            && strides.iter().all(|&stride| stride == Mixed::Static(1))
            && sizes.iter().zip(shape).all(|(&size, &whole)| size == Mixed::Static(whole))
    }

    /// Whether it is known to name no element twice, so that what is written to it can be read back.
    fn has_distinct_elements(&self) -> bool {
        self.0[2].iter().all(|stride| stride.number().is_some_and(|stride| stride != 0))
    }
}

fn extract_slice(op: ExtractSliceOp, ir: &Ir) -> Option<Fold> {
    let (whole, slice) = (op.source(ir), slice_of!(op, ir));
    if slice.covers(shape(ir, whole)?) {
        return same_typed(ir, *op, whole);
    }
    let insert = source::<InsertSliceOp>(ir, whole)?;
    same_typed(ir, *op, insert.source(ir)).filter(|_| slice.has_distinct_elements() && slice_of!(insert, ir) == slice)
}

fn insert_slice(op: InsertSliceOp, ir: &Ir) -> Option<Fold> {
    let (part, whole, slice) = (op.source(ir), op.dest(ir), slice_of!(op, ir));
    if slice.covers(shape(ir, whole)?) {
        return same_typed(ir, *op, part);
    }
    let puts_back = |extract: ExtractSliceOp| extract.source(ir) == whole && slice_of!(extract, ir) == slice;
    (shape(ir, part)?.contains(&0) || source(ir, part).is_some_and(puts_back)).then(|| whole.into())
}
