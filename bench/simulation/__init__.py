"""Players, a model of the rules and an audit, shared by `bench.faults` and `bench.cluster`."""
