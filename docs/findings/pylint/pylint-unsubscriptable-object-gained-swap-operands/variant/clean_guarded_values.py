def call_back(count):
    table = None
    return table["size"] if None is not table else count
