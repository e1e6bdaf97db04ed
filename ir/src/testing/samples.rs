//! The types and attributes that are tried first: a list of common ones, and some of each that a dialect declares.

use super::case::Case;
use super::construct::Constructor;
use super::parametric;
use crate::context::def::{Constraint, Dialect, DialectDef, Encoding, EnumDef, ParamKind, Parameter, ParametricDef};
use crate::context::{Attribute, Context, Param, Type, TypeOrAttr};
use crate::prelude::builtin::{ArrayAttr, TypeAttr};
use crate::support::diagnostic::{Diagnostic, Result};

const SCALARS: &str =
    "i32 f32 index i1 i64 f64 i8 i16 f16 bf16 si32 ui32 si8 ui8 si64 ui64 si16 ui16 i4 i128 f8E5M2 f8E4M3FN";
const ELEMENTS: &str = "f32 i32 i1 index i8 f16 i64 f64";
/// `T` stands for each of the elements.
const CONTAINERS: &str = "memref<4xT> tensor<4xT> vector<4xT> memref<4x4xT> tensor<4x4xT> vector<4x4xT> memref<T> tensor<T> \
    memref<?xT> tensor<?xT> memref<*xT> tensor<*xT> vector<[4]xT> tensor<4x4x4xT> tensor<4x4x4x4xT> complex<T> tuple<T> (T)->T";
const OTHER_TYPES: &str = "none ()->() tuple<> !unknown.type";
const ATTRIBUTES: &str = r#""name" unit true false @name @outer::@inner [] {} {key=1} [[]] [{}] ["name"] [@name] [i32] [true] [1] [1,2]
    [1:i32] [1.0:f32] [1.0] array<i1:true> array<f32:1.0> array<f64:1.0> affine_map<(d0)->(d0)> affine_map<()->(1)>
    [affine_map<(d0)->(d0)>] affine_set<(d0):(d0>=0)> strided<[1]> loc(unknown) #unknown.attribute"#;
/// `T` stands for each of the scalars that it can be.
const TYPED_ATTRIBUTES: &str = "1:T 4:T 0:T 64:T -1:T 1.5:T dense<1>:tensor<4xT> dense<1.5>:tensor<4xT> dense<1>:vector<4xT> \
    array<T:1> array<T:0,1> array<T>";

/// How many of each type or attribute of a dialect are made, with different parameters.
const VARIANTS: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Samples {
    pub(super) types: Vec<Type>,
    pub(super) attributes: Vec<Attribute>,
}

/// Each of `patterns` with each of `fillers` for its `T`.
fn filled<'a>(patterns: &'a str, fillers: &'a str) -> impl Iterator<Item = String> {
    let fill = |pattern: &'a str| fillers.split_whitespace().map(|filler| pattern.replace('T', filler));
    patterns.split_whitespace().flat_map(fill)
}

impl Samples {
    pub(super) fn new(cx: &Context, dialect: Dialect) -> Self {
        let types = filled("T", SCALARS).chain(filled(CONTAINERS, ELEMENTS)).chain(filled("T", OTHER_TYPES));
        let attributes = filled(TYPED_ATTRIBUTES, SCALARS).chain(filled("T", ATTRIBUTES));
        let mut samples = Self {
            types: types.filter_map(|text| Type::parse(cx, &text).ok()).collect(),
            attributes: attributes.filter_map(|text| Attribute::parse(cx, &text).ok()).collect(),
        };
        samples.add_dialect(cx, dialect.def());
        samples.attributes.extend(samples.types.iter().map(|&ty| Attribute::from(TypeAttr::new(cx, ty))));
        samples
    }

    fn add_dialect(&mut self, cx: &Context, dialect: &'static DialectDef) {
        dialect.uses.iter().for_each(|used| self.add_dialect(cx, used.def()));
        for field in dialect.ops.iter().flat_map(|op| op.attributes) {
            match field.encoding {
                Encoding::Enum(def) => {
                    enum_values(def).for_each(|value| self.add_attribute(def.to_attribute(cx, value)))
                }
                Encoding::Integer(ty)
                | Encoding::Float(ty)
                | Encoding::Number(ty)
                | Encoding::IntArray(ty)
                | Encoding::Array(ty) => {
                    self.add_attributes_of(cx, ty.build(cx));
                }
                _ => {}
            }
        }
        // Twice, since one may hold another that is declared after it.
        for &def in dialect.parametrics.iter().chain(dialect.parametrics) {
            for variant in 0..VARIANTS {
                self.add_instance(cx, def, self.params(cx, def, variant));
            }
        }
        for &def in dialect.parametrics.iter().filter(|def| def.dialect != "builtin") {
            if !self.has_one_of(cx, def) {
                self.add_instance(cx, def, parametric::valid_params(cx, self, def));
            }
        }
    }

    /// For a type of numbers that may not be among the scalars.
    fn add_attributes_of(&mut self, cx: &Context, ty: Type) {
        if !self.types.contains(&ty) {
            let name = ty.display(cx).to_string();
            self.attributes.extend(filled(TYPED_ATTRIBUTES, &name).filter_map(|text| Attribute::parse(cx, &text).ok()));
            self.types.push(ty);
        }
    }

    pub(super) fn has_one_of(&self, cx: &Context, def: &ParametricDef) -> bool {
        let mut kinds = self.types.iter().map(|ty| ty.def(cx)).chain(self.attributes.iter().map(|attr| attr.def(cx)));
        kinds.any(|kind| std::ptr::eq(kind, def))
    }

    pub(super) fn scalars(&self) -> &[Type] {
        &self.types[..SCALARS.split_whitespace().count()]
    }

    /// Parameters that meet their constraints, and perhaps not the checks of `def`.
    pub(super) fn params(&self, cx: &Context, def: &ParametricDef, variant: usize) -> Option<Vec<Param<'static>>> {
        let parameters = def.parameters.iter().enumerate();
        parameters.map(|(index, parameter)| self.param(cx, parameter, variant * (index + 1))).collect()
    }

    /// Gives `None` where there are no parameters, or a check or a hook refuses them.
    fn add_instance(
        &mut self,
        cx: &Context,
        def: &'static ParametricDef,
        params: Option<Vec<Param<'_>>>,
    ) -> Option<()> {
        match TypeOrAttr::intern(cx, def, &mut params?).ok()? {
            TypeOrAttr::Type(ty) => self.add_type(ty),
            TypeOrAttr::Attribute(attr) => {
                self.add_attribute(attr);
                self.add_attribute(ArrayAttr::new(cx, &[attr]).into());
            }
        }
        Some(())
    }

    /// One of the values that `parameter` can have; different numbers mostly give different ones.
    pub(super) fn param(&self, cx: &Context, parameter: &Parameter, number: usize) -> Option<Param<'static>> {
        fn pick<T: Copy>(items: &[T], number: usize) -> Option<T> {
            items.get(number % items.len().max(1)).copied()
        }
        match (parameter.default, number % 3) {
            (Some(default), 1) => return Some(default.to_param(cx)),
            (None, 1) if parameter.optional => return Some(Param::Absent),
            _ => {}
        }
        let one = match parameter.kind {
            ParamKind::Bool => Param::Int(1 - number as i64 % 2),
            ParamKind::Signed(_) | ParamKind::Unsigned(_) | ParamKind::Integer => {
                Param::Int(pick(&[4, 1, 2, 0, 3, 32], number)?)
            }
            ParamKind::F64 => Param::Int(1.5_f64.to_bits().cast_signed()),
            ParamKind::String | ParamKind::Bytes => {
                Param::Bytes(pick(&["name", "<two words>"], number)?.as_bytes().into())
            }
            ParamKind::Enum(def) => Param::Int(pick(&enum_values(def).collect::<Vec<_>>(), number)?.cast_signed()),
            ParamKind::Type(constraint, _) => Param::Type(pick(&self.types_meeting(cx, constraint), number)?),
            ParamKind::Attribute(constraint, _) => Param::Attr(pick(&self.attributes_meeting(cx, constraint), number)?),
            ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => return None,
        };
        let count = [2, 1, 1, 0][number % 4];
        Some(match one {
            Param::Int(item) if parameter.list => Param::Ints(vec![item; count].into()),
            Param::Type(item) if parameter.list => Param::Types(vec![item; count].into()),
            Param::Attr(item) if parameter.list => Param::Attrs(vec![item; count].into()),
            one => one,
        })
    }

    /// Adds what an example has, which its hooks are known to accept.
    pub(super) fn learn_from(&mut self, Case { ir, op, .. }: &Case) {
        op.operand_types(ir).chain(op.result_types(ir)).for_each(|ty| self.add_type(ty));
        op.declared_attributes(ir).for_each(|entry| self.add_attribute(entry.value));
    }

    fn add_type(&mut self, ty: Type) {
        if !self.types.contains(&ty) {
            self.types.push(ty);
        }
    }

    fn add_attribute(&mut self, attr: Attribute) {
        if !self.attributes.contains(&attr) {
            self.attributes.push(attr);
        }
    }

    pub(super) fn constructor<'a>(&'a self, cx: &'a Context) -> Constructor<'a> {
        Constructor { cx, types: &self.types, attributes: &self.attributes }
    }

    /// The samples that meet `constraint`, or else types that are built from it.
    pub(super) fn types_meeting(&self, cx: &Context, constraint: &'static Constraint) -> Vec<Type> {
        let listed: Vec<_> = self.types.iter().copied().filter(|&ty| constraint.admits_type(cx, ty)).collect();
        if listed.is_empty() { self.constructor(cx).types(&[&constraint.predicate]) } else { listed }
    }

    /// The samples that meet `constraint`, or else attributes that are built from it.
    pub(super) fn attributes_meeting(&self, cx: &Context, constraint: &'static Constraint) -> Vec<Attribute> {
        let listed: Vec<_> =
            self.attributes.iter().copied().filter(|&attr| constraint.admits_attribute(cx, attr)).collect();
        if listed.is_empty() { self.constructor(cx).attributes(&[&constraint.predicate]) } else { listed }
    }

    /// The types and attributes of `dialect` itself must read back as they print.
    pub(super) fn check_own(&self, cx: &Context, dialect: Dialect) -> Result<()> {
        let is_own = |def: &ParametricDef| def.dialect == dialect.name() && def.dialect != "builtin";
        let types = self.types.iter().filter(|ty| is_own(ty.def(cx))).map(|&ty| TypeAttr::new(cx, ty).into());
        for attr in types.chain(self.attributes.iter().copied().filter(|attr| is_own(attr.def(cx)))) {
            let text = attr.display(cx).to_string();
            let problem = match Attribute::parse(cx, &text) {
                Ok(read) if read == attr => continue,
                Ok(read) => format!("it reads back as another, which prints as {}", read.display(cx)),
                Err(error) => error.to_string(),
            };
            return Err(Diagnostic::error(format!("{text} does not round-trip: {problem}")));
        }
        Ok(())
    }
}

/// Each case, and for flags also none and all.
pub(super) fn enum_values(def: &'static EnumDef) -> impl Iterator<Item = u64> {
    let cases = def.cases.iter().map(|case| case.value);
    let all = cases.clone().fold(0, |all, bits| all | bits);
    cases.chain([0, all].into_iter().filter(|_| def.separator.is_some()))
}
