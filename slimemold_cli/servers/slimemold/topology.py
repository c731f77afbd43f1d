"""The `topology` tool, which only reads."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from slimemold_cli.claims.graph import Topology
from slimemold_cli.model import Basis, ClaimGraph
from slimemold_cli.report.data import Data
from slimemold_cli.report.drawing import draw_dot, draw_text
from slimemold_cli.servers.answers import as_text, readable_errors
from slimemold_cli.servers.slimemold.context import Limit, Project, ServerContext, needed
from slimemold_cli.servers.slimemold.knowledge import KnowledgeClaim, knowledge_graph
from slimemold_cli.servers.slimemold.shapes import Shapes
from slimemold_cli.store.database import Store
from slimemold_cli.store.editing import challenges_of, find_claim
from slimemold_cli.store.loading import claim_of, load_graph

_SHORT_LIST = 10
_MOST_FOUND = 100  # a search gives a bare list, so nothing would show that it was cut


def topology_tool(context: ServerContext) -> Callable[..., str]:
    def topology(
        action: Literal["get_topology", "get_vulnerabilities", "get_claim", "search", "viz", "export", "analyze_kb"],
        project: Project = "",
        claim_id: Annotated[str, Field(description="For get_claim: an id, or words from the claim.")] = "",
        query: Annotated[str, Field(description="For search: text that the claims contain.")] = "",
        basis: Annotated[
            Basis | Literal[""] | None, Field(description="For search: only claims of this basis.")
        ] = None,
        format: Annotated[Literal["json", "dot", "ascii", ""], Field(description="For export.")] = "json",
        kb_claims: Annotated[list[KnowledgeClaim] | None, Field(description="For analyze_kb.")] = None,
        limit: Annotated[Limit | None, Field(description="The most entries in a list: 10, or 100 for search.")] = None,
    ) -> str:
        """Read the project's stored graph of claims.

        get_topology: counts, premises, topics and orphans. get_vulnerabilities: findings, most important first.
        get_claim: one claim with its edges. search: claims by text or basis. viz: a drawing in text.
        export: the whole graph. analyze_kb: the topology and findings of kb_claims, which are not stored.
        Lists are short and counts are whole: raise limit for more.
        """
        limit = limit or (_MOST_FOUND if action == "search" else _SHORT_LIST)
        with readable_errors():
            if action == "analyze_kb":
                graph, shapes = knowledge_graph(needed("kb_claims", kb_claims)), Shapes(project or context.project)
                findings = shapes.vulnerabilities(graph, context.settings, limit)
                return as_text({"topology": shapes.topology(graph, limit), "vulnerabilities": findings})
            with context.store(project) as store:
                graph, shapes = load_graph(store), Shapes(store.project, store)
                answer: object
                match action:
                    case "get_topology":
                        answer = shapes.topology(graph, limit)
                    case "get_vulnerabilities":
                        answer = shapes.vulnerabilities(graph, context.settings, limit)
                    case "get_claim":
                        answer = _claim(store, graph, needed("claim_id", claim_id))
                    case "search":
                        wanted = query.casefold()
                        found = [
                            c for c in graph.claims if wanted in c.text.casefold() and (basis or c.basis) == c.basis
                        ]
                        answer = [shapes.claim(claim) for claim in found[:limit]]
                    case "viz" | "export" if action == "viz" or format == "ascii":
                        answer = draw_text(Topology(graph))
                    case "export" if format == "dot":
                        answer = draw_dot(Topology(graph))
                    case "export":
                        answer = {"claims": list(map(shapes.claim, graph.claims))}
                        answer["edges"] = list(map(shapes.edge, graph.edges))
                return as_text(answer)

    return topology


def _claim(store: Store, graph: ClaimGraph, name: str) -> Data:
    """With the edges of its restatements, since the analysis treats them as one."""
    claim, shapes = claim_of(store, find_claim(store, name)), Shapes(store.project, store)
    ids = {claim.id, *(other.id for other in graph.claims if other.same_as == claim.id)}
    edges = [shapes.edge(edge) for edge in graph.edges if edge.source in ids or edge.target in ids]
    return {"claim": shapes.claim(claim), "edges": edges, "challenges": challenges_of(store, claim.id)}
