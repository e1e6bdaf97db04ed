//! Resolving the relations between an op's types.

use super::rule::rule_with_shorthand;
use super::traits::Frame;
use super::{Checker, fill_in};
use crate::model::{Encoding, Op, ParamKind};
use crate::support::{CollectVec, Text};
use crate::syntax::{Expr, ExprKind, MAX_NESTING, RelationSource, Subject, TypesSource};
use crate::tables::{
    Aspect, Derivation, Entry, ForwardRef, ParameterId, ParameterRef, Place, Relation, RelationKind, TraitArg, TypeExpr,
};

pub(super) const ASPECTS: &[(&str, Aspect, &str)] = &[
    ("same_type", Aspect::Type, "type"),
    ("same_element_type", Aspect::ElementType, "element type"),
    ("same_shape", Aspect::Shape, "shape"),
    ("same_rank", Aspect::Rank, "rank"),
    ("same_element_count", Aspect::ElementCount, "element count"),
];

impl Checker<'_> {
    pub(super) fn relations(&mut self, source: &RelationSource, op: &Op, frame: Frame<'_>) -> Option<Vec<Relation>> {
        let rules = match &source.right {
            Some(right) => self.derivations(&source.left, right, op, frame)?,
            None => vec![self.agreement(&source.left, op, frame)?],
        };
        let message =
            source.message.as_ref().map(|message| fill_in(message, |name, _| Some(words(frame.argument(name)?, op))));

        let relation = |(kind, usual): (RelationKind, Option<String>)| Relation {
            kind,
            message: message.clone().or(usual),
            is_verified: source.is_verified,
        };
        Some(rules.into_iter().map(relation).collect_vec())
    }

    fn refuse<T>(&mut self, at: &Expr, message: impl Into<String>) -> Option<T> {
        self.mistakes.refuse(at.span(), message)
    }

    fn agreement(&mut self, expr: &Expr, op: &Op, frame: Frame<'_>) -> Option<(RelationKind, Option<String>)> {
        let ExprKind::Call(name, args) = &expr.kind else {
            return self.refuse(expr, "a relation is `place = types`, or a rule such as `same_type(a, b)`");
        };
        let Some(&(_, aspect, noun)) = ASPECTS.iter().find(|row| *row.0 == **name) else {
            self.mistakes
                .add(name.span(), format!("unknown rule `{name}`"))
                .suggest(name, ASPECTS.iter().map(|row| row.0));
            return None;
        };
        let places = self.typed_places(args, op, frame)?;
        let message = format!("failed to verify that all of {{{}}} have same {noun}", place_names(&places, op));
        Some((RelationKind::Same(aspect, places), Some(message)))
    }

    fn derivations(
        &mut self,
        left: &Expr,
        right: &TypesSource,
        op: &Op,
        frame: Frame<'_>,
    ) -> Option<Vec<(RelationKind, Option<String>)>> {
        let targets = self.typed_places(std::slice::from_ref(left), op, frame);
        let source = match right {
            TypesSource::Plain(expr) => match rule_with_shorthand(op, &expr.text).filter(|_| frame.inside.is_none()) {
                Some(rule) => TypeExpr::Computed(Box::new(self.computed_types(&rule, op, frame)?)),
                None => self.type_expr(expr, op, frame)?,
            },
            TypesSource::Rule(rule) => TypeExpr::Computed(Box::new(self.computed_types(rule, op, frame)?)),
        };
        let right = right.text();
        let (targets, is_single) = (targets?, source.is_single(op));
        if targets.len() > 1 && !is_single {
            let mistake = self
                .mistakes
                .add(left.span(), format!("`{}` is several fields, which a list cannot be shared among", left.text));
            mistake.help("name one field, or put this on the right");
            return None;
        }
        let derive = |target| {
            if op.has_one_type(target) && !is_single {
                return self.mistakes.refuse(
                    right.span(),
                    format!("`{}` has one type, but `{right}` may have more or none", left.text),
                );
            }
            let is_region = matches!(target, Place::Arguments(_) | Place::Yields(_));
            let name = place_names(&[target], op);
            // For the others, the verifier says which type it expected.
            let is_plain = !is_region && !matches!(source, TypeExpr::Computed(_));
            let message = is_plain.then(|| format!("failed to verify that the type of '{name}' is {right}"));
            Some((
                RelationKind::Derived(Derivation { target, source: source.clone(), for_each: is_single && !is_region }),
                message,
            ))
        };
        targets.into_iter().map(derive).try_collect_vec()
    }

    fn type_expr(&mut self, expr: &Expr, op: &Op, frame: Frame<'_>) -> Option<TypeExpr> {
        match &expr.kind {
            ExprKind::List(items) => {
                let parts = items.iter().map(|entry| self.type_expr(entry, op, frame)).collect_vec();
                parts.into_iter().try_collect_vec().map(TypeExpr::Concat)
            }
            ExprKind::Call(name, args) if ["element_type", "i1_like"].contains(&&**name) => {
                let [arg] = args.as_slice() else { return self.refuse(expr, format!("`{name}` takes one argument")) };
                let inner = Box::new(self.type_expr(arg, op, frame)?);
                Some(if **name == *"i1_like" { TypeExpr::I1Like(inner) } else { TypeExpr::ElementType(inner) })
            }
            ExprKind::Name(name, _) if op.typed_field(name).is_none() && frame.scope.meaning(name, None).is_some() => {
                let mut checker = Checker { scope: frame.scope, parametrics: &[], mistakes: self.mistakes };
                let build = checker.constraint_on(expr, Subject::Type, "a relation")?.build.clone();
                build
                    .map(TypeExpr::Fixed)
                    .or_else(|| self.refuse(expr, format!("`{}` does not stand for one type", expr.text)))
            }
            ExprKind::Name(name, args) if args.is_empty() && name.contains('.') => self.parameter_of(name, op, frame),
            _ => {
                let mut parts = self
                    .typed_places(std::slice::from_ref(expr), op, frame)?
                    .into_iter()
                    .map(TypeExpr::Place)
                    .collect_vec();
                Some(if parts.len() == 1 { parts.remove(0) } else { TypeExpr::Concat(parts) })
            }
        }
    }

    /// `field.parameter`, with any number of further parameters.
    fn parameter_of(&mut self, path: &Text, op: &Op, frame: Frame<'_>) -> Option<TypeExpr> {
        if path.matches('.').count() > MAX_NESTING {
            return self.mistakes.refuse(path.span(), format!("a path has at most {MAX_NESTING} parameters"));
        }
        let mut start = 0;
        let mut steps = path.split('.').map(|step| {
            start += step.len() + 1;
            path.slice(start - step.len() - 1..start - 1)
        });
        let mut owner = steps.next()?;
        let &[place] = self.named_places(&owner, op, frame)?.as_slice() else {
            self.mistakes.add(owner.span(), "expected one field");
            return None;
        };
        let mut class = type_class(place, op);
        let mut expr = TypeExpr::Place(place);
        for step in steps {
            let Some(def) = self.parametrics.iter().find(|def| class.as_ref() == Some(&def.entry)) else {
                self.mistakes
                    .add(owner.span(), format!("`{owner}` is not always one kind of type, so it has no parameters"));
                return None;
            };
            let typed =
                ParameterId::all(&def.parameters).zip(&def.parameters).filter_map(
                    |(index, parameter)| match &parameter.kind {
                        ParamKind::Constraint(constraint) if constraint.subject == Subject::Type => {
                            Some((index, parameter, constraint))
                        }
                        _ => None,
                    },
                );
            let Some((index, parameter, constraint)) = typed.clone().find(|found| *found.1.name == *step) else {
                let message = format!("`{}` has no parameter `{step}` that is a type", def.entry.rust_name);
                self.mistakes.add(step.span(), message).suggest(&step, typed.map(|found| &*found.1.name));
                return None;
            };
            let is_list = parameter.list || parameter.optional;
            expr = TypeExpr::Parameter(
                Box::new(expr),
                ParameterRef { kind: ForwardRef(def.entry.clone()), parameter: index, is_list },
            );
            (class, owner) = (constraint.class.clone(), step);
        }
        Some(expr)
    }

    /// As [`places`](Self::places), without attributes that can have no type.
    fn typed_places(&mut self, exprs: &[Expr], op: &Op, frame: Frame<'_>) -> Option<Vec<Place>> {
        let places = self.places(exprs, op, frame)?;
        let untyped = places.iter().find_map(|&place| match place {
            Place::Attribute(index) => Some(&op.attributes[index]).filter(|field| {
                matches!(
                    field.constraint.encoding,
                    Encoding::Unit | Encoding::FlatSymbolRef | Encoding::IntArray(_) | Encoding::Array(_)
                )
            }),
            _ => None,
        });
        if let Some(field) = untyped {
            self.mistakes
                .add(field.name.span(), format!("a relation needs the type of `{}`, which has none", field.name));
            return None;
        }
        Some(places)
    }

    pub(super) fn places(&mut self, exprs: &[Expr], op: &Op, frame: Frame<'_>) -> Option<Vec<Place>> {
        let places_of = |expr: &Expr| match &expr.kind {
            ExprKind::Name(name, args) if args.is_empty() => self.named_places(name, op, frame),
            ExprKind::Call(name, args) => self.region_place(name, args, op).map(|place| vec![place]),
            _ => self.refuse(expr, "expected a field"),
        };
        let places = exprs.iter().map(places_of).collect_vec();
        Some(places.into_iter().try_collect_vec()?.concat())
    }

    /// Inside a trait `operands` and `results` always mean all of them; an op's own field wins.
    fn named_places(&mut self, name: &Text, op: &Op, frame: Frame<'_>) -> Option<Vec<Place>> {
        match (&**name, frame.argument(name), op.typed_field(name)) {
            (_, Some(TraitArg::Field(field)), _) => Some(vec![field.0]),
            (_, Some(TraitArg::Fields(fields)), _) => Some(fields.iter().map(|field| field.0).collect_vec()),
            (_, _, Some(place)) if frame.inside.is_none() => Some(vec![place]),
            ("operands", ..) => Some(op.operand_places().collect_vec()),
            ("results", ..) => Some(op.result_places().collect_vec()),
            (_, _, Some(place)) => Some(vec![place]),
            _ => {
                let fields = op.field_names().filter(|field| op.typed_field(field).is_some()).map(|field| &**field);
                let message = format!("`{}` has no operand, result or attribute `{name}`", op.entry.name);
                self.mistakes.add(name.span(), message).suggest(name, fields);
                None
            }
        }
    }

    fn region_place(&mut self, function: &Text, args: &[Expr], op: &Op) -> Option<Place> {
        let place = match &**function {
            "arguments" => Place::Arguments,
            "yields" => Place::Yields,
            _ => {
                let functions = ["arguments", "yields", "element_type", "i1_like"];
                self.mistakes
                    .add(function.span(), format!("`{function}(...)` cannot stand here"))
                    .suggest(function, functions.iter().filter(|name| **name != &**function));
                return None;
            }
        };
        let [region] = args else {
            self.mistakes.add(function.span(), format!("`{function}` takes one region"));
            return None;
        };
        op.region(&region.text).map(place).or_else(|| {
            let message = format!("`{}` has no region `{}`", op.entry.name, region.text);
            self.mistakes
                .add(region.span(), message)
                .suggest(&region.text, op.regions.iter().map(|field| &*field.name));
            None
        })
    }
}

fn type_class(place: Place, op: &Op) -> Option<std::rc::Rc<Entry>> {
    match place {
        Place::Attribute(index) => match &op.attributes[index].constraint.encoding {
            Encoding::Type(held) => held.as_ref()?.class.clone(),
            _ => None,
        },
        _ => op.value_field(place)?.constraint.class.clone(),
    }
}

fn words(argument: &TraitArg, op: &Op) -> String {
    match argument {
        TraitArg::Int(value) => value.to_string(),
        TraitArg::Str(text) => text.clone(),
        TraitArg::Strs(texts) => texts.join(", "),
        TraitArg::Field(field) => place_names(&[field.0], op),
        TraitArg::Fields(fields) => place_names(&fields.iter().map(|field| field.0).collect_vec(), op),
    }
}

fn place_names(places: &[Place], op: &Op) -> String {
    let name = |place: &Place| match *place {
        Place::Operand(index) => op.operands[index].name.to_string(),
        Place::Result(index) => op.results[index].name.to_string(),
        Place::Attribute(index) => op.attributes[index].name.to_string(),
        Place::Arguments(index) => format!("arguments({})", op.regions[index].name),
        Place::Yields(index) => format!("yields({})", op.regions[index].name),
    };
    places.iter().map(name).collect_vec().join(", ")
}
