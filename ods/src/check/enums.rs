//! Enums, and the attributes that hold them.

use std::collections::HashMap;
use std::rc::Rc;

use crate::model::{Case, Enum, ParamKind, Parameter, Parametric};
use crate::support::{Mistakes, Namespace, Text, names};
use crate::syntax::{Expr, ExprKind, Key, Node, Storage, Table, field};
use crate::tables::{Entry, EnumStorage};

pub(super) fn integer_storage(table: &Table) -> Option<EnumStorage> {
    table.word::<Storage>(Key::StoredAs)?.bits().map(EnumStorage::Integer)
}

pub(super) fn lower(entry: Rc<Entry>, table: &Table, storage: EnumStorage, mistakes: &mut Mistakes) -> Enum {
    let is_flags = table.flag(Key::Flags) == Some(true);
    let is_integer = integer_storage(table).is_some();
    for (key, is_pointless, needs) in [
        (Key::Separator, !is_flags, "a flag enum"),
        (Key::Quoted, !is_flags, "a flag enum"),
        (Key::PrimaryGroups, !is_flags, "a flag enum"),
        (Key::Mnemonic, is_integer, "an enum that is stored as an attribute"),
        (Key::Format, is_integer, "an enum that is stored as an attribute"),
    ] {
        if let Some(node) = table.get(key).filter(|_| is_pointless) {
            mistakes.add(node.span(), format!("only {needs} has a `{key}`"));
        }
    }
    if table.array(Key::Cases).is_empty() {
        mistakes.add(entry.name.span(), format!("enum `{}` has no cases", entry.name));
    }
    let bits = if let EnumStorage::Integer(bits) = storage { bits } else { 64 };
    let mut cases = Cases {
        list: Vec::new(),
        is_flags,
        bits,
        taken: Namespace::default(),
        by_value: HashMap::new(),
        by_keyword: HashMap::new(),
        used_bits: 0,
        mistakes,
    };
    for node in table.array(Key::Cases) {
        cases.add(node);
    }
    let separator = is_flags.then(|| table.string(Key::Separator).unwrap_or_else(|| " | ".to_owned()));
    cases.check_groups();
    let is_quoted = table.flag(Key::Quoted).unwrap_or(false);
    let has_primary_groups = table.flag(Key::PrimaryGroups).unwrap_or(true);
    Enum { entry, cases: cases.list, separator, is_quoted, has_primary_groups, storage }
}

struct Cases<'a> {
    list: Vec<Case>,
    is_flags: bool,
    bits: u32,
    taken: Namespace,
    by_value: HashMap<u64, Text>,
    by_keyword: HashMap<String, u64>,
    used_bits: u64,
    mistakes: &'a mut Mistakes,
}

impl Cases<'_> {
    fn add(&mut self, node: &Node) -> Option<()> {
        let (keyword, value) = self.read(node)?;
        let table = node.as_table();
        let rust_name = match table.and_then(|table| table.text(Key::RustName)) {
            Some(chosen)
                if names::is_identifier(chosen) && chosen.starts_with(char::is_uppercase) && **chosen != *"Self" =>
            {
                chosen.to_string()
            }
            Some(chosen) => {
                return self
                    .refuse(chosen, "a case's Rust name starts with a capital, and has letters, digits and `_`");
            }
            None if keyword.is_empty() => if self.is_flags { "EMPTY" } else { "Empty" }.to_owned(),
            None if self.is_flags => names::shouty(&keyword),
            None => names::camel(&keyword),
        };
        // A flag is read as a bare word, with others beside it.
        if self.is_flags && !keyword.is_empty() && !names::is_mlir_word(&keyword) {
            return self.refuse(&keyword, format!("`{keyword}` cannot be written as a case in MLIR"));
        }
        let at = value.as_ref().map_or(&keyword, |value| &value.text).clone();
        let value = value.map_or(Some(self.next_value()), |value| self.value(&value))?;
        if !(0..1 << self.bits).contains(&value) {
            return self.refuse(&at, format!("a case's value must fit in {} unsigned bits", self.bits));
        }
        let value = value as u64;
        if self.is_flags && keyword.is_empty() && value != 0 {
            return self.refuse(&at, "among flags, only the case of value 0 can be spelt `\"\"`");
        }
        if let Some(first) = self.by_value.get(&value) {
            let mistake = self.mistakes.add(at.span(), format!("`{keyword}` has the same value as `{first}`: {value}"));
            mistake.note(first.span(), format!("`{first}` is defined here"));
            return None;
        }
        let claimed = [rust_name.clone(), format!("keyword {keyword}")];
        self.taken.claim(&keyword, &claimed, self.mistakes).then(|| {
            self.by_value.insert(value, keyword.clone());
            self.by_keyword.insert(keyword.to_string(), value);
            self.used_bits |= value;
            self.list.push(Case { keyword, rust_name, value, doc: table.and_then(|table| table.string(Key::Doc)) });
        })
    }

    fn refuse<T>(&mut self, at: &Text, message: impl Into<String>) -> Option<T> {
        self.mistakes.refuse(at.span(), message)
    }

    fn read(&mut self, node: &Node) -> Option<(Text, Option<Expr>)> {
        if let Some(table) = node.as_table() {
            let value = table.get(Key::Value).and_then(|value| field::scalar(value, self.mistakes));
            return Some((field::required(table, Key::Name, self.mistakes)?.clone(), value));
        }
        let text = node.as_text()?;
        let end = text.find('=').unwrap_or(text.len());
        let start = end - text[..end].trim_start().len();
        let keyword = text.slice(start..start + text[..end].trim().len());
        let value =
            if end < text.len() { Some(Expr::parse(&text.slice(end + 1..text.len()), self.mistakes)?) } else { None };
        Some((keyword, value))
    }

    fn next_value(&self) -> i128 {
        if self.is_flags {
            1 << (u64::BITS - self.used_bits.leading_zeros())
        } else {
            self.list.last().map_or(0, |case| i128::from(case.value) + 1)
        }
    }

    fn value(&mut self, expr: &Expr) -> Option<i128> {
        match &expr.kind {
            ExprKind::Int(value) => Some(*value),
            ExprKind::Union(parts) if self.is_flags => {
                parts.iter().try_fold(0, |bits, part| Some(bits | self.value(part)?))
            }
            ExprKind::Name(name, _) if self.is_flags => {
                let found = self.by_keyword.get(&**name).map(|&value| value.into());
                if found.is_none() {
                    let keywords = self.list.iter().map(|case| &*case.keyword);
                    self.mistakes
                        .add(name.span(), format!("no earlier flag is called `{name}`"))
                        .suggest(name, keywords);
                }
                found
            }
            _ => self.refuse(&expr.text, "expected an integer"),
        }
    }

    /// Any set of flags must be printable, so each bit of a group needs a name of its own.
    fn check_groups(&mut self) {
        let single =
            self.list.iter().filter(|case| case.value.is_power_of_two()).fold(0, |bits, case| bits | case.value);
        for case in self.list.iter().filter(|case| self.is_flags && case.value & !single != 0) {
            self.mistakes.add(case.keyword.span(), format!("`{}` has bits that no single flag has", case.keyword));
        }
    }
}

/// The attribute that holds `def`, unless it is stored as an integer.
pub(super) fn attribute(def: &Rc<Enum>, table: &Table) -> Option<Parametric> {
    let entry = def.attribute()?;
    let name = Text::new("value", def.entry.name.span().clone());
    let value =
        Parameter { name, doc: None, kind: ParamKind::Enum(def.clone()), list: false, optional: false, default: None };
    Some(Parametric {
        entry: entry.clone(),
        parameters: vec![value],
        format_text: table.text(Key::Format).cloned(),
        checks: Default::default(),
        alias: None,
        hooks: Vec::new(),
        traits: Vec::new(),
        interfaces: Vec::new(),
    })
}
