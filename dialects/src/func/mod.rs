//! The `func` dialect: functions, calls and returns.

use tomlir::builtin::{FunctionType, SymbolRefAttr};
use tomlir::interfaces::{CallableImpl, FunctionLikeImpl};
use tomlir::{Attribute, Builder, Diagnostic, Ir, Op, Result, Type, Value};

mod calls;

tomlir::dialect!("src/func/func.toml");

impl FuncOp {
    /// Builds a function with a body. `body` gets a builder inside it, and the arguments.
    pub fn define(
        b: &mut Builder<'_>,
        name: &str,
        signature: FunctionType,
        body: impl FnOnce(&mut Builder<'_>, &[Value]),
    ) -> Self {
        let inputs = signature.inputs(b).to_vec();
        Self::builder(name, signature).body(&inputs, body).build(b)
    }

    /// Builds the private declaration of a function that is defined elsewhere.
    pub fn declare(b: &mut Builder<'_>, name: &str, signature: FunctionType) -> Self {
        Self::builder(name, signature).sym_visibility("private").build(b)
    }

    /// Whether it has no body.
    pub fn is_external(self, ir: &Ir) -> bool {
        self.body(ir).is_empty(ir)
    }

    /// The arguments of its body. An external function has none.
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir)
    }
}

impl CallableImpl for FuncOp {
    fn signature(self, ir: &Ir) -> FunctionType {
        self.function_type(ir)
    }
}

impl FunctionLikeImpl for FuncOp {}

impl ReturnOpHooks for ReturnOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let Some(function) = self.parent_op(ir).and_then(|parent| ir.cast::<FuncOp>(parent)) else { return Ok(()) };
        let (values, results) = (self.values(ir), function.function_type(ir).results(ir));
        if values.len() != results.len() {
            let (found, name, expected) = (values.len(), function.sym_name(ir), results.len());
            let message = format_args!("has {found} operands, but enclosing function (@{name}) returns {expected}");
            return Err(self.error(ir, message));
        }
        let Some(index) = first_mismatch(ir, values, results) else { return Ok(()) };
        let (found, expected) = (values[index].ty(ir).display(ir), results[index].display(ir));
        let message = format_args!(
            "type of return operand {index} ('{found}') doesn't match function result type ('{expected}') \
             in function @{}",
            function.sym_name(ir)
        );
        Err(Diagnostic::error(message).at_op(ir, self))
    }
}

fn first_mismatch(ir: &Ir, values: &[Value], types: &[Type]) -> Option<usize> {
    values.iter().zip(types).position(|(value, &ty)| value.ty(ir) != ty)
}

impl FuncDialectHooks for FuncDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Op> {
        let name = value.cast::<SymbolRefAttr>(b)?.as_flat(b)?.to_owned();
        ty.is::<FunctionType>(b).then(|| ConstantOp::build(b, &name, ty).into())
    }
}
