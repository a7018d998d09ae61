import sys
def build_number() -> int:
    if sys.platform == "win32":
        return sys.getwindowsversion().build
    else:
        return 0
