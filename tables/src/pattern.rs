//! Rewrite patterns, each a straight list of steps.
//!
//! A step either fails, which ends the attempt, or fills the next register. Register 0 holds the root op.

#[doc(hidden)]
#[macro_export]
macro_rules! pattern_tables {
    ($table:ident) => {
        $crate::each! { $table:
            /// What a step of a pattern gave: an op, values, an attribute or types.
            id Register {}

            struct PatternDef {
                /// With the dialect, as in `arith.sub_of_add`.
                name: Str,
                benefit: u32,
                is_canonical: bool,
                /// The conversion that it is a part of.
                conversion: Option<Str>,
                root: Ref<OpDef>,
                steps: List<PatternStep>,
                /// The values that replace the root's results, in order.
                replacement: List<Register>,
            }

            enum PatternStep {
                Operands(op: Register, field: OperandId),
                /// With no field, all the op's results.
                Results(op: Register, field: Option<ResultId>),
                /// The attribute, or its default.
                Attribute(op: Register, field: AttributeId),
                /// The op that defines the first of some values, which must be of this kind.
                Definition(values: Register, kind: Ref<OpDef>),
                /// The constant that a value is.
                Constant(value: Register),
                /// The types of values, or the type of an attribute.
                TypesOf(source: Register),
                /// What values or types have become in a conversion.
                Converted(source: Register),
                Type(ty: TypeBuilder),
                /// A literal, as the attribute that this field would hold.
                Literal(op: Ref<OpDef>, field: AttributeId, value: Literal),
                /// A number as an attribute of a type, or with no type an attribute in MLIR syntax.
                TypedLiteral(ty: Option<Register>, value: Literal),
                Equal(left: Register, right: Register),
                /// The types of values meet a constraint.
                TypesMeet(values: Register, constraint: Shared<Constraint>),
                AttributeMeets(attribute: Register, constraint: Shared<Constraint>),
                /// Some values have this many uses in all.
                UseCount(values: Register, count: usize),
                Not(step: Boxed<PatternStep>),
                /// A rule is known to be true.
                Holds(rule: Rule),
                /// The value of a rule, as the attribute that this field would hold.
                ComputedAttribute(op: Ref<OpDef>, field: AttributeId, rule: Rule),
                /// The integer or boolean of a rule, as an attribute of a type.
                ComputedConstant(ty: Register, rule: Rule),
                ComputedTypes(rule: Rule),
                Condition(hook: ConditionHook),
                Compute(hook: AttributeHook),
                /// A constant of a type, or of the attribute's own, made by the root's dialect.
                Materialize(attribute: Register, ty: Option<Register>),
                Build(op: NewOp),
            }

            /// An op that a pattern builds.
            struct NewOp {
                kind: Ref<OpDef>,
                /// The values of each operand field.
                operands: List<List<Register>>,
                attributes: List<NewAttribute>,
                /// `None` leaves them to the op's relations or its `infer` hook.
                result_types: Option<List<Register>>,
            }

            struct NewAttribute {
                field: AttributeId,
                value: Register,
            }
        }
    };
}
