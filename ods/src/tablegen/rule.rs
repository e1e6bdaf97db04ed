//! Rules, as C++ expressions on the functions of `support/Rules.h`.
//!
//! Each function here gives `None` for a rule that reads what C++ has no name for, such as a parameter of another
//! dialect's type.

use super::predicate::base_class;
use super::text::{self, commas};
use super::{Exporter, names};
use crate::model::{Encoding, Op, ParamKind, Parameter, Parametric};
use crate::tables::{
    Arity, AttributeId, Check, Constraint, Decoding, Function, Literal, MessagePart, ParameterRef, Place, Presence,
    RegionId, Rule, TypeExpr,
};

/// The C++ function that a rule is in, which decides how it gets at its inputs.
#[derive(Clone, Copy)]
pub(super) enum Host<'m> {
    Verifier(&'m Op),
    /// `inferReturnTypes`, which has an adaptor, and a variable for each result that is done.
    Inference(&'m Op),
    Parameters(&'m Parametric),
}

pub(super) struct RuleWriter<'a, 'd> {
    exporter: &'a mut Exporter<'d>,
    host: Host<'a>,
    /// How many variables are in scope.
    locals: usize,
    /// The regions whose terminators have been read.
    pub(super) yields: Vec<RegionId>,
}

/// The variable that holds a terminator of a region.
pub(super) fn terminator_variable(op: &Op, region: RegionId) -> String {
    format!("{}Terminator", op.regions[region].name)
}

/// The variable that holds the inferred types of a result, or the value of a parameter. It hides no function.
pub(super) fn field_variable(name: &str) -> String {
    format!("{name}_")
}

impl<'a, 'd> RuleWriter<'a, 'd> {
    pub(super) fn new(exporter: &'a mut Exporter<'d>, host: Host<'a>) -> Self {
        Self { exporter, host, locals: 0, yields: Vec::new() }
    }

    /// The message of `check` as a `std::string`. It is empty if the check has none.
    pub(super) fn message(&mut self, check: &Check) -> Option<String> {
        let part = |(index, part): (usize, &MessagePart)| match part {
            MessagePart::Text(text) if index == 0 => Some(format!("std::string({})", text::cpp_string(text))),
            MessagePart::Text(text) => Some(text::cpp_string(text)),
            MessagePart::Value(rule) => Some(format!("show({})", self.rule(rule)?)),
            MessagePart::Items(rule) => Some(format!("showItems({})", self.rule(rule)?)),
        };
        Some(check.message.iter().enumerate().map(part).collect::<Option<Vec<_>>>()?.join(" + "))
    }

    pub(super) fn rule(&mut self, rule: &Rule) -> Option<String> {
        Some(match rule {
            Rule::Int(value) => text::cpp_integer(*value),
            Rule::Bool(value) => value.to_string(),
            Rule::Str(text) => format!("of({})", text::cpp_string(text)),
            Rule::Case(def, value) => format!("of({})", self.exporter.enum_value(&def.0, *value)?),
            Rule::Type(ty) => format!("of({})", self.exporter.build(ty, self.context())),
            Rule::OneType(place) => self.one_type(*place)?,
            Rule::Types(place) => self.types(*place)?,
            Rule::Attribute(field) => self.attribute(*field, &Decoding::Attribute)?,
            Rule::HasBlock(region) => format!("known({})", self.types(Place::Arguments(*region))?),
            Rule::Successors(field) => {
                self.verified_op().map(|op| format!("of({}())", names::getter(op, &op.successors[*field].name)))?
            }
            Rule::ParentResults => self.verified_op().map(|_| "parentResults(getOperation())".to_owned())?,
            Rule::Parameter(id) => match self.host {
                Host::Parameters(def) if self.exporter.is_readable(&def.parameters[*id]) => {
                    format!("of({})", field_variable(&def.parameters[*id].name))
                }
                _ => return None,
            },
            Rule::Constant(field) => {
                self.verified_op().map(|op| format!("constant({}())", names::getter(op, &op.operands[*field].name)))?
            }
            Rule::Register(_) => return None,
            Rule::Local(id) => format!("x{}", id.0),
            Rule::ParameterOf(owner, parameter) => {
                let owner = self.rule(owner)?;
                self.parameter_of(&owner, parameter)?
            }
            Rule::Decode(attribute, decoding) => match **attribute {
                Rule::Attribute(field) => self.attribute(field, decoding)?,
                _ => self.rule(attribute).and_then(|attribute| self.decode(&attribute, decoding))?,
            },
            Rule::Is(subject, constraint) => self.constrained("as", subject, constraint)?,
            Rule::Cast(subject, constraint) => self.constrained("narrow", subject, constraint)?,
            Rule::Call(function, arguments) => call(*function, &self.rules(arguments)?),
            Rule::Apply(arguments, body) => {
                let parts = [self.function(arguments.len(), body)?, self.rules(arguments)?];
                format!("call({})", commas(parts.into_iter().filter(|part| !part.is_empty())))
            }
            Rule::Comprehension(item, source, filter) => {
                let functions = [item].into_iter().chain(filter).map(|rule| self.function(1, rule));
                let functions = commas(functions.collect::<Option<Vec<_>>>()?);
                format!("each({}, {functions})", self.rule(source)?)
            }
            Rule::Invariant(inner) => self.rule(inner)?,
        })
    }

    fn rules(&mut self, rules: &[Rule]) -> Option<String> {
        rules.iter().map(|rule| self.rule(rule)).collect::<Option<Vec<_>>>().map(commas)
    }

    /// A lambda that takes the next `count` variables.
    fn function(&mut self, count: usize, body: &Rule) -> Option<String> {
        let parameters = commas((self.locals..self.locals + count).map(|id| format!("Operand x{id}")));
        self.locals += count;
        let body = self.rule(body);
        self.locals -= count;
        Some(format!("[&]({parameters}) {{ return {}; }}", body?))
    }

    fn context(&self) -> &'static str {
        match self.host {
            Host::Verifier(_) => "getContext()",
            Host::Inference(_) => "context",
            Host::Parameters(_) => "contextOf(emitError)",
        }
    }

    fn verified_op(&self) -> Option<&'a Op> {
        if let Host::Verifier(op) = self.host { Some(op) } else { None }
    }

    /// The op, and what its accessors start with.
    fn op(&self) -> Option<(&'a Op, &'static str)> {
        match self.host {
            Host::Verifier(op) => Some((op, "")),
            Host::Inference(op) => Some((op, "adaptor.")),
            Host::Parameters(_) => None,
        }
    }

    /// The type of a place that has at most one.
    fn one_type(&mut self, place: Place) -> Option<String> {
        let (op, receiver) = self.op()?;
        Some(match (place, self.host) {
            (Place::Attribute(field), _) => format!("typeOf({})", self.attribute(field, &Decoding::Attribute)?),
            (Place::Result(field), Host::Inference(_)) => field_variable(&op.results[field].name),
            _ => {
                let name = &op.value_field(place)?.name;
                self.variable(name, format!("of({receiver}{}())", names::getter(op, name)))
            }
        })
    }

    /// The list of the types of a place.
    pub(super) fn types(&mut self, place: Place) -> Option<String> {
        let (op, receiver) = self.op()?;
        Some(match (place, op.value_field(place).map(|field| field.arity)) {
            (Place::Arguments(region), _) => {
                format!("argumentTypes({}())", names::getter(op, &self.verified_op()?.regions[region].name))
            }
            (Place::Yields(region), _) => {
                self.yields.extend((!self.yields.contains(&region)).then_some(region));
                format!("of({}->getOperands())", terminator_variable(self.verified_op()?, region))
            }
            (Place::Operand(field), Some(Arity::Nested(_))) => format!("of({receiver}getODSOperands({}))", field.0),
            (_, Some(Arity::Single)) => format!("listOf({{{}}})", self.one_type(place)?),
            (Place::Result(_), _) if matches!(self.host, Host::Inference(_)) => self.one_type(place)?,
            (_, Some(Arity::Variadic)) => self.one_type(place)?,
            _ => format!("listIfPresent({})", self.one_type(place)?),
        })
    }

    /// The types that `expr` gives: one type if it always gives one, and else a list.
    pub(super) fn type_expr(&mut self, expr: &TypeExpr) -> Option<String> {
        let (op, _) = self.op()?;
        let (of, one) = match expr {
            TypeExpr::Place(place) if op.has_one_type(*place) => return self.one_type(*place),
            TypeExpr::Place(place) => return self.types(*place),
            TypeExpr::Fixed(ty) => return Some(format!("of({})", self.exporter.build(ty, self.context()))),
            TypeExpr::Computed(types) => return self.rule(&types.rule),
            TypeExpr::Concat(parts) => {
                let parts = parts.iter().map(|part| self.type_list(part)).collect::<Option<Vec<_>>>()?;
                return Some(format!("concat({{{}}})", commas(parts)));
            }
            TypeExpr::ElementType(of) => (of, "elementType(@)".to_owned()),
            TypeExpr::I1Like(of) => (of, "i1Like(@)".to_owned()),
            TypeExpr::Parameter(of, parameter) => {
                let is_optional = self.exporter.parametric(&parameter.kind.0)?.parameters[parameter.parameter].optional;
                let value = self.parameter_of("@", parameter)?;
                (of, if is_optional { format!("listIfPresent({value})") } else { value })
            }
        };
        let (inner, gives_lists) = (self.type_expr(of)?, matches!(expr, TypeExpr::Parameter(_, it) if it.is_list));
        if of.is_single(op) {
            return Some(one.replace('@', &inner));
        }
        let each = format!("each({inner}, [](Operand type) {{ return {}; }})", one.replace('@', "type"));
        Some(if gives_lists { format!("flatten({each})") } else { each })
    }

    /// The types that `expr` gives, as a list.
    pub(super) fn type_list(&mut self, expr: &TypeExpr) -> Option<String> {
        let types = self.type_expr(expr)?;
        Some(if expr.is_single(self.op()?.0) { format!("listOf({{{types}}})") } else { types })
    }

    fn parameter_of(&mut self, owner: &str, parameter: &ParameterRef) -> Option<String> {
        let (class, accessor) = self.exporter.accessor(parameter)?;
        let def = &self.exporter.parametric(&parameter.kind.0)?.parameters[parameter.parameter];
        self.exporter
            .is_readable(def)
            .then(|| format!("as<{class}>({owner}, [](auto it) {{ return of(it.{accessor}); }})"))
    }

    /// The variable that holds `value`, which is read from the field `name`.
    fn variable(&mut self, name: &str, value: String) -> String {
        let variables = &mut self.exporter.variables;
        if let Some((variable, _)) = variables.iter().find(|(_, other)| *other == value) {
            return variable.clone();
        }
        let is_taken = variables.iter().any(|(other, _)| *other == field_variable(name));
        let variable = field_variable(name) + &if is_taken { variables.len().to_string() } else { String::new() };
        variables.push((variable.clone(), value));
        variable
    }

    fn attribute(&mut self, id: AttributeId, decoding: &Decoding) -> Option<String> {
        let value = self.attribute_value(id, decoding)?;
        Some(self.variable(&self.op()?.0.attributes[id].name, value))
    }

    /// The value of an attribute of the op, or its default.
    fn attribute_value(&mut self, id: AttributeId, decoding: &Decoding) -> Option<String> {
        let (op, receiver) = self.op()?;
        let (field, getter) = (&op.attributes[id], names::getter(op, &op.attributes[id].name));
        if field.property.is_some() {
            // C++ has a `bool` for a `UnitAttrProp`, where a rule sees an attribute.
            let is_readable = field.property.as_ref().is_some_and(|kind| self.exporter.has_own_enums(kind))
                && !matches!(field.presence, Presence::Defaulted(Literal::Attribute(_)));
            return is_readable.then(|| format!("of({receiver}{getter}())"));
        }
        let mut stored = format!("of({receiver}{getter}Attr())");
        if matches!(self.host, Host::Inference(_)) {
            // The parser has not yet moved what `attr-dict` gave into the properties.
            let name = text::cpp_string(&names::field(op, &field.name));
            stored = format!("orElse({stored}, inDictionary(adaptor.getAttributes(), {name}))");
        }
        let (Presence::Defaulted(default) | Presence::OptionalDefaulted(default)) = &field.presence else {
            return self.decode(&stored, decoding);
        };
        let default = match (default, &field.constraint.encoding) {
            (Literal::Attribute(text), _) => {
                let default = format!("of(::mlir::parseAttribute({}, {}))", text::cpp_string(text), self.context());
                return self.decode(&format!("orElse({stored}, {default})"), decoding);
            }
            _ if *decoding == Decoding::Attribute => return Some(stored),
            (Literal::Int(value), Encoding::Bool) => (*value != 0).to_string(),
            (Literal::Int(value), Encoding::Enum(def)) => {
                format!("of({})", self.exporter.enum_value(&def.entry, value.cast_unsigned())?)
            }
            (Literal::Int(value), _) => text::cpp_integer(*value),
            (Literal::Ints(values), _) => format!("listOf({})", text::cpp_integers(values)),
            (Literal::Str(text), _) => format!("of({})", text::cpp_string(text)),
            (Literal::Type(text), _) => {
                format!("of(::mlir::parseType({}, {}))", text::cpp_string(text), self.context())
            }
            (Literal::Float(_), _) => return None,
        };
        Some(format!("orElse({}, {default})", self.decode(&stored, decoding)?))
    }

    fn decode(&mut self, attribute: &str, decoding: &Decoding) -> Option<String> {
        let function = match decoding {
            Decoding::Attribute => return Some(attribute.to_owned()),
            Decoding::Presence => "known",
            Decoding::Bool => "asBool",
            Decoding::Integer => "asInteger",
            Decoding::String => "asString",
            Decoding::Type => "asType",
            Decoding::IntArray => "asIntegers",
            Decoding::Enum(def) => {
                let class = self.exporter.class(&def.0)?;
                return Some(format!("as<{class}Attr>({attribute}, [](auto it) {{ return of(it.getValue()); }})"));
            }
            Decoding::Array(element) => {
                let item = self.decode("item", element)?;
                return Some(format!("each(asList({attribute}), [](Operand item) {{ return {item}; }})"));
            }
        };
        Some(format!("{function}({attribute})"))
    }

    /// `function` of a value and a test.
    fn constrained(&mut self, function: &str, value: &Rule, constraint: &Constraint) -> Option<String> {
        let subject = self.exporter.subject(&constraint.predicate)?;
        let test = self.exporter.test_function(&constraint.predicate, subject);
        Some(format!("{function}<{}>({}, {test})", base_class(subject), self.rule(value)?))
    }
}

fn call(function: Function, arguments: &str) -> String {
    let name = match function {
        Function::List => return format!("listOf({{{arguments}}})"),
        Function::Concat => return format!("concat({{{arguments}}})"),
        Function::Not => "negate",
        Function::And => "both",
        Function::Or => "either",
        Function::If => "choose",
        Function::Add => "add",
        Function::Subtract => "subtract",
        Function::Multiply => "multiply",
        Function::Divide => "divide",
        Function::Remainder => "modulo",
        Function::Equal => "equal",
        Function::Less => "less",
        Function::In => "in",
        Function::InRange => "inRange",
        Function::HasFlags => "hasFlags",
        Function::Index => "at",
        Function::Slice => "slice",
        Function::Len => "len",
        Function::Range => "range",
        Function::All => "all",
        Function::Any => "any",
        Function::Sum => "sum",
        Function::Product => "product",
        Function::Min => "minimum",
        Function::Max => "maximum",
        Function::Distinct => "distinct",
        Function::Known => "known",
        Function::Rank => "rank",
        Function::Shape => "shape",
        Function::DynamicCount => "dynamicCount",
        Function::SymbolCount => "symbolCount",
        Function::ElementType => "elementType",
        Function::BitWidth => "bitWidth",
        Function::WithShape => "withShape",
        Function::WithElementType => "withElementType",
        Function::I1Like => "i1Like",
        Function::TypeOf => "typeOf",
        Function::Elements => "elements",
        Function::StoredElements => "storedElements",
    };
    format!("{name}({arguments})")
}

impl Exporter<'_> {
    /// Whether `of` takes the parameter's C++ type.
    fn is_readable(&self, parameter: &Parameter) -> bool {
        match &parameter.kind {
            ParamKind::Scalar(scalar) => !scalar.is_float(),
            ParamKind::Enum(def) => self.is_own(&def.entry),
            ParamKind::FloatKind => false,
            _ => true,
        }
    }
}
