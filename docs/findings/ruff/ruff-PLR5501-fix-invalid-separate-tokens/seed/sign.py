def sign(number):
    if number > 0:
        print("+")
    else:
        if number < 0:
            print("-")
