//! Locations. A handle to one is the handle of its attribute.

use tomlir::Location;
use tomlir::builtin::{CallSiteLoc, FileLineColRange, FusedLoc, NameLoc};

use crate::api::prelude::*;

fn range(context: MlirContext, file: MlirStringRef, start: (u32, u32), end: (u32, u32)) -> MlirLocation {
    let (cx, file) = (context.lock(), if file.bytes().is_empty() { c"-".into() } else { file });
    cx.wrap(FileLineColRange::new(&cx, cx.string(file), start.0, start.1, end.0, end.1))
}

/// -1 for any other kind of location.
fn coordinate(location: MlirLocation, part: fn(FileLineColRange, &tomlir::Context) -> u32) -> c_int {
    location.read(|location, cx| location.cast(cx).map_or(-1, |range| part(range, cx).cast_signed()))
}

fn fused_parts(location: MlirLocation) -> Vec<MlirLocation> {
    let (cx, location) = location.open();
    let parts = location.cast::<FusedLoc>(&cx).map_or(&[][..], |fused| fused.locations(&cx));
    parts.iter().map(|&part| cx.wrap(part)).collect()
}

export!(
    fn mlirLocationGetAttribute(location: MlirLocation) -> MlirAttribute {
        location
    }

    fn mlirLocationFromAttribute(attribute: MlirAttribute) -> MlirLocation {
        attribute.read(|found, cx| Location::from_attribute(cx, found).map_or(Ref::NULL, |_| attribute))
    }

    fn mlirLocationFileLineColGet(context: MlirContext, file: MlirStringRef, line: u32, column: u32) -> MlirLocation {
        range(context, file, (line, column), (line, column))
    }

    fn mlirLocationFileLineColRangeGet(
        context: MlirContext,
        file: MlirStringRef,
        line: u32,
        column: u32,
        end_line: u32,
        end_column: u32,
    ) -> MlirLocation {
        range(context, file, (line, column), (end_line, end_column))
    }

    fn mlirLocationFileLineColRangeGetFilename(location: MlirLocation) -> MlirIdentifier {
        location.read_as(|range: FileLineColRange, cx| cx.wrap(range.file(cx)))
    }

    fn mlirLocationFileLineColRangeGetStartLine(location: MlirLocation) -> c_int {
        coordinate(location, FileLineColRange::line)
    }

    fn mlirLocationFileLineColRangeGetStartColumn(location: MlirLocation) -> c_int {
        coordinate(location, FileLineColRange::column)
    }

    fn mlirLocationFileLineColRangeGetEndLine(location: MlirLocation) -> c_int {
        coordinate(location, FileLineColRange::end_line)
    }

    fn mlirLocationFileLineColRangeGetEndColumn(location: MlirLocation) -> c_int {
        coordinate(location, FileLineColRange::end_column)
    }

    fn mlirLocationCallSiteGet(callee: MlirLocation, caller: MlirLocation) -> MlirLocation {
        callee.read(|_, cx| cx.wrap_location(Location::call_site(cx, cx.location(callee), cx.location(caller))))
    }

    fn mlirLocationCallSiteGetCallee(location: MlirLocation) -> MlirLocation {
        location.read_as(|call: CallSiteLoc, cx| cx.wrap(call.callee(cx)))
    }

    fn mlirLocationCallSiteGetCaller(location: MlirLocation) -> MlirLocation {
        location.read_as(|call: CallSiteLoc, cx| cx.wrap(call.caller(cx)))
    }

    fn mlirLocationFusedGet(
        context: MlirContext,
        count: isize,
        parts: Array<MlirLocation>,
        metadata: MlirAttribute,
    ) -> MlirLocation {
        let cx = context.lock();
        let parts = parts.items(count).iter().map(|&part| cx.location(part));
        cx.wrap_location(Location::fused(&cx, parts, cx.get_optional(metadata)))
    }

    fn mlirLocationFusedGetNumLocations(location: MlirLocation) -> u32 {
        fused_parts(location).len() as u32
    }

    /// `parts` has room for as many as `mlirLocationFusedGetNumLocations` gives.
    fn mlirLocationFusedGetLocations(location: MlirLocation, parts: MutArray<MlirLocation>) {
        parts.fill(&fused_parts(location));
    }

    fn mlirLocationFusedGetMetadata(location: MlirLocation) -> MlirAttribute {
        location.read_as(|fused: FusedLoc, cx| cx.wrap_or_null(fused.metadata(cx)))
    }

    fn mlirLocationNameGet(context: MlirContext, name: MlirStringRef, child: MlirLocation) -> MlirLocation {
        let cx = context.lock();
        cx.wrap(NameLoc::new(&cx, cx.string(name), cx.location(child).to_attribute(&cx)))
    }

    fn mlirLocationNameGetName(location: MlirLocation) -> MlirIdentifier {
        location.read_as(|named: NameLoc, cx| cx.wrap(named.name(cx)))
    }

    fn mlirLocationNameGetChildLoc(location: MlirLocation) -> MlirLocation {
        location.read_as(|named: NameLoc, cx| cx.wrap(named.child(cx)))
    }

    fn mlirLocationUnknownGet(context: MlirContext) -> MlirLocation {
        context.lock().wrap_location(Location::UNKNOWN)
    }

    fn mlirLocationGetContext(location: MlirLocation) -> MlirContext {
        location.context().unwrap_or_default()
    }

    fn mlirLocationEqual(left: MlirLocation, right: MlirLocation) -> bool {
        left == right
    }

    fn mlirLocationPrint(location: MlirLocation, callback: MlirStringCallback, user_data: UserData) {
        callback.send(location.read(|location, cx| location.display(cx).to_string()), user_data);
    }
);

macro_rules! kinds {
    ($($view:ident, $mnemonic:literal: $is:ident, $id:ident;)*) => {
        export!($(
            fn $is(location: MlirLocation) -> bool {
                location.is::<$view>()
            }

            fn $id() -> MlirTypeID {
                type_id(concat!("#builtin.", $mnemonic))
            }
        )*);
    };
}

kinds! {
    FileLineColRange, "file_line_col_range": mlirLocationIsAFileLineColRange, mlirLocationFileLineColRangeGetTypeID;
    CallSiteLoc, "call_site_loc": mlirLocationIsACallSite, mlirLocationCallSiteGetTypeID;
    FusedLoc, "fused_loc": mlirLocationIsAFused, mlirLocationFusedGetTypeID;
    NameLoc, "name_loc": mlirLocationIsAName, mlirLocationNameGetTypeID;
}
