apiVersion: podfit/v1
kind: Case
about: A lost zone's pods move to a new node elsewhere.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --drain, zone=a, --unavailable, zone=a]
expect: {summary: {totalHourlyCost: 0.2}, newNodes: [{pods: [default/web-old], launch: {zone: b}}]}
