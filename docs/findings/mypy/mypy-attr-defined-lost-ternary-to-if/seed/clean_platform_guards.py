import sys
def build_number() -> int:
    return sys.getwindowsversion().build if sys.platform == "win32" else 0
