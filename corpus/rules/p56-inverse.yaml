apiVersion: podfit/v1
kind: Case
about: A resident's anti-affinity keeps the pods that it selects out of its zone, even while it terminates.
rules: [P56, P59, P63]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], launch: {zone: b}}]
  existingNodes: []
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {topology.kubernetes.io/zone: a}}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: loner, deletionTimestamp: "2026-01-01T00:00:00Z"}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}
  nodeName: old
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
