//! The first stage: every entry gets its name, so that the others can refer to it in any order.

use std::rc::Rc;

use super::{constraint, docs, enums, format, interface, rule, traits};
use crate::model::{Claimed, DeclaredDirective, Definition, Enum, Interface, NamedConstraint, Scope, Trait};
use crate::support::{CollectVec, Mistakes, Text, names};
use crate::syntax::{Key, SpecFiles, Table};
use crate::tables::{Entry, EnumStorage, ForwardRef, Owner, Section};

pub(super) struct Declared<'a> {
    pub(super) scope: Scope,
    pub(super) parametrics: Vec<(Rc<Entry>, &'a Table)>,
    pub(super) enums: Vec<(Rc<Enum>, &'a Table)>,
    pub(super) constraints: Vec<Rc<NamedConstraint>>,
    pub(super) directives: Vec<Rc<DeclaredDirective>>,
    pub(super) traits: Vec<Rc<Trait>>,
    pub(super) interfaces: Vec<Rc<Interface>>,
    pub(super) ops: Vec<(Rc<Entry>, &'a Table)>,
}

pub(super) fn all<'a>(files: &'a SpecFiles, mut scope: Scope, mistakes: &mut Mistakes) -> Declared<'a> {
    let mut namer = Namer::new(&mut scope, mistakes);
    let mut parametrics = namer.section(files, Key::Types, Section::Type);
    parametrics.append(&mut namer.section(files, Key::Attributes, Section::Attribute));
    for (entry, table) in &parametrics {
        let definition =
            Definition::Parametric { entry: entry.clone(), has_parameters: !table.array(Key::Parameters).is_empty() };
        scope.entries.insert(entry.rust_name.clone(), definition);
    }

    let mut enums = Vec::new();
    for (entry, table) in namer.section(files, Key::Enums, Section::Enum) {
        let storage = enums::integer_storage(table)
            .or_else(|| namer.enum_attribute(&entry, table).map(ForwardRef).map(EnumStorage::Attribute));
        if let Some(EnumStorage::Attribute(ForwardRef(entry))) = &storage {
            scope
                .entries
                .insert(entry.rust_name.clone(), Definition::Parametric { entry: entry.clone(), has_parameters: true });
        }
        let def = Rc::new(enums::lower(entry, table, storage.unwrap_or(EnumStorage::Integer(64)), namer.mistakes));
        scope.entries.insert(def.entry.rust_name.clone(), Definition::Enum(def.clone()));
        enums.push((def, table));
    }

    let constraints = namer.section(files, Key::Constraints, Section::Constraint).into_iter();
    let constraints =
        constraints.map(|(entry, table)| Rc::new(constraint::declare(entry, table, namer.mistakes))).collect_vec();
    for def in &constraints {
        scope.constraints.insert(def.entry.rust_name.clone(), def.clone());
    }

    let directives = namer.section(files, Key::Directives, Section::Directive).into_iter();
    let directives =
        directives.map(|(entry, table)| Rc::new(format::declare(entry, table, namer.mistakes))).collect_vec();
    for def in &directives {
        scope.directives.insert(def.entry.rust_name.clone(), def.clone());
    }
    scope.functions = rule::declare_functions(files, namer.mistakes);
    let traits = namer.section(files, Key::Traits, Section::Trait).into_iter();
    let traits = traits.map(|(entry, table)| Rc::new(traits::declare(entry, table, namer.mistakes))).collect_vec();
    for def in &traits {
        scope.entries.insert(def.entry.rust_name.clone(), Definition::Trait(def.clone()));
    }

    let interfaces = namer.section(files, Key::Interfaces, Section::Interface);
    let interfaces = interface::lower_all(&interfaces, &mut scope, namer.mistakes);

    scope.claimed = namer.claimed;
    let ops = ops(files, &mut scope, mistakes);
    Declared { scope, parametrics, enums, constraints, directives, traits, interfaces, ops }
}

pub(super) fn ops<'a>(files: &'a SpecFiles, scope: &mut Scope, mistakes: &mut Mistakes) -> Vec<(Rc<Entry>, &'a Table)> {
    let mut namer = Namer::new(scope, mistakes);
    let ops = namer.section(files, Key::Ops, Section::Op);
    for (entry, _) in &ops {
        scope.ops.insert(entry.name.to_string(), entry.clone());
    }
    scope.claimed = namer.claimed;
    ops
}

struct Namer<'a> {
    owner: Owner,
    /// The items that the dialect itself may have.
    reserved: [String; 5],
    claimed: Claimed,
    mistakes: &'a mut Mistakes,
}

impl<'m> Namer<'m> {
    /// It takes the names that `scope` has claimed, to add to them.
    fn new(scope: &mut Scope, mistakes: &'m mut Mistakes) -> Self {
        let (owner, reserved) = (scope.owner.clone(), names::of_dialect(scope.dialect_name()));
        Self { owner, reserved, claimed: std::mem::take(&mut scope.claimed), mistakes }
    }

    fn section<'a>(&mut self, files: &'a SpecFiles, key: Key, section: Section) -> Vec<(Rc<Entry>, &'a Table)> {
        let named = files.entries(key).filter_map(|(name, table)| {
            let rust_name = self.rust_name(name, table, section)?;
            Some((self.claim(name, rust_name, table, section)?, table))
        });
        named.collect_vec()
    }

    fn rust_name(&mut self, name: &Text, table: &Table, section: Section) -> Option<String> {
        let suffix = match section {
            Section::Op => "Op",
            Section::Type => "Type",
            Section::Attribute => "Attr",
            _ => return self.type_name(name),
        };
        if section == Section::Op {
            names::check_op_name(name, self.mistakes)?;
        } else if !names::is_mlir_word(name) {
            self.mistakes
                .add(name.span(), format!("`{name}` cannot be written as a name in MLIR"))
                .help("use letters, digits, `_`, `.` and `$`");
            return None;
        }
        let chosen = table.text(Key::RustName).and_then(|chosen| self.type_name(chosen));
        Some(chosen.unwrap_or_else(|| names::camel(&format!("{name}_{suffix}"))))
    }

    fn type_name(&mut self, name: &Text) -> Option<String> {
        let is_legal = names::is_identifier(name)
            && name.starts_with(char::is_uppercase)
            && **name != *"Self"
            && !self.reserved.iter().any(|reserved| **reserved == **name);
        if !is_legal {
            let mistake = self.mistakes.add(name.span(), format!("`{name}` cannot be the name of a Rust type"));
            mistake.help("start with a capital, and use letters, digits and `_`");
        }
        is_legal.then(|| name.to_string())
    }

    fn claim(&mut self, name: &Text, rust_name: String, table: &Table, section: Section) -> Option<Rc<Entry>> {
        let has_hooks = !table.array(Key::Hooks).is_empty();
        let suffixes: &[&str] = match section {
            Section::Op => &["", "Hooks", "Builder", "Constants"],
            Section::Interface => &["", "Hooks", "Impl"],
            // With no hooks a constraint has no Rust entry, and may hide a type or an attribute.
            Section::Constraint if !has_hooks || self.owner == Owner::Prelude => &[],
            Section::Directive => &[],
            _ if has_hooks => &["", "Hooks"],
            _ => &[""],
        };
        let rust_names = suffixes.iter().map(|suffix| format!("{rust_name}{suffix}")).collect_vec();
        let is_free = self.claimed.mlir.claim(name, &[format!("{} {name}", section.noun())], self.mistakes)
            && self.claimed.rust.claim(name, &rust_names, self.mistakes);
        is_free.then(|| {
            Rc::new(Entry { owner: self.owner.clone(), section, name: name.clone(), rust_name, docs: docs(table) })
        })
    }

    fn enum_attribute(&mut self, entry: &Entry, table: &Table) -> Option<Rc<Entry>> {
        let default = || Text::new(&names::snake(&entry.name), entry.name.span().clone());
        let mnemonic = table.text(Key::Mnemonic).cloned().unwrap_or_else(default);
        self.rust_name(&mnemonic, table, Section::Attribute)?;
        self.claim(&mnemonic, format!("{}Attr", entry.rust_name), table, Section::Attribute)
    }
}
