//! `tomlir._native`: what the Python package `tomlir` needs of the IR. The package's classes, which have MLIR's API,
//! are written in Python on top of this.
//!
//! These rules keep the interpreter from crashing or hanging:
//!
//! - A handle keeps its context alive. Each use checks its kind, its context, and that it has not been erased.
//! - A context has one lock, and no Python code runs while it is held. So a call first turns its arguments into plain
//!   data, then does its work under the lock, and last turns its `Reply` into objects.
//! - A panic under the lock becomes a `RuntimeError`.
//! - Nothing can be built that nests deeper than text may, since the printer and the verifier recurse.

mod context;
mod create;
mod data;
mod dialects;
mod edit;
mod error;
mod graph;
mod handle;
mod inbox;
mod interned;
mod ownership;
mod package;
mod passes;
mod reply;
mod site;
mod text;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        context::Context,
        create::{build, create, encode_attribute},
        dialects::{dialect_names, dialect_source, load_spec, run_command},
        edit::{
            add_argument, add_block, clone, detach, erase, erase_argument, move_block, move_op, replace_symbol_uses,
            replace_uses, set_attribute, set_location, set_operand, set_successor, set_type,
        },
        graph::{
            attribute, attributes, comes_before, field_range, location, name, next, parent, part, part_count, parts,
            position, result, uses, value_type, verify,
        },
        handle::Handle,
        handle::classes::{Attribute, IntegerAttr, OpResult, Operation, Value},
        interned::{
            affine_binary, affine_leaf, affine_parts, affine_simplify, affine_substitute, attribute_type, bit_width,
            downcast, element, element_count, file_location, float_attribute, float_value, fused_location,
            integer_attribute, is_splat, kind, make, parameter, store_blob, strides_and_offset, string_attribute,
        },
        passes::{check_pipeline, run_pipeline},
        site::set_site,
        text::{Names, parse_attribute, parse_op, parse_type, print_op, to_text, write_bytecode},
    };
}
