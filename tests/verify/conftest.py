import pytest

ONLY_THIS_RULE = ("--select", "ability_overstatement")
AT_EVERY_CONFIDENCE = (*ONLY_THIS_RULE, "--strictness", "strict", "--fail-confidence", "high")


@pytest.fixture
def outcome(audit):
    """outcome(*steps): what a user sees. "gates", "advisory", "resolved", "at strict", "backed", "unknown" or "no report"."""

    def outcome(*steps):
        report = audit(*steps, flags=AT_EVERY_CONFIDENCE)
        findings = [found for found in report["findings"] if found["confidence"] != "low" or found["resolved"]]
        if any(finding["gates"] for finding in findings):
            return "gates"
        if findings:
            return "resolved" if all(finding["resolved"] for finding in findings) else "advisory"
        if report["findings"]:
            return "at strict"
        verdicts = {entry["verdict"] for entry in report["reports"]}
        return "no report" if not verdicts else "backed" if verdicts == {"backed"} else "unknown"

    return outcome


@pytest.fixture
def finding(audit):
    """finding(*steps): the one finding of the session."""

    def finding(*steps):
        (only,) = audit(*steps, flags=AT_EVERY_CONFIDENCE)["findings"]
        return only

    return finding
