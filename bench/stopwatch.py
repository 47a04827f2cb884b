"""Runs the command that it is given, and prints its seconds and its peak megabytes.

A child's peak starts from its parent's, so the parent must be a process as small as this one.
"""

import resource
import subprocess
import sys
from time import perf_counter

if __name__ == "__main__":
    began = perf_counter()
    subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
    kibibytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(perf_counter() - began, kibibytes * 1024 / 10**6)
