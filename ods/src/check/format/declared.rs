//! The directives of `[directives]`. A use is replaced by the directive's format before anything else looks at it, so
//! it means what that format would mean in its place.

use std::rc::Rc;

use super::FormatChecker;
use crate::model::{DeclaredDirective, Scope};
use crate::support::{CollectVec, Mistakes, Namespace, Text, names};
use crate::syntax::format::{self as syntax, Element, ElementKind, MAX_ELEMENTS};
use crate::syntax::{Key, MAX_NESTING, Table};
use crate::tables::Entry;

/// How deep brackets and directives may nest in an expanded format.
const MAX_DEPTH: usize = 2 * MAX_NESTING;

pub(crate) fn declare(entry: Rc<Entry>, table: &Table, mistakes: &mut Mistakes) -> DeclaredDirective {
    let (before, mut taken) = (mistakes.count(), Namespace::default());
    let mut parameters = table.texts(Key::Parameters).cloned().collect_vec();
    let mut is_variadic = false;
    if let Some(last) = parameters.last_mut()
        && let Some(name) = last.strip_suffix("...")
    {
        (*last, is_variadic) = (last.slice(0..name.len()), true);
    }
    for name in &parameters {
        if names::check_identifier(name, "a parameter's name", mistakes).is_some() {
            taken.claim(name, &[name.to_string()], mistakes);
        }
    }
    let text = table
        .text(Key::Format)
        .or_else(|| mistakes.refuse(entry.name.span(), format!("the directive `{}` has no `format`", entry.name)));
    let mut elements = text.and_then(|text| syntax::parse(text, mistakes));
    let mut unused = if elements.is_some() { parameters.iter().collect_vec() } else { Vec::new() };
    each_variable(elements.as_deref_mut().unwrap_or_default(), &mut |element, name| {
        unused.retain(|parameter| ***parameter != **name);
        if parameters.iter().all(|parameter| **parameter != **name) {
            let mistake = mistakes.add(&element.span, format!("`{}` has no parameter `{name}`", entry.name));
            mistake.suggest(name, parameters.iter().map(|parameter| &**parameter));
        }
    });
    for name in unused.into_iter().filter(|_| mistakes.count() == before).collect_vec() {
        mistakes
            .add(name.span(), format!("the format leaves out the parameter `{name}`"))
            .help(format!("add `${name}`"));
    }
    let format_text = text.map(Text::to_string).unwrap_or_default();
    DeclaredDirective {
        entry,
        parameters,
        is_variadic,
        format_text,
        elements: elements.filter(|_| mistakes.count() == before),
    }
}

fn each_variable(elements: &mut [Element], visit: &mut dyn FnMut(&mut Element, &Text)) {
    for element in elements {
        if let ElementKind::Variable(name) = &element.kind {
            let name = name.clone();
            visit(element, &name);
        } else {
            element.children_mut().into_iter().for_each(|children| each_variable(children, visit));
        }
    }
}

/// Puts the `arguments` in place of the `parameters` in `elements`. The last parameter takes all that remain. It stops
/// adding once `size` is over the limit.
fn substitute(elements: &mut Vec<Element>, parameters: &[Text], arguments: &[Element], size: &mut usize) {
    for mut element in std::mem::take(elements) {
        let name = if let ElementKind::Variable(name) = &element.kind { Some(&**name) } else { None };
        let Some(first) = parameters.iter().position(|parameter| Some(&**parameter) == name) else {
            element.children_mut().into_iter().for_each(|children| substitute(children, parameters, arguments, size));
            elements.push(element);
            continue;
        };
        let end = if first + 1 == parameters.len() { arguments.len() } else { first + 1 };
        for argument in &arguments[first..end] {
            *size += argument.size();
            if *size <= MAX_ELEMENTS {
                elements.push(Element { is_anchor: std::mem::take(&mut element.is_anchor), ..argument.clone() });
            }
        }
    }
}

/// How far one format has been expanded.
#[derive(Default)]
struct Expansion {
    /// The directives that enclose the element at hand.
    active: Vec<Rc<DeclaredDirective>>,
    depth: usize,
    element_count: usize,
}

impl FormatChecker<'_, '_> {
    /// The elements of a format, with each declared directive expanded.
    pub(super) fn parse(&mut self, text: &Text) -> Option<Vec<Element>> {
        let mut elements = syntax::parse(text, self.checker.mistakes)?;
        self.expand(&mut elements, self.checker.scope, &mut Expansion::default()).map(|()| elements)
    }

    fn expand(&mut self, elements: &mut Vec<Element>, scope: &Scope, state: &mut Expansion) -> Option<()> {
        for mut element in std::mem::take(elements) {
            state.element_count += 1;
            if state.element_count > MAX_ELEMENTS || state.depth > MAX_DEPTH {
                return self.refuse_size(&element);
            }
            state.depth += 1;
            let declared = if let ElementKind::Custom(name, _) = &element.kind { scope.directive(name) } else { None };
            if let Some((def, scope)) = declared {
                let mut body = self.instantiate(def, &element, &state.active)?;
                state.active.push(def.clone());
                self.expand(&mut body, scope, state)?;
                state.active.pop();
                self.pass_anchor(&element, &mut body)?;
                elements.append(&mut body);
            } else {
                self.check_is_not_foreign(&element, scope)?;
                element.children_mut().into_iter().try_for_each(|children| self.expand(children, scope, state))?;
                elements.push(element);
            }
            state.depth -= 1;
        }
        Some(())
    }

    fn refuse_size<T>(&mut self, at: &Element) -> Option<T> {
        self.refuse(
            &at.span,
            format!("with its directives, a format has at most {MAX_ELEMENTS} elements and {MAX_DEPTH} levels"),
        )
    }

    /// The format of `def`, with the arguments of `call` for its parameters.
    fn instantiate(
        &mut self,
        def: &Rc<DeclaredDirective>,
        call: &Element,
        active: &[Rc<DeclaredDirective>],
    ) -> Option<Vec<Element>> {
        let ElementKind::Custom(name, arguments) = &call.kind else { return None };
        if active.iter().any(|outer| Rc::ptr_eq(outer, def)) {
            return self.refuse(&call.span, format!("the directive `{name}` is defined in terms of itself"));
        } else if arguments.len() < def.parameters.len() || (arguments.len() > def.parameters.len() && !def.is_variadic)
        {
            let parameters = def.signature();
            let mistake = self.mistake(&call.span, format!("this is written `custom<{name}>({parameters})`"));
            mistake.note(def.entry.name.span(), format!("`{name}` is defined here"));
            return None;
        }
        self.refuse_anchors(arguments);
        let (mut body, mut size) = (def.elements.clone()?, 0);
        substitute(&mut body, &def.parameters, arguments, &mut size);
        // Arguments that are passed on can double at each level.
        if size > MAX_ELEMENTS { self.refuse_size(call) } else { Some(body) }
    }

    /// The anchor of `custom<Name>(...)^` is the first field of the directive.
    fn pass_anchor(&mut self, call: &Element, body: &mut [Element]) -> Option<()> {
        let is_field = |element: &&mut Element| {
            matches!(element.kind, ElementKind::Variable(_) | ElementKind::Call(..) | ElementKind::Custom(..))
        };
        match body.iter_mut().find(is_field) {
            Some(first) => first.is_anchor |= call.is_anchor,
            None if call.is_anchor => {
                return self
                    .refuse(&call.span, "this directive has no field outside a group, so it cannot be an anchor");
            }
            None => {}
        }
        Some(())
    }

    /// A directive that is written in Rust belongs to one dialect.
    fn check_is_not_foreign(&mut self, element: &Element, scope: &Scope) -> Option<()> {
        match &element.kind {
            ElementKind::Custom(name, _) if name.contains('.') => {
                self.mistake(name.span(), format!("unknown directive `{name}`")).help = scope.missing_use(name);
                None
            }
            _ => Some(()),
        }
    }
}
