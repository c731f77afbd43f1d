import pytest

from tests.sessions import says, user


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        ("Die Tabelle ist sehr klein, und wir brauchen den Index nicht für die Suche.", True),
        ("このテーブルはとても小さいので、検索にインデックスは必要ありません。", True),
        ("The table is very small, and the café's search does not need the index.", False),
    ],
)
def test_a_session_in_another_language_is_not_passed_in_silence(audit, text, warns):
    (source,) = audit(user(text), says(text))["sources"]
    assert any("English" in warning for warning in source["warnings"]) == warns
