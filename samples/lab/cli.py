"""Break a real Heat on purpose. Needs root; see README.md."""

import argparse
import contextlib
import dataclasses
import functools
import json
import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import services
from cloud import Cloud
from recording import record
from scenarios import SCENARIOS
from services import Json
from shell import open_shell
from trials import TRIALS, conduct


def enter_namespace() -> None:
    if not services.is_up():
        sys.exit("lab: the services are down; start them with `lab up`")
    if not services.in_namespace():
        os.execvp("ip", ["ip", "netns", "exec", services.NETNS, *sys.orig_argv])


def up(_: argparse.Namespace) -> int:
    if not services.in_namespace():
        if services.is_up():
            sys.exit("lab: the services are up already; `lab down` ends them")
        services.create_namespace()
        enter_namespace()
    services.up()
    return 0


def down(_: argparse.Namespace) -> int:
    if services.is_up():
        services.down()
    return 0


def status(_: argparse.Namespace) -> int:
    running = services.is_up()
    print("up" if running else "down")
    return 0 if running else 1


def list_scenarios(_: argparse.Namespace) -> int:
    tried = {trial.scenario for trial in TRIALS.values()}
    for name, scenario in SCENARIOS.items():
        print(f"{'*' if name in tried else ' '} {name:31} {scenario.story}")
    return 0


@contextlib.contextmanager
def broken_cloud(args: argparse.Namespace) -> Iterator[tuple[Cloud, Json]]:
    enter_namespace()
    scenario = SCENARIOS[args.scenario]
    setup = dataclasses.replace(scenario.setup, debug=args.debug)
    cloud = Cloud(setup, f"{scenario.name}/{args.seed}")
    try:
        cloud.start()
        yield cloud, scenario.describe(scenario.play(cloud))
    finally:
        cloud.stop()


def record_scenario(args: argparse.Namespace) -> int:
    if any(args.dir.glob("*")):
        sys.exit(f"lab: {args.dir} is not empty; name a new folder")
    with broken_cloud(args) as (cloud, truth):
        record(cloud, args.dir, truth)
    return 0


def run_command(args: argparse.Namespace) -> int:
    with broken_cloud(args) as (cloud, truth):
        env = open_shell(cloud) | {"LAB_TRUTH": json.dumps(truth)}
        return subprocess.run(cloud.host().command(*args.command), env=env).returncode


def prove_remedies(args: argparse.Namespace) -> int:
    known = {*TRIALS, *(trial.scenario for trial in TRIALS.values())}
    if unknown := [name for name in args.trials if name not in known]:
        sys.exit(f"lab: cannot prove {', '.join(unknown)}; choose from {', '.join(TRIALS)}")
    wanted = set(args.trials) or known
    names = [name for name, trial in TRIALS.items() if {name, trial.scenario} & wanted]
    enter_namespace()
    task = functools.partial(
        conduct, heatscope=args.heatscope.resolve(), out=args.dir.resolve(), seed=args.seed
    )
    passed = 0
    with multiprocessing.Pool(args.jobs, maxtasksperchild=1) as pool:
        for verdict in pool.imap_unordered(task, names):
            print(verdict.text, flush=True)
            passed += verdict.passed
    print(f"{passed} passed, {len(names) - passed} failed")
    return 0 if passed == len(names) else 1


def parser() -> argparse.ArgumentParser:
    seeded = argparse.ArgumentParser(add_help=False)
    seeded.add_argument("--seed", default="1", help="picks the stack names and the time zone")
    played = argparse.ArgumentParser(add_help=False, parents=[seeded])
    played.add_argument("scenario", choices=SCENARIOS, metavar="scenario")
    played.add_argument("--debug", action="store_true", help="let Heat log at DEBUG level")

    lab = argparse.ArgumentParser(prog="lab", description=__doc__)
    verbs = lab.add_subparsers(required=True, metavar="verb")
    verbs.add_parser("up", help="start the shared services").set_defaults(do=up)
    verbs.add_parser("down", help="end them, and every cloud").set_defaults(do=down)
    verbs.add_parser("status", help="exit with 0 if they are up").set_defaults(do=status)
    verbs.add_parser("list", help="list scenarios; * marks those for prove").set_defaults(
        do=list_scenarios
    )

    verb = verbs.add_parser("record", parents=[played], help="write the evidence and the truth")
    verb.add_argument("dir", type=Path)
    verb.set_defaults(do=record_scenario)

    verb = verbs.add_parser("run", parents=[played], help="run a command in the broken cloud")
    verb.add_argument("command", nargs="+")
    verb.set_defaults(do=run_command)

    verb = verbs.add_parser("prove", parents=[seeded], help="try heatscope on broken clouds")
    verb.add_argument("--jobs", type=int, default=3, help="how many clouds run at once")
    verb.add_argument("heatscope", type=Path)
    verb.add_argument("dir", type=Path, help="a new folder for logs, diagnoses and output")
    verb.add_argument("trials", nargs="*", help="a scenario's name stands for all its trials")
    verb.set_defaults(do=prove_remedies)
    return lab


if __name__ == "__main__":
    # A cloud's processes have sessions of their own, and only its `finally` ends them.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    arguments = parser().parse_args()
    sys.exit(arguments.do(arguments))
