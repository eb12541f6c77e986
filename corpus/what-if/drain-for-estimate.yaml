apiVersion: podfit/v1
kind: Case
about: For an estimate, the pods of a drained node are pending.
args: [estimate, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --drain, node-a]
expect: {nodeGroups: [{nodes: [{pods: [default/web-old]}]}]}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: more}
spec: {instanceType: small, zone: b}
