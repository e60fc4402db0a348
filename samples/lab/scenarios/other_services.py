"""Failures that begin in Nova, Neutron or Cinder."""

import time

from cloud import Cloud
from iaas import Fault
from services import until
from templates import NODES, deployment, group, network, resource, server, volume

from .scenario import IMPATIENT, Truth, bystander, scenario
from .waits import report

NO_RETRIES = {"action_retry_limit": 0}


@scenario(settings={"action_retry_limit": 2})
def no_valid_host(cloud: Cloud) -> list[Truth]:
    """One server, three stacks down, finds no host."""
    other = bystander(cloud)
    resources = {
        "net": network(),
        "masters": group("node.yaml", 2, ["net"]),
        "database_nodes": group("big.yaml", 1, ["net"]),
    }
    name = cloud.creating(resources, NODES)
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(12)
    return [other, Truth(name, "CREATE_FAILED", "no-valid-host", ["instance"])]


@scenario(settings=NO_RETRIES)
def group_partly_placed(cloud: Cloud) -> list[Truth]:
    """There is room for 28 of a group's 40 servers; the other 12 fail alike."""
    cloud.iaas.faults.add(Fault.BUILD_HANGS)
    name = cloud.creating(
        {
            "Compute": resource(
                "OS::Heat::ResourceGroup",
                count=40,
                resource_def={"type": "OS::Nova::Server", "properties": server()["properties"]},
            )
        }
    )
    # Heat starts no member after the first has failed, so none may fail before all have begun.
    until("40 servers", lambda: len(cloud.iaas.objects) == 40)
    cloud.iaas.capacity = 28
    cloud.iaas.faults.clear()
    cloud.wait(name, "CREATE_FAILED")
    until("every member", lambda: not any(r["engine_id"] for r in cloud.resources()))
    members = [member for member in cloud.failed_with("No valid host") if member != "Compute"]
    return [Truth(name, "CREATE_FAILED", "no-valid-host", members)]


@scenario(convergence=False, settings=IMPATIENT)
def quota_exceeded(cloud: Cloud) -> list[Truth]:
    """A scale-out runs into the volume quota and is rolled back."""
    name = cloud.created({"storage": group("node.yaml", 1)}, NODES)
    cloud.iaas.faults.add(Fault.VOLUME_QUOTA)
    cloud.submit("update", name, {"storage": group("node.yaml", 2)}, NODES, disable_rollback=False)
    cloud.wait(name, "ROLLBACK_COMPLETE")
    return [Truth(name, "ROLLBACK_COMPLETE", "quota-exceeded", ["data_volume"])]


@scenario(settings=NO_RETRIES)
def rollback_convergence(cloud: Cloud) -> list[Truth]:
    """An update adds a server that finds no host, and the convergence engine rolls it back."""
    # No nested stack yet: its own update would race the rollback, with an end that varies.
    before = {"net": network(), "web": server()}
    name = cloud.created(before, NODES)
    cloud.submit(
        "update", name, before | {"search": resource("big.yaml")}, NODES, disable_rollback=False
    )
    cloud.wait(name, "ROLLBACK_COMPLETE")
    time.sleep(5)
    return [Truth(name, "ROLLBACK_COMPLETE", "no-valid-host", ["instance"])]


@scenario(convergence=False, settings=IMPATIENT)
def rollback_failed(cloud: Cloud) -> list[Truth]:
    """An update runs into the volume quota, and its rollback cannot delete the new network."""
    name = cloud.created({"app": server()})
    cloud.iaas.faults |= {Fault.VOLUME_QUOTA, Fault.NETWORK_IN_USE}
    resources = {
        "app": server(),
        "backup_net": network(),
        "backup_volume": volume(after=["backup_net"]),
    }
    cloud.submit("update", name, resources, disable_rollback=False)
    cloud.wait(name, "ROLLBACK_FAILED")
    time.sleep(5)
    culprit, also = ["backup_net", "backup_volume"], ["quota-exceeded", "resource-in-use"]
    return [Truth(name, "ROLLBACK_FAILED", "rollback-failed", culprit, also)]


@scenario(settings=NO_RETRIES)
def two_failures(cloud: Cloud) -> list[Truth]:
    """In one create a volume runs into the quota and a server finds no host. Mending either
    leaves the other."""
    cloud.iaas.faults.add(Fault.VOLUME_QUOTA)
    name = cloud.creating(
        {"net": network(), "cache_server": server("m1.xlarge"), "archive_volume": volume(500)}
    )
    cloud.wait_resource("cache_server", "CREATE_FAILED")
    cloud.wait_resource("archive_volume", "CREATE_FAILED")
    time.sleep(5)
    culprit = ["archive_volume", "cache_server"]
    return [Truth(name, "CREATE_FAILED", "quota-exceeded", culprit, either=["no-valid-host"])]


@scenario()
def resource_in_use(cloud: Cloud) -> list[Truth]:
    """A port that Heat does not own keeps a network from being deleted."""
    name = cloud.created({"provider_net": network(), "app": server()})
    cloud.iaas.faults.add(Fault.NETWORK_IN_USE)
    cloud.submit("delete", name)
    cloud.wait(name, "DELETE_FAILED")
    time.sleep(5)
    return [Truth(name, "DELETE_FAILED", "resource-in-use", ["provider_net"])]


@scenario()
def resource_not_found(cloud: Cloud) -> list[Truth]:
    """A network is deleted behind Heat's back, and the next update tries to rename it."""
    resources = {"networking": resource("net.yaml")}
    name = cloud.created(resources, {"net.yaml": {"mgmt_net": network(name="mgmt")}})
    cloud.iaas.objects.clear()
    cloud.submit("update", name, resources, {"net.yaml": {"mgmt_net": network(name="management")}})
    cloud.wait(name, "UPDATE_FAILED")
    time.sleep(5)
    return [Truth(name, "UPDATE_FAILED", "resource-not-found", ["mgmt_net"])]


@scenario()
def auth_failure(cloud: Cloud) -> list[Truth]:
    """Cinder refuses the user's token."""
    cloud.iaas.faults.add(Fault.TOKEN_REFUSED)
    name = cloud.creating({"net": network(), "brokers": group("node.yaml", 1, ["net"])}, NODES)
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(8)
    return [Truth(name, "CREATE_FAILED", "auth-failure", ["data_volume"])]


@scenario()
def service_unavailable(cloud: Cloud) -> list[Truth]:
    """Nova answers 503 when a scale-out asks it for a server."""
    name = cloud.created({"pool": group("node.yaml", 1)}, NODES)
    cloud.iaas.faults.add(Fault.NOVA_DOWN)
    cloud.submit("update", name, {"pool": group("node.yaml", 2)}, NODES)
    cloud.wait(name, "UPDATE_FAILED")
    time.sleep(8)
    return [Truth(name, "UPDATE_FAILED", "service-unavailable", ["instance"])]


@scenario(convergence=False, settings=IMPATIENT)
def service_unreachable(cloud: Cloud) -> list[Truth]:
    """Nothing listens at Neutron's endpoint when a legacy stack is deleted."""
    name = cloud.created({"tenant_net": network()})
    cloud.iaas.close()
    cloud.submit("delete", name)
    cloud.wait(name, "DELETE_FAILED")
    time.sleep(5)
    return [Truth(name, "DELETE_FAILED", "service-unavailable", ["tenant_net"])]


@scenario(workers=1, settings={"action_retry_limit": 1})
def busy_cloud(cloud: Cloud) -> list[Truth]:
    """Three controllers share eight stacks at once. Two fail, for unrelated reasons."""
    cloud.host("controller-1").start_engine()
    cloud.host("controller-2").start_engine()
    files = NODES | {"post.yaml": deployment(1)}
    wide = {"net": network(), "pool": group("node.yaml", 3, ["net"])}
    good = [cloud.creating(wide, files) for _ in range(3)]
    unplaced = cloud.creating({"net": network(), "pool": group("big.yaml", 1, ["net"])}, files)
    broken = cloud.creating(
        {"pool": group("node.yaml", 1), "setup": resource("post.yaml", ["pool"])}, files
    )
    good += [cloud.creating({"pool": group("node.yaml", 2)}, files) for _ in range(3)]
    report(cloud, "node0", 1, "No package kubelet available.")
    truths = [
        *(Truth(name, "CREATE_COMPLETE") for name in good),
        Truth(unplaced, "CREATE_FAILED", "no-valid-host", ["instance"]),
        Truth(broken, "CREATE_FAILED", "deployment-failed", ["node0"]),
    ]
    for truth in truths:
        cloud.wait(truth.stack, truth.status)
    return truths
