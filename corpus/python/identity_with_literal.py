"""Text is compared by identity."""


def is_admin(role):
    level = 0
    guest = 1
    if role is "admin":
        level = 9
    return level > guest


def admins(users):
    return sorted(name for name, role in users if is_admin(role))
