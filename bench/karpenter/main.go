// Command karpenter-peer times Karpenter's own provisioning scheduler for `bench --compare karpenter,fast`.
// It uses only Karpenter's public API, needs no cluster and opens no socket.
//
// bench writes its input (see bench/peer.hpp) with workloads expanded and defaults applied, and reads its answer.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

const (
	exitFailed    = 2
	exitOutOfTime = 3

	// Runs are repeated until there are this many, or until they have taken this long together.
	mostRuns   = 5
	enoughTime = time.Second
)

var (
	workers           = flag.Int("workers", 1, "the scheduler's parallelism")
	limit             = flag.Duration("limit", time.Hour, "give up, with exit status 3, on a run that takes longer")
	ignorePreferences = flag.Bool("ignore-preferences", false, "use the preference policy Ignore")
)

// answer has one time for each run. Its other figures are those of the last run.
type answer struct {
	Seconds     []float64 `json:"seconds"`
	Scheduled   int       `json:"scheduled"`
	NewNodes    int       `json:"newNodes"`
	Allocations uint64    `json:"allocations"`
	Bytes       uint64    `json:"bytes"`
}

// measure starts each run from fresh state, which is built off the clock.
func measure(in *input) (*answer, error) {
	a := &answer{}
	for spent := time.Duration(0); len(a.Seconds) < mostRuns && spent < enoughTime; {
		r, err := newRun(in)
		if err != nil {
			return nil, err
		}
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		deadline := time.AfterFunc(*limit, func() { os.Exit(exitOutOfTime) })
		start := time.Now()
		results, err := r.schedule()
		elapsed := time.Since(start)
		deadline.Stop()
		if err != nil {
			return nil, err
		}
		runtime.ReadMemStats(&after)

		spent += elapsed
		a.Seconds = append(a.Seconds, elapsed.Seconds())
		a.Scheduled, a.NewNodes = placedPods(results), len(results.NewNodeClaims)
		a.Allocations, a.Bytes = after.Mallocs-before.Mallocs, after.TotalAlloc-before.TotalAlloc
	}
	return a, nil
}

func execute() error {
	if flag.NArg() != 1 {
		return errors.New("expected one input file; this program is run by `bench --compare karpenter,fast`")
	}
	in, err := readInput(flag.Arg(0))
	if err != nil {
		return err
	}
	a, err := measure(in)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(a)
}

func main() {
	flag.Parse()
	log.SetLogger(logr.Discard())
	if err := execute(); err != nil {
		fmt.Fprintln(os.Stderr, "karpenter-peer:", err)
		os.Exit(exitFailed)
	}
}
