//! The C++ predicates of ODS's own constraints, which are the leaves of most others.

use super::super::draft::Subject;
use super::Importer;
use super::constraint::Converted;
use super::cpp::{self, hole};
use super::term::Term;

/// Builtin classes whose constraint has another name than the class.
const CLASSES: &[(&str, &str)] = &[
    ("Type", "AnyType"),
    ("Attribute", "AnyAttr"),
    ("IndexType", "Index"),
    ("IntegerType", "AnyInteger"),
    ("FloatType", "AnyFloat"),
    ("ComplexType", "AnyComplex"),
    ("ShapedType", "AnyShaped"),
    ("VectorType", "AnyVectorOfAnyRank"),
    ("MemRefType", "AnyMemRef"),
    ("IntegerAttr", "APIntAttr"),
    ("BFloat16Type", "BF16"),
    ("FloatTF32Type", "TF32"),
    ("TensorType", "AnyTensor"),
    ("BaseMemRefType", "AnyRankedOrUnrankedMemRef"),
    ("FixedVectorType", "AnyFixedVectorOfAnyRank"),
    ("ScalableVectorType", "AnyScalableVectorOfAnyRank"),
    ("StringAttr", "StrAttr"),
    ("DenseIntElementsAttr", "AnyIntElementsAttr"),
];

/// Predicates with no arguments.
const PLAIN: &[(&str, &str)] = &[
    ("$_self.isInteger()", "AnyInteger"),
    ("$_self.isSignlessInteger()", "AnySignlessInteger"),
    ("$_self.isSignedInteger()", "AnySignedInteger"),
    ("$_self.isUnsignedInteger()", "AnyUnsignedInteger"),
    ("$_self.isSignlessIntOrIndex()", "AnySignlessIntegerOrIndex"),
    ("$_self.isIndex()", "Index"),
    ("$_self.isBF16()", "BF16"),
    ("$_self.hasTrait<ValueSemantics>()", "HasValueSemantics"),
    ("cast<ShapedType>($_self).hasRank()", "HasRank"),
    ("cast<ShapedType>($_self).hasStaticShape()", "HasStaticShape"),
    ("cast<VectorType>($_self).getRank()>0", "AnyVectorOfNonZeroRank"),
    ("cast<VectorType>($_self).allDimsScalable()", "AnyVectorWithAllDimsScalable"),
    ("cast<VectorType>($_self).isScalable()", "AnyScalableVectorOfAnyRank"),
    ("cast<MemRefType>($_self).isStrided()", "HasStrides"),
    ("isa<IndexType>(cast<IntegerAttr>($_self).getType())", "IndexAttr"),
    ("isa<Type>(cast<TypeAttr>($_self).getValue())", "TypeAttr"),
    ("cast<IntegerAttr>($_self).getValue().isStrictlyPositive()", "IntPositive"),
    ("!cast<IntegerAttr>($_self).getValue().isNegative()", "IntNonNegative"),
    ("cast<IntegerAttr>($_self).getValue().isPowerOf2()", "IntPowerOf2"),
];

/// Predicates with a width, and the prefix of their constraints: `I32`, or else `I<24>`.
const WIDTHS: &[(&str, &str)] = &[
    ("isSignlessInteger(@)", "I"),
    ("isSignedInteger(@)", "SI"),
    ("isUnsignedInteger(@)", "UI"),
    ("isInteger(@)", "AnyI"),
    ("isF@()", "F"),
];

/// Predicates with numbers, which their constraints take as arguments.
const NUMBERED: &[(&str, &str)] = &[
    ("cast<VectorType>($_self).getNumElements()==@", "HasAnyLengthOf"),
    ("cast<VectorType>($_self).getNumElements()<=@", "HasLengthAtMost"),
    ("cast<VectorType>($_self).getNumElements()>=@", "HasLengthAtLeast"),
    ("cast<ShapedType>($_self).getShape()==ArrayRef<int64_t>({@})", "HasShape"),
    ("cast<RankedTensorType>($_self).getRank()==@", "HasAnyRankOf"),
    ("cast<MemRefType>($_self).getRank()==@", "HasAnyRankOf"),
    ("cast<VectorType>($_self).getRank()==@", "HasAnyRankOf"),
    ("cast<ShapedType>($_self).getRank()==@", "HasAnyRankOf"),
    ("cast<ShapedType>($_self).getRank()>=@", "HasRankAtLeast"),
    ("cast<RankedTensorType>($_self).getRank()>=@", "HasRankAtLeast"),
    ("cast<VectorType>($_self).getShape()==ArrayRef<int64_t>({@})", "HasShape"),
    ("cast<IntegerAttr>($_self).getInt()>=@", "IntMinValue"),
    ("cast<IntegerAttr>($_self).getInt()<=@", "IntMaxValue"),
    ("cast<IntegerAttr>($_self).getInt()!=@", "IntNEQValue"),
    ("is_contained({@},cast<IntegerAttr>($_self).getInt())", "IntIsOneOf"),
    ("cast<IntegerAttr>($_self).getInt()==@", "IntIsOneOf"),
    ("cast<ArrayAttr>($_self).size()==@", "ArrayCount"),
    ("cast<ArrayAttr>($_self).size()>=@", "ArrayMinCount"),
    ("cast<ArrayAttr>($_self).size()<=@", "ArrayMaxCount"),
    ("cast<DenseArrayAttr>($_self).size()==@", "DenseArrayCount"),
    ("hasNItems($_self,@)", "SizedRegion"),
    ("hasNItemsOrMore($_self,@)", "MinSizedRegion"),
    ("hasNItemsOrLess($_self,@)", "MaxSizedRegion"),
];

/// Words in the names of C++ classes that usually stand for builtin types too.
const WIDE_CLASSES: &[&str] = &["Interface", "Like", "Scalar", "Composite"];

/// How long a predicate that is taken apart may be, which bounds its nesting too.
const LONGEST: usize = 600;

pub(super) fn is_shaped(class: &str) -> bool {
    ["ShapedType", "VectorType", "TensorType", "RankedTensorType", "MemRefType", "BaseMemRefType"].contains(&class)
}

impl Importer<'_> {
    /// The constraint for a normalized predicate, if there is one.
    pub(super) fn leaf(&mut self, code: &str, subject: Subject) -> Option<Converted> {
        if code == "true" {
            return Some(Converted::exact(Term::Anything));
        }
        if let Some(compound) = (code.len() <= LONGEST).then(|| self.compound(code, subject)).flatten() {
            return Some(compound);
        }
        if let Some(classes) = hole(code, "isa<@>($_self)") {
            let class = |class: &str| {
                let class = class.trim_start_matches("::");
                self.class(class, subject).or_else(|| self.cpp_only_class(class, subject))
            };
            return Some(Converted::join(classes.split(',').map(class).collect::<Option<_>>()?, Term::any));
        }
        if let Some((class, call)) = cpp::cast(code)
            && let Some(test) = call.strip_prefix("getType().").filter(|_| class.ends_with("ElementsAttr"))
        {
            let ty = self.numbered(&format!("cast<ShapedType>($_self).{test}"))?;
            return Some(Converted::exact(Term::Applied("TypedAttrOf", vec![ty])));
        }
        if let Some(class) = hole(code, "isa<@>(cast<TypeAttr>($_self).getValue())").filter(|class| *class != "Type") {
            return Some(self.class(class, Subject::Type)?.map(|ty| Term::Applied("TypeAttrOf", vec![ty])));
        }
        let plain = PLAIN.iter().find(|known| known.0 == code).and_then(|known| self.in_prelude(known.1));
        plain.or_else(|| self.width(code)).or_else(|| self.numbered(code)).map(Converted::exact)
    }

    /// The constraint for `a || b`, `a && b` or `!isa<A>($_self)`.
    fn compound(&mut self, code: &str, subject: Subject) -> Option<Converted> {
        // `a ? b : c` binds more loosely than these.
        if cpp::split(code, "?").len() > 1 {
            return None;
        }
        for operator in ["||", "&&"] {
            let parts = cpp::split(code, operator);
            if parts.len() > 1 {
                let part =
                    |part| self.leaf(&cpp::normalize(part), subject).unwrap_or_else(|| self.loosen(cpp::excerpt(part)));
                let parts = parts.into_iter().map(part).collect();
                return Some(Converted::join(parts, if operator == "&&" { Term::all } else { Term::any }));
            }
        }
        let (inner, before) = (code.strip_prefix('!').filter(|inner| inner.starts_with("isa<"))?, self.unknown.len());
        let opposite = self.leaf(inner, subject).filter(|opposite| opposite.is_exact);
        self.unknown.truncate(before);
        Some(opposite?.map(|term| Term::Applied("Not", vec![term])))
    }

    /// A class that has no record is taken to be of the dialect whose namespace it is in.
    fn cpp_only_class(&mut self, class: &str, subject: Subject) -> Option<Converted> {
        let (namespace, name) = class.rsplit_once("::")?;
        let suffix = if subject == Subject::Type { "Type" } else { "Attr" };
        // An enum that is stored as an integer has a class of its own, which is a builtin attribute.
        let is_enum =
            name.strip_suffix("Attr").is_some_and(|info| self.class_record(&format!("{namespace}::{info}")).is_some());
        if !name.ends_with(suffix) || is_enum || WIDE_CLASSES.iter().any(|word| name.contains(word)) {
            return None;
        }
        let what = format!("being a `{class}`");
        Some(match self.dialect_in(namespace) {
            Some(dialect) => self.loosen_to_dialect(what, dialect, subject),
            None => self.loosen_to_dialect(what, "builtin", subject).map(|builtin| Term::Applied("Not", vec![builtin])),
        })
    }

    /// The constraint for being of a C++ class.
    pub(super) fn class(&mut self, class: &str, subject: Subject) -> Option<Converted> {
        if let Some(record) = self.class_record(class) {
            let is_interface = record.is("Interface") && !self.prelude.constraints.contains(class);
            if is_interface {
                return Some(self.loosen(format!("the interface `{class}`")));
            } else if !record.is("Interface") {
                return Some(self.constraint(record, subject));
            }
        }
        let renamed = CLASSES.iter().find(|known| known.0 == class).map(|known| known.1);
        let small_float = hole(class, "Float@Type").map(|kind| format!("F{kind}"));
        let term = self.in_prelude(renamed.unwrap_or(class)).or_else(|| self.in_prelude(&small_float?))?;
        Some(Converted::exact(if term.is(subject.anything()) { Term::Anything } else { term }))
    }

    fn in_prelude(&self, name: &str) -> Option<Term> {
        self.prelude.constraints.contains(name).then(|| Term::word(name))
    }

    fn width(&self, code: &str) -> Option<Term> {
        let of_attribute = ["cast<IntegerAttr>($_self).getType().", "cast<FloatAttr>($_self).getType()."];
        let of_attribute = of_attribute.iter().find_map(|prefix| code.strip_prefix(prefix));
        let test = of_attribute.or_else(|| code.strip_prefix("$_self."))?;
        let (prefix, bits) =
            WIDTHS.iter().find_map(|known| Some((known.1, cpp::decimal::<u32>(hole(test, known.0)?)?)))?;
        if of_attribute.is_some() {
            return self.in_prelude(&format!("{prefix}{bits}Attr"));
        }
        let applied = || self.in_prelude(prefix).map(|_| Term::Applied(prefix, vec![Term::Word(bits.to_string())]));
        self.in_prelude(&format!("{prefix}{bits}")).or_else(applied)
    }

    fn numbered(&self, code: &str) -> Option<Term> {
        let (name, numbers) = NUMBERED.iter().find_map(|known| Some((known.1, hole(code, known.0)?)))?;
        let numbers = numbers.split(',').map(|number| cpp::decimal::<i64>(number).map(|_| Term::word(number)));
        self.in_prelude(name).and(numbers.collect::<Option<_>>()).map(|numbers| Term::Applied(name, numbers))
    }
}
