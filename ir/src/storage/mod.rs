//! The containers under an [`Ir`](crate::Ir). They know nothing of ops.

mod arena;
mod pool;
mod uses;

pub(crate) use arena::{Arena, Handle, Key, Link, handle};
pub(crate) use pool::{List, Pool};
pub(crate) use uses::{UseLists, Used};
