//! Draws random formats, and keeps those that the checker accepts, for the tests to compile and
//! round-trip. The seed is fixed.

mod formats;
mod ops;
mod types;

use std::path::Path;
use std::{env, fs};

use tomlir_ods::Library;

const BASE: &str = include_str!("base.toml");

/// A table of a spec, and what tests it.
struct Drawn {
    spec: String,
    test: String,
}

/// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let (library, mut random) = (Library::new(), Random(22));
    let mut accepted = |count: usize, draw: fn(&mut Random, usize) -> Drawn| {
        let drawn = (0..count).map(|index| draw(&mut random, index));
        let sound = drawn.filter(|drawn| library.load_str("random.toml", &format!("{BASE}{}", drawn.spec)).is_ok());
        sound.map(|drawn| (drawn.spec, drawn.test)).collect::<(String, String)>()
    };
    let ((op_specs, instances), (type_specs, loops)) = (accepted(300, ops::draw), accepted(120, types::draw));

    let out = env::var("OUT_DIR").expect("cargo runs this script");
    let spec = Path::new(&out).join("random.toml");
    fs::write(&spec, format!("{BASE}{op_specs}{type_specs}"))?;
    fs::write(Path::new(&out).join("instances.txt"), instances)?;
    let all_types = format!(
        "pub fn all_types(cx: &tomlir::Context) -> Vec<tomlir::Type> {{ let mut all = Vec::new();\n{loops} all }}"
    );
    fs::write(
        Path::new(&out).join("random.rs"),
        format!("tomlir::dialect!({spec:?});\nuse tomlir::{{Attribute, Type}};\n{all_types}"),
    )
}
