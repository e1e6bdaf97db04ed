//! The `array` dialect: its spec, and the little that the spec leaves to Rust.

use tomlir::builtin::{RankedTensorType, SymbolRefAttr};
use tomlir::interfaces::{CallLikeImpl, Callee, CastLikeImpl};
use tomlir::{Context, Ir, MutableOperands, Type};
use tomlir_dialects::arith;

tomlir::dialect!("array.toml");

impl ScalarHooks for Scalar {
    fn build(cx: &Context) -> Type {
        RankedTensorType::new(cx, &[], Type::I64, None).into()
    }
}

impl CastLikeImpl for CastOp {
    /// Whether the shapes fit is a check in the spec, where shape inference can see it.
    fn can_cast(self, ir: &Ir, from: &[Type], to: &[Type]) -> bool {
        from.iter().chain(to).all(|ty| ty.is_tensor(ir))
    }
}

impl CallLikeImpl for CallOp {
    fn callee(self, ir: &Ir) -> Callee {
        Callee::Symbol(SymbolRefAttr::flat(ir, self.callee(ir)))
    }

    fn arguments_mut(self, _: &Ir) -> MutableOperands {
        self.arguments_mut()
    }
}
