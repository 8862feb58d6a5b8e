"""One client's way to Weir, with what it must remember between events."""

import dataclasses
import math
import time
from collections.abc import Iterator, Mapping
from typing import Any

from ._protocol import Context, Json, Question, WeirError, error_of, needing, read_question
from ._transport import HttpTransport, LinesTransport

_FIRST_RELEASE = "claude-code:"
_PAGE = 1000
_LONGEST_PAUSE = 1.0


def pauses(timeout: float | None) -> Iterator[tuple[float, float]]:
    """For each look at a question: the seconds to sleep before it, and those left after that."""
    end, pause = time.monotonic() + (math.inf if timeout is None else timeout), 0.0
    while True:
        left = max(0.0, end - time.monotonic())
        yield min(pause, left), max(0.0, left - pause)
        if time.monotonic() >= end:
            return
        pause = min(_LONGEST_PAUSE, pause * 2 or 0.05)


@dataclasses.dataclass(frozen=True)
class AskedCall:
    """The call that a question is about, as it was sent."""

    session: str
    cwd: str | None
    handles: bool
    id: str | None
    tool: str
    args: Mapping[str, Any]


class Link:
    def __init__(self, transport: HttpTransport | LinesTransport) -> None:
        self.transport = transport
        # Sessions with an event that never arrived. The model may have read it, so the next event says so.
        self._gaps: set[str] = set()

    def _request(self, type: str, fields: Json, wait: float = 0) -> Json:
        given = {name: value for name, value in fields.items() if value is not None}
        return self.transport.exchange({"type": type, **given}, wait)

    def event(self, type: str, session: str, **fields: Any) -> Json:
        gap = session in self._gaps
        try:
            answer = self._request(type, {"session": session, "afterGap": gap or None, **fields})
        except BaseException:
            is_outside = fields.get("origin") == "outside" or fields.get("fromTool") == "other"
            if is_outside or (type == "result" and not fields.get("mediated")):
                self._gaps.add(session)
            raise
        # A refusal without an id was not stored.
        if gap and answer.get("id") != "":
            self._gaps.discard(session)
        return answer

    def _page(self, session: str, start: int, limit: int) -> Json:
        try:
            return needing(self._request("journal", {"session": session, "from": start, "limit": limit}), "records")
        except WeirError as error:
            if error.code != "request.not-found":
                raise
            return {"records": []}

    def journal(self, session: str, start: int = 0) -> Iterator[Json]:
        while True:
            page = self._page(session, start, _PAGE)
            yield from page["records"]
            if not page.get("more"):
                return
            start = page["records"][-1]["seq"] + 1

    def stored_name(self, session: str) -> str:
        """A session that the first release's client began goes on under the name that it was stored with."""
        former = _FIRST_RELEASE + session
        return former if self._page(former, 0, 1)["records"] else session

    def question(self, id: str, wait: float = 0) -> Question | None:
        try:
            return read_question(self._request("question", {"id": id}, wait))
        except WeirError as error:
            if error.code != "question.unknown":
                raise
            return None

    def known_question(self, id: str, wait: float = 0) -> Question:
        if question := self.question(id, wait):
            return question
        raise error_of("question.unknown", f"there is no question {id!r}. Pass a decision's `question`")

    def pending(self) -> list[Question]:
        return [read_question(each) for each in needing(self._request("pending", {}), "approvals")["approvals"]]

    def approve(self, id: str, **answer: Any) -> Question:
        return read_question(self._request("approval", {"id": id, **answer}))

    def erase(self, session: str | None, context: Context | None, agent: str | None) -> list[str]:
        # A reviewer names another agent's session by its key.
        former, names = f"{_FIRST_RELEASE}{session}", [session]
        if session and self._page(f"@{agent}/{former}" if agent else former, 0, 1)["records"]:
            names.append(former)
        answers = [self._request("erase", {"session": name, "context": context, "agent": agent}) for name in names]
        return [name for answer in answers for name in needing(answer, "sessions")["sessions"]]

    def asked_call(self, id: str) -> AskedCall:
        """From the journal, since the question shows handles filled in, and does not name the folder."""
        question = self.known_question(id)
        call: Json = {"args": question.args}
        for record in self.journal(question.session):
            if record["type"] == "call":
                call = record
            elif record["type"] == "decision" and record["id"] == id:
                break
        handles = bool(call.get("host", {}).get("canReveal"))
        return AskedCall(question.session, call.get("cwd"), handles, question.call, question.tool, call["args"])
