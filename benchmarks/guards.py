"""Switches off each guard of the judge in turn, and lists those that no test misses.

    python benchmarks/guards.py [PYTEST ARGUMENTS]

A guard is the condition of an `if` that returns or skips, or one that is given to the gate. Each side of an `or`
counts as one, as does each side of an `and` that a proof needs. No file is changed. Exits 1 if any guard survives.
"""

import ast
import importlib
import sys
from collections import defaultdict
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol

ROOT = Path(__file__).resolve().parent.parent
MODULES = ("slimemold_cli.verify.judge", "slimemold_cli.verify.gate", "slimemold_cli.verify.resolution")
TESTS = ("tests/verify", "tests/evidence/test_history.py")
# What each of the gate's conditions is when nothing holds a finding back.
OFF = {"plain": True, "proved": True, "supported": False, "disclosed": False, "minor": False}


class Guard(NamedTuple):
    path: str
    line: int
    column: int
    text: str
    off: bool


class Switchboard:
    """A pytest plugin. One run learns which tests each guard acts in, and only those are repeated without it."""

    def __init__(self):
        self.guards = []
        self.survivors = []
        self.acts_in = defaultdict(dict)
        self.test = None
        self.switched_off = None

    def __call__(self, number, value):
        off = self.guards[number].off
        if number == self.switched_off:
            return off
        if self.switched_off is None and self.test and bool(value) != off:
            self.acts_in[number][self.test] = None
        return value

    def pytest_runtest_setup(self, item):
        self.test = item

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session):
        result = yield
        if not session.testsfailed:
            self.survivors = [guard for number, guard in enumerate(self.guards) if not self.is_missed(number)]
        return result

    def is_missed(self, number):
        self.switched_off = number
        return any(report.failed for test in self.acts_in[number] for report in runtestprotocol(test, log=False))


class Wiring(ast.NodeTransformer):
    """Leads each guard's value through the switchboard."""

    def __init__(self, path, board):
        self.path, self.board = str(Path(path).resolve().relative_to(ROOT)), board

    def visit_If(self, node):
        self.generic_visit(node)
        if isinstance(node.body[-1], ast.Return | ast.Continue):
            node.test = self.wire(node.test, off=False)
        return node

    def visit_keyword(self, node):
        if node.arg in OFF:
            node.value = self.wire(node.value, OFF[node.arg])
        return node

    def wire(self, node, off):
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And if off else ast.Or):
            node.values = [self.wire(value, off) for value in node.values]
            return node
        off = not node.value if isinstance(node, ast.Constant) else off
        self.board.guards.append(Guard(self.path, node.lineno, node.col_offset, ast.unparse(node), off))
        return ast.Call(ast.Name("_switchboard", ast.Load()), [ast.Constant(len(self.board.guards) - 1), node], [])


class Importer(SourceFileLoader):
    board = Switchboard()

    @classmethod
    def find_spec(cls, name, path, target=None):
        spec = PathFinder.find_spec(name, path) if name.startswith(MODULES) else None
        if spec:
            spec.loader = cls(name, spec.origin)
        return spec

    def exec_module(self, module):
        tree = Wiring(self.path, self.board).visit(ast.parse(self.get_data(self.path)))
        module._switchboard = self.board
        exec(compile(ast.fix_missing_locations(tree), self.path, "exec"), vars(module))


def main():
    board = Importer.board
    sys.meta_path.insert(0, Importer)
    for name in MODULES:
        importlib.import_module(name)
    tests = sys.argv[1:] or [str(ROOT / path) for path in TESTS]
    if pytest.main(["-q", "--tb=no", *tests], plugins=[board]):
        sys.exit("The tests must pass with every guard in place.")
    for guard in sorted(board.survivors):
        print(f"{guard.path}:{guard.line}: {guard.text}")
    print(f"{len(board.guards)} guards, {len(board.survivors)} that no test misses")
    sys.exit(bool(board.survivors))


if __name__ == "__main__":
    main()
