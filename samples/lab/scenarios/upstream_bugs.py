"""The stuck stacks of public bug reports. Most need a fix turned off."""

import time

from cloud import Cloud
from iaas import Fault
from services import sql
from templates import BREAKPOINTS, NODES, deployment, network, ref, resource, roles, server, step

from .scenario import DELETE, IMPATIENT, Goal, Truth, bystander, scenario


@scenario(
    Goal("update", *roles("3")),
    convergence=False,
    bugs=("nested-update-not-cancelled",),
    settings=IMPATIENT,
)
def nested_update_not_cancelled(cloud: Cloud) -> list[Truth]:
    """A nested update waits at a breakpoint. A sibling fails the parent; the nested update
    runs on."""
    other = bystander(cloud)
    name = cloud.created(*roles("1"))
    cloud.submit("update", name, *roles("2", fail=True), timeout_mins=240, environment=BREAKPOINTS)
    cloud.wait(name, "UPDATE_FAILED")
    cloud.wait_paused(2)
    time.sleep(5)
    cloud.submit("update", name, *roles("3"))
    time.sleep(20)
    cloud.wait(name, "UPDATE_FAILED")
    also = ["waiting-on-hook", "stack-lock-contention", "resource-failed"]
    culprit = ["Controller", "UpdateDeployment"]
    return [other, Truth(name, "UPDATE_FAILED", "nested-update-not-cancelled", culprit, also)]


@scenario(
    Goal("update", *roles("2")),
    convergence=False,
    bugs=("nested-stacks-not-reset", "resources-not-reset"),
)
def nested_stacks_not_reset(cloud: Cloud) -> list[Truth]:
    """heat-engine is restarted during a nested update. It resets the root and nothing below it."""
    name = cloud.created(*roles("1"))
    cloud.submit("update", name, *roles("2"), timeout_mins=240, environment=BREAKPOINTS)
    cloud.wait_paused(2)
    time.sleep(8)
    cloud.host().restart_engine()
    cloud.wait(name, "UPDATE_FAILED")
    time.sleep(20)
    also = ["engine-died", "resources-stranded", "waiting-on-hook"]
    culprit = ["Controller", "UpdateDeployment"]
    return [Truth(name, "UPDATE_FAILED", "nested-stacks-not-reset", culprit, also)]


@scenario(
    Goal("update", {"net": network(), "app_config": step("4")}),
    convergence=False,
    bugs=("resources-not-reset",),
    settings=IMPATIENT,
)
def resources_stranded(cloud: Cloud) -> list[Truth]:
    """An engine dies mid-update. Another steals its lock and fails the stack but not the
    resource."""
    name = cloud.created({"net": network(), "app_config": step()})
    cloud.submit("update", name, {"net": network(), "app_config": step("2", wait_secs=900)})
    cloud.wait_resource("app_config", "UPDATE_IN_PROGRESS")
    cloud.host("controller-1").start_engine()
    cloud.host().kill_engine()
    for version in "34":
        time.sleep(8)
        cloud.submit("update", name, {"net": network(), "app_config": step(version)})
    time.sleep(12)
    return [Truth(name, "UPDATE_FAILED", "resources-stranded", ["app_config"], ["engine-died"])]


@scenario(
    DELETE,
    convergence=False,
    bugs=("backup-misses-definitions", "exception-leaves-stack-in-progress"),
    settings=IMPATIENT | {"action_retry_limit": 0},
)
def backup_stack_invalid_reference(cloud: Cloud) -> list[Truth]:
    """Two updates fail to place a server, leaving a backup stack that the delete cannot load."""
    name = cloud.created({"net": network()})
    for zone in ("az1", "az2"):
        app = server("m1.xlarge", availability_zone=zone, metadata={"net": ref("app_net")})
        cloud.submit("update", name, {"net": network(), "app_net": network(), "app_server": app})
        time.sleep(3)
        cloud.wait(name, "UPDATE_FAILED")
        time.sleep(2)
    cloud.submit("delete", name)
    time.sleep(30)
    cause, culprit = "backup-stack-invalid-reference", ["app_net", "app_server"]
    return [Truth(name, "DELETE_IN_PROGRESS", cause, culprit, ["no-valid-host"])]


def time_a_delete_out(cloud: Cloud) -> str:
    name = cloud.created(
        {"net": network(), "servers": resource("node.yaml")}, NODES, timeout_mins=1
    )
    cloud.iaas.faults.add(Fault.DETACH_UNANSWERED)
    cloud.submit("delete", name)
    cloud.wait(name, "DELETE_FAILED")
    time.sleep(5)
    return name


def delete_again(cloud: Cloud, name: str) -> list[Truth]:
    cloud.submit("delete", name)
    time.sleep(40)
    also = ["resource-lock-contention", "stack-timeout"]
    return [Truth(name, "DELETE_IN_PROGRESS", "cancel-incomplete", ["data_attachment"], also)]


@scenario(DELETE)
def cancel_incomplete(cloud: Cloud) -> list[Truth]:
    """Nova never answers a detach, so its worker keeps the lock. The delete times out; a second
    cannot cancel it."""
    return delete_again(cloud, time_a_delete_out(cloud))


@scenario()
def cancel_incomplete_prolonged(cloud: Cloud) -> list[Truth]:
    """As cancel-incomplete, but the timeout is raised in the database before the second delete,
    which so stays in progress for an hour."""
    name = time_a_delete_out(cloud)
    sql("UPDATE stack SET timeout = 60 WHERE timeout = 1", cloud.id)
    return delete_again(cloud, name)


@scenario(DELETE, bugs=("delete-does-not-cancel",))
def delete_blocked_by_nested_stack(cloud: Cloud) -> list[Truth]:
    """A stack is deleted while a nested deployment group still waits for its signals."""
    other = bystander(cloud)
    name = cloud.creating(deployment(3))
    cloud.wait_resource("node2", "CREATE_IN_PROGRESS")
    time.sleep(8)
    cloud.submit("delete", name)
    time.sleep(40)
    cause, culprit = "delete-blocked-by-nested-stack", ["install", "node0", "node1", "node2"]
    also = ["waiting-on-signal", "resource-lock-contention"]
    return [other, Truth(name, "DELETE_IN_PROGRESS", cause, culprit, also)]
