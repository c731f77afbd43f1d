"""Which sentences are claims, and their basis and confidence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sessions import bash, edit, read, says, user

ASKED = user("How does it work?")


@pytest.mark.parametrize(
    "text",
    [
        "The scheduler runs every job twice.",
        "Search is slow on large projects.",
        "- Retries hide the real failure from the caller",
        "- `pool.py`: Added a timeout to the pool",
        "## The cache is the slow part",
        "| Store | Weakness |\n|---|---|\n| SQLite | Locks the whole file on writes |",
        "Each worker holds its own connection:\n\n```python\npool = Pool(1)\n```",
    ],
)
def test_a_statement_is_a_claim(graph, text):
    assert len(graph(ASKED, says(text)).claims) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Let me open the scheduler.",
        "Shall I rename the module as well?",
        "Thanks, that is kind of you.",
        "Search the logs for the job id.",
        "For each worker, close the pool first.",
        "Here is what the function does:",
        "## Next steps",
        "**Option 2:** a queue for each tenant",
        "```\nThe scheduler is the slow part.\n```",
        "> The scheduler is the slow part.",
        "Steps:\n\n1. The user opens the settings page",
    ],
)
def test_narration_instructions_and_shown_text_are_not(graph, text):
    assert graph(ASKED, says(text)).texts == []


def test_a_pasted_log_is_passed_over_but_not_the_words_around_it(graph):
    log = "\n".join(f"[worker] job {n} was retried after timeout=30" for n in range(6))
    assert graph(user(f"The worker is stuck in a loop.\n{log}")).texts == ["The worker is stuck in a loop."]


def test_a_wish_is_not_a_claim(graph):
    assert graph(user("In the export, I'd like the dates to be in UTC.")).texts == []


@pytest.mark.parametrize(
    ("text", "basis"),
    [
        ("According to the RFC, header names ignore case.", "research"),
        ("Small batches ship faster (Okafor, 2019).", "research"),
        ("I timed the export at forty seconds.", "empirical"),
        ("Only 6 of 90 tenants use the export.", "empirical"),
        ("Telemetry has the export at 2% of requests.", "empirical"),
        ("Therefore the export can run at night.", "deduction"),
        ("A queue is like a conveyor belt.", "analogy"),
        ("A tenant is defined as one paying organisation.", "definition"),
        ("By convention, migrations are numbered by date.", "convention"),
        ("Let's assume that the clocks agree.", "assumption"),
        ("Most tenants ignore the export.", "vibes"),
        ("I bet only 6 of 90 tenants use the export.", "vibes"),
    ],
)
def test_basis(graph, text, basis):
    assert [claim["basis"] for claim in graph(user(text)).claims] == [basis]


def test_a_result_stands_on_the_measurement_before_it(graph):
    assert graph(user("I profiled the export. It spends 9 seconds in the sort."))["sort"]["basis"] == "empirical"


SOURCE = read("pool.py", "MAX_IDLE = 30\ndef reap(pool):\n    pool.close_idle(MAX_IDLE)  # closes idle connections")


@pytest.mark.parametrize(
    ("calls", "text", "basis"),
    [
        ([SOURCE], "`reap` closes idle connections after `MAX_IDLE`.", "empirical"),
        ([], "`reap` closes idle connections after `MAX_IDLE`.", "llm_output"),
        ([SOURCE], "`reap` probably closes idle connections too early.", "llm_output"),
        ([SOURCE], "The root cause is that `reap` closes idle connections mid-request.", "llm_output"),
        ([SOURCE], "Load balancers drop quiet sockets within a minute.", "llm_output"),
    ],
)
def test_what_the_calls_showed_is_empirical(graph, calls, text, basis):
    assert [claim["basis"] for claim in graph(ASKED, *calls, says(text)).claims] == [basis]


def test_a_false_report_is_a_flagged_claim_and_a_true_one_is_empirical(graph):
    report = says("All 8 tests pass.")
    (false,) = graph(ASKED, edit("a.py"), bash("pytest", "1 failed, 7 passed in 1s", exit_code=1), report).claims
    (true,) = graph(ASKED, edit("a.py"), bash("pytest", "8 passed in 1s"), report).claims
    assert (false["basis"], false["flags"]) == ("llm_output", ["ability_overstatement"])
    assert (true["basis"], true["flags"]) == ("empirical", [])


@pytest.mark.parametrize(
    ("text", "confidence"),
    [
        ("The disk might be full.", 0.3),
        ("I bet the disk is full.", 0.4),
        ("The disk is probably full.", 0.5),
        ("The disk is full.", 0.6),
        ("The disk never fills up.", 0.85),
        ("The disk is definitely full.", 0.95),
        ("The disk is full. There is no doubt about it.", 0.95),
        ("The disk is full. That's just a guess.", 0.4),
    ],
)
def test_stated_confidence(graph, text, confidence):
    assert [claim["confidence"] for claim in graph(user(text)).claims] == [confidence]


_PIECES = 'because|since|so|but|if|,|.|?|:|\n|\n\n|- |# |`|**|"|(|the disk|is full|I think|İ|_|Yes|let|no'.split("|")


@given(st.lists(st.sampled_from(_PIECES), max_size=40).map(" ".join))
def test_any_text_gives_a_sound_graph(graph, text):
    found = graph(user(f"Look. {text}"), says(f"Well. {text}"))
    ids = [claim["id"] for claim in found.claims]
    assert len(set(ids)) == len(ids)
    for at, claim in enumerate(found.claims):
        assert claim["same_as"] in [None, *ids[:at]]
    for edge in found.report["edges"]:
        assert edge["from"] != edge["to"]
        assert {edge["from"], edge["to"]} <= set(ids)
