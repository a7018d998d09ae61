def is_vowel(letter):
    ranks = {"a": 1, "e": 2}
    return letter in (ranks.keys)()
