# Collections are built in roundabout ways.
def summarize(words, width):
    sizes = dict((word, len(word)) for word in words)
    marks = {word: None for word in words}
    initials = set([word[0] for word in words])
    short = 0
    for word in sizes.keys():
        if sizes.get(word, None) < width:
            short += 1
    for index in range(0, short):
        print(index, words[index])
    return list(sorted(initials)), tuple([short, width]), marks, sorted(list(sizes))


print(summarize(["pear", "fig", "plum", "fig"], 4))
print(summarize([], 0))
