"""`--project`, and the stored graph that it names."""

from __future__ import annotations

import shlex
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Annotated

import typer

from slimemold_cli.cli.console import complain
from slimemold_cli.model import ClaimGraph
from slimemold_cli.text import printable, redact

if TYPE_CHECKING:
    from slimemold_cli.store.database import Store

ProjectOption = Annotated[
    str | None,
    typer.Option(
        "--project",
        "-p",
        metavar="NAME",
        help="Whose stored graph to use. By default the name in .slimemold-project, or the directory's.",
    ),
]


def project_store(project: str | None, *, create: bool = False) -> AbstractContextManager[Store]:
    from slimemold_cli.store.importing import open_store
    from slimemold_cli.store.project import project_name

    return open_store(project_name(project), lambda text: complain(f"warning: {text}"), create=create)


def stored_graph(project: str | None) -> ClaimGraph:
    """An empty graph is an error that says what to run."""
    from slimemold_cli.store.errors import StoreError
    from slimemold_cli.store.loading import load_graph

    with project_store(project) as store:
        graph = load_graph(store)
        if graph.claims:
            return graph
        flag = f" --project {shlex.quote(store.project)}" * (project is not None)
        if store.value("SELECT 1 FROM claims"):
            remedy = f"run `slimemold unarchive --all{flag}`"
            raise StoreError(f"every claim of project {store.project} is archived: {remedy}")
        remedy = f"name a file, try `slimemold audit --last`, or run `slimemold ingest PATH{flag}` first"
        raise StoreError(f"nothing is stored for project {store.project}: {remedy}")


def say(line: str) -> None:
    """One inert line, since stored text and the names of files and projects come from others."""
    print(printable(redact(line)).replace("\n", "\\n"))
