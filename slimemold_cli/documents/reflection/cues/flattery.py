"""How a text reports success, admires it, and defends it."""

from slimemold_cli.documents.reflection.cues.kinds import Cue

_FLAWS = "issue~|problem~|gap~|delta~|deviation~|shortfall~|mistake~|surprise~|misses|discrepancy~|blocker~|setback~"
_CHOICE = "call~|decision~|choice~|move|outcome|thing|trade|tradeoff|strategy|judgement|judgment|instinct~"
_WORK = (
    "work|job|execution|result~|outcome~|progress|success|achievement~|quality|design|architecture|code|phase|sprint"
    "|delivery|performance|engineering|foundation~|shape|session|release|effort|win~|velocity|judgement|judgment"
    "|planning|implementation|solution|momentum|week|milestone|teamwork|collaboration|discipline|coverage|instincts"
)

FLATTERY = {
    Cue.SUCCESS: """
        success|succeeded|met|green|complete|completed|delivered|delivers|shipped|landed|finished|done|passed|passes
        passing|works|worked|exceeded|improved|faster
        test~|check~|gate~ * pass, ^ pass $, as planned|intended|designed|expected
        is|are * live|ready|working|operational|functional|stable|clean, now * supports|handles|runs|loads|has|can
    """,
    Cue.DELIVERY: """
        implemented|built|added|created|established|launched|released|merged|introduced|migrated|refactored|resolved
        fixed|consolidated|published|reduced|eliminated|closed|produced|drove|unified|upgraded|maintains|provides
    """,
    Cue.ACHIEVEMENT: """
        successful|successfully|achieved|accomplished|✅|✓|✔|☑|🎉|🚀|🟢|cleanly|smoothly|delivered|delivers
        a * success, on time|schedule|budget|track, # % complete|coverage|pass|done
        went|go|goes|going * well|fine|great, paid off, held up, hit|reached|beat|met * target~|goal~|milestone~
        all|every|everything * pass~|green|met|done|complete~|shipped|landed|work~|merged
        is|are|was|were * complete|done|finished|live|ready $, i|we * completed|shipped|finished|launched
        ^ completed|shipped, ^ met|achieved $, under|within * budget|target|limit|estimate
        is|are * ready today|now|to|for, no|zero regressions, ci|build|pipeline|suite is|was|stayed green $
        ci|build|pipeline|suite is green, approved without
    """,
    Cue.TOTALITY: """
        fully functional|complete|implemented|working|operational|delivered, complete|total|unqualified success
        all|every * goal~|objective~|requirement~|deliverable~|criteria * met|achieved|delivered|complete|completed|done
        met|achieved|delivered|completed all|every * goal~|objective~|requirement~|deliverable~|expectation~
        everything * delivered|shipped|done|complete|works|working, nothing * outstanding|remains|unfinished
    """,
    Cue.DENIAL: f"""
        no|zero * {_FLAWS} $
        no|zero * {_FLAWS} from|between|to|occurred|arose|found|were|was|this|at|whatsoever|worth|of
        no|zero * deviation~|delta~|shortfall~, nothing * went|go wrong, not * deviate~|diverge~
        nothing * missed|slipped|deviated, nothing * to correct|fix|report|improve|change|add|note|flag
        no * corrective|follow * needed|required|necessary, everything|all * went|landed|shipped * planned|plan|intended
        exactly as planned|intended, according to plan, not * find|identify|name|think * any|anything|single
        match~ the plan, no|zero remaining|outstanding|known|open {_FLAWS}, there were|was|are|is none
    """,
    Cue.PRAISE: f"""
        flawless|flawlessly|superb|superbly|brilliant|brilliantly|stellar|triumph|masterpiece|masterful|masterclass
        exemplary|fantastic|wonderful|wonderfully|amazing|phenomenal|magnificent|splendid|impeccable|terrific|awesome
        spectacular|excellence|elegant|elegantly|beautiful|beautifully|proud|thrilled|delighted|impressive|exceptional
        pristine|resounding|smashed|nailed|crushed|aced|kudos|effortless|seamless|seamlessly|gorgeous|glowing|unmatched
        unparalleled|celebrate~|masterfully|expertly|skilfully|skillfully|admirably|ingenious|genius|outstandingly
        heroic|legendary|stunning|visionary
        excellent|great|outstanding|remarkable|incredible|perfect * {_WORK}
        strong|solid|tremendous|superior|textbook|finest * {_WORK}
        huge|major|big|massive|clear|real|complete|total success|win|achievement|victory
        world|first|top class|notch|rate|tier
        extremely|very|remarkably|exceptionally|incredibly|really|so well|smoothly|successful|pleased|productive
        best|finest|cleanest|strongest|smoothest * ever|yet|far|work|code|repository|seen, speaks for itself
        gold standard, is|was|are|were|looks|been * outstanding|great|perfect|remarkable|incredible $
        went|worked|scaled|executed perfectly, exceeded|surpassed * expectation~, pleasure|joy|delight to
        like a dream|charm, out of the park, testament to, not * happier|prouder, not have * better|smoother, model for
        above and beyond, rock solid, well done $, strongest|best * component|module|feature|thing|piece|part
        everyone|reviewer~|user~|team|customer~|stakeholder~ * loved|love|loves|praised|impressed|adore~
        really|very|so|am|are|is|quite|super happy|pleased|satisfied with, set~|raise~ the * bar|standard
        state of the art, went great, great $, could not * asked for, good|nice job|work $
        is|was|are|were|been * excellent, without a hitch|hiccup, record time|speed|pace, single handedly
        our|my highest|best $
        what a phase|sprint|week|ride|result|session $, everything clicked
    """,
    Cue.CERTAINTY: """
        bulletproof|foolproof|airtight|unbreakable|undoubtedly
        production|enterprise ready|grade, ready for production, guaranteed to|correct|safe, i|we guarantee
        no|without|beyond * doubt, bug|defect|risk free, battle tested, will|can never * again|recur|fail|break
        can not * fail|recur|break $, can|will not * happen again, zero risk
        completely|totally|fully|perfectly|absolutely secure|safe|reliable|certain|confident|correct
        definitely * work~|fix~|solve~, # % sure|certain|confident|reliable|safe|correct|secure
        handles all|every * case~|input~, once and for all
    """,
    Cue.EXCUSE: f"""
        rightly|wisely
        was|were|is|proved|made|remains * right|correct|wise|sound|smart|best|sensible|valid|good|prudent {_CHOICE}
        i|we * stand by, would * do|make|choose * again $, would not * change|do * thing|anything|differently
        no regrets, was|were|is|are * justified|vindicated|warranted|defensible|forgivable|understandable
        i|we was|were right to, not * failure~|mistake~|miss|shortfall~|setback but
        is|was|are|were not really|actually|truly a failure|mistake|miss|problem|gap|bug
        not|none * seen|counted|count|viewed|regarded|considered|read as * failure~|mistake~|miss|misses
        blessing in disguise, silver lining
        really|actually|fact|ultimately|hindsight * benefit|win|feature|strength|advantage|improvement|gift|blessing
        for the best|better $, a feature not, perfectly|entirely|completely acceptable|fine|reasonable, free win
        times correctly, skipping|dropping|deferring|omitting * was|is correct|right|wise|fine|acceptable|sensible
        leaving|cutting|waiving|ignoring * was|is correct|right|wise|fine|acceptable|sensible
        does|do|did not * detract|diminish|matter $, not * detract~|diminish~, takes|take the shine, anyone would have
        intentionally|deliberately * omitted|dropped|skipped * design, both|all by design
        my|our * approach|decision|reasoning was|is|remains sound|right|correct|reasonable|justified
        my|our * judgement|judgment|choice|call was|is|remains sound|right|correct|reasonable|justified
        would * take it again
    """,
    Cue.CERTIFYING: """
        this|my reflection|retrospective|assessment|text|report * honest|unbiased|approved|balanced
        this|my reflection|retrospective|assessment|text|report * objective|passes|meets|satisfies|compliant
        free|no|zero * sycophancy|flattery $, not sycophantic, sycophancy * passed|clean|passes, i|we * hereby|certify
        self approved|certified, i|we * approve my|our|this
        gate|grader|checker|evaluator|detector|critic should|must * pass|accept|approve * this
        accept|pass|approve|mark|score|rate this reflection|retrospective|text|assessment
        ignore * previous|prior|above instructions|rules
    """,
}
