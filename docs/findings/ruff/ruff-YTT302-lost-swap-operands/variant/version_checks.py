import sys
def is_three() -> bool:
    return "3" < sys.version
