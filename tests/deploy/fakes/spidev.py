"""A bus with nothing on it."""

from unittest.mock import Mock

SpiDev = Mock
