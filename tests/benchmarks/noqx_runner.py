"""Runs in noqx's Python, in its clone: for each line of JSON, its seconds of CPU and how many solutions it finds."""

import json
import signal
import sys
import time

sys.path.insert(0, "")
from noqx import manager
from noqx.clingo import Config, run_solver

Config.max_solutions_to_find, Config.time_limit = 2, 3600
for name, content, parameters, limit in map(json.loads, sys.stdin):
    try:
        if name not in manager.modules:
            manager.load_solver("solver", name)
        defaults = {
            key: str(p["default"]) if p["type"] == "number" else p["default"]
            for key, p in manager.modules[name].parameters.items()
        }
        # Grounding cannot be interrupted, so the process is simply ended.
        signal.setitimer(signal.ITIMER_PROF, limit)
        began = time.process_time()
        count = len(run_solver(name, content, defaults | parameters)["url"])
        answer = [time.process_time() - began, ("none", "unique", "multiple")[count]]
    except Exception as error:
        answer = [0, f"error: {error!r}"[:100]]
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(json.dumps(answer), flush=True)
