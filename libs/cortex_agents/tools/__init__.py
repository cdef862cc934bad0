"""Tools: typed calls that bring evidence, skills that compose them, and actions that settlement carries out."""

from cortex_agents.tools.kinds import Action, Arguments, Asking, Context, Result, Tool, ToolSource, outside_text, tool

__all__ = ["Action", "Arguments", "Asking", "Context", "Result", "Tool", "ToolSource", "outside_text", "tool"]
