"""Which of the repository's packages may import which. `.importlinter` has the layers inside the product."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FORBIDDEN = {
    "voice_host": {"rigs", "benchmarks", "training", "tests"},
    "rigs": {"benchmarks", "training", "tests"},
    "benchmarks": {"benchmarks", "training", "tests"},
    "training": {"benchmarks", "tests"},
    "tests": {"benchmarks"},
}
EXEMPT = "tests/benchmarks/"


@pytest.mark.parametrize("package", FORBIDDEN)
def test_imports_lead_towards_the_product(package):
    sources = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in (ROOT / package).rglob("*.py")}
    assert sources
    assert not [
        (path, imported)
        for path, source in sources.items()
        for imported in re.findall(r"^\s*(?:from|import) (\w+)", source, re.MULTILINE)
        if imported in FORBIDDEN[package] and not path.startswith(EXEMPT)
    ]


def test_every_benchmark_is_a_command():
    modules = (ROOT / "benchmarks").glob("*.py")
    assert [path.name for path in modules if '__name__ == "__main__"' not in path.read_text("utf-8")] == ["__init__.py"]
