//! The binary encodings of the builtin types and attributes, as tables for both the reader and the writer.
//!
//! An entry starts with the position of its row. What has no row, such as an affine map, is written as text.

use crate::context::def::{Defined, ParametricDef, Sort};
use crate::prelude::builtin::*;
use crate::support::number::FloatKind;

/// A kind, and its parameters in the order of the file. Those that are not listed are absent.
pub(super) struct Row(pub(super) &'static ParametricDef, pub(super) &'static [(usize, Part)]);

/// How a parameter is written.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Type,
    Types,
    Attr,
    Attrs,
    Entries,
    Shape,
    String,
    /// Nothing is written, as the row is only for this kind of float.
    Is(FloatKind),
    /// Nothing is written, as the row is only for an empty list.
    NoInts,
    NoAttrs,
    /// Nothing is written: each entry is a `distinct` attribute of its own.
    Serial,
    /// This parameter and the next, in one number.
    WidthAndSign,
    /// An attribute, which spells the identity out.
    Layout,
    /// A flag for each dimension.
    ScalableDims,
    /// A list of flat symbol references.
    NestedNames,
    /// The bits of an integer or a float, of the type before it.
    Number,
    /// The four numbers of a location whose range is empty, as two.
    Point,
    /// The four numbers of any other, without those that repeat.
    Range,
    /// The position of a resource.
    Resource,
    /// The count and the bytes of a dense array's elements.
    Words,
    /// The bytes of dense elements.
    Data,
    /// Whether dense strings are a splat, then each.
    Strings,
}

use Part::*;

/// The rows that the reader and the writer have shorter ways for.
pub(super) const POINT_ROW: u64 = 11;
pub(super) const DENSE_ROW: u64 = 18;

static ATTRIBUTES: [Row; 23] = [
    Row(ArrayAttr::DEF, &[(0, Attrs)]),
    Row(DictionaryAttr::DEF, &[(0, Entries)]),
    Row(StringAttr::DEF, &[(0, String)]),
    Row(StringAttr::DEF, &[(0, String), (1, Type)]),
    Row(SymbolRefAttr::DEF, &[(0, Attr), (1, NoAttrs)]),
    Row(SymbolRefAttr::DEF, &[(0, Attr), (1, NestedNames)]),
    Row(TypeAttr::DEF, &[(0, Type)]),
    Row(UnitAttr::DEF, &[]),
    Row(IntegerAttr::DEF, &[(0, Type), (1, Number)]),
    Row(FloatAttr::DEF, &[(0, Type), (1, Number)]),
    Row(CallSiteLoc::DEF, &[(0, Attr), (1, Attr)]),
    Row(FileLineColRange::DEF, &[(0, Attr), (1, Point)]),
    Row(FusedLoc::DEF, &[(0, Attrs)]),
    Row(FusedLoc::DEF, &[(0, Attrs), (1, Attr)]),
    Row(NameLoc::DEF, &[(0, Attr), (1, Attr)]),
    Row(UnknownLoc::DEF, &[]),
    Row(DenseResourceElementsAttr::DEF, &[(0, Type), (1, Resource)]),
    Row(DenseArrayAttr::DEF, &[(0, Type), (1, Words)]),
    Row(DenseElementsAttr::DEF, &[(0, Type), (1, Data)]),
    Row(DenseStringElementsAttr::DEF, &[(0, Type), (1, Strings)]),
    Row(SparseElementsAttr::DEF, &[(0, Type), (1, Attr), (2, Attr)]),
    Row(DistinctAttr::DEF, &[(1, Attr), (0, Serial)]),
    Row(FileLineColRange::DEF, &[(0, Attr), (1, Range)]),
];

static TYPES: [Row; 21] = [
    Row(IntegerType::DEF, &[(0, WidthAndSign)]),
    Row(IndexType::DEF, &[]),
    Row(FunctionType::DEF, &[(0, Types), (1, Types)]),
    Row(FloatType::DEF, &[(0, Is(FloatKind::BF16))]),
    Row(FloatType::DEF, &[(0, Is(FloatKind::F16))]),
    Row(FloatType::DEF, &[(0, Is(FloatKind::F32))]),
    Row(FloatType::DEF, &[(0, Is(FloatKind::F64))]),
    Row(FloatType::DEF, &[(0, Is(FloatKind::F80))]),
    Row(FloatType::DEF, &[(0, Is(FloatKind::F128))]),
    Row(ComplexType::DEF, &[(0, Type)]),
    Row(MemRefType::DEF, &[(0, Shape), (1, Type), (2, Layout)]),
    Row(MemRefType::DEF, &[(3, Attr), (0, Shape), (1, Type), (2, Layout)]),
    Row(NoneType::DEF, &[]),
    Row(RankedTensorType::DEF, &[(0, Shape), (1, Type)]),
    Row(RankedTensorType::DEF, &[(2, Attr), (0, Shape), (1, Type)]),
    Row(TupleType::DEF, &[(0, Types)]),
    Row(UnrankedMemRefType::DEF, &[(0, Type)]),
    Row(UnrankedMemRefType::DEF, &[(1, Attr), (0, Type)]),
    Row(UnrankedTensorType::DEF, &[(0, Type)]),
    Row(VectorType::DEF, &[(0, Shape), (1, Type), (2, NoInts)]),
    Row(VectorType::DEF, &[(2, ScalableDims), (0, Shape), (1, Type)]),
];

pub(super) fn rows(sort: Sort) -> &'static [Row] {
    match sort {
        Sort::Type => &TYPES,
        Sort::Attribute => &ATTRIBUTES,
    }
}
