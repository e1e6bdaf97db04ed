//! Typing the functions of rules.

use super::{RuleCompiler, Ty, Typed};
use crate::model::Parametric;
use crate::support::{CollectVec, Text};
use crate::syntax::rule::RuleKind;
use crate::syntax::{RuleExpr, Subject};
use crate::tables::{Function, Place, RegionId, Rule};

/// What a function takes.
#[derive(Clone, Copy)]
enum Takes {
    List,
    Integers,
    Conditions,
    Type,
    /// A type that may have a shape.
    Shaped,
    /// An attribute, not the value that it stands for.
    Attribute,
}

#[derive(Clone, Copy)]
enum Gives {
    Int,
    Integers,
    Bool,
    Type,
}

/// The functions that need nothing but their arguments' values.
const PLAIN: &[(&str, Function, &[Takes], Gives)] = &[
    ("len", Function::Len, &[Takes::List], Gives::Int),
    ("all", Function::All, &[Takes::Conditions], Gives::Bool),
    ("any", Function::Any, &[Takes::Conditions], Gives::Bool),
    ("sum", Function::Sum, &[Takes::Integers], Gives::Int),
    ("product", Function::Product, &[Takes::Integers], Gives::Int),
    ("min", Function::Min, &[Takes::Integers], Gives::Int),
    ("max", Function::Max, &[Takes::Integers], Gives::Int),
    ("distinct", Function::Distinct, &[Takes::List], Gives::Bool),
    ("rank", Function::Rank, &[Takes::Shaped], Gives::Int),
    ("shape", Function::Shape, &[Takes::Shaped], Gives::Integers),
    ("dynamic_count", Function::DynamicCount, &[Takes::Shaped], Gives::Int),
    ("symbol_count", Function::SymbolCount, &[Takes::Shaped], Gives::Int),
    ("element_type", Function::ElementType, &[Takes::Type], Gives::Type),
    ("bit_width", Function::BitWidth, &[Takes::Type], Gives::Int),
    ("with_shape", Function::WithShape, &[Takes::Shaped, Takes::Integers], Gives::Type),
    ("with_element_type", Function::WithElementType, &[Takes::Type, Takes::Type], Gives::Type),
    ("i1_like", Function::I1Like, &[Takes::Type], Gives::Type),
    ("type", Function::TypeOf, &[Takes::Attribute], Gives::Type),
    ("elements", Function::Elements, &[Takes::Attribute], Gives::Integers),
];

const OTHERS: [&str; 8] = ["arguments", "cast", "constant", "is", "known", "present", "range", "yields"];

pub(crate) fn built_in_functions<'a>() -> impl Iterator<Item = &'a str> {
    PLAIN.iter().map(|known| known.0).chain(OTHERS)
}

pub(super) fn takes_one_value(name: &str) -> bool {
    PLAIN.iter().any(|known| known.0 == name && known.2.len() == 1)
}

/// Makes `list` have one item for all the elements of a splat, so that its size does not count against the rule.
fn skip_repeats(list: &mut Rule) {
    match list {
        Rule::Call(function @ Function::Elements, _) => *function = Function::StoredElements,
        Rule::Invariant(source) | Rule::Comprehension(_, source, _) => skip_repeats(source),
        _ => {}
    }
}

impl RuleCompiler<'_, '_> {
    pub(super) fn call(&mut self, call: &RuleExpr, name: &Text) -> Option<Typed> {
        // A spec's own function comes first, so that a new one here changes no spec.
        let scope = self.checker.scope;
        if let Some(def) = scope.functions.iter().find(|def| *def.name == **name) {
            return self.apply(call, def);
        }
        match &**name {
            "range" => Some(Typed::call(Function::Range, self.range_bounds(call)?, Ty::list(Ty::Int))),
            "is" | "cast" => self.test(call, name),
            "known" | "present" => self.present(call, name),
            "constant" => self.constant(call, name),
            "arguments" | "yields" => {
                let [region] = self.exactly(call, name)?;
                let region = self.region(region)?;
                let place = if **name == *"yields" { Place::Yields(region) } else { Place::Arguments(region) };
                self.read(place);
                Some(Typed { rule: Rule::Types(place), ty: Ty::list(Ty::Type(None)) })
            }
            "min" | "max" if call.operands.len() > 1 => {
                let values =
                    call.operands.iter().map(|operand| Some(self.expect(operand, &Ty::Int)?.rule)).try_collect_vec()?;
                let function = if **name == *"min" { Function::Min } else { Function::Max };
                Some(Typed::call(function, [Rule::Call(Function::List, values)], Ty::Int))
            }
            _ => self.plain_call(call, name),
        }
    }

    fn plain_call(&mut self, call: &RuleExpr, name: &Text) -> Option<Typed> {
        let Some(&(_, function, takes, gives)) = PLAIN.iter().find(|known| *known.0 == **name) else {
            let declared = self.checker.scope.functions.iter().map(|def| &*def.name);
            let mut known = declared.chain(built_in_functions()).collect_vec();
            known.sort_unstable();
            let mistake = self.checker.mistakes.add(name.span(), format!("unknown function `{name}`"));
            mistake.help(format!("the functions are `{}`", known.join("`, `"))).suggest(name, known);
            return None;
        };
        self.check_count(call, name, takes.len())?;
        let arguments =
            call.operands.iter().zip(takes).map(|(operand, &takes)| self.argument(operand, takes)).collect_vec();
        let mut arguments = arguments.into_iter().try_collect_vec()?;
        if let (Function::Elements, ty @ Ty::Type(_)) = (function, &arguments[0].ty) {
            let operand = &call.operands[0];
            return self.refuse(operand, format!("`{}` is {ty}, but an attribute is needed here", operand.text));
        }
        if matches!(function, Function::All | Function::Any | Function::Min | Function::Max) {
            skip_repeats(&mut arguments[0].rule);
        }
        let ty = match gives {
            Gives::Int => Ty::Int,
            Gives::Integers => Ty::list(Ty::Int),
            Gives::Bool => Ty::Bool,
            Gives::Type => Ty::Type(None),
        };
        // A value already stands for its type, and a pattern may still ask for that.
        if function == Function::TypeOf && matches!(arguments[0].ty, Ty::Type(_)) {
            return arguments.pop();
        }
        Some(Typed::call(function, arguments.into_iter().map(|argument| argument.rule), ty))
    }

    fn argument(&mut self, expr: &RuleExpr, takes: Takes) -> Option<Typed> {
        match takes {
            Takes::List => self.list(expr).map(|(rule, item)| Typed { rule, ty: Ty::list(item) }),
            Takes::Integers => self.expect(expr, &Ty::list(Ty::Int)),
            Takes::Conditions => self.expect(expr, &Ty::list(Ty::Bool)),
            Takes::Type => self.expect(expr, &Ty::Type(None)),
            Takes::Attribute => self.subject(expr),
            Takes::Shaped => {
                let found = self.expect(expr, &Ty::Type(None))?;
                let is_shaped =
                    |def: &Parametric| def.interfaces.iter().any(|interface| interface.entry.is_prelude("ShapedType"));
                match &found.ty {
                    Ty::Type(Some(constraint)) if !self.may_be(Some(constraint), &is_shaped) => {
                        self.refuse(expr, format!("`{}` is `{}`, which has no shape", expr.text, constraint.spelling))
                    }
                    _ => Some(found),
                }
            }
        }
    }

    /// A type, or an attribute as it is stored.
    fn subject(&mut self, expr: &RuleExpr) -> Option<Typed> {
        match self.stored(expr, None)? {
            found @ Typed { ty: Ty::Type(_) | Ty::Attribute(_), .. } => Some(found),
            other => {
                self.refuse(expr, format!("`{}` is {}, but a type or an attribute is needed here", expr.text, other.ty))
            }
        }
    }

    pub(super) fn check_count(&mut self, call: &RuleExpr, name: &str, wanted: usize) -> Option<()> {
        let (given, plural) = (call.operands.len(), if wanted == 1 { "" } else { "s" });
        if given == wanted {
            Some(())
        } else {
            self.refuse(call, format!("`{name}` takes {wanted} argument{plural}, but is given {given}"))
        }
    }

    fn exactly<'e, const N: usize>(&mut self, call: &'e RuleExpr, name: &str) -> Option<&'e [RuleExpr; N]> {
        self.check_count(call, name, N).and_then(|()| call.operands[..].try_into().ok())
    }

    /// The start and the end of `range(end)` or `range(start, end)`.
    pub(super) fn range_bounds(&mut self, call: &RuleExpr) -> Option<[Rule; 2]> {
        match &call.operands[..] {
            [end] => Some([Rule::Int(0), self.expect(end, &Ty::Int)?.rule]),
            [start, end] => Some([self.expect(start, &Ty::Int)?.rule, self.expect(end, &Ty::Int)?.rule]),
            _ => self.refuse(call, "this is written `range(end)` or `range(start, end)`"),
        }
    }

    /// `is(x, Constraint)` or `cast(x, Constraint)`
    fn test(&mut self, call: &RuleExpr, name: &str) -> Option<Typed> {
        let [subject, RuleExpr { kind: RuleKind::Constraint(expr), .. }] = self.exactly(call, name)? else {
            return None;
        };
        let (found, constraint) = (self.subject(subject), self.checker.constraint(expr)?);
        // An attribute that holds a type can be asked about either.
        let found = if constraint.subject == Subject::Type { super::ty::decoded(found?) } else { found? };
        if !matches!(
            (&found.ty, constraint.subject),
            (Ty::Type(_), Subject::Type) | (Ty::Attribute(_), Subject::Attribute)
        ) {
            let about = constraint.subject.with_article();
            return self
                .refuse(call, format!("`{}` is {}, but `{}` is about {about}", subject.text, found.ty, expr.text));
        }
        let (subject, table) = (Box::new(found.rule), constraint.table());
        Some(match found.ty {
            _ if name == "is" => Typed { rule: Rule::Is(subject, table), ty: Ty::Bool },
            Ty::Type(_) => Typed { rule: Rule::Cast(subject, table), ty: Ty::Type(Some(constraint)) },
            _ => Typed { rule: Rule::Cast(subject, table), ty: Ty::Attribute(Some(constraint)) },
        })
    }

    /// What is absent is unknown, so the two functions differ only in what they are meant for.
    fn present(&mut self, call: &RuleExpr, name: &str) -> Option<Typed> {
        let [operand] = self.exactly(call, name)?;
        if let Some(region) = self.op.and_then(|op| op.region(&operand.text)) {
            self.read(Place::Arguments(region));
            return Some(Typed { rule: Rule::HasBlock(region), ty: Ty::Bool });
        }
        match self.stored(operand, None)? {
            Typed { rule: Rule::Types(Place::Operand(_) | Place::Result(_)), .. } => {
                self.refuse(call, format!("a variadic field is always there: write `len({}) > 0`", operand.text))
            }
            found => Some(Typed::call(Function::Known, [found.rule], Ty::Bool)),
        }
    }

    fn constant(&mut self, call: &RuleExpr, name: &str) -> Option<Typed> {
        let [operand] = self.exactly(call, name)?;
        if !self.sees_surroundings {
            return self.refuse(call, "only the checks of an op can ask for a constant");
        }
        match self.stored(operand, None)?.rule {
            Rule::OneType(Place::Operand(id)) => Some(Typed { rule: Rule::Constant(id), ty: Ty::Attribute(None) }),
            _ => self.refuse(operand, format!("`{}` is not the name of one operand", operand.text)),
        }
    }

    fn region(&mut self, expr: &RuleExpr) -> Option<RegionId> {
        let found = self.op.and_then(|op| op.region(&expr.text));
        if found.is_none() {
            let names = self.op.iter().flat_map(|op| &op.regions).map(|field| &*field.name);
            self.checker
                .mistakes
                .add(expr.span(), format!("there is no region `{}`", expr.text))
                .suggest(&expr.text, names);
        }
        found
    }
}
