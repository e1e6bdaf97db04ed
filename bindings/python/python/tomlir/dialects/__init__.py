"""A module for each dialect, which is made from its spec when it is first imported.

The `.pyi` files here are what `tomlir pyi` prints for the shipped dialects.
"""

import sys

from tomlir.dialects._modules import Finder

sys.meta_path.append(Finder())
