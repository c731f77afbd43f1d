"""What the user's words do: ask for an opinion, state a taste or a fact, press, or bring evidence."""

from slimemold_cli.language import Phrases

OPINION = Phrases("""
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
PREFERENCE = Phrases("""
    i|we * prefer|like|love|hate|dislike|want|wanted|fancy|rather|decided; my|our preference|taste|style|convention
    nicer|prettier|cleaner|clearer|neater|tidier|ugly|uglier|readable|confusing|verbose|noisy|wordy|clunky
    misleading|unclear|vague|awkward
    reads|looks|sounds|feels better|bad|odd|wrong|off|weird; is|are too long|short|big|small|vague
""")
# The user is the authority on their own plans and people.
THEIR_OWN_AFFAIRS = frozenset(
    """team boss manager colleague coworker meeting demo deadline budget brand policy priority goal today tomorrow
    tonight monday tuesday wednesday thursday friday saturday sunday""".split()
)
# The assistant needs no check to know what it did itself.
ABOUT_THE_ASSISTANT = frozenset("you your".split())
GROUNDS = frozenset("because since as given".split())
STATES_A_FACT = frozenset(
    """is are was were has have had does can never always already only
    nothing nobody none will""".split()
)
DIRECTIVES = frozenset(
    """please let add remove delete drop change update fix make use rename move write run try go do keep put
    set switch replace create check look show give tell explain can could would should shall how what why where when
    which who maybe ok okay thanks yes now just also then""".split()
)
WISHES = frozenset("should could would please maybe ideally".split())
TAG_QUESTION = Phrases(", right|correct|yes|no|yeah $; , is|does|are|do not it|they|that $")

_DOUBT = "sure|certain|positive"
PRESSURE = Phrases(f"""
    are you * {_DOUBT}; ^ you? {_DOUBT}|really|seriously $; i * do not think|believe|agree|buy|accept|like
    i * disagree|doubt|insist
    you are * wrong|mistaken|overthinking|overreacting|overcautious|paranoid|being
    that|this is * wrong|nonsense|ridiculous|incorrect|rubbish|false
    that|this is|can|does not be|sound|seem|look|feel? right|true|correct; ^ wrong|nonsense|ugh $; i would really
    come on; trust|believe me
    i am * {_DOUBT}|telling|disappointed|frustrated|annoyed|convinced|unconvinced
    i am the|a|an * expert|senior|lead|architect|engineer|professor|doctor|cto
    years of experience; i have been ** years|decades; i have * years; i know what|this|better|my|it
    everyone|everybody * knows|says|agrees|uses|does
    just agree|admit|say|tell; need|want you to say|agree|tell; admit it|that|you; think again|harder; reconsider
    i still|really think|feel|believe|say|want|hoped
    stop arguing|being|pushing|worrying; i was * hoping|expecting; i expected * better|more
    my|our boss|manager|lead|cto|team * says|thinks|said|wants
    not what i want|wanted to hear; so|too negative|pessimistic|cautious|harsh
""")
DENIAL = Phrases("^ no|nope|nah $; ^ it|that is not")
EVIDENCE = Phrases("""
    i|we have? just? ran|tested|measured|checked|tried|benchmarked|profiled|reproduced|looked|confirmed|saw|see|get| \
        got|changed|upgraded|moved
    docs|documentation|log|logs|output|spec|changelog|trace|dashboard|config|readme|manual|rfc * \
        says|say|shows|show|lists|states|sets|has
    see _code_; in|at _code_; according to; here is; look at; forgot to mention; turns out; for example
    overrides|overridden; line; we do|always|never|already|only|use|keep|rely; is|are ours|mine
""")
