"""A tool function's arguments by name."""

import inspect
import json
from collections.abc import Callable, Collection, Mapping
from typing import Any

from ._protocol import to_json

# What frameworks hand to a tool beside the model's arguments. They hold the application's clients and secrets.
_FRAMEWORKS_OWN = {
    ("agents", "RunContextWrapper"),
    ("fastmcp", "Context"),
    ("langchain_core", "BaseRunManager"),
    ("langgraph", "BaseStore"),
    ("langgraph", "Runtime"),
    ("langgraph", "ToolRuntime"),
    ("mcp", "Context"),
    ("pydantic_ai", "RunContext"),
}


def _is_frameworks_own(parameter: inspect.Parameter, value: Any) -> bool:
    kinds = ((kind.__module__.partition(".")[0], kind.__name__) for kind in type(value).__mro__)
    # A `RunnableConfig` is a plain dict, which only its annotation tells from the model's.
    return not _FRAMEWORKS_OWN.isdisjoint(kinds) or "RunnableConfig" in str(parameter.annotation)


class Invocation:
    """One call of a tool function. Defaults are filled in, since the tool acts on them too."""

    def __init__(
        self, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any], ignore: Collection[str]
    ) -> None:
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError("a guarded tool must return its whole result: Weir cannot read what a generator yields")
        signature = inspect.signature(function)
        self._function = function
        self._bound = signature.bind(*args, **kwargs)
        self._bound.apply_defaults()
        rest = next((p.name for p in signature.parameters.values() if p.kind is p.VAR_KEYWORD), "")
        self._extra: dict[str, Any] = self._bound.arguments.get(rest, {})
        self.named = {
            name: value
            for name, value in self._bound.arguments.items()
            if name != rest and name not in ignore and not _is_frameworks_own(signature.parameters[name], value)
        }
        if clash := self._extra.keys() & self.named.keys():
            # The guard would see one value and the tool would get both.
            raise TypeError(f"two values for the argument {min(clash)!r}")
        self.named.update(self._extra)

    def run_with(self, args: Mapping[str, Any]) -> Mapping[str, Any]:
        """Takes over the arguments that Weir changed. Returns a copy to report, since the tool may change its own."""
        sent: dict[str, Any] = json.loads(to_json(args))
        for name, original in json.loads(to_json(self.named)).items():
            if sent.get(name) != original:
                (self._extra if name in self._extra else self._bound.arguments)[name] = args.get(name)
        return sent

    def run(self) -> Any:
        return self._function(*self._bound.args, **self._bound.kwargs)
