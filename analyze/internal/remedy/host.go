package remedy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/fact"
)

// A toolbox is how one kind of deployment runs Heat's own commands.
type toolbox struct {
	restart, stop, start string
	manage               string // heat-manage, which must work with the engines stopped
	database             string // what goes before mysql and mysqldump
	login                string // what goes after them
	place                string // where to run it all, if not on the controllers
	databasePlace        string
}

func systemd(unit, manage, database string) toolbox {
	return toolbox{restart: "systemctl restart " + unit, stop: "systemctl stop " + unit, start: "systemctl start " + unit,
		manage: manage, database: database}
}

func (t toolbox) with(change func(*toolbox)) toolbox {
	change(&t)
	return t
}

func docker(container, manage, database string) toolbox {
	return toolbox{restart: "docker restart " + container, stop: "docker stop " + container, start: "docker start " + container,
		manage: manage, database: database}
}

// heat-manage runs in the API's container, since the engine's is stopped by then.
var toolboxes = map[fact.Deployment]toolbox{
	fact.RPM:           systemd("openstack-heat-engine", "heat-manage", ""),
	fact.Deb:           systemd("heat-engine", "heat-manage", ""),
	fact.DevStack:      systemd("devstack@h-eng", "heat-manage", ""),
	fact.TripleO:       systemd("tripleo_heat_engine", "podman exec -it heat_api heat-manage", "podman exec $(podman ps -qf name=galera-bundle) "),
	fact.Undercloud:    systemd("tripleo_heat_engine", "podman exec -it heat_api heat-manage", "podman exec -u root mysql "),
	fact.TripleODocker: docker("heat_engine", "docker exec -it heat_api heat-manage", "docker exec $(docker ps -qf name=galera-bundle) "),
	fact.Kolla: systemd("kolla-heat_engine-container", "docker exec -it heat_api heat-manage", "docker exec -i mariadb ").with(func(t *toolbox) {
		t.login, t.databasePlace = " -uroot -p", "a database host, with database_password from passwords.yml"
	}),
	// An upgrade leaves the old venvs behind.
	fact.Ansible: systemd("heat-engine", `"$(ls /openstack/venvs/heat-*/bin/heat-manage | sort -V | tail -n 1)"`, "").with(func(t *toolbox) {
		t.place, t.databasePlace = "every Heat container or host, as root", "a Galera node, as root"
	}),
	fact.Ephemeral: {restart: "podman restart ephemeral-heat-engine", stop: "podman stop ephemeral-heat-engine", start: "podman start ephemeral-heat-engine",
		manage: "podman exec -it ephemeral-heat-api heat-manage", database: "podman exec -u root mysql ",
		place: "the undercloud, as root, while the ephemeral Heat runs", databasePlace: "the undercloud, as root, while the ephemeral Heat runs"},
	fact.OpenShift: {restart: "oc -n openstack delete pod -l service=heat,component=engine",
		stop: `oc -n openstack patch "$(oc -n openstack get openstackcontrolplane -o name)" --type merge -p '{"spec":{"heat":{"template":{"heatEngine":{"replicas":0}}}}}'` +
			" && oc -n openstack wait --for=delete pod -l service=heat,component=engine --timeout=15m",
		manage:   "oc -n openstack exec -it deploy/heat-api -c heat-api -- heat-manage --config-dir /etc/heat/heat.conf.d",
		database: "oc -n openstack exec openstack-galera-0 -c galera -- ", login: " -uroot",
		place: "a workstation with oc", databasePlace: "a workstation with oc"},
	fact.Juju: {restart: "juju exec --application heat -- systemctl restart heat-engine", stop: "juju exec --application heat -- systemctl stop heat-engine",
		start: "juju exec --application heat -- systemctl start heat-engine", manage: "juju ssh heat/leader sudo heat-manage", login: " -uroot -p",
		place: "the Juju client", databasePlace: "the unit mysql-innodb-cluster/leader, with the leader setting mysql.passwd"},
	fact.Sunbeam: {restart: pebble + "restart heat-engine", stop: pebble + "stop heat-engine", start: pebble + "start heat-engine",
		manage: "kubectl -n openstack exec -it heat-0 -c heat-engine -- heat-manage", login: " -uroot -p",
		place: "a node with kubectl; repeat a pebble command for each Heat pod", databasePlace: "the MySQL pod, with the password from its get-password action"},
}

const pebble = "kubectl -n openstack exec heat-0 -c heat-engine -- /charm/bin/pebble "

func (p *Plan) tools() toolbox {
	t, known := toolboxes[p.Deployment]
	switch {
	case !known:
		p.Assume("The input does not show how Heat is deployed, so the commands are for RPM packages under systemd. Change that with --deployment.")
		return toolboxes[fact.RPM]
	// From 2023.1 systemd owns Kolla's containers, and starts again one that docker stops.
	case p.Deployment == fact.Kolla && p.Before("20.0.0"):
		old := docker("heat_engine", "", "")
		t.restart, t.stop, t.start = old.restart, old.stop, old.start
	case p.Deployment == fact.Kolla && p.Assumed:
		p.Assume("Kolla is taken to be 2023.1 or later, where systemd runs its containers. Change that with --heat-version.")
	}
	return t
}

// on says where to run a command that concerns one host or, if that is "", all of them.
func (p *Plan) on(host string) string {
	switch place := p.tools().place; {
	case place != "":
		return place
	case host == "":
		return "every host that runs heat-engine, as root"
	}
	return host + ", as root"
}

// onOne says where to run a command that any one of the hosts can.
func (p *Plan) onOne() string {
	if rest, all := strings.CutPrefix(p.on(""), "every "); all {
		return "one " + rest
	}
	return p.on("")
}

func (p *Plan) lookAtBystanders() string {
	look := diagnosis.Step{Phase: diagnosis.Look, Expect: "Only this stack and those nested in it.",
		Why: "See which other stacks stopping the engine would interrupt, and let them end first if you can."}
	if p.Before("7.0.0") { // Until then even an admin's list shows one project only.
		p.sql(look, "SELECT id, name, action, tenant FROM stack WHERE status = 'IN_PROGRESS' AND deleted_at IS NULL AND name NOT LIKE '%*';")
	} else {
		p.LookOn(asAdmin, look.Why, "openstack stack list --nested --hidden --property status=IN_PROGRESS", look.Expect)
	}
	const mostNamed = 5
	others := slices.DeleteFunc(slices.Clone(p.Running[:min(len(p.Running), mostNamed+1)]), func(name string) bool { return name == p.Root.Name })
	switch {
	case len(others) == 0:
		return " This interrupts every project's running operations; the input shows no others."
	case len(p.Running) > mostNamed+1:
		return fmt.Sprintf(" This interrupts every project's running operations: the input shows %d, among them those of %s.", len(p.Running), List(others[:mostNamed]))
	}
	return " This interrupts every project's running operations: in the input, those of " + List(others) + "."
}

// Restart ends the engine's workers on a host or, if that is "", on all.
func (p *Plan) Restart(host, why string) {
	warning := p.lookAtBystanders()
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Disruptive, Where: p.on(host), Why: why + warning,
		Command: p.tools().restart, Expect: "The engine starts again. Stopping may take until the service manager kills it."})
}

// withEnginesStopped brackets changes to Heat's database, after a backup.
func (p *Plan) withEnginesStopped(change func()) {
	warning, t := p.lookAtBystanders(), p.tools()
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Disruptive, Where: p.on(""), Command: t.stop,
		Why: "Stop the engines, so that none overwrites the repair." + warning, Expect: "No engine runs."})
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Safe, Where: p.databasePlace(), Interactive: strings.HasSuffix(t.login, "-p"),
		Why: "Back up Heat's database. The dump holds credentials.", Expect: "`-- Dump completed`. Do not go on without it.",
		Command: fmt.Sprintf(`(umask 077; dump=heat-$(date +%%Y%%m%%d-%%H%%M%%S).sql; %smysqldump%s --single-transaction heat > "$dump" && tail -n 1 "$dump")`, t.database, t.login)})
	change()
	start := diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Safe, Where: p.on(""), Command: t.start, Why: "Start the engines.", Expect: "They are up again."}
	if t.start == "" {
		start.Why = "Start the engines: set heatEngine.replicas in the control plane back to what it was."
	}
	p.add(start)
}

func (p *Plan) databasePlace() string {
	if place := p.tools().databasePlace; place != "" {
		return place
	}
	return "the database host, as root"
}

// Reset fails whatever is in progress in the root's tree, and frees its locks and hooks.
func (p *Plan) Reset() {
	p.withEnginesStopped(func() {
		if p.Before("7.0.0") {
			p.resetBySQL()
			return
		}
		p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive, Interactive: true,
			Where:   p.onOne(),
			Why:     "Mark what is in progress in this tree as failed, and drop its locks and hooks. Answer y when it asks.",
			Command: p.tools().manage + " reset_stack_status " + p.id(p.Root), Expect: "Nothing in the tree is IN_PROGRESS."})
	})
}

// LookAtDatabase shows that Heat's database answers.
func (p *Plan) LookAtDatabase() {
	p.sql(diagnosis.Step{Phase: diagnosis.Look, Why: "See that the database answers, and has connections to spare.",
		Expect: "Threads_connected is well below max_connections."},
		"SHOW STATUS LIKE 'Threads_connected'; SHOW VARIABLES LIKE 'max_connections';")
}

// LogsCommand fetches Heat's logs whole.
const LogsCommand = "sos report --all-logs -o openstack_heat,date,container_log"
