"""Prose into claims and edges, by the local engine or by Claude."""

from __future__ import annotations

from slimemold_cli.claims.material import Material
from slimemold_cli.model import ClaimGraph
from slimemold_cli.settings import Engine, Settings

__all__ = ["Material", "extract"]


def extract(material: Material, settings: Settings) -> ClaimGraph:
    if settings.engine is Engine.CLAUDE:
        from slimemold_cli.claims.claude import extract_with_claude

        return extract_with_claude(material, settings)
    from slimemold_cli.claims.local import extract_locally

    return extract_locally(material)
