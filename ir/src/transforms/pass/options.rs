//! The typed options of a pass.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use super::{Pass, Registry};
use crate::support::diagnostic::{Diagnostic, Result};

/// Gives a copy of a pass, with one option set from text.
type Setter = dyn Fn(&str, &Registry) -> Result<Arc<dyn Pass>>;

/// One of the [options](Pass::options) of a pass. It ties a name to a field, whose type says how a value is read.
///
/// ```
/// use tomlir::pass::{Pass, PassOption, Registry};
/// use tomlir::{Ir, Op, Result};
///
/// #[derive(Clone)]
/// struct Unroll {
///     factor: u32,
/// }
///
/// impl Pass for Unroll {
///     fn name(&self) -> &str {
///         "unroll"
///     }
///
///     fn options(&self) -> Vec<PassOption> {
///         vec![PassOption::value(self, "factor", "How many copies of a body to make", |pass| &mut pass.factor)]
///     }
///
///     fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
///         // ...
/// #       Ok(())
///     }
/// }
///
/// let mut registry = Registry::default();
/// registry.register(Unroll { factor: 2 });
/// assert_eq!(registry.configure("unroll", "factor=4")?.options()[0].current(), "4");
/// assert!(registry.configure("unroll", "factor=many").is_err());
/// # Ok::<(), tomlir::Diagnostic>(())
/// ```
pub struct PassOption {
    name: &'static str,
    summary: &'static str,
    syntax: String,
    current: String,
    set: Box<Setter>,
}

/// Why an option does not take a value.
pub(crate) enum Refusal {
    /// What it takes instead.
    Expected(String),
    /// What reading the value said.
    Because(String),
}

impl PassOption {
    /// An option of any type that can be read from text, such as a number or a `String`.
    pub fn value<P, T>(pass: &P, name: &'static str, summary: &'static str, field: fn(&mut P) -> &mut T) -> Self
    where
        P: Pass + Clone + 'static,
        T: FromStr<Err: Display> + Display + 'static,
    {
        Self::new(pass, name, summary, move |pass, text, _| parse(text).map(|value| *field(pass) = value))
            .shown_as(format!("<{}>", short_type_name::<T>()), field(&mut pass.clone()))
    }

    /// An option that is `true` or `false`. Its name alone means `true`.
    pub fn flag<P>(pass: &P, name: &'static str, summary: &'static str, field: fn(&mut P) -> &mut bool) -> Self
    where
        P: Pass + Clone + 'static,
    {
        let set = move |pass: &mut P, text: &str, _: &Registry| {
            *field(pass) = match text {
                "" | "1" | "true" | "True" | "TRUE" => true,
                "0" | "false" | "False" | "FALSE" => false,
                _ => return Err(Refusal::Expected("true or false".to_owned())),
            };
            Ok(())
        };
        Self::new(pass, name, summary, set).shown_as("<bool>", field(&mut pass.clone()))
    }

    /// An option that is a count, or `-1` for `None`: no limit.
    pub fn limit<P>(
        pass: &P,
        name: &'static str,
        summary: &'static str,
        field: fn(&mut P) -> &mut Option<usize>,
    ) -> Self
    where
        P: Pass + Clone + 'static,
    {
        let set = move |pass: &mut P, text: &str, _: &Registry| {
            let refusal = |_| Refusal::Expected("a count, or -1 for no limit".to_owned());
            *field(pass) = if text == "-1" { None } else { Some(text.parse().map_err(refusal)?) };
            Ok(())
        };
        let current = field(&mut pass.clone()).map_or("-1".to_owned(), |count| count.to_string());
        Self::new(pass, name, summary, set).shown_as("<count>", current)
    }

    /// An option that is one of `choices`, each a word and its value.
    pub fn choice<P, T>(
        pass: &P,
        name: &'static str,
        summary: &'static str,
        choices: &'static [(&'static str, T)],
        field: fn(&mut P) -> &mut T,
    ) -> Self
    where
        P: Pass + Clone + 'static,
        T: Clone + PartialEq,
    {
        let words: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        let expected = match words.split_last() {
            Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => words.concat(),
        };
        let set = move |pass: &mut P, text: &str, _: &Registry| {
            let chosen = choices.iter().find(|choice| choice.0 == text);
            chosen.map(|choice| *field(pass) = choice.1.clone()).ok_or_else(|| Refusal::Expected(expected.clone()))
        };
        let value = field(&mut pass.clone()).clone();
        let current = choices.iter().find(|choice| choice.1 == value).map_or("", |choice| choice.0);
        Self::new(pass, name, summary, set).shown_as(words.join("|"), current)
    }

    /// An option that is a list with commas. Each time that it is given, it adds to the field.
    pub fn list<P, T>(pass: &P, name: &'static str, summary: &'static str, field: fn(&mut P) -> &mut Vec<T>) -> Self
    where
        P: Pass + Clone + 'static,
        T: FromStr<Err: Display> + Display + 'static,
    {
        let set = move |pass: &mut P, text: &str, _: &Registry| {
            let mut items = text.split(',').map(str::trim).filter(|item| !item.is_empty());
            items.try_for_each(|item| parse(item).map(|value| field(pass).push(value)))
        };
        let current: Vec<String> = field(&mut pass.clone()).iter().map(T::to_string).collect();
        Self::new(pass, name, summary, set).shown_as(format!("<{}>,...", short_type_name::<T>()), current.join(","))
    }

    /// `set` is given the registry, for a value that names passes.
    pub(crate) fn new<P: Pass + Clone + 'static>(
        pass: &P,
        name: &'static str,
        summary: &'static str,
        set: impl Fn(&mut P, &str, &Registry) -> Result<(), Refusal> + 'static,
    ) -> Self {
        let pass = pass.clone();
        let set = move |text: &str, registry: &Registry| -> Result<Arc<dyn Pass>> {
            let mut changed = pass.clone();
            set(&mut changed, text, registry).map_err(|refusal| refusal.explain(pass.name(), name, text))?;
            Ok(Arc::new(changed))
        };
        Self { name, summary, syntax: String::new(), current: String::new(), set: Box::new(set) }
    }

    pub(crate) fn shown_as(self, syntax: impl Display, current: impl Display) -> Self {
        Self { syntax: syntax.to_string(), current: current.to_string(), ..self }
    }

    /// The `key` of `key=value`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// One line for a tool's help.
    pub fn summary(&self) -> &str {
        self.summary
    }

    /// What a value looks like, such as `<u32>` or `fast|exact`.
    pub fn syntax(&self) -> &str {
        &self.syntax
    }

    /// Its value in the pass that it came from, as text.
    pub fn current(&self) -> &str {
        &self.current
    }

    /// A copy of the pass that it came from, with this option set.
    pub(super) fn set(&self, text: &str, registry: &Registry) -> Result<Arc<dyn Pass>> {
        (self.set)(text, registry)
    }
}

impl Refusal {
    fn explain(self, pass: &str, option: &str, text: &str) -> Diagnostic {
        let subject = format!("the option '{option}' of the pass '{pass}'");
        Diagnostic::error(match self {
            Self::Expected(expected) => format!("{subject} is {expected}, not '{text}'"),
            Self::Because(reason) => format!("{subject} is refused: {reason}"),
        })
    }
}

impl fmt::Debug for PassOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.name, self.current)
    }
}

fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, Refusal> {
    text.parse().map_err(|error| Refusal::Because(format!("'{text}' is no {} ({error})", short_type_name::<T>())))
}

/// The name of `T`, without its path and its parameters.
pub(super) fn short_type_name<T>() -> &'static str {
    let name = std::any::type_name::<T>();
    let path = name.split_once('<').map_or(name, |(path, _)| path);
    path.rsplit_once("::").map_or(path, |(_, last)| last)
}
