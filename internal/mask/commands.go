package mask

import (
	"regexp"
	"strings"
)

// commands take a secret under no name that says so. Long options, such as --password, need no entry.
var commands = []shape{
	command("mysql", `mysql(?:dump|admin)?… -pSECRET`),
	command("mariadb", `mariadb(?:-dump|-admin)?… -pSECRET`),
	command("mysqladmin", `mysqladmin(?: -WORD…)? password SECRET`),
	command("sshpass", `sshpass -p ?SECRET`),
	command("ipmitool", `ipmitool… -P ?SECRET`),
	command("login", `\b(?:docker|podman|buildah|skopeo|registry|oc) login… -p=? ?SECRET`),
	command("rabbitmqctl", `rabbitmqctl… (?:add_user|change_password|authenticate_user) WORD SECRET`),
	command("ldap", `ldap(?:search|add|modify|modrdn|delete|compare|passwd|whoami)… -[xZL]*w ?SECRET`),
	command("appasswd", `(?:ld|sl)appasswd… -s ?SECRET`),
	command("redis-cli", `redis-cli… -a SECRET`),
	command("pcs", `pcs (?:cluster|host) auth… -p SECRET`),
	command("htpasswd", `htpasswd -\w*b\w*(?: -\w+)* WORD WORD SECRET`),
	command("curl", `curl… (?:-u ?|--user(?:=| ))\\*["']?[^\s:]+:\x20?([^\s'"\\]+)`),
}

const (
	// argument is a word of a shell command, also one inside a JSON string.
	argument = `(?:\\*'([^'\n]*[^'\\\n])|\\*"([^"\n]*[^"\\\n])|([^\s'"\\]+))`
	// item is the inside of a string in a list, which may be cut short.
	item     = `(\\*[^'"\\\n].*?)(?:\\*["'][,\])]|(?m:$))`
	nextItem = `\\*["'], *u?\\*["']`
)

// command matches a command both as a shell has it and as a list of arguments. In its
// pattern a space parts two arguments, WORD is any one, and … is any number of them.
func command(hint, pattern string) shape {
	spell := func(gap, word, secret string) string {
		return strings.NewReplacer(" ", "(?:"+gap+")", "WORD", word, "…", "(?:"+gap+word+")*?", "SECRET", secret).Replace(pattern)
	}
	return shape{hint, regexp.MustCompile(spell(` +`, `[^\s|;&]+`, argument) + "|" + spell(nextItem, `[^'"\n]*`, item))}
}
