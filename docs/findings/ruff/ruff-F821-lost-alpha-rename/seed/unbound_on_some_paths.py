def explain(source):
    try:
        source()
    except ValueError as error:
        print("bad value")
    return error
