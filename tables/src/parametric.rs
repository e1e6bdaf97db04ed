//! Types, attributes and enums.

#[doc(hidden)]
#[macro_export]
macro_rules! parametric_tables {
    ($table:ident) => {
        $crate::each! { $table:
            /// One of the parameters of a type or an attribute.
            id ParameterId {}

            value Sort {
                Type,
                Attribute,
            }

            /// A kind of type or attribute. Both are a name with parameters, so one table serves for both.
            struct ParametricDef {
                sort: Sort,
                dialect: Str,
                mnemonic: Str,
                docs: Docs,
                parameters: List<Parameter>,
                checks: List<Check>,
                syntax: ParametricSyntax,
                /// The name under which the printer defines it once, at the top of the file.
                alias: Option<Str>,
                traits: List<TraitUse>,
                interfaces: List<InterfaceUse>,
                hooks: ParametricHooks,
            }

            /// What follows the mnemonic, unless there is a `syntax` hook.
            enum ParametricSyntax {
                /// Nothing.
                Bare,
                Format(steps: List<Step>),
                /// Any text, which is the first parameter. A second is the type after an attribute.
                Verbatim,
            }

            struct Parameter {
                name: Str,
                doc: Option<Str>,
                kind: ParamKind,
                /// Whether it holds a list of its kind.
                list: bool,
                optional: bool,
                default: Option<Literal>,
            }

            enum ParamKind {
                Bool,
                Signed(bits: u32),
                Unsigned(bits: u32),
                /// Of any size.
                Integer,
                F64,
                /// Text. It is stored and written as `Bytes` is.
                String,
                Bytes,
                Enum(def: Ref<EnumDef>),
                /// With the one kind of type that the constraint admits, if it names one.
                Type(constraint: Shared<Constraint>, kind: Option<ForwardRef>),
                /// With the one kind of attribute that the constraint admits, if it names one.
                Attribute(constraint: Shared<Constraint>, kind: Option<ForwardRef>),
                /// This and the two after it have no syntax but that of a hook.
                FloatKind,
                AffineExpr,
                NamedAttribute,
            }

            struct EnumDef {
                name: Str,
                docs: Docs,
                /// In the order of the spec.
                cases: List<EnumCase>,
                /// What is printed between the cases of a flag enum. `None` for a plain enum.
                separator: Option<Str>,
                /// Whether a parameter with several flags is written as one string.
                is_quoted: bool,
                /// Whether a group is printed in place of its flags, and not along with them.
                has_primary_groups: bool,
                storage: EnumStorage,
            }

            struct EnumCase {
                keyword: Str,
                /// A case of a flag enum may have no bit, or several.
                value: u64,
            }

            enum EnumStorage {
                /// A signless integer attribute.
                Integer(bits: u32),
                /// A dialect attribute whose one parameter is the value.
                Attribute(kind: ForwardRef),
            }
        }
    };
}
