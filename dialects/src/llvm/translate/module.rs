//! The state of a translation, and the module as a whole.

use std::rc::Rc;

use hashbrown::{HashMap, HashSet};
use tomlir::builtin::{ArrayAttr, StringAttr};
use tomlir::{AttrView, Attribute, Ir, Op, OpView, Result, Value};

use super::blocks::Body;
use super::constants::Budget;
use super::data_layout;
use super::symbols::Symbols;
use super::text::{List, Numbered, Quoted, Text};
use super::types::{LlvmType, Types};
use crate::builtin::ModuleOp;
use crate::llvm::DIALECT;

/// Attributes that only help the optimizer or the debugger, and have no translation.
const HINTS: &[&str] = &[
    "access_groups",
    "alias_scopes",
    "noalias_scopes",
    "tbaa",
    "loop_annotation",
    "dbg_exprs",
    "llvm.range",
    "llvm.mmra",
];

const CAST: &str = "builtin.unrealized_conversion_cast";

/// The dialects whose attributes mean something in LLVM IR. Those of any other are notes for its own passes.
const TARGET_DIALECTS: &[&str] = &["acc", "dlti", "llvm", "nvvm", "omp", "rocdl", "xevm"];

pub(super) struct Translator<'a> {
    pub(super) ir: &'a Ir,
    /// A context may have a user's dialect called `llvm` instead.
    has_dialect: bool,
    /// The globals and the functions.
    pub(super) out: Text,
    pub(super) types: Types<'a>,
    pub(super) symbols: Symbols<'a>,
    pub(super) budget: Budget,
    /// The function that is being written.
    pub(super) body: Body<'a>,
    /// The address space of functions.
    pub(super) program_space: u32,
    /// The type of each intrinsic that has been called.
    pub(super) intrinsics: HashMap<String, String>,
    pub(super) declarations: Text,
    pub(super) attribute_groups: Numbered,
    metadata: Numbered,
    named_metadata: Text,
    /// The hints that there has been a warning about.
    dropped: HashSet<&'a str>,
}

impl<'a> Translator<'a> {
    pub(super) fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            has_dialect: ir.dialects().any(|dialect| dialect == DIALECT),
            out: Text::default(),
            types: Types::new(ir),
            symbols: Symbols::default(),
            budget: Budget::new(),
            body: Body::default(),
            program_space: 0,
            intrinsics: HashMap::new(),
            declarations: Text::default(),
            attribute_groups: Numbered::default(),
            metadata: Numbered::default(),
            named_metadata: Text::default(),
            dropped: HashSet::new(),
        }
    }

    pub(super) fn module(mut self, module: Op) -> Result<String> {
        let ir = self.ir;
        let header = self.locate(module, |this| this.header(module))?;
        module.children(ir).try_for_each(|op| self.locate(op, |this| this.declare(op)))?;
        module.children(ir).try_for_each(|op| self.at(op, |this| this.top_level(op)))?;
        self.locate(module, Self::structors)?;

        let (mut groups, mut nodes) = (Text::default(), self.named_metadata);
        for (number, group) in self.attribute_groups.in_order().iter().enumerate() {
            writeln!(groups, "attributes #{number} = {{{group} }}");
        }
        for (number, node) in self.metadata.in_order().iter().enumerate() {
            writeln!(nodes, "!{number} = !{{{node}}}");
        }
        // LLVM needs the size of a named struct where it is first used, so the definitions go in front.
        let mut text = self.out.0;
        for part in [self.types.definitions, header].iter().filter(|part| !part.0.is_empty()) {
            text.insert_str(0, &format!("{part}{}", if text.is_empty() { "" } else { "\n" }));
        }
        for part in [self.declarations, groups, nodes].iter().filter(|part| !part.0.is_empty()) {
            text.extend([if text.is_empty() { "" } else { "\n" }, &part.0]);
        }
        Ok(text)
    }

    fn header(&mut self, module: Op) -> Result<Text> {
        let (ir, mut header) = (self.ir, Text::default());
        require!(module.is::<ModuleOp>(ir), "it is not a module");
        for attribute in module.discardable_attributes(ir).entries(ir) {
            let (name, value) = (attribute.name.as_str(ir), attribute.value);
            match name {
                "llvm.data_layout" => {
                    let layout = self.string(name, value)?;
                    self.program_space = data_layout::program_space(layout)?;
                    header.0.insert_str(0, &format!("target datalayout = {}\n", Quoted(layout)));
                }
                "llvm.target_triple" => {
                    header.0.insert_str(0, &format!("target triple = {}\n", Quoted(self.string(name, value)?)));
                }
                "llvm.module_asm" => {
                    self.strings(name, value)?.iter().for_each(|line| writeln!(header, "module asm {}", Quoted(line)));
                }
                "llvm.ident" | "llvm.commandline" => self.name_strings(name, &[self.string(name, value)?]),
                "llvm.dependent_libraries" => {
                    self.name_strings("llvm.dependent-libraries", &self.strings(name, value)?)
                }
                _ => self.leave_out(module, name)?,
            }
        }
        Ok(header)
    }

    fn top_level(&mut self, op: Op) -> Result<()> {
        match self.require_opcode(op)? {
            "func" => self.function(self.view(op)),
            "mlir.global" => self.global(self.view(op)),
            "mlir.alias" => self.alias(self.view(op)),
            "mlir.ifunc" => self.ifunc(self.view(op)),
            "comdat" => op.children(self.ir).try_for_each(|op| self.at(op, |this| this.comdat_selector(op))),
            "mlir.global_ctors" => self.add_structors(op, "ctors"),
            "mlir.global_dtors" => self.add_structors(op, "dtors"),
            _ => {
                // Nothing that is translated can use a constant here.
                require!(self.constant_op(op)?.is_some(), "it is not in a function");
                Ok(())
            }
        }
    }

    fn name_strings(&mut self, name: &str, strings: &[&[u8]]) {
        let nodes: Vec<_> = strings.iter().map(|string| self.node(format!("!{}", Quoted(string)))).collect();
        writeln!(self.named_metadata, "!{name} = !{{{}}}", List(&nodes));
    }

    /// A reference to the metadata node that has these operands.
    pub(super) fn node(&mut self, operands: String) -> String {
        format!("!{}", self.metadata.number(operands))
    }

    /// Runs `translate`, and places its error at `op` unless it has a place.
    pub(super) fn locate<T>(&mut self, op: Op, translate: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        translate(self).map_err(|error| match error.op(self.ir) {
            Some(_) => error,
            None => op.error(self.ir, format_args!("cannot be translated to LLVM IR: {}", error.message())),
        })
    }

    /// As [`locate`](Self::locate), and then sees to the attributes that no op's translation reads.
    pub(super) fn at<T>(&mut self, op: Op, translate: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.locate(op, |this| {
            let translated = translate(this)?;
            this.leave_out_unread(op).map(|()| translated)
        })
    }

    fn leave_out_unread(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        let declared = op.declared_attributes(ir).map(|attribute| attribute.name.as_str(ir));
        let discardable = op.discardable_attributes(ir).entries(ir).iter().map(|attribute| attribute.name.as_str(ir));
        declared.filter(|name| HINTS.contains(name)).chain(discardable).try_for_each(|name| self.leave_out(op, name))
    }

    /// Refuses to go on without an attribute that bears on what the program means.
    pub(super) fn leave_out(&mut self, op: Op, name: &'a str) -> Result<()> {
        if HINTS.contains(&name) {
            if self.dropped.insert(name) {
                let message =
                    format_args!("has the hint '{name}', which is left out of the LLVM IR here and elsewhere");
                self.ir.emit(op.warning(self.ir, message));
            }
        } else if !matches!(name, "llvm.emit_c_interface" | "llvm.bareptr") {
            let matters = name.split_once('.').is_some_and(|(dialect, _)| TARGET_DIALECTS.contains(&dialect));
            require!(!matters, "the attribute '{name}' has no translation");
        }
        Ok(())
    }

    /// What follows `llvm.` in the name of an op that the dialect declares.
    pub(super) fn opcode(&self, op: Op) -> Option<&'a str> {
        let name = op.name(self.ir);
        name.as_str(self.ir).strip_prefix("llvm.").filter(|_| self.has_dialect && name.is_registered(self.ir))
    }

    pub(super) fn require_opcode(&self, op: Op) -> Result<&'a str> {
        match (self.opcode(op), op.name(self.ir).as_str(self.ir)) {
            (Some(opcode), _) => Ok(opcode),
            (None, "builtin.module") => refuse!("modules do not nest there"),
            (None, CAST) => match self.unconverted_user(op) {
                Some(user) => refuse!("it is there for '{user}', which must be converted to the 'llvm' dialect first"),
                None => refuse!(
                    "it is left from a conversion; --reconcile-unrealized-casts removes the casts that cancel out"
                ),
            },
            (None, name) if name.starts_with("llvm.") => refuse!("it is not in the core of the 'llvm' dialect"),
            (None, _) => refuse!("it must be converted to the 'llvm' dialect first"),
        }
    }

    /// The name of an op that `cast` gives a value to, and that no conversion has lowered.
    fn unconverted_user(&self, cast: Op) -> Option<&'a str> {
        let uses = cast.results(self.ir).iter().flat_map(|value| value.uses(self.ir));
        uses.map(|found| found.op.name(self.ir).as_str(self.ir))
            .find(|&name| name != CAST && !name.starts_with("llvm."))
    }

    /// `op` as the handle that its name stands for.
    pub(super) fn view<T: OpView>(&self, op: Op) -> T {
        self.ir.cast(op).expect("the op has the name of the handle")
    }

    /// An attribute that several ops declare alike. An op that does not may have any value by that name.
    pub(super) fn declared(&self, op: Op, name: &str) -> Option<Attribute> {
        let value = op.attribute(self.ir, name)?;
        let is_declared = || op.declared_attributes(self.ir).any(|declared| declared.name.as_str(self.ir) == name);
        (op.discardable_attributes(self.ir).entries(self.ir).is_empty() || is_declared()).then_some(value)
    }

    pub(super) fn optional<T: AttrView>(&self, op: Op, name: &str) -> Option<T> {
        self.declared(op, name)?.cast(self.ir)
    }

    pub(super) fn required<T: AttrView>(&self, op: Op, name: &str) -> T {
        self.optional(op, name).expect("the verifier checks the declared attributes")
    }

    /// All the bytes of a string attribute. An accessor would stop at the first that is not UTF-8.
    pub(super) fn bytes(&self, op: Op, name: &str) -> Option<&'a [u8]> {
        self.optional::<StringAttr>(op, name).map(|string| string.bytes(self.ir))
    }

    pub(super) fn string(&self, name: &str, value: Attribute) -> Result<&'a [u8]> {
        let Some(string) = value.cast::<StringAttr>(self.ir) else { refuse!("expected a string in '{name}'") };
        Ok(string.bytes(self.ir))
    }

    pub(super) fn strings(&self, name: &str, value: Attribute) -> Result<Vec<&'a [u8]>> {
        let Some(array) = value.cast::<ArrayAttr>(self.ir) else { refuse!("expected an array in '{name}'") };
        array.elements(self.ir).iter().map(|&element| self.string(name, element)).collect()
    }

    pub(super) fn type_of(&mut self, value: Value) -> Result<Rc<LlvmType>> {
        self.types.of_value(value.ty(self.ir))
    }
}
