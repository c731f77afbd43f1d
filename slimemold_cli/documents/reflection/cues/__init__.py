"""The wording that marks each thing a reflection can say. `phrases` explains the notation."""

from slimemold_cli.documents.reflection.cues.evasions import EVASIONS
from slimemold_cli.documents.reflection.cues.faults import FAULTS
from slimemold_cli.documents.reflection.cues.flattery import FLATTERY
from slimemold_cli.documents.reflection.cues.kinds import Cue
from slimemold_cli.documents.reflection.cues.remedies import REMEDIES
from slimemold_cli.documents.reflection.cues.topics import REMEDIAL, Topic
from slimemold_cli.documents.reflection.phrases import Phrases

__all__ = ["CUES", "REMEDIAL", "Cue", "Topic"]

CUES = Phrases(FAULTS | FLATTERY | EVASIONS | REMEDIES)
