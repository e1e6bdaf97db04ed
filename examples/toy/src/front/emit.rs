//! Building IR from the syntax tree.
//!
//! This resolves names, and knows nothing of shapes. A builder infers its op's type from the spec, as far as the
//! operands allow, and the verifier refuses shapes that do not fit.

use std::collections::HashMap;

use tomlir::builtin::{FunctionType, RankedTensorType, UnrankedTensorType};
use tomlir::{Builder, Context, Ir, Op, Result, Type, Value};
use tomlir_dialects::{builtin, func};

use super::ast::{Expr, ExprKind, Function, Name, Shape, Statement};
use super::{MAX_INLINED_OPS, error};
use crate::array;

pub(super) fn module(ir: &mut Ir, functions: &[Function<'_>]) -> Result<Op> {
    let top = &mut Builder::new(ir);
    let module = builtin::ModuleOp::empty(top);
    let (body, mut emitter) = (module.body(top), Emitter::default());
    for function in functions {
        emitter.function(&mut top.inside(body), function)?;
    }
    Ok(module.into())
}

#[derive(Default)]
struct Emitter<'s> {
    /// The functions above the current one. Only those can be called, so there is no recursion.
    functions: HashMap<&'s str, Callee>,
    variables: HashMap<&'s str, Value>,
    /// The size of all that has been built, were its calls inlined.
    inlined_ops: usize,
}

#[derive(Clone, Copy)]
struct Callee {
    signature: FunctionType,
    inlined_ops: usize,
}

/// A shape that is not declared is left to shape inference.
fn array_type(cx: &Context, shape: Option<&Shape>) -> Type {
    match shape {
        Some(sizes) => RankedTensorType::new(cx, sizes, Type::I64, None).into(),
        None => UnrankedTensorType::new(cx, Type::I64).into(),
    }
}

fn cast(b: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    if value.ty(b) == ty { value } else { array::CastOp::build(b, value, ty).result(b) }
}

impl<'s> Emitter<'s> {
    fn function(&mut self, b: &mut Builder<'_>, function: &Function<'s>) -> Result<()> {
        let (cx, name, ops_before) = (&b.cx(), function.name, self.inlined_ops);
        if self.functions.contains_key(name.text) {
            return error(cx, name.location, format_args!("there is already a function `{}`", name.text));
        }
        if function.is_public && ["free", "malloc", "printf"].contains(&name.text) {
            return error(cx, name.location, format_args!("the compiled program needs C's `{}`", name.text));
        }
        let inputs: Vec<_> = function.parameters.iter().map(|(_, shape)| array_type(cx, shape.as_ref())).collect();
        let result = function.returned.as_ref().map(|_| array_type(cx, function.result_shape.as_ref()));
        let signature = FunctionType::new(cx, &inputs, result.as_slice());

        b.set_location(name.location);
        let op = func::FuncOp::build(b, name.text, signature);
        op.set_sym_visibility(b, (!function.is_public).then_some("private"));
        let block = op.body(b).add_block(b);
        self.variables.clear();
        for (&(parameter, _), ty) in function.parameters.iter().zip(inputs) {
            if self.variables.insert(parameter.text, block.add_argument(b, ty, parameter.location)).is_some() {
                return error(
                    cx,
                    parameter.location,
                    format_args!("there is already a parameter `{}`", parameter.text),
                );
            }
        }

        let b = &mut b.inside(block);
        function.body.iter().try_for_each(|statement| self.statement(b, statement))?;
        let mut returned = Vec::new();
        if let (Some(expr), Some(ty)) = (&function.returned, result) {
            let value = self.expression(b, expr)?;
            returned.push(cast(b, value, ty));
        }
        func::ReturnOp::build(b, &returned);

        self.inlined_ops += block.ops(b).count();
        self.functions.insert(name.text, Callee { signature, inlined_ops: self.inlined_ops - ops_before });
        if self.inlined_ops > MAX_INLINED_OPS {
            let message = format_args!("with its calls inlined, a program may have at most {MAX_INLINED_OPS} ops");
            return error(cx, name.location, message);
        }
        Ok(())
    }

    fn statement(&mut self, b: &mut Builder<'_>, statement: &Statement<'s>) -> Result<()> {
        match statement {
            Statement::Let(name, expr) => {
                let value = self.expression(b, expr)?;
                self.variables.insert(name.text, value);
            }
            Statement::Print(location, expr) => {
                let value = self.expression(b, expr)?;
                b.set_location(*location);
                array::PrintOp::build(b, value);
            }
            Statement::Call(name, arguments) => {
                let arguments = self.expressions(b, arguments)?;
                self.call(b, *name, arguments)?;
            }
        }
        Ok(())
    }

    fn expressions(&mut self, b: &mut Builder<'_>, exprs: &[Expr<'s>]) -> Result<Vec<Value>> {
        exprs.iter().map(|expr| self.expression(b, expr)).collect()
    }

    fn expression(&mut self, b: &mut Builder<'_>, expr: &Expr<'s>) -> Result<Value> {
        let operands = self.expressions(b, &expr.operands)?;
        b.set_location(expr.location);
        Ok(match expr.kind {
            ExprKind::Number(value) => array::NumberOp::build(b, value).result(b),
            ExprKind::Range(count) => array::RangeOp::build(b, count).result(b),
            ExprKind::Stack => array::StackOp::build(b, &operands).result(b),
            ExprKind::Add => array::AddOp::build(b, operands[0], operands[1]).result(b),
            ExprKind::Sub => array::SubOp::build(b, operands[0], operands[1]).result(b),
            ExprKind::Mul => array::MulOp::build(b, operands[0], operands[1]).result(b),
            ExprKind::Matmul => array::MatmulOp::build(b, operands[0], operands[1]).result(b),
            ExprKind::Transpose => array::TransposeOp::build(b, operands[0]).result(b),
            ExprKind::Sum => array::SumOp::build(b, operands[0]).result(b),
            ExprKind::Variable(Name { text, location }) => match self.variables.get(text) {
                Some(&value) => value,
                None => return error(b, location, format_args!("there is no variable `{text}`")),
            },
            ExprKind::Call(name) => match self.call(b, name, operands)? {
                Some(value) => value,
                None => return error(b, name.location, format_args!("`{}` returns nothing", name.text)),
            },
        })
    }

    fn call(&mut self, b: &mut Builder<'_>, name: Name<'s>, mut arguments: Vec<Value>) -> Result<Option<Value>> {
        let cx = &b.cx();
        let Some(&Callee { signature, inlined_ops }) = self.functions.get(name.text) else {
            return error(cx, name.location, format_args!("there is no function `{}` above this one", name.text));
        };
        let (needed, given) = (signature.inputs(cx).len(), arguments.len());
        if needed != given {
            return error(cx, name.location, format_args!("`{}` takes {needed} arguments, not {given}", name.text));
        }
        self.inlined_ops = self.inlined_ops.saturating_add(inlined_ops);
        b.set_location(name.location);
        // A cast checks a declared shape. The inliner makes the casts that only forget one.
        for (argument, &ty) in arguments.iter_mut().zip(signature.inputs(cx)) {
            if ty.is::<RankedTensorType>(cx) {
                *argument = cast(b, *argument, ty);
            }
        }
        Ok(array::CallOp::build(b, &arguments, name.text, signature.results(cx)).outputs(b).first().copied())
    }
}
