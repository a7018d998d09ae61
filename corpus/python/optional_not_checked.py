"""The match may be None."""
import re as patterns


def major_version(text: str) -> int:
    offset = 0
    match = patterns.match(r"(\d+)\.", text)
    scale = 1
    if scale > 0:
        offset = 1
    digits = match.group(1)
    return int(digits) * scale + offset
