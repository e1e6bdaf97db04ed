//! Constraints, as trees of predicates.

#[doc(hidden)]
#[macro_export]
macro_rules! constraint_tables {
    ($table:ident) => {
        $crate::each! { $table:
            /// A constraint with its arguments applied, such as `MemRefOf<F32>`.
            struct Constraint {
                /// As the spec writes it.
                spelling: Str,
                /// The words for it in a verifier's error.
                summary: Str,
                predicate: Predicate,
            }

            /// A fact about a type, an attribute or a region.
            enum Predicate {
                Always,
                /// It is this kind of type or attribute.
                Is(kind: ForwardRef),
                HasTrait(def: Ref<TraitDef>),
                Implements(def: Ref<InterfaceDef>),
                /// It is an integer attribute that holds a value of this enum.
                Enum(def: Ref<EnumDef>),
                /// The `check` hook of a named constraint accepts it.
                Hook(def: Ref<ConstraintDef>, args: List<ConstraintArg>),
                All(parts: List<Predicate>),
                Any(parts: List<Predicate>),
                Not(inner: Boxed<Predicate>),
            }

            /// A named constraint that has hooks.
            struct ConstraintDef {
                name: Str,
                hooks: ConstraintHooks,
            }

            enum ConstraintArg {
                Int(value: i64),
                Ints(values: List<i64>),
                Str(text: Str),
                /// A list of constraints is passed as one that admits any of them.
                Type(constraint: TypeCheck),
                Attribute(constraint: AttributeCheck),
            }

            /// How to make the one type that meets a constraint.
            enum TypeBuilder {
                /// A type with no parameters.
                Plain(kind: Ref<ParametricDef>),
                /// The `build` hook of a named constraint.
                Hook(def: Ref<ConstraintDef>, args: List<ConstraintArg>),
            }
        }
    };
}
