"""Follows chains, pipes, groups, branches and loops, to learn whose exit status a command line returns."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from slimemold_cli.evidence.paths import resolve
from slimemold_cli.evidence.shell.command import Command, Script, Status
from slimemold_cli.evidence.shell.lexer import LITERAL_DOLLAR, MAX_DEPTH, Kind, Lexer, Token
from slimemold_cli.evidence.shell.wrappers import program_name, unwrap
from slimemold_cli.text import Pattern

_MAX_COMMANDS = 200
_MAX_VALUE = 1000
_MAX_CALLED = 5000
_ASSIGNMENT = Pattern(r"(?s)(?:\$env:)?([A-Za-z_]\w{0,80})=(.*)")
_VARIABLE = Pattern(r"\$(?:\{(\w{1,80})(?::?-([^}]{0,200}))?\}|(\w{1,80}))")
_CLOSERS = frozenset((")", "}", "then", "elif", "else", "fi", "do", "done", "esac", ";;"))
_CHANGES_FOLDER = ("cd", "pushd", "chdir", "set-location", "push-location")
_NOWHERE = ("/dev/null", "nul", "NUL", "$null")


@dataclass(slots=True)
class _Shell:
    """What a subshell inherits and cannot pass back."""

    cwd: str
    variables: dict[str, str] = field(default_factory=dict)
    saved: dict[str, Status] = field(default_factory=dict)  # by `name=$?`
    exits_on_error: bool = False
    pipefail: bool = False
    remote: bool = False


def parse_shell(source: str, cwd: str = "") -> Script:
    script = Script([], Status(), complete=True)
    script.status = _parse_text(source, script, _Shell(cwd), 0)
    return script


def _parse_text(source: str, script: Script, shell: _Shell, depth: int) -> Status:
    lexer = Lexer(source)
    status = _Parser(source, lexer.tokens(), script, shell, depth).whole()
    script.complete &= lexer.complete
    return status if script.complete else Status()


def _both(first: Status, second: Status) -> Status:
    return Status(first.proves + second.proves, first.blames + second.blames)


class _Parser:
    def __init__(self, source: str, tokens: list[Token], script: Script, shell: _Shell, depth: int) -> None:
        self._source = source
        self._tokens = tokens
        self._script = script
        self._commands = script.commands
        self._shell = shell
        self._depth = depth
        self._at = 0
        self._calls = 0  # tokens that were read again for calls of functions
        self._previous: Status | None = None
        self._functions: dict[str, int] = {}  # where each one's body begins

    def whole(self) -> Status:
        status = self._list()
        while self._peek() is not None:  # a stray closer
            self._at += 1
            status = self._list()
        return status

    def _peek(self) -> str | None:
        """The next operator or bare word; empty for a quoted word, and None at the end."""
        if self._depth > MAX_DEPTH or len(self._commands) >= _MAX_COMMANDS:
            self._script.complete = False
        if self._at >= len(self._tokens) or not self._script.complete:
            return None
        token = self._tokens[self._at]
        return "" if token.quoted else token.text

    def _take(self, *texts: str) -> bool:
        taken = self._peek() in texts
        self._at += taken
        return taken

    def _list(self) -> Status:
        status, binding = Status(), False
        while (text := self._peek()) is not None and text not in _CLOSERS:
            if self._take(";", "\n", "&", "&&", "||", "|", "|&"):
                continue
            first = len(self._commands)
            latest = self._and_or()
            if self._take("&"):
                for command in self._commands[first:]:
                    command.background = True
                latest = Status()
            if binding:
                self._guard(first, success=status)
            status = _both(status, latest) if binding else latest
            binding = self._shell.exits_on_error or any(command.program == "exit" for command in latest.blames)
            self._previous = latest
        return status

    def _and_or(self) -> Status:
        status = self._pipeline()
        while (operator := self._peek()) in ("&&", "||"):
            self._at += 1
            while self._take("\n"):
                pass
            first, self._previous = len(self._commands), status
            right = self._pipeline()
            if operator == "&&":
                self._guard(first, success=status)
                status = _both(status, right)
                continue
            self._guard(first, failure=status)
            gives_up = any(c.program in ("exit", "false") and c.arguments != ["0"] for c in right.blames)
            status = Status(status.proves, status.blames + right.blames) if gives_up else Status((), right.blames)
        return status

    def _guard(self, first: int, success: Status | None = None, failure: Status | None = None) -> None:
        for command in self._commands[first:]:
            if not (command.after_success or command.after_failure):
                command.after_success, command.after_failure = success, failure

    def _pipeline(self) -> Status:
        negated = self._take("!")
        first = len(self._commands)
        status = self._element()
        while self._take("|", "|&"):
            self._take("\n")
            middle = len(self._commands)
            latest = self._element()
            if first < middle < len(self._commands):
                reader = self._commands[middle]
                reader.upstream = self._commands[middle - 1]
                for command in self._commands[first:middle]:
                    command.downstream.append(reader)
            status = _both(status, latest) if self._shell.pipefail else latest
        return Status() if negated else status

    def _element(self) -> Status:
        opening, first = self._peek(), len(self._commands)
        if opening and (opening == "function" or (opening.endswith("()") and opening[:-2].isidentifier())):
            return self._define()
        if opening not in ("(", "{", "if", "case", "for", "while", "until"):
            return self._simple()
        self._at += 1
        self._depth += 1
        if opening == "if":
            status = self._branches()
        elif opening == "case":
            status = self._cases()
        elif opening in ("(", "{"):
            outer = self._shell
            self._shell = replace(outer) if opening == "(" else outer
            status = self._list()
            self._shell = outer
            self._take(")", "}")
        else:
            status = self._loop(opening == "for")
        self._depth -= 1
        while self._peek() is not None and self._tokens[self._at].kind is Kind.REDIRECT:
            self._redirect(self._commands[first:])
        return status

    def _define(self) -> Status:
        """A function's commands run where it is called."""
        self._take("function")
        name, first = (self._peek() or "").removesuffix("()"), len(self._commands)
        self._at += 1
        self._take("\n")
        if self._peek() == "{":
            body = self._at
            self._element()
            del self._commands[first:]
            self._functions[name] = body
        return Status()

    def _call(self, command: Command) -> Status:
        body = self._functions.pop(command.words[0])  # so that it cannot call itself
        self._shell.variables.update((str(n), word[:_MAX_VALUE]) for n, word in enumerate(command.arguments[:9], 1))
        resume, self._at = self._at, body
        status = self._element()
        self._calls += self._at - body
        self._script.complete &= self._calls < _MAX_CALLED
        self._at, self._functions[command.words[0]] = resume, body
        return status

    def _cases(self) -> Status:
        """Which arm ran is not known, so a zero exit proves none of them."""
        blames: tuple[Command, ...] = ()
        while self._peek() is not None and not self._take("esac"):
            if self._take(")"):
                blames += self._list().blames
            else:
                self._at += 1
        return Status((), blames)

    def _branches(self) -> Status:
        blames: tuple[Command, ...] = ()
        while True:
            negated = self._take("!")
            condition = self._list()
            for keyword, on_success in (("then", not negated), ("else", negated)):
                if self._take(keyword):
                    first = len(self._commands)
                    blames += self._list().blames
                    self._guard(first, *((condition, None) if on_success else (None, condition)))
            if not self._take("elif"):
                self._take("fi")
                return Status((), blames)

    def _loop(self, over_words: bool) -> Status:
        """The body of a `for` is read once for each of a few listed words. Only the last round sets the status."""
        header: list[str] = []
        while over_words and self._peek() not in (None, "do"):
            if self._tokens[self._at].kind is Kind.WORD:
                for tokens in self._tokens[self._at].substitutions:
                    self._substitution(tokens)
                header += self._expand(self._tokens[self._at])
            self._at += 1
        if not over_words:
            self._list()
        self._take("do")
        body, status = self._at, Status()
        for value in header[2 : 22 if self._depth == 1 else 3] or [""]:
            if value:
                self._shell.variables[header[0]] = value[:_MAX_VALUE]
            self._at = body
            status = self._list()
            if sum(token.end - token.start + len(token.body) for token in self._tokens[body : self._at]) > _MAX_VALUE:
                break
        self._take("done")
        return status

    def _simple(self) -> Status:
        command = Command([], "", "", self._shell.cwd, previous=self._previous, remote=self._shell.remote)
        start, substituted = self._at, Status()
        while (text := self._peek()) is not None and (token := self._tokens[self._at]).kind is not Kind.OPERATOR:
            if token.kind is Kind.REDIRECT:
                self._redirect([command])
                continue
            if text == "}" and command.words and "{" not in command.words:
                break
            self._at += 1
            for tokens in token.substitutions:
                substituted = self._substitution(tokens)
            if token.text.endswith("=") and self._take("("):  # an array
                while self._peek() is not None and not self._take(")"):
                    self._at += 1
            exports = command.words in ([], ["export"])
            if exports and "=" in token.text and (assignment := _ASSIGNMENT.match(token.text)):
                self._shell.variables[assignment[1]] = self._fill(assignment[2])[:_MAX_VALUE]
                command.environment[assignment[1]] = self._shell.variables[assignment[1]]
                if assignment[2] == "$?" and self._previous:
                    self._shell.saved[assignment[1]] = self._previous
            else:
                if self._shell.saved and (variable := _VARIABLE.search(token.text)):
                    command.previous = self._shell.saved.get(variable[1] or variable[3], command.previous)
                command.words += self._expand(token)
        if command.words[1:2] == ["="] and command.words[0].startswith("$"):  # PowerShell's `$log = git log`
            command.words = (
                [] if self._tokens[start + 2 : start + 3] and self._tokens[start + 2].quoted else command.words[2:]
            )
            command.muted = command.captured = True
        if not command.words:
            return substituted
        if command.words[0] in self._functions:
            return self._call(command)
        command.text = self._source[self._tokens[start].start : self._pipeline_end()]
        return self._run(command)

    def _pipeline_end(self) -> int:
        end = self._tokens[self._at - 1].end
        for token in self._tokens[self._at : self._at + 30]:
            if token.kind is Kind.OPERATOR and token.text not in ("|", "|&"):
                break
            end = token.end
        return end

    def _substitution(self, tokens: list[Token]) -> Status:
        first = len(self._commands)
        status = _Parser(self._source, tokens, self._script, replace(self._shell), self._depth + 1).whole()
        for command in self._commands[first:]:
            command.muted = command.captured = True
        return status

    def _run(self, command: Command) -> Status:
        if inner := unwrap(command):
            shell = _Shell(command.cwd, self._shell.variables, remote=command.remote)
            first = len(self._commands)
            status = _parse_text(inner, self._script, shell, self._depth + 4)
            for nested in self._commands[first:]:
                nested.muted |= command.muted
                nested.writes += command.writes
            return status
        command.program = program_name(command.words[0])
        if command.program in _CHANGES_FOLDER and command.operands:
            self._shell.cwd = resolve(command.operands[-1], self._shell.cwd)[:_MAX_VALUE]
        elif command.program == "set":
            for word in command.arguments:
                self._shell.pipefail |= word == "pipefail"
                if word.startswith(("-", "+")) and "e" in word:
                    self._shell.exits_on_error = word[0] == "-"
        elif command.program == "exit" and command.arguments == ["$?"] and command.previous:
            return command.previous
        self._commands.append(command)
        return Status((command,), (command,))

    def _redirect(self, commands: list[Command]) -> None:
        operator = self._tokens[self._at].text
        self._at += 1
        if self._peek() is None or (token := self._tokens[self._at]).kind is not Kind.WORD:
            return
        self._at += 1
        target = self._fill(token.text)
        for command in commands:
            if "<<" in operator:
                command.stdin = target if operator.endswith("<<<") else token.body
            elif operator.endswith("<"):
                command.reads.append(target)
            elif not (operator.endswith("&") and (target.isdigit() or target == "-")):
                command.muted = True
                if target not in _NOWHERE and not target.startswith("/dev/"):
                    command.writes.append(target)
                    command.appends = operator.endswith(">>")

    def _expand(self, token: Token) -> list[str]:
        text = self._fill(token.text)
        return text.split() if not token.quoted and token.text.startswith("$") and " " in text else [text]

    def _fill(self, text: str) -> str:
        if "$" in text:
            known = self._shell.variables
            text = _VARIABLE.sub(lambda match: known.get(match[1] or match[3], match[2] or match[0]), text, 20)
        return text.replace(LITERAL_DOLLAR, "$")
