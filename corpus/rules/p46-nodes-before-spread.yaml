apiVersion: podfit/v1
kind: Case
about: Preferred node affinity is dropped before a soft spread constraint.
rules: [P46]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/second], launch: {zone: b}}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {topology.kubernetes.io/zone: a}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Node
metadata: {name: other, labels: {topology.kubernetes.io/zone: b}}
status: {capacity: {cpu: 0, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: first, labels: {app: web}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: second, labels: {app: web}}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 1, preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}}
  topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    labelSelector: {matchLabels: {app: web}}
    maxSkew: 1
    whenUnsatisfiable: ScheduleAnyway
