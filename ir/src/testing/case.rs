//! One op under test, in IR that verifies.

use super::construct::distinct;
use super::samples::Samples;
use super::wrapper;
use crate::context::def::{AttrRole, AttributeId, OpDef, Presence};
use crate::context::{Attribute, Context};
use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::text::{ParseOptions, Parser, PrintOptions, Source};

pub(super) struct Case {
    pub(super) ir: Ir,
    pub(super) root: Op,
    pub(super) op: Op,
}

fn options() -> ParseOptions {
    ParseOptions::new().allow_unregistered(true).implicit_top_level(false)
}

impl Case {
    pub(super) fn from_example(cx: &Context, def: &'static OpDef, text: &str) -> Result<Self> {
        let refuse = |why: &dyn std::fmt::Display| {
            Diagnostic::error(format!("an example of '{}' is wrong: {why}\n{text}", def.name))
        };
        let mut ir = Ir::new(cx);
        let region = options().parse_snippet(&mut ir, Source::new("example", text)).map_err(|error| refuse(&error))?;
        let root = wrapper::wrap(&mut ir, region);
        root.verify(&ir).map_err(|error| refuse(&error))?;
        let op = root.walk(&ir).find(|op| op.name(&ir).as_str(&ir) == def.name);
        Ok(Self { op: op.ok_or_else(|| refuse(&"it does not have the op"))?, ir, root })
    }

    /// Most errors are expected and dropped, so they do not show the op, which would cost more than finding them.
    pub(super) fn verify(&self) -> Result<()> {
        self.root.find_faults(&self.ir)
    }

    pub(super) fn custom_text(&self) -> String {
        self.root.display(&self.ir).to_string()
    }

    pub(super) fn generic_text(&self) -> String {
        generic_text(&self.ir, self.root)
    }

    /// Whether it has two types of one name. Each is valid, but no text can hold both.
    pub(super) fn redefines_type(&self) -> bool {
        let read = options().parse(&mut Ir::new(&self.ir), Source::new("printed", &self.generic_text()));
        read.is_err_and(|error| error.message().ends_with(Parser::REDEFINED_TYPE))
    }

    /// Both forms must read back as the same IR.
    pub(super) fn check_round_trip(&self) -> Result<()> {
        let before = self.generic_text();
        for text in [self.custom_text(), before.clone()] {
            let mut ir = Ir::new(&self.ir);
            let read = options().parse(&mut ir, Source::new("printed", &text));
            let problem = match read.map(|op| generic_text(&ir, op)) {
                Ok(after) if after == before => continue,
                Ok(after) if differ_only_in_defaults(&ir, &before, &after) => continue,
                Ok(after) => format!("which reads back as\n{after}"),
                Err(_) if self.redefines_type() => continue,
                Err(error) => format!("which is refused:\n{error}"),
            };
            let name = self.op.name(&self.ir).as_str(&self.ir);
            return Err(Diagnostic::error(format!(
                "'{name}' does not round-trip:\n{before}prints as\n{text}{problem}"
            )));
        }
        Ok(())
    }

    /// Round-trips the op with an undeclared attribute, if it still verifies.
    pub(super) fn check_undeclared_attribute(&mut self) -> Result<()> {
        let discardable = self.op.discardable_attributes(&self.ir);
        self.op.set_attribute(&mut self.ir, "testing.note", Attribute::UNIT);
        self.check_round_trip_if_valid()?;
        self.op.set_discardable_attributes(&mut self.ir, discardable);
        Ok(())
    }

    /// Round-trips the op with each declared attribute absent, at its default and at another value, as far as it
    /// still verifies.
    pub(super) fn check_other_attributes(&mut self, def: &'static OpDef, samples: &Samples) -> Result<()> {
        let fields = AttributeId::all(def.attributes).zip(def.attributes);
        for (slot, field) in fields.filter(|(_, field)| field.role != AttrRole::SegmentSizes) {
            let (now, default) = (self.op.slots(&self.ir)[slot], field.default(&self.ir));
            let others = samples.attributes_meeting(&self.ir, field.constraint);
            let other = others.into_iter().find(|&other| ![now, default].contains(&Some(other)));
            // A default that need not be stored is not printed either, and so reads back as absent.
            let stored_default = default.filter(|_| !matches!(field.presence, Presence::OptionalDefaulted(_)));
            for value in distinct([None, stored_default, other]).into_iter().filter(|&value| value != now) {
                self.op.set_slot(&mut self.ir, slot, value);
                self.check_round_trip_if_valid()?;
            }
            self.op.set_slot(&mut self.ir, slot, now);
        }
        Ok(())
    }

    fn check_round_trip_if_valid(&self) -> Result<()> {
        if self.verify().is_ok() { self.check_round_trip() } else { Ok(()) }
    }
}

/// Whether two texts are the same IR, where an optional attribute at its default counts as absent.
fn differ_only_in_defaults(cx: &Context, left: &str, right: &str) -> bool {
    let without_defaults = |text: &str| {
        let mut ir = Ir::new(cx);
        let root = options().parse(&mut ir, Source::new("printed", text)).ok()?;
        for op in root.walk(&ir).collect::<Vec<_>>() {
            let fields = op.def(&ir).map_or(&[][..], |def| def.attributes);
            for (slot, field) in AttributeId::all(fields).zip(fields) {
                if matches!(field.presence, Presence::OptionalDefaulted(_)) && op.slots(&ir)[slot] == field.default(&ir)
                {
                    op.set_slot(&mut ir, slot, None);
                }
            }
        }
        Some(generic_text(&ir, root))
    };
    without_defaults(left).is_some_and(|left| without_defaults(right) == Some(left))
}

fn generic_text(ir: &Ir, op: Op) -> String {
    PrintOptions::new().generic(true).display(ir, op).to_string()
}
