"""The package has the names and the signatures of MLIR's, but for those that are listed here and in the manual."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
import tomlir
from reference import DIALECTS, modules
from tomlir import _native

OWN, REFERENCE = modules("tomlir"), modules("jaxlib.mlir")

MISSING = r"""
    \w+Iterator | AffineExprList | IntegerSetConstraintList | OpOperands  # Python's own stand for these.
  | \w+Interface | \w+Trait | \w+\.has_trait | ConditionallySpeculatable | Speculatability | MemoryEffectInstancesList
  | ShapedTypeComponents | DynamicAttr | DynamicType | OpAdaptor
  | loc_tracebacks | CurrentLocAction | OnExplicitAction
  | PassDisplayMode | PassManager\.enable_(timing|statistics)
  | np | annotations | contextmanager | Generator | \w*_load_on_create_dialects? | get_dialect_registry  # Its own
  | _OperationBase\.context  # Each of its subclasses has that.
"""

HAND_WRITTEN = {"scf.ForallOp"}
"""`inspect` shows the generated signature. `test_overloads.py` compares the other one."""


def missing_names(own: Any, reference: Any) -> Iterator[str]:
    for name, item in vars(reference).items():
        if not hasattr(own, name):
            yield from [name][name.startswith("_") :]
        elif isinstance(item, type):
            cls = getattr(own, name)
            members = {*dir(cls), *getattr(getattr(cls.__init__, "__code__", None), "co_names", ())}
            yield from (f"{name}.{member}" for member in vars(item) if member[0] != "_" and member not in members)


@pytest.mark.parametrize("module", ["ir", "passmanager"])
def test_no_other_name_is_missing(module: str) -> None:
    missing = missing_names(getattr(OWN, module), getattr(REFERENCE, module))
    assert [name for name in missing if not re.fullmatch(MISSING, name, re.VERBOSE)] == []


def positional(cls: Any) -> list[str]:
    parameters = list(inspect.signature(cls.__init__).parameters.values())[1:]
    return [it.name for it in parameters if it.kind is it.POSITIONAL_OR_KEYWORD]


# `llvm` changes too much from one version of MLIR to the next, and jaxlib's is not MLIR 22.
@pytest.mark.parametrize("dialect", [name for name in DIALECTS if name != "llvm"])
def test_constructors_take_their_arguments_in_the_same_order(dialect: str) -> None:
    compared = 0
    for name, reference in vars(getattr(REFERENCE, dialect)).items():
        op = getattr(reference, "OPERATION_NAME", "") if name.endswith("Op") else ""
        if not op.startswith(dialect) or not tomlir.ir.Context().is_registered_operation(op):
            continue
        own, compared = getattr(getattr(OWN, dialect), name), compared + 1
        assert own.OPERATION_NAME == op
        if f"{dialect}.{name}" in HAND_WRITTEN:
            continue
        names, expected = positional(own), positional(reference)
        if hasattr(own.__init__, "__wrapped__"):  # It takes result types first too.
            expected = expected[len(expected) - len(names) :]
        # These are the names that a spec's fields cannot have, or that these specs do not give them.
        renamed = ("operands_", "results_", "result", "in_")
        assert all(it == other or other in renamed for it, other in zip(names, expected, strict=True)), name
    assert compared


def test_each_shipped_dialect_has_a_stub_of_its_module() -> None:
    folder = Path(tomlir.dialects.__file__).parent
    specs = Path(__file__).parents[3] / "dialects/src"
    shipped = [name for name in _native.dialect_names() if (specs / name).is_dir()]
    assert sorted(shipped) == sorted(stub.stem for stub in folder.glob("*.pyi"))
    for name in shipped:
        declared = re.findall(
            r"^(?:class |def )?([A-Za-z]\w*)(?:\(|:| =)", (folder / f"{name}.pyi").read_text(), re.MULTILINE
        )
        module = tomlir.dialects._modules.module(name)
        assert set(declared) == {it for it in vars(module) if it[0] != "_"} - {"annotations"}
