apiVersion: podfit/v1
kind: Case
about: A displaced pod whose claim is gone is unscheduled.
rules: [P21]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: []
  unscheduled: [{pod: default/db, reason: UnresolvedVolume}]
---
apiVersion: v1
kind: Node
metadata: {name: old, deletionTimestamp: "2026-01-01T00:00:00Z"}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeName: old
  volumes: [{name: gone, persistentVolumeClaim: {claimName: gone}}]
