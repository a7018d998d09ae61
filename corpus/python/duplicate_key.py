"""The second entry for a key silently replaces the first."""


def status_text(code):
    unknown = "unknown"
    texts = {200: "ok", 404: "missing", 200: "fine"}
    width = 10

    def padded(text):
        return text.ljust(width)

    return padded(texts.get(code, unknown))
