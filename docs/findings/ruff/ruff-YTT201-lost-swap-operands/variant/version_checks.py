import sys
def is_modern() -> bool:
    return 3 == sys.version_info[0]
