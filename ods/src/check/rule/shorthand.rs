//! The names of an op's `let`. Each use is typed as the rule that it stands for, so no table knows of them.

use super::{RuleCompiler, Typed};
use crate::model::{Op, Shorthand};
use crate::support::{CollectVec, Mistakes, Namespace, Text, names};
use crate::syntax::rule::RuleKind;
use crate::syntax::{Key, RuleExpr, Scanner, Table};

/// Reads the `let` of an op that has its fields.
pub(crate) fn read_shorthands(op: &Op, table: &Table, mistakes: &mut Mistakes) -> Vec<Shorthand> {
    let mut taken = Namespace::default();
    let read = |text: &Text| {
        let mut scanner = Scanner::new(text, mistakes);
        let name = scanner.name()?;
        scanner.expect('=')?;
        let rule = RuleExpr::read(&mut scanner)?;
        scanner.end()?;
        names::check_identifier(&name, "a name in `let`", mistakes)?;
        if let Some(field) = op.field_names().find(|field| ***field == *name) {
            mistakes.add(name.span(), format!("`{name}` is a field")).note(field.span(), "it is declared here");
            return None;
        }
        taken.claim(&name, &[name.to_string()], mistakes).then_some(Shorthand { name, rule })
    };
    table.texts(Key::Let).filter_map(read).collect_vec()
}

/// `text` as a rule, if it has a name of the op's `let`.
pub(crate) fn rule_with_shorthand(op: &Op, text: &Text) -> Option<RuleExpr> {
    let (rule, mut found) = (RuleExpr::parse(text, &mut Mistakes::default())?, false);
    rule.walk(&mut |part| {
        found |= matches!(&part.kind, RuleKind::Name(name) if op.shorthands.iter().any(|def| *def.name == **name));
    });
    found.then_some(rule)
}

impl<'a> RuleCompiler<'_, 'a> {
    pub(super) fn shorthand(&self, name: &str) -> Option<&'a Shorthand> {
        self.shorthands.iter().find(|def| *def.name == *name)
    }

    /// `used` is the name, where a rule has it.
    pub(super) fn expand(&mut self, used: &RuleExpr, def: &Shorthand) -> Option<Typed> {
        if self.calls.is_active(&def.rule) {
            return self.refuse(used, format!("`{}` is defined in terms of itself", def.name));
        }
        self.enter(used, &def.rule, Vec::new(), |compiler| compiler.stored(&def.rule, None))
    }

    /// Types them all, so that a mistake shows even in one that nothing uses.
    pub(super) fn check_shorthands(&mut self) {
        for def in self.shorthands {
            self.calls = Default::default();
            // Going on would report a cycle once for each name in it.
            if self.expand(&def.rule, def).is_none() {
                return;
            }
        }
    }
}
