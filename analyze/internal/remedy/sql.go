package remedy

import (
	"fmt"
	"strings"

	"github.com/heatscope/heatscope/analyze/diagnosis"
)

// sql adds a step that runs statements. All that they take from the input is ids,
// which Plan.id has checked, so nothing in them needs escaping for SQL or the shell.
func (p *Plan) sql(step diagnosis.Step, statements string) {
	t := p.tools()
	step.Where, step.Interactive = p.databasePlace(), strings.HasSuffix(t.login, "-p")
	step.Command = fmt.Sprintf(`%smysql%s heat -e "%s"`, t.database, t.login, statements)
	p.add(step)
}

// The joins reach nine levels down, where Heat's default limit is five. MariaDB 5.5
// has no recursive queries, and opens a temporary table only once per statement.
func (p *Plan) treeTable() string {
	joins, ids := "", "s0.id"
	for level := 1; level <= 8; level++ {
		if level%2 == 1 {
			joins += "\n "
		}
		joins += fmt.Sprintf(" LEFT JOIN stack s%d ON s%[1]d.id = s%d.owner_id", level, level-1)
		ids += fmt.Sprintf(", s%d.id", level)
	}
	return fmt.Sprintf("CREATE TEMPORARY TABLE fix_tree (PRIMARY KEY (id)) SELECT s0.id FROM stack s0%s\n  WHERE s0.deleted_at IS NULL AND '%s' IN (%s, s8.owner_id);\n",
		joins, p.id(p.Root), ids)
}

// resetBySQL does what heat-manage reset_stack_status does from Heat 7.
func (p *Plan) resetBySQL() {
	p.sql(diagnosis.Step{Phase: diagnosis.Look, Why: "Review the rows that the next step changes. This release has no heat-manage command for it.",
		Expect: "Only this stack and those nested in it."},
		p.treeTable()+"SELECT s.id, s.name, s.action, s.status FROM stack s JOIN fix_tree t ON t.id = s.id;\n"+
			"SELECT r.stack_id, r.name, r.action FROM resource r JOIN fix_tree t ON t.id = r.stack_id WHERE r.status = 'IN_PROGRESS';")
	unlock := "UPDATE resource r JOIN fix_tree t ON t.id = r.stack_id SET r.engine_id = NULL;\n"
	if p.Before("2015.1.0") {
		unlock = "" // The column came with Kilo.
	}
	p.sql(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive, Expect: "Nothing in the tree is IN_PROGRESS.",
		Why: "Mark what is in progress in this tree alone as failed, and drop its locks and hooks."},
		p.treeTable()+`START TRANSACTION;
UPDATE resource r JOIN fix_tree t ON t.id = r.stack_id
  SET r.status = 'FAILED', r.status_reason = 'Manually reset' WHERE r.status = 'IN_PROGRESS';
`+unlock+`UPDATE stack s JOIN fix_tree t ON t.id = s.id
  SET s.status = 'FAILED', s.status_reason = 'Manually reset' WHERE s.status = 'IN_PROGRESS' AND s.name NOT LIKE '%*';
DELETE d FROM resource_data d JOIN resource r ON r.id = d.resource_id JOIN fix_tree t ON t.id = r.stack_id
  WHERE d.key IN ('pre-create', 'pre-update', 'pre-delete', 'post-create', 'post-update', 'post-delete');
DELETE l FROM stack_lock l JOIN fix_tree t ON t.id = l.stack_id;
COMMIT;`)
}

// DropBackup hides a stack's backup from Heat, which has no command for that.
func (p *Plan) DropBackup(owner Stack) {
	backup := fmt.Sprintf("owner_id = '%s' AND name LIKE '%%*' AND deleted_at IS NULL", p.id(owner))
	p.sql(diagnosis.Step{Phase: diagnosis.Look, Why: "List the backup's resources, and keep the list: Heat will forget them, so they must be removed by hand.",
		Expect: "nova_instance is the physical id, for every type."},
		"SELECT name, action, status, nova_instance FROM resource WHERE stack_id IN (SELECT id FROM stack WHERE "+backup+");")
	p.withEnginesStopped(func() {
		p.sql(diagnosis.Step{Phase: diagnosis.Act, Risk: diagnosis.Destructive, Expect: "Heat no longer finds the backup.",
			Why: "Mark this stack's backup as deleted. Have your vendor review this first: Heat has no command for it."},
			"UPDATE stack SET deleted_at = UTC_TIMESTAMP() WHERE "+backup+";")
	})
}
