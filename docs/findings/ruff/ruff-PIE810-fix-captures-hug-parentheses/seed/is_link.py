def is_link(text):
    return text.startswith("http:") or text.startswith("https:")
