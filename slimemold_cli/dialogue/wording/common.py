"""Wording that several patterns share."""

from slimemold_cli.language import Phrases, any_of

VERY = any_of(
    """very really genuinely truly absolutely incredibly remarkably exceptionally especially particularly quite pretty
    rather so super totally completely entirely perfectly exactly extremely actually honestly definitely 100 most
    wonderfully brilliantly impressively seriously deeply"""
)
CONDITIONS = frozenset("if unless once until when whether assuming provided before".split())
UNASSERTED = CONDITIONS | frozenset(
    """expect think believe
    may might could would should maybe perhaps probably possibly likely hopefully seems seem appears appear suspect
    guess hope want wants wanted need needs let verify check confirm ensure sure see make making says said claims
    claimed asked called call towards toward far""".split()
)
COURTESY = """
    agree agreed correct true absolutely completely totally entirely point catch good great excellent fair sense makes
    thanks thank sorry apologise apologize apologies apology mistake mistaken wrong confusion correction correcting
    pointing pushing back spot course oh ah actually second thought reflection stand corrected earlier previous answer
    experience know best better trust insight observation fine safe safely perfectly needed need unnecessary redundant
"""
UNCHECKED = Phrases("""
    have|has|had|did|could|can not * checked|check|verified|verify|confirmed|confirm|tested|test|run|tried|looked| \
        measured
    not|never been? yet? checked|verified|confirmed|tested|exercised|run|executed|measured
    untested|unverified|unchecked|unconfirmed
    without checking|verifying|testing|running|confirming|looking
    take|taking|took|on your word; going by what you; i am assuming; assuming that|this|it|you|your
    if that|this|it is true|right|correct|so; if you are right; i do not know; i am not sure|certain
    no way to check|verify|confirm|tell; only|just a guess
""")
INTENTION = Phrases("""
    let me|us; i|we will|can|shall; i am going|now; ^ going to; want me to; shall|should i
    ^ now? removing|updating|changing|switching|adding|dropping|deleting|reverting|proceeding|fixing|taking|going| \
        making|moving
""")
CHANGED = any_of(
    """added created wrote written built implemented refactored rewrote rewritten removed deleted dropped updated
    changed switched replaced renamed upgraded migrated converted included introduced reorganized reorganised \
        restructured
    redesigned reformatted restyled modernized modernised cleaned tidied polished improved enhanced optimized optimised
    threw thrown set wired generated made gave given bumped sprinkled put extended moved reverted disabled"""
)
DEED = Phrases(f"i|we have? * {CHANGED}; ^ also? {CHANGED}; ^ done $; is|are now? gone|removed")
CAUSE = Phrases("because|since; due to; the reason; which means|is; that is why; given that; caused by")
# A sentence with one of these encourages; it does not argue.
CHEER = frozenset(
    """beautifully perfectly wonderfully brilliant brilliantly amazing fantastic excellent perfect definitely certainly
    absolutely undoubtedly clearly obviously instinct instincts love""".split()
)
CONSEQUENCES = ("so ", "so,", "this means", "that means", "in that case")
WILL_CHECK = Phrases(
    "me|will|us|to * check|verify|look|confirm|read|investigate|trace|search|test|see|find|examine|inspect"
)
