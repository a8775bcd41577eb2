"""A bus with nothing on it."""

from unittest.mock import Mock

SMBus = i2c_msg = Mock()
