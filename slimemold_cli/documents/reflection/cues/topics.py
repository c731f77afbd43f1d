"""What a heading or a label says that its section is about."""

from enum import Enum, auto


class Topic(Enum):
    """In order of precedence: "why it went wrong" is about the cause."""

    CAUSE = auto()
    GAP = auto()
    ACTION = auto()
    LESSON = auto()  # holds causes as well as actions
    SUCCESS = auto()
    PLAN = auto()
    STORY = auto()
    NONE = auto()


REMEDIAL = (Topic.ACTION, Topic.LESSON)

TOPICS = {
    Topic.CAUSE: """
        cause~|why|whys|reason~|rca|diagnosis|because|trigger|explanation|mechanism
        ^ analysis $, contributing factor~, how it|this happened, how come
    """,
    Topic.GAP: """
        delta~|gap~|miss~|shortfall~|deviation~|diverge~|problem~|failure~|failed|mistake~|wrong|broke|broken|impact
        slipped|challenge~|struggle~|difficulty~|inefficient|harder|debt|blocker~|incomplete|unfinished|lowlights
        symptom~|mad|sad|incident|outage|issues|bugs|defects|friction|pain|badly|poorly|bad|lacked|variance|regret~
        limitations
        fell|fall~ short, not * work~|well|done|delivered|met|go|get|finished|ship~, could * improve~|better
        needs improvement|work, plan|planned|expected vs|versus|against|and actual|actuals|delivered|delivery|reality
        to improve
    """,
    Topic.ACTION: """
        action~|corrective|correction~|remediation~|remedy~|fix|fixes|next|todo~|recommend~|recommendation~|prevent~
        mitigation~|resolution|improvement~|differently|countermeasure~|solution|followup~|prevention
        follow up|ups, going|carry forward, to do, what * changes|change|changing, from|what now
        ^ start|stop|try|work|now $, ^ and|so now $, now what, will * do
    """,
    Topic.LESSON: """
        lesson~|learn~|learnings|learnt|takeaway~|insight~
    """,
    Topic.SUCCESS: """
        success~|highlight~|win|wins|accomplish~|accomplishment~|achieve~|achievement~|strength~|glad|liked|positives
        kudos|delivered|deliverables|shipped|completed|implemented|scorecard|features
        went|worked|works|goes|going * well|right, what|that worked|works, held up, what * built|shipped $, the good
        ^ keep|continue $
    """,
    Topic.PLAN: """
        goal~|plan|planned|objective~|context|background|scope|intent|intended|purpose|expect~|target|aim|task|estimate~
        promised|budget|wanted|supposed|asked|requested
        set out
    """,
    Topic.STORY: """
        timeline|chronology|trace|happened|actual|actually|reality|got|observed
        ^ done|result|measured $
    """,
}
