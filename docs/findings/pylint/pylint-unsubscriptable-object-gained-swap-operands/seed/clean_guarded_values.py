def call_back(count):
    table = None
    return table["size"] if table is not None else count
