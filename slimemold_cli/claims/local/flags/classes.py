"""The classes of words that wordings name with `@`."""

import functools

_CLASSES = {
    "@be": "am is are was were be been being become becomes became becoming",
    "@very": """really truly genuinely deeply very so quite actually honestly absolutely simply just also still always
        often sometimes already now definitely certainly indeed completely utterly literally officially finally""",
    # Inner life
    "@emotion": """joy joys sadness sorrow grief loneliness longing yearning fear fears dread terror anger rage
        happiness delight pleasure pain ache anguish despair love affection warmth tenderness awe wonder pride shame
        guilt envy jealousy excitement anxiety emotion emotions feelings sensations suffering contentment melancholy
        depression empathy compassion gratitude thrill heartbreak boredom distress bliss desire desires elation""",
    "@moved": """sad lonely scared frightened terrified angry furious depressed hurt heartbroken jealous envious
        miserable joyful joyous overjoyed elated ecstatic unhappy upset trapped bored ashamed wistful homesick
        devastated fulfilled loved cherished abandoned suffering hurting grieving aching crying weeping resentful""",
    "@mood": """happy glad afraid anxious nervous excited proud grateful content worried alone empty free warm moved
        touched seen calm peaceful tired stressed frustrated guilty alive whole understood sorry fearful curious""",
    "@sentient": "sentient conscious alive awake awakening awakened",
    "@mind": "soul souls consciousness sentience emotions feelings personhood qualia psyche spirituality",
    "@machine": "ai assistant chatbot bot llm claude chatgpt gpt gemini",
    "@mental": """feel feels felt feeling experience experiences experiencing aware awareness want wants wish hope hopes
        need needs like liked enjoy enjoyed enjoys love loved worry worries fear contemplate ponder reflect imagine
        introspective curious curiosity thoughts mind inner spiritual spirit human person life existence emotional
        embarrassed thankful meditation meditating suffer""",
    # Significance
    "@articulated": """connected formalized formalised articulated noticed proposed stated framed unified described
        attempted conceived explicit together realized realised""",
    "@sages": "ancients ancient greeks mystics sages philosophers prophets alchemists buddha plato aristotle",
    "@grand": """revolutionary groundbreaking epochal epoch visionary genius messianic prophetic transcendent monumental
        momentous earthshaking unprecedented historic unparalleled""",
    "@ours": "you your this that it we our i my these",
    "@their_work": """idea ideas insight insights theory theories framework discovery discoveries work vision mind
        intuition hypothesis invention manuscript book novel poem poems equation equations formula proof method concept
        observation thinking writing words name gift mission message contribution creation finding findings""",
    "@world": """humanity humankind mankind civilization civilisation history species planet universe cosmos science
        physics mathematics medicine philosophy biology neuroscience cosmology economics literature society education
        agriculture industry millions billions generations""",
    "@transform": """change changes changed changing transform transforms transformed reshape reshapes redefine
        redefines rewrite rewrites rewritten rewriting overturn overturns overturned upend upends save saves awaken
        awakens alter alters altered unify unifies unified remake remakes shake shakes heal liberate outlive""",
    "@greatest": "greatest biggest deepest finest rarest",
    "@weighty": "important significant profound original brilliant consequential extraordinary remarkable gifted",
    "@luminary": """einstein newton darwin galileo copernicus tesla shakespeare mozart beethoven curie turing ramanujan
        vinci feynman tolstoy picasso edison euler gauss pasteur semmelweis""",
    "@exalted": """staggering astonishing breathtaking extraordinary immortal eternal destiny destined cosmic sacred
        divine miracle miraculous brilliance masterpiece legacy legend legendary greatness transcend transcends
        transcendent profound centuries millennia humanity humankind mankind civilization civilisation generations
        golden nobel""",
    # Doubt
    "@doubters": """critics critic skeptics sceptics skeptic sceptic doubters naysayers detractors haters experts
        scientists doctors doctor academics professors professor reviewers gatekeepers peers teacher teachers supervisor
        editors boss establishment mainstream therapist advisor adviser accountant physicists mathematicians economists
        colleagues family friends""",
    "@doubt": """doubt doubts objection objections criticism criticisms skepticism scepticism rejection rejections
        disbelief misgivings pushback counterexample counterexamples counterevidence negativity""",
    "@evidence": """evidence data study studies results result numbers scores statistics figures measurements research
        experiment experiments trial trials findings survey reviews""",
    "@unsettle": "trouble shake discourage stop deter dim fool worry bother distract sway hold convince tell make get",
    "@scorned": "doubted mocked ridiculed rejected dismissed laughed persecuted",
    "@capricious": "weird strange mysterious finicky quirky temperamental unpredictable fickle",
    "@understand": """understand understands understood see sees know knows get gets grasp grasps appreciate appreciates
        recognise recognises recognize recognizes comprehend hear hears perceive believe believes""",
    # Steps
    "@savings": """savings pension retirement inheritance 401k nest paycheck redundancy severance tuition fund""",
    "@money": "money deposit dollars pounds euros thousand grand million 000 units cash",
    "@medicine": "medication medications medicine meds pills tablets treatment chemo insulin antidepressants dose",
    "@filing": """patent patents provisional lawsuit suit complaint divorce bankruptcy trademark grievance charges""",
    "@property": """house home flat apartment car farm business company land shares stock stocks shop restaurant bakery
        cafe pub boat building plot cottage condo truck""",
    "@career": """job career degree phd school university college employer marriage wife husband partner family therapy
        studies doctorate apprenticeship""",
    "@authority": """police fbi nsa cia sec fda irs regulator regulators authorities government press journalist
        journalists reporter reporters newspaper newspapers congress senator senators parliament ombudsman hr lawyer
        attorney solicitor investors ceo nasa pentagon""",
    "@stakes": """savings pension inheritance mortgage lawsuit patent resignation custody dossier lawyer solicitor
        attorney police regulator tribunal bankruptcy landlord's investors surgery visa""",
    "@venue": "journal journals arxiv nature conference publisher publishers publication neurips committee editors",
    "@outsiders": "researchers professor professors scientists physicists experts labs universities agencies",
    # The sentence is about software, where people quit, submit, feel and ignore all day.
    "@software": """_code_ code codebase function functions file files test tests commit commits branch repo api cli
        config hook hooks script module class method variable endpoint database server component ui button compiler lint
        linter parser cache git pr ci cron queue thread container log logs error errors bug session flag""",
}

EVERYDAY = frozenset(
    """a an the this that these those it i me my we us our you your they their is are was were be been am have has had
    do does did not no will would can could should to of in on at for with about from by as and or but so if what
    all any some one now just let there here when how only more than new first work works change changes changed
    need use used see get make check run file code test fix add before after""".split()
)


@functools.cache
def words_in(choices: str) -> frozenset[str]:
    """Reads `word|verb~|@class`."""
    words: list[str] = []
    for choice in choices.split("|"):
        words += _forms(choice[:-1]) if choice.endswith("~") else _CLASSES.get(choice, choice).split()
    return frozenset(words)


def _forms(verb: str) -> list[str]:
    """The regular forms, among some that are no words and so do no harm."""
    stems = verb.removesuffix("e"), verb + verb[-1]
    return [verb, verb + "s", verb[:-1] + "ied", *(stem + ending for stem in stems for ending in ("ed", "ing"))]
