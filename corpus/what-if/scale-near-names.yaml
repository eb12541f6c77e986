apiVersion: podfit/v1
kind: Case
about: A workload that is not there is refused with the nearest names.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --scale, webb=3]
status: 2
stderr: "the nearest: default/web"
