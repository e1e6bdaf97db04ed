//! Evaluating constraints.

use super::{Constraint, ConstraintArg, ParamKind, ParametricDef, Predicate, Subject, TraitUse, TypeBuilder};
use crate::context::def::ParametricSyntax;
use crate::context::rule::Inputs;
use crate::context::{Attribute, Context, Interned, Param, Type};
use crate::support::diagnostic::{Diagnostic, Result, refuse};

impl Constraint {
    pub fn admits_type(&self, cx: &Context, ty: Type) -> bool {
        self.predicate.holds(Subject::Type(cx, ty))
    }

    pub fn admits_attribute(&self, cx: &Context, attribute: Attribute) -> bool {
        self.predicate.holds(Subject::Attribute(cx, attribute))
    }
}

impl Predicate {
    pub(crate) fn holds(&self, subject: Subject<'_>) -> bool {
        match (*self, subject) {
            (Self::Always, _) => true,
            (Self::All(parts), _) => parts.iter().all(|part| part.holds(subject)),
            (Self::Any(parts), _) => parts.iter().any(|part| part.holds(subject)),
            (Self::Not(inner), _) => !inner.holds(subject),
            (Self::Hook(def, args), _) => def.hooks.check.is_none_or(|check| check(subject, args)),
            (Self::Is(kind), _) => subject.kind().is_some_and(|found| std::ptr::eq(found, kind.get())),
            (Self::HasTrait(def), _) => subject.kind().is_some_and(|kind| TraitUse::find(kind.traits, def).is_some()),
            (Self::Implements(def), Subject::Type(cx, ty)) => ty.find_interface(cx, def).is_some(),
            (Self::Implements(def), Subject::Attribute(cx, attribute)) => attribute.find_interface(cx, def).is_some(),
            (Self::Enum(def), Subject::Attribute(cx, attribute)) => def.value_of(cx, attribute).is_some(),
            (Self::Implements(_) | Self::Enum(_), _) => false,
        }
    }
}

impl Subject<'_> {
    fn kind(self) -> Option<&'static ParametricDef> {
        match self {
            Self::Type(cx, ty) => Some(ty.def(cx)),
            Self::Attribute(cx, attribute) => Some(attribute.def(cx)),
            Self::Region(..) => None,
        }
    }
}

/// A constraint that is the argument of a hook, with the plain function that the hook takes it as.
#[derive(Clone, Copy)]
pub struct PassedConstraint<T> {
    pub constraint: &'static Constraint,
    pub function: fn(&Context, T) -> bool,
}

pub type TypeCheck = PassedConstraint<Type>;
pub type AttributeCheck = PassedConstraint<Attribute>;

impl ConstraintArg {
    pub fn type_check(&self) -> fn(&Context, Type) -> bool {
        if let Self::Type(check) = self { check.function } else { |_, _| false }
    }

    pub fn attribute_check(&self) -> fn(&Context, Attribute) -> bool {
        if let Self::Attribute(check) = self { check.function } else { |_, _| false }
    }
}

impl TypeBuilder {
    /// `none` if a hook refuses to make the type. No constraint on the type admits that.
    pub(crate) fn build(self, cx: &Context) -> Type {
        match self {
            Self::Plain(kind) => Type::intern(cx, kind, &mut []).unwrap_or(Type::NONE),
            Self::Hook(def, args) => def.hooks.build.map_or(Type::NONE, |build| build(cx, args)),
        }
    }
}

impl ParametricDef {
    pub(crate) fn is_verbatim(&self) -> bool {
        matches!(self.syntax, ParametricSyntax::Verbatim)
    }

    /// Refuses parameters that break a constraint or a check, or that the `verify` hook refuses.
    pub(crate) fn check(&self, cx: &Context, params: &[Param<'_>]) -> Result<()> {
        for (parameter, param) in self.parameters.iter().zip(params) {
            if let ParamKind::Type(constraint, _) | ParamKind::Attribute(constraint, _) = parameter.kind
                && !(param.types().iter().all(|&ty| constraint.admits_type(cx, ty))
                    && param.attributes().all(|attribute| constraint.admits_attribute(cx, attribute)))
            {
                return refuse(format_args!("failed to verify '{}': {}", parameter.name, constraint.summary));
            }
        }
        if let [Param::Bytes(body), ..] = params
            && self.is_verbatim()
        {
            self.check_verbatim(cx, body)?;
        }
        for check in self.checks {
            check.run(cx, Inputs::Parameters(self.parameters, params)).map_err(Diagnostic::error)?;
        }
        self.hooks.verify.map_or(Ok(()), |verify| verify(cx, params))
    }
}
