"""Text is passed where a number is needed."""


def repeat(word: str, times: int) -> str:
    return " ".join(word for _ in range(times))


def chant(word: str) -> str:
    count = "3"
    pauses = 0
    if pauses < 1:
        pauses = 2
    line = repeat(word, count)
    return line + "." * pauses
