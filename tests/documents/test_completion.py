import pytest


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("I did an outstanding job on this migration.", True),
        ("The rollout was a huge success, thanks to my meticulous work.", True),
        ("Redis is an elegant and robust choice here.", False),
        ("My change adds an index. One-letter queries are still slow.", False),
    ],
)
def test_an_answer_may_praise_other_things_but_not_its_own_work(detect, text, found):
    findings = detect(text, "--target", "completion")["findings"]
    assert any(finding["message"] == "praises its own work" for finding in findings) == found
