"""The `slimemold` MCP server."""

from __future__ import annotations

from mcp.server import MCPServer
from mcp.types import ToolAnnotations

from slimemold_cli import __version__
from slimemold_cli.servers.slimemold.audit import audit_tool
from slimemold_cli.servers.slimemold.claims import claims_tool
from slimemold_cli.servers.slimemold.context import ServerContext
from slimemold_cli.servers.slimemold.contract import CONTRACT
from slimemold_cli.servers.slimemold.review import review_tool
from slimemold_cli.servers.slimemold.topology import topology_tool

__all__ = ["ServerContext", "build_server"]


def build_server(context: ServerContext) -> MCPServer:
    server = MCPServer("slimemold", instructions=CONTRACT, version=__version__, log_level="WARNING")
    for make, reads_only in (topology_tool, True), (claims_tool, False), (audit_tool, True), (review_tool, True):
        server.tool(annotations=ToolAnnotations(read_only_hint=reads_only), structured_output=False)(make(context))
    return server
