//! Putting elements together at random. Few literals are used, so that parts often start alike.

use crate::Random;

const LITERALS: [&str; 13] =
    ["`,`", "`,`", "`a`", "`a`", "`b`", "`nop`", "`:`", "`=`", "`->`", "`-`", "`i32`", "``", "`\\n`"];
const BRACKETS: [(&str, &str); 4] = [("`(`", "`)`"), ("`[`", "`]`"), ("`<`", "`>`"), ("`{`", "`}`")];

pub(crate) fn literal(random: &mut Random) -> &'static str {
    LITERALS[random.below(LITERALS.len())]
}

/// `element`, perhaps with literals around it.
pub(crate) fn decorated(random: &mut Random, element: &str) -> String {
    let (open, close) = random.pick(&BRACKETS);
    match random.below(7) {
        0 => element.to_owned(),
        1 => format!("{open} {element} {close}"),
        2 => format!("{} {open} {element} {close}", literal(random)),
        3 => format!("{} {element} {}", literal(random), literal(random)),
        4 => format!("{} {} {element}", literal(random), literal(random)),
        _ => format!("{} {element}", literal(random)),
    }
}

/// An optional group with `anchor`, and then `rest`.
pub(crate) fn group(random: &mut Random, anchor: &str, rest: &str) -> String {
    let inner = decorated(random, &format!("{anchor}^ {rest}"));
    match random.below(8) {
        0 => format!("({inner}):({})?", literal(random)),
        1 => format!("({}):({inner})?", literal(random)),
        _ => format!("({inner})?"),
    }
}
