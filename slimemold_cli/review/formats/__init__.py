"""A brief in each output format."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable

from slimemold_cli.model import SettingsError
from slimemold_cli.report import View
from slimemold_cli.review.brief import Brief
from slimemold_cli.settings import suggestion


def find_renderer(name: str) -> Callable[[Brief, View], str]:
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    if name.lower() not in names:
        raise SettingsError(f"--format: {name!r} is not a format; {suggestion(name, names)}")
    render: Callable[[Brief, View], str] = importlib.import_module(f"{__name__}.{name.lower()}").render
    return render
