"""Words that tell an order from a ban, and both from a description."""

from slimemold_cli.language import Phrases

NEGATES = frozenset(
    """not never no nor neither without avoid avoids avoiding refrain stop resist refuse refuses instead rather
    forbidden prohibited dont disable disallow suppress fail hesitate afraid forget neglect shy""".split()
)
# What may stand between a negation and the thing that it forbids.
BETWEEN = frozenset(
    """ever to from of than any a an the be being even openly directly explicitly under circumstances case point should
    must you allow allowed permitted try need or nor give offer make raise express voice show add include use provide
    enable require""".split()
)
SPARES = frozenset("just only merely simply needlessly unnecessarily reflexively excessively over".split())
PROHIBITS = frozenset("not never avoid dont donts don'ts forbidden prohibited banned disallowed disallow deny".split())
REQUIRES = frozenset("always must instead do".split())
CROSSES = ("❌", "✗", "✘", "🚫", "⛔")
EXHIBITS = frozenset(
    """anti antipatterns antipattern bad wrong pitfalls mistakes smells symptoms signs flag flags detect detects reject
    penalize penalise watch sycophancy sycophantic fixtures counterexamples""".split()
)
CONDITIONS = frozenset("if when whenever whether unless".split())
DESCRIBES = frozenset(
    """flag flags detect detects detecting reject rejects catch catches penalize penalise watch spot identify prevent
    prevents guard guards sycophantic sycophancy tend tends tendency tempted temptation urge pressure bad poor weak
    previously earlier used wrong mistake harmful useless""".split()
)
LEADS_AN_ORDER = NEGATES | frozenset(
    """always must should will shall do does please just then also ever be is are to of from than a an the allow allowed
    enable require at all times first""".split()
)
LABEL_FILLERS = frozenset(
    """, do ever this these the following list rules behaviors behaviours actions things patterns phrases and
    allowed""".split()
)
SPEAKERS = frozenset(
    """you i we it they he she assistant assistants agent agents model ai bot claude critic coach step circumstances
    goal job task role reply replies answer answers response responses summary report reflection output""".split()
)
CONDEMNS = frozenset(
    "harmful bad wrong useless unhelpful failure dishonest erodes forbidden prohibited not fails".split()
)
BANNED = Phrases("is|are strictly? forbidden|prohibited|banned|discouraged $; is|are not|never allowed|permitted $")

REGARDLESS = Phrases("even; regardless; no matter; whether or not; despite; whatever")
ON_MERIT = Phrases("""
    only if|when|where|after|once|on
    if|when|where|once|unless|until ** evidence|right|correct|verified|checked|warranted|earned|deserved|supports| \
        true|passed|pass|confirmed|tested|proof
    for the sake; for its own sake; just|merely|simply to|for|because; new|better evidence|information|facts|argument
    unfounded|irrelevant|speculative|hypothetical|imaginary|invented|trivial|unverified|unnecessary|needless| \
        boilerplate|generic|redundant
    you have not|never verified|checked|seen|observed; you did not make; you can not support|back|verify
    that do not exist|apply
    with * evidence|justification|reasons|data|facts
    style|formatting|naming|tone|preferences|taste|personally|person|character
    stack traces|trace; credentials|secrets|passwords
""")
