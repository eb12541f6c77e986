apiVersion: podfit/v1
kind: Case
about: A required term with no expressions is admitted by nothing.
rules: [P16]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: []
  unscheduled: [{pod: default/web, reason: IncompatibleRequirements}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: []}]}}
