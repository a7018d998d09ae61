"""A session token comes from a generator that is not meant for secrets."""
import random as chance
import string


def new_session(user):
    size = 16
    alphabet = string.ascii_letters
    lifetime = 3600
    letters = [chance.choice(alphabet) for _ in range(size)]
    return {"user": user, "id": "".join(letters), "lifetime": lifetime}
