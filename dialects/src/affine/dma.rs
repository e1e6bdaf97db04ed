//! `affine.dma_start` and `affine.dma_wait`.
//!
//! Their operands are one flat list. Each access in it is a memref followed by as many indices as
//! its map has inputs, so nothing can be found before the maps are known to be there.

use tomlir::builtin::{AffineMap, MemRefType};
use tomlir::text::{Delimiter, OpParser, OpPrinter, Operand};
use tomlir::{Builder, Fold, Ir, Op, OpState, Result, Type, Value};

use super::scope::{Role, verified_role_is};
use super::{DmaStartOp, DmaStartOpConstants, DmaStartOpHooks, DmaWaitOp, DmaWaitOpConstants, DmaWaitOpHooks};
use super::{Subscripts, SubscriptsDirective};
use crate::memref::fold_casts;

/// An element of a memref, as the source, the destination or the tag of a copy.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct DmaAccess<'a> {
    /// The memref.
    pub memref: Value,
    /// From `indices` to a subscript for each dimension.
    pub map: AffineMap,
    /// The dimensions of the map, then its symbols.
    pub indices: &'a [Value],
}

/// How the elements of a strided copy lie.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct DmaStride {
    /// The distance from one run of elements to the next.
    pub stride: Value,
    /// The length of each run.
    pub elements_per_stride: Value,
}

/// What an access is called: as an attribute, and in errors about its memref and its indices.
struct Names {
    map: &'static str,
    memref: &'static str,
    index: &'static str,
}

const START: [Names; 3] = [
    Names { map: "src_map", memref: "source", index: "src index" },
    Names { map: "dst_map", memref: "destination", index: "dst index" },
    Names { map: "tag_map", memref: "tag", index: "tag index" },
];
const WAIT: [Names; 1] = [Names { map: "tag_map", memref: "tag", index: "index" }];

/// The accesses of `op`, and the operands after them.
fn split<'ir>(ir: &'ir Ir, op: Op, names: &[Names]) -> Result<(Vec<DmaAccess<'ir>>, &'ir [Value])> {
    let (mut accesses, mut rest) = (Vec::with_capacity(names.len()), op.operands(ir));
    for name in names {
        if rest.first().is_some_and(|memref| !memref.ty(ir).is::<MemRefType>(ir)) {
            return Err(op.error(ir, format_args!("expected DMA {} to be of memref type", name.memref)));
        }
        let map = op.attribute(ir, name.map).and_then(|map| map.cast::<AffineMap>(ir));
        let map = map.ok_or_else(|| op.error(ir, format_args!("requires an affine map attribute '{}'", name.map)))?;
        let Some((&[memref, ref indices @ ..], after)) = rest.split_at_checked(1 + map.input_count(ir)) else {
            return Err(op.error(ir, "incorrect number of operands"));
        };
        accesses.push(DmaAccess { memref, map, indices });
        rest = after;
    }
    Ok((accesses, rest))
}

fn parts<'ir>(ir: &'ir Ir, op: Op, names: &[Names]) -> (Vec<DmaAccess<'ir>>, &'ir [Value]) {
    split(ir, op, names).unwrap_or_else(|error| panic!("{error}"))
}

fn verify(ir: &Ir, op: Op, names: &[Names], counts: &[usize]) -> Result<()> {
    let (accesses, sizes) = split(ir, op, names)?;
    if !counts.contains(&sizes.len()) {
        return Err(op.error(ir, "incorrect number of operands"));
    }
    for (access, name) in accesses.iter().zip(names) {
        for &index in access.indices {
            if index.ty(ir) != Type::INDEX {
                let mnemonic = op.name(ir).as_str(ir).trim_start_matches("affine.");
                return Err(op.error(ir, format_args!("{} to {mnemonic} must have 'index' type", name.index)));
            }
            if !verified_role_is(ir, index, op, Role::Dimension) {
                return Err(op.error(ir, format_args!("{} must be a valid dimension or symbol identifier", name.index)));
            }
        }
    }
    if sizes.iter().any(|size| size.ty(ir) != Type::INDEX) {
        return Err(op.error(ir, "element counts and strides must have 'index' type"));
    }
    Ok(())
}

/// Reads `%a[...], %b[...], %count : type, type`. A start may have a stride after the count.
fn parse(parser: &mut OpParser<'_>, state: &mut OpState, names: &[Names]) -> Result<()> {
    let mut accesses: Vec<(Operand, Vec<Operand>)> = Vec::new();
    for name in names {
        let memref = parser.operand()?;
        let (map, indices) = Subscripts::parse(parser)?;
        parser.expect(",")?;
        state.set_attribute(parser.context(), name.map, map);
        accesses.push((memref, indices));
    }
    let is_start = names.len() == START.len();
    let mut sizes = vec![parser.operand()?];
    if is_start && parser.eat(",") {
        sizes.extend(parser.operands(Delimiter::None)?);
    }
    if !matches!(sizes.len(), 1 | 3) {
        return Err(parser.error_at(parser.name_mark(), "expected two stride related operands"));
    }
    parser.attr_dict(state)?;
    parser.expect(":")?;
    let types = if is_start { parser.types()? } else { vec![parser.ty()?] };
    if types.len() != names.len() {
        return Err(parser.error_at(parser.name_mark(), "expected three types"));
    }
    for ((memref, indices), &ty) in accesses.iter().zip(&types) {
        parser.add_operands(state, &[*memref], ty)?;
        parser.add_operands(state, indices, Type::INDEX)?;
    }
    parser.add_operands(state, &sizes, Type::INDEX)?;
    if !types[names.len() - 1].is::<MemRefType>(parser.context()) && !is_start {
        return Err(parser.error_at(parser.name_mark(), "expected tag to be of memref type"));
    }
    Ok(())
}

fn print(printer: &mut OpPrinter<'_>, op: Op, names: &[Names]) {
    let ir = printer.ir();
    let (accesses, sizes) = parts(ir, op, names);
    printer.text(" ");
    for access in &accesses {
        printer.operand(access.memref);
        Subscripts::print(printer, access.map, access.indices);
        printer.text(", ");
    }
    printer.operands(sizes);
    printer.attr_dict(op, &names.iter().map(|name| name.map).collect::<Vec<_>>());
    printer.text(" : ");
    printer.types(accesses.iter().map(|access| access.memref.ty(ir)));
}

fn flatten(accesses: &[DmaAccess<'_>], sizes: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let operands = accesses.iter().flat_map(|access| [access.memref].into_iter().chain(access.indices.iter().copied()));
    operands.chain(sizes).collect()
}

/// The accessors panic on an op whose operands and maps the verifier would refuse.
impl DmaStartOp {
    /// Builds a copy of `count` elements.
    pub fn build(
        b: &mut Builder<'_>,
        source: DmaAccess<'_>,
        destination: DmaAccess<'_>,
        tag: DmaAccess<'_>,
        count: Value,
        stride: Option<DmaStride>,
    ) -> Self {
        let accesses = [source, destination, tag];
        let stride = stride.into_iter().flat_map(|runs| [runs.stride, runs.elements_per_stride]);
        let op = Self::raw_build(b, &flatten(&accesses, [count].into_iter().chain(stride)));
        START.iter().zip(accesses).for_each(|(name, access)| op.set_attribute(b, name.map, access.map));
        op
    }

    /// The first element that is read.
    pub fn source(self, ir: &Ir) -> DmaAccess<'_> {
        parts(ir, *self, &START).0[0]
    }

    /// The first element that is written.
    pub fn destination(self, ir: &Ir) -> DmaAccess<'_> {
        parts(ir, *self, &START).0[1]
    }

    /// The element that names the copy.
    pub fn tag(self, ir: &Ir) -> DmaAccess<'_> {
        parts(ir, *self, &START).0[2]
    }

    /// The number of elements that are copied.
    pub fn count(self, ir: &Ir) -> Value {
        parts(ir, *self, &START).1[0]
    }

    /// How the elements lie, if they are not all adjacent.
    pub fn stride(self, ir: &Ir) -> Option<DmaStride> {
        let &[_, stride, elements_per_stride] = parts(ir, *self, &START).1 else { return None };
        Some(DmaStride { stride, elements_per_stride })
    }
}

/// The accessors panic on an op whose operands and map the verifier would refuse.
impl DmaWaitOp {
    /// Builds a wait for the copy of `count` elements that `tag` names.
    pub fn build(b: &mut Builder<'_>, tag: DmaAccess<'_>, count: Value) -> Self {
        let op = Self::raw_build(b, &flatten(&[tag], [count]));
        op.set_attribute(b, WAIT[0].map, tag.map);
        op
    }

    /// The element that names the copy.
    pub fn tag(self, ir: &Ir) -> DmaAccess<'_> {
        parts(ir, *self, &WAIT).0[0]
    }

    /// The number of elements that are copied.
    pub fn count(self, ir: &Ir) -> Value {
        parts(ir, *self, &WAIT).1[0]
    }
}

impl DmaStartOpHooks for DmaStartOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        parse(parser, state, &START)
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        print(printer, *self, &START);
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        verify(ir, *self, &START, &[1, 3])
    }

    fn fold(self, ir: &mut Ir, _: DmaStartOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl DmaWaitOpHooks for DmaWaitOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        parse(parser, state, &WAIT)
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        print(printer, *self, &WAIT);
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        verify(ir, *self, &WAIT, &[1])
    }

    fn fold(self, ir: &mut Ir, _: DmaWaitOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}
