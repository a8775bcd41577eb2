"""Benchmarks, a module an area. Each has `measure`, which yields (what, value, unit)."""
