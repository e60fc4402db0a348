package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/heatscope/heatscope/analyze/diagnosis"
	"github.com/heatscope/heatscope/report"
)

func newDiagnose() *cobra.Command {
	return newPrinter("diagnose", "Print the findings, most urgent first", report.Text, report.JSON)
}

func newTimeline() *cobra.Command {
	return newPrinter("timeline", "Print what happened to each stack tree, in order", report.Timeline, report.TimelineJSON)
}

func newPrinter(name, short string, text func(io.Writer, *diagnosis.Diagnosis, report.Terminal) error, json func(io.Writer, *diagnosis.Diagnosis) error) *cobra.Command {
	var j job
	command := &cobra.Command{
		Use:   name + " [INPUT...]",
		Short: short,
		RunE: func(command *cobra.Command, paths []string) error {
			if err := j.prepare(paths); err != nil {
				return err
			}
			return j.print(command.Context(), text, json)
		},
	}
	j.addInputFlags(command)
	j.addFormatFlag(command)
	return command
}
