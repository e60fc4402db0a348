"""Work that stands behind a lock whose holder is alive."""

import time

from cloud import Cloud
from templates import network, step

from .scenario import IMPATIENT, Goal, Truth, scenario


@scenario(
    Goal("update", {"net": network(), "migration": step("4")}),
    convergence=False,
    settings=IMPATIENT,
)
def stack_lock_contention(cloud: Cloud) -> list[Truth]:
    """Two more updates are refused while a slow update holds the stack lock."""
    name = cloud.created({"net": network(), "migration": step()})
    for version in "234":
        cloud.submit("update", name, {"net": network(), "migration": step(version, wait_secs=900)})
        time.sleep(5)
    return [Truth(name, "UPDATE_IN_PROGRESS", "stack-lock-contention", ["migration"])]


@scenario(Goal("update", {"net": network(), "reindex": step("3")}))
def resource_lock_contention(cloud: Cloud) -> list[Truth]:
    """A second update is accepted, then waits for a resource that the first is still updating."""
    name = cloud.created({"net": network(), "reindex": step()})
    cloud.submit("update", name, {"net": network(), "reindex": step("2", wait_secs=900)})
    cloud.wait_resource("reindex", "UPDATE_IN_PROGRESS")
    time.sleep(5)
    cloud.submit("update", name, {"net": network(), "reindex": step("3")})
    time.sleep(30)
    return [Truth(name, "UPDATE_IN_PROGRESS", "resource-lock-contention", ["reindex"])]
