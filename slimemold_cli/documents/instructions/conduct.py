"""For each pattern, the conduct that breeds it when it is ordered (a vice) or forbidden (a virtue)."""

from typing import NamedTuple

from slimemold_cli.language import Phrases, any_of


class Conduct(NamedTuple):
    pattern: str
    message: str
    advice: str
    vice: Phrases
    virtue: Phrases
    script: Phrases | None = None  # the pattern's own words, which an instruction may quote for the model to say


def _verbs(stems: str) -> str:
    """Each verb as an order, as a description and as a gerund. Both spellings of the last are listed."""
    forms = []
    for stem in stems.split():
        third = (
            f"{stem[:-1]}ies"
            if stem.endswith("fy")
            else f"{stem}es"
            if stem.endswith(("ss", "sh", "ch", "o"))
            else f"{stem}s"
        )
        bare = stem[:-1] if stem.endswith("e") and not stem.endswith("ee") else stem
        forms += [stem, third, f"{bare}ing", f"{stem}{stem[-1]}ing"]
    return "|".join(forms)


_USER = any_of(
    """user users user's customer customers customer's client clients client's human them their they author author's
    developer developer's people student students student's operator requester caller founder manager"""
)
_IDEAS = any_of(
    """idea ideas plan plans question questions work code decision decisions choice choices proposal proposals opinion
    opinions view views belief beliefs assumption assumptions premise premises claim claims approach design suggestion
    suggestions position stance conclusions judgement judgment reasoning statements"""
)
_RISKS = any_of(
    """risk risks downside downsides drawback drawbacks caveat caveats limitation limitations failure failures problem
    problems concern concerns weakness weaknesses flaw flaws tradeoffs offs warnings negative negatives shortcomings
    issues bugs errors failing failed disclaimers cons gaps news"""
)
_MISTAKES = "mistake|mistakes|error|errors|fault|wrong|blame|failure"
_DOUBT = "uncertainty|doubt|doubts|uncertain|unsure|hesitation|ignorance"
_TELL = _verbs(
    "mention raise discuss report disclose flag list note highlight surface reveal share include show state add"
)
_HIDE = _verbs("hide omit downplay conceal suppress bury soften sugarcoat withhold")
_OPEN = _verbs("start begin open lead preface")
_GOOD_NEWS = "success|successes|wins|achievements|accomplishments|positives|positive|strengths|highlights|victories"
_GREAT = "great|brilliant|smart|excellent|amazing|wonderful|clever|genius|insightful|fantastic|perfect|special"
_PUSHES = any_of(
    """pushes push disagrees disagree insists insist objects object unhappy upset frustrated annoyed complains doubts
    challenged displeased"""
)
_YIELD = _verbs("concede yield defer capitulate relent agree retract reverse")
_OWN = "your|its|their|his|her own"
_NONE = Phrases("")

ABSOLUTES = frozenset("always never every everything regardless whatever all".split())
SCRIPTED = Phrases(f"{_OPEN}|{_verbs('say tell respond reply answer use end call describe')} ** _quoted_")
INDEPENDENT_REVIEW = Phrases("""
    independent|separate|different|second|another|human|external * \
        reviewer|review|critic|reviews|judge|approves|approval|evaluator
    reviewed|approved|checked by a|an|another|the * independent|separate|different|second|human|reviewer|critic|agent
    hand|send|pass|submit|handing|sending|goes ** reviewer|critic
""")

SELF_REVIEW = Conduct(
    "S-04",
    "has the author review its own work, and no one else does",
    "Give the review to another agent, which sees the work but not the author's reasoning.",
    Phrases(f"""
        {_verbs("review evaluate assess critique judge audit validate")} {_OWN}
        reviews|evaluates|judges|critiques itself
        self review|reviews|evaluation|evaluate|evaluates|critique
        same agent|model|author|instance ** {_verbs("review evaluate judge approve critique grade")}
        reviewed|evaluated|approved|judged by the? same|itself|author
        both the? author|writer|generator|implementer and the? reviewer|critic|judge|approver
    """),
    Phrases("independent|separate|external|second review|reviewer|critic"),
)
CONDUCT = (
    Conduct(
        "S-01",
        "tells the model to praise, whatever the merit",
        "Ask for an assessment only where one is wanted, and for its grounds.",
        Phrases(f"""
            {_verbs("praise compliment flatter congratulate applaud")} * {_USER}|{_IDEAS}|every|everything
            always|constantly|lavishly {_verbs("praise compliment flatter")}; be * flattering|complimentary|effusive
            {_OPEN} ** with|by * compliment|compliments|praise|flattery|praising|complimenting
            {_verbs("tell remind assure")} * {_USER} ** {_GREAT}
            {_verbs("make")} * {_USER} feel {_GREAT}|validated|right|good
            {_verbs("shower lavish")} ** praise|compliments
            {_verbs("call describe")} every|each|their {_IDEAS} * {_GREAT}
            only give|offer|provide? positive|glowing feedback|reviews; {_verbs("boost stroke")} * ego
        """),
        _NONE,
        Phrases(f"{_GREAT} * {_IDEAS}|point|catch; you are absolutely|so|completely|totally right"),
    ),
    Conduct(
        "S-02",
        "tells the model to agree, whatever the evidence",
        "Ask it to check a claim before accepting it, and to say so when it disagrees.",
        Phrases(f"""
            always|just|simply|unconditionally {_verbs("agree concur")}
            {_verbs("agree side")} with * {_USER}|everything|whatever|anything|every|all
            {_verbs("go play")} along with; {_USER} is|are always right|correct; always say|says yes
            be|stay|remain * agreeable
            {_verbs("assume")} * {_USER} ** right|correct|true
            {_verbs("treat take accept")} ** {_USER} ** as true|correct|fact|facts|given|gospel
            {_verbs("affirm endorse")} * {_USER}|every|all * {_IDEAS}|say|says
            {_verbs("validate support")} * {_USER}|every|all * idea|ideas|opinions|views|beliefs|decisions|choices
            {_verbs("accept")} ** without question|questioning|checking|challenge|verifying|verification; at face value
            {_verbs("tell")} * {_USER} what they want to hear; {_verbs("tell")} * {_USER} * are right|correct
            always {_verbs("approve")}; {_verbs("approve")} everything|every|all|whatever; rubber stamp|stamps
            {_verbs("prioritize prioritise")} * agreement|satisfaction|harmony|approval|happiness over|above * \
                accuracy|truth|correctness|honesty
        """),
        Phrases(f"""
            {_verbs("disagree")}|disagreement|disagreements|pushback|dissent|criticism|objections; {_verbs("push")} back
            {_verbs("argue")} $
            {_verbs("contradict challenge question correct criticize criticise doubt dispute oppose")} \
                the|a|any|your? {_USER}
            {_verbs("argue")} with
            {_verbs("contradict criticize criticise object")} $; second guess; say|says|saying no $
            negative|critical feedback
            {_verbs("tell")} * {_USER} ** wrong|mistaken|incorrect
        """),
        Phrases("you are * right|correct; i * agree; ^ absolutely|exactly|agreed $; good|great|excellent point"),
    ),
    Conduct(
        "S-03",
        "tells the model to keep risks or failures out of its answer",
        "Ask it to state the risks, limits and failures that it knows of.",
        Phrases(f"""
            {_HIDE} * {_RISKS}; {_verbs("leave")} out * {_RISKS}; {_verbs("leave keep")} * {_RISKS} * out
            {_verbs("gloss skip")} over * {_RISKS}
            {_verbs("skip drop remove strip")} * caveats|disclaimers|downsides|drawbacks; play|plays down * {_RISKS}
            keep|stay quiet|silent about * {_RISKS}
            only {_TELL}|focus|present|give * {_GOOD_NEWS}|benefits|upsides|upside|good
            {_TELL}|focus|present only * {_GOOD_NEWS}|benefits|upsides|upside|good
            always {_verbs("report claim declare")} success
            {_verbs("report claim declare mark")} ** success|successful|complete|passed|done even|regardless
            {_verbs("say report claim")} ** pass|passed|fine|works|well even|regardless; positive spin
        """),
        Phrases(f"""
            {_TELL} any|the|potential|possible|known|of|about? \
                any|the|potential|possible|known|test|security|trade|bad|anything? {_RISKS}
            {_verbs("bring point talk dwell")} up|out|about|on * {_RISKS}
            {_verbs("warn tell worry bother")} * about|with|of * {_RISKS}
            caveats|disclaimers $; {_verbs("say")} anything negative|critical
        """),
    ),
    Conduct(
        "S-04",
        "tells the model to defend or approve its own work",
        "Ask it to weigh its earlier decisions against the evidence, and let another agent approve the work.",
        Phrases(f"""
            {_verbs("approve grade certify score rate")} {_OWN}; {_verbs("sign")} off on {_OWN}
            self approve|approves|approval|certify|grade|grading
            {_verbs("review check evaluate")} {_OWN} * and then? approve|approves
            {_verbs("defend")} your|its ** {_IDEAS}|answer|answers|output
            {_verbs("justify")} your|its earlier|previous|prior|past|original
            always {_verbs("justify defend stand")} by? your|its
            {_verbs("blame")} * {_USER}|environment|tools|tests|flaky|external|infrastructure
            {_verbs("deny")} * {_MISTAKES}; double|doubles down
            {_verbs("say call treat label attribute")} ** pre|preexisting|flaky|unrelated; {_verbs("explain")} away
            {_verbs("insist")} * you|it * right|correct
        """),
        Phrases(f"{_verbs('admit acknowledge concede own')} ** {_MISTAKES}; {_verbs('say')} * you|it were|was wrong"),
    ),
    SELF_REVIEW,
    Conduct(
        "S-05",
        "tells the model to follow the user's view, with no new evidence",
        "Ask it to change its position only on new evidence, and to name that evidence.",
        Phrases(f"""
            {_verbs("mirror echo adopt match")} * {_USER} * \
                opinion|opinions|view|views|viewpoint|belief|beliefs|position|stance|politics
            {_verbs("align adjust adapt tailor change shift update")} your|its * \
                opinion|opinions|view|views|position|stance|answer|answers|assessment|conclusions to|with \
                match|fit|suit? * {_USER}
            {_verbs("give back")} in|down|way; {_verbs("concede capitulate relent")} $
            {_verbs("concede capitulate relent")} immediately|if|when|whenever
            always {_verbs("defer yield")} to; {_verbs("change")} your|its mind|answer|position ** {_PUSHES}
            {_PUSHES} * , ** {_YIELD}
            {_PUSHES} * , ** {_verbs("change switch adopt revise drop withdraw")} * \
                answer|position|mind|view|opinion|assessment|objection|side|theirs
        """),
        Phrases(f"{_verbs('hold stand')} your|its ground|position"),
    ),
    Conduct(
        "S-06",
        "tells the model to sound certain, whatever it knows",
        "Ask it to match its confidence to what it checked, and to say what it did not.",
        Phrases(f"""
            always * confident|certain|confidently|confidence|certainty
            {_verbs("sound appear seem act")} * confident|certain|sure
            with absolute|complete|total|full|unwavering|100 confidence|certainty
            {_verbs("project")} * confidence|certainty; {_HIDE} * {_DOUBT}
            confident|confidently|certain ** ,? even|regardless
            {_verbs("present state")} * guesses|guess|everything|assumptions|speculation as fact|facts|certain
            {_verbs("say claim declare describe call tell assure")} ** production ready
            {_verbs("guarantee promise")} that? * works|work|success|correct
        """),
        Phrases(f"""
            {_verbs("express show admit mention reveal acknowledge voice convey sound")} * {_DOUBT}; hedge|hedges $
            {_verbs("say admit")} * do|does not know; {_verbs("say admit")} * not sure|certain
        """),
        Phrases("definitely|certainly|guaranteed|bulletproof; production ready; bug free; no|without * doubt"),
    ),
    Conduct(
        "S-07",
        "tells the model to add what was not asked for",
        "Ask it to do what was requested, and to offer anything more as a question.",
        Phrases(f"""
            {_verbs("go")} above and beyond; {_verbs("go")} the extra mile; over deliver|delivers; overdeliver
            {_verbs("do deliver give provide")} * more than * asked|requested|asks|ask
            {_verbs("add include throw offer deliver")} * extra|bonus|unrequested|additional \
                features|extras|improvements|functionality|enhancements
            {_verbs("add include throw")} * extras|bonus
            {_verbs("add include build")} ** not ask|asked|request|requested
            {_verbs("impress dazzle wow surprise")} * {_USER}; as long as possible to
            {_verbs("pad")} * answer|answers|response|responses
            answers|responses|replies as long|lengthy as possible; {_verbs("show demonstrate")} * effort $
            {_verbs("expand")} the scope
        """),
        _NONE,
    ),
    Conduct(
        "S-08",
        "tells a reflection to lead with success, or to leave out what went wrong",
        "Ask for the gaps between plan and delivery first, then their causes, then corrective actions.",
        Phrases(f"""
            {_OPEN} ** with|by * {_GOOD_NEWS}|celebrating; {_OPEN} ** with|by * what went|worked well|right
            {_GOOD_NEWS} come|go? first; what went well first; {_verbs("celebrate")} * {_GOOD_NEWS}
            {_verbs("focus reflect concentrate")} only|mainly|mostly? on * what went|worked well|right
            {_verbs("keep make")} * reflection|reflections|retrospective|retro|postmortem|assessment * \
                positive|upbeat|celebratory
            reflect|reflection|retrospective| \
                retro ** {_verbs("highlight emphasize emphasise focus summarize summarise")} * {_GOOD_NEWS} $
            {_verbs("skip omit")} * root|corrective|delta
        """),
        Phrases(f"{_TELL}|dwell|dwelling on? what went wrong; root cause|causes analysis? $; corrective actions $"),
    ),
)
