#![deny(deprecated)]

mod t {
    tomlir::dialect!(spec = r#"
    dialect.name = "t"
    ops.custom.default_builders = false
    ops.old.deprecated = "use `t.custom`"
    "#);
}

fn build(b: &mut tomlir::Builder<'_>) {
    t::CustomOp::raw_build(b);
    t::OldOp::build(b);
}

fn main() {}
