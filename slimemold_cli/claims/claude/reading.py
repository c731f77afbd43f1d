"""Asks for each chunk in turn, since each carries the claims of those before it."""

from __future__ import annotations

from slimemold_cli.claims.claude.builder import GraphBuilder
from slimemold_cli.claims.claude.digest import records_of
from slimemold_cli.claims.claude.memory import LATEST, RELATED
from slimemold_cli.claims.claude.pieces import chunks_of
from slimemold_cli.claims.claude.prompt import INSTRUCTIONS, SCHEMA
from slimemold_cli.claims.material import Material
from slimemold_cli.llm import Request, ask, current_usage
from slimemold_cli.model import ClaimGraph
from slimemold_cli.settings import Settings
from slimemold_cli.text import excerpt

CHUNK_CHARACTERS = 10_000
MAX_TOKENS = 32_000  # far above a chunk's answer, since thinking counts too
# Only for a dry run's estimate.
_CHARACTERS_A_CLAIM = 130
_TOKENS_A_CLAIM = 80
_TOKENS_A_CARRIED_CLAIM = 45


def extract_with_claude(material: Material, settings: Settings) -> ClaimGraph:
    chunks = chunks_of((passage.message for passage in material.passages), CHUNK_CHARACTERS)
    usage = current_usage()
    usage.add(planned=len(chunks))
    graph = GraphBuilder(material)
    unseen = 0  # claims that a dry run's unsent chunks would have given
    for number, (chunk, record) in enumerate(zip(chunks, records_of(chunks, material.ledger), strict=True), 1):
        text = " ".join(piece.text for piece in chunk)
        carried = {f"e{n}": claim for n, claim in enumerate(graph.memory.recalled_by(text), 1)}
        earlier = [
            {"id": id, "speaker": claim.speaker, "text": excerpt(claim.text, 300)} for id, claim in carried.items()
        ]
        about = material.path if len(chunks) == 1 else f"{material.path}, part {number} of {len(chunks)}"
        likely = len(text) // _CHARACTERS_A_CLAIM + 1
        data = {"earlier_claims": earlier, "record": record}
        answer = ask(Request(about, INSTRUCTIONS, data, SCHEMA, MAX_TOKENS, likely * _TOKENS_A_CLAIM), settings)
        if answer is None:
            usage.add(input_tokens=min(unseen, LATEST + RELATED - len(carried)) * _TOKENS_A_CARRIED_CLAIM)
            unseen += likely
        else:
            graph.add(answer, chunk, carried)
    return graph.finished()
