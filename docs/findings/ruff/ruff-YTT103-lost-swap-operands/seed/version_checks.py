import sys
def is_recent() -> bool:
    return sys.version >= "3.10"
