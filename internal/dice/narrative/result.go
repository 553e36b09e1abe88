package narrative

import "cmp"

// Result counts symbols. Success already includes the success of each Triumph,
// and Failure the failure of each Despair.
type Result struct {
	Success   int `json:"success,omitempty"`
	Failure   int `json:"failure,omitempty"`
	Advantage int `json:"advantage,omitempty"`
	Threat    int `json:"threat,omitempty"`
	Triumph   int `json:"triumph,omitempty"`
	Despair   int `json:"despair,omitempty"`
}

func (r Result) plus(o Result) Result {
	return Result{
		r.Success + o.Success, r.Failure + o.Failure,
		r.Advantage + o.Advantage, r.Threat + o.Threat,
		r.Triumph + o.Triumph, r.Despair + o.Despair,
	}
}

// NetSuccess is successes less failures.
func (r Result) NetSuccess() int { return r.Success - r.Failure }

// NetAdvantage is advantages less threats.
func (r Result) NetAdvantage() int { return r.Advantage - r.Threat }

// successesToPass is the fewest net successes that pass.
const successesToPass = 1

// Passed reports whether at least one success is left after cancelling.
func (r Result) Passed() bool { return r.NetSuccess() >= successesToPass }

// Cancelled returns what is left when failures have cancelled successes and
// threats advantages. Triumphs and Despairs always stay.
func (r Result) Cancelled() Result {
	success, advantage := r.NetSuccess(), r.NetAdvantage()
	r.Success, r.Failure = max(0, success), max(0, -success)
	r.Advantage, r.Threat = max(0, advantage), max(0, -advantage)
	return r
}

// Compare ranks two results of a competitive check: by net successes, then
// Triumphs, then net advantages. It is positive if a is the better.
func Compare(a, b Result) int {
	return cmp.Or(
		cmp.Compare(a.NetSuccess(), b.NetSuccess()),
		cmp.Compare(a.Triumph, b.Triumph),
		cmp.Compare(a.NetAdvantage(), b.NetAdvantage()),
	)
}
