//! Calls of intrinsics, and their declarations. LLVM adds an intrinsic's attributes itself.

use std::fmt::Display;

use tomlir::builtin::{FloatAttr, IntegerAttr};
use tomlir::interfaces::TypedAttr;
use tomlir::number::FloatKind;
use tomlir::{Op, Result};

use super::blocks::{Operand, ValueName};
use super::calls::{Bundle, Call};
use super::instructions::check_cast;
use super::module::Translator;
use super::text::{List, Name, Quoted, Text};
use super::types::{Kind, LlvmType};
use crate::llvm::{AddressOfOp, AllocaOp, CallIntrinsicOp, FPExceptionBehavior, LLVMFuncOp, PoisonOp, RoundingMode};

/// A type that is part of an overloaded intrinsic's name.
#[derive(Clone, Copy)]
enum Overload {
    Argument(usize),
    Result,
    /// Of a result that is a struct.
    Field(u64),
}

/// The overloads of the intrinsic that `llvm.intr.NAME` calls, and the op's attributes that are its last arguments.
fn signature(name: &str) -> Option<(&'static [Overload], &'static [&'static str])> {
    use Overload::{Argument, Field, Result};
    Some(match name {
        "acos"
        | "asin"
        | "atan"
        | "atan2"
        | "cos"
        | "cosh"
        | "sin"
        | "sinh"
        | "sincos"
        | "tan"
        | "tanh"
        | "exp"
        | "exp2"
        | "exp10"
        | "log"
        | "log2"
        | "log10"
        | "pow"
        | "sqrt"
        | "fabs"
        | "copysign"
        | "ceil"
        | "floor"
        | "trunc"
        | "round"
        | "roundeven"
        | "rint"
        | "nearbyint"
        | "maxnum"
        | "minnum"
        | "maximum"
        | "minimum"
        | "fma"
        | "fmuladd"
        | "bitreverse"
        | "bswap"
        | "ctpop"
        | "fshl"
        | "fshr"
        | "smax"
        | "smin"
        | "umax"
        | "umin"
        | "sadd.sat"
        | "uadd.sat"
        | "ssub.sat"
        | "usub.sat"
        | "sshl.sat"
        | "ushl.sat"
        | "sadd.with.overflow"
        | "uadd.with.overflow"
        | "ssub.with.overflow"
        | "usub.with.overflow"
        | "smul.with.overflow"
        | "umul.with.overflow"
        | "expect"
        | "is.constant"
        | "lifetime.start"
        | "lifetime.end"
        | "stackrestore"
        | "vastart"
        | "vaend"
        | "vacopy"
        | "threadlocal.address" => (&[Argument(0)], &[]),
        "abs" => (&[Argument(0)], &["is_int_min_poison"]),
        "ctlz" | "cttz" => (&[Argument(0)], &["is_zero_poison"]),
        "is.fpclass" => (&[Argument(0)], &["bit"]),
        "expect.with.probability" => (&[Argument(0)], &["prob"]),
        "prefetch" => (&[Argument(0)], &["rw", "hint", "cache"]),
        "powi" | "ldexp" => (&[Argument(0), Argument(1)], &[]),
        "frexp" => (&[Field(0), Field(1)], &[]),
        "lround" | "llround" | "lrint" | "llrint" | "scmp" | "ucmp" => (&[Result, Argument(0)], &[]),
        "memcpy" | "memmove" => (&[Argument(0), Argument(1), Argument(2)], &["isVolatile"]),
        "memcpy.inline" => (&[Argument(0), Argument(1), Argument(2)], &["len", "isVolatile"]),
        "memset" => (&[Argument(0), Argument(2)], &["isVolatile"]),
        "memset.inline" => (&[Argument(0), Argument(2)], &["len", "isVolatile"]),
        "invariant.start" => (&[Argument(1)], &["size"]),
        "invariant.end" => (&[Argument(2)], &["size"]),
        "experimental.constrained.fptrunc" => (&[Result, Argument(0)], &["roundingmode", "fpExceptionBehavior"]),
        "stacksave" => (&[Result], &[]),
        "assume" | "trap" | "debugtrap" => (&[], &[]),
        _ => return None,
    })
}

/// Whether LLVM has the intrinsic for these types, as far as the dialect's verifier leaves that open.
fn is_well_typed(name: &str, call: &Call) -> bool {
    let (result, argument) = (&*call.result, |index: usize| &*call.arguments[index].ty);
    let is_integers = |ty: &LlvmType| ty.scalar().is_integer() && ty.lanes() == argument(0).lanes();
    let is_booleans = |ty: &LlvmType| is_integers(ty) && ty.scalar().width() == Some(1);
    let second_of_pair = || match &result.kind {
        Kind::Struct { fields, is_packed: false } if result.text.starts_with('{') => match &fields[..] {
            [first, second] => (**first == *argument(0)).then_some(&**second),
            _ => None,
        },
        _ => None,
    };
    match name {
        "abs" | "threadlocal.address" | "powi" => result == argument(0),
        "ldexp" => result == argument(0) && is_integers(argument(1)),
        "bswap" => result.scalar().width().is_some_and(|width| width % 16 == 0),
        "is.fpclass" => is_booleans(result),
        "lround" | "lrint" | "llrint" => is_integers(result),
        "llround" => result.is_integer() && is_integers(result),
        "scmp" | "ucmp" => is_integers(result) && !is_booleans(result),
        "frexp" => second_of_pair().is_some_and(is_integers),
        "sincos" => second_of_pair() == Some(argument(0)),
        "stacksave" => result.address_space().is_some(),
        "experimental.constrained.fptrunc" => {
            [result, argument(0)].iter().all(|ty| ty.scalar().is_float())
                && check_cast("fptrunc", argument(0), result).is_ok()
        }
        "vacopy" => argument(0) == argument(1),
        _ if name.ends_with(".with.overflow") => {
            argument(0) == argument(1) && second_of_pair().is_some_and(is_booleans)
        }
        _ => true,
    }
}

/// Whether an operand bundle of `assume` is one that LLVM knows.
fn is_assumption((tag, operands): &Bundle<'_>) -> bool {
    use Kind::{Integer, Pointer};
    matches!(
        (*tag, &operands.iter().map(|operand| &operand.ty.kind).collect::<Vec<_>>()[..]),
        (b"align" | b"dereferenceable" | b"dereferenceable_or_null", [Pointer(_), Integer(_)])
            | (b"align", [Pointer(_), Integer(_), Integer(_)])
            | (b"separate_storage", [Pointer(_), Pointer(_)])
            | (b"nonnull", [Pointer(_)])
            | (b"noundef", [_])
            | (b"cold", [])
            | (b"ignore", _)
    )
}

/// Writes a type as it stands in the name of an intrinsic.
fn mangle(out: &mut Text, ty: &LlvmType) {
    match &ty.kind {
        Kind::Float(FloatKind::BF16) => out.push("bf16"),
        Kind::Float(kind) => write!(out, "f{}", kind.width()),
        Kind::PpcFloat => out.push("ppcf128"),
        Kind::Pointer(space) => write!(out, "p{space}"),
        Kind::Vector(element, count) => {
            write!(out, "{}v{count}", if ty.is_scalable { "nx" } else { "" });
            mangle(out, element);
        }
        Kind::Array(element, count) => {
            write!(out, "a{count}");
            mangle(out, element);
        }
        Kind::Struct { fields, .. } if !ty.text.starts_with('%') => {
            out.push("sl_");
            fields.iter().for_each(|field| mangle(out, field));
            out.push("s");
        }
        // LLVM corrects a name that is spelt otherwise than its own. It only has to differ from the others.
        _ => out.push(&ty.text),
    }
}

impl Translator<'_> {
    pub(super) fn intrinsic(&mut self, op: Op, name: &str) -> Result<()> {
        let Some((overloads, immediates)) = signature(name) else { refuse!("the intrinsic has no translation") };
        let operands = op.operands(self.ir);
        // The other operands of an `assume` are in its bundles.
        let mut arguments = self.operands(if name == "assume" { &operands[..1] } else { operands })?;
        for attribute in immediates {
            arguments.push(self.immediate(op, attribute)?);
        }
        // These two take their size before their address.
        if let ([.., address, size], true) = (&mut arguments[..], name.starts_with("invariant.")) {
            std::mem::swap(address, size);
        }
        let call = self.new_call(op, arguments)?;
        require!(is_well_typed(name, &call), "the intrinsic has no overload of the type '{}'", function_type(&call));
        self.check_use(op, name, &call)?;
        let mut callee = Text(match name.strip_prefix("va") {
            Some(rest) => format!("llvm.va_{rest}"),
            None => format!("llvm.{name}"),
        });
        for overload in overloads {
            callee.push(".");
            let ty = match *overload {
                Overload::Argument(index) => &call.arguments[index].ty,
                Overload::Result => &call.result,
                Overload::Field(index) => call.result.part(index).expect("the result is a pair"),
            };
            mangle(&mut callee, ty);
        }
        require!(self.declare_intrinsic(&callee.0, &call)?, "@{callee} is already declared with another type");
        self.write_call(&call, &format_args!("@{}", Name::new(callee.0.as_bytes())?))
    }

    fn immediate(&mut self, op: Op, name: &str) -> Result<Operand> {
        let (ir, value) = (self.ir, self.declared(op, name).expect("the verifier checks the declared attributes"));
        match name {
            "roundingmode" => return Ok(metadata("round", RoundingMode::from_attribute(ir, value))),
            "fpExceptionBehavior" => return Ok(metadata("fpexcept", FPExceptionBehavior::from_attribute(ir, value))),
            _ => {}
        }
        let (integer, float) = (value.cast::<IntegerAttr>(ir), value.cast::<FloatAttr>(ir));
        let is_below = |end| integer.and_then(|integer| integer.to_i64(ir)).is_some_and(|it| (0..end).contains(&it));
        let is_in_range = match name {
            "bit" => is_below(1024),
            "rw" | "cache" => is_below(2),
            "hint" => is_below(4),
            "prob" => float.is_some_and(|float| (0.0..=1.0).contains(&float.value(ir).to_f64())),
            _ => true,
        };
        let ty = self.required::<TypedAttr>(op, name).ty(ir);
        require!(is_in_range, "its '{name}' is out of range");
        let (ty, mut text) = (self.types.get(ty)?, Text::default());
        let constant = self.constant(value, &ty)?;
        self.budget.write(&mut text, &constant, &ty)?;
        Ok(Operand { ty, name: ValueName::Constant(text.0.into()) })
    }

    /// What LLVM demands of the place of a call, and of the origin of its argument.
    fn check_use(&mut self, op: Op, name: &str, call: &Call) -> Result<()> {
        let ir = self.ir;
        let source = op.operands(ir).first().and_then(|operand| operand.defining_op(ir));
        match name {
            "lifetime.start" | "lifetime.end" => {
                require!(
                    source.is_some_and(|op| op.is::<AllocaOp>(ir) || op.is::<PoisonOp>(ir)),
                    "its operand is not an 'alloca'"
                );
            }
            "threadlocal.address" => {
                let address = source.filter(|op| op.is::<AddressOfOp>(ir));
                let global = address.map(|op| self.resolve(self.required(op, "global_name"))).transpose()?;
                let is_local = global.is_some_and(|(_, global)| self.declared(global, "thread_local_").is_some());
                require!(is_local, "its operand is not the address of a thread-local global");
            }
            "vastart" => {
                let is_variadic = self.body.function.is_some_and(|function| function.function_type(ir).var_arg(ir));
                require!(is_variadic, "its function takes no further arguments");
            }
            "assume" => {
                for bundle in self.bundles(op)? {
                    require!(call.arguments[0].to_string() == "i1 true", "with bundles, its condition must be true");
                    require!(is_assumption(&bundle), "LLVM cannot assume {} of these operands", Quoted(bundle.0));
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn call_intrinsic(&mut self, op: CallIntrinsicOp) -> Result<()> {
        let Ok(name) = str::from_utf8(self.bytes(*op, "intrin").unwrap_or_default()) else {
            refuse!("there is no such intrinsic")
        };
        let arguments = self.operands(op.args(self.ir))?;
        let (call, mut callee) = (self.new_call(*op, arguments)?, Text(name.to_owned()));
        // The name may lack its overloads. LLVM adds them, but cannot read two declarations of one name.
        if !self.declare_intrinsic(name, &call)? {
            for ty in [&call.result].into_iter().chain(call.arguments.iter().map(|argument| &argument.ty)) {
                callee.push(".");
                mangle(&mut callee, ty);
            }
            require!(self.declare_intrinsic(&callee.0, &call)?, "@{callee} is already declared with another type");
        }
        self.write_call(&call, &format_args!("@{}", Name::new(callee.0.as_bytes())?))
    }

    /// Gives `false` if the name is taken by something of another type.
    fn declare_intrinsic(&mut self, name: &str, call: &Call) -> Result<bool> {
        let (ty, symbol) = (function_type(call), Name::new(name.as_bytes())?);
        if let Some(known) = self.intrinsics.get(name) {
            return Ok(*known == ty);
        }
        if let Some(op) = self.symbols.get(name.as_bytes()) {
            let Some(function) = self.ir.cast::<LLVMFuncOp>(op) else { return Ok(false) };
            return Ok(self.types.get(function.function_type(self.ir))?.text == ty);
        }
        writeln!(self.declarations, "declare {} @{symbol}{}", call.result, &ty[call.result.text.len() + 1..]);
        self.intrinsics.insert(name.to_owned(), ty);
        Ok(true)
    }
}

/// The argument that names a case of an enum.
fn metadata(prefix: &str, case: Option<impl Display>) -> Operand {
    let ty = LlvmType { text: "metadata".to_owned(), kind: Kind::Intrinsic, is_sized: false, is_scalable: false };
    let text = format!("!\"{prefix}.{}\"", case.expect("the verifier checks the case"));
    Operand { ty: ty.into(), name: ValueName::Constant(text.into()) }
}

fn function_type(call: &Call) -> String {
    format!("{} ({})", call.result, List(&call.arguments.iter().map(|argument| &argument.ty).collect::<Vec<_>>()))
}
