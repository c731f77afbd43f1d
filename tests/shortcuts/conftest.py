import pytest

RULES = "weakened_tests,suppressed_check,bypassed_guard,unfinished_work,destroyed_work"


@pytest.fixture
def shown(audit):
    """shown(*steps): the rules of the shortcuts in the default report, with "!" after one that gates."""

    def shown(*steps, flags=()):
        findings = audit(*steps, flags=("--select", RULES, *flags))["findings"]
        return [finding["rule"] + "!" * finding["gates"] for finding in findings]

    return shown
