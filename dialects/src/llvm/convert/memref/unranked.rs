//! The struct that an unranked memref becomes: its rank, and the address of the descriptor of a memref of that rank.

use tomlir::builtin::{MemRefType, UnrankedMemRefType};
use tomlir::convert::{Adaptor, TypeConverter};
use tomlir::rewrite::Failure;
use tomlir::{Builder, Op, Type, Value};

use super::descriptor;
use crate::llvm;
use crate::llvm::convert::build::Build;
use crate::llvm::convert::symbols::Symbols;
use crate::llvm::convert::types;

#[derive(Clone, Copy)]
pub(in crate::llvm::convert) struct Descriptor {
    pub(super) rank: Value,
    /// The address of the ranked descriptor.
    pub(super) ranked: Value,
    /// The type of its start: a struct of the two pointers and the offset.
    head: Type,
}

impl Descriptor {
    /// What an operand has become. If that is ranked, its descriptor is copied to the stack.
    pub(in crate::llvm::convert) fn of(
        b: &mut Builder<'_>,
        adaptor: &Adaptor<'_>,
        operand: Value,
    ) -> Result<Self, Failure> {
        let (value, types) = (adaptor.one(operand)?, adaptor.types());
        let Some(ranked) = operand.ty(b).cast::<MemRefType>(b) else {
            return Self::new(b, types, operand.ty(b).cast(b).ok_or("it is no memref")?, value);
        };
        let ty = UnrankedMemRefType::new(b, ranked.element_type(b), ranked.memory_space(b));
        let head = types.convert(types::of_rank_0(b, ty))?;
        Ok(Self { rank: b.index(ranked.rank(b) as i64), ranked: b.spill(value), head })
    }

    /// `value` is what a `ty` has become.
    pub(in crate::llvm::convert) fn new(
        b: &mut Builder<'_>,
        types: &TypeConverter,
        ty: UnrankedMemRefType,
        value: Value,
    ) -> Result<Self, Failure> {
        let head = types.convert(types::of_rank_0(b, ty))?;
        Ok(Self { rank: b.extract(value, &[0]), ranked: b.extract(value, &[1]), head })
    }

    /// A new one on the stack, with these pointers and this offset. Its sizes and strides are yet to be stored.
    pub(super) fn alloca(
        b: &mut Builder<'_>,
        types: &TypeConverter,
        ty: UnrankedMemRefType,
        rank: Value,
        fields: [Value; 3],
    ) -> Result<Self, Failure> {
        let head = types.convert(types::of_rank_0(b, ty))?;
        let (ranked, fields) = (alloca_words(b, head, rank), b.pack(head, &fields));
        b.store(fields, ranked);
        Ok(Self { rank, ranked, head })
    }

    pub(super) fn pack(self, b: &mut Builder<'_>) -> Value {
        b.pack(types::structure(b, &[Type::I64, types::pointer(b)]), &[self.rank, self.ranked])
    }

    /// The allocated pointer, the aligned pointer and the offset.
    pub(super) fn head(self, b: &mut Builder<'_>) -> [Value; 3] {
        let head = b.load(self.ranked, self.head);
        [descriptor::ALLOCATED, descriptor::ALIGNED, descriptor::OFFSET].map(|position| b.extract(head, &[position]))
    }

    /// The address of the sizes, which the strides follow.
    pub(super) fn lists(self, b: &mut Builder<'_>) -> Value {
        let one = b.index(1);
        b.advance(self.ranked, self.head, one)
    }

    pub(super) fn size_address(self, b: &mut Builder<'_>, dimension: Value) -> Value {
        let lists = self.lists(b);
        b.advance(lists, Type::I64, dimension)
    }

    pub(super) fn stride_address(self, b: &mut Builder<'_>, dimension: Value) -> Value {
        let index = b.binary(llvm::AddOp::NAME, self.rank, dimension);
        self.size_address(b, index)
    }

    /// A function returns a copy from `malloc`, since its own stack goes away.
    pub(in crate::llvm::convert) fn move_to_heap(
        self,
        b: &mut Builder<'_>,
        root: Op,
        symbols: &Symbols,
    ) -> Result<Value, Failure> {
        let bytes = bytes(b, self.head, self.rank);
        let ranked = symbols.call(b, root, "malloc", &[bytes], types::pointer(b))?;
        b.memcpy(ranked, self.ranked, bytes);
        Ok(Self { ranked, ..self }.pack(b))
    }

    /// The caller copies that to its own stack, and frees it.
    pub(in crate::llvm::convert) fn move_to_stack(
        self,
        b: &mut Builder<'_>,
        root: Op,
        symbols: &Symbols,
    ) -> Result<Value, Failure> {
        let (ranked, bytes) = (alloca_words(b, self.head, self.rank), bytes(b, self.head, self.rank));
        b.memcpy(ranked, self.ranked, bytes);
        symbols.run(b, root, "free", &[self.ranked])?;
        Ok(Self { ranked, ..self }.pack(b))
    }
}

/// The bytes that the sizes and the strides take.
pub(super) fn bytes_of_lists(b: &mut Builder<'_>, rank: Value) -> Value {
    let per_dimension = b.index(16);
    b.binary(llvm::MulOp::NAME, rank, per_dimension)
}

/// The bytes that a whole ranked descriptor takes.
fn bytes(b: &mut Builder<'_>, head: Type, rank: Value) -> Value {
    let one = b.index(1);
    let (head, lists) = (b.size_of(head, one), bytes_of_lists(b, rank));
    b.binary(llvm::AddOp::NAME, head, lists)
}

/// Room for a ranked descriptor. It is counted in `i64`s, so that it is aligned for them.
fn alloca_words(b: &mut Builder<'_>, head: Type, rank: Value) -> Value {
    let (bytes, word) = (bytes(b, head, rank), b.index(8));
    let words = b.binary(llvm::UDivOp::NAME, bytes, word);
    b.alloca(Type::I64, words)
}
