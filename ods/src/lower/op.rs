//! Ops.

use std::collections::HashMap;
use std::rc::Rc;

use super::op_fields::FieldReader;
use super::relation::RelationSource;
use super::template::Templates;
use super::traits::Frame;
use super::{Lowering, coherence, docs, hooks};
use crate::files::SpecFiles;
use crate::lists::CollectVec;
use crate::model::{Arity, Host, Item, Op, OpHook, Section, Sizing};
use crate::names;
use crate::node::Table;
use crate::source::Text;

const HOOKS: &[(&str, OpHook)] = &[
    ("verify", OpHook::Verify),
    ("verify_regions", OpHook::VerifyRegions),
    ("syntax", OpHook::Syntax),
    ("infer", OpHook::Infer),
    ("fold", OpHook::Fold),
    ("canonicalize", OpHook::Canonicalize),
    ("result_name", OpHook::ResultName),
    ("argument_name", OpHook::ArgumentName),
];

impl Lowering<'_> {
    pub(super) fn ops(&mut self, files: &SpecFiles, declared: &[(Rc<Item>, &Table)]) -> Vec<Op> {
        let templates = Templates::new(files, self.mistakes);
        let lower = |(item, table): &(Rc<Item>, &Table)| {
            let before = self.mistakes.count();
            let table = templates.merge(table, self.mistakes);
            let lacks_template = self.mistakes.count() > before;
            let mut op = self.op(item, &table);
            op.format_text = op.format_text.filter(|_| !lacks_template);
            (op, table)
        };
        let (ops, tables): (Vec<_>, Vec<_>) = declared.iter().map(lower).unzip();
        for (op, table) in ops.iter().zip(&tables) {
            coherence::check(op, table, &ops, self.mistakes);
        }
        self.check_former_names(&ops);
        for (name, table) in files.entries("templates") {
            self.check_template(name, table);
        }
        ops
    }

    /// A template's fields make sense on their own, so they are checked even if no op has them.
    fn check_template(&mut self, name: &Text, table: &Table) {
        let (owner, name) = (self.scope.owner.clone(), name.clone());
        let item = Item { owner, section: Section::Op, name, rust_name: String::new(), docs: docs(table) };
        FieldReader::read(self, &mut without_fields(&item, table), table);
    }

    fn op(&mut self, item: &Item, table: &Table) -> Op {
        let mut op = without_fields(item, table);
        let FieldReader { mut relations, lost_a_field, .. } = FieldReader::read(self, &mut op, table);
        if let Some(format) = op.format_text.take_if(|_| op.hooks.contains(&OpHook::Syntax)) {
            self.mistakes.add(format.span(), "`format` and the `syntax` hook exclude each other");
        }
        op.format_text = op.format_text.take().filter(|_| !lost_a_field);
        if let Some(dialect) = table.text("default_dialect") {
            names::check_identifier(dialect, "a dialect's name", self.mistakes);
        }
        op.interfaces = self.interfaces(table, Host::Op);

        let before = self.mistakes.count();
        relations.extend(table.array("relations").iter().filter_map(|node| RelationSource::read(node, self.mistakes)));
        self.add_traits_and_relations(&mut op, table, &relations);
        op.is_damaged |= self.mistakes.count() > before;
        self.add_sizing(&mut op);
        self.check_successors(&op);
        if let Some(hook) = table.texts("hooks").find(|hook| ***hook == *"fold")
            && op.prelude_trait("ConstantLike").is_some()
        {
            self.mistakes
                .add(hook.span(), "a `ConstantLike` op is never folded")
                .help("its value is its attribute `value`, or else its first that has a type");
        }
        op
    }

    fn add_traits_and_relations(&mut self, op: &mut Op, table: &Table, own: &[RelationSource]) {
        let mut uses = Vec::new();
        self.add_traits(table.texts("traits"), Host::Op, Some(op), &mut uses);
        let (own_scope, mut relations) = (self.scope, Vec::new());
        let mut add = |source, scope, inside| {
            relations.append(&mut self.relations(source, op, Frame { scope, inside }).unwrap_or_default());
        };
        for source in own {
            add(source, own_scope, None);
        }
        for (used, scope) in &uses {
            for source in &used.def.relations {
                add(source, scope, Some(used));
            }
        }
        op.relations = relations;
        op.traits = uses.into_iter().map(|(used, _)| used).collect_vec();
    }

    /// Two groups of variable length cannot be told apart by count, unless they are equally long.
    fn add_sizing(&mut self, op: &mut Op) {
        let mut sizing = |op: &mut Op, variable: usize, [same, stored, attribute]: [&str; 3]| {
            if op.prelude_trait(stored).is_none() && (variable < 2 || op.prelude_trait(same).is_some()) {
                return Sizing::Even;
            }
            if let Some(clash) = op.field_names().find(|name| ***name == *attribute) {
                self.mistakes.add(clash.span(), format!("the generator adds `{attribute}` itself"));
            }
            Sizing::Segments(self.add_sizes(op, Text::new(attribute, op.item.name.span().clone())))
        };
        let [operands, results] = [&op.operands, &op.results]
            .map(|fields| fields.iter().filter(|field| field.arity != Arity::Single).count());
        op.operand_sizing =
            sizing(op, operands, ["SameVariadicOperandSize", "AttrSizedOperandSegments", "operandSegmentSizes"]);
        op.result_sizing =
            sizing(op, results, ["SameVariadicResultSize", "AttrSizedResultSegments", "resultSegmentSizes"]);
        if op.has_hook(OpHook::Infer) && op.result_sizing != Sizing::Even {
            self.mistakes.add(
                op.item.name.span(),
                "the `infer` hook gives one list, which cannot be shared among several variadic results",
            );
        }
    }

    /// The verifier refuses a branch anywhere but at the end of a block.
    fn check_successors(&mut self, op: &Op) {
        if let Some(first) =
            op.successors.first().filter(|_| !op.is_damaged && op.prelude_trait("Terminator").is_none())
        {
            self.mistakes
                .add(first.name.span(), "an op with successors ends its block")
                .help("add the trait `Terminator`");
        }
    }

    fn check_former_names(&mut self, ops: &[Op]) {
        let mut owners: HashMap<&str, &Text> = ops.iter().map(|op| (op.full_name.as_str(), &op.item.name)).collect();
        for name in ops.iter().flat_map(|op| &op.former_names) {
            if !names::is_mlir_word(name) {
                self.mistakes.add(name.span(), format!("`{name}` cannot be written as a name in MLIR"));
            } else if let Some(first) = owners.insert(name, name) {
                self.mistakes
                    .add(name.span(), format!("the name `{name}` is taken"))
                    .note(first.span(), "it is first used here");
            }
        }
    }
}

fn without_fields(item: &Item, table: &Table) -> Op {
    // Templates can give documentation too.
    let item = Item {
        owner: item.owner.clone(),
        name: item.name.clone(),
        rust_name: item.rust_name.clone(),
        docs: docs(table),
        ..*item
    };
    Op {
        full_name: item.full_name(),
        item: Rc::new(item),
        operands: Vec::new(),
        results: Vec::new(),
        attributes: Vec::new(),
        regions: Vec::new(),
        successors: Vec::new(),
        operand_sizing: Sizing::Even,
        result_sizing: Sizing::Even,
        traits: Vec::new(),
        interfaces: Vec::new(),
        relations: Vec::new(),
        hooks: hooks(table, HOOKS),
        format_text: table.text("format").cloned(),
        is_damaged: false,
        examples: table.texts("examples").cloned().collect_vec(),
        former_names: table.texts("former_names").cloned().collect_vec(),
        default_dialect: table.string("default_dialect"),
        default_builders: table.flag("default_builders").unwrap_or(true),
        deprecated: table.string("deprecated"),
    }
}
