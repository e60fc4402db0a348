package main

import (
	"context"

	"github.com/heatscope/heatscope/report"
)

// show answers when no command says how.
func (j *job) show(ctx context.Context) error {
	return j.print(ctx, report.Text, report.JSON)
}
