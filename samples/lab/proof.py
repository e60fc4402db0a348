"""Proves a remedy: break a cloud, diagnose it from its logs, do as told, see that it helped."""

import json
import re
import subprocess
import textwrap
import time
import traceback
from dataclasses import dataclass
from pathlib import Path

from cloud import Cloud
from recording import copy_logs
from scenarios import SCENARIOS, Truth
from scenarios.scenario import Goal, bystander
from services import Json, sql, until
from shell import open_shell

ISSUE_AGAIN = "Issue the update again"
COMMAND_SECONDS = 600
QUIET_SECONDS = 8


class DisprovedError(Exception):
    """The diagnosis or its remedy did not hold."""


@dataclass(frozen=True)
class Verdict:
    passed: bool
    text: str


def prove(name: str, heatscope: Path, out: Path, seed: str) -> Verdict:
    """Close the loop on one scenario. Logs, diagnoses and the commands' output go below `out`."""
    scenario, began = SCENARIOS[name], time.monotonic()
    assert scenario.goal, f"{name} has no goal"
    cloud = Cloud(scenario.setup, f"{name}/{seed}")
    trial = Trial(cloud, scenario.goal, heatscope, out / name)
    passed = False
    try:
        cloud.start()
        spared = bystander(cloud, "bystander")
        trial.run([spared, *scenario.play(cloud)])
        passed = True
    except (DisprovedError, TimeoutError, subprocess.TimeoutExpired) as error:
        trial.notes.append(f"failed: {error}")
    except Exception:  # one broken scenario must not hide the verdicts of the others
        trial.notes.append(traceback.format_exc())
    finally:
        if not passed:
            copy_logs(cloud, trial.out / "failed")
        cloud.stop()
    head = f"{'PASS' if passed else 'FAIL'} {name} ({time.monotonic() - began:.0f} s)\n"
    return Verdict(passed, head + textwrap.indent("\n".join(trial.notes), "    "))


class Trial:
    def __init__(self, cloud: Cloud, goal: Goal, heatscope: Path, out: Path) -> None:
        self.cloud, self.goal, self.heatscope, self.out = cloud, goal, heatscope, out
        self.notes: list[str] = []
        out.mkdir(parents=True)

    def run(self, truths: list[Truth]) -> None:
        (broken,) = (t for t in truths if t.cause != "healthy")
        spared = [t.stack for t in truths if t is not broken]
        before = [self.rows(stack) for stack in spared]

        env = open_shell(self.cloud)
        for step in self.first_finding(broken)["remedy"]:
            if step["option"] == 1:
                self.follow(step, broken.stack, env)
        self.await_goal(broken.stack)
        self.settle()

        if still_open := self.diagnose("after"):
            raise DisprovedError(f"a second diagnosis finds {headlines(still_open)}")
        for stack, rows in zip(spared, before, strict=True):
            if self.rows(stack) != rows:
                raise DisprovedError(f"the rows of the healthy stack {stack} changed")
        self.notes.append("nothing is open, and the bystander is untouched")

    def diagnose(self, moment: str) -> list[Json]:
        """The open findings in the logs as they are now."""
        logs = copy_logs(self.cloud, self.out / moment)
        done = subprocess.run(
            [self.heatscope, "diagnose", "--format", "json", *logs],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=COMMAND_SECONDS,
        )
        (self.out / f"{moment}.json").write_text(done.stdout)
        if done.returncode:
            raise DisprovedError(f"heatscope exited with {done.returncode}: {done.stderr}")
        return [f for f in json.loads(done.stdout)["findings"] if f["state"] == "open"]

    def first_finding(self, truth: Truth) -> Json:
        findings = self.diagnose("before")
        if {f["stack"] for f in findings} != {truth.stack} or findings[0]["pattern"] != truth.cause:
            raise DisprovedError(
                f"found {headlines(findings)}; want {truth.cause} on {truth.stack}"
            )
        self.notes.append(f"{truth.stack} is {truth.status}: {truth.cause}")
        return findings[0]

    def follow(self, step: Json, stack: str, env: dict[str, str]) -> None:
        phase = step["phase"]
        if step["command"]:
            self.notes.append(f"{phase:5} $ {step['command']}")
            self.execute(step, stack, env)
        elif phase == "act" and step["why"].startswith(ISSUE_AGAIN):
            self.notes.append(f"{phase:5} the user's {self.goal.verb}, issued again")
            self.issue_again(stack)
        else:
            self.notes.append(f"{phase:5} advice, not run: {step['why']}")
            return
        if phase == "act":
            self.settle()

    def execute(self, step: Json, stack: str, env: dict[str, str]) -> None:
        done = subprocess.run(
            self.cloud.host().command("sh", "-c", step["command"]),
            input="y\n" if step["interactive"] else "",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            cwd=self.out,
            env=env | {"LAB_HOSTS": " ".join(self.hosts(step["where"]))},
            timeout=COMMAND_SECONDS,
        )
        with (self.out / "terminal.txt").open("a") as terminal:
            terminal.write(f"$ {step['command']}\n{done.stdout}\n")
        gone = self.goal.verb == "delete" and self.cloud.stack(stack)["deleted"]
        if done.returncode and not (step["phase"] == "check" and gone):
            tail = "\n".join(done.stdout.splitlines()[-8:])
            raise DisprovedError(f"it exited with {done.returncode}\n{tail}")

    def hosts(self, where: str) -> list[str]:
        """The controllers that a step is for: those it names, unless it means all of them."""
        named = [name for name in self.cloud.hosts if name in where]
        return (
            named
            if named and not re.search(r"\b(every|each|all)\b", where, re.I)
            else list(self.cloud.hosts)
        )

    def issue_again(self, stack: str) -> None:
        refused = len(self.cloud.refusals)
        self.cloud.submit(self.goal.verb, stack, self.goal.resources, self.goal.files)
        if self.cloud.refusals[refused:]:
            raise DisprovedError(f"Heat refused it: {self.cloud.refusals[-1]}")
        self.settle()  # until the engine takes it up, the stack still shows the last failure
        self.await_goal(stack)

    def settle(self) -> None:
        """Wait until nothing has changed for a while, as a person does before the next step."""
        seen = None
        while seen != (now := (self.cloud.stacks(), self.cloud.resources())):
            seen = now
            time.sleep(QUIET_SECONDS)

    def await_goal(self, name: str) -> None:
        ends = (
            ["DELETE_COMPLETE"]
            if self.goal.verb == "delete"
            else ["CREATE_COMPLETE", "UPDATE_COMPLETE"]
        )
        until(f"{name} to end", lambda: not self.cloud.stack(name)["status"].endswith("PROGRESS"))
        root = self.cloud.stack(name)
        if root["status"] not in ends:
            raise DisprovedError(f"{name} is {root['status']}: {root['status_reason']}")
        self.settle()
        rows = self.rows(name)
        live = {s["id"] for s in rows["stack"] if not s["deleted_at"] and not s["backup"]}
        left = [s for s in rows["stack"] if s["id"] in live] + [
            r for r in rows["resource"] if r["stack_id"] in live
        ]
        if unfinished := [row["name"] for row in left if row["status"] != "COMPLETE"]:
            raise DisprovedError(f"{name} is {root['status']}, but these are not: {unfinished}")
        if (note := f"{name} is {root['status']}") not in self.notes:
            self.notes.append(note)

    def rows(self, name: str) -> dict[str, list[Json]]:
        """Every column of the stacks and resources in the tree of a root stack."""
        tree = (
            f"WITH RECURSIVE tree AS (SELECT id FROM stack WHERE name = '{name}' UNION "
            "SELECT s.id FROM stack s JOIN tree t ON s.owner_id = t.id) SELECT id FROM tree"
        )
        return {
            table: sql(f"SELECT * FROM {table} WHERE {key} IN ({tree}) ORDER BY id", self.cloud.id)
            for table, key in (("stack", "id"), ("resource", "stack_id"))
        }


def headlines(findings: list[Json]) -> str:
    return ", ".join(f"{f['pattern']} on {f['stack']}" for f in findings) or "nothing"
