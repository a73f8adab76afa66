"""Run by test_ray.py, in a network namespace that has only loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import ray

from spacy_aesop.distributed import ParaphraseBatch


def busy_workers():
    """The process namespace holds nothing but what this script started."""
    for command in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if command.read_bytes().startswith(b"ray::_annotate"):
                yield int(command.parent.name)
        except OSError:
            continue


assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == []
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
cluster = ray.init(
    "local",
    num_cpus=2,
    include_dashboard=False,
    object_store_memory=200_000_000,
    _node_ip_address="127.0.0.1",
)
words = ["paraphrase", "-i", "in", "-o", "on-ray", "--ray", cluster.address_info["address"]]
with subprocess.Popen([sys.executable, "-m", "spacy_aesop", *words]) as command:
    while not (Path("on-ray/0.jsonl").exists() and (workers := list(busy_workers()))):
        assert command.poll() is None, "It ended before a worker could be killed."
        time.sleep(0.02)
    os.kill(workers[0], signal.SIGKILL)
assert command.returncode == 0

ray.data.read_json("in/0.jsonl").map_batches(
    ParaphraseBatch, batch_size=64, compute=ray.data.ActorPoolStrategy(size=1)
).write_parquet("dataset")
