"""Attributes are read before they are set, hide a method, or are never used."""


class Download:
    def __init__(self, size):
        chunk = 512
        self.left = self.total - chunk
        self.total = size
        self.status = "new"
        self.__attempts = 0

    def status(self):
        return self.left

    def start(self, clock):
        delay = 2
        if clock > 0:
            self.started = clock + delay
        else:
            self.left = 0

    def __restart(self):
        self.left = self.total

    def pause(self):
        return self.left

    def pause(self, seconds):
        return self.left + seconds


class Batch:
    __limit = 8

    def __init__(self):
        self.__queue = []

    def waiting(self):
        extra = 1
        return len(self.__queue) + extra
