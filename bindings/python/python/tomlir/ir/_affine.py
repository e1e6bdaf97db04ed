"""Affine expressions, maps and integer sets."""

from __future__ import annotations

import bisect
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple, Self

from tomlir import _native
from tomlir.ir._context import Context, resolve
from tomlir.ir._handles import Handle, Interned, Parameter


class AffineExpr(Handle, kind="affine"):
    """An affine expression. It is simplified as it is built, so its class is that of the outcome."""

    __slots__ = ()
    _NOUN = "affine expression"

    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineConstantExpr:
        return AffineConstantExpr.get(value, context)

    @staticmethod
    def get_dim(position: int, context: Context | None = None) -> AffineDimExpr:
        return AffineDimExpr.get(position, context)

    @staticmethod
    def get_symbol(position: int, context: Context | None = None) -> AffineSymbolExpr:
        return AffineSymbolExpr.get(position, context)

    @staticmethod
    def get_add(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return _binary("add", lhs, rhs)

    @staticmethod
    def get_mul(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return _binary("mul", lhs, rhs)

    @staticmethod
    def get_mod(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return _binary("mod", lhs, rhs)

    @staticmethod
    def get_floor_div(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return _binary("floordiv", lhs, rhs)

    @staticmethod
    def get_ceil_div(lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return _binary("ceildiv", lhs, rhs)

    @staticmethod
    def simplify_affine_expr(expr: AffineExpr, num_dims: int, num_symbols: int) -> AffineExpr:
        return _native.affine_simplify(expr)

    @classmethod
    def isinstance(cls, other: AffineExpr) -> bool:
        """Whether `other` can be cast to this class."""
        return cls._admits(other)

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return _binary("add", self, other)

    __radd__ = __add__

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return _binary("mul", self, other)

    __rmul__ = __mul__

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + other * -1

    def __rsub__(self, other: int) -> AffineExpr:
        return self * -1 + other

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return _binary("mod", self, other)

    def __rmod__(self, other: int) -> AffineExpr:
        return _binary("mod", other, self)

    def compose(self, map: AffineMap, /) -> AffineExpr:
        """The expression with each dimension replaced by that result of `map`."""
        return _native.affine_substitute(self, map.results, [])

    def shift_dims(self, num_dims: int, shift: int, offset: int = 0) -> AffineExpr:
        dims = [self.get_dim(at + shift * (at >= offset), self.context) for at in range(num_dims)]
        return _native.affine_substitute(self, dims, [])

    def shift_symbols(self, num_symbols: int, shift: int, offset: int = 0) -> AffineExpr:
        symbols = [self.get_symbol(at + shift * (at >= offset), self.context) for at in range(num_symbols)]
        return _native.affine_substitute(self, [], symbols)

    def maybe_downcast(self) -> AffineExpr:
        return _native.downcast(self)

    def __str__(self) -> str:
        return _native.to_text(self)

    def __repr__(self) -> str:
        return f"AffineExpr({self})"


def _binary(operator: str, lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
    context = resolve(None, lhs, rhs)
    left, right = (side if isinstance(side, Handle) else AffineExpr.get_constant(side, context) for side in (lhs, rhs))
    return _native.affine_binary(operator, left, right)


def _parts(expr: AffineExpr) -> Iterator[AffineExpr]:
    """Each distinct part of `expr`, after those inside it. A long sum is too deep for recursion."""
    seen: set[AffineExpr] = set()
    stack = [expr.maybe_downcast()]
    while stack:
        top = stack[-1]
        if isinstance(top, AffineBinaryExpr) and (waiting := {top.lhs, top.rhs} - seen):
            stack.extend(waiting)
        elif stack.pop() not in seen:
            seen.add(top)
            yield top


def _replace(expr: AffineExpr, old: AffineExpr, new: AffineExpr) -> AffineExpr:
    done = {old: new}
    for part in _parts(expr):
        if isinstance(part, AffineBinaryExpr):
            done.setdefault(part, part.get(done[part.lhs], done[part.rhs]))
        else:
            done.setdefault(part, part)
    return done[expr]


class AffineConstantExpr(AffineExpr, kind="affine/constant"):
    __slots__ = ()

    @classmethod
    def get(cls, value: int, context: Context | None = None) -> Self:
        return cls._of(_native.affine_leaf(resolve(context), "constant", value))

    @property
    def value(self) -> int:
        return int(_native.affine_parts(self))


class _AffineInput(AffineExpr):
    __slots__ = ()

    @classmethod
    def get(cls, position: int, context: Context | None = None) -> Self:
        return cls._of(_native.affine_leaf(resolve(context), cls._KINDS[0].rpartition("/")[2], position))

    @property
    def position(self) -> int:
        return int(_native.affine_parts(self))


class AffineDimExpr(_AffineInput, kind="affine/dim"):
    __slots__ = ()


class AffineSymbolExpr(_AffineInput, kind="affine/symbol"):
    __slots__ = ()


class AffineBinaryExpr(AffineExpr, kind="affine/binary"):
    __slots__ = ()

    @classmethod
    def get(cls, lhs: AffineExpr | int, rhs: AffineExpr | int, /) -> AffineExpr:
        return _binary(cls._KINDS[0].rpartition("/")[2], lhs, rhs)

    @property
    def lhs(self) -> AffineExpr:
        return AffineExpr._of(_native.affine_parts(self)[0])

    @property
    def rhs(self) -> AffineExpr:
        return AffineExpr._of(_native.affine_parts(self)[1])


class AffineAddExpr(AffineBinaryExpr, kind="affine/binary/add"):
    __slots__ = ()


class AffineMulExpr(AffineBinaryExpr, kind="affine/binary/mul"):
    __slots__ = ()


class AffineModExpr(AffineBinaryExpr, kind="affine/binary/mod"):
    __slots__ = ()


class AffineFloorDivExpr(AffineBinaryExpr, kind="affine/binary/floordiv"):
    __slots__ = ()


class AffineCeilDivExpr(AffineBinaryExpr, kind="affine/binary/ceildiv"):
    __slots__ = ()


class _OverInputs(Interned):
    """A map or a set. In the core it is an attribute, whose text has a keyword and brackets around this one's."""

    __slots__ = ()
    _NOUN = "attribute"
    _KINDS: ClassVar[tuple[str, ...]]
    n_dims = Parameter[int]("dims")
    n_symbols = Parameter[int]("symbols")

    @property
    def n_inputs(self) -> int:
        return self.n_dims + self.n_symbols

    def __str__(self) -> str:
        return _native.to_text(self).partition("<")[2][:-1]


class AffineMap(_OverInputs):
    """Affine expressions over dimensions and symbols."""

    __slots__ = ()
    _KINDS = ("attribute/builtin.affine_map",)
    results = Parameter[list[AffineExpr]]("results")

    @classmethod
    def get(
        cls, dim_count: int, symbol_count: int, exprs: Sequence[AffineExpr], context: Context | None = None
    ) -> Self:
        parameters = {"dims": dim_count, "symbols": symbol_count, "results": exprs}
        return cls._make("builtin.affine_map", resolve(context, *exprs), parameters)

    @classmethod
    def get_constant(cls, value: int, context: Context | None = None) -> Self:
        return cls.get(0, 0, [AffineExpr.get_constant(value, context)])

    @classmethod
    def get_empty(cls, context: Context | None = None) -> Self:
        return cls.get(0, 0, [], context)

    @classmethod
    def get_identity(cls, n_dims: int, context: Context | None = None) -> Self:
        return cls.get_minor_identity(n_dims, n_dims, context)

    @classmethod
    def get_minor_identity(cls, n_dims: int, n_results: int, context: Context | None = None) -> Self:
        return cls.get(
            n_dims, 0, [AffineExpr.get_dim(at, context) for at in range(n_dims - n_results, n_dims)], context
        )

    @classmethod
    def get_permutation(cls, permutation: Sequence[int], context: Context | None = None) -> Self:
        if sorted(permutation) != list(range(len(permutation))):
            raise RuntimeError("Invalid permutation when attempting to create an AffineMap")
        return cls.get(len(permutation), 0, [AffineExpr.get_dim(at, context) for at in permutation], context)

    @staticmethod
    def compress_unused_symbols(maps: Sequence[AffineMap], context: Context | None = None, /) -> list[AffineMap]:
        """The maps, without the symbols that none of them uses."""
        parts = (part for map in maps for result in map.results for part in _parts(result))
        used = sorted({part.position for part in parts if isinstance(part, AffineSymbolExpr)})
        context = resolve(context, *maps)
        symbols = [
            AffineExpr.get_symbol(bisect.bisect_left(used, at), context) for at in range(max(used, default=0) + 1)
        ]
        compressed = ([_native.affine_substitute(result, [], symbols) for result in map.results] for map in maps)
        return [
            AffineMap.get(map.n_dims, len(used), exprs, context) for map, exprs in zip(maps, compressed, strict=True)
        ]

    def get_submap(self, result_positions: Sequence[int]) -> AffineMap:
        results = self.results
        if not all(0 <= at < len(results) for at in result_positions):
            raise ValueError("result position out of bounds")
        return AffineMap.get(self.n_dims, self.n_symbols, [results[at] for at in result_positions], self.context)

    def get_major_submap(self, n_results: int) -> AffineMap:
        return self.get_submap(range(self._fewer_results(n_results)))

    def get_minor_submap(self, n_results: int) -> AffineMap:
        return self.get_submap(range(len(self.results) - self._fewer_results(n_results), len(self.results)))

    def _fewer_results(self, count: int) -> int:
        if not 0 <= count < len(self.results):
            raise ValueError("number of results out of bounds")
        return count

    def replace(self, expr: AffineExpr, replacement: AffineExpr, n_result_dims: int, n_result_syms: int) -> AffineMap:
        results = [_replace(result, expr, replacement) for result in self.results]
        return AffineMap.get(n_result_dims, n_result_syms, results, self.context)

    @property
    def is_projected_permutation(self) -> bool:
        results = self.results
        are_dims = all(isinstance(result, AffineDimExpr) for result in results)
        return self.n_symbols == 0 and are_dims and len(set(results)) == len(results)

    @property
    def is_permutation(self) -> bool:
        return self.is_projected_permutation and len(self.results) == self.n_dims


class IntegerSetConstraint(NamedTuple):
    """`expr == 0`, or else `expr >= 0`."""

    expr: AffineExpr
    is_eq: bool


class IntegerSet(_OverInputs):
    """The points that meet affine constraints."""

    __slots__ = ()
    _KINDS = ("attribute/builtin.integer_set",)
    _equalities = Parameter[list[int]]("equalities")
    _exprs = Parameter[list[AffineExpr]]("constraints")

    @classmethod
    def get(
        cls,
        num_dims: int,
        num_symbols: int,
        exprs: Sequence[AffineExpr],
        eq_flags: Sequence[bool],
        context: Context | None = None,
    ) -> Self:
        if len(exprs) != len(eq_flags):
            raise ValueError("Expected the number of constraints to match that of equality flags")
        if not exprs:
            raise ValueError("Expected non-empty list of constraints")
        equalities = [int(bool(flag)) for flag in eq_flags]
        parameters = {"dims": num_dims, "symbols": num_symbols, "constraints": exprs, "equalities": equalities}
        return cls._make("builtin.integer_set", resolve(context, *exprs), parameters)

    @classmethod
    def get_empty(cls, num_dims: int, num_symbols: int, context: Context | None = None) -> Self:
        return cls.get(num_dims, num_symbols, [AffineExpr.get_constant(1, context)], [True])

    def get_replaced(
        self,
        dim_exprs: Sequence[AffineExpr],
        symbol_exprs: Sequence[AffineExpr],
        num_result_dims: int,
        num_result_symbols: int,
    ) -> IntegerSet:
        if len(dim_exprs) != self.n_dims:
            raise ValueError("Expected the number of dimension replacement expressions to match that of dimensions")
        if len(symbol_exprs) != self.n_symbols:
            raise ValueError("Expected the number of symbol replacement expressions to match that of symbols")
        exprs = [_native.affine_substitute(expr, dim_exprs, symbol_exprs) for expr in self._exprs]
        return IntegerSet.get(num_result_dims, num_result_symbols, exprs, list(map(bool, self._equalities)))

    @property
    def constraints(self) -> list[IntegerSetConstraint]:
        return list(map(IntegerSetConstraint, self._exprs, map(bool, self._equalities)))

    @property
    def is_canonical_empty(self) -> bool:
        return self == IntegerSet.get_empty(self.n_dims, self.n_symbols, self.context)

    @property
    def n_equalities(self) -> int:
        return sum(self._equalities)

    @property
    def n_inequalities(self) -> int:
        return self._equalities.count(0)
