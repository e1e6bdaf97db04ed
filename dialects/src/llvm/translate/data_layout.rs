//! The string that says how a target lays out its data. LLVM refuses a module if one part of it is malformed.

use tomlir::Result;

use super::text::Quoted;

/// Checks a data layout, and gives the address space of functions.
pub(super) fn program_space(layout: &[u8]) -> Result<u32> {
    let mut space = 0;
    for part in layout.split(|&byte| byte == b'-').filter(|_| !layout.is_empty()) {
        let text = str::from_utf8(part).unwrap_or_default();
        require!(is_valid(text).unwrap_or(false), "{} is not a valid part of a data layout", Quoted(part));
        space = text.strip_prefix('P').and_then(number).unwrap_or(space);
    }
    Ok(space)
}

/// A size or an address space.
fn number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|&number| number < 1 << 24 && !digits.starts_with('+'))
}

/// Whether these are an alignment in bits, and perhaps a preferred one that is no less.
fn are_alignments(bits: &[u32]) -> bool {
    let is_alignment = |bits: &u32| bits.is_power_of_two() && (8..1 << 16).contains(bits);
    matches!(bits.len(), 1 | 2) && bits.iter().all(is_alignment) && bits.is_sorted()
}

fn is_valid(part: &str) -> Option<bool> {
    let (head, tail) = part.split_once(':').map_or((part, None), |(head, tail)| (head, Some(tail)));
    let (letter, rest) = head.split_at_checked(1)?;
    if head == "m" {
        return Some(matches!(tail?, "a" | "e" | "l" | "m" | "o" | "w" | "x"));
    }
    let numbers: Vec<u32> = tail.iter().flat_map(|tail| tail.split(':')).map(number).collect::<Option<_>>()?;
    Some(match (letter, &numbers[..]) {
        ("e" | "E", []) => rest.is_empty(),
        ("A" | "G" | "P", []) => number(rest).is_some(),
        ("S", []) => are_alignments(&[number(rest)?]),
        ("F", []) => are_alignments(&[number(rest.strip_prefix(['i', 'n'])?)?]),
        ("n", [_, ..]) if rest == "i" => !numbers.contains(&0),
        ("n", _) => number(rest)? > 0 && !numbers.contains(&0),
        ("i" | "f" | "v", &[bits, ..]) => number(rest)? > 0 && are_alignments(&numbers) && (head != "i8" || bits == 8),
        ("a", [0] | [0, 0]) => matches!(rest, "" | "0"),
        ("a", [0, bits @ ..] | bits) => matches!(rest, "" | "0") && are_alignments(bits),
        ("p", &[size, ref others @ ..]) if size > 0 => {
            // Flags may stand before the address space, and a name in brackets after it.
            let space = rest.trim_start_matches(['e', 'u']).split('(').next()?;
            let (alignments, index) = others.split_at(others.len().min(2));
            let has_valid_index = index.len() <= 1 && index.iter().all(|bits| (1..=size).contains(bits));
            (space.is_empty() || number(space).is_some()) && are_alignments(alignments) && has_valid_index
        }
        // LLVM ignores this old kind.
        ("s", _) => true,
        _ => false,
    })
}
