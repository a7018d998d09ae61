def oldest(next):
    return list(next)[0]
