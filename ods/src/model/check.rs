//! The checks of an op, a type or an attribute.

use crate::support::Text;
use crate::tables;

pub(crate) struct Check {
    pub(crate) table: tables::Check,
    /// The message, as it is written.
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the reference page and JSON show it"))]
    pub(crate) message_text: Option<Text>,
}
