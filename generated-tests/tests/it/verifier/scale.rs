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
