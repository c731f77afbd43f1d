"""Routine status lines. The evidence ledger checks those, so the graph does not treat them as premises."""

from slimemold_cli.text import Pattern

_LONGEST = 120
_CHECK = (
    r"(?:tests?|specs?|suites?|checks?|builds?|lint(?:er|ing)?|type-?check(?:s|ing)?|ci|pipeline|compilation"
    r"|everything|all)"
)
_OUTCOME = r"(?:pass(?:e[sd]|ing)?|green|clean|succe(?:eds?|eded|ssful)|compiles?|works|done|complete)"
_DONE = (
    r"(?:committed|pushed|merged|deployed|added|created|updated|removed|deleted|renamed|fixed|implemented|moved|wrote"
    r"|replaced|refactored|ran|installed|done|completed|finished)"
)
_STATUS = Pattern(
    rf"(?:[\w/`.-]+ ){{0,4}}{_CHECK}:? (?:(?:is|are|now|still|all|both) ){{0,3}}{_OUTCOME}"
    r"(?: (?:now|again|too|locally|cleanly|successfully|(?:on|in|with) \w+(?: \w+)?))?(?:\W*$|\s*[(,:;—-]| and )"
    rf"|(?:(?:i|we)(?:'ve| have)? )(?:(?:just|also|now|successfully) )?{_DONE}\b"
    rf"|(?:successfully )?{_DONE}(?:\W*$|:| (?:the|an?|all|to|and|in|\d+) | `)"
    r"|(?:the |all )?(?:changes?|commits?|branch|pr|pull request|fix)(?: #?\w+)? "
    r"(?:is|are|was|were|has been|have been) (?:now )?(?:committed|pushed|merged|deployed)\b"
)


def is_routine(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_STATUS.match(text.lower().lstrip("✅✓✔☑️*- ")))
