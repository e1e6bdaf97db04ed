//! The verifier of casts.

use crate::context::Type;
use crate::graph::Ir;
use crate::graph::field::TypeList;
use crate::support::diagnostic::Result;

use super::{CastLike, CastLikeHooks};

impl CastLikeHooks for CastLike {
    fn verify(self, ir: &Ir) -> Result<()> {
        let from: TypeList = self.operand_types(ir).collect();
        let to: TypeList = self.result_types(ir).collect();
        if to.is_empty() {
            return Err(self.error(ir, "expected at least one result for cast operation"));
        }
        if self.can_cast(ir, &from, &to) {
            return Ok(());
        }
        let (from, to) = (describe(ir, &from), describe(ir, &to));
        Err(self.error(ir, format_args!("operand {from} and result {to} are cast incompatible")))
    }
}

fn describe(ir: &Ir, types: &[Type]) -> String {
    let quoted: Vec<_> = types.iter().map(|ty| format!("'{}'", ty.display(ir))).collect();
    match quoted.as_slice() {
        [] => "types []".to_owned(),
        [only] => format!("type {only}"),
        several => format!("types {}", several.join(", ")),
    }
}
