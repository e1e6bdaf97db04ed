//! Making ops. A front end spends its time here, so no Python code runs on the common path.

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBool, PyDict, PyList, PyTuple};
use smallvec::SmallVec;
use tomlir::reflect::{Arity, DataKind, FieldKind, OpDecl};
use tomlir::{Attribute, Block, Diagnostic, InsertPoint, Ir, Op, OpName, OpState, Region, Type, Value};

use crate::context::{Answer, Call, Context, State};
use crate::data::data;
use crate::edit::{check_nesting, check_not_terminated, place};
use crate::error::{Error, Result};
use crate::graph::only_result;
use crate::handle::{Handle, Item, Key, Part, Subject, as_handle};
use crate::interned::as_location;
use crate::package::Package;

const FAILED: &str = "Operation creation failed";
/// Each takes memory, so a wrong number must not get that far.
const MOST_REGIONS: i64 = 1 << 20;

type List<T> = SmallVec<[T; 4]>;
type Object<'py> = Bound<'py, PyAny>;

/// Where a new op goes, and where it comes from.
struct Site<'py> {
    location: Subject<'py, Attribute>,
    /// It goes before this op, or at the end of this block.
    anchor: Option<Subject<'py, Item>>,
}

impl<'py> Site<'py> {
    /// What is not given is that of the `with` statements around. An `ip` of `False` means no block.
    fn new(py: Python<'py>, loc: Option<Object<'py>>, ip: Option<Object<'py>>) -> PyResult<Self> {
        let scope = Package::get(py)?.scope.bind(py);
        let location = loc.map_or_else(|| scope.getattr(intern!(py, "location")), Ok)?;
        if location.is_none() {
            return Err(PyRuntimeError::new_err(scope.getattr("NO_LOCATION")?.unbind()));
        }
        let anchor = match ip {
            None => scope.getattr(intern!(py, "anchor"))?.extract()?,
            Some(ip) if ip.is(PyBool::new(py, false)) => None,
            Some(ip) => match ip.getattr(intern!(py, "_anchor")) {
                Ok(anchor) => Some(anchor.extract()?),
                Err(_) => return Err(crate::handle::wrong_kind("insertion point", &ip)),
            },
        };
        Ok(Self { location: location.extract()?, anchor })
    }

    fn call(&self) -> Call<'_, 'py> {
        self.anchor.as_ref().map_or_else(|| self.location.call(), Subject::call)
    }

    fn start(&self, state: &State, name: &str, has_regions: bool) -> Result<(OpState, Option<InsertPoint>)> {
        let (ir, location) = (&state.ir, as_location(state, self.location.key)?);
        let point = self.anchor.as_ref().map(|anchor| place(ir, state.get(anchor.key)?)).transpose()?;
        if let Some((point, block)) = point {
            check_not_terminated(ir, point)?;
            if has_regions {
                check_nesting(ir, block.parent_region(ir), 1, &|_| false)?;
            }
        }
        if name.is_empty() {
            return Err(Error::value("an operation's name cannot be empty"));
        }
        Ok((OpState::new(ir, OpName::new(ir, name), location), point.map(|point| point.0)))
    }
}

/// The parts that both ways of making an op treat alike.
#[derive(Default)]
struct Parts {
    /// `None` if they are to be inferred.
    results: Option<List<Key<Type>>>,
    attributes: List<(PyBackedStr, Key<Attribute>)>,
    successors: List<Key<Block>>,
    regions: i64,
}

impl Parts {
    /// Makes the op that `new` has the operands of.
    fn finish(&self, state: &mut State, name: &str, mut new: OpState, point: Option<InsertPoint>) -> Result<Op> {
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
        match &self.results {
            Some(types) => types.iter().try_for_each(|&ty| state.get(ty).map(|ty| _ = new.add_result_types([ty])))?,
            None => add_placeholders(&state.ir, name, &mut new)?,
        }
        let ir = &mut state.ir;
        for _ in 0..self.regions {
            new.add_region(Region::new(ir));
        }
        let op = new.create(ir);
        if self.results.is_none() {
            infer_results(ir, op)?;
        }
        match point {
            Some(point) => op.move_to(ir, point),
            None => state.reply_root = Some(state.roots.add(op)),
        }
        Ok(op)
    }
}

/// The arity of each result of the op called `name`, if it is registered and all their types can be inferred.
pub(crate) fn inferred_results(ir: &Ir, name: &str) -> Option<List<Arity>> {
    let decl = OpDecl::find(ir, name).ok()?;
    let results = decl.fields().filter(|field| field.kind() == FieldKind::Result);
    results.map(|field| field.is_inferred().then(|| field.arity())).collect()
}

/// The core infers the types of an op that exists, so each single result first gets `none`.
fn add_placeholders(ir: &Ir, name: &str, new: &mut OpState) -> Result<()> {
    let Some(results) = inferred_results(ir, name) else {
        let error = Diagnostic::error(format_args!(
            "type inference was requested for the operation {name}, but the operation does not support type \
             inference; result types must be specified explicitly"
        ));
        return Err(Error::Refused(FAILED, error.at(ir, new.location())));
    };
    new.add_result_types(results.iter().filter(|&&arity| arity == Arity::Single).map(|_| Type::NONE));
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
fn for_each<'py>(iterable: &Object<'py>, visit: &mut dyn FnMut(Object<'py>) -> PyResult<()>) -> PyResult<()> {
    if let Ok(list) = iterable.cast_exact::<PyList>() {
        list.iter().try_for_each(visit)
    } else if let Ok(tuple) = iterable.cast_exact::<PyTuple>() {
        tuple.iter().try_for_each(visit)
    } else {
        iterable.try_iter()?.try_for_each(|item| visit(item?))
    }
}

fn keys<T: Part>(iterable: Option<&Object<'_>>, list: &mut List<Key<T>>) -> PyResult<()> {
    iterable.map_or(Ok(()), |iterable| for_each(iterable, &mut |item| item.extract().map(|key| list.push(key))))
}

/// The entries of `dictionary` as they are now. Python code may change it while they are gone through.
fn entries<'py>(dictionary: &Bound<'py, PyDict>) -> List<(Object<'py>, Object<'py>)> {
    dictionary.iter().collect()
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
    results: Option<Object<'py>>,
    operands: Option<Object<'py>>,
    attributes: Option<Bound<'py, PyDict>>,
    successors: Option<Object<'py>>,
    regions: i64,
    loc: Option<Object<'py>>,
    ip: Option<Object<'py>>,
    infer_type: bool,
) -> Answer<'py> {
    let (site, mut parts) = (Site::new(py, loc, ip)?, Parts { regions, ..Parts::default() });
    let mut values = List::<Key<Value>>::new();
    keys(operands.as_ref(), &mut values)?;
    keys(successors.as_ref(), &mut parts.successors)?;
    if !infer_type {
        keys(results.as_ref(), parts.results.insert(List::new()))?;
    }
    for (name, value) in attributes.iter().flat_map(entries) {
        parts.attributes.push((name.extract()?, value.extract()?));
    }
    site.call().run(|state| {
        let (mut new, point) = site.start(state, name, regions > 0)?;
        for &value in &values {
            new.add_operands([state.get(value)?]);
        }
        parts.finish(state, name, new, point)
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
    fn new(given: &Object<'_>) -> PyResult<Option<Self>> {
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
    results: Option<Object<'py>>,
    operands: &Bound<'py, PyTuple>,
    attributes: &Bound<'py, PyDict>,
    successors: &Bound<'py, PyTuple>,
    regions: i64,
    loc: Option<Object<'py>>,
    ip: Option<Object<'py>>,
) -> Answer<'py> {
    let py = owner.py();
    let (site, mut parts) = (Site::new(py, loc, ip)?, Parts { regions, ..Parts::default() });
    let (mut fields, mut result_sizes) = (List::new(), List::new());
    for (index, given) in operands.iter().enumerate() {
        fields.push(Operands::new(&given)?.ok_or_else(|| wrong_operand(index, name, "a Value", "is not a Value"))?);
    }
    if let Some(results) = &results {
        let types = parts.results.insert(List::new());
        for_each(results, &mut |given| field_keys(&given, types).map(|size| result_sizes.push(size)))?;
    }
    for given in successors {
        field_keys(&given, &mut parts.successors)?;
    }
    for (key, mut value) in entries(attributes) {
        if !value.is_none() && (!value.is_instance_of::<Handle>() || value.extract::<Key<Attribute>>().is_err()) {
            value = owner.call_method1(intern!(py, "_convert"), (&key, value, site.call().context))?;
        }
        if !value.is_none() {
            parts.attributes.push((key.extract()?, value.extract()?));
        }
    }
    site.call().run(|state| {
        let (decl, mut sizes) = (OpDecl::find(&state.ir, name)?, List::new());
        let (mut new, point) = site.start(state, name, regions > 0)?;
        for (index, (given, field)) in fields.iter().zip(decl.fields()).enumerate() {
            let start = new.operands().len();
            let added = given.add_to(state, &mut new)?;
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
        if parts.results.is_some() {
            new.set_result_group_sizes(&state.ir, &result_sizes);
        }
        parts.finish(state, name, new, point)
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
