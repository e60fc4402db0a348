"""Hooks, signals and timeouts."""

import time

from cloud import Cloud
from iaas import Fault
from templates import BREAKPOINTS, NODES, deployment, group, hook, master, network, resource, roles

from .scenario import IMPATIENT, Goal, Truth, scenario

GATEWAYS = {"net": network(), "gateways": group("node.yaml", 1, ["net"])}
POST_DEPLOY = {"PostDeploy": resource("post.yaml")}, {"post.yaml": deployment(3)}


def report(cloud: Cloud, name: str, code: int = 0, stderr: str = "") -> None:
    """Signal a deployment, as the agent on its server does."""
    waiting = cloud.wait_resource(name, "CREATE_IN_PROGRESS")
    time.sleep(5)
    result = {"deploy_status_code": code, "deploy_stdout": "", "deploy_stderr": stderr}
    cloud.heat.resources.signal(waiting["stack_id"], name, result)


def outwait_timeout(cloud: Cloud) -> list[Truth]:
    cloud.iaas.faults.add(Fault.BUILD_HANGS)
    name = cloud.creating(GATEWAYS, NODES, timeout_mins=1)
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(12)
    return [Truth(name, "CREATE_FAILED", "stack-timeout", ["instance"])]


@scenario()
def stack_timeout(cloud: Cloud) -> list[Truth]:
    """A server stays in BUILD past the stack's one-minute timeout."""
    return outwait_timeout(cloud)


@scenario(convergence=False, settings=IMPATIENT)
def stack_timeout_legacy(cloud: Cloud) -> list[Truth]:
    """A server stays in BUILD past the one-minute timeout of a legacy stack."""
    return outwait_timeout(cloud)


@scenario(Goal("update", *roles("2")))
def waiting_on_hook(cloud: Cloud) -> list[Truth]:
    """An update is paused at two pre-update hooks. One is cleared; the other is forgotten."""
    name = cloud.created(*roles("1"))
    cloud.submit("update", name, *roles("2"), environment=BREAKPOINTS)
    paused = cloud.wait_paused(2)[0]
    time.sleep(8)
    cloud.heat.resources.signal(paused["stack_id"], paused["name"], {"unset_hook": "pre-update"})
    time.sleep(25)
    return [Truth(name, "UPDATE_IN_PROGRESS", "waiting-on-hook", ["UpdateDeployment"])]


@scenario(Goal("update", GATEWAYS, NODES), convergence=False)
def waiting_on_hook_legacy(cloud: Cloud) -> list[Truth]:
    """The create of a legacy stack is paused at a pre-create hook, two stacks down."""
    pause = hook("pre-create", "gateways", "*", "data_attachment")
    name = cloud.creating(GATEWAYS, NODES, environment=pause)
    cloud.wait_paused(1)
    time.sleep(30)
    return [Truth(name, "CREATE_IN_PROGRESS", "waiting-on-hook", ["data_attachment"])]


@scenario(Goal("update", *roles("2")), workers=1)
def hook_outlives_restart(cloud: Cloud) -> list[Truth]:
    """An update waits at its hooks on one controller while the idle engine of another is
    restarted, which harms nothing."""
    name = cloud.created(*roles("1"))
    cloud.submit("update", name, *roles("2"), environment=BREAKPOINTS)
    cloud.wait_paused(2)
    cloud.host("controller-1").start_engine()
    cloud.host("controller-1").restart_engine()
    time.sleep(10)
    return [Truth(name, "UPDATE_IN_PROGRESS", "waiting-on-hook", ["UpdateDeployment"])]


@scenario(Goal("update", *POST_DEPLOY, meanwhile=lambda cloud: report(cloud, "node1")))
def waiting_on_signal(cloud: Cloud) -> list[Truth]:
    """Two of three servers report their deployment; the third never does."""
    name = cloud.creating(*POST_DEPLOY)
    report(cloud, "node0")
    report(cloud, "node2")
    time.sleep(45)
    return [Truth(name, "CREATE_IN_PROGRESS", "waiting-on-signal", ["node1"])]


@scenario()
def signal_never_came(cloud: Cloud) -> list[Truth]:
    """One of two servers never reports its deployment, and the stack's timeout ends the wait."""
    name = cloud.creating(
        {"PostDeploy": resource("post.yaml")}, {"post.yaml": deployment(2)}, timeout_mins=1
    )
    report(cloud, "node1")
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(12)
    return [Truth(name, "CREATE_FAILED", "waiting-on-signal", ["node0"], ["stack-timeout"])]


@scenario()
def deployment_failed(cloud: Cloud) -> list[Truth]:
    """One server's script exits with 6, three stacks down."""
    name = cloud.creating(
        {"AllNodesDeploySteps": resource("post.yaml")}, {"post.yaml": deployment(2)}
    )
    report(cloud, "node0")
    report(cloud, "node1", 6, "Error: Could not start Service[haproxy]")
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(5)
    return [Truth(name, "CREATE_FAILED", "deployment-failed", ["node1"])]


@scenario()
def wait_condition_timeout(cloud: Cloud) -> list[Truth]:
    """A server boots but never signals its wait condition."""
    name = cloud.creating({"kube_masters": group("master.yaml", 1)}, {"master.yaml": master(20)})
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(5)
    return [Truth(name, "CREATE_FAILED", "wait-condition-timeout", ["master_wait_condition"])]


@scenario()
def wait_condition_failure(cloud: Cloud) -> list[Truth]:
    """A server boots and signals FAILURE to its wait condition."""
    name = cloud.creating({"kube_masters": group("master.yaml", 1)}, {"master.yaml": master(900)})
    waiting = cloud.wait_resource("master_wait_condition", "CREATE_IN_PROGRESS")
    time.sleep(5)
    failure = {"status": "FAILURE", "reason": "etcd did not start"}
    cloud.heat.resources.signal(waiting["stack_id"], "master_wait_handle", failure)
    cloud.wait(name, "CREATE_FAILED")
    time.sleep(5)
    return [Truth(name, "CREATE_FAILED", "deployment-failed", ["master_wait_condition"])]
