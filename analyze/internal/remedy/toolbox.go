package remedy

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
)

// A toolbox is how one kind of deployment runs Heat's own commands.
type toolbox struct {
	restart, stop, start string
	count                string // of the engines, where start must be told it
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
		count:    "oc -n openstack get deploy/heat-engine -o jsonpath='{.spec.replicas}'",
		stop:     replicas(0) + " && oc -n openstack wait --for=delete pod -l service=heat,component=engine --timeout=15m",
		start:    replicas(1),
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

// replicas goes through the control plane, since its operator undoes any other change.
func replicas(n int) string {
	return `oc -n openstack patch "$(oc -n openstack get openstackcontrolplane -o name)" --type merge` +
		` -p '{"spec":{"heat":{"template":{"heatEngine":{"replicas":` + strconv.Itoa(n) + `}}}}}'`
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

// containers say how to run a command beside the engine or the broker, where that is not on their host.
var containers = map[fact.Deployment]struct{ engine, broker, place string }{
	fact.TripleO:       {"podman exec heat_engine ", "podman exec $(podman ps -qf name=rabbitmq-bundle) ", ""},
	fact.Undercloud:    {"podman exec heat_engine ", "podman exec rabbitmq ", ""},
	fact.Ephemeral:     {"podman exec ephemeral-heat-engine ", "podman exec rabbitmq ", ""},
	fact.TripleODocker: {"docker exec heat_engine ", "docker exec $(docker ps -qf name=rabbitmq-bundle) ", ""},
	fact.Kolla:         {"docker exec heat_engine ", "docker exec rabbitmq ", ""},
	fact.OpenShift:     {"oc -n openstack exec deploy/heat-engine -- ", "oc -n openstack exec rabbitmq-server-0 -c rabbitmq -- ", "a workstation with oc"},
	fact.Sunbeam:       {"kubectl -n openstack exec heat-0 -c heat-engine -- ", "kubectl -n openstack exec rabbitmq-0 -c rabbitmq -- ", "a node with kubectl"},
	fact.Juju:          {"juju exec --unit heat/leader -- ", "juju exec --unit rabbitmq-server/leader -- ", "the Juju client"},
}

// LogsCommand fetches the engine's log whole.
func (s Situation) LogsCommand() string { return s.inNamespace(s.Deployment.LogsCommand()) }

func (s Situation) inNamespace(command string) string {
	return strings.ReplaceAll(command, " -n openstack ", " -n "+argument(cmp.Or(s.Namespace, "openstack"), "NAMESPACE")+" ")
}

// fitCluster gives a command the names that the cloud's owner chose, or says which it assumes.
func (p *Plan) fitCluster(command string) string {
	switch program, _, _ := strings.Cut(command, " "); {
	case program == "juju":
		p.Assume("The Juju applications are taken to have their charms' names, in the current model. Check with `juju status`.")
	case p.Namespace == "" && (program == "oc" || program == "kubectl"):
		p.Assume("The input does not show Heat's namespace, so the commands are for `openstack`.")
	case program != "openstack" && program != "heat" && program != "until": // Those hold names from the input.
		return p.inNamespace(command)
	}
	return command
}
