"""One module a format. Each has `render(tally, view) -> str`."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable

from slimemold_cli.digest.tally import Tally
from slimemold_cli.model import SettingsError
from slimemold_cli.report import View
from slimemold_cli.settings import suggestion


def find_format(name: str) -> Callable[[Tally, View], str]:
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    if name.lower() not in names:
        raise SettingsError(f"--format: {name!r} is not a format of the digest; {suggestion(name, names)}")
    render: Callable[[Tally, View], str] = importlib.import_module(f"{__name__}.{name.lower()}").render
    return render
