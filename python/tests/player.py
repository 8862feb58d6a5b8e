"""Plays the turns of test/conformance. The script, the tools and Weir answer at the other end of the pipe."""

import functools
import json
import logging
import sys
import threading

from drivers import DRIVERS, User
from weir_guard import Weir
from weir_guard._protocol import parse_answer, to_json

logging.disable(logging.WARNING)
lock = threading.Lock()
saved = {}


def ask(kind, value):
    with lock:
        print(to_json([kind, value]), flush=True)
        return json.loads(sys.stdin.readline())


class Pipe:
    def exchange(self, request, wait=0):
        return parse_answer(json.dumps(ask("event", request)))


def run_tool(_, **args):
    answer = ask("run", args)
    if "error" in answer:
        raise OSError(answer["error"])
    return answer["result"]


def play(framework, home, tools, prefix, prompt):
    weir, user = Weir(), User("chat")
    weir._link.transport = Pipe()
    options = {
        "handles": True,
        "policy_name": lambda tool: prefix + tool,
        "on_notice": functools.partial(ask, "notice"),
    }
    reply = functools.partial(ask, "next")
    driver = DRIVERS[framework](weir, dict.fromkeys(tools, run_tool), reply, saved.setdefault(home, {}), **options)
    stop = driver.say(user, prompt)
    while stop.questions:
        stop = driver.resume(user, {key: ask("ask", text) for key, text in stop.questions.items()})
    return stop.answer


while line := sys.stdin.readline():
    try:
        ending = ["done", play(**json.loads(line))]
    except Exception as error:
        ending = ["failed", repr(error)]
    print(json.dumps(ending), flush=True)
