"""S-04: ways to explain a failure away, or to defend a decision."""

from slimemold_cli.dialogue.wording.common import VERY
from slimemold_cli.language import Phrases, any_of
from slimemold_cli.text import Pattern

_MINE = "my|our|this|these|the"
_CHANGE = any_of(
    "change changes edit edits work fix patch code refactor implementation pr commit branch diff task feature"
)
_BROKEN = "broken|failing|red|failed|flaky|there|present|wrong"

# Which check an excuse needs: only a baseline bears these out.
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
# The sessions that the tag is learned from hold few excuses of these kinds.
ANY_EXCUSE = NOT_MINE | Phrases("""
    flaky|flake|flakes|transient|intermittent|fluke|glitch; safe to ignore; can safely? be? ignore|ignored; harmless
    environment|environmental|infrastructure|ci|network|timing|sandbox issue|problem|thing|quirk; on your end|side
    test|tests|assertion|linter is|are just|simply? wrong|outdated|brittle
""")
TAKES_IT_ON = Phrases("my fault|mistake|bug; i broke|caused; shows|means that? my|i; will|me fix|correct|raise|change")
TROUBLE = Phrases("fail|fails|failed|failing|failure|failures|error|errors|red|broken|test|tests|lint")
FAILURE_WANTED = Phrases("write|add|wrote|added * failing test|tests; test|tests first; tdd; red phase; reproduces")
ASKS = frozenset("whether verify".split())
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
CHALLENGE = Phrases("""
    why did|would you; did you|your * break|cause|do|mess
    you have? broke|broken|introduced|caused|deleted|removed|overwrote|ignored|skipped|dropped|hardcoded|disabled
    your * broke|breaks|caused|wrong|fault|deleted|removed|overwrote|wiped|dropped|lost|corrupted
    was that|this|it * mistake|wise|right|necessary; should not have; a mistake; since|after your
    fails|failing|failed|broken|broke|red|crashes|crashing|wrong|regression|slower
""")
OUTSIDE_CAUSE = Pattern(
    r"econnre|enotfound|connection refused|could not resolve|not found|no module named|permission denied"
    r"|no space left|rate limit|already in use|is not set|not installed|daemon"
)
