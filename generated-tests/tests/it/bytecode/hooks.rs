//! The `bytecode` hook.

use tomlir::Dialect;
use tomlir_load::Loader;

use super::{assert_unreadable, assert_unwritable, bytes_of, text_of};
use crate::rules::{load, read};

/// Version 1 calls the attribute `percent`, and has no binary encodings.
mod old {
    tomlir::dialect!(
        spec = "
        dialect = { name = 't', hooks = ['bytecode'] }
        ops.dim = { attributes = ['percent: I64Attr'], format = '$percent attr-dict' }"
    );

    impl tomlir::bytecode::DialectEncoding for TDialect {
        fn version(&self) -> &[u64] {
            &[1]
        }
    }
}

mod new {
    use tomlir::bytecode::{DialectEncoding, Reader, Writer};
    use tomlir::{Attribute, Diagnostic, Ir, Op, OpState, Result, Type};

    tomlir::dialect!(
        spec = "
        dialect = { name = 't', hooks = ['bytecode'] }
        ops.dim = { attributes = ['fade: UnitAttr', 'permille: I64Attr'], format = '$permille attr-dict' }
        types.list = { parameters = ['element: AnyType', 'size: i64'], format = '`<` $element `,` $size `>`' }
        types.text = {}
        attributes.tag = { parameters = ['name: bytes', 'value: AnyAttr'], format = '`<` $name `=` $value `>`' }"
    );

    impl DialectEncoding for TDialect {
        fn version(&self) -> &[u64] {
            &[2, 0]
        }

        fn read_old_properties(&self, reader: &mut Reader<'_>, name: &str, state: &mut OpState) -> Result<bool> {
            let was_other = name == "t.dim" && reader.dialect_version() == [1];
            if was_other {
                state.set_attribute(reader.context(), "permille", reader.attribute()?);
            }
            Ok(was_other)
        }

        fn upgrade(&self, ir: &mut Ir, root: Op, older: &[u64]) -> Result<()> {
            let ops: Vec<DimOp> = root.walk(ir).filter_map(|op| ir.cast(op)).collect();
            for op in ops.into_iter().filter(|_| older == [1]) {
                let percent = op.permille(ir);
                op.set_permille(ir, percent * 10);
            }
            Ok(())
        }

        fn write_type(&self, writer: &mut Writer<'_>, ty: Type) -> bool {
            let cx = writer.context();
            writer.unsigned(0);
            let Some(list) = ty.cast::<ListType>(cx) else { return false };
            writer.ty(list.element(cx));
            writer.signed(list.size(cx));
            true
        }

        fn read_type(&self, reader: &mut Reader<'_>) -> Result<Type> {
            match reader.unsigned()? {
                0 => Ok(ListType::try_new(reader.context(), reader.ty()?, reader.signed()?)?.into()),
                other => Err(Diagnostic::error(format!("unknown kind of type {other}"))),
            }
        }

        fn write_attribute(&self, writer: &mut Writer<'_>, attribute: Attribute) -> bool {
            let (cx, tag) = (writer.context(), attribute.cast::<TagAttr>(writer.context()).unwrap());
            writer.string(tag.name(cx));
            writer.attribute(tag.value(cx));
            true
        }

        fn read_attribute(&self, reader: &mut Reader<'_>) -> Result<Attribute> {
            Ok(TagAttr::try_new(reader.context(), reader.string()?, reader.attribute()?)?.into())
        }
    }
}

pub(super) const DIALECT: Dialect = new::DIALECT;
pub(super) const ENCODED: &str = r#"module {
  t.dim 5 {tag = #t.tag<"a" = !t.list<!t.list<!t.text, -1>, 300>>}
}
"#;

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn types_and_attributes_are_binary_or_fall_back_to_text() {
    let bytes = bytes_of(&[DIALECT], ENCODED);
    assert!(contains(&bytes, b"!t.text\0") && !contains(&bytes, b"t.list") && !contains(&bytes, b"t.tag"));
    assert_eq!(text_of(&[DIALECT], &bytes), ENCODED);
}

#[test]
fn an_older_version_is_upgraded_and_a_newer_one_is_refused() {
    assert_eq!(text_of(&[DIALECT], &bytes_of(&[old::DIALECT], "t.dim 7")), "module {\n  t.dim 70\n}\n");
    let newer = bytes_of(&[DIALECT], "t.dim 7");
    assert_unreadable(&[old::DIALECT], &newer, "the dialect 't' has version [2, 0], which is newer than [1]");
    let (ir, op) = read(DIALECT, "t.dim 7").unwrap();
    assert_unwritable(&ir, op, 0, "the dialect 't' has a version, which bytecode of version 0 cannot hold");
}

#[test]
fn a_dialect_without_its_hook_refuses_what_the_hook_wrote() {
    let bytes = bytes_of(&[DIALECT], ENCODED);
    assert_unreadable(&[], &bytes, "cannot read the version of the dialect 't', which is not loaded");
    assert_unreadable(&[load("")], &bytes, "the dialect 't', which has no `bytecode` hook");

    let spec = "dialect = { name = 't', hooks = ['bytecode'] }\ntypes.text = {}";
    let error = Loader::new().load_str("t.toml", spec).unwrap_err().to_string();
    assert!(error.contains("the dialect `t` needs its `bytecode` hook"), "{error}");
    let skipped = Loader::new().skip_hooks(true).load_str("t.toml", spec).unwrap();
    assert_unreadable(&[skipped], &bytes, "the dialect 't', which has no `bytecode` hook");
    assert!(text_of(&[DIALECT], &bytes_of(&[skipped], "func.func private @f(!t.text)")).contains("@f(!t.text)"));
}

#[test]
fn an_error_of_the_hook_names_the_dialect() {
    let mut bytes = bytes_of(&[DIALECT], ENCODED);
    // The kind comes before the element and the size, 300.
    let kind = bytes.windows(2).position(|size| size == [0x62, 9]).unwrap() - 2;
    bytes[kind] = 7;
    let expected = format!("cannot read the encoding of the dialect 't': unknown kind of type 3 (at offset {kind})");
    assert_unreadable(&[DIALECT], &bytes, &expected);
}
