"""The local engine: claims and edges from small trained models, connectives and the ledger, with no network."""

from __future__ import annotations

from slimemold_cli.claims.local.links import Linker
from slimemold_cli.claims.local.observations import Observations
from slimemold_cli.claims.local.reader import Reader
from slimemold_cli.claims.material import Material
from slimemold_cli.model import ClaimGraph


def extract_locally(material: Material) -> ClaimGraph:
    observations = Observations(material)
    reader = Reader(material, observations)
    linker = Linker(material)
    for passage in material.passages:
        message = passage.message
        linker.check(observations.advance(message))
        linker.add(reader.read(passage, is_reply=linker.is_reply(message)))
    return ClaimGraph(reader.claims, linker.edges, material.path, guessed=True)
