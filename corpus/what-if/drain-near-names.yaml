apiVersion: podfit/v1
kind: Case
about: A node that is not there is refused with the nearest names.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --drain, nodeb]
status: 2
stderr: "the nearest: node-b and node-a"
