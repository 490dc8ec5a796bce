"""No module of the page or of the kernel depends on itself. import-linter checks the Python."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parents[1] / "service/little_forty"


@pytest.mark.parametrize(
    ("folder", "files", "imported"),
    [
        # Types that are imported in comments count too.
        ("web/page", ["*.js", "panels/*.js", "table/*.js"], r'(?:from |import[ (])"(\.[^"]+)"'),
        ("solver/kernel", ["**/*.[ch]"], r'#include "([^"]+)"'),
    ],
    ids=["page", "kernel"],
)
def test_imports_form_no_cycle(folder, files, imported):
    """A module is a path without its suffix, so that x.c and x.h are one."""
    graph = defaultdict(set)
    for path in (path for each in files for path in (PACKAGE / folder).glob(each)):
        module = path.with_suffix("")
        for name in re.findall(imported, path.read_text(encoding="utf-8")):
            graph[module] |= {(path.parent / name).resolve().with_suffix("")} - {module}
    assert graph
    TopologicalSorter(graph).prepare()
