def opened(path, binary):
    return open(path, "rb") if binary else open(path, encoding="utf-8")
