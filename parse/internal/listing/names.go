package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/heatscope/heatscope/internal/fact"
)

// stackNames says which names in one command's output are stacks, not resources.
type stackNames struct {
	all  map[string]bool
	root string // the one that rows with no stack of their own belong to
}

var (
	generatedName  = regexp.MustCompile(`.-.+-[a-z2-7]{12}$`)
	resourceInPath = regexp.MustCompile(`resources\.([\w-]+)`)
)

func (n *stackNames) add(name string) {
	n.all[name] = true
	if n.root == "" || strings.HasPrefix(n.root, name+"-") || generatedName.MatchString(n.root) && !generatedName.MatchString(name) {
		n.root = name
	}
}

func (r *Reader) stackNames() *stackNames {
	names := &stackNames{all: map[string]bool{}}
	if stack := r.command.stack; stack != "" && !isUUID(stack) {
		names.add(stack)
	}
	resources := map[string]bool{}
	for _, rec := range r.output {
		if rec.has(stackStatus) && !rec.has(id) && rec.has(stackName) {
			names.add(rec.get(stackName)) // The client's verdict.
		}
		for _, m := range resourceInPath.FindAllStringSubmatch(rec.reason(), -1) {
			resources[m[1]] = true
		}
	}
	// Some clients begin a path at a resource of the root, so those come second.
	var doubtful []string
	for i, rec := range r.output {
		name := rec.get(resourceName, dottedPath)
		top, _, dotted := strings.Cut(rec.get(dottedPath), ".")
		switch {
		case !rec.has(eventTime) && !dotted, dotted && strings.HasPrefix(name, names.root+"."):
		case dotted && i == 0 && r.allBelow(name):
			names.add(name)
		case dotted && !generatedName.MatchString(top):
			doubtful = append(doubtful, top)
		case dotted:
			names.add(top)
		case resources[name] && ofStack(rec.reason(), name):
			doubtful = append(doubtful, name)
		case ofStack(rec.reason(), name), generatedName.MatchString(name) && rec.reason() != "state changed" && !strings.HasSuffix(rec.reason(), "aborted") && !resources[name]:
			names.add(name)
		}
	}
	known := names.root != "" && !generatedName.MatchString(names.root)
	certain := known && r.command.stack == names.root && r.mentions(names.root)
	for _, name := range doubtful {
		if !known || !resources[name] && !certain {
			names.add(name)
		}
	}
	return names
}

func (r *Reader) mentions(stack string) bool {
	return slices.ContainsFunc(r.output, func(rec *record) bool { return rec.get(dottedPath, stackName) == stack })
}

// allBelow tells a stack with a dot in its name from a path.
func (r *Reader) allBelow(name string) bool {
	return r.output[0].reason() == "Stack CREATE started" && !slices.ContainsFunc(r.output, func(rec *record) bool {
		return rec.has(dottedPath) && !strings.HasPrefix(rec.get(dottedPath)+".", name+".")
	})
}

// follow fills in what a dotted path leads to: "shop.tier.0" is resource 0 of shop's tier.
func (n *stackNames) follow(dotted string, f *fact.Fact) {
	root := n.root
	below, found := strings.CutPrefix(dotted, root+".")
	if top, rest, _ := strings.Cut(dotted, "."); !found && n.all[top] {
		root, below = top, rest
	}
	steps := strings.Split(below, ".")
	f.Stack, f.Path, f.Resource = root, strings.Join(steps[:len(steps)-1], "/"), steps[len(steps)-1]
}
