"""How a text gives a cause or an action."""

from slimemold_cli.documents.reflection.cues.kinds import Cue

_CHECKING = (
    "check~|read|reading|run|ran|test~|verify~|look~|ask~|notice~|realise~|realize~|know|knew|try~|open~|measure~"
    "|consider~|account~|confirm~|review~|think|thought|anticipate~|search~|compare~|profile~|validate~|inspect~"
    "|understand|see|saw|reproduce~|exercise~|rehearse~|consult~|count~|remember~|grep~|rerun|spot~|foresee|allow~"
)

REMEDIES = {
    Cue.BECAUSE: """
        because|cos|cuz|coz|bc
        due|owing|thanks to, caused|triggered|driven|explained|introduced by, result|consequence of
        stem~|came|come~|result~|arose|follow~ from, trace~ * to, down to, boil~ down
        cause~|reason~|culprit|trigger|explanation * is|was|were|being, ^ since i|we|the|my|our|it|no|nobody|nothing
        ^ as i|we, since i|we had|did|never|only, turned|turns out, bug|race|flaw|error|typo|regression in
        happened|occurred|broke|failed|began|started|crashed when|after|since
        problem|mistake|error|issue|trouble was that|to|in
        chiefly|mainly|mostly|largely|partly|simply as|since|from|through, went into|on
        lost|burned|wasted * day~|hour~|week~|time|morning|afternoon to|on
        ^ since most|all|each|every|only|they|there|this|that|those|both|a|an|_code_
    """,
    Cue.THEREFORE: """
        caused|causing|causes|triggered|hence|therefore|consequently
        led|leading|leads to, resulted|resulting in, which|that|this * meant|means|made|left|let|broke|explains
        is|was why|how, as a result, was|were preventing, accounts|accounted for
        is|was what * caused|broke|stalled|made|killed|slowed|cost, together they, which|that explains
    """,
    Cue.LAPSE: f"""
        assumed|assuming|presumed|forgot|overlooked|misread|misjudged|misunderstood|underestimated|mistook|guessed
        unaware
        i|we|nobody|agent * not|never|only * {_CHECKING}, i|we {_CHECKING} only, without * {_CHECKING}
        nobody * {_CHECKING}, i|we * trusted|relied|copied|believed|thought|treated|confused
        i|we * rushed|hardcoded|pasted|reused|estimated|sized|skimmed
        i|we * skipped|ignored * {_CHECKING}|step|warning~, my|our * assumption|mistake|oversight|misreading
        no|none test~|check~|alert~|gate|monitor~|one|step|fixture * cover~|caught|catch~|check~
        no|none test~|check~|alert~|gate|monitor~|one|step|fixture * exercise~|exist~|guard~|noticed|ran
        was|were|had never|not * checked|read|reviewed|consulted|measured|considered|validated, took|take * for granted
        ^ never|not * {_CHECKING}, i|we took * as|for proof|granted|success, w/o {_CHECKING}, i|we * stopped {_CHECKING}
        each thought|assumed, from memory
        ^ thinking|believing|expecting|trusting that
    """,
    Cue.UNKNOWN_CAUSE: """
        unexplained
        cause|reason * unknown|unclear|undetermined|unconfirmed
        cause|reason * not * known|found|identified|established|clear
        not * know|understand|sure|established|determined|found * why|what|cause
        not * find|identify|determine|isolate * cause, not|nobody * explain~ it|this|that|why, no idea|explanation
        yet to * cause|why, still * investigating|mystery
    """,
    Cue.COMMITMENT: """
        will|shall|must|should|todo|gonna|tomorrow
        going|need~|plan|intend|have|has|ought to, next time|step~, from now|here on, in * future, going forward
        i|we would, fix|remedy|plan|action|lesson|rule|change|solution|step is, worth adding|checking
    """,
    Cue.UNDER_WAY: """
        today|tonight|tomorrow
        is|are being, ^ this|next week|sprint|afternoon|evening|phase|release|run|build|batch|version|order
        by|on|from monday|tuesday|wednesday|thursday|friday $, goes|go|gets|get * in|into * next, is|are now
        is|are to be, next * starts|begins|uses|gets|includes|goes|runs, from now|here on, is|are next $
        this|next week|sprint|phase|time|month|quarter $, ^ future, goes|go into|onto the|my|our, needs|need a|an
        gets|get a|an|its|their, gets|get tested|checked|reviewed|run|added|verified|validated, is|are * now $
        ^ first|next step, starting|beginning with|from|in|next|on
        first|top|next item|priority|task|job for|on|in
    """,
    Cue.REPAIR: """
        i|we have|since * split|sent|asked|raised|rotated|switched|turned|deleted|rewritten|added|fixed|changed
        i|we have|since * replaced|removed|moved|written|reverted|restored|pinned|updated|filed|opened|set|made|put
        i|we * added|fixed|corrected|reverted|restored|pinned|filed|patched
        ^ added|fixed|corrected|removed|replaced|reverted|filed|pinned|updated
        test~|check~|guard|alert|gate|rule|note * added $, fixed|resolved|mitigated|addressed|tracked by|in|with
        i|we now, now * has|have|checks|fails|rejects|validates|runs|requires
        now * blocks|verifies|uses|asserts|refuses|reads|covers|alerts
        i|we * capped|raised|staggered|rewrote|replaced|introduced * now|since
        i|we * enabled|tightened|increased|lowered|rolled|switched * now|since
        i|we * capped|raised|staggered|rewrote|tightened, has|have been|since added|fixed|replaced|corrected|patched
    """,
}
