//! Takes the code out of the manual. The blocks of one language on a page make up one file.

mod blocks;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use blocks::blocks;

/// The fence of Rust that needs its page's spec in scope, on a page whose other Rust stands alone.
const HOOKS: &str = "rust,hooks";

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    program(&out, env!("CARGO_PKG_README"), "toy")?;
    program(&out, "tutorial.md", "buf")?;
    program(&out, "conversion.md", "plane")?;
    program(&out, "llvm.md", "slice")?;
    for language in ["toml", "mlir"] {
        fs::write(out.join(format!("tally.{language}")), blocks(&read("loading.md")?, language).concat())?;
    }
    for (page, rust) in [
        ("spec", "rust"),
        ("formats", "rust"),
        ("ods", "rust"),
        ("rules", "rust"),
        ("rewriting", HOOKS),
        ("passes", HOOKS),
        ("bytecode", HOOKS),
    ] {
        let text = read(&format!("{page}.md"))?;
        let spec = tomlir_ods::Library::new().load_str(page, &blocks(&text, "toml").concat())?;
        fs::write(out.join(format!("{page}.rs")), spec.to_rust() + &blocks(&text, rust).concat())?;
    }
    // The hooks are compiled above, and rustdoc runs the rest of the page.
    for page in ["rewriting.md", "passes.md", "bytecode.md"] {
        fs::write(out.join(page), read(page)?.replace(HOOKS, "text"))?;
    }
    Ok(())
}

/// A page with a spec, and a program that uses it.
fn program(out: &Path, page: &str, dialect: &str) -> Result<(), Box<dyn Error>> {
    let (text, spec) = (read(page)?, out.join(format!("{dialect}.toml")));
    let rust = blocks(&text, "rust").concat().replace(&format!("\"{dialect}.toml\""), &format!("{spec:?}"));
    fs::write(spec, blocks(&text, "toml").concat())?;
    Ok(fs::write(out.join(format!("{dialect}.rs")), rust)?)
}

fn read(page: &str) -> std::io::Result<String> {
    println!("cargo::rerun-if-changed={page}");
    fs::read_to_string(page)
}
