//! The choice of a translation for each op in a function, and the instructions that compute on values.

use tomlir::builtin::DenseArrayAttr;
use tomlir::{Ir, Op, Result};

use super::blocks::Operand;
use super::module::Translator;
use super::text::{List, Text};
use super::types::{Kind, LlvmType};
use crate::llvm::{FCmpOp, FastmathFlags, ICmpOp, IntegerOverflowFlags, ShuffleVectorOp};

impl Translator<'_> {
    pub(super) fn instruction(&mut self, op: Op) -> Result<()> {
        let (ir, opcode) = (self.ir, self.require_opcode(op)?);
        match opcode {
            "mlir.constant" | "mlir.undef" | "mlir.poison" | "mlir.zero" | "mlir.none" | "mlir.addressof"
            | "blockaddress" => return self.define_constant(op),
            "blocktag" => return Ok(()),
            _ => self.out.push("  "),
        }
        let result = op.results(ir).first().map(|&result| self.operand(result)).transpose()?;
        if let Some(result) = &result {
            write!(self.out, "{} = ", result.name);
        }
        match (opcode, result) {
            ("br" | "cond_br" | "switch" | "indirectbr", _) => self.branch(op, opcode)?,
            ("return", _) => match self.operands(op.operands(ir))?.first() {
                Some(value) => write!(self.out, "ret {value}"),
                None => self.out.push("ret void"),
            },
            ("unreachable", _) => self.out.push(opcode),
            ("alloca", _) => self.alloca(self.view(op))?,
            ("getelementptr", _) => self.gep(self.view(op))?,
            ("load" | "store" | "atomicrmw" | "cmpxchg" | "fence", _) => self.access(op, opcode)?,
            ("call", _) => self.call(self.view(op))?,
            ("call_intrinsic", _) => self.call_intrinsic(self.view(op))?,
            ("inline_asm", _) => self.inline_asm(self.view(op))?,
            _ if opcode.starts_with("intr.") => self.intrinsic(op, &opcode["intr.".len()..])?,
            (_, Some(result)) => self.computation(op, opcode, &result.ty)?,
            (_, None) => refuse!("it is not an instruction"),
        }
        self.out.push("\n");
        Ok(())
    }

    fn computation(&mut self, op: Op, opcode: &str, ty: &LlvmType) -> Result<()> {
        let (ir, operands) = (self.ir, self.operands(op.operands(self.ir))?);
        write!(self.out, "{opcode}{} ", flags(ir, op, operands.last().map_or(ty, |last| &last.ty)));
        match (opcode, &operands[..]) {
            (
                "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" | "and" | "or" | "xor" | "shl" | "lshr"
                | "ashr" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem",
                [left, right],
            ) => write!(self.out, "{left}, {}", right.name),
            ("icmp", [left, right]) => {
                write!(self.out, "{} {left}, {}", self.view::<ICmpOp>(op).predicate(ir), right.name);
            }
            ("fcmp", [left, right]) => {
                let predicate = self.view::<FCmpOp>(op).predicate(ir).to_string();
                write!(self.out, "{} {left}, {}", predicate.trim_start_matches('_'), right.name);
            }
            (
                "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptoui" | "fptosi" | "uitofp" | "sitofp"
                | "ptrtoint" | "inttoptr" | "bitcast" | "addrspacecast",
                [value],
            ) => {
                check_cast(opcode, &value.ty, ty)?;
                write!(self.out, "{value} to {ty}");
                if opcode == "inttoptr" {
                    self.dereferenceable(op, ty)?;
                }
            }
            ("fneg" | "freeze" | "select" | "extractelement" | "insertelement", [first, ..]) => {
                ty.require_ordinary()?;
                let fits = first.ty.lanes().is_none_or(|lanes| ty.lanes() == Some(lanes));
                require!(fits || opcode != "select", "'{}' cannot choose between two '{ty}'", first.ty);
                write!(self.out, "{}", List(&operands));
            }
            ("extractvalue" | "insertvalue", _) => {
                let position = self.position(op);
                require!(!position.is_empty(), "its position is empty");
                require!(position.iter().all(|&index| index <= u32::MAX.into()), "an index does not fit in 32 bits");
                write!(self.out, "{}, {}", List(&operands), List(&position));
            }
            ("shufflevector", [left, right]) => self.shuffle(self.view(op), left, right, ty)?,
            ("va_arg", [list]) => write!(self.out, "{list}, {ty}"),
            _ => refuse!("it is not an instruction"),
        }
        Ok(())
    }

    /// The indices of an `extractvalue` or an `insertvalue`.
    pub(super) fn position(&self, op: Op) -> Vec<u64> {
        let indices = self.required::<DenseArrayAttr>(op, "position").integers(self.ir);
        indices.into_iter().flatten().filter_map(|index| index.to_u64()).collect()
    }

    fn shuffle(&mut self, op: ShuffleVectorOp, left: &Operand, right: &Operand, ty: &LlvmType) -> Result<()> {
        let mask = op.mask(self.ir);
        require!(ty.is_scalable == left.ty.is_scalable, "'{}' cannot be shuffled into a '{ty}'", left.ty);
        write!(self.out, "{left}, {right}, <{}{} x i32> ", if ty.is_scalable { "vscale x " } else { "" }, mask.len());
        if mask.iter().all(|&lane| lane == 0) {
            self.out.push("zeroinitializer");
            return Ok(());
        }
        self.out.push("<");
        for (index, &lane) in mask.iter().enumerate() {
            self.out.separate(index);
            match lane {
                -1 => self.out.push("i32 poison"),
                0.. if (lane as u64) < 2 * left.ty.len() => write!(self.out, "i32 {lane}"),
                _ => refuse!("its operands have no lane {lane}"),
            }
        }
        self.out.push(">");
        Ok(())
    }
}

/// The flags of an op that works on the type `ty`, each with a space before it.
pub(super) fn flags(ir: &Ir, op: Op, ty: &LlvmType) -> Text {
    let mut text = Text::default();
    for attribute in op.declared_attributes(ir) {
        match attribute.name.as_str(ir) {
            "isExact" => text.push(" exact"),
            "isDisjoint" => text.push(" disjoint"),
            "nonNeg" => text.push(" nneg"),
            "overflowFlags" => {
                let flags =
                    IntegerOverflowFlags::from_attribute(ir, attribute.value).expect("the verifier checks flags");
                text.push(if flags.contains(IntegerOverflowFlags::NUW) { " nuw" } else { "" });
                text.push(if flags.contains(IntegerOverflowFlags::NSW) { " nsw" } else { "" });
            }
            "fastmathFlags" => {
                let flags = FastmathFlags::from_attribute(ir, attribute.value).expect("the verifier checks flags");
                // On any other type they say nothing, and LLVM refuses them.
                if !flags.is_empty() && ty.takes_fast_math() {
                    write!(text, " {}", flags.to_string().replace(',', ""));
                }
            }
            _ => {}
        }
    }
    text
}

/// Refuses a cast between types that LLVM does not cast in this way. Any other op passes.
pub(super) fn check_cast(opcode: &str, from: &LlvmType, to: &LlvmType) -> Result<()> {
    let (old, new, has_same_lanes) = (from.scalar(), to.scalar(), from.lanes() == to.lanes());
    let is_valid = match opcode {
        "trunc" | "fptrunc" => has_same_lanes && old.width() > new.width(),
        "zext" | "sext" | "fpext" => has_same_lanes && old.width() < new.width(),
        "fptoui" | "fptosi" | "uitofp" | "sitofp" | "ptrtoint" | "inttoptr" => has_same_lanes,
        "addrspacecast" => has_same_lanes && old != new,
        "bitcast" => match (&from.kind, &to.kind) {
            (Kind::Intrinsic, Kind::Vector(..)) | (Kind::Vector(..), Kind::Intrinsic) => {
                (from.text == "x86_amx" || to.text == "x86_amx") && from.width().or(to.width()) == Some(8192)
            }
            _ if old.address_space().is_some() => from == to,
            _ => from.width().is_some() && (from.width(), from.is_scalable) == (to.width(), to.is_scalable),
        },
        _ => true,
    };
    require!(is_valid, "there is no '{opcode}' from '{from}' to '{to}'");
    Ok(())
}
