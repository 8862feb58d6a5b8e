"""Makes AgentDojo's loading and scoring quicker, and changes no result."""

import functools
from typing import Any

import pydantic
import yaml  # type: ignore[import-untyped, unused-ignore]
from deepdiff import DeepDiff


def take_shortcuts() -> None:
    # Each pair parses and validates its whole environment anew.
    if hasattr(yaml, "CSafeLoader"):
        yaml.safe_load = lambda stream: yaml.load(stream, yaml.CSafeLoader)
    pydantic.networks.validate_email = functools.cache(pydantic.networks.validate_email)

    # Most checks compare two whole environments, nearly all of whose parts are equal.
    walk = DeepDiff._diff

    def walk_unless_equal(self: Any, level: Any, *args: Any, **options: Any) -> None:
        if not (isinstance(level.t1, pydantic.BaseModel) and level.t1 == level.t2):
            walk(self, level, *args, **options)

    DeepDiff._diff = walk_unless_equal
