def call_back(count):
    table = None
    return count if not table is not None else table["size"]
