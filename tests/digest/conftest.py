import pytest

from tests.cli.samples import save


@pytest.fixture
def digest(run):
    """digest(*sessions): the JSON digest of these, each a list of steps, and of whatever else `logs` holds."""

    def digest(*sessions, flags=()):
        for n, steps in enumerate(sessions):
            save(f"logs/{n}.jsonl", steps, session=f"s{n}")
        return run("slimemold", "digest", "logs", "--format", "json", "--jobs", "1", *flags).json

    return digest
