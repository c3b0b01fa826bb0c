#!/usr/bin/env python3
"""The heart of a chat bot: answers each message that starts with ! through one running `rpgtool play --json`.

Here the chat is standard input. Arguments go to rpgtool, as in: examples/bot.py --campaign examples/campaign/rpgtool.toml
"""

import json
import subprocess
import sys
from typing import TextIO


def answer(message: str, questions: TextIO, replies: TextIO) -> str:
    # One line in, one line out: a line break in a message would put every later reply out of step.
    print(" ".join(message.split()), file=questions, flush=True)
    line = replies.readline()
    if not line:
        sys.exit("rpgtool has stopped")
    reply = json.loads(line)
    if "error" in reply:
        return "Sorry: " + reply["error"]
    return "\n".join([reply["text"], *reply["warnings"]])


def main() -> None:
    command = ["rpgtool", "play", "--json", *sys.argv[1:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as rpgtool:
        assert rpgtool.stdin and rpgtool.stdout
        for message in sys.stdin:
            if message.startswith("!"):
                print(answer(message[1:], rpgtool.stdin, rpgtool.stdout), flush=True)


if __name__ == "__main__":
    main()
