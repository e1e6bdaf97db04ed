//! `Integer` against `i128`, and against itself beyond that.

use tomlir::builtin::IntegerAttr;
use tomlir::number::Integer;
use tomlir::{Context, Type};

use crate::random::Random;

/// A value of up to 126 bits, often at the edge of a width.
fn sample(random: &mut Random) -> i128 {
    let edge = random.pick(&[-1i128, 1]) << random.pick(&[0, 7, 8, 63, 64]);
    let near_edge = edge + random.pick(&[-1, 0, 1]);
    let any = random.wide_bits() as i128 >> (2 + random.below(126));
    random.pick(&[near_edge, any])
}

#[test]
fn operators_agree_with_i128() {
    let mut random = Random::new(1);
    for _ in 0..5_000 {
        let (a, b, shift) = (sample(&mut random), sample(&mut random), random.below(128));
        let (x, y) = (&Integer::from(a), &Integer::from(b));
        assert_eq!(
            [x + y, x - y, x & y, x | y, x ^ y, -x, !x, x.abs(), x >> shift],
            [a + b, a - b, a & b, a | b, a ^ b, -a, !a, a.abs(), a >> shift].map(Integer::from),
        );
        assert_eq!((x * y).to_i128(), a.checked_mul(b));
        assert_eq!(x << shift, x * Integer::from(1u128 << shift));
        assert_eq!(x.checked_div(y), a.checked_div(b).map(Integer::from));
        assert_eq!(x.checked_rem(y), a.checked_rem(b).map(Integer::from));
        assert_eq!(x.cmp(y), a.cmp(&b));
        assert_eq!(x.to_i64(), a.try_into().ok());
        assert_eq!(x.to_u64(), a.try_into().ok());
        assert_eq!(x.to_u128(), a.try_into().ok());
        assert_eq!(format!("{x:>+9}"), format!("{a:>+9}"));
    }
}

#[test]
fn division_rounds_each_way() {
    for (a, b, expected) in [
        (7, 2, [3, 4, 1]),
        (-7, 2, [-4, -3, 1]),
        (7, -2, [-4, -3, -1]),
        (-7, -2, [3, 4, -1]),
        (6, -2, [-3, -3, 0]),
        (i64::MIN, -1, [1i128 << 63, 1 << 63, 0]),
    ] {
        let (a, b) = (Integer::from(a), &Integer::from(b));
        let results = [a.checked_floor_div(b), a.checked_ceil_div(b), a.checked_floor_rem(b)];
        assert_eq!(results, expected.map(|value| Some(value.into())));
        assert_eq!(a.checked_ceil_div(&Integer::ZERO), None);
    }
}

#[test]
fn widths_and_bytes_agree_with_i128() {
    let mut random = Random::new(2);
    for _ in 0..5_000 {
        let (a, any_width) = (sample(&mut random), 1 + random.below(128));
        let width = random.pick(&[1, 8, 64, 65, any_width]);
        let (x, spare) = (Integer::from(a), 128 - width);
        let (signed, unsigned) = (a << spare >> spare, (a as u128) << spare >> spare);
        assert_eq!(x.wrap_signed(width), signed.into());
        assert_eq!(x.wrap_unsigned(width), unsigned.into());
        assert_eq!(x.fits_signed(width), a == signed);
        assert_eq!(x.fits_unsigned(width), a.try_into() == Ok(unsigned));

        let mut bytes = vec![0xAA; random.below(17) as usize];
        x.write_le_bytes(&mut bytes);
        assert_eq!(bytes, a.to_le_bytes()[..bytes.len()]);
        assert_eq!(Integer::from_le_bytes(&bytes), x.wrap_unsigned(8 * bytes.len() as u32));
    }
}

#[test]
fn the_narrowest_and_widest_types_work() {
    let minus_one = Integer::from(-1);
    assert_eq!(minus_one.wrap_signed(0), Integer::ZERO);
    assert!(Integer::ZERO.fits_signed(0) && !minus_one.fits_signed(0));
    let widest = (1 << 24) - 1;
    let all_ones = minus_one.wrap_unsigned(widest);
    assert!(all_ones.fits_unsigned(widest) && !all_ones.fits_signed(widest));
    assert_eq!(all_ones.wrap_signed(widest), minus_one);
}

#[test]
fn digits_of_any_length_read_and_print() {
    for length in 1..200 {
        let text = &"9876543210".repeat(20)[..length];
        assert_eq!(text.parse::<Integer>().unwrap().to_string(), text);
        let all_ones = (Integer::ONE << (4 * length as u32)) - Integer::ONE;
        assert_eq!(format!("-0x{}", &"fF".repeat(100)[..length]).parse(), Ok(-all_ones));
    }
    for text in ["", "-", "--1", "+1", "1_000", "0x", "0x+1", "0x1_0", "ff", " 1"] {
        assert_eq!(text.parse::<Integer>().unwrap_err().message(), "expected an integer literal", "{text:?}");
    }
}

#[test]
fn an_attribute_keeps_a_value_at_the_edge_of_a_word() {
    let cx = Context::new([]);
    let ty = Type::parse(&cx, "i256").unwrap();
    for power in [0, 63, 64, 127, 128].map(|bits| Integer::ONE << bits) {
        for value in [&power - &Integer::ONE, -&power, &(-&power) - &Integer::ONE, power] {
            let attr = IntegerAttr::new(&cx, ty, value.clone());
            assert_eq!(attr.value(&cx), value);
        }
    }
}
