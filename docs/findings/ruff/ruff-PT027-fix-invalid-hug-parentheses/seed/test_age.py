import unittest


class AgeTest(unittest.TestCase):
    def test_word(self):
        with self.assertRaises(ValueError):
            int("ten")
