"""Special methods return values of a type that their protocol forbids."""


class Shelf:
    def __init__(self, rows):
        self.rows = rows

    def __len__(self):
        reserved = 2
        free = reserved - 3
        return free

    def __bool__(self):
        return 1

    def __index__(self):
        position = 1.5
        return position

    def __hash__(self):
        return "shelf"

    def __length_hint__(self):
        return -1

    def __iter__(self):
        rows = [1, 2, 3]
        return rows


class Label:
    def __repr__(self):
        width = 12
        return width

    def __str__(self):
        return b"label"

    def __bytes__(self):
        text = "label"
        return text

    def __format__(self, layout):
        print(layout)
        return 0

    def __getnewargs__(self):
        return ["label"]

    def __getnewargs_ex__(self):
        return ("label",), ["bold"]
