"""The `tomlir` command."""

import signal
import sys

from tomlir import _native


def main() -> int:
    # Python's own handler would only run once the command is done.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["tomlir", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
