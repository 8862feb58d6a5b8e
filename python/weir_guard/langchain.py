"""Weir for LangChain's agents and LangGraph's graphs."""

import asyncio
import dataclasses
import inspect
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from typing import Any, Unpack, cast

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
    convert_to_messages,
)
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.config import get_config
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.runtime import get_runtime
from langgraph.types import Command, Send, interrupt

from ._base import Client
from ._conversation import DECLINED, REVEAL_DESCRIPTION, REVEAL_SCHEMA, UNCHECKED, Adapter, Conversation, Options
from ._history import ATTACHMENT, Call, Item, Prompt, Reply, Result, by_provider, not_the_users
from ._protocol import Decision, Json, Question, as_text
from ._sync import error_text

__all__ = ["WeirMiddleware"]

_GROUNDING = ("grounding_metadata", "url_context_metadata", "citations", "search_results")
# Marks a tool message that LangChain wrote itself, with no tool behind it.
_OWN = "weir_own"


def _blocks(message: BaseMessage) -> list[Any]:
    return [message.content] if isinstance(message.content, str) else list(message.content)


def _text_of(block: Any) -> str | None:
    if isinstance(block, str):
        return block
    return block["text"] if block.get("type") == "text" and isinstance(block.get("text"), str) else None


def _with_text(block: Any, text: str) -> Any:
    return text if isinstance(block, str) else {**block, "text": text}


def _provider_results(message: AIMessage) -> Iterator[Result]:
    """The results of a provider's own tools stand inside its reply. Some leave only citations."""
    found: list[Any] = [
        data.get(key) for data in (message.response_metadata, message.additional_kwargs) for key in _GROUNDING
    ]
    for standard in message.content_blocks:
        block: Any = standard["value"] if standard["type"] == "non_standard" else standard
        kind = str(block.get("type"))
        is_providers = kind.startswith("server_tool_") or kind.endswith(("_tool_result", "_search_call", "mcp_call"))
        found.append(block if is_providers else block.get("annotations") or block.get("citations"))
    return (by_provider("provider_tool", as_text(each)) for each in found if each)


def _history(messages: Sequence[BaseMessage]) -> list[Item]:
    calls: dict[str | None, Call] = {}
    items: list[Item] = []
    for message in messages:
        if isinstance(message, AIMessage):
            calls |= {each["id"]: Call(each["id"] or "", each["name"], each["args"]) for each in message.tool_calls}
            items += [Reply(), *_provider_results(message)]
        elif isinstance(message, ToolMessage):
            call = calls.get(message.tool_call_id) or Call(message.tool_call_id, message.name or "unknown", {})
            if _OWN not in message.response_metadata:
                items.append(Result(call, as_text(message.content)))
        elif not isinstance(message, SystemMessage):
            # Other middleware speaks in the user's role too: a summary of the history can quote anyone.
            is_users = isinstance(message, HumanMessage) and "lc_source" not in message.additional_kwargs
            texts = [_text_of(block) for block in _blocks(message)]
            items += [ATTACHMENT if text is None else Prompt(text, "user" if is_users else "outside") for text in texts]
    return items


def _messages_in(state: Any) -> list[BaseMessage]:
    if isinstance(state, Mapping):
        state = state.get("messages", [])
    return list(convert_to_messages(state if isinstance(state, list) else getattr(state, "messages", [])))


def _as_messages(given: Any) -> list[BaseMessage]:
    return list(convert_to_messages(given if isinstance(given, list) else [] if given is None else [given]))


def _call_of(request: ToolCallRequest) -> Call:
    return Call(request.tool_call["id"] or "", request.tool_call["name"], request.tool_call["args"])


def _said(call: Call, text: str, status: str = "error") -> ToolMessage:
    return ToolMessage(text, name=call.tool, tool_call_id=call.id, status=status)


def _can_interrupt(chat: Conversation, request: ToolCallRequest) -> bool:
    """Without a checkpointer, a run cannot go on. A resumed task repeats all its calls, and has one line of answers."""
    config = request.runtime.config
    settings, call = config.get("configurable", {}), _call_of(request)
    replies = [each for each in _messages_in(request.state) if isinstance(each, AIMessage)]
    is_sent = next(iter(config.get("metadata", {}).get("langgraph_path", ())), None) == "__pregel_push"
    if not settings.get("__pregel_checkpointer") or not (is_sent or (replies and len(replies[-1].tool_calls) == 1)):
        return False
    return chat.memory.tasks.setdefault(settings.get("checkpoint_ns", ""), call.id) == call.id


def _ask(call: Call, question: str | None, text: str) -> str | None:
    """In the form of LangChain's human-in-the-loop middleware. Returns what to tell the model, unless it is a yes."""
    answer = interrupt(
        {
            "action_requests": [{"name": call.tool, "args": call.args, "description": text}],
            "review_configs": [{"action_name": call.tool, "allowed_decisions": ["approve", "reject"]}],
            "question": question,
        }
    )
    match answer:
        case {"decisions": [{"type": "approve"}]}:
            return None
        case {"decisions": [{"type": "reject", "message": str(message)}]} if message:
            return message
    return DECLINED


def _label(chat: Conversation, decision: Decision, message: ToolMessage) -> ToolMessage:
    blocks = _blocks(message)
    texts = [text for block in blocks if (text := _text_of(block)) is not None]
    replacement = chat.result(decision, texts, failed=message.status == "error", opaque=len(texts) < len(blocks))
    if replacement is None:
        return message
    if replacement["withheld"] or isinstance(message.content, str):
        # A withheld result's artifact may be the same record, and an application may show that to the caller.
        dropped = {"artifact": None} if replacement["withheld"] else {}
        return message.model_copy(update={"content": "\n".join(filter(None, replacement["text"])), **dropped})
    new = iter(replacement["text"])
    content = [block if _text_of(block) is None else _with_text(block, next(new)) for block in blocks]
    return message.model_copy(update={"content": content})


def _label_reply(chat: Conversation, decision: Decision, reply: Any, state: Any) -> Any:
    """A tool's `Command` may add messages in any role, the user's too."""
    seen, stored = False, {message.id: message.content for message in _messages_in(state) if message.id}

    def labelled(each: Any) -> Any:
        nonlocal seen
        if isinstance(each, list):
            return [labelled(inner) for inner in each]
        if isinstance(each, Command):
            if isinstance(each.update, list):
                return dataclasses.replace(each, update=labelled(convert_to_messages(each.update)))
            # An update may also be pairs, a dataclass or a model.
            pairs = each._update_as_tuples()
            if all(key != "messages" for key, _ in pairs):
                return each
            new = tuple((k, labelled(_as_messages(value)) if k == "messages" else value) for k, value in pairs)
            return dataclasses.replace(each, update=dict(new) if isinstance(each.update, dict) else new)
        if isinstance(each, ToolMessage) and each.tool_call_id == decision.id:
            seen = True
            return _label(chat, decision, each)
        if isinstance(each, HumanMessage) and stored.get(each.id or "") != each.content:
            return each.model_copy(update={"additional_kwargs": {**each.additional_kwargs, "lc_source": "tool"}})
        if isinstance(each, AIMessage | SystemMessage) and stored.get(each.id or "") != each.content:
            chat.observe([by_provider(decision.tool, as_text(each.content))])
        return each

    result = labelled(reply)
    if not seen:
        chat.unseen(decision)
    return result


class WeirMiddleware(AgentMiddleware[Any, Any]):
    """For `create_agent`. Put it last, so that it judges calls as other middleware leaves them.

    A question arrives as an interrupt, and a refusal as an error message from the tool.
    `session` defaults to the run's `thread_id`.
    """

    def __init__(self, weir: Client, **options: Unpack[Options]) -> None:
        super().__init__()
        self._adapter = Adapter(weir, options)
        self.tools = []
        if name := self._adapter.reveal:
            self.tools = [
                StructuredTool(name=name, description=REVEAL_DESCRIPTION, args_schema=REVEAL_SCHEMA, func=str)
            ]

    def _chat(self, runtime: Any) -> Conversation:
        return self._adapter.conversation(runtime.context, get_config().get("configurable", {}).get("thread_id"))

    def _before_model(self, request: ModelRequest[Any]) -> Conversation:
        for tool in request.tools:
            if isinstance(tool, dict) and not {"function", "parameters", "input_schema"} & tool.keys():
                self._adapter.require_listed(tool.get("name") or tool.get("type") or ",".join(tool))
        chat, stored = self._chat(request.runtime), request.state["messages"]
        history = _history(stored)
        chat.observe(history + not_the_users(_history(request.messages), history))
        return chat

    def _after_model(self, chat: Conversation, messages: Sequence[BaseMessage]) -> None:
        for message in messages:
            if isinstance(message, ToolMessage):
                message.response_metadata[_OWN] = True
            elif isinstance(message, AIMessage):
                if read := list(_provider_results(message)):
                    chat.observe(read)
                chat.expect(each["id"] or "" for each in message.tool_calls)
                blocks = [
                    b if (text := _text_of(b)) is None else _with_text(b, chat.review(text)) for b in _blocks(message)
                ]
                message.content = blocks[0] if isinstance(message.content, str) else blocks

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        chat = self._before_model(request)
        response = handler(request)
        self._after_model(chat, response.result)
        return response

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        chat = await asyncio.to_thread(self._before_model, request)
        response = await handler(request)
        await asyncio.to_thread(self._after_model, chat, response.result)
        return response

    def _before_tool(self, chat: Conversation, request: ToolCallRequest) -> Decision | ToolMessage:
        call = _call_of(request)
        chat.observe(_history(_messages_in(request.state)))
        if any(request.tool is own for own in self.tools):
            return _said(call, chat.reveal(call), "success")
        can_ask = _can_interrupt(chat, request)
        # The answer is read first, since a no must hold even if the call would pass by now.
        with chat.going_on():
            return self._decide(chat, call, can_ask, chat.question(call) if can_ask else None)
        return _said(call, UNCHECKED)

    def _decide(
        self, chat: Conversation, call: Call, can_ask: bool, earlier: Question | None
    ) -> Decision | ToolMessage:
        if earlier and (no := _ask(call, earlier.id, earlier.message)) is not None:
            chat.decline(call)
            return _said(call, no)
        decision = chat.decide(call, can_ask=can_ask, said_yes=earlier is not None)
        # Answers that were given before staff had decided are passed over, until the task stops again.
        while decision.verdict == "ask":
            if (no := _ask(call, decision.question, decision.reason)) is not None:
                chat.decline(call)
                return _said(call, no)
        return decision if decision else _said(call, decision.reason)

    def _after_error(self, chat: Conversation, call: Call, decision: Decision, error: Exception) -> ToolMessage | None:
        """What the model reads in place of an error that is withheld."""
        if isinstance(error, GraphBubbleUp):
            # The tool's own interrupt: it will be run again, under this decision.
            chat.hold(call, decision)
            return None
        replacement = chat.result(decision, [error_text(error)], failed=True)
        return None if replacement is None else _said(call, "\n".join(replacement["text"]))

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
        chat = self._chat(request.runtime)
        if isinstance(decision := self._before_tool(chat, request), ToolMessage):
            return decision
        try:
            with chat.running():
                reply = handler(request.override(tool_call={**request.tool_call, "args": dict(decision.args)}))
        except Exception as error:
            if shown := self._after_error(chat, _call_of(request), decision, error):
                return shown
            raise
        return _label_reply(chat, decision, reply, request.state)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        chat = self._chat(request.runtime)
        if isinstance(decision := await asyncio.to_thread(self._before_tool, chat, request), ToolMessage):
            return decision
        try:
            with chat.running():
                reply = await handler(request.override(tool_call={**request.tool_call, "args": dict(decision.args)}))
        except Exception as error:
            if shown := await asyncio.to_thread(self._after_error, chat, _call_of(request), decision, error):
                return shown
            raise
        return await asyncio.to_thread(_label_reply, chat, decision, reply, request.state)

    def tool_node(self, tools: Sequence[BaseTool | Callable[..., Any]], **settings: Any) -> ToolNode:
        """A guarded `ToolNode`, for a graph of your own whose state has `messages`."""
        return ToolNode(
            [*self.tools, *tools], wrap_tool_call=self.wrap_tool_call, awrap_tool_call=self.awrap_tool_call, **settings
        )

    def route(self, state: Any) -> list[Send]:
        """An edge from the model's node. It sends each call to the node `tools` by itself, so that each can ask."""
        return [Send("tools", [call]) for call in getattr(_messages_in(state)[-1], "tool_calls", [])]

    def model_node(self, model: Callable[[Any], AIMessage] | Callable[[Any], Awaitable[AIMessage]]) -> Any:
        """A node for `model(state)`, which gives the model's reply. It reports prompts, and reviews the reply."""

        def before(state: Any) -> Conversation:
            chat = self._chat(get_runtime())
            chat.observe(_history(_messages_in(state)))
            return chat

        def after(chat: Conversation, reply: Any) -> Json:
            self._after_model(chat, [reply])
            return {"messages": [reply]}

        def node(state: Any) -> Json:
            return after(before(state), model(state))

        async def async_node(state: Any) -> Json:
            chat = await asyncio.to_thread(before, state)
            return await asyncio.to_thread(after, chat, await cast(Awaitable[AIMessage], model(state)))

        return async_node if inspect.iscoroutinefunction(model) else node
