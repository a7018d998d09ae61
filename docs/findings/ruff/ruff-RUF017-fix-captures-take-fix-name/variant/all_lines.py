def count_lines(pages):
    functools = sum(pages, [])
    print(len(functools))
