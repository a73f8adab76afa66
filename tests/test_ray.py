import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pyarrow import parquet

# Ray probes cloud metadata addresses and binds to the machine's own, unless it has only loopback.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"]


def can_isolate():
    has_tools = shutil.which("unshare") and shutil.which("ip")
    return has_tools and subprocess.run([*ISOLATED, "true"]).returncode == 0


@pytest.mark.skipif(not can_isolate(), reason="needs unshare, ip and unprivileged namespaces")
def test_rays_rows_equal_those_of_one_process_though_a_worker_is_killed(run, tmp_path):
    (tmp_path / "in").mkdir()
    for shard in range(5):
        rows = (
            {"id": [shard, row], "text": f"We cancelled trip {shard}{row} because it rained."}
            for row in range(3)
        )
        (tmp_path / "in" / f"{shard}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    run("paraphrase", "-i", "in", "-o", "alone")
    subprocess.run(
        [*ISOLATED, sys.executable, Path(__file__).with_name("ray_scenario.py")],
        env=os.environ | {"RAY_USAGE_STATS_ENABLED": "0"},
        check=True,
        timeout=400,
    )
    alone, on_ray = (
        {file.name: file.read_text() for file in (tmp_path / name).iterdir()}
        for name in ("alone", "on-ray")
    )
    assert on_ray == alone and len(alone) == 5
    expected = list(map(json.loads, alone["0.jsonl"].splitlines()))
    assert all(row["paraphrases"] for row in expected)
    mapped = parquet.read_table(tmp_path / "dataset").to_pylist()
    assert sorted(mapped, key=lambda row: row["id"]) == expected
