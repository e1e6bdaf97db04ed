//! Files that tomlir would not write: other choices of the format, and those that are past the limits.

use tomlir::builtin::{ArrayAttr, StringAttr};
use tomlir::bytecode::{self, VERSION};
use tomlir::text::limits::{ATTRIBUTE_DEPTH, REGION_DEPTH};
use tomlir::{Attribute, Location, OpName, OpState, Region};

use super::{assert_unreadable, assert_unwritable, bytes_of, read, text_of, use_lists};
use crate::support::{ir_with, parse};

/// Each number in the longest form, which holds any.
fn numbers(numbers: &[u64]) -> Vec<u8> {
    numbers.iter().flat_map(|number| [&[0][..], &number.to_le_bytes()].concat()).collect()
}

/// The first attributes of each file, and the kinds of the builtin ones.
const UNKNOWN: u64 = 0;
const NAME: u64 = 1;
const DICTIONARY: u64 = 2;
const FIRST: u64 = 3;
const ARRAY: u64 = 0;

/// A file of version 3, with the op name `demo.a` and the type `index`. Its dictionary is `{a = FIRST}`. The data of
/// the entries comes before their sizes.
fn file(attributes: &[Vec<u8>], ops: &[u8]) -> Vec<u8> {
    let given = [numbers(&[15]), numbers(&[2, 2]), numbers(&[1, 1, NAME, FIRST])];
    let entries = [&given, attributes, &[numbers(&[1])]].concat();
    let mut sizes = vec![entries.len() as u64 - 1, 1, 0, entries.len() as u64];
    sizes.extend(entries.iter().map(|entry| entry.len() as u64 * 2 + 1));
    let sections = [
        (0, [&numbers(&[3, 2, 5, 8])[..], b"builtin\0demo\0a\0"].concat()),
        (1, numbers(&[2, 0, 2, 1, 1, 2])),
        (2, entries.concat()),
        (3, numbers(&sizes)),
        (4, ops.to_vec()),
    ];
    let section = |(id, contents): (u8, Vec<u8>)| [vec![id], numbers(&[contents.len() as u64]), contents].concat();
    [b"ML\xefR\x07by hand\0".to_vec(), sections.map(section).concat()].concat()
}

/// A `demo.a` with the `parts` whose bits are set, and then the numbers of those.
fn op(parts: u8, rest: &[u64]) -> Vec<u8> {
    [numbers(&[0]), vec![parts], numbers(&[UNKNOWN]), numbers(rest)].concat()
}

/// A file of one op around `count` `ops` that define `values`.
fn around(attributes: &[Vec<u8>], values: u64, count: u64, ops: &[u8]) -> Vec<u8> {
    file(attributes, &[&numbers(&[2])[..], &op(0x10, &[2, 1, values, count * 2]), ops].concat())
}

/// A file of `uses` ops that each have the first of `attributes`.
fn using(attributes: &[Vec<u8>], uses: u64) -> Vec<u8> {
    around(attributes, 0, uses, &op(1, &[DICTIONARY]).repeat(uses as usize))
}

/// Arrays that each have the next one `width` times.
fn nested_arrays(depth: u64, width: usize) -> Vec<Vec<u8>> {
    let array = |level| numbers(&[&[ARRAY, width as u64][..], &vec![FIRST + level; width]].concat());
    (1..depth).map(array).chain([numbers(&[ARRAY, 0])]).collect()
}

#[test]
fn sections_may_be_in_any_order_and_numbers_of_any_length() {
    assert!(text_of(&[], &using(&nested_arrays(2, 2), 1)).contains(r#""demo.a"() {a = [[], []]}"#));
}

#[test]
fn a_use_list_order_may_list_only_the_uses_that_move() {
    let with_order = |order: &[u64]| {
        let ops = [op(0x22, &[&[1, 0], order].concat()), op(4, &[4, 0, 0, 0, 0])].concat();
        around(&[], 1, 2, &ops)
    };
    let lists = use_lists(&read(&[], &with_order(&[13, 1, 0, 2, 1, 0, 2])).unwrap());
    assert_eq!(lists[0], [(3, 1), (3, 3), (3, 2), (3, 0)]);
    assert_eq!(lists, use_lists(&read(&[], &with_order(&[8, 1, 2, 0, 3])).unwrap()));
    for order in [&[8, 1, 1, 0, 3][..], &[6, 2, 1, 0], &[10, 0, 1, 2, 3, 3], &[5, 0, 4], &[5, 0, 1], &[3, 0]] {
        assert_unreadable(&[], &with_order(order), "a use-list order does not fit the uses of its value");
    }
}

#[test]
fn an_entry_that_is_inside_itself_is_refused() {
    let cycle = [numbers(&[ARRAY, 1, FIRST + 1]), numbers(&[ARRAY, 1, FIRST])];
    assert_unreadable(&[], &using(&cycle, 1), "a type or an attribute is inside itself");
}

#[test]
fn a_fault_in_an_entry_is_at_its_offset_among_long_and_short_ones() {
    const MISSING: u64 = 1000;
    let (long, faulty) = (numbers(&[&[ARRAY, 40][..], &[UNKNOWN; 40]].concat()), numbers(&[ARRAY, 1, MISSING]));
    let long_and_faulty = numbers(&[&[ARRAY, 41][..], &[UNKNOWN; 40], &[MISSING]].concat());
    let all = numbers(&[ARRAY, 3, FIRST + 1, FIRST + 2, FIRST + 3]);
    for entries in
        [[&faulty, &long, &long], [&long, &faulty, &long], [&long, &long, &faulty], [&long, &long_and_faulty, &long]]
    {
        let bytes = using(&[&[all.clone()][..], &entries.map(Vec::clone)].concat(), 1);
        let offset = bytes.windows(9).position(|number| number == numbers(&[MISSING])).unwrap();
        assert_unreadable(&[], &bytes, &format!("invalid attribute index {MISSING}: there are 7 (at offset {offset})"));
    }
}

#[test]
fn a_faulty_location_is_refused() {
    const POINT: u64 = 11;
    let located =
        |location: &[u64]| around(&[numbers(location)], 0, 1, &[numbers(&[0]), vec![0], numbers(&[FIRST])].concat());
    let (ir, root) = read(&[], &located(&[POINT, NAME, 3, 4])).unwrap();
    assert_eq!(root.walk(&ir).last().unwrap().location(&ir), Location::file_line_column(&ir, "a", 3, 4));
    assert_unreadable(&[], &located(&[POINT, NAME, 3, 4, 5]), "unexpected bytes after the end of");
    assert_unreadable(&[], &located(&[POINT, NAME, 3]), "more bytes, but only 0 remain");
    assert_unreadable(&[], &located(&[POINT, NAME, 1 << 32, 4]), "does not fit in 32 bits");
    assert_unreadable(&[], &located(&[POINT, UNKNOWN, 3, 4]), "failed to verify 'file'");
    assert_unreadable(&[], &located(&[POINT, FIRST + 1, 3, 4]), "invalid attribute index 4");
    assert_unreadable(&[], &located(&[POINT, FIRST, 3, 4]), "a type or an attribute is inside itself");
}

#[test]
fn nothing_is_allocated_for_what_is_only_claimed() {
    const HUGE: u64 = 1 << 60;
    assert_unreadable(&[], &using(&[numbers(&[ARRAY, HUGE])], 1), "more bytes, but only 0 remain");
    for regions in [&[HUGE][..], &[2, HUGE], &[2, 1, HUGE]] {
        let bytes = file(&[], &[numbers(&[2]), op(0x10, regions)].concat());
        assert_unreadable(&[], &bytes, "more regions, blocks or values are declared than the file can hold");
    }
    assert_unreadable(&[], &[&b"ML\xefR\x0d\0\x04"[..], &numbers(&[HUGE])].concat(), "the file ends too early");
    assert_unreadable(&[], &around(&[], 1, 1, &op(4, &[1, 0])), "a region defines fewer values than it declares");
    assert_unreadable(&[], &around(&[], 0, 1, &op(2, &[1, 0])), "a region defines more values than it declares");
}

#[test]
fn shared_entries_cannot_expand_without_bound() {
    const REFUSAL: &str = "shared entries expand to more than the limit";
    assert_unreadable(&[], &using(&nested_arrays(80, 2), 1), REFUSAL);
    assert!(read(&[], &using(&nested_arrays(20, 2), 10)).is_ok());
    assert_unreadable(&[], &using(&nested_arrays(20, 2), 100), REFUSAL);

    let mut ir = ir_with(&[]);
    let doubled = (0..80).fold(Attribute::UNIT, |inner, _| ArrayAttr::new(&ir, &[inner, inner]).into());
    let root = parse(&mut ir, "").unwrap();
    root.set_attribute(&mut ir, "demo.a", doubled);
    assert_unwritable(&ir, root, VERSION, REFUSAL);

    let root = parse(&mut ir, &r#""demo.a"() : () -> ()"#.repeat(1000)).unwrap();
    let file = StringAttr::of(&ir, &"a".repeat(1 << 20));
    for (op, line) in root.walk(&ir).zip(1..).collect::<Vec<_>>() {
        let location = Location::file(&ir, file, line, 1);
        op.set_location(&mut ir, location);
    }
    assert_unwritable(&ir, root, VERSION, REFUSAL);
}

#[test]
fn nesting_has_the_limits_of_text() {
    let (regions, levels) = (REGION_DEPTH as usize, ATTRIBUTE_DEPTH as usize);
    let innermost = format!(r#""demo.a"() {{a = {}{}}} : () -> ()"#, "[".repeat(levels), "]".repeat(levels));
    let deepest = r#""demo.a"() ({"#.repeat(regions) + &innermost + &"}) : () -> ()".repeat(regions);
    let (mut ir, root) = read(&[], &bytes_of(&[], &deepest)).unwrap();
    assert_eq!(root.walk(&ir).count(), regions + 2);

    let innermost = root.walk(&ir).last().unwrap();
    let mut state = OpState::new(&ir, OpName::new(&ir, "demo.a"), Location::UNKNOWN);
    let deeper = state.add_region(Region::new(&mut ir)).create(&mut ir);
    deeper.move_to(&mut ir, tomlir::InsertPoint::After(innermost));
    assert_unwritable(&ir, root, VERSION, "regions are nested deeper than the limit of 200");
    let deeper = ArrayAttr::new(&ir, &[innermost.attribute(&ir, "a").unwrap()]);
    innermost.set_attribute(&mut ir, "a", deeper);
    assert!(bytecode::write(&ir, innermost).unwrap_err().message().contains("nested deeper than the limit of 200"));

    for depth in [levels as u64 + 1, 10_000] {
        assert_unreadable(&[], &using(&nested_arrays(depth, 1), 1), "types and attributes are nested deeper");
        let ops = [numbers(&[2]), op(0x10, &[2, 1, 0, 2]).repeat(depth as usize), op(0, &[])].concat();
        assert_unreadable(&[], &file(&[], &ops), "regions are nested deeper than the limit of 200");
    }
}
