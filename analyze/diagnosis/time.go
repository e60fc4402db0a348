package diagnosis

import (
	"encoding/json"
	"strings"
	"time"
)

// A Time is a moment in the zone of its diagnosis. The zero Time is unknown.
type Time struct{ time.Time }

// UnknownZone is the location of times whose offset from UTC the input does not
// show. They read as they were written.
var UnknownZone = time.FixedZone("unknown zone", 0)

// RFC 3339 sets this offset aside for a time whose local offset is unknown.
const unknownOffset = "-00:00"

// MarshalJSON writes RFC 3339, or "" for an unknown time.
func (t Time) MarshalJSON() ([]byte, error) {
	const layout = "2006-01-02T15:04:05.999"
	switch {
	case t.IsZero():
		return []byte(`""`), nil
	case t.Location() == UnknownZone:
		return json.Marshal(t.Format(layout) + unknownOffset)
	}
	return json.Marshal(t.Format(layout + "Z07:00"))
}

// UnmarshalJSON reads what MarshalJSON writes.
func (t *Time) UnmarshalJSON(data []byte) error {
	if string(data) == `""` {
		*t = Time{}
		return nil
	}
	err := t.Time.UnmarshalJSON(data)
	if strings.HasSuffix(string(data), unknownOffset+`"`) {
		t.Time = t.In(UnknownZone)
	}
	return err
}
