def welcome(guest):
    return ("Welcome, {}!".format)(guest)
