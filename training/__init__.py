"""Trains and evaluates the models in `slimemold_cli/language/weights`. Not part of the wheel."""
