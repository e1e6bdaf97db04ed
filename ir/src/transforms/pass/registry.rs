//! Passes by name, and reading a pipeline of them from text.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Canonicalize, Cse, InferShapes, Inline, LoopInvariantCodeMotion, Pass, Pipeline, Sccp, SymbolDce};
use crate::support::diagnostic::{Diagnostic, Result};

/// Bounds the recursion of reading and running a pipeline.
const MAX_NESTING: usize = 64;
/// The same, for a pipeline in an option of a pass that is itself in such a pipeline.
const MAX_OPTION_NESTING: usize = 4;

/// The passes that a pipeline's text can name. The default holds those of this module.
#[derive(Clone)]
pub struct Registry {
    passes: BTreeMap<String, Arc<dyn Pass>>,
    /// How many options the text that it reads is inside of.
    options_around: usize,
}

impl Default for Registry {
    fn default() -> Self {
        let mut registry = Self { passes: BTreeMap::new(), options_around: 0 };
        registry.register(Canonicalize).register(Cse).register(SymbolDce).register(LoopInvariantCodeMotion);
        registry.register(Sccp).register(InferShapes::default()).register(Inline::default());
        registry
    }
}

impl Registry {
    /// Adds a pass, in place of any other with its name.
    pub fn register(&mut self, pass: impl Pass + 'static) -> &mut Self {
        self.passes.insert(pass.name().to_owned(), Arc::new(pass));
        self
    }

    /// The pass called `name`.
    pub fn get(&self, name: &str) -> Option<Arc<dyn Pass>> {
        self.passes.get(name).cloned()
    }

    /// All its passes, in the order of their names.
    pub fn passes(&self) -> impl Iterator<Item = &dyn Pass> {
        self.passes.values().map(|pass| &**pass)
    }

    /// The pass called `name`, with `options` such as `key=value flag` set. A value with spaces is in
    /// quotes or braces, which the pass does not get.
    ///
    /// # Errors
    /// If there is no such pass, or it refuses an option. The error or its note then names both.
    pub fn configure(&self, name: &str, options: &str) -> Result<Arc<dyn Pass>> {
        let unknown =
            || Diagnostic::error(format_args!("'{name}' does not refer to a registered pass or pass pipeline"));
        let (mut pass, mut rest) = (self.get(name).ok_or_else(unknown)?, options.trim());
        while !rest.is_empty() {
            let (option, later) = rest.split_at(find_outermost(rest, char::is_whitespace).unwrap_or(rest.len()));
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            let changed = match pass.options().iter().find(|option| option.name() == key) {
                Some(option) => option.set(unwrapped(value), self),
                None => pass.with_option(key, unwrapped(value)),
            };
            pass = changed.map_err(|error| naming_option(error, name, key))?;
            rest = later.trim_start();
        }
        Ok(pass)
    }
}

fn naming_option(error: Diagnostic, pass: &str, key: &str) -> Diagnostic {
    let names_both = [pass, key].iter().all(|name| error.message().contains(&format!("'{name}'")));
    if names_both { error } else { error.note(format_args!("in the option '{key}' of the pass '{pass}'")) }
}

/// The first `wanted` character that is in no quotes and no braces.
fn find_outermost(text: &str, wanted: fn(char) -> bool) -> Option<usize> {
    let (mut quote, mut braces) = (None, 0_usize);
    for (offset, character) in text.char_indices() {
        match character {
            _ if quote.is_some() => quote = quote.filter(|&open| open != character),
            _ if braces == 0 && wanted(character) => return Some(offset),
            '"' | '\'' => quote = Some(character),
            '{' => braces += 1,
            '}' => braces = braces.saturating_sub(1),
            _ => {}
        }
    }
    None
}

/// Without one pair of quotes or braces that is around all of it.
fn unwrapped(value: &str) -> &str {
    let end = match value.chars().next() {
        Some(quote @ ('"' | '\'')) => value[1..].find(quote),
        Some('{') => find_outermost(&value[1..], |character| character == '}'),
        _ => None,
    };
    end.filter(|end| end + 2 == value.len()).map_or(value, |end| &value[1..=end])
}

impl std::fmt::Debug for Registry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.passes.keys()).finish()
    }
}

impl Pipeline {
    /// Reads a pipeline such as `builtin.module(func.func(cse), symbol-dce)`.
    ///
    /// A name before parentheses is an op, or `any`; the outermost is the op that the pipeline is
    /// run on. A pass can have options, as in `unroll{factor=4}`.
    ///
    /// # Errors
    /// If the text is malformed, or names a pass or an option that does not exist.
    pub fn parse(text: &str, registry: &Registry) -> Result<Self> {
        let mut reader = Reader { rest: text, registry };
        let anchor = reader.name();
        if anchor.is_empty() || !reader.eat('(') {
            let message =
                "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'";
            return Err(Diagnostic::error(message));
        }
        let pipeline = reader.steps(anchor, 1)?;
        if reader.rest.trim().is_empty() { Ok(pipeline) } else { Err(reader.expected("the end")) }
    }

    /// Reads the value of an option such as `cse, func.func(cse)`, as a pipeline for any op.
    pub(crate) fn parse_steps(text: &str, registry: &Registry) -> Result<Self> {
        if registry.options_around == MAX_OPTION_NESTING {
            return Err(Diagnostic::error(format_args!("pipelines in options nest at most {MAX_OPTION_NESTING} deep")));
        }
        let inner = Registry { options_around: registry.options_around + 1, ..registry.clone() };
        Self::parse(&format!("any({text})"), &inner)
    }
}

struct Reader<'a> {
    rest: &'a str,
    registry: &'a Registry,
}

impl<'a> Reader<'a> {
    /// What follows `anchor(`, up to and with the closing parenthesis.
    fn steps(&mut self, anchor: &str, depth: usize) -> Result<Pipeline> {
        if depth > MAX_NESTING {
            return Err(Diagnostic::error(format_args!("a pass pipeline is nested at most {MAX_NESTING} deep")));
        }
        let mut pipeline = Pipeline::on(anchor);
        if self.eat(')') {
            return Ok(pipeline);
        }
        loop {
            pipeline = match self.name() {
                "" => return Err(self.expected("the name of a pass or an op")),
                name if self.eat('(') => pipeline.nest(self.steps(name, depth + 1)?),
                name => pipeline.then(self.registry.configure(name, self.options()?)?),
            };
            if self.eat(')') {
                return Ok(pipeline);
            } else if !self.eat(',') {
                return Err(self.expected("',' or ')'"));
            }
        }
    }

    fn options(&mut self) -> Result<&'a str> {
        if !self.eat('{') {
            return Ok("");
        }
        let end = find_outermost(self.rest, |character| character == '}');
        let (options, rest) = self.rest.split_at(end.ok_or_else(|| self.expected("options that end in '}'"))?);
        self.rest = &rest[1..];
        Ok(options)
    }

    fn name(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let end = text.find(|c: char| c.is_whitespace() || "(){},".contains(c)).unwrap_or(text.len());
        self.rest = &text[end..];
        &text[..end]
    }

    fn eat(&mut self, punctuation: char) -> bool {
        self.rest.trim_start().strip_prefix(punctuation).map(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &str) -> Diagnostic {
        let found = match self.rest.trim() {
            "" => "its end".to_owned(),
            rest => format!("'{}'", rest.chars().take(40).collect::<String>()),
        };
        Diagnostic::error(format_args!("expected {what} in the pass pipeline, but found {found}"))
    }
}
