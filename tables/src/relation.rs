//! Relations between an op's types. The verifier checks them; parsers and builders solve them.

#[doc(hidden)]
#[macro_export]
macro_rules! relation_tables {
    ($table:ident) => {
        $crate::each! { $table:
            /// A part of an op that has a list of types.
            value Place {
                Operand(field: OperandId),
                Result(field: ResultId),
                /// The type of a typed attribute, or the value of a type attribute. Empty if it is absent.
                Attribute(field: AttributeId),
                /// The arguments of a region's entry block.
                Arguments(field: RegionId),
                /// The operands of each terminator that leaves a region.
                Yields(field: RegionId),
            }

            /// A list of types, computed from places. A function of a list applies to each of its types.
            enum TypeExpr {
                Place(place: Place),
                Fixed(ty: TypeBuilder),
                /// The element type of a shaped type, and any other type itself.
                ElementType(of: Boxed<TypeExpr>),
                /// `i1` in the same shape.
                I1Like(of: Boxed<TypeExpr>),
                /// The type, or the list of types, in a parameter.
                Parameter(of: Boxed<TypeExpr>, parameter: ParameterRef),
                Concat(parts: List<TypeExpr>),
                /// This is never a part of another expression.
                Computed(types: Boxed<ComputedTypes>),
            }

            /// Says which types a place has.
            struct Derivation {
                target: Place,
                source: TypeExpr,
                /// Whether the source is one type that every value of the target has, however many there are.
                for_each: bool,
            }

            /// What types can agree in.
            value Aspect {
                Type,
                ElementType,
                /// Dynamic sizes and unranked types agree with anything.
                Shape,
                Rank,
                ElementCount,
            }

            enum RelationKind {
                /// All the types in these places agree in one aspect.
                Same(aspect: Aspect, places: List<Place>),
                Derived(derivation: Derivation),
            }

            struct Relation {
                kind: RelationKind,
                /// What follows `'name' op ` in the error. For a region's place or computed types it can be
            /// `None`: the error then says which type is wrong.
                message: Option<Str>,
                /// If not, it only serves parsers and builders, and something else checks it.
                is_verified: bool,
            }
        }
    };
}
