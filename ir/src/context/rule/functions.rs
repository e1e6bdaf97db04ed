//! The functions of rules that need the values of all their arguments.

use hashbrown::HashSet;
use smallvec::SmallVec;

use super::evaluate::{Evaluator, Outcome};
use super::{Failure, Value};
use crate::context::def::{Function, Rule};
use crate::context::{Attribute, Type};
use crate::prelude::builtin::{DYNAMIC, MemRefType, UnrankedMemRefType, UnrankedTensorType};
use crate::prelude::interfaces::ShapedType;
use crate::support::diagnostic::Diagnostic;

use Value::{Bool, Int, List, Unknown};

/// Three-valued `any` if `deciding` is true, and `all` if it is false.
fn reduce(
    deciding: bool,
    truths: impl Iterator<Item = Result<Option<bool>, Failure>>,
) -> Result<Option<bool>, Failure> {
    let mut result = Some(!deciding);
    for truth in truths {
        match truth? {
            Some(truth) if truth == deciding => return Ok(Some(deciding)),
            Some(_) => {}
            None => result = None,
        }
    }
    Ok(result)
}

fn arithmetic(function: Function, left: i64, right: i64) -> Result<i64, Failure> {
    let rounds_toward_zero = |remainder: i64| remainder != 0 && (remainder < 0) != (right < 0);
    let result = match function {
        Function::Divide | Function::Remainder if right == 0 => return Err(Failure::DivisionByZero),
        Function::Divide => {
            left.checked_div(right).map(|quotient| quotient - i64::from(rounds_toward_zero(left % right)))
        }
        Function::Remainder => {
            Some(left.wrapping_rem(right)).map(|rest| if rounds_toward_zero(rest) { rest + right } else { rest })
        }
        Function::Subtract => left.checked_sub(right),
        Function::Multiply | Function::Product => left.checked_mul(right),
        Function::Min => Some(left.min(right)),
        Function::Max => Some(left.max(right)),
        _ => left.checked_add(right),
    };
    result.ok_or(Failure::Overflow)
}

/// A negative position counts from the end.
fn from_start(position: i64, len: usize) -> i64 {
    if position < 0 { position + len as i64 } else { position }
}

fn refused(error: Diagnostic) -> Failure {
    Failure::Other(error.message().into())
}

impl<'a> Evaluator<'a> {
    pub(super) fn call(&mut self, function: Function, arguments: &'static [Rule]) -> Outcome<'a> {
        let mut values = SmallVec::<[Value<'a>; 3]>::new();
        for argument in arguments {
            values.push(self.evaluate(argument)?);
        }
        Ok(match (function, &values[..]) {
            (Function::List, items) => List(items.into()),
            (Function::Concat, lists) => self.concat(lists)?,
            (Function::Known, [value]) => Bool(!matches!(value, Unknown)),
            (Function::Not, [Bool(truth)]) => Bool(!truth),
            (Function::Equal, [left, right]) => self.equal(left, right)?.into(),
            (Function::Less, [Int(left), Int(right)]) => Bool(left < right),
            (Function::InRange, [item, start, end]) => {
                let less = |left: &Value<'_>, right: &Value<'_>| {
                    if let (Int(left), Int(right)) = (left, right) { Some(left < right) } else { None }
                };
                reduce(false, [less(item, start).map(|is_before| !is_before), less(item, end)].into_iter().map(Ok))?
                    .into()
            }
            (Function::In, [item, List(items)]) => {
                reduce(true, items.iter().map(|other| self.equal(item, other)))?.into()
            }
            (Function::HasFlags, [Value::Case(_, wanted), Value::Case(_, flags)]) => Bool(flags & wanted == *wanted),
            (Function::Range, &[Int(start), Int(end)]) => {
                self.spend(usize::try_from(end.saturating_sub(start)).unwrap_or(0))?;
                List((start..end).map(Int).collect())
            }
            (_, &[Int(left), Int(right)]) => Int(arithmetic(function, left, right)?),
            (_, [List(items), rest @ ..]) => self.list_function(function, items, rest)?,
            (_, [Value::Type(ty), rest @ ..]) => self.type_function(function, *ty, rest)?,
            (Function::Elements, &[Value::Attribute(attribute)]) => self.elements(attribute, usize::MAX)?,
            (Function::StoredElements, &[Value::Attribute(attribute)]) => self.elements(attribute, 1)?,
            (Function::TypeOf, [typed @ Value::Attribute(attribute)]) => {
                Value::Type(attribute.related_type(self.cx).ok_or_else(|| Failure::of(self.cx, typed, "has no type"))?)
            }
            _ => Unknown,
        })
    }

    fn concat(&mut self, lists: &[Value<'a>]) -> Outcome<'a> {
        let mut all = Vec::new();
        for list in lists {
            let List(items) = list else { return Ok(Unknown) };
            self.spend(items.len())?;
            all.extend_from_slice(items);
        }
        Ok(List(all.into()))
    }

    fn equal(&mut self, left: &Value<'a>, right: &Value<'a>) -> Result<Option<bool>, Failure> {
        self.spend(1)?;
        match (left, right) {
            (List(left), List(right)) if left.len() != right.len() => Ok(Some(false)),
            (List(left), List(right)) => {
                reduce(false, left.iter().zip(right.iter()).map(|(left, right)| self.equal(left, right)))
            }
            _ => Ok(Scalar::of(left).zip(Scalar::of(right)).map(|(left, right)| left == right)),
        }
    }

    fn list_function(&mut self, function: Function, items: &[Value<'a>], rest: &[Value<'a>]) -> Outcome<'a> {
        let len = items.len();
        match (function, rest) {
            (Function::Len, []) => return Ok(Int(len as i64)),
            (Function::Index, &[Int(index)]) => {
                let found = usize::try_from(from_start(index, len)).ok().and_then(|at| items.get(at));
                return found.cloned().ok_or(Failure::OutOfRange { index, len });
            }
            _ => self.spend(len)?,
        }
        Ok(match (function, rest) {
            (Function::Slice, &[Int(start), Int(end)]) => {
                let [start, end] = [start, end].map(|bound| from_start(bound, len).clamp(0, len as i64) as usize);
                List(items[start..end.max(start)].into())
            }
            (Function::All | Function::Any, []) => {
                reduce(function == Function::Any, items.iter().map(|item| Ok(item.truth())))?.into()
            }
            (Function::Distinct, []) => self.distinct(items)?.into(),
            (Function::Sum | Function::Product | Function::Min | Function::Max, [])
                if !items.iter().any(|item| matches!(item, Unknown)) =>
            {
                let mut integers =
                    items.iter().filter_map(|item| if let Int(value) = *item { Some(value) } else { None });
                let first = match function {
                    Function::Sum => 0,
                    Function::Product => 1,
                    _ => integers.next().ok_or(Failure::OutOfRange { index: 0, len })?,
                };
                Int(integers.try_fold(first, |total, next| arithmetic(function, total, next))?)
            }
            _ => Unknown,
        })
    }

    fn distinct(&mut self, items: &[Value<'a>]) -> Result<Option<bool>, Failure> {
        if let [List(_), ..] = items {
            let pairs = (0..items.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
            return Ok(reduce(true, pairs.map(|(earlier, later)| self.equal(&items[earlier], &items[later])))?
                .map(|has_twins| !has_twins));
        }
        let mut seen = HashSet::new();
        reduce(
            false,
            items
                .iter()
                .map(|item| Ok(Scalar::of(item).map(|item| seen.insert(item)).or((items.len() == 1).then_some(true)))),
        )
    }

    fn type_function(&mut self, function: Function, ty: Type, rest: &[Value<'a>]) -> Outcome<'a> {
        let (cx, shaped) = (self.cx, ty.cast::<ShapedType>(self.cx));
        let lacks = |what| Failure::of(cx, &Value::Type(ty), what);
        let shape = || shaped.map(|shaped| shaped.shape(cx)).ok_or_else(|| lacks("has no shape"));
        Ok(match (function, rest) {
            (Function::Rank, []) => shape()?.map_or(Unknown, |sizes| Int(sizes.len() as i64)),
            (Function::Shape, []) => match shape()? {
                Some(sizes) => self.stored_list(sizes, |&size| if size == DYNAMIC { Unknown } else { Int(size) })?,
                None => Unknown,
            },
            (Function::DynamicCount, []) => {
                let Some(sizes) = shape()? else { return Ok(Unknown) };
                self.spend_on_stored(sizes.len())?;
                Int(sizes.iter().filter(|&&size| size == DYNAMIC).count() as i64)
            }
            (Function::SymbolCount, []) => {
                shape()?;
                Int(ty.cast::<MemRefType>(cx).map_or(0, |memref| memref.symbol_count(cx)) as i64)
            }
            (Function::ElementType, []) => Value::Type(ty.element_type_or_self(cx)),
            (Function::BitWidth, []) => Int(ty.bit_width(cx).ok_or_else(|| lacks("has no bit width"))?.into()),
            (Function::I1Like, []) => Value::Type(ty.i1_like(cx).ok_or_else(|| lacks("cannot hold booleans"))?),
            (Function::WithElementType, &[Value::Type(element)]) => Value::Type(
                shaped.map_or(Ok(element), |shaped| shaped.with_element_type(cx, element)).map_err(refused)?,
            ),
            (Function::WithShape, [sizes]) => self.with_shape(shaped.ok_or_else(|| lacks("has no shape"))?, sizes)?,
            _ => Unknown,
        })
    }

    /// An unknown size becomes `?`, and an unknown list makes a tensor or a memref unranked.
    fn with_shape(&mut self, ty: ShapedType, sizes: &Value<'a>) -> Outcome<'a> {
        let (cx, element) = (self.cx, ty.element_type(self.cx));
        let made = match sizes {
            List(sizes) => {
                self.spend(sizes.len())?;
                let sizes = sizes.iter().map(|size| if let Int(size) = *size { size } else { DYNAMIC });
                ty.with_shape(cx, &sizes.collect::<SmallVec<[i64; 8]>>())
            }
            _ if ty.rank(cx).is_none() => Ok(*ty),
            _ if ty.is_tensor(cx) => UnrankedTensorType::try_new(cx, element).map(Type::from),
            _ => match ty.cast::<MemRefType>(cx) {
                Some(memref) => UnrankedMemRefType::try_new(cx, element, memref.memory_space(cx)).map(Type::from),
                None => return Ok(Unknown),
            },
        };
        made.map(Value::Type).map_err(refused)
    }
}

/// A known value that is not a list.
#[derive(PartialEq, Eq, Hash)]
enum Scalar<'a> {
    Bits(u64),
    Str(&'a [u8]),
    Type(Type),
    Attribute(Attribute),
}

impl<'a> Scalar<'a> {
    fn of(value: &Value<'a>) -> Option<Self> {
        Some(match *value {
            Unknown | List(_) => return None,
            Int(value) => Self::Bits(value.cast_unsigned()),
            Bool(truth) => Self::Bits(truth.into()),
            Value::Case(_, bits) => Self::Bits(bits),
            Value::Str(text) => Self::Str(text),
            Value::Type(ty) => Self::Type(ty),
            Value::Attribute(attribute) => Self::Attribute(attribute),
        })
    }
}
