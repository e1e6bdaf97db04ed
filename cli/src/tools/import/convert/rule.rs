//! C++ predicates on a whole op, as the rules of its `checks`.
//!
//! A predicate is translated whole or not at all. The checker types the result, and refuses what C++ meant otherwise.

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::super::draft::{Arity, Entry, Field, Item, Subject};
use super::super::dump::Record;
use super::constraint::Converted;
use super::cpp::{self, hole};
use super::{Importer, leaf};

/// How long a fragment of C++ that is read may be, which bounds its nesting too.
const LONGEST: usize = 600;
/// How many records one predicate may be made of.
const MAX_PARTS: usize = 200;

/// How tightly the outermost operator of a rule binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Atom,
}

/// C++'s operators from the loosest, each with its spelling in a rule. `/` and `%` round differently there.
const OPERATORS: &[(&str, &str, Precedence)] = &[
    ("||", "or", Precedence::Or),
    ("&&", "and", Precedence::And),
    ("==", "==", Precedence::Comparison),
    ("!=", "!=", Precedence::Comparison),
    ("<=", "<=", Precedence::Comparison),
    (">=", ">=", Precedence::Comparison),
    ("<", "<", Precedence::Comparison),
    (">", ">", Precedence::Comparison),
    ("+", "+", Precedence::Sum),
    ("-", "-", Precedence::Sum),
    ("*", "*", Precedence::Product),
];

/// Methods of types and lists, with `@` for the receiver.
const METHODS: &[(&str, &str)] = &[
    ("getRank()", "rank(@)"),
    ("getShape()", "shape(@)"),
    ("getNumElements()", "product(shape(@))"),
    ("getNumDynamicDims()", "dynamic_count(@)"),
    ("getWidth()", "bit_width(@)"),
    ("getIntOrFloatBitWidth()", "bit_width(@)"),
    ("getElementTypeBitWidth()", "bit_width(element_type(@))"),
    ("size()", "len(@)"),
    ("front()", "@[0]"),
    ("back()", "@[-1]"),
];

struct Rule {
    text: String,
    precedence: Precedence,
}

impl Rule {
    fn atom(text: String) -> Self {
        Self { text, precedence: Precedence::Atom }
    }

    fn joined(parts: Vec<Self>, operator: &str, precedence: Precedence) -> Option<Self> {
        if parts.len() < 2 {
            return parts.into_iter().next();
        }
        let is_associative = precedence <= Precedence::And;
        let operand =
            |part: Self| match part.precedence > precedence || (is_associative && part.precedence == precedence) {
                true => part.text,
                false => format!("({})", part.text),
            };
        Some(Self {
            text: parts.into_iter().map(operand).collect::<Vec<_>>().join(&format!(" {operator} ")),
            precedence,
        })
    }

    fn negated(self) -> Self {
        let text = if self.precedence == Precedence::Atom { self.text } else { format!("({})", self.text) };
        Self { text: format!("not {text}"), precedence: Precedence::Not }
    }
}

struct Translator<'t, 'a> {
    importer: &'t mut Importer<'a>,
    op: &'t Entry,
    /// The replacements that the enclosing `SubstLeaves` make, the outermost first.
    replacements: Vec<(&'a str, &'a str)>,
    parts: usize,
}

impl<'a> Importer<'a> {
    /// The check for a `PredOpTrait`, if a rule can say all of it.
    pub(super) fn check(&mut self, op: &Entry, record: Record<'a>) -> Option<Item> {
        let predicate = record.record("predicate").filter(|_| record.is("PredTrait"))?;
        let rule = Translator { importer: self, op, replacements: Vec::new(), parts: 0 }.predicate(predicate)?;
        let summary = cpp::one_line(record.text("summary")).replace('{', "{{").replace('}', "}}");
        Some(Item::Table(vec![("rule", rule.text), ("message", format!("failed to verify that {summary}"))]))
    }

    /// The rule for C++ in which `$_self` is the type of `field`.
    pub(super) fn rule_on(&mut self, op: &Entry, field: &str, code: &str) -> Option<String> {
        let mut translator = Translator { importer: self, op, replacements: Vec::new(), parts: 0 };
        let code = translator.replaced(&code.replace("$_self", &format!("${field}.getType()")))?;
        Some(translator.expression(&code)?.text)
    }
}

impl<'a> Translator<'_, 'a> {
    fn predicate(&mut self, predicate: Record<'a>) -> Option<Rule> {
        self.parts += 1;
        if self.parts > MAX_PARTS {
            return None;
        } else if predicate.is("CPred") {
            return self.expression(&self.replaced(predicate.text("predExpr"))?);
        } else if predicate.is("And") || predicate.is("Or") {
            let parts = predicate.records("children").map(|part| self.predicate(part)).collect::<Option<_>>()?;
            let (operator, precedence) =
                if predicate.is("And") { ("and", Precedence::And) } else { ("or", Precedence::Or) };
            return Rule::joined(parts, operator, precedence);
        }
        let child = predicate.records("children").next()?;
        if predicate.is("Neg") {
            return self.predicate(child).map(Rule::negated);
        }
        let (pattern, replacement) = (predicate.verbatim("pattern")?, predicate.verbatim("replacement")?);
        if pattern == "$_self"
            && let Some(ty) = self.replaced(replacement).and_then(|code| self.expression(&code))
            && let Some(rule) = self.meets(&ty, |importer| Some(importer.predicate(child, Subject::Type)))
        {
            return Some(rule);
        }
        self.replacements.push((pattern, replacement));
        let rule = self.predicate(child);
        self.replacements.pop();
        rule
    }

    fn replaced(&self, code: &str) -> Option<String> {
        let is_short = |code: &String| code.len() <= LONGEST;
        let replace = |code: String, (from, to): &(&str, &str)| Some(code.replace(from, to)).filter(is_short);
        let code = self.replacements.iter().rev().try_fold(Some(code.to_owned()).filter(is_short)?, replace)?;
        Some(cpp::normalize(&code).replace("->", "."))
    }

    /// `is(ty, ...)`, if the constraint is exact.
    fn meets(&mut self, ty: &Rule, convert: impl FnOnce(&mut Importer<'a>) -> Option<Converted>) -> Option<Rule> {
        let term = self.importer.exactly(convert)?;
        Some(Rule::atom(format!("is({}, {})", ty.text, term.spell(Subject::Type))))
    }

    fn expression(&mut self, code: &str) -> Option<Rule> {
        let code = cpp::without_parentheses(code).trim_start_matches("::");
        for &(operator, spelling, precedence) in OPERATORS {
            let parts = cpp::split(code, operator);
            if let [remainder, "0"] = parts[..]
                && let [dividend, divisor] = cpp::split(cpp::without_parentheses(remainder), "%")[..]
                && ["==", "!="].contains(&operator)
            {
                let remainder = Rule::joined(self.expressions(&[dividend, divisor])?, "%", Precedence::Product)?;
                return Rule::joined(vec![remainder, Rule::atom("0".to_owned())], spelling, precedence);
            }
            // In a rule, `a < b < c` would be a chain.
            if parts.len() == 2 || (parts.len() > 2 && precedence != Precedence::Comparison) {
                let parts = self.expressions(&parts)?;
                // Sizes and most getters are unsigned in C++, where a difference of them wraps.
                let is_signed = |part: &Rule| {
                    part.text.starts_with("rank(")
                        || part.text.starts_with("shape(")
                        || part.text.parse::<u32>().is_ok()
                };
                return (operator != "-" || parts.iter().all(is_signed))
                    .then(|| Rule::joined(parts, spelling, precedence))?;
            }
        }
        if let Some(inner) = code.strip_prefix('!') {
            return self.expression(inner).map(Rule::negated);
        } else if let Some(list) = hole(code, "all_equal({@})") {
            return Rule::joined(self.expressions(&cpp::split(list, ","))?, "==", Precedence::Comparison);
        } else if let Some((class, argument)) = cpp::template_call(code, "isa") {
            let ty = self.expression(argument)?;
            return self.meets(&ty, |importer| importer.leaf(&format!("isa<{class}>($_self)"), Subject::Type));
        } else if let Some((_, inner)) = cpp::template_call(code, "cast").or(cpp::template_call(code, "static_cast")) {
            return self.expression(inner);
        }
        self.operand(code).map(Rule::atom).or_else(|| self.method(code))
    }

    fn expressions(&mut self, codes: &[&str]) -> Option<Vec<Rule>> {
        codes.iter().map(|code| self.expression(code)).collect()
    }

    /// A literal, or what the op is asked for.
    fn operand(&mut self, code: &str) -> Option<String> {
        if let Some(inner) = hole(code, "getElementTypeOrSelf(@)") {
            let ty = self.type_of(inner).or_else(|| Some(self.expression(inner)?.text))?;
            return Some(format!("element_type({ty})"));
        }
        match code {
            "true" | "false" => Some(code.to_owned()),
            "$_op.getNumOperands()" => Some("len(operands)".to_owned()),
            "$_op.getNumResults()" => Some("len(results)".to_owned()),
            _ if cpp::decimal::<u32>(code).is_some() => Some(code.to_owned()),
            _ => self.attribute_value(code),
        }
    }

    /// What the getter of an attribute gives. C++ reads a signless integer as unsigned, and a rule as signed.
    fn attribute_value(&self, code: &str) -> Option<String> {
        let Field { name, constraint, .. } = self.op.fields("attributes").find(|field| is_named(field, code))?;
        let base = constraint.trim_start_matches("ConfinedAttr<").split(',').next()?;
        let is_never_negative = ["IntNonNegative", "IntPositive"].iter().any(|bound| constraint.contains(bound));
        match hole(base, "I@Attr").and_then(cpp::decimal::<u32>).filter(|_| !is_never_negative) {
            Some(bits @ 2..=32) => Some(format!("({name} % {})", 1_u64 << bits)),
            Some(33..) => None,
            _ => Some(name.clone()),
        }
    }

    /// The attribute that C++ names.
    fn attribute(&self, code: &str) -> Option<String> {
        self.op.fields("attributes").find(|field| is_named(field, code)).map(|field| field.name.clone())
    }

    fn method(&mut self, code: &str) -> Option<Rule> {
        let call = cpp::split(code, ".").pop()?;
        let receiver = code.strip_suffix(call)?.strip_suffix('.')?;
        if ["getType()", "getTypes()"].contains(&call) {
            return self.type_of(receiver).map(Rule::atom);
        }
        let list = || self.attribute(receiver).or_else(|| self.type_of(receiver));
        let values = (call == "size()").then(list).flatten().map(Rule::atom);
        let object = values.or_else(|| self.expression(receiver))?;
        let class = cpp::template_call(cpp::without_parentheses(receiver), "cast").map(|cast| cast.0);
        let text = &object.text;
        if let Some((_, rule)) = METHODS.iter().find(|known| known.0 == call) {
            return Some(Rule::atom(rule.replace('@', text)));
        } else if let Some(index) = hole(call, "getDimSize(@)") {
            return Some(Rule::atom(format!("shape({text})[{}]", self.expression(index)?.text)));
        } else if call == "getElementType()" && class.is_some_and(leaf::is_shaped) {
            return Some(Rule::atom(format!("element_type({text})")));
        }
        let parameter = hole(call, "get@()").zip(class).and_then(|(getter, class)| {
            let mut names =
                self.importer.class_record(class)?.arguments("parameters").into_iter().filter_map(|it| it.name);
            names.find(|name| name.to_snake_case() == getter.to_snake_case())
        });
        match parameter {
            Some(name) => Some(Rule::atom(format!("{text}.{name}"))),
            None => self.meets(&object, |importer| importer.leaf(&format!("$_self.{call}"), Subject::Type)),
        }
    }

    /// The type of C++ that names a field. A value itself has no counterpart, since a rule sees only its type.
    fn type_of(&self, code: &str) -> Option<String> {
        for (pattern, key) in [("$_op.getOperand(@)", "operands"), ("$_op.getResult(@)", "results")] {
            if let Some(index) = hole(code, pattern).and_then(cpp::decimal::<usize>) {
                let field = self.op.fields(key).take_while(|field| field.arity == Arity::Single).nth(index);
                return Some(field.map_or_else(|| format!("{key}[{index}]"), |field| field.name.clone()));
            }
        }
        let value = self.op.fields("operands").chain(self.op.fields("results")).find(|field| is_named(field, code));
        let attribute = self.attribute(code).filter(|_| code.starts_with('$'));
        value.map(|field| field.name.clone()).or_else(|| attribute.map(|name| format!("type({name})")))
    }
}

/// Whether `code` is `$field` or its getter.
fn is_named(field: &Field, code: &str) -> bool {
    code.strip_prefix('$') == Some(&field.name) || hole(code, "get@()") == Some(&field.name.to_upper_camel_case())
}
