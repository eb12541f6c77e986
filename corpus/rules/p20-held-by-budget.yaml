apiVersion: podfit/v1
kind: Case
about: A budget that allows no disruption holds a pod, and so do any two budgets.
rules: [P20]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  summary: {pods: 1}
  newNodes: [{pods: [default/loose]}]
---
apiVersion: v1
kind: Node
metadata: {name: old, deletionTimestamp: "2026-01-01T00:00:00Z"}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: frozen}
spec: {selector: {matchLabels: {app: frozen}}, maxUnavailable: 0}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: loose}
spec: {selector: {matchLabels: {app: loose}}, maxUnavailable: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: one}
spec: {selector: {matchLabels: {app: twice}}, maxUnavailable: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: two}
spec: {selector: {matchLabels: {app: twice}}, maxUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: frozen, labels: {app: frozen}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: loose, labels: {app: loose}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: twice, labels: {app: twice}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
