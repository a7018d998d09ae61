import unittest


class TicketTest(unittest.TestCase):
    def test_number(self):
        self.assertRegex("T-104", "T-[0-9]+")
