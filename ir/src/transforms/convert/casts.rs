//! The casts that join converted and unconverted code.

use std::cell::{OnceCell, RefCell};

use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};

use super::types::{TypeConverter, Types};
use crate::context::{OpName, Type};
use crate::graph::{Builder, Definition, InsertPoint, Ir, Op, OpState, Use, Value};
use crate::prelude::traits::{Terminator, UnrealizedCast};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::transforms::rewrite::Failure;

pub(super) type Values = SmallVec<[Value; 2]>;

pub(super) fn is_cast(ir: &Ir, op: Op) -> bool {
    op.has_trait::<UnrealizedCast>(ir)
}

pub(super) fn have_types(ir: &Ir, values: &[Value], types: impl IntoIterator<Item = Type>) -> bool {
    values.iter().map(|value| value.ty(ir)).eq(types)
}

/// A builder at `point` with the location of `value`.
fn builder_for(ir: &mut Ir, point: InsertPoint, value: Value) -> Builder<'_> {
    let location = value.location(ir);
    let mut b = Builder::at(ir, point);
    b.set_location(location);
    b
}

/// What a value has become.
enum Converted {
    Already(Values),
    /// Its definition is not converted.
    ByCastTo(Types),
}

/// Makes the casts of one run of a conversion.
pub(super) struct Casts<'a> {
    pub(super) types: &'a TypeConverter,
    name: OnceCell<Option<OpName>>,
    /// The cast that all the converted users of an unconverted value share.
    shared: RefCell<HashMap<Value, Op>>,
}

impl<'a> Casts<'a> {
    pub(super) fn new(types: &'a TypeConverter) -> Self {
        Self { types, name: OnceCell::new(), shared: RefCell::default() }
    }

    pub(super) fn build(&self, b: &mut Builder<'_>, inputs: &[Value], types: &[Type]) -> Result<Op> {
        let name = self.name.get_or_init(|| OpName::all_registered(b).find(|it| it.has_trait::<UnrealizedCast>(b)));
        let missing = "types cannot be converted unless an op with the trait `UnrealizedCast` is loaded";
        let mut state = OpState::new(b, name.ok_or_else(|| Diagnostic::error(missing))?, b.location());
        Ok(b.create(state.add_operands(inputs.iter().copied()).add_result_types(types.iter().copied())))
    }

    fn look_up(&self, ir: &Ir, value: Value) -> Result<Converted, Failure> {
        let parts = self.types.parts(value.ty(ir))?;
        if parts[..] == [value.ty(ir)] {
            return Ok(Converted::Already(smallvec![value]));
        }
        let is_way_back = |&op: &Op| {
            is_cast(ir, op) && op.results(ir).len() == 1 && have_types(ir, op.operands(ir), parts.iter().copied())
        };
        Ok(match value.defining_op(ir).filter(is_way_back) {
            Some(cast) => Converted::Already(cast.operands(ir).into()),
            None if parts.is_empty() => Converted::Already(Values::new()),
            None => Converted::ByCastTo(parts),
        })
    }

    /// What `value` has become, for use where `b` stands.
    pub(super) fn converted_here(&self, b: &mut Builder<'_>, value: Value) -> Result<Values, Failure> {
        match self.look_up(b, value)? {
            Converted::Already(values) => Ok(values),
            Converted::ByCastTo(types) => Ok(self.build(b, &[value], &types)?.results(b).into()),
        }
    }

    /// What `value` has become, for use by `user`. A new cast follows the definition, so that all users can share it.
    pub(super) fn converted_for(&self, ir: &mut Ir, value: Value, user: Op) -> Result<Values, Failure> {
        let types = match self.look_up(ir, value)? {
            Converted::Already(values) => return Ok(values),
            Converted::ByCastTo(types) => types,
        };
        let is_intact = |cast: &Op| cast.is_live(ir) && cast.operands(ir) == [value];
        if let Some(cast) = self.shared.borrow().get(&value).copied().filter(is_intact) {
            return Ok(cast.results(ir).into());
        }
        let point = match value.definition(ir) {
            // Nothing can follow such a definition in its block.
            Definition::Result(op, _) if op.has_trait::<Terminator>(ir) || !op.successors(ir).is_empty() => {
                return self.converted_here(&mut Builder::before(ir, user), value);
            }
            Definition::Result(op, _) => InsertPoint::After(op),
            Definition::Argument(block, _) => InsertPoint::Start(block),
        };
        let cast = self.build(&mut builder_for(ir, point, value), &[value], &types)?;
        self.shared.borrow_mut().insert(value, cast);
        Ok(cast.results(ir).into())
    }

    /// A value of type `ty` that stands for `values`.
    pub(super) fn joined(&self, b: &mut Builder<'_>, values: &[Value], ty: Type) -> Result<Value> {
        match *values {
            [only] if only.ty(b) == ty => Ok(only),
            _ => Ok(self.build(b, values, &[ty])?.results(b)[0]),
        }
    }

    pub(super) fn replace_uses(&self, b: &mut Builder<'_>, old: Value, new: &[Value]) -> Result<()> {
        // They are listed first, since the cast may use `old` too.
        let uses: SmallVec<[Use; 8]> = old.uses(b).collect();
        if !uses.is_empty() {
            let joined = self.joined(b, new, old.ty(b))?;
            uses.into_iter().for_each(|Use { op, index }| op.set_operand(b, index, joined));
        }
        Ok(())
    }
}
