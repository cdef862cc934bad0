"""From a request for figures and its result to a short answer. It knows nothing of how a question is read."""

from cortex_investing.writing.answering import answer_request, today_of, write_answer
from cortex_investing.writing.declining import decline_unavailable, decline_unread, leave_unjudged

__all__ = ["answer_request", "decline_unavailable", "decline_unread", "leave_unjudged", "today_of", "write_answer"]
