//! The tables of types, attributes and enums.

use super::{hooks, interface_uses, trait_uses};
use crate::model::{Dialect, Enum, ParamKind, Parameter, Parametric};
use crate::support::CollectVec;
use crate::syntax::{Scalar, Subject};
use crate::tables::{self, EnumCase, EnumDef, ForwardRef, ParametricDef, ParametricSyntax, Ref, Section, Sort};

pub(super) fn table(def: &Parametric, dialect: &Dialect) -> ParametricDef {
    let syntax = match dialect.formats.parametrics.get(&def.entry.rust_name) {
        Some(steps) if !steps.is_empty() => ParametricSyntax::Format(steps.clone()),
        _ if def.is_verbatim() => ParametricSyntax::Verbatim,
        _ => ParametricSyntax::Bare,
    };
    ParametricDef {
        sort: if def.entry.section == Section::Type { Sort::Type } else { Sort::Attribute },
        dialect: def.entry.dialect_name().to_owned(),
        mnemonic: def.entry.name.to_string(),
        docs: def.entry.docs.clone(),
        parameters: def.parameters.iter().map(parameter).collect_vec(),
        checks: def.checks.get().into_iter().flatten().map(|check| check.table.clone()).collect(),
        syntax,
        alias: def.alias.clone(),
        traits: trait_uses(&def.traits),
        interfaces: interface_uses(&def.interfaces, &def.entry),
        hooks: hooks(&def.entry, &def.hooks),
    }
}

fn parameter(parameter: &Parameter) -> tables::Parameter {
    use tables::ParamKind as Table;
    let kind = match &parameter.kind {
        ParamKind::Scalar(Scalar::Bool) => Table::Bool,
        ParamKind::Scalar(Scalar::F32 | Scalar::F64) => Table::F64,
        ParamKind::Scalar(scalar) if scalar.is_signed() => Table::Signed(scalar.bits()),
        ParamKind::Scalar(scalar) => Table::Unsigned(scalar.bits()),
        ParamKind::Integer => Table::Integer,
        ParamKind::Str => Table::String,
        ParamKind::Bytes => Table::Bytes,
        ParamKind::Enum(def) => Table::Enum(Ref::to(&def.entry)),
        ParamKind::Constraint(constraint) => {
            let of_sort = if constraint.subject == Subject::Type { Table::Type } else { Table::Attribute };
            of_sort(constraint.table(), constraint.concrete_class().cloned().map(ForwardRef))
        }
        ParamKind::FloatKind => Table::FloatKind,
        ParamKind::AffineExpr => Table::AffineExpr,
        ParamKind::NamedAttribute => Table::NamedAttribute,
    };
    tables::Parameter {
        name: parameter.name.to_string(),
        doc: parameter.doc.clone(),
        kind,
        list: parameter.list,
        optional: parameter.optional,
        default: parameter.default.as_ref().map(|default| default.value.clone()),
    }
}

pub(super) fn enumeration(def: &Enum) -> EnumDef {
    EnumDef {
        name: def.entry.rust_name.clone(),
        docs: def.entry.docs.clone(),
        cases: def
            .cases
            .iter()
            .map(|case| EnumCase { keyword: case.keyword.to_string(), value: case.value })
            .collect_vec(),
        separator: def.separator.clone(),
        is_quoted: def.is_quoted,
        has_primary_groups: def.has_primary_groups,
        storage: def.storage.clone(),
    }
}
