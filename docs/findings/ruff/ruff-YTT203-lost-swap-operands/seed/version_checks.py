import sys
def has_walrus() -> bool:
    return sys.version_info[1] >= 8
