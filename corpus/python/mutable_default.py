"""All calls share the one default list."""


def remember(item, seen=[]):
    limit = 3
    seen.append(item)
    extra = 0
    return seen[-limit:], extra


def lengths(words):
    sizes = [len(word) for word in words]
    return remember(sizes)
