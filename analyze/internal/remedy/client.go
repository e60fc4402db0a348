package remedy

import (
	"fmt"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/internal/fact"
)

// client picks the command for the release. The openstack client learnt stacks in Mitaka.
func (p *Plan) client(openstack, heat string, arguments ...string) string {
	command := "openstack " + openstack
	if p.Before("6.0.0") {
		command = "heat " + heat
	}
	return strings.Join(append([]string{command}, arguments...), " ")
}

// EventsCommand lists the events of the whole tree or, up to Kilo, of the root.
func (p *Plan) EventsCommand() string { return p.events(p.Root) }

// events falls back on one stack's events where the client cannot descend.
func (p *Plan) events(fallback Stack) string {
	if p.Before("5.0.0") {
		return "heat event-list " + p.ref(fallback)
	}
	return p.client("stack event list --nested-depth 5", "event-list -n 5", p.ref(p.Root))
}

// ResourcesCommand lists the resources of the whole tree.
func (p *Plan) ResourcesCommand() string {
	return p.client("stack resource list --nested-depth 5", "resource-list -n 5", p.ref(p.Root))
}

// StacksCommand lists all stacks with their parents.
func (p *Plan) StacksCommand() string { return p.client("stack list --nested", "stack-list -n") }

// LookAtResources confirms that things still stand as the input shows.
func (p *Plan) LookAtResources(expect string) {
	p.Look("See that the resources still stand as the input shows.", p.ResourcesCommand(), expect)
}

// LookAtFailures prints every failure in full.
func (p *Plan) LookAtFailures() {
	if p.Before("7.0.0") {
		p.LookAtResources("The failed resources.")
		return
	}
	p.Look("See every failure in full.", "openstack stack failures list --long "+p.ref(p.Root), "Each failed resource with its whole reason.")
}

// LookAtEngines lists the engines.
func (p *Plan) LookAtEngines(why string) {
	if p.Before("2015.1.0") { // The engine list came with Kilo.
		p.LookOn("every host that runs heat-engine", why, "ps -o pid,lstart,args -C heat-engine", "It runs, and since when.")
		return
	}
	p.LookOn(asAdmin, why, p.client("orchestration service list", "service-list"),
		"Every host has engines that are up, with a recent update time. A dead one shows as up for two more minutes, then as down.")
}

// LookAtHooks shows which hooks are set, given a stack that holds one.
func (p *Plan) LookAtHooks(holder Stack) {
	p.Look("See that the hooks are still set, and ask whoever set them whether it is time.",
		p.events(holder)+" | grep Hook", "A `paused until Hook` with no `is cleared` after it.")
}

// LookAtDeployment shows a software deployment.
func (p *Plan) LookAtDeployment(id, why, expect string) {
	switch {
	case IsID(id):
		p.Look(why, p.client("software deployment show --long", "deployment-show", id), expect)
	case p.Before("5.0.0"): // The client cannot list deployments yet.
		p.Look(why+" Then give the deployment's physical id to `heat deployment-show`.", p.ResourcesCommand(), expect)
	default:
		p.Look(why, p.client("software deployment list --long", "deployment-list"), expect)
	}
}

// CheckStatus ends an option by asking for the root's status.
func (p *Plan) CheckStatus(expect string) {
	p.add(diagnosis.Step{Phase: diagnosis.Check, Why: "Confirm the result.", Expect: expect,
		Command: p.client("stack show -c stack_status -c stack_status_reason", "stack-show", p.ref(p.Root))})
}

// CheckGone ends an option that deletes the stack.
func (p *Plan) CheckGone() { p.CheckStatus("The stack is not found, or is DELETE_COMPLETE.") }

// WaitFor waits until none of the stacks, nor one directly nested in them, is in progress.
// A list that fails, as while an engine starts, must not pass for an empty one.
func (p *Plan) WaitFor(why string, stacks ...Stack) {
	filter := "grep -F"
	for _, s := range stacks {
		filter += " -e " + p.ref(s)
	}
	list := p.client("stack list --nested --hidden -f value", "stack-list -n")
	p.add(diagnosis.Step{Phase: diagnosis.Look, Why: why, Expect: "It prints what is still in progress, and returns when nothing is.",
		Command: fmt.Sprintf(`until stacks=$(%s) && ! echo "$stacks" | %s | grep _IN_PROGRESS; do sleep 10; done`, list, filter)})
}

// Delete deletes the root stack, and checks that it is gone. If its owner asked for
// something else, which may delete a part of it, that is repeated instead.
func (p *Plan) Delete(why, expect string) {
	if p.Action != fact.Delete {
		p.Repeat()
		return
	}
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive, Expect: expect,
		Why:     why + " This destroys the stack's resources, so be sure that its owner still wants that.",
		Command: p.client("stack delete --yes --wait", "stack-delete", p.id(p.Root))})
	if p.Before("6.0.0") {
		p.WaitFor("Let the delete end.", p.Root)
	}
	p.CheckGone()
}

func (p *Plan) replaceWarning() string {
	if len(p.AtRisk) == 0 {
		return " An update replaces failed resources, unless their service reports them healthy."
	}
	return " The update may replace " + List(p.AtRisk) + ": what is replaced is made anew, without any data that it held."
}

// byTripleO goes by TripleO's default stack name too, since a paste seldom shows the deployment.
func (p *Plan) byTripleO() bool {
	return p.Deployment == fact.Undercloud || p.Deployment == fact.Ephemeral || p.Root.Name == "overcloud"
}

// Repeat runs the operation again just as it was.
func (p *Plan) Repeat() {
	// A failed legacy stack keeps the template of the last attempt, whatever that held.
	if p.Action != fact.Create && p.Action != fact.Update || p.Mode != fact.Convergence || p.Before("7.0.0") || p.byTripleO() {
		p.Reissue("")
		return
	}
	nested, blind := "--show-nested ", "It can miss a resource that was left in progress."
	if p.Before("10.0.0") {
		nested, blind = "", "It leaves out nested stacks, and can miss a resource that was left in progress."
	}
	p.Look("Preview the update. "+blind, "openstack stack update --existing --dry-run "+nested+p.ref(p.Root),
		"Nothing is listed as replaced that must be kept.")
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive,
		Why:     "Update the stack with its stored template, which takes up the work where it stopped." + p.replaceWarning(),
		Command: "openstack stack update --existing --wait " + p.id(p.Root), Expect: "The stack ends UPDATE_COMPLETE."})
	p.CheckStatus("UPDATE_COMPLETE.")
}

// Reissue has the owner run the operation again from their own templates, with a change.
func (p *Plan) Reissue(change string) {
	why := "Issue the update again with the owner's own templates and environment"
	switch {
	case p.Action == fact.Delete:
		p.Delete("Delete the stack again.", "The delete completes.")
		return
	case p.Action == fact.NoAction:
		p.Resubmit()
		return
	case p.Action == fact.Restore:
		p.AdviseAtRisk(diagnosis.Destructive, "", "Issue the restore again only if it is still wanted. It discards whatever was written since the snapshot.")
		return
	case p.Action != fact.Create && p.Action != fact.Update && p.Action != fact.Rollback:
		p.Advise("", "Issue the "+p.Action.Verb()+" again only if it is still needed.")
		return
	case p.byTripleO():
		why = "Issue the update again with the same deploy command and all its environment files"
	case p.Action == fact.Create:
		change += " (an update also completes a failed create)"
	}
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive, Why: why + change + "." + p.replaceWarning(), Expect: "The stack ends UPDATE_COMPLETE."})
	p.CheckStatus("UPDATE_COMPLETE.")
}

// Resubmit has the owner send a request again that the input does not show in full.
func (p *Plan) Resubmit() {
	p.AdviseAtRisk(diagnosis.Destructive, "", "Have the owner send the same request again. An update replaces failed resources, and a delete destroys the stack.")
	p.CheckStatus("The stack's status ends in COMPLETE, or after a delete it is not found.")
}

// ClearHook lets one paused resource go on.
func (p *Plan) ClearHook(holder Stack, resource, path, hook string) {
	name := argument(resource, "RESOURCE")
	command := p.client("stack resource signal --data", "resource-signal -D", Quote(fmt.Sprintf(`{"unset_hook": %q}`, hook)), p.id(holder), name)
	// The client reads the name as a pattern, and has flags for few hooks.
	flagged := hook == "pre-create" || hook == "pre-update" || hook == "pre-delete" && !p.Before("7.0.0")
	if flagged && !strings.ContainsAny(resource, "*?[/") {
		command = p.client("stack hook clear", "hook-clear", "--"+hook, p.id(holder), name)
	}
	risk := diagnosis.Safe
	if hook == "pre-delete" {
		risk = diagnosis.Destructive
	}
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: risk, Command: command,
		Why:    "Clear the hook on " + path + ". The paused action runs at once; if hooks pace a rolling update, let it end before the next.",
		Expect: "The event `Hook " + hook + " is cleared`."})
}

// FailDeployment ends a deployment's wait with an error.
func (p *Plan) FailDeployment(holder Stack, resource, why string) {
	if p.Action != fact.Delete {
		why += " A stack with rollback enabled then rolls back, which deletes what this operation made."
	}
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive, Why: why, Expect: "The deployment fails.",
		Command: p.client("stack resource signal --data", "resource-signal -D",
			Quote(`{"deploy_status_code": 1, "deploy_stderr": "failed by operator"}`), p.id(holder), argument(resource, "RESOURCE"))})
}

// SignalSuccess ends a deployment's wait as if its script had run.
func (p *Plan) SignalSuccess(holder Stack, resource string) {
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive, Expect: "The event `Signal: deployment … succeeded`.",
		Why:     "Only if you have confirmed on the server that the work is done, signal success. Warning: Heat will believe that the script ran, its outputs will be empty, and all that depends on it will go ahead.",
		Command: p.client("stack resource signal", "resource-signal", p.id(holder), argument(resource, "RESOURCE"))})
}

// CanCancel reports whether an operation can be stopped without a rollback.
func (p *Plan) CanCancel(action fact.Action) bool {
	return (action == fact.Create || action == fact.Update) && !p.Before("10.0.0")
}

// Cancel stops a running operation without a rollback.
func (p *Plan) Cancel(s Stack, why string) {
	p.add(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive,
		Why:     why + " The resources that it aborts count as failed, and a stack with rollback enabled rolls back all the same.",
		Command: "openstack stack cancel --no-rollback " + p.id(s), Expect: "The stack fails as cancelled, within 240 s."})
}
