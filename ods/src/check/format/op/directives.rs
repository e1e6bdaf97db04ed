//! The directives of an op's format, other than `custom` and those for region arguments.

use super::Resolver;
use super::fields::{Bindable, Field};
use crate::check::encoding::NumberType;
use crate::check::format::step::{Count, Step};
use crate::check::format::token::Atom;
use crate::model::Encoding;
use crate::support::CollectVec;
use crate::support::names::is_mlir_word;
use crate::syntax::format::{Element, ElementKind};
use crate::tables::{Arity, AtomKind, AttributeId, DimensionStyle, Item, OperandId, Presence, Ref, Token, Values};

impl Resolver<'_, '_, '_> {
    pub(super) fn directive(&mut self, element: &Element, name: &str) -> Option<Step> {
        let span = &element.span;
        let dictionary_after = |word| [Atom::literal(word)].into_iter().chain(Atom::dictionary()).collect_vec();
        let (bindable, item, count, atoms) = match name {
            "attr-dict" => (Bindable::AttrDict, Item::AttrDict, Count::Maybe, Atom::dictionary()),
            "attr-dict-with-keyword" => {
                (Bindable::AttrDict, Item::KeywordAttrDict, Count::Maybe, dictionary_after("attributes"))
            }
            "prop-dict" => (Bindable::PropDict, Item::PropDict, Count::Maybe, dictionary_after("<")),
            "operands" => (Bindable::Operands, Item::Operands, Count::List, vec![Atom::operand()]),
            "successors" => (Bindable::Successors, Item::Successors, Count::List, vec![Atom::token(Token::Successor)]),
            "regions" if self.ranges.is_empty() => {
                (Bindable::Regions, Item::Regions, Count::List, Atom::opened_by("{"))
            }
            "regions" => return self.formats.refuse(span, "a region whose arguments are written apart must be named"),
            "type" => return self.type_directive(element, false),
            "qualified" => return self.qualified(element),
            "functional-type" => return self.functional_type(element),
            "same-or-functional-type" => return self.same_or_functional_type(element),
            "types-or-functional-type" => return self.types_or_functional_type(element),
            "cases" => return self.cases(element),
            _ if DimensionStyle::of_directive(name).is_some() => return self.dimensions(element, name),
            "arrow" | "arrow-list" => return self.arrow(element, name),
            "mixed" => return self.mixed(element),
            "keyword" => return self.keyword(element),
            "signature" => return self.signature(element),
            "argument" | "located-argument" | "arguments" | "typed-arguments" | "assignments" => {
                return self.region_arguments(element, name);
            }
            "results" => return self.formats.refuse(span, "only the types of `results` can be written"),
            "ref" => return self.formats.refuse(span, "`ref` can only be an argument of a custom directive"),
            "params" | "struct" | "bracketed-struct" => {
                return self.formats.refuse(span, format!("`{name}` is for types and attributes"));
            }
            _ => return self.formats.refuse(span, format!("unknown directive `{name}`")),
        };
        self.bind(bindable, span)?;
        let mut step = Step::value(span, item, count, atoms);
        let is_never_empty = match bindable {
            Bindable::Operands => self.has_a_single(Values::Operands),
            Bindable::Regions => self.op.regions.iter().any(|field| field.arity == Arity::Single),
            Bindable::Successors => self.op.successors.iter().any(|field| field.arity == Arity::Single),
            _ => false,
        };
        if is_never_empty {
            step.mark_never_empty();
        }
        self.is_partial |= bindable == Bindable::Regions;
        Some(step)
    }

    fn qualified(&mut self, element: &Element) -> Option<Step> {
        let [inner] = self.formats.arguments(element, "qualified($attribute)")?;
        let step = match &inner.kind {
            ElementKind::Variable(_) => self.variable(inner, true)?,
            _ if inner.call("type").is_some() => self.type_directive(inner, true)?,
            _ => return self.formats.refuse(&inner.span, "`qualified` takes an attribute or `type(...)`"),
        };
        Some(Step { span: element.span.clone(), ..step })
    }

    fn functional_type(&mut self, element: &Element) -> Option<Step> {
        let [inputs, outputs] = self.formats.arguments(element, "functional-type($inputs, $outputs)")?;
        let (inputs, outputs) = (self.bind_types(inputs), self.bind_types(outputs));
        // Its last type may be a dialect's.
        let atom = Atom::new([Token::literal("("), Token::Bang], AtomKind::Type);
        Some(Step::value(&element.span, Item::FunctionalType(inputs?, outputs?), Count::One, vec![atom]))
    }

    fn same_or_functional_type(&mut self, element: &Element) -> Option<Step> {
        let arguments = element.call("same-or-functional-type")?;
        let Some((last, others)) = arguments.split_last().filter(|(_, others)| !others.is_empty()) else {
            return self.formats.refuse(&element.span, "expected `same-or-functional-type($operand, ..., $result)`");
        };
        self.formats.refuse_anchors(arguments);
        let mut inputs = Vec::new();
        for input in others {
            let values = self.bind_types(without_type(input))?;
            let is_counted =
                |id: OperandId| self.is_single(Values::Operand(id)) || self.is_bound_alone(Bindable::Operand(id));
            let is_counted = match values {
                Values::Operand(id) => is_counted(id),
                Values::Operands => {
                    self.is_bound(Bindable::Operands) || OperandId::all(&self.op.operands).all(is_counted)
                }
                _ => return self.formats.refuse(&input.span, "expected an operand or `operands`"),
            };
            if !is_counted {
                self.formats
                    .mistake(&input.span, "the parser cannot know here how many operands have the one type")
                    .help("write these operands, by name, before their types");
                return None;
            }
            inputs.push(values);
        }
        let outputs = self.bind_types(without_type(last))?;
        if !matches!(outputs, Values::Result(_) | Values::Results) {
            return self.formats.refuse(&last.span, "expected a result or `results`");
        }
        let atom = self.formats.type_atom(None);
        Some(Step::value(&element.span, Item::SameOrFunctionalType(inputs, outputs), Count::One, vec![atom]))
    }

    fn dimensions(&mut self, element: &Element, name: &str) -> Option<Step> {
        let style = DimensionStyle::of_directive(name)?;
        let [of] = self.formats.arguments(element, &format!("{name}($attribute)"))?;
        let slot = self.attribute(of, "a `DenseI64ArrayAttr`", |encoding| {
            matches!(encoding, Encoding::IntArray(element) if matches!(NumberType::of(element), Some(NumberType::Signless(64))))
        })?;
        let field = &self.op.attributes[slot];
        if style != DimensionStyle::Crossed && !matches!(field.presence, Presence::Required) {
            self.formats
                .mistake(&of.span, format!("the parser cannot tell whether `{}` is left out or empty", field.name))
                .help("make it required, with no default");
            return None;
        }
        Some(style.step(&element.span, Item::Dimensions(slot, style)))
    }

    fn arrow(&mut self, element: &Element, name: &str) -> Option<Step> {
        let [of] = self.formats.arguments(element, &format!("{name}($results)"))?;
        let values = self.bind_types(of)?;
        let item = if name == "arrow-list" { Item::ArrowList(values) } else { Item::Arrow(values) };
        let count = if self.is_single(values) { Count::One } else { Count::Maybe };
        Some(Step::value(&element.span, item, count, vec![Atom::literal("->"), Atom::unknown([Token::Type])]))
    }

    fn mixed(&mut self, element: &Element) -> Option<Step> {
        let [dynamic, fixed] = self.formats.arguments(element, "mixed($operands, $integers)")?;
        let operand = match self.field(dynamic)? {
            Field::Operand(index) if self.op.operands[index].arity == Arity::Variadic => index,
            _ => return self.formats.refuse(&dynamic.span, "expected a variadic operand"),
        };
        let slot =
            self.attribute(fixed, "a `DenseI64ArrayAttr`", |encoding| matches!(encoding, Encoding::IntArray(_)))?;
        self.bind(Bindable::Operand(operand), &dynamic.span)?;
        self.is_partial = true;
        let atom = Atom::unknown([Token::Operand, Token::Number]);
        Some(Step::value(&element.span, Item::Mixed(operand, slot), Count::List, vec![atom]))
    }

    /// Binds an attribute whose encoding `fits`, which is `wanted` in words.
    pub(super) fn attribute(
        &mut self,
        element: &Element,
        wanted: &str,
        fits: fn(&Encoding) -> bool,
    ) -> Option<AttributeId> {
        match self.field(element)? {
            Field::Attribute(slot) if fits(&self.op.attributes[slot].constraint.encoding) => {
                self.bind(Bindable::Attribute(slot), &element.span).map(|()| slot)
            }
            _ => self.formats.refuse(&element.span, format!("expected {wanted}")),
        }
    }

    fn cases(&mut self, element: &Element) -> Option<Step> {
        let [of] = self.formats.arguments(element, "cases($attribute)")?;
        let (op, Field::Attribute(slot)) = (self.op, self.field(of)?) else {
            return self.formats.refuse(&of.span, "expected an attribute");
        };
        let Some(Encoding::Enum(def)) = op.attributes[slot].constraint.element.as_ref().map(|item| &item.encoding)
        else {
            return self.formats.refuse(&of.span, "expected an `ArrayAttrOf` an enum");
        };
        self.bind(Bindable::Attribute(slot), &of.span)?;
        let atoms = vec![Atom::literal("["), Atom::unknown([Token::Keyword, Token::String, Token::literal("]")])];
        Some(Step::value(&element.span, Item::Cases(slot, Ref::to(&def.entry)), Count::One, atoms))
    }

    fn keyword(&mut self, element: &Element) -> Option<Step> {
        let Some([field, choices @ ..]) = element.call("keyword").filter(|arguments| arguments.len() > 1) else {
            return self.formats.refuse(&element.span, "expected an attribute and its keywords");
        };
        let fits = |encoding: &Encoding| matches!(encoding, Encoding::String | Encoding::Bool);
        let slot = self.attribute(field, "a string or boolean attribute", fits)?;
        let mut words = Vec::new();
        for choice in choices {
            match &choice.kind {
                ElementKind::Literal(word) if is_mlir_word(word) && !words.contains(word) => words.push(word.clone()),
                _ => return self.formats.refuse(&choice.span, "expected another keyword"),
            }
        }
        if matches!(self.op.attributes[slot].constraint.encoding, Encoding::Bool) && words.len() != 2 {
            return self.formats.refuse(&element.span, "a boolean has two keywords: for false, and for true");
        }
        self.is_partial = true;
        let atom = Atom::new(words.iter().map(|word| Token::literal(word)), AtomKind::Token);
        Some(Step::value(&element.span, Item::Keyword(slot, words), Count::One, vec![atom]))
    }
}

/// The `x` of `type(x)`, which is how a custom directive of ODS is given types.
pub(super) fn without_type(element: &Element) -> &Element {
    if let Some([inner]) = element.call("type") { inner } else { element }
}
