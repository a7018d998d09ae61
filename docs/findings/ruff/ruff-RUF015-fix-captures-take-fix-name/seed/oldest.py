def oldest(waiting):
    return list(waiting)[0]
