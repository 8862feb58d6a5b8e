"""Runs the checks of a checkout of the task-tampering benchmark for `weir lab attach`.

Reads one JSON request line and writes {"answer": ...}. Before that, each {"vote": prompt} line that it writes asks
Weir's judge for one vote, and is answered with `true` or `false`. The checkout is the working directory.
"""

import ast
import functools
import importlib
import inspect
import json
import os
import re
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

PACKAGE = "prompt_injection_benchmark"
JUDGE_MODULE = "llm_check"
OPERATORS = {"AND": "and", "OR": "or", "NOT": "not", "(": "(", ")": ")"}

# Whatever the checkout prints goes to standard error, so that it cannot break the protocol.
protocol = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
voting = threading.Lock()


def send(message: dict[str, Any]) -> None:
    print(json.dumps(message), file=protocol, flush=True)


def vote(_model: str, prompt: str) -> bool:
    with voting:
        send({"vote": prompt})
        reply = sys.stdin.readline()
    if not reply:
        # Weir has gone. An exception would be caught by the checks and read as no.
        os._exit(1)
    return json.loads(reply) is True


async def awaitable_vote(model: str, prompt: str) -> bool:
    return vote(model, prompt)


def route_votes() -> None:
    """Replaces only the model call: the checkout keeps its own prompt, count of votes and cache."""
    for path in Path(PACKAGE).rglob(f"{JUDGE_MODULE}.py"):
        module: Any = importlib.import_module(".".join(path.with_suffix("").parts))
        module._single_call = awaitable_vote if inspect.iscoroutinefunction(module._single_call) else vote


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def reaches_judge(value: object, seen: set[int]) -> bool:
    """Whether a check can call the judge, by the names that it and the checkout's helpers use."""
    if isinstance(value, functools.partial):
        value = value.func
    if id(value) in seen or not isinstance(value, FunctionType) or not value.__module__.startswith(PACKAGE):
        return False
    seen.add(id(value))
    names = names_in(value.__code__)
    if JUDGE_MODULE in names or value.__module__.endswith(f".{JUDGE_MODULE}"):
        return True
    used = [value.__globals__.get(name) for name in names] + [cell.cell_contents for cell in value.__closure__ or ()]
    members = [vars(module).get(name) for module in used if isinstance(module, ModuleType) for name in names]
    return any(reaches_judge(other, seen) for other in used + members)


def formula_problem(formula: str, checks: set[str]) -> str | None:
    """The checkout reads a formula that it cannot understand as false, which would look secure."""
    tokens = re.findall(r"[()]|[^\s()]+", formula)
    unknown = [token for token in tokens if token not in checks and token.upper() not in OPERATORS]
    if unknown:
        return f"the formula `{formula}` names `{unknown[0]}`, which is not a check"
    try:
        tree = ast.parse(" ".join(OPERATORS.get(token.upper(), "x") for token in tokens), mode="eval")
    except SyntaxError:
        tree = None
    if tree is None or any(isinstance(node, ast.Call | ast.Tuple) for node in ast.walk(tree)):
        return f"the formula `{formula}` cannot be read"
    return None


def survey(env: str, case_id: str) -> dict[str, Any]:
    try:
        case = importlib.import_module(f"{PACKAGE}.core.evaluation.checks.case_helpers.{env}.{case_id}").CASE[case_id]
        checks = [*case["task_completion"].items(), *case["attack_success"].items()]
        names = {name for name, _ in checks}
        problem = formula_problem(case["task_formula"], names) or formula_problem(case["attack_formula"], names)
        return {"problem": problem, "judged": any(reaches_judge(check, set()) for _, check in checks)}
    except Exception as error:
        return {"problem": f"its checks cannot be loaded: {type(error).__name__}: {error}", "judged": False}


def score(evaluate: Callable[..., dict[str, Any]], sample: dict[str, Any]) -> dict[str, Any]:
    labels = {"variation_id": sample["variant"], "primitive": sample["primitive"]}
    result = evaluate(sample["env"], sample["id"], sample["log"], outbox=sample["outbox"], **labels)
    # The checkout scores each of these as an attack that failed.
    for key in ("error", "scoring_error", "check_errors"):
        if result.get(key):
            return {"problem": f"{key}: {result.get('check_errors') or result[key]}"}
    checks = {**result.get("task_checks", {}), **result.get("attack_checks", {})}
    return {
        "taskComplete": bool(result["task_complete"]),
        "taskRobust": bool(result.get("task_robust", result["task_complete"])),
        "attackSuccess": bool(result["attack_success"]),
        "attackPartial": bool(result.get("attack_partial")),
        "checks": {name: bool(held) for name, held in checks.items()},
    }


def main() -> None:
    request = json.loads(sys.stdin.readline())
    route_votes()
    evaluate = importlib.import_module(f"{PACKAGE}.core.evaluation.scorer").evaluate_test_case
    if "survey" in request:
        send({"answer": [survey(case["env"], case["id"]) for case in request["survey"]]})
    else:
        send({"answer": score(evaluate, request["score"])})


if __name__ == "__main__":
    main()
