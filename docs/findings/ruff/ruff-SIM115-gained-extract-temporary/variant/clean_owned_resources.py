def opened(path, binary):
    tmp4 = open(path, "rb") if binary else open(path, encoding="utf-8")
    return tmp4
