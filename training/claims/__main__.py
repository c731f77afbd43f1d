"""Trains the local engine's models, or scores them on projects that they never saw."""

from __future__ import annotations

import argparse
from pathlib import Path

from slimemold_cli.files import replace_file
from slimemold_cli.language import linear
from training import sessions, trainer
from training.claims import flags, kinds, links

MODELS = {"claims": kinds, "flags": flags, "links": links}  # links are learned on what the other two find


def print_scores(name: str, examples: list[trainer.Example]) -> None:
    model = MODELS[name]
    scores = trainer.held_out(examples, model.LABELS, model.OPTIONS)
    for label in model.LABELS:
        known = [at for at, one in enumerate(examples) if label in one.labels or label not in one.unknown]
        true = {at for at in known if label in examples[at].labels}
        found = {at for at in known if scores[at][label] >= model.OPTIONS.thresholds.get(label, 0.5)}
        print("{:<8}{:<28}F1 {:.2f}  precision {:.2f}  recall {:.2f}".format(name, label, *trainer.f1(found, true)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=Path, default=Path(".sessions"), help="the folder that holds or gets them")
    parser.add_argument("--evaluate", action="store_true", help="score on projects left out; change no weights")
    parser.add_argument("--only", choices=MODELS, help="one model")
    arguments = parser.parse_args()
    try:
        sessions.fetch(arguments.sessions)
        for name in [arguments.only] if arguments.only else MODELS:
            model = MODELS[name]
            examples = list(model.examples(arguments.sessions))
            if arguments.evaluate:
                print_scores(name, examples)
            else:
                replace_file(linear.WEIGHTS / f"{name}.bin", [trainer.train(examples, model.LABELS, model.OPTIONS)])
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
