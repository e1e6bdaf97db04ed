//! An `opt` tool for StableHLO. `../build` imports the spec, and then compiles this.

mod stablehlo;

/// Quantized types are kept as text.
mod quant {
    tomlir::dialect!(spec = "dialect = { name = 'quant', open = ['types'] }");
}

fn main() -> std::process::ExitCode {
    tomlir_cli::Opt::new("stablehlo-opt").dialect(stablehlo::DIALECT).dialect(quant::DIALECT).main()
}

#[cfg(test)]
tomlir::dialect_tests!(crate::stablehlo, with = [tomlir_dialects::ALL, &[crate::quant::DIALECT]].concat());
