package analyze_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/heatscope/heatscope/analyze"
	"github.com/heatscope/heatscope/analyze/diagnosis"
)

// The fixtures here are written, not recorded. See expand for their shorthand.
const (
	creating = `
	10:00:00 41 a service Creating stack shop
	10:00:01 41 a stack Triggering resource 1 for update
	10:00:02 41 a resource creating Server "web" @shop
	`
	legacyUpdate = `
	10:00:00 41 a service Updating stack shop
	10:00:01 41 a update Resource net for stack shop updated
	10:00:01 41 a resource updating TemplateResource "tier" [$KID] @shop
	10:00:02 42 a service Updating stack &kid
	`
	pausedUpdate = legacyUpdate + `10:00:03 42 a resource Reached hook on Server "web" [$PHYS] @kid
	`
	restart = `10:05:00 90 - oslo_service.service Starting 2 workers
	10:05:05 91 r stack Stack UPDATE FAILED (shop): Engine went down during stack UPDATE
	`
	failedUpdate = `
	10:00:00 41 a service Updating stack shop
	10:00:01 41 a update Resource net for stack shop updated
	10:00:09 41 a stack Stack UPDATE FAILED (shop): Error: resources.web: it broke
	`
	hungDelete = `
	10:00:00 41 a service Deleting stack shop
	10:00:01 42 a resource deleting Server "web" [$PHYS] @shop
	10:00:01 42 a resource delete Server "web" [$PHYS] @shop attempt 1
	10:09:00 41 b service Deleting stack shop
	10:09:00 41 b stack Stack DELETE FAILED (shop): Stack DELETE cancelled
	10:09:15 41 b ERROR:worker Failed to stop all workers of stack shop, stack cancel not complete
	10:09:16 41 b resource deleting Server "web" [$PHYS] @shop
	10:09:16 41 b resource Resource Server "web" [$PHYS] @shop is locked or does not exist
	`
	nestedCreate = `
	10:00:00Z [shop]: CREATE_IN_PROGRESS  Stack CREATE started
	10:00:01Z [shop.tier]: CREATE_IN_PROGRESS  state changed
	10:00:01Z [shop.tier]: CREATE_IN_PROGRESS  Stack CREATE started
	10:00:02Z [shop.tier.0]: CREATE_IN_PROGRESS  state changed
	10:00:02Z [shop.tier.1]: CREATE_IN_PROGRESS  state changed
	`
	overlap = creating + `10:01:00 42 b service Updating stack shop
	10:01:01 42 b resource updating Server "web" [$PHYS] @shop
	10:01:01 42 b resource Resource Server "web" [$PHYS] @shop is locked or does not exist
	`
	lockedAgain = `10:01:02 42 b resource Resource Server "web" [$PHYS] @shop is locked or does not exist
	`
	brokerDown = `10:00:30 41 - ERROR:oslo.messaging._drivers.impl_rabbit AMQP server on 192.0.2.1:5672 is unreachable: timed out. Trying again in 1 seconds.
	`
)

func failed(reason string) string {
	return "10:00:09Z [shop]: CREATE_FAILED  Resource CREATE failed: " + reason + "\n"
}

var patternTests = []struct{ want, fires, lookAlike, instead string }{
	{"nested-update-not-cancelled at tier/web",
		pausedUpdate + `10:04:10 41 a stack Stack UPDATE FAILED (shop): Error: resources.db: it broke`,
		pausedUpdate + `10:04:10 42 a service Starting cancel of updating stack &kid
		10:04:10 41 a stack Stack UPDATE FAILED (shop): Error: resources.db: it broke`, "resource-failed at db"},
	{"nested-stacks-not-reset at tier/web",
		pausedUpdate + restart,
		pausedUpdate + restart + `10:05:09 92 s stack Stack UPDATE FAILED (&kid): Engine went down during stack UPDATE`, "engine-died at tier/web"},
	{"resources-stranded at web",
		`10:00:00Z [shop]: UPDATE_FAILED  Exception: resources.web: Resource update already requested`,
		`10:00:00Z [shop]: UPDATE_IN_PROGRESS  Stack UPDATE started
		10:09:00Z [shop]: UPDATE_FAILED  Attempted to UPDATE an IN_PROGRESS stack`, "engine-died"},
	{"backup-stack-invalid-reference at web",
		failedUpdate + `10:01:00 41 b service Deleting stack shop
		10:01:01 41 b stack Stack DELETE IN_PROGRESS (shop): Stack DELETE started
		10:01:01 41 b ERROR:service Unhandled error in asynchronous task: InvalidTemplateReference: The specified reference "net" (in web.Properties.network) is incorrect.`,
		failedUpdate + `10:01:00 41 b service Updating stack shop
		10:01:01 41 b ERROR:oslo_messaging.rpc.server Exception during message handling: InvalidTemplateReference: The specified reference "net" (in web.Properties.network) is incorrect.`,
		"resource-failed at web"},
	{"delete-blocked-by-nested-stack at tier/0",
		nestedCreate + `10:05:00Z [shop]: DELETE_IN_PROGRESS  Stack DELETE started`,
		nestedCreate + `10:05:00Z [shop]: CREATE_FAILED  Stack CREATE cancelled
		10:05:00Z [shop.tier]: CREATE_FAILED  Stack CREATE cancelled
		10:05:01Z [shop]: DELETE_IN_PROGRESS  Stack DELETE started`, "stack-stalled at tier"},
	{"cancel-incomplete at web",
		hungDelete,
		hungDelete + `10:09:20 41 b resource deleting Server "web" [$PHYS] @shop
		10:09:20 41 b resource delete Server "web" [$PHYS] @shop attempt 1`, "stack-stalled at web"},
	{"resource-lock-contention at web", overlap + lockedAgain + lockedAgain, overlap, "stack-stalled at web"},
	{"stack-lock-contention at tier",
		legacyUpdate + `10:01:00 7 b eventlet.wsgi.server 192.0.2.4 - - "PUT /v1/9f3c/stacks/shop/$ROOT HTTP/1.1" 409 1525 0.1`,
		legacyUpdate + `10:01:00 7 b eventlet.wsgi.server 192.0.2.4 - - "PUT /v1/9f3c/stacks/shop/$ROOT HTTP/1.1" 400 1525 0.1`, "stack-stalled at tier"},
	{"engine-died at web",
		creating + `10:00:30 40 - oslo_service.service Child 41 killed by signal 9`,
		creating + `10:00:30 40 - oslo_service.service Child 42 killed by signal 9
		10:00:31 55 - worker Starting engine_worker (1.4) in engine c048.`, "stack-stalled at web"},
	{"waiting-on-hook at tier/web",
		pausedUpdate,
		pausedUpdate + `10:01:00 41 c resource Clearing pre-update hook on Server "web" [$PHYS] @kid
		10:01:01 42 a resource updating Server "web" [$PHYS] @kid`, "stack-stalled at tier/web"},
	{"waiting-on-signal at tier/1",
		nestedCreate + `10:01:00Z [shop.tier.0]: SIGNAL_IN_PROGRESS  Signal: deployment 77aa succeeded
		10:01:01Z [shop.tier.0]: CREATE_COMPLETE  state changed`,
		nestedCreate + `10:01:01Z [shop.tier.0]: CREATE_COMPLETE  state changed`, "stack-stalled at tier/1"},
	{"stack-timeout at web",
		creating + `11:00:00 41 a scheduler Task create from Server "web" @shop timed out
		11:00:00 41 a stack Stack CREATE FAILED (shop): Timed out`,
		creating + `10:00:09 41 a scheduler Task pause from Server "web" @shop timed out`, "stack-stalled at web"},
	{"stack-stalled at web", creating, creating + `10:00:09 41 a stack Stack CREATE COMPLETE (shop): Stack CREATE completed successfully`, ""},
	{"broker-unreachable at web",
		creating + brokerDown,
		creating + brokerDown + `10:00:40 41 - oslo.messaging._drivers.impl_rabbit Reconnected to AMQP server on 192.0.2.1:5672 via [amqp] client`, "stack-stalled at web"},
	{"database-error at web",
		failed(`DBConnectionError: resources.web: (2013, 'Lost connection to MySQL server during query')`),
		failed(`ResourceInError: resources.web: Went to status ERROR due to "Message: DBConnectionError, Code: 500"`), "resource-failed at web"},
	{"rollback-failed at db",
		failed(`Error: resources.web: it broke`) + `10:00:10Z [shop]: ROLLBACK_IN_PROGRESS  Stack ROLLBACK started
		10:00:20Z [shop]: ROLLBACK_FAILED  Resource DELETE failed: Error: resources.db: it broke too`,
		failed(`Error: resources.web: it broke`) + `10:00:10Z [shop]: ROLLBACK_IN_PROGRESS  Stack ROLLBACK started
		10:00:20Z [shop]: ROLLBACK_COMPLETE  Stack ROLLBACK completed successfully`, "resource-failed at web"},
	{"operation-interrupted at web",
		creating + `10:00:09 42 b service Starting cancel of updating stack shop
		10:00:09 42 b stack Stack CREATE FAILED (shop): Stack CREATE cancelled`,
		nestedCreate + `11:00:00Z [shop.tier]: CREATE_FAILED  Stack CREATE cancelled
		11:00:00Z [shop]: CREATE_FAILED  Timed out`, "stack-timeout at tier/0"},
	{"deployment-failed at tier/0",
		failed(`Error: resources.tier.resources[0]: Deployment to server failed: deploy_status_code: Deployment exited with non-zero status code: 6`),
		failed(`Error: resources.deployment_failed: it broke`), "resource-failed at deployment_failed"},
	{"wait-condition-timeout at ready",
		failed(`WaitConditionTimeout: resources.ready: 0 of 2 received`),
		failed(`WaitConditionFailure: resources.ready: quota exceeded in my script`), "deployment-failed at ready"},
	{"no-valid-host at web",
		failed(`ResourceInError: resources.web: Went to status ERROR due to "Message: No valid host was found. , Code: 500"`),
		failed(`ResourceInError: resources.web: Went to status ERROR due to "Message: Unknown, Code: 500"`), "resource-failed at web"},
	{"quota-exceeded at web",
		failed(`Forbidden: resources.web: Quota exceeded for cores: Requested 8, but already used 20 of 20 cores (HTTP 403)`),
		failed(`Error: resources.quota_exceeded: it broke`), "resource-failed at quota_exceeded"},
	{"limit-exceeded at tier",
		failed(`RequestLimitExceeded: resources.tier: Request limit exceeded: Maximum resources per stack exceeded.`),
		failed(`OverLimit: resources.disk: VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded`), "quota-exceeded at disk"},
	{"resource-in-use at net",
		failed(`Conflict: resources.net: Unable to complete operation on subnet 77aa: One or more ports have an IP allocation from this subnet.`),
		failed(`Conflict: resources.net: Cannot 'start' instance while it is in vm_state active`), "resource-failed at net"},
	{"auth-failure at web",
		failed(`Unauthorized: resources.web: The request you have made requires authentication. (HTTP 401)`),
		failed(`Forbidden: resources.web: Quota exceeded for ram (HTTP 403)`), "quota-exceeded at web"},
	{"service-unavailable at web",
		failed(`ConnectFailure: resources.web: Unable to establish connection to http: //192.0.2.1: 8774/v2.1`),
		failed(`ResourceInError: resources.web: Went to status ERROR due to "Message: Connection refused by libvirt, Code: 500"`), "resource-failed at web"},
	{"resource-not-found at web",
		failed(`StackValidationFailed: resources.web: Property error: web.Properties.image: Error validating value 'rhel': The Image (rhel) could not be found.`),
		failed(`resources.web: The Resource Type (Shop::Port) could not be found.`), "template-invalid at web"},
	{"template-invalid at web",
		failed(`Property error: resources.web.properties: Property flavor not assigned`),
		failed(`BadRequest: resources.web: Invalid input for field/attribute name. (HTTP 400)`), "resource-failed at web"},
	{"rpc-timeout at tier",
		failed(`MessagingTimeout: resources.tier: Timed out waiting for a reply to message ID 4d5e`),
		failed(`resources.tier: Create timed out`), "stack-timeout at tier"},
	{"resource-failed at web",
		failed(`ValueError: resources.web: it broke`),
		failed(`ValueError: resources.web: it broke`) + `10:05:00Z [shop]: UPDATE_IN_PROGRESS  Stack UPDATE started
		10:05:09Z [shop]: UPDATE_COMPLETE  Stack UPDATE completed successfully`, ""},
}

func TestPatterns(t *testing.T) {
	untested := analyze.Patterns()
	for _, test := range patternTests {
		id, _, _ := strings.Cut(test.want, " ")
		untested = slices.DeleteFunc(untested, func(p diagnosis.Pattern) bool { return p.ID == id })
		t.Run(id, func(t *testing.T) {
			if got := cause(diagnose(t, pasted(test.fires))); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
			d := diagnose(t, pasted(test.lookAlike))
			if got := cause(d); got != test.instead {
				t.Errorf("the look-alike gives %q, want %q", got, test.instead)
			}
			if slices.ContainsFunc(open(d), func(f diagnosis.Finding) bool { return f.Pattern == id }) {
				t.Errorf("it fires on its look-alike")
			}
		})
	}
	for _, p := range untested {
		t.Errorf("%s has no test", p.ID)
	}
}

func TestBugsAndVersions(t *testing.T) {
	deadlock := failed(`DBDeadlock: resources.web: (1213, 'Deadlock found when trying to get lock') [SQL: 'UPDATE resource SET status=%s']`)
	for version, want := range map[string]string{"": "", "9.0.6": "affected", "9.0.7": "fixed", "Queens": "fixed", "2015.1.1": "affected"} {
		bugs := diagnoseWith(t, analyze.Options{HeatVersion: version}, pasted(deadlock)).Findings[0].Bugs
		if len(bugs) != 1 || bugs[0].ID != "LP 1732969" || bugs[0].Here != want {
			t.Errorf("on %q the bugs are %+v, want LP 1732969 %s", version, bugs, want)
		}
	}
	// A version that has the fix lowers the confidence, and hides nothing.
	stranded := `10:00:00Z [shop]: UPDATE_FAILED  Exception: resources.web: Resource update already requested`
	for version, want := range map[string]diagnosis.Confidence{"7.0.0": diagnosis.High, "8.0.0": diagnosis.Medium} {
		if f := diagnoseWith(t, analyze.Options{HeatVersion: version}, pasted(stranded)).Findings[0]; f.Pattern != "resources-stranded" || f.Confidence != want {
			t.Errorf("on %s: %s with %s confidence, want %s", version, f.Pattern, f.Confidence, want)
		}
	}
}
