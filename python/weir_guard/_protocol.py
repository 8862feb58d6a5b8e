"""Claude Code's hook protocol, which both `weir hook --lines` and `weir serve` speak."""

import dataclasses
import datetime
import enum
import json
from collections.abc import Mapping
from typing import Any, Literal

Json = dict[str, Any]


class WeirError(Exception):
    """Weir gave no usable answer. Do not run the call, and do not show the model the result."""


@dataclasses.dataclass(frozen=True)
class Decision:
    """Weir's answer to a call. It is true only when the call may run without a question."""

    verdict: Literal["pass", "ask", "deny"]
    reason: str
    """Empty for a pass. Safe to show to the model."""
    id: str
    """The call's id. Give it back with the result."""
    tool: str
    args: Mapping[str, Any]
    """The arguments to run the tool with. They differ from yours only where the policy asks for `cut`."""

    def __bool__(self) -> bool:
        return self.verdict == "pass"


class Refused(Exception):
    """A guarded tool did not run. The message is written for the model."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision)
        self.decision = decision

    def __str__(self) -> str:
        return self.decision.reason


def _plain(value: Any) -> Any:
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset):
        return list(value)
    if isinstance(value, bytes | bytearray):
        return value.decode(errors="replace")
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value)


def to_json(value: Any, *, ascii_only: bool = True) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=ascii_only)
    except (TypeError, ValueError, RecursionError) as error:
        raise WeirError(f"the event cannot be written as JSON: {error}") from error


def as_text(output: Any) -> str:
    if output is None:
        return ""
    return output if isinstance(output, str) else to_json(output, ascii_only=False)


def parse_answer(raw: bytes) -> Json:
    try:
        answer = json.loads(raw)
    except ValueError:
        answer = None
    if not isinstance(answer, dict) or not isinstance(answer.get("hookSpecificOutput", {}), dict):
        raise WeirError("the answer is not one of Weir's. Check that `command` or `url` names Weir")
    return answer


def _specific(answer: Json) -> Json:
    specific: Json = answer.get("hookSpecificOutput", {})
    return specific


def read_decision(answer: Json, id: str, tool: str, args: Mapping[str, Any]) -> Decision:
    specific = _specific(answer)
    reason = str(specific.get("permissionDecisionReason") or answer.get("reason") or "")
    args = specific.get("updatedInput", args)
    said = specific.get("permissionDecision", answer.get("decision"))
    if said is None:
        return Decision("pass", "", id, tool, args)
    return Decision("ask" if said == "ask" else "deny", reason, id, tool, args)


def check_recorded(answer: Json) -> Json:
    if answer.get("decision") == "block" or answer.get("continue") is False:
        raise WeirError(str(answer.get("reason") or answer.get("stopReason") or "Weir could not record the event"))
    return answer


def read_output(answer: Json, output: Any) -> Any:
    """The caller's own object, unless Weir replaced the text."""
    replaced = _specific(check_recorded(answer)).get("updatedToolOutput")
    if replaced is None:
        return output
    text = replaced["weir_output"]
    if isinstance(output, str):
        return text
    try:
        return json.loads(text)
    except ValueError:
        return text
