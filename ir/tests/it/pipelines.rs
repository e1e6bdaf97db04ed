//! What a pass declares: the ops that it runs on, and its options.

use tomlir::pass::{Anchor, Pass, PassOption, Pipeline, Registry};
use tomlir::{Context, Ir, Op, Result};

mod toy {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "toy"

        [templates.named]
        attributes = ["sym_name: SymbolNameAttr"]
        regions = ["body: AnyRegion"]
        traits = ["NoTerminator", "IsolatedFromAbove", "Symbol"]
        format = "$sym_name $body attr-dict"

        [ops]
        table = { extends = ["named"], traits = ["SymbolTable"] }
        task.extends = ["named"]
        data.extends = ["named"]
        "#
    );
}

#[derive(Clone)]
struct Tuned {
    anchor: Anchor,
    factor: u8,
    is_exact: bool,
    most: Option<usize>,
    side: char,
    sizes: Vec<i32>,
}

fn tuned(anchor: Anchor) -> Tuned {
    Tuned { anchor, factor: 2, is_exact: false, most: None, side: 'l', sizes: Vec::new() }
}

impl Pass for Tuned {
    fn name(&self) -> &str {
        "tuned"
    }

    fn anchor(&self) -> Anchor {
        self.anchor
    }

    fn options(&self) -> Vec<PassOption> {
        vec![
            PassOption::value(self, "factor", "", |pass| &mut pass.factor),
            PassOption::flag(self, "exact", "", |pass| &mut pass.is_exact),
            PassOption::limit(self, "most", "", |pass| &mut pass.most),
            PassOption::choice(self, "side", "", &[("left", 'l'), ("right", 'r')], |pass| &mut pass.side),
            PassOption::list(self, "sizes", "", |pass| &mut pass.sizes),
        ]
    }

    fn run(&self, _: &mut Ir, _: Op) -> Result<()> {
        Ok(())
    }
}

/// The symbols that the pass is run on.
fn run_on(anchor: Anchor, pipeline: &str) -> Result<String> {
    let mut ir = Ir::new(&Context::new([toy::DIALECT]));
    let text = "toy.table @top { toy.task @a {}  toy.data @b {}  toy.table @inner { toy.task @c {} }  toy.task @d {} }";
    let (top, mut names) = (tomlir::text::parse(&mut ir, text)?, Vec::new());
    let pipeline = Pipeline::parse(pipeline, Registry::default().register(tuned(anchor)))?;
    pipeline.run_with(&mut ir, top, |ir, _, op| names.push(op.symbol_name(ir).unwrap().as_str(ir).to_owned()))?;
    Ok(names.join(" "))
}

#[test]
fn a_pass_is_run_only_on_its_anchors() {
    assert_eq!(run_on(Anchor::ANY, "any(tuned)").unwrap(), "top");
    assert_eq!(run_on(Anchor::of::<toy::TableOp>(), "any(tuned)").unwrap(), "top");
    for task in [Anchor::named("toy.task"), Anchor::of::<toy::TaskOp>()] {
        assert_eq!(run_on(task, "any(tuned)").unwrap(), "a d");
        assert_eq!(run_on(task, "any(toy.task(tuned{factor=3}))").unwrap(), "a d");
        assert_eq!(run_on(task, "any(any(tuned))").unwrap(), "a c d");
    }
    assert_eq!(
        run_on(Anchor::named("toy.task"), "any(toy.data(tuned))").unwrap_err().message(),
        "'toy.data' op cannot be given to the pass 'tuned', which runs on 'toy.task'"
    );
}

fn configured(options: &str) -> Result<String> {
    let pass = Registry::default().register(tuned(Anchor::ANY)).configure("tuned", options)?;
    Ok(format!("{:?}", pass.options()))
}

#[test]
fn options_are_read_by_their_types() {
    assert_eq!(configured("").unwrap(), "[factor=2, exact=false, most=-1, side=left, sizes=]");
    assert_eq!(
        configured("factor=9 exact most=0 side=right sizes={1, -2} sizes=3").unwrap(),
        "[factor=9, exact=true, most=0, side=right, sizes=1,-2,3]"
    );
    assert_eq!(tuned(Anchor::ANY).with_option("factor", "7").unwrap().options()[0].current(), "7");

    let options = tuned(Anchor::ANY).options();
    let syntax: Vec<_> = options.iter().map(PassOption::syntax).collect();
    assert_eq!(syntax, ["<u8>", "<bool>", "<count>", "left|right", "<i32>,..."]);
}

#[test]
fn a_bad_value_names_its_option_and_pass() {
    for (option, value, why) in [
        ("factor", "256", "is refused: '256' is no u8 (number too large to fit in target type)"),
        ("exact", "yes", "is true or false, not 'yes'"),
        ("most", "-2", "is a count, or -1 for no limit, not '-2'"),
        ("side", "up", "is left or right, not 'up'"),
        ("sizes", "1,x", "is refused: 'x' is no i32 (invalid digit found in string)"),
    ] {
        let error = configured(&format!("{option}={value}")).unwrap_err();
        assert_eq!(error.message(), format!("the option '{option}' of the pass 'tuned' {why}"));
    }
    let unknown = |option| configured(option).unwrap_err().message().replace("the pass 'tuned' has no option ", "");
    assert_eq!(unknown("factors=1"), "'factors'; did you mean 'factor'?");
    assert_eq!(unknown("unroll=1"), "'unroll'; it has 'factor', 'exact', 'most', 'side', 'sizes'");
}
