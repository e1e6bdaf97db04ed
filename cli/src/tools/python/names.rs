//! Python identifiers for a spec's names.

use std::collections::HashSet;

/// What gets a `_` after it: Python's keywords, the builtins that a module names, and what MLIR's generator avoids.
const RESERVED: &str = "\
    False None True and as assert async await break class continue def del elif else except finally for from global \
    if import in is lambda nonlocal not or pass raise return try while with yield \
    annotations bool bytes classmethod cls dict float int list self str tuple \
    DIALECT_NAMESPACE OPERATION_NAME attributes callable context create get_asm ip issubclass loc operands operation \
    print regions results type verify";

/// The identifiers of one module, class or signature.
#[derive(Clone, Default)]
pub(super) struct Scope(HashSet<String>);

impl Scope {
    pub(super) fn with(taken: &[&str]) -> Self {
        Self(taken.iter().map(|&name| name.to_owned()).collect())
    }

    /// An identifier like `name` that nothing else here has. It starts with `_` only before a digit, which leaves such
    /// names to the module's own use, and keeps Python from mangling it.
    pub(super) fn claim(&mut self, name: &str) -> String {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let mut name = match name.trim_start_matches('_') {
            "" => "unnamed".to_owned(),
            rest if rest.starts_with(|c: char| c.is_ascii_digit()) => format!("_{rest}"),
            rest => rest.to_owned(),
        };
        while RESERVED.split(' ').any(|word| word == name) || self.0.contains(&name) {
            name.push('_');
        }
        self.0.insert(name.clone());
        name
    }
}
