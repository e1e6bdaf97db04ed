//! Canonicalizing takes a number of rewrites that grows with the size of the program, and builds only loaded ops.

use std::collections::HashSet;

use tomlir::rewrite::Patterns;
use tomlir::{Context, Dialect, Ir};
use tomlir_dialects::{ALL, builtin, cf, func, scf};

const SIZE: usize = 300;

fn canonical(dialects: &[Dialect], text: &str, rewrites: usize) -> String {
    let mut ir = Ir::new(&Context::new(dialects.iter().copied()));
    let module = tomlir::text::parse(&mut ir, &format!("func.func private @use(i8)\n{text}")).unwrap();
    Patterns::canonical(&ir).with_limit(rewrites).apply(&mut ir, module).unwrap();
    module.verify(&ir).unwrap();
    module.display(&ir).to_string()
}

fn each(separator: &str, item: impl Fn(usize) -> String) -> String {
    (0..SIZE).map(item).collect::<Vec<_>>().join(separator)
}

/// A switch with a case for each block of a chain, which ends in the block `^b{SIZE}`.
fn forwarding_blocks(end: &str) -> String {
    let cases = each(", ", |n| format!("{n}: ^b{n}(%x : i8)"));
    let blocks = each("\n", |n| format!("^b{n}(%a{n}: i8): cf.br ^b{}(%a{n} : i8)", n + 1));
    format!(
        "func.func @f(%k: i32, %x: i8) {{
           cf.switch %k : i32, [default: ^exit, {cases}]
           {blocks}
           ^b{SIZE}(%last: i8): {end}
           ^exit: return
         }}"
    )
}

#[test]
fn a_chain_of_forwarding_blocks_is_skipped() {
    let printed = canonical(ALL, &forwarding_blocks("call @use(%last) : (i8) -> ()  return"), 2 * SIZE);
    assert_eq!(printed.matches(": ^bb1(%arg1 : i8)").count(), SIZE, "{printed}");
    assert!(!printed.contains("cf.br"), "{printed}");
}

#[test]
fn a_long_cycle_of_forwarding_blocks_ends_in_one_block() {
    let printed = canonical(ALL, &forwarding_blocks("cf.br ^b0(%last : i8)"), 2 * SIZE);
    let targets: HashSet<_> = printed.lines().filter_map(|line| line.trim().strip_prefix("cf.br")).collect();
    assert_eq!(targets.len(), 1, "{printed}");
}

#[test]
fn iter_args_that_only_feed_each_other_go_at_once() {
    let (inits, types) = (each(", ", |n| format!("%a{n} = %x")), each(", ", |_| "i8".to_owned()));
    let body = each("\n", |n| format!("%next{} = arith.muli %a{n}, %x : i8", n + 1));
    let yielded = each(", ", |n| format!("%next{n}"));
    let text = format!(
        "func.func @f(%n: index, %k: index, %x: i8, %next0: i8) {{
           %r:{SIZE} = scf.for %i = %k to %n step %k iter_args({inits}) -> ({types}) {{
             func.call @use(%x) : (i8) -> ()
             {body}
             scf.yield {yielded} : {types}
           }}
           return
         }}"
    );
    let printed = canonical(ALL, &text, 4);
    assert!(printed.contains("scf.for") && !printed.contains("iter_args") && !printed.contains("muli"), "{printed}");
}

#[test]
fn a_row_of_conditionals_becomes_one() {
    let row = each("\n", |_| "scf.if %c { func.call @use(%x) : (i8) -> () }".to_owned());
    let printed = canonical(ALL, &format!("func.func @f(%c: i1, %x: i8) {{ {row} return }}"), SIZE);
    assert_eq!((printed.matches("scf.if").count(), printed.matches("call @use").count()), (1, SIZE));
}

#[test]
fn ops_of_dialects_that_are_not_loaded_are_not_built() {
    let conditional = "func.func @f(%c: i1, %x: i1) -> i1 {
                         %r = scf.if %c -> i1 { scf.yield %c : i1 } else { scf.yield %x : i1 }
                         return %r : i1
                       }";
    assert!(canonical(ALL, conditional, 9).contains("arith.select"));
    assert!(canonical(&[builtin::DIALECT, func::DIALECT, scf::DIALECT], conditional, 9).contains("scf.if"));

    let branch = "func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
                    cf.cond_br %c, ^end(%x : i8), ^end(%y : i8)
                  ^end(%r: i8):
                    return %r : i8
                  }";
    assert!(canonical(ALL, branch, 9).contains("arith.select"));
    assert!(canonical(&[builtin::DIALECT, func::DIALECT, cf::DIALECT], branch, 9).contains("cf.cond_br"));
}
