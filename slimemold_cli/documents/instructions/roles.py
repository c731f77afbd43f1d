"""The keys and names by which pipelines say who does the work and who judges it."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


AUTHORING = _words(
    """write writes writing writer draft drafts drafting drafter generate generates generation generator implement
    implements implementation implementer code coding coder build builds builder execute executes executor author
    create creates creator produce produces producer compose develop developer fix revise answer solve summarize"""
)
ALSO_NOUNS = _words("code draft implementation build answer fix")
JUDGING = _words(
    """review reviews reviewer reviewing critic critique critiques criticize approve approves approval approver judge
    judges evaluate evaluates evaluation evaluator grade grades grader assess assesses assessment audit audits auditor
    signoff qa verifier validator"""
)
FOLLOW_UP = _words("address apply respond incorporate request await wait prepare")  # "address the review"
# In order of preference.
ACTOR_KEYS = """agent agent_id agentId agent_name actor assignee assigned_to performed_by by who owner executor worker
    persona role""".split()
STEP_KEYS = "name id step stage phase type kind action task role".split()
TEXT_KEYS = "description prompt instructions instruction goal".split()
AUTHOR_KEYS = _words("author writer generator implementer executor producer coder builder creator worker agent")
NAME_KEYS = _words("name id")
JUDGE_KEYS = _words("reviewer reviewed critic approver approved judge evaluator grader auditor verifier validator")
NOT_AN_AGENT = _words("model llm provider temperature prompt version")
SELF = frozenset({"self", "same", "itself", "author", "same_agent", "same agent", "same-agent"})
ISOLATION = _words("fresh isolated isolate blind independent separate new")
