//! The first stage: every entry gets its name, so that the others can refer to it in any order.

use std::rc::Rc;

use super::scope::{Entry, Scope};
use super::{constraint, docs, enums, interface, traits};
use crate::files::SpecFiles;
use crate::lists::CollectVec;
use crate::mistake::Mistakes;
use crate::model::{ConstraintDef, Enum, EnumStorage, Interface, Item, Owner, Section, Trait};
use crate::names::{self, Namespace};
use crate::node::Table;
use crate::source::Text;

pub(super) struct Declared<'a> {
    pub(super) scope: Scope,
    pub(super) parametrics: Vec<(Rc<Item>, &'a Table)>,
    pub(super) enums: Vec<(Rc<Enum>, &'a Table)>,
    pub(super) constraints: Vec<Rc<ConstraintDef>>,
    pub(super) traits: Vec<Rc<Trait>>,
    pub(super) interfaces: Vec<Rc<Interface>>,
    pub(super) ops: Vec<(Rc<Item>, &'a Table)>,
}

pub(super) fn all<'a>(files: &'a SpecFiles, mut scope: Scope, mistakes: &mut Mistakes) -> Declared<'a> {
    let mut namer = Namer {
        reserved: names::of_dialect(scope.dialect_name()),
        owner: scope.owner.clone(),
        rust: Namespace::default(),
        mlir: Namespace::default(),
        mistakes,
    };
    let mut parametrics = namer.section(files, "types", Section::Type);
    parametrics.append(&mut namer.section(files, "attributes", Section::Attribute));
    for (item, table) in &parametrics {
        let entry = Entry::Parametric { item: item.clone(), has_parameters: !table.array("parameters").is_empty() };
        scope.entries.insert(item.rust_name.clone(), entry);
    }

    let mut enums = Vec::new();
    for (item, table) in namer.section(files, "enums", Section::Enum) {
        let storage =
            enums::integer_storage(table).or_else(|| namer.enum_attribute(&item, table).map(EnumStorage::Attribute));
        if let Some(EnumStorage::Attribute(item)) = &storage {
            scope
                .entries
                .insert(item.rust_name.clone(), Entry::Parametric { item: item.clone(), has_parameters: true });
        }
        let def =
            Rc::new(enums::lower(item, table, storage.unwrap_or(EnumStorage::Integer { bits: 64 }), namer.mistakes));
        scope.entries.insert(def.item.rust_name.clone(), Entry::Enum(def.clone()));
        enums.push((def, table));
    }

    let constraints = namer.section(files, "constraints", Section::Constraint).into_iter();
    let constraints =
        constraints.map(|(item, table)| Rc::new(constraint::declare(item, table, namer.mistakes))).collect_vec();
    for def in &constraints {
        scope.constraints.insert(def.item.rust_name.clone(), def.clone());
    }

    let traits = namer.section(files, "traits", Section::Trait).into_iter();
    let traits = traits.map(|(item, table)| Rc::new(traits::declare(item, table, namer.mistakes))).collect_vec();
    for def in &traits {
        scope.entries.insert(def.item.rust_name.clone(), Entry::Trait(def.clone()));
    }

    let interfaces = namer.section(files, "interfaces", Section::Interface);
    let interfaces = interface::lower_all(&interfaces, &mut scope, namer.mistakes);

    let ops = namer.section(files, "ops", Section::Op);
    for (item, _) in &ops {
        scope.ops.insert(item.name.to_string(), item.clone());
    }
    Declared { scope, parametrics, enums, constraints, traits, interfaces, ops }
}

struct Namer<'a> {
    owner: Owner,
    /// The items that the dialect itself may have.
    reserved: [String; 5],
    /// The items of the generated module.
    rust: Namespace,
    /// Names in MLIR text and in specs, each behind its section.
    mlir: Namespace,
    mistakes: &'a mut Mistakes,
}

impl Namer<'_> {
    fn section<'a>(&mut self, files: &'a SpecFiles, key: &'a str, section: Section) -> Vec<(Rc<Item>, &'a Table)> {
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
            Section::Enum | Section::Constraint | Section::Trait | Section::Interface => return self.type_name(name),
        };
        // An op's name follows a dot, so it may start with a digit.
        if name.is_empty() || !names::is_mlir_word(&format!("{}{name}", if section == Section::Op { "_" } else { "" }))
        {
            self.mistakes
                .add(name.span(), format!("`{name}` cannot be written as a name in MLIR"))
                .help("use letters, digits, `_`, `.` and `$`");
            return None;
        }
        let chosen = table.text("rust_name").and_then(|chosen| self.type_name(chosen));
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

    fn claim(&mut self, name: &Text, rust_name: String, table: &Table, section: Section) -> Option<Rc<Item>> {
        let has_hooks = !table.array("hooks").is_empty();
        let suffixes: &[&str] = match section {
            Section::Op => &["", "Hooks", "Builder", "Constants"],
            Section::Interface => &["", "Hooks", "Impl"],
            // With no hooks a constraint has no Rust item, and may hide a type or an attribute.
            Section::Constraint if !has_hooks || self.owner == Owner::Prelude => &[],
            _ if has_hooks => &["", "Hooks"],
            _ => &[""],
        };
        let rust_names = suffixes.iter().map(|suffix| format!("{rust_name}{suffix}")).collect_vec();
        let is_free = self.mlir.claim(name, &[format!("{section:?} {name}")], self.mistakes)
            && self.rust.claim(name, &rust_names, self.mistakes);
        is_free.then(|| {
            Rc::new(Item { owner: self.owner.clone(), section, name: name.clone(), rust_name, docs: docs(table) })
        })
    }

    fn enum_attribute(&mut self, item: &Item, table: &Table) -> Option<Rc<Item>> {
        let default = || Text::new(&names::snake(&item.name), item.name.span().clone());
        let mnemonic = table.text("mnemonic").cloned().unwrap_or_else(default);
        self.rust_name(&mnemonic, table, Section::Attribute)?;
        self.claim(&mnemonic, format!("{}Attr", item.rust_name), table, Section::Attribute)
    }
}
