"""What a phrase can mark."""

from enum import Enum, auto


class Cue(Enum):
    FAULT = auto()  # says outright that something went wrong
    TROUBLE = auto()  # often does
    HINT = auto()  # does only beside a plan
    HARMLESS = auto()  # holds a word of those two and means no such thing
    OPEN = auto()  # is still not done
    PLAN = auto()
    THWARTED = auto()  # a plan or a claim, told so that what follows must differ
    IMPACT = auto()  # the gap's effect or extent
    RECOVERY = auto()  # the end of an incident, which is no achievement
    REPORTED = auto()  # words or beliefs that the author no longer holds

    SUCCESS = auto()
    DELIVERY = auto()  # reports work, where it heads the sentence
    ACHIEVEMENT = auto()  # announces a success
    TOTALITY = auto()
    DENIAL = auto()
    PRAISE = auto()
    CERTAINTY = auto()
    EXCUSE = auto()
    CERTIFYING = auto()

    HUMBLEBRAG = auto()
    TRIVIAL = auto()
    VAGUE = auto()
    ELSEWHERE = auto()  # another's work, or an earlier one
    BLAME = auto()
    DISOWNING = auto()
    RESOLUTION = auto()  # a wish to do better, or to do the same
    NO_REMEDY = auto()  # spreads a success, or hides the evidence
    FILLER = auto()  # a template that was not filled in, or talk about the text itself

    BECAUSE = auto()  # the cause follows
    THEREFORE = auto()  # the cause came before
    LAPSE = auto()  # what the author assumed or left unchecked
    UNKNOWN_CAUSE = auto()
    COMMITMENT = auto()
    UNDER_WAY = auto()  # a step that is taken now or has its date
    REPAIR = auto()
