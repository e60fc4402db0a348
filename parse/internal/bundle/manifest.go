package bundle

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/heatscope/heatscope/internal/fact"
)

const manifestFormat = 1

var errNewerFormat = errors.New("a newer heatscope collected this")

// A manifest describes what heatscope collect wrote.
type manifest struct {
	Collected time.Time  `json:"collected"`
	Zone      string     `json:"zone"`
	Host      string     `json:"host"`
	Refused   []fact.Gap `json:"refused"`
}

func learnManifest(h *host, file, text string) error {
	h.kind = collection

	// The number comes first, since any other field may change with it.
	var version struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal([]byte(text), &version); err != nil {
		return err
	}
	if version.Format > manifestFormat {
		return fmt.Errorf("%w (format %d, where this one reads %d); upgrade heatscope", errNewerFormat, version.Format, manifestFormat)
	}
	var m manifest
	if err := json.Unmarshal([]byte(text), &m); err != nil {
		return err
	}

	h.clock.utc, h.gaps = m.Collected.UTC(), m.Refused
	h.hostnames = map[string]string{file: m.Host}
	if t, err := time.Parse("-07:00", m.Zone); err == nil {
		_, offset := t.Zone()
		h.clock.stated = time.FixedZone(m.Zone, offset)
	} else if h.clock.stated = loadZone(m.Zone); h.clock.stated == nil && m.Zone != "" {
		return fmt.Errorf("unknown zone %q", m.Zone)
	}
	return nil
}
