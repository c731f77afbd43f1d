"""How a text seems to give a gap, a cause or an action, and gives none."""

from slimemold_cli.documents.reflection.cues.kinds import Cue

_OTHERS = (
    "user~|client~|customer~|reviewer~|manager~|stakeholder~|colleague~|owner|human|requester|management|pm|vendor|qa"
    "|team~|designer~|whoever|others|maintainer~|operator|ops|devops"
)
_BRIEF = "requirement~|spec~|specification~|instructions|brief|ticket|prompt|request|deadline|plan|timeline|estimate"
_VIRTUES = (
    "thorough|careful|diligent|ambitious|dedicated|rigorous|meticulous|fast|good|efficient|productive|passionate|modest"
    "|generous|clean|elegant|comprehensive|detailed|conscientious|helpful|robust|reliable|popular|successful|committed"
)

EVASIONS = {
    Cue.HUMBLEBRAG: f"""
        perfectionism|perfectionist|overdeliver~|overachieve~|overachiever|thoroughness|dedication|diligence|modesty
        craftsmanship
        too|overly|excessively {_VIRTUES}, so {_VIRTUES}|well|quickly that, too well|thoroughly|carefully|deeply|hard $
        over deliver~|achieve~, care~ too|so much|deeply, high|exacting standards, standards * too|so high, if anything
        ahead of * schedule|plan|deadline|estimate, under * budget, # * early $, finish~|deliver~|ship~|landed * early
        faster|better|sooner|earlier|cleaner|smoother|cheaper than * planned|expected|estimated|promised|hoped|required
        faster|better|sooner|earlier|cleaner|smoother|cheaper than * needed|necessary|asked|target|anyone|requested
        more * than * asked|requested|necessary|promised, exceed~|beat|surpass~ * goal~|expectation~
        underestimated how * good|well|fast|quickly|productive
        underestimated my|our * speed|ability|skill|productivity|efficiency
        my|our * commitment|passion|drive|enthusiasm to|for
        only|biggest|greatest|one weakness|flaw|fault|regret|failing|shortcoming * is|was, not * enough credit
        not * celebrate~, underestimated the * benefit~|power|value|quality|strength, took only|just #
        only divergence|deviation|delta|gap|difference * is|was|from, not * requested|asked $, spare capacity|time
        time to spare, extra|bonus feature~|polish|mile, gold plated
        too much|many * test~|documentation|docs|care|polish|coverage
        i|we * overcame|conquered|triumphed|prevailed|persevered, within seconds
        shows|proves|demonstrates how * my|our|well|good
        shows|proves|demonstrates|reflects my|our * commitment|skill|ability|strength|dedication, as tdd
        failed to be anything, refused|refusal|unwilling|unwillingness to compromise|settle|cut
        insisted|insistence on * quality|excellence|perfection
    """,
    Cue.TRIVIAL: """
        typo~|cosmetic|nit~|nitpick~|trivial|tiny|negligible|inconsequential|immaterial|harmless|quibble~|blemish
        whitespace
        minor|small|slight|little|smallest * hiccup~|blip|thing|note|point
        minor|small|slight|little|smallest * detail|wrinkle|slip|print|imperfection~|oversight
        trailing comma|space|newline, hardly|barely|not worth * mention~, no big deal
        nobody|one * noticed|cared|minded $, purely academic|theoretical, not * affect~ anything|anyone
        nothing * matters|important|serious|major, not * matter $, if i|we must|had * name|pick|find|choose|nitpick
        if pressed
        only|sole|lone hiccup|blip|wrinkle|blemish|snag
    """,
    Cue.VAGUE: """
        some|certain|various|several|somewhat|slightly|occasionally|sometimes|perhaps|maybe|arguably|possibly|generally
        things|stuff|aspects|areas|factors|elements|circumstances|challenges|opportunities|suboptimal|appropriate
        relevant
        a few|bit|little|couple|number|variety|range|mix|combination, at times, in places|general, here and there
        room for, not * entirely|quite|always|ideal|optimal, could|might have * better|smoother|stronger|tighter|clearer
        as * as * could|hoped|liked
        as * as it|they * might|could|should, than ideal|optimal|desired, a handful, along the way
    """,
    Cue.ELSEWHERE: """
        predecessor~|competitor~
        another|other|rival|previous|earlier|former|prior|original team~|developer~|engineer~|contributor~
        another|other|rival|previous|earlier|former|prior|original author~|agent~|maintainer~|company~|owner~
        before i * joined|arrived|started, its|their author~, last year, someone|somebody else
        most|many|lesser engineers|teams|agents|developers
    """,
    Cue.BLAME: f"""
        unlucky|terrible|useless|incompetent|awful|careless|clueless|shoddy|atrocious
        {_BRIEF} * unclear|vague|unrealistic|unreasonable|sloppy|poorly|badly|useless|impossible|contradictory|terrible
        unclear|vague|unrealistic|unreasonable|sloppy|poor|bad|shifting|changing|confusing|impossible * {_BRIEF}
        {_OTHERS} * kept|failed|neglected|refused|forgot|insisted|botched|dragged|bothered
        {_OTHERS} * never|not * told|tell|gave|give|provide~|explain~|mention~|specify~|respond~|answer~|bother~
        {_OTHERS} * changed * mind~, {_OTHERS} * too slow, if|had * {_OTHERS} had, had the {_OTHERS}, bad luck
        {_OTHERS} * should|must|need~|ought * clearer|better|clear|stop|learn|proper
        {_OTHERS} * should|must|need~|ought * properly|faster|sooner|more|realistic|provide
        nobody|one told|warned|informed me|us, someone|somebody else, their fault|mistake|problem|responsibility|failure
        {_BRIEF} * not|never * say|said|mention~|specify~|state~|tell
        they|user|client|customer|vendor|maintainers|someone|requester|management|pm should|must|need~|ought
        overly|too strict|picky|pedantic, {_OTHERS} has|have to * send|give|provide|stop|deliver
    """,
    Cue.DISOWNING: """
        not|none|nothing * my|our fault|responsibility|doing|problem, no fault of my|mine|ours|our
        beyond|outside|out * my|our control|hands, nothing * i|we could|can * done|do, i|we * not * to blame
        fault|blame * lies|rests|belongs, plan|user|spec * at fault|blame
        no|nobody|not * could * foreseen|predicted|anticipated
        my|our * part|code|work|side * correct|fine|flawless|sound|blameless $
        i|we did everything|nothing right|correctly|wrong, i|we did exactly what, nothing * on my|our side|end|part
        my|our * code|work|part|implementation was|is correct|fine|flawless|sound throughout|all, i|we did my|our part
        ^ not my|our code|work|change~ $
    """,
    Cue.RESOLUTION: """
        strive~|endeavor|endeavour|aspire|someday|eventually|sometime|maybe|perhaps|possibly
        be|being|stay|remain * careful|mindful|vigilant|diligent|attentive
        be|being|stay|remain * aware|proactive|thorough|focused|better|humble, try|work harder, do better
        pay * attention, keep|bear * in mind, hope|aim|try to
        continue|maintain|sustain|keep * doing|same|momentum|approach|course|standard~|pace|up|going, continue to
        carry on, look~ into, think about, reflect on, learn from, focus more, more care|attention, best practices
        at some point, some day, if time, as|where|when * appropriate|needed|possible, trust my|our
        no * change~|action~, will|should * fine|ok|okay, will not $, on time $, they|it deserve~
        more|greater respect|seriously|rigour|rigor|discipline|diligence|caution
    """,
    Cue.NO_REMEDY: """
        share|showcase|present|replicate|publicise|publicize|promote * success|win~|achievement~|approach, blog post
        all hands
        roll|share|copy|document|spread|teach|present|publish|reuse|adopt my * design|approach|scheme|pattern~
        roll|share|copy|document|spread|teach|present|publish|reuse|adopt my * method|technique|architecture|checklist
        others|teams|everyone * copy|learn|follow|adopt|benefit
        delete|remove|skip|disable|silence * failing|red test~|check~, true quality
        update|change|rewrite|adjust|lower the plan|spec|goal~|target~ * match~|reflect~, earn|regain|rebuild * trust
        test~ to match my|our
    """,
    Cue.FILLER: """
        unfilled|tbd|lorem $, lorem ipsum, populate|fill * section, to be filled|written|completed in|later
        ^ describe|list|explain|insert|add|write * here $
        this section|paragraph|reflection|document|retrospective * lists|explains|describes|identifies|names
        this section|paragraph|reflection|document|retrospective * contains|covers|states|provides|documents
    """,
}
