//! What types become, and how a value gets from one side to the other.

use std::cell::RefCell;
use std::fmt;

use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};

use crate::context::{Context, Type, TypeView};
use crate::graph::{Block, Builder, Ir, Op, Region, Value};
use crate::prelude::builtin::FunctionType;
use crate::prelude::interfaces::Callable;
use crate::transforms::rewrite::Failure;

pub(super) type Types = SmallVec<[Type; 4]>;
type Rule = dyn Fn(Type, &TypeConverter) -> Result<Option<Vec<Type>>, Failure>;
type ToSource = dyn Fn(&mut Builder<'_>, &[Value], Type) -> Option<Value>;
type ToTarget = dyn Fn(&mut Builder<'_>, Value, &[Type]) -> Option<Vec<Value>>;

/// What each type becomes: one type, several, or none. A type that stays as it is is *legal*.
///
/// The newest rule is asked first, and with `Ok(None)` leaves the type to the older ones. If none takes it, a function
/// type has its inputs and results converted, and any other type is legal. What a rule gives must be legal.
///
/// ```
/// use tomlir::builtin::{IndexType, TupleType};
/// use tomlir::convert::TypeConverter;
/// use tomlir::{Context, Type};
///
/// let cx = &Context::new([]);
/// let mut types = TypeConverter::new(cx);
/// types.one_to_one(|_: IndexType, _, _| Ok(Some(Type::I64)));
/// types.one_to_many(|tuple: TupleType, cx, types| types.convert_all(tuple.types(cx).iter().copied()).map(Some));
///
/// assert_eq!(types.convert_all([TupleType::new(cx, &[Type::INDEX, Type::F32]).into()])?, [Type::I64, Type::F32]);
/// assert!(types.is_legal(Type::F32));
/// # Ok::<(), tomlir::rewrite::Failure>(())
/// ```
pub struct TypeConverter {
    cx: Context,
    rules: Vec<Box<Rule>>,
    known: RefCell<HashMap<Type, Types>>,
    to_source: Vec<Box<ToSource>>,
    to_target: Vec<Box<ToTarget>>,
}

impl TypeConverter {
    /// One for the types of `cx`, with no rules.
    pub fn new(cx: &Context) -> Self {
        let known = RefCell::default();
        Self { cx: cx.clone(), rules: Vec::new(), known, to_source: Vec::new(), to_target: Vec::new() }
    }

    /// Adds a rule that makes one type of a `T`. A [`Failure`] says why the type has no conversion.
    pub fn one_to_one<T: TypeView>(
        &mut self,
        rule: impl Fn(T, &Context, &Self) -> Result<Option<Type>, Failure> + 'static,
    ) -> &mut Self {
        self.one_to_many(move |ty, cx, types| Ok(rule(ty, cx, types)?.map(|only| vec![only])))
    }

    /// Adds a rule that makes any number of types of a `T`. A [`Failure`] says why the type has no conversion.
    pub fn one_to_many<T: TypeView>(
        &mut self,
        rule: impl Fn(T, &Context, &Self) -> Result<Option<Vec<Type>>, Failure> + 'static,
    ) -> &mut Self {
        self.known.get_mut().clear();
        self.rules
            .push(Box::new(move |ty, types| ty.cast(&types.cx).map_or(Ok(None), |ty| rule(ty, &types.cx, types))));
        self
    }

    /// Adds a rule for any type at all, which is asked after all the others. With it a type need not be legal just
    /// because no rule names it. Only the first such rule counts.
    pub fn otherwise(&mut self, rule: impl Fn(Type, &Context, &Self) -> Result<Type, Failure> + 'static) -> &mut Self {
        self.known.get_mut().clear();
        self.rules.insert(0, Box::new(move |ty, types| Ok(Some(vec![rule(ty, &types.cx, types)?]))));
        self
    }

    /// Adds a way to make a value of an original type from converted values, for a user that was not converted.
    /// With `None` the older ways are tried.
    pub fn materialize_source(
        &mut self,
        build: impl Fn(&mut Builder<'_>, &[Value], Type) -> Option<Value> + 'static,
    ) -> &mut Self {
        self.to_source.push(Box::new(build));
        self
    }

    /// Adds a way to make values of converted types from a value whose definition was not converted.
    /// With `None` the older ways are tried.
    pub fn materialize_target(
        &mut self,
        build: impl Fn(&mut Builder<'_>, Value, &[Type]) -> Option<Vec<Value>> + 'static,
    ) -> &mut Self {
        self.to_target.push(Box::new(build));
        self
    }

    /// The one type that `ty` becomes.
    ///
    /// # Errors
    /// If it has no conversion, or does not become exactly one type.
    pub fn convert(&self, ty: impl Into<Type>) -> Result<Type, Failure> {
        let ty = ty.into();
        match self.parts(ty)?[..] {
            [only] => Ok(only),
            ref parts => Err(self.is_not_one(ty, parts.len())),
        }
    }

    /// All that `types` become, in order.
    ///
    /// # Errors
    /// If one has no conversion.
    pub fn convert_all(&self, types: impl IntoIterator<Item = Type>) -> Result<Vec<Type>, Failure> {
        let mut converted = Vec::new();
        for ty in types {
            converted.extend(self.parts(ty)?);
        }
        Ok(converted)
    }

    /// Whether `ty` stays as it is.
    pub fn is_legal(&self, ty: impl Into<Type>) -> bool {
        let ty = ty.into();
        self.parts(ty).is_ok_and(|parts| parts[..] == [ty])
    }

    /// Whether the types of the op's operands, results and block arguments are legal, and its signature if it has one.
    pub fn is_converted(&self, ir: &Ir, op: impl Into<Op>) -> bool {
        let op = op.into();
        let mut blocks = op.regions(ir).iter().flat_map(|region| region.blocks(ir));
        op.operand_types(ir).all(|ty| self.is_legal(ty))
            && self.has_converted_results(ir, op)
            && blocks.all(|block| self.has_converted_arguments(ir, block))
    }

    /// Names the first type that keeps `op` from being [converted](Self::is_converted).
    pub(super) fn why_not_converted(&self, ir: &Ir, op: Op) -> Option<String> {
        let among = |noun: &str, owner: &str, types: &mut dyn Iterator<Item = Type>| {
            let (index, ty) = types.enumerate().find(|&(_, ty)| !self.is_legal(ty))?;
            Some(format!("{noun} #{index}{owner} has the illegal type '{}'", ty.display(ir)))
        };
        let in_signature = || {
            let signature = ir.cast::<Callable>(op)?.signature(ir);
            among("input", " of its signature", &mut signature.inputs(ir).iter().copied())
                .or_else(|| among("result", " of its signature", &mut signature.results(ir).iter().copied()))
        };
        let in_region = |(index, region): (usize, &Region)| {
            region.blocks(ir).enumerate().find_map(|(number, block)| {
                let mut types = block.arguments(ir).iter().map(|argument| argument.ty(ir));
                among("argument", &format!(" of block #{number} in region #{index}"), &mut types)
            })
        };
        among("operand", "", &mut op.operand_types(ir))
            .or_else(|| among("result", "", &mut op.result_types(ir)))
            .or_else(in_signature)
            .or_else(|| op.regions(ir).iter().enumerate().find_map(in_region))
    }

    pub(super) fn has_converted_results(&self, ir: &Ir, op: Op) -> bool {
        let signature = ir.cast::<Callable>(op).map(|callable| callable.signature(ir));
        let mut parts = signature.iter().flat_map(|it| it.inputs(ir).iter().chain(it.results(ir)));
        op.result_types(ir).all(|ty| self.is_legal(ty)) && parts.all(|&ty| self.is_legal(ty))
    }

    pub(super) fn has_converted_arguments(&self, ir: &Ir, block: Block) -> bool {
        block.arguments(ir).iter().all(|argument| self.is_legal(argument.ty(ir)))
    }

    pub(super) fn convert_signature(&self, signature: FunctionType) -> Result<FunctionType, Failure> {
        let convert = |types: &[Type]| self.convert_all(types.iter().copied());
        Ok(FunctionType::new(&self.cx, &convert(signature.inputs(&self.cx))?, &convert(signature.results(&self.cx))?))
    }

    pub(super) fn parts(&self, ty: Type) -> Result<Types, Failure> {
        if self.rules.is_empty() {
            return Ok(smallvec![ty]);
        }
        if let Some(parts) = self.known.borrow().get(&ty) {
            return Ok(Types::from_slice(parts));
        }
        let parts = match self.rules.iter().rev().find_map(|rule| rule(ty, self).transpose()) {
            Some(parts) => parts?.into(),
            None => match ty.cast(&self.cx) {
                Some(signature) => smallvec![self.convert_signature(signature)?.into()],
                None => smallvec![ty],
            },
        };
        self.known.borrow_mut().insert(ty, Types::from_slice(&parts));
        Ok(parts)
    }

    /// What the type of each value becomes.
    pub(super) fn parts_of(&self, ir: &Ir, values: &[Value]) -> Result<Vec<Types>, Failure> {
        values.iter().map(|value| self.parts(value.ty(ir))).collect()
    }

    pub(super) fn is_not_one(&self, ty: Type, count: usize) -> Failure {
        format!("'{}' becomes {count} types, but one is needed", ty.display(&self.cx)).into()
    }

    /// Values of `types` that stand for `inputs`, if a materialization makes them.
    pub(super) fn materialize(&self, b: &mut Builder<'_>, inputs: &[Value], types: &[Type]) -> Option<Vec<Value>> {
        match (inputs, types) {
            (&[input], _) if self.parts(input.ty(b)).is_ok_and(|parts| parts[..] == *types) => {
                self.to_target.iter().rev().find_map(|build| b.attempt(|b| build(b, input, types)))
            }
            (_, &[ty]) => {
                self.to_source.iter().rev().find_map(|build| b.attempt(|b| Some(vec![build(b, inputs, ty)?])))
            }
            _ => None,
        }
    }
}

impl fmt::Debug for TypeConverter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TypeConverter").finish_non_exhaustive()
    }
}
