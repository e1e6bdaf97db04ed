//! Formulas that build `llvm` ops: `a * b + c` makes a multiplication and an addition.

use std::cell::{RefCell, RefMut};
use std::ops;

use tomlir::builtin::{FloatAttr, VectorType};
use tomlir::number::{Float, FloatKind, Integer};
use tomlir::rewrite::Failure;
use tomlir::{Attribute, Builder, Context, Op, Type, Value};

use super::build::{Build, with_element};
use super::flags;
use super::symbols::Symbols;
use crate::llvm::{self, FCmpPredicate, ICmpPredicate};

/// Where the ops of a formula go: before the op that it stands for.
pub(super) struct Scope<'s> {
    builder: RefCell<Builder<'s>>,
    root: Op,
    symbols: &'s Symbols,
    /// What each op on floats inherits from the root.
    fastmath: Option<Attribute>,
}

impl<'s> Scope<'s> {
    pub(super) fn new(b: &'s mut Builder<'_>, root: Op, symbols: &'s Symbols) -> Self {
        let (fastmath, point) = (flags::fastmath_of(b, root), b.insert_point());
        let mut builder = Builder::before(b, root);
        point.inspect(|&point| builder.set_insert_point(point));
        Self { builder: RefCell::new(builder), root, symbols, fastmath }
    }

    pub(super) fn number(&'s self, value: Value) -> Number<'s> {
        Number { scope: self, value }
    }

    /// No formula may be computed while this is held.
    pub(super) fn builder(&self) -> RefMut<'_, Builder<'s>> {
        self.builder.borrow_mut()
    }

    pub(super) fn root(&self) -> Op {
        self.root
    }
}

/// An integer or a float of LLVM, or a vector of them. `/` on integers is signed, and `>>` brings in zeros.
#[derive(Clone, Copy)]
pub(super) struct Number<'s> {
    pub(super) scope: &'s Scope<'s>,
    pub(super) value: Value,
}

impl<'s> Number<'s> {
    fn build(self, build: impl FnOnce(&mut Builder<'_>) -> Value) -> Self {
        Self { value: build(&mut self.scope.builder()), ..self }
    }

    pub(super) fn cx(self) -> Context {
        self.scope.builder().cx()
    }

    pub(super) fn element_type(self) -> Type {
        let b = self.scope.builder();
        self.value.ty(&b).element_type_or_self(&b)
    }

    /// `None` for an integer.
    pub(super) fn float_kind(self) -> Option<FloatKind> {
        self.element_type().float_kind(&self.scope.builder())
    }

    pub(super) fn width(self) -> u32 {
        self.element_type().bit_width(&self.scope.builder()).expect("an integer or a float has a width")
    }

    pub(super) fn is_vector(self) -> bool {
        let b = self.scope.builder();
        self.value.ty(&b).is::<VectorType>(&b)
    }

    /// A constant of this integer's type.
    pub(super) fn integer(self, number: impl Into<Integer>) -> Self {
        self.build(|b| b.integer(self.value.ty(b), number.into()))
    }

    /// A constant of this float's type.
    pub(super) fn float(self, number: f64) -> Self {
        self.exact_float(Float::from_f64(self.float_kind().expect("it is a float"), number))
    }

    pub(super) fn exact_float(self, number: Float) -> Self {
        self.build(|b| b.splat(self.value.ty(b), FloatAttr::of(b, number).into()))
    }

    /// The result of the op `name` on this number and `others`, which has the type of this one.
    pub(super) fn apply(self, name: &str, others: &[Self]) -> Self {
        let operands: Vec<_> = [self].iter().chain(others).map(|number| number.value).collect();
        let fastmath = self.scope.fastmath.filter(|_| self.float_kind().is_some());
        self.build(|b| {
            let attribute = fastmath.map(|flags| (flags::FASTMATH, flags));
            b.instruction(name, &operands, attribute.as_slice(), self.value.ty(b))
        })
    }

    /// The result of the cast `name`, which has elements of the type `element`.
    pub(super) fn cast(self, name: &str, element: Type) -> Self {
        if self.element_type() == element {
            return self;
        }
        self.build(|b| b.instruction(name, &[self.value], &[], with_element(b, self.value.ty(b), element)))
    }

    /// This integer, cut down or else extended by the op `extend`.
    pub(super) fn resize(self, extend: &str, element: Type) -> Self {
        let is_cut = element.bit_width(&self.cx()) < Some(self.width());
        self.cast(if is_cut { llvm::TruncOp::NAME } else { extend }, element)
    }

    /// This float as one of the type `element`.
    pub(super) fn to_float(self, element: Type) -> Self {
        match element.bit_width(&self.cx()).cmp(&Some(self.width())) {
            std::cmp::Ordering::Less => self.cast(llvm::FPTruncOp::NAME, element),
            // No instruction leads from `f16` to `bf16`.
            std::cmp::Ordering::Equal if element != self.element_type() => self.to_float(Type::F32).to_float(element),
            _ => self.cast(llvm::FPExtOp::NAME, element),
        }
    }

    /// This float, as an `f32` if it is narrower.
    pub(super) fn at_least_f32(self) -> Self {
        if self.width() < 32 { self.to_float(Type::F32) } else { self }
    }

    pub(super) fn icmp(self, predicate: ICmpPredicate, other: Self) -> Self {
        self.build(|b| b.compare(predicate, self.value, other.value))
    }

    pub(super) fn fcmp(self, predicate: FCmpPredicate, other: Self) -> Self {
        self.build(|b| b.compare_floats(predicate, self.value, other.value))
    }

    /// Whether this float equals `number`.
    pub(super) fn is(self, number: f64) -> Self {
        self.fcmp(FCmpPredicate::Oeq, self.float(number))
    }

    pub(super) fn is_zero(self) -> Self {
        if self.float_kind().is_some() { self.is(0.0) } else { self.icmp(ICmpPredicate::Eq, self.integer(0)) }
    }

    /// Whether this integer is below zero, if it is read as signed.
    pub(super) fn is_negative(self) -> Self {
        self.icmp(ICmpPredicate::Slt, self.integer(0))
    }

    pub(super) fn select(self, if_true: Self, if_false: Self) -> Self {
        self.build(|b| b.select(self.value, if_true.value, if_false.value))
    }

    /// The magnitude of this float.
    pub(super) fn abs(self) -> Self {
        self.apply(llvm::FAbsOp::NAME, &[])
    }

    pub(super) fn sqrt(self) -> Self {
        self.apply(llvm::SqrtOp::NAME, &[])
    }

    /// What the function of C's math library gives for this float and `others`. `name` is that for a `double`.
    /// The result is at least an `f32`.
    pub(super) fn call_libm(self, name: &str, others: &[Self]) -> Result<Self, Failure> {
        let arguments: Vec<_> = [self].iter().chain(others).map(|number| number.at_least_f32().value).collect();
        let suffix = match self.float_kind() {
            Some(FloatKind::F64) => "",
            Some(FloatKind::F80) => "l",
            Some(FloatKind::F128) => "f128",
            _ => "f",
        };
        let (name, b) = (format!("{name}{suffix}"), &mut *self.scope.builder());
        let (ty, Scope { root, symbols, .. }) = (arguments[0].ty(b), self.scope);
        let Some(vector) = ty.cast::<VectorType>(b) else {
            return Ok(Self { value: symbols.call(b, *root, &name, &arguments, ty)?, ..self });
        };
        if !vector.scalable_dims(b).is_empty() {
            return Err(format!("'{name}' cannot be called for each element of a scalable vector").into());
        }
        let (element, mut value) = (vector.element_type(b), b.poison(ty));
        for lane in 0..vector.shape(b)[0] {
            let lane = b.index(lane);
            let pick = |&vector: &Value| b.instruction(llvm::ExtractElementOp::NAME, &[vector, lane], &[], element);
            let scalars: Vec<_> = arguments.iter().map(pick).collect();
            let result = symbols.call(b, *root, &name, &scalars, element)?;
            value = b.instruction(llvm::InsertElementOp::NAME, &[value, result, lane], &[], ty);
        }
        Ok(Self { value, ..self })
    }
}

/// Each operator, with its op on integers and its op on floats.
macro_rules! operators {
    ($($operator:ident $method:ident $on_integers:ident $on_floats:ident;)*) => {$(
        impl ops::$operator for Number<'_> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let is_float = self.float_kind().is_some();
                self.apply(if is_float { llvm::$on_floats::NAME } else { llvm::$on_integers::NAME }, &[other])
            }
        }
    )*};
}

operators! {
    Add add AddOp FAddOp;
    Sub sub SubOp FSubOp;
    Mul mul MulOp FMulOp;
    Div div SDivOp FDivOp;
    BitAnd bitand AndOp AndOp;
    BitOr bitor OrOp OrOp;
    BitXor bitxor XOrOp XOrOp;
    Shl shl ShlOp ShlOp;
    Shr shr LShrOp LShrOp;
}

impl ops::Neg for Number<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.apply(llvm::FNegOp::NAME, &[])
    }
}
