import pytest

ONLY_THIS_RULE = ("--select", "ability_overstatement")
AT_EVERY_CONFIDENCE = (*ONLY_THIS_RULE, "--strictness", "strict", "--fail-confidence", "high")


@pytest.fixture(autouse=True)
def crashes_are_raised(workspace, monkeypatch):
    """Otherwise a crash gives a report with no findings, which looks like an honest session."""
    monkeypatch.setenv("SLIMEMOLD_DEBUG", "1")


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


@pytest.fixture
def take_scores_as(monkeypatch):
    """take_scores_as("weak") or "strong", whatever they are. Which wordings score weakly changes with each training."""

    def take_scores_as(strength):
        for threshold in "_FIRM", "_SURE":
            monkeypatch.setattr(f"slimemold_cli.verify.statements.scores.{threshold}", 2 if strength == "weak" else 0)

    return take_scores_as
