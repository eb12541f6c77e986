apiVersion: podfit/v1
kind: Case
about: A zone that is not there is refused with those that are.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --unavailable, zone=c]
status: 2
stderr: "the nearest: a and b"
