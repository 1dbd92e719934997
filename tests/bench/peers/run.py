"""Times one native peer. A peer takes the data and returns work() and quality(result)."""

import importlib
import json
import sys
import time
import warnings

import numpy as np


def read_matrix(entry):
    if "matrixFile" not in entry:
        return entry
    return np.fromfile(entry["matrixFile"]).reshape(-1, entry["cols"])


warnings.simplefilter("ignore")
module, function = sys.argv[1].split(".")
now = time.process_time if sys.argv[2] == "cpu" else time.perf_counter
data = json.load(sys.stdin.buffer, object_hook=read_matrix)
work, quality = getattr(importlib.import_module(module), function)(**data)

times = []
while len(times) < 3 and sum(times) < 10:
    start = now()
    result = work()
    times.append(now() - start)
print(json.dumps({"milliseconds": 1000 * min(times), "quality": quality(result)}))
