"""Running ONNX models from files, on one thread."""

import os
from functools import cache
from pathlib import Path
from typing import Any


@cache
def model(path: Path) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is read when the library loads
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
