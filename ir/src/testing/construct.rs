//! Building types and attributes from the predicate of a constraint.
//!
//! A leaf of a predicate may be any hook, so its arguments are taken as clues: a number may be a width, a rank, a
//! length or a bound, and a constraint may be that of the elements. The predicate then judges what is made of them.

use crate::context::def::{ConstraintArg, Predicate, Subject};
use crate::context::{Attribute, Context, Type};
use crate::prelude::builtin::{ArrayAttr, StringAttr, TypeAttr};

const MOST_ALTERNATIVES: usize = 24;
/// How many values are kept for one alternative, and for the constraints among its arguments.
const KEPT: usize = 6;
/// The longest list that is written out.
const MOST_ITEMS: i64 = 1024;
/// `S` stands for the sizes, `V` for those with a scalable last one, `W` for all scalable, and `T` for the element.
const CONTAINERS: &str = "tensor<ST> vector<ST> memref<ST> vector<VT> vector<WT> tensor<*xT> memref<*xT> \
    complex<T> tuple<T> (T)->T";
/// `T` stands for a type.
const TYPED_ATTRIBUTES: &str =
    r#"1.5:T dense<1>:T dense<1.5>:T dense<(1,1)>:T dense<(1.5,1.5)>:T "name":T dense<"name">:T"#;

/// Predicates that must all hold.
type Conjunction = Vec<&'static Predicate>;

/// The ways to meet all of `predicates`, each with no `All` or `Any` left at its top.
fn alternatives(predicates: &[&'static Predicate]) -> Vec<Conjunction> {
    predicates.iter().fold(vec![Vec::new()], |so_far, &predicate| {
        let own = match *predicate {
            Predicate::All(parts) => alternatives(&parts.iter().collect::<Vec<_>>()),
            Predicate::Any(parts) => parts.iter().flat_map(|part| alternatives(&[part])).collect(),
            _ => vec![vec![predicate]],
        };
        let joined = so_far.iter().flat_map(|left| own.iter().map(move |right| [&left[..], right].concat()));
        joined.take(MOST_ALTERNATIVES).collect()
    })
}

/// The arguments of the hooks in one alternative.
#[derive(Default)]
struct Clues {
    numbers: Vec<i64>,
    lists: Vec<&'static [i64]>,
    strings: Vec<&'static str>,
    /// What `build` hooks give.
    built: Vec<Type>,
    types: Conjunction,
    attributes: Conjunction,
}

impl Clues {
    fn of(cx: &Context, leaves: &[&'static Predicate]) -> Self {
        let mut clues = Self::default();
        for leaf in leaves {
            let Predicate::Hook(def, args) = **leaf else { continue };
            clues.built.extend(def.hooks.build.map(|build| build(cx, args)));
            for arg in args {
                match *arg {
                    ConstraintArg::Int(number) => clues.numbers.push(number),
                    ConstraintArg::Ints(list) => {
                        clues.numbers.extend(list.iter().take(KEPT));
                        clues.lists.push(list);
                    }
                    ConstraintArg::Str(text) => clues.strings.push(text),
                    ConstraintArg::Type(check) => clues.types.push(&check.constraint.predicate),
                    ConstraintArg::Attribute(check) => clues.attributes.push(&check.constraint.predicate),
                }
            }
        }
        clues
    }

    /// A string may spell a value, or name a dialect that is not loaded, of which any name behind `sigil` will do.
    fn texts(&self, sigil: char) -> impl Iterator<Item = String> {
        self.strings.iter().flat_map(move |&text| [text.to_owned(), format!("{sigil}{text}.x")])
    }

    /// Each number, those beside it, and the next power of two.
    fn nearby_numbers(&self) -> Vec<i64> {
        let power = |number: i64| number.max(1).cast_unsigned().next_power_of_two().cast_signed();
        let nearby = self.numbers.iter().flat_map(|&n| [n, n.saturating_add(1), n.saturating_sub(1), power(n)]);
        distinct(nearby.chain([1, 2, 0, 3]))
    }

    fn shapes(&self) -> Vec<Vec<i64>> {
        let sizes = || self.numbers.iter().copied().filter(|&size| size >= 0).chain([4]);
        // A number may also be the position of a dimension, counted from either end.
        let ranks = self.numbers.iter().flat_map(|rank| [rank.unsigned_abs(), rank.unsigned_abs() + 1]);
        let mut shapes: Vec<_> = self.lists.iter().map(|list| list.to_vec()).collect();
        for rank in [1].into_iter().chain(ranks).filter(|&rank| rank <= 16).chain([2, 0]) {
            for size in sizes() {
                shapes.push(vec![size; rank as usize]);
                shapes.push((1..=rank).map(|position| if position == rank { size } else { 1 }).collect());
            }
        }
        distinct(shapes)
    }
}

pub(super) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// The values that meet all of `arguments`. With none, the arguments are about different parts.
fn of_arguments<T>(arguments: &[&'static Predicate], make: impl Fn(&[&'static Predicate]) -> Vec<T>) -> Vec<T> {
    let mut values = make(arguments);
    if values.is_empty() && arguments.len() > 1 {
        values.extend(arguments.iter().flat_map(|&argument| make(&[argument])));
    }
    values.truncate(KEPT);
    values
}

/// Builds values out of those that are at hand.
#[derive(Clone, Copy)]
pub(super) struct Constructor<'a> {
    pub(super) cx: &'a Context,
    pub(super) types: &'a [Type],
    pub(super) attributes: &'a [Attribute],
}

impl Constructor<'_> {
    /// Some types that meet all of `predicates`.
    pub(super) fn types(self, predicates: &[&'static Predicate]) -> Vec<Type> {
        distinct(alternatives(predicates).iter().flat_map(|leaves| self.types_of(leaves)))
    }

    /// Some attributes that meet all of `predicates`.
    pub(super) fn attributes(self, predicates: &[&'static Predicate]) -> Vec<Attribute> {
        distinct(alternatives(predicates).iter().flat_map(|leaves| self.attributes_of(leaves)))
    }

    fn types_of(self, leaves: &[&'static Predicate]) -> Vec<Type> {
        let (cx, clues) = (self.cx, Clues::of(self.cx, leaves));
        let admits = |ty: &Type| leaves.iter().all(|leaf| leaf.holds(Subject::Type(cx, *ty)));
        if let Some(&only) = clues.built.iter().find(|ty| admits(ty)) {
            return vec![only];
        }
        let inner = if clues.types.is_empty() {
            vec![Type::F32, Type::I32, Type::I1]
        } else {
            of_arguments(&clues.types, |arguments| self.types(arguments))
        };
        let scalars =
            clues.numbers.iter().flat_map(|width| ["i", "si", "ui", "f"].map(|kind| format!("{kind}{width}")));
        let named = scalars.chain(clues.texts('!'));
        let plain = named.filter_map(|text| Type::parse(cx, &text).ok()).chain(inner.iter().copied());

        let is_of_kind = |ty: Type| {
            let mut kinds = leaves.iter().filter(|leaf| matches!(leaf, Predicate::Is(_) | Predicate::Implements(_)));
            kinds.all(|leaf| leaf.holds(Subject::Type(cx, ty)))
        };
        let containers: Vec<_> = (CONTAINERS.split_whitespace())
            .filter(|pattern| container(cx, pattern, &[4], Type::F32).is_some_and(is_of_kind))
            .collect();
        let shapes = clues.shapes();
        let holding = |&element: &Type| {
            containers.iter().find_map(|pattern| {
                let shapes = if pattern.contains(['S', 'V', 'W']) { &shapes[..] } else { &shapes[..1] };
                shapes.iter().filter_map(|shape| container(cx, pattern, shape, element)).find(admits)
            })
        };
        let all = plain.chain(inner.iter().filter_map(holding)).chain(self.types.iter().copied());
        all.filter(admits).take(KEPT).collect()
    }

    fn attributes_of(self, leaves: &[&'static Predicate]) -> Vec<Attribute> {
        let (cx, clues) = (self.cx, Clues::of(self.cx, leaves));
        let mut types = of_arguments(&clues.types, |arguments| self.types(arguments));
        if clues.types.is_empty() {
            types = ["i64", "i32", "tensor<4x!unknown.type>"].iter().flat_map(|text| Type::parse(cx, text)).collect();
        }
        let numbers = clues.nearby_numbers();
        let counts = || numbers.iter().copied().filter(|count| (1..=MOST_ITEMS).contains(count));
        let texts = types.iter().flat_map(|ty| {
            let ty = ty.display(cx).to_string();
            let mut texts: Vec<_> = numbers.iter().map(|number| format!("{number}:{ty}")).collect();
            texts.extend(TYPED_ATTRIBUTES.split_whitespace().map(|pattern| pattern.replace('T', &ty)));
            for count in counts() {
                let rising = (1..=count).map(|item| item.to_string()).collect::<Vec<_>>().join(",");
                let alike = ["1", "1.5", "true"].map(|item| vec![item; count as usize].join(","));
                texts.extend([rising].iter().chain(&alike).map(|items| format!("array<{ty}:{items}>")));
            }
            texts
        });
        let texts = texts.chain(clues.texts('#'));

        let elements = of_arguments(&clues.attributes, |arguments| match arguments {
            [] => vec![Attribute::UNIT],
            _ => self.attributes(arguments),
        });
        let arrays = (elements.iter())
            .flat_map(|&element| counts().map(move |count| ArrayAttr::new(cx, &vec![element; count as usize]).into()));
        let all = (self.attributes.iter().copied())
            .chain(types.iter().map(|&ty| TypeAttr::new(cx, ty).into()))
            .chain(clues.strings.iter().map(|text| StringAttr::of(cx, text).into()))
            .chain(arrays)
            .chain(texts.filter_map(|text| Attribute::parse(cx, &text).ok()));
        all.filter(|&attr| leaves.iter().all(|leaf| leaf.holds(Subject::Attribute(cx, attr)))).take(KEPT).collect()
    }
}

/// Attributes that have `ty` for their type, or for their value.
pub(super) fn attributes_of_type(cx: &Context, ty: Type) -> impl Iterator<Item = Attribute> {
    let name = ty.display(cx).to_string();
    let patterns = ["1:T"].into_iter().chain(TYPED_ATTRIBUTES.split_whitespace()).chain(["T"]);
    patterns.filter_map(move |pattern| Attribute::parse(cx, &pattern.replace('T', &name)).ok())
}

fn container(cx: &Context, pattern: &str, shape: &[i64], element: Type) -> Option<Type> {
    let sizes = |scalable_from: usize| -> String {
        let spell = |(at, size)| if at < scalable_from { format!("{size}x") } else { format!("[{size}]x") };
        shape.iter().enumerate().map(spell).collect()
    };
    let text = pattern.replace('S', &sizes(shape.len())).replace('V', &sizes(shape.len().saturating_sub(1)));
    Type::parse(cx, &text.replace('W', &sizes(0)).replace('T', &element.display(cx).to_string())).ok()
}
