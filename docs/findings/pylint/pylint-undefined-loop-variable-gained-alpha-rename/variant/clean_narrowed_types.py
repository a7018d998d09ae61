def collected(words: list[str]) -> list[int]:
    for str in words:
        best = len(str)
