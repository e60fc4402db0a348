package fact

import "strings"

// NamesStack reports whether what a user typed is a stack's name, or enough of the start of its id.
func NamesStack(typed, name, id string) bool {
	const shortID = 8
	return typed == name || len(typed) >= shortID && strings.HasPrefix(id, typed)
}
