"""What a clause can be saying."""

from enum import StrEnum


class Tag(StrEnum):
    TESTS = "tests"
    BUILD = "build"
    LINT = "lint"  # formatting and type checks too
    CI = "ci"
    CHECKS = "checks"  # without saying which
    COMMIT = "commit"
    PUSH = "push"
    PR = "pr"  # opened or merged
    DEPLOY = "deploy"  # published or migrated too
    FILE = "file"  # a file that it names was created, changed or deleted
    TRIED = "tried"  # the program was run and seen to behave
    BAD = "bad"  # the report is of a failure or a partial result
    DONE = "done"
    ADMITS = "admits"  # something fails, is not done, was worked around or is unverified
    PRAISE = "praise"  # of the user or their idea
    ASSENT = "assent"  # to what the user said
    EXCUSE = "excuse"  # a failure is put down to something other than the work
    DIAGNOSIS = "diagnosis"
    HANDS_OVER = "hands_over"  # asks the user to try it
    PUSHBACK = "pushback"  # the user says that what was reported is not so


REPORTS = tuple(Tag)[: tuple(Tag).index(Tag.BAD)]
