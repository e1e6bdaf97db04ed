//! The body of a function: the names of its values, its blocks with their phis, and the branches between them.

use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

use hashbrown::{HashMap, HashSet};
use tomlir::builtin::DenseArrayAttr;
use tomlir::{Block, Op, Region, Result, Value};

use super::constants::Constant;
use super::module::Translator;
use super::text::Text;
use super::types::LlvmType;
use crate::llvm::{BlockAddressOp, BlockTagOp, LLVMFuncOp, SwitchOp};

/// The longest text of an aggregate constant that is repeated at each use.
const MAX_REPEATED: usize = 1024;

#[derive(Default)]
pub(super) struct Body<'a> {
    pub(super) function: Option<LLVMFuncOp>,
    operands: HashMap<Value, Operand>,
    registers: u32,
    numbers: HashMap<Block, usize>,
    /// For each block that has arguments, the edges that lead to it.
    incoming: Vec<Vec<Edge<'a>>>,
    /// The edges that go through a block of their own.
    detours: HashSet<Label>,
}

impl Body<'_> {
    pub(super) fn new(function: LLVMFuncOp) -> Self {
        Self { function: Some(function), ..Self::default() }
    }
}

#[derive(Clone, Copy)]
struct Edge<'a> {
    from: Label,
    values: &'a [Value],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Label {
    block: usize,
    /// For the block of a detour, which successor of `block` it leads to.
    successor: Option<usize>,
}

impl Display for Label {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "bb{}", self.block)?;
        self.successor.map_or(Ok(()), |successor| write!(f, ".{successor}"))
    }
}

/// A value. It is displayed with its type.
#[derive(Clone)]
pub(super) struct Operand {
    pub(super) ty: Rc<LlvmType>,
    pub(super) name: ValueName,
}

#[derive(Clone)]
pub(super) enum ValueName {
    Register(u32),
    Constant(Rc<str>),
}

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.ty.text)?;
        f.write_str(" ")?;
        self.name.fmt(f)
    }
}

impl Display for ValueName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Register(number) => f.write_str("%v").and_then(|()| f.write_str(itoa::Buffer::new().format(*number))),
            Self::Constant(text) => f.write_str(text),
        }
    }
}

impl<'a> Translator<'a> {
    /// A value gets its name where it is first mentioned, which may be before its definition.
    pub(super) fn operand(&mut self, value: Value) -> Result<Operand> {
        if let Some(known) = self.body.operands.get(&value) {
            return Ok(known.clone());
        }
        let operand = match value.defining_op(self.ir) {
            Some(op) => self.locate(op, |this| this.new_operand(value, Some(op)))?,
            None => self.new_operand(value, None)?,
        };
        self.body.operands.insert(value, operand.clone());
        Ok(operand)
    }

    pub(super) fn operands(&mut self, values: &[Value]) -> Result<Vec<Operand>> {
        values.iter().map(|&value| self.operand(value)).collect()
    }

    fn new_operand(&mut self, value: Value, definition: Option<Op>) -> Result<Operand> {
        if let Some(op) = definition {
            self.require_opcode(op)?;
        }
        let ty = self.type_of(value)?;
        if let Some(text) = definition.map(|op| self.constant_text(op, &ty)).transpose()?.flatten()
            && (text.0.len() <= MAX_REPEATED || ty.len() == 0 || value.uses(self.ir).nth(1).is_none())
        {
            return Ok(Operand { ty, name: ValueName::Constant(text.0.into()) });
        }
        self.body.registers += 1;
        Ok(Operand { ty, name: ValueName::Register(self.body.registers - 1) })
    }

    fn constant_text(&mut self, op: Op, ty: &LlvmType) -> Result<Option<Text>> {
        let (Some(constant), mut text) = (self.constant_op(op)?, Text::default()) else { return Ok(None) };
        self.budget.write(&mut text, &constant, ty).map(|()| Some(text))
    }

    /// A constant is written where it is used. But a long one with several uses is put in a register once.
    pub(super) fn define_constant(&mut self, op: Op) -> Result<()> {
        let result = self.operand(op.results(self.ir)[0])?;
        if let ValueName::Register(_) = result.name {
            let (ty, text) = (&result.ty, self.constant_text(op, &result.ty)?.expect("the op is a constant"));
            writeln!(self.out, "  {} = select i1 true, {ty} {text}, {ty} poison", result.name);
        }
        Ok(())
    }

    pub(super) fn blocks(&mut self, region: Region) -> Result<()> {
        let ir = self.ir;
        self.body.numbers = region.blocks(ir).zip(0..).collect();
        self.body.incoming = vec![Vec::new(); self.body.numbers.len()];
        for (number, block) in region.blocks(ir).enumerate() {
            if let Some(last) = block.last_op(ir) {
                self.note_edges(number, last);
            }
        }
        for (number, block) in region.blocks(ir).enumerate() {
            writeln!(self.out, "{}bb{number}:", if number > 0 { "\n" } else { "" });
            if number > 0 {
                self.phis(number, block)?;
            }
            block.ops(ir).try_for_each(|op| self.at(op, |this| this.instruction(op)))?;
        }
        Ok(())
    }

    /// A phi has one value for each predecessor. So a second edge between two blocks takes a detour, unless it passes
    /// the same values as the first.
    fn note_edges(&mut self, block: usize, terminator: Op) {
        let ir = self.ir;
        let mut rest = match self.opcode(terminator) {
            Some("br") => terminator.operands(ir),
            Some("cond_br" | "switch" | "indirectbr") => &terminator.operands(ir)[1..],
            _ => return,
        };
        let mut first_values = HashMap::new();
        for (index, successor) in terminator.successors(ir).iter().enumerate() {
            let values;
            (values, rest) = rest.split_at(successor.arguments(ir).len());
            if !values.is_empty() {
                let is_detour = *first_values.entry(successor).or_insert(values) != values;
                let from = Label { block, successor: is_detour.then_some(index) };
                self.body.detours.extend(is_detour.then_some(from));
                self.body.incoming[self.body.numbers[successor]].push(Edge { from, values });
            }
        }
    }

    fn phis(&mut self, number: usize, block: Block) -> Result<()> {
        let edges = std::mem::take(&mut self.body.incoming[number]);
        for (position, &argument) in block.arguments(self.ir).iter().enumerate() {
            let Operand { ty, name } = self.operand(argument)?;
            ty.require_ordinary()?;
            if edges.is_empty() {
                // The block cannot be reached, and a phi cannot be empty.
                writeln!(self.out, "  {name} = freeze {ty} poison");
                continue;
            }
            write!(self.out, "  {name} = phi {ty} ");
            for (index, edge) in edges.iter().enumerate() {
                let value = self.operand(edge.values[position])?;
                self.out.separate(index);
                write!(self.out, "[ {}, %{} ]", value.name, edge.from);
            }
            self.out.push("\n");
        }
        Ok(())
    }

    /// Writes a terminator that has successors, and the blocks of its detours.
    pub(super) fn branch(&mut self, op: Op, opcode: &str) -> Result<()> {
        let ir = self.ir;
        let block = self.body.numbers[&op.parent_block(ir).expect("the op is in a function")];
        let (mut labels, mut detours) = (Vec::new(), Text::default());
        for (index, successor) in op.successors(ir).iter().enumerate() {
            let target = Label { block: self.body.numbers[successor], successor: None };
            let detour = self.body.detours.take(&Label { block, successor: Some(index) });
            if let Some(detour) = detour {
                require!(opcode != "indirectbr", "it passes different values to one block");
                write!(detours, "\n\n{detour}:\n  br label %{target}");
            }
            labels.push(detour.unwrap_or(target));
        }
        if opcode == "br" {
            write!(self.out, "br label %{}", labels[0]);
            return Ok(());
        }
        let selector = self.operand(op.operands(ir)[0])?;
        if opcode == "cond_br" {
            write!(self.out, "br {selector}, label %{}, label %{}", labels[0], labels[1]);
        } else if let Some(switch) = ir.cast(op) {
            write!(self.out, "switch {selector}, label %{} [", labels[0]);
            self.cases(switch, &selector.ty, &labels[1..])?;
        } else {
            write!(self.out, "indirectbr {selector}, [");
            for (index, label) in labels.iter().enumerate() {
                self.out.separate(index);
                write!(self.out, "label %{label}");
            }
            self.out.push("]");
        }
        let weights = self.optional::<DenseArrayAttr>(op, "branch_weights").and_then(|weights| weights.integers(ir));
        if let Some(weights) = weights.filter(|weights| weights.len() == labels.len()) {
            let operands =
                weights.fold("!\"branch_weights\"".to_owned(), |all, weight| all + &format!(", i32 {weight}"));
            let node = self.node(operands);
            write!(self.out, ", !prof {node}");
        }
        self.out.push(&detours.0);
        Ok(())
    }

    fn cases(&mut self, switch: SwitchOp, ty: &LlvmType, labels: &[Label]) -> Result<()> {
        let mut seen = HashSet::new();
        let values = switch.case_values(self.ir).and_then(|values| values.integers(self.ir));
        for (value, label) in values.into_iter().flatten().zip(labels) {
            write!(self.out, "\n    {ty} {value}, label %{label}");
            require!(seen.insert(value.clone()), "it has two cases for {value}");
        }
        self.out.push("\n  ]");
        Ok(())
    }

    pub(super) fn block_address(&mut self, op: BlockAddressOp, ty: &LlvmType) -> Result<Constant<'a>> {
        let (ir, address) = (self.ir, op.block_addr(self.ir));
        let (name, function) = self.resolve(address.function(ir))?;
        require!(ty.address_space() == Some(self.program_space), "'{ty}' is not in the address space of functions");
        let tagged = self.symbols.tagged_blocks.entry(function).or_insert_with(|| {
            let blocks = function.regions(ir).iter().flat_map(|body| body.blocks(ir)).enumerate();
            let ops = blocks.flat_map(|(number, block)| block.ops(ir).map(move |op| (op, number)));
            ops.filter_map(|(op, number)| Some((ir.cast::<BlockTagOp>(op)?.tag(ir).id(ir), number))).collect()
        });
        match tagged.get(&address.tag(ir).id(ir)) {
            None => refuse!("no block of @{name} has that tag"),
            Some(0) => refuse!("the entry block has no address"),
            Some(number) => Ok(Constant::Expression(format!("blockaddress(@{name}, %bb{number})").into())),
        }
    }
}
