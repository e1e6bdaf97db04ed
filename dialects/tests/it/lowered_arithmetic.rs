//! Lowered affine arithmetic computes what the folders do, at the ends of the range of an index too.

use tomlir::pass::{Canonicalize, Pipeline};
use tomlir::{Context, Ir};
use tomlir_dialects::affine::LowerAffine;

const INDICES: [i64; 11] = [i64::MIN, i64::MIN + 1, -7, -6, -1, 0, 1, 6, 7, i64::MAX - 1, i64::MAX];

/// For each index as `%x`, the `%r` that `pipeline` makes of `op`, if that is a constant. `%x` and `%three`
/// are in a region, so that they are constants only to `Canonicalize`.
fn results(pipeline: &Pipeline, op: &str) -> Vec<Option<i64>> {
    let function = |(x, number)| {
        format!(
            "func.func @f{number}() -> index {{
               %x, %three = scf.execute_region -> (index, index) {{
                 %a = arith.constant {x} : index
                 %b = arith.constant 3 : index
                 scf.yield %a, %b : index, index
               }}
               {op}
               return %r : index
             }}"
        )
    };
    let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()));
    let module = tomlir::text::parse(&mut ir, &INDICES.iter().zip(0..).map(function).collect::<String>()).unwrap();
    pipeline.run(&mut ir, module).unwrap();
    let returns = module.walk(&ir).filter(|op| op.is::<tomlir_dialects::func::ReturnOp>(&ir));
    returns.map(|op| op.operands(&ir)[0].constant_i64(&ir)).collect()
}

fn folded_and_lowered(op: &str) -> [Vec<Option<i64>>; 2] {
    let pipelines = [Pipeline::default(), Pipeline::default().then(LowerAffine)];
    pipelines.map(|pipeline| results(&pipeline.then(Canonicalize), op))
}

fn apply(expression: &str) -> String {
    format!("%r = affine.apply affine_map<(x)[three] -> ({expression})>(%x)[%three]")
}

#[test]
fn divisions_agree_for_every_dividend() {
    let divisors = ["2", "three", "9223372036854775807", "-2", "-3"];
    let mut ops = Vec::from_iter(divisors[..3].iter().map(|by| apply(&format!("x mod {by}"))));
    ops.extend(divisors.iter().flat_map(|by| ["floordiv", "ceildiv"].map(|op| apply(&format!("x {op} {by}")))));
    for basis in ["5, %three", "4294967296, 4294967296", "%three, 9223372036854775807", "4611686018427387904, 6"] {
        // The product of a dynamic basis may not overflow.
        let results =
            if basis.starts_with('%') { &["%r, %b"][..] } else { &["%r, %b, %c", "%a, %r, %c", "%a, %b, %r"] };
        for results in results {
            let types = vec!["index"; results.split(',').count()].join(", ");
            ops.push(format!("{results} = affine.delinearize_index %x into ({basis}) : {types}"));
        }
    }
    for op in ops {
        let [folded, lowered] = folded_and_lowered(&op);
        assert!(!folded.contains(&None), "{op}");
        assert_eq!(folded, lowered, "{op}");
    }
}

#[test]
fn a_dividend_that_overflows_is_not_folded() {
    for expression in ["(x - 1) floordiv 4", "(x + three) ceildiv 2", "(x * 2) mod 3", "(-x) floordiv 2"] {
        let [folded, lowered] = folded_and_lowered(&apply(expression));
        assert!(folded[2..9].iter().all(Option::is_some) && folded.contains(&None), "{expression}");
        for (folded, lowered) in folded.into_iter().zip(lowered) {
            assert!(folded.is_none() || folded == lowered, "{expression}: {folded:?} and {lowered:?}");
        }
    }
}
