//! The inliner: what a dialect gets from its spec, and the bounds on long chains and on growth.

use std::sync::{Arc, Mutex};

use tomlir::builtin::FunctionType;
use tomlir::interfaces::{CallLikeImpl, CallableImpl, Callee};
use tomlir::pass::{Inline, Pass, Pipeline, Registry};
use tomlir::text::PrintOptions;
use tomlir::{Context, Handled, Ir, MutableOperands, Op};

mod lang {
    tomlir::dialect!(
        spec = r#"
        dialect = { name = "lang", traits = ["Inlinable"] }

        [ops.call]
        operands = ["inputs: Variadic<AnyType>"]
        attributes = ["function: SymbolRefAttr"]
        results = ["outputs: Variadic<AnyType>"]
        traits = ["InlineWithCast<cast>"]
        interfaces = ["CallLike"]
        format = "$function `(` $inputs `)` attr-dict `:` functional-type($inputs, $outputs)"

        [ops.cast]
        operands = ["input: AnyTensor"]
        results = ["output: AnyTensor"]
        format = "$input attr-dict `:` type($input) `to` type($output)"

        [ops.lambda]
        results = ["closure: FunctionType"]
        regions = ["body: AnyRegion"]
        traits = ["Pure"]
        interfaces = ["Callable"]
        format = "attr-dict `:` type($closure) $body"

        [ops.apply]
        operands = ["closure: FunctionType", "inputs: Variadic<AnyType>"]
        results = ["outputs: Variadic<AnyType>"]
        relations = ["inputs = closure.inputs", "outputs = closure.results"]
        interfaces = ["CallLike"]
        format = "$closure `(` $inputs `)` attr-dict `:` type($closure)"

        [ops]
        give = { operands = ["values: Variadic<AnyType>"], traits = ["Terminator", "ReturnLike"], format = "attr-dict ($values^ `:` type($values))?" }
        leave = { traits = ["Terminator"], format = "attr-dict" }
        prologue = { traits = ['HasParent<"func.func">'], format = "attr-dict" }
        step = { format = "attr-dict" }
        sized = { regions = ["body: SizedRegion<1>"], format = "$body attr-dict" }
        graph = { regions = ["body: AnyRegion"], traits = ["GraphRegionNoTerminator"], format = "$body attr-dict" }
        "#
    );
}

impl CallLikeImpl for lang::CallOp {
    fn callee(self, ir: &Ir) -> Callee {
        Callee::Symbol(self.function(ir))
    }

    fn arguments_mut(self, _: &Ir) -> MutableOperands {
        self.inputs_mut()
    }
}

impl CallLikeImpl for lang::ApplyOp {
    fn callee(self, ir: &Ir) -> Callee {
        Callee::Value(self.closure(ir))
    }

    fn arguments_mut(self, _: &Ir) -> MutableOperands {
        self.inputs_mut()
    }
}

impl CallableImpl for lang::LambdaOp {
    fn signature(self, ir: &Ir) -> FunctionType {
        self.closure(ir).ty(ir).cast(ir).unwrap()
    }
}

pub(crate) fn read(text: &str) -> (Ir, Op) {
    let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied().chain([lang::DIALECT])));
    let module = tomlir::text::parse(&mut ir, text).unwrap();
    (ir, module)
}

fn alone() -> Inline {
    Inline::default().with_pipeline(Pipeline::default())
}

/// The module after `pass`, and its warnings. The module verifies, and reads back with its locations.
fn run(pass: Inline, text: &str) -> (Ir, Op, Vec<String>) {
    let ((mut ir, module), warnings) = (read(text), Arc::new(Mutex::new(Vec::new())));
    let log = Arc::clone(&warnings);
    ir.attach_handler(move |_, warning| {
        log.lock().unwrap().push(warning.message().to_owned());
        Handled::Yes
    });
    Pipeline::default().then(pass).run(&mut ir, module).unwrap();
    read(&PrintOptions::new().debug_info(true).display(&ir, module).to_string());
    (ir, module, warnings.lock().unwrap().clone())
}

#[track_caller]
fn assert_becomes(before: &str, after: &str) {
    let ((ir, module, _), (other, expected)) = (run(alone(), before), read(after));
    let (found, expected) = (module.display(&ir).to_string(), expected.display(&other).to_string());
    assert!(found == expected, "expected\n{expected}\nbut found\n{found}");
}

#[track_caller]
fn assert_kept(text: &str) {
    assert_becomes(text, text);
}

fn count(ir: &Ir, module: Op, name: &str) -> usize {
    module.walk(ir).filter(|op| op.name(ir).as_str(ir) == name).count()
}

#[test]
fn arguments_and_results_of_other_types_are_cast() {
    assert_becomes(
        "func.func private @twice(%x: tensor<*xf32>) -> tensor<*xf32> {
            %y = arith.addf %x, %x : tensor<*xf32>
            return %y : tensor<*xf32>
        }
        func.func @f(%x: tensor<2xf32>) -> tensor<?xf32> {
            %y = lang.call @twice(%x) : (tensor<2xf32>) -> tensor<?xf32>
            return %y : tensor<?xf32>
        }",
        "func.func @f(%x: tensor<2xf32>) -> tensor<?xf32> {
            %any = lang.cast %x : tensor<2xf32> to tensor<*xf32>
            %sum = arith.addf %any, %any : tensor<*xf32>
            %y = lang.cast %sum : tensor<*xf32> to tensor<?xf32>
            return %y : tensor<?xf32>
        }",
    );
    assert_becomes(
        "func.func private @pass(%x: tensor<2xf32>) -> tensor<2xf32> { cf.br ^b  ^b: return %x : tensor<2xf32> }
        func.func @f(%x: tensor<2xf32>) { lang.call @pass(%x) : (tensor<2xf32>) -> tensor<?xf32>  return }",
        "func.func @f(%x: tensor<2xf32>) {
            cf.br ^b
        ^b: %y = lang.cast %x : tensor<2xf32> to tensor<?xf32>
            cf.br ^rest(%y : tensor<?xf32>)
        ^rest(%r: tensor<?xf32>): return
        }",
    );
}

#[test]
fn a_call_that_no_cast_can_fit_is_left_as_it_was() {
    for exit in ["", "cf.br ^b  ^b:"] {
        for call in [
            "(%t, %i) : (tensor<2xf32>, i8) -> i32",
            "(%t, %j) : (tensor<2xf32>, i32) -> i8",
            "(%t) : (tensor<2xf32>) -> i32",
            "(%t, %j) : (tensor<2xf32>, i32) -> ()",
        ] {
            assert_kept(&format!(
                "func.func private @g(%t: tensor<*xf32>, %j: i32) -> i32 {{ lang.step  {exit} return %j : i32 }}
                func.func @f(%t: tensor<2xf32>, %i: i8, %j: i32) {{ lang.call @g{call}  return }}"
            ));
        }
    }
}

#[test]
fn a_body_goes_only_where_it_verifies_and_keeps_its_order() {
    for (body, holder, is_inlined) in [
        ("lang.step", "lang.sized { CALL  lang.give }", true),
        ("lang.prologue", "CALL", true),
        ("lang.prologue", "lang.sized { CALL  lang.give }", false),
        ("cf.br ^b  ^b:", "lang.sized { CALL  lang.give }", false),
        ("cf.br ^b  ^b:", "scf.execute_region { CALL  scf.yield }", true),
        ("cf.br ^b  ^b: lang.prologue", "scf.execute_region { CALL  scf.yield }", false),
        ("lang.step", "lang.graph { CALL }", true),
        ("lang.step  lang.step", "lang.graph { CALL }", false),
        ("lang.leave  ^b:", "CALL", false),
    ] {
        let holder = holder.replace("CALL", "func.call @g() : () -> ()");
        let text = format!("func.func private @g() {{ {body}  return }}  func.func @f() {{ {holder}  return }}");
        if is_inlined {
            let (ir, module, _) = run(alone(), &text);
            assert_eq!((count(&ir, module, "func.call"), count(&ir, module, "func.func")), (0, 1), "{text}");
        } else {
            assert_kept(&text);
        }
    }
}

#[test]
fn a_return_that_names_no_branch_is_inlined_only_from_one_block() {
    assert_kept(
        "func.func @f() {
            %g = lang.lambda : () -> () { cf.br ^b  ^b: lang.give }
            lang.apply %g() : () -> ()
            return
        }",
    );
}

#[test]
fn a_closure_is_inlined_with_what_it_captures() {
    let text = "func.func @f(%x: i32, %y: i32) -> i32 {
        %g = lang.lambda : (i32) -> i32 { ^b(%a: i32): %sum = arith.addi %a, %x : i32  lang.give %sum : i32 }
        %r = lang.apply %g(%y) : (i32) -> i32
        return %r : i32
    }";
    let (ir, module, _) = run(Inline::default(), text);
    let (other, expected) =
        read("func.func @f(%x: i32, %y: i32) -> i32 { %r = arith.addi %y, %x : i32  return %r : i32 }");
    assert_eq!(module.display(&ir).to_string(), expected.display(&other).to_string());
}

#[test]
fn a_body_leaves_its_table_only_if_it_names_no_symbol() {
    let text = |first: &str| {
        format!(
            "module @lib {{
                func.func private @hidden()
                func.func @plain() {{ lang.step  return }}
                func.func @calling() {{ call @hidden() : () -> ()  return }}
            }}
            func.func @f() {{ {first}  lang.call @lib::@calling() : () -> ()  return }}"
        )
    };
    assert_becomes(&text("lang.call @lib::@plain() : () -> ()"), &text("lang.step"));
}

#[test]
fn a_call_that_takes_its_own_result_is_left() {
    assert_kept(
        "func.func private @same(%x: i32) -> i32 { return %x : i32 }
        func.func @f() { lang.graph { %x = func.call @same(%x) : (i32) -> i32 }  return }",
    );
}

/// `@main` and `length` functions, in each of which `body` has a `CALL` to the one before.
fn chain(length: usize, visibility: &str, body: &str) -> String {
    let function = |n: usize| {
        let head = if n == length { "@main".to_owned() } else { format!("{visibility} @f{n}") };
        let call = n.checked_sub(1).map_or(String::new(), |callee| format!("func.call @f{callee}(%c) : (i1) -> ()"));
        format!("func.func {head}(%c: i1) {{ lang.step  {}  return }}\n", body.replace("CALL", &call))
    };
    (0..=length).map(function).collect()
}

#[test]
fn a_long_chain_of_private_callees_becomes_one_function() {
    for (pass, body) in [(alone(), "CALL"), (Inline::default(), "cf.cond_br %c, ^a, ^b  ^a: CALL  return  ^b:")] {
        // It needs no growth.
        let (ir, module, warnings) = run(pass.with_max_growth(0), &chain(300, "private", body));
        assert_eq!(["func.func", "func.call", "lang.step"].map(|name| count(&ir, module, name)), [1, 0, 301]);
        assert_eq!(warnings, [""; 0]);
    }
}

#[test]
fn regions_nest_no_deeper_than_can_be_read() {
    // The printer and the parser recurse, and `run` uses both.
    let (ir, module, _) = run(alone(), &chain(250, "private", "scf.if %c { CALL }"));
    assert_eq!(["func.func", "func.call", "scf.if"].map(|name| count(&ir, module, name)), [2, 1, 251]);
}

#[test]
fn growth_is_bounded() {
    // In full, these would have 2^60 and 5,000 steps.
    for text in [chain(60, "private", "CALL  CALL"), chain(100, "", "CALL")] {
        let (ir, module) = read(&text);
        let before = module.walk(&ir).count();
        let (ir, module, warnings) = run(alone().with_max_growth(2), &text);
        assert!((before + 1000..=before + 2000).contains(&module.walk(&ir).count()));
        assert_eq!(warnings, ["'func.call' op is not inlined, since that would exceed max-growth=2"]);
    }
}

#[test]
fn copies_that_do_not_verify_are_not_growth() {
    let (steps, calls) = ("lang.step ".repeat(50), "func.call @stays() : () -> () ".repeat(50));
    let text = format!(
        "func.func @stays() {{ {steps} lang.prologue  return }}
        func.func @goes() {{ return }}
        func.func @f() {{ lang.sized {{ func.call @goes() : () -> ()  {calls} lang.give }}  return }}"
    );
    let (ir, module, warnings) = run(alone().with_max_growth(1), &text);
    assert_eq!((count(&ir, module, "func.call"), warnings.len()), (50, 0));
}

#[test]
fn a_threshold_of_zero_inlines_nothing() {
    let (ir, module, _) = run(alone().with_threshold(0), &chain(3, "private", "CALL"));
    assert_eq!(count(&ir, module, "func.call"), 3);
}

#[test]
fn the_last_iteration_is_not_simplified() {
    let text = "func.func private @g(%x: i32) -> i32 { %y = arith.addi %x, %x : i32  return %y : i32 }
        func.func @f() -> i32 { %x = arith.constant 1 : i32  %y = call @g(%x) : (i32) -> i32  return %y : i32 }";
    for (iterations, sums) in [(1, 1), (2, 0)] {
        let (ir, module, _) = run(Inline::default().with_max_iterations(iterations), text);
        assert_eq!(count(&ir, module, "arith.addi"), sums);
    }
}

#[test]
fn its_pipelines_can_name_any_registered_pass() {
    let mut registry = Registry::default();
    registry.register(tomlir_dialects::affine::LowerAffine);
    let pass = registry.configure("inline", "default-pipeline='lower-affine, canonicalize{top-down=false}'").unwrap();
    let (mut ir, module) = read("func.func @f() { affine.for %i = 0 to 4 { lang.step }  return }");
    pass.run(&mut ir, module).unwrap();
    assert_eq!(count(&ir, module, "scf.for"), 1);

    let nested = "default-pipeline=inline{".repeat(1000) + &"}".repeat(1000);
    for (options, ending) in [
        ("default-pipeline=csee", "is refused: 'csee' does not refer to a registered pass or pass pipeline"),
        ("op-pipelines=cse", "is a list such as 'func.func(cse)', not 'cse'"),
        (&nested, "pipelines in options nest at most 4 deep"),
    ] {
        let error = registry.configure("inline", options).err().unwrap();
        assert!(error.message().ends_with(ending), "{error}");
    }
}

#[test]
fn it_runs_only_on_a_symbol_table() {
    let (mut ir, module) = read("func.func @f() { return }");
    let error = Pipeline::default().nest(Pipeline::on("func.func").then(alone())).run(&mut ir, module).unwrap_err();
    let message = "'func.func' op was scheduled to run under the inliner, but does not define a symbol table";
    assert_eq!(error.message(), message);
}
