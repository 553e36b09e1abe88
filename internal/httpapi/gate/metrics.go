package gate

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/croupier/croupier/internal/conc/budget"
	"github.com/croupier/croupier/internal/service"
)

// metrics are one server's. Their labels are route patterns, so they are few and hold no secret.
type metrics struct {
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	handler   http.Handler
}

func newMetrics(svc *service.Service, memory *budget.Budget) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	gauge := func(name, help string, read func() int) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("croupier_open_streams", "Event streams now open.",
		func() int { return svc.Load().Streams })
	gauge("croupier_db_connections_in_use", "Database connections now in use.",
		func() int { return svc.Load().Connections })
	gauge("croupier_db_connections_max", "The size of the pool of database connections.",
		func() int { return svc.Load().MaxConnections })
	gauge("croupier_request_bytes", "Memory that requests under way are counted as holding.", memory.Held)
	return &metrics{
		requests: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "croupier_http_requests_total",
			Help: "Requests answered.",
		}, []string{"method", "route", "status"}),
		durations: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "croupier_http_request_duration_seconds",
			Help:    "How long requests took; for a stream, how long it was open.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 8),
		}, []string{"method", "route"}),
		handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
	}
}

func (m *metrics) count(method, route string, status int, took time.Duration) {
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(method, route).Observe(took.Seconds())
}
