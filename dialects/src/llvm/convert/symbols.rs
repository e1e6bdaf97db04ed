//! The functions and the strings that lowered code needs, each declared once in a symbol table.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use tomlir::builtin::{StringAttr, TypeAttr};
use tomlir::rewrite::Failure;
use tomlir::traits::SymbolTable;
use tomlir::{Attribute, Builder, Diagnostic, InsertPoint, Ir, Op, Region, Type, Value};

use super::build::state;
use super::signature::Convention;
use super::types;
use crate::func::FuncOp;
use crate::llvm::{self, LLVMFunctionType, Linkage};

/// A symbol table, and a name in it.
type Key = (Op, StringAttr);

/// What one run of the pass knows of symbols. Functions are replaced as it goes, so it keeps no ops but the tables.
pub(super) struct Symbols {
    /// Those of the functions that are not called in the usual way.
    conventions: HashMap<Key, Convention>,
    taken: RefCell<HashSet<Key>>,
    /// The library functions that have been called.
    functions: RefCell<HashMap<Key, LLVMFunctionType>>,
    /// The name of the global that holds each message.
    messages: RefCell<HashMap<Key, String>>,
}

impl Symbols {
    pub(super) fn new(ir: &Ir, root: Op) -> Self {
        let (mut conventions, mut taken) = (HashMap::new(), HashSet::new());
        for op in root.walk_into(ir, |op| !op.is::<FuncOp>(ir)) {
            let (Some(table), Some(name)) = (op.parent_op(ir), op.symbol_name(ir)) else { continue };
            taken.insert((table, name));
            let convention = Convention::of(ir, op);
            if convention != Convention::default() {
                conventions.insert((table, name), convention);
            }
        }
        Self { conventions, taken: taken.into(), functions: RefCell::default(), messages: RefCell::default() }
    }

    /// How the op `from` must call the function `name`.
    pub(super) fn convention(&self, ir: &Ir, from: Op, name: &str) -> Convention {
        let table = (!self.conventions.is_empty()).then(|| table_around(ir, from).ok()).flatten();
        table.and_then(|table| self.conventions.get(&(table, StringAttr::of(ir, name))).copied()).unwrap_or_default()
    }

    /// Whether no other symbol beside `op` has this name. From now on one has.
    pub(super) fn claim(&self, ir: &Ir, op: Op, name: &str) -> Result<bool, Failure> {
        Ok(self.taken.borrow_mut().insert((table_around(ir, op)?, StringAttr::of(ir, name))))
    }

    /// Calls a function of the C library for its result. `root` is the op that needs it.
    pub(super) fn call(
        &self,
        b: &mut Builder<'_>,
        root: Op,
        name: &str,
        arguments: &[Value],
        result: Type,
    ) -> Result<Value, Failure> {
        Ok(self.call_library(b, root, name, arguments, Some(result))?.results(b)[0])
    }

    /// Calls a function of the C library for its effect.
    pub(super) fn run(&self, b: &mut Builder<'_>, root: Op, name: &str, arguments: &[Value]) -> Result<(), Failure> {
        self.call_library(b, root, name, arguments, None).map(drop)
    }

    fn call_library(
        &self,
        b: &mut Builder<'_>,
        root: Op,
        name: &str,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Result<Op, Failure> {
        let inputs: Vec<_> = arguments.iter().map(|argument| argument.ty(b)).collect();
        let key = (table_around(b, root)?, StringAttr::of(b, name));
        let wanted = types::function(b, &inputs, result.as_slice(), false)?;
        let known = self.functions.borrow().get(&key).copied();
        let declared = known.or_else(|| declare(b, key, wanted));
        // A program may have declared a result that is of no use here, as that of `puts`.
        let fits = |it: &LLVMFunctionType| it.params(b) == inputs && (result.is_none() || it.result(b) == result);
        let Some(declared) = declared.filter(fits) else {
            let wanted = Type::from(wanted).display(b);
            let error = root.error(b, format_args!("needs '{name}' of the C library, as a '{wanted}'"));
            let other = find(b, key).map_or(root.location(b), |other| other.location(b));
            return Err(error.note_at(b, other, "that name is taken here").into());
        };
        self.functions.borrow_mut().insert(key, declared);
        Ok(llvm::CallOp::direct(b, name, declared, arguments).into())
    }

    /// The name of a global that holds `text`, with a zero at its end.
    pub(super) fn message(&self, b: &mut Builder<'_>, root: Op, text: StringAttr) -> Result<String, Failure> {
        let (table, mut messages) = (table_around(b, root)?, self.messages.borrow_mut());
        if let Some(name) = messages.get(&(table, text)) {
            return Ok(name.clone());
        }
        let mut names = (messages.len()..).map(|number| format!("assert_msg_{number}"));
        let name = names.find(|name| self.taken.borrow_mut().insert((table, StringAttr::of(b, name))));
        let (name, bytes) = (name.expect("some number is free"), [text.bytes(b), &[0]].concat());
        let ty = types::arrays(b, &[bytes.len() as i64], Type::I8)?;
        let value = StringAttr::new(b, &bytes, None).into();
        global(&mut at_start(b, table), &name, ty, Linkage::Private, Some(value)).set_constant(b, true);
        messages.insert((table, text), name.clone());
        Ok(name)
    }
}

fn table_around(ir: &Ir, op: Op) -> Result<Op, Diagnostic> {
    let table = op.ancestors(ir).find(|outer| outer.has_trait::<SymbolTable>(ir));
    table.ok_or_else(|| op.error(ir, "is in no symbol table"))
}

fn find(ir: &Ir, (table, name): Key) -> Option<Op> {
    table.children(ir).find(|op| op.symbol_name(ir) == Some(name))
}

fn at_start<'b>(b: &'b mut Builder<'_>, table: Op) -> Builder<'b> {
    let block = table.regions(b)[0].entry(b).expect("a symbol table has a block");
    let mut inner = b.inside(block);
    inner.set_insert_point(InsertPoint::Start(block));
    inner
}

/// Declares a function unless its name is taken. Gives the type that the symbol has or will have, if it is a function.
fn declare(b: &mut Builder<'_>, key: Key, wanted: LLVMFunctionType) -> Option<LLVMFunctionType> {
    let Some(existing) = find(b, key) else {
        let name = key.1.as_str(b).to_owned();
        function(&mut at_start(b, key.0), &name, wanted);
        return Some(wanted);
    };
    if let Some(function) = b.cast::<llvm::LLVMFuncOp>(existing) {
        return Some(function.function_type(b));
    }
    // The library takes only numbers and pointers, and of those only `index` changes.
    let signature = b.cast::<FuncOp>(existing)?.function_type(b);
    let convert = |&ty: &Type| if ty == Type::INDEX { Type::I64 } else { ty };
    let [inputs, results] =
        [signature.inputs(b), signature.results(b)].map(|it| it.iter().map(convert).collect::<Vec<_>>());
    let is_plain = results.iter().all(|&ty| ty.is_signless_integer(b) || Some(ty) == wanted.result(b));
    types::function(b, &inputs, &results, false).ok().filter(|_| is_plain)
}

/// Builds a function with no body.
pub(super) fn function(b: &mut Builder<'_>, name: &str, ty: LLVMFunctionType) -> llvm::LLVMFuncOp {
    let mut state = state(b, llvm::LLVMFuncOp::NAME);
    state.set_attribute(b, "sym_name", StringAttr::of(b, name)).add_region(Region::new(b));
    state.set_attribute(b, "function_type", TypeAttr::new(b, ty));
    let op = b.create(&mut state);
    b.cast(op).expect("it was built as one")
}

/// Builds a global with no initializer region.
pub(super) fn global(
    b: &mut Builder<'_>,
    name: &str,
    ty: Type,
    linkage: Linkage,
    value: Option<Attribute>,
) -> llvm::GlobalOp {
    let global = llvm::GlobalOp::build(b, name, ty, linkage);
    global.set_value(b, value);
    global
}
