import sys
def has_match() -> bool:
    return 9 < sys.version_info.minor
