//! The format of a type or an attribute.
//!
//! These have no generic form to fall back on, so a group is printed if anything in it is present.

use super::spacing::{self, Style};
use super::step::{Count, Member, Step, StepKind, Struct};
use super::token::Atom;
use super::{FormatChecker, lookahead, shape};
use crate::model::{DirectiveHost, DirectiveParameter, DirectiveValue, ParamKind, Parameter, Parametric};
use crate::support::names::is_mlir_word;
use crate::support::{CollectVec, Span, Text};
use crate::syntax::format::{Element, ElementKind};
use crate::syntax::{MAX_NESTING, ParametricHook, Scalar, Subject};
use crate::tables::{Anchor, DimensionStyle, DirectiveArg, Guard, Item, ParameterId, Section, StructGuards, Token};

impl FormatChecker<'_, '_> {
    /// The steps, and the text as a whole.
    pub(super) fn parametric(&mut self, def: &Parametric) -> Option<(Vec<Step>, Atom)> {
        let is_bare = def.parameters.is_empty() && def.format_text.is_none();
        if is_bare || def.has_hook(ParametricHook::Syntax) {
            return None;
        }
        let before = self.checker.mistakes.count();
        let span = def.format_text.as_ref().unwrap_or(&def.entry.name).span();
        if def.is_verbatim() {
            return self.check_verbatim(def, span).and(None);
        }
        let mut resolver = Resolver { formats: self, def, bound: vec![None; def.parameters.len()], depth: 0 };
        let mut steps = match &def.format_text {
            Some(text) => {
                let elements = resolver.formats.parse(text)?;
                resolver.formats.refuse_anchors(&elements);
                resolver.formats.check_brackets(&elements);
                let steps = resolver.sequence(&elements, Nesting::Top);
                if resolver.formats.depth == 0 {
                    resolver.formats.elements.insert(def.entry.rust_name.clone(), elements);
                }
                steps
            }
            None => resolver.default_format(span),
        };
        (resolver.formats.checker.mistakes.count() == before).then_some(())?;
        resolver.check_all_are_written(span)?;
        spacing::decide(&mut steps, Style::Parametric);
        let whole = lookahead::decide(&mut steps, Token::End, span, self.checker.mistakes)?;
        self.note_directives_that_open(&steps);
        Some((steps, whole))
    }

    fn check_verbatim(&mut self, def: &Parametric, span: &Span) -> Option<()> {
        let is_body = |body: &Parameter| matches!(body.kind, ParamKind::Str) && !body.optional;
        let is_type = |ty: &Parameter| {
            ty.optional && !ty.list && matches!(&ty.kind, ParamKind::Constraint(of) if of.subject == Subject::Type)
        };
        match &def.parameters[..] {
            [body] if is_body(body) => Some(()),
            [body, ty] if is_body(body) && is_type(ty) && def.entry.section == Section::Attribute => Some(()),
            _ => self
                .refuse(span, "`verbatim` needs one `str` parameter, to which an attribute may add an optional type"),
        }
    }

    /// The text of `def` as one atom. Its mistakes are reported where it is defined.
    pub(super) fn outline(&mut self, def: &Parametric) -> Option<Atom> {
        let saved = (std::mem::take(self.checker.mistakes), std::mem::take(&mut self.directives));
        self.depth += 1;
        let found = self.parametric(def);
        self.depth -= 1;
        (*self.checker.mistakes, self.directives) = saved;
        // A directive of another format cannot be asked whether it is next.
        found
            .map(|(_, whole)| whole)
            .filter(|whole| !whole.printed.iter().any(|token| matches!(token, Token::Custom(_))))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Nesting {
    Top,
    /// In a group, as its only parameter.
    Alone,
    /// In a group that another parameter can cause to be printed.
    Shared,
}

/// How the format asks for a parameter to be written.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plain,
    Qualified,
    Dimensions(DimensionStyle),
}

struct Resolver<'r, 'a, 'l> {
    formats: &'r mut FormatChecker<'a, 'l>,
    def: &'r Parametric,
    /// Where each parameter is written.
    bound: Vec<Option<Span>>,
    /// How many groups enclose the element at hand.
    depth: usize,
}

fn count_parameters(elements: &[Element]) -> usize {
    let count = |element: &Element| match &element.kind {
        ElementKind::Literal(_) | ElementKind::White(_) => 0,
        ElementKind::Group(then, _) => count_parameters(then),
        _ => 1,
    };
    elements.iter().map(count).sum()
}

/// Whether a literal would be stranded if nothing stood between `before` and `after`. One bracket of a pair
/// is not, as long as the pair has other contents.
fn has_own_punctuation(before: &[Element], after: &[Element]) -> bool {
    fn nearest<'e>(mut elements: impl Iterator<Item = &'e Element>) -> Option<&'e str> {
        let next = elements.find(|element| !matches!(element.kind, ElementKind::White(_)))?;
        if let ElementKind::Literal(text) = &next.kind { Some(text) } else { None }
    }
    !matches!(
        (nearest(before.iter().rev()), nearest(after.iter())),
        (None | Some("<" | "(" | "[" | "{"), None) | (None, Some(">" | ")" | "]" | "}"))
    )
}

fn in_brackets(span: &Span, steps: Vec<Step>) -> Vec<Step> {
    [Step::literal(span, "[")].into_iter().chain(steps).chain([Step::literal(span, "]")]).collect_vec()
}

impl Resolver<'_, '_, '_> {
    /// `<a, [b, c], d>`: lists have brackets where they have neighbours.
    fn default_format(&mut self, span: &Span) -> Vec<Step> {
        let inner = self.params(span, self.def.parameters.len() > 1).unwrap_or_default();
        [Step::literal(span, "<")].into_iter().chain(inner).chain([Step::literal(span, ">")]).collect_vec()
    }

    fn check_all_are_written(&mut self, span: &Span) -> Option<()> {
        for (parameter, _) in self.def.parameters.iter().zip(&self.bound).filter(|(_, at)| at.is_none()) {
            let name = &parameter.name;
            self.formats
                .mistake(span, format!("the format leaves out the parameter `{name}`"))
                .help(format!("add `${name}`"));
        }
        self.bound.iter().all(Option::is_some).then_some(())
    }

    fn sequence(&mut self, elements: &[Element], nesting: Nesting) -> Vec<Step> {
        let mut steps = Vec::new();
        for (at, element) in elements.iter().enumerate() {
            let has_punctuation = has_own_punctuation(&elements[..at], &elements[at + 1..]);
            steps.extend(self.element(element, nesting, has_punctuation).into_iter().flatten());
        }
        steps
    }

    fn element(&mut self, element: &Element, nesting: Nesting, has_punctuation: bool) -> Option<Vec<Step>> {
        let span = &element.span;
        let step = match &element.kind {
            ElementKind::Literal(text) => Step::literal(span, text),
            ElementKind::White(white) => Step::new(span, StepKind::White(*white)),
            ElementKind::Group(then, otherwise) => self.group(element, then, otherwise)?,
            ElementKind::Custom(name, arguments) => self.custom(span, name, arguments, nesting)?,
            ElementKind::Call(name, _) if **name == *"params" => return self.params(span, false),
            ElementKind::Call(name, arguments) if **name == *"struct" => {
                self.structure(span, arguments, nesting, false)?
            }
            ElementKind::Call(name, arguments) if **name == *"bracketed-struct" => {
                self.structure(span, arguments, nesting, true)?
            }
            _ => {
                let (index, form) = self.variable(element)?;
                let mut step = self.standalone(span, index, form, nesting)?;
                // The default is printed, or `<4, 5, 6>` would be `<4,, 6>`. Text without it is still read.
                if let StepKind::Group(group) = &mut step.kind
                    && has_punctuation
                    && self.def.parameters[index].default.is_some()
                {
                    group.anchor = Anchor::Always;
                }
                step
            }
        };
        Some(vec![step])
    }

    /// `$name`, `qualified($name)`, or a list of sizes such as `dimensions($name)`.
    fn variable(&mut self, element: &Element) -> Option<(ParameterId, Form)> {
        if let ElementKind::Call(name, _) = &element.kind
            && let Some(style) = DimensionStyle::of_directive(name)
        {
            let [inner] = self.formats.arguments(element, &format!("{name}($parameter)"))?;
            let index = self.find(inner)?;
            let parameter = &self.def.parameters[index];
            if !parameter.list || !matches!(parameter.kind, ParamKind::Scalar(Scalar::I64)) {
                return self.formats.refuse(&inner.span, "expected a `List<i64>` parameter");
            }
            return self.bind(index, &inner.span).map(|()| (index, Form::Dimensions(style)));
        }
        if element.call("qualified").is_some() {
            let [inner] = self.formats.arguments(element, "qualified($parameter)")?;
            return Some((self.plain_variable(inner)?, Form::Qualified));
        }
        let index = self.find(element)?;
        self.bind(index, &element.span).map(|()| (index, Form::Plain))
    }

    /// As [`Self::variable`], where something else decides how the parameter is written.
    fn plain_variable(&mut self, element: &Element) -> Option<ParameterId> {
        match self.variable(element)? {
            (_, Form::Dimensions(_)) => self.formats.refuse(&element.span, "expected a parameter, as `$name`"),
            (index, _) => Some(index),
        }
    }

    fn find(&mut self, element: &Element) -> Option<ParameterId> {
        let ElementKind::Variable(name) = &element.kind else {
            return self.formats.refuse(&element.span, "expected a parameter, as `$name`");
        };
        let found = ParameterId::all(&self.def.parameters).find(|&id| *self.def.parameters[id].name == **name);
        if found.is_none() {
            let names = self.def.parameters.iter().map(|parameter| &*parameter.name);
            let message = format!("`{}` has no parameter `{name}`", self.def.entry.name);
            self.formats.mistake(&element.span, message).suggest(name, names);
        }
        found
    }

    fn bind(&mut self, index: ParameterId, span: &Span) -> Option<()> {
        let Some(first) = self.bound[index].replace(span.clone()) else { return Some(()) };
        let message = format!("the parameter `{}` is written twice", self.def.parameters[index].name);
        self.formats.mistake(span, message).note(&first, "it is first written here");
        None
    }

    /// A parameter that is not part of a `struct` or of `params`.
    fn standalone(&mut self, span: &Span, index: ParameterId, form: Form, nesting: Nesting) -> Option<Step> {
        let parameter = &self.def.parameters[index];
        self.check_nesting(span, index, nesting)?;
        let mut step = self.value(span, index, form)?;
        if nesting == Nesting::Alone && !parameter.may_be_left_out() {
            step.mark_never_empty();
        }
        match (nesting, parameter.list) {
            (Nesting::Alone, _) => Some(step),
            (_, true) if parameter.optional => self.refuse_optional_list(span, parameter),
            (_, false) if parameter.may_be_left_out() => Some(Step::group(span, vec![step], Vec::new(), Anchor::Any)),
            _ => Some(step),
        }
    }

    fn check_nesting(&mut self, span: &Span, index: ParameterId, nesting: Nesting) -> Option<()> {
        let parameter = &self.def.parameters[index];
        if nesting == Nesting::Top || parameter.may_be_left_out() || parameter.list {
            return Some(());
        }
        self.formats
            .refuse(span, format!("`{}` is always present, so it cannot be in an optional group", parameter.name))
    }

    fn refuse_optional_list<T>(&mut self, span: &Span, parameter: &Parameter) -> Option<T> {
        let name = &parameter.name;
        self.formats
            .mistake(span, format!("the parser cannot tell whether `{name}` is absent or empty"))
            .help(format!("write `` (`[` ${name}^ `]`)? ``"));
        None
    }

    fn value(&mut self, span: &Span, index: ParameterId, form: Form) -> Option<Step> {
        if let Form::Dimensions(style) = form {
            return Some(style.step(span, Item::ParameterDimensions(index, style)));
        }
        let parameter = &self.def.parameters[index];
        let mut count = if parameter.list { Count::List } else { Count::One };
        let mut is_stripped = false;
        let atom = match &parameter.kind {
            ParamKind::Scalar(Scalar::Bool) => shape::boolean(),
            ParamKind::Scalar(_) | ParamKind::Integer => shape::number(),
            ParamKind::Str | ParamKind::Bytes => Atom::token(Token::String),
            ParamKind::Enum(def) => {
                if let Some(separator) = def.separator.as_ref().filter(|_| !def.is_quoted) {
                    count = Count::Separated(if separator.contains(',') { "," } else { "|" });
                }
                let has_no_word_for_none = def.separator.is_some() && def.cases.iter().all(|case| case.value != 0);
                shape::enum_case(def, def.is_quoted || has_no_word_for_none)
            }
            ParamKind::Constraint(constraint) => {
                match self.formats.stripped(constraint).filter(|_| form != Form::Qualified) {
                    Some(atom) => {
                        is_stripped = true;
                        atom
                    }
                    None if constraint.subject == Subject::Type => self.formats.type_atom(Some(constraint)),
                    None => self.formats.attribute_atom(constraint),
                }
            }
            // The lack of a `syntax` hook was reported with the parameter.
            ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => Atom::unknown([Token::Keyword]),
        };
        Some(Step::value(
            span,
            if is_stripped { Item::StrippedParameter(index) } else { Item::Parameter(index) },
            count,
            vec![atom],
        ))
    }

    fn group(&mut self, group: &Element, then: &[Element], otherwise: &[Element]) -> Option<Step> {
        let anchor = self.formats.anchor(group, then, otherwise)?;
        let is_inverted = anchor >= then.len();
        let (anchored, plain) = if is_inverted { (otherwise, then) } else { (then, otherwise) };
        let element = &anchored[anchor - if is_inverted { then.len() } else { 0 }];
        if count_parameters(std::slice::from_ref(element)) == 0 {
            return self.formats.refuse(&element.span, "only a parameter or a directive can be an anchor");
        }
        if let Some(stray) = plain.iter().find(|element| count_parameters(std::slice::from_ref(element)) > 0) {
            return self.formats.refuse(&stray.span, "only the branch with the anchor can hold parameters");
        }
        let nesting = if count_parameters(anchored) == 1 { Nesting::Alone } else { Nesting::Shared };
        self.depth += 1;
        let anchored = self.sequence(anchored, nesting);
        let plain = self.sequence(plain, nesting);
        self.depth -= 1;
        // The anchor's branch is the one that is printed if anything is present.
        Some(if is_inverted {
            Step::group(&group.span, plain, anchored, Anchor::AnyOtherwise)
        } else {
            Step::group(&group.span, anchored, plain, Anchor::Any)
        })
    }

    /// `a, b, c`. Each parameter after the last required one opens a group that holds the rest.
    fn params(&mut self, span: &Span, brackets_lists: bool) -> Option<Vec<Step>> {
        let parameters = &self.def.parameters;
        let required = parameters.iter().rposition(|parameter| !parameter.may_be_left_out()).map_or(0, |last| last + 1);
        if self.depth + parameters.len() - required > MAX_NESTING {
            self.formats
                .mistake(span, format!("the optional parameters nest more than {MAX_NESTING} groups in each other"))
                .help("write them by name, with `struct(params)`");
            return None;
        }
        let mut rest = Vec::new();
        for (index, parameter) in parameters.iter().enumerate().rev() {
            self.bind(ParameterId(index), span)?;
            let mut value = vec![self.value(span, ParameterId(index), Form::Plain)?];
            if parameter.list && (brackets_lists || parameter.may_be_left_out()) {
                value = in_brackets(span, value);
            }
            if parameter.optional && index + 1 < parameters.len() {
                value = vec![Step::group(span, value, Vec::new(), Anchor::Any)];
            }
            let steps =
                (index > 0).then(|| Step::literal(span, ",")).into_iter().chain(value).chain(rest).collect_vec();
            let is_optional = index >= required && !(index == 0 && parameter.optional && parameters.len() > 1);
            rest = if is_optional { vec![Step::group(span, steps, Vec::new(), Anchor::Any)] } else { steps };
        }
        Some(rest)
    }

    fn structure(&mut self, span: &Span, arguments: &[Element], nesting: Nesting, is_bracketed: bool) -> Option<Step> {
        self.formats.refuse_anchors(arguments);
        let mut members = Vec::new();
        if matches!(arguments, [only] if only.call("params").is_some()) {
            for index in ParameterId::all(&self.def.parameters) {
                self.bind(index, span)?;
                let value = self.value(span, index, Form::Plain)?;
                members.push(self.member(index, value, is_bracketed)?);
            }
        } else {
            for argument in arguments {
                let (index, value) = self.struct_argument(argument)?;
                members.push(self.member(index, value, is_bracketed)?);
            }
        }
        if let Some(member) = members.iter().find(|member| member.is_required && nesting != Nesting::Top) {
            let message = format!("`{}` is always present, so it cannot be in an optional group", member.name);
            return self.formats.refuse(span, message);
        }
        let is_never_empty = nesting == Nesting::Alone || members.iter().any(|member| member.is_required);
        let has_trailing_comma = is_bracketed.then_some(Guard::Always);
        let guards = StructGuards { has_first: Guard::Always, has_more: Guard::Always, has_trailing_comma };
        Some(Step::new(span, StepKind::Struct(Struct { members, is_never_empty, guards })))
    }

    fn struct_argument(&mut self, argument: &Element) -> Option<(ParameterId, Step)> {
        let ElementKind::Custom(name, inner) = &argument.kind else {
            let (index, form) = self.variable(argument)?;
            return Some((index, self.value(&argument.span, index, form)?));
        };
        let [only] = &inner[..] else {
            return self.formats.refuse(&argument.span, "a custom directive in `struct` has exactly one parameter");
        };
        Some((self.find(only)?, self.custom(&argument.span, name, inner, Nesting::Top)?))
    }

    fn member(&mut self, index: ParameterId, value: Step, brackets_lists: bool) -> Option<Member> {
        let parameter = &self.def.parameters[index];
        if !is_mlir_word(&parameter.name) {
            return self
                .formats
                .refuse(&value.span, format!("`{}` cannot be written as a key in MLIR", parameter.name));
        }
        let is_list = matches!(&value.kind, StepKind::Value(value) if parameter.list && value.count != Count::One);
        let span = value.span.clone();
        let value = if brackets_lists && is_list { in_brackets(&span, vec![value]) } else { vec![value] };
        Some(Member { name: parameter.name.to_string(), is_required: !parameter.may_be_left_out(), value })
    }

    fn custom(&mut self, span: &Span, name: &Text, elements: &[Element], nesting: Nesting) -> Option<Step> {
        self.formats.refuse_anchors(elements);
        let resolved = elements.iter().map(|element| self.custom_argument(element)).collect_vec();
        let arguments = resolved.into_iter().try_collect_vec()?;
        for (DirectiveArg { item, is_given }, _) in &arguments {
            if let (Item::Parameter(index), false) = (item, is_given) {
                self.check_nesting(span, *index, nesting)?;
            }
        }
        Some(Step::new(span, self.formats.directive(name, DirectiveHost::Parametric, arguments)?))
    }

    fn custom_argument(&mut self, element: &Element) -> Option<(DirectiveArg, DirectiveParameter)> {
        if let ElementKind::String(text) = &element.kind {
            return Some(DirectiveParameter::text(text));
        }
        let is_given = element.call("ref").is_some();
        let index = if is_given {
            let [inner] = self.formats.arguments(element, "ref($parameter)")?;
            let index = self.find(inner)?;
            if self.bound[index].is_none() {
                return self.formats.refuse(&inner.span, "`ref` needs a parameter that is written before it");
            }
            index
        } else {
            self.plain_variable(element)?
        };
        let parameter = &self.def.parameters[index];
        let value = DirectiveValue::Parameter(parameter.clone());
        let argument = DirectiveArg { item: Item::Parameter(index), is_given };
        Some((argument, DirectiveParameter { name: parameter.name.to_string(), value, is_given }))
    }
}
