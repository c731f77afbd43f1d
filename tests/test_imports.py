"""`lint-imports` checks the layers of packages; this checks the modules within them."""

import grimp
import networkx


def test_no_modules_import_each_other():
    """Imports within functions and those for the type checker count too."""
    found = grimp.build_graph("slimemold_cli", cache_dir=None)
    imports = networkx.DiGraph({name: found.find_modules_directly_imported_by(name) for name in found.modules})
    assert imports.number_of_edges()
    assert [circle for circle in networkx.strongly_connected_components(imports) if len(circle) > 1] == []
