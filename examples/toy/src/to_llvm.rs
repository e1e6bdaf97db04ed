//! The `toy-to-llvm` pass: the shipped conversion to `llvm`, with a pattern for the one op of Toy that is left.

use tomlir::builtin::FunctionType;
use tomlir::convert::{Adaptor, ConversionPattern};
use tomlir::pass::{Anchor, Pass};
use tomlir::rewrite::Failure;
use tomlir::text::{ParseOptions, Source};
use tomlir::{Builder, InsertPoint, Ir, Op, Result, Rewrite, SymbolTables, Type};
use tomlir_dialects::builtin::ModuleOp;
use tomlir_dialects::llvm::{self, ConvertToLlvm, LLVMFunctionType, LLVMPointerType};
use tomlir_dialects::{arith, func};

use crate::array::{self, WriteOp};

/// Lowers a program to the `llvm` dialect, once its loops have become branches.
#[derive(Clone, Copy, Default, Debug)]
pub struct ToyToLlvm;

impl Pass for ToyToLlvm {
    fn name(&self) -> &str {
        "toy-to-llvm"
    }

    fn summary(&self) -> &str {
        "Replace every op with those of llvm, and print with printf"
    }

    fn anchor(&self) -> Anchor {
        Anchor::of::<ModuleOp>()
    }

    fn run(&self, ir: &mut Ir, module: Op) -> Result<()> {
        add_runtime(ir, module)?;
        add_exit_status(ir, module);
        let conversion = ConvertToLlvm::new().with(|conversion| {
            conversion.target().illegal_dialect(array::DIALECT);
            conversion.add(ConversionPattern::new("lower_write", lower_write));
            Ok(())
        });
        conversion.run(ir, module)
    }
}

fn lower_write(op: WriteOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
    let number = op.number(b).map(|number| adaptor.one(number)).transpose()?;
    let pointer = LLVMPointerType::new(b, 0).into();
    let format = if number.is_some() { "toy.number" } else { "toy.end_of_line" };
    let format = llvm::AddressOfOp::build(b, format, pointer).res(b);
    let signature = LLVMFunctionType::new(b, Type::I32, &[pointer], true);
    llvm::CallOp::direct(b, "printf", signature, &[&[format], number.as_slice()].concat());
    Ok(Rewrite::ERASE)
}

/// Adds the symbols that `lower_write` uses.
fn add_runtime(ir: &mut Ir, module: Op) -> Result<()> {
    let runtime = ParseOptions::new().parse(ir, Source::new("runtime.mlir", include_str!("runtime.mlir")))?;
    let body = |module| ir.cast::<ModuleOp>(module).expect("both are modules").body(ir);
    let (symbols, start) = (body(runtime), InsertPoint::Start(body(module)));
    symbols.inline_at(ir, start, &[])?;
    runtime.erase(ir)
}

/// The system takes what `main` returns as the status of the process. So one that returns nothing now returns 0.
fn add_exit_status(ir: &mut Ir, module: Op) {
    let cx = &ir.cx();
    let main = SymbolTables::default().lookup(ir, module, "main").and_then(|op| ir.cast::<func::FuncOp>(op));
    let Some(main) = main.filter(|main| main.function_type(ir).results(cx).is_empty()) else { return };
    main.set_function_type(ir, FunctionType::new(cx, main.function_type(ir).inputs(cx), &[Type::I32]));
    for exit in main.walk(ir).filter(|op| op.is::<func::ReturnOp>(ir)).collect::<Vec<_>>() {
        let zero = arith::ConstantOp::integer(&mut Builder::before(ir, exit), Type::I32, 0).result(ir);
        exit.splice_operands(ir, 0..0, &[zero]);
    }
}
