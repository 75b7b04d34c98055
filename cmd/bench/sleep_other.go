//go:build !linux

package main

import "time"

func sleepUntil(t time.Time) { dozeUntil(t) }
