# Conditions and branches are longer than they need be.
def grade(score, limit, known):
    if not score in known:
        return "new"
    else:
        if not (not score - limit):
            score += 1
    if score > limit + 2:
        score = limit + 2
    if 0 == score % 2:
        return "even"
    elif not score is None:
        label = "odd " + str(score)
        return label
    return None


for points in (0, 3, 4, 9, 12):
    print(points, grade(points, 4, (0, 3, 4, 9)))
