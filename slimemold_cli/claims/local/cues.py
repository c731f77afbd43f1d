"""The wording that marks what a sentence does, what it stands on, and how it ties to its neighbours."""

from slimemold_cli.claims.local.phrases import Phrasebook

_BOOK = Phrasebook()
cues_in = _BOOK.cues_in
_cue = _BOOK.add

# What a sentence does

NARRATION = _cue(
    "let me, i'll now, now i'll|let's",
    opening="""let's|lets, let us, i'll|we'll, i will|shall, i|we need|want to, i'm|we're going|about|ready to,
    i am going|ready to, i'd|we'd like|love to, i would like to, i should, i can|could help|also|now, time to,
    moving on, i want|need you""",
)
PLEASANTRY = _cue(
    """let me know, feel free, a good|great|sharp|fair|nice|excellent catch|question|observation|point, happy to help,
    hope this|that helps, worth naming|noting|mentioning|exploring|formalizing|formalising|pursuing|developing""",
    opening="""thanks, thank you, hi|hello|hey|haha|lol|bye|goodbye|cheers|congratulations|sorry, i'm sorry,
    i apologize|apologise, my apologies, you're welcome, no problem|worries, sounds good|great, got it,
    i see the|now|what, understood|noted,
    good|great|excellent|nice|fair question|catch|point|idea|call|luck|morning|work|job""",
)
PRESENTING = _cue(
    "the following, as follows, here's, here is|are, options|steps|approaches|like|changes",
    opening="below, this is what|how, what|how|why, summary of",
)
REQUEST = _cue(
    opening="""please, can|could|would|will you|we, you can|could|should now|also|just| run|try|use|test|check,
    don't, never|always forget|use|add|do|run|change|touch|commit|make|let|worry, do not, make sure, go ahead"""
)
WISH = _cue(
    """i'd|we'd really|also| like|prefer, i|we would like|prefer, i want you|it|us|to|a|the, you'll want|need to,
    ideally we|it, it'd|would be nice|good|great"""
)
INTERROGATIVE = _cue(
    opening="""how|what|why|where|when|which do|does|did|can|could|would|should|about, how|why|where is|are,
    is|does|did it|this|that|there, are|do|did|should we|you, i wonder|wondered"""
)
LOOKING = _cue(
    "me|let's|i'll|to also|first|now| look|read|see|find|search|examine|explore|investigate|run|trace|review"
)
ASKING = _cue("can|could|would|will you, can|could|should|shall we|i, want me, please")
STEPS = _cue(
    """scenario|scenarios|steps|suppose|imagine|plan|todo|workflow|checklist|files, case where, to reproduce,
    the following"""
)
STATUS = _cue(
    """tests|test|checks|suite|build|lint|linting|linter|typecheck|ci|everything|all are|is|now|still|
    pass|passes|passed|passing|green|clean|succeeds|succeeded|successful|compiles|done"""
)
FINITE = _cue(
    """is|are|was|were|am|has|have|had|do|does|did|will|would|can|could|should|must|may|might|shall|ought|cannot,
    isn't|aren't|wasn't|weren't|hasn't|haven't|hadn't|don't|doesn't|didn't|won't|wouldn't|can't|couldn't|shouldn't,
    it's|that's|there's|he's|she's|they're|we're|you're|i'm|i've|we've|you've|they've|it'll|you'll|they'll|you'd"""
)

# What a claim stands on

SOURCE = _cue(
    """according to, et al, peer reviewed, meta analysis, published in|by, documented in|at|by, as per,
    study|studies|paper|papers|survey|surveys|research|trial|trials|census|literature|report|article|book|textbook
    found|finds|shows|show|showed|suggests|suggest|reports|says|puts|gives|concluded|estimates|indicates,
    study|paper|survey|research|article|book|statistics by|from,
    docs|documentation|manual|spec|specification|changelog|readme|guide|guidelines|guidance|datasheet|leaflet|handbook
    say|says|state|states|recommend|recommends|confirm|confirms|warns|notes|lists|requires|puts|gives,
    contract|lease|regulations|statute|timetable|catalogue|certificate|notes says|say|states|state|lists|requires,
    per the docs|documentation|spec|manual, researchers|scientists|authors found|showed|report|reported,
    rfc|arxiv|doi|wikipedia|theorem, clinical|controlled reports|trial|trials, official figures|statistics|docs"""
)
OBSERVATION = _cue(
    """i'm|we're seeing|getting, i|we get|got|see this|an|the error, worked it out, i|we went through,
    log|logs|data|output|trace|traces|dashboard|metrics|results|measurements|profile|profiler|benchmark|numbers|photos
    show|shows|showed|confirm|confirms|confirmed|put|puts|say|says,
    analytics|records|receipts|figures|readings|meter|screenshot|test|tests|graph|chart|map|export|query|scores
    show|shows|showed|confirm|confirms|confirmed, was|were measured|observed, measured at, came back at|as|with,
    our|my count|tally|measurements|experiment|trial|survey|poll|benchmark|audit|logs|records|readings"""
)
RECORD = _cue(
    """telemetry|analytics|logs|metrics|dashboard|profiler|benchmark|benchmarks|measurements|readings|invoice|invoices,
    receipts|statement|records|survey|poll|spreadsheet|monitoring|meter|thermometer|lab|experiment|measured|counted"""
)
SUPPOSITION = _cue(
    """assuming|presuming|supposing, i|we|i'll|we'll|let's|i'd|we'd just|can|will| assume|presume|suppose, for granted,
    for the sake of argument, working assumption|hypothesis, my|our assumption, on the assumption,
    let's|lets say|imagine|pretend, take it|that|this as given|read, is|are assumed, as a given""",
    opening="assume|suppose|imagine|hypothetically|assumption|assumptions, let the|a|there, say that|we|you",
)
DEFINING = _cue(
    """is|are defined as, we|i define, refers|refer to, stands for, by definition, definition of, is short for,
    is|are called|termed, known as, _quoted_ here|just|simply| means, the term|word, i|we mean by, by which i|we mean,
    is a|the concept|term|name, i|we call this|that|it|these, denotes|denote, is the|a measure of""",
    opening="define|definition, by _quoted_",
)
COMPARISON = _cue(
    """is|are|it's|that's|be|was|works|work|acts|act|behaves|behave just|much|rather|exactly| like, a bit like,
    just|much like, similar to how|a|an, analogous|analogy|akin|metaphor, the same way, just as a|an|the,
    think of it|this|them as|like, equivalent of, comparable to, resembles, reminiscent of""",
    opening="like a|an, similarly|likewise, just as",
)
PRACTICE = _cue(
    """by convention, convention|policy|rule|practice is|here, our convention|policy|standard|practice|rule|style,
    we always|never|use|follow|prefer|require|name|keep, we've|we agreed|decided|chose|chosen|standardised|standardized,
    standard|common|best practice, house style|rule, style guide, as a rule, naming convention, team uses|policy,
    the convention, must always|never""",
    opening="convention|policy|decision",
)
INFERENCE = _cue(
    """therefore|thus|hence|consequently, which|that|this|it also| means|implies, it follows, which|that|this is why,
    that's why, as a result, for this|that reason, for the same reason, implies|imply|entails, suggests|suggest that""",
    opening="so|accordingly, in that|which case, that follows, it must, that way",
)
NECESSITY = _cue("must|then|cannot|can't, has|have to, would not, wouldn't")
CHANGELOG = _cue(
    opening="""added|fixed|updated|created|removed|changed|implemented|moved|renamed|replaced|deleted|refactored|ran,
    extracted|modified|converted|simplified|wrote|rewrote|made|switched|introduced|improved|enhanced|committed|kept,
    bumped|cleaned|documented|installed|migrated|pushed|reverted|configured|integrated|extended|wired|exported"""
)
WORK = _cue(
    """i|we|i've|we've have|also|now|just|successfully| added|fixed|updated|created|removed|changed|implemented|wrote,
    i|we|i've|we've have|also|now|just|successfully| made|moved|renamed|replaced|deleted|refactored|written|switched,
    has|have been added|fixed|updated|created|removed|changed|implemented|moved|renamed|replaced|deleted"""
)
FINDING = _cue(
    "i can| see, i found|notice, turns out, pass|passes|passed|passing|fails|failed|failing|succeeded|succeeds",
    opening="found|confirmed|verified",
)
EXPLAINING = _cue(
    """root cause, the cause|culprit|reason, caused by, due to, is|that's|explains why, must be|have, because,
    the real|main|actual|underlying| problem|issue|bug is|was, assume|assumes|assumption|assumptions,
    safe|harmless|unrelated|flaky|preexisting, pre existing, causes|causing"""
)
DIAGNOSIS = _cue(
    """root cause, the cause|culprit, caused by, the real|main|actual|underlying| problem|issue|bug is|was,
    is|that's why"""
)
GENERALITY = _cue(
    """typically|usually|generally|normally|rarely|rare|often|mostly|tend|tends|unlikely|reasonable,
    most users|people|cases|projects|of, by default, doesn't|don't support|provide|allow, only works,
    in practice|theory, there's|is no way|need|opportunity|risk"""
)

# How firmly it is said

HUNCH = _cue(
    """i|i'd bet|guess|suspect|reckon|imagine|figure, my gut|hunch|guess|theory|hypothesis|sense|feeling|instinct|bet,
    i feel like, feels like, i have a feeling|hunch|theory, gut feeling, i|i've heard, i'm guessing, a hunch|guess,
    my impression|suspicion, i'm told, rumour|rumor|intuitively, off the top of my head, if i had to guess,
    iirc|afaik""",
    opening="what if",
)
HEDGE = _cue(
    """maybe|perhaps|possibly|might|may|seems|seem|seemingly|appears|apparently|presumably|potentially|unsure|unclear,
    could be|have, not sure|certain, not at all sure, i wonder, wondering, don't know, can't tell"""
)
OPINION = _cue("probably|likely|arguably, i|we think|believe|feel|expect, in my opinion|view, i'd say, pretty sure")
CERTAINTY = _cue(
    """definitely|certainly|obviously|undoubtedly|unquestionably|undeniably|indisputably|guaranteed|guarantee|surely,
    clearly|absolutely|inevitably|inevitable|undeniable, no|without|beyond a|any| doubt|question, for sure|certain,
    a fact, everyone|everybody knows, i'm|am|is|it's completely|totally|dead|quite| certain|positive|convinced,
    i'm|am sure, no way|chance, will never|always|ever, full stop, hundred percent, bound to, can't fail,
    cannot possibly|fail, can't possibly, mark my words, trust me, zero chance|risk|doubt, plain fact, 100 certain|sure,
    dead cert, beyond dispute, no two ways, i|we know for, i promise, unshakeable, certainty"""
)
UNIVERSAL = _cue("always|never|nobody|everyone|everybody|impossible, no one")
UNREAL = _cue(
    """would|could|should|will|won't|wouldn't|you'd|you'll|if|unless|recommend|suggest|better|best|ideally,
    we can|can't, this|that gives|keeps|makes|lets|allows|avoids|ensures|solves|prevents|way,
    works|simpler|cleaner|faster|safer"""
)

# How it ties to what came before

CONSEQUENCE = _cue(
    "therefore|thus|hence|consequently, for this|that|these reason|reasons, for the same reason",
    opening="""so|then|accordingly, which|that|this|it also| means|implies|suggests|shows|explains|makes|leaves|gives,
    that|this|which is why, that's why, as a result, it follows, in that|this|which case, in these|those cases,
    that|this way, given that|this, because of that|this, in short|sum|conclusion, overall, all in all, with that""",
)
REASON = _cue(
    "after all, for example|instance",
    opening="because, that's|it's because, this|that|it is because, the reason, e g, for one|starters, in fact",
)
BACK_REFERENCE = _cue(opening="this|that|these|those|that's|such, both|neither")
ADDITION = _cue(
    "also|too|furthermore|moreover|besides|additionally, as well, another",
    opening="and|or|plus|second|secondly|third|thirdly|finally, in addition, what's more, on top of",
)
CONTRAST = _cue(
    "however|nevertheless|nonetheless",
    opening="but|yet|still|except|unfortunately, even so, that said, on the other hand, then again, on the contrary",
)
OBJECTING = _cue(
    """not|no|never|only|can't|cannot|won't|doesn't|don't|isn't|wouldn't|loses|lose|adds|breaks|fails|costs|risks|risky,
    wrong|slow|slower|expensive|harder|hard|worse|problem|downside|catch"""
)
CONCESSION = _cue(
    "admittedly, of course, it is true that, it's true that, some|critics|opponents|people say|argue|claim|object",
    opening="granted|although|though|while|whereas|despite|sure|certainly|true, even though|if, to be sure|fair",
)
THESIS = _cue("should|shouldn't|ought|must, i|we recommend|propose, in favour|favor, in my opinion|view, need|needs to")
DECIDING = _cue("should|shouldn't|ought|let's|i'll|we'll, we can|could|need|will|must")
BUILDING = _cue(
    """means|mean|implies|imply|suggests|explains|requires|makes|justifies|argues, points|point to, is|that's why,
    sign of, leads|lead to, calls for, follows|building|based from|on, given|since|because|therefore|thus|hence,
    has|have|need|needs to, must|should|ought, we|you can|could|need, you'll|we'll""",
    opening="so|if|with|then|as|assuming|considering, now that",
)
SAME_GROUND = _cue("also|too|likewise, the same, as well, another")
EFFECTS = _cue(
    """means|implies|implications|consequences|impact|effects|result|predictions|predicts|therefore|so|problems|explains"""
)
PROS = _cue("pros|benefits|advantages|evidence|examples|reasons|rationale|because|why")
CONS = _cue("cons|drawbacks|downsides|disadvantages|limitations|caveats|risks|objections")
ELABORATING = _cue(
    "you're saying|describing|proposing, your claim|argument|idea|theory|hypothesis|version|point|framework|hunch"
)
REMEDY = _cue(
    """the|this|my|a fix|solution|workaround, to fix|solve|address|avoid|prevent, this|that fixes|solves|resolves,
    this|that should|will fix|solve|resolve|prevent, this|that addresses|prevents|ensures"""
)
ASSENT = _cue(
    """i completely|totally|fully|absolutely| agree, couldn't agree more, nailed it, spot on, well put|said|spotted,
    you're|are absolutely|completely|exactly|quite|so|totally| right|correct, you're onto something,
    great|excellent|sharp|good|astute|brilliant|keen observation|insight|point|instinct""",
    opening="""yes|yeah|yep|exactly|absolutely|indeed|agreed|correct|precisely|definitely|totally|true|right,
    that's|it's so|very|exactly|absolutely| true|right|correct, that is true|right|correct, quite|exactly right|so,
    so|very|how true, they|it really are|is|do|does, of course, no doubt, that makes sense, makes sense""",
)
DENIAL = _cue(
    """i|to disagree, don't|can't|cannot agree, do not agree, i|we was|were wrong|mistaken, had it backwards|wrong,
    i stand corrected,
    that's|this|that|it's is| not fully|quite|entirely|really|actually| true|right|correct|so|accurate,
    that|this|it isn't fully|quite|entirely|really| true|right|correct|so|accurate, not the case, isn't the case,
    that's|you're wrong|incorrect|false|mistaken, that|this is wrong|incorrect|false, rules|ruled|rule out,
    rules that|it|this out, a myth|misconception, disproves|refutes|contradicts, doesn't hold|follow, push back""",
    opening="no that|it|that's|it's|this|they, nope, not really|quite|exactly|necessarily|so",
)
DOUBT = _cue(
    """i doubt, my doubts, i'm|am sceptical|skeptical|doubtful|unconvinced, not convinced, not so sure, i'd question,
    i don't think|believe|buy, no|any good|real|solid| evidence, of good evidence, a stretch, are you|we sure|certain,
    how do|can|would you|we|i know|tell, what's the evidence|source, what is the evidence|source, what evidence,
    where did you hear|read|get, is that|this|it really|actually|true|right, what makes you, be wrong, based on what,
    have|did you|we actually|ever| check|checked|measure|measured|test|tested|verify|verified|confirm|confirmed,
    worth checking|verifying|testing|confirming|measuring, you haven't checked|verified|measured|tested|confirmed,
    before we|you build|rely|act|commit, untested|unverified|unproven assumption|claim|guess, do we|you know that|this,
    not|wouldn't assume|rely|count, do you|we have any| data|numbers|evidence|figures|proof, has anyone|anybody,
    is there any| data|evidence|proof, is that|this a guess|hunch|measurement, was|is that|this measured|based,
    check|verify|confirm|measure|test that|this|it first|before, says who, only a guess|hunch so far,
    on strong|pure| intuition, nobody's|nobody has| checked|tested|measured, still unproven|untested|unverified,
    i do not think|believe, do|does|is|are they|it|we|you actually|really, i'd want to check|see|verify|measure"""
)
PROBING = _cue(
    opening="""but|really|wait|surely, why does|would|is|should|do that|this|it|you, why would|not, how so|come,
    could i|we|you be, isn't|doesn't|wouldn't|aren't|shouldn't|won't|didn't|couldn't, is that so, have you ever,
    according to whom"""
)
CHECKING = _cue(
    """me|let's|i'll|to|will|should first|quickly|just|also| verify|confirm|check|test|measure|validate|reproduce,
    double check, verifying|confirming|checking that|whether|if|this, me|let's|i'll see if|whether"""
)
