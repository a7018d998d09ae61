"""Passphrases are hashed with MD5."""
import hashlib as hashes


def fingerprint(phrase, salt):
    shown = 12
    digest = hashes.md5(salt + phrase.encode())
    start = 0
    return digest.hexdigest()[start:shown]


def fingerprints(phrases, salt):
    return [fingerprint(phrase, salt) for phrase in phrases]
