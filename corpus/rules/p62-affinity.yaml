apiVersion: podfit/v1
kind: Case
about: A pod follows a running one to its zone, and one whose target runs nowhere is unscheduled.
rules: [P62]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: [{pods: [default/follower], launch: {zone: c}}]
  unscheduled:
  - {pod: default/orphan, reason: TopologyUnsatisfied}
  - {pod: default/selects-none, reason: TopologyUnsatisfied}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {topology.kubernetes.io/zone: c}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: follower}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}
---
apiVersion: v1
kind: Pod
metadata: {name: orphan}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: cache}}}
---
apiVersion: v1
kind: Pod
metadata: {name: selects-none}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: topology.kubernetes.io/zone}]}
