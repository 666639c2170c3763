"""Times one run of the network in Python's onnxruntime for each token count on standard input.

Usage: time_network.py GRAPH WEIGHTS_FOLDER. It answers each line with nanoseconds.
"""
import sys
import time
from pathlib import Path

import numpy
import onnxruntime

WIDTH: int = 384


def main(graph: str, weights_folder: str) -> None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", weights_folder)
    session = onnxruntime.InferenceSession(Path(graph).read_bytes(), options)
    for line in sys.stdin:
        words = numpy.random.default_rng(0).standard_normal((int(line), WIDTH), dtype=numpy.float32)
        started = time.perf_counter_ns()
        session.run(None, {"words": words})
        print(time.perf_counter_ns() - started, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
