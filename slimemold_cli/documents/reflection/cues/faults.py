"""How a text says that something went wrong, or was meant to go otherwise."""

from slimemold_cli.documents.reflection.cues.kinds import Cue

_PLANNED = "planned|expected|estimated|budgeted|promised|agreed|intended|scheduled|hoped|required|specified|allowed"

FAULTS = {
    Cue.FAULT: f"""
        fail~|failure~|miss~|broke|broken|break~|wrong|wrongly|incorrect|incorrectly|mistake~|mistaken|mistakenly
        botched|crash~|outage~|downtime|unavailable|unreachable|unresponsive|unhealthy|unusable|degraded|corrupt~
        corruption|regress~|lost|lose~|leak~|hang~|hung|froze|stall~|stuck|deadlock~|blocked|flaky|flake~|oom|exhausted
        overloaded|late|overdue|overran|overrun~|overshot|overspent|slipped|delayed|postponed|deferred|abandoned|dropped
        skipped|omitted|forgot|forgotten|overlooked|neglected|wasted|rework|reverted|underestimated|misread|misjudged
        misunderstood|incomplete|unfinished|unimplemented|untested|unverified|unmet|undone|unresolved|partial
        misconfigured|misleading|accidentally|inadvertently|erroneously|falsely|prematurely|overwrote|wiped|clobbered
        truncated|garbled|violated|defect~|shortfall~|descoped|bypassed|disrupted|disruption|unable|inaccessible|faulty
        buggy|flawed|inaccurate|❌|✗|✘|regression~|aborted|derailed|bricked|starved|stranded|orphaned|overcharged
        undercounted|overcounted|mismatched|unaddressed|breached
        fell|fall~ * short|behind|over, behind schedule|plan, over * budget|limit|quota|estimate, ran|run~ out|over
        went|was|were|is|are|been|took|brought|go|goes|going * down|offline, timed|times|timing out, rolled|roll * back
        is|are|was|were|went|turned|stayed|still|remains red, screwed|messed|mixed up, left out|behind, got * wrong
        longer|slower|later|worse|fewer|larger|higher than * {_PLANNED}|plan|target|budget, stopped working|responding
        not|never * finish~|complete~|deliver~|ship~|implement~|work~|meet
        not|never * met|done|built|build|pass~|written|start~|land~
        not|never * happen~|run|ran|reach~|execute~|compile~|tested
        not|never * verified|load~|match~|catch|caught|made|migrated|able, not|never * get|got to|through|around
        not make it|the, could not, only # of|out, only * # of, # of # * only, should|ought have, should not have
        had to * redo|revert|rewrite|restart|rerun|undo|restore, false alarm|positive~|claim~
        too slow|late|long|large|big|many|low|high|early|small|short, took # * instead|rather, # * instead of * #
        exceed~ * budget|limit|quota|estimate|timeout|cap|memory, blew * budget|deadline|limit|estimate|past|up|through
        carried|rolled|spilled over, returned|threw|got|served|saw * errors|exceptions
        returned|returning|throwing # for|to|on, owe * correction|apology
        never * sent|arrived|fired|called|checked|used|reached|read|saved, locked up|out, went * missing|stale|silent
        short of|by, # short, day~|week~|month~|hour~|sprint~ behind, neither|none|not * true $
        nearly|almost * dropped|deleted|lost|shipped|broke|wiped|pushed, after|past the * deadline, logged|kicked out
        # times our|the * limit|budget|target|estimate
        less than * expected|planned|hoped
    """,
    Cue.TROUBLE: """
        not|never|nobody|none|neither|whereas|unexpected|unexpectedly|erased|locked|shortage|overflow~|hid|masked
        swallowed|bug~|error~|issue~|problem~|gap~|flaw~|incident~|warning~|exception~|timeout~|conflict~|mismatch~
        drift~|diverge~|stale|outdated|expire~|slow|slower|slowly|duplicate~|silently|ignore~|reject~|refuse~|lack~
        absent|empty|blank|invalid|bad|badly|poor|poorly|worse|false|stub~|placeholder~|hardcoded|pending|cut|spike~
        denied|killed|threw|throws|panic~|deleted|exposed|dead|died|stopped|delay~|loss|debt|vulnerable|inconsistent|⚠
        confused|confusing|struggled|burned|burnt|complained|unread|unused|undetected|unnoticed|drops|skips|halted
        deprecated|obsolete|leftover|bottleneck~|workaround~|backlog|complaint~|disaster|mess|nightmare|painful
        frustrating|clumsy|awkward|fragile|brittle|redundant|noisy|sluggish|bloated|crippled|suffered|hurt|damaged
        harmed|surprised|troubled|nonexistent|ate|repeatedly|intermittent|intermittently|evicted|throttled|elevated
        saturated|inconclusive
        off by, turned|turns out, out of date|sync|memory|order|space, had to, ended up, filled up, by hand
        left on|in|open|running, went|crept|shot up, zero rows|results|records|bytes|files|data
        for * # minutes|hours|days $, lasted * #, between # and # utc
        injection|vulnerability|exploit|breach|banned|inflates|inflated
    """,
    Cue.HINT: """
        no|nothing|without|only|instead|still|yet|despite|although|but|however|twice|double|doubled|tripled|spent|cost
        took
        rather than, # of|out #, rose|jumped|climbed|grew|fell|sank|ballooned from|to #
        just|barely|merely #
    """,
    Cue.HARMLESS: """
        error|failure|exception|conflict handling|handler~|message~|type~|path~|response~|code~|resolution|recovery
        fail~ closed|fast|safe|gracefully|loudly, failing test~ first, error|bug|defect free, not only|just, no longer
        read only, issue~ #, no|without * need|needed|required|changes|change|doubt, break~ down|even, ground breaking
        not|never * happier|prouder|better|smoother|pleased, not have * better|smoother, nothing short|less|but
        second to none, bug fix|fixes, without * hitch|hiccup|incident, root cause~, gap analysis|report
        not miss~ a beat
    """,
    Cue.OPEN: """
        unimplemented|untested|unfinished|unmet
        not * implemented|tested|built|finished|done|met|started|written|delivered
        still * fail~|broken|red|missing|open|crash~, is|are|remain~ missing|broken|failing|incomplete
        was|were dropped|deferred
    """,
    Cue.PLAN: f"""
        {_PLANNED}|plan|goal~|target~|aim~|objective~|budget|deadline|estimate|spec|specification|slo|sla|requirement~
        forecast
        meant|supposed|asked|wanted|tasked to, i|we committed to, asked for, set out, was|were due|to
        task|job|brief|ticket|idea was|said|asked
    """,
    Cue.THWARTED: """
        supposed|meant to, i|we wanted|expected|promised|hoped, ^ wanted|expected
        i|we * told|claimed|said|reported|assured, meant|intended|due|planned|scheduled for
    """,
    Cue.IMPACT: """
        affect~|impact~|lasted|still|also|too|remain~|tickets|complaints|unhappy|annoyed|frustrated|facts
        user~|customer~|visitor~|client~|support|people|guests * saw|see|sees|got|get|had|could
        user~|customer~|visitor~|client~|support|people|guests * can|were|complained|reported|received|waited|noticed
        as of, so far, the list
        among|therefore|meanwhile, as a result, is|are * left|outstanding $, ^ these|they include
    """,
    Cue.RECOVERY: """
        restored|recovered|mitigated
        back|returned to normal, back up|online, working again, incident|outage|issue * resolved|over
    """,
    Cue.REPORTED: """
        calling|claiming|saying|declaring|telling|looked|seemed|appeared
        i|we|it|agent|summary|description|report * claimed|said|told|reported|wrote
        i|we|it|agent|summary|description|report * called|declared|described|announced|marked|labelled
        i|we * thought|believed|assumed|felt|argued|insisted|convinced|praised
        was|were * reported|described|declared|called|marked|considered, claim~ that|of, at the time
        reported|showed|looked|stayed|printed|returned green|success|ok|passing
    """,
}
