"""Counts how often a test's players had to help the host, and fails a test that needed more help than it declares.

A test declares its bounds with `@pytest.mark.repeats(repeated=2, typed=10)`. Those that it leaves out are 0.
"""

from collections import Counter

import pytest

# said: remarks made aloud. repeated: those among them that were made again, since the host had not taken them.
# typed: remarks typed in place of speech. given_up: remarks that the host never took.
COLUMNS = ("said", "repeated", "typed", "given_up")
_counts = Counter()


def count(**more):
    assert set(more) <= set(COLUMNS)
    _counts.update(more)


def attempts(most):
    """Numbers the tries at one remark, of which all but the first count as repeats."""
    for attempt in range(most):
        count(repeated=int(attempt > 0))
        yield attempt


def pytest_configure(config):
    config.addinivalue_line("markers", "repeats(repeated, typed, given_up): the most help that the host may need")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    _counts.clear()
    try:
        result = yield
    finally:
        if _counts.total():
            item.user_properties.append(("repeats", dict(_counts)))  # which xdist passes on with the report
    bounds = marker.kwargs if (marker := item.get_closest_marker("repeats")) else {}
    for name in COLUMNS[1:]:
        if _counts[name] > bounds.get(name, 0):
            pytest.fail(f"{name}: {_counts[name]}, and the test allows {bounds.get(name, 0)}", pytrace=False)
    return result


def pytest_terminal_summary(terminalreporter):
    reports = [*terminalreporter.getreports("passed"), *terminalreporter.getreports("failed")]
    rows = {
        report.nodeid: Counter(counts)
        for report in sorted(reports, key=lambda report: report.nodeid)
        for name, counts in getattr(report, "user_properties", ())
        if name == "repeats" and report.when == "call"
    }
    if rows:
        terminalreporter.section("speech that was repeated, typed or given up")
        terminalreporter.line(" ".join(f"{name:>8}" for name in COLUMNS))
        for test, counts in {**rows, "in all": sum(rows.values(), Counter())}.items():
            terminalreporter.line(" ".join(f"{counts[name]:8}" for name in COLUMNS) + f"  {test}")
