"""The examples of the manual's page print what it shows."""

import re
import subprocess
import sys
from pathlib import Path

PAGE = (Path(__file__).parents[3] / "docs/python.md").read_text()


def blocks(language: str) -> list[str]:
    return re.findall(f"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def test_the_examples_print_what_the_page_shows(tmp_path: Path) -> None:
    *programs, loader = blocks("python")
    (tmp_path / "tally.toml").write_text(blocks("toml")[0])
    (tmp_path / "tally.py").write_text(loader)
    programs.append("import tally; print(tally.AddOp.OPERATION_NAME)")
    for program, shown in zip(programs, [*blocks("text"), "tally.add"], strict=True):
        printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
        assert printed.strip() == shown.strip()
