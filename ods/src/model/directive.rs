//! The entries of `[directives]`.

use std::rc::Rc;

use crate::support::Text;
use crate::syntax::format::Element;
use crate::tables::Entry;

/// A `custom<Name>(...)` that stands for a format over its parameters.
pub(crate) struct DeclaredDirective {
    pub(crate) entry: Rc<Entry>,
    pub(crate) parameters: Vec<Text>,
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the reference page and JSON show it"))]
    pub(crate) format_text: String,
    /// `None` if its format has a mistake.
    pub(crate) elements: Option<Vec<Element>>,
}
