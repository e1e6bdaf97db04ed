//! The verifier, with every error by its message.

mod constraints;
mod dominance;
mod fields;
mod scale;
mod structure;
mod symbols;

use generated_tests::checked;
use tomlir::text::{ParseOptions, Source};
use tomlir::{Block, Builder, Context, InsertPoint, Ir, Location, Op, OpName, OpState, Region, Type, Value};

fn new_ir() -> Ir {
    Ir::new(&Context::new([checked::DIALECT]))
}

/// Reads `text` into a `t.module`, and does not verify it.
#[track_caller]
fn read(text: &str) -> (Ir, Op) {
    let mut ir = new_ir();
    let root = ParseOptions::default().allow_unregistered(true).verify(false).parse(&mut ir, Source::new("in", text));
    (ir, root.unwrap())
}

#[track_caller]
fn accepts(text: &str) {
    let (ir, root) = read(text);
    assert_eq!(root.verify(&ir), Ok(()), "{text}");
}

/// `messages` has a line for each error and each note.
#[track_caller]
fn refuses(text: &str, messages: &str) {
    let (ir, root) = read(text);
    let error = root.verify(&ir).expect_err(text);
    let all = error.all().flat_map(|error| std::iter::once(error).chain(error.notes()));
    assert_eq!(all.map(|error| error.message()).collect::<Vec<_>>().join("\n"), messages, "{text}");
}

/// An op whose operands have the types `operands`, after an op that defines them.
fn applied(name: &str, operands: &[&str], rest: &str, results: &str) -> String {
    let names = (0..operands.len()).map(|index| format!("%v{index}")).collect::<Vec<_>>().join(", ");
    let (types, equals) = (operands.join(", "), if operands.is_empty() { "" } else { "=" });
    format!("{names} {equals} \"t.value\"() : () -> ({types})\n\"t.{name}\"({names}) {rest} : ({types}) -> ({results})")
}

fn state(ir: &Ir, name: &str) -> OpState {
    OpState::new(ir, OpName::new(ir, name), Location::UNKNOWN)
}

fn append(ir: &mut Ir, block: Block, state: &mut OpState) -> Op {
    Builder::at(ir, InsertPoint::End(block)).create(state)
}

/// An op that is in no block, with `count` empty blocks in its one region.
fn holder(ir: &mut Ir, name: &str, count: usize) -> (Op, Vec<Block>) {
    let region = Region::new(ir);
    let blocks = (0..count).map(|_| region.add_block(ir)).collect();
    (state(ir, name).add_region(region).create(ir), blocks)
}

fn define(ir: &mut Ir, block: Block, operands: impl IntoIterator<Item = Value>) -> Value {
    let mut state = state(ir, "t.value");
    append(ir, block, state.add_operands(operands).add_result_types([Type::I32])).results(ir)[0]
}

fn end(ir: &mut Ir, block: Block, targets: impl IntoIterator<Item = Block>) -> Op {
    let mut state = state(ir, "t.end");
    for target in targets {
        state.add_successor(target);
    }
    append(ir, block, &mut state)
}
