//! The ops that LLVM takes as constants, and the regions that compute the first value of a global.

use hashbrown::HashMap;
use tomlir::builtin::SymbolRefAttr;
use tomlir::number::{Float, Integer, Rounding};
use tomlir::{Block, Op, Result, Value};

use super::constants::Constant;
use super::instructions::{check_cast, flags};
use super::module::Translator;
use super::text::{List, Text};
use super::types::{Kind, LlvmType};
use crate::llvm::{ConstantOp, GEPArg, GEPOp, ICmpOp, ICmpPredicate};

/// The widest integers that an initializer computes with.
const MAX_WIDTH: u64 = 4096;

impl<'a> Translator<'a> {
    /// The value of an op that is no instruction in LLVM, or `None` for any other op.
    pub(super) fn constant_op(&mut self, op: Op) -> Result<Option<Constant<'a>>> {
        let Some(
            name @ ("mlir.constant" | "mlir.undef" | "mlir.poison" | "mlir.zero" | "mlir.none" | "mlir.addressof"
            | "blockaddress"),
        ) = self.opcode(op)
        else {
            return Ok(None);
        };
        let ty = self.type_of(op.results(self.ir)[0])?;
        if name != "mlir.none" {
            ty.require_ordinary()?;
        }
        Ok(Some(match name {
            "mlir.constant" => self.constant(self.view::<ConstantOp>(op).value(self.ir), &ty)?,
            "mlir.undef" => Constant::Undef,
            "mlir.poison" => Constant::Poison,
            "mlir.zero" => Constant::Zero,
            "mlir.none" => Constant::Expression("none".into()),
            "mlir.addressof" => self.address(self.required::<SymbolRefAttr>(op, "global_name"), &ty)?,
            _ => self.block_address(self.view(op), &ty)?,
        }))
    }

    /// What `block` returns.
    pub(super) fn initializer(&mut self, block: Block) -> Result<Constant<'a>> {
        let ir = self.ir;
        require!(block.arguments(ir).is_empty(), "an initializer has no arguments");
        // A value is given up at its last use, so that a chain of `insertvalue`s changes one aggregate in place.
        let mut values: HashMap<Value, (Constant<'a>, usize)> = HashMap::new();
        for op in block.ops(ir) {
            let mut take = |value: &Value| match values.get_mut(value)? {
                (_, 1) => values.remove(value).map(|(constant, _)| constant),
                (constant, uses_left) => {
                    *uses_left -= 1;
                    Some(constant.clone())
                }
            };
            let Some(mut operands) = op.operands(ir).iter().map(&mut take).collect::<Option<Vec<_>>>() else {
                refuse!("its initializer uses a value before it is defined")
            };
            if let Some(result) = operands.pop_if(|_| self.opcode(op) == Some("return")) {
                return Ok(result);
            }
            let constant = self.at(op, |this| this.evaluate(op, operands))?;
            values.insert(op.results(ir)[0], (constant, op.results(ir)[0].uses(ir).count()));
        }
        refuse!("its initializer returns no value")
    }

    fn evaluate(&mut self, op: Op, mut operands: Vec<Constant<'a>>) -> Result<Constant<'a>> {
        let (ir, name) = (self.ir, self.require_opcode(op)?);
        if let Some(constant) = self.constant_op(op)? {
            return Ok(constant);
        }
        let (Some(&first), &[result]) = (op.operands(ir).first(), op.results(ir)) else {
            refuse!("it is not a constant")
        };
        let (source, ty) = (self.type_of(first)?, self.type_of(result)?);
        let integer = |constant: &Constant<'_>| match constant {
            Constant::Integer(value) => Some(value.clone()),
            other => matches!(other, Constant::Zero).then(Integer::default),
        };
        match name {
            "insertvalue" | "insertelement" => {
                let position = match operands.get(2).map(integer) {
                    None => self.position(op),
                    Some(index) => vec![lane(index)?],
                };
                let mut all = operands.swap_remove(0);
                all.insert(&ty, &position, operands.pop().expect("the op has a value to insert"))?;
                Ok(all)
            }
            "extractvalue" => {
                let (mut part, mut ty) = (operands.swap_remove(0), &*source);
                for index in self.position(op) {
                    (part, ty) = (part.part(ty, index)?, ty.part(index).expect("the verifier checks the position"));
                }
                Ok(part)
            }
            "extractelement" => operands[0].part(&source, lane(integer(&operands[1]))?),
            "select" if source.is_integer() && integer(&operands[0]).is_some() => {
                Ok(operands.swap_remove(if operands[0].is_zero() { 2 } else { 1 }))
            }
            "getelementptr" => self.address_expression(self.view(op), &operands),
            _ => {
                check_cast(name, &source, &ty)?;
                match self.fold(op, name, &operands, &source, &ty) {
                    Some(number) => Ok(number),
                    None => self.expression(op, name, &operands, &ty),
                }
            }
        }
    }

    /// The number that an op gives on numbers. Where a flag makes the result poison, any number will do.
    fn fold(
        &self,
        op: Op,
        name: &str,
        operands: &[Constant<'a>],
        source: &LlvmType,
        ty: &LlvmType,
    ) -> Option<Constant<'a>> {
        let width = source.width().filter(|&width| width.max(ty.width().unwrap_or_default()) <= MAX_WIDTH)? as u32;
        let signed = |index: usize| match (operands.get(index)?, &source.kind) {
            (Constant::Integer(value), _) => Some(value.clone()),
            (Constant::Zero, Kind::Integer(_)) => Some(Integer::default()),
            _ => None,
        };
        let float = |index: usize| match (operands.get(index)?, &source.kind) {
            (Constant::Float(value), _) => Some(*value),
            (Constant::Zero, Kind::Float(kind)) => Some(Float::from_bits(*kind, 0)),
            _ => None,
        };
        let unsigned = |index| Some(signed(index)?.wrap_unsigned(width));
        let shift = || unsigned(1)?.to_u64().filter(|&shift| shift < width.into()).map(|shift| shift as u32);
        if let Kind::Float(kind) = ty.kind {
            return Some(Constant::Float(match name {
                "fadd" => float(0)? + float(1)?,
                "fsub" => float(0)? - float(1)?,
                "fmul" => float(0)? * float(1)?,
                "fdiv" => float(0)?.checked_div(float(1)?)?,
                "frem" => float(0)?.checked_rem(float(1)?)?,
                "fneg" => -float(0)?,
                "fpext" | "fptrunc" => float(0)?.convert(kind, Rounding::NearestEven)?.value,
                "sitofp" => Float::from_integer(kind, &signed(0)?, Rounding::NearestEven).value,
                "uitofp" => Float::from_integer(kind, &unsigned(0)?, Rounding::NearestEven).value,
                "bitcast" => Float::from_bits(kind, unsigned(0)?.to_u128()?),
                _ => return None,
            }));
        }
        let value = match name {
            "add" => signed(0)? + signed(1)?,
            "sub" => signed(0)? - signed(1)?,
            "mul" => signed(0)? * signed(1)?,
            "sdiv" => signed(0)?.checked_div(&signed(1)?)?,
            "srem" => signed(0)?.checked_rem(&signed(1)?)?,
            "udiv" => unsigned(0)?.checked_div(&unsigned(1)?)?,
            "urem" => unsigned(0)?.checked_rem(&unsigned(1)?)?,
            "and" => signed(0)? & signed(1)?,
            "or" => signed(0)? | signed(1)?,
            "xor" => signed(0)? ^ signed(1)?,
            "shl" => signed(0)? << shift()?,
            "ashr" => signed(0)? >> shift()?,
            "lshr" => unsigned(0)? >> shift()?,
            "trunc" | "sext" => signed(0)?,
            "zext" => unsigned(0)?,
            "fptosi" | "fptoui" => float(0)?.to_integer(Rounding::TowardZero)?.value,
            "bitcast" => float(0)?.to_bits().into(),
            "icmp" => {
                use ICmpPredicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
                let predicate = self.view::<ICmpOp>(op).predicate(self.ir);
                let is_unsigned = matches!(predicate, Ult | Ule | Ugt | Uge);
                let order = if is_unsigned { unsigned(0)?.cmp(&unsigned(1)?) } else { signed(0)?.cmp(&signed(1)?) };
                Integer::from(i64::from(match predicate {
                    Eq => order.is_eq(),
                    Ne => order.is_ne(),
                    Slt | Ult => order.is_lt(),
                    Sle | Ule => order.is_le(),
                    Sgt | Ugt => order.is_gt(),
                    Sge | Uge => order.is_ge(),
                }))
            }
            _ => return None,
        };
        ty.is_integer().then(|| Constant::integer(&value, ty))
    }

    /// One of the few expressions that LLVM leaves to the linker.
    fn expression(&mut self, op: Op, name: &str, operands: &[Constant<'a>], ty: &LlvmType) -> Result<Constant<'a>> {
        let operands = self.typed_constants(op, operands)?;
        let text = match name {
            "add" | "sub" | "xor" => format!("{name}{} ({})", flags(self.ir, op, ty), List(&operands)),
            "trunc" | "ptrtoint" | "inttoptr" | "bitcast" | "addrspacecast" => {
                format!("{name} ({} to {ty})", operands[0])
            }
            _ => refuse!("it cannot be computed before the program runs"),
        };
        Ok(Constant::Expression(text.into()))
    }

    fn address_expression(&mut self, op: GEPOp, operands: &[Constant<'a>]) -> Result<Constant<'a>> {
        let (flags, element) = self.check_gep(op)?;
        let mut operands = self.typed_constants(*op, operands)?.into_iter();
        let mut next = || operands.next().expect("the verifier counts the indices");
        let mut text = Text(format!("getelementptr{flags} ({element}, {}", next()));
        for index in op.indices(self.ir) {
            match index {
                GEPArg::Constant(index) => write!(text, ", i32 {index}"),
                GEPArg::Value(_) => write!(text, ", {}", next()),
            }
        }
        Ok(Constant::Expression((text.0 + ")").into()))
    }

    fn typed_constants(&mut self, op: Op, operands: &[Constant<'a>]) -> Result<Vec<Text>> {
        let values = op.operands(self.ir);
        let typed = |(&value, constant)| {
            let ty = self.type_of(value)?;
            let mut text = Text(format!("{ty} "));
            self.budget.write(&mut text, constant, &ty).map(|()| text)
        };
        values.iter().zip(operands).map(typed).collect()
    }
}

fn lane(index: Option<Integer>) -> Result<u64> {
    let Some(index) = index.and_then(|index| index.to_u64()) else { refuse!("its position is not a lane's number") };
    Ok(index)
}
