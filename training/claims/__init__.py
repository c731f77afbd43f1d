"""The models of the local engine: claims and their bases, flags, and guessed links."""
