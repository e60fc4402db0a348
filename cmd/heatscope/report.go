package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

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
			if err := j.spareInputs(output); err != nil {
				return err
			}
			return j.answer(command.Context(), func(d *diagnosis.Diagnosis) error {
				if output == "" || output == "-" {
					return report.Markdown(os.Stdout, d, options)
				}
				// A log inside a directory is known to be an input only now.
				if slices.ContainsFunc(d.Sources, func(s diagnosis.Source) bool { return isSameFile(output, fileOf(s.Name)) }) {
					return overwriteError(output)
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

// spareInputs refuses an output that is one of the inputs, under any name.
func (j *job) spareInputs(output string) error {
	if slices.ContainsFunc(j.inputs, func(in input) bool { return isSameFile(output, in.name) }) {
		return overwriteError(output)
	}
	return nil
}

func overwriteError(output string) error {
	return usageError{fmt.Errorf("%s is one of the inputs; name another file with -o", output)}
}

// fileOf is the file on disk that holds a source: itself, or its outermost archive.
func fileOf(source string) string {
	file, _, _ := strings.Cut(source, "!/")
	return file
}

func isSameFile(output, input string) bool {
	written, err := os.Stat(output)
	if err != nil || !written.Mode().IsRegular() {
		return false
	}
	read, err := os.Stat(input)
	if input == stdinName {
		read, err = os.Stdin.Stat()
	}
	return err == nil && os.SameFile(written, read)
}
