"""One Heat deployment with its own database, vhost, region and controllers, and its user."""

import json
import random
import string
from typing import Any

from heatclient import client, exc

from controller import Controller, Setup
from iaas import IaaS
from services import (
    AUTH_URL,
    PASSWORD,
    STATE,
    Json,
    free_port,
    keystone,
    listening,
    rabbitmqctl,
    run,
    session,
    sql,
    until,
)
from templates import template

WORDS = (
    "billing portal vnf_ims edge-gw k8s-prod analytics sbc_east crm mme_c12 registry lab42 "
    "payroll cdn-pop3 hss_site2 ci-runners vepc_north"
)
ZONES = "UTC", "Europe/Berlin", "America/New_York", "Asia/Kolkata"


class Cloud:
    def __init__(self, setup: Setup, seed: str) -> None:
        dice, words = random.Random(seed), WORDS.split()
        self._names = dice.sample(words, len(words))
        self.zone = dice.choice(ZONES)
        self.setup = setup
        self.id = "r" + "".join(random.choices(string.digits, k=6))
        self.dir = STATE / self.id
        self.hosts: dict[str, Controller] = {}
        self.refusals: list[str] = []  # as the user's terminal showed them
        self.iaas = IaaS()
        self._api_port = free_port()
        self._endpoints: list[Any] = []
        self._user, self._project = f"ops-{self.id}", f"project-{self.id}"

    def start(self) -> None:
        self.dir.mkdir()
        sql(f"CREATE DATABASE {self.id}")
        run("mariadb", "-S", STATE / "db.sock", self.id, stdin=(STATE / "heat.sql").read_text())
        rabbitmqctl("add_vhost", self.id)
        rabbitmqctl("set_permissions", "-p", self.id, "guest", ".*", ".*", ".*")
        self._register()
        self.host().launch("heat-api")
        self.host(self.setup.engine_host).start_engine()
        until("heat-api", lambda: listening(self._api_port))
        self.heat = client.Client(
            "1",
            session=session(self._user, self._project),
            service_type="orchestration",
            region_name=self.id,
        )

    def stop(self) -> None:
        for host in self.hosts.values():
            host.power_off()
        for endpoint in self._endpoints:
            endpoint.delete()

    def _register(self) -> None:
        ks = keystone()
        ks.regions.create(self.id)
        urls = self.iaas.endpoints() | {
            "identity": AUTH_URL,
            "orchestration": f"http://127.0.0.1:{self._api_port}/v1/%(tenant_id)s",
        }
        self._endpoints = [
            ks.endpoints.create(s, urls[s.type], "public", self.id) for s in ks.services.list()
        ]
        project = ks.projects.create(self._project, "default")
        user = ks.users.create(self._user, domain="default", password=PASSWORD)
        ks.roles.grant(ks.roles.find(name="admin"), user=user, project=project)

    def credentials(self) -> dict[str, str]:
        return {
            "OS_AUTH_URL": AUTH_URL,
            "OS_USERNAME": self._user,
            "OS_PASSWORD": PASSWORD,
            "OS_PROJECT_NAME": self._project,
            "OS_USER_DOMAIN_ID": "default",
            "OS_PROJECT_DOMAIN_ID": "default",
            "OS_REGION_NAME": self.id,
            "OS_IDENTITY_API_VERSION": "3",
        }

    def member(self) -> dict[str, str]:
        """Add a plain member to the user's project, and return their credentials."""
        ks = keystone()
        user = ks.users.create(f"member-{self.id}", domain="default", password=PASSWORD)
        project = ks.projects.find(name=self._project)
        ks.roles.grant(ks.roles.find(name="member"), user=user, project=project)
        return self.credentials() | {"OS_USERNAME": user.name}

    def outsider(self) -> dict[str, str]:
        """The credentials of an admin of another project."""
        return self.credentials() | {"OS_USERNAME": "admin", "OS_PROJECT_NAME": "admin"}

    def engines(self) -> list[Any]:
        return list(self.heat.services.list())

    def host(self, name: str = "controller-0") -> Controller:
        """The controller of that name, which joins the cloud when it is first asked for."""
        if name not in self.hosts:
            self.hosts[name] = Controller(name, self.id, self._api_port, self.zone, self.setup)
        return self.hosts[name]

    def name(self) -> str:
        return self._names.pop()

    def submit(
        self,
        verb: str,
        name: str,
        resources: Json | None = None,
        files: Json | None = None,
        **options: Any,
    ) -> None:
        """Create, update or delete a stack. `files` has the resources of each nested template."""
        if resources is not None:
            nested = {path: json.dumps(template(inner)) for path, inner in (files or {}).items()}
            options |= {"template": template(resources), "files": nested}
        try:
            if verb == "create":
                self.heat.stacks.create(stack_name=name, **options)
            else:
                getattr(self.heat.stacks, verb)(name, **options)
        except exc.HTTPException as error:
            self.refusals.append(f"$ openstack stack {verb} {name}\n{error}\n")

    def creating(self, resources: Json, files: Json | None = None, **options: Any) -> str:
        """Begin to create a stack, and return its name."""
        name = self.name()
        self.submit("create", name, resources, files, **options)
        return name

    def created(self, resources: Json, files: Json | None = None, **options: Any) -> str:
        name = self.creating(resources, files, **options)
        self.wait(name, "CREATE_COMPLETE")
        return name

    def stacks(self) -> list[Json]:
        return sql(
            "SELECT id, name, owner_id, backup, deleted_at IS NOT NULL AS deleted, "
            'CONCAT(action, "_", status) AS status, status_reason FROM stack '
            "ORDER BY created_at, nested_depth",
            self.id,
        )

    def resources(self) -> list[Json]:
        return sql(
            'SELECT stack_id, name, CONCAT(action, "_", status) AS status, status_reason, '
            "engine_id FROM resource ORDER BY id",
            self.id,
        )

    def stack(self, name: str) -> Json:
        """The latest stack of that name."""
        named = [s for s in self.stacks() if s["name"] == name]
        if not named:
            raise LookupError(f"no stack {name}; Heat refused: {self.refusals}")
        return named[-1]

    def failed_with(self, words: str) -> list[str]:
        """The names of the resources whose reason has these words."""
        return sorted({r["name"] for r in self.resources() if words in (r["status_reason"] or "")})

    def wait(self, name: str, status: str) -> None:
        def reached() -> bool:
            stack = self.stack(name)
            if (status, stack["status"]) == ("CREATE_COMPLETE", "CREATE_FAILED"):
                raise RuntimeError(stack["status_reason"])
            return bool(stack["status"] == status)

        until(f"{name} {status}", reached)

    def wait_resource(self, name: str, status: str) -> Json:
        def matches() -> list[Json]:
            return [r for r in self.resources() if (r["name"], r["status"]) == (name, status)]

        return until(f"{name} {status}", matches)[-1]

    def wait_paused(self, count: int) -> list[Json]:
        """Wait until that many resources stand at a hook, and return them."""
        query = (
            "SELECT r.stack_id, r.name FROM resource r JOIN resource_data d "
            "ON d.resource_id = r.id WHERE d.`key` LIKE 'pre-%' ORDER BY r.id"
        )
        until(f"{count} hooks", lambda: len(sql(query, self.id)) >= count)
        return sql(query, self.id)
