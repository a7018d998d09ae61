def explain(source):
    try:
        source()
    except ValueError as len:
        print("bad value")
    return len
