package guide_test

import (
	"testing"

	"fivefold/internal/gametest"
)

func TestTranscripts(t *testing.T) { gametest.Transcripts(t) }
