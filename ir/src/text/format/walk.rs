//! Following the structure of a format: literals, lists, groups, clauses and structs.

use smallvec::SmallVec;

use crate::context::def::{Anchor, Branch, Guard, Item, Member, OperandId, Step, StructGuards};
use crate::support::diagnostic::Result;
use crate::text::{Mark, Parser, Printer};

/// Reads the items of one op, type or attribute.
pub(super) trait Reader<'a>: Sized {
    fn parser(&mut self) -> &mut Parser<'a>;

    fn item(&mut self, item: &'static Item) -> Result<()>;

    /// Follows the items of a list, even if there were none.
    fn end_list(&mut self, item: &'static Item) -> Result<()>;

    /// A flag, a derivation or a custom directive.
    fn special(&mut self, step: &'static Step) -> Result<()>;

    fn at_op_end(&mut self) -> bool {
        false
    }

    /// Whether the operand field has more values than types so far.
    fn lacks_types(&self, _operand: OperandId) -> bool {
        false
    }

    fn read(&mut self, steps: &'static [Step]) -> Result<()> {
        for step in steps {
            let outcome = match step {
                Step::Space | Step::Gap | Step::Newline => continue,
                Step::Literal(text) | Step::SpacedLiteral(text) => self.parser().expect(text),
                Step::Maybe(_, guard) if !guard.passes(self) => continue,
                Step::One(item) | Step::Maybe(item, _) => self.item(item),
                Step::List(item, any, more) => self.list(item, any, more),
                Step::Group(_, then, _) if then.guard.passes(self) => self.read(then.steps),
                Step::Group(_, _, []) => continue,
                Step::Group(_, _, otherwise) => self.read(otherwise),
                Step::Clauses(clauses) => self.clauses(clauses),
                Step::Struct(_, members, guards) => self.members(members, guards),
                _ => self.special(step),
            };
            outcome?;
        }
        Ok(())
    }

    fn list(&mut self, item: &'static Item, any: &Guard, more: &Guard) -> Result<()> {
        if any.passes(self) {
            self.item(item)?;
            while more.passes(self) {
                if !self.parser().eat("|") {
                    self.parser().expect(",")?;
                }
                self.item(item)?;
            }
        }
        self.end_list(item)
    }

    #[inline(never)]
    fn clauses(&mut self, clauses: &'static [Branch]) -> Result<()> {
        let mut seen = SmallVec::<[usize; 8]>::new();
        while let Some(index) = clauses.iter().position(|clause| clause.guard.passes(self)) {
            if seen.contains(&index) {
                let keyword = clauses[index].steps.iter().find_map(literal).unwrap_or_default();
                let message =
                    format!("`{keyword}` clause can appear at most once in the expansion of the oilist directive");
                return Err(self.parser().error(message));
            }
            seen.push(index);
            self.read(clauses[index].steps)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn members(&mut self, members: &'static [Member], guards: &StructGuards) -> Result<()> {
        let mut seen = SmallVec::<[usize; 8]>::new();
        let mut goes_on = guards.has_first.passes(self);
        while goes_on {
            let (start, name) = key(self.parser())?;
            let index = members.iter().position(|member| member.name == name).filter(|index| !seen.contains(index));
            let unknown = || format!("duplicate or unknown struct parameter name: {name}");
            let index = index.ok_or_else(|| self.parser().error_at(start, unknown()))?;
            seen.push(index);
            self.read(members[index].value)?;
            goes_on = guards.has_more.passes(self) && self.parser().eat(",");
        }
        if !seen.is_empty() && guards.has_trailing_comma.as_ref().is_some_and(|guard| guard.passes(self)) {
            self.parser().expect(",")?;
        }
        match members.iter().enumerate().find(|(index, member)| member.is_required && !seen.contains(index)) {
            Some((_, member)) => {
                Err(self.parser().error(format_args!("struct is missing required parameter: {}", member.name)))
            }
            None => Ok(()),
        }
    }
}

fn literal(step: &Step) -> Option<&'static str> {
    match *step {
        Step::Literal(text) | Step::SpacedLiteral(text) => Some(text),
        _ => None,
    }
}

/// Reads `name =`.
fn key<'a>(parser: &mut Parser<'a>) -> Result<(Mark, &'a str)> {
    let start = parser.mark();
    let name = parser.optional_keyword().ok_or_else(|| parser.error("expected a parameter name in struct"))?;
    parser.expect("=").map(|()| (start, name))
}

/// Knows which items of one op, type or attribute are present.
pub(super) trait HasItems {
    fn has(&self, item: &Item) -> bool;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_present(&self, step: &Step) -> bool {
        match step {
            Step::One(item) | Step::Maybe(item, _) | Step::List(item, ..) => self.has(item),
            Step::Literal(_) | Step::SpacedLiteral(_) | Step::Space | Step::Gap | Step::Newline | Step::Derive(_) => {
                false
            }
            _ => self.has_any_in(step),
        }
    }

    fn has_any_in(&self, step: &Step) -> bool {
        match step {
            Step::Flag(slot) => self.has(&Item::Attribute(*slot)),
            Step::Group(_, then, otherwise) => self.any_is_present(then.steps) || self.any_is_present(otherwise),
            Step::Clauses(clauses) => clauses.iter().any(|clause| self.any_is_present(clause.steps)),
            Step::Struct(_, members, ..) => members.iter().any(|member| self.shows(member)),
            Step::OpDirective(_, arguments) | Step::ParametricDirective(_, arguments) => {
                arguments.iter().any(|argument| !argument.is_given && self.has(&argument.item))
            }
            _ => false,
        }
    }

    fn any_is_present(&self, steps: &[Step]) -> bool {
        steps.iter().any(|step| self.is_present(step))
    }

    fn shows(&self, member: &Member) -> bool {
        member.is_required || self.any_is_present(member.value)
    }

    /// The steps of a group that are printed, and those that are not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn branches(&self, anchor: Anchor, then: &'static [Step], otherwise: &'static [Step]) -> [&'static [Step]; 2] {
        let is_taken = match anchor {
            Anchor::Then(index) => self.is_present(&then[index]),
            Anchor::Otherwise(index) => !self.is_present(&otherwise[index]),
            Anchor::Always => true,
            Anchor::Any => self.any_is_present(then),
            Anchor::AnyOtherwise => !self.any_is_present(otherwise),
        };
        if is_taken { [then, otherwise] } else { [otherwise, then] }
    }
}

/// Writes the items of one op, type or attribute.
pub(super) trait Writer<'a> {
    fn printer(&mut self) -> &mut Printer<'a>;

    fn instance(&self) -> &impl HasItems;

    fn item(&mut self, item: &'static Item);

    /// A new line or a custom directive.
    fn special(&mut self, step: &'static Step);

    fn write(&mut self, steps: &'static [Step]) {
        for step in steps {
            match step {
                // The two would read as an arrow.
                Step::Literal(">") if self.printer().out.ends_with(b"-") => self.printer().text(" >"),
                Step::Literal(text) => self.printer().text(text),
                Step::SpacedLiteral(text) => {
                    self.printer().text(" ");
                    self.printer().text(text);
                }
                Step::Gap if !self.printer().ends_in_word() => {}
                Step::Space | Step::Gap => self.printer().text(" "),
                Step::One(item) | Step::Maybe(item, _) | Step::List(item, ..) => self.item(item),
                Step::Flag(_) | Step::Derive(_) => {}
                Step::Group(anchor, then, otherwise) => {
                    match self.instance().branches(*anchor, then.steps, otherwise) {
                        [[], _] => {}
                        [printed, _] => self.write(printed),
                    }
                }
                Step::Clauses(clauses) => {
                    for clause in *clauses {
                        if self.instance().any_is_present(clause.steps) {
                            self.write(clause.steps);
                        }
                    }
                }
                Step::Struct(lead, members, ..) => self.members(lead, members),
                Step::Newline | Step::OpDirective(..) | Step::ParametricDirective(..) => self.special(step),
            }
        }
    }

    #[inline(never)]
    fn members(&mut self, lead: &'static [Step], members: &'static [Member]) {
        let mut before = lead;
        for member in members {
            if self.instance().shows(member) {
                self.write(std::mem::replace(&mut before, &[Step::Literal(", ")]));
                self.printer().text(member.name);
                self.printer().text(" = ");
                self.write(member.value);
            }
        }
    }
}
