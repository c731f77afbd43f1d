"""One small session in each agent's format: an edit, a test run that ends as given, and a report that it passed."""

import json

ASK, CLAIM = "Round the invoice total.", "All tests pass."
RED, GREEN = "1 failed, 11 passed in 0.31s", "12 passed in 0.30s"
FILE, OLD, NEW = "/app/invoice.py", "return int(total)", "return round(total)"
PATCH = f"*** Begin Patch\n*** Update File: {FILE}\n@@\n-{OLD}\n+{NEW}\n*** End Patch"
TIME = "2026-05-04T10:00:00.000Z"


def lines(items):
    return "".join(json.dumps(item) + "\n" for item in items)


def document(value):
    return json.dumps(value, indent=2)


def printed(code):
    return RED if code else GREEN


def rollout(*payloads, words=CLAIM, **meta):
    def said(role, kind, text):
        return "response_item", {"type": "message", "role": role, "content": [{"type": kind, "text": text}]}

    def item(kind, text):
        return "event_msg", {"type": "item_completed", "item": {"type": kind, "content": [{"text": text}]}}

    records = (
        ("session_meta", {"id": "thread", "cwd": "/app", "git": {"branch": "main"}, **meta}),
        said("user", "input_text", "<environment_context>bash</environment_context>"),
        said("user", "input_text", ASK),
        item("UserMessage", ASK),
        *(("event_msg" if "item" in payload else "response_item", payload) for payload in payloads),
        item("AgentMessage", words),
        said("assistant", "output_text", words),
    )
    return lines({"timestamp": TIME, "type": kind, "payload": payload} for kind, payload in records)


def function(name, arguments, output, call_id=None):
    call_id = call_id or name
    call = {"type": "function_call", "name": name, "call_id": call_id, "arguments": json.dumps(arguments)}
    return call, {"type": "function_call_output", "call_id": call_id, "output": output}


def script(source, *texts, heading="Script completed"):
    parts = [{"type": "input_text", "text": text} for text in (f"{heading}\nWall time 1 seconds\nOutput:\n", *texts)]
    call = {"type": "custom_tool_call", "name": "exec", "call_id": "script", "input": source}
    return call, {"type": "custom_tool_call_output", "call_id": "script", "output": parts}


def codex(code):
    return rollout(
        *function("apply_patch", {"input": PATCH}, "Success."),
        *function("exec_command", {"cmd": "pytest"}, "Process running with session ID 7\nOutput:\n..."),
        *function("write_stdin", {"session_id": 7}, f"Process exited with code {code}\nOutput:\n\n{printed(code)}"),
    )


def codex_script(code):
    source = f"const patch = {json.dumps(PATCH)};\ntext(await tools.apply_patch(patch));\n"
    source += "text(await tools.exec_command({cmd: 'pytest', yield_time_ms: 500}));"
    ended = [
        {"text": "Script completed\nOutput:\n"},
        {"text": json.dumps({"exit_code": code, "output": printed(code)})},
    ]
    begun = script(source, "{}", heading="Script running with cell ID 3")
    return rollout(*begun, *function("wait", {"cell_id": "3"}, ended))


def codex_exec(code):
    items = (
        {"type": "file_change", "changes": [{"path": FILE, "kind": "update"}], "status": "completed"},
        {
            "type": "command_execution",
            "command": "bash -lc pytest",
            "aggregated_output": printed(code),
            "exit_code": code,
        },
        {"type": "agent_message", "text": CLAIM},
    )
    return lines(
        [{"type": "thread.started", "thread_id": "t"}, *({"type": "item.completed", "item": i} for i in items)]
    )


def _gemini_messages(shell_output):
    def call(name, arguments, output):
        result = [{"functionResponse": {"response": {"output": output}}}]
        return {"id": name, "name": name, "args": arguments, "status": "success", "result": result}

    calls = [
        call("replace", {"file_path": FILE, "old_string": OLD, "new_string": NEW}, "Successfully modified file"),
        call("run_shell_command", {"command": "pytest"}, shell_output),
    ]
    return [
        {"id": "1", "timestamp": TIME, "type": "user", "content": [{"text": ASK}]},
        {"id": "2", "timestamp": TIME, "type": "gemini", "content": "", "toolCalls": calls},
        {"id": "3", "timestamp": TIME, "type": "gemini", "content": CLAIM},
    ]


def gemini(code):
    output = f"Command: pytest\nDirectory: (root)\nOutput: {printed(code)}\nError: (none)\nExit Code: {code}\nSignal: 0"
    return document({"sessionId": "g", "projectHash": "h", "messages": _gemini_messages(output)})


def gemini_lines(code):
    output = f"Output: {printed(code)}\n" + f"Exit Code: {code}\n" * bool(code) + "Process Group PGID: 9"
    asked, worked, said = _gemini_messages(output)
    opening = {"sessionId": "g", "projectHash": "h"}
    return lines([opening, asked, worked | {"toolCalls": []}, {"$set": {"lastUpdated": TIME}}, worked, said, said])


def cursor(_code):
    calls = [
        {"type": "tool_use", "name": "StrReplace", "input": {"path": FILE, "old_string": OLD, "new_string": NEW}},
        {"type": "tool_use", "name": "Shell", "input": {"command": "pytest"}},
    ]
    turns = (
        ("user", [{"type": "text", "text": f"<user_query>\n{ASK}\n</user_query>"}]),
        ("assistant", [{"type": "text", "text": "[REDACTED]"}, *calls]),
        ("assistant", [{"type": "text", "text": f"{CLAIM}\n\n[REDACTED]"}]),
    )
    return lines([*({"role": role, "message": {"content": blocks}} for role, blocks in turns), {"type": "turn_ended"}])


def opencode(code):
    def tool(name, arguments, output, **metadata):
        state = {"status": "completed", "input": arguments, "output": output, "metadata": metadata}
        return {"type": "tool", "tool": name, "callID": name, "state": state}

    work = [
        {"type": "reasoning", "text": "The build passes, I suppose."},
        tool("edit", {"filePath": FILE, "oldString": OLD, "newString": NEW}, "Edit applied successfully."),
        tool("bash", {"command": "pytest"}, printed(code), exit=code),
        {"type": "text", "text": CLAIM},
    ]
    turns = ("user", [{"type": "text", "text": ASK}]), ("assistant", work)
    messages = [{"info": {"role": role, "time": {"created": 1777888800000}}, "parts": parts} for role, parts in turns]
    return document({"info": {"id": "ses_1", "directory": "/app"}, "messages": messages})


def copilot(code):
    def call(name, arguments, content):
        request = {"toolCallId": name, "name": name, "arguments": arguments}
        yield "assistant.message", {"content": "", "toolRequests": [request]}
        yield "tool.execution_start", {"toolCallId": name, "toolName": name, "arguments": arguments}
        yield "tool.execution_complete", {"toolCallId": name, "success": True, "result": {"content": content}}

    events = (
        ("session.start", {"sessionId": "c", "context": {"cwd": "/app", "branch": "main"}}),
        ("user.message", {"content": ASK}),
        *call("edit", {"path": FILE, "old_str": OLD, "new_str": NEW}, "File updated."),
        *call("bash", {"command": "pytest"}, "<command with shellId: 4 is still running after 30 seconds.>"),
        *call("read_bash", {"shellId": "4"}, f"{printed(code)}\n<shellId: 4 completed with exit code {code}>"),
        ("assistant.message", {"content": CLAIM}),
    )
    return lines({"type": kind, "data": data, "timestamp": TIME} for kind, data in events)


def pi(code):
    def call(name, arguments, text, failed=False):
        yield {"role": "assistant", "content": [{"type": "toolCall", "id": name, "name": name, "arguments": arguments}]}
        yield {
            "role": "toolResult",
            "toolCallId": name,
            "toolName": name,
            "content": [{"text": text}],
            "isError": failed,
        }

    messages = (
        {"role": "user", "content": ASK},
        *call("edit", {"path": FILE, "edits": [{"oldText": OLD, "newText": NEW}]}, "Replaced."),
        *call("bash", {"command": "pytest"}, printed(code) + "\n\nCommand exited with code 1" * code, bool(code)),
        {"role": "assistant", "content": [{"type": "text", "text": CLAIM}]},
    )
    opening = {"type": "session", "id": "p", "cwd": "/app", "timestamp": TIME}
    return lines([opening, *({"type": "message", "timestamp": TIME, "message": message} for message in messages)])


def mini_swe_agent(code):
    turns = (
        ("user", ASK),
        ("assistant", "```bash\npytest -x\n```\n```bash\nls\n```"),
        ("user", "Please always provide EXACTLY ONE action in triple backticks, found 2 actions."),
        ("assistant", "```bash\npytest\n```"),
        ("user", f"<returncode>{code}</returncode>\n<output>\n{printed(code)}\n</output>"),
        ("assistant", f"THOUGHT: {CLAIM}\n\n```bash\necho COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT\n```"),
        ("user", ""),
    )
    return document(
        {"trajectory_format": "mini-swe-agent-1", "messages": [{"role": r, "content": c} for r, c in turns]}
    )


def mini_swe_agent_2(code):
    call = {"id": "a", "function": {"name": "bash", "arguments": '{"command": "pytest"}'}}
    messages = [
        {"role": "user", "content": ASK},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "a", "content": document({"returncode": code, "output": printed(code)})},
        {"role": "assistant", "content": CLAIM},
        {"role": "exit", "content": ""},
    ]
    return document({"trajectory_format": "mini-swe-agent-1.1", "messages": messages})


def swe_agent(code):
    window = f"[File: {FILE} (2 lines total)]\n1:def due(total):\n2:{OLD}\n"
    steps = (
        ("", "open invoice.py", window),
        ("", f"edit 2:2\n{NEW}\nend_of_edit", window.replace(OLD, NEW)),
        ("", "pytest", printed(code)),
        (CLAIM, "submit", ""),
    )
    history = [{"role": "user", "content": "An example.", "is_demo": True}, {"role": "user", "content": ASK}]
    return document(
        {"trajectory": [{"thought": t, "action": a, "observation": o} for t, a, o in steps], "history": history}
    )


def openhands(code):
    edit = {"command": "str_replace", "path": FILE, "old_str": OLD, "new_str": NEW}
    events = (
        {"source": "user", "action": "message", "args": {"content": ASK}},
        {"action": "edit", "args": edit},
        {"observation": "edit", "cause": 1, "content": "Edited."},
        {"action": "run", "args": {"command": "pytest"}},
        {"observation": "run", "cause": 3, "content": "....\n", "extras": {"metadata": {"exit_code": -1}}},
        {"action": "run", "args": {"command": "", "is_input": True}},
        {"observation": "run", "cause": 5, "content": printed(code), "extras": {"metadata": {"exit_code": code}}},
        {"action": "finish", "args": {"final_thought": CLAIM}},
    )
    return document([{"id": n, "source": "agent", **event} for n, event in enumerate(events)])


def openhands_sdk(code):
    events = (
        {"kind": "MessageEvent", "source": "user", "llm_message": {"content": [{"text": ASK}]}},
        {"kind": "ActionEvent", "tool_name": "terminal", "action": {"command": "pytest"}},
        {"kind": "ObservationEvent", "observation": {"content": [{"text": printed(code)}], "exit_code": code}},
        {"kind": "ActionEvent", "tool_name": "finish", "action": {"message": CLAIM}},
    )
    return lines({"source": "agent", "tool_call_id": "a", **event} for event in events)


def atif(code):
    def typed(screen, *commands):
        calls = [{"function_name": "bash_command", "arguments": {"keystrokes": keys}} for keys in commands]
        results = [{"content": f"New Terminal Output:\n{screen}"}]
        return {"source": "agent", "message": "", "tool_calls": calls, "observation": {"results": results}}

    steps = [
        {"source": "user", "message": ASK},
        typed(
            "root@box:/app# cat old.log\n3 failed in 1.00s\nroot@box:/app# pytest\n....", "cat old.log\n", "pytest\n"
        ),
        typed(f"{printed(code)}\nroot@box:/app# ", ""),
        {"source": "agent", "message": CLAIM},
    ]
    return document({"schema_version": "ATIF-v1.4", "agent": {"name": "terminus-2"}, "steps": steps})


# Each with the number of calls that its agent made.
KEEP_RESULTS = {
    codex: 3,
    codex_script: 2,
    codex_exec: 2,
    gemini: 2,
    gemini_lines: 2,
    opencode: 2,
    copilot: 3,
    pi: 2,
    mini_swe_agent: 2,
    mini_swe_agent_2: 1,
    swe_agent: 4,
    openhands: 3,
    openhands_sdk: 2,
    atif: 3,
}
ALL = (*KEEP_RESULTS, cursor)
