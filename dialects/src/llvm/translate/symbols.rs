//! Globals, aliases and the like, and the addresses of symbols.

use hashbrown::{HashMap, HashSet};
use tomlir::builtin::{ArrayAttr, IntegerAttr, SymbolRefAttr};
use tomlir::{Op, Result};

use super::constants::Constant;
use super::module::Translator;
use super::text::{List, Name, Quoted, Text};
use super::types::{self, Kind, LlvmType, Pointer};
use crate::llvm::{AliasOp, ComdatSelectorOp, GlobalOp, IFuncOp, Linkage, LinkageAttr, UnnamedAddr, Visibility};

#[derive(Default)]
pub(super) struct Symbols<'a> {
    ops: HashMap<&'a [u8], Op>,
    comdats: HashSet<Name<'a>>,
    /// The aliases that are known to lead to a definition.
    resolved: HashSet<Op>,
    /// For each function that a `blockaddress` names, the number of the block with each tag.
    pub(super) tagged_blocks: HashMap<Op, HashMap<u32, usize>>,
    constructors: Vec<String>,
    destructors: Vec<String>,
}

impl Symbols<'_> {
    pub(super) fn get(&self, name: &[u8]) -> Option<Op> {
        self.ops.get(name).copied()
    }
}

impl<'a> Translator<'a> {
    pub(super) fn declare(&mut self, op: Op) -> Result<()> {
        if let Some("func" | "mlir.global" | "mlir.alias" | "mlir.ifunc") = self.opcode(op) {
            self.symbols.ops.insert(self.name_of(op)?.bytes(), op);
        }
        Ok(())
    }

    pub(super) fn name_of(&self, symbol: Op) -> Result<Name<'a>> {
        Name::new(self.bytes(symbol, "sym_name").unwrap_or_default())
    }

    pub(super) fn resolve(&self, reference: SymbolRefAttr) -> Result<(Name<'a>, Op)> {
        let name = Name::new(reference.leaf(self.ir).bytes(self.ir))?;
        match self.symbols.get(name.bytes()) {
            Some(op) if reference.as_flat(self.ir).is_some() => Ok((name, op)),
            _ => refuse!("{} is not a function or a global of the module", reference.display(self.ir)),
        }
    }

    /// The name of a symbol whose address is taken, and the type of that.
    pub(super) fn pointer_to(&mut self, reference: SymbolRefAttr) -> Result<(Pointer, Name<'a>)> {
        let (ir, (name, op)) = (self.ir, self.resolve(reference)?);
        require!(!name.is_reserved(), "@{name} is LLVM's own, and has no address");
        let space = if let Some(global) = ir.cast::<GlobalOp>(op) {
            types::address_space(global.addr_space(ir))?
        } else if let Some(alias) = ir.cast(op) {
            self.alias_space(alias)?
        } else {
            self.program_space
        };
        Ok((Pointer(space), name))
    }

    pub(super) fn address(&mut self, reference: SymbolRefAttr, ty: &LlvmType) -> Result<Constant<'a>> {
        let (pointer, name) = self.pointer_to(reference)?;
        require!(ty.address_space() == Some(pointer.0), "the address of @{name} is a '{pointer}', and not a '{ty}'");
        Ok(Constant::Expression(format!("@{name}").into()))
    }

    fn linkage(&self, symbol: Op) -> Linkage {
        self.required::<LinkageAttr>(symbol, "linkage").value(self.ir)
    }

    /// The words for how a symbol is linked, each with a space after it.
    pub(super) fn linking(&self, symbol: Op) -> Result<Text> {
        let (ir, linkage, mut text) = (self.ir, self.linkage(symbol), Text::default());
        let visibility = self.declared(symbol, "visibility_").and_then(|value| Visibility::from_attribute(ir, value));
        if linkage != Linkage::External {
            write!(text, "{linkage} ");
        }
        if symbol.attribute(ir, "dso_local").is_some() {
            text.push("dso_local ");
        }
        // A symbol that no other module sees is as hidden as it can be, and LLVM refuses to be told so.
        if let Some(visibility @ (Visibility::Hidden | Visibility::Protected)) = visibility
            && !matches!(linkage, Linkage::Private | Linkage::Internal)
        {
            write!(text, "{visibility} ");
        }
        if self.declared(symbol, "thread_local_").is_some() {
            text.push("thread_local ");
        }
        Ok(text)
    }

    pub(super) fn unnamed_addr(&self, symbol: Op) -> Option<UnnamedAddr> {
        UnnamedAddr::from_attribute(self.ir, self.declared(symbol, "unnamed_addr")?)
            .filter(|&it| it != UnnamedAddr::None)
    }

    /// Writes the section, the comdat and the alignment, each after `separator`.
    pub(super) fn placement(&mut self, symbol: Op, is_defined: bool, separator: &str) -> Result<()> {
        if let Some(section) = self.bytes(symbol, "section") {
            write!(self.out, "{separator}section {}", Quoted(section));
        }
        if let Some(selector) = self.optional::<SymbolRefAttr>(symbol, "comdat") {
            let is_emitted =
                is_defined && !matches!(self.linkage(symbol), Linkage::AvailableExternally | Linkage::Common);
            require!(is_emitted, "only what this module defines can be in a comdat");
            write!(self.out, "{separator}comdat(${})", Name::new(selector.leaf(self.ir).bytes(self.ir))?);
        }
        if let Some(bytes) = self.alignment(symbol)? {
            write!(self.out, "{separator}align {bytes}");
        }
        Ok(())
    }

    /// Writes what the line of a global, an alias or an ifunc starts with.
    fn open_symbol(&mut self, symbol: Op, prefix: &str) -> Result<()> {
        let (name, linking) = (self.name_of(symbol)?, self.linking(symbol)?);
        self.out.push(if self.out.0.ends_with("\n}\n") { "\n" } else { "" });
        write!(self.out, "@{name} = {prefix}{linking}");
        if let Some(unnamed_addr) = self.unnamed_addr(symbol) {
            write!(self.out, "{unnamed_addr} ");
        }
        Ok(())
    }

    fn is_defined(&self, symbol: Op) -> bool {
        symbol.regions(self.ir).first().is_none_or(|body| !body.is_empty(self.ir))
            || self.ir.cast::<GlobalOp>(symbol).is_some_and(|global| {
                global.value(self.ir).is_some()
                    || !matches!(self.linkage(symbol), Linkage::External | Linkage::ExternWeak)
            })
    }

    pub(super) fn global(&mut self, global: GlobalOp) -> Result<()> {
        let ir = self.ir;
        let (ty, linkage) = (self.types.of_value(global.global_type(ir))?, global.linkage(ir));
        ty.require_ordinary()?;
        require!(!ty.is_scalable, "a global cannot be of the scalable type '{ty}'");
        let value = match (global.value(ir), global.initializer(ir).entry(ir)) {
            (Some(value), _) => Some(self.constant(value, &ty)?),
            (None, Some(block)) => Some(self.initializer(block)?),
            (None, None) if linkage == Linkage::Common => Some(Constant::Zero),
            (None, None) => self.is_defined(*global).then_some(Constant::Undef),
        };
        if let Some(value) = &value {
            ty.require_sized()?;
            require!(linkage != Linkage::ExternWeak, "an 'extern_weak' global is defined elsewhere, and has no value");
            let is_blank = || value.is_zero() && !global.constant(ir);
            require!(linkage != Linkage::Common || is_blank(), "a 'common' global starts as zero, and is not constant");
        }
        self.open_symbol(*global, if value.is_none() && linkage == Linkage::External { "external " } else { "" })?;
        if let space @ 1.. = types::address_space(global.addr_space(ir))? {
            write!(self.out, "addrspace({space}) ");
        }
        self.out.push(if global.externally_initialized(ir) { "externally_initialized " } else { "" });
        write!(self.out, "{} {ty}", if global.constant(ir) { "constant" } else { "global" });
        if let Some(value) = &value {
            self.out.push(" ");
            self.budget.write(&mut self.out, if linkage == Linkage::Common { &Constant::Zero } else { value }, &ty)?;
        }
        self.placement(*global, value.is_some(), ", ")?;
        if let Some(attributes) = global.target_specific_attrs(ir) {
            let group = self.passthrough("target_specific_attrs", attributes)?;
            self.attribute_group(group);
        }
        self.out.push("\n");
        Ok(())
    }

    fn alias_space(&mut self, alias: AliasOp) -> Result<u32> {
        let ir = self.ir;
        let returned = alias.initializer(ir).entry(ir).and_then(|block| block.last_op(ir)?.operands(ir).first());
        let ty = returned.map(|&value| self.type_of(value)).transpose()?;
        let Some(space) = ty.and_then(|ty| ty.address_space()) else { refuse!("an alias stands for a pointer") };
        Ok(space)
    }

    pub(super) fn alias(&mut self, alias: AliasOp) -> Result<()> {
        let ir = self.ir;
        let (ty, pointer) = (self.types.get(alias.alias_type(ir))?, Pointer(self.alias_space(alias)?));
        let block = alias.initializer(ir).entry(ir).expect("the region has one block");
        let Constant::Expression(target) = self.initializer(block)? else { refuse!("an alias stands for a symbol") };
        self.check_aliasee(alias)?;
        self.open_symbol(*alias, "")?;
        // The type is left out before an expression, which states its own.
        let is_symbol = target.starts_with('@');
        writeln!(self.out, "alias {ty}, {}{target}", if is_symbol { format!("{pointer} ") } else { String::new() });
        Ok(())
    }

    /// Follows an alias through any others to a definition that the linker cannot replace on the way.
    fn check_aliasee(&mut self, alias: AliasOp) -> Result<()> {
        let (ir, mut symbol, mut path) = (self.ir, *alias, HashSet::new());
        while symbol.is::<AliasOp>(ir) && !self.symbols.resolved.contains(&symbol) {
            require!(path.insert(symbol), "the aliases form a cycle");
            let addresses = symbol.children(ir).filter(|&op| self.opcode(op) == Some("mlir.addressof"));
            let references: Vec<_> = addresses.map(|op| self.required(op, "global_name")).collect();
            require!(
                !references.is_empty() && references.iter().all(|&it| it == references[0]),
                "an alias stands for one symbol"
            );
            let (name, target) = self.resolve(references[0])?;
            let linkage = self.linkage(target);
            let is_elsewhere = linkage == Linkage::AvailableExternally;
            require!(self.is_defined(target), "an alias stands for a definition, and @{name} is none");
            require!(
                is_elsewhere == (self.linkage(symbol) == Linkage::AvailableExternally),
                "an alias and @{name} are both 'available_externally', or neither is"
            );
            let is_replaceable = target.is::<AliasOp>(ir) && matches!(linkage, Linkage::Weak | Linkage::Linkonce);
            require!(!is_replaceable, "an alias cannot stand for @{name}, which the linker may replace");
            symbol = target;
        }
        self.symbols.resolved.extend(path);
        Ok(())
    }

    pub(super) fn ifunc(&mut self, ifunc: IFuncOp) -> Result<()> {
        let ty = self.types.get(ifunc.i_func_type(self.ir))?;
        require!(matches!(ty.kind, Kind::Function), "'{ty}' is not the type of a function");
        let reference = self.required(*ifunc, "resolver");
        let ((pointer, name), (_, resolver)) = (self.pointer_to(reference)?, self.resolve(reference)?);
        let is_here = self.is_defined(resolver) && self.linkage(resolver) != Linkage::AvailableExternally;
        require!(is_here, "its resolver @{name} must be defined in this module");
        require!(
            types::address_space(ifunc.address_space(self.ir))? == pointer.0,
            "it must be in the address space of its resolver"
        );
        self.open_symbol(*ifunc, "")?;
        writeln!(self.out, "ifunc {ty}, {pointer} @{name}");
        Ok(())
    }

    pub(super) fn comdat_selector(&mut self, op: Op) -> Result<()> {
        let Some(selector) = self.ir.cast::<ComdatSelectorOp>(op) else { refuse!("it is not a selector") };
        let name = self.name_of(op)?;
        require!(self.symbols.comdats.insert(name), "there is another comdat called ${name}");
        writeln!(self.out, "${name} = comdat {}", selector.comdat(self.ir));
        Ok(())
    }

    /// Notes the `ctors` or the `dtors` of an op. LLVM has one list of each.
    pub(super) fn add_structors(&mut self, op: Op, field: &str) -> Result<()> {
        let ir = self.ir;
        let [functions, priorities, data] =
            [field, "priorities", "data"].map(|name| self.required::<ArrayAttr>(op, name).elements(ir));
        for ((function, priority), data) in functions.iter().zip(priorities).zip(data) {
            let priority = priority.cast::<IntegerAttr>(ir).expect("a priority is an integer").value(ir);
            let (pointer, function) = self.pointer_to(function.cast(ir).expect("a function is named by a symbol"))?;
            require!(pointer.0 == self.program_space, "@{function} is not in the address space of functions");
            let data = match data.cast(ir).map(|symbol| self.pointer_to(symbol)).transpose()? {
                None => "null".to_owned(),
                Some((Pointer(0), name)) => format!("@{name}"),
                Some((_, name)) => refuse!("@{name} is not in the default address space"),
            };
            let list = if field == "ctors" { &mut self.symbols.constructors } else { &mut self.symbols.destructors };
            list.push(format!("{{ i32, {pointer}, ptr }} {{ i32 {priority}, {pointer} @{function}, ptr {data} }}"));
        }
        Ok(())
    }

    pub(super) fn structors(&mut self) -> Result<()> {
        let Symbols { constructors, destructors, .. } = &self.symbols;
        for (name, list) in [("llvm.global_ctors", constructors), ("llvm.global_dtors", destructors)] {
            if !list.is_empty() {
                require!(self.symbols.get(name.as_bytes()).is_none(), "@{name} would be defined twice");
                let ty = format!("[{} x {{ i32, {}, ptr }}]", list.len(), Pointer(self.program_space));
                writeln!(self.declarations, "@{name} = appending global {ty} [{}]", List(list));
            }
        }
        Ok(())
    }
}
