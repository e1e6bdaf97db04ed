//! An op and its fields.

#[doc(hidden)]
#[macro_export]
macro_rules! op_tables {
    ($table:ident) => {
        $crate::each! { $table:
            /// One of an op's operand fields. A field may stand for any number of operands.
            id OperandId {}
            /// One of an op's result fields.
            id ResultId {}
            /// One of an op's attribute fields, and the slot in which an op stores its value.
            id AttributeId {}
            /// One of an op's region fields.
            id RegionId {}
            /// One of an op's successor fields.
            id SuccessorId {}

            struct OpDef {
                /// With the dialect, as in `arith.addi`.
                name: Str,
                docs: Docs,
                former_names: List<Str>,
                examples: List<Str>,
                operands: List<ValueField>,
                results: List<ValueField>,
                /// The declared attributes and properties first, then the segment sizes.
                attributes: List<AttrField>,
                regions: List<RegionField>,
                successors: List<SuccessorField>,
                operand_sizing: Sizing,
                result_sizing: Sizing,
                /// Each after those that it implies.
                traits: List<TraitUse>,
                /// Each after those that it extends.
                interfaces: List<InterfaceUse>,
                /// The op's own, then those of its traits.
                relations: List<Relation>,
                /// Those of its traits, then its own.
                checks: List<Check>,
                /// How a builder finds the result types that it is not given, in order.
                built_results: List<Derivation>,
                /// With neither this nor a `syntax` hook, the op has only the generic form.
                format: Option<OpFormat>,
                /// The dialect whose prefix is left out directly inside the op's regions.
                default_dialect: Option<Str>,
                hooks: OpHooks,
            }

            /// How many operands, results, regions or successors a field stands for.
            value Arity {
                Single,
                Optional,
                Variadic,
                /// A list of lists, whose lengths are in a dense array.
                Nested(sizes: AttributeId),
            }

            /// How an op's operands or results are shared among its fields.
            value Sizing {
                /// The fields of variable length, if any, all have the same length.
                Even,
                /// The length of each field is in a dense array.
                Segments(sizes: AttributeId),
            }

            /// An operand or a result.
            struct ValueField {
                name: Str,
                doc: Option<Str>,
                arity: Arity,
                constraint: Shared<Constraint>,
                /// What the printer calls a result, in place of a number.
                hint: Option<Str>,
                /// The attribute that keeps a result's SSA name. For a variadic result it is an array.
                name_from: Option<AttributeId>,
            }

            struct AttrField {
                name: Str,
                doc: Option<Str>,
                constraint: Shared<Constraint>,
                encoding: Encoding,
                presence: Presence,
                role: AttrRole,
                /// For a property that is not an attribute in MLIR. Its slot still holds one, which meets `constraint`.
                property: Option<Boxed<PropertyKind>>,
            }

            /// A kind of property, as ODS has them. It decides the property's text, and its native layout in MLIR.
            enum PropertyKind {
                Unit,
                Bool,
                Integer(bits: u32),
                String,
                /// A dictionary has it as an integer of `bits`. With a `mnemonic`, a format writes `mnemonic<case>`.
                Enum(def: Ref<EnumDef>, bits: u32, mnemonic: Option<Str>),
                /// A dictionary has it as an `ArrayAttr`. The slot has a dense array if the elements are integers.
                Array(element: Boxed<PropertyKind>),
                /// An array of integers that a dictionary has as a dense array.
                IntArray(bits: u32),
                /// A dictionary has it as an array of at most one. It is never inside another kind.
                Optional(value: Boxed<PropertyKind>),
            }

            /// Only the last region of an op can be variadic.
            struct RegionField {
                name: Str,
                doc: Option<Str>,
                arity: Arity,
                constraint: Shared<Constraint>,
                /// What the printer calls the entry block's arguments. The last goes on for the rest.
                argument_hints: List<Str>,
                /// The array attribute that keeps the SSA names of those arguments.
                names_from: Option<AttributeId>,
            }

            /// Only the last successor of an op can be variadic.
            struct SuccessorField {
                name: Str,
                doc: Option<Str>,
                arity: Arity,
            }

            enum Presence {
                Required,
                /// A unit attribute always is.
                Optional,
                /// An op that is made without it gets the default.
                Defaulted(default: Literal),
                /// It may stay absent, and then reads as the default.
                OptionalDefaulted(default: Literal),
            }

            /// Where an attribute shows in custom syntax that does not name it. The generic form has all in `<{}>`.
            value AttrRole {
                /// In `attr-dict`.
                Attribute,
                /// In `prop-dict`.
                Property,
                /// Nowhere: the generator added it, and it follows from the lengths of lists.
                SegmentSizes,
            }

            /// A value that a spec gives, such as a default.
            enum Literal {
                /// An integer, a boolean or an enum case.
                Int(value: i64),
                Float(value: f64),
                Str(text: Str),
                Ints(values: List<i64>),
                /// A type in MLIR syntax.
                Type(text: Str),
                /// An attribute in MLIR syntax.
                Attribute(text: Str),
            }

            /// What kind of attribute a field holds. It decides the Rust value, and the short syntax in a
            /// format: `5` in place of `5 : i32`.
            enum Encoding {
                /// Any attribute, as itself.
                Attribute,
                /// One kind of attribute, as itself.
                Of(kind: Ref<ParametricDef>),
                /// Present or absent, as a `bool`.
                Unit,
                Bool,
                Integer(ty: TypeBuilder),
                Float(ty: TypeBuilder),
                /// An integer or a float, as itself.
                Number(ty: TypeBuilder),
                String,
                /// A string that is written `@name`.
                SymbolName,
                /// A symbol reference with no nested part, as its name.
                FlatSymbolRef,
                Type,
                /// A dense array, as `&[i64]`.
                IntArray(element: TypeBuilder),
                /// A dense array, as itself.
                Array(element: TypeBuilder),
                Enum(def: Ref<EnumDef>),
            }
        }
    };
}
