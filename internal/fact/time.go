package fact

import "time"

// Time is a clock reading in milliseconds since 1970. Zero is unknown.
type Time int64

// At returns the reading of a UTC clock at t.
func At(t time.Time) Time {
	if t.IsZero() {
		return 0
	}
	return Time(t.UnixMilli())
}

// Std returns t as a time in UTC, or the zero time if t is unknown.
func (t Time) Std() time.Time {
	if t == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(t)).UTC()
}

// Add returns the reading d later.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Milliseconds()) }

// Since returns how long after u the reading is, or 0 if either is unknown.
func (t Time) Since(u Time) time.Duration {
	if t == 0 || u == 0 {
		return 0
	}
	return time.Duration(t-u) * time.Millisecond
}

// Clock says what a Time was read from.
type Clock uint8

// The clocks.
const (
	Local    Clock = iota // the host's, whose zone the line does not give
	UTC                   // the record gave a zone, or is always in UTC
	Yearless              // Local, from syslog, and so placed in PlaceholderYear
)

// PlaceholderYear is a leap year, so that it holds every date that syslog can write.
const PlaceholderYear = 1972
