from collections.abc import Iterator

import pytest
from tomlir import ir


@pytest.fixture
def context() -> Iterator[ir.Context]:
    """A current context that allows unregistered dialects, and a current location."""
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield context
