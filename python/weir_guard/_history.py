"""What a framework shows its model, and how much of that Weir has heard of. The journal is the record."""

import dataclasses
import hashlib
import threading
from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from ._link import Link
from ._protocol import Context, Decision, Json, Origin

# Forgetting a session is safe: it is read again from its journal.
_REMEMBERED_SESSIONS = 10_000


@dataclasses.dataclass(frozen=True)
class Call:
    id: str
    tool: str
    args: Mapping[str, Any]


@dataclasses.dataclass(frozen=True)
class Prompt:
    text: str
    origin: Origin = "user"


@dataclasses.dataclass(frozen=True)
class Result:
    call: Call
    text: str


@dataclasses.dataclass(frozen=True)
class Reply:
    """The model spoke, so the conversation has a past."""


Item = Prompt | Result | Reply
ATTACHMENT = Prompt("[an attachment]", "outside")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


def by_provider(tool: str, text: str) -> Result:
    """What a provider's own tool read. Its text names it, since some come without an id."""
    return Result(Call(f"provider:{digest(text)}", tool, {}), text)


def not_the_users(request: Iterable[Item], stored: Iterable[Item]) -> list[Item]:
    """What other code has added or rewritten for one request alone, such as retrieved documents."""
    prompts = {item.text for item in stored if isinstance(item, Prompt)}
    added = (item for item in request if not (isinstance(item, Prompt) and item.text in prompts))
    return [Prompt(item.text, "outside") if isinstance(item, Prompt) else item for item in added]


class Memory:
    """Of one session. Hold `lock` to change it."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.name: str | None = None
        self.behind: tuple[Sequence[Item], ...] = ()
        """The latest histories that could not be reported yet."""
        self.forget()

    def forget(self) -> None:
        self.context: Context | None = None
        self.last: tuple[int, float] | None = None
        """The `seq` and time of the last record that was read."""
        self.prompts: Counter[str] = Counter()
        self.told: set[tuple[str, int]] = set()
        """Prompts that this process reported. The journal's copy differs where it held a credential."""
        self.heard: set[str] = set()
        """Calls whose result was labelled, or that were stopped."""
        self.asked: dict[str, tuple[str, str, bool]] = {}
        """By call: its tool, its question, and whether the framework's user may answer that."""
        self.fresh: set[str] = set()
        """Calls that the model has just made, and that nobody has been asked about."""
        self.decided: dict[str, tuple[Call, Decision]] = {}
        """A framework may ask twice about a call before it runs, and each decision would spend budget."""
        self.tasks: dict[str, str] = {}
        """By LangGraph task: the one call that may interrupt it."""

    def unheard(self, history: Iterable[Item]) -> Iterator[tuple[Prompt | Result, tuple[str, int]]]:
        # A repeated text counts again, since a repeated `weir: scope` line narrows again.
        counts: Counter[str] = Counter()
        for item in history:
            if isinstance(item, Prompt):
                counts[hashed := digest(item.text)] += 1
                if counts[hashed] > self.prompts[hashed] and (hashed, counts[hashed]) not in self.told:
                    yield item, (hashed, counts[hashed])
            elif isinstance(item, Result) and item.call.id not in self.heard:
                yield item, (item.call.id, 0)

    def catch_up(self, link: Link, name: str) -> None:
        """Reads what other processes have reported."""
        records = link.journal(name, self.last[0] if self.last else 0)
        if self.last and _place(next(records, None)) != self.last:
            # The session was erased or swept.
            fresh = self.fresh
            self.forget()
            self.fresh = fresh
            records = link.journal(name)
        for record in records:
            self._note(record)
            self.last = _place(record)

    def _note(self, record: Json) -> None:
        kind, call = record["type"], record.get("call")
        if kind == "start" and record["source"] == "clear":
            self.prompts, self.told, self.heard = Counter(), set(), set()
        elif kind == "prompt":
            self.prompts[digest(record["text"])] += 1
        elif kind == "result" and (call := record.get("id")):
            is_unseen = record.get("opaque") and record.get("failed") and not record["text"]
            (self.heard.discard if is_unseen else self.heard.add)(call)
            if call in self.asked and self.asked[call][2]:
                del self.asked[call]
        elif kind == "decision" and call and record["outcome"] != "pass":
            self.heard.add(call)
            if record["verdict"] == "ask" and call not in self.fresh:
                self.asked[call] = (record["tool"], record["id"], record["outcome"] == "ask")


def _place(record: Json | None) -> tuple[int, float] | None:
    return (record["seq"], record["time"]) if record else None


_memories: WeakKeyDictionary[Link, OrderedDict[str, Memory]] = WeakKeyDictionary()
_lock = threading.Lock()


def memory_of(link: Link, session: str) -> Memory:
    with _lock:
        sessions = _memories.setdefault(link, OrderedDict())
        memory = sessions.setdefault(session, Memory())
        sessions.move_to_end(session)
        if len(sessions) > _REMEMBERED_SESSIONS:
            sessions.popitem(last=False)
        return memory
