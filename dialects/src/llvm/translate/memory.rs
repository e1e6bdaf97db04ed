//! The instructions that compute addresses and access memory.

use std::rc::Rc;

use tomlir::builtin::IntegerAttr;
use tomlir::{Op, Result};

use super::module::Translator;
use super::text::{List, Quoted, Text};
use super::types::{Kind, LlvmType};
use crate::llvm::{AllocaOp, AtomicOrdering, AtomicRMWOp, DereferenceableAttr, GEPArg, GEPNoWrapFlags, GEPOp};

pub(super) fn check_alignment(bytes: i64) -> Result<i64> {
    require!(
        bytes.count_ones() == 1 && (1..=1 << 32).contains(&bytes),
        "the alignment {bytes} is not a power of two up to 2^32"
    );
    Ok(bytes)
}

impl Translator<'_> {
    /// With no alignment, or one of 0, LLVM takes that of the data layout.
    pub(super) fn alignment(&self, op: Op) -> Result<Option<i64>> {
        let bytes = self.optional::<IntegerAttr>(op, "alignment").and_then(|bytes| bytes.to_i64(self.ir));
        bytes.filter(|&bytes| bytes != 0).map(check_alignment).transpose()
    }

    pub(super) fn alloca(&mut self, op: AllocaOp) -> Result<()> {
        let ir = self.ir;
        let (ty, count) = (self.types.get(op.elem_type(ir))?, self.operand(op.array_size(ir))?);
        ty.require_sized()?;
        write!(self.out, "alloca {}{ty}, {count}", if op.inalloca(ir) { "inalloca " } else { "" });
        if let Some(bytes) = self.alignment(*op)? {
            write!(self.out, ", align {bytes}");
        }
        if let Some(space @ 1..) = self.type_of(op.res(ir))?.address_space() {
            write!(self.out, ", addrspace({space})");
        }
        Ok(())
    }

    pub(super) fn gep(&mut self, op: GEPOp) -> Result<()> {
        let ((flags, element), base) = (self.check_gep(op)?, self.operand(op.base(self.ir))?);
        write!(self.out, "getelementptr{flags} {element}, {base}");
        for index in op.indices(self.ir) {
            match index {
                GEPArg::Constant(index) => write!(self.out, ", i32 {index}"),
                GEPArg::Value(index) => {
                    let index = self.operand(index)?;
                    write!(self.out, ", {index}");
                }
            }
        }
        Ok(())
    }

    /// Gives its flags, each with a space before it, and its element type.
    pub(super) fn check_gep(&mut self, op: GEPOp) -> Result<(Text, Rc<LlvmType>)> {
        let ir = self.ir;
        let (element, base, result) =
            (self.types.get(op.elem_type(ir))?, self.type_of(op.base(ir))?, self.type_of(op.res(ir))?);
        element.require_sized()?;
        require!(
            !(element.is_scalable && matches!(element.kind, Kind::Struct { .. })),
            "the fields of '{element}' have no fixed offsets"
        );
        // LLVM infers the result's type: it is a vector if an operand is.
        let mut lanes = None;
        for &operand in op.operands(ir) {
            let own = self.type_of(operand)?.lanes();
            lanes = lanes.or(own);
            require!(own.is_none() || own == lanes, "its vectors differ in length");
        }
        require!(result.lanes() == lanes && result.scalar() == base.scalar(), "its operands do not give a '{result}'");
        let (flags, mut text) = (op.no_wrap_flags(ir), Text::default());
        if flags.contains(GEPNoWrapFlags::NUSW) {
            text.push(if flags.contains(GEPNoWrapFlags::INBOUNDS) { " inbounds" } else { " nusw" });
        }
        text.push(if flags.contains(GEPNoWrapFlags::NUW) { " nuw" } else { "" });
        Ok((text, element))
    }

    /// Writes a load, a store, an atomic update or a fence. They have their shared parts in one order.
    pub(super) fn access(&mut self, op: Op, opcode: &str) -> Result<()> {
        let (ir, operands) = (self.ir, self.operands(op.operands(self.ir))?);
        let (mut orderings, mut has) = (Text::default(), Access::default());
        for attribute in op.declared_attributes(ir) {
            match attribute.name.as_str(ir) {
                "ordering" | "success_ordering" | "failure_ordering" => {
                    match AtomicOrdering::from_attribute(ir, attribute.value) {
                        Some(AtomicOrdering::NotAtomic) | None => {}
                        Some(ordering) => write!(orderings, " {ordering}"),
                    }
                }
                "weak" => has.weak = true,
                "volatile_" => has.volatile = true,
                "nontemporal" => has.metadata.push(("nontemporal", "i32 1")),
                "invariant" => has.metadata.push(("invariant.load", "")),
                "invariantGroup" => has.metadata.push(("invariant.group", "")),
                _ => {}
            }
        }
        let is_atomic = matches!(opcode, "load" | "store") && !orderings.0.is_empty();
        self.out.push(opcode);
        for (word, is_set) in [(" atomic", is_atomic), (" weak", has.weak), (" volatile", has.volatile)] {
            self.out.push(if is_set { word } else { "" });
        }
        let loaded = if opcode == "load" { Some(self.type_of(op.results(ir)[0])?) } else { None };
        if let Some(ty) = &loaded {
            write!(self.out, " {ty},");
        } else if let Some(update) = ir.cast::<AtomicRMWOp>(op) {
            let width = operands[1].ty.width();
            require!(width.is_none_or(u64::is_power_of_two), "the size of '{}' is not a power of two", operands[1].ty);
            write!(self.out, " {}", update.bin_op(ir).to_string().trim_start_matches('_'));
        }
        loaded.iter().chain(operands.iter().map(|operand| &operand.ty)).try_for_each(|ty| ty.require_sized())?;
        write!(self.out, "{}{}", if operands.is_empty() { "" } else { " " }, List(&operands));
        if !orderings.0.is_empty() {
            if let Some(scope) = self.bytes(op, "syncscope") {
                write!(self.out, " syncscope({})", Quoted(scope));
            }
            self.out.push(&orderings.0);
        }
        match self.alignment(op)? {
            Some(bytes) => write!(self.out, ", align {bytes}"),
            None => require!(!is_atomic, "an atomic access needs an alignment"),
        }
        for (kind, operands) in has.metadata {
            let node = self.node(operands.to_owned());
            write!(self.out, ", !{kind} {node}");
        }
        loaded.map_or(Ok(()), |ty| self.dereferenceable(op, &ty))
    }

    pub(super) fn dereferenceable(&mut self, op: Op, ty: &LlvmType) -> Result<()> {
        if let Some(promise) = self.optional::<DereferenceableAttr>(op, "dereferenceable") {
            require!(ty.address_space().is_some(), "a '{ty}' cannot be dereferenceable");
            let node = self.node(format!("i64 {}", promise.bytes(self.ir) as i64));
            write!(self.out, ", !dereferenceable{} {node}", if promise.may_be_null(self.ir) { "_or_null" } else { "" });
        }
        Ok(())
    }
}

#[derive(Default)]
struct Access {
    weak: bool,
    volatile: bool,
    /// Each kind, with the operands of its node.
    metadata: Vec<(&'static str, &'static str)>,
}
