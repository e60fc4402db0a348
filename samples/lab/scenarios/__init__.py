"""Ways to break a cloud, by subject. Importing a module registers its scenarios."""

from . import healthy, locks, other_services, plumbing, requests, upstream_bugs, waits
from .scenario import SCENARIOS, Scenario, Truth

__all__ = [
    "SCENARIOS",
    "Scenario",
    "Truth",
    "healthy",
    "locks",
    "other_services",
    "plumbing",
    "requests",
    "upstream_bugs",
    "waits",
]
