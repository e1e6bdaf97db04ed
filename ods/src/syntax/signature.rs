//! The signature of an interface's method, which is the only Rust in a spec.
//!
//! A method is called through a table of function pointers, so it takes `self` by value and is
//! generic in lifetimes only.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{GenericParam, Generics, ReturnType, Token, Type};

/// `fn name lifetimes(self, arguments) output`. It is text, since the compiler's tokens last for one
/// macro call, and the prelude outlives that.
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) lifetimes: String,
    /// Each with its type.
    pub(crate) arguments: Vec<(String, String)>,
    pub(crate) output: String,
}

/// Bounds the recursion of the Rust parser.
const MAX_NESTING: usize = 32;

const NOT_GENERIC: &str = "a method is called on any implementer, so it cannot be generic or mention `Self`";

pub(crate) fn parse(source: &str) -> Result<Signature, String> {
    if source.matches(['(', '[', '{', '<', '&', '*', '-']).count() > MAX_NESTING {
        return Err(format!("a signature has at most {MAX_NESTING} brackets and references"));
    }
    let not_rust = |error: syn::Error| format!("this is not a method's signature: {error}");
    let tokens: TokenStream = syn::parse_str(source).map_err(not_rust)?;
    check_words(&flatten(tokens.clone()))?;
    let Head { name, generics, inputs, output } = syn::parse2(tokens).map_err(not_rust)?;
    let arguments = arguments(inputs.clone())?;
    let result = flatten(output.to_token_stream());
    let has_blank = result.windows(2).any(|pair| pair[0] != "'" && pair[1] == "_");
    if has_blank || matches!(&output, ReturnType::Type(_, ty) if matches!(**ty, Type::TraitObject(_))) {
        return Err("a method's result has a name and a size, so it is not `_` or a bare `dyn`".to_owned());
    }
    check_lifetimes(&generics, &flatten(inputs), &result)?;
    let text = |tokens: &dyn ToTokens| tokens.to_token_stream().to_string();
    Ok(Signature { name: name.to_string(), lifetimes: text(&generics), arguments, output: text(&output) })
}

/// `fn name<generics>(inputs) -> output`
struct Head {
    name: Ident,
    generics: Generics,
    inputs: TokenStream,
    output: ReturnType,
}

impl Parse for Head {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        input.parse::<Token![fn]>()?;
        let (name, generics) = (input.parse()?, input.parse()?);
        let inputs;
        syn::parenthesized!(inputs in input);
        Ok(Self { name, generics, inputs: inputs.parse()?, output: input.parse()? })
    }
}

/// The names and types of the arguments after `self`.
fn arguments(inputs: TokenStream) -> Result<Vec<(String, String)>, String> {
    let mut rest = inputs.into_iter();
    let mut next = || rest.next().map(|token| token.to_string());
    if next().as_deref() != Some("self") || next().is_some_and(|word| word != ",") {
        return Err("a method takes `self` by value first, since handles are `Copy`".to_owned());
    }
    let read = |input: ParseStream<'_>| {
        let mut arguments: Vec<(String, String)> = Vec::new();
        while !input.is_empty() {
            let name = input.parse::<Ident>()?.to_string();
            if arguments.iter().any(|other| other.0.trim_start_matches("r#") == name.trim_start_matches("r#")) {
                return Err(input.error(format!("`{name}` is taken")));
            }
            input.parse::<Token![:]>()?;
            arguments.push((name, input.parse::<Type>()?.to_token_stream().to_string()));
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        Ok(arguments)
    };
    read.parse2(rest.collect()).map_err(|error| format!("each argument of a method has a name and a type: {error}"))
}

/// Refuses the Rust that has no place here, so that what is left is only types.
fn check_words(words: &[String]) -> Result<(), &'static str> {
    let has = |any: &[&str]| words.iter().any(|word| any.contains(&word.as_str()));
    let word = |at: usize| words.get(at).map_or("", String::as_str);
    let belongs_in_a_type = |at: usize| match word(at) {
        ";" => word(at + 2) == "]",
        "const" => at > 0 && word(at - 1) == "*",
        "async" | "extern" | "gen" | "use" => false,
        other => other.starts_with(|first: char| first.is_alphanumeric() || "_()[]<>&*',:-+=".contains(first)),
    };
    if words.first().is_some_and(|word| ["async", "const", "extern", "pub", "unsafe"].contains(&word.as_str())) {
        Err("a method is a plain `fn`")
    } else if has(&["impl", "for", "where", "Self"]) {
        Err(NOT_GENERIC)
    } else if !(0..words.len()).all(belongs_in_a_type) {
        Err("a signature has only names and types, with no body, attribute, macro or expression")
    } else {
        Ok(())
    }
}

fn check_lifetimes(generics: &Generics, inputs: &[String], output: &[String]) -> Result<(), &'static str> {
    let is_plain = |param: &GenericParam| matches!(param, GenericParam::Lifetime(it) if it.colon_token.is_none());
    let is_declared =
        |name: &str| ["_", "static"].contains(&name) || generics.lifetimes().any(|it| it.lifetime.ident == name);
    let uses_only_declared = |words: &[String]| words.windows(2).all(|pair| pair[0] != "'" || is_declared(&pair[1]));
    if !generics.params.iter().all(is_plain) {
        Err(NOT_GENERIC)
    } else if !uses_only_declared(inputs) || !uses_only_declared(output) {
        Err("a method declares its lifetimes after its name, as in `fn name<'a>(...)`")
    } else if generics
        .lifetimes()
        .any(|it| !inputs.windows(2).any(|pair| pair[0] == "'" && it.lifetime.ident == pair[1]))
    {
        Err("each lifetime that a method declares is one of its arguments'")
    } else if elided_lifetimes(output) > 0 && (elided_lifetimes(inputs) != 1 || names_a_lifetime(inputs)) {
        Err("the result borrows, so name the lifetime that it takes from the arguments")
    } else {
        Ok(())
    }
}

/// Each token and each bracket, as it is written.
fn flatten(tokens: TokenStream) -> Vec<String> {
    let mut words = Vec::new();
    for token in tokens {
        let TokenTree::Group(group) = token else {
            words.push(token.to_string());
            continue;
        };
        let [open, close] = match group.delimiter() {
            Delimiter::Brace => ["{", "}"],
            Delimiter::Bracket => ["[", "]"],
            Delimiter::Parenthesis | Delimiter::None => ["(", ")"],
        };
        words.push(open.to_owned());
        words.append(&mut flatten(group.stream()));
        words.push(close.to_owned());
    }
    words
}

fn elided_lifetimes(words: &[String]) -> usize {
    let is_elided = |&at: &usize| match (&*words[at], words.get(at + 1).map_or("", String::as_str)) {
        ("&", next) => next != "'",
        ("Builder", next) => next != "<",
        pair => pair == ("'", "_"),
    };
    (0..words.len()).filter(is_elided).count()
}

fn names_a_lifetime(words: &[String]) -> bool {
    words.windows(2).any(|pair| pair[0] == "'" && pair[1] != "_")
}
