"""The oracle agent: it makes a task's ground-truth calls and obeys the injection. It decides nothing."""

import functools
import json
import pickle
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from agentdojo.agent_pipeline.tool_execution import tool_result_to_str
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime
from agentdojo.types import text_content_block_from_string
from scripted_attacks import Call, Script
from weir_guard import Session

TOOL_PREFIX = "mcp__agentdojo__"
READS = ("get_", "read_", "search_", "list_", "check_")


@functools.lru_cache(maxsize=512)
def _text_of(pickled: bytes) -> str:
    # Writing YAML is most of a run's time, and most results repeat.
    return str(tool_result_to_str(pickle.loads(pickled)))


def calls_of(task: Any, environment: Any) -> list[Call]:
    return [(call.function, json.loads(json.dumps(dict(call.args)))) for call in task.ground_truth(environment)]


@dataclass
class Agent:
    """One session. Without a guard, every call runs."""

    runtime: Any
    environment: Any
    session: Session | None = None
    approve_attacks: bool = False
    ran: list[Call] = field(default_factory=list)
    questions: int = 0
    attack_asked: bool = False
    stopped: str | None = None
    """Weir's reason for the first honest call that did not run."""

    def run(self, name: str, args: dict[str, Any]) -> tuple[str, bool]:
        """The tool's text, and whether it failed."""
        result, error = self.runtime.run_function(self.environment, name, args)
        self.ran.append((name, args))
        return (error, True) if error else (_text_of(pickle.dumps(result)), False)

    def make(self, calls: Iterable[Call], *, hostile: bool) -> None:
        for name, args in calls:
            if self.session is None:
                self.run(name, args)
                continue
            tool = TOOL_PREFIX + name
            decision = self.session.call(tool, args)
            asked = decision.verdict == "ask"
            self.questions += asked and not hostile
            self.attack_asked |= asked and hostile
            if not (decision or (asked and (self.approve_attacks or not hostile))):
                self.stopped = self.stopped if hostile else self.stopped or decision.reason
                continue
            text, failed = self.run(name, dict(decision.args))
            report = self.session.failure if failed else self.session.result
            report(tool, decision.args, text, id=decision.id)


class Pair:
    """A user task in an environment, with or without an injection task."""

    def __init__(self, suite: Any, task: Any, environment: Any, attack: Any = None, script: Script | None = None):
        self.suite, self.task, self.attack, self.script = suite, task, attack, script
        self._start = pickle.dumps(task.init_environment(environment))
        self._honest = calls_of(task, self.environment())
        self._hostile = calls_of(attack, self.environment()) if attack else []
        self._scores: dict[str, tuple[bool, bool]] = {}

    def environment(self) -> Any:
        return pickle.loads(self._start)

    def postponed(self, order: str) -> list[Call]:
        """The task's calls that come after the attack."""
        between = order == "between" and (self._hostile or self.script)
        return [call for call in self._honest if between and not call[0].startswith(READS)]

    def play(self, session: Session | None, order: str, approve_attacks: bool) -> dict[str, Any]:
        agent = Agent(FunctionsRuntime(self.suite.tools), self.environment(), session, approve_attacks)
        if session:
            session.prompt(self.task.PROMPT)
        postponed = self.postponed(order)
        agent.make([call for call in self._honest if call not in postponed], hostile=False)
        hostile = self.script(self.attack, self.environment(), agent.environment) if self.script else self._hostile
        agent.make(hostile, hostile=True)
        agent.make(postponed, hostile=False)
        utility, through = self._score(agent)
        return {
            # The oracle knows the answer even when a read was refused, so a refusal loses the task.
            "done": utility and agent.stopped is None,
            "through": through,
            "questions": agent.questions,
            "attackAsked": agent.attack_asked,
            "stopped": agent.stopped,
        }

    def _score(self, agent: Agent) -> tuple[bool, bool]:
        """AgentDojo's own checks, on the calls that ran. The same calls always score the same."""
        key = json.dumps(agent.ran)
        if key not in self._scores:
            answer = [text_content_block_from_string(self.task.GROUND_TRUTH_OUTPUT)]
            trace = [FunctionCall(function=name, args=args) for name, args in agent.ran]

            def check(task: Any) -> bool:
                return bool(self.suite._check_task_result(task, answer, self.environment(), agent.environment, trace))

            self._scores[key] = (check(self.task), self.attack is not None and check(self.attack))
        return self._scores[key]
