use tomlir::builtin::{
    DYNAMIC, DenseArrayAttr, DenseElementsAttr, DictionaryAttr, FloatAttr, IntegerAttr, MemRefType, StringAttr,
    SymbolRefAttr, shapes_are_compatible,
};
use tomlir::number::{Float, Integer};
use tomlir::{Attribute, Context, NamedAttribute, Type};

fn memref(cx: &Context, text: &str) -> MemRefType {
    Type::parse(cx, text).unwrap().cast(cx).unwrap()
}

#[test]
fn a_memory_space_is_kept_and_zero_is_the_default() {
    let cx = Context::new([]);
    let zero = IntegerAttr::new(&cx, Type::I32, 0).into();
    let plain = MemRefType::new(&cx, &[2], Type::F32, None, Some(zero));
    assert_eq!((plain.memory_space(&cx), plain.integer_memory_space(&cx)), (None, Some(0)));
    assert_eq!(memref(&cx, "memref<f32, 3>").integer_memory_space(&cx), Some(3));

    let shared = memref(&cx, "memref<2xf32, \"shared\">");
    assert_eq!(shared.integer_memory_space(&cx), None);
    assert_eq!(shared.with_shape(&cx, &[DYNAMIC]).unwrap(), memref(&cx, "memref<?xf32, \"shared\">"));
    assert_eq!(shared.with_shape(&cx, &[-2]).unwrap_err().message(), "invalid memref size");
}

#[test]
fn strides_follow_from_any_linear_layout() {
    let cx = Context::new([]);
    for (text, expected) in [
        ("memref<2x?x3x4xf32>", Some((vec![DYNAMIC, 12, 4, 1], 0))),
        ("memref<2xf32, strided<[3], offset: ?>>", Some((vec![3], DYNAMIC))),
        ("memref<2x2xf32, affine_map<(i, j)[n] -> (i * n + (j + 1) * 2)>>", Some((vec![DYNAMIC, 2], 2))),
        ("memref<2xf32, affine_map<(i) -> (i mod 2)>>", None),
        ("memref<2x2xf32, affine_map<(i, j) -> (j, i)>>", None),
    ] {
        assert_eq!(memref(&cx, text).strides_and_offset(&cx), expected, "{text}");
    }
}

#[test]
fn unknown_sizes_are_compatible_with_any() {
    let cx = Context::new([]);
    let agree =
        |left, right| shapes_are_compatible(&cx, Type::parse(&cx, left).unwrap(), Type::parse(&cx, right).unwrap());
    assert!(agree("tensor<?x2xi8>", "memref<3x2xf32>") && agree("tensor<*xi8>", "vector<2xi8>") && agree("i1", "f32"));
    assert!(
        !agree("tensor<2xi8>", "tensor<3xi8>")
            && !agree("tensor<?xi8>", "tensor<?x?xi8>")
            && !agree("i1", "tensor<*xi1>")
    );
}

#[test]
fn dense_elements_convert_to_and_from_numbers() {
    let cx = Context::new([]);
    let (bytes, floats) = (Type::parse(&cx, "tensor<3xi8>").unwrap(), Type::parse(&cx, "vector<2xf32>").unwrap());
    let dense = DenseElementsAttr::from_integers(&cx, bytes, [1, 255, 256]).unwrap();
    assert_eq!(dense.integers(&cx).unwrap().collect::<Vec<_>>(), [1, -1, 0].map(Integer::from));
    assert!(dense.floats(&cx).is_none() && dense.splat_value(&cx).is_none());
    assert_eq!([1, 3].map(|at| dense.get(&cx, at)), [Attribute::parse(&cx, "-1 : i8").ok(), None]);

    let half = FloatAttr::of(&cx, 0.5_f32);
    let splat = DenseElementsAttr::splat(&cx, floats, half).unwrap();
    assert_eq!(splat, DenseElementsAttr::from_floats(&cx, floats, [0.5_f32; 2]).unwrap());
    assert_eq!(splat.splat_value(&cx), Some(half.into()));
    assert_eq!([1, 2].map(|at| splat.get(&cx, at)), [Some(half.into()), None]);
    assert_eq!(splat.floats(&cx).unwrap().map(Float::to_f64).collect::<Vec<_>>(), [0.5; 2]);

    let short = DenseElementsAttr::from_integers(&cx, bytes, [1, 1]).unwrap_err();
    assert_eq!(short.message(), "2 elements are neither one nor all of 'tensor<3xi8>'");
    let wide = DenseElementsAttr::from_floats(&cx, floats, [0.5_f64]).unwrap_err();
    assert_eq!(wide.message(), "'vector<2xf32>' has no elements of type 'f64'");
}

#[test]
fn small_attributes_give_their_rust_values() {
    let cx = Context::new([]);
    let all: DictionaryAttr =
        Attribute::parse(&cx, "{s = @a::@b, i = 255 : i8, v = array<ui64: 18446744073709551615>}")
            .unwrap()
            .cast(&cx)
            .unwrap();
    let get = |name| all.get(&cx, name).unwrap();
    assert_eq!(all.get(&cx, "j"), None);
    assert_eq!(get("i").cast::<IntegerAttr>(&cx).unwrap().to_i64(&cx), Some(-1));
    let symbol: SymbolRefAttr = get("s").cast(&cx).unwrap();
    assert_eq!((symbol.as_flat(&cx), symbol.leaf(&cx).as_str(&cx)), (None, "b"));
    assert_eq!(SymbolRefAttr::flat(&cx, "f").as_flat(&cx), Some("f"));
    let array: DenseArrayAttr = get("v").cast(&cx).unwrap();
    assert_eq!(array.integers(&cx).unwrap().collect::<Vec<_>>(), [u64::MAX.into()]);
}

#[test]
fn a_dictionary_sorts_its_entries_from_any_order() {
    let cx = Context::new([]);
    let sorted = ["a", "b", "c", "d", "e", "f"].map(|name| NamedAttribute::new(&cx, name, StringAttr::of(&cx, name)));
    for mut order in 0..720 {
        let (mut left, mut entries) = (sorted.to_vec(), Vec::new());
        for count in (1..=sorted.len()).rev() {
            entries.push(left.remove(order % count));
            order /= count;
        }
        assert_eq!(DictionaryAttr::new(&cx, &entries).entries(&cx), sorted);
    }
}
