//! What a custom directive expands to: a trait for the user, and the glue between it and the runtime.

use super::value::{RustValue, option_if};
use super::{Emitter, Spell, code_if, docs};
use crate::model::{Directive, DirectiveHost, DirectiveParameter, DirectiveValue, FieldValue, Parameter};
use crate::support::{CollectVec, Joined, names};
use crate::tables::{Arity, Entry, IsNextHook, OpDirectiveRef, ParametricDirectiveRef};

/// How one parameter shows in the trait, and gets to and from the runtime's `call`.
struct Passing {
    parse_type: String,
    print_type: String,
    /// An expression for a parameter that is given to `parse`, or statements for one that it returns.
    parse: String,
    print: String,
}

fn static_name(directive: &Entry) -> String {
    format!("DIRECTIVE_{}", names::shouty(&directive.rust_name))
}

fn method(directive: &Entry, name: &str) -> String {
    format!("<{} as {}Directive>::{name}", names::ident(&directive.rust_name), directive.rust_name)
}

macro_rules! spell_as_reference {
    ($($ty:ty: $target:expr;)*) => {$(
        impl Spell for $ty {
            fn spell(&self, _: &mut Emitter<'_>) -> String {
                let target = $target(&self.0);
                format!("&{target}")
            }
        }
    )*};
}

spell_as_reference! {
    OpDirectiveRef: static_name;
    ParametricDirectiveRef: static_name;
    IsNextHook: |directive| method(directive, "is_next");
}

const IS_NEXT: &str = "
    /// Whether the directive's text is next. It reads nothing.
    fn is_next(parser: &mut __tomlir::text::Parser<'_>) -> bool;";

impl Directive {
    fn parameter_names(&self) -> Vec<String> {
        let mut taken = ["parser", "printer", "call", "cx"].map(String::from).to_vec();
        let fresh = |parameter: &DirectiveParameter| {
            let name = names::fresh(&names::accessor(&parameter.name), &taken);
            taken.push(name.trim_start_matches("r#").to_owned());
            name
        };
        self.parameters.iter().map(fresh).collect_vec()
    }

    fn emit(&self, emitter: &mut Emitter<'_>) {
        let names = self.parameter_names();
        let all = self.parameters.iter().zip(&names).enumerate();
        let all =
            all.map(|(at, (parameter, name))| (parameter, name, passing(emitter, parameter, name, at))).collect_vec();
        let (given, returned): (Vec<_>, Vec<_>) = all.iter().partition(|(parameter, ..)| parameter.is_given);
        let tuple = |items: String| if returned.len() == 1 { items } else { format!("({items})") };

        let (parser, printer, kind) = match self.host {
            DirectiveHost::Op => ("OpParser", "OpPrinter", "OpDirective"),
            DirectiveHost::Parametric => ("Parser", "Printer", "ParametricDirective"),
        };
        let inputs = given.iter().map(|(_, name, passing)| format!("{name}: {}", passing.parse_type)).joined(", ");
        let output = tuple(returned.iter().map(|(.., passing)| &passing.parse_type).joined(", "));
        let printed = all.iter().map(|(_, name, passing)| format!("{name}: {}", passing.print_type)).joined(", ");
        let is_next = code_if(self.opens_a_group, IS_NEXT);
        let (stem, marker) = (&self.entry.rust_name, names::ident(&self.entry.rust_name));
        let doc = docs::comment(&format!("The directive `custom<{}>`.", self.entry.name));
        emitter.items += &format!(
            r#"{doc}
            pub(crate) struct {marker};

            {doc}
            #[allow(clippy::too_many_arguments, clippy::type_complexity, reason = "the spec decides the signatures")]
            pub(crate) trait {stem}Directive {{
                {is_next}
                /// Reads the directive's text, and gives the arguments that are not a `ref`.
                fn parse(parser: &mut __tomlir::text::{parser}<'_>, {inputs}) -> __tomlir::Result<{output}>;
                /// Writes the directive's text.
                fn print(printer: &mut __tomlir::text::{printer}<'_>, {printed});
            }}"#
        );

        let table = static_name(&self.entry);
        let (parse, print) = (method(&self.entry, "parse"), method(&self.entry, "print"));
        let pattern = tuple(returned.iter().map(|(_, name, _)| name).joined(", "));
        let loads = given.iter().map(|(.., passing)| &passing.parse).joined(", ");
        let stores = returned.iter().map(|(.., passing)| &passing.parse).joined("");
        let shown = all.iter().map(|(.., passing)| &passing.print).joined(", ");
        emitter.statics.add(&format!(
            "static {table}: __rt::{kind} = __rt::{kind} {{
                parse: &|parser, _call| {{
                    let _cx = parser.context();
                    let {pattern} = {parse}(parser, {loads})?;
                    {stores}
                    ::core::result::Result::Ok(())
                }},
                print: &|printer, _call| {{
                    let _cx = printer.context();
                    {print}(printer, {shown});
                    __rt::Some(())
                }},
            }};"
        ));
    }
}

impl Emitter<'_> {
    pub(super) fn directives(&mut self, host: DirectiveHost) {
        for directive in self.dialect.formats.directives.iter().filter(|directive| directive.host == host) {
            directive.emit(self);
        }
    }
}

fn passing(emitter: &Emitter<'_>, parameter: &DirectiveParameter, name: &str, at: usize) -> Passing {
    match &parameter.value {
        DirectiveValue::Text => {
            let (ty, text) = ("&'static str".to_owned(), format!("_call.text({at})"));
            Passing { parse_type: ty.clone(), print_type: ty, parse: text.clone(), print: text }
        }
        DirectiveValue::Field(FieldValue::Attribute(class), arity) => {
            let (mut ty, mut found) = ("__tomlir::Attribute".to_owned(), format!("_call.attribute(_cx, {at})"));
            if let Some(class) = class {
                ty = emitter.path(class);
                found += &format!(".and_then(|attr| attr.cast::<{ty}>(_cx))");
            }
            let is_single = *arity == Arity::Single;
            let parse = match (parameter.is_given, is_single) {
                (true, true) => format!("_call.required(parser, {found})?"),
                (true, false) => found.clone(),
                (false, true) => format!("_call.set_attribute(parser, {at}, __rt::Some({name}))?;"),
                (false, false) => format!("_call.set_attribute(parser, {at}, {name})?;"),
            };
            let ty = option_if(!is_single, &ty);
            Passing { parse_type: ty.clone(), print_type: ty, parse, print: found + code_if(is_single, "?") }
        }
        DirectiveValue::Field(value, arity) => field_passing(value, *arity, parameter.is_given, name, at),
        DirectiveValue::Parameter(of) => parameter_passing(emitter, of, parameter.is_given, name, at),
    }
}

fn field_passing(value: &FieldValue, arity: Arity, is_given: bool, name: &str, at: usize) -> Passing {
    let same = |ty| (ty, ty);
    let (method, (read, shown)) = match value {
        FieldValue::Operand => ("operands", ("__tomlir::text::Operand", "__tomlir::Value")),
        FieldValue::Argument => ("arguments", ("__tomlir::text::Argument", "__tomlir::Value")),
        FieldValue::Type => ("types", same("__tomlir::Type")),
        FieldValue::Region => ("regions", same("__tomlir::Region")),
        FieldValue::Successor => ("successors", same("__tomlir::Block")),
        FieldValue::DictionaryEntry | FieldValue::Attribute(_) => ("entries", same("__tomlir::NamedAttribute")),
    };
    let method = if matches!(arity, Arity::Nested(_)) { "operand_lists" } else { method };
    let borrowed = |entry: &str| match arity {
        Arity::Single | Arity::Optional => option_if(arity == Arity::Optional, entry),
        Arity::Variadic => format!("&[{entry}]"),
        Arity::Nested(_) => format!("&[&[{entry}]]"),
    };
    let parse_type = match arity {
        Arity::Variadic if !is_given => format!("::std::vec::Vec<{read}>"),
        Arity::Nested(_) if !is_given => format!("::std::vec::Vec<::std::vec::Vec<{read}>>"),
        _ => borrowed(read),
    };
    let get = |arguments: &str| match arity {
        Arity::Single | Arity::Optional => format!("_call.{method}({arguments}).first().copied()"),
        _ => format!("&_call.{method}({arguments})[..]"),
    };
    let found = get(&at.to_string());
    let parse = match (is_given, arity) {
        (true, _) if *value == FieldValue::Argument => format!("&_call.arguments(parser, {at})?[..]"),
        (true, Arity::Single) => format!("_call.required(parser, {found})?"),
        (true, Arity::Nested(_)) => get(&format!("_cx, {at}")),
        (true, _) if *value == FieldValue::DictionaryEntry => get("_cx"),
        (true, _) => found.clone(),
        (false, Arity::Single) => format!("_call.set_{method}({at}, [{name}]);"),
        (false, Arity::Nested(_)) => format!("_call.set_{method}(_cx, {at}, {name});"),
        (false, _) if *value == FieldValue::DictionaryEntry => format!("_call.set_{method}(parser, {at}, &{name})?;"),
        (false, _) => format!("_call.set_{method}({at}, {name});"),
    };
    Passing { parse_type, print_type: borrowed(shown), parse, print: found + code_if(arity == Arity::Single, "?") }
}

fn parameter_passing(emitter: &Emitter<'_>, of: &Parameter, is_given: bool, name: &str, at: usize) -> Passing {
    // Whether it has an interface is only checked once all is read.
    let value = match emitter.parameter_value(of) {
        RustValue::Interface { erased: ty, .. } | RustValue::Convertible(ty) => RustValue::Plain(ty.to_owned()),
        value => value,
    };
    let print_type = value.output(of.optional);
    let loaded = value.load_param(&format!("_call.get({at})"), of.optional, "_cx");
    let owned = match &value {
        _ if is_given => {
            return Passing { parse_type: print_type.clone(), print_type, parse: loaded.clone(), print: loaded };
        }
        RustValue::Str => Some("::std::string::String".to_owned()),
        RustValue::Slice(entry) => Some(format!("::std::vec::Vec<{entry}>")),
        _ => None,
    };
    let borrow = match owned {
        Some(_) if of.optional => format!("let {name} = {name}.as_deref();"),
        Some(_) => format!("let {name} = &{name}[..];"),
        None => String::new(),
    };
    let parse_type = owned.map_or_else(|| print_type.clone(), |ty| option_if(of.optional, &ty));
    let parse = format!("{borrow} _call.set({at}, {});", value.store(name, of.optional));
    Passing { parse_type, print_type, parse, print: loaded }
}
