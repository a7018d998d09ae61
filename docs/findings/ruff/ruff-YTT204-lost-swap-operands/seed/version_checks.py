import sys
def has_match() -> bool:
    return sys.version_info.minor > 9
