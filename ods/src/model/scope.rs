//! What the names in a spec refer to.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::{Constraint, DeclaredDirective, DeclaredFunction, Dialect, Enum, Interface, NamedConstraint, Trait};
use crate::support::{CollectVec, Namespace};
use crate::tables::{Entry, Owner};

/// A dialect's entries by name. A plain name is looked for here and then in the prelude;
/// `dialect.Name` in a dialect that this one uses.
#[derive(Clone)]
pub(crate) struct Scope {
    pub(crate) owner: Owner,
    prelude: Option<Rc<Scope>>,
    used: Vec<Rc<Scope>>,
    /// The names in `uses`, also of the dialects that could not be had.
    pub(crate) listed_uses: Vec<String>,
    pub(crate) constraints: HashMap<String, Rc<NamedConstraint>>,
    pub(crate) directives: HashMap<String, Rc<DeclaredDirective>>,
    pub(crate) functions: Vec<Rc<DeclaredFunction>>,
    /// All else that has a Rust name.
    pub(crate) entries: HashMap<String, Definition>,
    /// By name without the dialect.
    pub(crate) ops: HashMap<String, Rc<Entry>>,
    pub(crate) claimed: Claimed,
    /// The sound constraints that were read in it, by their spelling. Many fields have the same.
    pub(crate) resolved: RefCell<HashMap<String, Rc<Constraint>>>,
}

/// The names that no further entry may have.
#[derive(Clone, Default)]
pub(crate) struct Claimed {
    /// The items of the generated module.
    pub(crate) rust: Namespace,
    /// Names in MLIR text and in specs, each behind its section.
    pub(crate) mlir: Namespace,
}

#[derive(Clone)]
pub(crate) enum Definition {
    Parametric { entry: Rc<Entry>, has_parameters: bool },
    Enum(Rc<Enum>),
    Trait(Rc<Trait>),
    Interface(Rc<Interface>),
}

impl Definition {
    pub(crate) fn entry(&self) -> &Rc<Entry> {
        match self {
            Self::Parametric { entry, .. } => entry,
            Self::Enum(def) => &def.entry,
            Self::Trait(def) => &def.entry,
            Self::Interface(def) => &def.entry,
        }
    }
}

/// What a name means where a constraint is expected.
pub(crate) enum Meaning<'a> {
    Constraint(&'a Rc<NamedConstraint>, &'a Scope),
    Definition(&'a Definition),
}

impl Scope {
    pub(crate) fn new(owner: Owner, prelude: Option<&Dialect>, uses: &[Rc<Dialect>]) -> Self {
        Self {
            owner,
            resolved: RefCell::default(),
            prelude: prelude.map(|prelude| prelude.scope.clone()),
            used: uses.iter().map(|used| used.scope.clone()).collect_vec(),
            listed_uses: Vec::new(),
            constraints: HashMap::new(),
            directives: HashMap::new(),
            functions: Vec::new(),
            entries: HashMap::new(),
            ops: HashMap::new(),
            claimed: Claimed::default(),
        }
    }

    pub(crate) fn dialect_name(&self) -> &str {
        self.owner.dialect_name()
    }

    /// The scopes to search for `name`, and what to search for.
    fn route<'n>(&self, name: &'n str) -> (Vec<&Scope>, &'n str) {
        let Some((dialect, rest)) = name.split_once('.') else {
            return (std::iter::once(self).chain(self.prelude.as_deref()).collect_vec(), name);
        };
        (self.reachable().filter(|scope| scope.dialect_name() == dialect).collect_vec(), rest)
    }

    fn reachable(&self) -> impl Iterator<Item = &Scope> {
        std::iter::once(self).chain(self.used.iter().chain(&self.prelude).map(|scope| &**scope))
    }

    /// The entry called `name`, with the scope that its own text is read in.
    pub(crate) fn entry(&self, name: &str) -> Option<(&Definition, &Scope)> {
        let (scopes, name) = self.route(name);
        scopes.into_iter().find_map(|scope| Some((scope.entries.get(name)?, scope)))
    }

    /// The entry or op that `owner` itself has by this Rust name.
    pub(crate) fn entry_of(&self, owner: &Owner, name: &str) -> Option<&Entry> {
        let scope = self.reachable().find(|scope| scope.owner == *owner)?;
        let op = || scope.ops.values().map(|op| &**op).find(|op| op.rust_name == name);
        scope.entries.get(name).map(|found| &**found.entry()).or_else(op)
    }

    /// A constraint's own name means, inside it, whatever it hides.
    pub(crate) fn meaning(&self, name: &str, inside: Option<&Rc<NamedConstraint>>) -> Option<Meaning<'_>> {
        let (scopes, name) = self.route(name);
        scopes.into_iter().find_map(|scope| {
            let def = scope.constraints.get(name).filter(|def| !inside.is_some_and(|inside| Rc::ptr_eq(def, inside)));
            def.map(|def| Meaning::Constraint(def, scope)).or_else(|| scope.entries.get(name).map(Meaning::Definition))
        })
    }

    /// The declared directive called `name`, with the scope that its format is read in.
    pub(crate) fn directive(&self, name: &str) -> Option<(&Rc<DeclaredDirective>, &Scope)> {
        let (scopes, name) = self.route(name);
        scopes.into_iter().find_map(|scope| Some((scope.directives.get(name)?, scope)))
    }

    /// The op called `name`: one of this dialect, or one with the prefix of a reachable dialect.
    pub(crate) fn op(&self, name: &str) -> Option<&Rc<Entry>> {
        self.ops.get(name).or_else(|| {
            let (scopes, name) = self.route(name);
            scopes.into_iter().find_map(|scope| scope.ops.get(name))
        })
    }

    /// Every entry of this dialect.
    pub(crate) fn items(&self) -> Vec<&Entry> {
        let mut items: Vec<&Entry> = self.ops.values().map(|entry| &**entry).collect_vec();
        items.extend(self.constraints.values().map(|def| &*def.entry));
        items.extend(self.entries.values().map(|found| &**found.entry()));
        items
    }

    /// Every name that `local` finds in a reachable scope, as this spec would write it.
    fn spellings(&self, local: &dyn Fn(&Scope) -> Vec<String>) -> Vec<String> {
        let mut names = local(self);
        if let Some(prelude) = &self.prelude {
            names.append(&mut local(prelude));
        }
        for used in &self.used {
            for name in local(used) {
                names.push(format!("{}.{name}", used.dialect_name()));
            }
        }
        names
    }

    pub(crate) fn op_names(&self) -> Vec<String> {
        self.spellings(&|scope| scope.ops.keys().cloned().collect_vec())
    }

    #[cfg(feature = "editor")]
    pub(crate) fn directive_names(&self) -> Vec<String> {
        self.spellings(&|scope| scope.directives.keys().cloned().collect_vec())
    }

    pub(crate) fn entry_names(&self, wanted: &dyn Fn(&Definition) -> bool) -> Vec<String> {
        self.spellings(&|scope| {
            scope.entries.iter().filter(|entry| wanted(entry.1)).map(|entry| entry.0.clone()).collect_vec()
        })
    }

    pub(crate) fn constraint_names(&self) -> Vec<String> {
        let mut names = self.spellings(&|scope| scope.constraints.keys().cloned().collect_vec());
        names.append(&mut self.entry_names(&|entry| !matches!(entry, Definition::Trait(_))));
        names
    }

    /// Advice for a name whose prefix is not a dialect that this one uses.
    pub(crate) fn missing_use(&self, name: &str) -> Option<String> {
        let (dialect, _) = name.split_once('.')?;
        self.route(name).0.is_empty().then(|| match self.listed_uses.iter().any(|listed| listed == dialect) {
            true => format!("this follows from the error about `{dialect}` in `uses`"),
            false => format!("if `{dialect}` is another dialect, add it to `uses`"),
        })
    }
}
