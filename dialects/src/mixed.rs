//! Mixed lists: numbers in an attribute, where `DYNAMIC` stands for the next of some operands.

use tomlir::builtin::DYNAMIC;
use tomlir::{Builder, Ir, Value};

use crate::arith::ConstantOp;

/// One entry of a mixed list.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Mixed {
    Static(i64),
    Dynamic(Value),
}

impl Mixed {
    /// The entries of a list, from the two parts that an op stores.
    pub(crate) fn join(numbers: &[i64], operands: &[Value]) -> Vec<Self> {
        let mut operands = operands.iter().copied().map(Self::Dynamic);
        numbers.iter().map_while(|&n| if n == DYNAMIC { operands.next() } else { Some(Self::Static(n)) }).collect()
    }

    /// The two parts that an op stores.
    pub(crate) fn split(entries: &[Self]) -> (Vec<i64>, Vec<Value>) {
        let operand = |entry: &Self| if let Self::Dynamic(value) = *entry { Some(value) } else { None };
        let numbers = entries.iter().map(|entry| entry.number().unwrap_or(DYNAMIC));
        (numbers.collect(), entries.iter().filter_map(operand).collect())
    }

    pub(crate) fn number(self) -> Option<i64> {
        if let Self::Static(number) = self { Some(number) } else { None }
    }

    /// The same entry, but static if its operand is a constant that is no less than `least`.
    pub(crate) fn folded_from(self, ir: &Ir, least: i64) -> Self {
        let Self::Dynamic(value) = self else { return self };
        value.constant_i64(ir).filter(|&number| number >= least && number != DYNAMIC).map_or(self, Self::Static)
    }

    /// The same entry, but static if its operand is a constant.
    pub(crate) fn folded(self, ir: &Ir) -> Self {
        self.folded_from(ir, i64::MIN)
    }

    /// Its operand, or else a new constant.
    pub(crate) fn to_value(self, b: &mut Builder<'_>) -> Value {
        match self {
            Self::Static(number) => ConstantOp::index(b, number).result(b),
            Self::Dynamic(value) => value,
        }
    }
}
