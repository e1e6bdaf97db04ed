//! Transfers between buffers.
//!
//! `memref.dma_start` has one flat list of operands, which only the ranks of its memrefs divide. Neither op
//! states its effects: memory changes at some time between the two, so no access may move past either.

use tomlir::builtin::MemRefType;
use tomlir::text::{Delimiter, OpParser, OpPrinter, Operand};
use tomlir::{Fold, Ir, OpState, Result, Type, Value};

use super::{
    DmaStartOp, DmaStartOpConstants, DmaStartOpHooks, DmaWaitOp, DmaWaitOpConstants, DmaWaitOpHooks, fold_casts,
};

/// A memref, and an index for each of its dimensions.
#[derive(Clone, Copy)]
struct Element<'a> {
    memref: Value,
    indices: &'a [Value],
}

struct Transfer<'a> {
    source: Element<'a>,
    destination: Element<'a>,
    count: Value,
    tag: Element<'a>,
    /// The stride and the elements per stride, or nothing.
    striding: &'a [Value],
}

/// Takes the groups off the front of the operands.
struct Groups<'a> {
    ir: &'a Ir,
    op: DmaStartOp,
    rest: &'a [Value],
    /// How many operands there must be, given the ranks so far.
    needed: usize,
}

impl<'a> Groups<'a> {
    fn require(&mut self, more: usize) -> Result<()> {
        self.needed += more;
        if self.op.operands(self.ir).len() < self.needed {
            return Err(self.op.error(self.ir, format_args!("expected at least {} operands", self.needed)));
        }
        Ok(())
    }

    fn indices(&mut self, count: usize, fault: impl std::fmt::Display) -> Result<&'a [Value]> {
        let (indices, rest) = self.rest.split_at(count);
        self.rest = rest;
        if indices.iter().any(|index| index.ty(self.ir) != Type::INDEX) {
            return Err(self.op.error(self.ir, format_args!("expected {fault}")));
        }
        Ok(indices)
    }

    fn element(&mut self, role: &str) -> Result<Element<'a>> {
        let memref = self.rest[0];
        let Some(ty) = memref.ty(self.ir).cast::<MemRefType>(self.ir) else {
            return Err(self.op.error(self.ir, format_args!("expected {role} to be of memref type")));
        };
        let rank = ty.shape(self.ir).len();
        self.require(rank)?;
        self.rest = &self.rest[1..];
        Ok(Element { memref, indices: self.indices(rank, format_args!("{role} indices to be of index type"))? })
    }
}

impl DmaStartOp {
    fn transfer(self, ir: &Ir) -> Result<Transfer<'_>> {
        let mut groups = Groups { ir, op: self, rest: self.operands(ir), needed: 0 };
        groups.require(4)?;
        let (source, destination) = (groups.element("source")?, groups.element("destination")?);
        let count = groups.indices(1, "num elements to be of index type")?[0];
        let tag = groups.element("tag")?;
        let striding = match groups.rest.len() {
            left @ (0 | 2) => groups.indices(left, "stride and num elements per stride to be of type index")?,
            _ => return Err(self.error(ir, "incorrect number of operands")),
        };
        Ok(Transfer { source, destination, count, tag, striding })
    }
}

/// Reads `%memref[%i, %j]`.
fn parse_element(parser: &mut OpParser<'_>) -> Result<(Operand, Vec<Operand>)> {
    Ok((parser.operand()?, parser.operands(Delimiter::Square)?))
}

fn print_element(printer: &mut OpPrinter<'_>, element: Element<'_>) {
    printer.operand(element.memref);
    printer.text("[");
    printer.operands(element.indices);
    printer.text("]");
}

impl DmaStartOpHooks for DmaStartOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let (source, source_indices) = parse_element(parser)?;
        parser.expect(",")?;
        let (destination, mut destination_indices) = parse_element(parser)?;
        parser.expect(",")?;
        destination_indices.push(parser.operand()?);
        parser.expect(",")?;
        let (tag, mut tag_indices) = parse_element(parser)?;
        if parser.eat(",") {
            let striding = parser.operands(Delimiter::None)?;
            if striding.len() != 2 {
                return Err(parser.error_at(parser.name_mark(), "expected two stride related operands"));
            }
            tag_indices.extend(striding);
        }
        parser.attr_dict(state)?;
        parser.expect(":")?;
        let types = parser.types()?;
        if types.len() != 3 {
            return Err(parser.error_at(parser.name_mark(), "fewer/more types expected"));
        }
        let groups = [(source, source_indices), (destination, destination_indices), (tag, tag_indices)];
        groups.into_iter().zip(types).try_for_each(|((memref, following), ty)| {
            parser.add_operands(state, &[memref], ty)?;
            parser.add_operands(state, &following, Type::INDEX)
        })
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let Ok(Transfer { source, destination, count, tag, striding }) = self.transfer(printer.ir()) else { return };
        printer.text(" ");
        printer.list([source, destination], print_element);
        printer.text(", ");
        printer.operand(count);
        printer.text(", ");
        print_element(printer, tag);
        if !striding.is_empty() {
            printer.text(", ");
            printer.operands(striding);
        }
        printer.attr_dict(*self, &[]);
        printer.text(" : ");
        printer.types_of(&[source.memref, destination.memref, tag.memref]);
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        self.transfer(ir).map(drop)
    }

    fn fold(self, ir: &mut Ir, _: DmaStartOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}

impl DmaWaitOpHooks for DmaWaitOp {
    fn fold(self, ir: &mut Ir, _: DmaWaitOpConstants) -> Option<Fold> {
        fold_casts(ir, *self, 0)
    }
}
