"""The GitHub Action's step."""

import sys
import tempfile
from pathlib import Path

from slimemold_cli.action.auditing import audit_paths
from slimemold_cli.action.reviewing import review_pull_request
from slimemold_cli.action.runner import annotate, given
from slimemold_cli.model import SlimemoldError
from slimemold_cli.review.git import Git


def main() -> int:
    try:
        with tempfile.TemporaryDirectory() as folder:
            return (audit_paths if given("paths") else review_pull_request)(Git(Path.cwd()), Path(folder).resolve())
    except (SlimemoldError, OSError) as error:
        annotate("error", str(error))
        return 2


if __name__ == "__main__":
    sys.exit(main())
