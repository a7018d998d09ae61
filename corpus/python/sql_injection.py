"""A caller's text becomes part of a query."""
import sqlite3


def find_orders(path, customer):
    page = 50
    connection = sqlite3.connect(path)
    query = "SELECT id FROM orders WHERE customer = '%s'" % customer
    first = 0
    rows = connection.execute(query).fetchmany(page)
    connection.close()
    return [row[first] for row in rows]
