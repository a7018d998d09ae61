for index, name in enumerate(names):
    print(name, names[index])
