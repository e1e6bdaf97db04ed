//! The entries of `[directives]`.

use std::rc::Rc;

use crate::support::{CollectVec, Text};
use crate::syntax::format::Element;
use crate::tables::Entry;

/// A `custom<Name>(...)` that stands for a format over its parameters.
pub(crate) struct DeclaredDirective {
    pub(crate) entry: Rc<Entry>,
    pub(crate) parameters: Vec<Text>,
    /// Whether the last parameter is written `name...`, and takes all the remaining arguments.
    pub(crate) is_variadic: bool,
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the reference page and JSON show it"))]
    pub(crate) format_text: String,
    /// `None` if its format has a mistake.
    pub(crate) elements: Option<Vec<Element>>,
}

impl DeclaredDirective {
    /// Its parameters as a use spells them: `$first, $rest...`.
    pub(crate) fn signature(&self) -> String {
        let parameters = self.parameters.iter().map(|parameter| format!("${parameter}")).collect_vec();
        parameters.join(", ") + if self.is_variadic { "..." } else { "" }
    }
}
