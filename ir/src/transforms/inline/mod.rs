//! Inlining: the pass and its options.
//!
//! [`driver`] chooses the calls, [`legality`] says which may be inlined, and [`site`] inlines one.

mod driver;
mod legality;
mod locations;
mod references;
mod site;

use super::pass::{Canonicalize, Pass, PassOption, Pipeline, Refusal};
use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Diagnostic, Result};

/// Replaces calls with the bodies of their callees, and erases the private callees that are then unused.
///
/// It runs on a symbol table, and works on any [`CallLike`](crate::interfaces::CallLike) and
/// [`Callable`](crate::interfaces::Callable) ops that are [`Inlinable`](crate::traits::Inlinable). Callees go first.
/// Each callable is simplified by a pipeline, before its calls are inlined and after.
///
/// ```
/// use tomlir::pass::{Canonicalize, Cse, Inline, Pipeline};
///
/// let simplify = Pipeline::default().then(Canonicalize).then(Cse);
/// let pipeline = Pipeline::on("builtin.module").then(Inline::default().with_pipeline(simplify));
/// assert_eq!(pipeline.to_string(), "builtin.module(inline)");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Inline {
    default_pipeline: Pipeline,
    op_pipelines: Vec<Pipeline>,
    max_iterations: Option<usize>,
    threshold: Option<usize>,
    max_growth: Option<usize>,
}

impl Default for Inline {
    fn default() -> Self {
        Self {
            default_pipeline: Pipeline::default().then(Canonicalize),
            op_pipelines: Vec::new(),
            max_iterations: Some(4),
            threshold: None,
            max_growth: Some(32),
        }
    }
}

impl Inline {
    /// Sets what simplifies the callables that `pipeline` is [on](Pipeline::on). One for any op takes the place of
    /// the default, [`Canonicalize`], so an empty `Pipeline::default()` turns simplifying off.
    pub fn with_pipeline(mut self, pipeline: Pipeline) -> Self {
        if pipeline.op_name().is_some() {
            self.op_pipelines.push(pipeline);
        } else {
            self.default_pipeline = pipeline;
        }
        self
    }

    /// Sets how often at most the calls of one callable are inlined, with a simplification before each time. By
    /// default that is 4, and it is never less than 1.
    pub fn with_max_iterations(self, iterations: usize) -> Self {
        Self { max_iterations: Some(iterations), ..self }
    }

    /// Leaves a call if its callee has more than `percent` ops for each 100 of its caller. With 0 it leaves all.
    pub fn with_threshold(self, percent: usize) -> Self {
        Self { threshold: Some(percent), ..self }
    }

    /// Sets how many ops it may add for each op of its input, which counts as 1,000 ops at least. By default 32.
    pub fn with_max_growth(self, factor: usize) -> Self {
        Self { max_growth: Some(factor), ..self }
    }

    fn pipeline_for(&self, ir: &Ir, callable: Op) -> &Pipeline {
        let name = Some(callable.name(ir).as_str(ir));
        self.op_pipelines.iter().rfind(|pipeline| pipeline.op_name() == name).unwrap_or(&self.default_pipeline)
    }
}

impl Pass for Inline {
    fn name(&self) -> &str {
        "inline"
    }

    fn summary(&self) -> &str {
        "Replace calls with the bodies of their callees"
    }

    fn options(&self) -> Vec<PassOption> {
        let refuse = |error: Diagnostic| Refusal::Because(error.message().to_owned());
        let default_pipeline =
            PassOption::new(self, "default-pipeline", "What simplifies a callable", move |pass, text, registry| {
                Pipeline::parse_steps(text, registry).map(|steps| pass.default_pipeline = steps).map_err(refuse)
            });
        let op_pipelines =
            PassOption::new(self, "op-pipelines", "The same, for one kind of callable", move |pass, text, registry| {
                let pipelines = Pipeline::parse_steps(text, registry).map_err(refuse)?.into_nested();
                let expected = || Refusal::Expected("a list such as 'func.func(cse)'".to_owned());
                *pass = pipelines.ok_or_else(expected)?.into_iter().fold(pass.clone(), Self::with_pipeline);
                Ok(())
            });
        let current: Vec<String> = self.op_pipelines.iter().map(Pipeline::to_string).collect();
        vec![
            default_pipeline.shown_as("<pass>,...", self.default_pipeline.steps_text()),
            op_pipelines.shown_as("<op>(<pass>,...),...", current.join(",")),
            PassOption::limit(self, "max-iterations", "The most rounds for a callable", |pass| {
                &mut pass.max_iterations
            }),
            PassOption::limit(self, "inlining-threshold", "The largest callee, in percent of its caller", |pass| {
                &mut pass.threshold
            }),
            PassOption::limit(self, "max-growth", "The most ops to add for each op", |pass| &mut pass.max_growth),
        ]
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        if !root.core_traits(ir).symbol_table {
            return Err(root.error(ir, "was scheduled to run under the inliner, but does not define a symbol table"));
        }
        driver::run(ir, root, self)
    }
}
