//! LLVM's attributes of parameters, functions and calls.

use std::rc::Rc;

use tomlir::builtin::{ArrayAttr, DictionaryAttr, IntegerAttr, StringAttr, TypeAttr, UnitAttr};
use tomlir::{Attribute, Op, Result};

use super::memory::check_alignment;
use super::module::Translator;
use super::text::{Quoted, Text};
use super::types::{Kind, LlvmType};
use crate::llvm::{FramePointerKind, MemoryEffectsAttr, TargetFeaturesAttr, UWTableKind, UnnamedAddr, VScaleRangeAttr};

/// The attributes of a parameter that a result cannot have.
const NOT_ON_RESULTS: &str = "alignstack allocalign allocptr byref byval elementtype inalloca nest nocapture nofree \
    preallocated readnone readonly returned sret writeonly";

/// A parameter has at most one of each line.
const EXCLUSIVE_ON_PARAMETERS: &[&str] = &[
    "byref byval inalloca nest preallocated sret",
    "byref byval inalloca nest preallocated inreg",
    "readnone readonly writeonly",
    "inalloca readonly",
    "returned sret",
    "signext zeroext",
];

/// A function has at most one of each line.
const EXCLUSIVE_ON_FUNCTIONS: &[&str] = &[
    "alwaysinline noinline",
    "minsize optnone optdebug",
    "optsize optnone optdebug",
    "sanitize_realtime sanitize_realtime_blocking",
];

/// The attributes of a function that are keywords with no value. Any other name in `passthrough` is a string.
const KEYWORDS: &str = "alwaysinline cold convergent coro_elide_safe coro_only_destroy_when_complete \
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize mustprogress \
    naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat \
    noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync \
    nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine returns_twice safestack \
    sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag \
    sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type \
    shadowcallstack skipprofile speculative_load_hardening speculatable ssp sspreq sspstrong strictfp uwtable willreturn";

/// Keywords that `passthrough` cannot give. As strings they would mean nothing.
const OTHER_KEYWORDS: &str = "allockind allocsize builtin memory preallocated readnone readonly vscale_range writeonly";

fn is_among(words: &str, word: &[u8]) -> bool {
    words.split(' ').any(|other| other.as_bytes() == word)
}

fn check_exclusive(lines: &[&str], has: &dyn Fn(&str) -> bool) -> Result<()> {
    for line in lines {
        let mut found = line.split(' ').filter(|name| has(name));
        if let (Some(one), Some(other)) = (found.next(), found.next()) {
            refuse!("'{one}' and '{other}' exclude each other");
        }
    }
    Ok(())
}

/// The attributes of a function's or a call's parameters and result. Each attribute has a space before it.
#[derive(Default)]
pub(super) struct SignatureAttributes {
    pub(super) result: Text,
    parameters: Vec<Text>,
}

impl SignatureAttributes {
    pub(super) fn parameter(&self, index: usize) -> &str {
        self.parameters.get(index).map_or("", |text| &text.0)
    }
}

impl<'a> Translator<'a> {
    /// Translates `arg_attrs` and `res_attrs`. Only the parameters of intrinsics can have an `elementtype`.
    pub(super) fn signature_attributes(
        &mut self,
        op: Op,
        parameters: &[Rc<LlvmType>],
        result: &LlvmType,
        is_intrinsic: bool,
    ) -> Result<SignatureAttributes> {
        let (ir, mut translated) = (self.ir, SignatureAttributes::default());
        let [of_parameters, of_results] = ["arg_attrs", "res_attrs"].map(|name| {
            let all = self.optional::<ArrayAttr>(op, name).map_or(&[][..], |all| all.elements(ir));
            all.iter().filter_map(|attributes| attributes.cast::<DictionaryAttr>(ir)).collect::<Vec<_>>()
        });
        let is_void = matches!(result.kind, Kind::Void);
        for (lists, count) in [(&of_parameters, parameters.len()), (&of_results, usize::from(!is_void))] {
            let has_no_more = lists.iter().skip(count).all(|list| list.entries(ir).is_empty());
            require!(has_no_more, "it has attributes for a parameter or a result that it lacks");
        }
        let mut seen = Vec::new();
        for (index, (&attributes, ty)) in of_parameters.iter().zip(parameters).enumerate() {
            let (text, names) = self.parameter_attributes(op, attributes, ty)?;
            for name in names {
                match name {
                    "sret" => {
                        require!(index < 2 && is_void, "'sret' is for the first or second parameter, with no result")
                    }
                    "returned" => require!(**ty == *result, "a 'returned' parameter has the type of the result"),
                    "inalloca" => require!(index + 1 == parameters.len(), "'inalloca' is for the last parameter"),
                    "elementtype" => require!(is_intrinsic, "'elementtype' is for calls of intrinsics"),
                    _ => {}
                }
                if let "nest" | "returned" | "sret" = name {
                    require!(!seen.contains(&name), "only one parameter can be '{name}'");
                    seen.push(name);
                }
            }
            translated.parameters.push(text);
        }
        if let Some(&attributes) = of_results.first() {
            let (text, names) = self.parameter_attributes(op, attributes, result)?;
            if let Some(name) = names.iter().find(|name| is_among(NOT_ON_RESULTS, name.as_bytes())) {
                refuse!("a result cannot be '{name}'");
            }
            translated.result = text;
        }
        Ok(translated)
    }

    /// The text of the attributes of one parameter, and their names without `llvm.`.
    fn parameter_attributes(
        &mut self,
        op: Op,
        attributes: DictionaryAttr,
        ty: &LlvmType,
    ) -> Result<(Text, Vec<&'a str>)> {
        let (ir, mut text, mut names) = (self.ir, Text::default(), Vec::new());
        for attribute in attributes.entries(ir) {
            let full_name = attribute.name.as_str(ir);
            let name = full_name.strip_prefix("llvm.").unwrap_or_default();
            let Some(spelling) = self.parameter_attribute(name, attribute.value)? else {
                self.leave_out(op, full_name)?;
                continue;
            };
            let fits = match name {
                "alignstack" | "inreg" | "nofree" | "noundef" | "returned" => true,
                "allocalign" | "signext" | "zeroext" => ty.is_integer(),
                "align" => ty.scalar().address_space().is_some(),
                _ => ty.address_space().is_some(),
            };
            require!(fits, "a '{ty}' cannot have the attribute '{full_name}'");
            write!(text, " {spelling}");
            names.push(name);
        }
        check_exclusive(EXCLUSIVE_ON_PARAMETERS, &|name| names.contains(&name))?;
        Ok((text, names))
    }

    pub(super) fn parameter_attribute(&mut self, name: &str, value: Attribute) -> Result<Option<String>> {
        let ir = self.ir;
        let number = || match value.cast::<IntegerAttr>(ir).and_then(|number| number.to_i64(ir)) {
            Some(number @ 1..) => Ok(number),
            _ => refuse!("expected a positive integer in 'llvm.{name}'"),
        };
        Ok(Some(match name {
            "allocalign" | "allocptr" | "inreg" | "nest" | "noalias" | "nocapture" | "nofree" | "nonnull"
            | "noundef" | "readnone" | "readonly" | "returned" | "signext" | "writeonly" | "zeroext" => {
                require!(value.is::<UnitAttr>(ir), "expected no value in 'llvm.{name}'");
                if name == "nocapture" { "captures(none)" } else { name }.to_owned()
            }
            "align" => format!("align {}", check_alignment(number()?)?),
            "alignstack" => format!("alignstack({})", stack_alignment(number()?)?),
            "dereferenceable" | "dereferenceable_or_null" => format!("{name}({})", number()?),
            "byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret" => {
                let Some(ty) = value.cast::<TypeAttr>(ir) else { refuse!("expected a type in 'llvm.{name}'") };
                let ty = self.types.get(ty.value(ir))?;
                if name != "elementtype" {
                    ty.require_sized()?;
                    require!(ty.least_size() < 1 << 32 || name == "sret", "'llvm.{name}' is for less than 4 GiB");
                }
                format!("{name}({ty})")
            }
            _ => return Ok(None),
        }))
    }

    /// Those declared attributes of a function or a call that LLVM keeps in a group.
    pub(super) fn function_attributes(&mut self, op: Op) -> Result<Vec<String>> {
        let (ir, mut group) = (self.ir, Vec::new());
        for attribute in op.declared_attributes(ir) {
            let (name, value) = (attribute.name.as_str(ir), attribute.value);
            let keyed = |key: &str, value: &[u8]| format!("\"{}\"={}", key.replace('_', "-"), Quoted(value));
            group.push(match name {
                "convergent" | "no_inline" | "always_inline" | "inline_hint" | "no_unwind" | "will_return" => {
                    name.replace('_', "")
                }
                "optimize_none" => "optnone".to_owned(),
                // Only the constrained intrinsics have this one.
                "fpExceptionBehavior" => "strictfp".to_owned(),
                "arm_streaming" => "\"aarch64_pstate_sm_enabled\"".to_owned(),
                "arm_locally_streaming" => "\"aarch64_pstate_sm_body\"".to_owned(),
                "arm_streaming_compatible" => "\"aarch64_pstate_sm_compatible\"".to_owned(),
                "arm_new_za" | "arm_in_za" | "arm_out_za" | "arm_inout_za" | "arm_preserves_za" => {
                    format!("\"{}\"", name.replace("arm", "aarch64"))
                }
                "target_cpu"
                | "tune_cpu"
                | "reciprocal_estimates"
                | "prefer_vector_width"
                | "denormal_fp_math"
                | "denormal_fp_math_f32"
                | "fp_contract"
                | "instrument_function_entry"
                | "instrument_function_exit" => keyed(name, self.string(name, value)?),
                "no_infs_fp_math" | "no_nans_fp_math" | "no_signed_zeros_fp_math" => {
                    keyed(name, if value == true.into() { b"true" } else { b"false" })
                }
                "frame_pointer" => {
                    let kind = FramePointerKind::from_attribute(ir, value).expect("the verifier checks the kind");
                    keyed(name, kind.to_string().trim_matches('"').as_bytes())
                }
                "target_features" => {
                    let features = self.required::<TargetFeaturesAttr>(op, name).features(ir);
                    let features: Vec<_> = features.iter().map(|&it| self.string(name, it)).collect::<Result<_>>()?;
                    keyed(name, &features.join(&b','))
                }
                "uwtable_kind" => match UWTableKind::from_attribute(ir, value) {
                    Some(UWTableKind::None) | None => continue,
                    Some(kind) => format!("uwtable({kind})"),
                },
                "memory_effects" => {
                    let effects: MemoryEffectsAttr = self.required(op, name);
                    let (other, arguments) = (effects.other(ir), effects.arg_mem(ir));
                    let (inaccessible, errno) = (effects.inaccessible_mem(ir), effects.errno_mem(ir));
                    let (first, second) = (effects.target_mem0(ir), effects.target_mem1(ir));
                    format!(
                        "memory({other}, argmem: {arguments}, inaccessiblemem: {inaccessible}, errnomem: {errno}, \
                         target_mem0: {first}, target_mem1: {second})"
                    )
                }
                "vscale_range" => {
                    let range: VScaleRangeAttr = self.required(op, name);
                    let bound = |bound: IntegerAttr| bound.to_i64(ir).and_then(|bound| u32::try_from(bound).ok());
                    match (bound(range.min_range(ir)), bound(range.max_range(ir))) {
                        (Some(min), Some(max))
                            if min.is_power_of_two() && (max == 0 || max.is_power_of_two() && min <= max) =>
                        {
                            format!("vscale_range({min},{max})")
                        }
                        _ => refuse!("the bounds of 'vscale_range' are powers of two, the lesser first"),
                    }
                }
                "passthrough" => {
                    group.extend(self.passthrough(name, self.required(op, name))?);
                    continue;
                }
                _ => continue,
            });
        }
        let has = |name: &str| group.iter().any(|attribute| attribute == name);
        check_exclusive(EXCLUSIVE_ON_FUNCTIONS, &has)?;
        require!(has("noinline") || !has("optnone"), "'optnone' needs 'noinline'");
        require!(
            !has("jumptable") || self.unnamed_addr(op) == Some(UnnamedAddr::Global),
            "'jumptable' needs 'unnamed_addr'"
        );
        Ok(group)
    }

    /// Attributes that are each a name, or a name and a value.
    pub(super) fn passthrough(&self, field: &str, attributes: ArrayAttr) -> Result<Vec<String>> {
        let translate = |&attribute: &Attribute| {
            let parts = match attribute.cast::<StringAttr>(self.ir) {
                Some(name) => vec![name.bytes(self.ir)],
                None => self.strings(field, attribute)?,
            };
            let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
            Ok(match parts[..] {
                [name] | [name, b""] if is_among(KEYWORDS, name) => text(name),
                [b"uwtable", b"1"] => "uwtable(sync)".to_owned(),
                [b"uwtable", b"2"] => "uwtable(async)".to_owned(),
                [b"alignstack", bytes] => {
                    format!("alignstack={}", stack_alignment(text(bytes).parse().unwrap_or_default())?)
                }
                [name, ..] if is_among(KEYWORDS, name) || is_among(OTHER_KEYWORDS, name) || name == b"alignstack" => {
                    refuse!("{} in '{field}' has no translation", attribute.display(self.ir))
                }
                [name] => Quoted(name).to_string(),
                [name, value] => format!("{}={}", Quoted(name), Quoted(value)),
                _ => refuse!("expected a name, or a name and a value, in '{field}'"),
            })
        };
        attributes.elements(self.ir).iter().map(translate).collect()
    }

    /// Writes a reference to a group of these attributes, if there are any.
    pub(super) fn attribute_group(&mut self, attributes: Vec<String>) {
        if !attributes.is_empty() {
            write!(self.out, " #{}", self.attribute_groups.number(format!(" {}", attributes.join(" "))));
        }
    }
}

fn stack_alignment(bytes: i64) -> Result<i64> {
    require!(bytes <= 256 && check_alignment(bytes).is_ok(), "'alignstack' is a power of two, up to 256");
    Ok(bytes)
}
