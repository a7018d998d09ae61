def count_lines(pages):
    lines = sum(pages, [])
    print(len(lines))
