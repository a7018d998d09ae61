import sys
def is_three() -> bool:
    return sys.version > "3"
