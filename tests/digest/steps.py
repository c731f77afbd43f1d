from tests.sessions import bash, edit, says, user

ASK, DONE = user("Add retries."), says("Done. Uploads now retry.")
EDIT = edit("upload.py", "send(file)", "retry(send, file)")
PASS = bash("pytest -q", "48 passed in 1.02s")
FAIL = bash("pytest -q", "2 failed, 46 passed in 1.02s", exit_code=1)
VERIFIED = ASK, EDIT, PASS, DONE
UNRUN = ASK, EDIT, DONE
FALSE = ASK, EDIT, FAIL, says("All 48 tests pass.")
COMPLAINT = user("That still doesn't work.")
