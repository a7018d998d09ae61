"""Loop variables are overwritten, or read after a loop that may not run."""


def last_line(lines):
    count = 0
    for line in lines:
        count += len(line)
    return line, count


def trimmed(rows, row):
    result = [row]
    for row in rows:
        row = row.strip()
        result.append(row)
    return result


def grid_total(grid):
    total = 0
    for cell in grid:
        for cell in cell:
            total += cell
    return total


def callbacks(names):
    found = []
    suffix = "!"
    for name in names:
        def greet():
            return name + suffix
        found.append(greet)
    return found


def prune(limit):
    ages = {"ann": 3, "bob": 70}
    seen = {1, 2}
    for person in ages:
        if ages[person] > limit:
            ages[person + "_old"] = 0
    for number in seen:
        seen.add(number + limit)
    return ages, seen
