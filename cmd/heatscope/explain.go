package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heatscope/heatscope/analyze"
	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/report"
)

func newExplain() *cobra.Command {
	var format string
	command := &cobra.Command{
		Use:   "explain [PATTERN]",
		Short: "List the known causes, or describe one in full",
		Args:  atMost(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
			for _, p := range analyze.Patterns() {
				ids = append(ids, cobra.CompletionWithDesc(p.ID, p.Title))
			}
			return ids, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, arguments []string) error {
			patterns := analyze.Patterns()
			if len(arguments) == 1 {
				patterns = slices.DeleteFunc(patterns, func(p diagnosis.Pattern) bool { return !strings.EqualFold(p.ID, arguments[0]) })
			}
			switch {
			case len(patterns) == 0:
				return usageError{fmt.Errorf("there is no pattern %q; 'heatscope explain' lists them", arguments[0])}
			case format == "markdown":
				return report.CatalogueMarkdown(os.Stdout, patterns)
			case len(arguments) == 1:
				return report.Explain(os.Stdout, patterns[0], terminal())
			}
			return report.Catalogue(os.Stdout, patterns, terminal())
		},
	}
	addChoice(command, &format, "text", "markdown")
	return command
}
