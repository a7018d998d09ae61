def resolve(default):
    if(hasattr)(default, "__call__"):
        return default()
    return default
