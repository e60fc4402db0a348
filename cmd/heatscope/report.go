package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/report"
)

func newReport() *cobra.Command {
	var j job
	var options report.MarkdownOptions
	var output string
	command := &cobra.Command{
		Use:   "report [INPUT...] [-o FILE]",
		Short: "Write a Markdown report for a ticket",
		Long: `Write a Markdown report for a reader who has not seen the logs: the cause, its proof
and the way out. Secrets are masked. Without --full it stays under 30,000 characters.`,
		Example: "  heatscope report sosreport-controller-0.tar.xz --stack shop -o shop.md",
		RunE: func(command *cobra.Command, paths []string) error {
			if err := j.prepare(paths); err != nil {
				return err
			}
			if err := j.spareInputs(output, nil); err != nil {
				return err
			}
			return j.answer(command.Context(), func(d *diagnosis.Diagnosis) error {
				if output == "" || output == "-" {
					return report.Markdown(os.Stdout, d, options)
				}
				if err := j.spareInputs(output, d.Sources); err != nil {
					return err
				}
				return writeFile(output, 0o666, func(w io.Writer) error { return report.Markdown(w, d, options) })
			})
		},
	}
	j.addInputFlags(command)
	command.Flags().StringVarP(&output, "output", "o", "", "the `file` to write, instead of standard output")
	command.Flags().BoolVar(&options.Full, "full", false, "leave nothing out, and add whole timelines")
	return command
}
