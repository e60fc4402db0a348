package remedy

import (
	"slices"
	"strings"
)

// A Service is another part of OpenStack that owns some kinds of resource.
type Service struct {
	Name string
	show string
}

// Each is found by the end of its template type, or by its Python class.
var services = []struct {
	types []string
	Service
}{
	{[]string{"Nova::Server", "Server", "EC2::Instance", "Instance"}, Service{"Nova", "server show"}},
	{[]string{"Cinder::Volume", "CinderVolume", "Cinder::VolumeAttachment", "CinderVolumeAttachment"}, Service{"Cinder", "volume show"}},
	{[]string{"Neutron::Net", "Net", "Neutron::ProviderNet", "ProviderNet"}, Service{"Neutron", "network show"}},
	{[]string{"Neutron::Subnet", "Subnet"}, Service{"Neutron", "subnet show"}},
	{[]string{"Neutron::Port", "Port"}, Service{"Neutron", "port show"}},
	{[]string{"Neutron::Router", "Router"}, Service{"Neutron", "router show"}},
	{[]string{"Neutron::FloatingIP", "FloatingIP"}, Service{"Neutron", "floating ip show"}},
	{[]string{"Neutron::SecurityGroup", "SecurityGroup"}, Service{"Neutron", "security group show"}},
	{[]string{"Octavia::LoadBalancer", "LoadBalancer"}, Service{"Octavia", "loadbalancer show"}},
}

// ServiceOf returns the service behind a resource type, if it is a known one.
func ServiceOf(resourceType string) (Service, bool) {
	name := strings.TrimPrefix(strings.TrimPrefix(resourceType, "OS::"), "AWS::")
	for _, s := range services {
		if slices.Contains(s.types, name) {
			return s.Service, true
		}
	}
	if family, _, found := strings.Cut(name, "::"); found && slices.Contains([]string{"Nova", "Cinder", "Neutron", "Octavia", "Glance", "Keystone", "Designate", "Manila", "Swift"}, family) {
		return Service{Name: family}, true
	}
	return Service{}, false
}

// LookAt shows a resource as its own service sees it, if there is a command for that.
func (p *Plan) LookAt(resourceType, physical, why string) {
	if s, _ := ServiceOf(resourceType); s.show != "" && IsID(physical) {
		p.Look(why, "openstack "+s.show+" "+physical, "Its status in "+s.Name+", or that it is gone.")
	}
}

// HandOver gives another service's owners what they need to find a failure in their logs.
func (p *Plan) HandOver(service string, ids ...string) {
	search := "grep -rF"
	for _, id := range ids {
		if IsID(strings.TrimPrefix(id, "req-")) {
			search += " -e " + id
		}
	}
	if service == "" || search == "grep -rF" {
		return
	}
	folder := strings.ToLower(service)
	p.LookOn("the hosts that run "+service, "Find the failure in "+service+"'s own logs; its owners can take over from there.",
		search+" /var/log/"+folder+" /var/log/containers/"+folder+" /var/log/kolla/"+folder+" 2>/dev/null", "The error behind the one that Heat quotes.")
}
