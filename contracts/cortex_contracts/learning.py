"""How well answers have gone."""

from cortex_contracts.base import Contract


class FailureMode(Contract):
    """A kind of mistake in one model's drafts for one intent."""

    intent: str
    model: str
    mode: str
    requests: int
    """How many requests had a draft with it."""
    lesson: str | None
    """Always null: no model is told of its earlier mistakes."""


class Stats(Contract):
    """Of all users' requests in a period. A rate is null when there is nothing to count."""

    days: int
    requests: int
    success_rate: float | None
    """Requests that were answered, of all."""
    pass_rate: float | None
    """Answers that met every criterion, of all that were answered."""
    first_draft_pass_rate: float | None
    mean_seconds: float | None
    decline_rate: float | None
    """Answers that have a `problem` instead of what was asked, of all that were answered."""
    declines: dict[str, int]
    """Those problems, with how often."""
    read_by_model: int
    """Questions with unread words that a model read."""
    read_as_remembered: int
    """Those that were read by a wording which their owner had accepted, with no model."""
    failure_modes: tuple[FailureMode, ...]
    model_failures: dict[str, int]
    """Why the first choice of model did not write, with how often."""
