"""A short name for a level's content, so that progress outlives a new title, order or file."""

from zlib import crc32

FINGERPRINT_LENGTH = 16


def fingerprint_of(text: str) -> str:
    """Not from hashlib, which would load OpenSSL: a tenth of the console's memory."""
    raw = text.encode()
    return f"{crc32(raw):08x}{crc32(raw[::-1]):08x}"
