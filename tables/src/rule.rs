//! Rules: the conditions and computed values that a spec states in place of hooks.

#[doc(hidden)]
#[macro_export]
macro_rules! rule_tables {
    ($table:ident) => {
        $crate::each! { $table:
            /// A variable of the comprehensions and functions around a rule, counted from the outermost.
            id LocalId {}

            /// A condition that an op, a type or an attribute must meet.
            struct Check {
                /// The rule, as the spec writes it.
                text: Str,
                condition: Rule,
                /// Empty if the spec gives none.
                message: List<MessagePart>,
                /// Whether an op's error starts with `'name' op`.
                has_prefix: bool,
                /// The regions whose terminators it reads. If there are any, it runs after the ops in the regions.
                yields: List<RegionId>,
            }

            enum MessagePart {
                Text(text: Str),
                Value(rule: Rule),
                /// A list, with no brackets.
                Items(rule: Rule),
            }

            /// Types that a rule gives, for a relation.
            struct ComputedTypes {
                /// The rule, as the spec writes it.
                text: Str,
                rule: Rule,
                /// All that the rule reads.
                inputs: List<Place>,
                /// Whether it gives a list, and not one type.
                is_list: bool,
            }

            /// An expression. The generator has checked its types, and it has no effects.
            enum Rule {
                Int(value: i64),
                Bool(value: bool),
                Str(text: Str),
                Case(def: Ref<EnumDef>, value: u64),
                Type(ty: TypeBuilder),
                /// The type of a single or an optional field.
                OneType(place: Place),
                Types(place: Place),
                /// An attribute of the op, or its default.
                Attribute(field: AttributeId),
                /// Whether a region has a block.
                HasBlock(field: RegionId),
                /// The blocks of a variadic successor, which a rule can only count.
                Successors(field: SuccessorId),
                /// The result types of the op that the op is directly in.
                ParentResults,
                /// The attribute that an operand is known to be, since a `ConstantLike` op gives it.
                Constant(operand: OperandId),
                /// A parameter of the type or attribute that is being checked.
                Parameter(parameter: ParameterId),
                /// What a register of a pattern holds: the types of its values, or its attribute.
                Register(register: Register),
                Local(variable: LocalId),
                ParameterOf(of: Boxed<Rule>, parameter: ParameterRef),
                /// The value that an attribute stands for.
                Decode(attribute: Boxed<Rule>, decoding: Decoding),
                Is(subject: Boxed<Rule>, constraint: Shared<Constraint>),
                /// The subject if it meets the constraint, and else an unknown.
                Cast(subject: Boxed<Rule>, constraint: Shared<Constraint>),
                /// A call of a function of the spec, whose rule has the arguments as its next variables.
                Apply(arguments: List<Rule>, body: Boxed<Rule>),
                Call(function: Function, arguments: List<Rule>),
                /// `[item for variable in source if filter]`
                Comprehension(item: Boxed<Rule>, source: Boxed<Rule>, filter: Option<Boxed<Rule>>),
                /// A part of a comprehension that uses no variable, and so is evaluated at most once.
                Invariant(rule: Boxed<Rule>),
            }

            enum Decoding {
                /// The attribute itself.
                Attribute,
                /// Whether a unit attribute is there.
                Presence,
                Bool,
                /// An integer, or a splat of one.
                Integer,
                /// A string, or the name in a flat symbol reference.
                String,
                Type,
                IntArray,
                Enum(def: Ref<EnumDef>),
                Array(element: Boxed<Decoding>),
            }

            /// An operator or a function of rules. `docs/rules.md` says what each does.
            value Function {
                Not,
                And,
                Or,
                /// Of a condition, and the values for when it is true and false.
                If,
                Add,
                Subtract,
                Multiply,
                Divide,
                Remainder,
                Equal,
                Less,
                In,
                /// `x in range(start, end)`, with no list made.
                InRange,
                /// `case in flags`
                HasFlags,
                /// Makes a list of its arguments.
                List,
                /// Joins any number of lists.
                Concat,
                Index,
                /// Of a list, a start and an end.
                Slice,
                Len,
                Range,
                All,
                Any,
                Sum,
                Product,
                Min,
                Max,
                Distinct,
                /// Whether a value is there and is not `?`.
                Known,
                Rank,
                Shape,
                DynamicCount,
                SymbolCount,
                ElementType,
                BitWidth,
                WithShape,
                WithElementType,
                I1Like,
                /// The type of a typed attribute.
                TypeOf,
                /// The integers of a dense elements attribute.
                Elements,
                /// As `Elements`, but with at most one item for a splat. It stands where repeats make no difference.
                StoredElements,
            }
        }
    };
}
