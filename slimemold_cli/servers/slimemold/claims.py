"""The `claims` tool, which changes the stored graph."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from slimemold_cli.claude_code.observation import choose
from slimemold_cli.model import Basis, Relation
from slimemold_cli.read import read_document, read_transcript, text_document
from slimemold_cli.report.data import Data
from slimemold_cli.report.wording import count
from slimemold_cli.rules import Analysis
from slimemold_cli.servers.answers import as_text, existing_file, readable_errors
from slimemold_cli.servers.slimemold.context import Project, ServerContext, needed
from slimemold_cli.servers.slimemold.shapes import Shapes
from slimemold_cli.settings import Settings
from slimemold_cli.store import editing
from slimemold_cli.store.database import Store
from slimemold_cli.store.ingest import Added, ingest
from slimemold_cli.store.loading import load_graph, totals

_ADDING = ("register", "parse_transcript", "ingest_document")
_MOST_FINDINGS = 100
Links = Annotated[
    list[str] | None, Field(description="For register: stored claims, each by its id, its text or a unique part of it.")
]


def claims_tool(context: ServerContext) -> Callable[..., str]:
    def claims(
        action: Literal["register", "challenge", "close", "merge", "parse_transcript", "ingest_document"],
        project: Project = "",
        text: Annotated[str, Field(description="For register: the claim, in one sentence.")] = "",
        basis: Annotated[
            Basis | Literal[""], Field(description="For register: where the claim comes from.")
        ] = Basis.VIBES,
        confidence: Annotated[float, Field(ge=0, le=1, description="For register: how surely it was said.")] = 0.5,
        source: Annotated[str, Field(description="For register: a citation.")] = "",
        depends_on: Links = None,
        supports: Links = None,
        contradicts: Links = None,
        claim_id: Annotated[str, Field(description="For challenge and close: an id, or words from the claim.")] = "",
        result: Annotated[
            Literal["upheld", "weakened", "refuted", "revised"] | None, Field(description="For challenge.")
        ] = None,
        notes: Annotated[str, Field(description="For challenge: what was checked.")] = "",
        keep_id: Annotated[str, Field(description="For merge: the claim that stays.")] = "",
        absorb_id: Annotated[str, Field(description="For merge: the duplicate, whose edges move.")] = "",
        transcript_path: Annotated[str, Field(description="For parse_transcript.")] = "",
        since_turn: Annotated[int, Field(ge=0, description="For parse_transcript: turns to skip.")] = 0,
        document_path: Annotated[str, Field(description="For ingest_document: Markdown or plain text.")] = "",
        max_chars: Annotated[int, Field(description="Accepted for older clients; has no effect.")] = 0,
    ) -> str:
        """Change the project's stored graph of claims.

        register: add a claim and its links. challenge: record that a claim was tested. close: mark a claim as settled
        or obsolete. merge: join two duplicates. parse_transcript, ingest_document: add what is new in a file.
        """
        with readable_errors(), context.store(project, create=action in _ADDING) as store:
            answer: object
            match action:
                case "register":
                    links = {
                        Relation.DEPENDS_ON: depends_on or (),
                        Relation.SUPPORTS: supports or (),
                        Relation.CONTRADICTS: contradicts or (),
                    }
                    said, cited = _within_limit("text", needed("text", text)), _within_limit("source", source)
                    new_id, warnings = editing.register(store, said, basis or Basis.VIBES, confidence, cited, links)
                    answer = {"claim_id": new_id, "graph_size": totals(store)["claims"], "warnings": warnings}
                case "challenge":
                    name, notes = needed("claim_id", claim_id), _within_limit("notes", notes)
                    row = editing.challenge(store, name, result or "", notes)
                    answer = f"Challenged {editing.describe(row)}" + f": {result}" * bool(result)
                case "close":
                    answer = f"Closed {editing.describe(editing.close(store, needed('claim_id', claim_id)))}"
                case "merge":
                    keep, absorb = editing.merge(store, needed("keep_id", keep_id), needed("absorb_id", absorb_id))
                    answer = f"Merged {editing.describe(absorb)} into {editing.describe(keep)}"
                case "parse_transcript":
                    path = existing_file(needed("transcript_path", transcript_path))
                    answer = _parse_transcript(store, context.settings, path, since_turn)
                case "ingest_document":
                    path = existing_file(needed("document_path", document_path))
                    answer = _ingest_document(store, context.settings, path)
            return as_text(answer)

    return claims


def _within_limit(name: str, text: str) -> str:
    return text.strip() and text_document(text, name).text.strip()


def _parse_transcript(store: Store, settings: Settings, path: str, since_turn: int) -> str:
    analysis = Analysis(read_transcript(path), settings)
    added = ingest(store, analysis, since_turn=since_turn)
    observation = choose(store, analysis, added.session, observed=0)
    return f"{_summary(analysis, added)}\n{observation.text if observation else 'No new observation.'}"


def _ingest_document(store: Store, settings: Settings, path: str) -> Data:
    analysis = Analysis(read_document(path), settings)
    added, graph = ingest(store, analysis), load_graph(store)
    return {
        "new_claims": added.claims,
        "new_edges": added.edges,
        "total_claims": len(graph.claims),
        "total_edges": len(graph.edges),
        "summary": _summary(analysis, added),
        "vulnerabilities": Shapes(store.project, store).vulnerabilities(graph, settings, _MOST_FINDINGS),
    }


def _summary(analysis: Analysis, added: Added) -> str:
    warnings = (f" Warning: {warning}." for warning in dict.fromkeys(analysis.source.warnings + added.warnings))
    return f"Stored {count(added.claims, 'new claim')} and {count(added.edges, 'new edge')}.{''.join(warnings)}"
