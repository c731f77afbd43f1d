"""The phrases that each pattern looks for, in the notation of `patterns.phrases`."""
