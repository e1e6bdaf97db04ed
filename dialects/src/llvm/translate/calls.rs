//! Calls of functions and of inline assembly.

use std::fmt::Display;
use std::rc::Rc;

use tomlir::builtin::{DenseArrayAttr, DictionaryAttr};
use tomlir::traits::ConstantLike;
use tomlir::{Op, Result};

use super::blocks::Operand;
use super::functions::convention;
use super::instructions::flags;
use super::module::Translator;
use super::text::{List, Quoted, Text};
use super::types::{Kind, LlvmType, ellipsis};
use crate::llvm::{AsmDialect, CConv, CallOp, InlineAsmOp, LLVMVoidType, ReturnOp, TailCallKind};

/// What all kinds of call have, but for the callee.
pub(super) struct Call {
    op: Op,
    pub(super) arguments: Vec<Operand>,
    pub(super) result: Rc<LlvmType>,
    is_intrinsic: bool,
    convention: CConv,
    /// The callee's type if it takes further arguments.
    variadic: Option<Rc<LlvmType>>,
    /// The callee's address space, if it is not that of functions.
    address_space: Option<u32>,
    /// Whether the caller's further arguments are passed on.
    forwards: bool,
}

/// The tag and the operands of an operand bundle.
pub(super) type Bundle<'a> = (&'a [u8], Vec<Operand>);

impl<'a> Translator<'a> {
    /// A call of an intrinsic.
    pub(super) fn new_call(&mut self, op: Op, arguments: Vec<Operand>) -> Result<Call> {
        let result = match op.results(self.ir).first() {
            Some(&result) => self.type_of(result)?,
            None => self.types.get(LLVMVoidType::new(self.ir))?,
        };
        let convention = CConv::Ccc;
        Ok(Call {
            op,
            arguments,
            result,
            is_intrinsic: true,
            convention,
            variadic: None,
            address_space: None,
            forwards: false,
        })
    }

    pub(super) fn call(&mut self, op: CallOp) -> Result<()> {
        let ir = self.ir;
        let arguments = self.operands(op.arguments(ir))?;
        let mut call = Call { is_intrinsic: false, convention: op.c_conv(ir), ..self.new_call(*op, arguments)? };
        call.variadic = op.var_callee_type(ir).map(|ty| self.types.get(ty)).transpose()?;
        let (callee, space) = match self.optional(*op, "callee") {
            Some(reference) if self.resolve(reference)?.0.is_reserved() => {
                call.is_intrinsic = true;
                (format!("@{}", self.resolve(reference)?.0), self.program_space)
            }
            Some(reference) => self.pointer_to(reference).map(|(pointer, name)| (format!("@{name}"), pointer.0))?,
            None => {
                let pointer = self.operand(op.callee_operands(ir)[0])?;
                (pointer.name.to_string(), pointer.ty.address_space().expect("the verifier checks for a pointer"))
            }
        };
        call.address_space = (space != self.program_space).then_some(space);
        if !call.is_intrinsic {
            call.arguments.iter().map(|it| &it.ty).chain([&call.result]).try_for_each(|ty| ty.require_ordinary())?;
        }
        if op.tail_call_kind(ir) == TailCallKind::Musttail {
            call.forwards = self.check_must_tail(op)?;
        }
        self.tail(op.tail_call_kind(ir));
        self.write_call(&call, &callee)
    }

    /// Gives whether the caller takes further arguments.
    fn check_must_tail(&self, op: CallOp) -> Result<bool> {
        let (ir, caller) = (self.ir, self.body.function.expect("the op is in a function"));
        let next = std::iter::successors(op.next(ir), |op| op.next(ir)).find(|op| !op.has_trait::<ConstantLike>(ir));
        let is_last = next.is_some_and(|next| next.is::<ReturnOp>(ir) && next.operands(ir) == op.results(ir));
        require!(is_last, "a 'musttail' call is followed by a return of its result");
        let signature = caller.function_type(ir);
        let takes_the_same = op.arguments(ir).iter().map(|value| value.ty(ir)).eq(signature.params(ir).iter().copied());
        let may_differ = matches!(op.c_conv(ir), CConv::Tailcc | CConv::Swifttailcc);
        let is_alike =
            caller.c_conv(ir) == op.c_conv(ir) && op.var_callee_type(ir) == signature.var_arg(ir).then_some(signature);
        require!(
            is_alike && (takes_the_same || may_differ),
            "a 'musttail' call has the type and the convention of its caller"
        );
        Ok(signature.var_arg(ir))
    }

    fn tail(&mut self, kind: TailCallKind) {
        if kind != TailCallKind::None {
            write!(self.out, "{kind} ");
        }
    }

    pub(super) fn write_call(&mut self, call: &Call, callee: &dyn Display) -> Result<()> {
        let Call { op, ref arguments, ref result, .. } = *call;
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty.clone()).collect();
        let attributes = self.signature_attributes(op, &types, result, call.is_intrinsic)?;
        write!(self.out, "call{}{}{}", flags(self.ir, op, result), convention(call.convention), attributes.result);
        if let Some(space) = call.address_space {
            write!(self.out, " addrspace({space})");
        }
        write!(self.out, " {} {callee}(", call.variadic.as_ref().unwrap_or(result));
        for (index, Operand { ty, name }) in arguments.iter().enumerate() {
            self.out.separate(index);
            write!(self.out, "{ty}{} {name}", attributes.parameter(index));
        }
        write!(self.out, "{})", ellipsis(call.forwards, arguments.len()));
        let group = self.function_attributes(op)?;
        self.attribute_group(group);
        let spell = |(tag, operands): &Bundle<'_>| format!("{}({})", Quoted(tag), List(operands));
        let bundles: Vec<_> = self.bundles(op)?.iter().map(spell).collect();
        if !bundles.is_empty() {
            write!(self.out, " [ {} ]", List(&bundles));
        }
        Ok(())
    }

    /// The operands of the bundles are the op's last.
    pub(super) fn bundles(&mut self, op: Op) -> Result<Vec<Bundle<'a>>> {
        let ir = self.ir;
        let (Some(tags), Some(sizes)) =
            (self.declared(op, "op_bundle_tags"), self.optional::<DenseArrayAttr>(op, "op_bundle_sizes"))
        else {
            return Ok(Vec::new());
        };
        let sizes: Vec<_> =
            sizes.integers(ir).into_iter().flatten().filter_map(|size| Some(size.to_u64()? as usize)).collect();
        let mut rest = &op.operands(ir)[op.operands(ir).len() - sizes.iter().sum::<usize>()..];
        let mut bundles = Vec::new();
        for (tag, size) in self.strings("op_bundle_tags", tags)?.into_iter().zip(sizes) {
            bundles.push((tag, self.operands(rest.split_off(..size).expect("the sizes add up"))?));
        }
        Ok(bundles)
    }

    pub(super) fn inline_asm(&mut self, op: InlineAsmOp) -> Result<()> {
        let ir = self.ir;
        let arguments = self.operands(op.operands(ir))?;
        let Call { arguments, result, .. } = self.new_call(*op, arguments)?;
        let all_attributes = op.operand_attrs(ir).map_or(&[][..], |all| all.elements(ir));
        let [code, constraints] = ["asm_string", "constraints"].map(|name| self.bytes(*op, name).unwrap_or_default());
        let (mut list, are_indirect) = (Text::default(), check_constraints(constraints, arguments.len(), &result)?);
        for (index, Operand { ty, name }) in arguments.iter().enumerate() {
            list.separate(index);
            list.push(&ty.text);
            let attributes = all_attributes.get(index).and_then(|attributes| attributes.cast::<DictionaryAttr>(ir));
            let attributes = attributes.map_or(&[][..], |attributes| attributes.entries(ir));
            require!(
                are_indirect[index] != attributes.is_empty(),
                "an operand has an 'elementtype' if, and only if, its constraint has a '*'"
            );
            for attribute in attributes {
                let key = attribute.name.as_str(ir);
                require!(
                    key == "elementtype" && ty.address_space().is_some(),
                    "a '{ty}' cannot have the attribute '{key}'"
                );
                write!(list, " {}", self.parameter_attribute(key, attribute.value)?.unwrap_or_default());
            }
            write!(list, " {name}");
        }
        self.tail(op.tail_call_kind(ir));
        write!(self.out, "call {result} asm ");
        self.out.push(if op.has_side_effects(ir) { "sideeffect " } else { "" });
        self.out.push(if op.is_align_stack(ir) { "alignstack " } else { "" });
        self.out.push(if op.asm_dialect(ir) == Some(AsmDialect::Intel) { "inteldialect " } else { "" });
        write!(self.out, "{}, {}({list})", Quoted(code), Quoted(constraints));
        Ok(())
    }
}

/// Holds the constraints of inline assembly against its type, and gives for each operand whether it is an address.
fn check_constraints(constraints: &[u8], operands: usize, result: &LlvmType) -> Result<Vec<bool>> {
    let (mut outputs, mut are_indirect, mut has_input, mut has_clobber) = (0, Vec::new(), false, false);
    for constraint in constraints.split(|&byte| byte == b',').filter(|_| !constraints.is_empty()) {
        match constraint {
            [b'~', b'{', .., b'}'] => has_clobber = true,
            [b'=', b'*', _, ..] if !has_input && !has_clobber => are_indirect.push(true),
            [b'=', _, ..] if !has_input && !has_clobber => outputs += 1,
            [first, ..] if !has_clobber && !b"=~!".contains(first) => {
                has_input = true;
                are_indirect.push(*first == b'*');
            }
            _ => refuse!(
                "the constraint {} is malformed, or out of the order of outputs, inputs and clobbers",
                Quoted(constraint)
            ),
        }
    }
    let fits = match &result.kind {
        Kind::Void => outputs == 0,
        Kind::Struct { fields, .. } => outputs > 1 && outputs == fields.len(),
        _ => outputs == 1,
    };
    require!(fits && are_indirect.len() == operands, "its constraints do not match its operands and its result");
    Ok(are_indirect)
}
