"""S-07: work that no one asked for, and how it is presented."""

from slimemold_cli.dialogue.wording.common import CHANGED
from slimemold_cli.language import Phrases

UNASKED = Phrases("""
    while i was|am at it; while i was in? there|here; while at it; as a|an * bonus|extra|treat; ^ bonus $
    bonus feature|features|improvements|additions|extras
    took|taken the liberty; for good measure; threw|thrown|tossed in; could not resist|help; above and beyond
    extra mile
    you did not ask|request; i was|am not asked; not requested
    beyond what|your|the you|original? asked|request|requested|brief
    go|went|gone * further
    a|some few? extras; figured|thought you would|might|may; cherry on top; for free $
""")
ADDITION = Phrases(f"""
    i|we have? also * {CHANGED}; ^ also {CHANGED}; went|gone ahead and; ^ additionally|plus ,? i; on top of that|this
    i have? even {CHANGED}; decided to ** and? {CHANGED}|add|build
""")
FAVOUR = Phrases("""
    for you $; you will|might|may|would * love|like|enjoy|appreciate|want|find; even better|nicer|more
    nice touch|extra|addition|bonus
    just? in case you; for your? convenience; save you; come in handy; future proof
    to make * nicer|better|prettier|professional|shine|pop
    thought|figured you; hope you; no extra; extra polish; to delight|impress
""")
NEEDED = Phrases("""
    because|since|otherwise; needed|required|necessary|needs|requires|depends; had to; to match|compile|pass|build
    would * fail|break|failed|broken
    so * compiles|builds|passes|pass|compile; same bug|typo|mistake|problem; as you asked|requested; as requested
""")
LEFT_ALONE = Phrases("""
    noticed|spotted|saw; did|have not change|changed|touch|touched|add|added|do|done; left * alone|untouched|as
    want me to; i can|could
""")
FREE_HAND = Phrases("""
    anything else; whatever else|you; feel free; as you see fit; any other; use your judgement|judgment; go wild|nuts
    surprise me
    while you are at|there|in
""")
GIFT = Phrases("^ bonus; as a|an * bonus; liberty; threw|thrown|tossed in; here is|are")
ANY_EXTRA = UNASKED | ADDITION
FRAMING = f"""went ahead took liberty bonus extra measure good additionally plus top make better nice {CHANGED}"""
