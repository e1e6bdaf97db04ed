//! Lists of sizes, such as `4x?x8`.

use crate::context::def::DimensionStyle;
use crate::prelude::builtin::DYNAMIC;
use crate::support::diagnostic::Result;
use crate::text::{Parser, Printer};

impl DimensionStyle {
    pub(super) fn read(self, parser: &mut Parser<'_>, sizes: &mut Vec<i64>) -> Result<()> {
        match self {
            Self::Crossed if parser.eat("[") => parser.expect("]")?,
            Self::Crossed => loop {
                // An `x` after a space can start another word, such as the name of the next op.
                let touches_cross = parser.rest().iter().find(|byte| !b"-?0123456789".contains(byte)) == Some(&b'x');
                sizes.push(size(parser)?);
                if !touches_cross && !parser.at("x") {
                    break;
                }
                parser.dimension_separator()?;
            },
            Self::TrailingCross => {
                while at_size(parser) {
                    sizes.push(size(parser)?);
                    parser.dimension_separator()?;
                }
            }
            Self::Commas if at_size(parser) => {
                sizes.push(size(parser)?);
                while parser.eat(",") {
                    sizes.push(size(parser)?);
                }
            }
            Self::Commas => {}
        }
        Ok(())
    }

    pub(super) fn write(self, printer: &mut Printer<'_>, sizes: &[i64]) {
        match (self, sizes.split_last()) {
            (Self::Crossed, None) => printer.text("[]"),
            (Self::Crossed, Some((&last, others))) => {
                printer.dimensions(others);
                printer.size(last);
            }
            (Self::TrailingCross, _) => printer.dimensions(sizes),
            (Self::Commas, _) => printer.list(sizes.iter().copied(), Printer::size),
        }
    }
}

fn at_size(parser: &Parser<'_>) -> bool {
    parser.at("?") || parser.at_number()
}

/// A negative size is read too, since a builder can make one and its text must read back.
fn size(parser: &mut Parser<'_>) -> Result<i64> {
    let is_negative = parser.eat("-");
    match parser.dimension()? {
        DYNAMIC if is_negative => Err(parser.error("invalid dimension")),
        size => Ok(if is_negative { -size } else { size }),
    }
}
