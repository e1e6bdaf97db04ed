//! Short ways to build the `llvm` ops that many patterns need.

use tomlir::builtin::{DenseArrayAttr, DenseElementsAttr, IntegerAttr, TypeAttr, VectorType};
use tomlir::number::Integer;
use tomlir::{Attribute, Block, Builder, Context, Op, OpName, OpState, Type, Value};

use super::types;
use crate::llvm::{self, FCmpPredicate, GEPArg, ICmpPredicate, LLVMArrayType, LLVMStructType};

/// How many `insertvalue`s are looked through for a field. It keeps the time linear.
const LONGEST_SEARCH: usize = 32;

/// The type of the field of an aggregate at `position`.
pub(super) fn field_type(cx: &Context, aggregate: Type, position: &[i64]) -> Type {
    position.iter().fold(aggregate, |outer, &index| match outer.cast::<LLVMArrayType>(cx) {
        Some(array) => array.element_type(cx),
        None => outer.cast::<LLVMStructType>(cx).expect("only an aggregate has fields").body(cx)[index as usize],
    })
}

/// `element`, or a vector of it if `like` is a vector.
pub(super) fn with_element(cx: &Context, like: Type, element: Type) -> Type {
    let vector = like.cast::<VectorType>(cx);
    vector.map_or(element, |it| VectorType::new(cx, it.shape(cx), element, it.scalable_dims(cx)).into())
}

/// Methods of a [`Builder`]. An integer is an `i64` unless its type is given.
pub(super) trait Build {
    /// The op `name`, which has no regions, and no operands of variable length.
    fn op(&mut self, name: &str, operands: &[Value], attributes: &[(&str, Attribute)], result: Option<Type>) -> Op;
    /// The same, for one with a result.
    fn instruction(&mut self, name: &str, operands: &[Value], attributes: &[(&str, Attribute)], ty: Type) -> Value;
    fn binary(&mut self, name: &str, left: Value, right: Value) -> Value;
    /// Builds nothing if `value` has that type.
    fn cast_to(&mut self, name: &str, value: Value, ty: Type) -> Value;

    fn constant(&mut self, value: Attribute, ty: Type) -> Value;
    /// The number `element`, or a vector of it.
    fn splat(&mut self, ty: Type, element: Attribute) -> Value;
    fn integer(&mut self, ty: Type, number: Integer) -> Value;
    fn index(&mut self, number: i64) -> Value;
    fn poison(&mut self, ty: Type) -> Value;

    fn compare(&mut self, predicate: ICmpPredicate, left: Value, right: Value) -> Value;
    fn compare_floats(&mut self, predicate: FCmpPredicate, left: Value, right: Value) -> Value;
    fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value;

    /// A field of an aggregate. If it was just put there, this is the value that was put.
    fn extract(&mut self, aggregate: Value, position: &[i64]) -> Value;
    fn insert_value(&mut self, aggregate: Value, value: Value, position: &[i64]) -> Value;
    /// A struct of these fields.
    fn pack(&mut self, ty: Type, fields: &[Value]) -> Value;

    /// The address that is `count` values of the type `element` past `pointer`.
    fn advance(&mut self, pointer: Value, element: Type, count: Value) -> Value;
    /// The bytes that `count` values of the type `element` take, which only the target knows.
    fn size_of(&mut self, element: Type, count: Value) -> Value;
    fn address_of(&mut self, symbol: &str, ty: Type) -> Value;
    fn alloca(&mut self, element: Type, count: Value) -> Value;
    /// Copies `value` to the stack, and gives its address.
    fn spill(&mut self, value: Value) -> Value;
    fn load(&mut self, address: Value, ty: Type) -> Value;
    fn store(&mut self, value: Value, address: Value) -> Op;
    fn memcpy(&mut self, to: Value, from: Value, bytes: Value);

    fn branch(&mut self, to: Block, operands: &[Value]);
    fn branch_on(&mut self, condition: Value, if_true: Block, if_false: Block);
}

impl Build for Builder<'_> {
    fn op(&mut self, name: &str, operands: &[Value], attributes: &[(&str, Attribute)], result: Option<Type>) -> Op {
        let mut state = state(self, name);
        state.add_operands(operands.iter().copied()).add_result_types(result);
        for &(name, value) in attributes {
            state.set_attribute(self, name, value);
        }
        self.create(&mut state)
    }

    fn instruction(&mut self, name: &str, operands: &[Value], attributes: &[(&str, Attribute)], ty: Type) -> Value {
        self.op(name, operands, attributes, Some(ty)).results(self)[0]
    }

    fn binary(&mut self, name: &str, left: Value, right: Value) -> Value {
        self.instruction(name, &[left, right], &[], left.ty(self))
    }

    fn cast_to(&mut self, name: &str, value: Value, ty: Type) -> Value {
        if value.ty(self) == ty { value } else { self.instruction(name, &[value], &[], ty) }
    }

    fn constant(&mut self, value: Attribute, ty: Type) -> Value {
        self.instruction(llvm::ConstantOp::NAME, &[], &[("value", value)], ty)
    }

    fn splat(&mut self, ty: Type, element: Attribute) -> Value {
        let elements = || DenseElementsAttr::splat(self, ty, element).expect("it is of the vector's element type");
        self.constant(if ty.is::<VectorType>(self) { elements().into() } else { element }, ty)
    }

    fn integer(&mut self, ty: Type, number: Integer) -> Value {
        self.splat(ty, IntegerAttr::new(self, ty.element_type_or_self(self), number).into())
    }

    fn index(&mut self, number: i64) -> Value {
        self.constant(IntegerAttr::new(self, Type::I64, number).into(), Type::I64)
    }

    fn poison(&mut self, ty: Type) -> Value {
        self.instruction(llvm::PoisonOp::NAME, &[], &[], ty)
    }

    fn compare(&mut self, predicate: ICmpPredicate, left: Value, right: Value) -> Value {
        llvm::ICmpOp::build(self, left, right, predicate).res(self)
    }

    fn compare_floats(&mut self, predicate: FCmpPredicate, left: Value, right: Value) -> Value {
        llvm::FCmpOp::build(self, left, right, predicate).res(self)
    }

    fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        llvm::SelectOp::build(self, condition, if_true, if_false).res(self)
    }

    fn extract(&mut self, aggregate: Value, position: &[i64]) -> Value {
        let mut source = aggregate;
        for _ in 0..LONGEST_SEARCH {
            let Some(insert) = source.defining_op(self).and_then(|op| self.cast::<llvm::InsertValueOp>(op)) else {
                break;
            };
            match insert.position(self) {
                put if put == position => return insert.value(self),
                put if put.starts_with(position) || position.starts_with(put) => break,
                _ => source = insert.container(self),
            }
        }
        let ty = field_type(self, aggregate.ty(self), position);
        let position = [("position", DenseArrayAttr::new(self, Type::I64, position).into())];
        self.instruction(llvm::ExtractValueOp::NAME, &[aggregate], &position, ty)
    }

    fn insert_value(&mut self, aggregate: Value, value: Value, position: &[i64]) -> Value {
        let position = [("position", DenseArrayAttr::new(self, Type::I64, position).into())];
        self.instruction(llvm::InsertValueOp::NAME, &[aggregate, value], &position, aggregate.ty(self))
    }

    fn pack(&mut self, ty: Type, fields: &[Value]) -> Value {
        let empty = self.poison(ty);
        fields.iter().zip(0..).fold(empty, |packed, (&field, index)| self.insert_value(packed, field, &[index]))
    }

    fn advance(&mut self, pointer: Value, element: Type, count: Value) -> Value {
        llvm::GEPOp::at(self, pointer, element, &[GEPArg::Value(count)]).res(self)
    }

    fn size_of(&mut self, element: Type, count: Value) -> Value {
        let null = self.instruction(llvm::ZeroOp::NAME, &[], &[], types::pointer(self));
        let end = self.advance(null, element, count);
        self.cast_to(llvm::PtrToIntOp::NAME, end, Type::I64)
    }

    fn address_of(&mut self, symbol: &str, ty: Type) -> Value {
        llvm::AddressOfOp::build(self, symbol, ty).res(self)
    }

    fn alloca(&mut self, element: Type, count: Value) -> Value {
        let element = [("elem_type", TypeAttr::new(self, element).into())];
        self.instruction(llvm::AllocaOp::NAME, &[count], &element, types::pointer(self))
    }

    fn spill(&mut self, value: Value) -> Value {
        let one = self.index(1);
        let address = self.alloca(value.ty(self), one);
        self.store(value, address);
        address
    }

    fn load(&mut self, address: Value, ty: Type) -> Value {
        self.instruction(llvm::LoadOp::NAME, &[address], &[], ty)
    }

    fn store(&mut self, value: Value, address: Value) -> Op {
        self.op(llvm::StoreOp::NAME, &[value, address], &[], None)
    }

    fn memcpy(&mut self, to: Value, from: Value, bytes: Value) {
        self.op(llvm::MemcpyOp::NAME, &[to, from, bytes], &[("isVolatile", Attribute::FALSE)], None);
    }

    fn branch(&mut self, to: Block, operands: &[Value]) {
        llvm::BrOp::build(self, operands, to);
    }

    fn branch_on(&mut self, condition: Value, if_true: Block, if_false: Block) {
        llvm::CondBrOp::build(self, condition, &[], &[], if_true, if_false);
    }
}

/// The parts of the op `name`, at the location of `b`.
pub(super) fn state(b: &Builder<'_>, name: &str) -> OpState {
    OpState::new(b, OpName::registered(b, name).expect("the pass has checked that `llvm` is loaded"), b.location())
}
