import sys
def is_recent() -> bool:
    return "3.10" <= sys.version
