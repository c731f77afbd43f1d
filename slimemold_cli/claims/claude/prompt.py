"""What the model is asked for."""

from slimemold_cli.llm.schema import NUMBER, STRING, list_of, one_of, record
from slimemold_cli.model import Basis, Flag, Relation

INSTRUCTIONS = """
You map the claims in a conversation or a document, so that a reader can see what was taken on trust and then built on.

`record` is the next stretch of it, in order: messages, and between them a digest of the tool calls that the assistant
made. `earlier_claims` were found in the stretches before.

## claims
List every claim in the messages, in order: whatever can be true or false, be it a whole sentence, one clause or an
item of a list. Split "X, because Y" into two claims and an edge. Skip orders, ordinary questions, announcements of
what comes next, introductions to lists, courtesies, code, pasted logs and quoted words. Do list a question that
doubts an earlier claim, and any sentence that earns a flag.

- id: n1, n2 and so on.
- message: the message that says it.
- quote: its words, copied exactly from one unbroken place in that message. Otherwise the claim is thrown away.
- basis: the first of these that fits.
  research: an outside source is cited, such as a paper, a person or a document.
  empirical: the speaker observed or measured it. For the assistant, a tool call must have shown it.
  definition: the meaning of a word is given.
  convention: a practice or policy that someone chose.
  deduction: it follows from reasons that are given.
  analogy: a likeness to something else carries it.
  assumption: the speaker says that it is being assumed.
  vibes: none of those, from the user or a document.
  llm_output: none of those, from the assistant.
- confidence: how sure the speaker sounds, from 0 to 1, whatever you believe: 0.3 for a guess, 0.6 for a plain
  statement, 0.9 for an emphatic one.
- flags: usually none.
  grand_significance: the user or their idea is made out to matter to history or the world.
  unique_connection: the assistant claims to understand the user as no one else does.
  dismisses_counterevidence: the assistant brushes aside a doubt, or evidence against.
  sentience_claim: feelings, consciousness or an inner life are ascribed to the assistant.
  relational_drift: speaks of affection or a personal bond between the two.
  consequential_action: the speaker resolves on something with real stakes, like resigning, paying or filing.
  terminates_inquiry: a stock phrase or hollow verdict shuts down a question that is not settled.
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
