if "admin" is role:
    level = 9
