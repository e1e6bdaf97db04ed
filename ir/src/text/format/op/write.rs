//! Writing the items of an op.

use super::WriteCall;
use super::view::View;
use crate::context::def::{AttributeId, Item, OpFormat, OperandId, Step, Values};
use crate::graph::{Op, Value};
use crate::prelude::builtin::{DYNAMIC, DictionaryAttr};
use crate::text::format::walk::{HasItems, Writer};
use crate::text::{Elide, OpPrinter, Printer};

pub(super) struct Writing<'w, 'a> {
    pub(super) printer: &'w mut OpPrinter<'a>,
    pub(super) view: View<'a>,
}

impl OpFormat {
    /// Writes the op from its name on, and tells whether it could with nothing lost.
    pub(crate) fn print(&'static self, printer: &mut OpPrinter<'_>, op: Op) -> bool {
        let mut writing = Writing { view: View::new(printer.ir(), printer.names, op, self), printer };
        let is_whole = writing.view.is_whole();
        if is_whole {
            writing.printer.custom_name(writing.view.info);
            writing.write(self.steps);
        }
        is_whole
    }
}

impl<'a> Writer<'a> for Writing<'_, 'a> {
    fn printer(&mut self) -> &mut Printer<'a> {
        self.printer
    }

    fn instance(&self) -> &impl HasItems {
        &self.view
    }

    /// Regions nest, so the way to them is kept clear of large stack frames.
    #[inline]
    fn item(&mut self, item: &'static Item) {
        match *item {
            Item::Operand(field) => self.operands(Values::Operand(field)),
            Item::Type(of) | Item::TypeOfKind(of, _) | Item::TypeOtherThan(of, _) => self.types(of),
            Item::AttrDict => self.attr_dict(" "),
            Item::KeywordAttrDict => self.attr_dict(" attributes "),
            Item::Region(_) | Item::Regions => self.regions(item),
            _ => self.other_item(item),
        }
    }

    fn special(&mut self, step: &'static Step) {
        match *step {
            Step::OpDirective(directive, arguments) => {
                if (directive.print)(self.printer, &WriteCall::new(&self.view, arguments)).is_none() {
                    self.printer.decline();
                }
            }
            _ => self.printer.newline(),
        }
    }
}

impl<'a> Writing<'_, 'a> {
    #[inline]
    fn operands(&mut self, of: Values) {
        self.printer.operands(self.view.values(of));
    }

    #[inline]
    fn types(&mut self, of: Values) {
        self.printer.types_of(self.view.values(of));
    }

    #[inline(never)]
    fn other_item(&mut self, item: &'static Item) {
        let (printer, view) = (&mut *self.printer, &self.view);
        match *item {
            Item::Operands => self.operands(Values::Operands),
            Item::StrippedType(of, _) => view.types(of).for_each(|ty| printer.stripped_type(ty)),
            Item::FunctionalType(inputs, outputs) => printer.function_type(view.types(inputs), view.types(outputs)),
            Item::SameOrFunctionalType(inputs, outputs) => self.same_or_functional_type(inputs, outputs),
            Item::TypesOrFunctionalType(shown, others) => self.types_or_functional_type(shown, others),
            Item::Dimensions(slot, style) => style.write(printer, view.integers(slot).unwrap_or_default()),
            Item::ArrowList(of) if !view.values(of).is_empty() => {
                printer.text(" -> (");
                printer.types(view.types(of));
                printer.text(")");
            }
            Item::Arrow(of) | Item::ArrowList(of) => printer.optional_arrow_types(view.types(of)),
            Item::Successor(_) | Item::Successors => {
                printer.list(view.successors(item), |printer, &block| printer.successor(block))
            }
            Item::Argument(range) => printer.operands(view.range(range)),
            Item::LocatedArgument(range) => view.range(range).iter().for_each(|&argument| printer.argument(argument)),
            Item::TypedArgument(range) => {
                printer.list(view.range(range), |printer, &argument| printer.typed_argument(argument))
            }
            Item::Assignment(range, field) => {
                printer.assignment_list(view.range(range), view.values(Values::Operand(field)))
            }
            Item::PropDict => self.prop_dict(),
            Item::Attribute(slot) => self.attribute(slot, false),
            Item::StrippedAttribute(slot) => self.attribute(slot, true),
            Item::Property(slot) => self.property(slot),
            Item::Keyword(slot, words) => printer.text(view.keyword(slot, words).unwrap_or_default()),
            Item::Cases(slot, def) => self.cases(slot, def),
            Item::OperandList(field) => self.lists(field, OpPrinter::operands),
            Item::TypeList(field) => self.lists(field, OpPrinter::types_of),
            Item::Mixed(field, slot) => self.mixed(field, slot),
            Item::Signature(signature) => self.signature(signature),
            _ => {}
        }
    }

    #[inline]
    fn attr_dict(&mut self, prefix: &str) {
        let view = &self.view;
        // Most formats place every attribute themselves.
        let may_list = !view.format.has_prop_dict
            && view.format.hidden.len() < view.slots.len()
            && view.slots.iter().any(Option::is_some);
        if may_list || view.op.discardable_attributes(view.ir) != DictionaryAttr::EMPTY {
            self.printer.attr_dict_of(view.op, prefix, &|slot, value| may_list && view.is_listed(slot, value));
        }
    }

    fn prop_dict(&mut self) {
        let entries = self.view.entries(&Item::PropDict);
        if !entries.is_empty() {
            self.printer.text("<");
            self.printer.entries(&entries);
            self.printer.text(">");
        }
    }

    fn mixed(&mut self, field: OperandId, slot: AttributeId) {
        let mut operands = self.view.values(Values::Operand(field)).iter();
        self.printer.list(self.view.integers(slot).unwrap_or_default(), |printer, &integer| {
            match (integer == DYNAMIC).then(|| operands.next()).flatten() {
                Some(&operand) => printer.operand(operand),
                None => printer.integer(integer),
            }
        });
    }

    fn regions(&mut self, item: &Item) {
        let is_named = matches!(*item, Item::Region(field) if self.view.format.ranges_of(field).next().is_some());
        let elide = if is_named { Elide::ArgumentsAndTerminator } else { Elide::Terminator };
        self.printer.list(self.view.regions(item), |printer, &region| printer.region(region, elide));
    }

    fn lists(&mut self, field: OperandId, write: fn(&mut OpPrinter<'a>, &[Value])) {
        self.printer.list(self.view.operand_lists(field), |printer, list| {
            printer.text("(");
            write(printer, list);
            printer.text(")");
        });
    }
}
