//! A dialect as a whole, and its traits and interfaces.

#[doc(hidden)]
#[macro_export]
macro_rules! dialect_tables {
    ($table:ident) => {
        $crate::each! { $table:
            struct DialectDef {
                name: Str,
                docs: Docs,
                uses: List<Dialect>,
                ops: OpList,
                parametrics: List<Ref<ParametricDef>>,
                enums: List<Ref<EnumDef>>,
                /// Only those that have hooks. The others are expanded where they are used.
                constraints: List<Ref<ConstraintDef>>,
                traits: List<Ref<TraitDef>>,
                interfaces: List<Ref<InterfaceDef>>,
                patterns: List<PatternDef>,
                discardable_attributes: List<DiscardableAttr>,
                open: Openness,
                hooks: DialectHooks,
                /// Its spec, the main file first. A spec that is loaded at run time finds the dialect's names in it.
                files: List<SpecFile>,
            }

            /// An attribute that any op, or an argument or a result of a function, can have as `dialect.name`.
            struct DiscardableAttr {
                /// Without the dialect.
                name: Str,
                constraint: Shared<Constraint>,
            }

            /// What a dialect accepts under its prefix without declaring it.
            struct Openness {
                ops: bool,
                types: bool,
                attributes: bool,
            }

            struct SpecFile {
                /// From the folder of the main file.
                path: Str,
                text: Str,
            }

            /// Text from a spec. It is Markdown, and may hold anything.
            struct Docs {
                summary: Option<Str>,
                description: Option<Str>,
            }

            /// A trait is known by the address of its table, as is every other entry.
            struct TraitDef {
                name: Str,
                hooks: TraitHooks,
            }

            struct TraitUse {
                def: Ref<TraitDef>,
                /// One for each of the trait's parameters.
                args: List<TraitArg>,
            }

            enum TraitArg {
                Int(value: i64),
                /// A string, or an op's full name.
                Str(text: Str),
                Strs(texts: List<Str>),
                Field(field: Field),
                Fields(fields: List<Field>),
            }

            struct InterfaceDef {
                name: Str,
                hooks: InterfaceHooks,
            }
        }
    };
}
