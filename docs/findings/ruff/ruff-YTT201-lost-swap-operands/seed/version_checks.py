import sys
def is_modern() -> bool:
    return sys.version_info[0] == 3
