//! An op's builders. What is required is an argument, so leaving it out does not compile.

use super::{Emitter, allow_many_arguments, code_if, docs};
use crate::model::Op;
use crate::support::{CollectVec, Joined, names};
use crate::syntax::OpHook;
use crate::tables::{Arity, AttrRole, Place, Presence, RegionId, ResultId};

/// A field of an op, as a builder takes it.
struct Input {
    name: String,
    /// What the docs call it.
    noun: String,
    /// Its arguments, which may borrow for `'a`.
    arguments: String,
    /// The call on `OpBuilder` that stores them.
    store: String,
    is_required: bool,
}

impl Input {
    fn new(field: &str, is_required: bool, ty: &str, store: &dyn Fn(&str) -> String) -> Self {
        let name = names::ident(&names::accessor(field));
        Self { arguments: format!("{name}: {ty}"), store: store(&name), noun: format!("`{field}`"), name, is_required }
    }
}

impl Emitter<'_> {
    /// The methods of the op's handle, and the builder struct if it needs one.
    pub(super) fn builders(&self, op: &Op) -> (String, String) {
        let inputs = [operands(op), self.attributes(op), successors(op), result_types(op), regions(op)];
        let (required, optional): (Vec<_>, Vec<_>) = inputs.into_iter().flatten().partition(|input| input.is_required);
        let taken = op.field_names().map(|name| names::accessor(name)).collect_vec();
        let (b, local) = (names::fresh("b", &taken), names::fresh("op", &taken));
        let stores = required.iter().map(|input| format!("{local}.{};", input.store)).joined("");
        let mutable = code_if(!required.is_empty(), "mut");
        let gather = format!("let {mutable} {local} = __rt::OpBuilder::of::<Self>(); {stores}");

        let (visibility, prefix) = if op.default_builders { ("pub", "") } else { ("#[allow(dead_code)]", "raw_") };
        let deprecated = op.deprecated.iter().map(|note| format!("#[deprecated(note = {note:?})]")).joined("");
        let attributes = format!("#[inline] {deprecated} {} {visibility}", allow_many_arguments(required.len() + 1));
        let about_regions = op.regions.first().map_or_else(String::new, |region| {
            let (name, method) = (&region.name, names::ident(&names::accessor(&region.name)));
            let call = format!("`Self::{prefix}builder(..).{method}(..).build(b)`");
            docs::comment(&format!("\nIts regions may be left with no block. {call} gives `{name}` one, and fills it."))
        });
        let body = if takes_only_single_values(op, required.len()) {
            let (operands, types) = required.split_at(op.operands.len());
            let operands = operands.iter().map(|input| &input.name).joined(", ");
            let types = types.iter().map(|input| format!("::core::convert::Into::into({})", input.name)).joined(", ");
            format!("__rt::build_from({b}, [{operands}], [{types}])")
        } else if optional.is_empty() {
            format!("{gather} Self({local}.build({b}))")
        } else {
            let names = required.iter().map(|input| &input.name).joined(", ");
            let allow = code_if(op.deprecated.is_some(), "#[allow(deprecated)]");
            format!("{allow} Self::{prefix}builder({names}).build({b})")
        };
        let arguments = required.iter().map(|input| &input.arguments).joined(", ");
        // `'a` is only needed where an input outlives the call.
        let elided = arguments.replace("'a ", "");
        let build = format!(
            "/// Builds one from the parts that it must have.
            {about_regions}
            {attributes} fn {prefix}build({b}: &mut __tomlir::Builder<'_>, {elided}) -> Self {{ {body} }}"
        );
        if optional.is_empty() {
            return (build, String::new());
        }
        let builder = format!("{}Builder", op.entry.rust_name);
        let methods = format!(
            "{build}
            /// Starts one from the parts that it must have, to be given more.
            {attributes} fn {prefix}builder<'a>({arguments}) -> {builder}<'a> {{ {gather} {builder}({local}) }}"
        );
        (methods, builder_struct(op, &builder, &optional))
    }

    fn attributes(&self, op: &Op) -> Vec<Input> {
        let fields = op.attributes.iter().enumerate().filter(|(_, field)| field.role != AttrRole::SegmentSizes);
        let inputs = fields.map(|(position, field)| {
            let value = self.attribute_value(&field.constraint);
            let store = |name: &str| format!("attribute(__rt::AttributeId({position}), {})", value.store(name, false));
            Input::new(&field.name, matches!(field.presence, Presence::Required), &value.input(false, "'a "), &store)
        });
        inputs.collect_vec()
    }
}

/// Whether the `required` inputs of a builder are just a value for each operand, and a type for each result or for none.
/// Most are, and one call is quicker to compile than one for each input.
fn takes_only_single_values(op: &Op, required: usize) -> bool {
    let are_single = op.operands.iter().chain(&op.results).all(|field| field.arity == Arity::Single);
    let has_other_fields = !(op.attributes.is_empty() && op.regions.is_empty() && op.successors.is_empty());
    are_single && !has_other_fields && [0, op.results.len()].contains(&(required - op.operands.len()))
}

fn builder_struct(op: &Op, name: &str, optional: &[Input]) -> String {
    let handle = names::ident(&op.entry.rust_name);
    let setters = optional.iter().map(|Input { name, noun, arguments, store, .. }| {
        let doc = docs::comment(&format!("Gives it {noun}."));
        format!("{doc} #[inline] pub fn {name}(mut self, {arguments}) -> Self {{ self.0.{store}; self }}")
    });
    let setters = setters.joined("");
    let (visibility, allow) = if op.default_builders { ("pub", "") } else { ("", "#[allow(dead_code)]") };
    format!(
        "/// A [`{handle}`] that is being put together.
        #[must_use]
        {allow} {visibility} struct {name}<'a>(__rt::OpBuilder<'a>);

        {allow}
        impl<'a> {name}<'a> {{
            {setters}

            /// Makes the op, and inserts it.
            #[inline]
            pub fn build(self, b: &mut __tomlir::Builder<'_>) -> {handle} {{ {handle}(self.0.build(b)) }}
        }}"
    )
}

fn operands(op: &Op) -> Vec<Input> {
    let inputs = op.operands.iter().enumerate().map(|(position, field)| {
        let (ty, method) = match field.arity {
            Arity::Single | Arity::Optional => ("__tomlir::Value", "operand"),
            Arity::Variadic => ("&'a [__tomlir::Value]", "operands"),
            Arity::Nested(_) => ("&'a [&'a [__tomlir::Value]]", "nested_operands"),
        };
        let store = |name: &str| format!("{method}(__rt::OperandId({position}), {name})");
        Input::new(&field.name, field.arity != Arity::Optional, ty, &store)
    });
    inputs.collect_vec()
}

fn successors(op: &Op) -> Vec<Input> {
    let inputs = op.successors.iter().map(|field| match field.arity {
        Arity::Single => Input::new(&field.name, true, "__tomlir::Block", &|name| format!("successors(&[{name}])")),
        _ => Input::new(&field.name, true, "&'a [__tomlir::Block]", &|name| format!("successors({name})")),
    });
    inputs.collect_vec()
}

/// Those that neither a relation nor the `infer` hook gives.
fn result_types(op: &Op) -> Vec<Input> {
    let steps = &op.built_results;
    let is_given = |id| !op.has_hook(OpHook::Infer) && !steps.iter().any(|step| step.target == Place::Result(id));
    let given = op.results.iter().enumerate().filter(|&(position, _)| is_given(ResultId(position)));
    let inputs = given.map(|(position, field)| {
        let (ty, method, into) = match field.arity {
            Arity::Variadic => ("&'a [__tomlir::Type]", "result_types", ""),
            _ => ("impl ::core::convert::Into<__tomlir::Type>", "result_type", ".into()"),
        };
        let store = |name: &str| format!("{method}(__rt::ResultId({position}), {name}{into})");
        let input = Input::new(&field.name, field.arity != Arity::Optional, ty, &store);
        Input { noun: format!("the result `{}`, of this type", field.name), ..input }
    });
    inputs.collect_vec()
}

fn regions(op: &Op) -> Vec<Input> {
    let inputs = op.regions.iter().enumerate().map(|(position, field)| {
        let (input, types) = if op.derivation_of(Place::Arguments(RegionId(position))).is_some() {
            ("", "::core::option::Option::None")
        } else if op.prelude_trait("NoRegionArguments").is_some() {
            ("", "__rt::Some(&[])")
        } else {
            ("argument_types: &'a [__tomlir::Type],", "__rt::Some(argument_types)")
        };
        let another = if field.arity == Arity::Single { "an entry block in" } else { "one more region of" };
        Input {
            name: names::ident(&names::accessor(&field.name)),
            noun: format!("{another} `{}`, which `fill` fills, given the block's arguments", field.name),
            arguments: format!(
                "{input} fill: impl ::core::ops::FnOnce(&mut __tomlir::Builder<'_>, &[__tomlir::Value]) + 'a"
            ),
            store: format!("body(__rt::RegionId({position}), {types}, ::std::boxed::Box::new(fill))"),
            is_required: false,
        }
    });
    inputs.collect_vec()
}
