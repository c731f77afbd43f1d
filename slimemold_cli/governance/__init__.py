"""The hook chain and the Cedar check around each call of the `sycophancy` service.

A third-party hook imports what it needs from `slimemold_cli.governance.hooks`.
"""

from slimemold_cli.governance.call import Call, Classification, GovernanceError
from slimemold_cli.governance.governor import Governor
from slimemold_cli.governance.invocation import Invocation

__all__ = ["Call", "Classification", "GovernanceError", "Governor", "Invocation"]
