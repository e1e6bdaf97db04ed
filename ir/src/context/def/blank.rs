//! What generated code fills the rest of a table with, so that it need spell only the fields that say something.
//!
//! The generator leaves out a field that is spelt as one of its `BLANK_FIELDS`, so each type must have that value here.

use super::*;

/// rustc takes longer over `&[]` than over a constant.
macro_rules! empty_list {
    ($(#[$doc:meta])* $kind:ident $name:ident $body:tt) => {
        impl $name {
            pub const EMPTY_LIST: &'static [Self] = &[];
        }
    };
}
tomlir_tables::for_each_table!(empty_list);

impl Constraint {
    const BLANK: Self = Self { spelling: "", summary: "", predicate: Predicate::Always };
}

impl Docs {
    pub const BLANK: Self = Self { summary: None, description: None };
}

impl OpDef {
    pub const BLANK: Self = Self {
        name: "",
        docs: Docs::BLANK,
        former_names: &[],
        examples: &[],
        operands: &[],
        results: &[],
        attributes: &[],
        regions: &[],
        successors: &[],
        operand_sizing: Sizing::Even,
        result_sizing: Sizing::Even,
        traits: &[],
        interfaces: &[],
        relations: &[],
        checks: &[],
        built_results: &[],
        format: None,
        default_dialect: None,
        hooks: OpHooks::NONE,
    };
}

impl OpFormat {
    pub const BLANK: Self = Self {
        steps: &[],
        argument_ranges: &[],
        hidden: &[],
        has_prop_dict: false,
        infers_results: false,
        keeps_names: false,
        partial: &[],
    };
}

impl ValueField {
    pub const BLANK: Self =
        Self { name: "", doc: None, arity: Arity::Single, constraint: &Constraint::BLANK, hint: None, name_from: None };
}
