"""Pieces as a model sees them: a count, a path or a hash by its shape, and a command by the tools that it names."""

from __future__ import annotations

from slimemold_cli.language.classes import CHECKS, CLASSES
from slimemold_cli.language.tokens import BREAK, Memo, read_piece
from slimemold_cli.text import CODE, Pattern

_SYMBOLS = {
    **dict.fromkeys([*"✓✔✅☑🟢", "[x]", "[X]"], "✓"),
    **dict.fromkeys("✗✘❌✖🔴", "✗"),
    **dict.fromkeys(["—", "–", "-", "--"], "—"),
    **dict.fromkeys(["[ ]", "☐", "⏳", "⬜"], "☐"),
}
_SHAPE = Pattern(
    r"(?P<_n_>\d+)|(?P<_ratio_>\d+/\d+)|(?P<_hash_>(?=[a-f]*\d)[0-9a-f]{7,40}(?:\.\.\w+)?)|(?P<_url_>\w+://\S+)"
    r"|(?P<_version_>v?\d+(?:\.\d+)+)|(?P<_measure_>\d[\d.]*[a-zµ]{1,3})"
    r"|(?P<_path_>[^\s(]*\.[a-z]{1,5}(?::[\d-]+)?|[^\s/]*/[^\s/]*/\S*|\S+/|\.\w+|makefile|dockerfile|readme|changelog)"
)


def _read(piece: str) -> tuple[str, ...]:
    if piece in _SYMBOLS:
        return (_SYMBOLS[piece],)
    if piece in ("0", "1") or (len(piece) == 1 and not piece.isalnum()):
        return (piece,)
    bare = piece.strip("`").lower()
    if piece[0] not in "\"'“‘" and (shape := _SHAPE.fullmatch(bare)):
        return (shape.lastgroup or CODE,)
    if piece[0] != "`":
        return read_piece(piece) or (BREAK,)
    if bare.startswith("test") and (bare[4:5] == "_" or piece[5:6].isupper()):
        return (CODE, "_test_")
    # `npm run test:unit` names a check, while `buildTree()` is only code.
    tools = [word for word in read_piece(bare) if CLASSES.get(word) in CHECKS or CLASSES.get(word) == "BRANCH"]
    return (CODE, *dict.fromkeys(tools[:3])) if "(" not in piece else (CODE,)


SHAPES = Memo(_read)
