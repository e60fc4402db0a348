"""What every trial works with: a cloud, heatscope, a folder for evidence, and its notes."""

import json
import subprocess
from pathlib import Path

from cloud import Cloud
from services import Json

COMMAND_SECONDS = 600


class DisprovedError(Exception):
    """A diagnosis or its remedy did not hold."""


class Bench:
    def __init__(self, cloud: Cloud, heatscope: Path, out: Path) -> None:
        self.cloud, self.out, self._heatscope = cloud, out, heatscope
        self.notes: list[str] = []
        out.mkdir(parents=True)

    def heatscope(self, *arguments: str | Path, login: dict[str, str] | None = None) -> str:
        """Run heatscope on controller-0, with no other credentials than `login`."""
        done = subprocess.run(
            self.cloud.host().command(str(self._heatscope), *map(str, arguments)),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            env={"PATH": "/usr/sbin:/usr/bin:/bin", "TZ": self.cloud.zone} | (login or {}),
            timeout=COMMAND_SECONDS,
        )
        if done.returncode:
            raise DisprovedError(f"heatscope exited with {done.returncode}: {done.stderr}")
        return done.stdout

    def diagnose(
        self, label: str, *arguments: str | Path, login: dict[str, str] | None = None
    ) -> Json:
        """Return a diagnosis, and keep it as LABEL.json."""
        text = self.heatscope("diagnose", "--format", "json", *arguments, login=login)
        (self.out / f"{label}.json").write_text(text)
        diagnosis: Json = json.loads(text)
        return diagnosis


def open_findings(diagnosis: Json) -> list[Json]:
    return [f for f in diagnosis["findings"] if f["state"] == "open"]


def first_finding(diagnosis: Json, stack: str, *patterns: str) -> Json:
    """The first open finding, which must be one of the patterns. No other stack may be blamed."""
    findings = open_findings(diagnosis)
    if {f["stack"] for f in findings} != {stack} or findings[0]["pattern"] not in patterns:
        raise DisprovedError(
            f"found {headlines(findings)}; want {' or '.join(patterns)} on {stack}"
        )
    return findings[0]


def headlines(findings: list[Json]) -> str:
    return ", ".join(f"{f['pattern']} on {f['stack']}" for f in findings) or "nothing"
