"""A client for Weir, the guard for AI agents' tool calls. Every decision is Weir's; this package only carries them."""

from ._async import AsyncSession, AsyncWeir
from ._protocol import Decision, Question, Refused, Review, WeirError, Withheld
from ._sync import Session, Weir

__all__ = [
    "AsyncSession",
    "AsyncWeir",
    "Decision",
    "Question",
    "Refused",
    "Review",
    "Session",
    "Weir",
    "WeirError",
    "Withheld",
]
