//! The JSON back end.

mod schema;

pub use schema::json_schema;
