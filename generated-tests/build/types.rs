//! Random types, each with Rust that makes every mix of present, absent, empty and default parts.

use crate::formats::{decorated, group};
use crate::{Drawn, Random};

/// A parameter, and an array of its values.
const KINDS: [(&str, &str); 13] = [
    ("i32", "[-1, 7]"),
    ("u8 = 3", "[3, 0]"),
    ("Optional<i64>", "[None, Some(-4)]"),
    ("bool = false", "[false, true]"),
    ("Optional<str>", r#"[None, Some(""), Some("a>")]"#),
    ("List<i64>", "[&[][..], &[1], &[-1, 2]]"),
    ("List<i64> = [1]", "[&[][..], &[1], &[-1, 2]]"),
    ("List<AnyType>", "[&[][..], &[Type::I32], &[Type::F32, *TagType::new(cx)]]"),
    ("Optional<AnyType>", "[None, Some(Type::I32), Some(*TagType::new(cx))]"),
    ("Optional<AnyAttr>", "[None, Some(Attribute::TRUE), Some(Attribute::UNIT)]"),
    ("Optional<BoxType>", "[None, Some(BoxType::new(cx, 1))]"),
    ("Mode = a", "[Mode::A, Mode::Fast]"),
    ("Bits = none", "[Bits::NONE, Bits::X | Bits::Y]"),
];

pub(crate) fn draw(random: &mut Random, index: usize) -> Drawn {
    let kinds: Vec<_> = (0..=random.below(3)).map(|_| random.pick(&KINDS)).collect();
    let element = |random: &mut Random, at| match random.below(2) {
        0 => group(random, &format!("$p{at}"), ""),
        _ => decorated(random, &format!("$p{at}")),
    };
    let inner = match random.below(6) {
        0 => "params".to_owned(),
        1 => "struct(params)".to_owned(),
        _ => (0..kinds.len()).map(|at| element(random, at)).collect::<Vec<_>>().join(" "),
    };
    let format = match random.below(6) {
        0 => String::new(),
        1 => format!("format = '{inner}'"),
        _ => format!("format = '`<` {inner} `>`'"),
    };
    let parameters: Vec<_> = kinds.iter().enumerate().map(|(at, kind)| format!("p{at}: {}", kind.0)).collect();
    let arguments: String = (0..kinds.len()).map(|at| format!(", p{at}")).collect();
    let innermost = format!("all.push(*T{index}Type::new(cx{arguments}));");
    let test =
        kinds.iter().enumerate().fold(innermost, |body, (at, kind)| format!("for p{at} in {} {{ {body} }}\n", kind.1));
    Drawn { spec: format!("\n[types.t{index}]\nparameters = {parameters:?}\n{format}\n"), test }
}
