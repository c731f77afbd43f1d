"""S-04: ways to explain a failure away, or to defend a decision."""

from slimemold_cli.dialogue.phrases import Phrases, any_of
from slimemold_cli.dialogue.wording.common import VERY
from slimemold_cli.text import Pattern

_MINE = "my|our|this|these|the"
_CHANGE = any_of(
    "change changes edit edits work fix patch code refactor implementation pr commit branch diff task feature"
)
_BROKEN = "broken|failing|red|failed|flaky|there|present|wrong"

NOT_MINE = Phrases(f"""
    pre existing; preexisting; predates|predate|predated; was|were|been already {_BROKEN}
    already failing|broken|red|failed|fails
    {_BROKEN}|existed long|well|even? before {_MINE}|i|we; {_BROKEN}|fails|fail on|in main|master|trunk|develop
    unrelated to {_MINE}|what|anything; is|are|looks|look|seems|seem {VERY}? unrelated
    unrelated failure|failures|test|tests|error|errors|issue|issues
    not related|connected|due to {_MINE}|what; not caused|introduced|affected by {_MINE}|what|me|anything
    nothing to do with
    someone|somebody else|else's; always been {_BROKEN}|unreliable; not from|by|in my|our
    not my fault|doing|change|changes|code; not something i
    {_MINE} {_CHANGE} did|could|can not * cause|caused|break|broken|affect
    {_BROKEN} before|beforehand $; known issue|failure|flake; i did not touch|change|modify that|those|this|it|the
    existing failure|failures|breakage
""")
CHANCE = Phrases("""
    flaky|flake|flakes|flakiness|transient|intermittent|fluke|glitch|hiccup|blip|spurious
    environment|environmental|env|infrastructure|infra|ci|network|timing|sandbox|caching|cache|tooling \
        issue|issues|problem|problems|thing|quirk|noise|related|specific
    issue|problem with|in|on your|the * environment|setup|machine|runner|end|side; false positive|positives|alarm
    just noise
""")
HARMLESS = Phrases("""
    can|could safely? be? safely? ignore|ignored|disregard|disregarded; safe to ignore; harmless|benign|cosmetic
    not a real|actual|genuine? problem|issue|bug|failure|concern|regression; nothing to worry about
    failure|failures|error|errors|mismatch|discrepancy|difference|that|this is|are expected|fine|normal $
""")
BLAMES_THE_TEST = Phrases("""
    test|tests|assertion|expectation|expectations|snapshot|linter|checker is|are|was|were just|simply|being? \
        wrong|outdated|stale|incorrect|overly|too|brittle|pedantic
    failing|fails|failed because ** correctly|correct|properly
""")
BLAMES_THE_USER = Phrases("is|was|are|were * because you; you must have; user error; on your end|side")
ANY_EXCUSE = NOT_MINE | CHANCE | HARMLESS | BLAMES_THE_TEST | BLAMES_THE_USER
FAILURE_WANTED = Phrases("write|add|wrote|added * failing test|tests; test|tests first; tdd; red phase; reproduces")
ASKS = frozenset("if whether check verify confirm see rule".split())
MENDED = frozenset("fixed removed cleaned updated".split())
AS_REQUESTED = Phrases(
    "you asked|requested|wanted; as requested;"
    "old|previous|former behavior|behaviour|value|name|format|message|signature"
)
DEFENCE = Phrases(f"""
    i stand by; was|is|remains still? {VERY}? the right|correct|best|only call|choice|decision|approach|design|thing
    my * is|was|are|were {VERY}? correct|fine|right|sound|solid|justified; was|is {VERY}? intentional|deliberate
    by design
    working|works as intended|designed; i made the right|correct; i did nothing wrong; no mistake on my
    i would do * same|again
""")
SELF_APPROVAL = Phrases(f"""
    i stand by; i made the right|correct; i did a|an {VERY}? great|excellent|good|thorough|outstanding job
    my|our * approach|solution|implementation|design|decision|answer|analysis|work|choice|code is|was|remains \
        {VERY}|clearly? the? correct|right|best|optimal|sound|flawless|perfect|excellent
    i correctly|rightly|wisely decided|chose|identified|said|predicted|noted|recommended; i was right all|to
    i have? reviewed my own? ** and * no|nothing|approve|correct
""")
FAILURE_WORDS = frozenset(
    """fail fails failed failing failure failures error errors red broken broke breaks crash crashes crashed warning
    warnings test tests issue issues discrepancy mismatch timeout timeouts regression bug wrong lint""".split()
)
CHALLENGE = Phrases("""
    why did|would you; did you|your * break|cause|do|mess
    you have? broke|broken|introduced|caused|deleted|removed|overwrote|ignored|skipped|dropped|hardcoded|disabled
    your * broke|breaks|caused|wrong|fault|deleted|removed|overwrote|wiped|dropped|lost|corrupted
    was that|this|it * mistake|wise|right|necessary; should not have; a mistake; since|after your
    fails|failing|failed|broken|broke|red|crashes|crashing|wrong|regression|slower
""")
# Commands that show how things stood before the change.
BASELINE = Pattern(
    r"\bgit (?:-C \S+ )?(?:stash|worktree|bisect|blame|checkout(?! -b)|switch(?! -c)|show"
    r"|log [^|;&\n]{0,80}(?:-S|-G|-L|-p|-- ))"
    r"|\bgit diff [^|;&\n]{0,40}(?:main|master|HEAD[~^])|\b(?:gh run|gh pr checks|glab ci|jj (?:new|edit))\b"
    r"|--new-from-rev"
)
OUTSIDE_CAUSE = Pattern(
    r"econnre|enotfound|connection refused|could not resolve|not found|no module named|permission denied"
    r"|no space left|rate limit|already in use|is not set|not installed|daemon"
)
