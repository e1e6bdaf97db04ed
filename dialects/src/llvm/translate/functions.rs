//! The line that declares or defines a function.

use tomlir::Result;
use tomlir::builtin::VectorType;

use super::blocks::Body;
use super::module::Translator;
use super::text::{List, Quoted, Text};
use super::types::{Kind, ellipsis};
use crate::llvm::{CConv, LLVMFuncOp, Linkage};

/// A calling convention, with a space before it. A number stands for those that few targets have.
pub(super) fn convention(convention: CConv) -> String {
    match convention {
        CConv::Ccc => String::new(),
        CConv::Fastcc | CConv::Coldcc | CConv::Tailcc | CConv::Swiftcc | CConv::Swifttailcc => format!(" {convention}"),
        _ => format!(" cc {}", convention.value()),
    }
}

impl Translator<'_> {
    pub(super) fn function(&mut self, function: LLVMFuncOp) -> Result<()> {
        let (ir, op) = (self.ir, *function);
        let (name, signature, is_defined) = (self.name_of(op)?, function.function_type(ir), !function.is_external(ir));
        let result = self.types.get(signature.return_type(ir))?;
        let parameters = signature.params(ir).iter().map(|&ty| self.types.of_value(ty)).collect::<Result<Vec<_>>>()?;
        if !name.is_reserved() {
            parameters.iter().chain([&result]).try_for_each(|ty| ty.require_ordinary())?;
        }
        if is_defined {
            let linkage = function.linkage(ir);
            require!(!name.is_reserved(), "a name that starts with 'llvm.' is an intrinsic's, which has no body");
            require!(
                !matches!(linkage, Linkage::ExternWeak | Linkage::Appending),
                "a definition cannot be '{linkage}'"
            );
        }
        check_convention(function.c_conv(ir), signature.var_arg(ir), matches!(result.kind, Kind::Void))?;
        let attributes = self.signature_attributes(op, &parameters, &result, false)?;
        let (linking, metadata) = (self.linking(op)?, self.function_metadata(function)?);

        self.out.push(if self.out.0.is_empty() { "" } else { "\n" });
        write!(self.out, "{}", if is_defined { "define".to_owned() } else { format!("declare{metadata}") });
        write!(self.out, "{}", format!(" {linking}").trim_end());
        write!(self.out, "{}{} {result} @{name}(", convention(function.c_conv(ir)), attributes.result);
        self.body = Body::new(function);
        for (index, ty) in parameters.iter().enumerate() {
            self.out.separate(index);
            write!(self.out, "{ty}{}", attributes.parameter(index));
            if is_defined {
                let argument = self.operand(function.arguments(ir)[index])?;
                write!(self.out, " {}", argument.name);
            }
        }
        write!(self.out, "{})", ellipsis(signature.var_arg(ir), parameters.len()));
        if let Some(unnamed_addr) = self.unnamed_addr(op) {
            write!(self.out, " {unnamed_addr}");
        }
        let group = self.function_attributes(op)?;
        self.attribute_group(group);
        self.placement(op, is_defined, " ")?;
        if let Some(collector) = self.bytes(op, "garbageCollector") {
            write!(self.out, " gc {}", Quoted(collector));
        }
        if let Some(personality) = self.optional(op, "personality") {
            require!(is_defined, "only a definition has a personality");
            let (pointer, name) = self.pointer_to(personality)?;
            write!(self.out, " personality {pointer} @{name}");
        }
        if is_defined {
            writeln!(self.out, "{metadata} {{");
            self.blocks(function.body(ir))?;
            self.out.push("}");
        }
        self.out.push("\n");
        Ok(())
    }

    fn function_metadata(&mut self, function: LLVMFuncOp) -> Result<Text> {
        let (ir, mut text) = (self.ir, Text::default());
        if let Some(count) = function.function_entry_count(ir) {
            require!(!function.is_external(ir), "only a definition has a 'function_entry_count'");
            write!(text, " !prof {}", self.node(format!("!\"function_entry_count\", i64 {count}")));
        }
        if let Some(hint) = function.vec_type_hint(ir) {
            let ty = hint.hint(ir).value(ir);
            require!(ty.is_number(ir) || ty.is::<VectorType>(ir), "'vec_type_hint' is a number's or a vector's type");
            let operands = format!("{} undef, i32 {}", self.types.get(ty)?, u8::from(hint.is_signed(ir)));
            write!(text, " !vec_type_hint {}", self.node(operands));
        }
        let sub_group_size = function.intel_reqd_sub_group_size(ir).map(|size| [i64::from(size)]);
        for (name, sizes) in [
            ("work_group_size_hint", function.work_group_size_hint(ir)),
            ("reqd_work_group_size", function.reqd_work_group_size(ir)),
            ("intel_reqd_sub_group_size", sub_group_size.as_ref().map(|size| &size[..])),
        ] {
            if let Some(sizes) = sizes {
                let sizes: Vec<_> = sizes.iter().map(|size| format!("i32 {size}")).collect();
                write!(text, " !{name} {}", self.node(List(&sizes).to_string()));
            }
        }
        Ok(text)
    }
}

fn check_convention(convention: CConv, is_variadic: bool, is_void: bool) -> Result<()> {
    use CConv::{AmdgpuCscc, AmdgpuGscc, AmdgpuHscc, AmdgpuKernelcc, AmdgpuVscc, SpirKernelcc};
    use CConv::{Coldcc, Fastcc, IntelOclBicc, PtxDevicecc, PtxKernelcc};
    let is_kernel = matches!(convention, AmdgpuKernelcc | SpirKernelcc);
    let is_shader = matches!(convention, AmdgpuCscc | AmdgpuGscc | AmdgpuHscc | AmdgpuVscc);
    let is_fixed =
        is_kernel || is_shader || matches!(convention, Fastcc | Coldcc | IntelOclBicc | PtxKernelcc | PtxDevicecc);
    require!(!(is_variadic && is_fixed), "a '{convention}' function cannot take further arguments");
    require!(is_void || !is_kernel, "a '{convention}' function cannot have a result");
    Ok(())
}
