"""Times functions on request: one line of JSON in, one line out. src/peers.ts is the other end."""

import importlib
import json
import math
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
from scipy import sparse


def decode(value):
    if "float64File" in value:
        return np.fromfile(value["float64File"], np.float64)
    if "int32File" in value:
        return np.fromfile(value["int32File"], np.int32)
    if "nonFinite" in value:
        return float(value["nonFinite"])
    if {"rows", "columns", "values"} <= value.keys():
        shape = (value["rows"], value["columns"])
        if "rowIndices" in value:
            return sparse.csc_matrix((value["values"], value["rowIndices"], value["columnStarts"]), shape)
        return value["values"].reshape(shape, order="F")
    return value


def encode(value, directory):
    if isinstance(value, dict):
        return {key: encode(item, directory) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [encode(item, directory) for item in value]
    if isinstance(value, np.ndarray):
        with tempfile.NamedTemporaryFile(dir=directory, delete=False) as file:
            file.write(value.astype(np.float64).tobytes(order="F"))
        return {"float64File": file.name}
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and not math.isfinite(value):
        return {"nonFinite": json.dumps(value)}
    return value


# Ignore convergence warnings: the benchmark cases check accuracy themselves.
warnings.simplefilter("ignore")
replies, sys.stdout = sys.stdout, sys.stderr

for line in sys.stdin:
    request = json.loads(line, object_hook=decode)
    if "load" in request:
        function = getattr(importlib.import_module(Path(request["load"]).stem), request["name"])
        arguments = request["input"]
        reply = True
    elif "run" in request:
        start = time.perf_counter()
        output = function(**arguments)
        reply = 1000 * (time.perf_counter() - start)
    else:
        reply = encode(output, request["outputDirectory"])
    print(json.dumps(reply), file=replies, flush=True)
