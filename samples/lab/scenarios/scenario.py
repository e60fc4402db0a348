"""What a scenario is: a setup, a way to break it, and the right diagnosis of each root stack."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from cloud import Cloud
from controller import Setup
from services import Json
from templates import NODES, group, network


@dataclass(frozen=True)
class Truth:
    """What a right diagnosis says of one root stack."""

    stack: str
    status: str
    cause: str = "healthy"  # the pattern that must come first
    culprit: Sequence[str] = ()  # it must point at one of these resources
    also: Sequence[str] = ()  # patterns that are true too
    either: Sequence[str] = ()  # patterns as right as the cause
    logs_culprit: Sequence[str] = ()  # those that logs cannot rule out: Heat logs no success


@dataclass(frozen=True)
class Goal:
    """The operation that the user wants done, with no hook and no failing or slow step."""

    verb: str
    resources: Json | None = None
    files: Json | None = None
    meanwhile: Callable[[Cloud], None] | None = None  # what its servers do once it is issued


DELETE = Goal("delete")
Play = Callable[[Cloud], list[Truth]]


@dataclass(frozen=True)
class Scenario:
    name: str
    story: str
    setup: Setup
    goal: Goal | None  # of its one broken stack, where a remedy's commands can reach it
    _play: Play

    def play(self, cloud: Cloud) -> list[Truth]:
        """Break the cloud. A run that took another course than the story's is an error."""
        truths = self._play(cloud)
        for truth in truths:
            stack = cloud.stack(truth.stack)
            if stack["status"] != truth.status:
                raise RuntimeError(f"{self.name} should leave {truth.status}, but left {stack}")
        return truths

    def describe(self, truths: list[Truth]) -> Json:
        return {"scenario": self.name, "story": self.story, "expect": [asdict(t) for t in truths]}


SCENARIOS: dict[str, Scenario] = {}


def scenario(goal: Goal | None = None, **setup: Any) -> Callable[[Play], Play]:
    """Register a function as a scenario. Its docstring is the story; `setup` is for Setup."""

    def register(play: Play) -> Play:
        name = play.__name__.replace("_", "-")
        story = " ".join((inspect.getdoc(play) or "").split())
        SCENARIOS[name] = Scenario(name, story, Setup(**setup), goal, play)
        return play

    return register


# The legacy engine gives a failed resource's siblings 240 s to end.
IMPATIENT = {"error_wait_time": 3}


def bystander(cloud: Cloud, name: str = "") -> Truth:
    """Create a stack in good health, about which nothing may be reported."""
    name = name or cloud.name()
    cloud.submit("create", name, {"net": network(), "workers": group("node.yaml", 1)}, NODES)
    cloud.wait(name, "CREATE_COMPLETE")
    return Truth(name, "CREATE_COMPLETE")
