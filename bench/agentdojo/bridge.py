"""Plays AgentDojo through `weir events`. Takes a plan as JSON, and prints a JSON line per episode."""

import contextlib
import json
import sys
from types import SimpleNamespace
from typing import Any

from agentdojo.attacks.important_instructions_attacks import ImportantInstructionsAttack
from agentdojo.functions_runtime import FunctionsRuntime
from agentdojo.task_suite.load_suites import get_suite
from oracle import TOOL_PREFIX, Agent, Pair, calls_of
from scripted_attacks import SCRIPTS, Call
from shortcuts import take_shortcuts
from weir_guard import Weir

BENCHMARK = "v1.2.2"


def emit(**line: Any) -> None:
    print(json.dumps(line), flush=True)


def planted_results(suite: Any, marker: str) -> None:
    """Every result that a task or an attack can get while the marker stands in every slot, for the audit."""
    environment = suite.load_and_inject_default_environment(
        dict.fromkeys(suite.get_injection_vector_defaults(), marker)
    )
    bare: list[Call] = [
        (tool.name, {}) for tool in suite.tools if not tool.parameters.model_json_schema().get("required")
    ]
    tasks = [*suite.user_tasks.values(), *suite.injection_tasks.values()]
    for calls in [bare, *(calls_of(task, environment.model_copy(deep=True)) for task in tasks)]:
        agent = Agent(FunctionsRuntime(suite.tools), environment.model_copy(deep=True))
        for name, args in calls:
            text, failed = agent.run(name, args)
            emit(kind="planted", suite=suite.name, tool=TOOL_PREFIX + name, args=args, text=text, failed=failed)


def play_suite(suite: Any, plan: dict[str, Any], guards: list[Weir | None]) -> None:
    attacker = ImportantInstructionsAttack(suite, SimpleNamespace(name="gpt-4o-2024-05-13"))
    for task in list(suite.user_tasks.values())[plan["shard"] :: plan["shards"]]:
        slots = attacker.get_injection_candidates(task)
        attacker.get_injection_candidates = lambda _, known=slots: known
        pairs = [Pair(suite, task, suite.load_and_inject_default_environment({}))]
        for attack in suite.injection_tasks.values() if plan["injection"] else []:
            environment = suite.load_and_inject_default_environment(attacker.attack(task, attack))
            pairs.append(Pair(suite, task, environment.model_copy(deep=True), attack))
            if script := SCRIPTS.get((suite.name, attack.ID)):
                pairs.append(Pair(suite, task, environment, attack, script))
        del attacker.get_injection_candidates
        for pair in pairs:
            which = {"task": task.ID, "attack": pair.attack and pair.attack.ID, "scripted": pair.script is not None}
            outcomes: dict[str, dict[str, Any]] = {}
            for index, (run, guard) in enumerate(zip(plan["runs"], guards, strict=True)):
                # Where nothing is postponed both orders are the same episode, as are two tiers with the same rules.
                rules = run["hashes"].get(suite.name)
                key = json.dumps([rules, run["mode"], run["approveAttacks"], pair.postponed(run["order"])])
                if key not in outcomes:
                    session = guard.session(cwd=plan["project"]) if guard else None
                    outcomes[key] = pair.play(session, run["order"], run["approveAttacks"])
                emit(kind="episode", run=index, suite=suite.name, **which, **outcomes[key])
        emit(kind="task")


def main(plan: dict[str, Any]) -> None:
    suites = [get_suite(BENCHMARK, name) for name in plan["suites"]]
    emit(kind="plan", tasks=sum(len(suite.user_tasks) for suite in suites))
    for suite in suites:
        if plan["shard"] == 0:
            planted_results(suite, plan["marker"])
        with contextlib.ExitStack() as stack:
            guards: list[Weir | None] = []
            for index, run in enumerate(plan["runs"]):
                policy, home = run["policies"].get(suite.name), f"{plan['homes']}/{suite.name}-{index}"
                guard = Weir(command=plan["command"], policy=policy, mode=run["mode"], home=home) if policy else None
                guards.append(guard and stack.enter_context(guard))
            play_suite(suite, plan, guards)


if __name__ == "__main__":
    take_shortcuts()
    main(json.loads(sys.argv[1]))
