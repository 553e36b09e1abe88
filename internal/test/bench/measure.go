package main

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"
)

func percentile[T cmp.Ordered](values []T, p int) T {
	return slices.Sorted(slices.Values(values))[len(values)*p/100]
}

func median[T cmp.Ordered](values []T) T { return percentile(values, 50) }

func ms(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

func spread(latencies []time.Duration) string {
	return fmt.Sprintf("p50 %s, p99 %s", ms(median(latencies)), ms(percentile(latencies, 99)))
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// together runs n goroutines to their end, and passes on any panic so that main can clear up.
func together(n int, work func(i int)) {
	var group sync.WaitGroup
	causes := make([]any, n)
	for i := range n {
		group.Go(func() {
			defer func() { causes[i] = recover() }()
			work(i)
		})
	}
	group.Wait()
	if cause := cmp.Or(causes...); cause != nil {
		panic(cause)
	}
}

// load repeats a request on every connection for one spell, and returns how long each took.
func load(s *server, request func(*conn)) []time.Duration {
	latencies, end := make([][]time.Duration, connections), time.Now().Add(*spell)
	together(connections, func(i int) {
		c := s.dial()
		defer c.close()
		for time.Now().Before(end) {
			latencies[i] = append(latencies[i], timed(func() { request(c) }))
		}
	})
	return slices.Concat(latencies...)
}

// race is one kind of request's turns against pgbench's.
type race struct {
	work    string
	request func(*conn)

	used          cpu
	rates, ratios []float64
	latencies     []time.Duration
}

// runRaces has pgbench and each race take turns. Each ratio is from one turn,
// so that a machine that slows down or speeds up moves both its halves.
func runRaces(db *postgres, s *server, name string, pgbench func() float64, races ...*race) {
	var baselines []float64
	for range *turns {
		baseline := pgbench()
		baselines = append(baselines, baseline)
		for _, r := range races {
			before := db.cpu()
			latencies := load(s, r.request)
			r.used.add(before, db.cpu())
			rate := float64(len(latencies)) / spell.Seconds()
			r.rates, r.ratios, r.latencies = append(r.rates, rate), append(r.ratios, rate/baseline), append(r.latencies, latencies...)
		}
	}
	for _, r := range races {
		row(r.work, times(median(r.ratios))+" "+name, "%.0f/s against %.0f/s; %s; turns from %.2f to %.2f; %s",
			median(r.rates), median(baselines), spread(r.latencies),
			slices.Min(r.ratios), slices.Max(r.ratios), r.used.each(len(r.latencies)))
	}
}

// compare times two pieces of work in alternation, and reports the ratio of their medians.
func compare(work string, samples int, large, small func() time.Duration) {
	var larges, smalls []time.Duration
	for range samples {
		larges, smalls = append(larges, large()), append(smalls, small())
	}
	row(work, times(median(larges).Seconds()/median(smalls).Seconds()), "%s, against %s", spread(larges), spread(smalls))
}
