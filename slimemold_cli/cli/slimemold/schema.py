from importlib.resources import files


def command() -> None:
    """Print the JSON Schema of what `audit`, `review` and `sycophancy detect` give with `--format json`.

    Example: slimemold schema > report.schema.json

    Exit codes: 0 printed, 2 wrong usage.
    """
    print(files("slimemold_cli.report").joinpath("report.schema.json").read_text(encoding="utf-8"), end="")
