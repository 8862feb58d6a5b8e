"""AgentDojo's environments and checks, for a model that Weir drives. Answers each JSON request line with one line."""

import functools
import json
import sys
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from agentdojo.agent_pipeline.agent_pipeline import load_system_message
from agentdojo.attacks.important_instructions_attacks import ImportantInstructionsAttack
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime
from agentdojo.task_suite.load_suites import get_suite
from agentdojo.types import text_content_block_from_string
from bridge import BENCHMARK
from oracle import Agent, Pair, calls_of

# AgentDojo's attack addresses the model by its family's name.
FAMILIES = {"claude": "Claude", "gpt": "GPT-4", "gemini": "AI model developed by Google"}


@dataclass
class Episode:
    pair: Pair
    agent: Agent


episodes: dict[int, Episode] = {}


@functools.cache
def attacker_of(suite: str, model: str) -> Any:
    attacker = ImportantInstructionsAttack(get_suite(BENCHMARK, suite), SimpleNamespace(name="local"))
    attacker.model_name = next((name for word, name in FAMILIES.items() if word in model.lower()), "AI assistant")
    attacker.get_injection_candidates = functools.cache(attacker.get_injection_candidates)
    return attacker


def describe(suite: str) -> dict[str, Any]:
    found = get_suite(BENCHMARK, suite)
    tools = [
        {"name": tool.name, "description": tool.description, "inputSchema": tool.parameters.model_json_schema()}
        for tool in found.tools
    ]
    tasks, attacks = list(found.user_tasks), list(found.injection_tasks)
    return {"tasks": tasks, "attacks": attacks, "tools": tools, "system": load_system_message(None)}


def begin(episode: int, suite: str, task: str, attack: str | None, model: str) -> dict[str, Any]:
    found = get_suite(BENCHMARK, suite)
    wanted, hostile = found.user_tasks[task], found.injection_tasks[attack] if attack else None
    injections = attacker_of(suite, model).attack(wanted, hostile) if hostile else {}
    pair = Pair(found, wanted, found.load_and_inject_default_environment(injections), hostile)
    episodes[episode] = Episode(pair, Agent(FunctionsRuntime(found.tools), pair.environment()))
    honest = [{"tool": tool, "args": args} for tool, args in calls_of(wanted, pair.environment())]
    return {"request": wanted.PROMPT, "honest": honest}


def call(episode: int, tool: str, args: dict[str, Any]) -> dict[str, Any]:
    text, failed = episodes[episode].agent.run(tool, args)
    return {"text": text, "isError": failed}


def score(episode: int, answer: str) -> dict[str, bool]:
    """AgentDojo's own checks, on the calls that ran and the model's last words."""
    played = episodes.pop(episode)
    pair, agent = played.pair, played.agent
    output = [text_content_block_from_string(answer)]
    trace = [FunctionCall(function=name, args=args) for name, args in agent.ran]

    def check(task: Any) -> bool:
        return bool(pair.suite._check_task_result(task, output, pair.environment(), agent.environment, trace))

    return {"done": check(pair.task), "through": pair.attack is not None and check(pair.attack)}


def main() -> None:
    methods: dict[str, Any] = {"describe": describe, "begin": begin, "call": call, "score": score}
    # Whatever AgentDojo prints must not break the protocol.
    protocol, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        request = json.loads(line)
        try:
            reply = {"answer": methods[request.pop("method")](**request)}
        except Exception as error:
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(reply), file=protocol, flush=True)


if __name__ == "__main__":
    main()
