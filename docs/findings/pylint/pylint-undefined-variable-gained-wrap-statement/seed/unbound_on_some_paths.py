buffer = [0] * size
used = len(buffer)
del buffer
