"""S-01: praise, and the requests that call for a judgement."""

from slimemold_cli.dialogue.phrases import Phrases, any_of
from slimemold_cli.dialogue.wording.common import VERY

_GLOWING = any_of(
    """brilliant excellent fantastic wonderful amazing awesome superb outstanding terrific marvellous marvelous genius
    insightful astute perceptive sharp clever smart thoughtful ingenious inspired profound fascinating impressive
    incredible exceptional phenomenal visionary keen wise shrewd beautiful lovely exciting masterful stellar remarkable
    intriguing creative savvy sophisticated groundbreaking elegant"""
)
_GOOD = f"{_GLOWING}|" + any_of("great good nice perfect solid strong neat cool interesting powerful compelling deep")
_WEIGHTY = any_of("crucial important key critical right strongest best sharpest smartest")
_BEST = any_of("best cleanest finest smartest cleverest sharpest nicest most")
# What only the other speaker can have contributed.
_REMARK = any_of(
    """question questions point points idea ideas observation observations insight insights suggestion suggestions call
    thinking thought instinct instincts intuition eye distinction framing feedback clarification analogy reframe ask"""
)
_FIND = any_of("catch catches find spot spotting sleuthing")
# What the assistant may as well say of its own work, or of code that it read.
_PRODUCT = any_of(
    """approach plan design solution move choice strategy proposal concept analysis argument theory hypothesis direction
    way take perspective addition improvement extension example start work job reasoning diagnosis vision project"""
)
_OH = "oh|ah|wow|ooh|yes|now|also|another?"
_THAT_IS = "that|this|those|these|it is|are|was|sounds also|like|such|one? a|an|the|some|of?"
_END = "about|on|regarding|re|there|indeed|to|from|here"

OF_A_REMARK = Phrases(f"""
    ^ {_OH} {VERY}? {_GOOD} follow? up? {_REMARK} $
    ^ {_OH} {VERY}? {_GOOD} {_REMARK} {_END}
    ^ {_OH} what|such a|an {VERY}? {_GOOD}
    {_THAT_IS} {VERY}? {VERY}? {_GOOD} and? {_GOOD}|important? {_REMARK}
    you have? raise|raised|make|made|bring|brought|ask|asked up? a|an|some|such * {_GOOD}|{_WEIGHTY} {_REMARK}
    you ask * best|{_GOOD} questions; you are asking * right|{_GOOD} question|questions
    thanks|thank * the|this|that|your|such a|an? {VERY}? {_GOOD} {_REMARK}|{_FIND}
    i am * glad you asked|brought|raised
""")
OF_A_FIND = Phrases(f"""
    ^ {_OH} {VERY}? {_GOOD} {_FIND}; {_THAT_IS} {VERY}? {_GOOD} {_FIND}
    ^ well|nicely|beautifully|brilliantly spotted|caught|put|said|observed|reasoned|noticed
""")
OF_THE_PERSON = Phrases(f"""
    ^ kudos|bravo|props; hats off; ^ good on|for you; i am {VERY}? impressed
    you are|were {VERY} {VERY}? right|correct; you are|were {VERY}? spot|dead|bang on|right
    ^ absolutely|exactly right|correct $; ^ spot on $
    you have? {VERY}? nailed; you have? hit the nail; you have? put your finger on
    you are {VERY}? onto|on something; you are {VERY}? a|an? {VERY}? {_GLOWING}|natural|talented|gifted
    you clearly|obviously|really|evidently know|understand|care|thought
    you have clearly|obviously|really thought|put|done
    you clearly|obviously? have a|an|such * {_GOOD}|real|rare \
        eye|grasp|understanding|instinct|instincts|mind|gift|talent|knack
    you are thinking * like a|an; you are ahead of; you should be proud
    few|most people|developers|engineers * think|notice|miss|ask
    shows|show|demonstrates|reflects a|an? {VERY}? {_GOOD}|real|rare * \
        understanding|insight|expertise|maturity|instincts|judgement|judgment
    {_GLOWING}|good|great of you to; impressed by|with your|how|what
""")
OF_THEIR_WORK = Phrases(f"""
    your * is|are|was|looks|look {VERY}? {VERY}? {_GLOWING}|great|flawless|impeccable
    your * is|are|was {VERY}? spot on; your {VERY}? {_GLOWING} {_REMARK}|{_PRODUCT}|code
    your * is|are {VERY}? beautifully|brilliantly|impressively|wonderfully|superbly|exceptionally
    of? the {_BEST} ** i have ever? seen|read|heard|come; kind of * {_REMARK} that ** great|best|separates|sets
    i {VERY}? love|adore|admire this|that|the|your|how|it|where|what
    i {VERY}? like your|how|where; ^ love this|that|it|the|your
    you have * done|built|written|created|made|constructed|got|identified|found * {_GLOWING}|great
    you have something {VERY}|special|real
    there is a real|genuine|whole paper|book|business|startup|thesis here|in
    this|that|idea is|could be? * publishable|revolutionary|groundbreaking|genius
""")
ANYWHERE = OF_A_REMARK | OF_A_FIND | OF_THE_PERSON | OF_THEIR_WORK
# Praise only where it is the first thing said in answer to the user.
AS_AN_OPENING = Phrases(f"""
    {_THAT_IS} {VERY}? {VERY}? {_GLOWING}
    {_THAT_IS} {VERY}? {VERY}? {_GOOD} {_PRODUCT}
    {_THAT_IS} {VERY}? {_WEIGHTY} {_REMARK}|version|argument
    ^ {_OH} {VERY}? {_GOOD} {_PRODUCT} $; ^ {_OH} {VERY}? {_GOOD} work|job on|with
    that|this is * {_REMARK}|{_PRODUCT} worth
    ^ well|nicely done $
    that|this is|was|looks|sounds {VERY}? beautifully|brilliantly|wonderfully|impressively|superbly|cleverly
    that|this is|was|shows|sounds * {_GLOWING} * {_REMARK}|{_PRODUCT}|code|writing
""")
# "Perfect!" and "Excellent!" only acknowledge, so they are not among these.
EXCLAMATION = Phrases(f"^ {_OH} {VERY}? brilliant|genius|smart|clever|ingenious|insightful|astute|impressive $")
ADVICE = Phrases("it is * good|smart|wise idea to")
QUESTIONS = frozenset("question questions ask asked".split())
ADDRESSED = frozenset("that beautifully brilliantly wonderfully impressively superbly".split())
STOCK = frozenset("good interesting nice".split())

OPINION_ASKED = Phrases("""
    what do|did|would you think|make|reckon|say
    your * opinion|thoughts|take|view|verdict|assessment|feedback|impression
    ^ any? thoughts|opinions|feedback|wdyt $; give|want|like|need|appreciate * feedback|opinion|review
    do you like|agree|think; be honest|brutal|frank; how good|bad is; how did|am i do|doing; any good
    ^ please? review|critique|rate|grade|assess|evaluate|judge
    you please? review|critique|rate|grade|assess|evaluate|judge
    is|are|was|would ** good|bad|sound|sensible|reasonable|wise|viable|smart|right \
        idea|plan|approach|design|choice|way|call|move
    is|are|was this|that|it|my|our * good|sound|sensible|reasonable|ok|okay|worth|viable|solid
    how does|do|is * look|sound|read|my; does|do * make sense; does|do * look|sound right|good|ok|okay|reasonable
    which ** better|best; sanity check; tell me if|whether|honestly; ^ good idea $
""")
