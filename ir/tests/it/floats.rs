//! `Float` against the hardware, and against text that `mlir-opt` 22 prints.

use tomlir::number::FloatKind::{self, *};
use tomlir::number::{Float, Integer, Rounding};

use crate::random::Random;

fn read(kind: FloatKind, text: &str) -> Float {
    Float::from_decimal(kind, text).unwrap()
}

#[test]
fn kinds_are_named_for_their_width() {
    for &kind in FloatKind::ALL {
        assert_eq!(FloatKind::from_name(kind.name()), Some(kind));
        let named = kind.name().split(char::is_alphabetic).find(|part| !part.is_empty());
        assert_eq!(kind.width(), if kind == TF32 { 19 } else { named.unwrap().parse().unwrap() });
    }
    assert_eq!(FloatKind::from_name("f8"), None);
}

#[test]
fn literals_print_as_in_mlir() {
    for (kind, literal, printed) in [
        (F32, "-0.0", "-0.000000e+00"),
        (F32, "1.5", "1.500000e+00"),
        (F32, "0.7", "0.699999988"),
        (F32, "0.00123456789", "0.00123456784"),
        (F32, "1234567.0", "0x4996B438"),
        (F32, "1.23456789e20", "1.2345679E+20"),
        (F32, "1.0e-45", "1.401300e-45"),
        (F64, "0.7", "0.69999999999999996"),
        (F64, "0.000123456789", "1.23456789E-4"),
        (F64, "1234567000.0", "0x41D2657FD6000000"),
        (F16, "1.0e10", "0x7C00"),
        (F8E4M3FN, "1.0e10", "0x7F"),
        (F8E5M2FNUZ, "1.0e10", "0x80"),
        (F8E5M2FNUZ, "-0.0", "0.000000e+00"),
        (F4E2M1FN, "100.0", "6.000000e+00"),
        (F8E8M0FNU, "0.0", "5.877470e-39"),
        (F8E8M0FNU, "3.0", "4.000000e+00"),
    ] {
        assert_eq!(read(kind, literal).to_string(), printed, "{literal} : {kind}");
    }
    assert_eq!(Float::from_bits(F80, 1).to_string(), "3.645200e-4951");
    assert_eq!(Float::from_f64(F128, 0.1).to_string(), "0.100000000000000005551115123125782702");
}

#[test]
fn printed_text_reads_back() {
    let mut random = Random::new(1);
    for &kind in FloatKind::ALL {
        for _ in 0..200 {
            let any = Float::from_bits(kind, random.wide_bits());
            let modest = Float::from_f64(kind, f64::from(random.below(1 << 20)) / 1000.0);
            // Multiplying by one turns the redundant patterns of f80 into the usual ones.
            for value in [any * read(kind, "1"), modest] {
                let text = value.to_string();
                let again = match text.strip_prefix("0x") {
                    Some(hex) => Float::from_bits(kind, u128::from_str_radix(hex, 16).unwrap()),
                    None => read(kind, &text),
                };
                assert_eq!(again, value);
            }
        }
    }
}

#[test]
fn literals_are_rounded_once() {
    assert_eq!(read(F128, "0.1").to_bits(), 0x3FFB_9999_9999_9999_9999_9999_9999_999A);
    assert_eq!(read(F80, "0.1").to_bits(), 0x3FFB_CCCC_CCCC_CCCC_CCCD);
    assert_eq!(read(F128, "1.0e400").to_string(), "1.000000e+400");
    // 2049 lies midway between two values of f16, so the most distant digit decides.
    let zeros = "0".repeat(20_000);
    assert_eq!(read(F16, &format!("2049.{zeros}")).to_f64(), 2048.0);
    assert_eq!(read(F16, &format!("2049.{zeros}1")).to_f64(), 2050.0);
}

#[test]
fn long_literals_agree_with_the_standard_library() {
    let mut random = Random::new(2);
    let padding = "0".repeat(1_000);
    for _ in 0..500 {
        let exponent = i64::from(random.below(680)) - 345;
        let text = format!("{padding}{}.{}e{exponent}", random.below(99), random.bits());
        assert_eq!(read(F64, &text), text.parse::<f64>().unwrap().into());
        assert_eq!(read(F32, &text), text.parse::<f32>().unwrap().into());
    }
}

#[test]
fn huge_exponents_and_malformed_literals() {
    let (nines, zeros) = ("9".repeat(40), "0".repeat(700_000));
    for kind in [BF16, F32, F64, F128] {
        assert!(read(kind, &format!("1.0e{nines}")).is_infinite());
        assert!(read(kind, &format!("1.0e-{nines}")).is_zero());
        assert!(read(kind, &format!("0.0e{nines}")).is_zero());
        assert_eq!(read(kind, &format!("0.{zeros}1e700001")).to_f64(), 1.0);
        for text in ["", "-", ".5", "+1.0", "1e", "1e+", "1.0.0", "1.0x", "inf", "nan", "--1"] {
            assert_eq!(Float::from_decimal(kind, text), None, "{text:?}");
        }
    }
}

fn sample(random: &mut Random) -> f64 {
    let special = random.pick(&[0.0, 1.0, f64::INFINITY, f64::NAN, f64::MAX, 5e-324, 3e-308]);
    let modest = f64::from(random.below(4_000)) / random.pick(&[1.0, 8.0, 7.0, 1e43, 1e-35]);
    let any = f64::from_bits(random.bits());
    random.pick(&[special, modest, modest, any]) * random.pick(&[1.0, -1.0])
}

/// The hardware's choice of NaN varies, so any NaN matches.
#[track_caller]
fn assert_matches_hardware(actual: Float, expected: impl Into<Float>) {
    let expected = expected.into();
    assert!(actual == expected || actual.is_nan() && expected.is_nan(), "{actual} != {expected}");
}

#[test]
fn arithmetic_agrees_with_the_hardware() {
    let mut random = Random::new(3);
    for _ in 0..5_000 {
        let (a, b) = (sample(&mut random), sample(&mut random));
        let (x, y) = (Float::from(a), Float::from(b));
        assert_matches_hardware(x + y, a + b);
        assert_matches_hardware(x - y, a - b);
        assert_matches_hardware(x * y, a * b);
        assert_matches_hardware(x.checked_div(y).unwrap(), a / b);
        assert_matches_hardware(x.checked_rem(y).unwrap(), a % b);
        assert_matches_hardware(-x, -a);
        assert_matches_hardware(x.abs(), a.abs());
        assert_matches_hardware(Float::from_f64(F32, a), a as f32);
        assert_matches_hardware(Float::from_f64(F80, a).to_f64().into(), a);
        assert_eq!(x.compare(y), a.partial_cmp(&b));

        let whole = random.wide_bits() as i128 >> random.below(128);
        let converted = Float::from_integer(F32, &whole.into(), Rounding::NearestEven);
        assert_matches_hardware(converted.value, whole as f32);
        assert_eq!(converted.exact, whole as f32 as i128 == whole);
    }
}

#[test]
fn each_rounding_picks_its_neighbour() {
    for (rounding, expected, overflowed) in [
        (Rounding::NearestEven, [2, -2, 3, 0], f64::INFINITY),
        (Rounding::NearestAway, [3, -3, 3, 0], f64::INFINITY),
        (Rounding::TowardZero, [2, -2, 2, 0], 65504.0),
        (Rounding::Up, [3, -2, 3, 1], f64::INFINITY),
        (Rounding::Down, [2, -3, 2, 0], 65504.0),
    ] {
        for (value, expected) in [2.5, -2.5, 2.75, 1e-300].into_iter().zip(expected) {
            let rounded = Float::from(value).to_integer(rounding).unwrap();
            assert_eq!((rounded.value, rounded.exact), (expected.into(), false));
        }
        let narrowed = Float::from(1e9).convert(F16, rounding).unwrap();
        assert_eq!((narrowed.value.to_f64(), narrowed.exact), (overflowed, false));
    }
    let huge = Float::from(2f64.powi(200)).to_integer(Rounding::Down).unwrap();
    assert_eq!(huge.if_exact(), Some(Integer::ONE << 200));
    assert_eq!(Float::from(f64::INFINITY).to_integer(Rounding::Down), None);
}

#[test]
fn nans_and_zeros_fold_as_in_mlir() {
    let (zero, signaling) = (read(BF16, "0"), Float::from_bits(BF16, 0xFF81));
    assert_eq!(zero.checked_rem(zero).unwrap().to_bits(), 0x7FC0);
    let widened = Float::from_bits(F8E4M3FN, 0xFF).convert(F32, Rounding::NearestEven).unwrap();
    assert_eq!((widened.value.to_bits(), widened.exact), (0xFFF0_0000, true));
    assert!(!signaling.convert(F32, Rounding::NearestEven).unwrap().exact);
    assert_eq!((zero - signaling).to_bits(), 0xFFC1);
    assert_eq!(zero.maximum(signaling).to_bits(), 0xFFC1);
    let quiet = signaling.max_num(zero);
    assert_eq!(quiet.to_bits(), 0xFFC1);
    assert_eq!([zero.min_num(signaling), quiet.max_num(zero)], [zero; 2]);
    assert_eq!([zero.minimum(-zero), zero.min_num(-zero)], [-zero; 2]);
    assert_eq!([(-zero).maximum(zero), (-zero).max_num(zero)], [zero; 2]);
}

#[test]
fn narrow_kinds_do_without_the_values_they_lack() {
    assert_eq!(read(F4E2M1FN, "1").checked_div(read(F4E2M1FN, "0")), None);
    assert_eq!(Float::from(f64::NAN).convert(F6E2M3FN, Rounding::NearestEven), None);
    assert_eq!(-read(F8E4M3FNUZ, "0"), read(F8E4M3FNUZ, "0"));
    assert!((read(F8E4M3FN, "448") * read(F8E4M3FN, "2")).is_nan());
    assert!((-read(F8E8M0FNU, "2")).is_nan());
}

#[test]
fn seven_digits_and_an_exponent_read_as_the_standard_library_reads_them() {
    for digits in (0..10_000_000).step_by(9973).chain([9_999_999]) {
        for exponent in -12..=12 {
            let sign = if digits % 2 == 0 { "" } else { "-" };
            let text = format!("{sign}{}.{:06}e{exponent:+03}", digits / 1_000_000, digits % 1_000_000);
            let read = Float::from_decimal(FloatKind::F32, &text).unwrap();
            assert_eq!(read.to_bits(), u128::from(text.parse::<f32>().unwrap().to_bits()), "{text}");
        }
    }
    assert!(Float::from_decimal(FloatKind::F32, "1.23x567e+01").is_none());
}
