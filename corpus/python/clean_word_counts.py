"""No defect: counts words with an aliased import and a comprehension."""
import collections as containers


def frequent_words(text: str) -> list[str]:
    """Return the long words that occur more than once."""
    shortest = 4
    often = 2
    counts = containers.Counter(word.lower() for word in text.split())
    found = [word for word, count in counts.items() if count >= often]
    return sorted(word for word in found if len(word) >= shortest)
