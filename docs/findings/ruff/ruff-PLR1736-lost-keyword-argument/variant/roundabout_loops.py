for index, name in enumerate(iterable=names):
    print(name, names[index])
