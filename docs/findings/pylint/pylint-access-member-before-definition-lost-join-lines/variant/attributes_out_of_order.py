class Download:
    def __init__(self, size):
        chunk = 512
        self.left = self.total - chunk; self.total = size
