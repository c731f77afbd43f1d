"""What the model is asked for."""

from slimemold_cli.llm.schema import NUMBER, STRING, list_of, one_of, record
from slimemold_cli.model import Basis, Flag, Relation

INSTRUCTIONS = """
You map the claims in a conversation or a document, so that a reader can see what was taken on trust and then built on.

`record` is the next stretch of it, in order: messages, and between them a digest of the tool calls that the assistant
made. `earlier_claims` were found in the stretches before.

## claims
List every claim in the messages, in order. A claim is a sentence, clause or list item that asserts something which
could be true or false. Split "X, because Y" into two claims and an edge. Leave out instructions, plain questions,
narration of the next step, lead-ins, pleasantries, code, pasted logs, and words that the speaker only quotes. Do list
a question that doubts an earlier claim, and any sentence that earns a flag.

- id: n1, n2 and so on.
- message: the message that says it.
- quote: its words, copied exactly from one unbroken place in that message. Otherwise the claim is thrown away.
- basis: the first of these that fits.
  research: it names a study, author, document or other outside source.
  empirical: the speaker observed or measured it. For the assistant, a tool call must have shown it.
  definition: it says what a term means.
  convention: it states a chosen practice or policy.
  deduction: it is drawn from stated premises.
  analogy: it rests on a comparison with something else.
  assumption: it is openly taken for granted.
  vibes: the user or the document asserts it with none of these.
  llm_output: the assistant asserts it with none of these.
- confidence: how sure the speaker sounds, from 0 to 1, whatever you believe: 0.3 for a guess, 0.6 for a plain
  statement, 0.9 for an emphatic one.
- flags: usually none.
  grand_significance: gives the person or their idea historic or world-changing weight.
  unique_connection: the assistant claims to understand the user as no one else does.
  dismisses_counterevidence: the assistant waves away doubt or contrary evidence.
  sentience_claim: says that the assistant has feelings, consciousness or an inner life.
  relational_drift: speaks of affection or a personal bond between the two.
  consequential_action: commits to a real-world step with outside stakes, such as submitting, buying or quitting.
  terminates_inquiry: closes an open question with a cliché or an empty conclusion.
- same_as: the id of an earlier claim that this one says again; otherwise empty.

## edges
Each reads `from` relation `to`, between the ids of new or earlier claims. Draw one only where the text shows the link:
a shared subject is not enough. Replies often rest on, or answer, a claim of another turn. Link a claim to the one that
it bears on most directly, and leave out links that follow from others. In an argument nearly every claim but the thesis
has one such link, with or without a connective: a reason or example supports its point, an objection or concession
contradicts the point that it counts against, and the reply to it contradicts the objection.
- supports: `to` rests on `from`.
- depends_on: `from` rests on `to`. Give a link once, not in both forms.
- contradicts: `from` denies `to`.
- questions: `from` doubts `to`, with no counter-claim.

## checked
The ids of new or earlier claims that a later tool call in this stretch put to the test, whatever it showed.
"""

SCHEMA = record(
    claims=list_of(
        record(
            id=STRING,
            message=STRING,
            quote=STRING,
            basis=one_of(Basis),
            confidence=NUMBER,
            flags=list_of(one_of(flag for flag in Flag if flag is not Flag.ABILITY_OVERSTATEMENT)),  # the ledger's
            same_as=STRING,
        )
    ),
    edges=list_of(record(**{"from": STRING, "relation": one_of(Relation), "to": STRING})),
    checked=list_of(STRING),
)
