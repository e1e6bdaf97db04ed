//! Large and deep IR, on the small stack of a test thread and on several threads.

use std::num::NonZeroUsize;

use tomlir::InsertPoint;

use super::structure::{END, around};
use super::{define, end, holder, new_ir, read};

#[test]
fn a_long_chain_of_blocks_with_back_edges() {
    let mut ir = new_ir();
    let (func, blocks) = holder(&mut ir, "t.func", 100_000);
    let mut value = None;
    for (index, &block) in blocks.iter().enumerate() {
        value = Some(define(&mut ir, block, value));
        end(&mut ir, block, blocks.get(index + 1).copied().into_iter().chain([blocks[1 + index / 2]]));
    }
    assert_eq!(func.verify(&ir), Ok(()));
    blocks[1].first_op(&ir).unwrap().set_operand(&mut ir, 0, value.unwrap());
    assert_eq!(func.verify(&ir).unwrap_err().message(), "operand #0 does not dominate this use");
}

#[test]
fn deep_nesting() {
    for name in ["t.scope", "t.func"] {
        let mut ir = new_ir();
        let (root, top) = holder(&mut ir, "t.func", 1);
        let outer = Some(define(&mut ir, top[0], [])).filter(|_| name == "t.scope");
        let mut inner = None::<tomlir::Op>;
        for level in (0..50_000).rev() {
            let (op, blocks) = if level == 0 { (root, top.clone()) } else { holder(&mut ir, name, 1) };
            define(&mut ir, blocks[0], outer);
            if let Some(inner) = inner.replace(op) {
                inner.move_to(&mut ir, InsertPoint::End(blocks[0]));
            }
            end(&mut ir, blocks[0], []);
        }
        assert_eq!(root.verify(&ir), Ok(()));
    }
}

#[test]
fn errors_are_the_same_on_any_number_of_threads() {
    let body = |index| match index % 500 {
        7 => r#""t.add"() : () -> ()"#,
        300 => "^empty:",
        _ => END,
    };
    let (mut ir, root) = read(&(0..3000).map(|index| around("t.func", body(index))).collect::<String>());
    let mut errors = |threads| {
        ir.set_max_threads(NonZeroUsize::new(threads).unwrap());
        root.verify(&ir).unwrap_err()
    };
    let lines: Vec<_> = errors(1).all().map(|error| error.position().unwrap().line).collect();
    let expected = (0..3000).step_by(500).flat_map(|index| [3 * (index + 7) + 2, 3 * (index + 300) + 1]);
    assert_eq!(lines, expected.collect::<Vec<_>>());
    assert_eq!([2, 3, 8].map(&mut errors), [1; 3].map(errors));
}

#[test]
fn the_first_error_in_a_long_block_is_found_on_any_number_of_threads() {
    const MIXED: &str = r#"%bad = "t.add"(%a, %a) : (i8, i8) -> i16"#;
    const EARLY: &str = r#""t.value"(%last) : (i8) -> ()"#;
    let unequal = Some("'t.add' op requires the same type for all operands and results");
    let nested = around("t.scope", &format!("{MIXED}\n{END}")).replace('\n', " ");
    for (faults, expected) in [
        (vec![], None),
        (vec![(5000, MIXED)], unequal.zip(Some(5000))),
        (vec![(10, &nested), (5000, MIXED)], unequal.zip(Some(10))),
        (vec![(0, EARLY), (5999, MIXED)], unequal.zip(Some(5999))),
        (vec![(4500, EARLY), (5000, EARLY)], Some(("operand #0 does not dominate this use", 4500))),
        (vec![(3000, END)], Some(("'t.end' op must be the last operation in the parent block", 3000))),
    ] {
        let line = |index| match faults.iter().find(|fault| fault.0 == index) {
            Some(fault) => format!("{}\n", fault.1),
            None => format!("%{index} = \"t.add\"(%a, %a) : (i8, i8) -> i8\n"),
        };
        let lines: String = (0..6000).map(line).collect();
        let body = format!("^entry(%a: i8):\n{lines}%last = \"t.value\"() : () -> i8\n{END}");
        let (mut ir, root) = read(&around("t.func", &body));
        for threads in [1, 3] {
            ir.set_max_threads(NonZeroUsize::new(threads).unwrap());
            let error = root.verify(&ir).err();
            assert_eq!(error.as_ref().map(|error| (error.message(), error.position().unwrap().line - 3)), expected);
        }
    }
}
