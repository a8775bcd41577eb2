"""Handheld: a pocket console with four games."""
