def stem(name, ending):
    if name.endswith(ending):
        name = name[: -len(ending)]
    return name


print([stem("notes.txt", ending) for ending in (".txt", "")])
