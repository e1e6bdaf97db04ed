//! The parameters of a type or an attribute in ODS, and the format that writes them.

use super::constraint::needs_no_record;
use super::format::{Obstacle, check_guards, is_white, punctuation};
use super::record::Record;
use super::{Exporter, names, text};
use crate::model::{ParamKind, Parameter, Parametric};
use crate::syntax::format::{Element, ElementKind};
use crate::syntax::{ParametricHook, Scalar, Subject};
use crate::tables::{DimensionStyle, Literal};

/// How a format writes a parameter. ODS has no directives for these, but a parameter can have its own parser.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    sizes: Option<DimensionStyle>,
    has_brackets: bool,
    /// Whether the format leaves it out if it is absent, empty or at its default.
    is_left_out: bool,
}

/// A format in ODS, with the style of each parameter.
pub(super) struct ParametricFormat<'m> {
    def: &'m Parametric,
    pub(super) words: Vec<String>,
    pub(super) styles: Vec<Style>,
}

impl<'m> ParametricFormat<'m> {
    fn sequence(&mut self, elements: &[Element]) -> Result<Vec<String>, Obstacle> {
        elements.iter().map(|element| self.element(element)).collect()
    }

    fn element(&mut self, element: &Element) -> Result<String, Obstacle> {
        match &element.kind {
            ElementKind::Literal(text) if text == "|" => Err("ODS has no literal `|`".to_owned()),
            ElementKind::Literal(_) | ElementKind::White(_) => Ok(punctuation(element)),
            ElementKind::Custom(name, _) => Err(format!("`custom<{name}>` is written in Rust")),
            ElementKind::Group(then, otherwise) => self.group(then, otherwise),
            ElementKind::Call(name, _) if **name == *"params" => self.params(false),
            ElementKind::Call(name, members) if name.ends_with("struct") => {
                self.structure(members, **name != *"struct")
            }
            _ => match self.variable(element, Style::default())? {
                (index, _) if self.def.parameters[index].optional => {
                    Err(format!("ODS cannot tell whether `{}` is there", element.spelling))
                }
                (_, word) => Ok(word),
            },
        }
    }

    /// The index of the parameter that `element` writes, and its word.
    fn variable(&mut self, element: &Element, style: Style) -> Result<(usize, String), Obstacle> {
        let unknown = || format!("ODS cannot have `{}` there", element.spelling);
        let (sizes, inner) = match &element.kind {
            ElementKind::Variable(name) => {
                let index = self.def.parameters.iter().position(|it| *it.name == **name).ok_or_else(unknown)?;
                self.styles[index] = style;
                return Ok((index, format!("${}", names::parameter(name))));
            }
            ElementKind::Call(name, arguments) => match (&**name, &arguments[..]) {
                ("qualified", [inner]) => {
                    return self.variable(inner, style).map(|(at, word)| (at, format!("qualified({word})")));
                }
                (name, [inner]) => (DimensionStyle::of_directive(name).ok_or_else(unknown)?, inner),
                _ => return Err(unknown()),
            },
            _ => return Err(unknown()),
        };
        let (index, word) = self.variable(inner, Style { sizes: Some(sizes), ..style })?;
        Ok((index, if matches!(sizes, DimensionStyle::TrailingCross) { word + " ``" } else { word }))
    }

    /// ODS prints a group by its anchor alone, so the group may hold nothing else.
    fn group(&mut self, then: &[Element], otherwise: &[Element]) -> Result<String, Obstacle> {
        if !then.iter().find(|element| !is_white(element)).is_some_and(|it| matches!(it.kind, ElementKind::Literal(_)))
        {
            return Err("ODS needs a literal at the start of an optional group".to_owned());
        }
        let mut branch = |elements: &[Element]| {
            let word = |element: &Element| match &element.kind {
                ElementKind::Literal(_) | ElementKind::White(_) => self.element(element),
                ElementKind::Call(name, members) if name.ends_with("struct") && element.is_anchor => {
                    self.structure(members, **name != *"struct").map(|word| word + "^")
                }
                _ if element.is_anchor && element.call("dimensions-with-x").is_none() => {
                    self.variable(element, Style { is_left_out: true, ..Style::default() }).map(|(_, word)| word + "^")
                }
                _ => Err(format!("ODS would lose `{}` where the anchor of its group is absent", element.spelling)),
            };
            elements.iter().map(word).collect::<Result<Vec<_>, _>>().map(|words| words.join(" "))
        };
        Ok(if otherwise.is_empty() {
            format!("({})?", branch(then)?)
        } else {
            format!("({}):({})?", branch(then)?, branch(otherwise)?)
        })
    }

    fn params(&mut self, brackets_lists: bool) -> Result<String, Obstacle> {
        let parameters = &self.def.parameters;
        let required = parameters.iter().rposition(|it| !it.may_be_left_out()).map_or(0, |last| last + 1);
        if parameters.len() > required + 1 || required == 0 || parameters[..required].iter().any(|it| it.optional) {
            return Err("ODS cannot tell which of its optional parameters are there".to_owned());
        }
        let word = |(index, parameter): (usize, &Parameter)| {
            let has_brackets = brackets_lists || parameter.may_be_left_out();
            self.styles[index] = Style { sizes: None, has_brackets, is_left_out: index == required };
            match (index, names::parameter(&parameter.name)) {
                (0, name) => format!("${name}"),
                (_, name) if index == required => format!("(`,` ${name}^)?"),
                (_, name) => format!("`,` ${name}"),
            }
        };
        Ok(parameters.iter().enumerate().map(word).collect::<Vec<_>>().join(" "))
    }

    fn structure(&mut self, members: &[Element], has_brackets: bool) -> Result<String, Obstacle> {
        let renamed = self.def.parameters.iter().find(|it| names::parameter(&it.name) != *it.name);
        if let Some(parameter) = renamed {
            return Err(format!("`{}` cannot be a name in C++", parameter.name));
        }
        let style =
            |parameter: &Parameter| Style { sizes: None, has_brackets, is_left_out: parameter.may_be_left_out() };
        if members.iter().any(|member| member.call("params").is_some()) {
            self.styles = self.def.parameters.iter().map(style).collect();
            return Ok("struct(params)".to_owned());
        }
        let mut words = Vec::new();
        for member in members {
            let (index, _) = self.variable(member, Style::default())?;
            words.push(self.variable(member, style(&self.def.parameters[index]))?.1.replace(" ``", ""));
        }
        Ok(format!("struct({})", words.join(", ")))
    }
}

impl Exporter<'_> {
    /// `None` for a type or an attribute that is only its name.
    pub(super) fn parametric_format<'m>(&self, def: &'m Parametric) -> Option<Result<ParametricFormat<'m>, Obstacle>> {
        if def.has_hook(ParametricHook::Syntax) {
            return Some(Err("they are written in Rust".to_owned()));
        } else if def.is_verbatim() {
            return Some(Err("ODS has no `verbatim`".to_owned()));
        }
        let (formats, name) = (&self.dialect.formats, &def.entry.rust_name);
        let steps = formats.parametrics.get(name)?;
        let mut format =
            ParametricFormat { def, words: Vec::new(), styles: vec![Style::default(); def.parameters.len()] };
        let words = match formats.elements.get(name) {
            Some(elements) => format.sequence(elements),
            None => {
                format.params(def.parameters.len() > 1).map(|params| vec!["`<`".to_owned(), params, "`>`".to_owned()])
            }
        };
        let foreign = def.parameters.iter().find(|parameter| match &parameter.kind {
            ParamKind::Enum(def) => !self.is_own(&def.entry),
            ParamKind::Constraint(it) => it.concrete_class().is_some_and(|class| self.class(class).is_none()),
            _ => false,
        });
        Some(match foreign {
            Some(parameter) => Err(format!("`{}` is of another dialect", parameter.name)),
            None => words.and_then(|words| check_guards(steps).map(|()| ParametricFormat { words, ..format })),
        })
    }

    /// The C++ type of one item of a parameter, as a parser gives it.
    fn item_type(&self, kind: &ParamKind) -> String {
        match kind {
            ParamKind::Scalar(Scalar::Bool) => "bool".to_owned(),
            ParamKind::Scalar(scalar) if scalar.is_float() => "::llvm::APFloat".to_owned(),
            ParamKind::Scalar(scalar) => format!("{}int{}_t", if scalar.is_signed() { "" } else { "u" }, scalar.bits()),
            ParamKind::Integer => "int64_t".to_owned(),
            ParamKind::Str | ParamKind::Bytes => "std::string".to_owned(),
            ParamKind::Enum(def) => self.class(&def.entry).unwrap_or("uint64_t".to_owned()),
            ParamKind::Constraint(constraint) => self.class_of(constraint),
            ParamKind::FloatKind => "::mlir::FloatType".to_owned(),
            ParamKind::AffineExpr => "::mlir::AffineExpr".to_owned(),
            ParamKind::NamedAttribute => "::mlir::NamedAttribute".to_owned(),
        }
    }

    /// The C++ type that a parameter is passed as.
    pub(super) fn parameter_type(&self, parameter: &Parameter) -> String {
        match (self.item_type(&parameter.kind), &parameter.kind) {
            (item, _) if parameter.list => format!("::llvm::ArrayRef<{item}>"),
            (item, ParamKind::Constraint(_) | ParamKind::FloatKind) => item,
            (item, _) if parameter.optional => format!("std::optional<{item}>"),
            (_, ParamKind::Str | ParamKind::Bytes) => "::llvm::StringRef".to_owned(),
            (item, _) => item,
        }
    }

    /// Whether the parameter is a constraint of ODS, which then verifies it.
    pub(super) fn is_verified_by_ods(&self, parameter: &Parameter) -> bool {
        let ParamKind::Constraint(constraint) = &parameter.kind else { return false };
        let is_plain = !parameter.list && !parameter.may_be_left_out() && parameter.doc.is_none();
        is_plain && constraint.subject == Subject::Type && needs_no_record(constraint)
    }

    /// The TableGen for a parameter. If that is a record, it is added to `records`.
    pub(super) fn parameter(
        &mut self,
        def: &Parametric,
        index: usize,
        style: Style,
        is_plain: bool,
        records: &mut Vec<Record>,
    ) -> String {
        let parameter = &def.parameters[index];
        let (ty, item) = (self.parameter_type(parameter), self.item_type(&parameter.kind));
        let doc = text::summary(parameter.doc.as_deref().unwrap_or(""));
        let parent = match &parameter.kind {
            ParamKind::Constraint(it) if is_plain && self.is_verified_by_ods(parameter) => return self.constraint(it),
            _ if parameter.list => format!("ArrayRefParameter<\"{item}\", {doc}>"),
            _ if parameter.optional => format!("AttrOrTypeParameter<\"{ty}\", {doc}>"),
            ParamKind::Str | ParamKind::Bytes => format!("StringRefParameter<{doc}>"),
            ParamKind::Scalar(scalar) if scalar.is_float() => format!("APFloatParameter<{doc}>"),
            _ => format!("AttrOrTypeParameter<\"{ty}\", {doc}>"),
        };
        let mut record = Record::new(format!("{}_{}", self.record_name(&def.entry), parameter.name), parent.clone());
        let default = style.is_left_out.then(|| self.parameter_default(parameter)).flatten();
        let text = if parameter.list { Some(list_text(&item, style)) } else { scalar_text(parameter, &item) };
        let is_generic = parent.starts_with("AttrOrTypeParameter") && text.is_none();
        match default {
            None if is_generic && parameter.doc.is_none() => return text::string(&ty),
            None if text.is_none() => return parent,
            Some(default) if is_generic && parameter.doc.is_none() => {
                return format!("DefaultValuedParameter<\"{ty}\", {}>", text::code(&default));
            }
            Some(default) => record.set("defaultValue", text::code(&default)),
            None => {}
        }
        if parameter.list {
            record.set("comparator", "\"::llvm::equal($_lhs, $_rhs)\"");
        }
        if let Some((parser, printer)) = text {
            record.set("parser", text::code(&format!("::mlir::rules::{parser}($_parser)")));
            record.set("printer", text::code(&printer));
        }
        let name = record.name.clone();
        records.push(record);
        name
    }

    /// The C++ value that a parameter has where the text leaves it out.
    fn parameter_default(&self, parameter: &Parameter) -> Option<String> {
        let (ty, item) = (self.parameter_type(parameter), self.item_type(&parameter.kind));
        let parsed =
            |function, text| format!("::llvm::cast<{item}>(::mlir::{function}({}, $_ctxt))", text::cpp_string(text));
        Some(match (parameter.default.as_ref().map(|default| &default.value), &parameter.kind) {
            (Some(Literal::Ints(values)), _) => {
                format!("::llvm::SmallVector<{item}>({})", text::cpp_integers(values)).replace("{}", "")
            }
            (None, _) if parameter.list => format!("::llvm::SmallVector<{item}>()"),
            (None, _) => format!("{ty}()"),
            (Some(Literal::Int(value)), ParamKind::Enum(def)) => self.enum_value(&def.entry, value.cast_unsigned())?,
            (Some(Literal::Int(value)), ParamKind::Scalar(Scalar::Bool)) => (*value != 0).to_string(),
            (Some(Literal::Int(value)), _) => text::cpp_integer(*value),
            (Some(Literal::Float(value)), _) => format!("::llvm::APFloat({})", text::cpp_float(*value)),
            (Some(Literal::Str(text)), _) => text::cpp_string(text),
            (Some(Literal::Type(text)), _) => parsed("parseType", text),
            (Some(Literal::Attribute(text)), _) => parsed("parseAttribute", text),
        })
    }
}

/// The function of `support/Syntax.h` that reads a list, and the statement that prints it.
fn list_text(item: &str, style: Style) -> (String, String) {
    let print = |name| format!("::mlir::rules::print{name}($_printer, $_self)");
    let brackets = if style.has_brackets { "Bracketed" } else { "" };
    let (parser, printer) = match style.sizes {
        Some(DimensionStyle::Crossed) => return ("parseDimensions".to_owned(), print("Dimensions")),
        Some(DimensionStyle::TrailingCross) => return ("parseDimensionsWithX".to_owned(), print("DimensionsWithX")),
        Some(DimensionStyle::Commas) => (format!("parse{brackets}Sizes"), print("Sizes")),
        None => (format!("parse{brackets}List<{item}>"), "$_printer.printStrippedAttrOrType($_self)".to_owned()),
    };
    (parser, if style.has_brackets { format!("$_printer << '['; {printer}; $_printer << ']'") } else { printer })
}

/// The same for one value, unless ODS reads and prints it rightly.
fn scalar_text(parameter: &Parameter, item: &str) -> Option<(String, String)> {
    let value = if parameter.optional { "*$_self" } else { "$_self" };
    let printer = match &parameter.kind {
        ParamKind::Constraint(_) | ParamKind::FloatKind => return None,
        ParamKind::Scalar(scalar) if scalar.is_float() => format!("$_printer.printFloat({value})"),
        // A stream takes these for characters.
        ParamKind::Scalar(Scalar::I8 | Scalar::U8) => format!("$_printer << int({value})"),
        _ if !parameter.optional => return None,
        ParamKind::Str | ParamKind::Bytes => format!("$_printer.printString({value})"),
        _ => format!("$_printer << {value}"),
    };
    Some((format!("parse{}<{item}>", if parameter.optional { "Present" } else { "Value" }), printer))
}
