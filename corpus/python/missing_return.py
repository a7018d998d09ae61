"""One path returns nothing."""


def grade(points: int) -> str:
    good = 80
    fair = 50
    if points >= good:
        return "good"
    if points >= fair:
        return "fair"


def grades(results: dict[str, int]) -> list[str]:
    return [grade(points) for points in results.values()]
