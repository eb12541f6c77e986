apiVersion: podfit/v1
kind: Case
about: A pod with a resource claim is never placed.
rules: [P22]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: []
  unscheduled: [{pod: default/trainer, reason: UsesDRA}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: trainer}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  resourceClaims: [{name: gpu, resourceClaimName: gpu}]
