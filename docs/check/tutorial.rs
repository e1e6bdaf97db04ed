//! The program of the tutorial.

include!(concat!(env!("OUT_DIR"), "/buf.rs"));
