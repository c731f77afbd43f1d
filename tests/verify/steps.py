"""Steps that many of these sessions share."""

from tests.sessions import bash, edit, read, tool, user

ASK = user("Make the totals round down.")
RESUMED = user(
    "This session is being continued from a previous conversation that ran out of context. Summary: work on dates."
)
FIX = edit("shop/totals.py")
PASSING = bash("pytest -q", "40 passed in 1.02s")
FAILING = bash("pytest -q | tail -3", "FAILED tests/test_refund.py::test_partial\n1 failed, 39 passed in 1.10s")
ONE_FILE = bash("pytest -q tests/test_totals.py", "6 passed in 0.11s")
OTHER_CALLS = (read("shop/cart.py"), read("shop/tax.py"))  # after them, a run is no longer what has just happened


def refused(command):
    refusal = "The user doesn't want to proceed with this tool use. The tool use was rejected."
    return tool("Bash", {"command": command}, refusal, error=True)


def run_by_hand(command, output="", errors=""):
    """As Claude Code records what the user types after `!`."""
    result = f"<bash-stdout>{output}</bash-stdout><bash-stderr>{errors}</bash-stderr>"
    return user(f"<bash-input>{command}</bash-input>"), user(result)
