//! The conversion patterns of a spec.

use std::collections::BTreeSet;

use smallvec::{SmallVec, smallvec};

use super::{Adaptor, ConversionPattern};
use crate::context::def::{Dialect, PatternDef, PatternStep as Step, PatternValue};
use crate::graph::{Builder, Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::transforms::rewrite::declared::{check_new_op, perform, values_of};
use crate::transforms::rewrite::failure::Cause;
use crate::transforms::rewrite::mismatch::Mismatch;
use crate::transforms::rewrite::{Failure, Rewrite};

impl Dialect {
    /// The patterns of its spec that have `conversion = "name"`.
    ///
    /// # Errors
    /// If there is none, since the name is then misspelt.
    pub fn conversion_patterns(self, name: &str) -> Result<Vec<ConversionPattern<'static>>> {
        let patterns = self.def().patterns;
        let known: BTreeSet<&str> = patterns.iter().filter_map(|def| def.conversion).collect();
        if !known.contains(name) {
            let message = format!("the dialect '{}' has no conversion {name:?}, only {known:?}", self.name());
            return Err(Diagnostic::error(message));
        }
        Ok(patterns.iter().filter(|def| def.conversion == Some(name)).map(declared).collect())
    }
}

fn declared(def: &'static PatternDef) -> ConversionPattern<'static> {
    let is_for = move |ir: &Ir, op: Op| op.def(ir).is_some_and(|own| std::ptr::eq(own, def.root));
    let convert = Box::new(move |root, adaptor: &Adaptor<'_>, b: &mut Builder<'_>| run(def, root, adaptor, b));
    ConversionPattern::converting(def.name.into(), Box::new(is_for), convert).with_benefit(def.benefit)
}

fn run(def: &'static PatternDef, root: Op, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let mut registers: SmallVec<[PatternValue; 16]> = smallvec![PatternValue::Op(root)];
    for step in def.steps {
        let item = match *step {
            Step::Converted(source) => converted(&registers[source.0], adaptor, b)?,
            _ => perform(step, &registers, b).ok_or_else(|| why_not(b, def, &registers))?,
        };
        check_new_op(b, step, &item)?;
        registers.push(item);
    }
    Ok(Rewrite::values(&values_of(def.replacement, &registers)))
}

fn converted(source: &PatternValue, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<PatternValue, Failure> {
    if let PatternValue::Types(types) = source {
        return Ok(PatternValue::Types(adaptor.types().convert_all(types.iter().copied())?.into()));
    }
    let mut values = SmallVec::new();
    for &value in source.values() {
        values.extend(adaptor.lookup(b, value)?);
    }
    Ok(PatternValue::Values(values))
}

/// Why the step after those that filled `registers` failed. For a new op that is mostly the converted types.
fn why_not(ir: &Ir, pattern: &'static PatternDef, registers: &[PatternValue]) -> Failure {
    let step = registers.len() - 1;
    let Step::Build(ref new) = pattern.steps[step] else { return Failure(Cause::Mismatch(Mismatch { pattern, step })) };
    let operands = new.operands.iter().flat_map(|group| values_of(group, registers));
    let types = super::listed(ir, &operands.map(|value| value.ty(ir)).collect::<Vec<_>>());
    format!("the new '{}' would not be valid, with operands of the types {types}", new.kind.name).into()
}
