"""The commands: the one place that picks a back end and wires the console to it."""
