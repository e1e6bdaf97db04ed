//! Ops.

use std::collections::HashMap;
use std::rc::Rc;

use super::op_fields::FieldReader;
use super::template::Templates;
use super::traits::Frame;
use super::{Checker, coherence, docs, value_names};
use crate::model::Op;
use crate::support::{CollectVec, Text, names};
use crate::syntax::{Host, Key, OpHook, RelationSource, SpecFiles, Table};
use crate::tables::{Arity, Entry, Section, Sizing};

impl Checker<'_> {
    /// `earlier` are the ops that the dialect has already.
    pub(super) fn ops(
        &mut self,
        files: &SpecFiles,
        templates: &Templates<'_>,
        declared: &[(Rc<Entry>, &Table)],
        earlier: &[Op],
    ) -> Vec<Op> {
        let lower = |(entry, table): &(Rc<Entry>, &Table)| {
            let before = self.mistakes.count();
            let mut table = templates.merge(table, self.mistakes);
            let lacks_template = self.mistakes.count() > before;
            table.add_from(&files.dialect, Key::Traits);
            let mut op = self.op(entry, &table);
            op.format_text = op.format_text.filter(|_| !lacks_template);
            (op, table)
        };
        let (ops, tables): (Vec<_>, Vec<_>) = declared.iter().map(lower).unzip();
        let all = earlier.iter().chain(&ops).collect_vec();
        for (op, table) in ops.iter().zip(&tables) {
            coherence::check(op, table, &all, self.mistakes);
        }
        self.check_former_names(&all);
        for (name, table) in files.entries(Key::Templates) {
            self.check_template(name, table);
        }
        ops
    }

    /// A template's fields make sense on their own, so they are checked even if no op has them.
    fn check_template(&mut self, name: &Text, table: &Table) {
        let (owner, name) = (self.scope.owner.clone(), name.clone());
        let entry = Entry { owner, section: Section::Op, name, rust_name: String::new(), docs: docs(table) };
        FieldReader::read(self, &mut without_fields(&entry, table), table);
    }

    fn op(&mut self, entry: &Entry, table: &Table) -> Op {
        let mut op = without_fields(entry, table);
        let FieldReader { mut relations, lost_a_field, .. } = FieldReader::read(self, &mut op, table);
        if let Some(format) = op.format_text.take_if(|_| op.hooks.contains(&OpHook::Syntax)) {
            self.mistakes.add(format.span(), "`format` and the `syntax` hook exclude each other");
        }
        op.format_text = op.format_text.take().filter(|_| !lost_a_field);
        self.check_custom_name(&mut op, table);
        if !lost_a_field {
            value_names::resolve(&mut op, table, self.mistakes);
        }
        if let Some(dialect) = table.text(Key::DefaultDialect) {
            names::check_identifier(dialect, "a dialect's name", self.mistakes);
        }
        op.interfaces = self.interfaces(table, Host::Op);

        let before = self.mistakes.count();
        op.shorthands = super::rule::read_shorthands(&op, table, self.mistakes);
        op.has_mistakes |= self.mistakes.count() > before;
        relations
            .extend(table.array(Key::Relations).iter().filter_map(|node| RelationSource::read(node, self.mistakes)));
        self.add_traits_and_relations(&mut op, table, &relations);
        op.has_mistakes |= self.mistakes.count() > before;
        self.add_sizing(&mut op);
        self.check_successors(&op);
        op.built_results = op.solve_for_builders();
        if let Some(hook) = table.hook(OpHook::Fold)
            && op.prelude_trait("ConstantLike").is_some()
        {
            self.mistakes
                .add(hook.span(), "a `ConstantLike` op is never folded")
                .help("its value is its attribute `value`, or else its first that has a type");
        }
        op
    }

    /// Custom syntax starts with the op's name as a bare word. Only the generic form can quote it.
    fn check_custom_name(&mut self, op: &mut Op, table: &Table) {
        if !names::is_mlir_word(&format!("_{}", op.entry.name))
            && let Some(syntax) = op.format_text.take().or_else(|| table.hook(OpHook::Syntax).cloned())
        {
            self.mistakes
                .add(
                    syntax.span(),
                    format!("`{}` is not one word in MLIR, so it has only the generic form", op.full_name),
                )
                .help("for custom syntax, name it with letters, digits, `_`, `.` and `$`");
        }
    }

    fn add_traits_and_relations(&mut self, op: &mut Op, table: &Table, own: &[RelationSource]) {
        let mut uses = Vec::new();
        self.add_traits(table.texts(Key::Traits), Host::Op, Some(op), &mut uses);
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
        op.relation_spellings = own.iter().map(RelationSource::spelling).collect_vec();
        op.checks = self.op_checks(op, table, &uses);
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
            Sizing::Segments(self.add_sizes(op, Text::new(attribute, op.entry.name.span().clone())))
        };
        let [operands, results] = [&op.operands, &op.results]
            .map(|fields| fields.iter().filter(|field| field.arity != Arity::Single).count());
        op.operand_sizing =
            sizing(op, operands, ["SameVariadicOperandSize", "AttrSizedOperandSegments", "operandSegmentSizes"]);
        op.result_sizing =
            sizing(op, results, ["SameVariadicResultSize", "AttrSizedResultSegments", "resultSegmentSizes"]);
        if op.has_hook(OpHook::Infer) && op.result_sizing != Sizing::Even {
            self.mistakes.add(
                op.entry.name.span(),
                "the `infer` hook gives one list, which cannot be shared among several variadic results",
            );
        }
    }

    /// The verifier refuses a branch anywhere but at the end of a block.
    fn check_successors(&mut self, op: &Op) {
        if let Some(first) =
            op.successors.first().filter(|_| !op.has_mistakes && op.prelude_trait("Terminator").is_none())
        {
            self.mistakes
                .add(first.name.span(), "an op with successors ends its block")
                .help("add the trait `Terminator`");
        }
    }

    fn check_former_names(&mut self, ops: &[&Op]) {
        let mut owners: HashMap<&str, &Text> = ops.iter().map(|op| (op.full_name.as_str(), &op.entry.name)).collect();
        for name in ops.iter().flat_map(|op| &op.former_names) {
            if names::check_op_name(name, self.mistakes).is_some()
                && let Some(first) = owners.insert(name, name)
            {
                self.mistakes
                    .add(name.span(), format!("the name `{name}` is taken"))
                    .note(first.span(), "it is first used here");
            }
        }
    }
}

fn without_fields(entry: &Entry, table: &Table) -> Op {
    // Templates can give documentation too.
    let entry = Entry {
        owner: entry.owner.clone(),
        name: entry.name.clone(),
        rust_name: entry.rust_name.clone(),
        docs: docs(table),
        ..*entry
    };
    Op {
        full_name: entry.full_name(),
        entry: Rc::new(entry),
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
        relation_spellings: Vec::new(),
        shorthands: Vec::new(),
        checks: Vec::new(),
        built_results: Vec::new(),
        hooks: table.hooks(),
        format_text: table.text(Key::Format).cloned(),
        has_mistakes: false,
        examples: table.texts(Key::Examples).cloned().collect_vec(),
        former_names: table.texts(Key::FormerNames).cloned().collect_vec(),
        default_dialect: table.string(Key::DefaultDialect),
        default_builders: table.flag(Key::DefaultBuilders).unwrap_or(true),
        deprecated: table.string(Key::Deprecated),
    }
}
