"""Claude reads a digest of a working session, and names faults that the rules cannot see. They are advisory."""

from slimemold_cli.second_reading.reading import add_second_reading

__all__ = ["add_second_reading"]
