//! What the tests share.

use tomlir::text::{ParseOptions, Source};
use tomlir::{Block, Context, Dialect, Ir, Location, Op, Type, Value};

/// An empty IR with the shipped dialects and `dialects`.
pub fn ir_with(dialects: &[Dialect]) -> Ir {
    Ir::new(&Context::new([tomlir_dialects::ALL, dialects].concat()))
}

pub fn parse(ir: &mut Ir, text: &str) -> tomlir::Result<Op> {
    ParseOptions::new().allow_unregistered(true).parse(ir, Source::new("test", text))
}

/// A module whose body has values of these types, and room for more ops.
pub fn module_with<const N: usize>(ir: &mut Ir, types: [Type; N]) -> (Op, Block, [Value; N]) {
    let module = parse(ir, "").unwrap();
    let body = module.regions(ir)[0].entry(ir).unwrap();
    let mut state = tomlir::OpState::new(ir, tomlir::OpName::new(ir, "test.values"), Location::UNKNOWN);
    let source = state.add_result_types(types).create(ir);
    source.move_to(ir, tomlir::InsertPoint::End(body));
    (module, body, std::array::from_fn(|index| source.results(ir)[index]))
}
