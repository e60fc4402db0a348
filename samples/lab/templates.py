"""The pieces from which scenarios write their Heat templates."""

from collections.abc import Sequence
from typing import Any

from services import Json


def template(resources: Json) -> Json:
    return {"heat_template_version": "2016-10-14", "resources": resources}


def resource(kind: str, after: Sequence[str] = (), **properties: Any) -> Json:
    return {"type": kind, "properties": properties, "depends_on": list(after)}


def ref(name: str) -> Json:
    return {"get_resource": name}


def server(flavor: str = "m1.small", **properties: Any) -> Json:
    return resource("OS::Nova::Server", image="rhel-9", flavor=flavor, **properties)


def network(**properties: Any) -> Json:
    return resource("OS::Neutron::Net", **properties)


def volume(size: int | Json = 20, **properties: Any) -> Json:
    return resource("OS::Cinder::Volume", size=size, **properties)


def step(value: str = "1", **properties: Any) -> Json:
    """A resource that is as slow (wait_secs) or as broken (fail) as it is told to be."""
    return resource("OS::Heat::TestResource", value=value, **properties)


def group(kind: str, count: int, after: Sequence[str] = ()) -> Json:
    return resource("OS::Heat::ResourceGroup", after, count=count, resource_def={"type": kind})


def node(flavor: str = "m1.small") -> Json:
    attachment = resource(
        "OS::Cinder::VolumeAttachment", instance_uuid=ref("instance"), volume_id=ref("data_volume")
    )
    return {"instance": server(flavor), "data_volume": volume(), "data_attachment": attachment}


def deployment(servers: int) -> Json:
    hosts = {f"node{i}": f"host-{i}" for i in range(servers)}
    return {
        "script": resource("OS::Heat::SoftwareConfig", group="script", config="install"),
        "install": resource(
            "OS::Heat::SoftwareDeploymentGroup", config=ref("script"), servers=hosts
        ),
    }


def master(timeout: int) -> Json:
    """A server that must signal a wait condition within `timeout` seconds."""
    condition = resource(
        "OS::Heat::WaitCondition",
        ["kube_master"],
        timeout=timeout,
        handle=ref("master_wait_handle"),
    )
    return {
        "kube_master": server(),
        "master_wait_handle": resource("OS::Heat::WaitConditionHandle"),
        "master_wait_condition": condition,
    }


def roles(version: str, fail: bool = False) -> tuple[Json, Json]:
    """The resources and files of a stack shaped like a TripleO overcloud."""
    networks = step(version, fail=fail, wait_secs=12 if fail else 0)
    return {"Controller": group("role.yaml", 2), "Networks": networks}, {
        "role.yaml": {"UpdateDeployment": step(version)}
    }


def hook(kind: str, *path: str) -> Json:
    registry: Json = {"hooks": kind}
    for name in reversed(path):
        registry = {name: registry}
    return {"resource_registry": {"resources": registry}}


NODES = {"node.yaml": node(), "big.yaml": node("m1.xlarge")}
BREAKPOINTS = hook("pre-update", "Controller", "*", "UpdateDeployment")
