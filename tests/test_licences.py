import re
from fnmatch import fnmatch
from pathlib import Path

from voice_host.models.manifest import all_models

ROOT = Path(__file__).parents[1]


def section(title):
    (page,) = (ROOT / "docs").rglob("licences.md")
    return page.read_text(encoding="utf-8").split(f"\n## {title}\n")[1].partition("\n## ")[0]


def test_the_list_of_packages_is_the_locks():
    locked = set(re.findall(r"^([\w.-]+)==", (ROOT / "requirements.lock").read_text(), re.MULTILINE))
    listed = set(re.findall("`(.+?)`", section("Packages"))) - {"requirements.lock"}
    assert {name for name in locked if not any(fnmatch(name, pattern) for pattern in listed)} == set()
    assert {pattern for pattern in listed if not any(fnmatch(name, pattern) for name in locked)} == set()


def test_each_model_is_listed_with_the_manifests_licence():
    rows = re.findall(r"^\| (`.+`) \| (.+) \|$", section("Models"), re.MULTILINE)
    listed = {name: licence for names, licence in rows for name in re.findall("`(.+?)`", names)}
    assert listed == {name: model.licence for name, model in all_models().items()}
