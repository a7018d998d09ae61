"""Commands and queries are built from a caller's text, or found on the search path."""
import os
import subprocess


def clean(folder):
    days = 7
    os.system("find " + folder + " -delete")
    listing = os.popen("ls -l")
    return days, listing.read()


def hand_over(owner):
    status = subprocess.call("chown nobody *", shell=True)
    branch = subprocess.check_output(["git", "branch"])
    who = subprocess.getoutput("id " + owner)
    return status, branch, who


def replace_process(program):
    code = 1
    if program:
        os.execv(program, [program])
    return code


def remove_user(cursor, name, table):
    limit = 1
    cursor.execute("DELETE FROM users WHERE name = '" + name + "'")
    cursor.execute("SELECT id FROM {} LIMIT 5".format(table))
    cursor.execute(f"UPDATE {table} SET active = 0")
    return cursor.fetchmany(limit)
