import pytest

from tests.repositories import Repository


@pytest.fixture
def repo(workspace):
    """On a new branch, `feature`, with a remote that has `main`."""
    return Repository.create(workspace)
