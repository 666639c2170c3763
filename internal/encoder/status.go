package encoder

// State is whether the encoder can be used.
type State string

// An encoder starts Loading, and becomes Ready or Absent.
const (
	Ready   State = "ready"
	Loading State = "loading"
	Absent  State = "absent"
)

// Status is the state, with words for a person on why it is not Ready.
type Status struct {
	State  State
	Reason string // such as "downloading the model: 40% of 470 MB"
}

// Status reports the present state.
func (e *Encoder) Status() Status {
	if e == nil {
		return Status{State: Absent, Reason: "it is switched off"}
	}
	return *e.status.Load()
}

// Settled is closed once loading has ended, whether the encoder is then Ready or Absent.
func (e *Encoder) Settled() <-chan struct{} {
	if e == nil {
		settled := make(chan struct{})
		close(settled)
		return settled
	}
	return e.settled
}
