"""Weir's answers, which `weir events` and `weir serve` give alike, and Python's values as JSON."""

import dataclasses
import datetime
import enum
import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal

Json = dict[str, Any]
Context = Mapping[str, str | int | float | bool | None]
Origin = Literal["user", "agent", "outside"]
Source = Literal["startup", "clear", "resume", "fork"]

NOT_WEIRS = "the answer is not one of Weir's. Check that `command` or `url` names Weir"


class WeirError(Exception):
    """Weir gave no usable answer. Do not run the call, and do not show the model the result."""

    code = "unreachable"
    """Weir's name for the cause, such as `context.changed`, if it answered at all."""


def error_of(code: str, message: str) -> WeirError:
    error = WeirError(message)
    error.code = code
    return error


class Withheld(Exception):
    """A guarded tool failed, and the policy keeps its error from the model. The message is what the model may read."""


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
    """The arguments to run the tool with. They differ from yours after a `cut`, or where handles were filled in."""
    question: str | None = None
    """The id of the question, while a yes would let the call run."""
    findings: Sequence[Mapping[str, Any]] = ()
    notice: str | None = None
    """For the user, never the model: the outside text that the call passes on."""

    def __bool__(self) -> bool:
        return self.verdict == "pass"


@dataclasses.dataclass(frozen=True)
class Question:
    """A stopped call, as a reviewer sees it. Never show it to a caller."""

    id: str
    status: Literal["pending", "approved", "declined", "used", "expired"]
    session: str
    tool: str
    args: Mapping[str, Any]
    """With credentials redacted."""
    message: str
    findings: Sequence[Mapping[str, Any]] = ()
    covers: Sequence[str] = ()
    """What a yes covers besides this call, unless it is given with `once`."""
    truncated: bool = False
    context: Context | None = None
    call: str | None = None
    """The call's id."""
    by: str | None = None
    reason: str | None = None


@dataclasses.dataclass(frozen=True)
class Review:
    text: str
    """The answer, without links that carry private data."""
    notice: str | None = None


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
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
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
        raise error_of("event.invalid", f"the event cannot be written as JSON: {error}") from error


def as_text(output: Any) -> str:
    if output is None:
        return ""
    return output if isinstance(output, str) else to_json(output, ascii_only=False)


def parse_answer(raw: bytes) -> Json:
    """Raises the error that the answer holds, if any."""
    try:
        answer = json.loads(raw)
    except ValueError:
        answer = None
    if not isinstance(answer, dict):
        raise WeirError(NOT_WEIRS)
    if isinstance(error := answer.get("error"), dict):
        raise error_of(str(error.get("code")), f"{error.get('message')}. {error.get('remedy', '')}".strip())
    return answer


def needing(answer: Json, *fields: str) -> Json:
    """Another program's `{}` must not pass for no objection."""
    if not all(field in answer for field in fields):
        raise WeirError(NOT_WEIRS)
    return answer


def read_decision(answer: Json, id: str, tool: str, args: Mapping[str, Any]) -> Decision:
    if needing(answer, "id", "outcome", "message", "findings")["outcome"] not in ("pass", "ask", "deny"):
        raise WeirError(NOT_WEIRS)
    question = answer["id"] if answer.get("approvable") else None
    args, findings = answer.get("args", args), tuple(answer["findings"])
    return Decision(answer["outcome"], answer["message"], id, tool, args, question, findings, answer.get("notice"))


def read_question(answer: Json) -> Question:
    needing(answer, "id", "status", "session", "tool", "args", "message")
    return Question(
        **{field.name: answer[field.name] for field in dataclasses.fields(Question) if field.name in answer}
    )


def in_shape_of(output: Any, text: str) -> Any:
    """Weir's replacement for a result: text for text, and data for data."""
    if isinstance(output, str):
        return text
    try:
        return json.loads(text)
    except ValueError:
        return text
