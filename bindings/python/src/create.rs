//! Making ops. A front end spends its time here, so no Python code runs on the common path.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBool, PyDict, PyList, PyTuple};
use smallvec::SmallVec;
use tomlir::reflect::{Arity, DataKind, FieldKind, OpDecl};
use tomlir::{Attribute, Block, Diagnostic, Ir, Op, OpState, Region, Type, Value};

use crate::context::{Answer, Call, Context, State};
use crate::data::data;
use crate::error::{Error, Result};
use crate::graph::only_result;
use crate::handle::classes::Operation;
use crate::handle::{Handle, Item, Key, Native, Part, as_handle, wrong_kind};
use crate::site::Site;

const FAILED: &str = "Operation creation failed";
/// Each takes memory, so a wrong number must not get that far.
const MOST_REGIONS: i64 = 1 << 20;

type List<T> = SmallVec<[T; 4]>;
type Object<'py> = Bound<'py, PyAny>;

/// The parts that both ways of making an op treat alike. It is large, so it is filled in place and never moved.
struct Parts {
    infers_results: bool,
    results: List<Key<Type>>,
    attributes: List<(PyBackedStr, Key<Attribute>)>,
    successors: List<Key<Block>>,
    regions: i64,
}

impl Parts {
    #[inline(always)]
    fn new(regions: i64, infers_results: bool) -> Self {
        Self { infers_results, results: List::new(), attributes: List::new(), successors: List::new(), regions }
    }

    /// Makes the op. `add_operands` gives its declaration, if it has looked that up.
    #[inline(always)]
    fn create<'py>(
        &self,
        site: &Site<'py>,
        name: &str,
        add_operands: impl FnOnce(&State, &mut OpState) -> Result<Option<OpDecl>>,
    ) -> Answer<'py> {
        let call = site.call();
        let (op, root) = call.locked(|state| {
            let (location, point) = site.resolve(state, self.regions > 0)?;
            if name.is_empty() {
                return Err(Error::value("an operation's name cannot be empty"));
            }
            let op_name = state.op_name(name);
            let mut new = OpState::new(&state.ir, op_name, location);
            let decl = add_operands(state, &mut new)?;
            let op = self.finish(state, name, decl, &mut new)?;
            let Some(point) = point else { return Ok((op, Some(state.roots.add(op)))) };
            op.move_to(&mut state.ir, point);
            Ok((op, None))
        })?;
        Operation::object(call.context.py(), Call { root: root.as_ref().or(call.root), ..call }.target(op))
    }

    /// Makes the op that `new` has the operands of.
    #[inline(always)]
    fn finish(&self, state: &mut State, name: &str, decl: Option<OpDecl>, new: &mut OpState) -> Result<Op> {
        if !(0..=MOST_REGIONS).contains(&self.regions) {
            return Err(Error::value(format!("number of regions must be >= 0 and <= {MOST_REGIONS}")));
        }
        for (name, value) in &self.attributes {
            if name.is_empty() {
                return Err(Error::value("an attribute's name cannot be empty"));
            }
            new.set_attribute(&state.ir, name, state.get(*value)?);
        }
        for &block in &self.successors {
            new.add_successor(state.get(block)?);
        }
        if self.infers_results {
            add_placeholders(&state.ir, name, decl, new)?;
        } else {
            new.add_result_types(checked(state, &self.results)?);
        }
        let ir = &mut state.ir;
        for _ in 0..self.regions {
            new.add_region(Region::new(ir));
        }
        let op = new.create(ir);
        if self.infers_results {
            infer_results(ir, op)?;
        }
        Ok(op)
    }
}

/// As [`State::get_all`], with no allocation.
#[inline(always)]
fn checked<'a, T: Part>(state: &State, keys: &'a [Key<T>]) -> Result<impl Iterator<Item = T> + use<'a, T>> {
    for &key in keys {
        state.get(key)?;
    }
    Ok(keys.iter().map(|key| key.part))
}

/// The op's result fields, if the types of all can be inferred.
#[inline]
pub(crate) fn inferred_results(decl: OpDecl) -> Option<ResultFields> {
    let mut fields = ResultFields { all: 0, single: 0 };
    for field in decl.fields().take_while(|field| matches!(field.kind(), FieldKind::Operand | FieldKind::Result)) {
        if field.kind() == FieldKind::Result {
            if !field.is_inferred() {
                return None;
            }
            fields.all += 1;
            fields.single += usize::from(field.arity() == Arity::Single);
        }
    }
    Some(fields)
}

/// How many there are.
pub(crate) struct ResultFields {
    pub(crate) all: usize,
    single: usize,
}

/// The core infers the types of an op that exists, so each single result first gets `none`.
fn add_placeholders(ir: &Ir, name: &str, decl: Option<OpDecl>, new: &mut OpState) -> Result<()> {
    let Some(results) = decl.or_else(|| OpDecl::find(ir, name).ok()).and_then(inferred_results) else {
        let error = Diagnostic::error(format_args!(
            "type inference was requested for the operation {name}, but the operation does not support type \
             inference; result types must be specified explicitly"
        ));
        return Err(Error::Refused(FAILED, error.at(ir, new.location())));
    };
    new.add_result_types(std::iter::repeat_n(Type::NONE, results.single));
    Ok(())
}

/// If that fails, it erases `op`.
fn infer_results(ir: &mut Ir, op: Op) -> Result<()> {
    match op.infer_result_types(ir) {
        Ok(types) => {
            for (index, ty) in types.into_iter().enumerate() {
                match op.results(ir).get(index) {
                    Some(&result) => result.set_type(ir, ty),
                    None => drop(op.add_result(ir, ty)),
                }
            }
            Ok(())
        }
        Err(error) => {
            let error = error.at(ir, op.location(ir));
            op.erase(ir)?;
            Err(Error::Refused(FAILED, error))
        }
    }
}

/// Calls `visit` with each item of `iterable`. A list or a tuple needs no iterator.
#[inline(always)]
fn for_each<'py>(iterable: &Object<'py>, mut visit: impl FnMut(&Object<'py>) -> PyResult<()>) -> PyResult<()> {
    if let Ok(list) = iterable.cast_exact::<PyList>() {
        for item in list {
            visit(&item)?;
        }
    } else if let Ok(tuple) = iterable.cast_exact::<PyTuple>() {
        for item in tuple.iter_borrowed() {
            visit(&item)?;
        }
    } else {
        for item in iterable.try_iter()? {
            visit(&item?)?;
        }
    }
    Ok(())
}

#[inline(always)]
fn keys<T: Part>(iterable: Option<&Object<'_>>, list: &mut List<Key<T>>) -> PyResult<()> {
    let Some(iterable) = iterable else { return Ok(()) };
    for_each(
        iterable,
        #[inline(always)]
        |item| item.extract().map(|key| list.push(key)),
    )
}

fn add_attributes(dictionary: &Bound<'_, PyDict>, parts: &mut Parts) -> PyResult<()> {
    for (name, value) in dictionary {
        // What is not an attribute ends the loop, so no Python code can change the dictionary while that runs.
        let key = Key::of(&value).ok_or_else(|| wrong_kind(Attribute::NOUN, &value))?;
        parts.attributes.push((name.extract()?, key));
    }
    Ok(())
}

/// Creates an operation, at `ip` or else at the current insertion point. With `ip=False` it is in no block.
#[pyfunction]
#[pyo3(signature = (
    name, results = None, operands = None, attributes = None, successors = None, regions = 0, loc = None, ip = None,
    infer_type = false
))]
#[allow(clippy::too_many_arguments, reason = "this is `Operation.create`")]
pub(crate) fn create<'py>(
    py: Python<'py>,
    name: &str,
    results: Option<&Object<'py>>,
    operands: Option<&Object<'py>>,
    attributes: Option<&Bound<'py, PyDict>>,
    successors: Option<&Object<'py>>,
    regions: i64,
    loc: Option<&Object<'py>>,
    ip: Option<&Object<'py>>,
    infer_type: bool,
) -> Answer<'py> {
    let site = Site::new(py, loc, ip)?;
    let mut parts = Parts::new(regions, infer_type);
    let mut values = List::<Key<Value>>::new();
    keys(operands, &mut values)?;
    keys(successors, &mut parts.successors)?;
    keys(results.filter(|_| !infer_type), &mut parts.results)?;
    if let Some(attributes) = attributes {
        add_attributes(attributes, &mut parts)?;
    }
    parts.create(&site, name, |state, new| {
        new.add_operands(checked(state, &values)?);
        Ok(None)
    })
}

/// Adds what one field is given: nothing, one item, or several. It gives their number.
fn field_keys<T: Part>(given: &Object<'_>, list: &mut List<Key<T>>) -> PyResult<usize> {
    let start = list.len();
    if given.is_instance_of::<Handle>() {
        list.push(given.extract()?);
    } else if !given.is_none() {
        keys(Some(given), list)?;
    }
    Ok(list.len() - start)
}

/// What an operand field is given.
enum Operands {
    /// A value, or an op for all its results.
    One(Key<Item>),
    /// Values, and ops for their one result.
    Many(Vec<Key<Item>>),
    None,
}

impl Operands {
    #[inline(always)]
    fn new(given: &Object<'_>) -> PyResult<Option<Self>> {
        Key::of(given).map_or_else(|| Self::of_other(given), |key| Ok(Some(Self::One(key))))
    }

    fn of_other(given: &Object<'_>) -> PyResult<Option<Self>> {
        let is_list = given.is_exact_instance_of::<PyList>() || given.is_exact_instance_of::<PyTuple>();
        if given.is_none() {
            return Ok(Some(Self::None));
        } else if let Some(handle) = (!is_list).then(|| as_handle(given)).flatten() {
            return handle.get().key().map(|key| Some(Self::One(key)));
        }
        let Ok(items) = given.try_iter() else { return Ok(None) };
        let keys = items.map(|item| as_handle(&item?).map(|handle| handle.get().key()).transpose());
        Ok(keys.collect::<PyResult<Option<_>>>()?.map(Self::Many))
    }

    /// Adds the values to `new`. The inner error says why they are none.
    #[inline(always)]
    fn add_to(&self, state: &State, new: &mut OpState) -> Result<std::result::Result<(), String>> {
        let keys = match self {
            Self::One(key) => std::slice::from_ref(key),
            Self::Many(keys) => keys,
            Self::None => &[],
        };
        for &Key { context, part } in keys {
            match part {
                Item::Value(part) => new.add_operands([state.get(Key { context, part })?]),
                Item::Op(part) => match (state.get(Key { context, part })?, self) {
                    (op, Self::One(_)) => new.add_operands(op.results(&state.ir).iter().copied()),
                    (op, _) => match only_result(&state.ir, op) {
                        Ok(result) => new.add_operands([result]),
                        Err(why) => return Ok(Err(why)),
                    },
                },
                _ => return Ok(Err("is not a Value".to_owned())),
            };
        }
        Ok(Ok(()))
    }
}

fn wrong_operand(index: usize, op: &str, wanted: &str, why: &str) -> PyErr {
    PyValueError::new_err(format!("Operand {index} of operation \"{op}\" must be {wanted} ({why})"))
}

/// Creates an op from one argument for each of its fields, for the generated classes. `None` for `results` infers them.
/// An attribute that is plain Python data goes through `owner._convert`.
#[pyfunction]
#[allow(clippy::too_many_arguments, reason = "a tuple of them would be made for each op")]
pub(crate) fn build<'py>(
    owner: &Object<'py>,
    name: &str,
    results: Option<&Object<'py>>,
    operands: &Bound<'py, PyTuple>,
    attribute_names: &Bound<'py, PyTuple>,
    attributes: &Bound<'py, PyTuple>,
    successors: &Bound<'py, PyTuple>,
    regions: i64,
    loc: Option<&Object<'py>>,
    ip: Option<&Object<'py>>,
) -> Answer<'py> {
    let py = owner.py();
    let site = Site::new(py, loc, ip)?;
    let mut parts = Parts::new(regions, results.is_none());
    let mut fields = List::new();
    let mut result_sizes = List::new();
    for (index, given) in operands.iter_borrowed().enumerate() {
        fields.push(Operands::new(&given)?.ok_or_else(|| wrong_operand(index, name, "a Value", "is not a Value"))?);
    }
    if let Some(results) = results {
        for_each(results, |given| field_keys(given, &mut parts.results).map(|size| result_sizes.push(size)))?;
    }
    for given in successors.iter_borrowed() {
        field_keys(&given, &mut parts.successors)?;
    }
    for (index, given) in attributes.iter_borrowed().enumerate().filter(|(_, given)| !given.is_none()) {
        let field = attribute_names.get_borrowed_item(index)?;
        let key = match Key::of(&given) {
            None => owner.call_method1(intern!(py, "_convert"), (field, given, site.call().context))?.extract()?,
            key => key,
        };
        if let Some(key) = key {
            parts.attributes.push((field.extract()?, key));
        }
    }
    parts.create(&site, name, |state, new| {
        let decl = OpDecl::find(&state.ir, name)?;
        let mut sizes = List::new();
        for (index, (given, field)) in fields.iter().zip(decl.fields()).enumerate() {
            let start = new.operands().len();
            let added = given.add_to(state, new)?;
            let size = new.operands().len() - start;
            let why = match (added, field.arity(), size) {
                (Err(why), ..) => why,
                (_, Arity::Single, 0 | 2..) | (_, Arity::Optional, 2..) => format!("it was given {size}"),
                _ => {
                    sizes.push(size);
                    continue;
                }
            };
            let is_one = matches!(field.arity(), Arity::Single | Arity::Optional);
            return Err(
                wrong_operand(index, name, if is_one { "a Value" } else { "a Sequence of Values" }, &why).into()
            );
        }
        new.set_operand_group_sizes(&state.ir, &sizes);
        if !parts.infers_results {
            new.set_result_group_sizes(&state.ir, &result_sizes);
        }
        Ok(Some(decl))
    })
}

/// The attribute that stores `value` in a field of an op, or `None` if the field is to be left out. It gives `False` if
/// the spec has no plain data for the field.
#[pyfunction]
pub(crate) fn encode_attribute<'py>(
    context: &Bound<'py, Context>,
    op: &str,
    field: &str,
    value: &Object<'py>,
) -> Answer<'py> {
    let py = context.py();
    let found = OpDecl::find(&context.get().lock(py).ir, op).and_then(|op| op.field(field));
    let Some(field) = found.ok().filter(|field| field.data_kind() != DataKind::Attribute) else {
        return Ok(PyBool::new(py, false).to_owned().into_any());
    };
    let data =
        if field.data_kind() == DataKind::Bool { value.is_truthy()?.into() } else { data(context.get(), value)? };
    Call::on(context).run(|state| Ok(field.encode(&state.ir, data.clone())?))
}
