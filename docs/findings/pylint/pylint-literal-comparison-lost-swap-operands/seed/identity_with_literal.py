if role is "admin":
    level = 9
