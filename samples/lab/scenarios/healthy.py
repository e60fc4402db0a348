"""Clouds in which nothing is wrong now, whatever their logs look like."""

import time

from cloud import Cloud
from iaas import Fault
from templates import NODES, group, network, server, step

from .scenario import Truth, bystander, scenario


@scenario(settings={"action_retry_limit": 1})
def healthy(cloud: Cloud) -> list[Truth]:
    """Nothing is wrong now: a failure that an update mended, overlapping updates, a name used
    twice, a clean restart."""
    mended = cloud.creating({"app": server("m1.xlarge")})
    cloud.wait(mended, "CREATE_FAILED")
    cloud.submit("update", mended, {"app": server()})
    cloud.wait(mended, "UPDATE_COMPLETE")
    overlapped = cloud.created({"config": step()})
    for version in "23":
        cloud.submit("update", overlapped, {"config": step(version, wait_secs=8)})
        time.sleep(3)
    cloud.wait(overlapped, "UPDATE_COMPLETE")
    cloud.host().restart_engine()
    reused = cloud.created({"pool": group("node.yaml", 2)}, NODES)
    cloud.submit("delete", reused)
    cloud.wait(reused, "DELETE_COMPLETE")
    cloud.submit("create", reused, {"net": network()})
    cloud.wait(reused, "CREATE_COMPLETE")
    return [
        Truth(mended, "UPDATE_COMPLETE"),
        Truth(overlapped, "UPDATE_COMPLETE"),
        Truth(reused, "CREATE_COMPLETE"),
    ]


@scenario()
def delete_retried(cloud: Cloud) -> list[Truth]:
    """A delete fails on a network that is in use. The port is removed, and a second succeeds."""
    other = bystander(cloud)
    name = cloud.created({"provider_net": network(), "app": server()})
    cloud.iaas.faults.add(Fault.NETWORK_IN_USE)
    cloud.submit("delete", name)
    cloud.wait(name, "DELETE_FAILED")
    time.sleep(8)
    cloud.iaas.faults.clear()
    cloud.submit("delete", name)
    cloud.wait(name, "DELETE_COMPLETE")
    time.sleep(3)
    return [other, Truth(name, "DELETE_COMPLETE")]


@scenario()
def steady_load(cloud: Cloud) -> list[Truth]:
    """Six stacks are created, scaled out and, all but one, deleted. The filler for benchmarks."""
    names = [cloud.name() for _ in range(6)]
    for verb, size in (("create", 2), ("update", 3)):
        for name in names:
            cloud.submit(
                verb, name, {"net": network(), "pool": group("node.yaml", size, ["net"])}, NODES
            )
        for name in names:
            cloud.wait(name, f"{verb.upper()}_COMPLETE")
    for name in names[1:]:
        cloud.submit("delete", name)
    for name in names[1:]:
        cloud.wait(name, "DELETE_COMPLETE")
    return [Truth(names[0], "UPDATE_COMPLETE")]
