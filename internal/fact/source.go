package fact

import (
	"cmp"
	"time"
)

// A Set is all that the inputs say.
type Set struct {
	Sources  []*Source
	Sites    []*Site // also those of bundles that held no Heat output
	Warnings []string
	Damaged  bool // some input ended early or was corrupt
}

// Sealed is a Set as it passes through other programs, which can reach nothing in it.
type Sealed struct{ set *Set }

// Seal hides a set.
func Seal(set *Set) Sealed { return Sealed{set} }

// Unseal returns the set, which is empty for the zero Sealed.
func Unseal(s Sealed) *Set { return cmp.Or(s.set, &Set{}) }

// A Source is one file, archive member or stream with Heat output in it.
type Source struct {
	Name    string
	Site    *Site // never nil
	Batches []*Batch
	Coverage
}

// A Site is what a bundle says of the machine or pod that some sources came from.
// Loose files in one directory share a Site that knows little.
type Site struct {
	Name       string // the bundle's root, as source names begin
	Host       string
	Zone       *time.Location
	Collected  time.Time
	Version    string // Heat's own, such as 19.0.0, 7.0.0.0b2 or 2015.1.1
	Deployment Deployment
	Mode       Mode          // of new stacks, as configured
	Timeout    time.Duration // stack_action_timeout, if configured
	Gaps       []Gap
}

// A Gap is something that a bundle should hold and does not.
type Gap struct {
	What    string // a sentence
	Command string // what to ask the customer to run
}

// Mode is the engine that runs a stack.
type Mode uint8

// The modes.
const (
	UnknownMode Mode = iota
	Legacy
	Convergence
)

func (m Mode) String() string { return [...]string{"", "legacy", "convergence"}[m] }

// Deployment is how Heat was installed. The values are those of --deployment.
type Deployment string

// The deployments.
const (
	RPM           Deployment = "rpm"
	Deb           Deployment = "deb"
	TripleO       Deployment = "tripleo"        // overcloud controller, podman
	TripleODocker Deployment = "tripleo-docker" // overcloud controller up to RHOSP 13
	Undercloud    Deployment = "undercloud"
	Ephemeral     Deployment = "ephemeral"
	OpenShift     Deployment = "openshift"
	Kolla         Deployment = "kolla"
	Ansible       Deployment = "openstack-ansible"
	Juju          Deployment = "juju"
	Sunbeam       Deployment = "sunbeam"
	DevStack      Deployment = "devstack"
)

// Deployments lists them all.
var Deployments = []Deployment{RPM, Deb, TripleO, TripleODocker, Undercloud, Ephemeral,
	OpenShift, Kolla, Ansible, Juju, Sunbeam, DevStack}
