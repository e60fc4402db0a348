"""Failures of Heat's own engines, database and broker."""

import signal
import time

from cloud import Cloud
from iaas import Fault
from services import Json
from templates import NODES, group, network, resource, server, step, volume

from .scenario import IMPATIENT, Goal, Truth, bystander, scenario

COMPUTE = {"net": network(), "compute": group("node.yaml", 2, ["net"])}
FRONTEND = {"net": network(), "frontend": resource("node.yaml")}
APP = {"app_server": server(), "app_volume": volume()}


def building(cloud: Cloud, resources: Json, slow: str = "instance") -> str:
    """Begin a stack whose server `slow` stays in BUILD until the faults are cleared."""
    cloud.iaas.faults.add(Fault.BUILD_HANGS)
    name = cloud.creating(resources, NODES)
    cloud.wait_resource(slow, "CREATE_IN_PROGRESS")
    time.sleep(8)
    return name


@scenario(Goal("update", COMPUTE, NODES))
def engine_died_convergence(cloud: Cloud) -> list[Truth]:
    """The workers are killed and respawned while servers build. Nothing resets a convergence
    stack."""
    other = bystander(cloud)
    name = building(cloud, COMPUTE)
    cloud.host().kill_workers()
    cloud.iaas.faults.clear()
    time.sleep(40)
    return [
        other,
        Truth(
            name, "CREATE_IN_PROGRESS", "engine-died", ["instance"], logs_culprit=["data_volume"]
        ),
    ]


@scenario(Goal("update", FRONTEND, NODES), convergence=False)
def engine_died_legacy(cloud: Cloud) -> list[Truth]:
    """heat-engine is killed during a create. On start-up it fails the stack and its resources,
    as it should."""
    name = building(cloud, FRONTEND)
    cloud.host().kill_engine()
    cloud.iaas.faults.clear()
    cloud.host().start_engine()
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(10)
    return [Truth(name, "CREATE_FAILED", "engine-died", ["instance"], logs_culprit=["data_volume"])]


@scenario(engine_host="controller-1", workers=1, settings={"periodic_interval": 10})
def controller_lost(cloud: Cloud) -> list[Truth]:
    """One controller's engine is killed for good while a server builds. Another carries on, and
    never learns of the stack. Only the engine list proves the death; the logs just fall silent."""
    name = building(cloud, FRONTEND)
    cloud.host().start_engine()
    cloud.host("controller-1").kill_engine()
    cloud.iaas.faults.clear()
    time.sleep(45)
    lost = Truth(
        name,
        "CREATE_IN_PROGRESS",
        "engine-died",
        ["instance"],
        either=["stack-stalled"],
        logs_culprit=["data_volume"],
    )
    return [lost, bystander(cloud)]


def build_through_database_outage(cloud: Cloud) -> str:
    name = building(cloud, APP, "app_server")
    cloud.wait_resource("app_volume", "CREATE_COMPLETE")
    cloud.host().cut("db")
    cloud.iaas.faults.clear()
    time.sleep(40)
    cloud.host().connect("db")
    time.sleep(30)
    return name


@scenario(Goal("update", APP), db_retries=1)
def database_error(cloud: Cloud) -> list[Truth]:
    """The database goes away while a server builds, and comes back after Heat gave up retrying."""
    name = build_through_database_outage(cloud)
    return [Truth(name, "CREATE_IN_PROGRESS", "database-error", ["app_server"])]


@scenario()
def database_blip(cloud: Cloud) -> list[Truth]:
    """A database outage that Heat's retries outlast: tracebacks in the log, and nothing wrong."""
    return [Truth(build_through_database_outage(cloud), "CREATE_COMPLETE")]


@scenario(convergence=False, workers=1, settings=IMPATIENT | {"rpc_response_timeout": 15})
def rpc_timeout(cloud: Cloud) -> list[Truth]:
    """A second engine freezes, still holding its share of the calls that create nested stacks."""
    backends = {f"backend_{side}": resource("node.yaml", ["gateway"]) for side in "ab"}
    name = building(cloud, {"gateway": server()} | backends, "gateway")
    frozen = cloud.host("controller-1")
    frozen.start_engine()
    frozen.signal_engine(signal.SIGSTOP)
    cloud.iaas.faults.clear()
    cloud.wait(name, "CREATE_FAILED")
    frozen.kill_engine()
    time.sleep(10)
    return [Truth(name, "CREATE_FAILED", "rpc-timeout", cloud.failed_with("MessagingTimeout"))]


@scenario(convergence=False, engine_host="controller-1", workers=1)
def broker_unreachable(cloud: Cloud) -> list[Truth]:
    """The controller that runs a stack loses the broker just as a nested stack is due, and does
    not get it back. The other controller still answers the client."""
    name = building(
        cloud, {"gateway": server(), "backend": resource("node.yaml", ["gateway"])}, "gateway"
    )
    cloud.host().start_engine()
    cloud.host("controller-1").cut("broker")
    cloud.iaas.faults.clear()
    time.sleep(75)
    return [Truth(name, "CREATE_IN_PROGRESS", "broker-unreachable", ["backend"])]


@scenario(convergence=False)
def broker_blip(cloud: Cloud) -> list[Truth]:
    """The broker is away for 45 seconds just as a nested stack is due. Heat waits, then carries
    on."""
    resources = {"prepare": step(wait_secs=8), "backend": resource("node.yaml", ["prepare"])}
    name = cloud.creating(resources, NODES)
    cloud.wait_resource("prepare", "CREATE_IN_PROGRESS")
    cloud.host().cut("broker")
    time.sleep(45)
    cloud.host().connect("broker")
    cloud.wait(name, "CREATE_COMPLETE")
    return [Truth(name, "CREATE_COMPLETE")]
