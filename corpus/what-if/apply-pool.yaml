apiVersion: podfit/v1
kind: Case
about: A node that no longer meets its pool is drained.
rules: [U11]
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --apply, _zone-b.yaml]
expect: {newNodes: [{pods: [default/web-old], launch: {zone: b}}]}
