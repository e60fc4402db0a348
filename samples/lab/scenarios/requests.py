"""Failures that come from what the user asked for: the template, its size, or a cancel."""

import time

from cloud import Cloud
from templates import NODES, group, network, resource, step, volume

from .plumbing import FRONTEND, building
from .scenario import IMPATIENT, Truth, scenario


@scenario()
def template_invalid(cloud: Cloud) -> list[Truth]:
    """A volume's size comes from an attribute, which turns out not to be a number."""
    storage = {"sizing": step("large"), "log_volume": volume({"get_attr": ["sizing", "output"]})}
    name = cloud.creating(
        {"net": network(), "storage": resource("storage.yaml")}, {"storage.yaml": storage}
    )
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(5)
    return [Truth(name, "CREATE_FAILED", "template-invalid", ["log_volume"])]


@scenario(settings={"max_resources_per_stack": 12})
def limit_exceeded(cloud: Cloud) -> list[Truth]:
    """A scale-out would give a stack more resources than max_resources_per_stack allows."""
    name = cloud.created({"net": network(), "workers": group("node.yaml", 1)}, NODES)
    cloud.submit("update", name, {"net": network(), "workers": group("node.yaml", 15)}, NODES)
    cloud.wait(name, "UPDATE_FAILED")
    time.sleep(5)
    return [Truth(name, "UPDATE_FAILED", "limit-exceeded", ["workers"])]


@scenario()
def resource_failed(cloud: Cloud) -> list[Truth]:
    """A resource's plugin raises an error of its own, two stacks down."""
    files = {"shard.yaml": {"shard_net": network(), "schema": step(fail=True, wait_secs=3)}}
    name = cloud.creating({"shards": group("shard.yaml", 1)}, files)
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(5)
    return [Truth(name, "CREATE_FAILED", "resource-failed", ["schema"])]


@scenario()
def operation_interrupted(cloud: Cloud) -> list[Truth]:
    """The user cancels a create while its server builds. The server then comes up."""
    name = building(cloud, FRONTEND)
    cloud.heat.actions.cancel_without_rollback(name)
    cloud.wait(name, "CREATE_FAILED")
    cloud.iaas.faults.clear()
    time.sleep(20)
    return [Truth(name, "CREATE_FAILED", "operation-interrupted")]


@scenario(convergence=False, settings=IMPATIENT)
def update_cancelled_legacy(cloud: Cloud) -> list[Truth]:
    """The user cancels a slow update of a legacy stack, which rolls back."""
    name = cloud.created({"net": network()})
    slow = step(action_wait_secs={"create": 900})
    cloud.submit("update", name, {"net": network(), "import_data": slow})
    cloud.wait_resource("import_data", "CREATE_IN_PROGRESS")
    time.sleep(5)
    cloud.heat.actions.cancel_update(name)
    cloud.wait(name, "ROLLBACK_COMPLETE")
    time.sleep(5)
    return [Truth(name, "ROLLBACK_COMPLETE", "operation-interrupted")]
