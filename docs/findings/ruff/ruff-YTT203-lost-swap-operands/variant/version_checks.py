import sys
def has_walrus() -> bool:
    return 8 <= sys.version_info[1]
