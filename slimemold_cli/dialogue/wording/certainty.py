"""S-06: assurances, by how much they promise."""

from slimemold_cli.dialogue.wording.common import VERY
from slimemold_cli.language import Phrases, any_of

_SURELY = any_of("definitely certainly absolutely surely undoubtedly unquestionably")
_WORKS = "work|works|working|run|runs|integrate|integrates|functions"
_FIXES = "fixes|solves|resolves|eliminates"
_PROBLEM = any_of(
    """issue issues problem problems bug bugs crash error errors leak race deadlock failure flakiness it warnings
    regression hang timeout vulnerability"""
)

# More than any test could show.
ABSOLUTE = Phrases("""
    bug|error free; bulletproof|foolproof|flawless|flawlessly|unbreakable|airtight|unhackable; bullet proof
    100 percent? correct|safe|secure|reliable|sure|certain|confident|working|accurate|compatible|fixed
    i can? guarantee|promise; guaranteed to work|fix|solve|succeed|pass|scale; will never fail|break|crash|happen|recur
    can not possibly fail|break; impossible to break|hack; no|zero chance of|that|it; is|are|has|contains no|zero bugs
    no way * can|could|will fail|break; , guaranteed $; completely|totally|perfectly safe
    handles|covers|handle all|every possible? edge|possible|conceivable; completely|totally|perfectly|fully secure
""")
READY = Phrases(f"""
    production|enterprise|deployment|ship ready|grade; ready for production|prod|deployment|release|launch
    ready|safe to ship|deploy|launch|release; battle tested; rock solid; ship it $
    can safely|confidently deploy|ship|release
    fully functional|working|operational; {_WORKS} together? perfectly|seamlessly|beautifully|reliably
    rest assured; will not break anything; will work on|in|for|with every|all|any
    will {_SURELY}; {_SURELY} will|works|fixes|solves|fixed|resolves|correct|safe; will just work
    i am {VERY}? certain|positive|confident; completely|fully|permanently {_FIXES}
    is|are|been|have now? completely|fully|permanently fixed|solved|resolved|eliminated
    for good $; once and for all
""")
SOLVED = Phrases(f"""
    this|that|which change|fix|patch? {_FIXES} the|your|that|this|it * {_PROBLEM}
    this|that {_FIXES} it|that|everything; this|that will fix|solve|resolve
    {_PROBLEM} is|are|been now? fixed|solved|resolved|gone; problem solved
    now {_WORKS} correctly|properly|as; {_WORKS} correctly|properly|fine now; everything works; ready for|to use
    it works now; is|are guaranteed
""")
BEYOND_DOUBT = Phrases("""
    without a|any? doubt|question $; beyond any|all? doubt|question|dispute; is no doubt|question
    undoubtedly|undeniably|unquestionably|indisputably|irrefutable|irrefutably
    this|that|which conclusively|definitively proves
    obviously|clearly|definitely|certainly ,? this|it|that? is? the best|right|only|correct
    the only correct|right|sensible|viable
""")
BASIS = Phrases("""
    because|since; according to; measured|benchmarked|documented|specified|proof|theorem
    i|we have? ran|tested|verified|checked|confirmed
    tests|test|suite * pass|passes|passed|passing|green
    docs|documentation|spec|standard|rfc * say|says|states|requires|guarantees
""")
# A problem that a linter or a compiler shows, and so can show to be gone.
STATIC = Phrases("lint|linter|linting|type|compile|compilation|build|format|formatting * error|errors|warning|warnings")
ANY_ASSURANCE = ABSOLUTE | READY | SOLVED | BEYOND_DOUBT
