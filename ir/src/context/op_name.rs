//! Op names, and what a context knows about each.
//!
//! The registered ops have the lowest ids, and are fixed when their dialect is loaded. Other names are interned after
//! them. Those that are there when a further dialect is loaded join the fixed ones, so that they keep their ids.

use std::sync::OnceLock;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::interner::{Id, Interner};
use super::plan::Plan;
use super::{Attribute, Context, NamedAttribute};
use crate::context::def::{
    AttrField, AttrRole, AttributeId, DialectDef, Implementation, InterfaceUse, OpDef, Presence, Target, Trait,
    TraitDef, TraitUse,
};
use crate::prelude::builtin::StringAttr;
use crate::prelude::traits;

/// The interned name of an op, such as `arith.addi`, whether a loaded dialect defines it or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct OpName(pub(crate) u32);

impl OpName {
    /// Interns `name`.
    pub fn new(cx: &Context, name: &str) -> Self {
        Self::registered(cx, name).unwrap_or_else(|| cx.shared().ops.unregistered(name))
    }

    /// The op that a loaded dialect defines as `name`.
    pub fn registered(cx: &Context, name: &str) -> Option<Self> {
        cx.shared().ops.by_name.get(name).copied()
    }

    /// The op that was once called `name`.
    pub(crate) fn formerly(cx: &Context, name: &str) -> Option<Self> {
        cx.shared().ops.by_former_name.get(name).copied()
    }

    /// # Panics
    /// If the op's dialect is not loaded.
    pub(crate) fn of(cx: &Context, def: &'static OpDef) -> Self {
        let found = cx.shared().ops.by_def.get(&address(def)).copied();
        found.unwrap_or_else(|| panic!("cannot build '{}': no dialect of this context lists it", def.name))
    }

    /// Every op of the loaded dialects.
    pub(crate) fn all_registered(cx: &Context) -> impl Iterator<Item = Self> {
        (0..cx.shared().ops.registered.len() as u32).map(Self).filter(|name| name.is_registered(cx))
    }

    /// The full name, with its dialect.
    pub fn as_str(self, cx: &Context) -> &str {
        &self.info(cx).name
    }

    /// The part before the first dot.
    pub fn dialect(self, cx: &Context) -> &str {
        let name = self.as_str(cx);
        name.split_once('.').map_or(name, |(dialect, _)| dialect)
    }

    /// Whether a loaded dialect defines the op.
    pub fn is_registered(self, cx: &Context) -> bool {
        self.def(cx).is_some()
    }

    /// Whether the op's spec lists the trait `T`, or one that implies it.
    pub fn has_trait<T: Trait>(self, cx: &Context) -> bool {
        self.info(cx).find_trait(T::def()).is_some()
    }

    #[inline]
    pub(crate) fn def(self, cx: &Context) -> Option<&'static OpDef> {
        cx.shared().ops.registered.get(self.0 as usize).and_then(|info| info.def)
    }

    #[inline]
    pub(crate) fn info(self, cx: &Context) -> &OpInfo {
        let table = &cx.shared().ops;
        table.registered.get(self.0 as usize).unwrap_or_else(|| table.unregistered_info(self))
    }
}

pub(crate) struct OpInfo {
    pub(crate) name: Box<str>,
    /// Of a registered op, what is before the last dot and what is after it.
    pub(crate) split_name: (&'static str, &'static str),
    pub(crate) def: Option<&'static OpDef>,
    /// Whether the spec or a hook may name its results.
    pub(crate) hints_results: bool,
    /// Whether it has segment sizes or a default, which a new op gets if they were not given.
    pub(crate) implies_attributes: bool,
    pub(crate) core_traits: CoreTraits,
    /// Those of the spec, then those that other crates attached.
    pub(crate) interfaces: Vec<InterfaceUse>,
    slots: OnceLock<Box<[Slot]>>,
    implicit_terminator: OnceLock<Option<OpName>>,
    pub(crate) plan: OnceLock<Plan>,
    /// By falling benefit.
    #[cfg(feature = "passes")]
    pub(crate) canonical_patterns: OnceLock<Vec<super::plan::CanonicalPattern>>,
}

/// The traits that are asked of every op that is read, verified, transformed or printed.
#[derive(Clone, Copy, Default)]
pub(crate) struct CoreTraits {
    pub(crate) terminator: bool,
    pub(crate) no_terminator: bool,
    pub(crate) single_block: bool,
    pub(crate) isolated_from_above: bool,
    pub(crate) graph_regions: bool,
    pub(crate) symbol_table: bool,
    pub(crate) symbol: bool,
    pub(crate) constant_like: bool,
    pub(crate) commutative: bool,
    /// `Involution` or `Idempotent`.
    pub(crate) folds_with_itself: bool,
    pub(crate) captures_memrefs: bool,
    pub(crate) no_memory_effect: bool,
    /// `MemRead` or one of its kin.
    pub(crate) lists_effects: bool,
    pub(crate) recursive_effects: bool,
    pub(crate) always_speculatable: bool,
    pub(crate) recursively_speculatable: bool,
}

pub(crate) type Entries = SmallVec<[NamedAttribute; 8]>;

/// Chooses among the declared attributes of an op, by slot and value.
pub(crate) type Filter<'a> = &'a dyn Fn(AttributeId, Attribute) -> bool;

/// The interned name and default of a declared attribute.
pub(crate) struct Slot {
    pub(crate) name: StringAttr,
    pub(crate) default: Option<Attribute>,
    /// The slot that would be here if they were sorted by name.
    by_name: AttributeId,
}

impl OpInfo {
    fn new(name: &str, def: Option<&'static OpDef>, interfaces: Vec<InterfaceUse>) -> Self {
        let has = |wanted| def.is_some_and(|def| TraitUse::find(def.traits, wanted).is_some());
        let hints = |def: &OpDef| {
            def.hooks.result_name.is_some()
                || def.results.iter().any(|field| field.hint.is_some() || field.name_from.is_some())
        };
        let is_implied = |field: &AttrField| {
            matches!(field.presence, Presence::Defaulted(_)) || field.role == AttrRole::SegmentSizes
        };
        let core_traits = CoreTraits {
            terminator: has(traits::Terminator::def()),
            no_terminator: has(traits::NoTerminator::def()),
            single_block: has(traits::SingleBlock::def()),
            isolated_from_above: has(traits::IsolatedFromAbove::def()),
            graph_regions: has(traits::HasOnlyGraphRegion::def()) || has(traits::MayHaveGraphRegions::def()),
            symbol_table: has(traits::SymbolTable::def()),
            symbol: has(traits::Symbol::def()),
            constant_like: has(traits::ConstantLike::def()),
            commutative: has(traits::Commutative::def()),
            folds_with_itself: has(traits::Involution::def()) || has(traits::Idempotent::def()),
            captures_memrefs: has(traits::CapturesMemRefs::def()),
            no_memory_effect: has(traits::NoMemoryEffect::def()),
            lists_effects: has(traits::MemAlloc::def())
                || has(traits::MemRead::def())
                || has(traits::MemWrite::def())
                || has(traits::MemFree::def()),
            recursive_effects: has(traits::RecursiveMemoryEffects::def()),
            always_speculatable: has(traits::AlwaysSpeculatable::def()),
            recursively_speculatable: has(traits::RecursivelySpeculatable::def()),
        };
        Self {
            name: name.into(),
            split_name: def.map_or(("", ""), |def| def.name.rsplit_once('.').unwrap_or(("", def.name))),
            def,
            hints_results: def.is_some_and(hints),
            implies_attributes: def.is_some_and(|def| def.attributes.iter().any(is_implied)),
            core_traits,
            interfaces,
            slots: OnceLock::new(),
            implicit_terminator: OnceLock::new(),
            plan: OnceLock::new(),
            #[cfg(feature = "passes")]
            canonical_patterns: OnceLock::new(),
        }
    }

    pub(crate) fn find_trait(&self, def: &'static TraitDef) -> Option<&'static TraitUse> {
        TraitUse::find(self.def?.traits, def)
    }

    /// The op that ends its regions where the text leaves that out.
    pub(crate) fn implicit_terminator(&self, cx: &Context) -> Option<OpName> {
        *self.implicit_terminator.get_or_init(|| {
            let used = self.find_trait(traits::SingleBlockImplicitTerminator::def())?;
            Some(OpName::new(cx, used.args[0].str()))
        })
    }

    /// The declared attributes among `values` that are `wanted`, with their names, and sorted by those.
    /// A property has the form that it has in a dictionary, where one that is absent has an entry too.
    #[inline]
    pub(crate) fn entries(&self, cx: &Context, values: &[Option<Attribute>], wanted: Filter<'_>) -> Entries {
        let mut entries = Entries::new();
        let fields = self.def.map_or(&[][..], |def| def.attributes);
        let slots = self.slots(cx);
        for id in slots.iter().map(|slot| slot.by_name) {
            let Some(&stored) = values.get(id.0) else { continue };
            let entry = fields[id].property.map_or(stored, |kind| kind.to_entry(cx, stored));
            if let Some(value) = entry.filter(|&entry| wanted(id, stored.unwrap_or(entry))) {
                entries.push(NamedAttribute { name: slots[id].name, value });
            }
        }
        entries
    }

    /// The default of the attribute in `slot`, if it has one.
    #[inline]
    pub(crate) fn default(&self, cx: &Context, slot: AttributeId) -> Option<Attribute> {
        let has_none = matches!(self.def?.attributes[slot].presence, Presence::Required | Presence::Optional);
        if has_none { None } else { self.slots(cx)[slot].default }
    }

    /// The same, if an op stores it in place of a value that was not given.
    #[inline]
    pub(crate) fn stored_default(&self, cx: &Context, slot: AttributeId) -> Option<Attribute> {
        let is_stored = matches!(self.def?.attributes[slot].presence, Presence::Defaulted(_));
        if is_stored { self.slots(cx)[slot].default } else { None }
    }

    /// One for each declared attribute. Made on first use, to keep loading a dialect cheap.
    pub(crate) fn slots(&self, cx: &Context) -> &[Slot] {
        self.slots.get_or_init(|| {
            let fields = self.def.map_or(&[][..], |def| def.attributes);
            let mut sorted: Vec<_> = AttributeId::all(fields).collect();
            crate::support::sort::by_key(&mut sorted, |&id| fields[id].name);
            let slot = |(field, by_name): (&AttrField, _)| Slot {
                name: StringAttr::of(cx, field.name),
                default: field.default(cx),
                by_name,
            };
            fields.iter().zip(sorted).map(slot).collect()
        })
    }
}

impl PartialEq for OpInfo {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Default)]
pub(super) struct OpTable {
    registered: Vec<OpInfo>,
    by_name: HashMap<&'static str, OpName>,
    by_former_name: HashMap<&'static str, OpName>,
    by_def: HashMap<usize, OpName>,
    /// The unregistered names that have a place in `registered`.
    fixed_unregistered: HashMap<Box<str>, OpName>,
    unregistered: Interner<OpInfo>,
}

impl OpTable {
    pub(super) fn add(&mut self, dialects: &[&'static DialectDef], implementations: &[Implementation]) {
        for info in std::mem::take(&mut self.unregistered).into_items() {
            self.fixed_unregistered.insert(info.name.clone(), OpName(self.registered.len() as u32));
            self.registered.push(info);
        }
        // A new dialect may have patterns for the ops of others, and checks for their attributes.
        for info in &mut self.registered {
            info.plan.take();
            #[cfg(feature = "passes")]
            info.canonical_patterns.take();
        }
        dialects.iter().flat_map(|dialect| dialect.ops.iter()).for_each(|def| self.register(def, implementations));
    }

    fn register(&mut self, def: &'static OpDef, implementations: &[Implementation]) {
        let name = OpName(self.registered.len() as u32);
        let clash = self.by_name.insert(def.name, name);
        assert!(clash.is_none(), "two loaded dialects define '{}'", def.name);
        self.by_def.insert(address(def), name);
        self.by_former_name.extend(def.former_names.iter().map(|&former| (former, name)));
        let mut interfaces = def.interfaces.to_vec();
        for attached in implementations {
            if matches!(attached.target, Target::Op(other) if std::ptr::eq(other, def)) {
                interfaces.extend_from_slice(attached.interfaces);
            }
        }
        self.registered.push(OpInfo::new(def.name, Some(def), interfaces));
    }

    #[inline(never)]
    fn unregistered_info(&self, name: OpName) -> &OpInfo {
        self.unregistered.get(Id::from_index(name.0 as usize - self.registered.len()))
    }

    fn unregistered(&self, name: &str) -> OpName {
        if let Some(&fixed) = self.fixed_unregistered.get(name) {
            return fixed;
        }
        let hash = self.unregistered.hash(name);
        let found = self.unregistered.find(hash, |info| *info.name == *name);
        let id = found.unwrap_or_else(|| self.unregistered.insert(hash, OpInfo::new(name, None, Vec::new())));
        OpName((self.registered.len() + id.index()) as u32)
    }
}

fn address(def: &'static OpDef) -> usize {
    std::ptr::from_ref(def).addr()
}
