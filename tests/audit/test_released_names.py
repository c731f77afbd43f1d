"""Programs written against the last release may pass any of these by position."""

import inspect

import pytest

from slimemold_cli.model import Claim, Finding, SourceReport
from slimemold_cli.settings import Settings

RELEASED = {
    Settings: "strictness fail_on fail_confidence select ignore severity baseline commands reflector_agents "
    "reflection_files engine model concurrency cache_dir",
    Claim: "id text speaker basis confidence flags path line quote session turn same_as challenged closed created_at "
    "last_referenced_at other_sessions",
    Finding: "path line quote message confidence evidence advice verdict resolved claims weight rule label severity "
    "gates fingerprint",
    SourceReport: "path format messages tool_calls skipped_lines score passed target findings reports claims edges "
    "strengths warnings hidden timeline session_id started branch model project first_prompt english guessed",
}


@pytest.mark.parametrize("kind", RELEASED)
def test_new_fields_come_after_the_released_ones(kind):
    names = RELEASED[kind].split()
    assert list(inspect.signature(kind).parameters)[: len(names)] == names
