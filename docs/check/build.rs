//! Takes the code blocks out of the manual. The blocks of one language on a page make up one file.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    program(&out, env!("CARGO_PKG_README"), "toy")?;
    program(&out, "tutorial.md", "buf")?;
    fs::write(out.join("opt.mlir"), blocks(&read("opt.md")?, "mlir"))?;
    for page in ["spec", "formats", "ods", "rewriting"] {
        let text = read(&format!("{page}.md"))?;
        let spec = tomlir_ods::Library::new().load_str(page, &blocks(&text, "toml"))?;
        let hooks = if page == "rewriting" { spec.hook_skeletons() } else { blocks(&text, "rust") };
        fs::write(out.join(format!("{page}.rs")), spec.to_rust() + &hooks)?;
        fs::write(out.join(format!("{page}.mlir")), blocks(&text, "mlir"))?;
    }
    Ok(())
}

/// A page with a spec, a program that uses it, and what that prints.
fn program(out: &Path, page: &str, dialect: &str) -> Result<(), Box<dyn Error>> {
    let (text, spec) = (read(page)?, out.join(format!("{dialect}.toml")));
    let rust = blocks(&text, "rust").replace(&format!("\"{dialect}.toml\""), &format!("{spec:?}"));
    fs::write(spec, blocks(&text, "toml"))?;
    fs::write(out.join(format!("{dialect}.rs")), rust)?;
    Ok(fs::write(out.join(format!("{dialect}.mlir")), blocks(&text, "mlir"))?)
}

fn read(page: &str) -> std::io::Result<String> {
    println!("cargo::rerun-if-changed={page}");
    fs::read_to_string(page).map(|text| text.replace("\r\n", "\n"))
}

fn blocks(page: &str, language: &str) -> String {
    let fenced = page.split("\n```").skip(1).step_by(2);
    let bodies = fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    bodies.map(|body| format!("{body}\n")).collect()
}
