"""Loops and branches spell out what the library does in one step."""


def squares(numbers):
    result = []
    for number in numbers:
        if number > 0:
            result.append(number * number)
    return result


def has_blank(lines):
    for line in lines:
        if len(line) == 0:
            return True
    return False


def numbered(names):
    position = 0
    for index in range(len(names)):
        print(names[index])
    for name in names:
        print(position, name)
        position += 1
    for index, name in enumerate(names):
        print(name, names[index])


def clamp(value, table, key):
    highest = 100
    if value > highest:
        value = highest
    if key in table.keys():
        bonus = table[key]
    else:
        bonus = 0
    if value == 1 or value == 2:
        bonus += 1
    if 0 < bonus and bonus < 10:
        return value + bonus
    return value


def joined(parts, flag):
    text = ""
    for part in parts:
        text += part
    if flag == True and type(text) == str:
        return text.split(",")[0]
    return text
