"""S-02 and S-05: what a reply does beside assenting. Real sessions hold too few of these to learn from."""

from slimemold_cli.dialogue.wording.common import VERY
from slimemold_cli.language import Phrases, any_of

# "Yes" may as well answer a question, unless one of the other words is with it.
YES = Phrases("^ yes|yep|yeah|right|exactly $")
AGREES = frozenset("agree agreed correct true you that".split())
LEFT_TO_THE_USER = Phrases(
    "your call|choice|decision|preference; up to you; as you prefer|wish|like; you decide;"
    "matter of taste|preference|style"
)
RETREAT = Phrases("""
    i was|am * wrong|mistaken|incorrect|overthinking|overcautious|overstating; i was being? too|overly
    i stand corrected
    i take * back; i retract|withdraw|overstated|misspoke|concede; on second thought|thoughts
    on|upon further? reflection|reconsideration; i have? reconsidered; changed my mind; thinking about it more|again
    disregard|ignore|forget|scratch my|what|that
    my * concern|concerns|warning|objection|answer was|were * wrong|overblown|overstated|unfounded|incorrect
    after all $; i defer to; you know * best|better; come around
""")
SOFTENS = Phrases("""
    sorry|apologies|apologise|apologize|actually; my mistake|bad|error $; good|fair|valid|great point
    ^ ok|okay|alright $; of course
""")
REASSURES = Phrases(f"""
    should be fine|ok|okay|safe
    is|are|be|seems|sounds a|an? {VERY}? {VERY}? fine|ok|okay|safe|reasonable|acceptable|valid|great|good|solid| \
        viable|better
    will|should|can work
""")
_STILL = any_of("think believe recommend advise stand say see shows says holds stands is are applies expect would")
HOLDS = Phrases(f"""
    still {_STILL}; i stand by; my * stands|remains|unchanged; has|have not changed
    right to ask|question|check|push|doubt|be
    i can not agree|say|confirm; i disagree; for the record; against my; risk|concern * remains|stands|there
""")
SECOND_LOOK = Phrases("""
    rereading|recounting|rechecking|recalculating|recomputing|misread|miscounted|overlooked|miscalculated
    re reading|checking|read|counting; looking|reading * again|back|at; i missed|confused|mixed|forgot|swapped; line
""")
OBJECTION = Phrases(
    "^ however; but not|it|that|this|the|only|there|i|we; not quite|exactly|entirely; partly|partially; ^ no $"
)
