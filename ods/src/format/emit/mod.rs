//! A checked format, as the runtime's table.

mod directive;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

pub(crate) use directive::emit_directives;

use super::lookahead::{Guard, Race};
use super::step::{Anchor, Argument, Branch, Class, Count, Extent, Item, Lead, Piece, Step, StepKind, Value, Values};
use super::syntax::White;
use super::token::{Atom, Token};
use crate::emit::{Emitter, index, list_field, option};
use crate::lists::CollectVec;
use crate::model::{Op, Parametric};
use crate::names;

/// The `syntax` of an op's table, if it has a format.
pub(crate) fn op_syntax(emitter: &Emitter<'_>, op: &Op) -> Option<TokenStream> {
    let format = emitter.dialect.formats.ops.get(&op.item.rust_name)?;
    let steps = Tables(emitter).steps(&format.steps);
    let pieces = list_field("pieces", format.pieces.iter().map(piece));
    let hidden = list_field("hidden", format.hidden.iter().copied().map(index));
    let partial = (0..format.steps.len()).filter(|&at| format.steps[at].is_partial);
    let partial = list_field("partial", partial.map(|at| position(&format.steps, at)));
    let flags = [("has_prop_dict", format.has_prop_dict), ("infers_results", format.infers_results)];
    let flags = flags.iter().filter(|flag| flag.1).map(|flag| names::ident(flag.0));
    Some(quote!({
        use __rt::format as __f;
        __rt::OpSyntax::Format(__f::OpFormat { steps: #steps, #pieces #hidden #partial #(#flags: true,)* ..__f::OpFormat::BLANK })
    }))
}

/// The `syntax` of the table of a type or attribute that has no `syntax` hook.
pub(crate) fn parametric_syntax(emitter: &Emitter<'_>, def: &Parametric) -> TokenStream {
    match emitter.dialect.formats.parametrics.get(&def.item.rust_name).filter(|steps| !steps.is_empty()) {
        Some(steps) => {
            let steps = Tables(emitter).steps(steps);
            quote!({ use __rt::format as __f; __rt::ParametricSyntax::Format(#steps) })
        }
        None => quote!(__rt::ParametricSyntax::Bare),
    }
}

/// `__f::Kind::Variant(fields)`
macro_rules! variant {
    ($kind:ident::$variant:ident) => { quote!(__f::$kind::$variant) };
    ($kind:ident::$variant:ident, $($field:expr),+) => {{
        let fields = [$($field.into_token_stream()),+];
        quote!(__f::$kind::$variant(#(#fields),*))
    }};
}

fn slice(items: impl IntoIterator<Item = impl ToTokens>) -> TokenStream {
    let items = items.into_iter();
    quote!(&[#(#items),*])
}

fn piece(piece: &Piece) -> TokenStream {
    let extent = match piece.extent {
        Extent::One => variant!(Extent::One),
        Extent::Each(operand) => variant!(Extent::Each, index(operand)),
        Extent::Rest => variant!(Extent::Rest),
    };
    variant!(Piece::new, index(piece.region), extent, piece.is_typed)
}

fn values(values: Values) -> TokenStream {
    match values {
        Values::Operand(field) => variant!(Values::Operand, index(field)),
        Values::Result(field) => variant!(Values::Result, index(field)),
        Values::Operands => variant!(Values::Operands),
        Values::Results => variant!(Values::Results),
    }
}

struct Tables<'e, 'a>(&'e Emitter<'a>);

impl Tables<'_, '_> {
    fn steps(&self, steps: &[Step]) -> TokenStream {
        slice(steps.iter().flat_map(|step| self.step(step)))
    }

    /// The runtime's steps for `step`: what leads it, and itself.
    fn step(&self, step: &Step) -> Vec<TokenStream> {
        let lead = match (step.lead, &step.kind) {
            (Lead::Space, StepKind::Literal(text)) => return vec![variant!(Step::SpacedLiteral, text)],
            (Lead::Nothing, _) => None,
            (Lead::Space, _) => Some(variant!(Step::Space)),
            (Lead::Gap, _) => Some(variant!(Step::Gap)),
        };
        let itself = match &step.kind {
            StepKind::Literal(text) => variant!(Step::Literal, text),
            StepKind::White(White::Nothing) => return Vec::new(),
            StepKind::White(White::Space) => variant!(Step::Space),
            StepKind::White(White::Newline) => variant!(Step::Newline),
            StepKind::Value(value) => self.value(value),
            StepKind::Flag(slot) => variant!(Step::Flag, index(*slot)),
            StepKind::Group(group) => {
                let anchor = match group.anchor {
                    Anchor::Then(at) => variant!(Anchor::Then, position(&group.then.steps, at)),
                    Anchor::Otherwise(at) => variant!(Anchor::Otherwise, position(&group.otherwise, at)),
                    Anchor::Any => variant!(Anchor::Any),
                    Anchor::AnyOtherwise => variant!(Anchor::AnyOtherwise),
                };
                variant!(Step::Group, anchor, self.branch(&group.then), self.steps(&group.otherwise))
            }
            StepKind::Clauses(clauses) => {
                variant!(Step::Clauses, slice(clauses.iter().map(|clause| self.branch(clause))))
            }
            StepKind::Struct(fields) => {
                let members = fields.members.iter().map(|member| {
                    variant!(
                        Member::new,
                        &member.name,
                        member.is_required,
                        self.steps(std::slice::from_ref(&member.value))
                    )
                });
                // The space before it is only printed if a member is.
                let (members, lead) = (slice(members), slice(lead));
                return vec![variant!(Step::Struct, lead, members, self.guard(&fields.any), self.guard(&fields.more))];
            }
            StepKind::Derive(steps) => variant!(Step::Derive, slice(steps.iter().map(|step| self.0.derivation(step)))),
            StepKind::Custom(directive, arguments) => self.custom(*directive, arguments),
        };
        lead.into_iter().chain([itself]).collect_vec()
    }

    fn branch(&self, branch: &Branch) -> TokenStream {
        variant!(Branch::new, self.guard(&branch.guard), self.steps(&branch.steps))
    }

    fn custom(&self, directive: usize, arguments: &[Argument]) -> TokenStream {
        let directive = &self.0.dialect.formats.directives[directive];
        let (table, step) = (directive.table(), directive.step_name());
        let arguments = slice(
            arguments.iter().map(|argument| variant!(Argument::new, self.item(&argument.item), argument.is_given)),
        );
        quote!(__f::Step::#step(&#table, #arguments))
    }

    fn value(&self, value: &Value) -> TokenStream {
        let item = self.item(&value.item);
        match (value.count, &value.item, &value.any) {
            (_, Item::AttrDict, Guard::On(_)) => variant!(Step::ATTR_DICT),
            (Count::One, ..) => variant!(Step::One, item),
            (Count::Maybe, ..) => variant!(Step::Maybe, item, self.guard(&value.any)),
            (Count::List | Count::Separated(_), ..) => {
                variant!(Step::List, item, self.guard(&value.any), self.guard(&value.more))
            }
        }
    }

    fn item(&self, item: &Item) -> TokenStream {
        match item {
            Item::Operand(field) => variant!(Item::Operand, index(*field)),
            Item::Operands => variant!(Item::Operands),
            Item::OperandList(field) => variant!(Item::OperandList, index(*field)),
            Item::Type(of, Class::Any) => variant!(Item::Type, values(*of)),
            Item::Type(of, Class::Is(class)) => variant!(Item::TypeOfKind, values(*of), self.0.def(class)),
            Item::Type(of, Class::Stripped(class)) => variant!(Item::StrippedType, values(*of), self.0.def(class)),
            Item::TypeList(field) => variant!(Item::TypeList, index(*field)),
            Item::TypeOtherThan(of, build) => variant!(Item::TypeOtherThan, values(*of), self.0.build_type(build)),
            Item::FunctionalType(inputs, outputs) => variant!(Item::FunctionalType, values(*inputs), values(*outputs)),
            Item::Arrow { values: of, always_parenthesised: false } => variant!(Item::Arrow, values(*of)),
            Item::Arrow { values: of, always_parenthesised: true } => variant!(Item::ArrowList, values(*of)),
            Item::Attribute { slot, is_stripped: false } => variant!(Item::Attribute, index(*slot)),
            Item::Attribute { slot, is_stripped: true } => variant!(Item::StrippedAttribute, index(*slot)),
            Item::Keyword(slot, words) => variant!(Item::Keyword, index(*slot), slice(words)),
            Item::Mixed { operand, slot } => variant!(Item::Mixed, index(*operand), index(*slot)),
            Item::Region(field) => variant!(Item::Region, index(*field)),
            Item::Regions => variant!(Item::Regions),
            Item::Successor(field) => variant!(Item::Successor, index(*field)),
            Item::Successors => variant!(Item::Successors),
            Item::Argument(piece) => variant!(Item::Argument, index(*piece)),
            Item::LocatedArgument(piece) => variant!(Item::LocatedArgument, index(*piece)),
            Item::TypedArgument(piece) => variant!(Item::TypedArgument, index(*piece)),
            Item::Assignment { piece, operand } => variant!(Item::Assignment, index(*piece), index(*operand)),
            Item::Signature { piece, slot, dictionaries } => {
                let dictionaries = option(dictionaries.map(|(inputs, outputs)| quote!([#inputs, #outputs])));
                let signature = variant!(Signature::new, index(*piece), index(*slot), dictionaries);
                variant!(Item::Signature, quote!(&#signature))
            }
            Item::EntryArguments(region) => variant!(Item::EntryArguments, index(*region)),
            Item::AttrDict => variant!(Item::AttrDict),
            Item::KeywordAttrDict => variant!(Item::KeywordAttrDict),
            Item::PropDict => variant!(Item::PropDict),
            Item::Parameter { index: at, is_stripped: false } => variant!(Item::Parameter, index(*at)),
            Item::Parameter { index: at, is_stripped: true } => variant!(Item::StrippedParameter, index(*at)),
            Item::Text(text) => variant!(Item::Text, text),
        }
    }

    fn guard(&self, guard: &Guard) -> TokenStream {
        let tokens = |tokens: &[Token]| slice(tokens.iter().map(|token| self.token(token)));
        match guard {
            Guard::Always => variant!(Guard::Always),
            Guard::On(on) => match &on[..] {
                [Token::Literal(text)] => variant!(Guard::Literal, text),
                _ => variant!(Guard::On, tokens(on)),
            },
            Guard::UnlessEnd(on) => variant!(Guard::UnlessEnd, tokens(on)),
            Guard::Counted(operand) => variant!(Guard::Counted, index(*operand)),
            Guard::Race(race) => self.race(race),
        }
    }

    fn race(&self, race: &Race) -> TokenStream {
        let indices = |nodes: &[usize]| slice(nodes.iter().copied().map(index));
        let node = |(atom, next): &(Atom, Vec<usize>)| {
            let token = |token: &Token| self.token(if let Token::Custom(_) = token { &Token::End } else { token });
            let extent = names::ident(&format!("{:?}", atom.extent));
            variant!(Node::new, slice(atom.printed.iter().map(token)), quote!(__f::Stretch::#extent), indices(next))
        };
        let race = variant!(Race::new, slice(race.nodes.iter().map(node)), indices(&race.take), indices(&race.skip));
        variant!(Guard::Race, quote!(&#race))
    }

    fn token(&self, token: &Token) -> TokenStream {
        match token {
            Token::Literal(text) => variant!(Token::Literal, text),
            Token::Custom(directive) => {
                let is_next = self.0.dialect.formats.directives[*directive].method("is_next");
                variant!(Token::Custom, quote!(&#is_next))
            }
            Token::End => variant!(Token::Otherwise),
            plain => {
                let name = names::ident(&format!("{plain:?}"));
                quote!(__f::Token::#name)
            }
        }
    }
}

/// Where the step at `at` is among the runtime's.
fn position(steps: &[Step], at: usize) -> Literal {
    index(steps[..=at].iter().map(table_length).sum::<usize>() - 1)
}

/// How many of the runtime's steps stand for `step`.
fn table_length(step: &Step) -> usize {
    match (step.lead, &step.kind) {
        (_, StepKind::White(White::Nothing)) => 0,
        (Lead::Nothing, _) | (Lead::Space, StepKind::Literal(_)) | (_, StepKind::Struct(_)) => 1,
        _ => 2,
    }
}
