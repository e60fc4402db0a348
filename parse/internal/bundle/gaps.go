package bundle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
)

const (
	askAllLogs = "sudo sos report --all-logs"
	askStacks  = "openstack stack list --nested"
)

// missedLogs says, for each deployment whose engine log sos does not take, why and what does.
var missedLogs = map[fact.Deployment]fact.Gap{
	fact.Kolla: {
		What:    "sos does not collect Kolla's logs",
		Command: "sudo tar -czhf heat-logs.tar.gz /var/log/kolla/heat",
	},
	fact.Ansible: {
		What:    "OpenStack-Ansible logs to the journal, which is inside Heat's container if LXC is used",
		Command: "sudo journalctl -u heat-engine -o short-iso-precise > heat-engine.log",
	},
	fact.DevStack: {
		What:    "DevStack logs to the journal",
		Command: "sudo journalctl -u devstack@h-eng -o short-iso-precise > heat-engine.log",
	},
	fact.Ephemeral: {
		What:    "sos collects the logs of ephemeral Heat only from 4.10.2",
		Command: "sudo tar -czf heat-logs.tar.gz /home/stack/overcloud-deploy/*/heat-launcher/log",
	},
	fact.Sunbeam: {
		What:    "sos collects the logs of pods only on request",
		Command: "kubectl -n openstack logs heat-0 -c heat-engine > heat-engine.log",
	},
	fact.OpenShift: {
		What:    "no heat-engine pod was gathered",
		Command: "oc -n openstack logs -l service=heat,component=engine --prefix --tail=-1 > heat-engine.log",
	},
}

func (h *host) findGaps(site *fact.Site) []fact.Gap {
	gaps := slices.Clone(h.gaps)
	of := ""
	if site.Host != "" {
		of = " of " + site.Host
	}

	ownLog := slices.ContainsFunc(h.texts, (*text).isEngineLog)
	var cut []string
	for _, t := range h.texts {
		if _, base := split(t.path); strings.HasSuffix(base, ".tailed") && (t.use == useLog || t.engineLines && !ownLog) {
			cut = append(cut, strings.TrimSuffix(base, ".tailed"))
		}
	}
	slices.Sort(cut)
	for _, file := range slices.Compact(cut) {
		gaps = append(gaps, fact.Gap{
			What:    fmt.Sprintf("sos kept only the end of %s%s.", cmp.Or(cutName.FindString(file), file), of),
			Command: askAllLogs,
		})
	}

	if !ownLog && !slices.ContainsFunc(h.texts, func(t *text) bool { return t.engineLines }) && h.expectsEngineLog() {
		gap, ok := missedLogs[site.Deployment]
		switch {
		case ok:
		case len(cut) > 0:
			gap = fact.Gap{What: "newer logs used up sos's size limit", Command: askAllLogs}
		default:
			gap = fact.Gap{What: "the report shows Heat but holds no such log", Command: askAllLogs}
		}
		gap.What = fmt.Sprintf("The heat-engine log%s is missing: %s.", of, gap.What)
		gaps = append(gaps, gap)
	}

	if h.refused && !h.listed {
		gaps = append(gaps, fact.Gap{
			What:    fmt.Sprintf("Heat's policy refused the stack listings%s; an admin's plain list covers all projects.", of),
			Command: askStacks,
		})
	}
	return gaps
}

// expectsEngineLog holds for whole reports only: of loose files, any may have been left out.
func (h *host) expectsEngineLog() bool {
	if h.kind != sosReport && h.kind != mustGather {
		return false
	}
	return h.signs&(signHeat|signEngine|signTripleO|signKolla|signEphemeral|signJuju) != 0 || len(h.configs) > 0 ||
		slices.ContainsFunc(h.texts, func(t *text) bool { return t.use == useLog })
}

var (
	// cutName finds heat-engine.log in var.log.heat.heat-engine.log.
	cutName = regexp.MustCompile(`[^.]+\.log(?:\.\d+)?$`)
	// The stdout of TripleO's container, heat_engine.log, holds only its start.
	engineLog = regexp.MustCompile(`heat-engine[^/]*$|/heat-engine[^/]*/(?:[^/]+/){0,4}[^/]+$|[/.]heat[/.]heat\.log[^/]*$|[/.]heat-\d[\d.]*\.log[^/]*$`)
	refusal   = regexp.MustCompile(`(?i)not authorized|forbidden|HTTP 403|disallowed by policy|policy does ?n.t allow`)
)

func (t *text) isEngineLog() bool {
	return t.use == useLog && engineLog.MatchString(t.path[len(t.root):])
}

func learnListing(h *host, _, text string) error {
	if strings.Contains(text, "+--") {
		h.listed = true
	} else if refusal.MatchString(text) {
		h.refused = true
	}
	return nil
}
