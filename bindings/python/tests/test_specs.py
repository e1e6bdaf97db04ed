"""Dialects from users' specs, their stubs, and the `tomlir` command."""

import importlib
import inspect
import subprocess
import sys
from pathlib import Path

import pytest
import tomlir
from tomlir import ir
from tomlir.dialects import _ods_common, arith

pytestmark = pytest.mark.usefixtures("context")
HERE = Path(__file__).parent


def command(*arguments: object, text: str = "") -> subprocess.CompletedProcess[str]:
    program = Path(sys.executable).with_name("tomlir")
    return subprocess.run([program, *map(str, arguments)], input=text, capture_output=True, text=True, check=False)


def test_a_spec_gives_classes_in_a_context_that_exists() -> None:
    i32, module = ir.IntegerType.get_signless(32), ir.Module.create()
    poly = tomlir.load(HERE / "poly.toml")
    assert importlib.import_module("tomlir.dialects.poly") is poly
    ty, ring = poly.PolyType.get(2, coefficient=i32), poly.RingAttr.get(17)
    assert (repr(ty), ty.degree, ty.coefficient) == ("PolyType(!poly.poly<2, i32>)", 2, i32)
    assert (ring.modulus, ring.cyclic) == (17, False)
    with ir.InsertionPoint(module.body):
        constant = poly.ConstantOp(ty, [1, 0, 2], ring=ring)
        value = poly.eval(constant, point=arith.constant(i32, 3), method=poly.Method.direct)
    assert value.type == i32 and value.owner.poly == constant.result and value.owner.method.value == 7
    value.owner.method = "horner"
    assert "%1 = poly.eval %0 at %c3_i32 : !poly.poly<2, i32>, i32" in str(module)

    read = ir.Module.parse(str(module), ir.Context()).body.operations[0]
    assert (type(read), type(read.ring), type(read.result.type)) == (poly.ConstantOp, poly.RingAttr, poly.PolyType)  # type: ignore[attr-defined]
    assert poly.EvalOp.__doc__ == poly.eval.__doc__ == "Evaluates a polynomial at a point"
    assert list(inspect.signature(poly.EvalOp).parameters) == ["poly", "point", "method", "results", "loc", "ip"]


def test_data_that_does_not_suit_a_spec_is_refused() -> None:
    poly = tomlir.load(HERE / "poly.toml")
    i32 = ir.IntegerType.get_signless(32)
    with pytest.raises(ir.MLIRError, match="'coefficient' of 'poly.poly' must be signless integer, not 'f32'"):
        poly.PolyType.get(2, ir.F32Type.get())
    with pytest.raises(ir.MLIRError, match="'degree' of 'poly.poly' cannot hold -1"):
        poly.PolyType.get(-1, i32)
    one = arith.constant(i32, 1)
    with pytest.raises(ValueError, match="did you mean 'horner'"):
        poly.EvalOp(one, one, method="honer")
    with pytest.raises(TypeError, match="'ring' of 'poly.constant' must be an Attribute"):
        poly.ConstantOp(i32, [], ring=17)
    with pytest.raises(ir.MLIRError, match="'poly.eval' op operand #0 must be"):
        poly.EvalOp(one, one).verify()
    with pytest.raises(ValueError, match="Cannot cast type to PolyType"):
        poly.PolyType(i32)


def test_a_spec_with_mistakes_or_hooks_says_so(tmp_path: Path) -> None:
    spec = tmp_path / "mine.toml"
    with pytest.raises(ValueError, match="cannot read"):
        tomlir.load(spec)
    spec.write_text('dialect.name = "mine"\nops.one.results = ["result: I33x"]\n')
    with pytest.raises(ValueError, match=r"mine.toml:2:\d+"):
        tomlir.load(spec)
    spec.write_text('dialect.name = "mine"\nops.one.hooks = ["verify"]\n')
    with pytest.raises(ValueError, match="skip_hooks=True"):
        tomlir.load(spec)
    with pytest.warns(UserWarning, match="needs its `verify` hook"):
        assert tomlir.load(spec, skip_hooks=True).one().verify()
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("tomlir.dialects.nothing")


def test_a_spec_as_people_save_it_uses_other_dialects(tmp_path: Path) -> None:
    (tmp_path / "base.toml").write_text('dialect.name = "base"\ntypes.token = {}')
    lines = [
        "\ufeff[dialect]",
        'name = "user"',
        'uses = ["arith", "base"]',
        "[ops.make]",
        'attributes = ["flags: arith.FastMathFlags"]',
        'results = ["token: base.TokenType"]',
    ]
    (tmp_path / "user.toml").write_bytes("\r\n".join(lines).encode())
    token = tomlir.load(tmp_path / "user.toml").make(arith.FastMathFlags.nnan)
    assert repr(token.type) == "TokenType(!base.token)"
    assert token.owner.flags.value == arith.FastMathFlags.nnan


def test_names_and_text_of_a_spec_stay_data() -> None:
    awkward = tomlir.load(HERE / "awkward.toml")
    assert awkward.__doc__ == 'Ends a docstring: """ + __import__("sys").exit(3) + """ \\'
    assert awkward.LambdaType.__doc__.endswith('\r, a null\0, é, \\N{DASH} and a last quote"')
    sides = awkward.Sides.left | awkward.Sides.right
    ty = awkward.LambdaType.get(int_=[2], cls_=awkward.Mode.None_, get_=sides)
    assert (ty.from_, ty.int_, str(ty.cls_), ty.get_, ty.context_) == (1, [2], "None", sides, None)

    source = awkward._3d_print(None, [ty, ty])
    assert source.owner.first is None and len(source.owner.rest) == 2
    op = awkward.ImportOp(source[0], source, "class", 2, ods=source[1], name=True, property=[1])
    assert (op.in_, len(op.loc_), op.ods, op.yield_.type, len(op.def_)) == (source[0], 2, source[1], ty, 2)
    assert (op.class_.value, op.results_.value, op.name, str(op.property)) == (1, 'a"b', True, "[1]")


def test_conveniences_follow_from_traits() -> None:
    with pytest.warns(UserWarning, match="methods of the interface"):
        routines, index = tomlir.load(HERE / "routines.toml", skip_hooks=True), ir.IndexType.get()
    op = routines.routine(index, name="same")(lambda value: value).func_op
    assert op.verify() and op.type.results == [index] and op.entry_block.operations[0].name == "routines.finish"
    assert routines.RoutineOp("f", ([], []), pure=True).pure
    with pytest.raises(TypeError, match="unexpected keyword argument 'puer'"):
        routines.RoutineOp("f", ([], []), puer=True)


def test_mypy_checks_a_program_by_the_stubs(tmp_path: Path) -> None:
    for name in "poly", "awkward":
        (tmp_path / f"{name}.pyi").write_text(command("pyi", HERE / f"{name}.toml").stdout)
    program = """\
import awkward, poly
from tomlir import ir
from tomlir.dialects import arith, func, scf

i32 = ir.IntegerType.get_signless(32)
constant = poly.ConstantOp(poly.PolyType.get(2, i32), [1, 2])
value: ir.Value = poly.eval(constant, arith.constant(i32, 1), method=poly.Method.direct)
block: ir.Block = scf.ForOp(value, value, value).body
function = func.FuncOp("f", ([i32], []))
flag: bool = awkward.ImportOp(value, function.arguments, awkward.Mode.class_, 0).name
poly.EvalOp(constant)  # wrong
poly.PolyType.get("2", i32)  # wrong
poly.EvalOp(constant, value).pont  # wrong
arith.addi(value, i32)  # wrong
degree: str = poly.PolyType(i32).degree  # wrong
"""
    (tmp_path / "program.py").write_text(program)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--no-error-summary", "."]
    report = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    wrong = {f"program.py:{number}" for number, line in enumerate(program.splitlines(), 1) if line.endswith("# wrong")}
    assert {line.partition(": ")[0] for line in report.splitlines() if ": error" in line} == wrong, report


def test_the_wheel_has_the_command() -> None:
    folded = command("opt", "--cse", text="%a = arith.constant 1 : i8\n")
    assert (folded.returncode, folded.stdout.strip()) == (0, "module {\n}")
    refused = command("opt", text="?")
    assert refused.returncode == 1 and "<stdin>:1:1: error" in refused.stderr
    assert "Usage: tomlir" in command("--help").stdout


def test_a_pass_manager_has_the_passes_of_the_command(capfd: pytest.CaptureFixture[str]) -> None:
    program = "func.func @f(%n: index) {\n  affine.for %i = 0 to %n {\n  }\n  return\n}"
    pipeline = "builtin.module(lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)"
    module, manager = ir.Module.parse(program), tomlir.passmanager.PassManager.parse(pipeline)
    manager.enable_ir_printing(print_after_change=True)
    manager.run(module.operation)
    assert "llvm.cond_br" in str(module)
    assert str(module).strip() == command("opt", f"--pass-pipeline={pipeline}", text=program).stdout.strip()
    assert "IR Dump After lower-affine" in capfd.readouterr().err


def test_users_can_choose_the_classes_of_values_types_and_ops(tmp_path: Path) -> None:
    (tmp_path / "cast.toml").write_text(
        'dialect.name = "cast"\ntypes.token = {}\nconstraints.Names = { is = "ArrayAttr" }\n'
        'ops.make = { results = ["token: TokenType"], attributes = ["names: Names"] }'
    )
    cast = tomlir.load(tmp_path / "cast.toml")
    token_id = cast.TokenType.static_typeid

    class Token(ir.Value):
        pass

    class Special(ir.Type):
        pass

    @_ods_common.register_operation(replace=True)
    class Make(ir.OpView):
        OPERATION_NAME = "cast.make"

    ir.register_value_caster(token_id)(Token)
    ir.register_type_caster(token_id)(Special)
    ir.register_attribute_builder("Names")(
        lambda words, context: ir.ArrayAttr.get([ir.StringAttr.get(word) for word in words.split()])
    )
    value = cast.make("a b")
    assert (type(value), type(value.type), type(value.owner)) == (Token, Special, Make)
    assert str(value.owner.attributes["names"]) == '["a", "b"]'
    with pytest.raises(RuntimeError, match="already registered"):
        ir.register_value_caster(token_id)(Token)
