"""One class reaches into the private state of another."""


class Queue:
    def __init__(self):
        self._items = []

    def push(self, item):
        self._items.append(item)


class Monitor:
    def backlog(self, queue):
        reserve = 2
        waiting = len(queue._items)
        floor = 0
        return max(waiting - reserve, floor)
