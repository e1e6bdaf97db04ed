//! Formats, as steps for the parser and the printer. The generator has decided where spaces go and
//! how the parser makes each choice.

#[doc(hidden)]
#[macro_export]
macro_rules! format_tables {
    ($table:ident) => {
        $crate::each! { $table:
            /// One of a list of steps.
            id StepId {}
            /// One of the argument ranges of an op's format.
            id RangeId {}
            /// One of the nodes of a lookahead automaton.
            id NodeId {}

            struct OpFormat {
                steps: List<Step>,
                argument_ranges: List<ArgumentRange>,
                /// The attributes that no dictionary shows, since the format writes them or they follow from it.
                hidden: List<AttributeId>,
                has_prop_dict: bool,
                /// Whether the `infer` hook gives the result types.
                infers_results: bool,
                /// Whether an attribute keeps the SSA names of some results or region arguments.
                keeps_names: bool,
                /// The steps that cannot write every valid op. The printer checks these first, and falls back to
                /// the generic form. A format with argument ranges has at least one.
                partial: List<StepId>,
            }

            /// Consecutive arguments of a region's entry block, which the text names before the region.
            struct ArgumentRange {
                region: RegionId,
                extent: Extent,
                /// Whether the text gives their types.
                is_typed: bool,
            }

            /// How many arguments are in a range.
            value Extent {
                One,
                /// One for each value of an operand field.
                Each(operand: OperandId),
                /// What the region's other ranges leave.
                Rest,
            }

            enum Step {
                Literal(text: Str),
                /// With a space before it.
                SpacedLiteral(text: Str),
                Space,
                /// A space, if a word was printed last.
                Gap,
                Newline,
                One(item: Item),
                Maybe(item: Item, is_present: Guard),
                List(item: Item, has_first: Guard, has_more: Guard),
                /// Sets a unit attribute, which has no text.
                Flag(attribute: AttributeId),
                /// An optional group.
                Group(anchor: Anchor, then: Branch, otherwise: List<Step>),
                /// The clauses of an `oilist`, which are read in any order. Each starts with a literal.
                Clauses(clauses: List<Branch>),
                /// `lead` is printed before the first member, if there is one.
                Struct(lead: List<Step>, members: List<Member>, guards: Boxed<StructGuards>),
                /// Finds types that are not written.
                Derive(derivations: List<Derivation>),
                OpDirective(directive: OpDirectiveRef, args: List<DirectiveArg>),
                ParametricDirective(directive: ParametricDirectiveRef, args: List<DirectiveArg>),
            }

            /// What a step reads and writes. The parser reads one of a list at a time; the printer writes them all.
            enum Item {
                Operand(field: OperandId),
                Operands,
                /// One list of a `VariadicOfVariadic`.
                OperandList(field: OperandId),
                Type(of: Values),
                TypeOfKind(of: Values, kind: Ref<ParametricDef>),
                /// With no dialect and name.
                StrippedType(of: Values, kind: Ref<ParametricDef>),
                /// The types of one list of a `VariadicOfVariadic`.
                TypeList(field: OperandId),
                /// Present if it is not the default.
                TypeOtherThan(of: Values, default: Boxed<TypeBuilder>),
                FunctionalType(inputs: Values, outputs: Values),
                /// One type if all these operands and results have it, and else a functional type.
                SameOrFunctionalType(inputs: List<Values>, outputs: Values),
                /// The types of `shown` if they give all the others just as they are, and else a functional type.
                TypesOrFunctionalType(shown: List<Values>, others: List<Derivation>),
                Arrow(of: Values),
                /// With parentheses around one type too.
                ArrowList(of: Values),
                Attribute(field: AttributeId),
                StrippedAttribute(field: AttributeId),
                /// A field that has a `PropertyKind`.
                Property(field: AttributeId),
                Keyword(field: AttributeId, words: List<Str>),
                /// An array of the cases of an enum: `[up, down]`.
                Cases(field: AttributeId, def: Ref<EnumDef>),
                /// Integers, with a value of the operand field in place of each dynamic one.
                Mixed(operands: OperandId, integers: AttributeId),
                Dimensions(field: AttributeId, style: DimensionStyle),
                Region(field: RegionId),
                Regions,
                Successor(field: SuccessorId),
                Successors,
                Argument(range: RangeId),
                LocatedArgument(range: RangeId),
                TypedArgument(range: RangeId),
                /// `%argument = %operand`
                Assignment(range: RangeId, operands: OperandId),
                Signature(signature: Boxed<Signature>),
                /// All the named arguments of a region, for a custom directive that refers to them.
                EntryArguments(field: RegionId),
                AttrDict,
                KeywordAttrDict,
                PropDict,
                Parameter(parameter: ParameterId),
                StrippedParameter(parameter: ParameterId),
                ParameterDimensions(parameter: ParameterId, style: DimensionStyle),
                /// A string for a custom directive.
                Text(text: Str),
            }

            /// How a list of sizes is written. Each has `?` for a dynamic size.
            value DimensionStyle {
                /// `4x?x8`, or `[]` if there are none.
                Crossed,
                /// `4x?x8x`
                TrailingCross,
                /// `4, ?, 8`
                Commas,
            }

            /// Operands or results.
            value Values {
                Operand(field: OperandId),
                Result(field: ResultId),
                Operands,
                Results,
            }

            /// A function's signature.
            struct Signature {
                arguments: RangeId,
                function_type: AttributeId,
                /// The arrays with a dictionary for each input and for each result. An op has both or neither.
                input_attributes: Option<AttributeId>,
                result_attributes: Option<AttributeId>,
            }

            /// When the first branch of an optional group is printed.
            value Anchor {
                /// If this step of it is present.
                Then(step: StepId),
                /// If this step of the other branch is absent.
                Otherwise(step: StepId),
                /// If anything in it is present.
                Any,
                /// If nothing in the other branch is present.
                AnyOtherwise,
                /// The group is optional only for the parser.
                Always,
            }

            struct Branch {
                guard: Guard,
                steps: List<Step>,
            }

            /// The parser's choices in a `struct`.
            struct StructGuards {
                has_first: Guard,
                has_more: Guard,
                /// `None` where no comma may follow the last member.
                has_trailing_comma: Option<Guard>,
            }

            /// `name = value`, in a `struct`.
            struct Member {
                name: Str,
                is_required: bool,
                value: List<Step>,
            }

            /// An argument of a custom directive.
            struct DirectiveArg {
                item: Item,
                /// Whether it is a `ref`, which the directive is given and does not read.
                is_given: bool,
            }

            /// When the parser takes a branch.
            enum Guard {
                Always,
                /// If this literal is next.
                Literal(text: Str),
                /// If one of these is next.
                On(tokens: List<Token>),
                /// As `On`, unless the token is the start of what follows the op.
                UnlessEnd(tokens: List<Token>),
                /// While this operand field has more values than types.
                Counted(operand: OperandId),
                Lookahead(automaton: Boxed<Lookahead>),
            }

            /// A set of MLIR tokens.
            enum Token {
                Literal(text: Str),
                Keyword,
                Operand,
                Successor,
                String,
                Symbol,
                /// With its sign.
                Number,
                Hash,
                Bang,
                /// `i32`, `memref` and their like.
                TypeKeyword,
                /// The start of any type.
                Type,
                /// The start of any attribute.
                Attribute,
                /// The start of what a custom directive reads.
                Custom(is_next: IsNextHook),
                /// What follows an op.
                OpEnd,
                /// What follows the format of a type or an attribute. It matches where no other token does.
                End,
                Anything,
            }

            /// An automaton for a choice that one token does not settle. The parser follows both alternatives
            /// through the text until only one of them fits.
            struct Lookahead {
                nodes: List<LookaheadNode>,
                /// Where it starts if the branch is taken, and if it is skipped.
                take: List<NodeId>,
                skip: List<NodeId>,
            }

            struct LookaheadNode {
                first: List<Token>,
                atom: AtomKind,
                next: List<NodeId>,
            }

            /// What lookahead reads to get past a node.
            value AtomKind {
                Token,
                Operand,
                Number,
                Type,
                Attribute,
                /// Text that it cannot get past. The generator has made sure that it need not.
                Unknown,
            }
        }
    };
}
