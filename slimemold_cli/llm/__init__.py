"""Structured requests to Claude. Nothing else imports the SDK, and every failure is an `EngineError`."""

from slimemold_cli.llm.asking import ask, check_backend
from slimemold_cli.llm.deadline import until
from slimemold_cli.llm.request import Answer, Request
from slimemold_cli.llm.usage import Usage, current_usage, metering
from slimemold_cli.llm.workers import concurrently

__all__ = ["Answer", "Request", "Usage", "ask", "check_backend", "concurrently", "current_usage", "metering", "until"]
