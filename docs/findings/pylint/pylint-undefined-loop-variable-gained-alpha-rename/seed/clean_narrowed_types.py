def collected(words: list[str]) -> list[int]:
    for word in words:
        best = len(word)
