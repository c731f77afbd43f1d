from tests.fake_anthropic import claude

__all__ = ["claude"]
